module

public import Queens.Automaton.FarRow
public import Queens.Golden.Greedy

/-!
# Reading off `d − j` for one lower queen

For a lower queen in column `n`, `d − j = U(n) − q(n)`. An upper queen beside her shows `U(n)`, so
two rows give the value and no queens need be counted.
-/

@[expose] public section

namespace Queens

variable {q : Nat → Nat} {n : Nat} {k : Int}

/-- The queen of column `n` is lower queen number `j`, on the lower diagonal `d = j + k`. -/
def IsOutBy (q : Nat → Nat) (n : Nat) (k : Int) : Prop :=
  q n < n ∧ (n - q n - lowerCount q n : Int) = k

theorem IsGreedy.isOutBy (hq : IsGreedy q) (lower : q n < n)
    (count : (uppersBefore q n - q n : Int) = k) : IsOutBy q n k := by
  have := hq.uppersBefore_add_lowersBefore (n := n) (by omega)
  rw [IsOutBy, lowerCount_eq, lowersBefore_succ, if_pos lower]
  omega

namespace Automaton.Table.Computes

variable {t : Table}

/-- The upper queen is to the left. -/
theorem isOutBy_of_left (h : t.Computes q) (hq : IsGreedy q) (n y y' : Nat)
    (rows : t.hasRow n y ∧ t.hasRow (n + 1) y' ∧ n < y ∧ y' ≤ n ∧ (y - n - y' : Int) = k) :
    IsOutBy q (n + 1) k := by
  have := h.eq_of_hasRow rows.1
  have := h.eq_of_hasRow rows.2.1
  have := hq.upper_row_eq (n := n) (by omega)
  exact hq.isOutBy (by omega) (by omega)

/-- The upper queen is to the right. -/
theorem isOutBy_of_right (h : t.Computes q) (hq : IsGreedy q) (n y y' : Nat)
    (rows : t.hasRow n y ∧ t.hasRow (n + 1) y' ∧ y < n ∧ n + 1 < y' ∧ (y' - n - 2 - y : Int) = k) :
    IsOutBy q n k := by
  have := h.eq_of_hasRow rows.1
  have := h.eq_of_hasRow rows.2.1
  have upper := hq.upper_row_eq (n := n + 1) (by omega)
  rw [uppersBefore_succ, uppersBefore_succ, if_neg (by omega), if_pos (by omega)] at upper
  exact hq.isOutBy (by omega) (by omega)

end Automaton.Table.Computes

end Queens
