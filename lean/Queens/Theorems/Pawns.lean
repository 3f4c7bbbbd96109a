module

public import Queens.Statement.Pawns
import Queens.Boards.Fewest.Certified

/-!
# The fewest pawns

The definitions are in `Queens/Statement/Pawns.lean`, and the proof is told in `docs/pawns.md`.
-/

@[expose] public section

namespace Queens.Boards

/-- The fewest pawns with which a square board holds its ceiling of queens, for every side `n ≥ 1`.
Chatham asked for this number in 2016. -/
theorem fewest_pawns (n : Nat) :
    (n % 2 = 1 → FewestPawns n n (n ^ 2 - ((n + 1) / 2) ^ 2)) ∧
      (n = 2 → FewestPawns n n 0) ∧
      (n % 4 = 0 → 4 ≤ n → FewestPawns n n (n ^ 2 / 4 - 4)) ∧
      (n % 4 = 2 → 6 ≤ n → FewestPawns n n (n ^ 2 / 4 - 3)) :=
  ⟨fun odd => by rw [Nat.pow_two, Nat.pow_two]; exact fewestPawns_odd_odd odd odd,
    fun two => two ▸ fewestPawns_two_two,
    fun hn wide => mostQueens_even (n := n) (by omega) ▸ fewestPawns_doubly_even hn wide,
    fun hn wide => mostQueens_even (n := n) (by omega) ▸ fewestPawns_singly_even hn hn wide wide⟩

/-- The same for `m` rows and `n` columns, which by the first line may be exchanged. One case stays
open: the last line leaves two values if the sides are even, at least 4 and different, and 4 divides
one of them. -/
theorem fewest_pawns_oblong (m n : Nat) :
    (∀ k, FewestPawns m n k → FewestPawns n m k) ∧
      (m % 2 = 1 → n % 2 = 1 → FewestPawns m n (m * n - mostQueens m n)) ∧
      (m = 1 → n % 2 = 0 → 2 ≤ n → FewestPawns m n (mostQueens m n - 1)) ∧
      (m % 2 = 1 → 3 ≤ m → n % 2 = 0 → 2 ≤ n → FewestPawns m n (mostQueens m n - 2)) ∧
      (m = 2 → 3 ≤ n → FewestPawns m n (mostQueens m n - 2)) ∧
      (m % 4 = 2 → n % 4 = 2 → 6 ≤ m → 6 ≤ n → FewestPawns m n (mostQueens m n - 3)) ∧
      (m % 2 = 0 → n % 2 = 0 → 4 ≤ m → 4 ≤ n →
        FewestPawns m n (mostQueens m n - 4) ∨ FewestPawns m n (mostQueens m n - 3)) :=
  ⟨fun _ => .transpose, fewestPawns_odd_odd,
    fun one hn _ => one ▸ fewestPawns_one_even hn (by omega),
    fun hm tall hn _ => fewestPawns_odd_even hm tall hn (by omega),
    fun two wide => two ▸ fewestPawns_two wide, fewestPawns_singly_even, fewestPawns_even_even⟩

end Queens.Boards
