module

public import Queens.Statement

/-!
# The golden ratio in an ordered field

What the proofs need to know of `φ`: its size, that division by it is multiplication by `φ − 1`,
and that `LtTimesGolden a b` means `a < bφ`.
-/

@[expose] public section

namespace Queens

open Lean.Grind

attribute [local instance] Semiring.natCast Ring.intCast

variable {K : Type} [Field K] [LE K] [LT K] [Std.LawfulOrderLT K] [Std.IsLinearOrder K]
  [OrderedRing K] {φ : K}

namespace Phi

/-! ## Ordered fields -/

theorem intCast_lt_iff {a b : Int} : (a : K) < b ↔ a < b := by
  refine ⟨OrderedRing.lt_of_intCast_lt_intCast a b, fun h => ?_⟩
  have := OrderedRing.pos_intCast_of_pos (R := K) (b - a) (by omega)
  rw [Ring.intCast_sub] at this
  exact OrderedAdd.sub_pos_iff.1 this

theorem intCast_le_iff {a b : Int} : (a : K) ≤ b ↔ a ≤ b := by
  rw [← Std.not_lt, intCast_lt_iff, Int.not_lt]

theorem intCast_inj {a b : Int} : (a : K) = b ↔ a = b := by
  refine ⟨fun h => Int.le_antisymm ?_ ?_, congrArg _⟩ <;> rw [← intCast_le_iff (K := K), h] <;>
    exact Std.le_refl _

private theorem mul_self_lt {x y : K} (hx : 0 ≤ x) (h : x < y) : x * x < y * y := by
  have := OrderedRing.mul_pos (a := y - x) (b := y + x) (by grind) (by grind)
  grind

/-- `size` is `|x|`. Core's ordered fields have no absolute value. -/
private def IsAbs (x size : K) : Prop :=
  0 ≤ size ∧ (size = x ∨ size = -x)

/-- `x ↦ x·|x|` keeps the order. -/
private theorem mul_abs_lt {x y x' y' : K} (hx : IsAbs x x') (hy : IsAbs y y') (h : x < y) :
    x * x' < y * y' := by
  obtain ⟨hx, rfl | rfl⟩ := hx <;> obtain ⟨hy, rfl | rfl⟩ := hy
  · exact mul_self_lt hx h
  · -- `0 ≤ x < y ≤ 0` is absurd.
    grind
  · -- For `x ≤ 0 ≤ y`, twice the difference is `(y − x)² + (y + x)²`.
    have := OrderedRing.mul_pos (a := y' - x) (b := y' - x) (by grind) (by grind)
    have := OrderedRing.sq_nonneg (a := y' + x)
    grind
  · have : -y * -y < -x * -x := mul_self_lt hy (by grind)
    grind

private theorem mul_abs_lt_iff {x y x' y' : K} (hx : IsAbs x x') (hy : IsAbs y y') :
    x * x' < y * y' ↔ x < y := by
  refine ⟨fun h => ?_, mul_abs_lt hx hy⟩
  rcases LinearOrder.trichotomy x y with less | rfl | greater
  · exact less
  · obtain rfl : x' = y' := by grind only [IsAbs]
    exact absurd h (Preorder.lt_irrefl _)
  · exact absurd (mul_abs_lt hy hx greater) (Preorder.not_gt_of_lt h)

private theorem IsAbs.mul {x x' c : K} (h : IsAbs x x') (nonneg : 0 ≤ c) :
    IsAbs (x * c) (x' * c) :=
  ⟨OrderedRing.mul_nonneg h.1 nonneg, by rcases h.2 with h | h <;> simp [h, Ring.neg_mul]⟩

private theorem isAbs_natAbs (a : Int) : IsAbs (a : K) (a.natAbs : Int) := by
  rw [IsAbs, ← Ring.intCast_neg, intCast_inj, intCast_inj]
  exact ⟨OrderedRing.nonneg_intCast_of_nonneg _ (by omega), by omega⟩

end Phi

namespace IsGolden

open Phi

/-! ## The size of `φ` -/

omit [LE K] [Std.LawfulOrderLT K] [Std.IsLinearOrder K] [OrderedRing K] in
theorem mul_self (hφ : IsGolden φ) : φ * φ = φ + 1 := hφ.1

omit [LE K] [Std.LawfulOrderLT K] [Std.IsLinearOrder K] [OrderedRing K] in
theorem one_lt (hφ : IsGolden φ) : 1 < φ := hφ.2

/-- `1.618 < φ < 1.619`. -/
theorem bounds (hφ : IsGolden φ) : 1618 < 1000 * φ ∧ 1000 * φ < 1619 := by
  have := hφ.mul_self
  -- Each product is positive, and so is its second factor.
  have low := OrderedRing.mul_pos_iff (a := 1000 * φ - 1618) (b := 1000 * φ + 618)
  have high := OrderedRing.mul_pos_iff (a := 1619 - 1000 * φ) (b := 1000 * φ + 619)
  rw [show (1000 * φ - 1618) * (1000 * φ + 618) = 76 by grind only] at low
  rw [show (1619 - 1000 * φ) * (1000 * φ + 619) = 2161 by grind only] at high
  have := hφ.one_lt
  grind only

theorem div_eq (hφ : IsGolden φ) (x : K) : x / φ = x * (φ - 1) := by
  have : φ - 1 = φ⁻¹ := Field.eq_inv_of_mul_eq_one (by have := hφ.mul_self; grind)
  rw [this, Field.div_eq_mul_inv]

/-- Multiplication by `1/φ` keeps the order. -/
theorem mul_pred_le_mul_pred (hφ : IsGolden φ) {x y : K} (h : x ≤ y) :
    x * (φ - 1) ≤ y * (φ - 1) :=
  OrderedRing.mul_le_mul_of_nonneg_right h
    (OrderedAdd.sub_nonneg_iff.2 (Preorder.le_of_lt hφ.one_lt))

/-! ## Integers against multiples of `φ` -/

/-- `LtTimesGolden a b` says what its name says. -/
theorem ltTimesGolden_iff (hφ : IsGolden φ) {a b : Int} :
    LtTimesGolden a b ↔ (a : K) < b * φ := by
  -- `2φ − 1` is `√5`, so the two sides are `x·|x|` for `x = 2a − b` and for `x = b√5`.
  have halve : 2 * (a : K) - b < b * (2 * φ - 1) ↔ a < b * φ := by grind only
  have root : 0 ≤ 2 * φ - 1 := by have := hφ.one_lt; grind only
  have five (x y : K) : 5 * (x * y) = x * (2 * φ - 1) * (y * (2 * φ - 1)) := by
    have := hφ.mul_self; grind only
  rw [LtTimesGolden, ← intCast_lt_iff (K := K)]
  simp only [Ring.intCast_mul, Ring.intCast_ofNat 5, five]
  rw [mul_abs_lt_iff (isAbs_natAbs _) ((isAbs_natAbs b).mul root)]
  simp only [Ring.intCast_mul, Ring.intCast_sub, Ring.intCast_ofNat 2, halve]

end IsGolden

instance (a b : Int) : Decidable (LtTimesGolden a b) := Int.decLt ..

end Queens
