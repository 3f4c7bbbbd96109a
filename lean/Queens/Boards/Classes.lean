module

public import Queens.Boards.Mirror
public import Queens.Boards.Small.Sound
public import Queens.Boards.Turns

/-!
# The symmetry classes of dragon king boards

For `n ≥ 2k + 5`, a class has a board exactly at the sizes that it admits. Each such board is a small
one inside some frames.
-/

@[expose] public section

namespace Queens.Boards

variable {n k : Nat} {s : Symmetry}

theorem Board.HasSymmetry.admits {b : Board n n} (symmetry : b.HasSymmetry s)
    (h : b.IsNPlusK .dragon k) (hn : 2 * k + 5 ≤ n) : s.Admits n k := by
  have half (turn : b.FixedBy .halfTurn) (only : ¬ b.FixedBy .quarterTurn) :
      (n % 2 = 1 ∨ k % 2 = 0) ∧ n ≠ 5 := by
    refine ⟨(Nat.mod_two_eq_zero_or_one n).symm.imp_right (h.pawns ▸ turn.count_even · .pawn), ?_⟩
    rintro rfl
    obtain rfl : k = 0 := by lia
    exact only (h.quarter_of_half turn)
  have upright : ¬ b.FixedBy .flipColumns := fun same =>
    h.not_vertical (by omega) fun r c hr hc => (same r c hr hc).symm
  simp only [symmetry _] at half upright
  cases s with
  | none | diagonal => trivial
  | half | diagonals => exact half (by decide) (by decide)
  | mirror | mirrors | full => exact upright (by decide)
  | quarter =>
    have turn := (symmetry .quarterTurn).mpr (by decide)
    have remainders := h.quarter_remainders turn
    refine ⟨by lia, ?_⟩
    rintro rfl
    obtain rfl : k = 1 := by lia
    exact h.not_quarter turn

private theorem Symmetry.Admits.shrinks (h : s.Admits n k) (hn : 2 * k + 5 ≤ n)
    (large : 6 ≤ k ∨ 2 * k + 12 ≤ n) : s.Shrinks n k := by
  obtain many | wide := large
  · obtain ⟨n, rfl⟩ := Nat.exists_eq_add_of_le' (show 17 ≤ n by lia)
    obtain ⟨k, rfl⟩ := Nat.exists_eq_add_of_le' many
    cases s <;> simp [Shrinks, frames, outer, Admits] at h ⊢ <;> right <;> omega
  · obtain ⟨n, rfl⟩ := Nat.exists_eq_add_of_le' (Nat.le_of_add_left_le wide)
    cases s <;> simp [Shrinks, frames, outer, Admits] at h ⊢ <;> left <;> lia

theorem Symmetry.Admits.exists_board (h : s.Admits n k) (hn : 2 * k + 5 ≤ n)
    (seeds : ∀ small ∈ Small.allDragons, small.Exists)
    (frames : ∀ small ∈ Small.allFrames, small.Exists) :
    ∃ b : Board n n, b.IsNPlusK .dragon k ∧ b.HasSymmetry s := by
  induction n using Nat.strongRecOn generalizing k with | _ n ih =>
  have ⟨listed, more⟩ : s ∈ [Symmetry.none, .half, .quarter, .diagonal, .diagonals] ∧
      s.motions ⊆ s.outer.motions := by
    cases s <;> first | exact h.elim | decide
  by_cases shrinks : s.Shrinks n k
  · obtain ⟨⟨w, j⟩, mem, few, room, smaller⟩ := shrinks
    have wide : 0 < w := (by cases s <;> decide : ∀ f ∈ s.frames, 0 < f.1) _ mem
    have listed : Small.frame w j s.outer ∈ Small.allFrames :=
      List.mem_flatMap.mpr ⟨s.outer, by cases s <;> decide,
        List.mem_map.mpr ⟨(w, j), by cases s <;> exact mem, rfl⟩⟩
    have ⟨f, outer, outerClass, frame⟩ := frames _ listed
    dsimp only at few room smaller
    obtain ⟨m, rfl⟩ : ∃ m, n = 2 * w + m := ⟨n - 2 * w, by omega⟩
    obtain ⟨i, rfl⟩ := Nat.exists_eq_add_of_le few
    simp only [Nat.add_sub_cancel_left] at room smaller
    have ⟨b, inner, innerClass⟩ := ih m (by omega) smaller (by omega)
    exact ⟨f.around b, frame.isNPlusK_around outer inner (by omega),
      outerClass.around innerClass more (by omega)⟩
  · have small := mt (h.shrinks hn) shrinks
    refine seeds (.dragons n k s) <| List.mem_flatMap.mpr ⟨s, listed, List.mem_flatMap.mpr
      ⟨k, List.mem_range.mpr (by omega), List.mem_map_of_mem (f := (Small.dragons · k s)) ?_⟩⟩
    exact List.mem_filter.mpr ⟨List.mem_range'_1.mpr (by omega), decide_eq_true ⟨h, shrinks⟩⟩

end Queens.Boards
