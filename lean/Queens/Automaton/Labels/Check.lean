module

public import Queens.Automaton.Table
public import Queens.Certify.Tree
public import Queens.Golden.Fast.Step

/-!
# The checker of the labelled automaton

The labelled automaton claims, for each column, the record before it, its symbol and its queen. A
*window* is the states of twelve consecutive columns. The check is that the listed windows are
closed under passing to children, and that within each the step confirms the claims. A last part
ties the labels to the row automaton. `Sound.lean` proves what that implies.
-/

@[expose] public section

namespace Queens.Automaton

/-! ## A list of steps, each run once

Many windows ask the step the same thing, the more so as it seldom reads the whole queue. But the
kernel forgets its answers between one piece of the check and the next. So the reader lists the
inputs that occur, each cut to the length that the step needs. The kernel runs the step on that
list, and a window looks its steps up. That takes about a third of the time of running them. -/

section

open Kernel

/-- An input of the step, and its outcome. -/
structure Step where
  /-- The record, packed. -/
  record : Nat
  /-- The length of the queue. -/
  length : Nat
  /-- Four symbols, then the queue. -/
  word : Nat
  /-- The queen, packed. -/
  choice : Nat
  /-- `σ(n)`. -/
  symbol : Nat
  /-- How far the least free row moves. -/
  advance : Nat
  /-- The next record, packed. -/
  next : Nat

namespace Step

/-- Where an input stands in the search tree: after any with which it begins. -/
def key (record length word : Nat) : Nat :=
  Nat.add (Nat.add (Nat.shiftLeft record (nat_lit 28)) length)
    (Nat.shiftLeft word (Nat.sub (nat_lit 20) (Nat.mul (nat_lit 2) length)))

/-- The record is bounded, and the step has the claimed outcome. -/
def check : Step → Bool
  | ⟨record, length, word, choice, symbol, advance, next⟩ =>
    decide (Record.unpack record).Bounded &&!
      match packedStep record word length with
      | .done choice' symbol' advance' next' =>
        Nat.beq choice' choice &&! Nat.beq symbol' symbol &&! Nat.beq advance' advance &&!
          Nat.beq next' next
      | _ => false

/-- The outcome that the list claims for the beginning of an input, or `need` if it has none. -/
def lookup (steps : Tree Step) (record length word : Nat) : PackedOutcome :=
  force (key record length word) fun key =>
    steps.find key .need fun ⟨record', length', word', choice, symbol, advance, next⟩ =>
      pick (Nat.beq record' record &&! Nat.ble length' length &&!
          Nat.beq word' (Nat.div word (Nat.pow (nat_lit 4) (Nat.sub length length'))))
        (.done choice symbol advance next) .need

end Step

end

/-! ## The labelled automaton -/

open Kernel Zeckendorf

/-- A state of the labelled automaton, and what it claims of each of its columns `n`. -/
structure Label where
  /-- The state that follows on the digit 0. -/
  next₀ : Nat
  /-- The state that follows on the digit 1, if that digit may follow. -/
  next₁ : Nat
  /-- The digit 1 may follow. -/
  hasTwo : Bool
  /-- The record before column `n`, packed. -/
  record : Nat
  /-- The shift `m − parent(n)`, plus 3. -/
  shift : Nat
  /-- `σ(n)`. -/
  symbol : Nat
  /-- The queen of column `n`, packed. -/
  choice : Nat
  /-- The state of the row automaton. -/
  rowState : Nat
  deriving Inhabited

/-- The output `c` that a label implies. An upper queen is in row `n + m + w − |D| + 1`, a lower one
in row `m + r`, and `m = G(n) + shift − e`, where `e` is the last digit of `n`. -/
def Label.offset (label : Label) : Int :=
  label.shift - 3 - (if label.hasTwo then 0 else 1) +
    if label.choice = 0 then (Record.unpack label.record).excess + 1 else label.choice - 1

