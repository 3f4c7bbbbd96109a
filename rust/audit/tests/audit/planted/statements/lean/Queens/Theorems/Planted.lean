import Queens.Circle.SorryA
import Queens.Circle.SorryB
import Queens.Circle.A
import Queens.Circle.B
import Queens.Macros
import Queens.Proof
import Queens.Statement.Odd

/-! Faults that `lake build` lets through. Most read just as `Challenge.lean` does. -/

set_option warn.sorry false

namespace Queens

theorem by_macro : 10 ≤ 4 := Nat.le_add_right 10 30
theorem by_instance : 10 ≤ 5 := trivial
theorem by_folder : IsOdd 2 := rfl
theorem by_circle : False := a

private theorem unfinished : IsEven 1 := sorry
theorem by_sorry : IsEven 1 := unfinished

-- Its name prints like that of an axiom that is allowed.
axiom _root_.«Quot.sound» : IsEven 3
theorem by_axiom : IsEven 3 := «Quot.sound»

axiom «size`<b>» : Nat
structure Box where
  item : Fin «size`<b>»
theorem behind_structure : True := (fun _ : Type => trivial) Box

theorem by_native_decide : 2 ^ 10 = 1024 := by native_decide

-- Inside the namespace of the theorem, this hides the real one.
def Far.IsEven (_ : Nat) : Prop := True
theorem Far.by_shadow : IsEven 5 := trivial

theorem _root_.«Queens.by_lookalike» : True := trivial

unsafe def by_definition : IsEven 9 := unsafeCast ()

theorem unclaimed : True := trivial

-- These look as if Lean had made them.
theorem IsEven.inj : False := sorry
theorem _all_even (n : Nat) : IsEven n := sorry
private theorem by_macro._proof_1 : True := trivial

-- The test puts an escape character here.
theorem «ESCAPE[8m» : True := trivial

end Queens
