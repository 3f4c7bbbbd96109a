module

public import Queens.Boards.Lines

/-!
# Without pawns, a board is a column for each row

A solution of the classical puzzle has exactly one queen in each row. The stairs and the complete
search both work with the columns of those queens.
-/

@[expose] public section

namespace Queens.Boards

variable {n : Nat} {column : Nat → Nat}

/-- `rows` queens on `n` columns, that of row `r` in `column r`, of which no two share a line. -/
structure IsPlacement (rows n : Nat) (column : Nat → Nat) : Prop where
  /-- Each queen is on the board. -/
  inside : ∀ r, r < rows → column r < n
  /-- No two attack each other. -/
  apart : ∀ r r', r < r' → r' < rows → ¬ Attacks r (column r) r' (column r')

namespace Board

/-- The board whose row `r` has its queen in `column r`. -/
def ofColumns (n : Nat) (column : Nat → Nat) : Board n n :=
  ofFun n n fun r c => if c = column r then .piece else .empty

theorem ofColumns_piece {r c : Nat} :
    (ofColumns n column).cell r c = .piece ↔ r < n ∧ c < n ∧ c = column r := by
  simp [ofColumns, cell_ofFun_eq]

theorem isNPlusK_ofColumns (h : IsPlacement n n column) :
    (ofColumns n column).IsNPlusK .queen 0 where
  peaceful r c r' c' here there ne (attack : Attacks r c r' c') := by
    obtain ⟨hr, -, rfl⟩ := ofColumns_piece.mp here
    obtain ⟨hr', -, rfl⟩ := ofColumns_piece.mp there
    obtain lt | rfl | gt := Nat.lt_trichotomy r r'
    · exact absurd attack (h.apart r r' lt hr')
    · exact ne.elim (absurd rfl) (absurd rfl)
    · exact absurd (attacks_symm attack) (h.apart r' r gt hr)
  pawns := count_pawn_eq_zero.mpr fun r c => by
    rw [ofColumns, Ne, cell_ofFun_eq (by decide)]
    split <;> simp
  pieces := by
    rw [← Int.ofNat_inj, ofColumns, count_ofFun, sum_congr (g := fun _ => 1)]
    · simp
    · intro r hr
      simp [sum_single, h.inside r hr]

theorem IsNPlusK.exists_columns {b : Board n n} (h : b.IsNPlusK .queen 0) :
    ∃ column, IsPlacement n n column ∧ b = ofColumns n column := by
  have noPawn := count_pawn_eq_zero.mp h.pawns
  have apart {r c r' c'} (here : b.cell r c = .piece) (there : b.cell r' c' = .piece)
      (ne : r ≠ r' ∨ c ≠ c') : ¬ Attacks r c r' c' := fun attack =>
    have ⟨i, j, pawn, _⟩ := h.peaceful r c r' c' here there ne attack
    noPawn i j pawn
  have ⟨column, queen⟩ : ∃ column : Nat → Nat, ∀ r, r < n → b.cell r (column r) = .piece :=
    ⟨fun r => Classical.epsilon (b.cell r · = .piece), fun r hr =>
      Classical.epsilon_spec ((h.full_row hr).exists_piece.imp fun _ => And.right)⟩
  refine ⟨column, ⟨fun r hr => (lt_of_piece (queen r hr)).2, fun r r' lt hr' => ?_⟩, ?_⟩
  · exact apart (queen r (by omega)) (queen r' hr') (by omega)
  · ext r c hr hc
    rw [ofColumns, cell_ofFun hr hc]
    split
    next here => exact here ▸ queen r hr
    next elsewhere =>
      cases cell : b.cell r c
      · rfl
      · exact absurd (.inl rfl) (apart cell (queen r hr) (.inr elsewhere))
      · exact absurd cell (noPawn r c)

end Board

end Queens.Boards
