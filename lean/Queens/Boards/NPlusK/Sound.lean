module

public import Queens.Boards.Basic.Board
public import Queens.Boards.NPlusK.Check
public import Queens.Boards.NPlusK.Dragons

/-!
# A demand whose test passes is met

This holds of every diagram, wherever it came from.
-/

@[expose] public section

namespace Queens.Boards

/-! ## Pieces and pawns in peace -/

section

open Kernel

/-- Any two of the squares that share a bit have passed the test. -/
private theorem pairwise_of_allPairs {bits : Nat → Nat → Nat} {test : (r c r' c' : Nat) → Bool}
    {earlier later : List (Nat × Nat)} {seen : Nat} {R : Nat × Nat → Nat × Nat → Prop}
    (tested : ∀ p q, (∀ i, (bits p.1 p.2).testBit i → (bits q.1 q.2).testBit i →
      test q.1 q.2 p.1 p.2) → R p q)
    (covers : ∀ p ∈ earlier, ∀ i, (bits p.1 p.2).testBit i → seen.testBit i)
    (h : allPairs bits test later earlier seen) :
    later.Pairwise R ∧ ∀ p ∈ earlier, ∀ q ∈ later, R p q := by
  induction later generalizing earlier seen with
  | nil => simp
  | cons q later ih =>
    have h := (Bool.and_eq_true ..).mp ((both_eq ..).symm.trans h)
    have ⟨pairwise, after⟩ := ih (earlier := q :: earlier) (seen := seen ||| bits q.1 q.2)
        (h := h.2) fun p mem i set => by
      rw [Nat.testBit_or, Bool.or_eq_true]
      exact (List.mem_cons.mp mem).symm.imp (covers p · i set) (by rintro rfl; exact set)
    refine ⟨.cons (after _ List.mem_cons_self) pairwise, fun p mem => List.forall_mem_cons.mpr
      ⟨tested p q fun i first second => ?_, after p (List.mem_cons_of_mem _ mem)⟩⟩
    have meets {set : Nat} (mem : set.testBit i) : ¬ (set.land (bits q.1 q.2)).beq 0 := by
      intro zero
      have shared : (set &&& bits q.1 q.2).testBit i := by simp [mem, second]
      simp [show set &&& _ = 0 from Nat.eq_of_beq_eq_true zero] at shared
    have tests := (pick_eq ..).symm.trans h.1
    rw [if_neg (meets (covers p mem i first)), allSquares_eq, List.all_eq_true] at tests
    exact (if_neg (meets first)).symm.trans ((pick_eq ..).symm.trans (tests p mem))

private theorem testBit_single (i j : Nat) : (single i).testBit j = decide (i = j) :=
  Nat.testBit_two_pow

private theorem bits_meet {piece : Piece} {side r c r' c' : Nat} (h : piece.Reaches r c r' c') :
    ∃ i, (piece.bits side r c).testBit i ∧ (piece.bits side r' c').testBit i := by
  cases piece <;>
    simp only [Piece.bits, diagonalBits, cornerBits, Nat.lor_eq, Nat.shiftLeft_eq', Nat.testBit_or,
      Nat.testBit_shiftLeft, testBit_single, Nat.add_eq, Nat.sub_eq, Nat.mul_eq, Bool.or_eq_true,
      Bool.and_eq_true, decide_eq_true_eq] <;>
    obtain rfl | rfl | diagonal := h
  case queen.inl | dragon.inl => exact ⟨r, .inl (.inl rfl), .inl (.inl rfl)⟩
  case queen.inr.inl | dragon.inr.inl => exact ⟨side + c, .inl (.inr rfl), .inl (.inr rfl)⟩
  · obtain falling | rising := diagonal
    · have : c + side * 3 - r = c' + side * 3 - r' := by
        rw [← Int.toNat_sub, ← Int.toNat_sub]
        exact congrArg Int.toNat (by omega)
      exact ⟨c + side * 3 - r + (side + side), by simp [this]⟩
    · exact ⟨r + c + (side + side), by simp [rising]⟩
  · refine ⟨side * max r r' + max c c' + (side + side), ?_⟩
    obtain ⟨rfl | rfl, rfl | rfl⟩ := diagonal <;> simp

/-- The board has its men just where the diagram has. -/
structure Diagram.Shows {n : Nat} (d : Diagram) (b : Board n n) : Prop where
  /-- The pieces agree. -/
  pieces : ∀ r c, b.cell r c = .piece ↔ (r, c) ∈ d.pieces
  /-- The pawns agree. -/
  pawns : ∀ r c, b.cell r c = .pawn ↔ (r, c) ∈ d.pawns

