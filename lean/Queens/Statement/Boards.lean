module

public import Queens.Statement

/-!
# Finite boards: what the theorems speak of

A board holds pieces of one kind, queens or dragon kings, and pawns, which only block. A square is
`(r, c)`, its row and its column, counted from 0. The theorems are in `Queens/Theorems/Boards.lean`.
-/

@[expose] public section

namespace Queens.Boards

/-! ## Boards -/

/-- What stands on a square. -/
inductive Cell
  /-- Nothing. -/
  | empty
  /-- A queen or a dragon king. -/
  | piece
  /-- A pawn. -/
  | pawn
  deriving DecidableEq

/-- A board of `m` rows and `n` columns. -/
structure Board (m n : Nat) where
  /-- What stands in row `r` and column `c`. -/
  cell (r c : Nat) : Cell
  /-- Nothing stands off the board. -/
  inside (r c : Nat) : cell r c ≠ .empty → r < m ∧ c < n

/-- The squares of `m` rows and `n` columns. -/
def squares (m n : Nat) : List (Nat × Nat) :=
  (List.range m).flatMap fun r => (List.range n).map fun c => (r, c)

/-- How many squares hold `x`. -/
def Board.count {m n : Nat} (b : Board m n) (x : Cell) : Nat :=
  (squares m n).countP fun (r, c) => b.cell r c = x

/-! ## Attacks -/

/-- The kinds of piece. -/
inductive Piece
  /-- The queen of chess. -/
  | queen
  /-- The dragon king of shogi, which moves as a rook or as a king. -/
  | dragon
  deriving DecidableEq

/-- The two squares touch at a corner. -/
def Touch (r c r' c' : Nat) : Prop :=
  (r + 1 = r' ∨ r' + 1 = r) ∧ (c + 1 = c' ∨ c' + 1 = c)

/-- With nothing in the way, a piece on `(r, c)` reaches `(r', c')`: a queen along any line, a
dragon king along its row and column or one square diagonally. -/
def Piece.Reaches : Piece → (r c r' c' : Nat) → Prop
  | .queen, r, c, r', c' => Attacks r c r' c'
  | .dragon, r, c, r', c' => r = r' ∨ c = c' ∨ Touch r c r' c'

/-- `x` is strictly between `a` and `b`, or all three are equal. -/
def Within (a x b : Nat) : Prop :=
  a < x ∧ x < b ∨ b < x ∧ x < a ∨ a = x ∧ x = b

/-- `(i, j)` lies on the line from `(r, c)` to `(r', c')`, strictly between them. This is asked only
of two different squares that share a line. -/
def Between (r c i j r' c' : Nat) : Prop :=
  Within r i r' ∧ Within c j c' ∧ Attacks r c i j

/-- No two pieces attack each other: if one would reach another, a pawn stands between them. -/
def Board.Peaceful {m n : Nat} (b : Board m n) (piece : Piece) : Prop :=
  ∀ r c r' c', b.cell r c = .piece → b.cell r' c' = .piece → r ≠ r' ∨ c ≠ c' →
    piece.Reaches r c r' c' → ∃ i j, b.cell i j = .pawn ∧ Between r c i j r' c'

/-- An N+k board has side `n`, `k` pawns and `n + k` pieces, no two of which attack each other. With
queens and `k = 0`, it solves the classical puzzle. -/
structure Board.IsNPlusK {n : Nat} (b : Board n n) (piece : Piece) (k : Nat) : Prop where
  /-- No two pieces attack each other. -/
  peaceful : b.Peaceful piece
  /-- There are `k` pawns. -/
  pawns : b.count .pawn = k
  /-- There are `n + k` pieces. -/
  pieces : b.count .piece = n + k

/-! ## Mirrors -/

/-- The four axes of a square. -/
inductive Axis
  /-- Swaps left and right. -/
  | vertical
  /-- Swaps top and bottom. -/
  | horizontal
  /-- Runs through the square `(0, 0)`. -/
  | diagonal
  /-- Runs through the other two corners. -/
  | antidiagonal

/-- The board equals its mirror image in the axis. -/
def Board.IsSymmetric {n : Nat} (b : Board n n) (axis : Axis) : Prop :=
  ∀ r c, r < n → c < n → b.cell r c = match axis with
    | .vertical => b.cell r (n - 1 - c)
    | .horizontal => b.cell (n - 1 - r) c
    | .diagonal => b.cell c r
    | .antidiagonal => b.cell (n - 1 - c) (n - 1 - r)

/-! ## Alternating sign matrices -/

/-- The entry for a square in the matrix of a board. -/
def Cell.sign : Cell → Int
  | .empty => 0
  | .piece => 1
  | .pawn => -1

/-- `f 0 + … + f (n − 1)`. -/
def sum (n : Nat) (f : Nat → Int) : Int :=
  ((List.range n).map f).sum

/-- `f 0, …, f (n − 1)` are each 0, 1 or −1, they sum to 1, and those that are not 0 alternate. -/
structure Alternates (n : Nat) (f : Nat → Int) : Prop where
  /-- Each is 0, 1 or −1. -/
  signs : ∀ i, i < n → f i = 0 ∨ f i = 1 ∨ f i = -1
  /-- They sum to 1. -/
  total : sum n f = 1
  /-- Two that are not 0, with only zeros between them, have opposite signs. -/
  next : ∀ i j, i < j → j < n → f i ≠ 0 → f j ≠ 0 → (∀ k, i < k → k < j → f k = 0) → f j = -f i

/-- The `n × n` matrix `M` is an alternating sign matrix: every row and column alternates. -/
def IsAlternatingSignMatrix (n : Nat) (M : Nat → Nat → Int) : Prop :=
  ∀ i, i < n → Alternates n (M i ·) ∧ Alternates n (M · i)

/-- How many entries of the `n × n` matrix `M` are −1. -/
def minusOnes (n : Nat) (M : Nat → Nat → Int) : Nat :=
  (squares n n).countP fun (r, c) => M r c = -1

end Queens.Boards
