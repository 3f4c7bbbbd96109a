module

public import Queens.Boards.Ceiling
public import Queens.Boards.Certified
public import Queens.Boards.Enumerate
public import Queens.Boards.Join
public import Queens.Boards.Matrix
public import Queens.Boards.Mirror
public import Queens.Boards.Stairs
public import Queens.Boards.TwoPawns

/-!
# Finite boards

The definitions are in `Queens/Statement/Boards.lean`. The results on pawns are due to Zhao and to
Chatham and co-authors.
-/

@[expose] public section

namespace Queens.Boards

/-- `n` queens fit a board of side `n ≥ 1` exactly when `n = 1` or `n ≥ 4`. -/
theorem queens_iff (n : Nat) (hn : 1 ≤ n) :
    (∃ b : Board n n, b.IsNPlusK .queen 0) ↔ n = 1 ∨ 4 ≤ n :=
  ⟨fun ⟨_, h⟩ => by have := h.ne_two_three; omega,
    fun h => ⟨_, Board.isNPlusK_ofColumns (isPlacement_stairs h)⟩⟩

/-- The puzzle of the eight queens has exactly 92 solutions. -/
theorem eight_queens : ∃ boards : List (Board 8 8),
    boards.length = 92 ∧ boards.Nodup ∧ ∀ b, b ∈ boards ↔ b.IsNPlusK .queen 0 :=
  ⟨solutions 8, length_solutions_eight, nodup_solutions, fun _ => mem_solutions⟩

/-- On side `n`, `k` pawns allow at most `n + k` queens or dragon kings. -/
theorem pieces_le {n : Nat} (b : Board n n) (piece : Piece) (h : b.Peaceful piece) :
    b.count .piece ≤ n + b.count .pawn :=
  h.count_le

/-- The most queens on `m × n`, with any number of pawns, is `⌈m/2⌉ · ⌈n/2⌉`. -/
theorem ceiling (m n : Nat) :
    (∀ b : Board m n, b.Peaceful .queen → b.count .piece ≤ ((m + 1) / 2) * ((n + 1) / 2)) ∧
      ∃ b : Board m n, b.Peaceful .queen ∧ b.count .piece = ((m + 1) / 2) * ((n + 1) / 2) :=
  ⟨fun _ h => h.count_le_blocks, .crowded m n, Board.peaceful_crowded, Board.count_crowded⟩

/-- Nine queens fit 8 × 8 with one pawn. -/
theorem nine_queens : ∃ b : Board 8 8, b.Peaceful .queen ∧ b.count .pawn = 1 ∧ b.count .piece = 9 :=
  nineQueens_holds

/-- Six queens fit 5 × 5 with three pawns, and with no fewer. -/
theorem six_on_five :
    (∃ b : Board 5 5, b.Peaceful .queen ∧ b.count .pawn = 3 ∧ b.count .piece = 6) ∧
      ∀ b : Board 5 5, b.Peaceful .queen → 6 ≤ b.count .piece → 3 ≤ b.count .pawn :=
  ⟨sixOnFive_holds, fun _ => TwoPawns.three_le_pawns⟩

/-- For `n > 1`, no N+k queens board equals its mirror image in any of the four axes. -/
theorem no_mirror {n k : Nat} (hn : 1 < n) (b : Board n n) (h : b.IsNPlusK .queen k) (axis : Axis) :
    ¬ b.IsSymmetric axis :=
  h.not_symmetric hn axis

/-- The matrices of the N+k dragon king boards are exactly the alternating sign matrices with `k`
entries −1 and no two 1s that touch at a corner. Different cells have different signs, so each such
matrix belongs to one board. -/
theorem dragons_iff_asm (n k : Nat) (M : Nat → Nat → Int) :
    (∃ b : Board n n, b.IsNPlusK .dragon k ∧ ∀ r c, r < n → c < n → (b.cell r c).sign = M r c) ↔
      IsAlternatingSignMatrix n M ∧ minusOnes n M = k ∧
        ∀ r c r' c', r < n → c < n → r' < n → c' < n →
          M r c = 1 → M r' c' = 1 → ¬ Touch r c r' c' :=
  ⟨fun ⟨_, h, matrix⟩ => (Board.HasMatrix.isNPlusK_dragon_iff matrix).mp h,
    fun h =>
      have ⟨b, matrix⟩ := Board.exists_hasMatrix h.1
      ⟨b, matrix.isNPlusK_dragon_iff.mpr h, matrix⟩⟩

/-- An N+k dragon king board exists whenever `n ≥ k + 5`. -/
theorem dragons_exist (n k : Nat) (hn : k + 5 ≤ n) : ∃ b : Board n n, b.IsNPlusK .dragon k :=
  dragonsFit_of_seeds dragons_holds hn

end Queens.Boards
