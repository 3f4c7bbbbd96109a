module

public import Queens.Automaton.Labels.Check

/-!
# The labelled automaton fits the tree

From the check of the single states: every column's state is a listed one, has as many children as
the column has, and lies over the row automaton's state for that column.
-/

@[expose] public section

namespace Queens.Automaton.Labelled

open Kernel Zeckendorf

variable {a : Labelled} {t : Table}

/-- What `checkLabel` says of state `s`. -/
structure Fits (a : Labelled) (t : Table) (s : Nat) : Prop where
  /-- Each child is a state of the right shape, over the row automaton's child. -/
  edge : ∀ d, d = 0 ∨ d = 1 ∧ (a.label s).hasTwo = true →
    a.next s d < a.size ∧ (a.label (a.next s d)).hasTwo = decide (d = 0) ∧
      t.next (a.label s).rowState d = (a.label (a.next s d)).rowState
  /-- The shift is in range. -/
  shift_le : (a.label s).shift ≤ 6
  /-- The row state exists. -/
  row_lt : (a.label s).rowState < t.size
  /-- The row state has as many children. -/
  children_eq : t.children (a.label s).rowState = if (a.label s).hasTwo then 2 else 1
  /-- Its output `u` is the one that the label implies. -/
  upper_eq : t.upper (a.label s).rowState = if (a.label s).choice = 0 then 1 else 0
  /-- So is its output `c`. -/
  offset_eq : t.offset (a.label s).rowState = (a.label s).offset

private theorem of_checkEdge {row digit target : Nat} {two : Bool}
    (h : a.checkEdge t row digit target two = true) :
    target < a.size ∧ (a.label target).hasTwo = two ∧
      t.next row digit = (a.label target).rowState := by
  simp only [checkEdge, force_eq, both_eq, pick_eq, Bool.and_eq_true, Nat.ble_eq, Nat.beq_eq] at h
  exact ⟨h.1, by have := h.2.1; split at this <;> simp_all, h.2.2⟩

private theorem offsetCode_eq (label : Label) :
    offsetCode label.hasTwo label.record label.shift label.choice = label.offset + 64 := by
  have few := List.countP_le_length (p := (Record.unpack label.record).diagonals.testBit)
    (l := List.range 16)
  have : -48 ≤ (Record.unpack label.record).excess :=
    Int.sub_le_sub (a := -32) (Int.sub_le_sub_right (Int.natCast_nonneg _) 32) (Int.ofNat_le.2 few)
  simp only [offsetCode, Label.offset, pick_eq, Nat.beq_eq, Nat.add_eq]
  generalize (Record.unpack label.record).excess = excess at this
  cases label.hasTwo <;> simp only [Bool.false_eq_true, if_true, if_false] <;> split <;> omega

theorem fits_of_checkLabel {s : Nat} (h : a.checkLabel t s = true) : a.Fits t s := by
  simp only [checkLabel, force_eq, both_eq, pick_eq, Bool.and_eq_true, Nat.ble_eq, Nat.beq_eq,
    Nat.add_eq] at h
  obtain ⟨zero, shape, shift, row, upper, code⟩ := h
  have offset : t.offset (a.label s).rowState = (a.label s).offset := by
    have := offsetCode_eq (a.label s)
    rw [Table.offset]
    omega
  refine ⟨?_, shift, row, ?_, upper, offset⟩
  · rintro d (rfl | ⟨rfl, two⟩)
    · exact of_checkEdge zero
    · rw [if_pos two, Bool.and_eq_true] at shape
      exact of_checkEdge shape.2
  · split at shape <;> simp only [Bool.and_eq_true, Nat.beq_eq] at shape
    next two => rw [if_pos two, shape.1]
    next one => rw [if_neg one, shape]

/-- The checks that concern single states. -/
structure Shaped (a : Labelled) (t : Table) : Prop where
  /-- There is a start. -/
  size_pos : 0 < a.size
  /-- A state fits into a digit of a window. -/
  size_le : a.size ≤ 65536
  /-- The start is its own 0-child. -/
  loop : a.next 0 0 = 0
  /-- It lies over the row automaton's start. -/
  row_start : (a.label 0).rowState = 0
  /-- Every state passes `checkLabel`. -/
  fits : ∀ s, s < a.size → a.Fits t s

namespace Shaped

theorem row_loop (h : a.Shaped t) : t.next 0 0 = 0 := by
  simpa only [h.loop, h.row_start] using ((h.fits 0 h.size_pos).edge 0 (.inl rfl)).2.2

theorem stateAt_spec (h : a.Shaped t) (n : Nat) :
    a.stateAt n < a.size ∧ (a.label (a.stateAt n)).hasTwo = decide (lastDigit n = 0) ∧
      t.stateAt n = (a.label (a.stateAt n)).rowState := by
  induction n using tree_induction with
  | root =>
    have edge := (h.fits 0 h.size_pos).edge 0 (.inl rfl)
    rw [h.loop] at edge
    exact ⟨h.size_pos, edge.2.1, h.row_start.symm⟩
  | child p d hd ih =>
    have ⟨listed, two, row⟩ := ih
    rw [Table.stateAt] at row ⊢
    rw [stateAt, stateAt_child h.loop hd, stateAt_child h.row_loop hd, lastDigit_child hd, row]
    exact (h.fits _ listed).edge d (by rw [two, decide_eq_true_eq]; omega)

theorem fits_stateAt (h : a.Shaped t) (n : Nat) : a.Fits t (a.stateAt n) :=
  h.fits _ (h.stateAt_spec n).1

theorem hasTwo_iff (h : a.Shaped t) (n : Nat) :
    (a.label (a.stateAt n)).hasTwo = true ↔ lastDigit n = 0 := by
  rw [(h.stateAt_spec n).2.1, decide_eq_true_eq]

theorem next₀_eq (h : a.Shaped t) (p : Nat) :
    (a.label (a.stateAt p)).next₀ = a.stateAt (firstChild p) :=
  (stateAt_firstChild h.loop p).symm

theorem next₁_eq (h : a.Shaped t) {p : Nat} (two : lastDigit p = 0) :
    (a.label (a.stateAt p)).next₁ = a.stateAt (firstChild p + 1) :=
  (stateAt_child h.loop (d := 1) (by omega)).symm

end Shaped

end Queens.Automaton.Labelled
