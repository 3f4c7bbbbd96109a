module

public import Queens.Decide.Network
public import Queens.Zeckendorf.Tree

/-!
# Tables

Tuples of numbers form a tree, and a table is an automaton that walks down it.
-/

@[expose] public section

namespace Queens.Decide

/-!
## Tuples in the Zeckendorf tree

A tuple of numbers is reached from the tuple of their parents by a *letter*, whose bit `i` is the
last digit of number `i`. So there are no words and no padding: each proof is an induction down the
tree.
-/

section

open Zeckendorf

/-- The last digits of a tuple, as the bits of one number. -/
def letter : List Nat → Nat
  | [] => 0
  | x :: xs => lastDigit x + 2 * letter xs

theorem letter_lt (xs : List Nat) : letter xs < 2 ^ xs.length := by
  induction xs with
  | nil => decide
  | cons x xs ih => have := lastDigit_le_one x; simp only [letter, List.length_cons]; omega

theorem letter_append (xs ys : List Nat) :
    letter (xs ++ ys) = letter xs + 2 ^ xs.length * letter ys := by
  induction xs with
  | nil => simp [letter]
  | cons x xs ih => simp only [List.cons_append, letter, ih, List.length_cons]; grind

theorem bit_letter (xs : List Nat) (i : Nat) : bit (letter xs) i = lastDigit (xs.getD i 0) := by
  rw [bit_eq]
  induction xs generalizing i with
  | nil => simp [letter]
  | cons x xs ih =>
    have := lastDigit_le_one x
    cases i with
    | zero => rw [Nat.toNat_testBit, letter, List.getD_cons_zero]; omega
    | succ i => rw [Nat.testBit_succ, List.getD_cons_succ, ← ih, letter]; congr 2; omega

theorem getD_map_parent (xs : List Nat) (i : Nat) :
    (xs.map parent).getD i 0 = parent (xs.getD i 0) := by
  simp only [List.getD_eq_getElem?_getD, List.getElem?_map]
  cases xs[i]? <;> rfl

/-- No 1 follows a 1. -/
theorem letter_disjoint (xs : List Nat) : disjoint (letter (xs.map parent)) (letter xs) = true := by
  refine disjoint_eq_true.2 fun i h => ?_
  have := lastDigit_add_lastDigit_parent (xs.getD i 0)
  rw [← getD_map_parent, ← bit_letter, ← bit_letter, bit_eq, bit_eq, h] at this
  simpa using this

/-- A letter that puts no 1 after a 1 leads to a tuple. -/
theorem exists_children (ps : List Nat) {a : Nat} (small : a < 2 ^ ps.length)
    (apart : disjoint (letter ps) a = true) : ∃ xs, List.map parent xs = ps ∧ letter xs = a := by
  induction ps generalizing a with
  | nil => exact ⟨[], rfl, by simp at small; exact small.symm⟩
  | cons p ps ih =>
    rw [disjoint_eq_true, ← Nat.and_forall_add_one] at apart
    have := lastDigit_le_one p
    have half : letter (p :: ps) / 2 = letter ps := by rw [letter]; omega
    simp only [Nat.testBit_succ, half, ← disjoint_eq_true, Nat.testBit_zero] at apart
    obtain ⟨xs, rfl, hxs⟩ := ih (by rw [List.length_cons] at small; omega) apart.2
    have hd : a % 2 + lastDigit p ≤ 1 := by have := apart.1; simp [letter] at this; omega
    exact ⟨(firstChild p + a % 2) :: xs, by rw [List.map_cons, parent_child hd],
      by rw [letter, lastDigit_child hd]; omega⟩

/-- Every number of the tuple is 0. -/
abbrev IsRoot (xs : List Nat) : Prop := ∀ x ∈ xs, x = 0

theorem IsRoot.getD {xs : List Nat} (root : IsRoot xs) (i : Nat) : xs.getD i 0 = 0 := by
  rw [List.getD_eq_getElem?_getD]
  cases found : xs[i]? with
  | none => rfl
  | some x => exact root x (List.mem_of_getElem? found)

theorem IsRoot.map_parent {xs : List Nat} (root : IsRoot xs) : xs.map parent = xs :=
  (List.map_congr_left fun x hx => by rw [root x hx]; rfl).trans xs.map_id

theorem IsRoot.letter {xs : List Nat} (root : IsRoot xs) : letter xs = 0 := by
  induction xs with
  | nil => rfl
  | cons x xs ih => rw [IsRoot, List.forall_mem_cons] at root; rw [Decide.letter, ih root.2, root.1]; rfl

theorem sum_map_parent_lt {xs : List Nat} (h : ¬ IsRoot xs) : (xs.map parent).sum < xs.sum := by
  induction xs with
  | nil => exact absurd nofun h
  | cons x xs ih =>
    have := parent_bounds x
    rw [List.map_cons, List.sum_cons, List.sum_cons]
    by_cases root : IsRoot xs
    · have := parent_lt fun zero : x = 0 => h (List.forall_mem_cons.2 ⟨zero, root⟩)
      rw [root.map_parent]; omega
    · have := ih root; omega

/-- Induction down the tree, for tuples of one length. -/
theorem tuple_induction {motive : List Nat → Prop} {arity : Nat}
    (root : ∀ xs, xs.length = arity → IsRoot xs → motive xs)
    (child : ∀ xs, xs.length = arity → motive (xs.map parent) → motive xs)
    (xs : List Nat) (length : xs.length = arity) : motive xs :=
  if h : IsRoot xs then root xs length h
  else child xs length (tuple_induction root child (xs.map parent) (by simpa using length))
termination_by xs.sum
decreasing_by exact sum_map_parent_lt h

end

/-!
## Automata on tuples

A table is an automaton that accepts some tuples of numbers, kept as bit columns with a row for each
state. A `Lookup` brings its rows to the rows of another sheet.
-/

section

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

end

end Queens.Decide
