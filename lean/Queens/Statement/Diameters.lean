module

public import Queens.Statement.Boards

/-!
# Diameters: what the theorems speak of

The boards are those of `Queens/Statement/Boards.lean`. The theorems are in
`Queens/Theorems/Boards.lean`.
-/

@[expose] public section

namespace Queens.Boards

/-- The piece that travels over a board. Only pawns stand in its way. -/
inductive Traveller
  /-- Moves along rows and columns. -/
  | rook
  /-- Moves along rows, columns and diagonals. -/
  | queen

/-- With nothing in the way, the traveller goes from `(r, c)` to `(r', c')` in one move. -/
def Traveller.Reaches : Traveller → (r c r' c' : Nat) → Prop
  | .rook, r, c, r', c' => r = r' ∨ c = c'
  | .queen, r, c, r', c' => Attacks r c r' c'

/-- `(r, c)` is on the board and holds no pawn. -/
def Board.Free {n : Nat} (b : Board n n) (r c : Nat) : Prop :=
  r < n ∧ c < n ∧ b.cell r c ≠ .pawn

/-- One move leads from `(r, c)` to `(r', c')`. It may also stand still. -/
structure Board.Move {n : Nat} (b : Board n n) (t : Traveller) (r c r' c' : Nat) : Prop where
  /-- It starts on a free square. -/
  start : b.Free r c
  /-- It ends on a free square. -/
  stop : b.Free r' c'
  /-- It follows one of the traveller's lines. -/
  line : t.Reaches r c r' c'
  /-- It passes no pawn. -/
  clear : ∀ i j, b.cell i j = .pawn → ¬ Between r c i j r' c'

/-- At most `d` moves lead from `(r, c)` to `(r', c')`. -/
def Board.Trip {n : Nat} (b : Board n n) (t : Traveller) : (d r c r' c' : Nat) → Prop
  | 0, r, c, r', c' => r = r' ∧ c = c'
  | d + 1, r, c, r', c' => ∃ i j, b.Move t r c i j ∧ b.Trip t d i j r' c'

/-- At most `d` moves lead from any free square to any other. -/
def Board.Spans {n : Nat} (b : Board n n) (t : Traveller) (d : Nat) : Prop :=
  ∀ r c r' c', b.Free r c → b.Free r' c' → b.Trip t d r c r' c'

/-- `d` moves are always enough, and no smaller number is. A board on which pawns wall off a square
has no diameter. -/
def Board.HasDiameter {n : Nat} (b : Board n n) (t : Traveller) (d : Nat) : Prop :=
  b.Spans t d ∧ ∀ e, b.Spans t e → d ≤ e

/-- On side `n`, some board with `pawns` pawns has that diameter, and none with fewer has. -/
def DiameterTakes (t : Traveller) (n diameter pawns : Nat) : Prop :=
  (∃ b : Board n n, b.count .pawn = pawns ∧ b.HasDiameter t diameter) ∧
    ∀ b : Board n n, b.HasDiameter t diameter → pawns ≤ b.count .pawn

end Queens.Boards
