module

public import Queens.Decide.Formula

/-!
# Some automata never all accept

A *factor* is a table, a sign and the variables that it reads. It has *failed* in the state from
which it can never hold. The certificate lists rows, each with a state for every factor. The check
shows that every tuple has a row or a failed factor, and that in no row all factors hold.
-/

@[expose] public section

namespace Queens.Decide

open Kernel Zeckendorf

/-- A table, affirmed or denied of some variables, and its columns in the sheet. -/
structure Factor where
  /-- The table's number. -/
  table : Nat
  /-- Whether it is affirmed. -/
  sign : Bool
  /-- The variables that it reads. -/
  places : List Nat
  /-- Its state in each row, with that state's row of the table. -/
  lookup : Lookup
  /-- Its state in each successor. -/
  next : Field

/-- The certificate that some factors never all hold. -/
structure Closed where
  /-- The number of variables. -/
  arity : Nat
  /-- The number of rows. Row 0 is the start. -/
  rows : Nat
  /-- The factors. -/
  factors : List Factor
  /-- In each row, variables whose last digit is known to be 1. -/
  last : Field
  /-- Makes the *successors*: copies of rows, so placed that few shifts line them up. -/
  back : Network
  /-- The successors that are copies of rows. -/
  present : Nat
  /-- `last`, in each successor. -/
  lastNext : Field
  /-- For each letter, the distances at which a row may find its successor. -/
  offsets : List (List Nat)

namespace Factor

variable (tables : Nat → Table) (f : Factor)

/-- The digits of the letter `a` at the given places. -/
noncomputable def select (places : List Nat) (a : Nat) : Nat :=
  places.rec (nat_lit 0) fun place _ rest => Nat.add (bit a place) (Nat.mul (nat_lit 2) rest)

/-- The state in which the factor has failed. -/
def failed : Nat := (!f.sign).toNat

/-- The state that follows each row's on the letter `a`. -/
noncomputable def target (a : Nat) : Field := nth f.lookup.targets [] (select f.places a)

/-- The numbers that it reads. -/
def reads (xs : List Nat) : List Nat := f.places.map (xs.getD · 0)

/-- Its state at a tuple. -/
noncomputable def state (xs : List Nat) : Nat := (tables f.table).state (f.reads xs)

/-- What it says. -/
def formula : Formula := (Formula.accepts f.table (f.places.map .var)).signed f.sign

theorem select_letter (xs : List Nat) : select f.places (letter xs) = letter (f.reads xs) := by
  unfold reads
  induction f.places with
  | nil => rfl
  | cons place rest ih => rw [List.map_cons, letter, ← ih, ← bit_letter]; rfl

theorem state_eq (valid : (tables f.table).Valid) (xs : List Nat) :
    f.state tables xs =
      (tables f.table).next (f.state tables (xs.map parent)) (select f.places (letter xs)) := by
  rw [state, valid.state_eq, select_letter]
  simp only [state, reads, List.map_map, Function.comp_def, getD_map_parent]

theorem state_root {xs : List Nat} (root : IsRoot xs) : f.state tables xs = (tables f.table).start :=
  Table.state_root (List.forall_mem_map.2 fun i _ => root.getD i)

end Factor

namespace Closed

variable (c : Closed) (tables : Nat → Table)

/-- `L₁ → … → Lₖ → False`. -/
def fact : Fact := ⟨c.arity, c.factors.foldr (fun f rest => .imp f.formula rest) (.truth false)⟩

/-- The tuple of zeros has a failed factor, or row 0. -/
noncomputable def starts : Bool :=
  (c.factors.any fun f => Nat.beq (tables f.table).start f.failed) ||
    Nat.blt 0 c.rows &&! Nat.beq (val c.last 0) 0 &&!
      c.factors.all fun f => Nat.beq (val f.lookup.ids 0) (tables f.table).start

