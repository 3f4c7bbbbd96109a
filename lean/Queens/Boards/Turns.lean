module

public import Queens.Boards.Lists
public import Queens.Boards.Lines
public import Queens.Boards.MoreSums
public import Queens.Statement.Symmetry

/-!
# What a turn rules out

A half turn moves the squares in twos and a quarter turn in fours, all but the centre. That fixes
the remainders of `n` and `k`. Two small dragon king boards fail although their remainders are
right.
-/

@[expose] public section

namespace Queens.Boards.Board

open Sums

variable {n k : Nat} {b : Board n n}

/-- The sum over the squares. -/
private def total (n : Nat) (g : Nat → Nat → Int) : Int :=
  sum n fun r => sum n fun c => g r c

private theorem total_turn (g : Nat → Nat → Int) :
    total n (fun r c => g c (n - 1 - r)) = total n g := by
  rw [total, sum_comm]
  exact sum_congr fun r _ => sum_reverse n (g r)

private theorem total_centre (a : Int) :
    total n (fun r c => if 2 * r + 1 = n ∧ 2 * c + 1 = n then a else 0) =
      if n % 2 = 1 then a else 0 := by
  split
  · have middle : 2 * (n / 2) + 1 = n := ‹n % 2 = 1› ▸ Nat.div_add_mod n 2
    have inside : n / 2 < n := by lia
    have off (i) (ne : i ≠ n / 2) : 2 * i + 1 ≠ n := by lia
    rw [total, sum_eq_single _ inside fun r _ ne => by simp [off r ne],
      sum_eq_single _ inside fun c _ ne => by simp [off c ne], if_pos ⟨middle, middle⟩]
  · exact sum_eq_zero fun r _ => sum_eq_zero fun c _ => if_neg (by lia)

private theorem total_add (f g : Nat → Nat → Int) :
    total n (fun r c => f r c + g r c) = total n f + total n g := by
  simp only [total, sum_add]

private theorem count_eq_total {x : Cell} {g : Nat → Nat → Int}
    (h : ∀ r c, r < n → c < n → (if b.cell r c = x then 1 else 0) = g r c) :
    b.count x = total n g :=
  (count_eq_sum b x).trans (sum_congr fun r hr => sum_congr fun c hc => h r c hr hc)

/-- On an even side, the bottom half has as many as the top half. -/
theorem FixedBy.count_even (h : b.FixedBy .halfTurn) (even : n % 2 = 0) (x : Cell) :
    b.count x % 2 = 0 := by
  let top (r c : Nat) : Int := if 2 * r < n ∧ b.cell r c = x then 1 else 0
  have halves : b.count x = total n fun r c => top r c + top (n - 1 - r) (n - 1 - c) :=
    count_eq_total fun r c hr hc => by have := h r c hr hc; grind [Motion.apply]
  have twice : total n (fun r c => top (n - 1 - r) (n - 1 - c)) = total n top :=
    (total_turn fun r c => top c (n - 1 - r)).trans (total_turn top)
  rw [total_add, twice] at halves
  lia

/-- A square lies in one of the four rectangles or in the centre. Primes mark mirror images. -/
private theorem one_quarter (r c r' c' : Nat) :
    (1 : Int) = (if r < r' ∧ c ≤ c' then 1 else 0) + (if c < c' ∧ r' ≤ r then 1 else 0) +
      (if r' < r ∧ c' ≤ c then 1 else 0) + (if c' < c ∧ r ≤ r' then 1 else 0) +
        if r = r' ∧ c = c' then 1 else 0 := by
  obtain rows | rows | rows := Nat.lt_trichotomy r r' <;>
    obtain columns | columns | columns := Nat.lt_trichotomy c c' <;>
    simp [rows, columns, Nat.le_of_lt, Nat.not_le_of_lt, Nat.lt_asymm, Nat.ne_of_lt, Nat.ne_of_gt]

