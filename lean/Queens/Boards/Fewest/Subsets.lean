module

public import Queens.Certify.Kernel

/-!
# All subsets of a few things at once

A subset of `k` things is a list of `k` Booleans, and so a number below `2 ^ k`. A family of subsets
is then a number of `2 ^ k` bits, and the kernel intersects two families in one step.
-/

@[expose] public section

namespace Queens.Boards.Fewest

open Kernel

variable {α : Type}

/-- The bit that stands for a subset. -/
def bitOf : List Bool → Nat
  | [] => 0
  | chosen :: rest => (if chosen then 2 ^ rest.length else 0) + bitOf rest

/-- The total weight of a subset. -/
def weigh : List Int → List Bool → Int
  | weight :: weights, chosen :: rest => weight * chosen.toNat + weigh weights rest
  | _, _ => 0

/-- `k x`, with `x` first evaluated to a literal. -/
@[inline] def forceInt (x : Int) (k : Int → α) : α :=
  match x with
  | .ofNat n => force n fun n => k (.ofNat n)
  | .negSucc n => force n fun n => k (.negSucc n)

@[simp] theorem forceInt_eq (x : Int) (k : Int → α) : forceInt x k = k x := by
  cases x <;> rfl

/-- `k xs`, with `xs` first evaluated to a list of literals. -/
def forceInts : List Int → (List Int → α) → α
  | [], k => k []
  | x :: xs, k => forceInt x fun x => forceInts xs fun xs => k (x :: xs)

@[simp] theorem forceInts_eq (xs : List Int) (k : List Int → α) : forceInts xs k = k xs := by
  induction xs generalizing k <;> simp [forceInts, *]

/-- How far below 0 the lightest subset weighs. -/
def debt : List Int → Nat
  | [] => 0
  | weight :: weights => Nat.add (-weight).toNat (debt weights)

/-- `atLeast` for one more thing, given the `rest` and how many `subsets` those have. A weight of 0
costs no second call. -/
def withWeight (weight : Int) (subsets : Nat) (rest : Nat → Nat) (need : Nat) : Nat :=
  let heavier (more : Nat) := force (Nat.sub need more) rest
  weight.casesOn
    (fun gain => Nat.lor (rest need)
      (Nat.shiftLeft (pick (gain.beq (nat_lit 0)) (rest need) (heavier gain)) subsets))
    fun loss => Nat.lor (heavier loss.succ) (Nat.shiftLeft (rest need) subsets)

/-- The family of the subsets that weigh at least `need` more than the lightest. Counting from there
keeps to `Nat`, where the kernel is quick. -/
noncomputable def atLeast (weights : List Int) : (need : Nat) → Nat :=
  weights.rec (Nat.sub (nat_lit 1)) fun weight weights => withWeight weight (2 ^ weights.length)

/-- What compiled code runs in place of `atLeast`. -/
def atLeastCompiled : List Int → Nat → Nat
  | [], need => 1 - need
  | weight :: weights, need => withWeight weight (2 ^ weights.length) (atLeastCompiled weights) need

@[csimp] theorem atLeast_eq_atLeastCompiled : @atLeast = @atLeastCompiled := by
  funext weights
  induction weights with
  | nil => rfl
  | cons weight weights ih => exact congrArg (withWeight weight (2 ^ weights.length)) ih

private theorem atLeast_cons (weight : Int) (weights : List Int) (need : Nat) :
    atLeast (weight :: weights) need = atLeast weights (need - (-weight).toNat) |||
      atLeast weights (need - weight.toNat) <<< 2 ^ weights.length := by
  match weight with
  | 0 | .ofNat (_ + 1) | .negSucc _ => rfl

theorem bitOf_lt (subset : List Bool) : bitOf subset < 2 ^ subset.length := by
  induction subset with
  | nil => decide
  | cons chosen rest ih => simp only [bitOf, List.length_cons]; split <;> omega

private theorem testBit_atLeast_of_le {weights : List Int} {need i : Nat}
    (h : 2 ^ weights.length ≤ i) : (atLeast weights need).testBit i = false := by
  induction weights generalizing need i with
  | nil =>
    exact Nat.testBit_lt_two_pow <|
      Nat.lt_of_le_of_lt (Nat.sub_le 1 need) (Nat.one_lt_two_pow (Nat.ne_of_gt h))
  | cons weight weights ih =>
    rw [List.length_cons] at h
    rw [atLeast_cons, Nat.testBit_or, Nat.testBit_shiftLeft, ih (by omega), ih (by omega)]
    simp

private theorem weigh_add_debt_nonneg (weights : List Int) (subset : List Bool) :
    0 ≤ weigh weights subset + debt weights := by
  fun_induction weigh with
  | case1 _ _ chosen => cases chosen <;> simp [debt] <;> omega
  | case2 => simp

theorem testBit_atLeast {weights : List Int} {subset : List Bool} {need : Nat}
    (h : weights.length = subset.length) :
    (atLeast weights need).testBit (bitOf subset) ↔ need ≤ weigh weights subset + debt weights := by
  induction subset generalizing weights need with
  | nil =>
    obtain rfl := List.eq_nil_of_length_eq_zero h
    cases need <;> simp [atLeast, bitOf, weigh, debt]
  | cons chosen rest ih =>
    obtain _ | ⟨weight, weights⟩ := weights
    · cases h
    replace h : weights.length = rest.length := Nat.succ.inj h
    have small := bitOf_lt rest
    have := weigh_add_debt_nonneg weights rest
    rw [atLeast_cons, Nat.testBit_or, Nat.testBit_shiftLeft, bitOf, weigh, debt, h]
    cases chosen
    · simp [Nat.not_le.2 small, ih h]
      omega
    · rw [if_pos rfl, testBit_atLeast_of_le (h ▸ Nat.le_add_right ..)]
      simp [ih h]
      omega

/-- The family of the subsets of `things` that have a member among the `wanted`. -/
def meeting (things : List α) (wanted : α → Bool) : Nat :=
  forceInts (things.map fun x => (wanted x).toNat) (atLeast · 1)

theorem testBit_meeting {things : List α} {wanted chosen : α → Bool} {x : α} (mem : x ∈ things)
    (hw : wanted x) (hc : chosen x) : (meeting things wanted).testBit (bitOf (things.map chosen)) := by
  have count : weigh (things.map fun x => (wanted x).toNat) (things.map chosen) =
      things.countP fun x => wanted x && chosen x := by
    clear mem
    induction things with
    | nil => rfl
    | cons y ys ih =>
      simp only [List.map_cons, weigh, ih, List.countP_cons]
      cases wanted y <;> cases chosen y <;> simp [Int.add_comm]
  have : 0 < things.countP fun x => wanted x && chosen x :=
    List.countP_pos_iff.2 ⟨x, mem, by simp [hw, hc]⟩
  rw [meeting, forceInts_eq, testBit_atLeast (by simp), count]
  omega

end Queens.Boards.Fewest
