module

public import Queens.Oeis.Fold

/-!
# The OEIS entries as questions about gaps

Four questions settle the five entries and the distances between 4s. Each is shown here to ask what
it is meant to. The depths, heights and witnesses affect only whether its check succeeds, and how
fast.
-/

@[expose] public section

namespace Queens.Oeis

section

open Kernel

variable {q : Nat → Nat}

theorem lower_iff_not_upper (c : Nat) : Lower q c ↔ ¬ Upper q c := Nat.not_le.symm

theorem upper_iff_not_lower (c : Nat) : Upper q c ↔ ¬ Lower q c := Nat.not_lt.symm

theorem Shows.lower {n length word i : Nat} (h : Shows q n length word) (hi : i < length) :
    (!word.testBit i) = true ↔ Lower q (n + 1 + i) := by
  simp [lower_iff_not_upper, ← h i hi]

/-! ## Gaps between upper columns, and between lower ones -/

/-- Every column is a term, and the upper ones are marked. -/
def upperGaps : Question where
  ahead := 0
  counted _ := true
  marked window := some (window.testBit 0)
  kind := id
  depth := 4
  height := 0
  witnesses := [0b0, 0b1, 0b10001001000101]

theorem upperGaps_asks : upperGaps.Asks q id (Upper q) where
  terms_zero := rfl
  terms_succ _ := rfl
  marked_iff shows _ eq := Option.some.inj eq ▸ shows 0 (by decide)

/-- Every column is a term, and the lower ones are marked. -/
def lowerGaps : Question :=
  { upperGaps with
    marked := fun window => some (!window.testBit 0)
    witnesses := [0b0, 0b100, 0b101, 0b1001] }

theorem lowerGaps_asks : lowerGaps.Asks q id (Lower q) where
  terms_zero := rfl
  terms_succ _ := rfl
  marked_iff shows _ eq := Option.some.inj eq ▸ shows.lower (i := 0) (by decide)

/-! ## Runs of equal terms in A275885 -/

/-- A run of lower columns starts at bit `i` of the word, for `1 ≤ i`. -/
def startsLowerRun (word i : Nat) : Bool :=
  !hasBit word i &&! hasBit word (Nat.sub i (nat_lit 1))

theorem Shows.startsLowerRun {n length word i : Nat} (h : Shows q n length word) (positive : 0 < i)
    (hi : i < length) : startsLowerRun word i = true ↔ StartsRun (Lower q) (n + 1 + i) := by
  rw [Oeis.startsLowerRun, both_eq, hasBit_eq, hasBit_eq, Nat.sub_eq, Bool.and_eq_true, h.lower hi,
    h _ (by omega), upper_iff_not_lower, StartsRun, or_iff_right (show n + 1 + i ≠ 1 by omega),
    Nat.add_sub_assoc positive]

/-- The length of the run of lower columns that starts at bit `i`, if it ends within the word. -/
def lowerRunAt (word length i : Nat) : Option Nat :=
  (next? (hasBit word) length i).map (· - i)

theorem Shows.lowerRunAt {n length word i j v : Nat} (h : Shows q n length word)
    (start : nth (StartsRun (Lower q)) j = n + 1 + i) (found : lowerRunAt word length i = some v) :
    A275885 q j = v := by
  obtain ⟨after, ends, rfl⟩ := Option.map_eq_some_iff.1 found
  have isNext := isNext_of_search (P := (¬ Lower q ·)) (n + 1) ends
    fun k _ hk => hasBit_eq .. ▸ (h k hk).trans (upper_iff_not_lower _)
  simp only [A275885, runLength, start, isNext.next_eq]
  omega

/-- The column before each run of lower columns gives a term of A275885, which is marked if the next
run has another length. Two runs, the upper columns between and one on each side fit into 13. -/
def equalRuns : Question where
  ahead := 12
  counted window := startsLowerRun window 1
  marked window := do
    let length ← lowerRunAt window 13 1
    let start ← next? (startsLowerRun window) 13 1
    let length' ← lowerRunAt window 13 start
    return length != length'
  kind := id
  depth := 6
  height := 2
  witnesses := [0b0, 0b1, 0b10, 0b101, 0b10000, 0b1000101, 0b1010101, 0b101000101]

