module

public import Queens.Automaton.Bounds.Check
public import Queens.Automaton.Bounds.Rounding
public import Queens.Golden.Greedy
import Queens.Zeckendorf.Phi

/-!
# Checked intervals hold the rounding, and are the least that do

The *slack* of a column is the room between its rounding and a limit of its state. A transition
divides the slack by `φ` and adds the room between the image of the old limit and the new one. So
the slack is never negative (`slack_nonneg`). Going back from any limit along `k` tight transitions,
and from there to the start, gives a column whose slack has been divided `k` times
(`exists_slack_lt`).
-/

@[expose] public section

namespace Queens.Automaton

section

open Lean.Grind Kernel Phi Zeckendorf

attribute [local instance] Semiring.natCast Ring.intCast

variable {K : Type} [Field K] {φ : K} {c : Intervals} {t : Table} {q : Nat → Nat}

/-- The sign `σ` of a side. -/
def sign (high : Bool) : K := if high then 1 else -1

namespace Intervals

/-- A limit, times the denominator. -/
def limit (φ : K) (c : Intervals) (high : Bool) (s : Nat) : K :=
  (c.limitA high s - bias) + (c.limitB high s - bias) * φ

/-- How far the limit of `target` lies beyond the image of that of `s`, times the denominator. -/
def room (φ : K) (c : Intervals) (high : Bool) (s d target : Nat) : K :=
  c.limit φ high target - (sign high * d * c.denominator * (2 - φ) + c.limit φ (!high) s * (φ - 1))

/-- How far the limit of its state lies beyond the rounding of column `n`, times the denominator. -/
def slack (φ : K) (c : Intervals) (t : Table) (high : Bool) (n : Nat) : K :=
  c.limit φ high (t.stateAt n) - sign high * rounding φ n * c.denominator

/-! ## What the check says -/

/-- The digit `d` may follow the state `s`, and leads to `target`. -/
def IsLink (t : Table) (s d target : Nat) : Prop :=
  s < t.size ∧ d < t.children s ∧ t.next s d = target

private theorem exists_link_of_follow {link target : Nat} {p : Nat → Nat → Bool}
    (h : follow t link target p = true) : ∃ s d, IsLink t s d target ∧ p s d = true :=
  ⟨link / 2, link % 2, by simpa [follow, IsLink, and_assoc, Nat.add_one_le_iff] using h⟩

/-- `check`, as a proposition. -/
structure Valid (c : Intervals) (t : Table) : Prop where
  /-- The denominator is positive. -/
  denominator_pos : 0 < c.denominator
  /-- The interval of the start holds 0. -/
  holdsZero : ∀ high, c.holdsZero high = true
  /-- Each transition carries an interval into the next. -/
  carries : ∀ high s d, s < t.size → d < t.children s →
    c.compareImage leGolden high (!high) s d (t.next s d) = true
  /-- Each limit is the image of another. -/
  tight : ∀ high target, target < t.size →
    ∃ s d, IsLink t s d target ∧ c.compareImage sameGolden high (!high) s d target = true
  /-- Each state but the start follows one of less depth. -/
  reached : ∀ target, target < t.size → target ≠ 0 →
    ∃ s d, IsLink t s d target ∧ c.depth s < c.depth target

theorem valid_of_check (h : c.check t = true) : c.Valid t := by
  simp only [check, checkState, carriesAll_eq_true, carries, sameOrLe_eq, both_eq, force_eq,
    Bool.and_eq_true, allBelow_eq_true, Nat.blt_eq] at h
  simp only [_root_.forall_and] at h
  obtain ⟨pos, zeroHigh, zeroLow, carries, tightHigh, tightLow, reached⟩ := h
  refine ⟨pos, Bool.forall_bool.2 ⟨zeroLow, zeroHigh⟩, Bool.forall_bool.2 ⟨?_, ?_⟩,
    Bool.forall_bool.2 ⟨?_, ?_⟩, fun s hs ne => ?_⟩
  · exact fun s d hs hd => carries.2 s hs d hd
  · exact fun s d hs hd => carries.1 s hs d hd
  · exact fun s hs => exists_link_of_follow (tightLow s hs)
  · exact fun s hs => exists_link_of_follow (tightHigh s hs)
  · have := reached s hs
    rw [isReached, pick_eq, if_neg (by simpa using ne)] at this
    simpa [Nat.add_one_le_iff] using exists_link_of_follow this

