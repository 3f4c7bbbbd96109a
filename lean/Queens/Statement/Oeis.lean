module

/-!
# The OEIS entries: what their theorems speak of

The entries A275885 to A275889 describe how upper and lower columns alternate. This file defines
them for a placement `q`. It imports nothing, and the theorems are in `Queens/Theorems/Oeis.lean`.

Here, as in the OEIS, columns, rows and terms count from 1: column `c` has its queen in row
`q (c - 1) + 1`. The first queen, which is on the diagonal, counts as upper. No entry has a term 0,
and no theorem speaks of one.
-/

@[expose] public section

namespace Queens

/-! ## Sets of positive integers, in increasing order -/

namespace Oeis

/-- `n` is the least member of `P` after `m`. -/
def IsNext (P : Nat → Prop) (m n : Nat) : Prop :=
  m < n ∧ P n ∧ ∀ k, m < k → k < n → ¬ P k

/-- `m` and `n` are consecutive among the positive members of `P`. -/
def Consecutive (P : Nat → Prop) (m n : Nat) : Prop :=
  1 ≤ m ∧ P m ∧ IsNext P m n

/-- There is always a next member of `P`. -/
def Endless (P : Nat → Prop) : Prop :=
  ∀ m, ∃ n, IsNext P m n

/-- The least member of `P` after `m`. It would mean nothing if there were none, but every set to
which this file applies it is endless (`oeis_entries_exist`). -/
noncomputable def next (P : Nat → Prop) (m : Nat) : Nat :=
  Classical.epsilon (IsNext P m)

/-- Positive member number `i` of `P`, and 0 for `i = 0`. -/
noncomputable def nth (P : Nat → Prop) : Nat → Nat
  | 0 => 0
  | i + 1 => next P (nth P i)

/-- A maximal run of positive members of `P` starts at `n`. -/
def StartsRun (P : Nat → Prop) (n : Nat) : Prop :=
  P n ∧ (n = 1 ∨ ¬ P (n - 1))

/-- The length of maximal run number `i` of positive members of `P`. -/
noncomputable def runLength (P : Nat → Prop) (i : Nat) : Nat :=
  let start := nth (StartsRun P) i
  next (fun n => ¬ P n) start - start

/-- Term `i` of the sequence `a` is the last of a maximal run of equal terms. -/
def EndsEqualRun (a : Nat → Nat) (i : Nat) : Prop :=
  a i ≠ a (i + 1)

/-- The queen of column `c` is on or above the diagonal. -/
def Upper (q : Nat → Nat) (c : Nat) : Prop :=
  c ≤ q (c - 1) + 1

/-- The queen of column `c` is below the diagonal. -/
def Lower (q : Nat → Nat) (c : Nat) : Prop :=
  q (c - 1) + 1 < c

end Oeis

/-! ## The entries -/

open Oeis

noncomputable section

variable (q : Nat → Nat) (i : Nat)

/-- The upper columns. -/
def A275884 : Nat := nth (Upper q) i

/-- The lower columns. -/
def A199134 : Nat := nth (Lower q) i

/-- The lengths of the maximal runs of lower columns. -/
def A275885 : Nat := runLength (Lower q) i

/-- The lengths of the maximal runs of upper columns. -/
def A275886 : Nat := runLength (Upper q) i

/-- The lengths of the maximal runs of equal terms in A275885. -/
def A275887 : Nat := nth (EndsEqualRun (A275885 q)) i - nth (EndsEqualRun (A275885 q)) (i - 1)

/-- The differences of A275884: the gaps between upper columns. -/
def A275888 : Nat := A275884 q (i + 1) - A275884 q i

/-- The differences of A199134: the gaps between lower columns. -/
def A275889 : Nat := A199134 q (i + 1) - A199134 q i

end

end Queens