/-- In each row some factor does not hold. -/
noncomputable def rejects : Bool :=
  subset (ones c.rows) <| union c.factors fun f =>
    pick f.sign (minus (ones c.rows) f.lookup.accept) f.lookup.accept

/-- The rows that find their successor by the letter `a` at this distance. -/
noncomputable def found (a offset : Nat) : Nat :=
  minus (shifted offset (minus c.present (meets (nat_lit 0) c.lastNext a)))
    (union c.factors fun f => differ offset (f.target a) f.next)

/-- Each row that allows the letter `a` fails on it, or finds its successor. -/
noncomputable def follows (a : Nat) : Bool :=
  subset
    (minus (minus (ones c.rows) (meets (nat_lit 1) c.last a))
      (union c.factors fun f => rowsWith (f.target a) f.failed (ones c.rows)))
    (union (nth c.offsets [] a) (c.found a))

/-- The tests of a factor's columns, and then the rest. -/
noncomputable def factorTests (f : Factor) (rest : Tests) : Tests :=
  Nat.beq f.places.length (tables f.table).arity :: subset (ones c.rows) f.lookup.present ::
    f.lookup.tests (tables f.table) (routes c.back f.lookup.ids f.next rest)

/-- The check. -/
noncomputable def tests : Tests :=
  forEach c.factors (c.factorTests tables) <|
    c.back.ok :: (routesColumn c.back (ones c.rows) c.present <| routes c.back c.last c.lastNext <|
      c.starts tables :: c.rejects :: forBelow (2 ^ c.arity) c.follows)

/-! ## Soundness -/

/-- What the tests of a factor show. -/
private structure Fits (f : Factor) : Prop where
  arity : f.places.length = (tables f.table).arity
  reads : ∀ i < c.rows, f.lookup.Reads (tables f.table) i
  next : Routes c.back f.lookup.ids f.next

/-- Row `i` is that of the tuple. -/
private structure Lists (i : Nat) (xs : List Nat) : Prop where
  listed : i < c.rows
  states : ∀ f ∈ c.factors, val f.lookup.ids i = f.state tables xs
  last : ∀ j, (val c.last i).testBit j = true → (letter xs).testBit j = true

/-- The invariant. -/
private def Known (xs : List Nat) : Prop :=
  (∃ f ∈ c.factors, f.state tables xs = f.failed) ∨ ∃ i, c.Lists tables i xs

variable {c tables}

private theorem known_root (starts : c.starts tables = true) {xs : List Nat} (root : IsRoot xs) :
    c.Known tables xs := by
  simp only [Closed.starts, both_eq, Bool.or_eq_true, Bool.and_eq_true, List.any_eq_true,
    List.all_eq_true, Nat.beq_eq, Nat.blt_eq, ← Factor.state_root tables _ root] at starts
  exact starts.imp id fun ⟨listed, last, states⟩ => ⟨0, listed, states, by simp [last]⟩

