module

public import Queens.Boards.Basic.Board
public import Queens.Boards.Basic.Lines
public import Queens.Boards.Basic.Sum
public import Queens.Boards.Fewest.Sound
public import Queens.Statement.Pawns
import Queens.Certify.Omega

/-!
# The pawns that a board needs

At its ceiling a board has one queen in each block. If a side is odd, that settles how many pawns it
needs. Two even sides take the discharging table.
-/

@[expose] public section

namespace Queens.Boards

open scoped QuickOmega

namespace Board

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
  have := ih (m - s) (by omega) below rfl
  exact h.peaceful.not_neighbours r c s d (by omega) ⟨queen, below⟩

/-- With two odd sides, every square without a queen is the only one between two queens. -/
theorem HoldsCeiling.count_pawn_of_odd (h : b.HoldsCeiling) (hm : m % 2 = 1) (hn : n % 2 = 1) :
    b.count .pawn = m * n - mostQueens m n := by
  have queen (r c) (inside : r < m ∧ c < n) (even : r % 2 = 0 ∧ c % 2 = 0) :
      b.cell r c = .piece := by
    have ⟨s, d, _, _, queen⟩ := h.exists_queen (i := r / 2) (j := c / 2) (by omega) (by omega)
    have := h.even_row hm queen
    have := h.transpose.even_row hn (r := d) (c := s) queen
    rwa [show r = s by omega, show c = d by omega]
  have taken (r c) (hr : r < m) (hc : c < n) : b.cell r c = .piece ∨ b.cell r c = .pawn := by
    by_cases even : r % 2 = 0 ∧ c % 2 = 0
    · exact .inl (queen r c ⟨hr, hc⟩ even)
    have ⟨i, j, pawn, rows, columns, _⟩ :=
      h.peaceful (r / 2 * 2) (c / 2 * 2) (r + r % 2) (c + c % 2) (queen _ _ (by omega) (by omega))
        (queen _ _ (by omega) (by omega)) (by omega) (by unfold Piece.Reaches Attacks; omega)
    have only {x y : Nat} (h : Within (x / 2 * 2) y (x + x % 2)) : y = x := by
      unfold Within at h
      omega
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
    obtain rfl : s = r := by have := h.even_row hm queen; omega
    obtain rfl | rfl : d = 2 * j ∨ d = 2 * j + 1 := by omega
    all_goals simp [queen]
  refine (inRow 0 (by omega)).imp_right fun second => ?_
  have odd (j) (hj : 2 * j < n) : b.cell r (2 * j + 1) = .piece := by
    induction j with
    | zero => exact second
    | succ j ih =>
      exact (inRow _ hj).resolve_left fun next =>
        h.peaceful.not_neighbours _ _ _ _ (by omega) ⟨ih (by omega), next⟩
  rw [show n - 1 = 2 * (n / 2 - 1) + 1 by omega]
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
    have := line.surplus_le_add_one (show 1 ≤ n + 2 by omega)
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

end Board

/-! ## The pawns that two even sides need

A pawn is worth 10 points, and blocks pass points to their neighbours by a table that `check` has
passed. Then every block has its due. Inside the board the flows cancel, and each outer line brings
in at most 5 points, as it has at most one queen more than it has pawns.

To stay in `Nat`, the board gets a margin of one block above it and to its left. -/

namespace Fewest

variable {table m n i j r c : Nat} {b : Board m n}

/-- What stands on a square of the board with its margin. -/
private def padded (b : Board m n) (r c : Nat) : Cell :=
  if 2 ≤ r ∧ 2 ≤ c then b.cell (r - 2) (c - 2) else .empty

private theorem padded_add : padded b (r + 2) (c + 2) = b.cell r c := by simp [padded]

private theorem padded_transpose : padded b.transpose r c = padded b c r := by
  simp only [padded, Board.transpose, and_comm]

private theorem exists_of_padded (h : padded b r c = .piece) :
    ∃ s d, r = s + 2 ∧ c = d + 2 ∧ b.cell s d = .piece :=
  ⟨r - 2, c - 2, by grind [padded]⟩

/-! ### Codes -/

/-- The code of a block of the board with its margin. -/
private def code (b : Board m n) (i j : Nat) : Nat :=
  (List.range 4).findIdx fun k => padded b (2 * i + k / 2) (2 * j + k % 2) = .piece

private theorem code_le : code b i j ≤ 4 := List.findIdx_le_length

private theorem queen_of_code (h : code b i j < 4) :
    padded b (2 * i + code b i j / 2) (2 * j + code b i j % 2) = .piece := by
  have found (p) (w : (List.range 4).findIdx p < (List.range 4).length) :
      p ((List.range 4).findIdx p) := by
    simpa only [List.getElem_range] using List.findIdx_getElem (w := w)
  exact of_decide_eq_true (found _ h)

