module

public import Queens.Certify.Kernel
public import Queens.Golden.Record

/-!
# The step on numerals

The checkers call the step as `packedStep`, whose inputs and outputs are all numerals. The kernel
then evaluates it once for each distinct input, however many states share that input.
`packedStep_eq` proves that it is the step of `Golden/Step.lean`.
-/

@[expose] public section

namespace Queens

open Kernel

variable {q : Nat → Nat}

/-! ## Words as numbers

A word of symbols is the number that it spells in base 4, newest symbol last. Appending a symbol and
keeping a suffix are then arithmetic, which the kernel does quickly. -/

/-- The word `σ(0) … σ(stop − 1)`. -/
def wholeWord (q : Nat → Nat) : (stop : Nat) → Nat
  | 0 => 0
  | stop + 1 => 4 * wholeWord q stop + symbolAt q stop

/-- The word of the last `length` symbols before index `stop`. -/
def wordAt (q : Nat → Nat) (stop length : Nat) : Nat :=
  wholeWord q stop % 4 ^ length

theorem append_div (word i : Nat) : (4 * word + symbolAt q i) / 4 = word := by
  rw [Nat.mul_add_div (by decide), Nat.div_eq_of_lt (symbolAt_lt q i), Nat.add_zero]

theorem append_mod (word i : Nat) : (4 * word + symbolAt q i) % 4 = symbolAt q i := by
  rw [Nat.mul_add_mod, Nat.mod_eq_of_lt (symbolAt_lt q i)]

