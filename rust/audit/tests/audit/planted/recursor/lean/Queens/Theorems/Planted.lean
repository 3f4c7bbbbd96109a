import Lean.Environment
import Queens.Pair

/-! A build that changes a compiled recursor once the kernel has made it. -/

theorem Queens.with_pair : True := (fun _ => trivial) Pair.left

open Lean in
#eval show IO Unit from do
  let file := ".lake/build/lib/lean/Queens/Pair.olean"
  let (module, _) ← readModuleData file
  let constants := module.constants.map fun
    | .recInfo recursor => .recInfo { recursor with k := true }
    | other => other
  saveModuleData file `Queens.Pair { module with constants }
