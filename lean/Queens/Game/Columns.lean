module

public import Queens.Certify.Kernel
public import Queens.Game.Period

/-!
# The kernel finds the first columns, and checks their periods

A set of values is a bit mask, and the value `v` is kept as `2 ^ v`. Each square then takes a few
operations on the masks of its four lines. The masks are functions of the row, and the kernel
evaluates each once for each row, since it remembers what it has evaluated.
-/

@[expose] public section

namespace Queens.Grundy

open Kernel

variable {T : Nat → Nat → Nat} {x p start p₀ start₀ : Nat}

/-! ## Computing a column -/

/-- `2 ^ v`, for the least `v` outside the set. -/
def lowestClear (set : Nat) : Nat :=
  Nat.sub (Nat.lor set (Nat.add set (nat_lit 1))) set

theorem lowestClear_eq {set v : Nat} (clear : ¬ set.testBit v)
    (full : ∀ u, u < v → set.testBit u) : lowestClear set = 2 ^ v := by
  refine Nat.sub_eq_of_eq_add (show set ||| (set + 1) = 2 ^ v + set from ?_)
  have odd (n : Nat) : n ||| (n + 1) = 2 * (n / 2 ||| (n + 1) / 2) + 1 := by
    have : (n ||| (n + 1)) % 2 = 1 := Nat.or_mod_two_eq_one.mpr (by omega)
    rw [← Nat.or_div_two]
    omega
  induction v generalizing set with
  | zero =>
    rw [Nat.testBit_zero, decide_eq_true_eq] at clear
    rw [odd, show (set + 1) / 2 = set / 2 by omega, Nat.or_self]
    omega
  | succ v ih =>
    have low := full 0 v.succ_pos
    rw [Nat.testBit_zero, decide_eq_true_eq] at low
    rw [odd, show (set + 1) / 2 = set / 2 + 1 by omega, ih (Nat.testBit_succ .. ▸ clear)
      fun u less => Nat.testBit_succ .. ▸ full (u + 1) (Nat.succ_lt_succ less)]
    omega

/-- For each square of a column, the values that the earlier columns have on its lines. -/
structure Lines where
  /-- The values to the left. -/
  row : Nat → Nat
  /-- The values to the left and down. -/
  diagonal : Nat → Nat
  /-- The values to the left and up. -/
  antidiagonal : Nat → Nat

namespace Lines

/-- The lines of column 0. -/
def first : Lines :=
  ⟨fun _ => 0, fun _ => 0, fun _ => 0⟩

/-- The values on all three lines through row `y`. -/
def beside (lines : Lines) (y : Nat) : Nat :=
  Nat.lor (lines.row y) (Nat.lor (lines.diagonal y) (lines.antidiagonal y))

/-- The values of the column below row `y`. -/
noncomputable def below (lines : Lines) (y : Nat) : Nat :=
  Nat.rec 0 (fun k used => Nat.lor used (lowestClear (Nat.lor used (lines.beside k)))) y

/-- `2 ^ v`, for the value `v` in row `y`. -/
noncomputable def power (lines : Lines) (y : Nat) : Nat :=
  lowestClear (Nat.lor (lines.below y) (lines.beside y))

/-- The lines of the next column. -/
noncomputable def next (lines : Lines) : Lines where
  row y := Nat.lor (lines.row y) (lines.power y)
  diagonal y := Nat.rec 0 (fun k _ => Nat.lor (lines.diagonal k) (lines.power k)) y
  antidiagonal y :=
    force (Nat.add y (nat_lit 1)) fun k => Nat.lor (lines.antidiagonal k) (lines.power k)

/-- These are the lines of column `x` of `T`. -/
structure Describe (lines : Lines) (T : Nat → Nat → Nat) (x : Nat) : Prop where
  /-- The rows are right. -/
  row : ∀ y v, (lines.row y).testBit v ↔ ∃ j, j < x ∧ T j y = v
  /-- The diagonals are right. -/
  diagonal : ∀ y v, (lines.diagonal y).testBit v ↔ ∃ j, j < x ∧ ∃ k, k + x = y + j ∧ T j k = v
  /-- The antidiagonals are right. -/
  antidiagonal :
    ∀ y v, (lines.antidiagonal y).testBit v ↔ ∃ j, j < x ∧ ∃ k, j + k = x + y ∧ T j k = v

variable {lines : Lines}

theorem first_describe : first.Describe T 0 := by
  constructor <;> simp [first]

private theorem testBit_lor {a b v : Nat} :
    (Nat.lor a b).testBit v ↔ a.testBit v ∨ b.testBit v := by
  rw [← Bool.or_eq_true, ← Nat.testBit_or]
  rfl

private theorem testBit_insert {set u v : Nat} :
    (Nat.lor set (2 ^ u)).testBit v ↔ set.testBit v ∨ u = v := by
  rw [testBit_lor, Nat.testBit_two_pow, decide_eq_true_eq]

