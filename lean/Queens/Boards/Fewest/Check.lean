module

public import Queens.Boards.Basic.Board
public import Queens.Certify.Cells
public import Queens.Certify.Kernel

/-!
# Checking the discharging table

The table says how points flow between neighbouring blocks of 2 × 2 squares. The check is that every
block ends with its due, whatever stands around it.
-/

@[expose] public section

namespace Queens.Boards.Fewest

/-! ## The flows of the discharging table

A block of 2 × 2 squares has the *code* `2a + b` if its queen is in its row `a` and column `b`, and
the code 4 if it is off the board. The *seam* between two blocks side by side is the codes of those
two and of the pairs above and below them. For each seam the table has an *entry*, which says how
many points flow across it from left to right: a base for each colour of the right block, and a toll
for a pawn on each of the four squares beside the seam.

An entry is six bytes, each 128 more than the number it stands for, and a table is an array of
entries. Every number is a table, so no proof depends on how one was made. -/

section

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

/-- The entry for the seam between two blocks of a column, whose codes are given column by
column. -/
def entryDown (table a b c d e f : Nat) : Nat :=
  entry table (transposeCode a) (transposeCode b) (transposeCode c) (transposeCode d)
    (transposeCode e) (transposeCode f)

end

/-! ## All subsets of a few things at once

A subset of `k` things is a list of `k` Booleans, and so a number below `2 ^ k`. A family of subsets
is then a number of `2 ^ k` bits, and the kernel intersects two families in one step. -/

section

open Kernel

variable {α : Type}

/-- The bit that stands for a subset. -/
def bitOf : List Bool → Nat
  | [] => 0
  | chosen :: rest => (if chosen then 2 ^ rest.length else 0) + bitOf rest

/-- The total weight of a subset. -/
def weigh : List Int → List Bool → Int
  | weight :: weights, chosen :: rest => weight * chosen.toNat + weigh weights rest
  | _, _ => 0

/-- `k x`, with `x` first evaluated to a literal. -/
@[inline] def forceInt (x : Int) (k : Int → α) : α :=
  match x with
  | .ofNat n => force n fun n => k (.ofNat n)
  | .negSucc n => force n fun n => k (.negSucc n)

@[simp] theorem forceInt_eq (x : Int) (k : Int → α) : forceInt x k = k x := by
  cases x <;> rfl

/-- `k xs`, with `xs` first evaluated to a list of literals. -/
def forceInts : List Int → (List Int → α) → α
  | [], k => k []
  | x :: xs, k => forceInt x fun x => forceInts xs fun xs => k (x :: xs)

@[simp] theorem forceInts_eq (xs : List Int) (k : List Int → α) : forceInts xs k = k xs := by
  induction xs generalizing k <;> simp [forceInts, *]

/-- How far below 0 the lightest subset weighs. -/
def debt : List Int → Nat
  | [] => 0
  | weight :: weights => Nat.add (-weight).toNat (debt weights)

/-- `atLeast` for one more thing, given the `rest` and how many `subsets` those have. A weight of 0
costs no second call. -/
def withWeight (weight : Int) (subsets : Nat) (rest : Nat → Nat) (need : Nat) : Nat :=
  let heavier (more : Nat) := force (Nat.sub need more) rest
  weight.casesOn
    (fun gain => Nat.lor (rest need)
      (Nat.shiftLeft (pick (gain.beq (nat_lit 0)) (rest need) (heavier gain)) subsets))
    fun loss => Nat.lor (heavier loss.succ) (Nat.shiftLeft (rest need) subsets)

/-- The family of the subsets that weigh at least `need` more than the lightest. Counting from there
keeps to `Nat`, where the kernel is quick. -/
noncomputable def atLeast (weights : List Int) : (need : Nat) → Nat :=
  weights.rec (Nat.sub (nat_lit 1)) fun weight weights => withWeight weight (2 ^ weights.length)

