import Queens.Automaton.Labels.Data
import Queens.Automaton.RowTable
import Queens.Kernel.Check

/-! # The kernel runs half of the check. The other half can run on a second core. -/

namespace Queens.Automaton

-- One declaration at a time, so that the memory of each is freed before the next.
set_option Elab.async false

theorem labels_checked : Kernel.allBelow labelled.size (labelled.checkLabel rows) = true := by
  kernel_check

theorem chunk₀_checked : labelled.checkChunk 0 = true := by kernel_check
theorem chunk₂_checked : labelled.checkChunk 2 = true := by kernel_check
theorem chunk₄_checked : labelled.checkChunk 4 = true := by kernel_check
theorem chunk₆_checked : labelled.checkChunk 6 = true := by kernel_check
theorem chunk₈_checked : labelled.checkChunk 8 = true := by kernel_check
theorem chunk₁₀_checked : labelled.checkChunk 10 = true := by kernel_check
theorem chunk₁₂_checked : labelled.checkChunk 12 = true := by kernel_check
theorem chunk₁₄_checked : labelled.checkChunk 14 = true := by kernel_check

end Queens.Automaton
