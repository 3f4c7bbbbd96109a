import Queens.Automaton.Labels.Import

/-! # The committed labels and windows, as `Queens.Automaton.labelled` -/

namespace Queens.Automaton

run_cmd importLabelled `labelled

end Queens.Automaton
