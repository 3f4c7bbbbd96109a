module

public import Queens.Boards.Frame
public import Queens.Boards.Small.Check
public import Queens.Boards.Sound

/-!
# A small board whose check passes exists

This holds of every diagram, wherever it came from.
-/

@[expose] public section

namespace Queens.Boards

open Kernel

variable {n : Nat} {d : Diagram} {b : Board n n}

/-- There is such a board. -/
def Small.Exists : Small → Prop
  | queens n k => ∃ b : Board n n, b.IsNPlusK .queen k
  | dragons n k s => ∃ b : Board n n, b.IsNPlusK .dragon k ∧ b.HasSymmetry s
  | frame w k s =>
    ∃ b : Board (2 * w + 1) (2 * w + 1), b.IsNPlusK .dragon k ∧ b.HasSymmetry s ∧ b.IsFrame

/-- A motion that takes men to men of their kind also takes empty squares to empty squares, as four
of it lead back. -/
private theorem Board.fixedBy_of_keeps {motion : Motion} (keeps : ∀ r c, b.cell r c ≠ .empty →
    b.cell (motion.apply n r c).1 (motion.apply n r c).2 = b.cell r c) : b.FixedBy motion := by
  intro r c hr hc
  let next (p : Nat × Nat) := motion.apply n p.1 p.2
  let cell (p : Nat × Nat) := b.cell p.1 p.2
  have step {p x} (man : x ≠ .empty) (h : cell p = x) : cell (next p) = x :=
    (keeps p.1 p.2 fun empty => man (h.symm.trans empty)).trans h
  have back : next (next (next (next (r, c)))) = (r, c) := by
    cases motion <;> simp only [next, Motion.apply, Nat.sub_sub_self (Nat.le_sub_one_of_lt hr),
      Nat.sub_sub_self (Nat.le_sub_one_of_lt hc)]
  by_cases empty : b.cell r c = .empty
  · refine Decidable.byContradiction fun ne => ?_
    have man : cell (next (r, c)) ≠ .empty := fun h => ne (h.trans empty.symm)
    exact ne ((step man (step man (step man rfl))).symm.trans (congrArg cell back))
  · exact keeps r c empty

private theorem testBit_squareBits {squares : List (Nat × Nat)} {r c : Nat} (hc : c < n)
    (inside : ∀ p ∈ squares, p.2 < n) :
    (squareBits n squares).testBit (r * n + c) ↔ (r, c) ∈ squares := by
  induction squares with
  | nil => exact iff_of_false (by simp [show squareBits n [] = 0 from rfl]) List.not_mem_nil
  | cons p rest ih =>
    have ⟨hp, inside⟩ := List.forall_mem_cons.mp inside
    show (2 ^ (p.1 * n + p.2) ||| squareBits n rest).testBit _ ↔ _
    rw [Nat.testBit_or, Bool.or_eq_true, ih inside, Nat.testBit_two_pow, decide_eq_true_eq,
      List.mem_cons]
    refine or_congr_left ⟨fun same => ?_, by rintro rfl; rfl⟩
    have column : p.2 = c := by
      simpa [Nat.mod_eq_of_lt hp, Nat.mod_eq_of_lt hc] using congrArg (· % n) same
    rw [column, Nat.add_right_cancel_iff, Nat.mul_left_inj (Nat.ne_zero_of_lt hc)] at same
    exact Prod.ext same.symm column.symm

private theorem Motion.keeps_iff {motion : Motion} {squares : List (Nat × Nat)}
    (inside : ∀ p ∈ squares, p.1 < n ∧ p.2 < n) :
    motion.keeps n squares ↔ ∀ r c, (r, c) ∈ squares →
      ((motion.apply n r c).1, (motion.apply n r c).2) ∈ squares := by
  simp only [keeps, force_eq, allSquares_eq, List.all_eq_true, Prod.forall]
  exact forall_congr' fun r => forall_congr' fun c => forall_congr' fun mem =>
    testBit_squareBits (motion.apply_lt (inside _ mem).1 (inside _ mem).2).2 (inside · · |>.2)

