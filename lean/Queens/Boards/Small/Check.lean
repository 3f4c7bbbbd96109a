module

public import Queens.Boards.Check
public import Queens.Statement.Symmetry

/-!
# Checking the small boards

The constructions for all sizes start from the boards of `small-boards.json`. This file lists them,
and tests a diagram against an entry of the list. `Small/Sound.lean` proves the test right.
-/

@[expose] public section

namespace Queens.Boards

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

/-- An N+k board that a proof asks for. -/
inductive Small
  /-- Queens, with any symmetry. -/
  | queens (n k : Nat)
  /-- Dragon kings of one class. -/
  | dragons (n k : Nat) (s : Symmetry)
  /-- Dragon kings of one class on side `2w + 1`. The middle row and column hold only a piece in the
  centre. -/
  | frame (w k : Nat) (s : Symmetry)
deriving DecidableEq

namespace Small

/-- The queens with one to three pawns, on the sides that are too short for the runs. -/
def allQueens : List Small :=
  (List.range' 1 3).flatMap fun k => (List.range' (k + 5) (7 * k + 27)).map (queens · k)

/-- The dragon kings that come from no smaller board. -/
def allDragons : List Small :=
  [Symmetry.none, .half, .quarter, .diagonal, .diagonals].flatMap fun s =>
    (List.range 6).flatMap fun k =>
      ((List.range' (2 * k + 5) 7).filter fun n => s.Admits n k ∧ ¬ s.Shrinks n k).map (dragons · k s)

/-- The four frames. -/
def allFrames : List Small :=
  [Symmetry.quarter, .diagonals].flatMap fun s => s.frames.map fun f => frame f.1 f.2 s

/-- Every board of `small-boards.json`. -/
def all : List Small :=
  allQueens ++ allDragons ++ allFrames

end Small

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
def Small.check (d : Diagram) : Small → Bool
  | queens n k => Boards.check ⟨.queen, n, k, n + k⟩ d
  | dragons n k s => force n fun n => Boards.check ⟨.dragon, n, k, n + k⟩ d &&! d.hasSymmetry n s
  | frame w k s => Boards.check ⟨.dragon, 2 * w + 1, k, 2 * w + 1 + k⟩ d &&!
      d.hasSymmetry (2 * w + 1) s &&! d.isFrame w

/-- Each board of the list is shown by the diagram in the same place. -/
def Small.checkAll : List Small → List Diagram → Bool
  | [], _ => true
  | _ :: _, [] => false
  | small :: rest, d :: diagrams => small.check d &&! checkAll rest diagrams

end Queens.Boards
