module

public import Queens.Boards.Lines

/-!
# No N+k queens board is its own mirror image

The vertical axis and the diagonal each need an argument. The other two axes are these two on the
board turned over.
-/

@[expose] public section

namespace Queens.Boards

variable {line : Nat → Cell} {n k : Nat} {piece : Piece} {b : Board n n}

/-- A full line that reads the same backwards has a middle square, which is not empty: the two
halves have the same surplus, and the whole has an odd one. -/
theorem Full.middle (h : Full n line) (same : ∀ i, i < n → line i = line (n - 1 - i)) :
    n % 2 = 1 ∧ line (n / 2) ≠ .empty := by
  have le := Nat.div_le_self n 2
  have halves : surplus line (n / 2) + surplus line (n - n / 2) = 1 := by
    rw [← h.total, surplus,
      sum_congr fun i hi => congrArg Cell.sign (same i (Nat.lt_of_lt_of_le hi le))]
    exact sum_reverse_add (f := fun i => (line i).sign) le
  have not_twice (x : Int) : x + x ≠ 1 := by clear le halves; omega
  rw [Nat.sub_eq_of_eq_add (show n = n / 2 + n % 2 + n / 2 by clear halves; omega)] at halves
  obtain even | odd := Nat.mod_two_eq_zero_or_one n
  · rw [even] at halves
    exact absurd halves (not_twice _)
  · refine ⟨odd, fun empty => ?_⟩
    rw [odd, surplus_succ, empty, Cell.sign, Int.add_zero] at halves
    exact not_twice _ halves

/-- Two pawns of a full line are never neighbours. -/
theorem Full.not_pawn_pawn (h : Full n line) {i : Nat} (hi : i + 1 < n) :
    ¬ (line i = .pawn ∧ line (i + 1) = .pawn) := by
  have := h.alternates.next i (i + 1) (by omega) hi
  grind [Cell.sign]

namespace Board

/-- The middle column has no empty square, so every square of the next column touches a piece. -/
theorem IsNPlusK.not_vertical (h : b.IsNPlusK piece k) (hn : 1 < n) :
    ¬ b.IsSymmetric .vertical := by
  intro same
  have middle (r) (hr : r < n) := (h.full_row hr).middle fun c hc => same r c hr hc
  have inside : n / 2 + 1 < n := by have := (middle 1 hn).1; omega
  generalize n / 2 = c at middle inside
  have ⟨r, hr, next⟩ := (h.full_column inside).exists_piece
  have pawn (r') (hr' : r' < n) (near : r ≤ r' + 1 ∧ r' ≤ r + 1) : b.cell r' c = .pawn := by
    cases cell : b.cell r' c
    · exact absurd cell (middle r' hr').2
    · exact absurd ⟨cell, next⟩ (h.peaceful.not_neighbours r' c r (c + 1) (by simp +arith [near]))
    · rfl
  have column := h.full_column (Nat.lt_of_succ_lt inside)
  cases r with
  | zero => exact column.not_pawn_pawn hn ⟨pawn 0 hr (by decide), pawn 1 hn (by decide)⟩
  | succ r =>
    exact column.not_pawn_pawn hr
      ⟨pawn r (Nat.lt_of_succ_lt hr) (by simp +arith), pawn (r + 1) hr (by simp)⟩

/-- On a board symmetric in the diagonal, every queen stands on it. Otherwise a pawn stands between
a queen and its image, with queens on earlier antidiagonals in its row and in its column. -/
theorem IsNPlusK.on_diagonal (h : b.IsNPlusK .queen k) (same : b.IsSymmetric .diagonal) {r c : Nat}
    (queen : b.cell r c = .piece) : r = c := by
  refine Decidable.byContradiction fun off => ?_
  have ⟨hr, hc⟩ := lt_of_piece queen
  have ⟨i, j, pawn, between⟩ :=
    h.peaceful r c c r queen ((same c r hc hr).trans queen) (.inl off)
      (.inr (.inr (.inr (Nat.add_comm r c))))
  have level : i + j = r + c := by grind [Between, Within, Attacks]
  have ⟨hi, hj⟩ := lt_of_pawn pawn
  have ⟨j', _, inRow⟩ := (h.full_row hi).piece_before_pawn hj pawn
  have ⟨i', _, inColumn⟩ := (h.full_column hj).piece_before_pawn hi pawn
  have := h.on_diagonal same inRow
  have := h.on_diagonal same inColumn
  omega
termination_by r + c

/-- The queens of the first two rows would touch. -/
theorem IsNPlusK.not_diagonal (h : b.IsNPlusK .queen k) (hn : 1 < n) :
    ¬ b.IsSymmetric .diagonal := by
  intro same
  have ⟨c, _, first⟩ := (h.full_row (i := 0) (by omega)).exists_piece
  have ⟨c', _, second⟩ := (h.full_row hn).exists_piece
  have := h.on_diagonal same first
  have := h.on_diagonal same second
  exact h.peaceful.not_neighbours 0 c 1 c' (by omega) ⟨first, second⟩

theorem IsNPlusK.not_symmetric (h : b.IsNPlusK .queen k) (hn : 1 < n) :
    ∀ axis, ¬ b.IsSymmetric axis
  | .vertical => h.not_vertical hn
  | .horizontal => fun same => h.transpose.not_vertical hn fun r c hr hc => same c r hc hr
  | .diagonal => h.not_diagonal hn
  | .antidiagonal => fun same => h.flip.not_diagonal hn fun r c hr hc => by
    simp only [Board.flip, cell_ofFun hr hc, cell_ofFun hc hr,
      same r (n - 1 - c) hr (Nat.sub_one_sub_lt hc), Nat.sub_sub_self (Nat.le_sub_one_of_lt hc)]

end Board

end Queens.Boards