private theorem Diagram.Shows.fixedBy_iff (shows : d.Shows b) (motion : Motion) :
    b.FixedBy motion ↔ (motion.keeps n d.pieces &&! motion.keeps n d.pawns) := by
  rw [both_eq, Bool.and_eq_true,
    Motion.keeps_iff fun _ mem => Board.lt_of_piece ((shows.pieces ..).mpr mem),
    Motion.keeps_iff fun _ mem => Board.lt_of_pawn ((shows.pawns ..).mpr mem)]
  simp only [← shows.pieces, ← shows.pawns]
  refine ⟨fun h => ⟨fun r c man => ?_, fun r c man => ?_⟩,
    fun ⟨pieces, pawns⟩ => Board.fixedBy_of_keeps fun r c man => ?_⟩
  · exact (h r c (Board.lt_of_piece man).1 (Board.lt_of_piece man).2).trans man
  · exact (h r c (Board.lt_of_pawn man).1 (Board.lt_of_pawn man).2).trans man
  · cases cell : b.cell r c
    · exact absurd cell man
    · exact pieces r c cell
    · exact pawns r c cell

private theorem Diagram.Shows.hasSymmetry {s : Symmetry} (shows : d.Shows b)
    (h : d.hasSymmetry n s) : b.HasSymmetry s := fun motion => by
  have same := List.all_eq_true.mp h motion (by cases motion <;> decide)
  rw [shows.fixedBy_iff, eq_of_beq same, decide_eq_true_eq]

private theorem Diagram.Shows.isFrame {w : Nat} {b : Board (2 * w + 1) (2 * w + 1)}
    (shows : d.Shows b) (h : d.isFrame w) : b.IsFrame := by
  have ⟨centre, alone⟩ := of_decide_eq_true h
  refine ⟨(shows.pieces w w).mpr centre, fun r c man => alone (r, c) ?_⟩
  rw [List.mem_append, ← shows.pieces, ← shows.pawns]
  revert man
  cases b.cell r c <;> simp

theorem Small.check_sound {small : Small} (h : small.check d) : small.Exists := by
  cases small <;> simp only [check, force_eq, both_eq, Bool.and_eq_true] at h
  · have ⟨b, _, peaceful, pawns, pieces⟩ := exists_shows_of_check h
    exact ⟨b, peaceful, pawns, pieces⟩
  · have ⟨b, shows, peaceful, pawns, pieces⟩ := exists_shows_of_check h.1
    exact ⟨b, ⟨peaceful, pawns, pieces⟩, shows.hasSymmetry h.2⟩
  · have ⟨b, shows, peaceful, pawns, pieces⟩ := exists_shows_of_check h.1
    exact ⟨b, ⟨peaceful, pawns, pieces⟩, shows.hasSymmetry h.2.1, shows.isFrame h.2.2⟩

private theorem Small.checkAll_sound {list : List Small} {diagrams : List Diagram}
    (h : checkAll list diagrams) : ∀ small ∈ list, small.Exists := by
  fun_induction checkAll list diagrams with
  | case1 => nofun
  | case2 => contradiction
  | case3 _ _ _ _ ih =>
    rw [both_eq, Bool.and_eq_true] at h
    exact List.forall_mem_cons.mpr ⟨check_sound h.1, ih h.2⟩

/-- The check, `size` boards at a time. -/
theorem Small.exists_of_pieces {list : List Small} (diagrams : List Diagram) (size : Nat)
    (h : ∀ k, k < list.length / size + 1 →
      checkAll ((list.drop (size * k)).take size) (diagrams.drop (size * k)))
    (pos : 0 < size := by decide) : ∀ small ∈ list, small.Exists := by
  intro small mem
  obtain ⟨i, lt, rfl⟩ := List.getElem_of_mem mem
  refine checkAll_sound (h (i / size) (Nat.lt_succ_of_le (Nat.div_le_div_right (Nat.le_of_lt lt))))
    _ (List.mem_of_getElem? (i := i % size) ?_)
  rw [List.getElem?_take_of_lt (Nat.mod_lt _ pos), List.getElem?_drop, Nat.div_add_mod,
    List.getElem?_eq_getElem]

end Queens.Boards