theorem equalRuns_asks :
    equalRuns.Asks q (fun n => count (StartsRun (Lower q)) (n + 1)) (EndsEqualRun (A275885 q)) where
  terms_zero := count_succ (b := false) (by simp [StartsRun, Lower])
  terms_succ shows := count_succ (shows.startsLowerRun (i := 1) (by decide) (by decide))
  marked_iff {n window b} shows counted marked := by
    simp only [equalRuns, Option.bind_eq_bind, Option.bind_eq_some_iff] at marked
    obtain ⟨length, found, start, following, length', found', ⟨⟩⟩ := marked
    have first := nth_count ((shows.startsLowerRun (i := 1) (by decide) (by decide)).1 counted)
    have second := (isNext_of_search (n + 1) following
      fun k _ hk => shows.startsLowerRun (by omega) hk).next_eq
    rw [← first, ← nth] at second
    rw [EndsEqualRun, shows.lowerRunAt first found, shows.lowerRunAt second found', bne_iff_ne]

/-! ## The 4s of A275888 -/

/-- How a distance compares with the least and the greatest: 0 below, 1 at the least, 2 between, 3
at the greatest, 4 above. -/
def compareWith (least greatest d : Nat) : Nat :=
  if d < least then 0 else if d = least then 1 else if d < greatest then 2
  else if d = greatest then 3 else 4

theorem compareWith_cases (least greatest d : Nat) :
    compareWith least greatest d = 0 ∧ d < least ∨
    compareWith least greatest d = 1 ∧ d = least ∨
    compareWith least greatest d = 2 ∧ least < d ∧ d < greatest ∨
    compareWith least greatest d = 3 ∧ d = greatest ∨
    compareWith least greatest d = 4 ∧ greatest < d := by
  grind [compareWith]

/-- Each upper column gives a term of A275888, which is marked if it is 4. -/
def fours (least greatest : Nat) : Question where
  ahead := 4
  counted window := window.testBit 0
  marked window := (next? window.testBit 5 0).map (· == 4)
  kind := compareWith least greatest
  depth := 4
  height := 19
  witnesses := [0b1, 0b101000010101]

theorem fours_asks {least greatest : Nat} :
    (fours least greatest).Asks q (count (Upper q)) (A275888 q · = 4) where
  terms_zero := rfl
  terms_succ shows := count_succ (shows 0 (Nat.succ_pos _))
  marked_iff {n window b} shows counted marked := by
    obtain ⟨gap, found, rfl⟩ := Option.map_eq_some_iff.1 marked
    have here := nth_count ((shows 0 (Nat.succ_pos _)).1 counted)
    have isNext := isNext_of_search (n + 1) found fun k _ hk => shows k hk
    rw [Nat.add_zero] at here isNext
    simp [A275888, A275884, nth, here, isNext.next_eq]

end

/-! ## From answers to values

An `Answer` lists the kinds of the gaps of a set. This file reads it in each of the ways in which
the OEIS entries use gaps: as differences, as lengths of runs, and as least and greatest distance.
-/

namespace Question.Answer

variable {Q : Question} {P : Nat → Prop} {first : Nat} {gaps : List Nat}

theorem nth_one (h : Q.Answer P first gaps) : nth P 1 = first :=
  h.isNext_first.next_eq

theorem hasGap_iff (h : Q.Answer P first gaps) (exact : Q.kind = id) (d : Nat) :
    HasGap P d ↔ d ∈ gaps := by
  simpa [exact] using h.kind_iff d

/-- The differences of the members of `P`. -/
theorem differences (h : Q.Answer P first gaps) (exact : Q.kind = id) (v : Nat) :
    (∃ i, 1 ≤ i ∧ nth P (i + 1) - nth P i = v) ↔ v ∈ gaps := by
  rw [← h.endless.hasGap_iff, h.hasGap_iff exact]

/-- The lengths of the pieces into which the members of `P` cut the positive integers. -/
theorem pieces (h : Q.Answer P first gaps) (exact : Q.kind = id) (mem : first ∈ gaps) (v : Nat) :
    (∃ i, 1 ≤ i ∧ nth P i - nth P (i - 1) = v) ↔ v ∈ gaps := by
  rw [h.endless.exists_sub_pred_iff, h.hasGap_iff exact, h.nth_one]
  exact or_iff_right_of_imp (· ▸ mem)

/-- The lengths of the runs of the complement of `P`. -/
theorem runLengths (h : Q.Answer P first gaps) (exact : Q.kind = id) (mem : first ∈ gaps)
    {N : Nat → Prop} (complement : ∀ n, P n ↔ ¬ N n) (endless : Endless N) (v : Nat) :
    (∃ i, 1 ≤ i ∧ runLength N i = v) ↔ 1 ≤ v ∧ v + 1 ∈ gaps := by
  rw [exists_runLength_eq_iff complement endless h.endless, h.hasGap_iff exact, h.nth_one,
    or_iff_right_of_imp (· ▸ mem)]

/-- The least and the greatest distance between consecutive members of `P`. -/
theorem extremes {least greatest : Nat} (h : Q.Answer P first [1, 2, 3])
    (kind : Q.kind = compareWith least greatest) (lt : least < greatest) :
    (∀ i j, Consecutive P i j → i + least ≤ j ∧ j ≤ i + greatest) ∧
      HasGap P least ∧ HasGap P greatest := by
  have kinds := kind ▸ h.kind_iff
  refine ⟨fun i j consecutive => ?_, ?_, ?_⟩
  · have ⟨_, _, later, _⟩ := consecutive
    obtain ⟨d, rfl⟩ := Nat.exists_eq_add_of_le (Nat.le_of_lt later)
    have := (kinds _).1 ⟨d, ⟨i, consecutive⟩, rfl⟩
    simp only [List.mem_cons, List.not_mem_nil, or_false] at this
    have := compareWith_cases least greatest d
    omega
  · obtain ⟨d, gap, _⟩ := (kinds 1).2 (by decide)
    rwa [show least = d by have := compareWith_cases least greatest d; omega]
  · obtain ⟨d, gap, _⟩ := (kinds 3).2 (by decide)
    rwa [show greatest = d by have := compareWith_cases least greatest d; omega]

end Question.Answer

/-! ### The four answers -/

section
variable {t : Automaton.Table} {tree : Kernel.Tree Triple} {q : Nat → Nat}

/-- The answers to the four questions. -/
structure Answers (q : Nat → Nat) : Prop where
  /-- Upper columns are 1 to 4 apart. -/
  upperGaps : upperGaps.Answer (Upper q) 1 [1, 2, 3, 4]
  /-- Lower columns are 1 to 6 apart. -/
  lowerGaps : lowerGaps.Answer (Lower q) 4 [1, 2, 3, 4, 5, 6]
  /-- The lengths of the runs of equal terms in A275885. -/
  equalRuns : equalRuns.Answer (EndsEqualRun (A275885 q)) 2 [1, 2, 3, 4, 5, 6, 7, 8, 9, 11]
  /-- The 4s of A275888 are from 71 to 24,853 terms apart. -/
  fours : (fours 71 24853).Answer (A275888 q · = 4) 3073 [1, 2, 3]

/-- Checks the four answers. They share their block words, which the kernel remembers within one
declaration. -/
noncomputable def checkAnswers (t : Automaton.Table) (tree : Kernel.Tree Triple) : Bool :=
  upperGaps.check t tree 1 [1, 2, 3, 4] && lowerGaps.check t tree 4 [1, 2, 3, 4, 5, 6] &&
    equalRuns.check t tree 2 [1, 2, 3, 4, 5, 6, 7, 8, 9, 11] &&
    (fours 71 24853).check t tree 3073 [1, 2, 3]

theorem checkAnswers_sound (h : Spells t q) (triples : ListsTriples t tree)
    (check : checkAnswers t tree = true) : Answers q := by
  simp only [checkAnswers, Bool.and_eq_true, and_assoc] at check
  have ⟨upper, lower, runs, fours⟩ := check
  exact ⟨upperGaps_asks.check_sound h triples upper, lowerGaps_asks.check_sound h triples lower,
    equalRuns_asks.check_sound h triples runs, fours_asks.check_sound h triples fours⟩

/-- Every search in the definitions of the entries finds what it seeks. -/
theorem Answers.endless (h : Answers q) :
    Endless (Upper q) ∧ Endless (Lower q) ∧
    Endless (fun c => ¬ Upper q c) ∧ Endless (fun c => ¬ Lower q c) ∧
    Endless (StartsRun (Upper q)) ∧ Endless (StartsRun (Lower q)) ∧
    Endless (EndsEqualRun (A275885 q)) :=
  have upper := h.upperGaps.endless
  have lower := h.lowerGaps.endless
  ⟨upper, lower, lower.congr lower_iff_not_upper, upper.congr upper_iff_not_lower,
    upper.startsRun lower_iff_not_upper lower, lower.startsRun upper_iff_not_lower upper,
    h.equalRuns.endless⟩

end

/-! ## The first terms of the entries

The definitions of the entries search without a bound, so they cannot be evaluated. Here each has a
twin that searches a word of the first columns, and whatever the twin finds is right. -/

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
