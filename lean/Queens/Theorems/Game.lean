module

public import Queens.Statement
public import Queens.Statement.Game
import Queens.Game.Columns
import Queens.Game.Leaps
import Queens.Game.Wythoff
import Queens.Golden.Field
import Queens.Golden.Greedy
import Queens.Golden.Phi

/-!
# The games

The definitions are in `Queens/Statement/Game.lean` and `Queens/Statement.lean`, and the proofs are
told in `docs/games.md`.
-/

@[expose] public section

namespace Queens

open Lean.Grind

attribute [local instance] Semiring.natCast

variable {K : Type} [Field K] [LE K] [LT K] [Std.LawfulOrderLT K] [Std.IsLinearOrder K]
  [OrderedRing K]

/-! ## Who wins -/

/-- The losing squares of the queen's game are exactly those of the greedy queens. -/
theorem losing_iff_queen {q : Nat → Nat} (hq : IsGreedy q) (x y : Nat) :
    Losing QueenMove (x, y) ↔ y = q x :=
  (Game.isSolution_queen hq).losing_iff (x, y)

/-- The losing squares of Wythoff's game are exactly `(⌊kφ⌋, ⌊kφ⌋ + k)` and their mirror images. -/
theorem wythoff_losing_iff {φ : K} (hφ : IsGolden φ) (x y : Nat) :
    Losing WythoffMove (x, y) ↔
      ∃ k a : Nat, IsFloor (k * φ) a ∧ ((x, y) = (a, a + k) ∨ (x, y) = (a + k, a)) :=
  (Game.isSolution_wythoff hφ).losing_iff (x, y)

/-- In both games every square is winning or losing, and none is both. -/
theorem winning_iff_not_losing (s : Nat × Nat) :
    (Winning QueenMove s ↔ ¬ Losing QueenMove s) ∧
      (Winning WythoffMove s ↔ ¬ Losing WythoffMove s) :=
  ⟨(Game.isSolution_queen isGreedy_greedy).winning_iff_not_losing s,
    (Game.isSolution_wythoff Phi.QPhi.isGolden_phi).winning_iff_not_losing s⟩

/-! The fourth move matters: `(2, 1)` loses Wythoff's game, and wins the queen's. -/

example : Losing WythoffMove (2, 1) :=
  have := Phi.QPhi.isGolden_phi.bounds
  (wythoff_losing_iff Phi.QPhi.isGolden_phi 2 1).mpr
    ⟨1, 1, by simp only [IsFloor, Semiring.natCast_one]; grind, .inr rfl⟩

