module

public import Queens.Oeis.Questions

/-!
# The first terms of the entries

The definitions of the entries search without a bound, so they cannot be evaluated. Here each has a
twin that searches a word of the first columns, and whatever the twin finds is right.
-/

@[expose] public section

namespace Queens.Oeis

/-- Whatever `found` gives is the term of `a`. -/
def Finds (found : Nat → Option Nat) (a : Nat → Nat) : Prop :=
  ∀ i v, found i = some v → a i = v

theorem Finds.map_eq {found : Nat → Option Nat} {a : Nat → Nat} (h : Finds found a)
    {indices terms : List Nat} (eq : indices.map found = terms.map some) :
    indices.map a = terms := by
  induction indices generalizing terms with
  | nil => simpa using eq
  | cons i _ ih =>
    obtain _ | ⟨v, _⟩ := terms
    · nomatch eq
    · obtain ⟨head, tail⟩ := List.cons.inj eq
      rw [List.map, h i v head, ih tail]

/-- The test `p` is right about the set `P` on the positive numbers below `bound`. -/
def Tests (p : Nat → Bool) (bound : Nat) (P : Nat → Prop) : Prop :=
  ∀ n, 0 < n → n < bound → (p n = true ↔ P n)

/-- The twin of `nth`. -/
def nth? (p : Nat → Bool) (bound : Nat) : Nat → Option Nat
  | 0 => some 0
  | i + 1 => (nth? p bound i).bind fun m => Kernel.force m (next? p bound)

/-- The twin of `runLength`. -/
def runLength? (p : Nat → Bool) (bound i : Nat) : Option Nat := do
  let start ← nth? (fun n => p n && (n == 1 || !p (n - 1))) bound i
  let after ← next? (!p ·) bound start
  return after - start

/-- The twin of the difference of two values of `nth`. -/
def difference? (p : Nat → Bool) (bound i j : Nat) : Option Nat := do
  return (← nth? p bound i) - (← nth? p bound j)

section
variable {p : Nat → Bool} {bound : Nat} {P : Nat → Prop}

theorem Tests.not (h : Tests p bound P) : Tests (!p ·) bound (¬ P ·) :=
  fun n positive lt => by simp [← h n positive lt]

theorem Tests.finds_next (h : Tests p bound P) : Finds (next? p bound) (next P) :=
  fun _ _ found => by
    simpa using (isNext_of_search (P := P) 0 found fun k _ lt => by
      simpa using h k (by omega) lt).next_eq

theorem Tests.finds_nth (h : Tests p bound P) : Finds (nth? p bound) (nth P) := by
  intro i
  induction i with
  | zero => exact fun _ => Option.some.inj
  | succ i ih =>
    intro v found
    obtain ⟨m, before, step⟩ := Option.bind_eq_some_iff.1 found
    rw [nth, ih m before, h.finds_next m v step]

theorem Tests.finds_difference (h : Tests p bound P) (f g : Nat → Nat) :
    Finds (fun i => difference? p bound (f i) (g i)) (fun i => nth P (f i) - nth P (g i)) := by
  intro i v found
  simp only [difference?, Option.bind_eq_bind, Option.bind_eq_some_iff] at found
  obtain ⟨m, hm, n, hn, ⟨⟩⟩ := found
  simp only [h.finds_nth _ _ hm, h.finds_nth _ _ hn]

theorem Tests.finds_runLength (h : Tests p bound P) : Finds (runLength? p bound) (runLength P) := by
  have starts : Tests (fun n => p n && (n == 1 || !p (n - 1))) bound (StartsRun P) := by
    intro n positive lt
    by_cases first : n = 1
    · simpa [StartsRun, first] using h n positive lt
    · simp [StartsRun, first, ← h n positive lt, ← h (n - 1) (by omega) (by omega)]
  intro i v found
  simp only [runLength?, Option.bind_eq_bind, Option.bind_eq_some_iff] at found
  obtain ⟨start, hstart, after, hafter, ⟨⟩⟩ := found
  simp only [runLength, starts.finds_nth _ _ hstart, h.not.finds_next _ _ hafter]

