module

public import Queens.Golden.Step

/-!
# The true symbols and records

What the symbols, the record and the outcome of each column are on the real board. These definitions
look at the whole board; the step lemma says that the local step reproduces them.

The file ends with `IsTame`, where the two halves of the proof meet: `Closure.lean` shows that the
greedy sequence is tame, and `Bounds.lean` derives the theorems from that alone.
-/

@[expose] public section

namespace Queens

variable {q : Nat → Nat} {n y : Nat}

/-- Row `y` holds an upper queen. -/
def IsUpperRow (q : Nat → Nat) (y : Nat) : Prop :=
  ∃ c, c < y ∧ q c = y

instance : Decidable (IsUpperRow q y) :=
  decidable_of_iff ((List.range y).any fun c => q c == y) (by simp [IsUpperRow])

/-- `σ(i)`. -/
def symbolAt (q : Nat → Nat) (i : Nat) : Nat :=
  (if i < q i then 2 else 0) + if IsUpperRow q i then 1 else 0

theorem symbolAt_lt (q : Nat → Nat) (i : Nat) : symbolAt q i < 4 := by
  unfold symbolAt; split <;> split <;> omega

/-- `m`: the least row that is free before column `n`. -/
def freeRow (q : Nat → Nat) (n : Nat) : Nat :=
  leastAbsent ((List.range n).map q)

theorem row_ne_freeRow {i : Nat} (h : i < n) : q i ≠ freeRow q n := fun e =>
  (leastAbsent_spec _).1 (List.mem_map.2 ⟨i, List.mem_range.2 h, e⟩)

theorem exists_row_of_lt_freeRow (h : y < freeRow q n) : ∃ i, i < n ∧ q i = y := by
  simpa using (leastAbsent_spec _).2 y h

