module

public import Queens.Golden.Greedy
public import Queens.Statement.Scan

/-!
# The walk along the antidiagonals takes the greedy queens

A queen that attacks a square from the left or from below is met before it. So the greedy queens
obey the rule of the walk, and by induction along the walk nothing else does.
-/

@[expose] public section

namespace Queens

theorem IsGreedy.isScan {q : Nat → Nat} (hq : IsGreedy q) : IsScan fun x y => y = q x := by
  intro x y
  constructor
  · rintro rfl ⟨i, _, before, rfl, attack⟩
    rcases Nat.lt_trichotomy i x with left | rfl | right
    · exact hq.not_attacks left attack
    · unfold ScansBefore at before; omega
    · exact hq.not_attacks right (by unfold Attacks at *; lia)
  · intro free
    rcases Nat.lt_trichotomy y (q x) with below | same | above
    · have ⟨i, left, attack⟩ := (hq x).2 y below
      exact absurd ⟨i, q i, by unfold Attacks at attack; unfold ScansBefore; omega, rfl, attack⟩
        free
    · exact same
    · exact absurd ⟨x, q x, .inl (by omega), rfl, .inl rfl⟩ free

theorem IsScan.unique {a b : Nat → Nat → Prop} (ha : IsScan a) (hb : IsScan b) (x y : Nat) :
    a x y ↔ b x y := by
  rw [ha, hb]
  exact not_congr <| exists₂_congr fun x' y' => and_congr_right fun _before =>
    and_congr_left' (ha.unique hb x' y')
termination_by (x + y, x)
decreasing_by exact Prod.lex_def.2 _before

end Queens
