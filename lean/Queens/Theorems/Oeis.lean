module

public import Queens.Statement
public import Queens.Statement.Oeis
public import Queens.Statement.Scan
import Queens.Automaton.Labels.Certified
import Queens.Oeis.Certified
import Queens.Oeis.Questions
import Queens.Oeis.Scan

/-!
# The theorems on the OEIS entries A275885 to A275889

The exact set of values of each entry, and how far apart the 4s of A275888 can be, for the whole
infinite sequence. The entries are defined in `Queens/Statement/Oeis.lean`. The first two theorems
show that those definitions are the right ones.
-/

@[expose] public section

namespace Queens

open Oeis Automaton

variable {q : Nat → Nat}

/-- Each entry has infinitely many terms: every search in its definition finds what it seeks. -/
theorem oeis_entries_exist (hq : IsGreedy q) :
    Endless (Upper q) ∧ Endless (Lower q) ∧
    Endless (fun c => ¬ Upper q c) ∧ Endless (fun c => ¬ Lower q c) ∧
    Endless (StartsRun (Upper q)) ∧ Endless (StartsRun (Lower q)) ∧
    Endless (EndsEqualRun (A275885 q)) :=
  (answers hq (rows_computes hq)).endless

/-- The entries begin with the terms that the OEIS publishes. -/
theorem oeis_first_terms (hq : IsGreedy q) :
    (List.range' 1 20).map (A275884 q) =
      [1, 2, 3, 6, 7, 8, 9, 12, 14, 16, 17, 18, 19, 22, 23, 24, 25, 28, 30, 32] ∧
    (List.range' 1 18).map (A199134 q) =
      [4, 5, 10, 11, 13, 15, 20, 21, 26, 27, 29, 31, 34, 38, 40, 42, 43, 49] ∧
    (List.range' 1 20).map (A275885 q) =
      [2, 2, 1, 1, 2, 2, 1, 1, 1, 1, 1, 2, 2, 1, 1, 2, 1, 1, 1, 1] ∧
    (List.range' 1 20).map (A275886 q) =
      [3, 4, 1, 1, 4, 4, 1, 1, 2, 3, 1, 1, 5, 3, 1, 1, 4, 2, 1, 1] ∧
    (List.range' 1 20).map (A275887 q) =
      [2, 2, 2, 5, 2, 2, 1, 5, 1, 1, 2, 2, 1, 4, 1, 2, 2, 2, 1, 1] ∧
    (List.range' 1 20).map (A275888 q) =
      [1, 1, 3, 1, 1, 1, 3, 2, 2, 1, 1, 1, 3, 1, 1, 1, 3, 2, 2, 1] ∧
    (List.range' 1 20).map (A275889 q) =
      [1, 5, 1, 2, 2, 5, 1, 5, 1, 2, 2, 3, 4, 2, 2, 1, 6, 1, 4, 2] :=
  of_firstTerms (rows_spells hq (rows_computes hq)) (by decide +kernel)

/-- Runs of lower columns have the lengths 1, 2 and 3, and no other. -/
theorem values_A275885 (hq : IsGreedy q) (v : Nat) :
    (∃ i, 1 ≤ i ∧ A275885 q i = v) ↔ v ∈ [1, 2, 3] :=
  have answers := answers hq (rows_computes hq)
  (answers.upperGaps.runLengths rfl (by decide) upper_iff_not_lower
    answers.lowerGaps.endless v).trans (by cases v <;> simp)

/-- Runs of upper columns have the lengths 1 to 5, and no other. -/
theorem values_A275886 (hq : IsGreedy q) (v : Nat) :
    (∃ i, 1 ≤ i ∧ A275886 q i = v) ↔ v ∈ [1, 2, 3, 4, 5] :=
  have answers := answers hq (rows_computes hq)
  (answers.lowerGaps.runLengths rfl (by decide) lower_iff_not_upper
    answers.upperGaps.endless v).trans (by cases v <;> simp)

/-- Runs of equal terms in A275885 have the lengths 1 to 9 and 11, and no other. -/
theorem values_A275887 (hq : IsGreedy q) (v : Nat) :
    (∃ i, 1 ≤ i ∧ A275887 q i = v) ↔ v ∈ [1, 2, 3, 4, 5, 6, 7, 8, 9, 11] :=
  (answers hq (rows_computes hq)).equalRuns.pieces rfl (by decide) v

/-- The gaps between upper columns are 1 to 4, and no other. -/
theorem values_A275888 (hq : IsGreedy q) (v : Nat) :
    (∃ i, 1 ≤ i ∧ A275888 q i = v) ↔ v ∈ [1, 2, 3, 4] :=
  (answers hq (rows_computes hq)).upperGaps.differences rfl v

/-- The gaps between lower columns are 1 to 6, and no other. -/
theorem values_A275889 (hq : IsGreedy q) (v : Nat) :
    (∃ i, 1 ≤ i ∧ A275889 q i = v) ↔ v ∈ [1, 2, 3, 4, 5, 6] :=
  (answers hq (rows_computes hq)).lowerGaps.differences rfl v

/-- The first 4 of A275888 is term 3,073. -/
theorem first_four (hq : IsGreedy q) : IsNext (A275888 q · = 4) 0 3073 :=
  (answers hq (rows_computes hq)).fours.isNext_first

/-- In A275888 there is always a next 4. Consecutive 4s are at least 71 and at most 24,853 terms
apart, and both distances occur. -/
theorem fours_apart (hq : IsGreedy q) :
    (∀ i, ∃ j, IsNext (A275888 q · = 4) i j) ∧
    (∀ i j, Consecutive (A275888 q · = 4) i j → i + 71 ≤ j ∧ j ≤ i + 24853) ∧
    (∃ i, Consecutive (A275888 q · = 4) i (i + 71)) ∧
    (∃ i, Consecutive (A275888 q · = 4) i (i + 24853)) :=
  have answer := (answers hq (rows_computes hq)).fours
  ⟨answer.endless, answer.extremes rfl (by decide)⟩

/-! ## The walk along the antidiagonals

It is defined in `Queens/Statement/Scan.lean`. -/

/-- The walk along the antidiagonals takes the squares `(n, q(n))`: these obey its rule, and no
other set does. So the main theorem is the conjecture of Dekking, Shallit and Sloane. -/
theorem antidiagonal_scan (hq : IsGreedy q) (queen : Nat → Nat → Prop) :
    IsScan queen ↔ ∀ x y, queen x y ↔ y = q x :=
  ⟨fun scan => scan.unique hq.isScan,
    fun same => funext (fun x => funext fun y => propext (same x y)) ▸ hq.isScan⟩

end Queens
