module

public import Queens.Golden.Field
public import Queens.Golden.Phi
public import Queens.Golden.Record

/-!
# What follows for a tame sequence

Section 4 of `docs/proof.md`: the key lemma, the share of upper columns, the distance of each queen
from its line, and that every row and every diagonal is taken.
-/

@[expose] public section

namespace Queens

variable {q : Nat → Nat} {n : Nat}

/-! ## The key lemma

Lower queen number `j` is taken at some offset `r` with `0 ≤ r ≤ w`. Then `j = d + |D|`, and its
diagonal is `d_j = d + w − r`. So `d_j − j = w − r − |D|`, which lies between −4 and 2. -/

/-- `|D| ≤ 4`. -/
theorem Record.Bounded.width_le_excess_add {record : Record} (bounded : record.Bounded) :
    record.width ≤ record.excess + 4 := by
  have sizes : ∀ set, set < 32 → set % 2 = 0 → (List.range 16).countP (Nat.testBit set) ≤ 4 := by
    decide +kernel
  have := sizes _ bounded.diagonals_lt bounded.diagonals_even
  unfold excess
  omega

/-- `U(n − 1) = m + w − |D|`. -/
theorem IsTame.uppersBefore_eq (tame : IsTame q) (late : 30 ≤ n) :
    uppersBefore q n = freeRow q n + (recordAt q n).excess :=
  have := (tame.admissible n late).bounded.diagonals_lt
  tame.greedy.uppersBefore_eq (by omega) (by omega)

/-- A lower queen has `−2 ≤ q(n) − U(n) ≤ 4`. That difference is `j − d_j`. -/
theorem IsTame.lower_row_near (tame : IsTame q) (lower : q n < n) :
    uppersBefore q n ≤ q n + 2 ∧ q n ≤ uppersBefore q n + 4 := by
  have hq := tame.greedy
  by_cases late : 30 ≤ n
  · have admissible := tame.admissible n late
    have count : uppersBefore q n = freeRow q n + (recordAt q n).excess := tame.uppersBefore_eq late
    constructor
    · -- `U = m + (w − |D|) ≤ m + 2`, and the queen stands no lower than `m`.
      have := admissible.excess_le
      have := hq.freeRow_le_row n
      omega
    · -- She stands no higher than `m + w`, and `w ≤ (w − |D|) + 4`.
      have highest : q n ≤ freeRow q n + (recordAt q n).width := by
        have := hq.freeDiagonal_le lower
        rw [width_recordAt]
        omega
      have := admissible.bounded.width_le_excess_add
      omega
  · have early : ∀ n, n < 30 → q n < n →
        uppersBefore q n ≤ q n + 2 ∧ q n ≤ uppersBefore q n + 4 := by
      rw [hq.eq_opening]; decide +kernel
    exact early n (by omega) lower

/-- **The key lemma.** `−4 ≤ d_j − j ≤ 2`. -/
theorem IsTame.lower_diagonal_near (tame : IsTame q) (lower : q n < n) :
    -4 ≤ (n - q n - lowerCount q n : Int) ∧ (n - q n - lowerCount q n : Int) ≤ 2 := by
  have near := tame.lower_row_near lower
  have total := tame.greedy.uppersBefore_add_lowersBefore (n := n) (by omega)
  rw [lowerCount_eq, lowersBefore_succ, if_pos lower]
  omega

/-! ## The golden ratio appears

Put `ε(x) = U(x) − x/φ`. The definition of `z` and the count `U(n − 1) = m + w − |D|` give

    ε(n − 1) = Y − ε(m − 1)/φ.

This contracts by `1/φ`, and `Y` lies between `φ − 3` and 1. So `ε` never leaves `[−2φ, 3]`, and a
queen's distance from its line is `ε` plus a bounded integer. -/

section

open Lean.Grind

attribute [local instance] Semiring.natCast Ring.intCast

variable {K : Type} [Field K] [LE K] [LT K] [Std.LawfulOrderLT K] [Std.IsLinearOrder K]
  [OrderedRing K] {φ : K}

/-- `ε(x)`. -/
def deviation (φ : K) (q : Nat → Nat) (x : Nat) : K :=
  (upperCount q x : K) - x / φ

/-- `Y`. -/
def Record.drift (φ : K) (record : Record) : K :=
  (record.excess : K) + 1 - record.lead / φ

