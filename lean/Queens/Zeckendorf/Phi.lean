module

public import Queens.Golden.Phi

/-! # Facts about `φ` that the main theorem does without, above all that it is irrational -/

namespace Queens.IsGolden

open Lean.Grind

attribute [local instance] Ring.intCast

variable {K : Type} [Field K] [LE K] [LT K] [Std.LawfulOrderLT K] [Std.IsLinearOrder K]
  [OrderedRing K] {φ : K}

public theorem pos (hφ : IsGolden φ) : 0 < φ :=
  Preorder.lt_trans OrderedRing.zero_lt_one hφ.one_lt

public theorem mul_pred_lt_mul_pred (hφ : IsGolden φ) {x y : K} (h : x < y) :
    x * (φ - 1) < y * (φ - 1) :=
  OrderedRing.mul_lt_mul_of_pos_right h (OrderedAdd.sub_pos_iff.2 hφ.one_lt)

/-- If `a² = ab + b²` then both are even, and their halves do the same. -/
theorem eq_zero_of_norm_eq_zero {a b : Int} (h : a * a = a * b + b * b) : b = 0 := by
  induction hn : b.natAbs using Nat.strongRecOn generalizing a b with | _ n ih
  have parity := congrArg (· % 2) h
  simp only [Int.add_emod (a * b), Int.mul_emod a, Int.mul_emod b] at parity
  obtain ⟨⟨a, rfl⟩, b, rfl⟩ : 2 ∣ a ∧ 2 ∣ b := by
    rcases Int.emod_two_eq a with ha | ha <;> rcases Int.emod_two_eq b with hb | hb <;>
      rw [ha, hb] at parity <;> omega
  have halves : a * a = a * b + b * b := by grind only
  have := fun smaller => ih b.natAbs smaller halves rfl
  omega

/-- `φ` is irrational. -/
public theorem eq_zero_of_intCast_eq_mul (hφ : IsGolden φ) {a b : Int}
    (h : (a : K) = b * φ) : b = 0 := by
  apply eq_zero_of_norm_eq_zero (a := a)
  rw [← Phi.intCast_inj (K := K)]
  simp only [Ring.intCast_add, Ring.intCast_mul, h]
  have := hφ.mul_self
  grind

end Queens.IsGolden
