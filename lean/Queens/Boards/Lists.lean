module

public import Queens.Boards.Board

/-!
# Boards from lists of squares

A board is often easiest to give by listing its pieces and pawns. Their numbers are then the lengths
of the lists.
-/

@[expose] public section

namespace Queens.Boards

variable {m n r c : Nat} {x : Cell}

private theorem squares_nodup : (squares m n).Nodup :=
  List.pairwise_flatMap.mpr ⟨fun _ _ => List.nodup_range.map _ (by simp),
    List.nodup_range.imp fun ne _ first _ second => by
      obtain ⟨_, -, rfl⟩ := List.mem_map.mp first
      obtain ⟨_, -, rfl⟩ := List.mem_map.mp second
      simp [ne]⟩

theorem Between.symm {i j r' c' : Nat} (h : Between r' c' i j r c) (line : Attacks r c r' c') :
    Between r c i j r' c' := by
  grind [Between, Within, Attacks]

theorem Piece.Reaches.attacks {piece : Piece} {r' c' : Nat} (h : piece.Reaches r c r' c') :
    Attacks r c r' c' := by
  cases piece
  · exact h
  · exact h.elim .inl (·.elim (.inr ∘ .inl) attacks_of_touch)

theorem Piece.Reaches.symm {piece : Piece} {r' c' : Nat} (h : piece.Reaches r c r' c') :
    piece.Reaches r' c' r c := by
  cases piece
  · exact attacks_symm h
  · exact h.imp .symm <| .imp .symm <| .imp Or.symm Or.symm

namespace Board

/-- The squares that hold `x`. -/
def holding (b : Board m n) (x : Cell) : List (Nat × Nat) :=
  (squares m n).filter fun (r, c) => b.cell r c = x

theorem mem_holding {b : Board m n} (hx : x ≠ .empty) : (r, c) ∈ b.holding x ↔ b.cell r c = x := by
  simpa [holding] using fun h : b.cell r c = x => b.inside r c (h ▸ hx)

theorem length_holding (b : Board m n) (x : Cell) : (b.holding x).length = b.count x :=
  List.countP_eq_length_filter.symm

theorem count_eq_length {b : Board m n} {list : List (Nat × Nat)} (hx : x ≠ .empty)
    (nodup : list.Nodup) (mem : ∀ r c, b.cell r c = x ↔ (r, c) ∈ list) :
    b.count x = list.length := by
  rw [← length_holding]
  exact List.Perm.length_eq <| (List.perm_ext_iff_of_nodup (squares_nodup.filter _) nodup).mpr
    fun (r, c) => (mem_holding hx).trans (mem r c)

/-- Distinct squares of a board can take any pieces and pawns. -/
theorem exists_board {pieces pawns : List (Nat × Nat)} (nodup : (pieces ++ pawns).Nodup)
    (inside : ∀ r c, (r, c) ∈ pieces ∨ (r, c) ∈ pawns → r < m ∧ c < n) :
    ∃ b : Board m n, (∀ r c, b.cell r c = .piece ↔ (r, c) ∈ pieces) ∧
      (∀ r c, b.cell r c = .pawn ↔ (r, c) ∈ pawns) ∧
      b.count .piece = pieces.length ∧ b.count .pawn = pawns.length := by
  have ⟨first, second, apart⟩ := List.nodup_append.mp nodup
  let b : Board m n :=
    { cell r c := if (r, c) ∈ pieces then .piece else if (r, c) ∈ pawns then .pawn else .empty
      inside r c h := inside r c (by grind) }
  have piece (r c) : b.cell r c = .piece ↔ (r, c) ∈ pieces := by lia
  have pawn (r c) : b.cell r c = .pawn ↔ (r, c) ∈ pawns := by clear piece; grind only
  exact ⟨b, piece, pawn, count_eq_length (by decide) first piece,
    count_eq_length (by decide) second pawn⟩

/-- It is enough to separate each piece from those after it in reading order. -/
theorem peaceful_of_ordered {b : Board m n} {piece : Piece}
    (h : ∀ r c r' c', b.cell r c = .piece → b.cell r' c' = .piece → r < r' ∨ r = r' ∧ c < c' →
      piece.Reaches r c r' c' → ∃ i j, b.cell i j = .pawn ∧ Between r c i j r' c') :
    b.Peaceful piece := by
  intro r c r' c' here there ne reaches
  by_cases order : r < r' ∨ r = r' ∧ c < c'
  · exact h r c r' c' here there order reaches
  have ⟨i, j, pawn, between⟩ := h r' c' r c there here (by omega) reaches.symm
  exact ⟨i, j, pawn, between.symm reaches.attacks⟩

end Board

end Queens.Boards
