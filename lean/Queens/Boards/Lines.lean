module

public import Queens.Boards.Board

/-!
# Along a line, pieces and pawns alternate

A pawn stands between any two pieces of a row, so a row has at most one piece more than it has
pawns, and a board of `m` rows at most `m` more. An N+k board meets that bound, so each of its rows
and columns does: it reads piece, pawn, …, pawn, piece.
-/

@[expose] public section

namespace Queens.Boards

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

/-! ## The rows and columns of a board -/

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

end Queens.Boards
