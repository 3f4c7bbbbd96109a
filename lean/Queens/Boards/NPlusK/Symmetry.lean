module

public import Queens.Boards.Basic.Board
public import Queens.Boards.Basic.Lines
public import Queens.Boards.Basic.Sum
public import Queens.Boards.NPlusK.Sound
public import Queens.Statement.Symmetry
import Queens.Certify.Omega

/-!
# The symmetries of N+k boards

Mirrors and turns rule out some classes at some sizes. For dragon kings, frames reach all the
others.
-/

@[expose] public section

namespace Queens.Boards

open scoped QuickOmega

/-! ## No N+k queens board is its own mirror image

The vertical axis and the diagonal each need an argument. The other two axes are these two on the
board turned over. -/

section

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

end

/-! ## What a turn rules out

A half turn moves the squares in twos and a quarter turn in fours, all but the centre. That fixes
the remainders of `n` and `k`. Two small dragon king boards fail although their remainders are
right. -/

namespace Board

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
    have inside : n / 2 < n := by omega
    have off (i) (ne : i ≠ n / 2) : 2 * i + 1 ≠ n := by omega
    rw [total, sum_eq_single _ inside fun r _ ne => by simp [off r ne],
      sum_eq_single _ inside fun c _ ne => by simp [off c ne], if_pos ⟨middle, middle⟩]
  · exact sum_eq_zero fun r _ => sum_eq_zero fun c _ => if_neg (by omega)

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
  omega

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
        if 2 * r + 1 = n ∧ 2 * c + 1 = n then
          (if b.cell (n / 2) (n / 2) = x then 1 else 0) else 0 :=
    count_eq_total fun r c hr hc => by
      have mirror {i} (hi : i < n) : n - 1 - i < n := Nat.sub_one_sub_lt_of_lt hi
      have back {i} (hi : i < n) := Nat.sub_sub_self (Nat.le_sub_one_of_lt hi)
      have middle {i} (hi : i < n) : 2 * i + 1 = n ↔ i = n - 1 - i := by omega
      have once : b.cell c (n - 1 - r) = _ := h r c hr hc
      have twice : b.cell (n - 1 - r) (n - 1 - c) = _ := h c _ hc (mirror hr)
      have thrice : b.cell (n - 1 - c) (n - 1 - (n - 1 - r)) = _ := h _ _ (mirror hr) (mirror hc)
      have half {i} (same : 2 * i + 1 = n) : n / 2 = i := same ▸ Nat.mul_add_div (by decide) i 1
      have centre (both : 2 * r + 1 = n ∧ 2 * c + 1 = n) :
          (if b.cell (n / 2) (n / 2) = x then 1 else 0 : Int) =
            if b.cell r c = x then 1 else 0 := by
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
    exact .inl ⟨by omega, pawns⟩
  cases centre : b.cell (n / 2) (n / 2) <;> simp [odd, centre] at pawns pieces
  · omega
  · exact .inr (.inl ⟨by clear odd; omega, pawns⟩)
  · exact .inr (.inr ⟨by clear odd; omega, pawns⟩)

/-! ### The two exceptions -/

