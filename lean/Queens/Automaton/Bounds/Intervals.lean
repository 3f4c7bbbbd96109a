import Queens.Automaton.Bounds.Read
import Queens.Automaton.RowTable

/-!
# The intervals of `certificates/automaton-intervals.json`

This module defines the literal `Queens.Automaton.intervals : Intervals`.
-/

namespace Queens.Automaton

open Lean Import

instance : Quotable Intervals where
  type := mkConst ``Intervals
  quote c := quoteNats ``Intervals.mk #[c.denominator, c.low, c.high, c.paths]

run_cmd do
  let table := Table.ofStates (← readCertificate "automaton.json" readRowStates)
  addLiteral `intervals (← readCertificate "automaton-intervals.json" (readIntervals table))

end Queens.Automaton
