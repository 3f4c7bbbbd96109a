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

namespace Automaton.Table

variable {t : Table}

/-- The lower queen of column `n` is in row `y` and has `d − j = k`, as the upper queen in row `y'`
of the column before or after shows. -/
def showsOutBy (t : Table) (k : Int) (n y y' : Nat) : Bool :=
  t.hasRow n y && y < n &&
    (t.hasRow (n - 1) y' && n ≤ y' && (y' + 1 - n - y : Int) = k ||
      t.hasRow (n + 1) y' && n + 1 < y' && (y' - n - 2 - y : Int) = k)

theorem Computes.isOutBy (h : t.Computes q) (hq : IsGreedy q) {y y' : Nat}
    (shows : t.showsOutBy k n y y' = true) : IsOutBy q n k := by
  simp only [showsOutBy, Bool.and_eq_true, Bool.or_eq_true, decide_eq_true_eq, and_assoc] at shows
  obtain ⟨row, lower, beside⟩ := shows
  obtain rfl := h.eq_of_hasRow row
  refine hq.isOutBy lower ?_
  obtain ⟨row', upper, rfl⟩ | ⟨row', upper, rfl⟩ := beside <;> obtain rfl := h.eq_of_hasRow row'
  · obtain ⟨n, rfl⟩ := Nat.exists_eq_add_one.mpr (Nat.zero_lt_of_lt lower)
    have count := hq.upper_row_eq (n := n) upper
    rw [Nat.add_sub_cancel]
    omega
  · have count := hq.upper_row_eq upper
    rw [uppersBefore_succ, uppersBefore_succ, if_neg (Nat.lt_asymm lower), if_pos upper] at count
    omega

/-- For each `k` from −4 to 2, a column, its row, and the row beside it that show `d − j = k`. -/
def outliers : List (Nat × Nat × Nat) :=
  [(445, 279, 719), (116, 74, 189), (41, 27, 65), (4, 3, 8), (33, 20, 52), (3, 1, 4), (131, 79, 211)]

theorem Computes.exists_isOutBy (h : t.Computes q) (hq : IsGreedy q)
    (shown : ∀ i : Nat, i < 7 → outliers.any fun (n, y, y') => n ≤ 445 && t.showsOutBy (i - 4) n y y')
    (k : Int) (low : -4 ≤ k) (high : k ≤ 2) : ∃ n, n ≤ 445 ∧ IsOutBy q n k := by
  obtain ⟨i, small, rfl⟩ : ∃ i : Nat, i < 7 ∧ k = i - 4 := ⟨(k + 4).toNat, by omega⟩
  have ⟨_, _, passes⟩ := List.any_eq_true.mp (shown i small)
  have ⟨early, shows⟩ := Bool.and_eq_true_iff.mp passes
  exact ⟨_, of_decide_eq_true early, h.isOutBy hq shows⟩

end Automaton.Table

end Queens
