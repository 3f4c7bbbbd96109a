module

public import Queens.Automaton.Data
public import Queens.Statement
public import Queens.Statement.Game
import Queens.Automaton.Bounds.Certified
import Queens.Automaton.FarRow
import Queens.Automaton.Labels.Certified
import Queens.Golden.Bounds
import Queens.Golden.Fast.Certified

/-!
# One automaton gives every queen

The definitions are in `Queens/Statement/Automaton.lean`, and `IsFloor` in
`Queens/Statement/Game.lean`. `rowTable` is the list of states in `certificates/automaton.json`.
-/

@[expose] public section

namespace Queens

attribute [local instance] Lean.Grind.Semiring.natCast

variable {K : Type} [Lean.Grind.Field K] [LE K] [LT K] [Std.LawfulOrderLT K] [Std.IsLinearOrder K]
  [Lean.Grind.OrderedRing K]

/-- Every column has Zeckendorf digits, and the automaton answers them with that column's row. -/
theorem automaton_computes {q : Nat → Nat} (hq : IsGreedy q) (n : Nat) :
    (∃ digits, IsZeckendorf n digits) ∧
      ∀ digits, IsZeckendorf n digits → answer rowTable digits = some (q n : Int) :=
  ⟨Zeckendorf.exists_isZeckendorf n,
    fun _ h => Automaton.rowTable_eq ▸ (Automaton.rows_computes hq).answer_eq h⟩

/-- The formula `q(n) = ⌊(n + 1)/φ⌋ + c + u·n`, where `c` and `u` are the outputs of the state in
which the digits of `n` end. -/
theorem row_formula {q : Nat → Nat} (hq : IsGreedy q) {φ : K} (hφ : IsGolden φ) (n : Nat)
    (digits : List Nat) (h : IsZeckendorf n digits) :
    ∃ (state : RowState) (g : Nat), run rowTable 0 digits = some state ∧ IsFloor ((n + 1) / φ) g ∧
      (q n : Int) = g + state.offset + state.upper * n :=
  have computes := Automaton.rows_computes hq
  have floor := Automaton.G_eq_floor hφ n
  ⟨_, Zeckendorf.G n, Automaton.rowTable_eq ▸ computes.run_eq h, ⟨Std.le_of_lt floor.1, floor.2⟩,
    computes.row_eq n⟩

/-- The row of column `10¹⁰⁰`, which agrees with the value that Ho published. -/
theorem row_googol {q : Nat → Nat} (hq : IsGreedy q) :
    q (10 ^ 100) =
16180339887498948482045868343656381177203091798057628621354486227052604628189024497072072041893911375 :=
  (Automaton.rows_computes hq).eq_of_hasRow (by decide +kernel)

/-! ## The best constants

How far the queens stray from their two lines, exactly. In these statements `2φ − 1` is `√5`.

| queens | infimum | supremum |
|---|---|---|
| upper: `q(n) − nφ` | about −0.762211 | about 1.232556 |
| lower: `q(n) − n/φ` | about −2.887917 | about 3.977939 |
-/

open Automaton

/-- Every upper queen and every lower queen lies strictly between the two constants of its kind. -/
theorem best_bounds {q : Nat → Nat} (hq : IsGreedy q) {φ : K} (hφ : IsGolden φ) (n : Nat) :
    (n < q n →
      (1981289645 - 905499171 * (2 * φ - 1)) / 57028870 < q n - n * φ ∧
      q n - n * φ < (85675173 * (2 * φ - 1) - 121284225) / 57028870) ∧
    (q n < n →
      (174596629 * (2 * φ - 1) - 555104555) / 57028870 < q n - n / φ ∧
      q n - n / φ < (399410370 - 127894904 * (2 * φ - 1)) / 28514435) :=
  ⟨intervals_giveConstants.upper_bounds hφ (rows_computes hq),
    intervals_giveConstants.lower_bounds hφ (rows_computes hq)⟩