private theorem code_eq_iff (h : b.Peaceful .queen) {k : Nat} (hk : k < 4) :
    code b i j = k ↔ padded b (2 * i + k / 2) (2 * j + k % 2) = .piece := by
  refine ⟨fun same => same ▸ queen_of_code (same ▸ hk), fun queen => ?_⟩
  have small : code b i j < 4 :=
    List.findIdx_lt_length_of_exists (xs := List.range 4)
      ⟨k, List.mem_range.2 hk, decide_eq_true queen⟩
  have ⟨_, _, _, _, here⟩ := exists_of_padded queen
  have ⟨_, _, _, _, there⟩ := exists_of_padded (queen_of_code small)
  have := h.same_of_block here there (by omega)
  omega

private theorem code_transpose (h : b.Peaceful .queen) :
    code b.transpose j i = transposeCode (code b i j) := by
  have same (k l) (hk : k < 4) (hl : l < 4) (swap : k / 2 = l % 2 ∧ k % 2 = l / 2) :
      code b.transpose j i = k ↔ code b i j = l := by
    rw [code_eq_iff h.transpose hk, code_eq_iff h hl, padded_transpose, swap.1, swap.2]
  have := same 0 0; have := same 1 2; have := same 2 1; have := same 3 3
  have := code_le (b := b) (i := i) (j := j)
  have := code_le (b := b.transpose) (i := j) (j := i)
  grind [transposeCode]

private theorem code_off (off : i = 0 ∨ m + 2 ≤ 2 * i ∨ j = 0 ∨ n + 2 ≤ 2 * j) :
    code b i j = 4 := by
  refine Nat.le_antisymm code_le (Nat.le_of_not_lt fun small => ?_)
  have ⟨_, _, _, _, queen⟩ := exists_of_padded (queen_of_code small)
  have := Board.lt_of_piece queen
  omega

private theorem code_on (h : b.HoldsCeiling) (on : 0 < i ∧ 2 * i < m + 2 ∧ 0 < j ∧ 2 * j < n + 2) :
    code b i j < 4 := by
  have ⟨r, c, _, _, queen⟩ := h.exists_queen (i := i - 1) (j := j - 1) (by omega) (by omega)
  have small : 2 * (r % 2) + c % 2 < 4 := by omega
  rwa [(code_eq_iff h.peaceful small).2]
  rw [← queen, ← padded_add (b := b)]
  congr 1 <;> omega

/-! ### Each block gets its due -/

/-- Whether a pawn stands on a square of the window around block `(i, j)` of the board. -/
private def pawnNear (b : Board m n) (i j r c : Nat) : Bool :=
  padded b (2 * i + r) (2 * j + c) = .pawn

/-- What flows into block `(i, j)` of the board from the left. -/
private def inflow (table : Nat) (b : Board m n) (i j : Nat) : Int :=
  flow (entry table (code b i j) (code b i (j + 1)) (code b (i + 1) j) (code b (i + 1) (j + 1))
      (code b (i + 2) j) (code b (i + 2) (j + 1))) ((i + j) % 2)
    (pawnNear b i j 2 1) (pawnNear b i j 2 2) (pawnNear b i j 3 1) (pawnNear b i j 3 2)

private theorem parted_near (h : b.Peaceful .queen) {s d : Nat}
    (here : padded b (2 * i + r) (2 * j + c) = .piece)
    (there : padded b (2 * i + s) (2 * j + d) = .piece) : Parted (pawnNear b i j · ·) r c s d := by
  have ⟨r', c', hr, hc, here⟩ := exists_of_padded here
  have ⟨s', d', hs, hd, there⟩ := exists_of_padded there
  have : Parted (padded b · · = .pawn) (r' + 2) (c' + 2) (s' + 2) (d' + 2) :=
    (parted_shift 2 2).2 (by simp only [padded_add]; exact h _ _ _ _ here there)
  rw [← hr, ← hc, ← hs, ← hd] at this
  simp only [pawnNear, decide_eq_true_eq, Nat.add_comm (2 * _)] at this ⊢
  exact (parted_shift _ _).1 this

/-- Which row of the window around block `i` of `m` is off the board, or 3 if none is. -/
private theorem exists_off (two : 2 ≤ m) (hi : i < m) : ∃ row ∈ [0, 2, 3],
    (row ≠ 3 ↔ i = 0 ∨ i + 1 = m) ∧ ∀ k, k < 3 → (k = row ↔ i + k = 0 ∨ m < i + k) := by
  by_cases i = 0
  · exact ⟨0, by decide, by omega, by omega⟩
  by_cases i + 1 = m
  · exact ⟨2, by decide, by omega, by omega⟩
  · exact ⟨3, by decide, by omega, by omega⟩

