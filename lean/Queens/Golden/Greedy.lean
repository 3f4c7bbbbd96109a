module

public import Queens.Statement

/-!
# The greedy sequence

Section 1 of `docs/proof.md`. Exactly one sequence obeys the rule (`isGreedy_greedy`,
`IsGreedy.unique`), and its upper queens stand in the rows `n + U(n)` (`IsGreedy.upper_row_eq`).

Throughout this folder, `omega` does the linear arithmetic of integers, and `grind` that of fields
and the routine case splits. A finite set of numbers is a bit mask.
-/

@[expose] public section

namespace Queens

variable {q q' : Nat → Nat} {c n : Nat}

/-! ## Least numbers

The rule, the least free row and the least free diagonal all ask for the least number with some
property. Here it is found by a bounded search, which the kernel can run. -/

/-- The least number from `start` on that satisfies `p`, if one of the next `fuel` does. -/
def search (p : Nat → Bool) (start : Nat) : (fuel : Nat) → Nat
  | 0 => start
  | fuel + 1 => if p start then start else search p (start + 1) fuel

theorem search_spec {p : Nat → Bool} {start fuel : Nat} (h : p (start + fuel) = true) :
    p (search p start fuel) = true ∧ ∀ k, start ≤ k → k < search p start fuel → p k = false := by
  induction fuel generalizing start with
  | zero => exact ⟨h, by rw [search]; omega⟩
  | succ fuel ih =>
    have ⟨found, least⟩ := @ih (start + 1) (by rwa [Nat.add_right_comm])
    rw [search]
    split
    · exact ⟨‹_›, by omega⟩
    · exact ⟨found, fun k _ hk => if e : k = start then by simp_all else least k (by omega) hk⟩

/-- The least number that is not in the list. -/
def leastAbsent (l : List Nat) : Nat :=
  search (· ∉ l) 0 (l.sum + 1)

private theorem le_sum_of_mem {l : List Nat} {k : Nat} (h : k ∈ l) : k ≤ l.sum := by
  induction h <;> rw [List.sum_cons] <;> omega

theorem leastAbsent_spec (l : List Nat) : leastAbsent l ∉ l ∧ ∀ k, k < leastAbsent l → k ∈ l := by
  have absent : 0 + (l.sum + 1) ∉ l := fun h => by have := le_sum_of_mem h; omega
  simpa [leastAbsent] using search_spec (p := (· ∉ l)) (decide_eq_true absent)

/-- The least number outside a set, given as a bit mask. -/
def leastClear (set : Nat) : Nat :=
  search (!set.testBit ·) 0 set

theorem leastClear_spec (set : Nat) :
    set.testBit (leastClear set) = false ∧ ∀ k, k < leastClear set → set.testBit k = true := by
  have clear : (!set.testBit (0 + set)) = true := by
    simp [Nat.testBit_lt_two_pow Nat.lt_two_pow_self]
  simpa [leastClear] using search_spec (p := (!set.testBit ·)) clear

/-! ## Exactly one sequence obeys the rule

Finitely many queens attack finitely many squares of a column, so there is a least free one. -/

/-- The set of the rows of column `n` that the queens of the first `columns` columns attack. -/
def attackedRows (q : Nat → Nat) (n : Nat) : (columns : Nat) → Nat
  | 0 => 0
  | i + 1 => attackedRows q n i ||| 2 ^ q i ||| 2 ^ (q i + (n - i)) ||| (2 ^ q i) >>> (n - i)

theorem testBit_attackedRows {columns y : Nat} (h : columns ≤ n) :
    (attackedRows q n columns).testBit y = true ↔ ∃ i, i < columns ∧ Attacks i (q i) n y := by
  induction columns with
  | zero => simp [attackedRows]
  | succ i ih =>
    rw [Nat.exists_lt_succ_right, ← ih (by omega)]
    simp only [attackedRows, Attacks, Nat.testBit_or, Nat.testBit_shiftRight, Nat.testBit_two_pow,
      Bool.or_eq_true, decide_eq_true_eq]
    grind only

/-- The greedy sequence, by strong recursion. -/
def greedy (n : Nat) : Nat :=
  leastClear (attackedRows (fun i => if i < n then greedy i else 0) n n)

theorem isGreedy_greedy : IsGreedy greedy := by
  intro n
  have attacked (y) : Attacked greedy n y ↔
      (attackedRows (fun i => if i < n then greedy i else 0) n n).testBit y = true := by
    rw [testBit_attackedRows n.le_refl]
    exact exists_congr fun i => and_congr_right fun earlier => by simp [earlier]
  simp only [attacked, Bool.not_eq_true]
  rw [greedy]
  exact leastClear_spec _

/-- The rule says what `q n` is. -/
theorem IsGreedy.row_eq (hq : IsGreedy q) {n y : Nat} (free : ¬ Attacked q n y)
    (below : ∀ y', y' < y → Attacked q n y') : q n = y := by
  have ⟨own_free, own_below⟩ := hq n
  have : ¬ y < q n := fun h => free (own_below y h)
  have : ¬ q n < y := fun h => own_free (below _ h)
  omega

/-- No queen attacks a later one. -/
theorem IsGreedy.not_attacks (hq : IsGreedy q) {i n : Nat} (h : i < n) :
    ¬ Attacks i (q i) n (q n) :=
  fun attack => (hq n).1 ⟨i, h, attack⟩

/-- Two queens that attack each other are the same queen. -/
theorem IsGreedy.eq_of_attacks (hq : IsGreedy q) {i n : Nat} (h : Attacks i (q i) n (q n)) :
    i = n := by
  obtain before | same | after := Nat.lt_trichotomy i n
  · exact absurd h (hq.not_attacks before)
  · exact same
  · exact absurd (by simpa only [Attacks, eq_comm] using h) (hq.not_attacks after)

/-- A placement that obeys the rule on the first columns is the greedy one there. -/
theorem IsGreedy.eq_of_lt (hq : IsGreedy q) {bound : Nat}
    (rule : ∀ n, n < bound → ¬ Attacked q' n (q' n) ∧ ∀ y, y < q' n → Attacked q' n y) :
    ∀ n, n < bound → q n = q' n := by
  intro n
  induction n using Nat.strongRecOn with | _ n ih =>
  intro hn
  have same (y) : Attacked q n y ↔ Attacked q' n y :=
    exists_congr fun i => and_congr_right fun hi => by rw [ih i hi (by omega)]
  exact hq.row_eq (by simpa only [same] using (rule n hn).1)
    (by simpa only [same] using (rule n hn).2)

theorem IsGreedy.unique (hq : IsGreedy q) (hq' : IsGreedy q') : q = q' :=
  funext fun n => hq.eq_of_lt (bound := n + 1) (fun n _ => hq' n) n (by omega)

/-! ## The opening

The first columns are checked against the rule, which lets the kernel evaluate the sequence there.
-/

/-- The rows of columns 0 to 30. `IsGreedy.eq_opening` checks them against the rule. -/
def openingRows : List Nat :=
  [0, 2, 4, 1, 3, 8, 10, 12, 14, 5, 7, 18, 6, 21, 9, 24, 26, 28, 30, 11, 13, 34, 36, 38, 40, 15, 17,
    44, 16, 47, 19]

/-- The greedy sequence again, in a form that the kernel can evaluate up to column 30. -/
def opening (n : Nat) : Nat :=
  if n < 31 then openingRows.getD n 0 else greedy n

private instance (q : Nat → Nat) (n y : Nat) : Decidable (Attacked q n y) :=
  decidable_of_iff _ (testBit_attackedRows n.le_refl)

theorem IsGreedy.eq_opening (hq : IsGreedy q) : q = opening := by
  funext n
  by_cases h : n < 31
  · exact hq.eq_of_lt (by decide +kernel) n h
  · rw [opening, if_neg h, hq.unique isGreedy_greedy]

/-! ## Upper queens

The upper queens take the diagonals 1, 2, 3, … in order, so one in column `n` stands in row
`n + U(n)`. Where they stand is therefore known from which columns are upper. -/

/-- `U(n − 1)`: the number of upper columns before column `n`. -/
def uppersBefore (q : Nat → Nat) (n : Nat) : Nat :=
  (List.range n).countP fun i => i < q i

/-- The number of lower columns before column `n`. -/
def lowersBefore (q : Nat → Nat) (n : Nat) : Nat :=
  (List.range n).countP fun i => q i < i

theorem upperCount_eq : upperCount q n = uppersBefore q (n + 1) := rfl

theorem lowerCount_eq : lowerCount q n = lowersBefore q (n + 1) := rfl

@[simp] theorem uppersBefore_zero : uppersBefore q 0 = 0 := rfl

@[simp] theorem lowersBefore_zero : lowersBefore q 0 = 0 := rfl

theorem uppersBefore_succ (q : Nat → Nat) (n : Nat) :
    uppersBefore q (n + 1) = uppersBefore q n + if n < q n then 1 else 0 := by
  simp [uppersBefore, List.range_succ, List.countP_cons]

theorem lowersBefore_succ (q : Nat → Nat) (n : Nat) :
    lowersBefore q (n + 1) = lowersBefore q n + if q n < n then 1 else 0 := by
  simp [lowersBefore, List.range_succ, List.countP_cons]

theorem uppersBefore_mono (q : Nat → Nat) (h : c ≤ n) : uppersBefore q c ≤ uppersBefore q n := by
  induction h with
  | refl => omega
  | step _ ih => rw [uppersBefore_succ]; omega

theorem uppersBefore_le (q : Nat → Nat) (n : Nat) : uppersBefore q n ≤ n := by
  simpa [uppersBefore] using List.countP_le_length (l := List.range n)

/-- The count passes through every value, each time at an upper column. -/
theorem exists_upper_of_le_uppersBefore {k : Nat} (pos : 0 < k) (h : k ≤ uppersBefore q n) :
    ∃ c, c < n ∧ c < q c ∧ uppersBefore q (c + 1) = k := by
  induction n with
  | zero => rw [uppersBefore_zero] at h; omega
  | succ n ih =>
    by_cases earlier : k ≤ uppersBefore q n
    · have ⟨c, _, hc⟩ := ih earlier
      exact ⟨c, by omega, hc⟩
    · exact ⟨n, by grind [uppersBefore_succ q n]⟩

namespace IsGreedy

theorem row_zero (hq : IsGreedy q) : q 0 = 0 :=
  hq.row_eq (by simp [Attacked]) (by simp)

/-- The origin holds the main diagonal, so every other column is upper or lower. -/
theorem row_ne_self (hq : IsGreedy q) (pos : 0 < n) : q n ≠ n := by
  intro main
  exact hq.not_attacks pos (by simp [Attacks, hq.row_zero, main])

/-- Every column is upper, lower, or the origin. -/
theorem uppersBefore_add_lowersBefore (hq : IsGreedy q) (pos : 0 < n) :
    uppersBefore q n + lowersBefore q n + 1 = n := by
  induction pos with
  | refl => simp [uppersBefore_succ, lowersBefore_succ, hq.row_zero]
  | step pos ih =>
    have := hq.row_ne_self pos
    rw [uppersBefore_succ, lowersBefore_succ]
    split <;> split <;> omega

/-- An upper queen has `q(n) = n + U(n)`. -/
theorem upper_row_eq (hq : IsGreedy q) (upper : n < q n) : q n = n + uppersBefore q (n + 1) := by
  induction n using Nat.strongRecOn with | _ n ih =>
  -- The square on the next diagonal lies above and to the right of every earlier queen.
  have free : ¬ Attacked q n (n + uppersBefore q n + 1) := by
    rintro ⟨i, hi, attack⟩
    have := ih i hi
    have := uppersBefore_mono q (show i + 1 ≤ n from hi)
    grind [Attacks]
  have at_most : q n ≤ n + uppersBefore q n + 1 := Nat.le_of_not_lt fun h => free ((hq n).2 _ h)
  -- The diagonals below it are taken.
  have at_least : ¬ q n - n ≤ uppersBefore q n := fun h => by
    have ⟨c, hc, upper_c, count⟩ := exists_upper_of_le_uppersBefore (by omega) h
    have := ih c hc upper_c
    exact hq.not_attacks hc (by unfold Attacks; omega)
  rw [uppersBefore_succ, if_pos upper]
  omega

/-- Upper rows are at least 2 apart. -/
theorem upper_row_add_two_le (hq : IsGreedy q) (h : c < n) (upper_c : c < q c) (upper_n : n < q n) :
    q c + 2 ≤ q n := by
  have := uppersBefore_mono q (show c + 1 ≤ n from h)
  rw [hq.upper_row_eq upper_c, hq.upper_row_eq upper_n, uppersBefore_succ q n, if_pos upper_n]
  omega

end IsGreedy

end Queens