/-- `φ − 3 ≤ Y ≤ 1`, in the field. -/
theorem Record.Admissible.drift_bounds {record : Record} (h : record.Admissible) (hφ : IsGolden φ) :
    φ - 3 ≤ record.drift φ ∧ record.drift φ ≤ 1 := by
  have low := mt hφ.ltTimesGolden_iff.2 h.drift_ge
  have high := mt hφ.ltTimesGolden_iff.2 h.drift_le
  simp only [Ring.intCast_add, Ring.intCast_neg, Ring.intCast_ofNat 4, Ring.intCast_one] at low high
  rw [drift, hφ.div_eq]
  grind only

omit [LE K] [LT K] [Std.LawfulOrderLT K] [Std.IsLinearOrder K] [OrderedRing K] in
/-- A linear relation between counts, carried into the field. -/
private theorem cast_eq {a b : Nat} {k : Int} (h : (a : Int) = b + k) : (a : K) = b + k := by
  rw [← Ring.intCast_natCast, h, Ring.intCast_add, Ring.intCast_natCast]

/-- `ε(n − 1) = Y − ε(m − 1)/φ`, for `n = x + 1` and `m = y + 1`. -/
theorem IsTame.deviation_eq (tame : IsTame q) (hφ : IsGolden φ) {x y : Nat} (late : 30 ≤ x + 1)
    (row : freeRow q (x + 1) = y + 1) :
    deviation φ q x = (recordAt q (x + 1)).drift φ - deviation φ q y * (φ - 1) := by
  have count := cast_eq (K := K) (tame.uppersBefore_eq late)
  have lead := cast_eq (K := K) (a := x) (b := y + upperCount q y) (k := (recordAt q (x + 1)).lead)
    (by rw [lead_recordAt, row, upperCount_eq]; omega)
  rw [row, Semiring.natCast_add, Semiring.natCast_one] at count
  rw [Semiring.natCast_add] at lead
  simp only [deviation, Record.drift, hφ.div_eq, upperCount_eq (n := x), count, lead]
  have := hφ.mul_self
  grind only

private theorem deviation_bounds_early (hq : IsGreedy q) (hφ : IsGolden φ) (early : n < 29) :
    -2 * φ ≤ deviation φ q n ∧ deviation φ q n ≤ 3 := by
  have table : ∀ n, n < 29 → ¬ LtTimesGolden (upperCount q n + n) (n - 2) ∧
      LtTimesGolden (upperCount q n + n - 3) n := by
    rw [hq.eq_opening]; decide +kernel
  have bounds := table n early
  simp only [hφ.ltTimesGolden_iff, Ring.intCast_add, Ring.intCast_sub, Ring.intCast_natCast,
    Ring.intCast_ofNat 2, Ring.intCast_ofNat 3] at bounds
  rw [deviation, hφ.div_eq]
  grind only

/-- For `Y` in `[φ − 3, 1]`, the map `ε ↦ Y − ε/φ` takes `[−2φ, 3]` into itself. -/
private theorem contraction (hφ : IsGolden φ) {Y ε : K} (hY : φ - 3 ≤ Y ∧ Y ≤ 1)
    (hε : -2 * φ ≤ ε ∧ ε ≤ 3) : -2 * φ ≤ Y - ε * (φ - 1) ∧ Y - ε * (φ - 1) ≤ 3 := by
  have low := calc
    -2 = -2 * φ * (φ - 1) := by have := hφ.mul_self; grind only
    _ ≤ ε * (φ - 1) := hφ.mul_pred_le_mul_pred hε.1
  have high : ε * (φ - 1) ≤ 3 * (φ - 1) := hφ.mul_pred_le_mul_pred hε.2
  grind only

namespace IsTame

/-- `−2φ ≤ ε(n) ≤ 3`. -/
theorem deviation_bounds (tame : IsTame q) (hφ : IsGolden φ) (n : Nat) :
    -2 * φ ≤ deviation φ q n ∧ deviation φ q n ≤ 3 := by
  induction n using Nat.strongRecOn with | _ n ih =>
  by_cases early : n < 29
  · exact deviation_bounds_early tame.greedy hφ early
  have late : 30 ≤ n + 1 := by omega
  have admissible := tame.admissible _ late
  -- The recurrence looks back to `y = m − 1`, which is earlier.
  obtain ⟨y, row, earlier⟩ : ∃ y, freeRow q (n + 1) = y + 1 ∧ y < n := by
    have := tame.greedy.freeRow_large late
    have := lead_recordAt q (n + 1) ▸ admissible.bounded.lead_ge
    exact ⟨freeRow q (n + 1) - 1, by omega⟩
  rw [tame.deviation_eq hφ late row]
  exact contraction hφ (admissible.drift_bounds hφ) (ih y earlier)

