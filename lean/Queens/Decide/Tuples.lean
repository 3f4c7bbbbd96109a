module

public import Queens.Zeckendorf.Tree
public import Queens.Decide.Columns

/-!
# Tuples in the Zeckendorf tree

A tuple of numbers is reached from the tuple of their parents by a *letter*, whose bit `i` is the
last digit of number `i`. So there are no words and no padding: each proof is an induction down the
tree.
-/

@[expose] public section

namespace Queens.Decide

open Zeckendorf

/-- The last digits of a tuple, as the bits of one number. -/
def letter : List Nat → Nat
  | [] => 0
  | x :: xs => lastDigit x + 2 * letter xs

theorem letter_lt (xs : List Nat) : letter xs < 2 ^ xs.length := by
  induction xs with
  | nil => decide
  | cons x xs ih => have := lastDigit_le_one x; simp only [letter, List.length_cons]; omega

theorem letter_append (xs ys : List Nat) :
    letter (xs ++ ys) = letter xs + 2 ^ xs.length * letter ys := by
  induction xs with
  | nil => simp [letter]
  | cons x xs ih => simp only [List.cons_append, letter, ih, List.length_cons]; grind

theorem bit_letter (xs : List Nat) (i : Nat) : bit (letter xs) i = lastDigit (xs.getD i 0) := by
  rw [bit_eq]
  induction xs generalizing i with
  | nil => simp [letter]
  | cons x xs ih =>
    have := lastDigit_le_one x
    cases i with
    | zero => rw [Nat.toNat_testBit, letter, List.getD_cons_zero]; omega
    | succ i => rw [Nat.testBit_succ, List.getD_cons_succ, ← ih, letter]; congr 2; omega

theorem getD_map_parent (xs : List Nat) (i : Nat) :
    (xs.map parent).getD i 0 = parent (xs.getD i 0) := by
  simp only [List.getD_eq_getElem?_getD, List.getElem?_map]
  cases xs[i]? <;> rfl

/-- No 1 follows a 1. -/
theorem letter_disjoint (xs : List Nat) : disjoint (letter (xs.map parent)) (letter xs) = true := by
  refine disjoint_eq_true.2 fun i h => ?_
  have := lastDigit_add_lastDigit_parent (xs.getD i 0)
  rw [← getD_map_parent, ← bit_letter, ← bit_letter, bit_eq, bit_eq, h] at this
  simpa using this

/-- A letter that puts no 1 after a 1 leads to a tuple. -/
theorem exists_children (ps : List Nat) {a : Nat} (small : a < 2 ^ ps.length)
    (apart : disjoint (letter ps) a = true) : ∃ xs, List.map parent xs = ps ∧ letter xs = a := by
  induction ps generalizing a with
  | nil => exact ⟨[], rfl, by simp at small; exact small.symm⟩
  | cons p ps ih =>
    rw [disjoint_eq_true, ← Nat.and_forall_add_one] at apart
    have := lastDigit_le_one p
    have half : letter (p :: ps) / 2 = letter ps := by rw [letter]; omega
    simp only [Nat.testBit_succ, half, ← disjoint_eq_true, Nat.testBit_zero] at apart
    obtain ⟨xs, rfl, hxs⟩ := ih (by rw [List.length_cons] at small; omega) apart.2
    have hd : a % 2 + lastDigit p ≤ 1 := by have := apart.1; simp [letter] at this; omega
    exact ⟨(firstChild p + a % 2) :: xs, by rw [List.map_cons, parent_child hd],
      by rw [letter, lastDigit_child hd]; omega⟩

/-- Every number of the tuple is 0. -/
abbrev IsRoot (xs : List Nat) : Prop := ∀ x ∈ xs, x = 0

theorem IsRoot.getD {xs : List Nat} (root : IsRoot xs) (i : Nat) : xs.getD i 0 = 0 := by
  rw [List.getD_eq_getElem?_getD]
  cases found : xs[i]? with
  | none => rfl
  | some x => exact root x (List.mem_of_getElem? found)

theorem IsRoot.map_parent {xs : List Nat} (root : IsRoot xs) : xs.map parent = xs :=
  (List.map_congr_left fun x hx => by rw [root x hx]; rfl).trans xs.map_id

theorem IsRoot.letter {xs : List Nat} (root : IsRoot xs) : letter xs = 0 := by
  induction xs with
  | nil => rfl
  | cons x xs ih => rw [IsRoot, List.forall_mem_cons] at root; rw [Decide.letter, ih root.2, root.1]; rfl

theorem sum_map_parent_lt {xs : List Nat} (h : ¬ IsRoot xs) : (xs.map parent).sum < xs.sum := by
  induction xs with
  | nil => exact absurd nofun h
  | cons x xs ih =>
    have := parent_bounds x
    rw [List.map_cons, List.sum_cons, List.sum_cons]
    by_cases root : IsRoot xs
    · have := parent_lt fun zero : x = 0 => h (List.forall_mem_cons.2 ⟨zero, root⟩)
      rw [root.map_parent]; omega
    · have := ih root; omega

/-- Induction down the tree, for tuples of one length. -/
theorem tuple_induction {motive : List Nat → Prop} {arity : Nat}
    (root : ∀ xs, xs.length = arity → IsRoot xs → motive xs)
    (child : ∀ xs, xs.length = arity → motive (xs.map parent) → motive xs)
    (xs : List Nat) (length : xs.length = arity) : motive xs :=
  if h : IsRoot xs then root xs length h
  else child xs length (tuple_induction root child (xs.map parent) (by simpa using length))
termination_by xs.sum
decreasing_by exact sum_map_parent_lt h

end Queens.Decide