/-- What compiled code runs in place of `atLeast`. -/
def atLeastCompiled : List Int → Nat → Nat
  | [], need => 1 - need
  | weight :: weights, need => withWeight weight (2 ^ weights.length) (atLeastCompiled weights) need

@[csimp] theorem atLeast_eq_atLeastCompiled : @atLeast = @atLeastCompiled := by
  funext weights
  induction weights with
  | nil => rfl
  | cons weight weights ih => exact congrArg (withWeight weight (2 ^ weights.length)) ih

private theorem atLeast_cons (weight : Int) (weights : List Int) (need : Nat) :
    atLeast (weight :: weights) need = atLeast weights (need - (-weight).toNat) |||
      atLeast weights (need - weight.toNat) <<< 2 ^ weights.length := by
  match weight with
  | 0 | .ofNat (_ + 1) | .negSucc _ => rfl

theorem bitOf_lt (subset : List Bool) : bitOf subset < 2 ^ subset.length := by
  induction subset with
  | nil => decide
  | cons chosen rest ih => simp only [bitOf, List.length_cons]; split <;> omega

private theorem testBit_atLeast_of_le {weights : List Int} {need i : Nat}
    (h : 2 ^ weights.length ≤ i) : (atLeast weights need).testBit i = false := by
  induction weights generalizing need i with
  | nil =>
    exact Nat.testBit_lt_two_pow <|
      Nat.lt_of_le_of_lt (Nat.sub_le 1 need) (Nat.one_lt_two_pow (Nat.ne_of_gt h))
  | cons weight weights ih =>
    rw [List.length_cons] at h
    rw [atLeast_cons, Nat.testBit_or, Nat.testBit_shiftLeft, ih (by omega), ih (by omega)]
    simp

private theorem weigh_add_debt_nonneg (weights : List Int) (subset : List Bool) :
    0 ≤ weigh weights subset + debt weights := by
  fun_induction weigh with
  | case1 _ _ chosen => cases chosen <;> simp [debt] <;> omega
  | case2 => simp

theorem testBit_atLeast {weights : List Int} {subset : List Bool} {need : Nat}
    (h : weights.length = subset.length) :
    (atLeast weights need).testBit (bitOf subset) ↔ need ≤ weigh weights subset + debt weights := by
  induction subset generalizing weights need with
  | nil =>
    obtain rfl := List.eq_nil_of_length_eq_zero h
    cases need <;> simp [atLeast, bitOf, weigh, debt]
  | cons chosen rest ih =>
    obtain _ | ⟨weight, weights⟩ := weights
    · cases h
    replace h : weights.length = rest.length := Nat.succ.inj h
    have small := bitOf_lt rest
    have := weigh_add_debt_nonneg weights rest
    rw [atLeast_cons, Nat.testBit_or, Nat.testBit_shiftLeft, bitOf, weigh, debt, h]
    cases chosen
    · simp [Nat.not_le.2 small, ih h]
      omega
    · rw [if_pos rfl, testBit_atLeast_of_le (h ▸ Nat.le_add_right ..)]
      simp [ih h]
      omega

/-- The family of the subsets of `things` that have a member among the `wanted`. -/
def meeting (things : List α) (wanted : α → Bool) : Nat :=
  forceInts (things.map fun x => (wanted x).toNat) (atLeast · 1)

theorem testBit_meeting {things : List α} {wanted chosen : α → Bool} {x : α} (mem : x ∈ things)
    (hw : wanted x) (hc : chosen x) :
    (meeting things wanted).testBit (bitOf (things.map chosen)) := by
  have count : weigh (things.map fun x => (wanted x).toNat) (things.map chosen) =
      things.countP fun x => wanted x && chosen x := by
    clear mem
    induction things with
    | nil => rfl
    | cons y ys ih =>
      simp only [List.map_cons, weigh, ih, List.countP_cons]
      cases wanted y <;> cases chosen y <;> simp [Int.add_comm]
  have : 0 < things.countP fun x => wanted x && chosen x :=
    List.countP_pos_iff.2 ⟨x, mem, by simp [hw, hc]⟩
  rw [meeting, forceInts_eq, testBit_atLeast (by simp), count]
  omega

