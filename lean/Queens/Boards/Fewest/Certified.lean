module

public import Queens.Statement.Pawns
import Queens.Boards.Fewest.Data
import Queens.Boards.Fewest.Enough
import Queens.Boards.Fewest.Needed
import Queens.Certify.Import

/-!
# The fewest pawns, case by case

The committed table passes the check. Each case then joins a board to the lower bound that it
meets.
-/

public section

namespace Queens.Boards

open Fewest

variable {m n k : Nat}

private theorem table_passes : check table := by kernel_check_pieces pieces table

private theorem mostQueens_comm : mostQueens m n = mostQueens n m := Nat.mul_comm ..

theorem FewestPawns.transpose (h : FewestPawns m n k) : FewestPawns n m k where
  enough :=
    have ⟨b, holds, pawns⟩ := h.enough
    ⟨b.transpose, holds.transpose, b.count_transpose _ ▸ pawns⟩
  needed b holds := b.count_transpose _ ▸ h.needed _ holds.transpose

theorem fewestPawns_odd_odd (hm : m % 2 = 1) (hn : n % 2 = 1) :
    FewestPawns m n (m * n - mostQueens m n) :=
  have crowded : (Board.crowded m n).HoldsCeiling := ⟨Board.peaceful_crowded, Board.count_crowded⟩
  ⟨⟨_, crowded, crowded.count_pawn_of_odd hm hn⟩,
    fun _ h => Nat.le_of_eq (h.count_pawn_of_odd hm hn).symm⟩

theorem fewestPawns_odd_even (hm : m % 2 = 1) (tall : 3 ≤ m) (hn : n % 2 = 0) (pos : 0 < n) :
    FewestPawns m n (mostQueens m n - 2) :=
  ⟨enough_zigzag tall hn pos, fun _ h => Nat.sub_le_of_le_add (h.le_pawns_add_two hm hn pos)⟩

/-- Each row holds at most one queen more than it has pawns. -/
private theorem needed_of_rows (b : Board m n) (h : b.HoldsCeiling) :
    mostQueens m n - m ≤ b.count .pawn :=
  Nat.sub_le_iff_le_add'.2 (h.queens ▸ h.peaceful.count_le)

theorem fewestPawns_one_even (hn : n % 2 = 0) (pos : 0 < n) :
    FewestPawns 1 n (mostQueens 1 n - 1) :=
  ⟨enough_row (by decide) hn pos, needed_of_rows⟩

theorem fewestPawns_two_two : FewestPawns 2 2 0 :=
  ⟨enough_row (by decide) rfl (by decide), fun _ _ => Nat.zero_le _⟩

theorem fewestPawns_two (wide : 3 ≤ n) : FewestPawns 2 n (mostQueens 2 n - 2) :=
  have ⟨b, holds, pawns⟩ := enough_zigzag (n := 2) wide rfl (by decide)
  ⟨⟨b.transpose, holds.transpose, by rw [b.count_transpose, pawns, mostQueens_comm]⟩,
    needed_of_rows⟩

private theorem needed_even (hm : m % 2 = 0) (hn : n % 2 = 0) (tall : 4 ≤ m) (wide : 4 ≤ n)
    (b : Board m n) (h : b.HoldsCeiling) : mostQueens m n - 4 ≤ b.count .pawn := by
  have := le_pawns_of_check table_passes h hm hn tall wide
  split at this <;> omega

theorem fewestPawns_singly_even (hm : m % 4 = 2) (hn : n % 4 = 2) (tall : 6 ≤ m) (wide : 6 ≤ n) :
    FewestPawns m n (mostQueens m n - 3) := by
  have ⟨even, even', tall, wide⟩ : m % 2 = 0 ∧ n % 2 = 0 ∧ 4 ≤ m ∧ 4 ≤ n := by lia
  refine ⟨enough_bent even even' tall wide, fun _ h => Nat.sub_le_of_le_add ?_⟩
  simpa [hm, hn] using le_pawns_of_check table_passes h even even' tall wide

theorem fewestPawns_doubly_even (hn : n % 4 = 0) (wide : 4 ≤ n) :
    FewestPawns n n (mostQueens n n - 4) :=
  ⟨enough_pinwheel hn (by omega), needed_even (by lia) (by omega) wide wide⟩

theorem fewestPawns_even_even (hm : m % 2 = 0) (hn : n % 2 = 0) (tall : 4 ≤ m) (wide : 4 ≤ n) :
    FewestPawns m n (mostQueens m n - 4) ∨ FewestPawns m n (mostQueens m n - 3) := by
  by_cases four : Enough m n (mostQueens m n - 4)
  · exact .inl ⟨four, needed_even hm hn tall wide⟩
  refine .inr ⟨enough_bent hm hn tall wide, fun b h => ?_⟩
  have := needed_even hm hn tall wide b h
  have : b.count .pawn ≠ mostQueens m n - 4 := fun same => four ⟨b, h, same⟩
  omega

theorem mostQueens_even (hn : n % 2 = 0) : mostQueens n n = n ^ 2 / 4 := by
  obtain ⟨k, rfl⟩ := Nat.dvd_of_mod_eq_zero hn
  rw [mostQueens, show (2 * k + 1) / 2 = k by lia, Nat.mul_pow, Nat.pow_two k]
  omega

end Queens.Boards
