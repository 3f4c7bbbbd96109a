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
  (search (hasBit word) length i).map (· - i)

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
    let start ← search (startsLowerRun window) 13 1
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
  marked window := (search window.testBit 5 0).map (· == 4)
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

end Queens.Oeis
