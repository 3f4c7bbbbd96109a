module

public import Queens.Boards.Ceiling
public import Queens.Boards.Fewest.Parted
public import Queens.Boards.MoreSums
public import Queens.Statement.Pawns

/-!
# Boards given by formulas

A pattern is two sets of squares, for the queens and for the pawns. Here are the means to count such a
set, and the step from a peaceful pattern to a board.
-/

@[expose] public section

namespace Queens.Boards.Fewest

open Sums Classical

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

theorem tally_turn (p : Nat → Nat → Prop) : tally n n (fun r c => p (n - 1 - c) r) = tally n n p := by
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
    (parted : ∀ r c s d, r < m → c < n → s < m → d < n → queen r c → queen s d → Parted pawn r c s d)
    (queens : tally m n queen = mostQueens m n) (pawns : tally m n pawn = k) : Enough m n k := by
  let b := Board.ofFun m n fun r c => if queen r c then .piece else if pawn r c then .pawn else .empty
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
    exact ⟨i, j, (isPawn i j (lt_of_within between.1 hr hs) (lt_of_within between.2.1 hc hd)).2 blocks,
      between⟩
  · rw [← Int.ofNat_inj, ← queens, count]
    exact tally_congr fun r c hr hc => by simp [isQueen, hr, hc]
  · rw [← Int.ofNat_inj, ← pawns, count]
    exact tally_congr isPawn

end Queens.Boards.Fewest
