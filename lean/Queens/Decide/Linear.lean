module

public import Queens.Decide.Formula
public import Queens.Decide.Walk

/-!
# A table for a linear comparison

Let `P` be the difference of the two sides, without their constants, and `N` the same for the numbers
with one more digit 0. One more letter gives `P′ = N + α` and `N′ = N + P + γ`, where `α` and `γ`
depend on the letter alone. Both rise with `P` and `N`, so a label may be a pair of bounds, and
once they are far enough from 0 one label serves for ever.
-/

@[expose] public section

namespace Queens.Decide

open Kernel Zeckendorf

namespace Term

/-- The term is a sum of multiples of constants, variables and `G` of variables. -/
def isLinear : Term → Bool
  | var _ | const _ | apply 3 (var _) => true
  | add a b => a.isLinear && b.isLinear
  | times _ _ t => t.isLinear
  | apply _ _ => false

/-- Its value if variable `i` is `x i`, `G` of that is `g i`, and the constants count `one` times. -/
def linear (one : Nat) (x g : Nat → Nat) : Term → Nat
  | var i => x i
  | const c => c * one
  | add a b => a.linear one x g + b.linear one x g
  | times _ c t => c * t.linear one x g
  | apply _ (var i) => g i
  | apply _ _ => 0

/-- The constant part. -/
def constant : Term → Nat := linear 1 (fun _ => 0) fun _ => 0

/-- This side's share of `α`. -/
def alpha (t : Term) (a : Nat) : Nat := t.linear 0 (bit a) (bit a)

/-- This side's share of `γ`. -/
def gamma (t : Term) (a : Nat) : Nat := t.linear 0 (fun i => 2 * bit a i) (bit a)

/-- This side's share of `P`. -/
private def now (t : Term) (xs : List Nat) : Nat :=
  t.linear 0 (xs.getD · 0) fun i => G (xs.getD i 0)

/-- This side's share of `N`. -/
private def soon (t : Term) (xs : List Nat) : Nat :=
  t.linear 0 (fun i => firstChild (xs.getD i 0)) (xs.getD · 0)

private theorem eval_eq {t : Term} (h : t.isLinear = true) (q : Nat → Nat) (xs : List Nat) :
    t.eval q xs = t.now xs + t.constant := by
  unfold now constant
  fun_induction isLinear t <;> simp_all [linear, eval, function, Nat.mul_add]
  omega

private theorem root_eq (t : Term) {xs : List Nat} (root : IsRoot xs) :
    t.now xs = 0 ∧ t.soon xs = 0 := by
  simp only [now, soon, root.getD, G_zero, firstChild_zero, and_self]
  fun_induction linear 0 (fun _ => 0) (fun _ => 0) t <;> simp_all

private theorem child_eq (t : Term) (xs : List Nat) :
    t.now xs = t.soon (xs.map parent) + t.alpha (letter xs) ∧
      t.soon xs = t.soon (xs.map parent) + t.now (xs.map parent) + t.gamma (letter xs) := by
  have child (i) := firstChild_parent_add_lastDigit (xs.getD i 0)
  have g (i) := G_eq_parent_add_lastDigit (xs.getD i 0)
  unfold now soon alpha gamma firstChild at *
  induction t with
  | const => simp [linear]
  | add _ _ _ _ => simp only [linear]; omega
  | times _ c _ ih => simp only [linear, ← Nat.mul_add]; exact ⟨congrArg _ ih.1, congrArg _ ih.2⟩
  | var i =>
    have := child i; have := g i
    simp only [linear, getD_map_parent, bit_letter]; omega
  | apply _ t _ =>
    cases t with
    | var i =>
      have := child i; have := g i
      simp only [linear, getD_map_parent, bit_letter]; omega
    | _ => simp [linear]

end Term

/-- What is known of `P` and `N`, each plus a bias. -/
structure Bounds where
  /-- They are at least the two numbers. -/
  atLeast : Bool
  /-- They are at most the two numbers. -/
  atMost : Bool
  /-- The bound on `P`. -/
  now : Nat
  /-- The bound on `N`. -/
  soon : Nat
  deriving BEq, Hashable

/-- The certificate that a table accepts just where a comparison holds. -/
structure Linear where
  /-- The table's number. -/
  table : Nat
  /-- The comparison. -/
  how : Comparison
  /-- Its left side. -/
  left : Term
  /-- Its right side. -/
  right : Term
  /-- Keeps the labels from being negative. -/
  bias : Nat
  /-- The labels that occur. -/
  walk : Walk Bounds

