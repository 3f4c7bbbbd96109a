module

public import Queens.Boards.Diameter.Queen
public import Queens.Boards.Diameter.Rook

/-!
# Diameters of boards with pawns

The definitions are in `Queens/Statement/Diameters.lean`. The numbers of pawns are Chatham's.
-/

@[expose] public section

namespace Queens.Boards

open Board

/-- On every side `n ≥ 4`, a rook's diameter is 2 without pawns. The diameters 3, 4, 5 and 6 take
1, 2, 3 and 3 pawns. One pawn leaves the diameter at 2 in a corner, and elsewhere makes it 3. -/
theorem rook_diameters (n : Nat) (hn : 4 ≤ n) :
    (∀ b : Board n n, b.count .pawn = 0 → b.HasDiameter .rook 2) ∧
      DiameterTakes .rook n (diameter := 3) (pawns := 1) ∧
      DiameterTakes .rook n (diameter := 4) (pawns := 2) ∧
      DiameterTakes .rook n (diameter := 5) (pawns := 3) ∧
      DiameterTakes .rook n (diameter := 6) (pawns := 3) ∧
      ∀ (b : Board n n) (r c : Nat), b.count .pawn = 1 → b.cell r c = .pawn →
        b.HasDiameter .rook (if (r = 0 ∨ r = n - 1) ∧ (c = 0 ∨ c = n - 1) then 2 else 3) := by
  refine ⟨fun _ none => hasDiameter_two none (by omega), ?_, ?_, ?_, ?_,
    fun _ _ _ => hasDiameter_one_pawn hn⟩
  · refine diameterTakes [(0, 1)] 2 (fun b one h => ?_)
      fun _ few _ => (hasDiameter_two (Nat.lt_one_iff.mp few) (by omega)).1
    have three := hasDiameter_one_pawn hn one ((h 0 1 (by omega) (by omega)).mpr (by simp))
    rwa [if_neg (by omega)] at three
  · exact diameterTakes [(0, 0), (1, 1)] 3 (fun _ _ h => h.rook_four hn)
      fun _ few _ => spans_three_of_count_le (by omega) (Nat.le_of_lt_succ few)
  · exact diameterTakes [(0, 1), (1, 2), (2, 1)] 4 (fun _ _ h => h.rook_five hn)
      fun _ few spans => spans.four hn (Nat.le_of_lt_succ few)
  · exact diameterTakes [(0, 1), (1, 2), (2, 0)] 4 (fun _ _ h => h.rook_six hn)
      fun _ few spans => spans.four hn (Nat.le_of_lt_succ few)

/-- On every side `n ≥ 4`, a queen's diameter is 2 without pawns. The diameters 3 and 4 take 1 and 3
pawns. -/
theorem queen_diameters (n : Nat) (hn : 4 ≤ n) :
    (∀ b : Board n n, b.count .pawn = 0 → b.HasDiameter .queen 2) ∧
      DiameterTakes .queen n (diameter := 3) (pawns := 1) ∧
      DiameterTakes .queen n (diameter := 4) (pawns := 3) := by
  refine ⟨fun _ none => hasDiameter_two none (by omega), ?_, ?_⟩
  · exact diameterTakes [(1 + n % 2, 1)] 2 (fun _ one h => h.queen_three hn (by simp [one]))
      (fun _ few _ => (hasDiameter_two (Nat.lt_one_iff.mp few) (by omega)).1) (by simp)
  · exact diameterTakes [(0, 1), (1, 1), (2, 0)] 3 (fun _ _ h => h.queen_four hn)
      fun _ few _ => queen_spans_three hn (Nat.le_of_lt_succ few)

end Queens.Boards
