module

public import Queens.Automaton.Bounds.Extreme
public import Queens.Golden.Greedy

/-!
# The four constants

The best bounds and their sharpness, written out, for any table and intervals that pass the checks.
Knuth's ranges follow by rounding.
-/

@[expose] public section

namespace Queens.Automaton

open Lean.Grind Extreme

attribute [local instance] Semiring.natCast Ring.intCast

/-- Minus the infimum for the upper queens, about 0.762211. -/
def upperLow : Extreme := ⟨1, false, -1981289645, 905499171, 57028870⟩

/-- The supremum for the upper queens, about 1.232556. -/
def upperHigh : Extreme := ⟨1, true, -121284225, 85675173, 57028870⟩

/-- Minus the infimum for the lower queens, about 2.887917. -/
def lowerLow : Extreme := ⟨0, false, 555104555, -174596629, 57028870⟩

/-- The supremum for the lower queens, about 3.977939. -/
def lowerHigh : Extreme := ⟨0, true, 399410370, -127894904, 28514435⟩

/-- The intervals are right for the table, and give the four constants. -/
structure GivesConstants (c : Intervals) (t : Table) : Prop where
  /-- The intervals pass their check. -/
  valid : c.Valid t
  /-- Each constant passes its own. -/
  checked : ∀ e ∈ [upperLow, upperHigh, lowerLow, lowerHigh], e.check c t = true

variable {K : Type} [Field K] {φ : K} {c : Intervals} {t : Table} {q : Nat → Nat} {n : Nat}

private theorem gap_upper (upper : n < q n) :
    upperLow.gap φ q n = q n - n * φ - (1981289645 - 905499171 * (2 * φ - 1)) / 57028870 ∧
    upperHigh.gap φ q n = (85675173 * (2 * φ - 1) - 121284225) / 57028870 - (q n - n * φ) := by
  simp only [gap, value, sign, deviation, if_pos upper, upperLow, upperHigh]
  constructor <;> grobner

private theorem gap_lower (lower : q n < n) :
    lowerLow.gap φ q n = q n - n / φ - (174596629 * (2 * φ - 1) - 555104555) / 57028870 ∧
    lowerHigh.gap φ q n = (399410370 - 127894904 * (2 * φ - 1)) / 28514435 - (q n - n / φ) := by
  simp only [gap, value, sign, deviation, if_neg (Nat.lt_asymm lower), lowerLow, lowerHigh]
  generalize (n : K) / φ = line
  constructor <;> grobner

variable [LE K] [LT K] [Std.LawfulOrderLT K] [Std.IsLinearOrder K] [OrderedRing K]

/-- The best constants lie within those of Ho's later revision. -/
theorem later_constants (hφ : IsGolden φ) :
    (19 * (2 * φ - 1) - 49) / 8 < (1981289645 - 905499171 * (2 * φ - 1)) / 57028870 ∧
    (85675173 * (2 * φ - 1) - 121284225) / 57028870 < (2 * φ - 1) - 1 ∧
    15 - 8 * (2 * φ - 1) < (174596629 * (2 * φ - 1) - 555104555) / 57028870 ∧
    (399410370 - 127894904 * (2 * φ - 1)) / 28514435 < 13 - 4 * (2 * φ - 1) := by
  have close := (hφ.ltTimesGolden_iff (a := 161803) (b := 100000)).1 (by decide)
  have size := hφ.bounds
  refine ⟨?_, ?_, ?_, ?_⟩ <;> grind_linarith

namespace GivesConstants

theorem upper_bounds (given : GivesConstants c t) (hφ : IsGolden φ) (h : t.Computes q)
    (upper : n < q n) :
    (1981289645 - 905499171 * (2 * φ - 1)) / 57028870 < q n - n * φ ∧
    q n - n * φ < (85675173 * (2 * φ - 1) - 121284225) / 57028870 := by
  have low := gap_pos (given.checked upperLow (by simp)) given.valid hφ h (if_pos upper).symm
  have high := gap_pos (given.checked upperHigh (by simp)) given.valid hφ h (if_pos upper).symm
  simp only [gap_upper upper, OrderedAdd.sub_pos_iff] at low high
  exact ⟨low, high⟩

theorem lower_bounds (given : GivesConstants c t) (hφ : IsGolden φ) (h : t.Computes q)
    (lower : q n < n) :
    (174596629 * (2 * φ - 1) - 555104555) / 57028870 < q n - n / φ ∧
    q n - n / φ < (399410370 - 127894904 * (2 * φ - 1)) / 28514435 := by
  have kind : 0 = if n < q n then 1 else 0 := (if_neg (Nat.lt_asymm lower)).symm
  have low := gap_pos (given.checked lowerLow (by simp)) given.valid hφ h kind
  have high := gap_pos (given.checked lowerHigh (by simp)) given.valid hφ h kind
  simp only [gap_lower lower, OrderedAdd.sub_pos_iff] at low high
  exact ⟨low, high⟩

