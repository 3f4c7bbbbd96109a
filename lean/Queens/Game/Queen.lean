module

public import Queens.Game.Basic
public import Queens.Golden.Greedy

/-!
# The greedy queens solve the queen's game

A move goes down the column, or to an attacking square in an earlier column. So no move joins two
greedy queens, a square above one moves down to it, and a square below one moves to the earlier
queen that attacks it.
-/

@[expose] public section

namespace Queens

namespace Game

variable {q : Nat → Nat} {x y x' y' : Nat}

theorem queenMove_iff :
    QueenMove (x, y) (x', y') ↔ x' = x ∧ y' < y ∨ x' < x ∧ Attacks x' y' x y := by
  have upLeft : (∃ t, 0 < t ∧ x' + t = x ∧ y' = y + t) ↔ x' < x ∧ x' + y' = x + y :=
    ⟨fun ⟨t, h⟩ => by omega, fun h => ⟨x - x', by lia⟩⟩
  have diagonal : (y' : Int) - x' = y - x ↔ x' + y = x + y' := by omega
  have column : ¬ (x' < x ∧ x' = x) := fun h => Nat.ne_of_lt h.1 h.2
  simp only [QueenMove, wythoffMove_iff, upLeft, Attacks, diagonal, and_or_left, column, false_or,
    or_assoc]
  exact or_left_comm

theorem ends_queen : Ends QueenMove := fun _ _ _ _ step =>
  (queenMove_iff.mp step).symm.imp_left And.left

theorem exists_table_queen : ∃ T, IsGrundy T :=
  ends_queen.exists_table (fun x y => x + y) fun _ _ _ _ step => by
    obtain ⟨_, _, ⟨-, rfl⟩ | ⟨-, rfl⟩ | ⟨-, rfl⟩⟩ | ⟨_, _, rfl, rfl⟩ := step <;> omega

theorem isSolution_queen (hq : IsGreedy q) : IsSolution QueenMove fun s => s.2 = q s.1 where
  ends := ends_queen
  leaves := by
    rintro ⟨x, y⟩ ⟨x', y'⟩ (rfl : y = q x) step (rfl : y' = q x')
    obtain ⟨rfl, lower⟩ | ⟨earlier, attack⟩ := queenMove_iff.mp step
    · exact Nat.lt_irrefl _ lower
    · exact hq.not_attacks earlier attack
  returns := by
    rintro ⟨x, y⟩ (off : y ≠ q x)
    obtain below | above := Nat.lt_or_gt_of_ne off
    · have ⟨i, attack⟩ := (hq x).2 y below
      exact ⟨(i, q i), queenMove_iff.mpr (.inr attack), rfl⟩
    · exact ⟨(x, q x), queenMove_iff.mpr (.inl ⟨rfl, above⟩), rfl⟩

end Game

/-! ## The Sprague–Grundy values of the queen's game

The rule, restated for one column: a value avoids those below it and those beside it. -/

namespace Grundy

open Game

variable {T : Nat → Nat → Nat} {x y x' y' v : Nat}

/-- The moves, without Lean's integers. -/
theorem move_iff : QueenMove (x, y) (x', y') ↔
    x' = x ∧ y' < y ∨ x' < x ∧ (y' = y ∨ y' + x = y + x' ∨ x' + y' = x + y) := by
  rw [queenMove_iff]
  refine or_congr_right (and_congr_right fun earlier => ?_)
  rw [Attacks, or_iff_right (Nat.ne_of_lt earlier)]
  exact or_congr_right (or_congr_left (by omega))

/-- The column has the value `v` below row `y`. -/
def Below (column : Nat → Nat) (y v : Nat) : Prop :=
  ∃ k, k < y ∧ column k = v

theorem below_succ {column : Nat → Nat} :
    Below column (y + 1) v ↔ Below column y v ∨ column y = v :=
  Nat.exists_lt_succ_right

theorem Below.mono {column : Nat → Nat} (h : Below column y v) (le : y ≤ y') : Below column y' v :=
  h.imp fun _ h => ⟨Nat.lt_of_lt_of_le h.1 le, h.2⟩

/-- An earlier column has the value `v` on the row, diagonal or antidiagonal of `(x, y)`. -/
def Beside (T : Nat → Nat → Nat) (x y v : Nat) : Prop :=
  ∃ j k, j < x ∧ (k = y ∨ k + x = y + j ∨ j + k = x + y) ∧ T j k = v

/-- A move from `(x, y)` reaches the value `v`. -/
def Taken (T : Nat → Nat → Nat) (x y v : Nat) : Prop :=
  Below (T x) y v ∨ Beside T x y v

theorem taken_iff : Taken T x y v ↔ ∃ x' y', QueenMove (x, y) (x', y') ∧ T x' y' = v := by
  simp only [move_iff]
  constructor
  · rintro (⟨k, below, value⟩ | ⟨j, k, earlier, line, value⟩)
    · exact ⟨x, k, .inl ⟨rfl, below⟩, value⟩
    · exact ⟨j, k, .inr ⟨earlier, line⟩, value⟩
  · rintro ⟨j, k, ⟨rfl, below⟩ | ⟨earlier, line⟩, value⟩
    · exact .inl ⟨k, below, value⟩
    · exact .inr ⟨j, k, earlier, line, value⟩

theorem not_taken (hT : IsGrundy T) (x y : Nat) : ¬ Taken T x y (T x y) :=
  mt taken_iff.mp (hT x y).1

theorem taken_of_lt (hT : IsGrundy T) (h : v < T x y) : Taken T x y v :=
  taken_iff.mpr ((hT x y).2 v h)

theorem le_of_not_taken (hT : IsGrundy T) (free : ¬ Taken T x y v) : T x y ≤ v :=
  Nat.le_of_not_lt (mt (taken_of_lt hT) free)

/-- The rule says what `T x y` is. -/
theorem value_eq (hT : IsGrundy T) (free : ¬ Taken T x y v) (less : ∀ u, u < v → Taken T x y u) :
    T x y = v :=
  Nat.le_antisymm (le_of_not_taken hT free) (Nat.le_of_not_lt (mt (less _) (not_taken hT x y)))

theorem column_injective (hT : IsGrundy T) (same : T x y = T x y') : y = y' :=
  Nat.le_antisymm (Nat.le_of_not_lt fun h => not_taken hT x y (.inl ⟨y', h, same.symm⟩))
    (Nat.le_of_not_lt fun h => not_taken hT x y' (.inl ⟨y, h, same⟩))

end Grundy

end Queens