/-- A transition from the state of `p` leads to the state of a child of `p`. -/
private theorem IsLink.child (h : t.Computes q) {p d target : Nat}
    (link : IsLink t (t.stateAt p) d target) :
    d + lastDigit p ≤ 1 ∧ t.stateAt (firstChild p + d) = target := by
  have hd : d + lastDigit p ≤ 1 := by have := h.children_eq p; have := link.2.1; omega
  exact ⟨hd, (stateAt_child h.loop hd).trans link.2.2⟩

/-- Every state is that of some column. -/
theorem Valid.exists_stateAt_eq (valid : c.Valid t) (h : t.Computes q) {s : Nat}
    (hs : s < t.size) : ∃ n, t.stateAt n = s := by
  induction hn : c.depth s using Nat.strongRecOn generalizing s with | _ _ ih
  by_cases zero : s = 0
  · exact ⟨0, zero.symm⟩
  · obtain ⟨source, d, link, nearer⟩ := valid.reached s hs zero
    obtain ⟨p, rfl⟩ := ih _ (hn ▸ nearer) link.1 rfl
    exact ⟨_, (link.child h).2⟩

/-! ## Comparisons in the field -/

/-- The test compares two numbers, of which the second exceeds the first by `difference`. -/
def Compares (φ : K) (test : (Nat → Nat → Nat → Nat → Bool) → Bool) (difference : K) : Prop :=
  ∃ a b c d : Nat,
    (∀ compare, test compare = compare a b c d) ∧ difference = c + d * φ - (a + b * φ)

theorem Compares.eq_zero {test} {x : K} (h : Compares φ test x) (same : test sameGolden = true) :
    x = 0 := by
  obtain ⟨a, b, c, d, run, rfl⟩ := h
  obtain ⟨rfl, rfl⟩ : a = c ∧ b = d := by simpa [run, sameGolden] using same
  exact AddCommGroup.sub_self _

variable [LT K]

theorem compares_room (hφ : IsGolden φ) (high : Bool) (s d target : Nat) :
    Compares φ (c.compareImage · high (!high) s d target) (c.room φ high s d target) := by
  refine ⟨_, _, _, _, fun _ => rfl, ?_⟩
  have := hφ.1
  cases high <;>
    simp only [room, limit, sign, pick_eq, Nat.add_eq, Nat.mul_eq, Semiring.natCast_add,
      Semiring.natCast_mul, Bool.false_eq_true, if_true, if_false] <;>
    grind only

theorem slack_child (hφ : IsGolden φ) (high : Bool) {p d : Nat} (hd : d ≤ 1) :
    c.slack φ t high (firstChild p + d) =
      c.slack φ t (!high) p * (φ - 1) +
        c.room φ high (t.stateAt p) d (t.stateAt (firstChild p + d)) := by
  have : (sign (!high) : K) = -sign high := by cases high <;> simp [sign, AddCommGroup.neg_neg]
  simp only [slack, room, rounding_child hφ hd, this]
  grind only

variable [LE K] [Std.LawfulOrderLT K] [Std.IsLinearOrder K] [OrderedRing K]

theorem Compares.nonneg (hφ : IsGolden φ) {test} {x : K} (h : Compares φ test x)
    (le : test leGolden = true) : 0 ≤ x := by
  obtain ⟨a, b, c, d, run, rfl⟩ := h
  exact OrderedAdd.sub_nonneg_iff.2 ((leGolden_iff hφ).1 ((run _).symm.trans le))

/-! ## The slack -/

/-- The interval of its state holds the rounding of every column. -/
theorem Valid.slack_nonneg (valid : c.Valid t) (hφ : IsGolden φ) (h : t.Computes q) (high : Bool)
    (n : Nat) : 0 ≤ c.slack φ t high n := by
  induction n using tree_induction generalizing high with
  | root =>
    have := (leGolden_iff hφ).1 (valid.holdsZero high)
    simp only [slack, limit, rounding_zero, stateAt_zero]
    grind only
  | child p d hd ih =>
    have old := hφ.mul_pred_le_mul_pred (ih !high)
    have new := (compares_room hφ ..).nonneg hφ
      (valid.carries high _ d (h.lt_size p) (by have := h.children_eq p; omega))
    rw [← stateAt_child h.loop hd] at new
    rw [slack_child hφ high (by omega)]
    simpa only [Semiring.zero_mul, Semiring.add_zero] using OrderedAdd.add_le_add old new

