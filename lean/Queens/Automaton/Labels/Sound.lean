module

public import Queens.Automaton.Labels.Check
public import Queens.Golden.Fast.Step
public import Queens.Golden.Record
import Queens.Golden.StepLemma
import Queens.Certify.Omega

/-!
# The labels are true, and the row automaton computes the queens

By induction on the column `n`. The window around the parent of `n` lies in the past, so its symbols
are true. By the step lemma the queen and symbol of `n` are then true, and so are the record and
shift of `n + 1`. The history graph plays no part.
-/

@[expose] public section

namespace Queens

open scoped QuickOmega

/-! ## The step lemma, for a checked list of steps -/

section

open Kernel

variable {q : Nat → Nat}

theorem wordAt_digit {i k length : Nat} (h : k < length) :
    wordAt q (i + k + 1) length / 4 ^ k % 4 = symbolAt q i := by
  obtain ⟨extra, rfl⟩ := Nat.exists_eq_add_of_le' h
  clear h
  induction k with
  | zero => rw [wordAt_succ, Nat.pow_zero, Nat.div_one, append_mod]
  | succ k ih =>
    rw [Nat.add_succ extra, wordAt_succ, Nat.pow_succ', ← Nat.div_div_eq_div_mul, append_div]
    exact ih

private theorem View.shows_ofWord {m : Nat} (four_le : 4 ≤ m) (length : Nat) :
    (View.ofWord (wordAt q (m + length) (length + 4)) length).Shows q m where
  four_le
  symbol_eq i (hi : i < length + 4) := by
    rw [show m + length = m - 4 + i + (length + 3 - i) + 1 by omega]
    exact wordAt_digit (k := length + 3 - i) (by omega)

/-- The step lemma, for `packedStep`. -/
theorem IsGreedy.packedStep_spec (hq : IsGreedy q) {n record length : Nat}
    (late : 30 ≤ n) (true_record : Record.unpack record = recordAt q n)
    (bounded : (recordAt q n).Bounded) (past : freeRow q n + length ≤ n) :
    match packedStep record (wordAt q (freeRow q n + length) (length + 4)) length with
    | .need => freeRow q n + length < n
    | .overflow => True
    | .done choice symbol advance next =>
      choice = (choiceAt q n).pack ∧ symbol = symbolAt q n ∧ advance < length ∧
        freeRow q (n + 1) = freeRow q n + advance ∧ Record.unpack next = recordAt q (n + 1) := by
  have large := hq.freeRow_large late
  have input : TrueInput q n (.ofWord (wordAt q (freeRow q n + length) (length + 4)) length) :=
    ⟨hq, View.shows_ofWord (by omega) length, past, bounded.lead_ge⟩
  rw [packedStep_eq, true_record]
  cases result : step _ _ with
  | none => exact input.lt_of_step_eq_none late bounded result
  | some outcome =>
    obtain ⟨rfl, visible⟩ := input.step_eq result
    simp only [Record.pack?, force_eq]
    by_cases fits : Record.unpack (outcomeAt q n).next.pack = (outcomeAt q n).next
    · rw [if_pos fits]
      exact ⟨rfl, rfl, visible, (Nat.add_sub_cancel' (freeRow_mono q (Nat.le_succ n))).symm, fits⟩
    · rw [if_neg fits]
      trivial

namespace Automaton.Step

variable {steps : Tree Step} {n record length word choice symbol advance next : Nat}

private theorem of_lookup (checked : steps.all check = true)
    (h : lookup steps record length word = .done choice symbol advance next) :
    (Record.unpack record).Bounded ∧ ∃ shorter, shorter ≤ length ∧
      packedStep record (word / 4 ^ (length - shorter)) shorter =
        .done choice symbol advance next := by
  rw [lookup, force_eq] at h
  obtain missing | ⟨⟨_, shorter⟩, mem, found⟩ :=
    steps.find_cases (key record length word) PackedOutcome.need _
  · exact nomatch missing.symm.trans h
  have step := Tree.all_eq_true.1 checked _ mem
  rw [found] at h
  simp only [pick_eq, both_eq, Bool.and_eq_true, Nat.beq_eq, Nat.ble_eq, div_eq, Nat.pow_eq,
    Nat.sub_eq] at h
  split at h
  next same =>
    obtain ⟨rfl, le, rfl⟩ := same
    simp only [check, both_eq, Bool.and_eq_true, decide_eq_true_eq] at step
    refine ⟨step.1, shorter, le, ?_⟩
    split at step <;> simp_all
  next => contradiction

private theorem wordAt_div (stop length k : Nat) :
    wordAt q (stop + k) (length + k) / 4 ^ k = wordAt q stop length := by
  induction k with
  | zero => exact Nat.div_one _
  | succ k ih =>
    have := symbolAt_lt q (stop + k)
    rw [← Nat.add_assoc, ← Nat.add_assoc, wordAt_succ, Nat.pow_succ', ← Nat.div_div_eq_div_mul,
      ← ih]
    congr 1
    omega

/-- The step lemma, for a checked list. -/
theorem lookup_spec (hq : IsGreedy q) (checked : steps.all check = true) (late : 30 ≤ n)
    (true_record : Record.unpack record = recordAt q n) (past : freeRow q n + length ≤ n)
    (h : lookup steps record length (wordAt q (freeRow q n + length) (length + 4)) =
      .done choice symbol advance next) :
    choice = (choiceAt q n).pack ∧ symbol = symbolAt q n ∧
      freeRow q (n + 1) = freeRow q n + advance ∧ Record.unpack next = recordAt q (n + 1) := by
  obtain ⟨bounded, shorter, le, result⟩ := of_lookup checked h
  obtain ⟨k, rfl⟩ := Nat.exists_eq_add_of_le le
  rw [Nat.add_sub_cancel_left, ← Nat.add_assoc, Nat.add_right_comm shorter, wordAt_div] at result
  have spec := hq.packedStep_spec late true_record (true_record ▸ bounded) (length := shorter)
    (by omega)
  rw [result] at spec
  have ⟨choice, symbol, _, next⟩ := spec
  exact ⟨choice, symbol, next⟩

end Automaton.Step

end

namespace Automaton.Labelled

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
  have few : setSize (label.record / 2 ^ 28 % 2 ^ 16) ≤ 16 := List.countP_le_length
  have : (Record.unpack label.record).excess =
    (label.record % 2 ^ 6 : Nat) - 32 - setSize (label.record / 2 ^ 28 % 2 ^ 16) := rfl
  simp only [offsetCode, Label.offset, pick_eq, force_eq, Nat.beq_eq, Nat.add_eq, Nat.sub_eq,
    mod_eq, div_eq]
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

theorem substitute_eq (i : Nat) :
    a.substitute i = (a.label (a.head i)).next₀ + 65536 *
      if (a.label (a.head i)).hasTwo then
        (a.label (a.head i)).next₁ + 65536 * a.children (a.sequel i)
      else a.children (a.sequel i) := by
  have small : a.link (a.head i) ≤ 0x7ffffffff := Nat.and_le_right
  simp only [substitute, label, mod_eq, div_eq, Nat.add_eq, Nat.mul_eq, Nat.pow_eq, Nat.ble_eq]
  generalize a.link (a.head i) = link, a.children (a.sequel i) = rest at small
  split
  · rw [show link / 0x400000000 = 1 by omega, show 65536 ^ Nat.succ 1 = 0x100000000 from rfl]
    omega
  · rw [show link / 0x400000000 = 0 by omega]

/-- What `checkSequel` says of entry `i`. -/
structure Continues (a : Labelled) (i : Nat) : Prop where
  /-- The sequel is an entry. -/
  sequel_lt : a.sequel i < a.count + a.extra
  /-- It begins with the last eleven states. -/
  window_eq : a.window i / 65536 = a.window (a.sequel i) % 65536 ^ 11
  /-- The children follow from the sequel's. -/
  children_eq : a.children i = a.substitute i % 65536 ^ 12
  /-- So does the word. -/
  word_eq : a.word i = a.word (a.sequel i) / 4 + (a.label (a.head i)).symbol * 4 ^ 11

theorem of_checkEntry {i : Nat} (lt : i < a.count + a.extra) (h : a.checkEntry i = true) :
    a.Continues i ∧ (i < a.count → a.checkWindow i = true) := by
  simp only [checkEntry, checkSequel, both_eq, pick_eq, Bool.and_eq_true, Nat.beq_eq, Nat.ble_eq,
    div_eq, mod_eq, Nat.add_eq, Nat.mul_eq] at h
  obtain ⟨⟨window, children, word⟩, checked⟩ := h
  exact ⟨⟨Nat.mod_lt _ (Nat.zero_lt_of_lt lt), window, children, word⟩,
    fun lt => by rwa [if_neg (Nat.not_le.2 lt)] at checked⟩

/-- The first `count` digits of `states` are the states of the columns from `n` on. -/
def Begins (a : Labelled) (states n count : Nat) : Prop :=
  states % 65536 ^ count = a.windowAt n count

theorem begins_of_mod {states n count length : Nat} (le : count ≤ length) :
    a.Begins (states % 65536 ^ length) n count ↔ a.Begins states n count := by
  rw [Begins, Begins, Nat.mod_mod_of_dvd _ (Nat.pow_dvd_pow _ le)]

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

theorem begins_succ (h : a.Shaped t) {states n count : Nat} : a.Begins states n (count + 1) ↔
    states % 65536 = a.stateAt n ∧ a.Begins (states / 65536) (n + 1) count := by
  have := (h.stateAt_spec n).1
  have := h.size_le
  rw [Begins, Begins, Nat.pow_succ', Nat.mod_mul, windowAt]
  omega

theorem begins_cons (h : a.Shaped t) {rest n count : Nat} (later : a.Begins rest (n + 1) count) :
    a.Begins (a.stateAt n + 65536 * rest) n (count + 1) := by
  have := (h.stateAt_spec n).1
  have := h.size_le
  refine h.begins_succ.2 ⟨by omega, ?_⟩
  rwa [show (a.stateAt n + 65536 * rest) / 65536 = rest by omega]

theorem begins_of_eq (h : a.Shaped t) {states n count : Nat} (same : states = a.windowAt n count) :
    a.Begins states n count := by
  rw [Begins, same, h.windowAt_mod (Nat.le_refl count)]

theorem begins_of_succ (h : a.Shaped t) {states n count : Nat}
    (longer : a.Begins states n (count + 1)) : a.Begins states n count :=
  (begins_of_mod (Nat.le_succ count)).1 (longer ▸ h.windowAt_mod (Nat.le_succ count))

theorem begins_sequel (h : a.Shaped t) {i n count : Nat} (continues : a.Continues i)
    (le : count ≤ 11) (begins : a.Begins (a.window i) n (count + 1)) :
    a.head i = a.stateAt n ∧ a.Begins (a.window (a.sequel i)) (n + 1) count := by
  rwa [h.begins_succ, continues.window_eq, begins_of_mod le] at begins

/-- The children of `p`, put before those of `p + 1`. -/
theorem begins_substitute (h : a.Shaped t) {i p count : Nat} (head : a.head i = a.stateAt p)
    (later : a.Begins (a.children (a.sequel i)) (firstChild (p + 1)) count) :
    a.Begins (a.substitute i) (firstChild p) (count + 1) ∧
      (lastDigit p = 0 → a.Begins (a.substitute i) (firstChild p) (count + 2)) := by
  have := firstChild_succ p
  have := lastDigit_le_one p
  rw [substitute_eq, head]
  simp only [h.hasTwo_iff, h.next₀_eq]
  split
  next two =>
    rw [show firstChild (p + 1) = firstChild p + 1 + 1 by omega] at later
    rw [h.next₁_eq two]
    have both := h.begins_cons (h.begins_cons later)
    exact ⟨h.begins_of_succ both, fun _ => both⟩
  next one =>
    rw [show firstChild (p + 1) = firstChild p + 1 by omega] at later
    exact ⟨h.begins_cons later, fun two => absurd two one⟩

/-- The children that an entry claims are right as far as its window is. -/
theorem begins_children (h : a.Shaped t) (all : ∀ i, i < a.count + a.extra → a.Continues i)
    {i p count : Nat} (lt : i < a.count + a.extra) (le : count ≤ 12)
    (begins : a.Begins (a.window i) p count) : a.Begins (a.children i) (firstChild p) count := by
  induction count generalizing i p with
  | zero => exact Nat.mod_one _
  | succ count ih =>
    have ⟨head, later⟩ := h.begins_sequel (all i lt) (by omega) begins
    rw [(all i lt).children_eq, begins_of_mod le]
    exact (h.begins_substitute head (ih (all i lt).sequel_lt (by omega) later)).1

theorem windowAt_mem (h : a.Shaped t) (pos : 0 < a.count)
    (first : a.holds a.first (a.windowAt 0 12) = true)
    (all : ∀ i, i < a.count + a.extra → a.Continues i)
    (closed : ∀ i, i < a.count → a.checkClosed i = true) (n : Nat) : a.Lists (a.windowAt n 12) := by
  induction n using tree_induction with
  | root => exact lists_of_holds pos first
  | child p d hd ih =>
    obtain ⟨i, listed, window⟩ := ih
    have continues := all i (Nat.lt_add_right _ listed)
    have ⟨head, later⟩ := h.begins_sequel continues (Nat.le_refl 11)
      (h.begins_of_eq window)
    have ⟨one, two⟩ := h.begins_substitute head
      (h.begins_children all continues.sequel_lt (by decide) later)
    have checked := closed i listed
    simp only [checkClosed, both_eq, Bool.and_eq_true, mod_eq, div_eq, head] at checked
    obtain rfl | ⟨rfl, last⟩ : d = 0 ∨ d = 1 ∧ lastDigit p = 0 := by omega
    · exact continues.children_eq.trans one ▸ lists_of_holds pos checked.1
    · have second := checked.2
      rw [pick_eq, if_pos ((h.hasTwo_iff p).2 last)] at second
      exact (h.begins_succ.1 (two last)).2 ▸ lists_of_holds pos second

end Shaped

/-! ## The induction -/

variable {q : Nat → Nat} {n : Nat}

private theorem wordAt_cons (n count : Nat) : wordAt q (n + 1 + count) (count + 1) =
    wordAt q (n + 1 + count) count + symbolAt q n * 4 ^ count := by
  have digit := wordAt_digit (q := q) (i := n) (Nat.lt_succ_self count)
  rw [Nat.add_right_comm] at digit
  rw [← wordAt_mod (Nat.le_refl _), Nat.mod_pow_succ, digit, wordAt_mod (Nat.le_succ _),
    Nat.mul_comm]

namespace Shaped

/-- The word that an entry claims is right as far as its window and the labels are. -/
theorem word_eq (h : a.Shaped t) (all : ∀ i, i < a.count + a.extra → a.Continues i)
    {i count rest : Nat} (lt : i < a.count + a.extra) (sum : count + rest = 12)
    (begins : a.Begins (a.window i) n count)
    (symbols : ∀ i, i < n + count → (a.label (a.stateAt i)).symbol = symbolAt q i) :
    a.word i / 4 ^ rest = wordAt q (n + count) count := by
  induction count generalizing i n rest with
  | zero =>
    rw [wordAt, Nat.pow_zero, Nat.mod_one, show rest = 12 by omega]
    exact Nat.div_eq_of_lt (bitField_lt ..)
  | succ count ih =>
    have ⟨head, later⟩ := h.begins_sequel (all i lt) (by omega) begins
    have ih := ih (rest := rest + 1) (all i lt).sequel_lt (by omega) later
      fun i hi => symbols i (by omega)
    rw [(all i lt).word_eq, head, symbols n (by omega), show 11 = count + rest by omega,
      Nat.pow_add, ← Nat.mul_assoc, Nat.add_mul_div_right _ _ (Nat.pow_pos (by decide)),
      Nat.div_div_eq_div_mul, ← Nat.pow_succ', ih, ← wordAt_cons, Nat.add_right_comm, Nat.add_assoc]

/-- The window around the parent of `n` has the step of `n` among its own. -/
theorem checkStep_of_checkSteps (h : a.Shaped t) {word : Nat}
    (steps : a.checkSteps word (a.stateAt (parent n)) (a.stateAt (parent n + 1)) = true) :
    a.checkStep word (a.stateAt n) (a.stateAt (n + 1)) (parent (n + 1) - parent n) = true := by
  have child := firstChild_parent_add_lastDigit n
  have next := firstChild_succ (parent n)
  have := succ_cases n
  simp only [checkSteps, pick_eq, both_eq, h.hasTwo_iff, h.next₀_eq] at steps
  have restate {i j carry} (step : a.checkStep word (a.stateAt i) (a.stateAt j) carry = true)
      (same : i = n ∧ j = n + 1 ∧ carry = parent (n + 1) - parent n) :
      a.checkStep word (a.stateAt n) (a.stateAt (n + 1)) (parent (n + 1) - parent n) = true := by
    rwa [same.1, same.2.1, same.2.2] at step
  split at steps
  next two =>
    rw [Bool.and_eq_true, h.next₁_eq two] at steps
    by_cases lastDigit n = 0
    · exact restate steps.1 (by omega)
    · exact restate steps.2 (by omega)
  next => exact restate steps (by omega)

end Shaped

/-- The step lemma, applied to one checked step. -/
theorem of_checkStep (hq : IsGreedy q) (steps : a.steps.all Step.check = true) (late : 30 ≤ n)
    (ready : a.IsReadyAt q n) (shift_le : (a.label (a.stateAt n)).shift ≤ 6)
    (h : a.checkStep (wordAt q (parent n + 5) 12) (a.stateAt n) (a.stateAt (n + 1))
      (parent (n + 1) - parent n) = true) :
    a.IsTrueAt q n ∧ a.IsReadyAt q (n + 1) := by
  have ⟨record, shift⟩ := ready
  have := parent_bounds n
  have := parent_mono (Nat.le_add_right n 1)
  simp only [checkStep, force_eq, Word.suffix_eq, Nat.add_eq, Nat.sub_eq] at h
  have stop : parent n + 5 = freeRow q n + (8 - (a.label (a.stateAt n)).shift) := by omega
  rw [wordAt_mod (by omega), stop] at h
  split at h
  next found =>
    obtain ⟨rfl, rfl, _, next⟩ := Step.lookup_spec hq steps late record (by omega) found
    simp only [both_eq, Bool.and_eq_true, Nat.beq_eq] at h
    obtain ⟨choice, symbol, same, _⟩ := h
    exact ⟨⟨ready, symbol.symm, choice.symm⟩, same ▸ next, by omega⟩
  next => contradiction

/-- The induction on the columns. -/
theorem Shaped.isTrueAt (h : a.Shaped t) (hq : IsGreedy q) (start : ∀ n, n < 31 → a.IsTrueAt q n)
    (steps : a.steps.all Step.check = true)
    (all : ∀ i, i < a.count + a.extra → a.Continues i) (listed : ∀ n, a.Lists (a.windowAt n 12))
    (windows : ∀ i, i < a.count → a.checkWindow i = true) (n : Nat) : a.IsTrueAt q n := by
  suffices invariant : ∀ n, 30 ≤ n → (∀ i, i < n → a.IsTrueAt q i) ∧ a.IsReadyAt q n from
    (invariant (n + 30) (by omega)).1 n (by omega)
  intro n late
  induction late with
  | refl =>
    exact ⟨fun i hi => start i (by omega), (start 30 (by omega)).toIsReadyAt⟩
  | @step n late ih =>
    have late : 30 ≤ n := late
    have := parent_bounds n
    obtain ⟨first, centre⟩ : ∃ first, first + 7 = parent n := ⟨parent n - 7, by omega⟩
    obtain ⟨i, lt, window⟩ := listed first
    have word := h.word_eq (q := q) (rest := 0) all (Nat.lt_add_right _ lt) rfl
      (h.begins_of_eq window) fun i hi => (ih.1 i (by omega)).symbol_eq
    rw [Nat.pow_zero, Nat.div_one, show first + 12 = parent n + 5 by omega] at word
    have checked := windows i lt
    simp only [checkWindow, force_eq, both_eq, Bool.and_eq_true, window, word,
      h.stateIn_windowAt (show 7 < 12 by omega), h.stateIn_windowAt (show 8 < 12 by omega), centre,
      show first + 8 = parent n + 1 by omega] at checked
    have ⟨now, ready⟩ := of_checkStep hq steps late ih.2 (h.fits_stateAt n).shift_le
      (h.checkStep_of_checkSteps checked.1)
    exact ⟨Nat.forall_lt_succ_right.2 ⟨ih.1, now⟩, ready⟩

/-- A true label gives the row. -/
theorem IsTrueAt.row_eq (label : a.IsTrueAt q n) (h : a.Shaped t) (hq : IsGreedy q) :
    ((a.label (a.stateAt n)).choice = 0 ↔ n < q n) ∧
      (q n : Int) = G n + (a.label (a.stateAt n)).offset + if n < q n then n else 0 := by
  have := label.shift_eq
  have := G_eq_parent_add_lastDigit n
  have := lastDigit_le_one n
  simp only [Label.offset, label.choice_eq, label.record_eq, h.hasTwo_iff, choiceAt]
  by_cases upper : n < q n
  · have small : (recordAt q n).diagonals < 2 ^ 16 := label.record_eq ▸ Nat.mod_lt _ (by decide)
    have pos : 0 < n := Nat.pos_of_ne_zero fun e => by simp [e, hq.row_zero] at upper
    have := hq.uppersBefore_eq pos small
    have := hq.upper_row_eq upper
    rw [uppersBefore_succ, if_pos upper] at this
    simp only [upper, if_true, Choice.pack, true_and]
    split <;> omega
  · have := hq.freeRow_le_row n
    simp only [upper, if_false, Choice.pack, Nat.add_one_ne_zero, true_and]
    split <;> omega

/-- **Soundness.** If any labelled automaton passes the check with the table `t`, then `t` computes
the greedy sequence. -/
theorem check_sound (a : Labelled) (h : a.check t = true) (hq : IsGreedy q) : t.Computes q := by
  simp only [check, checkStart, Bool.and_eq_true, decide_eq_true_eq, List.all_eq_true,
    List.mem_range, allBelow_eq_true, and_assoc, ← hq.eq_opening] at h
  have ⟨size_pos, size_le, loop, row_start, count_pos, first, start, labels, steps, entries⟩ := h
  have shaped : a.Shaped t :=
    ⟨size_pos, size_le, loop, row_start, fun s hs => fits_of_checkLabel (labels s hs)⟩
  have all (i lt) := (of_checkEntry lt (entries i lt)).1
  have windows (i lt) :=
    (of_checkEntry (Nat.lt_add_right _ lt) (entries i (Nat.lt_add_right _ lt))).2 lt
  have listed := shaped.windowAt_mem count_pos first all fun i lt => by
    have checked := windows i lt
    simp only [checkWindow, force_eq, both_eq, Bool.and_eq_true] at checked
    exact checked.2
  have true_label := shaped.isTrueAt hq start steps all listed windows
  have over (n) := (shaped.stateAt_spec n).2.2
  have upper_eq (n) : t.upper (t.stateAt n) = if n < q n then 1 else 0 := by
    simp only [over, (shaped.fits_stateAt n).upper_eq, ((true_label n).row_eq shaped hq).1]
  refine ⟨shaped.row_loop, fun n => over n ▸ (shaped.fits_stateAt n).row_lt, fun n => ?_, upper_eq,
    fun n => ?_⟩
  · have := lastDigit_le_one n
    simp only [over, (shaped.fits_stateAt n).children_eq, shaped.hasTwo_iff]
    split <;> omega
  · rw [upper_eq, over, (shaped.fits_stateAt n).offset_eq, ((true_label n).row_eq shaped hq).2]
    split <;> omega

end Automaton.Labelled

end Queens
