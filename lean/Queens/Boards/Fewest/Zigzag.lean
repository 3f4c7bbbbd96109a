module

public import Queens.Boards.Fewest.Pattern

/-!
# The zigzag and the bent zigzag

In every other row queens and pawns alternate, and each such row starts the other way from the last.
That takes as many pawns as queens. A pawn in a corner is between no two squares, which saves two. With
a spare row on top, one queen steps up into it and saves a third.
-/

@[expose] public section

namespace Queens.Boards.Fewest

open Sums

variable {m n : Nat}

private theorem tally_stripes {phase : Nat} (small : phase < 4) (hm : phase % 2 = 0 ∨ m % 2 = 0)
    (hn : n % 2 = 0) : tally m n (Stripes phase) = mostQueens m n := by
  have row (r : Nat) : (sum n fun c => @ite _ (Stripes phase r c) (Classical.propDecidable _) 1 0) =
      if (r + phase) % 2 = 0 then (((n + 1) / 2 : Nat) : Int) else 0 := by
    split
    · exact @sum_alternate _ _ (_) 0 _ ((r + phase) / 2 + phase) (by omega) fun c _ => by
        unfold Stripes; lia
    · exact sum_eq_zero fun c _ => if_neg (by unfold Stripes; omega)
  simp only [tally, row, mostQueens, Int.natCast_mul]
  obtain even | even := hm
  · rw [← sum_even]
    exact sum_congr fun r _ => by simp only [← Nat.add_mod_mod r phase, even, Nat.add_zero]
  · obtain ⟨half, rfl⟩ := Nat.dvd_of_mod_eq_zero even
    rw [sum_pairs, show (2 * half + 1) / 2 = half by omega, ← sum_const]
    refine sum_congr fun i _ => ?_
    rw [Nat.add_assoc, Nat.mul_add_mod, Nat.mul_add_mod, ← Nat.add_mod_mod 1]
    obtain parity | parity := Nat.mod_two_eq_zero_or_one phase <;> simp [parity]

/-- In row `last`, one end has the pawns' phase. -/
private theorem exists_corner (last phase : Nat) (hn : n % 2 = 0) (pos : 0 < n) (small : phase < 4)
    (h : last % 2 = phase % 2) : ∃ c, (c = 0 ∨ c + 1 = n) ∧ Stripes phase last c := by
  by_cases left : last % 4 = phase
  · exact ⟨0, .inl rfl, left⟩
  · exact ⟨n - 1, by omega, by unfold Stripes; lia⟩

/-- The zigzag's pawns are enough if those at the ends of its first and last row are left out. -/
private theorem parted_zigzag {pawn : Nat → Nat → Prop} {r c s d : Nat}
    (kept : ∀ i j, Stripes 2 i j → 0 < i ∧ i + 2 < m ∨ 0 < j ∧ j + 1 < n → pawn i j)
    (hr : r < m) (hc : c < n) (hs : s < m) (hd : d < n) (here : Stripes 0 r c) (there : Stripes 0 s d) :
    Parted pawn r c s d := by
  have shielded {r c s d} (hs : s < m) (hd : d < n) (here : Stripes 0 r c) (there : Stripes 0 s d) :
      Shielded pawn r c s d :=
    here.shielded there
      (fun _ far => ⟨c + 1, by simp, far, kept _ _ here.right (.inr ⟨by simp, Nat.lt_of_le_of_lt far hd⟩)⟩)
      fun _ phase far _ => kept _ _ phase (.inl ⟨by simp, Nat.lt_of_le_of_lt far hs⟩)
  exact (shielded hs hd here there).parted (shielded hr hc there here)

/-- One row of the zigzag. -/
theorem enough_row (hm : 0 < m) (hn : n % 2 = 0) (pos : 0 < n) : Enough m n (mostQueens m n - 1) := by
  have : 0 < mostQueens m n := Nat.mul_pos (by omega) (by omega)
  refine enough_of_pattern (queen := Stripes 0)
    (pawn := fun r c => Stripes 2 r c ∧ ¬ (r = 0 ∧ c = n - 1)) (by unfold Stripes; omega)
    (fun _ _ _ _ => parted_zigzag fun _ _ h _ => ⟨h, by omega⟩) (tally_stripes (by decide) (.inl rfl) hn) ?_
  rw [tally_erase hm (by omega) (by unfold Stripes; omega), tally_stripes (by decide) (.inl rfl) hn]
  omega

theorem enough_zigzag (hm : 3 ≤ m) (hn : n % 2 = 0) (pos : 0 < n) :
    Enough m n (mostQueens m n - 2) := by
  have : 2 * 1 ≤ mostQueens m n := Nat.mul_le_mul (by omega) (by omega)
  obtain ⟨last, even, _, _⟩ : ∃ last, last % 2 = 0 ∧ last < m ∧ m ≤ last + 2 :=
    ⟨(m - 1) / 2 * 2, by omega⟩
  have ⟨corner, _, mem⟩ := exists_corner last 2 hn pos (by decide) even
  refine enough_of_pattern (queen := Stripes 0)
    (pawn := fun r c => (Stripes 2 r c ∧ ¬ (r = 0 ∧ c = n - 1)) ∧ ¬ (r = last ∧ c = corner))
    (fun _ _ _ _ queen pawn => nomatch queen.symm.trans pawn.1.1)
    (fun _ _ _ _ => parted_zigzag fun _ _ h _ => ⟨⟨h, by omega⟩, by lia⟩)
    (tally_stripes (by decide) (.inl rfl) hn) ?_
  rw [tally_erase (by omega) (by omega) ⟨mem, by omega⟩,
    tally_erase (by omega) (by omega) (by unfold Stripes; omega),
    tally_stripes (by decide) (.inl rfl) hn]
  omega