/-- The slack is bounded by a natural number, as the field may hold infinite ones. -/
private theorem slack_le (hφ : IsGolden φ) (high : Bool) (n : Nat) :
    c.slack φ t high n ≤ (3 * 2 ^ 101 + c.denominator : Nat) := by
  have size := hφ.bounds
  have scaled := OrderedRing.mul_le_mul_of_nonneg_right (a := -1) (b := sign high * rounding φ n)
    (by have := rounding_bounds hφ n; cases high <;> simp only [sign] <;> grind_linarith)
    (OrderedRing.natCast_nonneg (a := c.denominator))
  have ha : (c.limitA high (t.stateAt n) : K) < (2 ^ 101 : Nat) :=
    OrderedRing.natCast_lt_natCast_of_lt _ _ (bitField_lt ..)
  have hb : (c.limitB high (t.stateAt n) : K) < (2 ^ 101 : Nat) :=
    OrderedRing.natCast_lt_natCast_of_lt _ _ (bitField_lt ..)
  have bias_nonneg : (0 : K) ≤ (bias : Nat) := OrderedRing.natCast_nonneg
  have golden := OrderedRing.mul_le_mul_of_nonneg_right
    (a := (c.limitB high (t.stateAt n) : K) - bias) (b := (2 ^ 101 : Nat)) (by grind only)
    (Preorder.le_of_lt hφ.pos)
  rw [slack, limit, Semiring.natCast_add]
  grind_linarith

/-- Each tight transition divides the slack by `φ`, and `φ` exceeds `(k + 3)/(k + 2)`. -/
private theorem Valid.exists_slack_mul_le (valid : c.Valid t) (hφ : IsGolden φ) (h : t.Computes q)
    (k : Nat) (high : Bool) {s : Nat} (hs : s < t.size) :
    ∃ n, t.stateAt n = s ∧
      c.slack φ t high n * (k + 2) ≤ 2 * ((3 * 2 ^ 101 + c.denominator : Nat) : K) := by
  induction k generalizing high s with
  | zero =>
    obtain ⟨n, rfl⟩ := valid.exists_stateAt_eq h hs
    exact ⟨n, rfl, by have := slack_le (c := c) (t := t) hφ high n; grind only⟩
  | succ k ih =>
    obtain ⟨source, d, link, same⟩ := valid.tight high s hs
    obtain ⟨p, rfl, small⟩ := ih (!high) link.1
    obtain ⟨hd, state⟩ := link.child h
    refine ⟨_, state, Std.le_trans ?_ small⟩
    rw [slack_child hφ high (by omega), state, (compares_room hφ ..).eq_zero same,
      Semiring.add_zero, Semiring.mul_assoc, Semiring.natCast_succ]
    apply OrderedRing.mul_le_mul_of_nonneg_left _ (valid.slack_nonneg hφ h ..)
    clear ih small
    have size := hφ.bounds
    have := OrderedRing.mul_nonneg (a := 2 - φ) (by grind_linarith)
      (OrderedRing.natCast_nonneg (a := k))
    grind_linarith

/-- Each limit is approached, within `1/(k + 1)` for every `k`. -/
theorem Valid.exists_slack_lt (valid : c.Valid t) (hφ : IsGolden φ) (h : t.Computes q) (k : Nat)
    (high : Bool) {s : Nat} (hs : s < t.size) :
    ∃ n, t.stateAt n = s ∧ c.slack φ t high n * (k + 1) < 1 := by
  obtain ⟨bound, approach⟩ : ∃ bound : Nat, ∀ j : Nat,
      ∃ n, t.stateAt n = s ∧ c.slack φ t high n * (j + 2) ≤ 2 * (bound : K) :=
    ⟨_, fun j => valid.exists_slack_mul_le hφ h j high hs⟩
  obtain ⟨n, state, small⟩ := approach (2 * bound * (k + 1))
  refine ⟨n, state, LinearOrder.lt_of_not_le fun large => ?_⟩
  have nonneg := valid.slack_nonneg hφ h high n
  generalize c.slack φ t high n = x at small large nonneg
  have := OrderedRing.mul_le_mul_of_nonneg_right large (OrderedRing.natCast_nonneg (a := bound))
  simp only [Semiring.natCast_mul, Semiring.natCast_succ k] at small
  obtain rfl : x = 0 := by clear approach; grind_linarith
  exact OrderedRing.not_one_lt_zero (R := K) (by clear approach; grind only)

