module

public import Queens.Statement.Diameters
public import Queens.Statement.Symmetry
public import Queens.Statement.Torus
import Queens.Boards.Diameter.Queen
import Queens.Boards.Diameter.Rook
import Queens.Boards.NPlusK.Certified
import Queens.Boards.NPlusK.NoPawns
import Queens.Boards.NPlusK.Runs
import Queens.Boards.NPlusK.Symmetry
import Queens.Boards.NPlusK.TwoPawns
import Queens.Boards.Torus

/-!
# Finite boards

The definitions are in `Queens/Statement/`: `Boards.lean`, `Symmetry.lean`, `Diameters.lean` and
`Torus.lean`. The results on pawns are due to Zhao and to Chatham and co-authors.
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
  nineQueens_isMet

/-- Six queens fit 5 × 5 with three pawns, and with no fewer. -/
theorem six_on_five :
    (∃ b : Board 5 5, b.Peaceful .queen ∧ b.count .pawn = 3 ∧ b.count .piece = 6) ∧
      ∀ b : Board 5 5, b.Peaceful .queen → 6 ≤ b.count .piece → 3 ≤ b.count .pawn :=
  ⟨sixOnFive_isMet, fun _ => TwoPawns.three_le_pawns⟩

/-- For `n > 1`, no N+k queens board equals its mirror image in any of the four axes. -/
theorem no_mirror {n k : Nat} (hn : 1 < n) (b : Board n n) (h : b.IsNPlusK .queen k) (axis : Axis) :
    ¬ b.IsSymmetric axis :=
  h.not_symmetric hn axis

/-- The matrices of the N+k dragon king boards are exactly the alternating sign matrices with `k`
entries −1 and no two 1s that touch at a corner. -/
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
  dragonsFit_of_seeds dragonsFit_seed hn

/-! ## N+k boards of every size

Chatham and co-authors have N+k queens for `n > 25k`, and for `k ≤ 3`. -/

/-- With `k ≥ 1` pawns, `n + k` queens fit every side `n ≥ 8k + 32`. With up to three pawns, they
fit every side `n ≥ k + 5`. -/
theorem n_plus_k_queens (n k : Nat) (hk : 1 ≤ k) (hn : 8 * k + 32 ≤ n ∨ k ≤ 3 ∧ k + 5 ≤ n) :
    ∃ b : Board n n, b.IsNPlusK .queen k := by
  by_cases large : 8 * k + 32 ≤ n
  · have ⟨_, fit⟩ := Runs.exists_fit hk large
    exact fit.exists_board
  · exact exists_small_queens (by omega) (by omega)

/-- For `n ≥ 2k + 5`, these are exactly the symmetry classes of the N+k dragon king boards. -/
theorem dragons_symmetric (n k : Nat) (hn : 2 * k + 5 ≤ n) (s : Symmetry) :
    (∃ b : Board n n, b.IsNPlusK .dragon k ∧ b.HasSymmetry s) ↔
      s = .none ∨ s = .diagonal ∨
        (s = .half ∨ s = .diagonals) ∧ (n % 2 = 1 ∨ k % 2 = 0) ∧ n ≠ 5 ∨
        s = .quarter ∧ (n % 4 ≤ 1 ∧ k % 4 = 0 ∨ n % 4 = 3 ∧ k % 4 = 1) ∧ n ≠ 7 :=
  (exists_symmetric_iff hn s).trans Symmetry.admits_iff

/-! ## Diameters

The numbers of pawns are Chatham's. -/

open Board

/-- On every side `n ≥ 4`, a rook's diameter is 2 without pawns. The diameters 3, 4, 5 and 6 take
1, 2, 3 and 3 pawns. One pawn leaves the diameter at 2 in a corner, and elsewhere makes it 3. -/
theorem rook_diameters (n : Nat) (hn : 4 ≤ n) :
    (∀ b : Board n n, b.count .pawn = 0 → b.HasDiameter .rook 2) ∧
      DiameterTakes .rook n 3 1 ∧
      DiameterTakes .rook n 4 2 ∧
      DiameterTakes .rook n 5 3 ∧
      DiameterTakes .rook n 6 3 ∧
      ∀ (b : Board n n) (r c : Nat), b.count .pawn = 1 → b.cell r c = .pawn →
        b.HasDiameter .rook (if (r = 0 ∨ r = n - 1) ∧ (c = 0 ∨ c = n - 1) then 2 else 3) :=
  ⟨fun _ none => hasDiameter_two none (Nat.le_of_lt hn), rook_takes_three hn, rook_takes_four hn,
    rook_takes_five hn, rook_takes_six hn, fun _ _ _ => hasDiameter_one_pawn hn⟩

/-- On every side `n ≥ 4`, a queen's diameter is 2 without pawns. The diameters 3 and 4 take 1 and 3
pawns. -/
theorem queen_diameters (n : Nat) (hn : 4 ≤ n) :
    (∀ b : Board n n, b.count .pawn = 0 → b.HasDiameter .queen 2) ∧
      DiameterTakes .queen n 3 1 ∧
      DiameterTakes .queen n 4 3 :=
  ⟨fun _ none => hasDiameter_two none (Nat.le_of_lt hn), queen_takes_three hn, queen_takes_four hn⟩

/-! ## The torus -/

/-- Pólya's theorem: `n ≥ 1` queens fit a torus of side `n` exactly when neither 2 nor 3 divides
`n`. -/
theorem toroidal_iff (n : Nat) (hn : 1 ≤ n) :
    (∃ column, IsToroidal n column) ↔ ¬ 2 ∣ n ∧ ¬ 3 ∣ n :=
  ⟨fun ⟨_, h⟩ => ⟨h.not_two_dvd hn, h.not_three_dvd hn⟩,
    fun ⟨two, three⟩ => ⟨_, isToroidal_knight two three⟩⟩

end Queens.Boards
