module

public import Queens.Boards.Basic.Board
public import Queens.Boards.Basic.Lines
public import Queens.Boards.Basic.Sum
public import Queens.Statement.Pawns

/-!
# One queen in each block

The shape of a board at its ceiling. If a side is odd, that settles how many pawns it needs.
-/

@[expose] public section

namespace Queens.Boards.Board

/-! ## At the ceiling, every block holds a queen

Block `(i, j)` is rows `2i` and `2i + 1` of columns `2j` and `2j + 1`. It holds at most one queen,
and the ceiling is the number of blocks. -/

section

variable {m n i j : Nat} {b : Board m n}

/-- How many squares of block `(i, j)` hold `x`. -/
def inBlock (b : Board m n) (x : Cell) (i j : Nat) : Int :=
  let one (r c : Nat) : Int := if b.cell r c = x then 1 else 0
  one (2 * i) (2 * j) + one (2 * i) (2 * j + 1) +
    (one (2 * i + 1) (2 * j) + one (2 * i + 1) (2 * j + 1))

private theorem sum_halves {f : Nat → Int} (zero : ∀ i, n ≤ i → f i = 0) :
    sum n f = sum ((n + 1) / 2) fun i => f (2 * i) + f (2 * i + 1) := by
  rw [← sum_pairs, sum_eq_of_zero (show n ≤ 2 * ((n + 1) / 2) by omega) fun i le _ => zero i le]

theorem count_eq_blocks (b : Board m n) {x : Cell} (hx : x ≠ .empty) :
    (b.count x : Int) = sum ((m + 1) / 2) fun i => sum ((n + 1) / 2) (b.inBlock x i) := by
  have off (r c) (h : m ≤ r ∨ n ≤ c) : (if b.cell r c = x then 1 else 0 : Int) = 0 :=
    if_neg fun same => by have := b.inside r c (same ▸ hx); omega
  rw [count_eq_sum, sum_halves fun r le => sum_eq_zero fun c _ => off r c (.inl le)]
  refine sum_congr fun i _ => ?_
  rw [sum_halves fun c le => off _ c (.inr le), sum_halves (n := n) fun c le => off _ c (.inr le),
    ← sum_add]
  rfl

/-- Two queens of one block are the same. -/
theorem Peaceful.same_of_block (h : b.Peaceful .queen) {r c s d : Nat} (here : b.cell r c = .piece)
    (there : b.cell s d = .piece) (block : r / 2 = s / 2 ∧ c / 2 = d / 2) : r = s ∧ c = d :=
  Decidable.byContradiction fun _ => h.not_neighbours r c s d (by omega) ⟨here, there⟩

private theorem Peaceful.inBlock_le_one (h : b.Peaceful .queen) (i j : Nat) :
    b.inBlock .piece i j ≤ 1 := by
  unfold inBlock
  generalize 2 * i = r, 2 * j = c
  have := h.not_neighbours r c r (c + 1) (by omega)
  have := h.not_neighbours r c (r + 1) c (by omega)
  have := h.not_neighbours r c (r + 1) (c + 1) (by omega)
  have := h.not_neighbours r (c + 1) (r + 1) c (by omega)
  have := h.not_neighbours r (c + 1) (r + 1) (c + 1) (by omega)
  have := h.not_neighbours (r + 1) c (r + 1) (c + 1) (by omega)
  lia

theorem HoldsCeiling.exists_queen (h : b.HoldsCeiling) (hi : 2 * i < m) (hj : 2 * j < n) :
    ∃ r c, r / 2 = i ∧ c / 2 = j ∧ b.cell r c = .piece := by
  have row := eq_of_sum_eq (a := ((n + 1) / 2 : Nat))
    (fun i _ => by
      simpa using sum_le_sum (n := (n + 1) / 2) fun j _ => h.peaceful.inBlock_le_one i j)
    (by rw [← b.count_eq_blocks (by decide), h.queens]; rfl) i (by omega)
  have one := eq_one_of_sum_eq (h.peaceful.inBlock_le_one i) row j (by omega)
  refine Classical.byContradiction fun none => ?_
  have no (r c) (hr : r / 2 = i) (hc : c / 2 = j) : (b.cell r c = .piece) = False :=
    eq_false fun queen => none ⟨r, c, hr, hc, queen⟩
  simp (disch := omega) only [inBlock, no] at one
  cases one

theorem HoldsCeiling.transpose (h : b.HoldsCeiling) : b.transpose.HoldsCeiling :=
  ⟨h.peaceful.transpose, by rw [count_transpose, h.queens, mostQueens, Nat.mul_comm]; rfl⟩

end

/-! ## The pawns that an odd side needs

With an odd number of rows, the last blocks have their queens in their top row, which pushes every
queen into the top row of its block. If the columns are odd too, that fixes the whole board. If they
are even, each row of queens has one at an end, and the two outer columns need pawns of their own.
-/

variable {m n r c : Nat} {b : Board m n}

theorem HoldsCeiling.even_row (h : b.HoldsCeiling) (odd : m % 2 = 1) (queen : b.cell r c = .piece) :
    r % 2 = 0 := by
  induction left : m - r using Nat.strongRecOn generalizing r c with | _ k ih
  refine Decidable.byContradiction fun _ => ?_
  have := lt_of_piece queen
  have ⟨s, d, _, _, below⟩ := h.exists_queen (i := r / 2 + 1) (j := c / 2) (by omega) (by omega)
  have := ih (m - s) (by lia) below rfl
  exact h.peaceful.not_neighbours r c s d (by lia) ⟨queen, below⟩