namespace Linear

variable (c : Linear) (tables : Nat → Table)

/-- `T xs ↔ left ⋈ right`. -/
def fact : Fact :=
  ⟨(tables c.table).arity,
    .iff (.accepts c.table (Term.vars (tables c.table).arity)) (.compare c.how c.left c.right)⟩

/-- A new label claims only what an old one gave: `x ≤ y` or `y ≤ x`, and so for `u` and `v`. -/
noncomputable def implies (old new : Bounds) (x y u v : Nat) : Bool :=
  pick new.atLeast (old.atLeast &&! Nat.ble x y &&! Nat.ble u v) true &&!
    pick new.atMost (old.atMost &&! Nat.ble y x &&! Nat.ble v u) true

/-- The rules for the labels. -/
noncomputable def machine : Machine Bounds where
  starts l := Nat.beq l.now c.bias &&! Nat.beq l.soon c.bias
  follows l a l' :=
    implies l l' (Nat.add l'.now (c.right.alpha a)) (Nat.add l.soon (c.left.alpha a))
      (Nat.add l'.soon (Nat.add c.bias (c.right.gamma a)))
      (Nat.add (Nat.add l.soon l.now) (c.left.gamma a))
  shows l holds :=
    force (Nat.add l.now c.left.constant) fun x => force (Nat.add c.bias c.right.constant) fun y =>
      match c.how, holds with
      | .eq, true => l.atLeast &&! l.atMost &&! Nat.beq x y
      | .eq, false => pick (Nat.blt x y) l.atMost (l.atLeast &&! Nat.blt y x)
      | .lt, true => l.atMost &&! Nat.blt x y
      | .lt, false => l.atLeast &&! Nat.ble y x
      | .le, true => l.atMost &&! Nat.ble x y
      | .le, false => l.atLeast &&! Nat.blt y x

/-- The check. -/
noncomputable def tests : Tests :=
  c.left.isLinear :: c.right.isLinear :: c.walk.tests c.machine (tables c.table)

/-- The label is true of the tuple. -/
private def Means (l : Bounds) (xs : List Nat) : Prop :=
  (l.atLeast = true → l.now + c.right.now xs ≤ c.bias + c.left.now xs ∧
    l.soon + c.right.soon xs ≤ c.bias + c.left.soon xs) ∧
  (l.atMost = true → c.bias + c.left.now xs ≤ l.now + c.right.now xs ∧
    c.bias + c.left.soon xs ≤ l.soon + c.right.soon xs)

variable {c tables}

theorem sound {q : Nat → Nat} (valid : ∀ k, (tables k).Valid) (h : Passes (c.tests tables)) :
    (c.fact tables).Holds q tables := by
  rw [tests, passes_cons, passes_cons] at h
  intro xs (length : xs.length = (tables c.table).arity)
  have ⟨l, means, shows⟩ := Walk.sound (valid _) h.2.2 c.Means (fun l xs root starts => ?_)
    (fun l l' xs _ means follows => ?_) length
  · simp only [fact, Formula.Holds, ← length, Term.eval_vars, Table.Accepts, Term.eval_eq h.1,
      Term.eval_eq h.2.1]
    generalize (tables c.table).accept.testBit _ = holds at shows
    simp only [machine, force_eq] at shows
    unfold Means at means
    split at shows <;> rename_i how <;>
      simp only [both_eq, pick_eq, Bool.ite_eq_true_distrib, Bool.and_eq_true, Nat.beq_eq, Nat.blt_eq,
        Nat.ble_eq, Nat.add_eq] at shows <;> simp only [how, Comparison.Holds] <;> clear h valid <;> grind
  · simp only [machine, both_eq, Bool.and_eq_true, Nat.beq_eq] at starts
    simp [Means, Term.root_eq _ root, starts]
  · have := c.left.child_eq xs
    have := c.right.child_eq xs
    simp only [machine, implies, both_eq, pick_eq, Bool.and_eq_true, Nat.add_eq] at follows
    refine ⟨fun claimed => ?_, fun claimed => ?_⟩
    all_goals simp only [claimed, if_true, Bool.and_eq_true, Nat.ble_eq] at follows
    · have := means.1 follows.1.1; omega
    · have := means.2 follows.2.1; omega

end Linear

end Queens.Decide
