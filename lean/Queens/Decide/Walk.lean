module

public import Queens.Certify.Cells
public import Queens.Certify.Tree
public import Queens.Decide.Formula
public import Queens.Zeckendorf.Digits

/-!
# The tables of atoms

One check, the walk, shows both that a table is a linear comparison and that it is a pattern.
-/

@[expose] public section

/-!
## A table beside a machine that is known to be right

A *machine* gives each tuple a label, and the label tells whether the tuple has some property. The
labels may be without number. A *walk* lists those that occur, each beside the table's state, and the
check sees that the list is closed. Then the table accepts the tuples with that property.
-/

namespace Queens.Decide

open Kernel Zeckendorf

/-- What the check asks about labels. -/
structure Machine (Label : Type) where
  /-- The label is true of the tuple of zeros. -/
  starts : Label → Bool
  /-- If the first label is true of the parents, the second is true after this letter. -/
  follows : Label → Nat → Label → Bool
  /-- The label shows that the property holds, or that it fails. -/
  shows : Label → Bool → Bool

/-- One line of a walk. -/
structure Stop (Label : Type) where
  /-- What is known of the tuple. -/
  label : Label
  /-- Its last digits. -/
  last : Nat
  /-- Its state in the table. -/
  state : Nat
  /-- The number of the stop that follows on each letter, in 16 bits each. -/
  next : Nat

/-- A walk, in `2 ^ depth` chunks. Stop 0 is the start. -/
structure Walk (Label : Type) where
  /-- The depth of the chunks in the tree. -/
  depth : Nat
  /-- The stops, by their numbers. -/
  stops : Tree (Stop Label)

namespace Walk

variable {Label : Type} (w : Walk Label) (m : Machine Label) (t : Table)

