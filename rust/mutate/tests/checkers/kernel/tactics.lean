module

import Queens.Certify.Import

/-! The tactics prove what is true, and say why they reject the rest. -/

open Queens Kernel

example : allBelow 10 (· != 10) = true := by kernel_check_pieces .below _ _ 4

/--
error: the kernel finds that this check is false; `queens check` names the entry at fault
  decide (2 < 1)
-/
#guard_msgs in
example : 2 < 1 := by kernel_check

/-- .piece 2 -/
#guard_msgs (substring := true) in
example : allBelow 10 (· != 9) = true := by kernel_check_pieces .below _ _ 4

/-- not checked, because of an earlier error -/
#guard_msgs (substring := true) in
example : Nat.repeat not 5000 unread = true := by kernel_check

-- A failure of another kind is not called a false check.
run_meta
  let illTyped := Lean.mkApp (Lean.mkConst ``not) (Lean.mkRawNatLit 0)
  let message ← try discard (Import.confirm `illTyped illTyped "false"); pure "false"
    catch error => error.toMessageData.toString
  if message == "false" then throwError "the kernel's own reason was lost"

-- A literal has raw numerals, and a mark for each file behind it.
import_literal planted : List Int := Import.readCertificate "pawn-flows.json" fun _ => pure [-1]

run_meta
  let value := (← Lean.getConstInfoDefn ``planted).value
  unless value.getUsedConstants == #[``List.cons, ``Int, ``Int.negSucc, ``List.nil] do
    throwError "not constructors alone: {value}"

example : True := planted._source.«pawn-flows.json»
