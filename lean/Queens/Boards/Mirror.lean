import Queens.Boards.Lines

/-!
# No N+k queens board is its own mirror image

The vertical axis and the diagonal each need an argument. The other two axes are these two on the
board turned over.
-/

namespace Queens.Boards

variable {line : Nat → Cell} {n k : Nat} {piece : Piece} {b : Board n n}

/-- A full line that reads the same backwards has a middle square, which is not empty: the two
halves have the same surplus, and the whole has an odd one. -/
theorem Full.middle (h : Full n line) (same : ∀ i, i < n → line i = line (n - 1 - i)) :
    n % 2 = 1 ∧ line (n / 2) ≠ .empty := by
  have halves : surplus line (n / 2) + surplus line (n - n / 2) = 1 := by
    rw [← h.total, surplus, sum_congr fun i hi => congrArg Cell.sign (same i (by omega))]
    exact sum_reverse_add (f := fun i => (line i).sign) (by omega)
  obtain even | odd := Nat.mod_two_eq_zero_or_one n
  · rw [show n - n / 2 = n / 2 by omega] at halves
    omega
  · refine ⟨odd, fun empty => ?_⟩
    rw [show n - n / 2 = n / 2 + 1 by omega, surplus_succ, empty, Cell.sign] at halves
    omega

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
  have odd := (middle 0 (by omega)).1
  have ⟨r, hr, next⟩ := (h.full_column (j := n / 2 + 1) (by omega)).exists_piece
  have pawn (r') (hr' : r' < n) (near : r ≤ r' + 1 ∧ r' ≤ r + 1) : b.cell r' (n / 2) = .pawn := by
    have notPiece := h.peaceful.not_neighbours r' (n / 2) r (n / 2 + 1) (by omega)
    have notEmpty := (middle r' hr').2
    cases cell : b.cell r' (n / 2) <;> simp_all
  exact (h.full_column (j := n / 2) (by omega)).not_pawn_pawn (i := r - 1) (by omega)
    ⟨pawn _ (by omega) (by omega), pawn _ (by omega) (by omega)⟩

/-- On a board symmetric in the diagonal, every queen stands on it. Otherwise a pawn stands between
a queen and its image, with queens on earlier antidiagonals in its row and in its column. -/
theorem IsNPlusK.on_diagonal (h : b.IsNPlusK .queen k) (same : b.IsSymmetric .diagonal) {r c : Nat}
    (queen : b.cell r c = .piece) : r = c := by
  refine Decidable.byContradiction fun off => ?_
  have ⟨hr, hc⟩ := lt_of_piece queen
  have ⟨i, j, pawn, between⟩ :=
    h.peaceful r c c r queen ((same c r hc hr).trans queen) (.inl off) (by
      grind [Piece.Reaches, Attacks])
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
    simp only [Board.flip, cell_ofFun hr hc, cell_ofFun hc hr, same r (n - 1 - c) hr (by omega),
      show n - 1 - (n - 1 - c) = c by omega]

end Board

end Queens.Boards