/-- The queens of the bent zigzag: those of the zigzag, one row lower, but for one. -/
private abbrev BentQueen (r c : Nat) : Prop :=
  Stripes 1 r c ∧ ¬ (r = 1 ∧ c = 2) ∨ r = 0 ∧ c = 2

private theorem shielded_bent {pawn : Nat → Nat → Prop} {r c s d : Nat}
    (kept : ∀ i j, Stripes 3 i j → 1 < i ∧ i + 1 < m ∨ 0 < j ∧ j + 1 < n ∧ 2 < i + j → pawn i j)
    (hs : s < m) (hd : d < n) (here : BentQueen r c) (there : BentQueen s d) :
    Shielded pawn r c s d := by
  obtain ⟨there, moved⟩ | ⟨rfl, rfl⟩ := there
  case inr =>
    refine ⟨fun top _ => ?_, nofun, nofun, nofun⟩
    unfold BentQueen Stripes at here
    omega
  obtain ⟨here, -⟩ | ⟨rfl, rfl⟩ := here
  · refine here.shielded there (fun same far => ?_) fun _ phase far _ =>
      kept _ _ phase (.inl ⟨by simp, Nat.lt_trans far hs⟩)
    by_cases first : r + c < 2
    · obtain ⟨rfl, rfl, past⟩ : r = 1 ∧ c = 0 ∧ 3 < d := by unfold Stripes at here there; lia
      exact ⟨3, by decide, past, kept _ _ rfl (.inr ⟨by decide, Nat.lt_of_le_of_lt past hd, by decide⟩)⟩
    · exact ⟨c + 1, by simp, far, kept _ _ here.right (.inr (by omega))⟩
  · unfold Stripes at there
    refine ⟨by omega, fun _ _ => ?_, fun _ _ => ?_, by lia⟩
    · have far : 3 < s := by lia
      exact ⟨3, by decide, far, kept _ _ rfl (.inl ⟨by decide, Nat.lt_of_le_of_lt far hs⟩)⟩
    · have far : 1 < s ∧ 3 < d := by lia
      exact ⟨1, by decide, far.1, kept _ _ rfl (.inr ⟨by decide, Nat.lt_of_le_of_lt far.2 hd, by decide⟩)⟩

theorem enough_bent (hm : m % 2 = 0) (hn : n % 2 = 0) (tall : 4 ≤ m) (wide : 4 ≤ n) :
    Enough m n (mostQueens m n - 3) := by
  have : 2 * 2 ≤ mostQueens m n := Nat.mul_le_mul (by omega) (by omega)
  have ⟨corner, _, mem⟩ := exists_corner (m - 1) 3 hn (by omega) (by decide) (by omega)
  let pawn (r c : Nat) := ((Stripes 3 r c ∧ ¬ (r = 1 ∧ c = 1)) ∧ ¬ (r = 1 ∧ c = n - 1)) ∧
    ¬ (r = m - 1 ∧ c = corner)
  have kept (i j) (h : Stripes 3 i j) (_ : 1 < i ∧ i + 1 < m ∨ 0 < j ∧ j + 1 < n ∧ 2 < i + j) :
      pawn i j := ⟨⟨⟨h, by omega⟩, by omega⟩, by omega⟩
  refine enough_of_pattern (queen := BentQueen) (pawn := pawn)
    (by rintro _ _ _ _ (⟨queen, _⟩ | ⟨rfl, rfl⟩) ⟨⟨⟨pawn, _⟩, _⟩, _⟩
        · exact nomatch queen.symm.trans pawn
        · cases pawn)
    (fun _ _ _ _ hr hc hs hd here there =>
      (shielded_bent kept hs hd here there).parted (shielded_bent kept hr hc there here)) ?_ ?_
  · unfold BentQueen
    rw [tally_or (by rintro _ _ _ _ ⟨h, _⟩ ⟨rfl, rfl⟩; cases h), tally_square (by omega) (by omega),
      tally_erase (by omega) (by omega) (show Stripes 1 1 2 from rfl), tally_stripes (by decide) (.inr hm) hn]
    omega
  · rw [tally_erase (by omega) (by omega) ⟨⟨mem, by omega⟩, by omega⟩,
      tally_erase (by omega) (by omega) ⟨by unfold Stripes; omega, by omega⟩,
      tally_erase (by omega) (by omega) (show Stripes 3 1 1 from rfl), tally_stripes (by decide) (.inr hm) hn]
    omega

end Queens.Boards.Fewest