theorem Describe.beside (h : lines.Describe T x) (y v : Nat) :
    (lines.beside y).testBit v ↔ Beside T x y v := by
  simp only [Lines.beside, testBit_lor, h.row, h.diagonal, h.antidiagonal, Beside, or_and_right,
    and_or_left, exists_or, exists_and_left, exists_eq_left]

private theorem Describe.power_of_below (h : lines.Describe T x) (hT : IsGrundy T) {y : Nat}
    (below : ∀ v, (lines.below y).testBit v ↔ Below (T x) y v) : lines.power y = 2 ^ T x y :=
  have taken (v) := testBit_lor.trans (or_congr (below v) (h.beside y v))
  lowestClear_eq (mt (taken _).mp (not_taken hT x y))
    fun u less => (taken u).mpr (taken_of_lt hT less)

theorem Describe.below (h : lines.Describe T x) (hT : IsGrundy T) (y v : Nat) :
    (lines.below y).testBit v ↔ Below (T x) y v := by
  induction y generalizing v with
  | zero => exact iff_of_false (ne_true_of_eq_false v.zero_testBit) nofun
  | succ y ih =>
    rw [below_succ, ← ih, ← testBit_insert, ← h.power_of_below hT ih]
    rfl

theorem Describe.power (h : lines.Describe T x) (hT : IsGrundy T) (y : Nat) :
    lines.power y = 2 ^ T x y :=
  h.power_of_below hT (h.below hT y)

theorem Describe.next (h : lines.Describe T x) (hT : IsGrundy T) :
    lines.next.Describe T (x + 1) where
  row y v := by
    simp only [Lines.next, h.power hT, testBit_insert, h.row, Nat.exists_lt_succ_right]
  diagonal
    | 0, v => iff_of_false (ne_true_of_eq_false v.zero_testBit) fun ⟨_, _, _, _, _⟩ => by omega
    | y + 1, v => by
      have line (j k) : k + (x + 1) = y + 1 + j ↔ k + x = y + j := by omega
      simp only [Lines.next, h.power hT, testBit_insert, h.diagonal, Nat.exists_lt_succ_right, line,
        Nat.add_right_cancel_iff, exists_eq_left]
  antidiagonal y v := by
    simp only [Lines.next, force_eq, Nat.add_eq, h.power hT, testBit_insert, h.antidiagonal,
      Nat.exists_lt_succ_right, show x + 1 + y = x + (y + 1) by omega, Nat.add_left_cancel_iff,
      exists_eq_left]

/-! ## Checking its period -/