/-- The stop agrees with the table, and each letter that may follow leads to a stop. -/
noncomputable def continues (stop : Stop Label) : Bool :=
  stop.casesOn fun label last state next =>
    m.shows label (Nat.beq (bit t.accept state) (nat_lit 1)) &&!
      allFew (Nat.shiftLeft (nat_lit 1) t.arity) fun a =>
        pick (disjoint last a)
          (force (bitField next (Nat.mul a (nat_lit 16)) (nat_lit 16)) fun number =>
            w.stops.find number false fun child => child.casesOn fun label' last' state' _ =>
              Nat.beq last' a &&! Nat.beq state' (t.next state a) &&! m.follows label a label')
          true

/-- The check. -/
noncomputable def tests : Tests :=
  (w.stops.find 0 false fun stop =>
    m.starts stop.label &&! Nat.beq stop.last 0 &&! Nat.beq stop.state t.start) ::
  forBelow (2 ^ w.depth) fun i => (w.stops.chunk w.depth i).all (w.continues m t)

variable {w m t}

/-- Every tuple has a true label that shows the table's answer. -/
theorem sound (valid : t.Valid) (h : Passes (w.tests m t)) (True_ : Label → List Nat → Prop)
    (starts : ∀ l xs, IsRoot xs → m.starts l = true → True_ l xs)
    (follows : ∀ l l' xs, xs.length = t.arity → True_ l (xs.map parent) →
      m.follows l (letter xs) l' = true → True_ l' xs)
    {xs : List Nat} (length : xs.length = t.arity) :
    ∃ l, True_ l xs ∧ m.shows l (t.accept.testBit (t.state xs)) = true := by
  simp only [tests, passes_cons, passes_forBelow] at h
  have all := Tree.all_eq_true.1 ((Pieces.tree _ _ _).sound h.2)
  have ⟨stop, mem, truth, _, state⟩ : ∃ stop ∈ w.stops.toList,
      True_ stop.label xs ∧ stop.last = letter xs ∧ stop.state = t.state xs := by
    revert xs
    refine @tuple_induction _ _ (fun xs _ root => ?_) fun xs length ih => ?_
    · have ⟨stop, mem, first⟩ := Tree.exists_mem_of_find h.1
      simp only [both_eq, Bool.and_eq_true, Nat.beq_eq] at first
      exact ⟨stop, mem, starts _ _ root first.1, root.letter ▸ first.2.1,
        Table.state_root root ▸ first.2.2⟩
    · obtain ⟨⟨label, _, _, next⟩, mem, truth, rfl, rfl⟩ := ih
      have step := all _ mem
      simp only [continues, both_eq, Bool.and_eq_true, allFew_eq_true] at step
      have step := step.2 (letter xs) (by simpa [Nat.one_shiftLeft, length] using letter_lt xs)
      rw [letter_disjoint, pick_eq, if_pos rfl, force_eq] at step
      obtain ⟨⟨label', _, _, _⟩, mem, step⟩ := Tree.exists_mem_of_find step
      simp only [Bool.and_eq_true, Nat.beq_eq] at step
      exact ⟨_, mem, follows _ _ _ length truth step.2.2, step.1, valid.state_eq xs ▸ step.2.1⟩
  have shows := all _ mem
  cases stop
  simp only [continues, both_eq, Bool.and_eq_true, bit_eq] at shows state
  refine ⟨_, truth, ?_⟩
  rw [← state, ← shows.1]
  congr 1
  cases t.accept.testBit _ <;> rfl

end Walk

end Queens.Decide

/-!
## A table for a linear comparison

Let `P` be the difference of the two sides, without their constants, and `N` the same for the numbers
with one more digit 0. One more letter gives `P′ = N + α` and `N′ = N + P + γ`, where `α` and `γ`
depend on the letter alone. Both rise with `P` and `N`, so a label may be a pair of bounds, and
once they are far enough from 0 one label serves for ever.
-/

namespace Queens.Decide

open Kernel Zeckendorf

namespace Term

/-- The term is a sum of multiples of constants, variables and `G` of variables. -/
def isLinear : Term → Bool
  | var _ | const _ | apply 3 (var _) => true
  | add a b => a.isLinear && b.isLinear
  | times _ t => t.isLinear
  | apply _ _ => false

/-- Its value if variable `i` is `x i`, `G` of that is `g i`, and the constants count `one` times. -/
def linear (one : Nat) (x g : Nat → Nat) : Term → Nat
  | var i => x i
  | const c => c * one
  | add a b => a.linear one x g + b.linear one x g
  | times c t => c * t.linear one x g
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
  | times c _ ih => simp only [linear, ← Nat.mul_add]; exact ⟨congrArg _ ih.1, congrArg _ ih.2⟩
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

/-!
## A table for a pattern of digits

The label of a number lists what may remain of the pattern after its digits: Antimirov's partial
derivatives.
-/

namespace Queens

open Kernel Zeckendorf

namespace Pattern

/-- The pattern matches the empty list. -/
def nullable : Pattern → Bool
  | empty | star _ => true
  | digit _ => false
  | concat p r => p.nullable && r.nullable
  | union p r => p.nullable || r.nullable

/-- The patterns that may remain after the digit `d`. -/
def after (d : Nat) : Pattern → List Pattern
  | empty => []
  | digit c => bif Nat.beq c d then [empty] else []
  | concat p r => (p.after d).map (concat · r) ++ bif p.nullable then r.after d else []
  | union p r => p.after d ++ r.after d
  | star p => (p.after d).map (concat · (star p))

private theorem matches_concat {p r : Pattern} {w : List Nat} :
    (concat p r).Matches w ↔ ∃ u v, p.Matches u ∧ r.Matches v ∧ w = u ++ v :=
  ⟨fun h => by cases h; exact ⟨_, _, ‹_›, ‹_›, rfl⟩, fun ⟨_, _, hp, hr, h⟩ => h ▸ .concat hp hr⟩

private theorem matches_union {p r : Pattern} {w : List Nat} :
    (union p r).Matches w ↔ p.Matches w ∨ r.Matches w :=
  ⟨fun | .left h => .inl h | .right h => .inr h, (·.elim .left .right)⟩

theorem nullable_iff {p : Pattern} : p.nullable = true ↔ p.Matches [] := by
  induction p with
  | empty => exact iff_of_true rfl .empty
  | star => exact iff_of_true rfl .stop
  | digit => exact iff_of_false nofun nofun
  | union _ _ ihp ihr => simp [nullable, matches_union, ihp, ihr]
  | concat _ _ ihp ihr =>
    rw [nullable, Bool.and_eq_true, ihp, ihr, matches_concat]
    exact ⟨fun h => ⟨[], [], h.1, h.2, rfl⟩, fun ⟨_, _, _, _, h⟩ => by simp_all⟩

private theorem exists_after {p : Pattern} {d : Nat} {u w : List Nat} (h : p.Matches u)
    (first : u = d :: w) : ∃ r ∈ p.after d, r.Matches w := by
  induction h generalizing w with
  | empty | stop => cases first
  | digit => cases first; exact ⟨empty, by simp [after], .empty⟩
  | left _ ih => exact (ih first).imp fun _ h => ⟨List.mem_append_left _ h.1, h.2⟩
  | right _ ih => exact (ih first).imp fun _ h => ⟨List.mem_append_right _ h.1, h.2⟩
  | concat hp hr ihp ihr =>
    obtain ⟨rfl, rfl⟩ | ⟨_, rfl, rfl⟩ := List.append_eq_cons_iff.1 first
    · exact (ihr rfl).imp fun _ h => ⟨by simp [after, nullable_iff.2 hp, h.1], h.2⟩
    · have ⟨_, mem, h⟩ := ihp rfl
      exact ⟨_, List.mem_append_left _ (List.mem_map_of_mem mem), .concat h hr⟩
  | again _ hr ihp ihr =>
    obtain ⟨rfl, rfl⟩ | ⟨_, rfl, rfl⟩ := List.append_eq_cons_iff.1 first
    · exact ihr rfl
    · have ⟨_, mem, h⟩ := ihp rfl
      exact ⟨_, List.mem_map_of_mem mem, .concat h hr⟩

private theorem matches_of_after {p r : Pattern} {d : Nat} {w : List Nat} (mem : r ∈ p.after d)
    (h : r.Matches w) : p.Matches (d :: w) := by
  induction p generalizing r w with
  | empty => cases mem
  | digit c =>
    obtain ⟨rfl, rfl⟩ : c = d ∧ r = empty := by simpa [after, Bool.cond_eq_ite] using mem
    cases h; exact .digit _
  | union _ _ ihp ihr => exact (List.mem_append.1 mem).elim (.left <| ihp · h) (.right <| ihr · h)
  | star _ ih =>
    obtain ⟨_, inner, rfl⟩ := List.mem_map.1 mem
    obtain ⟨_, _, first, rest, rfl⟩ := matches_concat.1 h
    exact .again (ih inner first) rest
  | concat p _ ihp ihr =>
    obtain mem | mem := List.mem_append.1 mem
    · obtain ⟨_, inner, rfl⟩ := List.mem_map.1 mem
      obtain ⟨_, _, first, rest, rfl⟩ := matches_concat.1 h
      exact .concat (ihp inner first) rest
    · simp only [Bool.cond_eq_ite, List.mem_ite_nil_right] at mem
      exact .concat (nullable_iff.1 mem.1) (ihr mem.2 h)

theorem matches_cons {p : Pattern} {d : Nat} {w : List Nat} :
    p.Matches (d :: w) ↔ ∃ r ∈ p.after d, r.Matches w :=
  ⟨(exists_after · rfl), fun ⟨_, mem, h⟩ => matches_of_after mem h⟩

end Pattern

namespace Decide

/-- The digits of `n`, without leading zeros. -/
private def digitsOf (n : Nat) : List Nat :=
  if _ : n = 0 then [] else digitsOf (parent n) ++ [lastDigit n]
decreasing_by exact parent_lt ‹_›

private theorem digitsOf_eq_nil {n : Nat} : digitsOf n = [] ↔ n = 0 := by
  rw [digitsOf]; split <;> simp [*]

private theorem eq_zero_iff (n : Nat) : n = 0 ↔ parent n = 0 ∧ lastDigit n = 0 :=
  ⟨fun h => by simp [h], fun h => by simpa [h] using (firstChild_parent_add_lastDigit n).symm⟩

private theorem eq_digitsOf_iff {n : Nat} {digits : List Nat} :
    digits = digitsOf n ↔ IsZeckendorf n digits ∧ digits.head? ≠ some 0 := by
  rw [← digits.reverse_reverse]
  induction digits.reverse generalizing n with
  | nil => simp [digitsOf_eq_nil]
  | cons d rest ih =>
    have zero := eq_zero_iff n
    rw [List.reverse_cons, isZeckendorf_concat_iff, digitsOf]
    generalize rest.reverse = rest at ih
    have ih := @ih (parent n)
    have root : parent n = 0 → digitsOf (parent n) = [] := digitsOf_eq_nil.2
    cases rest with
    | nil =>
      simp only [isZeckendorf_nil_iff, List.nil_eq] at ih
      split <;> simp [List.singleton_eq_append_iff] <;> grind
    | cons first rest =>
      split
      · simp; grind
      · rw [List.append_singleton_inj, ih]; simp; grind

private theorem hasDigits_iff {n : Nat} {text : List Char} {p : Pattern}
    (parsed : Pattern.parse text = some p) :
    HasDigits n (String.ofList text) ↔ p.Matches (digitsOf n) := by
  simp only [HasDigits, String.toList_ofList, parsed, Option.some.injEq]
  exact ⟨fun ⟨_, _, same, digits, head, h⟩ => eq_digitsOf_iff.2 ⟨digits, head⟩ ▸ same ▸ h,
    fun h => ⟨p, _, rfl, (eq_digitsOf_iff.1 rfl).1, (eq_digitsOf_iff.1 rfl).2, h⟩⟩

/-- What is known of a number. -/
structure Remainder where
  /-- It is 0, and has no digit. -/
  zero : Bool
  /-- What may remain of the pattern. -/
  patterns : List Pattern
  deriving BEq

/-- The certificate that a table accepts just the numbers whose digits match a pattern. -/
structure Digits where
  /-- The table's number. -/
  table : Nat
  /-- The pattern, as written. -/
  text : List Char
  /-- The pattern, parsed. -/
  pattern : Pattern
  /-- The labels that occur. -/
  walk : Walk Remainder

namespace Digits

variable (c : Digits) (tables : Nat → Table)

/-- `T x ↔ HasDigits x text`. -/
def fact : Fact := ⟨1, .iff (.accepts c.table [.var 0]) (.digits c.text (.var 0))⟩

/-- What may remain after one more digit. -/
def remaining (l : Remainder) (d : Nat) : List Pattern :=
  bif l.zero && Nat.beq d 0 then l.patterns else l.patterns.flatMap (Pattern.after d)

/-- The rules for the labels. -/
def machine : Machine Remainder where
  starts l := l.zero &&! l.patterns == [c.pattern]
  follows l d l' :=
    l'.zero == (l.zero && Nat.beq d 0) &&! l'.patterns.all (remaining l d).contains &&!
      (remaining l d).all l'.patterns.contains
  shows l holds := l.patterns.any Pattern.nullable == holds

/-- The check. -/
noncomputable def tests : Tests :=
  Nat.beq (tables c.table).arity 1 :: (Pattern.parse c.text == some c.pattern) ::
    c.walk.tests c.machine (tables c.table)

/-- The label is true of the number. -/
private def Means (l : Remainder) (n : Nat) : Prop :=
  (l.zero = true ↔ n = 0) ∧ ∀ w, c.pattern.Matches (digitsOf n ++ w) ↔ ∃ r ∈ l.patterns, r.Matches w

variable {c tables}

private theorem means_child {l l' : Remainder} {n : Nat} (means : c.Means l (parent n))
    (follows : c.machine.follows l (lastDigit n) l' = true) : c.Means l' n := by
  simp only [machine, both_eq, Bool.and_eq_true, beq_iff_eq, List.all_eq_true,
    List.contains_iff_mem] at follows
  have zero : (l.zero && Nat.beq (lastDigit n) 0) = true ↔ n = 0 := by
    rw [Bool.and_eq_true, means.1, Nat.beq_eq, ← eq_zero_iff]
  have same (r) : r ∈ l'.patterns ↔ r ∈ remaining l (lastDigit n) := ⟨follows.2.1 r, follows.2.2 r⟩
  refine ⟨follows.1 ▸ zero, fun w => ?_⟩
  simp only [same, remaining, Bool.cond_eq_ite, zero]
  split
  · subst n; exact means.2 w
  · rw [digitsOf, dif_neg ‹_›, List.append_assoc, means.2]
    simp only [List.singleton_append, Pattern.matches_cons, List.mem_flatMap]
    exact ⟨fun ⟨p, mem, r, after, h⟩ => ⟨r, ⟨p, mem, after⟩, h⟩,
      fun ⟨r, ⟨p, mem, after⟩, h⟩ => ⟨p, mem, r, after, h⟩⟩

theorem sound {q : Nat → Nat} (valid : ∀ k, (tables k).Valid) (h : Passes (c.tests tables)) :
    c.fact.Holds q tables := by
  simp only [tests, passes_cons, Nat.beq_eq, beq_iff_eq] at h
  intro xs length
  obtain ⟨n, rfl⟩ := List.length_eq_one_iff.1 length
  have ⟨l, means, shows⟩ := Walk.sound (valid _) h.2.2 (fun l xs => c.Means l (xs.getD 0 0))
    (fun l xs root starts => ?_) (fun l l' xs length means follows => ?_) (xs := [n]) h.1.symm
  · change (tables c.table).accept.testBit ((tables c.table).state [n]) = true ↔ HasDigits n _
    rw [hasDigits_iff h.2.1, ← eq_of_beq shows]
    simpa [Pattern.nullable_iff] using (means.2 []).symm
  · simp only [machine, both_eq, Bool.and_eq_true, beq_iff_eq] at starts
    simp only [root.getD]
    simp [Means, starts, digitsOf_eq_nil.2]
  · obtain ⟨n, rfl⟩ := List.length_eq_one_iff.1 (length.trans h.1)
    exact means_child means follows

end Digits

end Decide

end Queens