private theorem sub_lt_iff {x y z : K} : x - y < z ↔ x < y + z := by
  rw [OrderedAdd.add_lt_left_iff y, AddCommGroup.sub_add_cancel, Semiring.add_comm]

private theorem sub_lt_comm {x y z : K} : x - y < z ↔ x - z < y := by
  rw [sub_lt_iff, sub_lt_iff, Semiring.add_comm]

theorem upper_sharp (given : GivesConstants c t) (hφ : IsGolden φ) (h : t.Computes q) (k : Nat) :
    (∃ n, n < q n ∧
      q n - n * φ < (1981289645 - 905499171 * (2 * φ - 1)) / 57028870 + 1 / (k + 1)) ∧
    (∃ n, n < q n ∧
      (85675173 * (2 * φ - 1) - 121284225) / 57028870 - 1 / (k + 1) < q n - n * φ) := by
  have near (e : Extreme) (listed) (kind : e.upper = 1) :
      ∃ n, n < q n ∧ e.gap φ q n < 1 / (k + 1) :=
    (exists_gap_lt (given.checked e listed) given.valid hφ h k).imp fun n ⟨_, concerns, gap⟩ =>
      ⟨by simpa [Concerns, kind, @eq_comm _ 1] using concerns, gap⟩
  constructor
  · obtain ⟨n, upper, gap⟩ := near upperLow (by simp) rfl
    exact ⟨n, upper, sub_lt_iff.1 ((gap_upper (K := K) upper).1 ▸ gap)⟩
  · obtain ⟨n, upper, gap⟩ := near upperHigh (by simp) rfl
    exact ⟨n, upper, sub_lt_comm.1 ((gap_upper (K := K) upper).2 ▸ gap)⟩

theorem lower_sharp (given : GivesConstants c t) (hφ : IsGolden φ) (hq : IsGreedy q)
    (h : t.Computes q) (k : Nat) :
    (∃ n, q n < n ∧
      q n - n / φ < (174596629 * (2 * φ - 1) - 555104555) / 57028870 + 1 / (k + 1)) ∧
    (∃ n, q n < n ∧
      (399410370 - 127894904 * (2 * φ - 1)) / 28514435 - 1 / (k + 1) < q n - n / φ) := by
  have near (e : Extreme) (listed) (kind : e.upper = 0) :
      ∃ n, q n < n ∧ e.gap φ q n < 1 / (k + 1) :=
    (exists_gap_lt (given.checked e listed) given.valid hφ h k).imp fun n ⟨pos, concerns, gap⟩ =>
      ⟨Nat.lt_of_le_of_ne (by simpa [Concerns, kind, @eq_comm _ 0] using concerns)
        (hq.row_ne_self pos), gap⟩
  constructor
  · obtain ⟨n, lower, gap⟩ := near lowerLow (by simp) rfl
    exact ⟨n, lower, sub_lt_iff.1 ((gap_lower (K := K) lower).1 ▸ gap)⟩
  · obtain ⟨n, lower, gap⟩ := near lowerHigh (by simp) rfl
    exact ⟨n, lower, sub_lt_comm.1 ((gap_lower (K := K) lower).2 ▸ gap)⟩

theorem knuth_ranges (given : GivesConstants c t) (hφ : IsGolden φ) (hq : IsGreedy q)
    (h : t.Computes q) (n : Nat) :
    ((n + 1) / φ - 3 ≤ (q n + 1 : K) ∧ (q n + 1 : K) ≤ (n + 1) / φ + 5) ∨
    ((n + 1) * φ - 2 ≤ (q n + 1 : K) ∧ (q n + 1 : K) ≤ (n + 1) * φ + 1) := by
  have size := hφ.bounds
  rcases Nat.lt_trichotomy n (q n) with upper | same | lower
  · have := given.upper_bounds hφ h upper
    exact .inr (by clear upper; grind_linarith)
  · obtain rfl : n = 0 := Nat.eq_zero_of_not_pos fun pos => hq.row_ne_self pos same.symm
    rw [← same, Semiring.natCast_zero]
    exact .inr (by clear same; grind_linarith)
  · have := given.lower_bounds hφ h lower
    rw [hφ.div_eq] at this ⊢
    exact .inl (by clear lower; grind_linarith)

end GivesConstants

end Queens.Automaton
