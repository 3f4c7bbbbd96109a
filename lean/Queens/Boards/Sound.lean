import Queens.Boards.Board
import Queens.Boards.Check

/-!
# A claim whose check passes is true

This holds of every diagram, wherever it came from.
-/

namespace Queens.Boards

/-- Some board is as the claim says. -/
def Claim.Holds (claim : Claim) : Prop :=
  ∃ b : Board claim.side claim.side,
    b.Peaceful claim.piece ∧ b.count .pawn = claim.pawns ∧ b.count .piece = claim.pieces

namespace Diagram

variable {d : Diagram} {side r c : Nat} {x : Cell}

/-- The diagram as a board of the given side. -/
def board (d : Diagram) (side : Nat) : Board side side :=
  .ofFun side side d.cell

theorem mem_holding (hx : x ≠ .empty) :
    (r, c) ∈ d.holding side x ↔ (d.board side).cell r c = x := by
  simp [holding, board, Board.cell_ofFun_eq hx, and_assoc]

theorem length_holding : (d.holding side x).length = (d.board side).count x := by
  rw [holding, ← List.countP_eq_length_filter]
  exact List.countP_congr fun (r, c) mem => by
    simp [board, Board.cell_ofFun (mem_squares.mp mem).1 (mem_squares.mp mem).2]

theorem peaceful_of_allSeparated {piece : Piece}
    (h : allSeparated piece (d.holding side .piece) (d.holding side .pawn) = true) :
    (d.board side).Peaceful piece := by
  intro r c r' c' here there ne reaches
  simp only [allSeparated, List.all_eq_true, Prod.forall,
    mem_holding (x := .piece) (by decide)] at h
  have distinct : ¬ (r = r' ∧ c = c') := by omega
  simpa [reaches, distinct, mem_holding] using h r c here r' c' there

end Diagram

theorem check_sound {claim : Claim} {d : Diagram} (h : check claim d = true) : claim.Holds := by
  simp only [check, Bool.and_eq_true, decide_eq_true_eq, Diagram.length_holding] at h
  obtain ⟨⟨⟨-, pawns⟩, pieces⟩, separated⟩ := h
  exact ⟨d.board claim.side, Diagram.peaceful_of_allSeparated separated, pawns, pieces⟩

end Queens.Boards
