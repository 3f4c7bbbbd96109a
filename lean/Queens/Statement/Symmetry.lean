module

public import Queens.Statement.Boards

/-!
# Symmetry classes: what the theorems speak of

The boards are those of `Queens/Statement/Boards.lean`. The theorems are in
`Queens/Theorems/Boards.lean`.
-/

@[expose] public section

namespace Queens.Boards

/-- The ways to turn or reflect a square. The identity is left out, and so is three quarters of a
turn, which fixes the same boards as one quarter. -/
inductive Motion
  /-- A quarter turn. -/
  | quarterTurn
  /-- A half turn. -/
  | halfTurn
  /-- The reflection that exchanges left and right. -/
  | flipColumns
  /-- The reflection that exchanges top and bottom. -/
  | flipRows
  /-- The reflection in the main diagonal. -/
  | transpose
  /-- The reflection in the other diagonal. -/
  | antitranspose
  deriving DecidableEq

/-- Where the motion takes `(r, c)`, on side `n`. -/
def Motion.apply (n r c : Nat) : Motion → Nat × Nat
  | .quarterTurn => (c, n - 1 - r)
  | .halfTurn => (n - 1 - r, n - 1 - c)
  | .flipColumns => (r, n - 1 - c)
  | .flipRows => (n - 1 - r, c)
  | .transpose => (c, r)
  | .antitranspose => (n - 1 - c, n - 1 - r)

/-- The motion leaves the board as it was. -/
def Board.FixedBy {n : Nat} (b : Board n n) (motion : Motion) : Prop :=
  ∀ r c, r < n → c < n → b.cell (motion.apply n r c).1 (motion.apply n r c).2 = b.cell r c

/-- The symmetry classes of square boards. Every board is in one, if need be after a quarter
turn. -/
inductive Symmetry
  /-- No symmetry. -/
  | none
  /-- The half turn. -/
  | half
  /-- Every turn. -/
  | quarter
  /-- A mirror in one diagonal. -/
  | diagonal
  /-- Mirrors in both diagonals. -/
  | diagonals
  /-- One mirror parallel to a side. -/
  | mirror
  /-- Both mirrors parallel to the sides. -/
  | mirrors
  /-- Every motion. -/
  | full
  deriving DecidableEq

/-- The motions that fix a board of the class. -/
def Symmetry.motions : Symmetry → List Motion
  | .none => []
  | .half => [.halfTurn]
  | .quarter => [.quarterTurn, .halfTurn]
  | .diagonal => [.transpose]
  | .diagonals => [.halfTurn, .transpose, .antitranspose]
  | .mirror => [.flipColumns]
  | .mirrors => [.halfTurn, .flipColumns, .flipRows]
  | .full => [.quarterTurn, .halfTurn, .flipColumns, .flipRows, .transpose, .antitranspose]

/-- The motions of the class fix the board, and no others do. -/
def Board.HasSymmetry {n : Nat} (b : Board n n) (symmetry : Symmetry) : Prop :=
  ∀ motion, b.FixedBy motion ↔ motion ∈ symmetry.motions

end Queens.Boards
