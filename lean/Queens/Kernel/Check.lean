/-! # Running a checker on a certificate -/

namespace Queens.Kernel

/-- `decide +kernel`, with a plain message if the answer is no. `decide` would try to explain it by
evaluating the check again outside the kernel, get stuck, and blame the `Decidable` instance. -/
macro "kernel_check" : tactic =>
  `(tactic| first
    | decide +kernel
    | fail "the kernel finds that this check is false; `queens check` names the entry at fault")

end Queens.Kernel