end

/-! ## Windows

A *window* is the codes of 3 × 3 blocks, numbered 0 to 8 in reading order; its squares run from
`(0, 0)` to `(5, 5)`. The score of the middle block depends on the window, on the block's colour,
and on the pawns of twelve squares, the *cross*. `check` goes through every window, and tests all
4,096 sets of pawns on the cross at once: each must leave two queens attacking each other, or give
the block its due. `Sound.lean` proves that each block of a real board then gets its due.

A family of sets is never passed through `force`. The kernel hashes a number by its low bits, in
which most families agree. -/

open Kernel

/-- The squares of the middle block, and those left of, right of, above and below it. -/
def cross : List (Nat × Nat) :=
  [(2, 2), (2, 3), (3, 2), (3, 3), (2, 1), (3, 1), (2, 4), (3, 4), (1, 2), (1, 3), (4, 2), (4, 3)]

/-- The family of all sets of pawns on the cross. -/
@[irreducible] def allSets : Nat := Nat.shiftLeft 1 (2 ^ cross.length) - 1

/-! ### The sets of pawns that keep the peace -/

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
      (union fun j => pick (Within c j c' &&! Attacks r c i j) (holding i j) (nat_lit 0))
        (nat_lit 0)
  else allSets

/-- The sets that may part two queens. -/
def partingQueens (queen other : Nat) : Nat :=
  force (queenRow queen) fun r => force (queenColumn queen) fun c =>
    force (queenRow other) fun r' => force (queenColumn other) fun c' => parting r c r' c'

/-! ### The sets of pawns that give the middle block its due -/

/-- The least score that a block must have. -/
def due (corner : Bool) (colour : Nat) : Nat :=
  if corner then if colour = 0 then 6 else 0 else 10

/-- What a pawn on each square of the cross adds to the score, given the tolls on the four sides. -/
def weights (left right above below : Nat) : List Int :=
  [10 + toll left 1 + toll above 1, 10 - toll right 0 + toll above 3,
    10 + toll left 3 - toll below 0, 10 - toll right 2 - toll below 2,
    toll left 0, toll left 2, -toll right 1, -toll right 3,
    toll above 0, toll above 2, -toll below 1, -toll below 3]

/-- The sets that add at least `need − 512` to the score, given the tolls on the four sides. The box
lets the kernel find the weights once for every `need`. -/
def adding (left right above below : Nat) : Box ((need : Nat) → Nat) :=
  forceInts (weights left right above below) fun weights => force (debt weights) fun debt =>
    ⟨fun need => force (Nat.sub (Nat.add need debt) (nat_lit 512)) (atLeast weights)⟩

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
      (adding left right above below).1 need

/-- Each of the `sets` gives the middle block of the window its due, in both colours. -/
def checkWindow (table : Nat) (corner : Bool) (a b c d e f g h i sets : Nat) : Bool :=
  Nat.beq sets <| Nat.land sets <| paying corner (entry table a b d e g h) (entry table b c e f h i)
    (entryDown table a d b e c f) (entryDown table d g e h f i)

/-! ### All windows -/

/-- A test of all the ways to finish a window. It is told the sets that may part a further queen
from those so far, and the `sets` that may keep the peace among them. -/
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

/-- The check, in two pieces of about equal work. The rims share much of theirs. -/
def pieces (table : Nat) : Pieces (check table = true) :=
  Pieces.one (rims.all fun shape => checkShape table shape.1 shape.2)
    |>.and (.one ([(3, 3)].all fun shape => checkShape table shape.1 shape.2))
    |>.congr (by rw [check, shapes, List.all_append, Bool.and_eq_true])

end Queens.Boards.Fewest
