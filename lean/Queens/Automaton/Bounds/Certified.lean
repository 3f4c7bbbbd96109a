module

public import Queens.Automaton.Bounds.Sound
public import Queens.Automaton.Data
import Queens.Certify.Import

/-!
# The kernel checks the intervals

The checkers of `Check.lean`, run on the certificate.
-/

@[expose] public section

namespace Queens.Automaton

open Kernel

-- One pass for all five tests, so that the kernel unpacks each state once.
private theorem states_checked : allBelow rows.size (fun s => intervals.checkState rows s &&!
    upperLow.isWithin intervals rows s &&! upperHigh.isWithin intervals rows s &&!
    lowerLow.isWithin intervals rows s &&! lowerHigh.isWithin intervals rows s) = true := by
  kernel_check_pieces .below _ _ 24

theorem intervals_check : intervals.check rows = true := by
  have states := states_checked
  simp only [Intervals.check, both_eq, Bool.and_eq_true, allBelow_eq_true] at states ⊢
  exact ⟨by kernel_check, by kernel_check, by kernel_check, fun s hs => (states s hs).1⟩

theorem intervals_giveConstants : GivesConstants intervals rows := by
  refine ⟨Intervals.valid_of_check intervals_check, ?_⟩
  have states := states_checked
  simp only [both_eq, Bool.and_eq_true, allBelow_eq_true, forall_and] at states
  obtain ⟨-, upperLow, upperHigh, lowerLow, lowerHigh⟩ := states
  simp only [List.forall_mem_cons]
  exact ⟨Extreme.check_of_within upperLow (by kernel_check),
    Extreme.check_of_within upperHigh (by kernel_check),
    Extreme.check_of_within lowerLow (by kernel_check),
    Extreme.check_of_within lowerHigh (by kernel_check), nofun⟩

end Queens.Automaton