/-- An upper queen has `q(n) − nφ = ε(n) = ε(n − 1) + 1/φ²`. -/
theorem upper_near_line (tame : IsTame q) (hφ : IsGolden φ) (upper : n < q n) :
    AbsLt ((q n : K) - n * φ) (5 / φ) := by
  obtain ⟨x, rfl⟩ : ∃ x, n = x + 1 :=
    Nat.exists_eq_add_one.2 (Nat.pos_of_ne_zero fun e => by simp [e, tame.greedy.row_zero] at upper)
  have count : upperCount q (x + 1) = upperCount q x + 1 := by
    rw [upperCount_eq, uppersBefore_succ, if_pos upper, upperCount_eq]
  -- Bound `ε(n)` from above, and `ε(n − 1)` from below.
  have low := (tame.deviation_bounds hφ x).1
  have high := (tame.deviation_bounds hφ (x + 1)).2
  have := hφ.bounds
  rw [tame.greedy.upper_row_eq upper, ← upperCount_eq]
  simp only [AbsLt, deviation, hφ.div_eq, count, Semiring.natCast_add, Semiring.natCast_one]
    at low high ⊢
  grind only

/-- A lower queen has `q(n) − n/φ = ε(n) − (d_j − j)`. -/
theorem lower_near_line (tame : IsTame q) (hφ : IsGolden φ) (lower : q n < n) :
    AbsLt ((q n : K) - n / φ) (4 + 5 / φ) := by
  have count : uppersBefore q n = upperCount q n := by
    rw [upperCount_eq, uppersBefore_succ, if_neg (by omega), Nat.add_zero]
  -- The key lemma, carried into the field.
  have near := (count ▸ tame.lower_row_near lower).imp
    (OrderedRing.natCast_le_natCast_of_le (R := K) _ _)
    (OrderedRing.natCast_le_natCast_of_le (R := K) _ _)
  simp only [Semiring.natCast_add, Semiring.natCast_eq_ofNat 2, Semiring.natCast_eq_ofNat 4] at near
  have bounds := tame.deviation_bounds hφ n
  have := hφ.bounds
  simp only [AbsLt, deviation, hφ.div_eq] at bounds ⊢
  grind only

end IsTame

/-- The queens `(8, 14)` and `(12, 6)` are more than 1 from their lines. -/
theorem IsGreedy.exists_far (hq : IsGreedy q) (hφ : IsGolden φ) :
    (∃ n, n < q n ∧ ¬ AbsLt ((q n : K) - n * φ) 1) ∧
    (∃ n, q n < n ∧ ¬ AbsLt ((q n : K) - n / φ) 1) := by
  have ⟨upper, lower⟩ : q 8 = 14 ∧ q 12 = 6 := by rw [hq.eq_opening]; decide +kernel
  refine ⟨⟨8, by omega, ?_⟩, ⟨12, by omega, ?_⟩⟩
  all_goals
    simp only [upper, lower, AbsLt, hφ.div_eq, Semiring.natCast_eq_ofNat]
    have := hφ.bounds
    grind only

/-! ## The bounds in integers

The theorem, applied in the field `ℚ(φ)`, gives inequalities that mention no field at all. -/

theorem IsGolden.upper_bounds_iff (hφ : IsGolden φ) (n y : Nat) :
    AbsLt ((y : K) - n * φ) (5 / φ) ↔
      LtTimesGolden (5 - y) (5 - n) ∧ LtTimesGolden (y + 5) (n + 5) := by
  simp only [AbsLt, hφ.div_eq, hφ.ltTimesGolden_iff, Ring.intCast_add, Ring.intCast_sub,
    Ring.intCast_natCast, Ring.intCast_ofNat 5]
  grind only

theorem IsGolden.lower_bounds_iff (hφ : IsGolden φ) (n y : Nat) :
    AbsLt ((y : K) - n / φ) (4 + 5 / φ) ↔
      LtTimesGolden (1 - y - n) (5 - n) ∧ LtTimesGolden (y + n + 1) (n + 5) := by
  simp only [AbsLt, hφ.div_eq, hφ.ltTimesGolden_iff, Ring.intCast_add, Ring.intCast_sub,
    Ring.intCast_natCast, Ring.intCast_ofNat 5, Ring.intCast_one]
  grind only

end

/-- The main theorem, in integers. -/
theorem IsTame.near_lines_int (tame : IsTame q) (n : Nat) :
    (n < q n → LtTimesGolden (5 - q n) (5 - n) ∧ LtTimesGolden (q n + 5) (n + 5)) ∧
    (q n < n → LtTimesGolden (1 - q n - n) (5 - n) ∧ LtTimesGolden (q n + n + 1) (n + 5)) :=
  have hφ := Phi.QPhi.isGolden_phi
  ⟨fun upper => (hφ.upper_bounds_iff ..).1 (tame.upper_near_line hφ upper),
    fun lower => (hφ.lower_bounds_iff ..).1 (tame.lower_near_line hφ lower)⟩

