import Queens.Local.Admissible
import Queens.Local.Count

/-!
# The key lemma

Lower queen number `j` is taken at some offset `r` with `0 ≤ r ≤ w`. Then `j = d + |D|`, and its
diagonal is `d_j = d + w − r`. So `d_j − j = w − r − |D|`, which lies between −4 and 2.
-/

namespace Queens

variable {q : Nat → Nat} {n : Nat}

theorem Record.Bounded.diagonals_lt {record : Record} (bounded : record.Bounded) :
    record.diagonals < 2 ^ 16 := by
  unfold Bounded at bounded; omega

/-- `|D| ≤ 4`. -/
theorem Record.Bounded.width_le_excess_add {record : Record} (bounded : record.Bounded) :
    record.width ≤ record.excess + 4 := by
  have sizes : ∀ set, set < 32 → set % 2 = 0 → (List.range 16).countP (Nat.testBit set) ≤ 4 := by
    decide +kernel
  have ⟨_, _, _, _, _, small, even⟩ := bounded
  have := sizes _ small even
  unfold excess
  omega

/-- `U(n − 1) = m + w − |D|`. -/
theorem IsTame.uppersBefore_eq (tame : IsTame q) (late : 30 ≤ n) :
    uppersBefore q n = freeRow q n + (recordAt q n).excess :=
  tame.greedy.uppersBefore_eq (by omega) (tame.admissible n late).bounded.diagonals_lt

/-- A lower queen has `−2 ≤ q(n) − U(n) ≤ 4`. That difference is `j − d_j`. -/
theorem IsTame.lower_row_near (tame : IsTame q) (lower : q n < n) :
    uppersBefore q n ≤ q n + 2 ∧ q n ≤ uppersBefore q n + 4 := by
  have hq := tame.greedy
  by_cases late : 30 ≤ n
  · have admissible := tame.admissible n late
    have := admissible.excess_le
    have := admissible.bounded.width_le_excess_add
    have := tame.uppersBefore_eq late
    have := hq.freeRow_le_row n
    have := hq.freeDiagonal_le lower
    have := width_recordAt q n
    omega
  · have early : ∀ n, n < 30 → q n < n →
        uppersBefore q n ≤ q n + 2 ∧ q n ≤ uppersBefore q n + 4 := by
      rw [hq.eq_opening]; decide +kernel
    exact early n (by omega) lower

/-- `−4 ≤ d_j − j ≤ 2`. -/
theorem IsTame.lower_diagonal_near (tame : IsTame q) (lower : q n < n) :
    -4 ≤ (n - q n - lowerCount q n : Int) ∧ (n - q n - lowerCount q n : Int) ≤ 2 := by
  have := tame.lower_row_near lower
  have := tame.greedy.uppersBefore_add_lowersBefore (n := n) (by omega)
  rw [lowerCount_eq, lowersBefore_succ, if_pos lower]
  omega

end Queens