theorem freeRow_eq (free : ∀ i, i < n → q i ≠ y) (below : ∀ y', y' < y → ∃ i, i < n ∧ q i = y') :
    freeRow q n = y := by
  apply Nat.le_antisymm <;> apply Nat.le_of_not_lt <;> intro h
  · have ⟨i, hi, e⟩ := exists_row_of_lt_freeRow h
    exact free i hi e
  · have ⟨i, hi, e⟩ := below _ h
    exact row_ne_freeRow hi e

theorem freeRow_mono (q : Nat → Nat) {k : Nat} (h : k ≤ n) : freeRow q k ≤ freeRow q n :=
  Nat.le_of_not_lt fun lt =>
    have ⟨_, hi, e⟩ := exists_row_of_lt_freeRow lt
    row_ne_freeRow (by omega) e

/-- The set of the values `line i`, over the lower columns `i` before `n`. -/
def lowerLines (q : Nat → Nat) (line : Nat → Nat) : Nat → Nat
  | 0 => 0
  | n + 1 => if q n < n then lowerLines q line n ||| 2 ^ line n else lowerLines q line n

theorem testBit_lowerLines {line : Nat → Nat} {k : Nat} :
    (lowerLines q line n).testBit k = true ↔ ∃ i, i < n ∧ q i < i ∧ line i = k := by
  induction n with
  | zero => simp [lowerLines]
  | succ n ih =>
    rw [lowerLines, Nat.exists_lt_succ_right, ← ih]
    split <;> simp [Nat.testBit_two_pow, *]

/-- The lower diagonals in use before column `n`. -/
abbrev usedDiagonals (q : Nat → Nat) (n : Nat) : Nat :=
  lowerLines q (fun i => i - q i) n

/-- `d`: the least lower diagonal, from 1, that is free before column `n`. -/
def freeDiagonal (q : Nat → Nat) (n : Nat) : Nat :=
  1 + leastClear (usedDiagonals q n >>> 1)

theorem freeDiagonal_pos (q : Nat → Nat) (n : Nat) : 0 < freeDiagonal q n := by
  unfold freeDiagonal; omega

theorem testBit_freeDiagonal (q : Nat → Nat) (n : Nat) :
    (usedDiagonals q n).testBit (freeDiagonal q n) = false := by
  simpa only [Nat.testBit_shiftRight, freeDiagonal] using
    (leastClear_spec (usedDiagonals q n >>> 1)).1

theorem testBit_of_lt_freeDiagonal {k : Nat} (pos : 0 < k) (h : k < freeDiagonal q n) :
    (usedDiagonals q n).testBit k = true := by
  have := (leastClear_spec (usedDiagonals q n >>> 1)).2 (k - 1) (by unfold freeDiagonal at h; omega)
  rwa [Nat.testBit_shiftRight, Nat.add_sub_cancel' pos] at this

/-- The record before column `n`. -/
def recordAt (q : Nat → Nat) (n : Nat) : Record where
  width := n - freeRow q n - freeDiagonal q n
  lead := n - freeRow q n - uppersBefore q (freeRow q n)
  rows := lowerLines q q n >>> freeRow q n
  diagonals := usedDiagonals q n >>> freeDiagonal q n
  antidiagonals := lowerLines q (fun i => i + q i) n >>> (n + freeRow q n)

theorem width_recordAt (q : Nat → Nat) (n : Nat) :
    (recordAt q n).width = n - freeRow q n - freeDiagonal q n := rfl

theorem lead_recordAt (q : Nat → Nat) (n : Nat) :
    (recordAt q n).lead = n - freeRow q n - uppersBefore q (freeRow q n) := rfl

/-- The queen of column `n`, relative to `m`. -/
def choiceAt (q : Nat → Nat) (n : Nat) : Choice :=
  if n < q n then .upper else .lower (q n - freeRow q n)

/-- What the step of column `n` ought to report. -/
def outcomeAt (q : Nat → Nat) (n : Nat) : Outcome where
  choice := choiceAt q n
  symbol := symbolAt q n
  advance := freeRow q (n + 1) - freeRow q n
  next := recordAt q (n + 1)

namespace IsGreedy

/-- No queen stands below the least free row. -/
theorem freeRow_le_row (hq : IsGreedy q) (n : Nat) : freeRow q n ≤ q n :=
  Nat.le_of_not_lt fun h =>
    have ⟨_, hi, e⟩ := exists_row_of_lt_freeRow h
    hq.not_attacks hi (by simp [Attacks, e])

/-- The squares on or just below the main diagonal are attacked. -/
theorem attacked_of_lt_freeDiagonal (hq : IsGreedy q) (pos : 0 < n) (le : y ≤ n)
    (h : n - y < freeDiagonal q n) : Attacked q n y := by
  by_cases main : y = n
  · exact ⟨0, pos, by unfold Attacks; have := hq.row_zero; omega⟩
  · have ⟨i, hi, _, _⟩ := testBit_lowerLines.1 (testBit_of_lt_freeDiagonal (by omega) h)
    exact ⟨i, hi, by unfold Attacks; omega⟩

/-- No lower queen stands before the least free diagonal. -/
theorem freeDiagonal_le (hq : IsGreedy q) (lower : q n < n) : freeDiagonal q n ≤ n - q n :=
  Nat.le_of_not_lt fun h => (hq n).1 (hq.attacked_of_lt_freeDiagonal (by omega) (by omega) h)

/-- Past the opening, `m ≥ 19` and `U(m − 1) ≥ 12`. So the step reads only the past. -/
theorem freeRow_large (hq : IsGreedy q) (h : 30 ≤ n) :
    19 ≤ freeRow q n ∧ 12 ≤ uppersBefore q (freeRow q n) := by
  have ⟨start, count⟩ : freeRow q 30 = 19 ∧ uppersBefore q 19 = 12 := by
    rw [hq.eq_opening]; decide +kernel
  have row : 19 ≤ freeRow q n := start ▸ freeRow_mono q h
  exact ⟨row, count ▸ uppersBefore_mono q row⟩

end IsGreedy

/-! ## Counting the queens from the record

The earlier lower queens number `d − 1 + |D|`, one on each lower diagonal in use. The other columns,
but for the origin, are upper. So `U(n − 1) = m + w − |D|`. -/

private theorem countP_insert {set k bound : Nat} (fresh : set.testBit k = false) :
    (List.range bound).countP (set ||| 2 ^ k).testBit =
      (List.range bound).countP set.testBit + if k < bound then 1 else 0 := by
  induction bound with
  | zero => rfl
  | succ bound ih =>
    simp only [List.range_succ, List.countP_append, List.countP_singleton, ih, Nat.testBit_or,
      Nat.testBit_two_pow]
    grind

/-- The lower queens stand on different diagonals. -/
private theorem countP_usedDiagonals (hq : IsGreedy q) {bound : Nat}
    (below : ∀ i, i < n → q i < i → i - q i < bound) :
    (List.range bound).countP (usedDiagonals q n).testBit = lowersBefore q n := by
  induction n with
  | zero => simp [lowerLines]
  | succ n ih =>
    rw [lowersBefore_succ, ← ih fun i hi => below i (by omega), usedDiagonals, lowerLines]
    split
    next lower =>
      have fresh : (usedDiagonals q n).testBit (n - q n) = false := Bool.eq_false_iff.2 fun used =>
        have ⟨i, hi, _⟩ := testBit_lowerLines.1 used
        hq.not_attacks hi (by unfold Attacks; omega)
      rw [countP_insert fresh, if_pos (below n (by omega) lower)]
    next => rfl

private theorem countP_below_freeDiagonal {k : Nat} (h : k < freeDiagonal q n) :
    (List.range (k + 1)).countP (usedDiagonals q n).testBit = k := by
  induction k with
  | zero =>
    have : ¬ (usedDiagonals q n).testBit 0 = true := by rw [testBit_lowerLines]; omega
    rw [List.range_one, List.countP_singleton, if_neg this]
  | succ k ih =>
    rw [List.range_succ, List.countP_append, ih (by omega), List.countP_singleton,
      if_pos (testBit_of_lt_freeDiagonal (by omega) h)]

namespace IsGreedy

/-- The earlier lower queens number `d − 1 + |D|`. -/
theorem lowersBefore_eq (hq : IsGreedy q) (small : (recordAt q n).diagonals < 2 ^ 16) :
    lowersBefore q n =
      freeDiagonal q n - 1 + (List.range 16).countP (recordAt q n).diagonals.testBit := by
  have pos := freeDiagonal_pos q n
  -- Every diagonal in use is below `d`, or else is `d` plus a member of `D`.
  have below (i) (hi : i < n) (lower : q i < i) : i - q i < freeDiagonal q n + 16 := by
    refine Nat.lt_of_not_le fun far => ?_
    have clear := Nat.testBit_lt_two_pow (Nat.lt_of_lt_of_le small
      (Nat.pow_le_pow_right (j := i - q i - freeDiagonal q n) (by omega) (by omega)))
    rw [recordAt, Nat.testBit_shiftRight, testBit_lowerLines.2 ⟨i, hi, lower, by omega⟩] at clear
    contradiction
  have first := countP_below_freeDiagonal (q := q) (n := n) (k := freeDiagonal q n - 1) (by omega)
  rw [Nat.sub_add_cancel pos] at first
  rw [← countP_usedDiagonals hq below, List.range_add, List.countP_append, first, List.countP_map]
  congr 2
  funext k
  exact (Nat.testBit_shiftRight _).symm

/-- `U(n − 1) = m + w − |D|`. -/
theorem uppersBefore_eq (hq : IsGreedy q) (pos : 0 < n)
    (small : (recordAt q n).diagonals < 2 ^ 16) :
    uppersBefore q n = freeRow q n + (recordAt q n).excess := by
  have lowers := hq.lowersBefore_eq small
  have total := hq.uppersBefore_add_lowersBefore pos
  have := freeDiagonal_pos q n
  rw [Record.excess, width_recordAt]
  omega

end IsGreedy

/-! ## Admissible records -/

/-- The record is bounded, `w − |D| ≤ 2`, and the *drift* `Y = w − |D| + 1 − z/φ` lies between
`φ − 3` and 1. -/
structure Record.Admissible (record : Record) : Prop where
  /-- The record is bounded. -/
  bounded : record.Bounded
  /-- `w − |D| ≤ 2`. -/
  excess_le : record.excess ≤ 2
  /-- `φ − 3 ≤ Y`. -/
  drift_ge : ¬ LtTimesGolden (record.excess + record.lead + 4) (record.lead + 1)
  /-- `Y ≤ 1`. -/
  drift_le : ¬ LtTimesGolden (-(record.excess + record.lead)) (-record.lead)

instance (record : Record) : Decidable record.Admissible :=
  have (a b : Int) : Decidable (LtTimesGolden a b) := Int.decLt ..
  decidable_of_iff (_ ∧ _ ∧ _ ∧ _)
    ⟨fun ⟨a, b, c, d⟩ => ⟨a, b, c, d⟩, fun ⟨a, b, c, d⟩ => ⟨a, b, c, d⟩⟩

/-- `q` is greedy, and its records are admissible from column 30 on. -/
structure IsTame (q : Nat → Nat) : Prop where
  /-- `q` obeys the rule. -/
  greedy : IsGreedy q
  /-- Its records are admissible from column 30 on. -/
  admissible : ∀ n, 30 ≤ n → (recordAt q n).Admissible

end Queens