/-! ## Every row and every diagonal is taken

With `z` and `w` bounded, `m`, `U` and `d` all grow without bound. The rows below `m`, the upper
diagonals up to `U` and the lower diagonals below `d` are taken. -/

namespace IsTame

/-- `n = m + U(m − 1) + z ≤ 2m + 5`. -/
theorem le_two_mul_freeRow (tame : IsTame q) (late : 30 ≤ n) : n ≤ 2 * freeRow q n + 5 := by
  have := lead_recordAt q n ▸ (tame.admissible n late).bounded.lead_le
  have := uppersBefore_le q (freeRow q n)
  omega

/-- Every row holds a queen. -/
theorem exists_row (tame : IsTame q) (y : Nat) : ∃ n, q n = y :=
  have := tame.le_two_mul_freeRow (n := 2 * y + 30) (by omega)
  have ⟨n, _, h⟩ := exists_row_of_lt_freeRow (q := q) (n := 2 * y + 30) (y := y) (by omega)
  ⟨n, h⟩

/-- A far column is upper, or else `U` is already large, since it is near that queen's row. -/
theorem uppersBefore_unbounded (tame : IsTame q) (k : Nat) : ∃ n, k ≤ uppersBefore q n := by
  induction k with
  | zero => exact ⟨0, Nat.zero_le _⟩
  | succ k ih =>
    have ⟨earlier, reached⟩ := ih
    obtain ⟨n, far⟩ : ∃ n, n = earlier + 2 * k + 30 := ⟨_, rfl⟩
    obtain lower | upper := Nat.lt_or_gt_of_ne (tame.greedy.row_ne_self (n := n) (by omega))
    · have := calc
        n ≤ 2 * freeRow q n + 5 := tame.le_two_mul_freeRow (by omega)
        _ ≤ 2 * q n + 5 := by have := tame.greedy.freeRow_le_row n; omega
        _ ≤ 2 * (uppersBefore q n + 4) + 5 := by have := tame.lower_row_near lower; omega
      exact ⟨n, by omega⟩
    · have := uppersBefore_mono q (show earlier ≤ n by omega)
      exact ⟨n + 1, by rw [uppersBefore_succ, if_pos upper]; omega⟩

/-- `d = U(m − 1) + z − w ≥ U(m − 1) − 8`. -/
theorem uppersBefore_le_freeDiagonal (tame : IsTame q) (late : 30 ≤ n) :
    uppersBefore q (freeRow q n) ≤ freeDiagonal q n + 8 := by
  have bounded := (tame.admissible n late).bounded
  have width := width_recordAt q n ▸ bounded.width_le
  have lead := lead_recordAt q n ▸ bounded.lead_ge
  omega

theorem freeDiagonal_unbounded (tame : IsTame q) (k : Nat) : ∃ n, k < freeDiagonal q n := by
  have ⟨row, reached⟩ := tame.uppersBefore_unbounded (k + 9)
  have passed : row ≤ freeRow q (2 * row + 30) := by
    have := tame.le_two_mul_freeRow (n := 2 * row + 30) (by omega)
    omega
  have := calc
    k + 9 ≤ uppersBefore q row := reached
    _ ≤ uppersBefore q (freeRow q (2 * row + 30)) := uppersBefore_mono q passed
    _ ≤ freeDiagonal q (2 * row + 30) + 8 := tame.uppersBefore_le_freeDiagonal (by omega)
  exact ⟨2 * row + 30, by omega⟩

/-- Every diagonal holds a queen. -/
theorem exists_diagonal (tame : IsTame q) (k : Int) : ∃ n : Nat, (q n : Int) - n = k := by
  obtain below | rfl | above := Int.lt_trichotomy k 0
  · have ⟨_, h⟩ := tame.freeDiagonal_unbounded k.natAbs
    have ⟨n, _⟩ := testBit_lowerLines.1 (testBit_of_lt_freeDiagonal (by omega) h)
    exact ⟨n, by omega⟩
  · exact ⟨0, by rw [tame.greedy.row_zero]; rfl⟩
  · have ⟨_, h⟩ := tame.uppersBefore_unbounded k.natAbs
    have ⟨n, _, upper, _⟩ := exists_upper_of_le_uppersBefore (by omega) h
    have := tame.greedy.upper_row_eq upper
    exact ⟨n, by omega⟩

end IsTame

end Queens
