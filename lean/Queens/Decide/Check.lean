module

public import Queens.Decide.Closed
public import Queens.Decide.Covers
public import Queens.Decide.Walk

/-!
# Facts about tables

Each of five checks establishes one kind of fact. Four are imported, and the simplest is here.
-/

@[expose] public section

namespace Queens.Decide

/-! ## A table's answer for given numbers, by running it on their digits -/

section

open Kernel Zeckendorf

/-- The certificate that a table accepts some numbers, or that it does not. -/
structure Value where
  /-- The table's number. -/
  table : Nat
  /-- The numbers. -/
  values : List Nat
  /-- The answer. -/
  holds : Bool
  /-- Their letters, from the last to the first. -/
  word : List Nat

namespace Value

variable (c : Value) (tables : Nat → Table)

/-- `T values`, or its negation. -/
def fact : Fact := ⟨0, (Formula.accepts c.table (c.values.map .const)).signed c.holds⟩

/-- The word has letters of this arity, and no 1 after a 1. -/
def proper (arity : Nat) : List Nat → Bool
  | [] => true
  | a :: word => Nat.blt a (2 ^ arity) &&! disjoint (word.headD 0) a &&! proper arity word

/-- Number `i` of the word, and `G` of it. -/
noncomputable def number (i : Nat) (word : List Nat) : Nat × Nat :=
  word.rec (0, 0) fun a _ before => before.casesOn fun p g =>
    force (Nat.add p (bit a i)) fun g' => force (Nat.add g' g) fun n => (n, g')

/-- The state after the word. -/
noncomputable def run (t : Table) (word : List Nat) : Nat :=
  word.rec t.start fun a _ before => force before fun s => t.next s a

/-- The check. -/
noncomputable def tests : Tests :=
  [proper c.values.length c.word,
    c.values == (List.range c.values.length).map fun i => (number i c.word).1,
    (tables c.table).accept.testBit (run (tables c.table) c.word) == c.holds]

private theorem exists_tuple {t : Table} (valid : t.Valid) {arity : Nat} {word : List Nat}
    (h : proper arity word = true) :
    ∃ xs : List Nat, xs.length = arity ∧ letter xs = word.headD 0 ∧ t.state xs = run t word ∧
      ∀ i, number i word = (xs.getD i 0, G (xs.getD i 0)) := by
  induction word with
  | nil =>
    have root : IsRoot (List.replicate arity 0) := fun _ => List.eq_of_mem_replicate
    exact ⟨_, List.length_replicate, root.letter, Table.state_root root,
      fun i => by rw [root.getD]; rfl⟩
  | cons a word ih =>
    simp only [proper, both_eq, Bool.and_eq_true, Nat.blt_eq] at h
    obtain ⟨ps, rfl, last, state, numbers⟩ := ih h.2.2
    obtain ⟨xs, rfl, rfl⟩ := exists_children ps h.1 (last ▸ h.2.1)
    refine ⟨xs, by simp, rfl, by rw [valid.state_eq, state]; rfl, fun i => ?_⟩
    change ((number i word).1 + bit (letter xs) i + (number i word).2,
      (number i word).1 + bit (letter xs) i) = _
    have child := firstChild_parent_add_lastDigit (xs.getD i 0)
    have := G_eq_parent_add_lastDigit (xs.getD i 0)
    simp only [numbers, getD_map_parent, bit_letter, Prod.mk.injEq, firstChild] at child ⊢
    omega

variable {c tables}

theorem sound {q : Nat → Nat} (valid : ∀ k, (tables k).Valid) (h : Passes (c.tests tables)) :
    c.fact.Holds q tables := by
  simp only [tests, passes_cons, beq_iff_eq] at h
  obtain ⟨xs, length, -, state, numbers⟩ := exists_tuple (valid c.table) h.1
  have same : c.values = xs := by
    rw [h.2.1, ← length]
    apply List.ext_getElem <;> simp +contextual [numbers]
  intro env _
  have values : (c.values.map Term.const).map (Term.eval q env) = xs := by
    simp [same, Function.comp_def, Term.eval]
  rw [fact, Formula.holds_signed, Formula.Holds, values, Table.Accepts, state, h.2.2.1]

end Value

end

/-! ## The five checks, each of which establishes a fact about tables -/

section

/-- The certificate of one fact. -/
inductive Check where
  /-- Some automata never all accept. -/
  | closed (c : Closed)
  /-- Witnesses exist. -/
  | covers (c : Covers)
  /-- A table says what a linear comparison says. -/
  | linear (c : Linear)
  /-- A table says what a pattern of digits says. -/
  | digits (c : Digits)
  /-- A table's answer for given numbers. -/
  | value (c : Value)

/-- The tables, by their numbers. -/
noncomputable def numbered (tables : List Table) : Nat → Table := nth tables default

/-- Every table is valid. -/
def AllValid (tables : List Table) : Prop := ∀ t ∈ tables, t.Valid

theorem AllValid.nil : AllValid [] := nofun

theorem AllValid.cons {t : Table} {rest : List Table} (first : Passes t.tests)
    (others : AllValid rest) : AllValid (t :: rest) :=
  List.forall_mem_cons.2 ⟨Table.valid_of_passes first, others⟩

theorem AllValid.numbered {tables : List Table} (all : AllValid tables) (k : Nat) :
    (numbered tables k).Valid := by
  rw [Decide.numbered, nth_eq, List.getD_eq_getElem?_getD]
  cases found : tables[k]? with
  | none => exact Table.valid_default
  | some t => exact all t (List.mem_of_getElem? found)

namespace Check

variable (tables : Nat → Table)

/-- What it establishes. -/
def fact : Check → Fact
  | closed c | covers c | digits c | value c => c.fact
  | linear c => c.fact tables

/-- What the kernel runs. -/
noncomputable def tests : Check → Tests
  | closed c | covers c | linear c | digits c | value c => c.tests tables

theorem sound {tables : Nat → Table} {q : Nat → Nat} (valid : ∀ k, (tables k).Valid) :
    ∀ {check : Check}, Passes (check.tests tables) → (check.fact tables).Holds q tables
  | closed _ => Closed.sound valid
  | covers _ => Covers.sound valid
  | linear _ => Linear.sound valid
  | digits _ => Digits.sound valid
  | value _ => Value.sound valid

end Check

/-- Every check passes. -/
def AllPass (tables : Nat → Table) (checks : List Check) : Prop :=
  ∀ check ∈ checks, Passes (check.tests tables)

theorem AllPass.nil (tables : Nat → Table) : AllPass tables [] := nofun

theorem AllPass.cons {tables : Nat → Table} {check : Check} {rest : List Check}
    (first : Passes (check.tests tables)) (others : AllPass tables rest) :
    AllPass tables (check :: rest) :=
  List.forall_mem_cons.2 ⟨first, others⟩

theorem AllPass.facts {tables : List Table} {checks : List Check}
    (all : AllPass (numbered tables) checks) (valid : AllValid tables) (q : Nat → Nat) :
    ∀ fact ∈ checks.map (Check.fact (numbered tables)), fact.Holds q (numbered tables) :=
  List.forall_mem_map.2 fun check mem => Check.sound valid.numbered (all check mem)

end

end Queens.Decide