theorem wordAt_succ (q : Nat → Nat) (stop length : Nat) :
    wordAt q (stop + 1) (length + 1) = 4 * wordAt q stop length + symbolAt q stop := by
  rw [wordAt, wordAt, wholeWord, Nat.pow_succ', Nat.mod_mul, append_div, append_mod, Nat.add_comm]

theorem wordAt_mod {stop length shorter : Nat} (h : shorter ≤ length) :
    wordAt q stop length % 4 ^ shorter = wordAt q stop shorter :=
  Nat.mod_mod_of_dvd _ (Nat.pow_dvd_pow 4 h)

namespace Word

/-- The last `length` symbols of a word. -/
def suffix (word length : Nat) : Nat :=
  Nat.mod word (Nat.pow (nat_lit 4) length)

/-- A word with one more symbol. -/
def append (word symbol : Nat) : Nat :=
  Nat.add (Nat.mul (nat_lit 4) word) symbol

@[simp] theorem suffix_eq (word length : Nat) : suffix word length = word % 4 ^ length := rfl

theorem append_wordAt (q : Nat → Nat) (stop length : Nat) :
    append (wordAt q stop length) (symbolAt q stop) = wordAt q (stop + 1) (length + 1) :=
  (wordAt_succ q stop length).symm

end Word

/-- The view whose queue is the last `length` symbols of `word`. -/
def View.ofWord (word length : Nat) : View where
  length
  symbol i := word / 4 ^ (length + 3 - i) % 4

/-! ## The step's questions

What the step asks of a view, asked of the number that spells it. Each function here is proved equal
to its readable twin, and takes the kernel a fraction of the time: it recurses on the word's
beginning, which many words share. -/

namespace Quick

variable {word length : Nat}

/-- 1 if the last symbol of the word is that of an upper column, or else 0. -/
def lastUpper (word : Nat) : Nat :=
  Nat.div (Nat.mod word (nat_lit 4)) (nat_lit 2)

/-- The word without its last `count` symbols. -/
def dropLast (word count : Nat) : Nat :=
  Nat.div word (Nat.pow (nat_lit 4) count)

private theorem dropLast_div (word count : Nat) :
    Nat.div (dropLast word count) 4 = dropLast word (count + 1) :=
  Nat.div_div_eq_div_mul ..

private theorem lastUpper_eq (i : Nat) :
    lastUpper (dropLast word (length + 3 - i)) = ((View.ofWord word length).isUpper i).toNat :=
  (by decide : ∀ s, s < 4 → s / 2 = (decide (2 ≤ s)).toNat) _ (Nat.mod_lt _ (by decide))

/-- The number of upper columns among the last `count` symbols of a word. -/
def uppers (count : Nat) : (word : Nat) → Nat :=
  iterate (n := count) (start := fun _ => nat_lit 0) fun before word =>
    Nat.add (force (Nat.div word (nat_lit 4)) before) (lastUpper word)

theorem uppers_eq {first count rest : Nat} (h : first + count + rest = length + 4) :
    (View.ofWord word length).uppers (first + count) =
      (View.ofWord word length).uppers first + uppers count (dropLast word rest) := by
  induction count generalizing rest with
  | zero => rfl
  | succ count ih =>
    change (View.ofWord word length).uppers (first + count) +
      ((View.ofWord word length).isUpper (first + count)).toNat =
      _ + (uppers count (Nat.div _ 4) + lastUpper _)
    rw [ih (rest := rest + 1) (by omega), dropLast_div, ← lastUpper_eq, Nat.add_assoc,
      show length + 3 - (first + count) = rest by omega]

private theorem uppers_dropLast {count rest : Nat} (h : count + rest = length + 4) :
    uppers count (dropLast word rest) = (View.ofWord word length).uppers count := by
  have := uppers_eq (word := word) (first := 0) ((Nat.zero_add count).symm ▸ h)
  rw [Nat.zero_add] at this
  exact (this.trans (Nat.zero_add _)).symm

/-- The set of the values `slope * i + uppers (i + 1)`, for the upper columns `i` of a word of
`count` symbols. -/
def marks (slope count : Nat) : (word : Nat) → Nat :=
  iterate (n := count) (start := fun _ _ => nat_lit 0) (fun before count word =>
    force (Nat.sub count (nat_lit 1)) fun i =>
      Nat.lor (force (Nat.div word (nat_lit 4)) (before i))
        (Nat.shiftLeft (lastUpper word) (Nat.add (Nat.mul slope i) (uppers count word)))) count

private theorem testBit_marks {slope count rest : Nat} (h : count + rest = length + 4) (k : Nat) :
    (marks slope count (dropLast word rest)).testBit k = true ↔ ∃ i, i < count ∧
      (View.ofWord word length).isUpper i = true ∧
        slope * i + (View.ofWord word length).uppers (i + 1) = k := by
  induction count generalizing rest with
  | zero => simp [marks]
  | succ count ih =>
    change (marks slope count (Nat.div _ 4) |||
      lastUpper _ <<< (slope * count + uppers (count + 1) _)).testBit k = true ↔ _
    rw [Nat.testBit_or, Bool.or_eq_true, dropLast_div, ih (by omega), uppers_dropLast h,
      Nat.exists_lt_succ_right, show rest = length + 3 - count by omega, lastUpper_eq]
    cases (View.ofWord word length).isUpper count <;> simp [Nat.one_shiftLeft, Nat.testBit_two_pow]

/-- `View.meets`, with 32 added to the target, which makes it a natural number. -/
def meets (word length slope target : Nat) : Bool :=
  force (Nat.add length (nat_lit 4)) fun count =>
    hasBit (Nat.shiftLeft (marks slope count word) (nat_lit 32)) <|
      Nat.add (Nat.add target (Nat.mul (nat_lit 4) slope))
        (force (dropLast word length) (uppers (nat_lit 4)))

theorem meets_eq (slope target : Nat) :
    meets word length slope target = (View.ofWord word length).meets slope (target - 32) := by
  have marked := testBit_marks (word := word) (slope := slope) (count := length + 4) (rest := 0) rfl
  rw [show dropLast word 0 = word from Nat.div_one word] at marked
  change hasBit (marks slope (length + 4) word <<< 32) (target + 4 * slope + uppers 4 _) = _
  rw [hasBit_eq, Nat.testBit_shiftLeft, uppers_dropLast (Nat.add_comm ..), Bool.eq_iff_iff]
  simp only [View.meets, marked, Bool.and_eq_true, decide_eq_true_eq, List.any_eq_true,
    List.mem_range, Int.mul_sub]
  constructor
  · rintro ⟨_, i, visible, upper, _⟩
    exact ⟨i, visible, upper, by omega⟩
  · rintro ⟨i, visible, upper, _⟩
    have := Int.mul_nonneg (Int.natCast_nonneg slope) (Int.natCast_nonneg i)
    exact ⟨by omega, i, visible, upper, by omega⟩

/-- `View.hasUpperRow`. -/
def hasUpperRow (word length h : Nat) : Bool :=
  hasBit (dropLast word (Nat.sub (Nat.sub length (nat_lit 1)) h)) (nat_lit 0)

theorem hasUpperRow_eq (h : Nat) :
    hasUpperRow word length h = (View.ofWord word length).hasUpperRow h := by
  have place : length + 3 - (h + 4) = length - 1 - h := by omega
  simp [hasUpperRow, View.hasUpperRow, View.ofWord, dropLast, place, Nat.testBit_zero]

/-- `Record.choose` among `count` offsets from `r` on, where `lead` is `z + 32`. -/
def choose (record : Record) (lead word length count : Nat) : (r : Nat) → Option Choice :=
  iterate (n := count) (start := fun _ => some .upper) fun next r =>
    let later := force (Nat.add r (nat_lit 1)) next
    pick (record.blocks r) later <|
    pick (Nat.ble length r) none <|
    pick (Nat.ble (Nat.add (Nat.mul (nat_lit 2) length) (nat_lit 32)) (Nat.add lead r)) none <|
    pick (hasUpperRow word length r) later <|
    pick (meets word length (nat_lit 2) (Nat.add lead r)) later (some (.lower r))

theorem choose_eq {record : Record} {lead : Nat} (h : record.lead = lead - 32) (count r : Nat) :
    choose record lead word length count r =
      record.choose (.ofWord word length) (List.range' r count) := by
  induction count generalizing r with
  | zero => rfl
  | succ count ih =>
    have target : record.lead + r = (lead + r : Nat) - 32 := by omega
    have short : (length : Int) ≤ ((lead + r : Nat) - 32) / 2 ↔ 2 * length + 32 ≤ lead + r := by
      omega
    rw [choose, iterate_succ, ← choose, List.range'_succ, Record.choose, ← ih, target, ← meets_eq,
      ← hasUpperRow_eq]
    simp only [pick_eq, force_eq, Nat.ble_eq, Nat.add_eq, Nat.mul_eq, short,
      show (View.ofWord word length).length = length from rfl]
    by_cases length ≤ r <;> cases hasUpperRow word length r <;> simp [*]

/-- `Record.nextFreeRow` among `count` offsets from `h` on. -/
def nextFreeRow (placed : Record) (word length count : Nat) : (h : Nat) → Option Nat :=
  iterate (n := count) (start := fun _ => none) fun next h =>
    let later := force (Nat.add h (nat_lit 1)) next
    pick (placed.rows.testBit h) later (pick (hasUpperRow word length h) later (some h))

theorem nextFreeRow_eq (placed : Record) :
    nextFreeRow placed word length length 0 = placed.nextFreeRow (.ofWord word length) := by
  suffices ∀ count h, nextFreeRow placed word length count h =
      (List.range' h count).find? fun h => !(placed.rows.testBit h || hasUpperRow word length h) by
    simp only [this, hasUpperRow_eq, ← List.range_eq_range']
    rfl
  intro count
  induction count with
  | zero => exact fun _ => rfl
  | succ count ih =>
    intro h
    rw [nextFreeRow, iterate_succ, ← nextFreeRow, List.range'_succ, List.find?_cons, ← ih]
    cases placed.rows.testBit h <;> cases hasUpperRow word length h <;> rfl

end Quick

/-! ## The whole step -/

/-- A record as one number: 6 bits each for `w + 32` and `z + 32`, then 16 for each set. -/
def Record.pack (record : Record) : Nat :=
  (record.width + 32).toNat + 2 ^ 6 * (record.lead + 32).toNat + 2 ^ 12 * record.rows +
    2 ^ 28 * record.diagonals + 2 ^ 44 * record.antidiagonals

/-- Undoes `Record.pack` for a record whose fields are in range. -/
def Record.unpack (code : Nat) : Record where
  width := (code % 2 ^ 6 : Nat) - 32
  lead := (code / 2 ^ 6 % 2 ^ 6 : Nat) - 32
  rows := code / 2 ^ 12 % 2 ^ 16
  diagonals := code / 2 ^ 28 % 2 ^ 16
  antidiagonals := code / 2 ^ 44

/-- A choice as a number. -/
def Choice.pack : Choice → Nat
  | .upper => 0
  | .lower r => r + 1

/-- The result of a step, in numerals. -/
inductive PackedOutcome where
  /-- Another symbol is needed. -/
  | need
  /-- The next record is too large to pack, so no certificate lists it. -/
  | overflow
  /-- The fields of the `Outcome`. -/
  | done (choice symbol advance next : Nat)

/-- The record packed, if its fields are in range. -/
def Record.pack? (record : Record) : Option Nat :=
  force record.pack fun code => if Record.unpack code = record then some code else none

/-- The step on a packed record, and on a word of four symbols followed by a queue of `length`. What
concerns the record alone is left to the readable definitions, since few records occur. -/
def packedStep (code word length : Nat) : PackedOutcome :=
  let record := Record.unpack code
  -- `lead` is `z + 32`, so the first test is `length < z`.
  force (code / 2 ^ 6 % 2 ^ 6) fun lead =>
  pick (Nat.ble (Nat.add length (nat_lit 33)) lead) .need <|
  (Quick.choose record lead word length (record.width + 1).toNat 0).casesOn .need fun choice =>
  let placed := record.place choice
  (Quick.nextFreeRow placed word length length 0).casesOn .need fun μ =>
  force (force (Quick.dropLast word (Nat.sub length μ)) (Quick.uppers μ)) fun passed =>
  Record.pack? (placed.advance μ passed) |>.casesOn .overflow fun next =>
  force choice.pack fun packed =>
  force (Nat.add (2 * (decide (choice = .upper)).toNat) (pick (Quick.meets word length 1 lead) 1 0))
    fun symbol => .done packed symbol μ next

/-- `packedStep` is the readable step. -/
theorem packedStep_eq (code word length : Nat) :
    packedStep code word length =
      match step (.unpack code) (.ofWord word length) with
      | none => .need
      | some ⟨choice, symbol, μ, next⟩ =>
        next.pack?.casesOn .overflow (.done choice.pack symbol μ) := by
  have lead : (Record.unpack code).lead = (code / 2 ^ 6 % 2 ^ 6 : Nat) - 32 := rfl
  have short : Nat.ble (Nat.add length 33) (code / 2 ^ 6 % 2 ^ 6) ↔
      (View.ofWord word length).length < (Record.unpack code).lead := by
    rw [lead, Nat.ble_eq]
    generalize code / 2 ^ 6 % 2 ^ 6 = z
    change length + 33 ≤ z ↔ (length : Int) < z - 32
    omega
  rw [packedStep, step, force_eq, pick_eq, Quick.choose_eq lead, ← List.range_eq_range',
    Quick.meets_eq, ← lead]
  simp only [short, Quick.nextFreeRow_eq, force_eq]
  split
  · rfl
  cases Record.choose .. with | none => rfl | some choice =>
  dsimp only [Option.bind_some]
  cases found : Record.nextFreeRow .. with | none => rfl | some μ =>
  have : μ < length := List.mem_range.1 (List.mem_of_find?_eq_some found)
  have passed := @Quick.uppers_eq word length 4 μ (length - μ) (by omega)
  rw [Nat.add_comm] at passed
  simp only [Option.map_some, passed, Int.natCast_add, Int.add_comm _ (Quick.uppers ..),
    Int.add_sub_cancel]
  cases View.meets .. <;> rfl

end Queens
