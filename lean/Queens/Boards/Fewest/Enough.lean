module

public import Queens.Boards.Basic.Board
public import Queens.Boards.Basic.Lines
public import Queens.Boards.Basic.Sum
public import Queens.Statement.Pawns
import Queens.Certify.Omega

/-!
# Boards with the fewest pawns

The zigzag, the bent zigzag and the pinwheel. `docs/pawns.md` has their pictures.
-/

@[expose] public section

namespace Queens.Boards.Fewest

open scoped QuickOmega

/-! ## Boards given by formulas

A pattern is two sets of squares, for the queens and for the pawns. Here are the means to count such
a set, and the step from a peaceful pattern to a board. -/

section

open Classical

variable {m n k : Nat} {p q queen pawn : Nat → Nat → Prop}

/-- How many squares of `m` rows and `n` columns have the property `p`. -/
noncomputable def tally (m n : Nat) (p : Nat → Nat → Prop) : Int :=
  sum m fun r => sum n fun c => if p r c then 1 else 0

theorem tally_congr (h : ∀ r c, r < m → c < n → (p r c ↔ q r c)) : tally m n p = tally m n q :=
  sum_congr fun r hr => sum_congr fun c hc => by rw [h r c hr hc]

theorem tally_or (apart : ∀ r c, r < m → c < n → p r c → ¬ q r c) :
    tally m n (fun r c => p r c ∨ q r c) = tally m n p + tally m n q := by
  simp only [tally, ← sum_add]
  exact sum_congr fun r hr => sum_congr fun c hc => by have := apart r c hr hc; grind

theorem tally_square {x y : Nat} (hx : x < m) (hy : y < n) :
    tally m n (fun r c => r = x ∧ c = y) = 1 := by
  rw [tally, sum_eq_single x hx fun r _ ne => by simp [ne],
    sum_eq_single y hy fun c _ ne => by simp [ne]]
  simp

theorem tally_erase {x y : Nat} (hx : x < m) (hy : y < n) (mem : p x y) :
    tally m n (fun r c => p r c ∧ ¬ (r = x ∧ c = y)) = tally m n p - 1 := by
  rw [eq_comm, Int.sub_eq_iff_eq_add, ← tally_square hx hy, ← tally_or fun _ _ _ _ h => h.2]
  exact tally_congr (by lia)

theorem tally_turn (p : Nat → Nat → Prop) :
    tally n n (fun r c => p (n - 1 - c) r) = tally n n p := by
  rw [tally, sum_comm]
  exact sum_reverse n fun r => sum n fun c => if p r c then 1 else 0

/-- Every other square of every other row, shifted by one from row to row. Remainders make `omega`
slow, so they stay behind this name until they are needed. -/
def Stripes (phase r c : Nat) : Prop :=
  (r + 2 * c) % 4 = phase

section
variable {phase r c s d : Nat}

theorem Stripes.right (h : Stripes phase r c) : Stripes ((phase + 2) % 4) r (c + 1) := by
  rw [← h, Nat.mod_add_mod]
  rfl

theorem Stripes.down (h : Stripes phase r c) : Stripes ((phase + 2) % 4) (r + 2) c := by
  rw [← h, Nat.mod_add_mod, Stripes, Nat.add_right_comm]

theorem stripes_add_two : Stripes phase r (c + 2) ↔ Stripes phase r c := by
  rw [Stripes, Nat.mul_add, ← Nat.add_assoc, Nat.add_mod_right]
  rfl