end Intervals

end

/-! ## From the intervals to the best constants

A queen's deviation is its column's rounding plus the output `c`. So the greatest limit plus `c`,
over the states of one kind, is the supremum of the deviations of that kind. It is not attained if
it lies outside `ℤ[φ]`. -/

namespace Extreme

open Lean.Grind Kernel Phi Intervals

attribute [local instance] Semiring.natCast Ring.intCast

variable {K : Type} [Field K] {φ : K} {e : Extreme} {c : Intervals} {t : Table} {q : Nat → Nat}

/-- The constant. -/
def value (φ : K) (e : Extreme) : K := (e.a + e.b * (2 * φ - 1)) / e.denominator

/-- How far the constant lies beyond the queen of column `n`. -/
def gap (φ : K) (e : Extreme) (q : Nat → Nat) (n : Nat) : K :=
  e.value φ - sign e.high * deviation φ q n

private theorem toNat_cast (i : Int) : (i.toNat : K) = (-i).toNat + (i : K) := by
  rw [← Ring.intCast_natCast i.toNat, ← Ring.intCast_natCast (-i).toNat, ← Ring.intCast_add]
  exact congrArg _ (Int.sub_eq_iff_eq_add'.1 i.toNat_sub_toNat_neg)

variable [LE K] [LT K] [Std.LawfulOrderLT K] [Std.IsLinearOrder K] [OrderedRing K]

private theorem value_mul (pos : 0 < e.denominator) :
    e.value φ * e.denominator = e.a + e.b * (2 * φ - 1) :=
  Field.div_mul_cancel (Field.natCast_ne_zero (by omega))

/-- What is compared at the state of `n` is the gap less the slack. -/
private theorem compares_gap (hφ : IsGolden φ) (h : t.Computes q) (pos : 0 < e.denominator)
    (n : Nat) : Compares φ (e.compareState c t · (t.stateAt n))
      ((e.gap φ q n * c.denominator - c.slack φ t e.high n) * e.denominator) := by
  refine ⟨_, _, _, _, fun _ => force_eq .., ?_⟩
  have := value_mul (φ := φ) pos
  simp only [gap, slack, limit, h.deviation_eq hφ, Table.offset, Nat.add_eq, Nat.mul_eq,
    Semiring.natCast_add, Semiring.natCast_mul, toNat_cast (K := K) (2 * e.b),
    toNat_cast (K := K) (e.a - e.b), Int.neg_sub, Ring.intCast_sub, Ring.intCast_mul,
    Ring.intCast_natCast]
  cases e.high <;> simp only [sign, pick_eq, Bool.false_eq_true, if_true, if_false] <;> grind only

private theorem gap_ne_zero (hφ : IsGolden φ) (pos : 0 < e.denominator)
    (outside : ¬ (e.denominator : Int) ∣ 2 * e.b) (n : Nat) : e.gap φ q n ≠ 0 := by
  intro zero
  obtain ⟨a, deviation_eq⟩ := exists_deviation_eq hφ q n
  obtain ⟨σ, sign_eq⟩ : ∃ σ : Int, (sign e.high : K) = σ := by
    cases e.high
    · exact ⟨-1, Ring.intCast_neg_one.symm⟩
    · exact ⟨1, Ring.intCast_one.symm⟩
  rw [gap, deviation_eq, sign_eq] at zero
  have := hφ.eq_zero_of_intCast_eq_mul (a := e.denominator * (σ * a) - e.a + e.b)
    (b := 2 * e.b + e.denominator * (σ * n)) <| by
      have := value_mul (φ := φ) pos
      simp only [Ring.intCast_add, Ring.intCast_sub, Ring.intCast_mul, Ring.intCast_natCast]
      clear outside deviation_eq sign_eq
      grind only
  exact outside ⟨-(σ * n), by rw [Int.mul_neg]; omega⟩

/-- The queen of column `n` is of the kind that the claim is about. -/
def Concerns (e : Extreme) (q : Nat → Nat) (n : Nat) : Prop :=
  e.upper = if n < q n then 1 else 0

/-- No queen of the kind reaches the constant. -/
theorem gap_pos (checked : e.check c t = true) (valid : c.Valid t)
    (hφ : IsGolden φ) (h : t.Computes q) {n : Nat} (kind : e.Concerns q n) : 0 < e.gap φ q n := by
  simp only [check, isSharp, both_eq, Bool.and_eq_true, allBelow_eq_true,
    decide_eq_true_eq] at checked
  obtain ⟨within, -, pos, outside⟩ := checked
  have within := within _ (h.lt_size n)
  rw [isWithin, pick_eq, h.upper_eq, ← kind, Nat.beq_refl, if_pos rfl] at within
  have compared := (compares_gap hφ h pos n).nonneg hφ within
  have slack := valid.slack_nonneg hφ h e.high n
  refine Std.lt_of_le_of_ne ?_ (gap_ne_zero hφ pos outside n).symm
  have cancel {x : K} {k : Nat} (pos : 0 < k) (h : 0 ≤ x * k) : 0 ≤ x :=
    (Field.IsOrdered.mul_le_mul_iff_of_pos_right (OrderedRing.pos_natCast_of_pos k pos)).1
      (by rwa [Semiring.zero_mul])
  exact cancel valid.denominator_pos
    (Std.le_trans slack (OrderedAdd.sub_nonneg_iff.1 (cancel pos compared)))

/-- Some queen of the kind, not that of column 0, comes within `1/(k + 1)` of the constant. -/
theorem exists_gap_lt (checked : e.check c t = true) (valid : c.Valid t)
    (hφ : IsGolden φ) (h : t.Computes q) (k : Nat) :
    ∃ n, 0 < n ∧ e.Concerns q n ∧ e.gap φ q n < 1 / (k + 1) := by
  have positive {n} := gap_pos (n := n) checked valid hφ h
  simp only [check, isSharp, both_eq, Bool.and_eq_true, decide_eq_true_eq, Bool.not_eq_true',
    ← Bool.not_eq_true, allBelow_eq_true] at checked
  obtain ⟨-, met, pos, -⟩ := checked
  obtain ⟨s, listed, upper, same, not_start⟩ : ∃ s, s < t.size ∧ t.upper s = e.upper ∧
      e.compareState c t sameGolden s = true ∧ s ≠ 0 := by simpa [meets] using met
  obtain ⟨n, rfl, small⟩ := valid.exists_slack_lt hφ h k e.high listed
  have kind : e.Concerns q n := upper.symm.trans (h.upper_eq n)
  refine ⟨n, Nat.pos_of_ne_zero (by rintro rfl; exact not_start rfl), kind, ?_⟩
  have slack_eq : e.gap φ q n * c.denominator = c.slack φ t e.high n :=
    AddCommGroup.sub_eq_zero_iff.1 <|
      (Field.of_mul_eq_zero ((compares_gap hφ h pos n).eq_zero same)).resolve_right
        (Field.natCast_ne_zero (by omega))
  have le_slack := OrderedRing.mul_le_mul_of_nonneg_left
    (OrderedRing.natCast_le_natCast_of_le 1 _ valid.denominator_pos)
    (Preorder.le_of_lt (positive kind))
  rw [Semiring.natCast_one, Semiring.mul_one, slack_eq] at le_slack
  have succ_pos : (0 : K) < k + 1 :=
    Semiring.natCast_succ (α := K) k ▸ OrderedRing.pos_natCast_of_pos _ k.succ_pos
  rw [Field.div_eq_mul_inv, Field.IsOrdered.lt_mul_inv_iff_mul_lt _ _ succ_pos]
  exact Preorder.lt_of_le_of_lt
    (OrderedRing.mul_le_mul_of_nonneg_right le_slack (Preorder.le_of_lt succ_pos)) small

end Extreme

/-! ## The four constants

The best bounds and their sharpness, written out, for any table and intervals that pass the checks.
Knuth's ranges follow by rounding. -/

open Lean.Grind Extreme

attribute [local instance] Semiring.natCast Ring.intCast

/-- Minus the infimum for the upper queens, about 0.762211. -/
def upperLow : Extreme := ⟨1, false, -1981289645, 905499171, 57028870⟩

/-- The supremum for the upper queens, about 1.232556. -/
def upperHigh : Extreme := ⟨1, true, -121284225, 85675173, 57028870⟩

/-- Minus the infimum for the lower queens, about 2.887917. -/
def lowerLow : Extreme := ⟨0, false, 555104555, -174596629, 57028870⟩

/-- The supremum for the lower queens, about 3.977939. -/
def lowerHigh : Extreme := ⟨0, true, 399410370, -127894904, 28514435⟩

/-- The intervals are right for the table, and give the four constants. -/
structure GivesConstants (c : Intervals) (t : Table) : Prop where
  /-- The intervals pass their check. -/
  valid : c.Valid t
  /-- Each constant passes its own. -/
  checked : ∀ e ∈ [upperLow, upperHigh, lowerLow, lowerHigh], e.check c t = true

variable {K : Type} [Field K] {φ : K} {c : Intervals} {t : Table} {q : Nat → Nat} {n : Nat}

private theorem gap_upper (upper : n < q n) :
    upperLow.gap φ q n = q n - n * φ - (1981289645 - 905499171 * (2 * φ - 1)) / 57028870 ∧
    upperHigh.gap φ q n = (85675173 * (2 * φ - 1) - 121284225) / 57028870 - (q n - n * φ) := by
  simp only [gap, value, sign, deviation, if_pos upper, upperLow, upperHigh]
  constructor <;> grobner

private theorem gap_lower (lower : q n < n) :
    lowerLow.gap φ q n = q n - n / φ - (174596629 * (2 * φ - 1) - 555104555) / 57028870 ∧
    lowerHigh.gap φ q n = (399410370 - 127894904 * (2 * φ - 1)) / 28514435 - (q n - n / φ) := by
  simp only [gap, value, sign, deviation, if_neg (Nat.lt_asymm lower), lowerLow, lowerHigh]
  generalize (n : K) / φ = line
  constructor <;> grobner

variable [LE K] [LT K] [Std.LawfulOrderLT K] [Std.IsLinearOrder K] [OrderedRing K]

/-- The best constants lie within those of Ho's later revision. -/
theorem later_constants (hφ : IsGolden φ) :
    (19 * (2 * φ - 1) - 49) / 8 < (1981289645 - 905499171 * (2 * φ - 1)) / 57028870 ∧
    (85675173 * (2 * φ - 1) - 121284225) / 57028870 < (2 * φ - 1) - 1 ∧
    15 - 8 * (2 * φ - 1) < (174596629 * (2 * φ - 1) - 555104555) / 57028870 ∧
    (399410370 - 127894904 * (2 * φ - 1)) / 28514435 < 13 - 4 * (2 * φ - 1) := by
  have close := (hφ.ltTimesGolden_iff (a := 161803) (b := 100000)).1 (by decide)
  have size := hφ.bounds
  refine ⟨?_, ?_, ?_, ?_⟩ <;> grind_linarith

namespace GivesConstants

theorem upper_bounds (given : GivesConstants c t) (hφ : IsGolden φ) (h : t.Computes q)
    (upper : n < q n) :
    (1981289645 - 905499171 * (2 * φ - 1)) / 57028870 < q n - n * φ ∧
    q n - n * φ < (85675173 * (2 * φ - 1) - 121284225) / 57028870 := by
  have low := gap_pos (given.checked upperLow (by simp)) given.valid hφ h (if_pos upper).symm
  have high := gap_pos (given.checked upperHigh (by simp)) given.valid hφ h (if_pos upper).symm
  simp only [gap_upper upper, OrderedAdd.sub_pos_iff] at low high
  exact ⟨low, high⟩

theorem lower_bounds (given : GivesConstants c t) (hφ : IsGolden φ) (h : t.Computes q)
    (lower : q n < n) :
    (174596629 * (2 * φ - 1) - 555104555) / 57028870 < q n - n / φ ∧
    q n - n / φ < (399410370 - 127894904 * (2 * φ - 1)) / 28514435 := by
  have kind : 0 = if n < q n then 1 else 0 := (if_neg (Nat.lt_asymm lower)).symm
  have low := gap_pos (given.checked lowerLow (by simp)) given.valid hφ h kind
  have high := gap_pos (given.checked lowerHigh (by simp)) given.valid hφ h kind
  simp only [gap_lower lower, OrderedAdd.sub_pos_iff] at low high
  exact ⟨low, high⟩

private theorem sub_lt_iff {x y z : K} : x - y < z ↔ x < y + z := by
  rw [OrderedAdd.add_lt_left_iff y, AddCommGroup.sub_add_cancel, Semiring.add_comm]

private theorem sub_lt_comm {x y z : K} : x - y < z ↔ x - z < y := by
  rw [sub_lt_iff, sub_lt_iff, Semiring.add_comm]

theorem upper_sharp (given : GivesConstants c t) (hφ : IsGolden φ) (h : t.Computes q) (k : Nat) :
    (∃ n, n < q n ∧
      q n - n * φ < (1981289645 - 905499171 * (2 * φ - 1)) / 57028870 + 1 / (k + 1)) ∧
    (∃ n, n < q n ∧
      (85675173 * (2 * φ - 1) - 121284225) / 57028870 - 1 / (k + 1) < q n - n * φ) := by
  have near (e : Extreme) (listed) (kind : e.upper = 1) :
      ∃ n, n < q n ∧ e.gap φ q n < 1 / (k + 1) :=
    (exists_gap_lt (given.checked e listed) given.valid hφ h k).imp fun n ⟨_, concerns, gap⟩ =>
      ⟨by simpa [Concerns, kind, @eq_comm _ 1] using concerns, gap⟩
  constructor
  · obtain ⟨n, upper, gap⟩ := near upperLow (by simp) rfl
    exact ⟨n, upper, sub_lt_iff.1 ((gap_upper (K := K) upper).1 ▸ gap)⟩
  · obtain ⟨n, upper, gap⟩ := near upperHigh (by simp) rfl
    exact ⟨n, upper, sub_lt_comm.1 ((gap_upper (K := K) upper).2 ▸ gap)⟩

theorem lower_sharp (given : GivesConstants c t) (hφ : IsGolden φ) (hq : IsGreedy q)
    (h : t.Computes q) (k : Nat) :
    (∃ n, q n < n ∧
      q n - n / φ < (174596629 * (2 * φ - 1) - 555104555) / 57028870 + 1 / (k + 1)) ∧
    (∃ n, q n < n ∧
      (399410370 - 127894904 * (2 * φ - 1)) / 28514435 - 1 / (k + 1) < q n - n / φ) := by
  have near (e : Extreme) (listed) (kind : e.upper = 0) :
      ∃ n, q n < n ∧ e.gap φ q n < 1 / (k + 1) :=
    (exists_gap_lt (given.checked e listed) given.valid hφ h k).imp fun n ⟨pos, concerns, gap⟩ =>
      ⟨Nat.lt_of_le_of_ne (by simpa [Concerns, kind, @eq_comm _ 0] using concerns)
        (hq.row_ne_self pos), gap⟩
  constructor
  · obtain ⟨n, lower, gap⟩ := near lowerLow (by simp) rfl
    exact ⟨n, lower, sub_lt_iff.1 ((gap_lower (K := K) lower).1 ▸ gap)⟩
  · obtain ⟨n, lower, gap⟩ := near lowerHigh (by simp) rfl
    exact ⟨n, lower, sub_lt_comm.1 ((gap_lower (K := K) lower).2 ▸ gap)⟩

theorem knuth_ranges (given : GivesConstants c t) (hφ : IsGolden φ) (hq : IsGreedy q)
    (h : t.Computes q) (n : Nat) :
    ((n + 1) / φ - 3 ≤ (q n + 1 : K) ∧ (q n + 1 : K) ≤ (n + 1) / φ + 5) ∨
    ((n + 1) * φ - 2 ≤ (q n + 1 : K) ∧ (q n + 1 : K) ≤ (n + 1) * φ + 1) := by
  have size := hφ.bounds
  rcases Nat.lt_trichotomy n (q n) with upper | same | lower
  · have := given.upper_bounds hφ h upper
    exact .inr (by clear upper; grind_linarith)
  · obtain rfl : n = 0 := Nat.eq_zero_of_not_pos fun pos => hq.row_ne_self pos same.symm
    rw [← same, Semiring.natCast_zero]
    exact .inr (by clear same; grind_linarith)
  · have := given.lower_bounds hφ h lower
    rw [hφ.div_eq] at this ⊢
    exact .inl (by clear lower; grind_linarith)

end GivesConstants

end Queens.Automaton
