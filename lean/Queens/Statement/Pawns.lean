module

public import Queens.Statement.Boards

/-!
# The fewest pawns: what the theorems speak of

The theorems are in `Queens/Theorems/Pawns.lean`.
-/

@[expose] public section

namespace Queens.Boards

/-- `⌈m/2⌉ · ⌈n/2⌉`. By the theorem `ceiling`, this is the most queens that `m` rows and `n` columns
hold with any number of pawns. -/
def mostQueens (m n : Nat) : Nat :=
  ((m + 1) / 2) * ((n + 1) / 2)

/-- The board holds its ceiling of queens. -/
structure Board.HoldsCeiling {m n : Nat} (b : Board m n) : Prop where
  /-- No two queens attack each other. -/
  peaceful : b.Peaceful .queen
  /-- There are as many as there can be. -/
  queens : b.count .piece = mostQueens m n

/-- `k` is the least number of pawns with which `m` rows and `n` columns hold their ceiling. -/
structure FewestPawns (m n k : Nat) : Prop where
  /-- Some board does it with `k` pawns. -/
  enough : ∃ b : Board m n, b.HoldsCeiling ∧ b.count .pawn = k
  /-- None does it with fewer. -/
  needed : ∀ b : Board m n, b.HoldsCeiling → k ≤ b.count .pawn

end Queens.Boards