private theorem other_colour (x : Nat) : (x + 1) % 2 = 1 - x % 2 := by
  obtain h | h := Nat.mod_two_eq_zero_or_one x <;> rw [Nat.add_mod, h]

private theorem due_le (passes : check table) {b : Board (2 * m) (2 * n)} (h : b.HoldsCeiling)
    (hm : 2 ≤ m) (hn : 2 ≤ n) (hi : i < m) (hj : j < n) :
    due ((i = 0 ∨ i + 1 = m) ∧ (j = 0 ∨ j + 1 = n)) ((i + j) % 2) ≤
      10 * b.inBlock .pawn i j + (inflow table b i j - inflow table b i (j + 1)) +
        (inflow table b.transpose j i - inflow table b.transpose j (i + 1)) := by
  have ⟨row, hrow, rowEnd, rowOff⟩ := exists_off hm hi
  have ⟨column, hcolumn, columnEnd, columnOff⟩ := exists_off hn hj
  have window := check_sound (code := fun k => code b (i + k / 3) (j + k % 3))
    (pawn := pawnNear b i j) passes hrow hcolumn (Nat.mod_lt (i + j) (by decide)) ?fits ?parted
  case fits =>
    intro k hk
    simp only [rowOff (k / 3) (by omega), columnOff (k % 3) (by omega)]
    clear rowEnd columnEnd
    split
    · exact code_off (by omega)
    · exact code_on h (by omega)
  case parted =>
    intro k l hk hl
    apply parted_near h.peaceful <;> simp only [← Nat.add_assoc, ← Nat.mul_add]
    · exact queen_of_code hk
    · exact queen_of_code hl
  simp only [rowEnd, columnEnd] at window
  clear rowEnd columnEnd
  have pawns : b.inBlock .pawn i j = (pawnNear b i j 2 2).toNat + (pawnNear b i j 2 3).toNat +
      ((pawnNear b i j 3 2).toNat + (pawnNear b i j 3 3).toNat) := by
    have one (p : Prop) [Decidable p] : ((decide p).toNat : Int) = if p then 1 else 0 := by
      split <;> simp [*]
    simp only [pawnNear, one, show ∀ x, 2 * x + 3 = 2 * x + 1 + 2 from fun _ => rfl, padded_add]
    rfl
  rw [pawns]
  simp only [inflow, code_transpose h.peaceful, pawnNear, padded_transpose, Nat.add_comm j i,
    show (i + (j + 1)) % 2 = _ from other_colour (i + j),
    show (j + (i + 1)) % 2 = 1 - (i + j) % 2 from Nat.add_comm j i ▸ other_colour (j + i)]
  exact window

/-! ### The sum over all blocks -/

/-- Across an edge, a block's two outer squares bring in 5 for a queen and −5 for a pawn. -/
private theorem flow_edges {k : Nat} (hk : k < 4) {colour : Nat} (hcolour : colour < 2)
    (x y p q : Bool) :
    let gain (side : Nat) : Int := 5 * ((decide (k = side)).toNat - p.toNat +
      ((decide (k = side + 2)).toNat - q.toNat))
    flow (leftEdge k) colour x p y q = gain 0 ∧ flow (rightEdge k) colour p x q y = -gain 1 := by
  revert k colour x y p q
  decide +kernel

private theorem sign_eq (x : Cell) :
    x.sign = (decide (x = .piece)).toNat - (decide (x = .pawn)).toNat := by
  cases x <;> rfl

private theorem inflow_edges {b : Board (2 * m) (2 * (n + 1))} (h : b.HoldsCeiling) (hi : i < m) :
    inflow table b i 0 - inflow table b i (n + 1) =
      5 * ((b.cell (2 * i) 0).sign + (b.cell (2 * i + 1) 0).sign) +
        5 * ((b.cell (2 * i) (2 * n + 1)).sign + (b.cell (2 * i + 1) (2 * n + 1)).sign) := by
  have first : code b (i + 1) (0 + 1) < 4 := code_on h (by omega)
  have last : code b (i + 1) (n + 1) < 4 := code_on h (by omega)
  simp only [inflow, entry, code_off (b := b) (i := i + 1) (j := 0) (by omega),
    code_off (b := b) (i := i + 1) (j := n + 1 + 1) (by omega), Kernel.pick_eq, Nat.beq_eq,
    if_pos, if_neg (Nat.ne_of_lt last)]
  rw [(flow_edges first (Nat.mod_lt _ (by decide)) ..).1,
    (flow_edges last (Nat.mod_lt _ (by decide)) ..).2]
  simp (disch := decide) only [code_eq_iff h.peaceful, sign_eq, ← padded_add (b := b), Int.sub_neg]
  rfl

