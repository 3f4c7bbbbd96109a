module

public import Queens.Boards.Lines
public import Queens.Boards.Sound

/-!
# Dragon king boards, corner to corner

Two dragon king boards set corner to corner share no row or column, so they make a third if one of
the two touching corners has no piece. Joining the 1 × 1 board raises the side. Joining a board with
`n = k = 12` raises the side and the pawns by 12. So thirteen boards give every `n ≥ k + 5`.
-/

@[expose] public section

namespace Queens.Boards

variable {m n j k : Nat} {piece : Piece}

namespace Board

/-- `a`, and `b` beyond its last corner. -/
def join (a : Board m m) (b : Board n n) : Board (m + n) (m + n) where
  cell r c := if m ≤ r ∧ m ≤ c then b.cell (r - m) (c - m) else a.cell r c
  inside r c h := by
    split at h
    · exact (b.inside _ _ h).imp (by omega) (by omega)
    · exact (a.inside r c h).imp (Nat.lt_add_right n) (Nat.lt_add_right n)

variable {a : Board m m} {b : Board n n}

private theorem cell_join_left {r c : Nat} (h : r < m ∨ c < m) : (a.join b).cell r c = a.cell r c :=
  if_neg fun beyond => h.elim (Nat.not_lt.mpr beyond.1) (Nat.not_lt.mpr beyond.2)

private theorem cell_join_right (i j : Nat) : (a.join b).cell (m + i) (m + j) = b.cell i j := by
  simp [join]

theorem cell_join_eq {r c : Nat} {x : Cell} (hx : x ≠ .empty) :
    (a.join b).cell r c = x ↔ a.cell r c = x ∨ ∃ i j, r = m + i ∧ c = m + j ∧ b.cell i j = x := by
  constructor
  · by_cases beyond : m ≤ r ∧ m ≤ c
    · obtain ⟨⟨i, rfl⟩, j, rfl⟩ := beyond.imp Nat.exists_eq_add_of_le Nat.exists_eq_add_of_le
      exact fun h => .inr ⟨i, j, rfl, rfl, cell_join_right i j ▸ h⟩
    · exact fun h => .inl ((if_neg beyond).symm.trans h)
  · rintro (rfl | ⟨i, j, rfl, rfl, rfl⟩)
    · exact cell_join_left (.inl (a.inside r c hx).1)
    · exact cell_join_right i j

theorem count_join {x : Cell} (hx : x ≠ .empty) : (a.join b).count x = a.count x + b.count x := by
  have outside (r c) (h : m ≤ r ∨ m ≤ c) : a.cell r c ≠ x := fun same =>
    have ⟨hr, hc⟩ := a.inside r c (same ▸ hx)
    h.elim (Nat.not_le.mpr hr) (Nat.not_le.mpr hc)
  rw [← Int.ofNat_inj, Int.natCast_add, count_eq_sum, count_eq_sum, count_eq_sum, sum_split]
  refine congr (congrArg _ (sum_congr fun r hr => ?_)) (sum_congr fun r _ => ?_)
  · simp only [cell_join_left (.inl hr)]
    exact sum_eq_of_zero (m.le_add_right n) fun c hc _ => if_neg (outside r c (.inr hc))
  · rw [sum_split, sum_eq_of_zero m.zero_le fun c _ hc =>
      if_neg (cell_join_left (.inr hc) ▸ outside _ c (.inl (m.le_add_right r)))]
    simp only [sum_zero, Int.zero_add, cell_join_right]

