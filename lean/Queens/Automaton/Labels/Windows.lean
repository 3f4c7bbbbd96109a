module

public import Queens.Automaton.Labels.Check

/-!
# The states and windows of the columns

What the check says of the labelled automaton as a substitution, before any queen is mentioned.
-/

@[expose] public section

namespace Queens.Automaton.Labelled

/-! ## The labelled automaton fits the tree

From the check of the single states: every column's state is a listed one, has as many children as
the column has, and lies over the row automaton's state for that column. -/

section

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

end

/-! ## Every window is listed

The children of consecutive columns are consecutive, so the window at a column is part of the
substitution of the window at its parent. A list that holds the first window and is closed under
substitution therefore holds them all. -/

open Kernel Zeckendorf

variable {a : Labelled} {t : Table}

/-- The window is listed. -/
def Lists (a : Labelled) (window : Nat) : Prop :=
  ∃ i, i < a.count ∧ a.window i = window

theorem lists_of_holds (pos : 0 < a.count) {hint window : Nat} (h : a.holds hint window = true) :
    a.Lists window :=
  ⟨_, Nat.mod_lt hint pos, Nat.eq_of_beq_eq_true h⟩

theorem substituteFirst_eq (rest : Nat → Nat) (window : Nat) :
    a.substituteFirst rest window = (a.label (window % 65536)).next₀ + 65536 *
      if (a.label (window % 65536)).hasTwo then
        (a.label (window % 65536)).next₁ + 65536 * rest (window / 65536)
      else rest (window / 65536) := by
  have small : a.link (window % 65536) ≤ 0x7ffffffff := Nat.and_le_right
  simp only [substituteFirst, label, mod_eq, div_eq, Nat.add_eq, Nat.mul_eq, Nat.pow_eq, Nat.ble_eq]
  generalize a.link (window % 65536) = link at small
  split
  · rw [show link / 0x400000000 = 1 by omega, show 65536 ^ Nat.succ 1 = 0x100000000 from rfl]
    lia
  · rw [show link / 0x400000000 = 0 by lia]

namespace Shaped

theorem windowAt_first (h : a.Shaped t) (n count : Nat) :
    a.windowAt n (count + 1) % 65536 = a.stateAt n := by
  have := (h.stateAt_spec n).1
  have := h.size_le
  rw [windowAt]
  omega

theorem windowAt_rest (h : a.Shaped t) (n count : Nat) :
    a.windowAt n (count + 1) / 65536 = a.windowAt (n + 1) count := by
  have := (h.stateAt_spec n).1
  have := h.size_le
  rw [windowAt]
  omega

theorem windowAt_mod (h : a.Shaped t) {n count shorter : Nat} (le : shorter ≤ count) :
    a.windowAt n count % 65536 ^ shorter = a.windowAt n shorter := by
  induction shorter generalizing n count with
  | zero => exact Nat.mod_one _
  | succ shorter ih =>
    obtain ⟨count, rfl⟩ : ∃ k, count = k + 1 := ⟨count - 1, by omega⟩
    rw [Nat.pow_succ', Nat.mod_mul, h.windowAt_first, h.windowAt_rest, ih (by omega), windowAt]

theorem stateIn_windowAt (h : a.Shaped t) {n count i : Nat} (lt : i < count) :
    stateIn (a.windowAt n count) i = a.stateAt (n + i) := by
  change a.windowAt n count / 65536 ^ i % 65536 = _
  obtain ⟨count, rfl⟩ : ∃ k, count = k + 1 := ⟨count - 1, by omega⟩
  induction i generalizing n count with
  | zero => rw [Nat.pow_zero, Nat.div_one, h.windowAt_first, Nat.add_zero]
  | succ i ih =>
    obtain ⟨count, rfl⟩ : ∃ k, count = k + 1 := ⟨count - 1, by omega⟩
    rw [Nat.pow_succ', ← Nat.div_div_eq_div_mul, h.windowAt_rest, ih count (by omega),
      Nat.add_right_comm, Nat.add_assoc]

theorem substitute_windowAt (h : a.Shaped t) {p count length : Nat}
    (children : firstChild p + length = firstChild (p + count)) :
    iterate a.substituteFirst count (fun _ => 0) (a.windowAt p count) =
      a.windowAt (firstChild p) length := by
  induction count generalizing p length with
  | zero => rw [show length = 0 by simpa using children]; rfl
  | succ count ih =>
    rw [← Nat.add_assoc, Nat.add_right_comm] at children
    obtain ⟨rest, rest_eq⟩ :=
      Nat.exists_eq_add_of_le (firstChild_mono (Nat.le_add_right (p + 1) count))
    have := firstChild_succ p
    have := lastDigit_le_one p
    rw [iterate_succ, substituteFirst_eq, h.windowAt_first, h.windowAt_rest, ih rest_eq.symm]
    simp only [h.hasTwo_iff, h.next₀_eq]
    split
    next two =>
      rw [show length = rest + 2 by omega, windowAt, windowAt, h.next₁_eq two,
        show firstChild (p + 1) = firstChild p + 1 + 1 by omega]
    next =>
      rw [show length = rest + 1 by omega, windowAt,
        show firstChild (p + 1) = firstChild p + 1 by omega]

theorem windowAt_mem (h : a.Shaped t) (pos : 0 < a.count)
    (first : a.holds a.first (a.windowAt 0 12) = true)
    (closed : ∀ i, i < a.count → a.checkClosed i = true) (n : Nat) : a.Lists (a.windowAt n 12) := by
  induction n using tree_induction with
  | root => exact lists_of_holds pos first
  | child p d hd ih =>
    have := firstChild_succ p
    have : _ ≤ firstChild (p + 12) := firstChild_add_le (p + 1) 11
    obtain ⟨length, children⟩ : ∃ k, firstChild p + (k + 1) = firstChild (p + 12) :=
      ⟨firstChild (p + 12) - firstChild p - 1, by omega⟩
    obtain ⟨i, listed, window⟩ := ih
    have checked := closed i listed
    simp only [checkClosed, window, h.substitute_windowAt children, both_eq,
      Bool.and_eq_true, mod_eq, div_eq, h.windowAt_first] at checked
    obtain rfl | rfl : d = 0 ∨ d = 1 := by omega
    · have first := checked.1
      rw [h.windowAt_mod (by omega)] at first
      exact lists_of_holds pos first
    · have second := checked.2
      rw [pick_eq, if_pos ((h.hasTwo_iff p).2 (by omega)), h.windowAt_rest,
        h.windowAt_mod (by omega)] at second
      exact lists_of_holds pos second

end Shaped

end Queens.Automaton.Labelled
