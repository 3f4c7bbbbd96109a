module

public import Queens.Boards.Board
public import Queens.Boards.MoreSums
public import Queens.Statement.Pawns

/-!
# At the ceiling, every block holds a queen

Block `(i, j)` is rows `2i` and `2i + 1` of columns `2j` and `2j + 1`. It holds at most one queen, and
the ceiling is the number of blocks.
-/

@[expose] public section

namespace Queens.Boards.Board

open Sums

variable {m n i j : Nat} {b : Board m n}

/-- How many squares of block `(i, j)` hold `x`. -/
def inBlock (b : Board m n) (x : Cell) (i j : Nat) : Int :=
  let one (r c : Nat) : Int := if b.cell r c = x then 1 else 0
  one (2 * i) (2 * j) + one (2 * i) (2 * j + 1) + (one (2 * i + 1) (2 * j) + one (2 * i + 1) (2 * j + 1))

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
    (fun i _ => by simpa using sum_le_sum (n := (n + 1) / 2) fun j _ => h.peaceful.inBlock_le_one i j)
    (by rw [← b.count_eq_blocks (by decide), h.queens]; rfl) i (by omega)
  have one := eq_one_of_sum_eq (h.peaceful.inBlock_le_one i) row j (by omega)
  refine Classical.byContradiction fun none => ?_
  have no (r c) (hr : r / 2 = i) (hc : c / 2 = j) : (b.cell r c = .piece) = False :=
    eq_false fun queen => none ⟨r, c, hr, hc, queen⟩
  simp (disch := omega) only [inBlock, no] at one
  cases one

theorem HoldsCeiling.transpose (h : b.HoldsCeiling) : b.transpose.HoldsCeiling :=
  ⟨h.peaceful.transpose, by rw [count_transpose, h.queens, mostQueens, Nat.mul_comm]; rfl⟩

end Queens.Boards.Board