/-- With two odd sides, every square without a queen is the only one between two queens. -/
theorem HoldsCeiling.count_pawn_of_odd (h : b.HoldsCeiling) (hm : m % 2 = 1) (hn : n % 2 = 1) :
    b.count .pawn = m * n - mostQueens m n := by
  have queen (r c) (inside : r < m ∧ c < n) (even : r % 2 = 0 ∧ c % 2 = 0) :
      b.cell r c = .piece := by
    have ⟨s, d, _, _, queen⟩ := h.exists_queen (i := r / 2) (j := c / 2) (by omega) (by omega)
    have := h.even_row hm queen
    have := h.transpose.even_row hn (r := d) (c := s) queen
    rwa [show r = s by lia, show c = d by lia]
  have taken (r c) (hr : r < m) (hc : c < n) : b.cell r c = .piece ∨ b.cell r c = .pawn := by
    by_cases even : r % 2 = 0 ∧ c % 2 = 0
    · exact .inl (queen r c ⟨hr, hc⟩ even)
    have ⟨i, j, pawn, rows, columns, _⟩ :=
      h.peaceful (r / 2 * 2) (c / 2 * 2) (r + r % 2) (c + c % 2) (queen _ _ (by omega) (by omega))
        (queen _ _ (by omega) (by omega)) (by omega) (by unfold Piece.Reaches Attacks; lia)
    have only {x y : Nat} (h : Within (x / 2 * 2) y (x + x % 2)) : y = x := by
      unfold Within at h
      lia
    exact .inr (only rows ▸ only columns ▸ pawn)
  have all : (b.count .piece + b.count .pawn : Int) = m * n := by
    simp only [count_eq_sum, ← sum_add]
    rw [← sum_const]
    refine sum_congr fun r hr => ?_
    rw [sum_congr (g := fun _ => 1) fun c hc => by obtain h | h := taken r c hr hc <;> simp [h]]
    simp
  have := h.queens
  omega

/-- A row that has a queen has one at an end. -/
private theorem HoldsCeiling.queen_at_end (h : b.HoldsCeiling) (hm : m % 2 = 1) (hn : n % 2 = 0)
    (queen : b.cell r c = .piece) : b.cell r 0 = .piece ∨ b.cell r (n - 1) = .piece := by
  have even := h.even_row hm queen
  have inside := lt_of_piece queen
  have inRow (j) (hj : 2 * j < n) : b.cell r (2 * j) = .piece ∨ b.cell r (2 * j + 1) = .piece := by
    have ⟨s, d, _, _, queen⟩ := h.exists_queen (i := r / 2) (by omega) hj
    obtain rfl : s = r := by have := h.even_row hm queen; lia
    obtain rfl | rfl : d = 2 * j ∨ d = 2 * j + 1 := by lia
    all_goals simp [queen]
  refine (inRow 0 (by omega)).imp_right fun second => ?_
  have odd (j) (hj : 2 * j < n) : b.cell r (2 * j + 1) = .piece := by
    induction j with
    | zero => exact second
    | succ j ih =>
      exact (inRow _ hj).resolve_left fun next =>
        h.peaceful.not_neighbours _ _ _ _ (by omega) ⟨ih (by omega), next⟩
  rw [show n - 1 = 2 * (n / 2 - 1) + 1 by lia]
  exact odd _ (by omega)

/-- Inside its two ends, no row has more queens than pawns. -/
theorem HoldsCeiling.le_pawns_add_two (h : b.HoldsCeiling) (hm : m % 2 = 1) (hn : n % 2 = 0)
    (pos : 0 < n) : mostQueens m n ≤ b.count .pawn + 2 := by
  obtain ⟨n, rfl⟩ := Nat.exists_eq_add_of_le' (show 2 ≤ n by omega)
  have row (r) : surplus (b.cell r) (n + 2) ≤ (b.cell r 0).sign + (b.cell r (n + 1)).sign := by
    have line := h.peaceful.separated r
    have first : surplus (b.cell r) 1 = (b.cell r 0).sign := by simp [surplus, sum_succ]
    have last : surplus (b.cell r) (n + 2) = _ := surplus_succ (b.cell r) (n + 1)
    have := line.surplus_le_one (n + 1)
    have := line.surplus_le_add_one (show 1 ≤ n + 2 by lia)
    by_cases inner : 0 < sum n fun c => (b.cell r (1 + c)).sign
    · have ⟨_, _, queen⟩ := exists_piece_of_surplus_pos (line := fun c => b.cell r (1 + c)) inner
      obtain queen | queen := h.queen_at_end hm hn queen
      · have : (b.cell r 0).sign = 1 := congrArg Cell.sign queen
        omega
      · have : (b.cell r (n + 1)).sign = 1 := congrArg Cell.sign queen
        omega
    · have : surplus (b.cell r) (n + 1) = surplus (b.cell r) 1 + _ := Nat.add_comm 1 n ▸ sum_split
      omega
  have rows := sum_le_sum (n := m) fun r _ => row r
  have left := (h.peaceful.transpose.separated 0).surplus_le_one m
  have right := (h.peaceful.transpose.separated (n + 1)).surplus_le_one m
  simp only [surplus, sum_sign, sum_add, h.queens, Board.transpose] at rows left right
  omega

end Queens.Boards.Board
