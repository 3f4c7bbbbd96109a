module

public import Queens.Certify.Tree
public import Queens.Golden.Fast.Step

/-!
# The checker of a history certificate

A certificate is a history graph and a set of states. `Certificate.check` tests, on numerals, that
the two are closed in the sense of `Golden/Closure.lean`. `Sound.lean` proves that it does.
-/

@[expose] public section

namespace Queens.History

open Kernel Word

/-- A word of the history graph, with the set of symbols that may follow it. -/
structure Vertex where
  /-- The last symbols written. -/
  word : Nat
  /-- The symbols that may follow, as a bit mask. -/
  edges : Nat

/-- A `State`, in numerals. -/
structure PackedState where
  /-- The record, packed. -/
  record : Nat
  /-- The word `h_in · queue`. -/
  input : Nat
  /-- The length of the queue. -/
  length : Nat
  /-- The word `h_out`. -/
  output : Nat

/-- Where a state stands in the search tree. The record comes first, so that the states of one chunk
share their steps. -/
def PackedState.key (record input length output : Nat) : Nat :=
  Nat.add (Nat.shiftLeft (Nat.add (Nat.shiftLeft (Nat.add (Nat.shiftLeft record (nat_lit 100))
    input) (nat_lit 6)) length) (nat_lit 36)) output

/-- A history graph and a set of states. -/
structure Certificate where
  /-- The number of symbols in a vertex. -/
  historyLength : Nat
  /-- The vertices, by word. -/
  graph : Tree Vertex
  /-- The states, by `PackedState.key`. -/
  states : Tree PackedState

/-- `p` holds of each symbol in the set. -/
def allIn (set : Nat) (p : Nat → Bool) : Bool :=
  force set fun set =>
    pick (set.testBit 0) (p 0) true &&! pick (set.testBit 1) (p 1) true &&!
      pick (set.testBit 2) (p 2) true &&! pick (set.testBit 3) (p 3) true

namespace Certificate

variable (c : Certificate)

/-- The set of symbols that may follow `word`. A word that is no vertex has none. -/
def edges (word : Nat) : Nat :=
  c.graph.find word 0 fun vertex => pick (Nat.beq vertex.word word) vertex.edges 0

/-- The state with these fields is listed. -/
def holds (record input length output : Nat) : Bool :=
  force (PackedState.key record input length output) fun key =>
    c.states.find key false fun ⟨record', input', length', output'⟩ =>
      Nat.beq record' record &&! Nat.beq input' input &&! Nat.beq length' length &&!
        Nat.beq output' output

/-- Runs the step on a state. If that needs a symbol, `longer` tests each longer queue. A branch
that needs a queue of more than twelve is a failure. -/
def expandOnce (longer : Nat → Nat → Nat → Nat → Bool) (record output input length : Nat) : Bool :=
  force (suffix input (Nat.add length (nat_lit 4))) fun seen =>
    match packedStep record seen length with
    | .overflow => false
    | .done _ symbol advance next =>
      hasBit (c.edges output) symbol &&!
        c.holds next (suffix input (Nat.add c.historyLength (Nat.sub length advance)))
          (Nat.sub length advance) (suffix (append output symbol) c.historyLength)
    | .need =>
      force (Nat.succ length) fun length => Nat.ble length (nat_lit 12) &&!
        force (suffix input c.historyLength) fun last => allIn (c.edges last) fun symbol =>
          force (append input symbol) fun input => longer record output input length

/-- Tests `Expands`, with `fuel` steps on each branch. -/
def expand (fuel : Nat) : (record output input length : Nat) → Bool :=
  iterate c.expandOnce fuel fun _ _ _ _ => false

/-- The state's record is admissible, and its successors are listed. -/
def checkState : PackedState → Bool
  | ⟨record, input, length, output⟩ =>
    decide (Record.unpack record).Admissible &&! c.expand 13 record output input length

/-- Each edge of the vertex ends at a vertex. The proof does not use this. It is tested so that Lean
accepts the same certificates as the Rust checkers. -/
def checkVertex (vertex : Vertex) : Bool :=
  allIn vertex.edges fun symbol =>
    force (suffix (append vertex.word symbol) c.historyLength) fun target =>
      c.graph.find target false fun found => Nat.beq found.word target

/-- The symbols `σ(1), …, σ(29)` are a walk in the graph, and the state before column 30, where
`m = 19`, is listed. Both are computed from the board. -/
def checkStart : Bool :=
  4 ≤ c.historyLength && c.historyLength ≤ 18 &&
    (List.range 30).all (fun i => i ≤ c.historyLength ||
      force (wordAt opening i c.historyLength) fun word =>
        (c.edges word).testBit (symbolAt opening i)) &&
    c.holds (recordAt opening 30).pack (wordAt opening 30 (c.historyLength + 11)) 11
      (wordAt opening 30 c.historyLength)

/-- The graph and the states are closed. -/
def check : Bool :=
  c.checkStart && c.graph.all c.checkVertex && c.states.all c.checkState

/-- The check, with the states in 32 pieces. Smaller ones share too few steps. -/
def pieces : Pieces (c.check = true) :=
  Pieces.one c.checkStart |>.and (.tree c.graph c.checkVertex 4)
    |>.and (.tree c.states c.checkState 5) |>.congr (by simp [check])

end Certificate

end Queens.History
