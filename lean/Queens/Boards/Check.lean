module

public import Queens.Boards.Decide
public import Queens.Boards.Squares

/-!
# Checking a board certificate

A certificate is a diagram. Its name makes a claim, and `check` tests the diagram against the claim.
`Boards/Sound.lean` proves that a claim whose check passes is true.
-/

@[expose] public section

namespace Queens.Boards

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

/-- That `pieces` pieces of one kind and `pawns` pawns stand in peace on a square board. -/
structure Claim where
  /-- The kind of the pieces. -/
  piece : Piece
  /-- The number of rows, and of columns. -/
  side : Nat
  /-- The number of pawns. -/
  pawns : Nat
  /-- The number of pieces. -/
  pieces : Nat

namespace Claim

/-- The claim of `nine-queens.json`. -/
def nineQueens : Claim := { piece := .queen, side := 8, pawns := 1, pieces := 9 }

/-- The claim of `six-on-five.json`. -/
def sixOnFive : Claim := { piece := .queen, side := 5, pawns := 3, pieces := 6 }

/-- The claim of `dragons-00.json` to `dragons-12.json`, which have `k` pawns. -/
def dragons (k : Nat) : Claim :=
  let side := if k < 12 then k + 5 else 12
  { piece := .dragon, side, pawns := k, pieces := side + k }

end Claim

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

/-- A bit for each of the four lines through a square. -/
def lineBits (side r c : Nat) : Nat :=
  ((single r).lor (single (side.add c))).lor <|
    ((single (r.add c)).lor (single ((c.add (side.mul (nat_lit 3))).sub r))).shiftLeft (side.add side)

/-- The squares are on the board, and no two are the same. -/
def areDistinct (side : Nat) (squares : List (Nat × Nat)) : Bool :=
  allSquares squares (fun r c => r.succ.ble side &&! c.succ.ble side) &&!
    allPairs (fun r c => single ((r.mul side).add c)) (fun _ _ _ _ => false) squares [] 0

/-- One of the pawns stands between any two of the pieces that would reach each other. -/
def Diagram.isPeaceful (d : Diagram) (side : Nat) : Bool :=
  allPairs (lineBits side) (fun r c r' c' =>
    pick (d.piece.Reaches r c r' c') (anySquare d.pawns fun i j => Between r c i j r' c') true)
    d.pieces [] 0

/-- The diagram bears out the claim. -/
def check (claim : Claim) (d : Diagram) : Bool :=
  force claim.side fun side =>
    decide (d.piece = claim.piece) &&! d.side.beq side &&! d.pawns.length.beq claim.pawns &&!
      d.pieces.length.beq claim.pieces &&! areDistinct side (d.pieces ++ d.pawns) &&!
        d.isPeaceful side

end Queens.Boards