/-- From outside, a dragon king reaches no square of the second board but its first corner. -/
private theorem eq_zero_of_reaches {r c r' c' : Nat} (inside : r < m ∧ c < m)
    (reaches : Piece.dragon.Reaches r c (m + r') (m + c')) : r' = 0 ∧ c' = 0 := by
  have apart {x x'} (h : x < m) : x ≠ m + x' := Nat.ne_of_lt (Nat.lt_add_right x' h)
  have next {x x'} (h : x < m) : x + 1 = m + x' ∨ m + x' + 1 = x → x' = 0 := by omega
  exact ((reaches.resolve_left (apart inside.1)).resolve_left (apart inside.2)).imp
    (next inside.1) (next inside.2)

theorem Peaceful.join (ha : a.Peaceful .dragon) (hb : b.Peaceful .dragon)
    (corner : b.cell 0 0 ≠ .piece) : (a.join b).Peaceful .dragon := by
  intro r c r' c' here there ne reaches
  simp only [cell_join_eq (x := .pawn) (by decide)]
  rw [cell_join_eq (by decide)] at here there
  obtain here | ⟨r, c, rfl, rfl, here⟩ := here <;> obtain there | ⟨r', c', rfl, rfl, there⟩ := there
  · have ⟨i, j, pawn, between⟩ := ha r c r' c' here there ne reaches
    exact ⟨i, j, .inl pawn, between⟩
  · obtain ⟨rfl, rfl⟩ := eq_zero_of_reaches (lt_of_piece here) reaches
    contradiction
  · obtain ⟨rfl, rfl⟩ := eq_zero_of_reaches (lt_of_piece there) reaches.symm
    contradiction
  · have ⟨i, j, pawn, hi, hj, line⟩ :=
      hb r c r' c' here there (by simpa using ne)
        (by simpa [Piece.Reaches, Touch, Nat.add_assoc] using reaches)
    exact ⟨m + i, m + j, .inr ⟨i, j, rfl, rfl, pawn⟩,
      by simpa [Within] using hi, by simpa [Within] using hj,
      by simpa +arith [attacks_iff_add] using line⟩

theorem IsNPlusK.join (ha : a.IsNPlusK .dragon j) (hb : b.IsNPlusK .dragon k)
    (corner : b.cell 0 0 ≠ .piece) : (a.join b).IsNPlusK .dragon (j + k) where
  peaceful := ha.peaceful.join hb.peaceful corner
  pawns := by rw [count_join (by decide), ha.pawns, hb.pawns]
  pieces := by rw [count_join (by decide), ha.pieces, hb.pieces]; omega

/-- The board or its flip has no piece in its first corner. Pieces in both ends of the first row
would need a pawn between them, and that pawn a piece above it. -/
theorem IsNPlusK.exists_free_corner (h : b.IsNPlusK piece k) (hn : 1 < n) :
    ∃ b : Board n n, b.IsNPlusK piece k ∧ b.cell 0 0 ≠ .piece := by
  by_cases first : b.cell 0 0 = .piece
  · refine ⟨b.flip, h.flip, fun last => ?_⟩
    rw [Board.flip, cell_ofFun (by omega) (by omega)] at last
    have ⟨c, _, hc, pawn⟩ := h.peaceful.separated 0 0 _ (by omega) first last
    have ⟨_, above, _⟩ := (h.full_column (j := c) (by omega)).piece_before_pawn (by omega) pawn
    omega
  · exact ⟨b, h, first⟩

end Board

/-- Some N+k dragon king board has side `n` and `k` pawns. -/
def DragonsFit (n k : Nat) : Prop :=
  ∃ b : Board n n, b.IsNPlusK .dragon k

theorem DragonsFit.add : DragonsFit m j → DragonsFit n k → 1 < n → DragonsFit (m + n) (j + k)
  | ⟨_, ha⟩, ⟨_, hb⟩, hn =>
    have ⟨_, hb, corner⟩ := hb.exists_free_corner hn
    ⟨_, ha.join hb corner⟩

theorem dragonsFit_one : DragonsFit 1 0 := by
  refine ⟨.ofFun 1 1 fun _ _ => .piece, fun r c r' c' here there => ?_, rfl, rfl⟩
  have := Board.lt_of_piece here
  have := Board.lt_of_piece there
  lia

theorem dragonsFit_of_holds : (Claim.dragons k).Holds → DragonsFit (if k < 12 then k + 5 else 12) k
  | ⟨b, peaceful, pawns, pieces⟩ => ⟨b, peaceful, pawns, pieces⟩

theorem dragonsFit_of_seeds (seeds : ∀ k, k < 13 → (Claim.dragons k).Holds) (hn : k + 5 ≤ n) :
    DragonsFit n k := by
  have twelve : DragonsFit 12 12 := dragonsFit_of_holds (seeds 12 (by decide))
  induction n using Nat.strongRecOn generalizing k with | _ n ih =>
  obtain ⟨rfl, few⟩ | many | wide : n = k + 5 ∧ k < 12 ∨ 12 ≤ k ∨ k + 5 < n := by omega
  · simpa only [if_pos few] using dragonsFit_of_holds (seeds k (by omega))
  · obtain ⟨k, rfl⟩ := Nat.exists_eq_add_of_le many
    obtain ⟨n, rfl⟩ := Nat.exists_eq_add_of_le (Nat.le_trans many (Nat.le_of_add_right_le hn))
    exact twelve.add (ih n (by simp) (by omega)) (by omega)
  · obtain ⟨n, rfl⟩ := Nat.exists_eq_add_of_le (Nat.one_le_of_lt wide)
    exact Nat.zero_add k ▸ dragonsFit_one.add (ih n (by simp) (by omega)) (by omega)

end Queens.Boards