private theorem known_child (valid : ∀ k, (tables k).Valid) (fits : ∀ f ∈ c.factors, c.Fits tables f)
    (ok : c.back.ok = true) (present : RoutesColumn c.back (ones c.rows) c.present)
    (lastNext : Routes c.back c.last c.lastNext) {xs : List Nat}
    (follows : c.follows (letter xs) = true) (known : c.Known tables (xs.map parent)) :
    c.Known tables xs := by
  obtain ⟨f, mem, failed⟩ | ⟨i, row⟩ := known
  · refine .inl ⟨f, mem, ?_⟩
    rw [f.state_eq tables (valid _), failed, Factor.select_letter]
    exact (valid _).stays _ _ (by simpa [Factor.reads, (fits f mem).arity] using letter_lt (f.reads xs))
  have target (f) (mem : f ∈ c.factors) : val (f.target (letter xs)) i = f.state tables xs := by
    rw [f.state_eq tables (valid _), ← row.states f mem]
    exact ((fits f mem).reads i row.listed).2 _
  refine Classical.or_iff_not_imp_left.2 fun alive => ?_
  have allowed : (meets 1 c.last (letter xs)).testBit i = false := by
    refine Bool.eq_false_iff.2 fun h => ?_
    have ⟨j, before, now⟩ := (testBit_meets ..).1 h
    simp [disjoint_eq_true.1 (letter_disjoint xs) j (row.last j before)] at now
  have := subset_eq_true.1 follows i (by
    simp only [testBit_minus, testBit_ones, testBit_union, testBit_rowsWith, allowed]
    simpa [row.listed] using fun f mem failed => alive ⟨f, mem, (target f mem).symm.trans failed⟩)
  obtain ⟨offset, _, found⟩ := List.any_eq_true.1 ((testBit_union ..).symm.trans this)
  simp only [Closed.found, testBit_minus, testBit_shifted, testBit_union, testBit_differ,
    Bool.and_eq_true, Bool.not_eq_true', List.any_eq_false, decide_eq_true_eq, ne_eq,
    Decidable.not_not] at found
  obtain ⟨⟨listed, last⟩, states⟩ := found
  refine ⟨c.back.source (offset + i), ?_, fun f mem => ?_, fun j one => ?_⟩
  · simpa [present.testBit ok] using listed
  · rw [← target f mem, states f mem, (fits f mem).next.val ok]
  · rw [← lastNext.val ok] at one
    have := mt (testBit_meets 0 c.lastNext (letter xs) (offset + i)).2 (by simp [last])
    simpa using fun zero => this ⟨j, one, zero⟩

theorem sound {q : Nat → Nat} (valid : ∀ k, (tables k).Valid) (h : Passes (c.tests tables)) :
    c.fact.Holds q tables := by
  have ⟨fits, h⟩ := passes_forEach (P := c.Fits tables) (fun f rest h => by
    simp only [factorTests, passes_cons, Nat.beq_eq, subset_eq_true] at h
    have ⟨reads, later⟩ := Lookup.reads_of_passes (valid _) h.2.2
    rw [passes_routes] at later
    exact ⟨⟨h.1, fun i hi => reads i (h.2.1 i (by simpa using hi)), later.1⟩, later.2⟩) h
  simp only [passes_cons, passes_routesColumn, passes_routes, passes_forBelow] at h
  obtain ⟨ok, present, lastNext, starts, rejects, follows⟩ := h
  intro xs length
  have known : c.Known tables xs := tuple_induction (fun _ _ => known_root starts)
    (fun xs length => known_child valid fits ok present lastNext
      (follows _ ((show xs.length = c.arity from length) ▸ letter_lt xs))) xs length
  have ⟨f, mem, fails⟩ : ∃ f ∈ c.factors,
      (tables f.table).accept.testBit (f.state tables xs) = !f.sign := by
    obtain ⟨f, mem, failed⟩ | ⟨i, row⟩ := known
    · exact ⟨f, mem, failed ▸ (valid _).verdict _⟩
    have := subset_eq_true.1 rejects i (by simpa using row.listed)
    obtain ⟨f, mem, fails⟩ := List.any_eq_true.1 ((testBit_union ..).symm.trans this)
    refine ⟨f, mem, ?_⟩
    rw [← row.states f mem, ← ((fits f mem).reads i row.listed).1]
    cases sign : f.sign <;> simp [sign] at fails <;> simp [fails]
  have fails : ¬ f.formula.Holds q tables xs := by
    simp only [Factor.formula, Formula.holds_signed, Formula.Holds, List.map_map]
    change ¬ ((tables f.table).accept.testBit (f.state tables xs) = true ↔ _)
    simp [fails]
  unfold fact
  generalize c.factors = factors at mem
  induction mem with
  | head => exact fun holds => absurd holds fails
  | tail _ _ ih => exact fun _ => ih

end Closed

end Queens.Decide
