module

public import Queens.Automaton.Bounds.Check
public import Queens.Automaton.Bounds.Rounding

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

end Queens.Automaton
