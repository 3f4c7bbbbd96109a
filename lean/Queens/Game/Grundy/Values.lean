module

public import Queens.Game.Queen

/-!
# The Sprague–Grundy values of the queen's game

Every move lowers `2x + y`, so exactly one table obeys the rule, and its zeros solve the game. The
rule is then restated for one column: a value avoids those below it and those beside it.
-/

@[expose] public section

namespace Queens.Grundy

open Game

variable {T T' : Nat → Nat → Nat} {x y x' y' v : Nat}

theorem move_lowers (step : QueenMove (x, y) (x', y')) : 2 * x' + y' < 2 * x + y :=
  (isSolution_queen isGreedy_greedy).ends _ _ step

/-- The moves, without Lean's integers. -/
theorem move_iff : QueenMove (x, y) (x', y') ↔
    x' = x ∧ y' < y ∨ x' < x ∧ (y' = y ∨ y' + x = y + x' ∨ x' + y' = x + y) := by
  rw [queenMove_iff]
  refine or_congr_right (and_congr_right fun earlier => ?_)
  rw [Attacks, or_iff_right (Nat.ne_of_lt earlier)]
  exact or_congr_right (or_congr_left (by omega))

open Classical in
/-- The table, by recursion on `2x + y`. -/
noncomputable def table (x y : Nat) : Nat :=
  leastAbsent <| (List.range (2 * x + y)).flatMap fun x' =>
    (List.range (2 * x + y)).filterMap fun y' =>
      if _ : QueenMove (x, y) (x', y') then some (table x' y') else none
termination_by 2 * x + y
decreasing_by exact move_lowers ‹_›

theorem isGrundy_table : IsGrundy table := by
  intro x y
  have ⟨values, least, mem⟩ : ∃ values, table x y = leastAbsent values ∧
      ∀ v, v ∈ values ↔ ∃ x' y', QueenMove (x, y) (x', y') ∧ table x' y' = v := by
    refine ⟨_, by rw [table], fun v => ?_⟩
    simp only [List.mem_flatMap, List.mem_filterMap, List.mem_range, dite_eq_ite,
      Option.ite_some_none_eq_some]
    refine ⟨fun ⟨x', _, y', _, h⟩ => ⟨x', y', h⟩, fun ⟨x', y', h⟩ => ?_⟩
    have := move_lowers h.1
    exact ⟨x', by omega, y', by omega, h⟩
  simp only [← mem, least]
  exact leastAbsent_spec values

theorem unique (hT : IsGrundy T) (hT' : IsGrundy T') (x y : Nat) : T x y = T' x y := by
  have later (x' y') (_ : QueenMove (x, y) (x', y')) := unique hT hT' x' y'
  refine Nat.le_antisymm (Nat.le_of_not_lt fun h => ?_) (Nat.le_of_not_lt fun h => ?_)
  · have ⟨x', y', step, value⟩ := (hT x y).2 _ h
    exact (hT' x y).1 ⟨x', y', step, later x' y' step ▸ value⟩
  · have ⟨x', y', step, value⟩ := (hT' x y).2 _ h
    exact (hT x y).1 ⟨x', y', step, (later x' y' step).trans value⟩
termination_by 2 * x + y
decreasing_by exact move_lowers ‹_›

theorem isSolution_zeros (hT : IsGrundy T) : IsSolution QueenMove fun s => T s.1 s.2 = 0 where
  ends _ _ := move_lowers
  leaves s s' zero step zero' := (hT s.1 s.2).1 ⟨s'.1, s'.2, step, zero'.trans zero.symm⟩
  returns s positive :=
    have ⟨x', y', h⟩ := (hT s.1 s.2).2 0 (Nat.pos_of_ne_zero positive)
    ⟨(x', y'), h⟩

/-! ## The rule, for one column -/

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

end Queens.Grundy