/-- Between two squares of one phase, the other phase has the next square of a row, and the second
square of any other line. -/
theorem Stripes.shielded (here : Stripes phase r c) (there : Stripes phase s d)
    (row : r = s → c + 1 < d → ∃ j, c < j ∧ j < d ∧ pawn r j)
    (line : ∀ j, Stripes ((phase + 2) % 4) (r + 2) j → r + 3 < s →
      j = c ∧ c = d ∨ j = c + 2 ∧ c + s = d + r ∨ j + 2 = c ∧ r + c = s + d → pawn (r + 2) j) :
    Shielded pawn r c s d := by
  have far (lt : r < s) (h : c = d ∨ c + s = d + r ∨ r + c = s + d) : r + 3 < s := by
    have : (r + 2 * c) % 4 = (s + 2 * d) % 4 := here.trans there.symm
    omega
  refine ⟨fun same _ => row same ?_, fun lt h => ?_, fun lt h => ?_, fun lt h => ?_⟩
  · have : (r + 2 * c) % 4 = (s + 2 * d) % 4 := here.trans there.symm
    omega
  · have far := far lt (.inl h)
    exact ⟨r + 2, by simp, Nat.lt_of_succ_lt far, line c here.down far (.inl ⟨rfl, h⟩)⟩
  · have far := far lt (.inr (.inl h))
    exact ⟨2, by decide, Nat.lt_of_succ_lt far,
      line _ (stripes_add_two.2 here.down) far (.inr (.inl ⟨rfl, h⟩))⟩
  · have far := far lt (.inr (.inr h))
    have back : c - 2 + 2 = c := by omega
    exact ⟨2, by decide, Nat.lt_of_succ_lt far,
      line _ (stripes_add_two.1 (back.symm ▸ here.down)) far (.inr (.inr ⟨back, h⟩))⟩

end

/-- Some board holds its ceiling with `k` pawns. -/
def Enough (m n k : Nat) : Prop :=
  ∃ b : Board m n, b.HoldsCeiling ∧ b.count .pawn = k

theorem enough_of_pattern (apart : ∀ r c, r < m → c < n → queen r c → ¬ pawn r c)
    (parted : ∀ r c s d, r < m → c < n → s < m → d < n → queen r c → queen s d →
      Parted pawn r c s d)
    (queens : tally m n queen = mostQueens m n) (pawns : tally m n pawn = k) : Enough m n k := by
  let b := Board.ofFun m n fun r c =>
    if queen r c then .piece else if pawn r c then .pawn else .empty
  have isQueen (r c) : b.cell r c = .piece ↔ r < m ∧ c < n ∧ queen r c := by
    rw [Board.cell_ofFun_eq (by decide)]
    grind
  have isPawn (r c) (hr : r < m) (hc : c < n) : b.cell r c = .pawn ↔ pawn r c := by
    rw [Board.cell_ofFun hr hc]
    grind
  have count (x : Cell) : b.count x = tally m n (b.cell · · = x) := by
    rw [Board.count_eq_sum, tally]
    congr; funext; congr; funext; congr
  refine ⟨b, ⟨fun r c s d here there ne line => ?_, ?_⟩, ?_⟩
  · have ⟨hr, hc, here⟩ := (isQueen r c).1 here
    have ⟨hs, hd, there⟩ := (isQueen s d).1 there
    have ⟨i, j, blocks, between⟩ := parted r c s d hr hc hs hd here there ne line
    have ⟨rows, columns, _⟩ := between
    exact ⟨i, j, (isPawn i j (lt_of_within rows hr hs) (lt_of_within columns hc hd)).2 blocks,
      between⟩
  · rw [← Int.ofNat_inj, ← queens, count]
    exact tally_congr fun r c hr hc => by simp [isQueen, hr, hc]
  · rw [← Int.ofNat_inj, ← pawns, count]
    exact tally_congr isPawn

end

/-! ## The zigzag and the bent zigzag

In every other row queens and pawns alternate, and each such row starts the other way from the last.
That takes as many pawns as queens. A pawn in a corner is between no two squares, which saves two.
With a spare row on top, one queen steps up into it and saves a third. -/

section

variable {m n : Nat}

private theorem tally_stripes {phase : Nat} (small : phase < 4) (hm : phase % 2 = 0 ∨ m % 2 = 0)
    (hn : n % 2 = 0) : tally m n (Stripes phase) = mostQueens m n := by
  have row (r : Nat) : (sum n fun c => @ite _ (Stripes phase r c) (Classical.propDecidable _) 1 0) =
      if (r + phase) % 2 = 0 then (((n + 1) / 2 : Nat) : Int) else 0 := by
    split
    · exact @sum_alternate _ _ (_) 0 _ ((r + phase) / 2 + phase) (by omega) fun c _ => by
        unfold Stripes; omega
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
  · exact ⟨n - 1, by omega, by unfold Stripes; omega⟩

