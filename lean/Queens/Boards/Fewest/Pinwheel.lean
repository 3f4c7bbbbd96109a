module

public import Queens.Boards.Fewest.Pattern

/-!
# The pinwheel

The diagonals cut a board whose side is divisible by 4 into four sectors. The top one holds a piece of
the zigzag, less one pawn, and the others are its images under the quarter turn. So only three cases
need a look: two queens of the top sector, and one of them with one of the right or the bottom sector.
-/

@[expose] public section

namespace Queens.Boards.Fewest

open Sums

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

/-! ## Peace -/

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
    exact here.shielded there (fun _ far => ⟨c + 1, by simp, far, pawn_top (by lia) here.right⟩)
      fun _ phase _ _ => pawn_top (by lia) phase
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
    · have ⟨_, phase⟩ : depth + 3 < r ∧ Stripes 2 (r - 2) r := by unfold Stripes at *; lia
      exact ⟨c + 3, by simp, by omega, pawn_right _ (by omega) phase⟩
  · by_cases r + c + 2 < depth + d
    · exact ⟨r + 2, by simp, by omega, pawn_top (by omega) here.down⟩
    · have ⟨far, phase⟩ : r + 3 < s ∧ Stripes 2 depth (r + 3) := by unfold Stripes at *; lia
      exact ⟨r + 3, by simp, far, pawn_right _ (by omega) phase⟩
  · by_cases r + c + 4 < depth + d
    · exact ⟨2, by decide, by omega, pawn_top (by omega) (stripes_add_two.2 here.down)⟩
    · have : depth + 4 < s := by unfold Stripes at *; lia
      obtain ⟨t, rfl⟩ : ∃ t, s = r + t + 2 := ⟨s - r - 2, by omega⟩
      exact ⟨t, by omega, by simp, pawn_right _ (by omega) (stripes_add_two.1 there.down)⟩

/-- The two share only a column, and the one nearer to its edge has a pawn two squares further in. -/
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
  obtain _ | _ : r + 2 ≤ depth ∨ depth + 2 ≤ r := by unfold Stripes at *; lia
  · exact ⟨r + 2, by simp, by lia, pawn_top (by omega) here.down⟩
  · obtain ⟨i, rfl⟩ : ∃ i, s = i + 2 := ⟨s - 2, by omega⟩
    refine ⟨i, by omega, by simp, .inr (.inr (.inl ?_))⟩
    rw [mirror_eq (s := depth + 2) (by simp +arith), mirror_eq (s := across) (‹c = d› ▸ total')]
    exact ⟨⟨by omega, by omega, there.down⟩, nofun⟩

private theorem parted_pinwheel (hn : n % 4 = 0) (r c s d : Nat) (hr : r < n) (hc : c < n)
    (hs : s < n) (hd : d < n) (here : Spun n (Top n 0) r c) (there : Spun n (Top n 0) s d) :
    Parted (Spun n (TopPawn n)) r c s d := by
  have turn {r c s d} := Parted.turn (pawn := Spun n (TopPawn n)) (r := r) (c := c) (s := s) (d := d)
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

/-! ## Counts -/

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
      and_congr Iff.rfl (and_congr (by omega) (by unfold Stripes; lia))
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
    rw [mostQueens, show (4 * k + 1) / 2 = 2 * k by lia]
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
