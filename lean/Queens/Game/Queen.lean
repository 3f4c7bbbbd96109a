module

public import Queens.Game.Solution
public import Queens.Golden.Greedy

/-!
# The greedy queens solve the queen's game

A move goes down the column, or to an attacking square in an earlier column. So no move joins two
greedy queens, a square above one moves down to it, and a square below one moves to the earlier
queen that attacks it.
-/

@[expose] public section

namespace Queens.Game

variable {q : Nat → Nat} {x y x' y' : Nat}

theorem queenMove_iff :
    QueenMove (x, y) (x', y') ↔ x' = x ∧ y' < y ∨ x' < x ∧ Attacks x' y' x y := by
  have upLeft : (∃ t, 0 < t ∧ x' + t = x ∧ y' = y + t) ↔ x' < x ∧ x' + y' = x + y :=
    ⟨fun ⟨t, h⟩ => by omega, fun h => ⟨x - x', by lia⟩⟩
  have diagonal : (y' : Int) - x' = y - x ↔ x' + y = x + y' := by omega
  have column : ¬ (x' < x ∧ x' = x) := fun h => Nat.ne_of_lt h.1 h.2
  simp only [QueenMove, wythoffMove_iff, upLeft, Attacks, diagonal, and_or_left, column, false_or,
    or_assoc]
  exact or_left_comm

theorem isSolution_queen (hq : IsGreedy q) : IsSolution QueenMove fun s => s.2 = q s.1 where
  ends := by
    rintro ⟨x, y⟩ ⟨x', y'⟩ (⟨t, pos, ⟨rfl, rfl⟩ | ⟨rfl, rfl⟩ | ⟨rfl, rfl⟩⟩ | ⟨t, pos, rfl, rfl⟩) <;>
      omega
  leaves := by
    rintro ⟨x, y⟩ ⟨x', y'⟩ (rfl : y = q x) step (rfl : y' = q x')
    obtain ⟨rfl, lower⟩ | ⟨earlier, attack⟩ := queenMove_iff.mp step
    · exact Nat.lt_irrefl _ lower
    · exact hq.not_attacks earlier attack
  returns := by
    rintro ⟨x, y⟩ (off : y ≠ q x)
    obtain below | above := Nat.lt_or_gt_of_ne off
    · have ⟨i, attack⟩ := (hq x).2 y below
      exact ⟨(i, q i), queenMove_iff.mpr (.inr attack), rfl⟩
    · exact ⟨(x, q x), queenMove_iff.mpr (.inl ⟨rfl, above⟩), rfl⟩

end Queens.Game
