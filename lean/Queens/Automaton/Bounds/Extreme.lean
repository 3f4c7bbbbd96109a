module

public import Queens.Automaton.Bounds.Sound
import Queens.Zeckendorf.Irrational

/-!
# From the intervals to the best constants

A queen's deviation is its column's rounding plus the output `c`. So the greatest limit plus `c`,
over the states of one kind, is the supremum of the deviations of that kind. It is not attained if
it lies outside `ℤ[φ]`.
-/

@[expose] public section

namespace Queens.Automaton.Extreme

open Lean.Grind Kernel Phi Intervals

attribute [local instance] Semiring.natCast Ring.intCast

variable {K : Type} [Field K] {φ : K} {e : Extreme} {c : Intervals} {t : Table} {q : Nat → Nat}

/-- The constant. -/
def value (φ : K) (e : Extreme) : K := (e.a + e.b * (2 * φ - 1)) / e.denominator

/-- How far the constant lies beyond the queen of column `n`. -/
def gap (φ : K) (e : Extreme) (q : Nat → Nat) (n : Nat) : K :=
  e.value φ - sign e.high * deviation φ q n

private theorem toNat_cast (i : Int) : (i.toNat : K) = (-i).toNat + (i : K) := by
  rw [← Ring.intCast_natCast i.toNat, ← Ring.intCast_natCast (-i).toNat, ← Ring.intCast_add]
  exact congrArg _ (Int.sub_eq_iff_eq_add'.1 i.toNat_sub_toNat_neg)

variable [LE K] [LT K] [Std.LawfulOrderLT K] [Std.IsLinearOrder K] [OrderedRing K]

private theorem value_mul (pos : 0 < e.denominator) :
    e.value φ * e.denominator = e.a + e.b * (2 * φ - 1) :=
  Field.div_mul_cancel (Field.natCast_ne_zero (by omega))

/-- What is compared at the state of `n` is the gap less the slack. -/
private theorem compares_gap (hφ : IsGolden φ) (h : t.Computes q) (pos : 0 < e.denominator)
    (n : Nat) : Compares φ (e.compareState c t · (t.stateAt n))
      ((e.gap φ q n * c.denominator - c.slack φ t e.high n) * e.denominator) := by
  refine ⟨_, _, _, _, fun _ => force_eq .., ?_⟩
  have := value_mul (φ := φ) pos
  simp only [gap, slack, limit, h.deviation_eq hφ, Table.offset, Nat.add_eq, Nat.mul_eq,
    Semiring.natCast_add, Semiring.natCast_mul, toNat_cast (K := K) (2 * e.b),
    toNat_cast (K := K) (e.a - e.b), Int.neg_sub, Ring.intCast_sub, Ring.intCast_mul,
    Ring.intCast_natCast]
  cases e.high <;> simp only [sign, pick_eq, Bool.false_eq_true, if_true, if_false] <;> grind only

private theorem gap_ne_zero (hφ : IsGolden φ) (pos : 0 < e.denominator)
    (outside : ¬ (e.denominator : Int) ∣ 2 * e.b) (n : Nat) : e.gap φ q n ≠ 0 := by
  intro zero
  obtain ⟨a, deviation_eq⟩ := exists_deviation_eq hφ q n
  obtain ⟨σ, sign_eq⟩ : ∃ σ : Int, (sign e.high : K) = σ := by
    cases e.high
    · exact ⟨-1, Ring.intCast_neg_one.symm⟩
    · exact ⟨1, Ring.intCast_one.symm⟩
  rw [gap, deviation_eq, sign_eq] at zero
  have := hφ.eq_zero_of_intCast_eq_mul (a := e.denominator * (σ * a) - e.a + e.b)
    (b := 2 * e.b + e.denominator * (σ * n)) <| by
      have := value_mul (φ := φ) pos
      simp only [Ring.intCast_add, Ring.intCast_sub, Ring.intCast_mul, Ring.intCast_natCast]
      clear outside deviation_eq sign_eq
      grind only
  exact outside ⟨-(σ * n), by rw [Int.mul_neg]; omega⟩

/-- The queen of column `n` is of the kind that the claim is about. -/
def Concerns (e : Extreme) (q : Nat → Nat) (n : Nat) : Prop :=
  e.upper = if n < q n then 1 else 0

/-- No queen of the kind reaches the constant. -/
theorem gap_pos (checked : e.check c t = true) (valid : c.Valid t)
    (hφ : IsGolden φ) (h : t.Computes q) {n : Nat} (kind : e.Concerns q n) : 0 < e.gap φ q n := by
  simp only [check, isSharp, both_eq, Bool.and_eq_true, allBelow_eq_true,
    decide_eq_true_eq] at checked
  obtain ⟨within, -, pos, outside⟩ := checked
  have within := within _ (h.lt_size n)
  rw [isWithin, pick_eq, h.upper_eq, ← kind, Nat.beq_refl, if_pos rfl] at within
  have compared := (compares_gap hφ h pos n).nonneg hφ within
  have slack := valid.slack_nonneg hφ h e.high n
  refine Std.lt_of_le_of_ne ?_ (gap_ne_zero hφ pos outside n).symm
  have cancel {x : K} {k : Nat} (pos : 0 < k) (h : 0 ≤ x * k) : 0 ≤ x :=
    (Field.IsOrdered.mul_le_mul_iff_of_pos_right (OrderedRing.pos_natCast_of_pos k pos)).1
      (by rwa [Semiring.zero_mul])
  exact cancel valid.denominator_pos
    (Std.le_trans slack (OrderedAdd.sub_nonneg_iff.1 (cancel pos compared)))

/-- Some queen of the kind, not that of column 0, comes within `1/(k + 1)` of the constant. -/
theorem exists_gap_lt (checked : e.check c t = true) (valid : c.Valid t)
    (hφ : IsGolden φ) (h : t.Computes q) (k : Nat) :
    ∃ n, 0 < n ∧ e.Concerns q n ∧ e.gap φ q n < 1 / (k + 1) := by
  have positive {n} := gap_pos (n := n) checked valid hφ h
  simp only [check, isSharp, both_eq, Bool.and_eq_true, decide_eq_true_eq, Bool.not_eq_true',
    ← Bool.not_eq_true, allBelow_eq_true] at checked
  obtain ⟨-, met, pos, -⟩ := checked
  obtain ⟨s, listed, upper, same, not_start⟩ : ∃ s, s < t.size ∧ t.upper s = e.upper ∧
      e.compareState c t sameGolden s = true ∧ s ≠ 0 := by simpa [meets] using met
  obtain ⟨n, rfl, small⟩ := valid.exists_slack_lt hφ h k e.high listed
  have kind : e.Concerns q n := upper.symm.trans (h.upper_eq n)
  refine ⟨n, Nat.pos_of_ne_zero (by rintro rfl; exact not_start rfl), kind, ?_⟩
  have slack_eq : e.gap φ q n * c.denominator = c.slack φ t e.high n :=
    AddCommGroup.sub_eq_zero_iff.1 <|
      (Field.of_mul_eq_zero ((compares_gap hφ h pos n).eq_zero same)).resolve_right
        (Field.natCast_ne_zero (by omega))
  have le_slack := OrderedRing.mul_le_mul_of_nonneg_left
    (OrderedRing.natCast_le_natCast_of_le 1 _ valid.denominator_pos)
    (Preorder.le_of_lt (positive kind))
  rw [Semiring.natCast_one, Semiring.mul_one, slack_eq] at le_slack
  have succ_pos : (0 : K) < k + 1 :=
    Semiring.natCast_succ (α := K) k ▸ OrderedRing.pos_natCast_of_pos _ k.succ_pos
  rw [Field.div_eq_mul_inv, Field.IsOrdered.lt_mul_inv_iff_mul_lt _ _ succ_pos]
  exact Preorder.lt_of_le_of_lt
    (OrderedRing.mul_le_mul_of_nonneg_right le_slack (Preorder.le_of_lt succ_pos)) small

end Queens.Automaton.Extreme
