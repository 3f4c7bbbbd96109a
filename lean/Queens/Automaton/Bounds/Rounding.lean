module

public import Queens.Automaton.Table
public import Queens.Golden.Phi
import Queens.Zeckendorf.Phi

/-!
# The rounding of `G`

The *rounding* of column `n` is `t(n) = G(n) − n/φ`. A child with the last digit `d` has
`t = d/φ² − t(parent)/φ`, which is a contraction along the digits. A queen's distance from its line
is its column's rounding plus the automaton's output `c`.
-/

@[expose] public section

namespace Queens.Automaton

open Lean.Grind Zeckendorf

attribute [local instance] Semiring.natCast Ring.intCast

variable {K : Type} [Field K] {φ : K}

/-- `t(n) = G(n) − n/φ`. -/
def rounding (φ : K) (n : Nat) : K := G n - n * (φ - 1)

/-- How far the queen of column `n` stands above its line: `y = xφ` if it is upper, and otherwise
`y = x/φ`. -/
def deviation (φ : K) (q : Nat → Nat) (n : Nat) : K :=
  if n < q n then q n - n * φ else q n - n / φ

@[simp] theorem rounding_zero : rounding φ 0 = 0 := by
  simp [rounding, Semiring.natCast_zero, Semiring.zero_mul, AddCommGroup.sub_self]

variable [LT K]

theorem rounding_child (hφ : IsGolden φ) {p d : Nat} (hd : d ≤ 1) :
    rounding φ (firstChild p + d) = d * (2 - φ) - rounding φ p * (φ - 1) := by
  rw [rounding, G_child hd]
  simp only [rounding, firstChild, Semiring.natCast_add]
  have := hφ.1
  grind only

variable [LE K] [Std.LawfulOrderLT K] [Std.IsLinearOrder K] [OrderedRing K]

/-- The rounding lies between `−1/φ²` and `1/φ`, and below `1/φ³` if the last digit is 0. -/
theorem rounding_bounds (hφ : IsGolden φ) (n : Nat) :
    φ - 2 < rounding φ n ∧ rounding φ n < φ - 1 ∧ (lastDigit n = 0 → rounding φ n < 2 * φ - 3) := by
  have := hφ.bounds
  induction n using tree_induction with
  | root => rw [rounding_zero]; grind only
  | child p d hd ih =>
    have low := hφ.mul_pred_lt_mul_pred ih.1
    have high := hφ.mul_pred_lt_mul_pred ih.2.1
    have even := fun h => hφ.mul_pred_lt_mul_pred (ih.2.2 h)
    rw [show (φ - 2) * (φ - 1) = 3 - 2 * φ by have := hφ.1; grobner] at low
    rw [show (φ - 1) * (φ - 1) = 2 - φ by have := hφ.1; grobner] at high
    rw [show (2 * φ - 3) * (φ - 1) = 5 - 3 * φ by have := hφ.1; grobner] at even
    rw [rounding_child hφ (by omega), lastDigit_child hd]
    generalize rounding φ p * (φ - 1) = x at low high even
    clear ih
    obtain rfl | ⟨rfl, zero⟩ : d = 0 ∨ d = 1 ∧ lastDigit p = 0 := by omega
    · rw [Semiring.natCast_zero]; clear even; grind only
    · rw [Semiring.natCast_one]; clear high; grind only

/-- `G(n) = ⌊(n + 1)/φ⌋`. -/
theorem G_eq_floor (hφ : IsGolden φ) (n : Nat) :
    (G n : K) < (n + 1) / φ ∧ (n + 1) / φ < (G n : K) + 1 := by
  obtain ⟨low, high, -⟩ := rounding_bounds hφ n
  rw [hφ.div_eq]
  unfold rounding at low high
  grind only

theorem Table.Computes.deviation_eq (hφ : IsGolden φ) {t : Table} {q : Nat → Nat}
    (h : t.Computes q) (n : Nat) : deviation φ q n = rounding φ n + t.offset (t.stateAt n) := by
  have row := congrArg (Int.cast (R := K)) (h.row_eq n)
  simp only [Ring.intCast_add, Ring.intCast_mul, Ring.intCast_natCast, h.upper_eq] at row
  rw [deviation, rounding, hφ.div_eq, row]
  split <;> simp only [Semiring.natCast_zero, Semiring.natCast_one] <;> grobner

/-- A deviation lies in `ℤ[φ]`. -/
theorem exists_deviation_eq (hφ : IsGolden φ) (q : Nat → Nat) (n : Nat) :
    ∃ a : Int, deviation φ q n = a - n * φ := by
  rw [deviation, hφ.div_eq]
  split
  · exact ⟨q n, by rw [Ring.intCast_natCast]⟩
  · exact ⟨q n + n, by simp only [Ring.intCast_add, Ring.intCast_natCast]; grobner⟩

end Queens.Automaton
