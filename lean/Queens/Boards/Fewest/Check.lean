module

public import Queens.Boards.Decide
public import Queens.Boards.Fewest.Flow
public import Queens.Boards.Fewest.Subsets

/-!
# Checking the discharging table

A *window* is the codes of 3 × 3 blocks, numbered 0 to 8 in reading order; its squares run from
`(0, 0)` to `(5, 5)`. The score of the middle block depends on the window, on the block's colour, and
on the pawns of twelve squares, the *cross*. `check` goes through every window, and tests all 4,096
sets of pawns on the cross at once: each must leave two queens attacking each other, or give the block
its due. `Fewest/Sound.lean` proves that each block of a real board then gets its due.

A family of sets is never passed through `force`. The kernel hashes a number by its low bits, in which
most families agree.
-/

@[expose] public section

namespace Queens.Boards.Fewest

open Kernel

/-- The squares of the middle block, and those left of, right of, above and below it. -/
def cross : List (Nat × Nat) :=
  [(2, 2), (2, 3), (3, 2), (3, 3), (2, 1), (3, 1), (2, 4), (3, 4), (1, 2), (1, 3), (4, 2), (4, 3)]

/-- The family of all sets of pawns on the cross. -/
@[irreducible] def allSets : Nat := Nat.shiftLeft 1 (2 ^ cross.length) - 1

/-! ## The sets of pawns that keep the peace -/

/-- The row of the queen `4 * block + code`. -/
def queenRow (queen : Nat) : Nat := 2 * (queen / 4 / 3) + queen % 4 / 2

/-- The column of the queen `4 * block + code`. -/
def queenColumn (queen : Nat) : Nat := 2 * (queen / 4 % 3) + queen % 4 % 2

/-- The sets that allow a pawn on a square. Off the cross, all do. -/
def holding (r c : Nat) : Nat :=
  if (r, c) ∈ cross then meeting cross (· == (r, c)) else allSets

/-- The union of six families. -/
def union (family : Nat → Nat) : Nat :=
  Nat.lor (Nat.lor (Nat.lor (family (nat_lit 0)) (family (nat_lit 1))) (family (nat_lit 2)))
    (Nat.lor (Nat.lor (family (nat_lit 3)) (family (nat_lit 4))) (family (nat_lit 5)))

/-- The sets that may part queens on two squares. No set parts neighbours. -/
def parting (r c r' c' : Nat) : Nat :=
  if Attacks r c r' c' ∧ (r ≠ r' ∨ c ≠ c') then
    union fun i => pick (Within r i r')
      (union fun j => pick (Within c j c' &&! Attacks r c i j) (holding i j) (nat_lit 0)) (nat_lit 0)
  else allSets

/-- The sets that may part two queens. -/
def partingQueens (queen other : Nat) : Nat :=
  force (queenRow queen) fun r => force (queenColumn queen) fun c =>
    force (queenRow other) fun r' => force (queenColumn other) fun c' => parting r c r' c'

/-! ## The sets of pawns that give the middle block its due -/

/-- The least score that a block must have. -/
def due (corner : Bool) (colour : Nat) : Nat :=
  if corner then if colour = 0 then 6 else 0 else 10

/-- What a pawn on each square of the cross adds to the score, given the tolls on the four sides. -/
def weights (left right above below : Nat) : List Int :=
  [10 + toll left 1 + toll above 1, 10 - toll right 0 + toll above 3,
    10 + toll left 3 - toll below 0, 10 - toll right 2 - toll below 2,
    toll left 0, toll left 2, -toll right 1, -toll right 3,
    toll above 0, toll above 2, -toll below 1, -toll below 3]

/-- The sets that add at least `need − 512` to the score, given the tolls on the four sides. -/
def adding (left right above below need : Nat) : Nat :=
  forceInts (weights left right above below) fun weights =>
    force (Nat.sub (Nat.add need (debt weights)) (nat_lit 512)) (atLeast weights)

/-- 512 more than the pawns must add for a block to get its due, given its colour, the other colour
and its four entries. -/
def lacking (corner : Bool) (colour other left right above below : Nat) : Nat :=
  let lost := Nat.add (base right other) (base below other)
  let gained := Nat.add (base left colour) (base above colour)
  Nat.sub (Nat.add (Nat.add (due corner colour) (nat_lit 512)) lost) gained

/-- The sets that give a block its due in both colours, given its four entries. -/
def paying (corner : Bool) (left right above below : Nat) : Nat :=
  let even := lacking corner (nat_lit 0) (nat_lit 1) left right above below
  let odd := lacking corner (nat_lit 1) (nat_lit 0) left right above below
  force (pick (Nat.ble even odd) odd even) fun need =>
    force (tolls left) fun left => force (tolls right) fun right =>
    force (tolls above) fun above => force (tolls below) fun below =>
      adding left right above below need

/-- Each of the `sets` gives the middle block of the window its due, in both colours. -/
def checkWindow (table : Nat) (corner : Bool) (a b c d e f g h i sets : Nat) : Bool :=
  Nat.beq sets <| Nat.land sets <| paying corner (entry table a b d e g h) (entry table b c e f h i)
    (entryDown table a d b e c f) (entryDown table d g e h f i)

/-! ## All windows -/

/-- A test of all the ways to finish a window. It is told the sets that may part a further queen from
those so far, and the `sets` that may keep the peace among them. -/
abbrev Search := (parts : Nat → Nat) → (sets : Nat) → Bool

/-- Puts a queen into a block, and goes on with `next` unless it touches another. -/
def place (block code : Nat) (next : Nat → Search) : Search := fun parts sets =>
  let queen := Nat.add (Nat.mul (nat_lit 4) block) code
  let sets := Nat.land sets (parts queen)
  pick (Nat.beq sets (nat_lit 0)) true <|
    next code (fun other => Nat.land (partingQueens other queen) (parts other)) sets

/-- Gives a block every code in turn, unless it is `off` the board. -/
def fill (off : Bool) (block : Nat) (next : Nat → Search) : Search := fun parts sets =>
  pick off (next (nat_lit 4) parts sets) <|
    place block (nat_lit 0) next parts sets &&! place block (nat_lit 1) next parts sets &&!
    place block (nat_lit 2) next parts sets &&! place block (nat_lit 3) next parts sets

/-- The table passes the windows that have this row and this column of blocks off the board. Each is
0 or 2, or 3 for none. The kernel is quicker on nine calls than on a recursion. -/
def checkShape (table row column : Nat) : Bool :=
  let fill (block : Nat) := fill (block / 3 = row ∨ block % 3 = column) block
  (fill 0 fun a => fill 1 fun b => fill 2 fun c => fill 3 fun d => fill 4 fun e => fill 5 fun f =>
    fill 6 fun g => fill 7 fun h => fill 8 fun i _ =>
      checkWindow table (row ≠ 3 ∧ column ≠ 3) a b c d e f g h i) (fun _ => allSets) allSets

/-- The row and the column that may be off the board, but for the windows that have neither. -/
def rims : List (Nat × Nat) :=
  [(0, 0), (0, 2), (2, 0), (2, 2), (0, 3), (2, 3), (3, 0), (3, 2)]

/-- All nine shapes of a window. -/
def shapes : List (Nat × Nat) := rims ++ [(3, 3)]

/-- The table gives the middle block of every window its due. -/
def check (table : Nat) : Bool :=
  shapes.all fun shape => checkShape table shape.1 shape.2

end Queens.Boards.Fewest
