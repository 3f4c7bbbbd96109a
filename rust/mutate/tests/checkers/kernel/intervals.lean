import Queens.Automaton.Bounds.Intervals
import Tools.Check.Parts

open Queens Import Automaton

run_cmd do
  let table := Table.ofStates (← readCertificate "automaton.json" readRowStates)
  addLiteral `table table
  addLiteral `planted (← readCertificate "automaton-intervals.json" (readIntervals table))

theorem rejected : planted.check table = false :=
  Tools.Check.IntervalsPart.refutes (PART) (by decide +kernel)
