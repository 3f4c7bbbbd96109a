module

public import Queens.Game.Basic
import Queens.Certify.Omega

/-!
# Every column has a period

Let the earlier columns have the period `p`. If the values below row `y + p` are `0, …, p − 1` and
those below row `y` moved up by `p`, then the same holds one row higher, and so for ever.

Values stay near their rows. So the values below row `y` are all small numbers and part of a window
of fixed width around `y`. That part must repeat, which gives such a `y` and `p`.
-/

@[expose] public section

namespace Queens

open scoped QuickOmega

/-! ## The rule, for one column

A value avoids those below it and those beside it. -/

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

variable {T : Nat → Nat → Nat} {column : Nat → Nat} {x y v p p' start start' K : Nat}

/-! ## Periods of any column -/

theorem HasPeriod.add_mul (h : HasPeriod column p start) (late : start ≤ y) (n : Nat) :
    column (y + p * n) = column y + p * n := by
  induction n with
  | zero => rfl
  | succ n ih =>
    rw [Nat.mul_succ, ← Nat.add_assoc, h.2 _ (Nat.le_add_right_of_le late), ih, Nat.add_assoc]

theorem HasPeriod.mono (h : HasPeriod column p start) (positive : 0 < p') (multiple : p ∣ p')
    (later : start ≤ start') : HasPeriod column p' start' :=
  have ⟨n, eq⟩ := multiple
  ⟨positive, fun _ late => eq ▸ h.add_mul (Nat.le_trans later late) n⟩

/-- All the periods of a column hold from the same row. -/
theorem HasPeriod.start_from (h : HasPeriod column p start) (h' : HasPeriod column p' start') :
    HasPeriod column p start' := by
  refine ⟨h.1, fun y late => ?_⟩
  have far := h.2 (y + p' * start) (Nat.le_add_left_of_le (Nat.le_mul_of_pos_left _ h'.1))
  rw [Nat.add_right_comm, h'.add_mul late, h'.add_mul (Nat.le_add_right_of_le late)] at far
  omega

namespace Grundy

/-! ## A period persists -/

/-- The values below row `y + p` are `0, …, p − 1` and those below row `y` moved up by `p`. -/
structure Repeats (column : Nat → Nat) (p y : Nat) : Prop where
  /-- The values less than `p` are all there. -/
  small : ∀ v, v < p → Below column (y + p) v
  /-- The others are moved up. -/
  moved : ∀ v, Below column (y + p) (v + p) ↔ Below column y v

theorem beside_add (earlier : ∀ j, j < x → HasPeriod (T j) p start) (late : start + x ≤ y) :
    Beside T x (y + p) (v + p) ↔ Beside T x y v := by
  constructor
  · rintro ⟨j, k, left, line, value⟩
    obtain ⟨k, rfl⟩ := Nat.exists_eq_add_of_le' (show p ≤ k by omega)
    rw [(earlier j left).2 k (by omega)] at value
    exact ⟨j, k, left, line.imp (by omega) (.imp (by omega) (by omega)), Nat.add_right_cancel value⟩
  · rintro ⟨j, k, left, line, rfl⟩
    exact ⟨j, k + p, left, line.imp (by omega) (.imp (by omega) (by omega)),
      (earlier j left).2 k (by omega)⟩

theorem Repeats.value_add (h : Repeats (T x) p y) (hT : IsGrundy T)
    (earlier : ∀ j, j < x → HasPeriod (T j) p start) (late : start + x ≤ y) :
    T x (y + p) = T x y + p := by
  have moved (v) : Taken T x (y + p) (v + p) ↔ Taken T x y v :=
    or_congr (h.moved v) (beside_add earlier late)
  refine value_eq hT (mt (moved _).mp (not_taken hT x y)) fun u less => ?_
  obtain small | large := Nat.lt_or_ge u p
  · exact .inl (h.small u small)
  · obtain ⟨u, rfl⟩ := Nat.exists_eq_add_of_le' large
    exact (moved u).mpr (taken_of_lt hT (Nat.lt_of_add_lt_add_right less))

theorem Repeats.succ (h : Repeats column p y) (value : column (y + p) = column y + p) :
    Repeats column p (y + 1) where
  small v small := (h.small v small).mono (by omega)
  moved v := by
    rw [Nat.add_right_comm, below_succ, below_succ, h.moved, value, Nat.add_right_cancel_iff]

/-- The criterion: one repeat, once the earlier columns have the period, makes it last. -/
theorem Repeats.hasPeriod (h : Repeats (T x) p y) (hT : IsGrundy T) (positive : 0 < p)
    (earlier : ∀ j, j < x → HasPeriod (T j) p start) (late : start + x ≤ y) :
    HasPeriod (T x) p y := by
  refine ⟨positive, fun y' later => Repeats.value_add ?_ hT earlier (Nat.le_trans late later)⟩
  induction later with
  | refl => exact h
  | step later ih => exact ih.succ (ih.value_add hT earlier (Nat.le_trans late later))

/-! ## Values stay near their rows -/

/-- Row `y` has a value less than `y + K`, and each value `v` stands below row `v + K`. -/
structure Near (column : Nat → Nat) (K : Nat) : Prop where
  /-- No value comes early. -/
  value_lt : ∀ y, column y < y + K
  /-- No value comes late. -/
  below : ∀ v, Below column (v + K) v

theorem Near.mono {K' : Nat} (h : Near column K) (le : K ≤ K') : Near column K' :=
  ⟨fun y => Nat.lt_of_lt_of_le (h.value_lt y) (Nat.add_le_add_left le y),
    fun v => (h.below v).mono (Nat.add_le_add_left le v)⟩

theorem near_of_earlier (hT : IsGrundy T) (earlier : ∀ j, j < x → Near (T j) K) :
    Near (T x) (K + x + 1) := by
  have close {y v} : Beside T x y v → v < y + (K + x) ∧ y < v + (K + x) := by
    rintro ⟨j, k, left, line, rfl⟩
    have := (earlier j left).value_lt k
    have ⟨k', _, same⟩ := (earlier j left).below (T j k)
    cases column_injective hT same
    omega
  constructor
  · intro y
    induction y using Nat.strongRecOn with | _ y ih =>
    refine Nat.lt_succ_of_le (le_of_not_taken hT (v := y + (K + x)) ?_)
    rintro (⟨k, lower, value⟩ | beside)
    · have := ih k lower
      omega
    · exact Nat.lt_irrefl _ (close beside).1
  · intro v
    induction v using Nat.strongRecOn with | _ v ih =>
    -- No earlier column keeps `v` out of row `v + K + x`, and all smaller values are used.
    refine (below_succ (y := v + (K + x))).mpr (Classical.or_iff_not_imp_left.mpr fun unused => ?_)
    exact value_eq hT (fun taken => Nat.lt_irrefl _ (close (taken.resolve_left unused)).2)
      fun u less => .inl ((ih u less).mono (by omega))

theorem exists_near (hT : IsGrundy T) (x : Nat) : ∃ K, ∀ j, j < x → Near (T j) K := by
  induction x with
  | zero => exact ⟨0, nofun⟩
  | succ x ih =>
    have ⟨K, earlier⟩ := ih
    exact ⟨K + x + 1, Nat.forall_lt_succ_right.mpr
      ⟨fun j left => (earlier j left).mono (by omega), near_of_earlier hT earlier⟩⟩

/-! ## A window repeats -/

/-- Among endlessly many sets, endlessly many agree below `width`. -/
theorem exists_agreeing (sets : Nat → Nat → Prop) (width : Nat) :
    ∃ chosen : Nat → Prop, (∀ m, ∃ n, m < n ∧ chosen n) ∧
      ∀ m n, chosen m → chosen n → ∀ i, i < width → (sets m i ↔ sets n i) := by
  induction width with
  | zero => exact ⟨fun _ => True, fun m => ⟨m + 1, m.lt_succ_self, trivial⟩, nofun⟩
  | succ width ih =>
    have ⟨chosen, endless, agree⟩ := ih
    by_cases often : ∀ m, ∃ n, m < n ∧ chosen n ∧ sets n width
    · exact ⟨_, often, fun m n hm hn =>
        Nat.forall_lt_succ_right.mpr ⟨agree m n hm.1 hn.1, iff_of_true hm.2 hn.2⟩⟩
    · have ⟨last, never⟩ := Classical.not_forall.mp often
      refine ⟨fun n => chosen n ∧ ¬ sets n width, fun m => ?_, fun m n hm hn =>
        Nat.forall_lt_succ_right.mpr ⟨agree m n hm.1 hn.1, iff_of_false hm.2 hn.2⟩⟩
      have ⟨n, _, hn⟩ := endless (m + last)
      exact ⟨n, by omega, hn, fun member => never ⟨n, by omega, hn, member⟩⟩

/-- Only the `2K` values around a row can tell it from another. -/
theorem Near.repeats (near : Near column K) (same : ∀ i, i < 2 * K →
    (Below column (y + K + p) (y + i + p) ↔ Below column (y + K) (y + i))) :
    Repeats column p (y + K) where
  small v _ := (near.below v).mono (by omega)
  moved v := by
    obtain low | high := Nat.lt_or_ge v y
    · exact iff_of_true ((near.below _).mono (by omega)) ((near.below _).mono (by omega))
    obtain ⟨i, rfl⟩ := Nat.exists_eq_add_of_le high
    obtain inside | above := Nat.lt_or_ge i (2 * K)
    · exact same i inside
    · apply iff_of_false <;> exact fun ⟨k, _, _⟩ => by have := near.value_lt k; omega

theorem exists_period (hT : IsGrundy T) (x : Nat) :
    ∃ p start, 0 < p ∧ ∀ j, j < x → HasPeriod (T j) p start := by
  induction x with
  | zero => exact ⟨1, 0, Nat.one_pos, nofun⟩
  | succ x ih =>
    have ⟨p, start, positive, earlier⟩ := ih
    have ⟨K, near⟩ := exists_near hT (x + 1)
    have ⟨chosen, endless, agree⟩ := exists_agreeing
      (fun n i => Below (T x) (start + x + p * n + K) (start + x + p * n + i)) (2 * K)
    have ⟨m, _, hm⟩ := endless 0
    have ⟨n, less, hn⟩ := endless m
    obtain ⟨d, rfl⟩ := Nat.exists_eq_add_of_le (Nat.le_of_lt less)
    have positive : 0 < p * d := Nat.mul_pos positive (by omega)
    have repeats : Repeats (T x) (p * d) (start + x + p * m + K) :=
      (near x x.lt_succ_self).repeats fun i inside => by
        simpa only [Nat.mul_add, ← Nat.add_assoc, Nat.add_right_comm _ (p * d)] using
          agree _ _ hn hm i inside
    have earlier {start'} (later : start ≤ start') (j) (left : j < x) :=
      (earlier j left).mono positive (Nat.dvd_mul_right p d) later
    exact ⟨_, _, positive, Nat.forall_lt_succ_right.mpr ⟨earlier (by omega),
      repeats.hasPeriod hT positive (earlier start.le_refl) (by omega)⟩⟩

theorem exists_hasPeriod (hT : IsGrundy T) (x : Nat) : ∃ p start, HasPeriod (T x) p start :=
  have ⟨p, start, _, period⟩ := exists_period hT (x + 1)
  ⟨p, start, period x x.lt_succ_self⟩

/-- Each column holds each value once. -/
theorem exists_unique_row (hT : IsGrundy T) (x v : Nat) :
    ∃ y, T x y = v ∧ ∀ y', T x y' = v → y' = y :=
  have ⟨_, near⟩ := exists_near hT (x + 1)
  have ⟨y, _, value⟩ := (near x x.lt_succ_self).below v
  ⟨y, value, fun _ same => column_injective hT (same.trans value.symm)⟩

end Grundy

end Queens
