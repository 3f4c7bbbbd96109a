module

/-!
# The games: what the theorems speak of

One queen stands on a square `(x, y)` of the endless board. Two players move it in turn, and whoever
cannot move loses. Winning and losing are defined by play alone, with no word of the greedy queens
or the golden ratio. The theorems are in `Queens/Theorems/Game.lean`.
-/

@[expose] public section

namespace Queens

/-- A move of Wythoff's game: any distance left, down, or diagonally left and down. -/
def WythoffMove : Nat × Nat → Nat × Nat → Prop
  | (x, y), (x', y') => ∃ t, 0 < t ∧
    (x' + t = x ∧ y' = y ∨ x' = x ∧ y' + t = y ∨ x' + t = x ∧ y' + t = y)

/-- A move of the queen's game: one of Wythoff's, or any distance diagonally left and up. -/
def QueenMove : Nat × Nat → Nat × Nat → Prop
  | (x, y), (x', y') => WythoffMove (x, y) (x', y') ∨ ∃ t, 0 < t ∧ x' + t = x ∧ y' = y + t

mutual

/-- The player who must move from `s` loses: every move, if there is any, lets the other win. -/
inductive Losing (move : Nat × Nat → Nat × Nat → Prop) : Nat × Nat → Prop
  /-- Every move lets the other player win. -/
  | of_every_move {s} : (∀ s', move s s' → Winning move s') → Losing move s

/-- The player who must move from `s` wins: some move leaves the other on a losing square. -/
inductive Winning (move : Nat × Nat → Nat × Nat → Prop) : Nat × Nat → Prop
  /-- This move leaves the other player on a losing square. -/
  | of_move {s s'} : move s s' → Losing move s' → Winning move s

end

attribute [local instance] Lean.Grind.Semiring.natCast in
/-- `a = ⌊x⌋`. -/
def IsFloor {K : Type} [Lean.Grind.Field K] [LE K] [LT K] (x : K) (a : Nat) : Prop :=
  (a : K) ≤ x ∧ x < (a : K) + 1

/-! ## Sprague–Grundy values -/

/-- `T` is the Sprague–Grundy table of the queen's game: `T x y` is the least number that is not the
value of a square one move from `(x, y)`. -/
def IsGrundy (T : Nat → Nat → Nat) : Prop :=
  ∀ x y, (¬ ∃ x' y', QueenMove (x, y) (x', y') ∧ T x' y' = T x y) ∧
    ∀ v, v < T x y → ∃ x' y', QueenMove (x, y) (x', y') ∧ T x' y' = v

/-- From row `start` on, going up `p` rows adds `p` to the value. -/
def HasPeriod (column : Nat → Nat) (p start : Nat) : Prop :=
  0 < p ∧ ∀ y, start ≤ y → column (y + p) = column y + p

/-- The column has period `p` from row `start`. No period is shorter, and none starts earlier. -/
def HasLeastPeriod (column : Nat → Nat) (p start : Nat) : Prop :=
  HasPeriod column p start ∧ ∀ p' start', HasPeriod column p' start' → p ≤ p' ∧ start ≤ start'

/-! ## Wythoff's game with leaps -/

/-- A move of Wythoff's game, or one of the leaps: `(a, b)` leads from `(x, y)` to
`(x − a, y − b)`. -/
def LeapMove (leaps : List (Int × Int)) : Nat × Nat → Nat × Nat → Prop
  | (x, y), (x', y') => WythoffMove (x, y) (x', y') ∨ ((x : Int) - x', (y : Int) - y') ∈ leaps

/-- Each leap goes left, or straight down. So play must end. -/
def Descends (leaps : List (Int × Int)) : Prop :=
  ∀ leap ∈ leaps, 0 < leap.1 ∨ leap.1 = 0 ∧ 0 < leap.2

/-- `T` is the Sprague–Grundy table of the game with these moves: `T x y` is the least number that
is not the value of a square one move from `(x, y)`. For the queen's moves this is `IsGrundy`. -/
def IsGrundyOf (move : Nat × Nat → Nat × Nat → Prop) (T : Nat → Nat → Nat) : Prop :=
  ∀ x y, (¬ ∃ x' y', move (x, y) (x', y') ∧ T x' y' = T x y) ∧
    ∀ v, v < T x y → ∃ x' y', move (x, y) (x', y') ∧ T x' y' = v

end Queens