/-- What flows along the rows cancels, but for at most 5 points from each outer column. -/
private theorem sum_inflow_le {b : Board (2 * m) (2 * n)} (h : b.HoldsCeiling) (hn : 2 ≤ n) :
    (sum m fun i => sum n fun j => inflow table b i j - inflow table b i (j + 1)) ≤ 10 := by
  obtain ⟨n, rfl⟩ := Nat.exists_eq_add_of_le' (show 1 ≤ n by omega)
  have column (c) : (sum m fun i => (b.cell (2 * i) c).sign + (b.cell (2 * i + 1) c).sign) ≤ 1 :=
    sum_pairs m (fun r => (b.cell r c).sign) ▸ (h.peaceful.transpose.separated c).surplus_le_one _
  rw [sum_congr fun i hi => (sum_telescope _ _).trans (inflow_edges h hi), sum_add, sum_mul_left,
    sum_mul_left]
  have := column 0
  have := column (2 * n + 1)
  omega

private theorem sum_due (hm : 2 ≤ m) (hn : 2 ≤ n) :
    (sum m fun i => sum n fun j => due ((i = 0 ∨ i + 1 = m) ∧ (j = 0 ∨ j + 1 = n)) ((i + j) % 2)) =
      10 * (m * n : Nat) - if m % 2 = 1 ∧ n % 2 = 1 then 16 else 28 := by
  let short (x : Nat) : Int := 4 + 6 * (x % 2 : Nat)
  have row (i) : (sum n fun j => due ((i = 0 ∨ i + 1 = m) ∧ (j = 0 ∨ j + 1 = n)) ((i + j) % 2)) =
      n * 10 - if i = 0 ∨ i + 1 = m then short (i + 0) + short (i + (n - 1)) else 0 := by
    split
    case isFalse inner => simp [due, inner]
    case isTrue outer =>
      rw [← sum_ends (f := fun j => short (i + j)) hn, ← sum_const, ← sum_sub]
      exact sum_congr fun j _ => by clear hm hn; grind [due]
  simp only [row, sum_sub, sum_ends hm, sum_const, short, ← Int.mul_assoc, ← Int.natCast_mul]
  congr 1
  · exact Int.mul_comm ..
  obtain ⟨m, rfl⟩ := Nat.exists_eq_add_of_le' (Nat.le_of_succ_le hm)
  obtain ⟨n, rfl⟩ := Nat.exists_eq_add_of_le' (Nat.le_of_succ_le hn)
  obtain rows | rows := Nat.mod_two_eq_zero_or_one m <;>
    obtain columns | columns := Nat.mod_two_eq_zero_or_one n <;>
    simp only [Nat.add_sub_cancel, Nat.zero_add, Nat.add_mod m, Nat.add_mod n, rows, columns] <;>
      rfl

/-- At most 4 pawns fewer than blocks; at most 3 fewer, if both sides have an odd number of
blocks. -/
theorem le_pawns_of_check (passes : check table) (h : b.HoldsCeiling) (hm : m % 2 = 0)
    (hn : n % 2 = 0) (tall : 4 ≤ m) (wide : 4 ≤ n) :
    mostQueens m n ≤ b.count .pawn + if m % 4 = 2 ∧ n % 4 = 2 then 3 else 4 := by
  obtain ⟨m, rfl⟩ := Nat.dvd_of_mod_eq_zero hm
  obtain ⟨n, rfl⟩ := Nat.dvd_of_mod_eq_zero hn
  have hm : 2 ≤ m := by omega
  have hn : 2 ≤ n := by omega
  have half (x) : (2 * x + 1) / 2 = x := by omega
  have total := sum_le_sum fun i hi => sum_le_sum fun j hj =>
    due_le (i := i) (j := j) passes h hm hn hi hj
  have rows := sum_inflow_le (table := table) h hn
  have columns := sum_inflow_le (table := table) h.transpose hm
  have pawns := b.count_eq_blocks (x := .pawn) (by decide)
  rw [sum_comm] at columns
  simp only [sum_due hm hn, sum_add, sum_mul_left] at total
  simp only [mostQueens, half] at pawns ⊢
  have odd (x) : 2 * x % 4 = 2 ↔ x % 2 = 1 := by omega
  simp only [odd, ← pawns] at total ⊢
  split <;> omega

end Fewest

end Queens.Boards
