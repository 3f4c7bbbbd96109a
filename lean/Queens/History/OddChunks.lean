import Queens.History.Data

/-! # The kernel runs half of the check. The other half can run on a second core. -/

namespace Queens.History

-- One declaration at a time, so that the memory of each is freed before the next.
set_option Elab.async false

theorem start_checked : certificate.checkStart = true := by decide +kernel

theorem chunk₁_checked : certificate.checkChunk 1 = true := by decide +kernel
theorem chunk₃_checked : certificate.checkChunk 3 = true := by decide +kernel
theorem chunk₅_checked : certificate.checkChunk 5 = true := by decide +kernel
theorem chunk₇_checked : certificate.checkChunk 7 = true := by decide +kernel

end Queens.History