/-- Four turns of one rectangle cover all but the centre. -/
theorem FixedBy.count_mod_four (h : b.FixedBy .quarterTurn) (x : Cell) :
    b.count x % 4 = if n % 2 = 1 ∧ b.cell (n / 2) (n / 2) = x then 1 else 0 := by
  let turn (g : Nat → Nat → Int) (r c : Nat) := g c (n - 1 - r)
  let part (r c : Nat) : Int := if r < n - 1 - r ∧ c ≤ n - 1 - c ∧ b.cell r c = x then 1 else 0
  have quarters : b.count x = total n fun r c =>
      part r c + turn part r c + turn (turn part) r c + turn (turn (turn part)) r c +
        if 2 * r + 1 = n ∧ 2 * c + 1 = n then (if b.cell (n / 2) (n / 2) = x then 1 else 0) else 0 :=
    count_eq_total fun r c hr hc => by
      have mirror {i} (hi : i < n) : n - 1 - i < n := Nat.sub_one_sub_lt_of_lt hi
      have back {i} (hi : i < n) := Nat.sub_sub_self (Nat.le_sub_one_of_lt hi)
      have middle {i} (hi : i < n) : 2 * i + 1 = n ↔ i = n - 1 - i := by lia
      have once : b.cell c (n - 1 - r) = _ := h r c hr hc
      have twice : b.cell (n - 1 - r) (n - 1 - c) = _ := h c _ hc (mirror hr)
      have thrice : b.cell (n - 1 - c) (n - 1 - (n - 1 - r)) = _ := h _ _ (mirror hr) (mirror hc)
      have half {i} (same : 2 * i + 1 = n) : n / 2 = i := same ▸ Nat.mul_add_div (by decide) i 1
      have centre (both : 2 * r + 1 = n ∧ 2 * c + 1 = n) :
          (if b.cell (n / 2) (n / 2) = x then 1 else 0 : Int) = if b.cell r c = x then 1 else 0 := by
        rw [← half both.1, ← half both.2]
      rw [ite_congr rfl centre fun _ => rfl]
      simp only [turn, part, thrice, twice, once]
      by_cases same : b.cell r c = x
      · simpa only [same, back hr, back hc, middle hr, middle hc, and_true, if_true] using
          one_quarter r c (n - 1 - r) (n - 1 - c)
      · simp [same]
  simp only [total_add, total_centre, turn] at quarters
  have once : total n (turn part) = _ := total_turn part
  have twice : total n (turn (turn part)) = _ := total_turn (turn part)
  have thrice : total n (turn (turn (turn part))) = _ := total_turn (turn (turn part))
  change _ = total n part + total n (turn part) + total n (turn (turn part)) +
    total n (turn (turn (turn part))) + _ at quarters
  rw [thrice, twice, once] at quarters
  generalize total n part = quarter at quarters
  clear once twice thrice
  lia

theorem IsNPlusK.quarter_remainders {piece : Piece} (h : b.IsNPlusK piece k)
    (turn : b.FixedBy .quarterTurn) :
    n % 4 = 0 ∧ k % 4 = 0 ∨ n % 4 = 1 ∧ k % 4 = 0 ∨ n % 4 = 3 ∧ k % 4 = 1 := by
  have pawns := h.pawns ▸ turn.count_mod_four .pawn
  have pieces := h.pieces ▸ turn.count_mod_four .piece
  obtain even | odd := Nat.mod_two_eq_zero_or_one n
  · simp only [even, Nat.zero_ne_one, false_and, if_false] at pawns pieces
    exact .inl ⟨by lia, pawns⟩
  cases centre : b.cell (n / 2) (n / 2) <;> simp [odd, centre] at pawns pieces
  · lia
  · exact .inr (.inl ⟨by clear odd; lia, pawns⟩)
  · exact .inr (.inr ⟨by clear odd; lia, pawns⟩)

/-! ## The two exceptions -/

