module

public import Queens.Boards.Check
public import Queens.Boards.Lists

/-!
# A claim whose check passes is true

This holds of every diagram, wherever it came from.
-/

@[expose] public section

namespace Queens.Boards

open Kernel

/-- Some board is as the claim says. -/
def Claim.Holds (claim : Claim) : Prop :=
  ∃ b : Board claim.side claim.side,
    b.Peaceful claim.piece ∧ b.count .pawn = claim.pawns ∧ b.count .piece = claim.pieces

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
    have meets {set : Nat} (mem : set.testBit i) : ¬ (set.land (bits q.1 q.2)).beq 0 := fun zero => by
      have shared : (set &&& bits q.1 q.2).testBit i := by simp [mem, second]
      simp [show set &&& _ = 0 from Nat.eq_of_beq_eq_true zero] at shared
    have tests := (pick_eq ..).symm.trans h.1
    rw [if_neg (meets (covers p mem i first)), allSquares_eq, List.all_eq_true] at tests
    exact (if_neg (meets first)).symm.trans ((pick_eq ..).symm.trans (tests p mem))

private theorem testBit_single (i j : Nat) : (single i).testBit j = decide (i = j) :=
  Nat.testBit_two_pow

private theorem lineBits_meet {side r c r' c' : Nat} (line : Attacks r c r' c') :
    ∃ i, (lineBits side r c).testBit i ∧ (lineBits side r' c').testBit i := by
  simp only [lineBits, Nat.lor_eq, Nat.shiftLeft_eq', Nat.testBit_or, Nat.testBit_shiftLeft,
    testBit_single, Nat.add_eq, Nat.sub_eq, Nat.mul_eq, Bool.or_eq_true, Bool.and_eq_true,
    decide_eq_true_eq]
  obtain rfl | rfl | falling | rising := line
  · exact ⟨r, .inl (.inl rfl), .inl (.inl rfl)⟩
  · exact ⟨side + c, .inl (.inr rfl), .inl (.inr rfl)⟩
  · have : c + side * 3 - r = c' + side * 3 - r' := by
      rw [← Int.toNat_sub, ← Int.toNat_sub]
      exact congrArg Int.toNat (by omega)
    exact ⟨c + side * 3 - r + (side + side), by simp [this]⟩
  · exact ⟨r + c + (side + side), by simp [rising]⟩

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
      have ⟨i, second, first⟩ := lineBits_meet (side := n) reaches.attacks
      simpa [reaches, shows.pawns] using tested i first second
  intro r c r' c' here there ne
  exact List.Pairwise.forall_of_forall_of_flip (R := fun p q => p ≠ q → Parted p q)
    (fun _ _ ne => absurd rfl ne) (pairwise.imp (by exact fun h _ => h))
    (pairwise.imp (by exact fun h _ => symm h))
    ((shows.pieces r c).mp here) ((shows.pieces r' c').mp there) (by grind)

theorem exists_shows_of_check {claim : Claim} {d : Diagram} (h : check claim d = true) :
    ∃ b : Board claim.side claim.side, d.Shows b ∧
      b.Peaceful claim.piece ∧ b.count .pawn = claim.pawns ∧ b.count .piece = claim.pieces := by
  simp only [check, areDistinct, force_eq, both_eq, Bool.and_eq_true, decide_eq_true_eq,
    Nat.beq_eq, allSquares_eq, List.all_eq_true, Nat.ble_eq] at h
  obtain ⟨piece, -, pawns, pieces, ⟨inside, distinct⟩, peaceful⟩ := h
  have nodup : (d.pieces ++ d.pawns).Nodup := And.left <|
    pairwise_of_allPairs (h := distinct) (covers := by simp) fun p q tested same => by
      subst same
      simpa [testBit_single] using tested (p.1 * claim.side + p.2)
  have ⟨b, onPieces, onPawns, countPieces, countPawns⟩ :=
    Board.exists_board (m := claim.side) (n := claim.side) nodup
      fun r c mem => inside (r, c) (List.mem_append.mpr mem)
  have shows : d.Shows b := ⟨onPieces, onPawns⟩
  exact ⟨b, shows, piece ▸ shows.peaceful peaceful, countPawns.trans pawns, countPieces.trans pieces⟩

theorem check_sound {claim : Claim} {d : Diagram} (h : check claim d = true) : claim.Holds :=
  (exists_shows_of_check h).imp fun _ => And.right

end Queens.Boards