/-- The zigzag's pawns are enough if those at the ends of its first and last row are left out. -/
private theorem parted_zigzag {pawn : Nat → Nat → Prop} {r c s d : Nat}
    (kept : ∀ i j, Stripes 2 i j → 0 < i ∧ i + 2 < m ∨ 0 < j ∧ j + 1 < n → pawn i j)
    (hr : r < m) (hc : c < n) (hs : s < m) (hd : d < n) (here : Stripes 0 r c)
    (there : Stripes 0 s d) : Parted pawn r c s d := by
  have shielded {r c s d} (hs : s < m) (hd : d < n) (here : Stripes 0 r c) (there : Stripes 0 s d) :
      Shielded pawn r c s d :=
    here.shielded there
      (fun _ far =>
        ⟨c + 1, by simp, far, kept _ _ here.right (.inr ⟨by simp, Nat.lt_of_le_of_lt far hd⟩)⟩)
      fun _ phase far _ => kept _ _ phase (.inl ⟨by simp, Nat.lt_of_le_of_lt far hs⟩)
  exact (shielded hs hd here there).parted (shielded hr hc there here)

/-- One row of the zigzag. -/
theorem enough_row (hm : 0 < m) (hn : n % 2 = 0) (pos : 0 < n) :
    Enough m n (mostQueens m n - 1) := by
  have : 0 < mostQueens m n := Nat.mul_pos (by omega) (by omega)
  refine enough_of_pattern (queen := Stripes 0)
    (pawn := fun r c => Stripes 2 r c ∧ ¬ (r = 0 ∧ c = n - 1)) (by unfold Stripes; omega)
    (fun _ _ _ _ => parted_zigzag fun _ _ h _ => ⟨h, by omega⟩)
    (tally_stripes (by decide) (.inl rfl) hn) ?_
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
    (fun _ _ _ _ => parted_zigzag fun _ _ h _ => ⟨⟨h, by omega⟩, by omega⟩)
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
    · obtain ⟨rfl, rfl, past⟩ : r = 1 ∧ c = 0 ∧ 3 < d := by unfold Stripes at here there; omega
      exact ⟨3, by decide, past,
        kept _ _ rfl (.inr ⟨by decide, Nat.lt_of_le_of_lt past hd, by decide⟩)⟩
    · exact ⟨c + 1, by simp, far, kept _ _ here.right (.inr (by omega))⟩
  · unfold Stripes at there
    refine ⟨by omega, fun _ _ => ?_, fun _ _ => ?_, by omega⟩
    · have far : 3 < s := by omega
      exact ⟨3, by decide, far, kept _ _ rfl (.inl ⟨by decide, Nat.lt_of_le_of_lt far hs⟩)⟩
    · have far : 1 < s ∧ 3 < d := by omega
      exact ⟨1, by decide, far.1,
        kept _ _ rfl (.inr ⟨by decide, Nat.lt_of_le_of_lt far.2 hd, by decide⟩)⟩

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
      tally_erase (by omega) (by omega) (show Stripes 1 1 2 from rfl),
      tally_stripes (by decide) (.inr hm) hn]
    omega
  · rw [tally_erase (by omega) (by omega) ⟨⟨mem, by omega⟩, by omega⟩,
      tally_erase (by omega) (by omega) ⟨by unfold Stripes; omega, by omega⟩,
      tally_erase (by omega) (by omega) (show Stripes 3 1 1 from rfl),
      tally_stripes (by decide) (.inr hm) hn]
    omega

end

/-! ## The pinwheel

The diagonals cut a board whose side is divisible by 4 into four sectors. The top one holds a piece
of the zigzag, less one pawn, and the others are its images under the quarter turn. So only three
cases need a look: two queens of the top sector, and one of them with one of the right or the bottom
sector.
-/

variable {n k r c s d : Nat} {top : Nat → Nat → Prop}

/-- The squares of the top sector that have this phase: 0 for the queens, 2 for the pawns. -/
private abbrev Top (n phase r c : Nat) : Prop :=
  r < c ∧ r + c + 1 < n ∧ Stripes phase r c

/-- The pawns of the top sector. -/
private abbrev TopPawn (n r c : Nat) : Prop :=
  Top n 2 r c ∧ ¬ (r = 0 ∧ c = 1)

/-- The squares `top`, and their images in the right, bottom and left sectors. -/
private abbrev Spun (n : Nat) (top : Nat → Nat → Prop) (r c : Nat) : Prop :=
  top r c ∨ top (n - 1 - c) r ∨ top (n - 1 - r) (n - 1 - c) ∨ top c (n - 1 - r)

