module

public import Queens.Statement
public import Queens.Statement.Automaton
public import Queens.Statement.Boards
public import Queens.Statement.Claims
public import Queens.Statement.Diameters
public import Queens.Statement.Game
public import Queens.Statement.Oeis
public import Queens.Statement.Scan
public import Queens.Statement.Pawns
public import Queens.Statement.Symmetry
public import Queens.Statement.Torus

/-!
# The claim

Every public theorem, stated with no proof. This file and the statement files that it imports are
all that a reviewer must read. `make audit` checks that the library proves exactly these statements,
term for term. Each `sorry` marks what the library has to supply; `lake build` does not build this.
-/

@[expose] public section

set_option autoImplicit false

namespace Queens

/-! Throughout, `K` is any ordered field, such as the reals, and `φ` its golden ratio. Natural
numbers are cast into `K`. A theorem that does not mention `K` does not take these hypotheses. -/

attribute [local instance] Lean.Grind.Semiring.natCast

variable {K : Type} [Lean.Grind.Field K] [LE K] [LT K] [Std.LawfulOrderLT K] [Std.IsLinearOrder K]
  [Lean.Grind.OrderedRing K]

/-! ## The golden-ratio theorem

The definitions are in `Queens/Statement.lean`. -/

/-- **The main theorem.** An upper queen is within `5/φ` of the line `y = xφ`, and a lower queen
within `4 + 5/φ` of the line `y = x/φ`. -/
theorem golden_ratio {q : Nat → Nat} (hq : IsGreedy q) {φ : K} (hφ : IsGolden φ) (n : Nat) :
    (n < q n → AbsLt ((q n : K) - n * φ) (5 / φ)) ∧
    (q n < n → AbsLt ((q n : K) - n / φ) (4 + 5 / φ)) :=
  sorry

/-- The main theorem in integers. Since `1/φ = φ − 1`, each of its four inequalities has the form
`a < bφ`. -/
theorem golden_ratio_int {q : Nat → Nat} (hq : IsGreedy q) (n : Nat) :
    (n < q n → LtTimesGolden (5 - q n) (5 - n) ∧ LtTimesGolden (q n + 5) (n + 5)) ∧
    (q n < n → LtTimesGolden (1 - q n - n) (5 - n) ∧ LtTimesGolden (q n + n + 1) (n + 5)) :=
  sorry

/-! ### It is not true for a wrong reason -/

/-- Some sequence obeys the greedy rule. -/
theorem greedy_exists : ∃ q, IsGreedy q :=
  sorry

/-- No other does. -/
theorem greedy_unique {q q' : Nat → Nat} (hq : IsGreedy q) (hq' : IsGreedy q') : q = q' :=
  sorry

/-- It begins as OEIS A275895 does. -/
theorem first_thirty {q : Nat → Nat} (hq : IsGreedy q) :
    (List.range 30).map q =
      [0, 2, 4, 1, 3, 8, 10, 12, 14, 5, 7, 18, 6, 21, 9, 24, 26, 28, 30, 11, 13, 34, 36, 38, 40, 15,
        17, 44, 16, 47] :=
  sorry

/-- Some ordered field has a golden ratio, so the theorems above are not empty. -/
theorem golden_field_exists :
    ∃ (K : Type) (_ : Lean.Grind.Field K) (_ : LE K) (_ : LT K) (_ : Std.LawfulOrderLT K)
      (_ : Std.IsLinearOrder K) (_ : Lean.Grind.OrderedRing K) (φ : K), IsGolden φ :=
  sorry

/-- The main theorem says something: with a bound of 1, both of its halves are false. -/
theorem bound_one_fails {q : Nat → Nat} (hq : IsGreedy q) {φ : K} (hφ : IsGolden φ) :
    (∃ n, n < q n ∧ ¬ AbsLt ((q n : K) - n * φ) 1) ∧
    (∃ n, q n < n ∧ ¬ AbsLt ((q n : K) - n / φ) 1) :=
  sorry

/-! ### Its companions -/

/-- The walk along the antidiagonals takes the squares `(n, q(n))`: these obey its rule, and no
other set does. So the main theorem is the conjecture of Dekking, Shallit and Sloane.
`IsScan` is in `Queens/Statement/Scan.lean`. -/
theorem antidiagonal_scan {q : Nat → Nat} (hq : IsGreedy q) (queen : Nat → Nat → Prop) :
    IsScan queen ↔ ∀ x y, queen x y ↔ y = q x :=
  sorry

/-- Each row holds exactly one queen. -/
theorem rows_once {q : Nat → Nat} (hq : IsGreedy q) (y : Nat) :
    ∃ n, q n = y ∧ ∀ n', q n' = y → n' = n :=
  sorry

/-- Each diagonal holds exactly one queen. -/
theorem diagonals_once {q : Nat → Nat} (hq : IsGreedy q) (k : Int) :
    ∃ n : Nat, (q n : Int) - n = k ∧ ∀ n' : Nat, (q n' : Int) - n' = k → n' = n :=
  sorry

