module

public import Queens.Certify.Cells

/-!
# The flows of the discharging table

A block of 2 × 2 squares has the *code* `2a + b` if its queen is in its row `a` and column `b`, and
the code 4 if it is off the board. The *seam* between two blocks side by side is the codes of those
two and of the pairs above and below them. For each seam the table has an *entry*, which says how many
points flow across it from left to right: a base for each colour of the right block, and a toll for a
pawn on each of the four squares beside the seam.

An entry is six bytes, each 128 more than the number it stands for, and a table is an array of
entries. Every number is a table, so no proof depends on how one was made.
-/

@[expose] public section

namespace Queens.Boards.Fewest

open Kernel

/-- The entry with these two bases and four tolls. -/
def packEntry (numbers : List Int) : Nat :=
  numbers.foldr (fun x rest => (x + 128).toNat + 256 * rest) 0

/-- 128 more than the entry's base for a colour. -/
def base (entry colour : Nat) : Nat :=
  bitField entry (Nat.mul (nat_lit 8) colour) (nat_lit 8)

/-- The tolls of an entry. -/
def tolls (entry : Nat) : Nat :=
  Nat.shiftRight entry (nat_lit 16)

/-- Toll number `k`, from 0. -/
def toll (tolls k : Nat) : Int :=
  (bitField tolls (8 * k) 8 : Nat) - 128

/-- What flows across a seam, given which squares beside it hold pawns, in reading order. -/
def flow (entry colour : Nat) (p₀ p₁ p₂ p₃ : Bool) : Int :=
  base entry colour - 128 + toll (tolls entry) 0 * p₀.toNat + toll (tolls entry) 1 * p₁.toNat +
    toll (tolls entry) 2 * p₂.toNat + toll (tolls entry) 3 * p₃.toNat

/-- Across the left edge, a block gets 5 for a queen in the first column and pays 5 for a pawn. -/
def leftEdge (code : Nat) : Nat :=
  let queen := if code % 2 = 0 then 5 else 0
  packEntry [queen, queen, 0, -5, 0, -5]

/-- The same across the right edge, where a flow to the right is a loss. -/
def rightEdge (code : Nat) : Nat :=
  let queen := if code % 2 = 1 then -5 else 0
  packEntry [queen, queen, 5, 0, 5, 0]

/-- A seam's place in the table: its codes in reading order, as a number in base 5. -/
def seam (a b c d e f : Nat) : Nat :=
  let push (n code : Nat) := Nat.add (Nat.mul n (nat_lit 5)) code
  push (push (push (push (push a b) c) d) e) f

/-- The entry for a seam. At the edge of the board the table has no say. -/
def entry (table a b c d e f : Nat) : Nat :=
  pick (Nat.beq c (nat_lit 4)) (leftEdge d) <| pick (Nat.beq d (nat_lit 4)) (rightEdge c) <|
    force (seam a b c d e f) (cell table (nat_lit 48))

/-- The code of a block once the board is transposed. -/
def transposeCode (code : Nat) : Nat :=
  if code = 1 then 2 else if code = 2 then 1 else code

/-- The entry for the seam between two blocks of a column, whose codes are given column by column. -/
def entryDown (table a b c d e f : Nat) : Nat :=
  entry table (transposeCode a) (transposeCode b) (transposeCode c) (transposeCode d)
    (transposeCode e) (transposeCode f)

end Queens.Boards.Fewest
