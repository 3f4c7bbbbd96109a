import Queens.Automaton.Labels.Data
import Queens.Kernel.Check

/-! # The kernel runs half of the check. The other half can run on a second core. -/

namespace Queens.Automaton

-- One declaration at a time, so that the memory of each is freed before the next.
set_option Elab.async false

theorem start_checked : labelled.checkStart = true := by kernel_check

theorem chunk₁_checked : labelled.checkChunk 1 = true := by kernel_check
theorem chunk₃_checked : labelled.checkChunk 3 = true := by kernel_check
theorem chunk₅_checked : labelled.checkChunk 5 = true := by kernel_check
theorem chunk₇_checked : labelled.checkChunk 7 = true := by kernel_check
theorem chunk₉_checked : labelled.checkChunk 9 = true := by kernel_check
theorem chunk₁₁_checked : labelled.checkChunk 11 = true := by kernel_check
theorem chunk₁₃_checked : labelled.checkChunk 13 = true := by kernel_check
theorem chunk₁₅_checked : labelled.checkChunk 15 = true := by kernel_check

end Queens.Automaton
