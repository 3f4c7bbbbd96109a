module

public import Queens.Statement.Automaton
public import Queens.Zeckendorf.Tree

/-!
# The digits are the path down the tree

The Zeckendorf digits of `n` are those of `parent n` and then `lastDigit n`. So they exist, and an
automaton that reads them ends in `stateAt n`.
-/

@[expose] public section

namespace Queens.Zeckendorf

private theorem concat_induction {motive : List Nat → Prop} (nil : motive [])
    (concat : ∀ digits d, motive digits → motive (digits ++ [d])) (digits : List Nat) :
    motive digits := by
  rw [← digits.reverse_reverse]
  induction digits.reverse with
  | nil => exact nil
  | cons d rest ih => exact List.reverse_cons ▸ concat _ d ih

theorem fibSum_concat (k : Nat) (digits : List Nat) (d : Nat) :
    fibSum k (digits ++ [d]) = fibSum (k + 1) digits + d * fib k := by
  induction digits with
  | nil => simp [fibSum]
  | cons _ rest ih => simp +arith [fibSum, ih]

theorem fibSum_three (digits : List Nat) : fibSum 3 digits = fibSum 2 digits + fibSum 1 digits := by
  induction digits with
  | nil => rfl
  | cons _ rest ih =>
    simp only [fibSum, ih, Nat.add_comm _ rest.length]
    rw [fib, Nat.mul_add]
    ac_rfl

/-- `G` moves every digit one place down. -/
theorem G_fibSum {digits : List Nat} (h : ∀ d ∈ digits, d ≤ 1) :
    G (fibSum 2 digits) = fibSum 1 digits := by
  induction digits using concat_induction with
  | nil => rfl
  | concat digits d ih =>
    have := G_child (p := fibSum 2 digits) (h d (by simp))
    rw [firstChild, ih fun d hd => h d (by simp [hd])] at this
    simpa [fibSum_concat, fibSum_three, fib] using this

private theorem fibSum_two_concat {digits : List Nat} (h : ∀ d ∈ digits, d ≤ 1) (d : Nat) :
    fibSum 2 (digits ++ [d]) = firstChild (fibSum 2 digits) + d := by
  simp [fibSum_concat, fibSum_three, fib, firstChild, G_fibSum h]

private theorem ones_infix_concat {digits : List Nat} {d : Nat} :
    [1, 1] <:+: digits ++ [d] ↔ [1, 1] <:+: digits ∨ digits.getLastD 0 = 1 ∧ d = 1 := by
  rw [List.infix_concat_iff, Or.comm, ← List.reverse_prefix]
  cases digits using concat_induction <;> simp [@eq_comm _ 1, and_comm]

private theorem isZeckendorf_concat_iff_getLastD {n d : Nat} {digits : List Nat} :
    IsZeckendorf n (digits ++ [d]) ↔
      ∃ p, IsZeckendorf p digits ∧ d + digits.getLastD 0 ≤ 1 ∧ n = firstChild p + d := by
  have last := @List.getLastD_mem_cons _ digits 0
  have sum := fun h => @fibSum_two_concat digits h d
  simp only [IsZeckendorf, ones_infix_concat, List.forall_mem_append, List.forall_mem_singleton]
  constructor
  · rintro ⟨⟨bits, hd⟩, apart, rfl⟩
    have : digits.getLastD 0 ≤ 1 := (List.mem_cons.1 last).elim (by omega) (bits _)
    have := not_or.1 apart
    exact ⟨_, ⟨bits, this.1, rfl⟩, by omega, sum bits⟩
  · rintro ⟨_, ⟨bits, apart, rfl⟩, hd, rfl⟩
    exact ⟨⟨bits, by omega⟩, not_or.2 ⟨apart, by omega⟩, sum bits⟩

private theorem getLastD_eq {n : Nat} {digits : List Nat} (h : IsZeckendorf n digits) :
    digits.getLastD 0 = lastDigit n := by
  induction digits using concat_induction generalizing n with
  | nil => exact h.2.2 ▸ rfl
  | concat digits d ih =>
    obtain ⟨p, hp, hd, rfl⟩ := isZeckendorf_concat_iff_getLastD.1 h
    rw [lastDigit_child (ih hp ▸ hd), List.getLastD_concat]

@[simp] theorem isZeckendorf_nil_iff {n : Nat} : IsZeckendorf n [] ↔ n = 0 := by
  simpa [IsZeckendorf, fibSum] using eq_comm

theorem isZeckendorf_concat_iff {n d : Nat} {digits : List Nat} :
    IsZeckendorf n (digits ++ [d]) ↔ IsZeckendorf (parent n) digits ∧ d = lastDigit n := by
  rw [isZeckendorf_concat_iff_getLastD]
  constructor
  · rintro ⟨p, hp, hd, rfl⟩
    rw [getLastD_eq hp] at hd
    rw [parent_child hd, lastDigit_child hd]
    exact ⟨hp, rfl⟩
  · rintro ⟨hp, rfl⟩
    exact ⟨_, hp, getLastD_eq hp ▸ lastDigit_add_lastDigit_parent n,
      (firstChild_parent_add_lastDigit n).symm⟩

theorem isZeckendorf_child {p d : Nat} {digits : List Nat} (h : IsZeckendorf p digits)
    (hd : d + lastDigit p ≤ 1) : IsZeckendorf (firstChild p + d) (digits ++ [d]) := by
  rw [isZeckendorf_concat_iff, parent_child hd, lastDigit_child hd]
  exact ⟨h, rfl⟩

/-- Induction along the digits of a number. -/
theorem digits_induction {motive : Nat → List Nat → Prop} (root : motive 0 [])
    (child : ∀ p d digits, d + lastDigit p ≤ 1 → motive p digits →
      motive (firstChild p + d) (digits ++ [d]))
    {n : Nat} {digits : List Nat} (h : IsZeckendorf n digits) : motive n digits := by
  induction digits using concat_induction generalizing n with
  | nil => exact isZeckendorf_nil_iff.1 h ▸ root
  | concat digits d ih =>
    obtain ⟨hp, rfl⟩ := isZeckendorf_concat_iff.1 h
    have := child _ _ _ (lastDigit_add_lastDigit_parent n) (ih hp)
    rwa [firstChild_parent_add_lastDigit] at this

/-- Zeckendorf's theorem: every number has digits. -/
theorem exists_isZeckendorf (n : Nat) : ∃ digits, IsZeckendorf n digits := by
  induction n using tree_induction with
  | root => exact ⟨[], by simp⟩
  | child p d hd ih => exact ih.elim fun _ h => ⟨_, isZeckendorf_child h hd⟩

theorem fibSum_one_eq_G {n : Nat} {digits : List Nat} (h : IsZeckendorf n digits) :
    fibSum 1 digits = G n := by
  rw [← G_fibSum h.1, h.2.2]

end Queens.Zeckendorf