private theorem Diagram.Shows.peaceful {n : Nat} {d : Diagram} {b : Board n n} (shows : d.Shows b)
    (h : d.isPeaceful n) : b.Peaceful d.piece := by
  let Parted (p q : Nat × Nat) := d.piece.Reaches p.1 p.2 q.1 q.2 →
    ∃ i j, b.cell i j = .pawn ∧ Between p.1 p.2 i j q.1 q.2
  have symm {p q} (h : Parted q p) : Parted p q := fun reaches =>
    have ⟨i, j, pawn, between⟩ := h reaches.symm
    ⟨i, j, pawn, between.symm reaches.attacks⟩
  have pairwise : d.pieces.Pairwise Parted := And.left <|
    pairwise_of_allPairs (h := h) (covers := by simp) fun p q tested => symm fun reaches => by
      have ⟨i, second, first⟩ := bits_meet (side := n) reaches
      simpa [reaches, shows.pawns] using tested i first second
  intro r c r' c' here there ne
  exact List.Pairwise.forall_of_forall_of_flip (R := fun p q => p ≠ q → Parted p q)
    (fun _ _ ne => absurd rfl ne) (pairwise.imp (by exact fun h _ => h))
    (pairwise.imp (by exact fun h _ => symm h))
    ((shows.pieces r c).mp here) ((shows.pieces r' c').mp there) (by grind)

theorem Diagram.exists_shows {d : Diagram} {piece : Piece} {side pawns pieces : Nat}
    (h : d.hasMen piece side pawns pieces = true) : ∃ b : Board side side, d.Shows b ∧
      b.Peaceful piece ∧ b.count .pawn = pawns ∧ b.count .piece = pieces := by
  simp only [hasMen, areDistinct, force_eq, both_eq, Bool.and_eq_true, decide_eq_true_eq,
    Nat.beq_eq, allSquares_eq, List.all_eq_true, Nat.ble_eq] at h
  obtain ⟨rfl, -, rfl, rfl, ⟨inside, distinct⟩, peaceful⟩ := h
  have nodup : (d.pieces ++ d.pawns).Nodup := And.left <|
    pairwise_of_allPairs (h := distinct) (covers := by simp) fun p q tested same => by
      subst same
      simpa [testBit_single] using tested (p.1 * side + p.2)
  have ⟨b, onPieces, onPawns, countPieces, countPawns⟩ :=
    Board.exists_board (m := side) (n := side) nodup
      fun r c mem => inside (r, c) (List.mem_append.mpr mem)
  have shows : d.Shows b := ⟨onPieces, onPawns⟩
  exact ⟨b, shows, shows.peaceful peaceful, countPawns, countPieces⟩

end

/-! ## Symmetry, and the whole check -/

open Kernel

variable {n : Nat} {d : Diagram} {b : Board n n}

/-- There is such a board. -/
def Demand.IsMet : Demand → Prop
  | men piece side pawns pieces =>
    ∃ b : Board side side, b.Peaceful piece ∧ b.count .pawn = pawns ∧ b.count .piece = pieces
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

theorem Demand.check_sound {demand : Demand} (h : demand.check d) : demand.IsMet := by
  cases demand <;> simp only [Demand.check, force_eq, both_eq, Bool.and_eq_true] at h
  · have ⟨b, _, peaceful, pawns, pieces⟩ := d.exists_shows h
    exact ⟨b, peaceful, pawns, pieces⟩
  · have ⟨b, shows, peaceful, pawns, pieces⟩ := d.exists_shows h.1
    exact ⟨b, ⟨peaceful, pawns, pieces⟩, shows.hasSymmetry h.2⟩
  · have ⟨b, shows, peaceful, pawns, pieces⟩ := d.exists_shows h.1
    exact ⟨b, ⟨peaceful, pawns, pieces⟩, shows.hasSymmetry h.2.1, shows.isFrame h.2.2⟩

/-- **Soundness.** The demands of a certificate that passes are met. -/
theorem check_sound {c : Certificate} {demands : List Demand} (h : check c = true)
    (listed : c.toList.map (·.1) = demands) : ∀ demand ∈ demands, demand.IsMet :=
  listed ▸ List.forall_mem_map.mpr fun entry mem =>
    Demand.check_sound (Tree.all_eq_true.mp h entry mem)

end Queens.Boards
