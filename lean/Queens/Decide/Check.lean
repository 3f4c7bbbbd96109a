module

public import Queens.Decide.Closed
public import Queens.Decide.CoversSound
public import Queens.Decide.Digits
public import Queens.Decide.Linear
public import Queens.Decide.Value

/-! # The five checks, each of which establishes a fact about tables -/

@[expose] public section

namespace Queens.Decide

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

end Queens.Decide
