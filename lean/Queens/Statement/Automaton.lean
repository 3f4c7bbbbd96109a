module

/-!
# The automaton: what its theorem speaks of

One finite automaton reads the row of the queen in column `n` off the Zeckendorf digits of `n`.
This file says what those digits are and how a table of states is run on them. It imports nothing.
The table itself, `Queens.rowTable`, is the content of `certificates/automaton.json`.
-/

@[expose] public section

namespace Queens

/-! ## Zeckendorf digits -/

/-- The Fibonacci numbers `0, 1, 1, 2, 3, 5, …`. -/
def fib : Nat → Nat
  | 0 => 0
  | 1 => 1
  | n + 2 => fib (n + 1) + fib n

/-- The sum of the digits, the last weighted by `fib k`, the one before it by `fib (k + 1)`, and
so on. -/
def fibSum (k : Nat) : List Nat → Nat
  | [] => 0
  | digit :: rest => digit * fib (k + rest.length) + fibSum k rest

/-- The digits, highest first, write `n` as a sum of the numbers `1, 2, 3, 5, …` with no two
neighbours among them. Leading zeros are allowed. For instance `12 = 8 + 3 + 1` has the digits
`[1, 0, 1, 0, 1]`. -/
def IsZeckendorf (n : Nat) (digits : List Nat) : Prop :=
  (∀ digit ∈ digits, digit ≤ 1) ∧ ¬ [1, 1] <:+: digits ∧ fibSum 2 digits = n

/-! ## Running a table

A table is a list of states. They are numbered from 0, and state 0 is the start. -/

/-- One line of the table. -/
structure RowState where
  /-- The state to go to on the digit 0 and, if it may follow, on the digit 1. -/
  next : List Nat
  /-- The output `u`: 1 for an upper queen, and otherwise 0. -/
  upper : Nat
  /-- The output `c`. -/
  offset : Int

/-- The state in which the digits end when they are read from state number `i`. There is none if
the table lacks a state or a transition on the way. -/
def run (table : List RowState) (i : Nat) : List Nat → Option RowState
  | [] => table[i]?
  | digit :: rest => do
    let state ← table[i]?
    let target ← state.next[digit]?
    run table target rest

/-- The table's answer to the digits of `n`: `G(n) + c + u·n`, with the outputs `u` and `c` of the
state in which they end. `G(n)` is the sum in which each Fibonacci number of `n` gives way to the
one before it, which comes to `⌊(n + 1)/φ⌋`. -/
def answer (table : List RowState) (digits : List Nat) : Option Int := do
  let state ← run table 0 digits
  let n : Int := fibSum 2 digits
  let g : Int := fibSum 1 digits
  return g + state.offset + state.upper * n

end Queens