/-- The labelled automaton and its windows. A window is a number in base 65,536, whose lowest digit
is the first state. A *hint* is the number of a window, which spares the kernel a search. -/
structure Labelled where
  /-- The number of states. -/
  size : Nat
  /-- An array of 35 bits a state: two targets of 16, the symbol, and whether there are two. -/
  links : Nat
  /-- An array of 82 bits a state: its record in 60, shift and choice in 3 each, and row state. -/
  details : Nat
  /-- The number of windows. -/
  count : Nat
  /-- The number of entries after the windows', which only serve as their sequels. -/
  extra : Nat
  /-- Arrays of 64 entries of 512 bits: a window; 32 bits each for the hints of its two children and
  of its sequel, and for its word; and the first twelve states of its children. -/
  blocks : Tree Nat
  /-- The hint for the window of column 0. -/
  first : Nat
  /-- The steps that the windows ask for. -/
  steps : Tree Step

namespace Labelled

variable (a : Labelled)

/-- An entry of `links` holds its symbol in the digit of this weight, above two targets. -/
local notation "symbolWeight" => nat_lit 0x100000000

/-- Its highest bit has this weight, and says whether there are two targets. -/
local notation "twoWeight" => nat_lit 0x400000000

/-- The entry of state `s` in `links`. This array is short, so one shift and a mask of 35 bits
do. -/
def link (s : Nat) : Nat :=
  Nat.land (Nat.shiftRight a.links (Nat.mul s (nat_lit 35))) (nat_lit 0x7ffffffff)

/-- State number `s`. -/
def label (s : Nat) : Label :=
  let details := cell a.details (nat_lit 82) s
  { next₀ := Nat.mod (a.link s) (nat_lit 65536)
    next₁ := Nat.mod (Nat.div (a.link s) (nat_lit 65536)) (nat_lit 65536)
    symbol := Nat.mod (Nat.div (a.link s) symbolWeight) (nat_lit 4)
    hasTwo := Nat.ble twoWeight (a.link s)
    record := bitField details (nat_lit 0) (nat_lit 60)
    shift := bitField details (nat_lit 60) (nat_lit 3)
    choice := bitField details (nat_lit 63) (nat_lit 3)
    rowState := bitField details (nat_lit 66) (nat_lit 16) }

/-- The state that follows `s` on the digit `d`. -/
def next (s d : Nat) : Nat :=
  if d = 0 then (a.label s).next₀ else (a.label s).next₁

/-- The state of column `n`. -/
abbrev stateAt (n : Nat) : Nat := Zeckendorf.stateAt a.next 0 n

/-- The states of `count` columns, from column `n` on. -/
def windowAt (n : Nat) : (count : Nat) → Nat
  | 0 => 0
  | count + 1 => a.stateAt n + 65536 * windowAt (n + 1) count

/-! ### The states -/

/-- The row state `row` leads to that of `target`, which has two children or not as `two` says. -/
def checkEdge (t : Table) (row digit target : Nat) (two : Bool) : Bool :=
  force target fun target =>
    Nat.ble (Nat.succ target) a.size &&! pick (a.label target).hasTwo two (!two) &&!
      Nat.beq (t.next row digit) (a.label target).rowState

/-- The size of a set of numbers below 16. -/
def setSize (set : Nat) : Nat := (List.range 16).countP set.testBit

/-- `Label.offset` plus 64, in `Nat`. Few sets of diagonals occur, and each is counted once. -/
def offsetCode (two : Bool) (record shift choice : Nat) : Nat :=
  Nat.add (Nat.add shift (pick two (nat_lit 1) (nat_lit 0))) <|
    pick (Nat.beq choice (nat_lit 0))
      (Nat.sub (Nat.add (Nat.mod record (2 ^ 6)) (nat_lit 29))
        (force (Nat.mod (Nat.div record (2 ^ 28)) (2 ^ 16)) setSize))
      (Nat.add choice (nat_lit 59))