/-- With no pawn in its row, a piece is alone there. -/
private theorem Peaceful.alone {piece : Piece} (h : b.Peaceful piece) {r c c' : Nat}
    (clear : ∀ j, b.cell r j ≠ .pawn) (first : b.cell r c = .piece)
    (second : b.cell r c' = .piece) : c = c' := by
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
    omega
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
    have alone {r c c'} (hr : r ≠ 3) := h.peaceful.alone (r := r) (c := c) (c' := c') fun _ =>
      mt only hr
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

end Board

/-! ## The symmetry classes of dragon king boards

For `n ≥ 2k + 5`, a class has a board exactly at the sizes that it admits. Each such board is a
small one inside some frames. -/

variable {n k : Nat} {s : Symmetry}

theorem Symmetry.admits_iff : s.Admits n k ↔ s = .none ∨ s = .diagonal ∨
    (s = .half ∨ s = .diagonals) ∧ (n % 2 = 1 ∨ k % 2 = 0) ∧ n ≠ 5 ∨
    s = .quarter ∧ (n % 4 ≤ 1 ∧ k % 4 = 0 ∨ n % 4 = 3 ∧ k % 4 = 1) ∧ n ≠ 7 := by
  cases s <;> simp [Admits]

theorem Board.HasSymmetry.admits {b : Board n n} (symmetry : b.HasSymmetry s)
    (h : b.IsNPlusK .dragon k) (hn : 2 * k + 5 ≤ n) : s.Admits n k := by
  have half (turn : b.FixedBy .halfTurn) (only : ¬ b.FixedBy .quarterTurn) :
      (n % 2 = 1 ∨ k % 2 = 0) ∧ n ≠ 5 := by
    refine ⟨(Nat.mod_two_eq_zero_or_one n).symm.imp_right (h.pawns ▸ turn.count_even · .pawn), ?_⟩
    rintro rfl
    obtain rfl : k = 0 := by omega
    exact only (h.quarter_of_half turn)
  have upright : ¬ b.FixedBy .flipColumns := fun same =>
    h.not_vertical (by omega) fun r c hr hc => (same r c hr hc).symm
  simp only [symmetry _] at half upright
  cases s with
  | none | diagonal => trivial
  | half | diagonals => exact half (by decide) (by decide)
  | mirror | mirrors | full => exact upright (by decide)
  | quarter =>
    have turn := (symmetry .quarterTurn).mpr (by decide)
    have remainders := h.quarter_remainders turn
    refine ⟨by omega, ?_⟩
    rintro rfl
    obtain rfl : k = 1 := by omega
    exact h.not_quarter turn

private theorem Symmetry.Admits.shrinks (h : s.Admits n k) (hn : 2 * k + 5 ≤ n)
    (large : 6 ≤ k ∨ 2 * k + 12 ≤ n) : s.Shrinks n k := by
  obtain many | wide := large
  · obtain ⟨n, rfl⟩ := Nat.exists_eq_add_of_le' (show 17 ≤ n by omega)
    obtain ⟨k, rfl⟩ := Nat.exists_eq_add_of_le' many
    cases s <;> simp [Shrinks, frames, outer, Admits] at h ⊢ <;> right <;> omega
  · obtain ⟨n, rfl⟩ := Nat.exists_eq_add_of_le' (Nat.le_of_add_left_le wide)
    cases s <;> simp [Shrinks, frames, outer, Admits] at h ⊢ <;> left <;> omega

theorem Symmetry.Admits.exists_board (h : s.Admits n k) (hn : 2 * k + 5 ≤ n)
    (seeds : ∀ demand ∈ Demand.smallDragons, demand.IsMet)
    (frames : ∀ demand ∈ Demand.frames, demand.IsMet) :
    ∃ b : Board n n, b.IsNPlusK .dragon k ∧ b.HasSymmetry s := by
  induction n using Nat.strongRecOn generalizing k with | _ n ih =>
  have ⟨listed, more⟩ : s ∈ [Symmetry.none, .half, .quarter, .diagonal, .diagonals] ∧
      s.motions ⊆ s.outer.motions := by
    cases s <;> first | exact h.elim | decide
  by_cases shrinks : s.Shrinks n k
  · obtain ⟨⟨w, j⟩, mem, few, room, smaller⟩ := shrinks
    have wide : 0 < w := (by cases s <;> decide : ∀ f ∈ s.frames, 0 < f.1) _ mem
    have listed : Demand.frame w j s.outer ∈ Demand.frames :=
      List.mem_flatMap.mpr ⟨s.outer, by cases s <;> decide,
        List.mem_map.mpr ⟨(w, j), by cases s <;> exact mem, rfl⟩⟩
    have ⟨f, outer, outerClass, frame⟩ := frames _ listed
    dsimp only at few room smaller
    obtain ⟨m, rfl⟩ : ∃ m, n = 2 * w + m := ⟨n - 2 * w, by omega⟩
    obtain ⟨i, rfl⟩ := Nat.exists_eq_add_of_le few
    simp only [Nat.add_sub_cancel_left] at room smaller
    have ⟨b, inner, innerClass⟩ := ih m (by omega) smaller (by omega)
    exact ⟨f.around b, frame.isNPlusK_around outer inner (by omega),
      outerClass.around innerClass more (by omega)⟩
  · have small := mt (h.shrinks hn) shrinks
    refine seeds (.dragons n k s) <| List.mem_flatMap.mpr ⟨s, listed, List.mem_flatMap.mpr
      ⟨k, List.mem_range.mpr (by omega), List.mem_map_of_mem (f := (Demand.dragons · k s)) ?_⟩⟩
    exact List.mem_filter.mpr ⟨List.mem_range'_1.mpr (by omega), decide_eq_true ⟨h, shrinks⟩⟩

end Queens.Boards