example : Winning QueenMove (2, 1) :=
  .of_move (s' := (1, 2)) (.inr ⟨1, by decide⟩) <|
    (losing_iff_queen isGreedy_greedy 1 2).mpr (by rw [isGreedy_greedy.eq_opening]; rfl)

/-! ## The Sprague–Grundy values of the queen's game -/

variable {T : Nat → Nat → Nat}

/-- Some table obeys the rule. -/
theorem grundy_exists : ∃ T, IsGrundy T :=
  Game.exists_table_queen

/-- Only one does. -/
theorem grundy_unique {T' : Nat → Nat → Nat} (hT : IsGrundy T) (hT' : IsGrundy T') : T = T' :=
  funext fun x => funext (Game.ends_queen.table_unique hT hT' x)

/-- Its zeros are the greedy queens. -/
theorem grundy_zero_iff {q : Nat → Nat} (hT : IsGrundy T) (hq : IsGreedy q) (x y : Nat) :
    T x y = 0 ↔ y = q x :=
  (Game.ends_queen.losing_iff hT x y).symm.trans (losing_iff_queen hq x y)

/-- Every column has a period from some row on, and holds each number exactly once. -/
theorem grundy_periodic (hT : IsGrundy T) (x : Nat) :
    (∃ p start, HasPeriod (T x) p start) ∧ ∀ v, ∃ y, T x y = v ∧ ∀ y', T x y' = v → y' = y :=
  ⟨Grundy.exists_hasPeriod hT x, Grundy.exists_unique_row hT x⟩

/-- The least period of each of the columns 0 to 10, and its first row. The period 16 of columns 2
to 8 fails in column 9. -/
theorem grundy_periods (hT : IsGrundy T) (x p start : Nat)
    (listed : (x, p, start) ∈ [(0, 1, 0), (1, 4, 0), (2, 16, 1), (3, 16, 7), (4, 16, 16),
      (5, 16, 51), (6, 16, 90), (7, 16, 91), (8, 16, 131), (9, 64, 139), (10, 256, 198)]) :
    HasLeastPeriod (T x) p start :=
  Grundy.check_sound (p₀ := 1) (start₀ := 0) hT Grundy.Lines.first_describe nofun
    (by decide +kernel) _ listed

/-- A274615 is column 2. The formula in that entry holds, except that the value at 0 is 1. -/
theorem formula_A274615 (hT : IsGrundy T) :
    T 2 0 = 1 ∧ ∀ t i : Nat, i < 16 → 1 ≤ 16 * t + i → (T 2 (16 * t + i) : Int) =
      16 * t + [-1, 4, 5, 2, 0, 8, 3, 6, 7, 12, 13, 10, 11, 9, 17, 14][i]! :=
  Grundy.column_two hT (grundy_periods hT 2 16 1 (by decide)).1

/-! ## Wythoff's game with leaps -/

/-- Whatever leaps are added to Wythoff's game, if play must end then it has a Sprague–Grundy
table. -/
theorem leaps_grundy_exists {leaps : List (Int × Int)} (descends : Descends leaps) :
    ∃ T, IsGrundyOf (LeapMove leaps) T :=
  Game.exists_table_leaps descends

/-- Every value stays near the lines `y = xφ` and `y = x/φ`. If `k` is a square's value plus the
number of leaps, and its coordinates are `a ≤ b`, then `−25k − 16 < b − aφ < 6k + 3`. -/
theorem leaps_grundy {leaps : List (Int × Int)} (hT : IsGrundyOf (LeapMove leaps) T) {φ : K}
    (hφ : IsGolden φ) (x y : Nat) :
    let k : Nat := T x y + leaps.length
    let distance : K := (max x y : Nat) - (min x y : Nat) * φ
    (-(25 * k + 16) < distance ∧ distance < 6 * k + 3) :=
  have ⟨_, near⟩ := Game.isNear_value hT (T x y)
  near.near_lines hφ rfl

/-- The losing squares obey those bounds, where `k` is the number of leaps. -/
theorem leaps_losing {leaps : List (Int × Int)} (descends : Descends leaps) {φ : K}
    (hφ : IsGolden φ) (x y : Nat) (loses : Losing (LeapMove leaps) (x, y)) :
    let k : Nat := leaps.length
    let distance : K := (max x y : Nat) - (min x y : Nat) * φ
    (-(25 * k + 16) < distance ∧ distance < 6 * k + 3) := by
  have ⟨T, hT⟩ := leaps_grundy_exists descends
  have zero := ((Game.ends_leaps descends).losing_iff hT x y).mp loses
  simpa only [zero, Nat.zero_add] using leaps_grundy hT hφ x y

/-- Every column, every row and every diagonal holds every value. -/
theorem leaps_lines {leaps : List (Int × Int)} (hT : IsGrundyOf (LeapMove leaps) T) (g n : Nat) :
    (∃ y, T n y = g) ∧ (∃ x, T x n = g) ∧ (∃ x, T x (x + n) = g) ∧ ∃ y, T (y + n) y = g :=
  have ⟨_, near⟩ := Game.isNear_value hT g
  have hφ := Phi.QPhi.isGolden_phi
  ⟨near.exists_row n, near.mirror.exists_row n, near.exists_diagonal hφ n,
    near.mirror.exists_diagonal hφ n⟩

/-- With the knight's two leaps the game is Maharaja Nim, and its losing squares begin as OEIS
A307281 does. -/
theorem maharaja_first_terms (x y : Nat) (early : x < 24) :
    Losing (LeapMove [(1, 2), (2, 1)]) (x, y) ↔ y =
      [0, 3, 6, 1, 5, 4, 2, 10, 13, 16, 7, 19, 18, 8, 23, 26, 9, 29, 12, 11, 30, 34, 37, 14][x]! :=
  Game.maharaja_losing_iff (by decide +kernel) early

end Queens
