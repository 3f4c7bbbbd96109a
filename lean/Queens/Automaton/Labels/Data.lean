module

public import Queens.Automaton.Labels.Check
import Queens.Certify.Import
meta import Queens.Automaton.Labels.Read

/-! # The committed labels and windows, as the literal `Queens.Automaton.labelled` -/

@[expose] public section

namespace Queens.Automaton

import_literal labelled : Labelled := loadLabelled

end Queens.Automaton