private theorem mirror_mirror (h : r < n) : n - 1 - (n - 1 - r) = r :=
  Nat.sub_sub_self (Nat.le_sub_one_of_lt h)

private theorem mirror_lt (h : r < n) : n - 1 - r < n :=
  Nat.sub_one_sub_lt_of_lt h

private theorem mirror_eq (h : s + r + 1 = n) : n - 1 - r = s := by
  simp [← h]

private theorem exists_mirror (h : r < n) : ∃ s, s + r + 1 = n :=
  (Nat.exists_eq_add_of_le' h).imp fun _ => .symm

private theorem spun_turn (hc : c < n) : Spun n top (n - 1 - c) r ↔ Spun n top r c := by
  simp only [Spun, mirror_mirror hc]
  grind

/-! ### Peace -/

private theorem pawn_top (inside : r < c ∧ r + c + 1 < n ∧ 1 < c) (phase : Stripes 2 r c) :
    Spun n (TopPawn n) r c :=
  .inl ⟨⟨inside.1, inside.2.1, phase⟩, fun h => Nat.ne_of_gt inside.2.2 h.2⟩

/-- A pawn of the right sector, `depth` columns from the edge. -/
private theorem pawn_right (depth : Nat)
    (inside : depth + c + 1 = n ∧ depth < r ∧ r < c ∧ 1 < r) (phase : Stripes 2 depth r) :
    Spun n (TopPawn n) r c :=
  (spun_turn (by omega)).1 <| (mirror_eq inside.1).symm ▸ pawn_top (by omega) phase

private theorem parted_top (here : Top n 0 r c) (there : Top n 0 s d) :
    Parted (Spun n (TopPawn n)) r c s d := by
  have shielded {r c s d} (here : Top n 0 r c) (there : Top n 0 s d) :
      Shielded (Spun n (TopPawn n)) r c s d := by
    obtain ⟨_, _, here⟩ := here
    obtain ⟨_, _, there⟩ := there
    exact here.shielded there (fun _ far => ⟨c + 1, by simp, far, pawn_top (by omega) here.right⟩)
      fun _ phase _ _ => pawn_top (by omega) phase
  exact (shielded here there).parted (shielded there here)

/-- The pawn is the next man of one queen's sector, unless that queen is its last. -/
private theorem parted_right (hn : n % 4 = 0) (hd : d < n) (here : Top n 0 r c)
    (there : Top n 0 (n - 1 - d) s) : Parted (Spun n (TopPawn n)) r c s d := by
  obtain ⟨depth, total⟩ := exists_mirror hd
  rw [mirror_eq total] at there
  subst total
  obtain ⟨_, _, here⟩ := here
  obtain ⟨_, _, there⟩ := there
  replace hn : Stripes 0 (depth + d + 1) 0 := hn
  clear hd
  refine Shielded.parted ⟨fun _ _ => ?_, fun _ _ => ?_, fun _ _ => ?_, by omega⟩
    (by constructor <;> intros <;> exfalso <;> omega)
  · by_cases r + c + 1 < depth + d
    · exact ⟨c + 1, by simp, by omega, pawn_top (by omega) here.right⟩
    · have ⟨_, phase⟩ : depth + 3 < r ∧ Stripes 2 (r - 2) r := by unfold Stripes at *; omega
      exact ⟨c + 3, by simp, by omega, pawn_right _ (by omega) phase⟩
  · by_cases r + c + 2 < depth + d
    · exact ⟨r + 2, by simp, by omega, pawn_top (by omega) here.down⟩
    · have ⟨far, phase⟩ : r + 3 < s ∧ Stripes 2 depth (r + 3) := by unfold Stripes at *; omega
      exact ⟨r + 3, by simp, far, pawn_right _ (by omega) phase⟩
  · by_cases r + c + 4 < depth + d
    · exact ⟨2, by decide, by omega, pawn_top (by omega) (stripes_add_two.2 here.down)⟩
    · have : depth + 4 < s := by unfold Stripes at *; lia
      obtain ⟨t, rfl⟩ : ∃ t, s = r + t + 2 := ⟨s - r - 2, by omega⟩
      exact ⟨t, by omega, by simp, pawn_right _ (by omega) (stripes_add_two.1 there.down)⟩

/-- The two share only a column, and the one nearer to its edge has a pawn two squares further
in. -/
private theorem parted_bottom (hn : n % 4 = 0) (hs : s < n) (hd : d < n) (here : Top n 0 r c)
    (there : Top n 0 (n - 1 - s) (n - 1 - d)) : Parted (Spun n (TopPawn n)) r c s d := by
  obtain ⟨depth, total⟩ := exists_mirror hs
  obtain ⟨across, total'⟩ := exists_mirror hd
  rw [mirror_eq total, mirror_eq total'] at there
  subst total
  obtain ⟨_, _, here⟩ := here
  obtain ⟨_, _, there⟩ := there
  replace hn : Stripes 0 (depth + s + 1) 0 := hn
  clear hs hd
  refine Shielded.parted ⟨by omega, fun _ _ => ?_, by omega, by omega⟩
    (by constructor <;> intros <;> exfalso <;> omega)
  obtain _ | _ : r + 2 ≤ depth ∨ depth + 2 ≤ r := by unfold Stripes at *; omega
  · exact ⟨r + 2, by simp, by omega, pawn_top (by omega) here.down⟩
  · obtain ⟨i, rfl⟩ : ∃ i, s = i + 2 := ⟨s - 2, by omega⟩
    refine ⟨i, by omega, by simp, .inr (.inr (.inl ?_))⟩
    rw [mirror_eq (s := depth + 2) (by simp +arith), mirror_eq (s := across) (‹c = d› ▸ total')]
    exact ⟨⟨by omega, by omega, there.down⟩, nofun⟩

private theorem parted_pinwheel (hn : n % 4 = 0) (r c s d : Nat) (hr : r < n) (hc : c < n)
    (hs : s < n) (hd : d < n) (here : Spun n (Top n 0) r c) (there : Spun n (Top n 0) s d) :
    Parted (Spun n (TopPawn n)) r c s d := by
  have turn {r c s d} :=
    Parted.turn (pawn := Spun n (TopPawn n)) (r := r) (c := c) (s := s) (d := d)
      fun _ _ _ hj => (spun_turn hj).1
  have fromTop {r c s d} (hs : s < n) (hd : d < n) (here : Top n 0 r c)
      (there : Spun n (Top n 0) s d) : Parted (Spun n (TopPawn n)) r c s d := by
    have ⟨hr, hc⟩ : r < n ∧ c < n := by unfold Top at here; omega
    obtain there | there | there | there := there
    · exact parted_top here there
    · exact parted_right hn hd here there
    · exact parted_bottom hn hs hd here there
    · refine .symm <| turn hs hd hr hc <| turn (mirror_lt hd) hs (mirror_lt hc) hr <|
        turn (mirror_lt hs) (mirror_lt hd) (mirror_lt hr) (mirror_lt hc) ?_
      rw [mirror_mirror hd, mirror_mirror hc]
      exact parted_right hn (mirror_lt hr) there (by rwa [mirror_mirror hr])
  obtain here | here := here
  · exact fromTop hs hd here there
  have there := (spun_turn hd).2 there
  refine turn hr hc hs hd ?_
  obtain here | here := here
  · exact fromTop (mirror_lt hd) hs here there
  have there := (spun_turn hs).2 there
  refine turn (mirror_lt hc) hr (mirror_lt hd) hs ?_
  obtain here | here := here
  · exact fromTop (mirror_lt hs) (mirror_lt hd) here there
  exact turn (mirror_lt hr) (mirror_lt hc) (mirror_lt hs) (mirror_lt hd) <|
    fromTop (mirror_lt (mirror_lt hd)) (mirror_lt hs) (by rwa [mirror_mirror hc])
      ((spun_turn (mirror_lt hd)).2 there)

/-! ### Counts -/

/-- A square lies in one sector at most. -/
private theorem spun_apart {top' : Nat → Nat → Prop} (hr : r < n) (hc : c < n)
    (inside : ∀ r c, top r c ∨ top' r c → r < c ∧ r + c + 1 < n)
    (apart : ∀ r c, top r c → ¬ top' r c) : Spun n top r c → ¬ Spun n top' r c := by
  have total : n - 1 - r + r + 1 = n ∧ n - 1 - c + c + 1 = n := by omega
  unfold Spun
  generalize n - 1 - r = r', n - 1 - c = c' at total ⊢
  rintro (h | h | h | h) (h' | h' | h' | h')
  all_goals first
    | exact apart _ _ h h'
    | have := inside _ _ (.inl h); have := inside _ _ (.inr h'); omega

private theorem tally_spun (inside : ∀ r c, top r c → r < c ∧ r + c + 1 < n) :
    tally n n (Spun n top) = 4 * tally n n top := by
  have right := tally_turn (n := n) top
  have bottom := tally_turn (n := n) fun r c => top (n - 1 - c) r
  have left : tally n n (fun r c => top c (n - 1 - r)) = _ :=
    .trans (tally_congr fun _ _ _ hc => by rw [mirror_mirror hc])
      (tally_turn fun r c => top (n - 1 - r) (n - 1 - c))
  unfold Spun
  rw [tally_or, tally_or, tally_or]
  · omega
  all_goals
    intro r c _ _ h h'
    have := inside _ _ h
    repeat' obtain h' | h' : _ ∨ _ := h'
    all_goals have := inside _ _ h'; omega

/-- The rows of a sector hold the first `k` odd numbers of men of each kind. -/
private theorem tally_top {phase : Nat} (even : phase = 0 ∨ phase = 2) :
    tally (4 * k) (4 * k) (Top (4 * k) phase) = k * k := by
  have odds (t : Nat) : sum t (fun i => 2 * k - 1 - 2 * i) = t * (2 * k - t) := by
    induction t with
    | zero => simp
    | succ t ih => rw [sum_succ]; grind
  have even : phase % 2 = 0 ∧ phase < 4 := by omega
  let row (r : Nat) : Int :=
    sum (4 * k) fun c => @ite _ (Top (4 * k) phase r c) (Classical.propDecidable _) 1 0
  have empty (r) (h : r % 2 = 1 ∨ 2 * k ≤ r) : row r = 0 :=
    sum_eq_zero fun c _ => if_neg fun ⟨_, _, phase⟩ => by unfold Stripes at phase; omega
  have full (i) (hi : i < k) : row (2 * i) = (2 * k - 1 - 2 * i : Nat) :=
    @sum_alternate _ _ (_) (2 * i + 1) _ (i + phase / 2) (by omega) fun c _ =>
      and_congr Iff.rfl (and_congr (by omega) (by unfold Stripes; omega))
  change sum (4 * k) row = _
  rw [sum_eq_of_zero (m := 2 * k) (by omega) fun r le _ => empty r (.inr le), sum_pairs,
    sum_congr (g := fun i => 2 * k - 1 - 2 * i), odds]
  · rw [Int.two_mul, Int.add_sub_cancel]
  · intro i hi
    rw [full i hi, empty _ (by omega)]
    omega

theorem enough_pinwheel (hn : n % 4 = 0) (pos : 0 < n) : Enough n n (mostQueens n n - 4) := by
  obtain ⟨k, rfl⟩ := Nat.dvd_of_mod_eq_zero hn
  have most : mostQueens (4 * k) (4 * k) = 4 * (k * k) := by
    rw [mostQueens, show (4 * k + 1) / 2 = 2 * k by omega]
    lia
  have : 0 < k * k := Nat.mul_pos (by omega) (by omega)
  refine enough_of_pattern (fun _ _ hr hc => spun_apart hr hc ?_ ?_) (parted_pinwheel hn) ?_ ?_
  · rintro r c (⟨left, right, -⟩ | ⟨⟨left, right, -⟩, -⟩) <;> exact ⟨left, right⟩
  · exact fun _ _ ⟨_, _, queen⟩ ⟨⟨_, _, pawn⟩, _⟩ => nomatch queen.symm.trans pawn
  · rw [tally_spun fun _ _ ⟨left, right, _⟩ => ⟨left, right⟩, tally_top (.inl rfl), most]
    rfl
  · rw [tally_spun fun _ _ ⟨⟨left, right, _⟩, _⟩ => ⟨left, right⟩]
    unfold TopPawn
    rw [tally_erase pos (by omega) ⟨by decide, by omega, rfl⟩, tally_top (.inr rfl), most,
      ← Int.natCast_mul]
    omega

end Queens.Boards.Fewest
