module

public import Queens.Boards.Basic.Board

/-!
# How many pieces a board holds

Two bounds: one from its lines, for a given number of pawns, and one from its blocks, for any
number.
-/

@[expose] public section

namespace Queens.Boards

/-! ## Along a line, pieces and pawns alternate

A pawn stands between any two pieces of a row, so a row has at most one piece more than it has
pawns, and a board of `m` rows at most `m` more. An N+k board meets that bound, so each of its rows
and columns does: it reads piece, pawn, …, pawn, piece. -/

section

variable {line : Nat → Cell} {m n k i j : Nat} {piece : Piece}

/-- A pawn stands between any two pieces of the line. -/
def Separated (line : Nat → Cell) : Prop :=
  ∀ i j, i < j → line i = .piece → line j = .piece → ∃ k, i < k ∧ k < j ∧ line k = .pawn

/-- The pieces less the pawns among the first `n` squares of the line. -/
def surplus (line : Nat → Cell) (n : Nat) : Int :=
  sum n fun i => (line i).sign

theorem surplus_succ (line : Nat → Cell) (n : Nat) :
    surplus line (n + 1) = surplus line n + (line n).sign :=
  sum_succ ..

theorem exists_piece_of_surplus_pos (h : 0 < surplus line n) : ∃ i, i < n ∧ line i = .piece :=
  have ⟨i, hi, pos⟩ := exists_pos_of_sum_pos h
  ⟨i, hi, by revert pos; cases line i <;> decide⟩

/-- A stretch has no surplus, unless it has a surplus of one and its last piece is not yet
followed by a pawn. -/
private theorem Separated.stretch (h : Separated line) (le : i ≤ j) :
    surplus line j ≤ surplus line i ∨ surplus line j = surplus line i + 1 ∧
      ∃ last, last < j ∧ line last = .piece ∧ ∀ k, last < k → k < j → line k ≠ .pawn := by
  induction le with
  | refl => exact .inl (Int.le_refl _)
  | @step j _ ih =>
    rw [surplus_succ]
    obtain ih | ⟨one, last, before, hlast, clear⟩ := ih <;>
      cases hj : line j <;> simp only [Cell.sign]
    · omega
    · by_cases surplus line j < surplus line i
      · omega
      · exact .inr ⟨by omega, j, by omega, hj, by omega⟩
    · omega
    · exact .inr ⟨by omega, last, by omega, hlast, by grind⟩
    · have ⟨k, after, before, pawn⟩ := h last j before hlast hj
      exact absurd pawn (clear k after before)
    · omega

theorem Separated.surplus_le_add_one (h : Separated line) (le : i ≤ j) :
    surplus line j ≤ surplus line i + 1 := by
  obtain _ | ⟨_, -⟩ := h.stretch le <;> omega

theorem Separated.surplus_le_one (h : Separated line) (n : Nat) : surplus line n ≤ 1 :=
  h.surplus_le_add_one (Nat.zero_le n)

/-- A line of length `n` with as many pieces as its pawns allow. -/
structure Full (n : Nat) (line : Nat → Cell) : Prop where
  /-- A pawn stands between any two pieces. -/
  separated : Separated line
  /-- There is one more piece than there are pawns. -/
  total : surplus line n = 1

theorem Full.surplus_bounds (h : Full n line) (i : Nat) (le : i ≤ n) :
    0 ≤ surplus line i ∧ surplus line i ≤ 1 := by
  have := h.separated.surplus_le_add_one le
  exact ⟨by have := h.total; omega, h.separated.surplus_le_one i⟩

theorem Full.exists_piece (h : Full n line) : ∃ i, i < n ∧ line i = .piece :=
  exists_piece_of_surplus_pos (by rw [h.total]; decide)

theorem Full.piece_before_pawn (h : Full n line) (hj : j < n) (pawn : line j = .pawn) :
    ∃ i, i < j ∧ line i = .piece := by
  have := h.surplus_bounds (j + 1) hj
  rw [surplus_succ, pawn, Cell.sign] at this
  exact exists_piece_of_surplus_pos (by omega)

theorem Full.alternates (h : Full n line) : Alternates n fun i => (line i).sign where
  signs i _ := by cases line i <;> decide
  total := h.total
  next i j hij hj _ _ zero := by
    have gap : surplus line j = surplus line (i + 1) := sum_eq_of_zero hij zero
    have := h.surplus_bounds i (Nat.le_of_lt (Nat.lt_trans hij hj))
    have := h.surplus_bounds j (Nat.le_of_lt hj)
    have := h.surplus_bounds (j + 1) hj
    simp only [surplus_succ] at *
    lia

/-! ### The rows and columns of a board -/

namespace Board

theorem Peaceful.separated {b : Board m n} (h : b.Peaceful piece) (r : Nat) :
    Separated (b.cell r) := by
  intro c c' lt here there
  have ⟨i, j, pawn, hi, hj, _⟩ :=
    h r c r c' here there (.inr (Nat.ne_of_lt lt)) (Piece.reaches_of_straight (.inl rfl))
  exact ⟨j, by grind [Within]⟩

theorem Peaceful.count_le {b : Board m n} (h : b.Peaceful piece) :
    b.count .piece ≤ m + b.count .pawn := by
  have rows := sum_le_sum (n := m) fun r _ => (h.separated r).surplus_le_one n
  simp only [surplus, sum_sign, sum_const] at rows
  omega

theorem IsNPlusK.full_row {b : Board n n} (h : b.IsNPlusK piece k) (hi : i < n) :
    Full n (b.cell i) := by
  have total : (sum n fun r => surplus (b.cell r) n) = n := by
    simp only [surplus, sum_sign, h.pieces, h.pawns]
    omega
  exact ⟨h.peaceful.separated i,
    eq_one_of_sum_eq (fun r => (h.peaceful.separated r).surplus_le_one n) total i hi⟩

theorem IsNPlusK.full_column {b : Board n n} (h : b.IsNPlusK piece k) (hj : j < n) :
    Full n (b.cell · j) :=
  h.transpose.full_row hj

end Board

end

/-! ## The most pieces that any number of pawns allow

A block of 2 × 2 squares holds at most one piece. Pieces on every other square of every other row,
with pawns everywhere else, meet that bound. -/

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