theorem Finds.tests_endsEqualRun {found : Nat → Option Nat} {a : Nat → Nat} (h : Finds found a)
    (all : ∀ i, i < bound → (found (i + 1)).isSome = true) :
    Tests (fun i => found i != found (i + 1)) bound (EndsEqualRun a) := by
  rintro (_ | i) positive lt
  · omega
  obtain ⟨v, hv⟩ := Option.isSome_iff_exists.1 (all i (by omega))
  obtain ⟨w, hw⟩ := Option.isSome_iff_exists.1 (all (i + 1) lt)
  simp [EndsEqualRun, hv, hw, h _ _ hv, h _ _ hw]

end

open Automaton

variable {t : Table} {q : Nat → Nat}

/-- Whether column `c` is upper, according to the first block of the given depth. -/
noncomputable def upperInFirstBlock (t : Table) (depth c : Nat) : Bool :=
  (blockWord t depth 0).testBit (c - 1)

theorem tests_upper (h : Spells t q) (depth : Nat) :
    Tests (upperInFirstBlock t depth) (blockLength t depth 0) (Upper q) := fun c positive lt => by
  simpa [upperInFirstBlock, Nat.add_sub_cancel' positive] using
    shows_blockWord h depth 0 (c - 1) (Nat.lt_of_le_of_lt (Nat.sub_le ..) lt)

theorem tests_lower (h : Spells t q) (depth : Nat) :
    Tests (!upperInFirstBlock t depth ·) (blockLength t depth 0) (Lower q) :=
  fun c positive lt => ((tests_upper h depth).not c positive lt).trans (lower_iff_not_upper c).symm

/-- What the twins of the seven entries find in the first block of depth 11. It has 233 columns, and
holds more than 45 runs of lower ones. They stand in one list so that the kernel spells out the
block, and finds its members, only once. -/
noncomputable def firstTerms (t : Table) : Bool × List (List (Option Nat)) :=
  let upper := upperInFirstBlock t 11
  let lower := (!upper ·)
  let length := blockLength t 11 0
  let runs := runLength? lower length
  ((List.range 45).all fun i => (runs (i + 1)).isSome,
    [(List.range' 1 20).map (nth? upper length),
      (List.range' 1 18).map (nth? lower length),
      (List.range' 1 20).map runs,
      (List.range' 1 20).map (runLength? upper length),
      (List.range' 1 20).map fun i => difference? (fun i => runs i != runs (i + 1)) 45 i (i - 1),
      (List.range' 1 20).map fun i => difference? upper length (i + 1) i,
      (List.range' 1 20).map fun i => difference? lower length (i + 1) i])

theorem of_firstTerms (h : Spells t q)
    {uppers lowers lowerRuns upperRuns equalRuns upperGaps lowerGaps : List Nat}
    (found : firstTerms t = (true,
      [uppers, lowers, lowerRuns, upperRuns, equalRuns, upperGaps, lowerGaps].map (·.map some))) :
    (List.range' 1 20).map (A275884 q) = uppers ∧ (List.range' 1 18).map (A199134 q) = lowers ∧
      (List.range' 1 20).map (A275885 q) = lowerRuns ∧
      (List.range' 1 20).map (A275886 q) = upperRuns ∧
      (List.range' 1 20).map (A275887 q) = equalRuns ∧
      (List.range' 1 20).map (A275888 q) = upperGaps ∧
      (List.range' 1 20).map (A275889 q) = lowerGaps := by
  simp only [firstTerms, Prod.mk.injEq, List.all_eq_true, List.mem_range, List.map_cons,
    List.cons.injEq] at found
  obtain ⟨enough, uppers, lowers, lowerRuns, upperRuns, equalRuns, upperGaps, lowerGaps, -⟩ := found
  have upper := tests_upper h 11
  have lower := tests_lower h 11
  have ends := lower.finds_runLength.tests_endsEqualRun enough
  exact ⟨upper.finds_nth.map_eq uppers, lower.finds_nth.map_eq lowers,
    lower.finds_runLength.map_eq lowerRuns, upper.finds_runLength.map_eq upperRuns,
    (ends.finds_difference id (· - 1)).map_eq equalRuns,
    (upper.finds_difference (· + 1) id).map_eq upperGaps,
    (lower.finds_difference (· + 1) id).map_eq lowerGaps⟩

end Queens.Oeis
