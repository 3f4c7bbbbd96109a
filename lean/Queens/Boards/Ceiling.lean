module

public import Queens.Boards.Board

/-!
# The most pieces that any number of pawns allow

A block of 2 × 2 squares holds at most one piece. Pieces on every other square of every other row,
with pawns everywhere else, meet that bound.
-/

@[expose] public section

namespace Queens.Boards

variable {m n : Nat} {piece : Piece} {f : Nat → Int} {a : Int}

/-- A sum, taken two terms at a time. -/
theorem sum_le_of_pairs (nonneg : ∀ i, 0 ≤ f i) (pairs : ∀ i, f i + f (i + 1) ≤ a) :
    sum n f ≤ ((n + 1) / 2 : Nat) * a := by
  have even (h : Nat) : sum (2 * h) f ≤ h * a := by
    induction h with
    | zero => simp
    | succ h ih =>
      rw [Nat.mul_succ, sum_succ, sum_succ, Int.add_assoc, Int.natCast_succ, Int.add_mul,
        Int.one_mul]
      exact Int.add_le_add ih (pairs _)
  exact Int.le_trans (sum_mono (by omega) fun i _ _ => nonneg i) (even _)

theorem sum_even : sum n (fun i => if i % 2 = 0 then a else 0) = ((n + 1) / 2 : Nat) * a := by
  induction n with
  | zero => simp
  | succ n ih =>
    rw [sum_succ, ih, Nat.succ_div (a := n + 1)]
    simp only [Nat.dvd_iff_mod_eq_zero, Nat.add_assoc n, Nat.add_mod_right]
    split <;> simp [Int.add_mul]

namespace Board

theorem Peaceful.count_le_blocks {b : Board m n} (h : b.Peaceful piece) :
    b.count .piece ≤ (m + 1) / 2 * ((n + 1) / 2) := by
  let pieces (r c : Nat) : Int := if b.cell r c = .piece then 1 else 0
  have nonneg (r c) : 0 ≤ pieces r c := by unfold pieces; split <;> decide
  have block (r c) :
      pieces r c + pieces (r + 1) c + (pieces r (c + 1) + pieces (r + 1) (c + 1)) ≤ 1 := by
    have := h.not_neighbours r c r (c + 1) (by simp +arith)
    have := h.not_neighbours r c (r + 1) c (by simp +arith)
    have := h.not_neighbours r c (r + 1) (c + 1) (by simp +arith)
    have := h.not_neighbours r (c + 1) (r + 1) c (by simp +arith)
    have := h.not_neighbours r (c + 1) (r + 1) (c + 1) (by simp +arith)
    have := h.not_neighbours (r + 1) c (r + 1) (c + 1) (by simp +arith)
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
    exact sum_congr fun c _ => by simp [even]
  · simp [even]

/-- The first step from one even number towards another. -/
private theorem exists_step {a b : Nat} (ha : a < n ∧ a % 2 = 0) (hb : b < n ∧ b % 2 = 0) :
    ∃ x, Within a x b ∧ x < n ∧ a ≤ x + 1 ∧ x ≤ a + 1 ∧ (a ≠ b → x % 2 ≠ 0) := by
  obtain lt | rfl | gt := Nat.lt_trichotomy a b
  · have ⟨between, odd⟩ : a + 1 < b ∧ (a + 1) % 2 ≠ 0 := by omega
    exact ⟨a + 1, .inl ⟨a.lt_succ_self, between⟩, Nat.lt_trans between hb.1, a.le_add_right 2,
      Nat.le_refl _, fun _ => odd⟩
  · exact ⟨a, .inr (.inr ⟨rfl, rfl⟩), ha.1, a.le_succ, a.le_succ, absurd rfl⟩
  · obtain ⟨x, rfl⟩ := Nat.exists_eq_add_one.mpr (Nat.zero_lt_of_lt gt)
    have ⟨between, odd⟩ : b < x ∧ x % 2 ≠ 0 := by omega
    exact ⟨x, .inr (.inl ⟨between, x.lt_succ_self⟩), Nat.lt_of_succ_lt ha.1, Nat.le_refl _,
      x.le_add_right 2, fun _ => odd⟩

/-- The first step from a queen towards another meets a pawn. -/
theorem peaceful_crowded : (crowded m n).Peaceful .queen := by
  intro r c r' c' here there ne _
  simp only [crowded, cell_ofFun_eq (x := .piece) (by decide), ite_eq_left_iff, reduceCtorEq,
    imp_false, Decidable.not_not] at here there
  have ⟨hr, hc, evenRow, evenColumn⟩ := here
  have ⟨hr', hc', evenRow', evenColumn'⟩ := there
  have ⟨i, row, hi, up, down, oddRow⟩ := exists_step ⟨hr, evenRow⟩ ⟨hr', evenRow'⟩
  have ⟨j, column, hj, left, right, oddColumn⟩ := exists_step ⟨hc, evenColumn⟩ ⟨hc', evenColumn'⟩
  refine ⟨i, j, ?_, row, column, Piece.queen.reaches_of_near ⟨up, down, left, right⟩⟩
  rw [crowded, cell_ofFun hi hj, if_neg fun even => ne.elim (oddRow · even.1) (oddColumn · even.2)]

end Board

end Queens.Boards
