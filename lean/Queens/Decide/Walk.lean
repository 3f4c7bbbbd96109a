module

public import Queens.Decide.Table
public import Queens.Certify.Cells
public import Queens.Certify.Tree

/-!
# A table beside a machine that is known to be right

A *machine* gives each tuple a label, and the label tells whether the tuple has some property. The
labels may be without number. A *walk* lists those that occur, each beside the table's state, and the
check sees that the list is closed. Then the table accepts the tuples with that property.
-/

@[expose] public section

namespace Queens.Decide

open Kernel Zeckendorf

/-- What the check asks about labels. -/
structure Machine (Label : Type) where
  /-- The label is true of the tuple of zeros. -/
  starts : Label → Bool
  /-- If the first label is true of the parents, the second is true after this letter. -/
  follows : Label → Nat → Label → Bool
  /-- The label shows that the property holds, or that it fails. -/
  shows : Label → Bool → Bool

/-- One line of a walk. -/
structure Stop (Label : Type) where
  /-- What is known of the tuple. -/
  label : Label
  /-- Its last digits. -/
  last : Nat
  /-- Its state in the table. -/
  state : Nat
  /-- The number of the stop that follows on each letter, in 16 bits each. -/
  next : Nat

/-- A walk, in `2 ^ depth` chunks. Stop 0 is the start. -/
structure Walk (Label : Type) where
  /-- The depth of the chunks in the tree. -/
  depth : Nat
  /-- The stops, by their numbers. -/
  stops : Tree (Stop Label)

namespace Walk

variable {Label : Type} (w : Walk Label) (m : Machine Label) (t : Table)

/-- The stop agrees with the table, and each letter that may follow leads to a stop. -/
noncomputable def continues (stop : Stop Label) : Bool :=
  stop.casesOn fun label last state next =>
    m.shows label (Nat.beq (bit t.accept state) (nat_lit 1)) &&!
      allFew (Nat.shiftLeft (nat_lit 1) t.arity) fun a =>
        pick (disjoint last a)
          (force (bitField next (Nat.mul a (nat_lit 16)) (nat_lit 16)) fun number =>
            w.stops.find number false fun child => child.casesOn fun label' last' state' _ =>
              Nat.beq last' a &&! Nat.beq state' (t.next state a) &&! m.follows label a label')
          true

/-- The check. -/
noncomputable def tests : Tests :=
  (w.stops.find 0 false fun stop =>
    m.starts stop.label &&! Nat.beq stop.last 0 &&! Nat.beq stop.state t.start) ::
  forBelow (2 ^ w.depth) fun i => (w.stops.chunk w.depth i).all (w.continues m t)

variable {w m t}

/-- Every tuple has a true label that shows the table's answer. -/
theorem sound (valid : t.Valid) (h : Passes (w.tests m t)) (True_ : Label → List Nat → Prop)
    (starts : ∀ l xs, IsRoot xs → m.starts l = true → True_ l xs)
    (follows : ∀ l l' xs, xs.length = t.arity → True_ l (xs.map parent) →
      m.follows l (letter xs) l' = true → True_ l' xs)
    {xs : List Nat} (length : xs.length = t.arity) :
    ∃ l, True_ l xs ∧ m.shows l (t.accept.testBit (t.state xs)) = true := by
  simp only [tests, passes_cons, passes_forBelow] at h
  have all := Tree.all_eq_true.1 ((Pieces.tree _ _ _).sound h.2)
  have ⟨stop, mem, truth, _, state⟩ : ∃ stop ∈ w.stops.toList,
      True_ stop.label xs ∧ stop.last = letter xs ∧ stop.state = t.state xs := by
    revert xs
    refine @tuple_induction _ _ (fun xs _ root => ?_) fun xs length ih => ?_
    · have ⟨stop, mem, first⟩ := Tree.exists_mem_of_find h.1
      simp only [both_eq, Bool.and_eq_true, Nat.beq_eq] at first
      exact ⟨stop, mem, starts _ _ root first.1, root.letter ▸ first.2.1,
        Table.state_root root ▸ first.2.2⟩
    · obtain ⟨⟨label, _, _, next⟩, mem, truth, rfl, rfl⟩ := ih
      have step := all _ mem
      simp only [continues, both_eq, Bool.and_eq_true, allFew_eq_true] at step
      have step := step.2 (letter xs) (by simpa [Nat.one_shiftLeft, length] using letter_lt xs)
      rw [letter_disjoint, pick_eq, if_pos rfl, force_eq] at step
      obtain ⟨⟨label', _, _, _⟩, mem, step⟩ := Tree.exists_mem_of_find step
      simp only [Bool.and_eq_true, Nat.beq_eq] at step
      exact ⟨_, mem, follows _ _ _ length truth step.2.2, step.1, valid.state_eq xs ▸ step.2.1⟩
  have shows := all _ mem
  cases stop
  simp only [continues, both_eq, Bool.and_eq_true, bit_eq] at shows state
  refine ⟨_, truth, ?_⟩
  rw [← state, ← shows.1]
  congr 1
  cases t.accept.testBit _ <;> rfl

end Walk

end Queens.Decide
