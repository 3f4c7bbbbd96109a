module

public import Queens.Decide.Network
public import Queens.Decide.Tuples

/-!
# Automata on tuples

A table is an automaton that accepts some tuples of numbers, kept as bit columns with a row for each
state. A `Lookup` brings its rows to the rows of another sheet.
-/

@[expose] public section

namespace Queens.Decide

open Kernel Zeckendorf

/-- An automaton that reads the letters of a tuple. State 0 rejects for ever, and 1 accepts. -/
structure Table where
  /-- The length of its tuples. -/
  arity : Nat
  /-- The number of states. -/
  size : Nat
  /-- The state of the tuple of zeros. -/
  start : Nat
  /-- The accepting states. -/
  accept : Nat
  /-- Each state's own number. -/
  ids : Field
  /-- For each letter, the state that follows each state. -/
  targets : List Field

namespace Table

/-- The table that stands for a number which names none. -/
instance : Inhabited Table := ⟨0, 0, 0, 2, [], [[2]]⟩

variable (t : Table)

/-- The state that follows `s` on the letter `a`. -/
noncomputable def next (s a : Nat) : Nat := val (nth t.targets [] a) s

/-- The state of a tuple. -/
noncomputable def state (xs : List Nat) : Nat :=
  if _ : IsRoot xs then t.start else t.next (state (xs.map parent)) (letter xs)
termination_by xs.sum
decreasing_by simpa using sum_map_parent_lt ‹_›

/-- The table accepts the tuple. -/
def Accepts (xs : List Nat) : Prop := t.accept.testBit (t.state xs) = true

/-- What is checked once for each table. -/
noncomputable def tests : Tests :=
  numbers t.ids (t.size - 1) :: Nat.beq (t.next t.start 0) t.start :: (!t.accept.testBit 0) ::
    t.accept.testBit 1 ::
    forBelow (2 ^ t.arity) fun a => Nat.beq (t.next 0 a) 0 &&! Nat.beq (t.next 1 a) 1

/-- The table passes its tests. -/
structure Valid : Prop where
  /-- The states are numbered in order. -/
  ids : ∀ s < t.size, val t.ids s = s
  /-- Leading zeros do not matter. -/
  loop : t.next t.start 0 = t.start
  /-- State 0 rejects, and state 1 accepts. -/
  verdict : ∀ b : Bool, t.accept.testBit b.toNat = b
  /-- Neither is ever left. -/
  stays : ∀ b : Bool, ∀ a < 2 ^ t.arity, t.next b.toNat a = b.toNat

variable {t}

theorem valid_of_passes (h : Passes t.tests) : t.Valid := by
  simp only [tests, passes_cons, passes_forBelow, both_eq, Bool.and_eq_true, Nat.beq_eq] at h
  obtain ⟨ids, loop, rejects, accepts, stays⟩ := h
  exact ⟨fun _ hs => val_of_numbers ids (by omega), loop,
    fun | false => by simpa using rejects | true => accepts,
    fun | false, a, ha => (stays a ha).1 | true, a, ha => (stays a ha).2⟩

theorem valid_default : (default : Table).Valid :=
  valid_of_passes (Strides.passes ((Strides.zero _ 0).succ (by decide +kernel)))

theorem state_root {xs : List Nat} (root : IsRoot xs) : t.state xs = t.start := by
  rw [state, dif_pos root]

theorem Valid.state_eq (valid : t.Valid) (xs : List Nat) :
    t.state xs = t.next (t.state (xs.map parent)) (letter xs) := by
  by_cases root : IsRoot xs
  · rw [root.map_parent, root.letter, state_root root, valid.loop]
  · rw [state, dif_neg root]

end Table

/-- A network, and what it makes of the columns of a table. -/
structure Lookup where
  /-- Brings a state to each row. -/
  net : Network
  /-- The rows that were brought a state. -/
  present : Nat
  /-- The rows whose state accepts. -/
  accept : Nat
  /-- Each row's state. -/
  ids : Field
  /-- For each letter, the state that follows each row's. -/
  targets : List Field

namespace Lookup

/-- The tests that the columns are those of `t`, and then the rest. -/
noncomputable def tests (l : Lookup) (t : Table) (rest : Tests) : Tests :=
  l.net.ok :: (routesColumn l.net (ones t.size) l.present <| routesColumn l.net t.accept l.accept <|
    routes l.net t.ids l.ids <| forPairs (routes l.net) rest t.targets l.targets)

/-- Row `i` holds the row of `t` that its id names. -/
def Reads (l : Lookup) (t : Table) (i : Nat) : Prop :=
  l.accept.testBit i = t.accept.testBit (val l.ids i) ∧
    ∀ a, val (nth l.targets [] a) i = t.next (val l.ids i) a

theorem reads_of_passes {l : Lookup} {t : Table} {rest : Tests} (valid : t.Valid)
    (h : Passes (l.tests t rest)) :
    (∀ i, l.present.testBit i = true → l.Reads t i) ∧ Passes rest := by
  simp only [tests, passes_cons, passes_routesColumn, passes_routes,
    passes_forPairs (tests := routes l.net) passes_routes] at h
  obtain ⟨ok, present, accept, ids, targets, rest⟩ := h
  refine ⟨fun i hi => ?_, rest⟩
  rw [present.testBit ok, testBit_ones, decide_eq_true_eq] at hi
  simp only [Reads, ids.val ok, valid.ids _ hi, accept.testBit ok, Table.next, nth_eq, true_and]
  exact targets.getD (S := fun f g => val g i = val f (l.net.source i)) rfl fun _ _ h => h.val ok i

end Lookup

end Queens.Decide
