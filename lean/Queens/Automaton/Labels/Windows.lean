module

public import Queens.Automaton.Labels.Shape

/-!
# Every window is listed

The children of consecutive columns are consecutive, so the window at a column is part of the
substitution of the window at its parent. A list that holds the first window and is closed under
substitution therefore holds them all.
-/

@[expose] public section

namespace Queens.Automaton.Labelled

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
    simp only [iterate_succ, substituteFirst_eq, h.windowAt_first, h.windowAt_rest, ih rest_eq.symm,
      h.hasTwo_iff, h.next₀_eq]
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