/-- Lower queen number `j` lies on a lower diagonal `d` with `|d − j| ≤ 4`. -/
theorem key_lemma {q : Nat → Nat} (hq : IsGreedy q) (n : Nat) (lower : q n < n) :
    let d : Int := n - q n
    let j : Int := lowerCount q n
    (d - j).natAbs ≤ 4 :=
  sorry

/-- For lower queen number `j`, on the lower diagonal `d = n − q(n)`, the difference `d − j` takes
exactly the values −4 to 2. All have occurred by column 445. -/
theorem key_lemma_sharp {q : Nat → Nat} (hq : IsGreedy q) :
    (∀ n, q n < n →
      -4 ≤ (n - q n - lowerCount q n : Int) ∧ (n - q n - lowerCount q n : Int) ≤ 2) ∧
    ∀ k : Int, -4 ≤ k → k ≤ 2 → ∃ n, n ≤ 445 ∧ q n < n ∧ n - q n - lowerCount q n = k :=
  sorry

/-- The share of upper columns is `1/φ`, with a bounded error. -/
theorem upper_density {q : Nat → Nat} (hq : IsGreedy q) {φ : K} (hφ : IsGolden φ) (n : Nat) :
    -2 * φ ≤ (upperCount q n : K) - n / φ ∧ (upperCount q n : K) - n / φ ≤ 3 :=
  sorry

/-! ## One automaton gives every queen

The definitions are in `Queens/Statement/Automaton.lean`, and `IsFloor` in
`Queens/Statement/Game.lean`. -/

/-- The list of states in `certificates/automaton.json`. It is the one definition left open here:
the audit checks that the library's is a literal, equal to that file. -/
noncomputable def rowTable : List RowState :=
  sorry

/-- Every column has Zeckendorf digits, and the automaton answers them with that column's row. -/
theorem automaton_computes {q : Nat → Nat} (hq : IsGreedy q) (n : Nat) :
    (∃ digits, IsZeckendorf n digits) ∧
      ∀ digits, IsZeckendorf n digits → answer rowTable digits = some (q n : Int) :=
  sorry

/-- The formula `q(n) = ⌊(n + 1)/φ⌋ + c + u·n`, where `c` and `u` are the outputs of the state in
which the digits of `n` end. -/
theorem row_formula {q : Nat → Nat} (hq : IsGreedy q) {φ : K} (hφ : IsGolden φ) (n : Nat)
    (digits : List Nat) (h : IsZeckendorf n digits) :
    ∃ (state : RowState) (g : Nat), run rowTable 0 digits = some state ∧ IsFloor ((n + 1) / φ) g ∧
      (q n : Int) = g + state.offset + state.upper * n :=
  sorry

/-- The row of column `10¹⁰⁰`, which agrees with the value that Ho published. -/
theorem row_googol {q : Nat → Nat} (hq : IsGreedy q) :
    q (10 ^ 100) =
16180339887498948482045868343656381177203091798057628621354486227052604628189024497072072041893911375 :=
  sorry

/-! ## The best constants

In these statements `2φ − 1` is `√5`. -/

/-- Every upper queen and every lower queen lies strictly between the two constants of its kind. -/
theorem best_bounds {q : Nat → Nat} (hq : IsGreedy q) {φ : K} (hφ : IsGolden φ) (n : Nat) :
    (n < q n →
      (1981289645 - 905499171 * (2 * φ - 1)) / 57028870 < q n - n * φ ∧
      q n - n * φ < (85675173 * (2 * φ - 1) - 121284225) / 57028870) ∧
    (q n < n →
      (174596629 * (2 * φ - 1) - 555104555) / 57028870 < q n - n / φ ∧
      q n - n / φ < (399410370 - 127894904 * (2 * φ - 1)) / 28514435) :=
  sorry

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
  sorry

