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
      DiameterTakes .rook n 3 1 ∧
      DiameterTakes .rook n 4 2 ∧
      DiameterTakes .rook n 5 3 ∧
      DiameterTakes .rook n 6 3 ∧
      ∀ (b : Board n n) (r c : Nat), b.count .pawn = 1 → b.cell r c = .pawn →
        b.HasDiameter .rook (if (r = 0 ∨ r = n - 1) ∧ (c = 0 ∨ c = n - 1) then 2 else 3) :=
  ⟨fun _ none => hasDiameter_two none (Nat.le_of_lt hn), rook_takes_three hn, rook_takes_four hn,
    rook_takes_five hn, rook_takes_six hn, fun _ _ _ => hasDiameter_one_pawn hn⟩

/-- On every side `n ≥ 4`, a queen's diameter is 2 without pawns. The diameters 3 and 4 take 1 and 3
pawns. -/
theorem queen_diameters (n : Nat) (hn : 4 ≤ n) :
    (∀ b : Board n n, b.count .pawn = 0 → b.HasDiameter .queen 2) ∧
      DiameterTakes .queen n 3 1 ∧
      DiameterTakes .queen n 4 3 :=
  ⟨fun _ none => hasDiameter_two none (Nat.le_of_lt hn), queen_takes_three hn, queen_takes_four hn⟩

end Queens.Boards
