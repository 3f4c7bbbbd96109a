import Queens.History.Data

/-! # The kernel runs half of the check. The other half can run on a second core. -/

namespace Queens.History

-- One declaration at a time, so that the memory of each is freed before the next.
set_option Elab.async false

theorem graph_checked : certificate.graph.all certificate.checkVertex = true := by decide +kernel

theorem chunk₀_checked : certificate.checkChunk 0 = true := by decide +kernel
theorem chunk₂_checked : certificate.checkChunk 2 = true := by decide +kernel
theorem chunk₄_checked : certificate.checkChunk 4 = true := by decide +kernel
theorem chunk₆_checked : certificate.checkChunk 6 = true := by decide +kernel

end Queens.History