/-- The bounds of Ho's later revision: `((19√5 − 49)/8, √5 − 1)` for the upper queens, and
`(15 − 8√5, 13 − 4√5)` for the lower ones. -/
theorem later_bounds {q : Nat → Nat} (hq : IsGreedy q) {φ : K} (hφ : IsGolden φ) (n : Nat) :
    (n < q n →
      (19 * (2 * φ - 1) - 49) / 8 < q n - n * φ ∧ q n - n * φ < (2 * φ - 1) - 1) ∧
    (q n < n →
      15 - 8 * (2 * φ - 1) < q n - n / φ ∧ q n - n / φ < 13 - 4 * (2 * φ - 1)) :=
  sorry

/-- Knuth's ranges. He counts from 1, so his queen of column `c = n + 1` is in row `s = q(n) + 1`.
Either `c/φ − 3 ≤ s ≤ c/φ + 5` or `cφ − 2 ≤ s ≤ cφ + 1`. -/
theorem knuth_ranges {q : Nat → Nat} (hq : IsGreedy q) {φ : K} (hφ : IsGolden φ) (n : Nat) :
    ((n + 1) / φ - 3 ≤ (q n + 1 : K) ∧ (q n + 1 : K) ≤ (n + 1) / φ + 5) ∨
    ((n + 1) * φ - 2 ≤ (q n + 1 : K) ∧ (q n + 1 : K) ≤ (n + 1) * φ + 1) :=
  sorry

/-! ## The OEIS entries A275885 to A275889

The definitions are in `Queens/Statement/Oeis.lean`. -/

section

open Oeis

variable {q : Nat → Nat}

/-- Each entry has infinitely many terms: every search in its definition finds what it seeks. -/
theorem oeis_entries_exist (hq : IsGreedy q) :
    Endless (Upper q) ∧ Endless (Lower q) ∧
    Endless (fun c => ¬ Upper q c) ∧ Endless (fun c => ¬ Lower q c) ∧
    Endless (StartsRun (Upper q)) ∧ Endless (StartsRun (Lower q)) ∧
    Endless (EndsEqualRun (A275885 q)) :=
  sorry