/-- No constant of `best_bounds` can be improved: some queen of the right kind comes within
`1/(k + 1)` of it. In the real numbers that is "as close as one likes"; it is put this way because
an ordered field may have infinitesimals. -/
theorem best_bounds_sharp {q : Nat → Nat} (hq : IsGreedy q) {φ : K} (hφ : IsGolden φ) (k : Nat) :
    (∃ n, n < q n ∧
      q n - n * φ < (1981289645 - 905499171 * (2 * φ - 1)) / 57028870 + 1 / (k + 1)) ∧
    (∃ n, n < q n ∧
      (85675173 * (2 * φ - 1) - 121284225) / 57028870 - 1 / (k + 1) < q n - n * φ) ∧
    (∃ n, q n < n ∧
      q n - n / φ < (174596629 * (2 * φ - 1) - 555104555) / 57028870 + 1 / (k + 1)) ∧
    (∃ n, q n < n ∧
      (399410370 - 127894904 * (2 * φ - 1)) / 28514435 - 1 / (k + 1) < q n - n / φ) :=
  and_assoc.1 ⟨intervals_giveConstants.upper_sharp hφ (rows_computes hq) k,
    intervals_giveConstants.lower_sharp hφ hq (rows_computes hq) k⟩

/-- The bounds of Ho's later revision: `((19√5 − 49)/8, √5 − 1)` for the upper queens, and
`(15 − 8√5, 13 − 4√5)` for the lower ones. -/
theorem later_bounds {q : Nat → Nat} (hq : IsGreedy q) {φ : K} (hφ : IsGolden φ) (n : Nat) :
    (n < q n →
      (19 * (2 * φ - 1) - 49) / 8 < q n - n * φ ∧ q n - n * φ < (2 * φ - 1) - 1) ∧
    (q n < n →
      15 - 8 * (2 * φ - 1) < q n - n / φ ∧ q n - n / φ < 13 - 4 * (2 * φ - 1)) :=
  have ⟨upperLow, upperHigh, lowerLow, lowerHigh⟩ := later_constants hφ
  have best := best_bounds hq hφ n
  ⟨fun upper => (best.1 upper).imp (Std.lt_trans upperLow) (Std.lt_trans · upperHigh),
    fun lower => (best.2 lower).imp (Std.lt_trans lowerLow) (Std.lt_trans · lowerHigh)⟩

/-- Knuth's ranges. He counts from 1, so his queen of column `c = n + 1` is in row `s = q(n) + 1`.
Either `c/φ − 3 ≤ s ≤ c/φ + 5` or `cφ − 2 ≤ s ≤ cφ + 1`. -/
theorem knuth_ranges {q : Nat → Nat} (hq : IsGreedy q) {φ : K} (hφ : IsGolden φ) (n : Nat) :
    ((n + 1) / φ - 3 ≤ (q n + 1 : K) ∧ (q n + 1 : K) ≤ (n + 1) / φ + 5) ∨
    ((n + 1) * φ - 2 ≤ (q n + 1 : K) ∧ (q n + 1 : K) ≤ (n + 1) * φ + 1) :=
  intervals_giveConstants.knuth_ranges hφ hq (rows_computes hq) n

/-! ## The key lemma, exactly -/

/-- For lower queen number `j`, on the lower diagonal `d = n − q(n)`, the difference `d − j` takes
exactly the values −4 to 2. All have occurred by column 445. -/
theorem key_lemma_sharp {q : Nat → Nat} (hq : IsGreedy q) :
    (∀ n, q n < n →
      -4 ≤ (n - q n - lowerCount q n : Int) ∧ (n - q n - lowerCount q n : Int) ≤ 2) ∧
    ∀ k : Int, -4 ≤ k → k ≤ 2 → ∃ n, n ≤ 445 ∧ q n < n ∧ n - q n - lowerCount q n = k :=
  ⟨fun _ => hq.isTame.lower_diagonal_near,
    (Automaton.rows_computes hq).exists_isOutBy hq (by decide +kernel)⟩

end Queens
