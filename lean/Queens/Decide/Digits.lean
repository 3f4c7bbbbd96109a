module

public import Queens.Zeckendorf.Digits
public import Queens.Decide.Formula
public import Queens.Decide.Walk

/-!
# A table for a pattern of digits

The label of a number lists what may remain of the pattern after its digits: Antimirov's partial
derivatives.
-/

@[expose] public section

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