/-- The entries begin with the terms that the OEIS publishes. -/
theorem oeis_first_terms (hq : IsGreedy q) :
    (List.range' 1 20).map (A275884 q) =
      [1, 2, 3, 6, 7, 8, 9, 12, 14, 16, 17, 18, 19, 22, 23, 24, 25, 28, 30, 32] ∧
    (List.range' 1 18).map (A199134 q) =
      [4, 5, 10, 11, 13, 15, 20, 21, 26, 27, 29, 31, 34, 38, 40, 42, 43, 49] ∧
    (List.range' 1 20).map (A275885 q) =
      [2, 2, 1, 1, 2, 2, 1, 1, 1, 1, 1, 2, 2, 1, 1, 2, 1, 1, 1, 1] ∧
    (List.range' 1 20).map (A275886 q) =
      [3, 4, 1, 1, 4, 4, 1, 1, 2, 3, 1, 1, 5, 3, 1, 1, 4, 2, 1, 1] ∧
    (List.range' 1 20).map (A275887 q) =
      [2, 2, 2, 5, 2, 2, 1, 5, 1, 1, 2, 2, 1, 4, 1, 2, 2, 2, 1, 1] ∧
    (List.range' 1 20).map (A275888 q) =
      [1, 1, 3, 1, 1, 1, 3, 2, 2, 1, 1, 1, 3, 1, 1, 1, 3, 2, 2, 1] ∧
    (List.range' 1 20).map (A275889 q) =
      [1, 5, 1, 2, 2, 5, 1, 5, 1, 2, 2, 3, 4, 2, 2, 1, 6, 1, 4, 2] :=
  sorry

/-- Runs of lower columns have the lengths 1, 2 and 3, and no other. -/
theorem values_A275885 (hq : IsGreedy q) (v : Nat) :
    (∃ i, 1 ≤ i ∧ A275885 q i = v) ↔ v ∈ [1, 2, 3] :=
  sorry

/-- Runs of upper columns have the lengths 1 to 5, and no other. -/
theorem values_A275886 (hq : IsGreedy q) (v : Nat) :
    (∃ i, 1 ≤ i ∧ A275886 q i = v) ↔ v ∈ [1, 2, 3, 4, 5] :=
  sorry

/-- Runs of equal terms in A275885 have the lengths 1 to 9 and 11, and no other. -/
theorem values_A275887 (hq : IsGreedy q) (v : Nat) :
    (∃ i, 1 ≤ i ∧ A275887 q i = v) ↔ v ∈ [1, 2, 3, 4, 5, 6, 7, 8, 9, 11] :=
  sorry

/-- The gaps between upper columns are 1 to 4, and no other. -/
theorem values_A275888 (hq : IsGreedy q) (v : Nat) :
    (∃ i, 1 ≤ i ∧ A275888 q i = v) ↔ v ∈ [1, 2, 3, 4] :=
  sorry

/-- The gaps between lower columns are 1 to 6, and no other. -/
theorem values_A275889 (hq : IsGreedy q) (v : Nat) :
    (∃ i, 1 ≤ i ∧ A275889 q i = v) ↔ v ∈ [1, 2, 3, 4, 5, 6] :=
  sorry

/-- The first 4 of A275888 is term 3,073. -/
theorem first_four (hq : IsGreedy q) : IsNext (A275888 q · = 4) 0 3073 :=
  sorry

/-- In A275888 there is always a next 4. Consecutive 4s are at least 71 and at most 24,853 terms
apart, and both distances occur. -/
theorem fours_apart (hq : IsGreedy q) :
    (∀ i, ∃ j, IsNext (A275888 q · = 4) i j) ∧
    (∀ i j, Consecutive (A275888 q · = 4) i j → i + 71 ≤ j ∧ j ≤ i + 24853) ∧
    (∃ i, Consecutive (A275888 q · = 4) i (i + 71)) ∧
    (∃ i, Consecutive (A275888 q · = 4) i (i + 24853)) :=
  sorry

end

/-! ## Following `q` from a column to its row, and on -/

/-- 0 is the only number that `q` brings back in 1, 2, 3 or 5 steps. -/
theorem no_short_cycles {q : Nat → Nat} (hq : IsGreedy q) (n : Nat) :
    q n = n ∨ q (q n) = n ∨ q (q (q n)) = n ∨ q (q (q (q (q n)))) = n ↔ n = 0 :=
  sorry

/-- The orbit of 4660 is infinite: it passes every bound. `Nat.repeat` applies `q` so many times. -/
theorem infinite_orbit {q : Nat → Nat} (hq : IsGreedy q) (bound : Nat) :
    ∃ steps, bound < Nat.repeat q steps 4660 :=
  sorry

/-- When one of two steps goes up and the other down, `q(q(n)) − n` takes exactly the values −2, −1
and 1 to 7. -/
theorem there_and_back {q : Nat → Nat} (hq : IsGreedy q) (d : Int) :
    (∃ n, (n < q n ∧ q (q n) < q n ∨ q n < n ∧ q n < q (q n)) ∧ (q (q n) : Int) - n = d) ↔
      -2 ≤ d ∧ d ≤ 7 ∧ d ≠ 0 :=
  sorry

/-! ## The games

The definitions are in `Queens/Statement/Game.lean`. -/

/-- The losing squares of the queen's game are exactly those of the greedy queens. -/
theorem losing_iff_queen {q : Nat → Nat} (hq : IsGreedy q) (x y : Nat) :
    Losing QueenMove (x, y) ↔ y = q x :=
  sorry

/-- The losing squares of Wythoff's game are exactly `(⌊kφ⌋, ⌊kφ⌋ + k)` and their mirror images. -/
theorem wythoff_losing_iff {φ : K} (hφ : IsGolden φ) (x y : Nat) :
    Losing WythoffMove (x, y) ↔
      ∃ k a : Nat, IsFloor (k * φ) a ∧ ((x, y) = (a, a + k) ∨ (x, y) = (a + k, a)) :=
  sorry

/-- In both games every square is winning or losing, and none is both. -/
theorem winning_iff_not_losing (s : Nat × Nat) :
    (Winning QueenMove s ↔ ¬ Losing QueenMove s) ∧
      (Winning WythoffMove s ↔ ¬ Losing WythoffMove s) :=
  sorry

/-! ### Sprague–Grundy values -/

variable {T : Nat → Nat → Nat}

/-- Some table obeys the rule. -/
theorem grundy_exists : ∃ T, IsGrundy T :=
  sorry

/-- Only one does. -/
theorem grundy_unique {T' : Nat → Nat → Nat} (hT : IsGrundy T) (hT' : IsGrundy T') : T = T' :=
  sorry

/-- Its zeros are the greedy queens. -/
theorem grundy_zero_iff {q : Nat → Nat} (hT : IsGrundy T) (hq : IsGreedy q) (x y : Nat) :
    T x y = 0 ↔ y = q x :=
  sorry

/-- Every column has a period from some row on, and holds each number exactly once. -/
theorem grundy_periodic (hT : IsGrundy T) (x : Nat) :
    (∃ p start, HasPeriod (T x) p start) ∧ ∀ v, ∃ y, T x y = v ∧ ∀ y', T x y' = v → y' = y :=
  sorry

/-- The least period of each of the columns 0 to 10, and its first row. The period 16 of columns 2
to 8 fails in column 9. -/
theorem grundy_periods (hT : IsGrundy T) (x p start : Nat)
    (listed : (x, p, start) ∈ [(0, 1, 0), (1, 4, 0), (2, 16, 1), (3, 16, 7), (4, 16, 16),
      (5, 16, 51), (6, 16, 90), (7, 16, 91), (8, 16, 131), (9, 64, 139), (10, 256, 198)]) :
    HasLeastPeriod (T x) p start :=
  sorry

/-- A274615 is column 2. The formula in that entry holds, except that the value at 0 is 1. -/
theorem formula_A274615 (hT : IsGrundy T) :
    T 2 0 = 1 ∧ ∀ t i : Nat, i < 16 → 1 ≤ 16 * t + i → (T 2 (16 * t + i) : Int) =
      16 * t + [-1, 4, 5, 2, 0, 8, 3, 6, 7, 12, 13, 10, 11, 9, 17, 14][i]! :=
  sorry

/-! ### Wythoff's game with leaps -/

/-- Whatever leaps are added to Wythoff's game, if play must end then it has a Sprague–Grundy
table. -/
theorem leaps_grundy_exists {leaps : List (Int × Int)} (descends : Descends leaps) :
    ∃ T, IsGrundyOf (LeapMove leaps) T :=
  sorry

/-- Every value stays near the lines `y = xφ` and `y = x/φ`. If `k` is a square's value plus the
number of leaps, and its coordinates are `a ≤ b`, then `−25k − 16 < b − aφ < 6k + 3`. -/
theorem leaps_grundy {leaps : List (Int × Int)} (hT : IsGrundyOf (LeapMove leaps) T) {φ : K}
    (hφ : IsGolden φ) (x y : Nat) :
    let k : Nat := T x y + leaps.length
    let distance : K := (max x y : Nat) - (min x y : Nat) * φ
    (-(25 * k + 16) < distance ∧ distance < 6 * k + 3) :=
  sorry

/-- The losing squares obey those bounds, where `k` is the number of leaps. -/
theorem leaps_losing {leaps : List (Int × Int)} (descends : Descends leaps) {φ : K}
    (hφ : IsGolden φ) (x y : Nat) (loses : Losing (LeapMove leaps) (x, y)) :
    let k : Nat := leaps.length
    let distance : K := (max x y : Nat) - (min x y : Nat) * φ
    (-(25 * k + 16) < distance ∧ distance < 6 * k + 3) :=
  sorry

/-- Every column, every row and every diagonal holds every value. -/
theorem leaps_lines {leaps : List (Int × Int)} (hT : IsGrundyOf (LeapMove leaps) T) (g n : Nat) :
    (∃ y, T n y = g) ∧ (∃ x, T x n = g) ∧ (∃ x, T x (x + n) = g) ∧ ∃ y, T (y + n) y = g :=
  sorry

/-- With the knight's two leaps the game is Maharaja Nim, and its losing squares begin as OEIS
A307281 does. -/
theorem maharaja_first_terms (x y : Nat) (early : x < 24) :
    Losing (LeapMove [(1, 2), (2, 1)]) (x, y) ↔ y =
      [0, 3, 6, 1, 5, 4, 2, 10, 13, 16, 7, 19, 18, 8, 23, 26, 9, 29, 12, 11, 30, 34, 37, 14][x]! :=
  sorry

/-! ## Finite boards

The definitions are in `Queens/Statement/Boards.lean`. -/

namespace Boards

/-- `n` queens fit a board of side `n ≥ 1` exactly when `n = 1` or `n ≥ 4`. -/
theorem queens_iff (n : Nat) (hn : 1 ≤ n) :
    (∃ b : Board n n, b.IsNPlusK .queen 0) ↔ n = 1 ∨ 4 ≤ n :=
  sorry

/-- The puzzle of the eight queens has exactly 92 solutions. -/
theorem eight_queens : ∃ boards : List (Board 8 8),
    boards.length = 92 ∧ boards.Nodup ∧ ∀ b, b ∈ boards ↔ b.IsNPlusK .queen 0 :=
  sorry

/-- On side `n`, `k` pawns allow at most `n + k` queens or dragon kings. -/
theorem pieces_le {n : Nat} (b : Board n n) (piece : Piece) (h : b.Peaceful piece) :
    b.count .piece ≤ n + b.count .pawn :=
  sorry

/-- The most queens on `m × n`, with any number of pawns, is `⌈m/2⌉ · ⌈n/2⌉`. -/
theorem ceiling (m n : Nat) :
    (∀ b : Board m n, b.Peaceful .queen → b.count .piece ≤ ((m + 1) / 2) * ((n + 1) / 2)) ∧
      ∃ b : Board m n, b.Peaceful .queen ∧ b.count .piece = ((m + 1) / 2) * ((n + 1) / 2) :=
  sorry

/-- Nine queens fit 8 × 8 with one pawn. -/
theorem nine_queens : ∃ b : Board 8 8, b.Peaceful .queen ∧ b.count .pawn = 1 ∧ b.count .piece = 9 :=
  sorry

/-- Six queens fit 5 × 5 with three pawns, and with no fewer. -/
theorem six_on_five :
    (∃ b : Board 5 5, b.Peaceful .queen ∧ b.count .pawn = 3 ∧ b.count .piece = 6) ∧
      ∀ b : Board 5 5, b.Peaceful .queen → 6 ≤ b.count .piece → 3 ≤ b.count .pawn :=
  sorry

/-- For `n > 1`, no N+k queens board equals its mirror image in any of the four axes. -/
theorem no_mirror {n k : Nat} (hn : 1 < n) (b : Board n n) (h : b.IsNPlusK .queen k) (axis : Axis) :
    ¬ b.IsSymmetric axis :=
  sorry

/-- The matrices of the N+k dragon king boards are exactly the alternating sign matrices with `k`
entries −1 and no two 1s that touch at a corner. -/
theorem dragons_iff_asm (n k : Nat) (M : Nat → Nat → Int) :
    (∃ b : Board n n, b.IsNPlusK .dragon k ∧ ∀ r c, r < n → c < n → (b.cell r c).sign = M r c) ↔
      IsAlternatingSignMatrix n M ∧ minusOnes n M = k ∧
        ∀ r c r' c', r < n → c < n → r' < n → c' < n →
          M r c = 1 → M r' c' = 1 → ¬ Touch r c r' c' :=
  sorry

/-- An N+k dragon king board exists whenever `n ≥ k + 5`. -/
theorem dragons_exist (n k : Nat) (hn : k + 5 ≤ n) : ∃ b : Board n n, b.IsNPlusK .dragon k :=
  sorry

/-! ## The fewest pawns

The definitions are in `Queens/Statement/Pawns.lean`. -/

/-- The fewest pawns with which a square board holds its ceiling of queens, for every side `n ≥ 1`.
Chatham asked for this number in 2016. -/
theorem fewest_pawns (n : Nat) :
    (n % 2 = 1 → FewestPawns n n (n ^ 2 - ((n + 1) / 2) ^ 2)) ∧
      (n = 2 → FewestPawns n n 0) ∧
      (n % 4 = 0 → 4 ≤ n → FewestPawns n n (n ^ 2 / 4 - 4)) ∧
      (n % 4 = 2 → 6 ≤ n → FewestPawns n n (n ^ 2 / 4 - 3)) :=
  sorry

/-- The same for `m` rows and `n` columns, which by the first line may be exchanged. One case stays
open: the last line leaves two values if the sides are even, at least 4 and different, and 4 divides
one of them. -/
theorem fewest_pawns_oblong (m n : Nat) :
    (∀ k, FewestPawns m n k → FewestPawns n m k) ∧
      (m % 2 = 1 → n % 2 = 1 → FewestPawns m n (m * n - mostQueens m n)) ∧
      (m = 1 → n % 2 = 0 → 2 ≤ n → FewestPawns m n (mostQueens m n - 1)) ∧
      (m % 2 = 1 → 3 ≤ m → n % 2 = 0 → 2 ≤ n → FewestPawns m n (mostQueens m n - 2)) ∧
      (m = 2 → 3 ≤ n → FewestPawns m n (mostQueens m n - 2)) ∧
      (m % 4 = 2 → n % 4 = 2 → 6 ≤ m → 6 ≤ n → FewestPawns m n (mostQueens m n - 3)) ∧
      (m % 2 = 0 → n % 2 = 0 → 4 ≤ m → 4 ≤ n →
        FewestPawns m n (mostQueens m n - 4) ∨ FewestPawns m n (mostQueens m n - 3)) :=
  sorry

/-! ## N+k boards of every size

The symmetry classes are in `Queens/Statement/Symmetry.lean`. -/

/-- With `k ≥ 1` pawns, `n + k` queens fit every side `n ≥ 8k + 32`. With up to three pawns, they
fit every side `n ≥ k + 5`. -/
theorem n_plus_k_queens (n k : Nat) (hk : 1 ≤ k) (hn : 8 * k + 32 ≤ n ∨ k ≤ 3 ∧ k + 5 ≤ n) :
    ∃ b : Board n n, b.IsNPlusK .queen k :=
  sorry

/-- For `n ≥ 2k + 5`, these are exactly the symmetry classes of the N+k dragon king boards. -/
theorem dragons_symmetric (n k : Nat) (hn : 2 * k + 5 ≤ n) (s : Symmetry) :
    (∃ b : Board n n, b.IsNPlusK .dragon k ∧ b.HasSymmetry s) ↔
      s = .none ∨ s = .diagonal ∨
        (s = .half ∨ s = .diagonals) ∧ (n % 2 = 1 ∨ k % 2 = 0) ∧ n ≠ 5 ∨
        s = .quarter ∧ (n % 4 ≤ 1 ∧ k % 4 = 0 ∨ n % 4 = 3 ∧ k % 4 = 1) ∧ n ≠ 7 :=
  sorry

/-! ## Diameters

The definitions are in `Queens/Statement/Diameters.lean`. -/

/-- On every side `n ≥ 4`, a rook's diameter is 2 without pawns. The diameters 3, 4, 5 and 6 take
1, 2, 3 and 3 pawns. One pawn leaves the diameter at 2 in a corner, and elsewhere makes it 3. -/
theorem rook_diameters (n : Nat) (hn : 4 ≤ n) :
    (∀ b : Board n n, b.count .pawn = 0 → b.HasDiameter .rook 2) ∧
      DiameterTakes .rook n 3 1 ∧
      DiameterTakes .rook n 4 2 ∧
      DiameterTakes .rook n 5 3 ∧
      DiameterTakes .rook n 6 3 ∧
      ∀ (b : Board n n) (r c : Nat), b.count .pawn = 1 → b.cell r c = .pawn →
        b.HasDiameter .rook (if (r = 0 ∨ r = n - 1) ∧ (c = 0 ∨ c = n - 1) then 2 else 3) :=
  sorry

/-- On every side `n ≥ 4`, a queen's diameter is 2 without pawns. The diameters 3 and 4 take 1 and 3
pawns. -/
theorem queen_diameters (n : Nat) (hn : 4 ≤ n) :
    (∀ b : Board n n, b.count .pawn = 0 → b.HasDiameter .queen 2) ∧
      DiameterTakes .queen n 3 1 ∧
      DiameterTakes .queen n 4 3 :=
  sorry

/-! ## Queens on a torus

The definition is in `Queens/Statement/Torus.lean`. -/

/-- Pólya's theorem: `n ≥ 1` queens fit a torus of side `n` exactly when neither 2 nor 3 divides
`n`. -/
theorem toroidal_iff (n : Nat) (hn : 1 ≤ n) :
    (∃ column, IsToroidal n column) ↔ ¬ 2 ∣ n ∧ ¬ 3 ∣ n :=
  sorry

end Boards

end Queens
