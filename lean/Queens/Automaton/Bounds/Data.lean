module

public import Queens.Automaton.Bounds.Check
import Queens.Certify.Import
meta import Queens.Automaton.Bounds.Read

/-!
# The intervals of `certificates/automaton-intervals.json`

This module defines the literal `Queens.Automaton.intervals : Intervals`.
-/

@[expose] public section

namespace Queens.Automaton

import_literal intervals : Intervals := loadIntervals

end Queens.Automaton
