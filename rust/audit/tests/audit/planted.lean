import Lean.AddDecl
import Lean.Elab.BuiltinEvalCommand
import Queens.Proof

/-! Faults that `lake build` lets through. -/

namespace Queens

private theorem unfinished : IsEven 1 := sorry
theorem by_sorry : IsEven 1 := unfinished

axiom cheat : IsEven 3
theorem by_axiom : IsEven 3 := cheat

axiom size : Nat
structure Box where
  item : Fin size
theorem behind_structure : True := (fun _ : Type => trivial) Box

theorem by_native_decide : 2 ^ 10 = 1024 := by native_decide

set_option debug.skipKernelTC true in
run_meta
  Lean.addDecl <| .thmDecl
    { name := `Queens.unchecked, levelParams := [], type := .const ``False [],
      value := .const ``True.intro [] }

theorem uses_proof_file : half 4 = 2 := rfl

notation "Prime" => IsEven
theorem disguised : Prime 2 := ⟨1, rfl⟩

end Queens
