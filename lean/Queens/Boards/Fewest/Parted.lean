module

public import Queens.Boards.Basic.Board

/-!
# Two queens and the pawns between them

Peace, for one pair of queens at a time, and in the forms that suit linear arithmetic.
-/

@[expose] public section

namespace Queens.Boards.Fewest

variable {pawn : Nat → Nat → Prop} {n r c s d : Nat}

/-- Queens on `(r, c)` and `(s, d)` do not attack each other. -/
def Parted (pawn : Nat → Nat → Prop) (r c s d : Nat) : Prop :=
  r ≠ s ∨ c ≠ d → Attacks r c s d → ∃ i j, pawn i j ∧ Between r c i j s d

/-- A queen on `(r, c)` does not attack `(s, d)` to the right or downwards. -/
structure Shielded (pawn : Nat → Nat → Prop) (r c s d : Nat) : Prop where
  /-- To the right. -/
  row : r = s → c < d → ∃ j, c < j ∧ j < d ∧ pawn r j
  /-- Straight down. -/
  column : r < s → c = d → ∃ i, r < i ∧ i < s ∧ pawn i c
  /-- Down and to the right. -/
  diagonal : r < s → c + s = d + r → ∃ t, 0 < t ∧ r + t < s ∧ pawn (r + t) (c + t)
  /-- Down and to the left. -/
  antidiagonal : r < s → r + c = s + d → ∃ t, 0 < t ∧ r + t < s ∧ pawn (r + t) (c - t)

theorem Parted.symm (h : Parted pawn r c s d) : Parted pawn s d r c := by
  intro ne line
  have ⟨i, j, there, between⟩ := h (ne.imp .symm .symm) (attacks_symm line)
  exact ⟨i, j, there, between.symm line⟩

private theorem Shielded.parted_of_before (h : Shielded pawn r c s d)
    (before : r < s ∨ r = s ∧ c < d) : Parted pawn r c s d := by
  intro _ line
  simp only [Between, Within, attacks_iff_add] at line ⊢
  obtain lt | ⟨rfl, lt⟩ := before
  · obtain _ | rfl | line | line := line
    · omega
    · have ⟨i, _, _, there⟩ := h.column lt rfl
      exact ⟨i, c, there, .inl (by omega), by simp, by simp⟩
    · have ⟨t, _, _, there⟩ := h.diagonal lt line
      exact ⟨_, _, there, .inl (by omega), .inl (by omega), by omega⟩
    · have ⟨t, _, _, there⟩ := h.antidiagonal lt line
      exact ⟨_, _, there, .inl (by omega), .inr (.inl (by omega)), by omega⟩
  · have ⟨j, after, before, there⟩ := h.row rfl lt
    exact ⟨r, j, there, by simp, .inl ⟨after, before⟩, by simp⟩

theorem Shielded.parted (h : Shielded pawn r c s d) (back : Shielded pawn s d r c) :
    Parted pawn r c s d := fun ne => by
  obtain before | after : (r < s ∨ r = s ∧ c < d) ∨ (s < r ∨ s = r ∧ d < c) := by omega
  · exact h.parted_of_before before ne
  · exact (back.parted_of_before after).symm ne

/-- Moving everything down and to the right changes nothing. -/
theorem parted_shift (x y : Nat) :
    Parted pawn (r + x) (c + y) (s + x) (d + y) ↔
      Parted (fun i j => pawn (i + x) (j + y)) r c s d := by
  have attacks (s d) : Attacks (r + x) (c + y) (s + x) (d + y) ↔ Attacks r c s d := by
    simp only [attacks_iff_add]
    exact or_congr (by lia) (or_congr (by omega) (or_congr (by lia) (by lia)))
  have between (i j) :
      Between (r + x) (c + y) (i + x) (j + y) (s + x) (d + y) ↔ Between r c i j s d := by
    simp [Between, Within, attacks]
  simp only [Parted, attacks, ne_eq, Nat.add_right_cancel_iff]
  refine forall_congr' fun _ => forall_congr' fun _ => ⟨fun ⟨i, j, there, h⟩ => ?_,
    fun ⟨i, j, there, h⟩ => ⟨_, _, there, (between i j).2 h⟩⟩
  obtain ⟨i, rfl⟩ :=
    Nat.exists_eq_add_of_le' (show x ≤ i by have := h.1; unfold Within at this; omega)
  obtain ⟨j, rfl⟩ :=
    Nat.exists_eq_add_of_le' (show y ≤ j by have := h.2.1; unfold Within at this; omega)
  exact ⟨i, j, there, (between i j).1 h⟩

theorem lt_of_within {a x b : Nat} (h : Within a x b) (ha : a < n) (hb : b < n) : x < n := by
  unfold Within at h
  omega

private theorem within_mirror {a x b : Nat} (ha : a < n) (hb : b < n)
    (h : Within (n - 1 - a) x (n - 1 - b)) : Within a (n - 1 - x) b := by
  obtain h | h | h := h
  · exact .inr (.inl (by omega))
  · exact .inl (by omega)
  · exact .inr (.inr (by omega))

/-- Nor does a quarter turn of a square board that keeps the pawns. -/
theorem Parted.turn (keeps : ∀ i j, i < n → j < n → pawn (n - 1 - j) i → pawn i j)
    (hr : r < n) (hc : c < n) (hs : s < n) (hd : d < n)
    (h : Parted pawn (n - 1 - c) r (n - 1 - d) s) : Parted pawn r c s d := by
  have attacks (s d) (hd : d < n) : Attacks (n - 1 - c) r (n - 1 - d) s ↔ Attacks r c s d := by
    simp only [attacks_iff_add]
    rw [or_left_comm, or_comm (a := r + _ = _)]
    exact or_congr Iff.rfl (or_congr (by omega) (or_congr (by omega) (by omega)))
  intro ne line
  have ⟨j, i, there, columns, rows, onLine⟩ := h (by omega) ((attacks s d hd).2 line)
  have hj : j < n := lt_of_within columns (by omega) (by omega)
  rw [show j = n - 1 - (n - 1 - j) by omega] at there onLine
  exact ⟨i, n - 1 - j, keeps _ _ (lt_of_within rows hr hs) (by omega) there, rows,
    within_mirror hc hd columns, (attacks _ _ (by omega)).1 onLine⟩

end Queens.Boards.Fewest
