import Queens.Boards.Board

/-!
# The most pieces that any number of pawns allow

A block of 2 × 2 squares holds at most one piece. Pieces on every other square of every other row,
with pawns everywhere else, meet that bound.
-/

namespace Queens.Boards

variable {m n : Nat} {piece : Piece} {f : Nat → Int} {a : Int}

/-- A sum, taken two terms at a time. -/
theorem sum_le_of_pairs (nonneg : ∀ i, 0 ≤ f i) (pairs : ∀ i, f i + f (i + 1) ≤ a) :
    sum n f ≤ ((n + 1) / 2 : Nat) * a := by
  have even (h : Nat) : sum (2 * h) f ≤ h * a := by
    induction h with
    | zero => simp
    | succ h ih =>
      have := pairs (2 * h)
      rw [Nat.mul_succ, sum_succ, sum_succ]
      grind
  exact Int.le_trans (sum_mono (by omega) fun i _ _ => nonneg i) (even _)

theorem sum_even : sum n (fun i => if i % 2 = 0 then a else 0) = ((n + 1) / 2 : Nat) * a := by
  induction n with
  | zero => simp
  | succ n ih =>
    rw [sum_succ, ih]
    split
    · rw [show (n + 1 + 1) / 2 = (n + 1) / 2 + 1 by omega, Int.natCast_succ,
        Int.add_mul, Int.one_mul]
    · rw [show (n + 1 + 1) / 2 = (n + 1) / 2 by omega, Int.add_zero]

namespace Board

theorem Peaceful.count_le_blocks {b : Board m n} (h : b.Peaceful piece) :
    b.count .piece ≤ (m + 1) / 2 * ((n + 1) / 2) := by
  let pieces (r c : Nat) : Int := if b.cell r c = .piece then 1 else 0
  have nonneg (r c) : 0 ≤ pieces r c := by grind
  have block (r c) :
      pieces r c + pieces (r + 1) c + (pieces r (c + 1) + pieces (r + 1) (c + 1)) ≤ 1 := by
    have := h.not_neighbours r c r (c + 1) (by omega)
    have := h.not_neighbours r c (r + 1) c (by omega)
    have := h.not_neighbours r c (r + 1) (c + 1) (by omega)
    have := h.not_neighbours r (c + 1) (r + 1) c (by omega)
    have := h.not_neighbours r (c + 1) (r + 1) (c + 1) (by omega)
    have := h.not_neighbours (r + 1) c (r + 1) (c + 1) (by omega)
    grind
  have twoRows (r) : sum n (pieces r) + sum n (pieces (r + 1)) ≤ ((n + 1) / 2 : Nat) := by
    rw [← sum_add, ← Int.mul_one (_ / 2 : Nat)]
    exact sum_le_of_pairs (fun c => Int.add_nonneg (nonneg ..) (nonneg ..)) (block r)
  rw [← Int.ofNat_le, count_eq_sum, Int.natCast_mul]
  exact sum_le_of_pairs (fun r => sum_mono (Nat.zero_le n) fun c _ _ => nonneg r c) twoRows

/-- Pieces where row and column are both even, and pawns on all other squares. -/
def crowded (m n : Nat) : Board m n :=
  ofFun m n fun r c => if r % 2 = 0 ∧ c % 2 = 0 then .piece else .pawn

theorem count_crowded : (crowded m n).count .piece = (m + 1) / 2 * ((n + 1) / 2) := by
  rw [← Int.ofNat_inj, crowded, count_ofFun, Int.natCast_mul, ← sum_even]
  refine sum_congr fun r _ => ?_
  by_cases even : r % 2 = 0
  · rw [if_pos even, ← Int.mul_one (_ / 2 : Nat), ← sum_even]
    exact sum_congr fun c _ => by grind
  · simp [even]

/-- One step from `a` towards `b`. -/
private def towards (a b : Nat) : Nat :=
  if a < b then a + 1 else if b < a then a - 1 else a

/-- The first step from a queen towards another meets a pawn. -/
theorem peaceful_crowded : (crowded m n).Peaceful .queen := by
  intro r c r' c' here there ne _
  rw [crowded, cell_ofFun_eq (by decide)] at here there
  have even : r % 2 = 0 ∧ c % 2 = 0 ∧ r' % 2 = 0 ∧ c' % 2 = 0 := by grind
  refine ⟨towards r r', towards c c', ?_, ?_, ?_, ?_⟩
  · rw [crowded, cell_ofFun (by grind [towards]) (by grind [towards]), if_neg (by grind [towards])]
  · grind [Within, towards]
  · grind [Within, towards]
  · grind [Attacks, towards]

end Board

end Queens.Boards