/-- A 0-child has two children and a 1-child has one; the row state has the same shape, and the
outputs that the label implies. -/
def checkLabel (t : Table) (s : Nat) : Bool :=
  let label := a.label s
  force label.rowState fun row => force label.record fun record =>
    a.checkEdge t row 0 label.next₀ true &&!
      pick label.hasTwo (Nat.beq (t.children row) 2 &&! a.checkEdge t row 1 label.next₁ false)
        (Nat.beq (t.children row) 1) &&!
      Nat.ble label.shift 6 &&! Nat.ble (Nat.succ row) t.size &&!
      Nat.beq (t.upper row) (pick (Nat.beq label.choice 0) 1 0) &&!
      Nat.beq (Nat.add (t.offsetCode row) 56)
        (offsetCode label.hasTwo record label.shift label.choice)

/-! ### The windows

The check needs the word of each window and the states of its children. To compute them would take
twelve steps each, so the reader supplies them, with a *sequel*: an entry that begins with the
window's last eleven states. One step from the sequel's word and children must give the window's.
If that holds of all entries, then all are right in their first place, so in their second, and so
on. -/

/-- Entry number `i`. -/
def entry (i : Nat) : Nat :=
  force (Nat.div i (nat_lit 64)) fun block => bitField (a.blocks.find block 0 id)
    (Nat.mul (Nat.mod i (nat_lit 64)) (nat_lit 512)) (nat_lit 512)

/-- Window number `i`. -/
def window (i : Nat) : Nat := Nat.mod (a.entry i) (65536 ^ 12)

/-- State number `i` of a window. -/
def stateIn (window i : Nat) : Nat :=
  Nat.mod (Nat.div window (Nat.pow (nat_lit 65536) i)) (nat_lit 65536)

/-- The window is listed where the hint says. -/
def holds (hint window : Nat) : Bool :=
  Nat.beq (a.window (Nat.mod hint a.count)) window

/-- The number of the sequel of window `i`. -/
def sequel (i : Nat) : Nat :=
  Nat.mod (bitField (a.entry i) (nat_lit 256) (nat_lit 32)) (a.count + a.extra)

/-- What is said to be the word of window `i`. -/
def word (i : Nat) : Nat := bitField (a.entry i) (nat_lit 288) (nat_lit 24)

/-- What are said to be the first twelve states of its children. -/
def children (i : Nat) : Nat := Nat.shiftRight (a.entry i) (nat_lit 320)

/-- The first state of window `i`. -/
def head (i : Nat) : Nat := Nat.mod (a.window i) (nat_lit 65536)

/-- The children of the first state of window `i`, followed by those of its sequel. -/
def substitute (i : Nat) : Nat :=
  let link := a.link (a.head i)
  -- The weight of the first digit after the children: 65,536 after one, and its square after two.
  let room := Nat.pow (nat_lit 65536) (Nat.succ (Nat.div link twoWeight))
  Nat.add (Nat.mod link room) (Nat.mul room (a.children (a.sequel i)))

/-- Entry `i` is its first state, put before its sequel. -/
def checkSequel (i : Nat) : Bool :=
  Nat.beq (Nat.div (a.window i) (nat_lit 65536)) (Nat.mod (a.window (a.sequel i)) (65536 ^ 11)) &&!
    Nat.beq (a.children i) (Nat.mod (a.substitute i) (65536 ^ 12)) &&!
    Nat.beq (a.word i) (Nat.add (Nat.div (a.word (a.sequel i)) (nat_lit 4))
      (Nat.mul (a.label (a.head i)).symbol (4 ^ 11)))

/-- The twelve states that begin at each child of the first state of window `i` are listed. -/
def checkClosed (i : Nat) : Bool :=
  a.holds (bitField (a.entry i) (nat_lit 192) (nat_lit 32)) (a.children i) &&!
    pick (a.label (a.head i)).hasTwo
      (a.holds (bitField (a.entry i) (nat_lit 224) (nat_lit 32))
        (Nat.mod (Nat.div (a.substitute i) (nat_lit 65536)) (65536 ^ 12))) true

