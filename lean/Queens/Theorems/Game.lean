module

public import Queens.Game.Queen
public import Queens.Game.Wythoff
public import Queens.Golden.Field

/-!
# The two games

The definitions are in `Queens/Statement/Game.lean` and `Queens/Statement.lean`.
-/

@[expose] public section

namespace Queens

open Lean.Grind

attribute [local instance] Semiring.natCast

/-- The losing squares of the queen's game are exactly those of the greedy queens. -/
theorem losing_iff_queen {q : Nat → Nat} (hq : IsGreedy q) (x y : Nat) :
    Losing QueenMove (x, y) ↔ y = q x :=
  (Game.isSolution_queen hq).losing_iff (x, y)

/-- The losing squares of Wythoff's game are exactly `(⌊kφ⌋, ⌊kφ⌋ + k)` and their mirror images. -/
theorem wythoff_losing_iff {K : Type} [Field K] [LE K] [LT K] [Std.LawfulOrderLT K]
    [Std.IsLinearOrder K] [OrderedRing K] {φ : K} (hφ : IsGolden φ) (x y : Nat) :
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

end Queens