/-- The value in row `y + p` is `p` more than that in row `y`. -/
noncomputable def rises (lines : Lines) (p y : Nat) : Bool :=
  force y fun y => force (Nat.add y p) fun y' =>
    Nat.beq (lines.power y') (Nat.shiftLeft (lines.power y) p)

theorem Describe.rises (h : lines.Describe T x) (hT : IsGrundy T) (p y : Nat) :
    lines.rises p y ↔ T x (y + p) = T x y + p := by
  simp only [Lines.rises, force_eq, Nat.beq_eq, h.power hT, Nat.add_eq, Nat.shiftLeft_eq',
    Nat.shiftLeft_eq, ← Nat.pow_add, Nat.pow_right_inj Nat.one_lt_two]

/-- The test for `Repeats`. -/
noncomputable def repeats (lines : Lines) (p y : Nat) : Bool :=
  lines.below (y + p) == 2 ^ p * lines.below y + (2 ^ p - 1)

theorem Describe.repeats (h : lines.Describe T x) (hT : IsGrundy T) {y : Nat}
    (test : lines.repeats p y) : Repeats (T x) p y := by
  have bit (v) := h.below hT (y + p) v
  simp only [eq_of_beq test, Nat.testBit_two_pow_sub_one,
    Nat.testBit_two_pow_mul_add _ (Nat.sub_one_lt_of_lt p.two_pow_pos)] at bit
  refine ⟨fun v small => ?_, fun v => ?_⟩
  · rw [← bit, if_pos small, decide_eq_true small]
  · rw [← bit, if_neg (Nat.not_lt.mpr (p.le_add_left v)), Nat.add_sub_cancel, h.below hT]

/-- Column `x` meets the criterion at row `start + x`, and has the period in the `x` rows before.
The period fails in the row before `start`, and each shorter one fails soon after. -/
noncomputable def checkColumn (lines : Lines) (x p start : Nat) : Bool :=
  lines.repeats p (start + x) && (List.range x).all (fun i => lines.rises p (start + i)) &&
    (start == 0 || !lines.rises p (start - 1)) &&
    (List.range' 1 (p - 1)).all fun shorter =>
      (List.range' start p).any fun y => !lines.rises shorter y

theorem checkColumn_sound (h : lines.Describe T x) (hT : IsGrundy T) (positive : 0 < p)
    (earlier : ∀ j, j < x → HasPeriod (T j) p start) (test : lines.checkColumn x p start) :
    HasLeastPeriod (T x) p start := by
  simp only [checkColumn, Bool.and_eq_true, Bool.or_eq_true, List.all_eq_true, List.any_eq_true,
    List.mem_range, List.mem_range'_1, Bool.not_eq_true', ← Bool.not_eq_true, h.rises hT,
    beq_iff_eq] at test
  have ⟨⟨⟨repeats, before⟩, first⟩, shorter⟩ := test
  have period : HasPeriod (T x) p start := by
    refine ⟨positive, fun y late => ?_⟩
    obtain ⟨i, rfl⟩ := Nat.exists_eq_add_of_le late
    obtain early | later := Nat.lt_or_ge i x
    · exact before i early
    · exact ((h.repeats hT repeats).hasPeriod hT positive earlier (Nat.le_refl _)).2 _
        (Nat.add_le_add_left later start)
  refine ⟨period, fun p' start' other => ⟨Nat.le_of_not_lt fun less => ?_,
    Nat.le_of_not_lt fun less => ?_⟩⟩
  · have ⟨y, late, fails⟩ := shorter p' ⟨other.1, by omega⟩
    exact fails ((other.start_from period).2 y late.1)
  · exact first.resolve_left (Nat.ne_zero_of_lt less)
      ((period.start_from other).2 _ (Nat.le_sub_one_of_lt less))

end Lines

/-- Checks claims `(column, least period, first row)` for the columns from `x` on, where the earlier
ones have period `p₀` from row `start₀`. -/
noncomputable def check (lines : Lines) (x p₀ start₀ : Nat) : List (Nat × Nat × Nat) → Bool
  | [] => true
  | (x', p, start) :: rest =>
    decide (x' = x ∧ 0 < p ∧ p₀ ∣ p ∧ start₀ ≤ start) && lines.checkColumn x p start &&
      check lines.next (x + 1) p start rest

theorem check_sound {lines : Lines} {claims : List (Nat × Nat × Nat)} (hT : IsGrundy T)
    (h : lines.Describe T x) (earlier : ∀ j, j < x → HasPeriod (T j) p₀ start₀)
    (test : check lines x p₀ start₀ claims) :
    ∀ claim ∈ claims, HasLeastPeriod (T claim.1) claim.2.1 claim.2.2 := by
  induction claims generalizing lines x p₀ start₀ with
  | nil => nofun
  | cons claim rest ih =>
    rw [check, Bool.and_eq_true, Bool.and_eq_true, decide_eq_true_eq] at test
    obtain ⟨⟨⟨rfl, positive, multiple, later⟩, column⟩, rest⟩ := test
    have earlier (j left) := (earlier j left).mono positive multiple later
    have least := Lines.checkColumn_sound h hT positive earlier column
    exact List.forall_mem_cons.mpr
      ⟨least, ih (h.next hT) (Nat.forall_lt_succ_right.mpr ⟨earlier, least.1⟩) rest⟩

/-- The check refuses a false period, a longer one, and a late first row. -/
example : check .first 0 1 0 [(0, 1, 0), (1, 4, 0)] ∧ ¬ check .first 0 1 0 [(0, 1, 0), (1, 2, 0)] ∧
    ¬ check .first 0 1 0 [(0, 1, 0), (1, 8, 0)] ∧ ¬ check .first 0 1 0 [(0, 1, 0), (1, 4, 1)] := by
  decide +kernel

/-! ## Column 2 -/

/-- The kernel computes the rows 0 to 16, and the period gives the rest. -/
theorem column_two (hT : IsGrundy T) (period : HasPeriod (T 2) 16 1) :
    T 2 0 = 1 ∧ ∀ t i : Nat, i < 16 → 1 ≤ 16 * t + i → (T 2 (16 * t + i) : Int) =
      16 * t + [-1, 4, 5, 2, 0, 8, 3, 6, 7, 12, 13, 10, 11, 9, 17, 14][i]! := by
  have value {y v : Nat} (h : Lines.first.next.next.power y = 2 ^ v) : T 2 y = v :=
    (Nat.pow_right_inj Nat.one_lt_two).mp <|
      (((Lines.first_describe.next hT).next hT).power hT y).symm.trans h
  refine ⟨value (by decide +kernel), fun t i small positive => ?_⟩
  match t, i with
  | t + 1, 0 =>
    rw [Nat.add_zero, Nat.mul_succ, Nat.add_comm, period.add_mul (by decide),
      value (v := 15) (by decide +kernel), List.getElem!_cons_zero]
    omega
  | t, i + 1 =>
    have first : ∀ i, i < 15 → ∃ v : Nat, v < 18 ∧ Lines.first.next.next.power (i + 1) = 2 ^ v ∧
        [-1, 4, 5, 2, 0, 8, 3, 6, 7, 12, 13, 10, 11, 9, 17, 14][i + 1]! = (v : Int) := by
      decide +kernel
    have ⟨v, _, power, listed⟩ := first i (by omega)
    rw [Nat.add_comm, period.add_mul i.succ_pos, value power, listed]
    omega

end Queens.Grundy
