module

public import Queens.Boards.Basic.Board
public import Queens.Certify.Kernel
public import Queens.Certify.Tree
public import Queens.Statement.Symmetry

/-!
# Checking the certified boards

A certificate gives boards as diagrams. The name of each makes a *demand*, and `check` tests the
diagrams against their demands. `Sound.lean` proves that a demand whose test passes is met.
-/

@[expose] public section

namespace Queens.Boards

/-! ## Loops over squares

On a list of squares, the kernel runs these several times as fast as `List.all` and `List.any`. -/

section

open Kernel

variable {α : Type} {squares : List (Nat × Nat)} {p : Nat → Nat → Bool}

/-- `List.foldr`, without the tables of earlier values that structural recursion builds. -/
noncomputable def foldSquares (f : Nat → Nat → α → α) (last : α) (squares : List (Nat × Nat)) : α :=
  squares.rec last fun square _ rest => square.rec fun r c => f r c rest

/-- What compiled code runs in place of `foldSquares`. -/
def foldSquaresCompiled (f : Nat → Nat → α → α) (last : α) (squares : List (Nat × Nat)) : α :=
  squares.foldr (fun square => f square.1 square.2) last

@[csimp] theorem foldSquares_eq_foldSquaresCompiled : @foldSquares = @foldSquaresCompiled := by
  funext α f last squares
  induction squares with
  | nil => rfl
  | cons square _ ih => exact congrArg (f square.1 square.2) ih

/-- `p` holds of every square. -/
def allSquares (squares : List (Nat × Nat)) (p : Nat → Nat → Bool) : Bool :=
  foldSquares (fun r c rest => p r c &&! rest) true squares

/-- `p` holds of some square. -/
def anySquare (squares : List (Nat × Nat)) (p : Nat → Nat → Bool) : Bool :=
  foldSquares (fun r c rest => pick (p r c) true rest) false squares

@[simp] theorem allSquares_eq : allSquares squares p = squares.all fun s => p s.1 s.2 := by
  induction squares with
  | nil => rfl
  | cons s _ ih => exact (both_eq (p s.1 s.2) _).trans (congrArg _ ih)

@[simp] theorem anySquare_eq : anySquare squares p = squares.any fun s => p s.1 s.2 := by
  induction squares with
  | nil => rfl
  | cons s rest ih =>
    show pick (p s.1 s.2) true (anySquare rest p) = _
    simp [ih]

end

/-! ## Pieces and pawns in peace -/

section

open Kernel

/-- The content of a certificate. -/
structure Diagram where
  /-- The kind of its pieces. -/
  piece : Piece
  /-- The number of rows, and of columns. -/
  side : Nat
  /-- The squares of its pieces. -/
  pieces : List (Nat × Nat)
  /-- The squares of its pawns. -/
  pawns : List (Nat × Nat)

/-- Each square passes `test` with every earlier one that shares one of its `bits`. Most share none,
which one look at `seen` shows: that has the bits of all the `earlier` squares. -/
def allPairs (bits : Nat → Nat → Nat) (test : (r c r' c' : Nat) → Bool)
    (squares : List (Nat × Nat)) : (earlier : List (Nat × Nat)) → (seen : Nat) → Bool :=
  foldSquares (squares := squares) (last := fun _ _ => true) fun r c later earlier seen =>
    force (bits r c) fun own =>
      pick ((seen.land own).beq (nat_lit 0)) true (allSquares earlier fun r' c' =>
        pick (((bits r' c').land own).beq (nat_lit 0)) true (test r c r' c')) &&!
      force (seen.lor own) (later ((r, c) :: earlier))

/-- The set of one number, as bits. -/
def single (i : Nat) : Nat :=
  Nat.pow (nat_lit 2) i

/-- The bits for a queen's two diagonals. -/
def diagonalBits (side r c : Nat) : Nat :=
  (single (r.add c)).lor (single ((c.add (side.mul (nat_lit 3))).sub r))

/-- The bits for the four corners of a square. Dragon kings that touch share one. -/
def cornerBits (side r c : Nat) : Nat :=
  let corner (r c : Nat) := single ((side.mul r).add c)
  ((corner r c).lor (corner r c.succ)).lor ((corner r.succ c).lor (corner r.succ c.succ))

/-- Bits for a square, such that two pieces share one if they reach each other. -/
def Piece.bits (piece : Piece) (side r c : Nat) : Nat :=
  ((single r).lor (single (side.add c))).lor <|
    Nat.shiftLeft (piece.casesOn (diagonalBits side r c) (cornerBits side r c)) (side.add side)

/-- The squares are on the board, and no two are the same. -/
def areDistinct (side : Nat) (squares : List (Nat × Nat)) : Bool :=
  allSquares squares (fun r c => r.succ.ble side &&! c.succ.ble side) &&!
    allPairs (fun r c => single ((r.mul side).add c)) (fun _ _ _ _ => false) squares [] 0

/-- One of the pawns stands between any two of the pieces that would reach each other. -/
def Diagram.isPeaceful (d : Diagram) (side : Nat) : Bool :=
  allPairs (d.piece.bits side) (fun r c r' c' =>
    pick (d.piece.Reaches r c r' c') (anySquare d.pawns fun i j => Between r c i j r' c') true)
    d.pieces [] 0

/-- The diagram has just these men, in peace on a board of this side. -/
def Diagram.hasMen (d : Diagram) (piece : Piece) (side pawns pieces : Nat) : Bool :=
  force side fun side =>
    decide (d.piece = piece) &&! d.side.beq side &&! d.pawns.length.beq pawns &&!
      d.pieces.length.beq pieces &&! areDistinct side (d.pieces ++ d.pawns) &&! d.isPeaceful side