/-- The step of a child `n` of `p`, in state `s`, confirms that label's queen and symbol, and the
record and shift of the state `s'` of `n + 1`. The word is `σ(p − 7), …, σ(p + 4)`, and `carry` is
`parent(n + 1) − p`. -/
def checkStep (word s s' carry : Nat) : Bool :=
  force s fun s => force s' fun s' => force (a.label s).record fun record =>
  force (Nat.sub (nat_lit 8) (a.label s).shift) fun length =>
  force (Word.suffix word (Nat.add length (nat_lit 4))) fun seen =>
    match Step.lookup a.steps record length seen with
    | .done choice symbol advance next =>
      Nat.beq choice (a.label s).choice &&! Nat.beq symbol (a.label s).symbol &&!
        Nat.beq next (a.label s').record &&!
        Nat.beq (Nat.add (a.label s).shift advance) (Nat.add (a.label s').shift carry)
    | _ => false

/-- The steps of the children of `p`, given the word around `p` and the states of `p` and
`p + 1`. -/
def checkSteps (word s s' : Nat) : Bool :=
  pick (a.label s).hasTwo
    (a.checkStep word (a.label s).next₀ (a.label s).next₁ 0 &&!
      a.checkStep word (a.label s).next₁ (a.label s').next₀ 1)
    (a.checkStep word (a.label s).next₀ (a.label s').next₀ 1)

/-- Window `i`, read as that of `p − 7, …, p + 4`, confirms the labels of the children of `p`, and
its own children are listed. -/
def checkWindow (i : Nat) : Bool :=
  force (a.word i) fun word =>
  force (stateIn (a.window i) 7) fun s => force (stateIn (a.window i) 8) fun s' =>
    a.checkSteps word s s' &&! a.checkClosed i

/-- All that is asked of entry `i`. -/
def checkEntry (i : Nat) : Bool :=
  a.checkSequel i &&! pick (Nat.ble a.count i) true (a.checkWindow i)

/-! ### The start -/

/-- The record and shift in the label of column `n` are the true ones. -/
structure IsReadyAt (q : Nat → Nat) (n : Nat) : Prop where
  /-- The record is true. -/
  record_eq : Record.unpack (a.label (a.stateAt n)).record = recordAt q n
  /-- The shift is true. -/
  shift_eq : (a.label (a.stateAt n)).shift + parent n = freeRow q n + 3

/-- The whole label of column `n` is the true one. -/
structure IsTrueAt (q : Nat → Nat) (n : Nat) : Prop extends a.IsReadyAt q n where
  /-- The symbol is true. -/
  symbol_eq : (a.label (a.stateAt n)).symbol = symbolAt q n
  /-- The queen is true. -/
  choice_eq : (a.label (a.stateAt n)).choice = (choiceAt q n).pack

instance (q : Nat → Nat) (n : Nat) : Decidable (a.IsTrueAt q n) :=
  decidable_of_iff (_ ∧ _ ∧ _ ∧ _)
    ⟨fun ⟨a, b, c, d⟩ => ⟨⟨a, b⟩, c, d⟩, fun ⟨⟨a, b⟩, c, d⟩ => ⟨a, b, c, d⟩⟩

/-- The start is its own 0-child and belongs to the row automaton's start, the first window is
listed, and the labels up to column 30 are those of the board. -/
def checkStart : Bool :=
  0 < a.size && a.size ≤ 65536 && (a.label 0).next₀ = 0 && (a.label 0).rowState = 0 &&
    0 < a.count && a.holds a.first (a.windowAt 0 12) &&
    (List.range 31).all fun n => a.IsTrueAt opening n

/-- The labelled automaton is true, and `t` is its row automaton. -/
def check (t : Table) : Bool :=
  a.checkStart && allBelow a.size (a.checkLabel t) && a.steps.all Step.check &&
    allBelow (a.count + a.extra) a.checkEntry

/-- The check, in pieces. -/
def pieces (t : Table) : Pieces (a.check t = true) :=
  Pieces.one a.checkStart |>.and (.below a.size (a.checkLabel t) 64)
    |>.and (.tree a.steps Step.check 3) |>.and (.below (a.count + a.extra) a.checkEntry 32)
    |>.congr (by simp only [check, Bool.and_eq_true])

end Labelled

end Queens.Automaton
