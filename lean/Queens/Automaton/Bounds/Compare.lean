module

public import Queens.Golden.Phi
public import Queens.Certify.Kernel

/-!
# Comparing numbers `a + bφ` in the kernel

The kernel is fast on natural numbers and slow on integers. So the test takes two numbers with
natural coordinates, and a caller moves each negative term to the other side.
-/

@[expose] public section

namespace Queens.Phi

open Lean.Grind Kernel

/-- `(x − y)²` if `y ≤ x`, and otherwise 0. -/
def excessSquared (x y : Nat) : Nat := Nat.pow (Nat.sub x y) (nat_lit 2)

/-- `a + bφ ≤ c + dφ`. This is `LtTimesGolden` with each `x·|x|` split by the sign of `x`. -/
def leGolden (a b c d : Nat) : Bool :=
  force (Nat.add (Nat.mul (nat_lit 2) a) b) fun left =>
  force (Nat.add (Nat.mul (nat_lit 2) c) d) fun right =>
    Nat.ble (Nat.add (excessSquared left right) (Nat.mul (nat_lit 5) (excessSquared b d)))
      (Nat.add (excessSquared right left) (Nat.mul (nat_lit 5) (excessSquared d b)))

private theorem sub_mul_natAbs (x y : Nat) :
    ((x : Int) - y) * ((x : Int) - y).natAbs = excessSquared x y - excessSquared y x := by
  rcases Nat.le_total x y with h | h <;> obtain ⟨k, rfl⟩ := Nat.exists_eq_add_of_le h
  · rw [show (x : Int) - (x + k : Nat) = -k by omega]
    simp [excessSquared, Nat.pow_two, Int.neg_mul]
  · rw [show ((y + k : Nat) : Int) - y = k by omega]
    simp [excessSquared, Nat.pow_two]

theorem leGolden_iff_not_ltTimesGolden {a b c d : Nat} :
    leGolden a b c d = true ↔ ¬ LtTimesGolden (c - a) (b - d) := by
  have : 2 * ((c : Int) - a) - (b - d) = (2 * c + d : Nat) - (2 * a + b : Nat) := by lia
  rw [LtTimesGolden, this, sub_mul_natAbs, sub_mul_natAbs]
  simp only [leGolden, force_eq, Nat.ble_eq, Nat.add_eq, Nat.mul_eq]
  omega

attribute [local instance] Semiring.natCast Ring.intCast

variable {K : Type} [Field K] [LE K] [LT K] [Std.LawfulOrderLT K] [Std.IsLinearOrder K]
  [OrderedRing K] {φ : K}

theorem leGolden_iff (hφ : IsGolden φ) {a b c d : Nat} :
    leGolden a b c d = true ↔ (a : K) + b * φ ≤ c + d * φ := by
  rw [leGolden_iff_not_ltTimesGolden, hφ.ltTimesGolden_iff]
  simp only [Ring.intCast_sub, Ring.intCast_natCast]
  grind only

end Queens.Phi