end

/-! ## What the proofs demand

The constructions for all sizes start from finitely many boards, which are listed here. -/

open Kernel

/-- For `n ≥ 2k + 5`, the sizes at which the class has a dragon king board. -/
def Symmetry.Admits (n k : Nat) : Symmetry → Prop
  | .none | .diagonal => True
  | .half | .diagonals => (n % 2 = 1 ∨ k % 2 = 0) ∧ n ≠ 5
  | .quarter => (n % 4 ≤ 1 ∧ k % 4 = 0 ∨ n % 4 = 3 ∧ k % 4 = 1) ∧ n ≠ 7
  | .mirror | .mirrors | .full => False

instance (n k : Nat) (s : Symmetry) : Decidable (s.Admits n k) := by
  cases s <;> unfold Symmetry.Admits <;> infer_instance

/-- The class of the frames that go around a board of this class. -/
def Symmetry.outer : Symmetry → Symmetry
  | .diagonal | .diagonals => .diagonals
  | _ => .quarter

/-- The two frames for a class. The frame `(w, j)` adds `2w` to the side and `j` to the pawns. -/
def Symmetry.frames (s : Symmetry) : List (Nat × Nat) :=
  if s.outer = .quarter then [(2, 0), (4, 4)] else [(3, 0), (5, 6)]

/-- Taking away one of the frames leaves a size that the class admits. -/
def Symmetry.Shrinks (s : Symmetry) (n k : Nat) : Prop :=
  ∃ f ∈ s.frames, f.2 ≤ k ∧ 2 * (k - f.2) + 5 + 2 * f.1 ≤ n ∧ s.Admits (n - 2 * f.1) (k - f.2)
deriving Decidable

/-- A board that a proof asks for. -/
inductive Demand
  /-- Pieces of one kind and pawns, with any symmetry. -/
  | men (piece : Piece) (side pawns pieces : Nat)
  /-- An N+k dragon king board of one class. -/
  | dragons (n k : Nat) (s : Symmetry)
  /-- The same on side `2w + 1`, where the middle row and column hold only a piece in the centre. -/
  | frame (w k : Nat) (s : Symmetry)
deriving DecidableEq

namespace Demand

/-- Nine queens and a pawn on 8 × 8. -/
def nineQueens : Demand := men .queen 8 1 9

/-- Six queens and three pawns on 5 × 5. -/
def sixOnFive : Demand := men .queen 5 3 6

/-- The dragon king board with `k ≤ 12` pawns from which larger ones are joined. -/
def seed (k : Nat) : Demand :=
  let side := if k < 12 then k + 5 else 12
  men .dragon side k (side + k)

/-- The queens with one to three pawns, on the sides that are too short for the runs. -/
def smallQueens : List Demand :=
  (List.range' 1 3).flatMap fun k =>
    (List.range' (k + 5) (7 * k + 27)).map fun n => men .queen n k (n + k)

/-- The dragon kings of each class that come from no smaller board. -/
def smallDragons : List Demand :=
  [Symmetry.none, .half, .quarter, .diagonal, .diagonals].flatMap fun s =>
    (List.range 6).flatMap fun k =>
      ((List.range' (2 * k + 5) 7).filter fun n => s.Admits n k ∧ ¬ s.Shrinks n k).map
        (dragons · k s)

/-- The four frames. -/
def frames : List Demand :=
  [Symmetry.quarter, .diagonals].flatMap fun s => s.frames.map fun f => frame f.1 f.2 s

/-- Every board of `small-boards.json`. -/
def small : List Demand :=
  smallQueens ++ smallDragons ++ frames

end Demand

/-! ### The check -/

/-- The set of the squares, as bits. -/
def squareBits (n : Nat) (squares : List (Nat × Nat)) : Nat :=
  foldSquares (fun r c => (single ((r.mul n).add c)).lor) 0 squares

/-- The motion takes each of the squares to one of them. -/
def Motion.keeps (motion : Motion) (n : Nat) (squares : List (Nat × Nat)) : Bool :=
  force (squareBits n squares) fun set => allSquares squares fun r c =>
    (motion.apply n r c).casesOn fun r' c' => set.testBit ((r'.mul n).add c')

/-- The motions of the class fix the diagram, and no others do. -/
def Diagram.hasSymmetry (d : Diagram) (n : Nat) (s : Symmetry) : Bool :=
  Symmetry.full.motions.all fun motion =>
    (motion.keeps n d.pieces &&! motion.keeps n d.pawns) == decide (motion ∈ s.motions)

/-- Row and column `w` hold a piece where they cross, and nothing else. -/
def Diagram.isFrame (d : Diagram) (w : Nat) : Bool :=
  decide ((w, w) ∈ d.pieces ∧ ∀ p ∈ d.pieces ++ d.pawns, p.1 = w ↔ p.2 = w)

/-- The diagram is such a board. -/
def Demand.check (d : Diagram) : Demand → Bool
  | men piece side pawns pieces => d.hasMen piece side pawns pieces
  | dragons n k s => force n fun n => d.hasMen .dragon n k (n + k) &&! d.hasSymmetry n s
  | frame w k s => d.hasMen .dragon (2 * w + 1) k (2 * w + 1 + k) &&!
      d.hasSymmetry (2 * w + 1) s &&! d.isFrame w

/-- Diagrams, each with the demand that its name makes. -/
abbrev Certificate := Tree (Demand × Diagram)

/-- Each diagram meets its demand. -/
def check (c : Certificate) : Bool :=
  c.all fun (demand, d) => demand.check d

/-- The check, in 128 pieces. -/
def pieces (c : Certificate) : Pieces (check c = true) :=
  .tree c _ 7

end Queens.Boards