/-- With no pawn in its row, a piece is alone there. -/
private theorem Peaceful.alone {piece : Piece} (h : b.Peaceful piece) {r c c' : Nat}
    (clear : ∀ j, b.cell r j ≠ .pawn) (first : b.cell r c = .piece) (second : b.cell r c' = .piece) :
    c = c' := by
  have := h.separated r c c'
  have := h.separated r c' c
  grind

/-- On side 5 without pawns, the half turn brings the quarter turn with it. -/
theorem IsNPlusK.quarter_of_half {b : Board 5 5} (h : b.IsNPlusK .dragon 0)
    (half : b.FixedBy .halfTurn) : b.FixedBy .quarterTurn := by
  have clear := count_pawn_eq_zero.mp h.pawns
  have row {r c c'} := h.peaceful.alone (r := r) (c := c) (c' := c') (clear r)
  have column {c r r'} : b.cell r c = .piece → b.cell r' c = .piece → r = r' :=
    h.peaceful.transpose.alone (clear · c)
  have ⟨x, hx, first⟩ := (h.full_row (i := 0) (by decide)).exists_piece
  have ⟨y, hy, second⟩ := (h.full_row (i := 1) (by decide)).exists_piece
  have ⟨z, hz, third⟩ := (h.full_row (i := 2) (by decide)).exists_piece
  have fourth : b.cell 3 (4 - y) = .piece := (half 1 y (by decide) hy).trans second
  have fifth : b.cell 4 (4 - x) = .piece := (half 0 x (by decide) hx).trans first
  obtain rfl : z = 2 := by
    have : z = 4 - z := row third ((half 2 z (by decide) hz).trans third)
    omega
  have two : x = 1 ∧ y = 4 ∨ x = 3 ∧ y = 0 := by
    have : ¬ _ := fun near => h.peaceful.not_neighbours 0 x 1 y near ⟨first, second⟩
    have : ¬ _ := fun near => h.peaceful.not_neighbours 1 y 2 2 near ⟨second, third⟩
    have : x ≠ 2 := fun same => absurd (column (same ▸ first) third) (by decide)
    have : x ≠ 4 - y := fun same => absurd (column (same ▸ first) fourth) (by decide)
    lia
  have cells (r c) (hr : r < 5) :
      b.cell r c = if c = [x, y, 2, 4 - y, 4 - x].getD r 0 then .piece else .empty := by
    have piece : b.cell r ([x, y, 2, 4 - y, 4 - x].getD r 0) = .piece :=
      match r with | 0 => first | 1 => second | 2 => third | 3 => fourth | 4 => fifth
    split
    next same => exact same ▸ piece
    next other =>
      cases cell : b.cell r c
      · rfl
      · exact absurd (row cell piece) other
      · exact absurd cell (clear r c)
  have turned : ∀ r < 5, ∀ c < 5,
      4 - r = [x, y, 2, 4 - y, 4 - x].getD c 0 ↔ c = [x, y, 2, 4 - y, 4 - x].getD r 0 := by
    obtain ⟨rfl, rfl⟩ | ⟨rfl, rfl⟩ := two <;> decide +kernel
  intro r c hr hc
  simp only [Motion.apply, cells r c hr, cells c _ hc, turned r hr c hc]

/-- On side 7 the one pawn would be in the centre, with four pieces around it. Wherever they stand,
they leave no square for the piece of row 1 or row 2. -/
theorem IsNPlusK.not_quarter {b : Board 7 7} (h : b.IsNPlusK .dragon 1) :
    ¬ b.FixedBy .quarterTurn := by
  intro same
  have turn {r c} (piece : b.cell r c = .piece) : b.cell c (6 - r) = .piece :=
    (same r c (lt_of_piece piece).1 (lt_of_piece piece).2).trans piece
  have centre : b.cell 3 3 = .pawn := by
    have := h.pawns ▸ same.count_mod_four .pawn
    lia
  have only {r c} (pawn : b.cell r c = .pawn) : r = 3 := by
    have ⟨_, single⟩ := List.length_eq_one_iff.mp ((b.length_holding .pawn).trans h.pawns)
    have := (mem_holding (by decide)).mpr pawn
    have := (mem_holding (by decide)).mpr centre
    grind
  have apart {r c r' c'} (first : b.cell r c = .piece) (second : b.cell r' c' = .piece) :=
    fun near => h.peaceful.not_neighbours r c r' c' near ⟨first, second⟩
  have ⟨a, ha, west⟩ := (h.full_row (i := 3) (by decide)).piece_before_pawn (by decide) centre
  have north := turn west
  have east := turn north
  obtain rfl | rfl | rfl : a = 0 ∨ a = 1 ∨ a = 2 := by omega
  · have ⟨c, hc, piece⟩ := (h.full_row (i := 1) (by decide)).exists_piece
    have alone {r c c'} (hr : r ≠ 3) := h.peaceful.alone (r := r) (c := c) (c' := c') fun _ => mt only hr
    obtain _ | rfl | rfl | rfl | rfl : 2 ≤ c ∧ c ≤ 4 ∨ c = 0 ∨ c = 1 ∨ c = 5 ∨ c = 6 := by omega
    · exact apart piece north (by omega)
    · exact absurd (alone (by decide) north (turn piece)) (by decide)
    · exact absurd (alone (by decide) piece (turn piece)) (by decide)
    · exact absurd (alone (by decide) piece (turn (turn (turn piece)))) (by decide)
    · exact absurd (alone (by decide) north (turn (turn (turn piece)))) (by decide)
  · have ⟨c, hc, piece⟩ := (h.full_row (i := 2) (by decide)).exists_piece
    obtain _ | _ | _ : c < 3 ∨ c = 3 ∨ 3 < c := by omega
    · exact apart piece west (by omega)
    · exact apart piece north (by omega)
    · exact apart piece east (by omega)
  · exact apart west north (by decide)

end Queens.Boards.Board
