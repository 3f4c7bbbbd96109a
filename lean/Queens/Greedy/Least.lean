/-!
# Least numbers

The rule, the least free row and the least free diagonal all ask for the least number with some
property. Here it is found by a bounded search, which the kernel can run.
-/

namespace Queens

/-- The least number from `start` on that satisfies `p`, if one of the next `fuel` does. -/
def search (p : Nat → Bool) (start : Nat) : (fuel : Nat) → Nat
  | 0 => start
  | fuel + 1 => if p start then start else search p (start + 1) fuel

theorem search_spec {p : Nat → Bool} {start fuel : Nat} (h : p (start + fuel) = true) :
    p (search p start fuel) = true ∧ ∀ k, start ≤ k → k < search p start fuel → p k = false := by
  induction fuel generalizing start with
  | zero => exact ⟨h, by rw [search]; omega⟩
  | succ fuel ih =>
    have ⟨found, least⟩ := @ih (start + 1) (by rwa [Nat.add_right_comm])
    rw [search]
    split
    · exact ⟨‹_›, by omega⟩
    · exact ⟨found, fun k _ hk => if e : k = start then by simp_all else least k (by omega) hk⟩

/-- The least number that is not in the list. -/
def leastAbsent (l : List Nat) : Nat :=
  search (· ∉ l) 0 (l.sum + 1)

private theorem le_sum_of_mem {l : List Nat} {k : Nat} (h : k ∈ l) : k ≤ l.sum := by
  induction h <;> rw [List.sum_cons] <;> omega

theorem leastAbsent_spec (l : List Nat) : leastAbsent l ∉ l ∧ ∀ k, k < leastAbsent l → k ∈ l := by
  have absent : 0 + (l.sum + 1) ∉ l := fun h => by have := le_sum_of_mem h; omega
  simpa [leastAbsent] using search_spec (p := (· ∉ l)) (decide_eq_true absent)

/-- The least number outside a set, given as a bit mask. -/
def leastClear (set : Nat) : Nat :=
  search (!set.testBit ·) 0 set

theorem leastClear_spec (set : Nat) :
    set.testBit (leastClear set) = false ∧ ∀ k, k < leastClear set → set.testBit k = true := by
  have clear : (!set.testBit (0 + set)) = true := by
    simp [Nat.testBit_lt_two_pow Nat.lt_two_pow_self]
  simpa [leastClear] using search_spec (p := (!set.testBit ·)) clear

end Queens
