import Queens.Automaton.Bounds.Constants
import Queens.Automaton.Bounds.Intervals
import Queens.Kernel.Check

/-!
# The kernel checks the intervals

The checkers of `Check.lean`, run on the certificate.
-/

-- One check at a time, to bound the kernel's memory.
set_option Elab.async false

namespace Queens.Automaton

theorem intervals_check : intervals.check rows = true := by kernel_check

theorem intervals_giveConstants : GivesConstants intervals rows :=
  ⟨Intervals.valid_of_check intervals_check, List.all_eq_true.1 (by kernel_check)⟩

end Queens.Automaton
