import Queens.Kernel.Basic
import Queens.Local.StepLemma
import Queens.Local.Word

/-!
# The step on numerals

The checkers call the readable step through `packedStep`, whose inputs and outputs are all numerals.
The kernel then evaluates it once for each distinct input, however many states share that input.
-/

namespace Queens

open Kernel

/-- A record as one number: 6 bits each for `w` and `z`, then 16 for each set. -/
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

/-- The step on a packed record, and on a word of four symbols followed by a queue of `length`. -/
def packedStep (record word length : Nat) : PackedOutcome :=
  match step (.unpack record) (.ofWord word length) with
  | none => .need
  | some outcome =>
    force outcome.next.pack fun next =>
    force outcome.choice.pack fun choice =>
    force outcome.symbol fun symbol =>
    force outcome.advance fun advance =>
    if Record.unpack next = outcome.next then .done choice symbol advance next else .overflow

/-- The step lemma, for `packedStep`. -/
theorem IsGreedy.packedStep_spec {q : Nat → Nat} (hq : IsGreedy q) {n record length : Nat}
    (late : 30 ≤ n) (true_record : Record.unpack record = recordAt q n)
    (bounded : (recordAt q n).Bounded) (past : freeRow q n + length ≤ n) :
    match packedStep record (wordAt q (freeRow q n + length) (length + 4)) length with
    | .need => freeRow q n + length < n
    | .overflow => True
    | .done choice symbol advance next =>
      choice = (choiceAt q n).pack ∧ symbol = symbolAt q n ∧ advance < length ∧
        freeRow q (n + 1) = freeRow q n + advance ∧ Record.unpack next = recordAt q (n + 1) := by
  have large := hq.freeRow_large late
  have input : TrueInput q n (.ofWord (wordAt q (freeRow q n + length) (length + 4)) length) :=
    ⟨hq, View.shows_ofWord (by omega) length, past, bounded.2.1⟩
  rw [packedStep, true_record]
  cases result : step _ _ with
  | none =>
    -- The queue is shorter than seven, and `n − m = U(m − 1) + z ≥ 8`.
    have : ¬ 7 ≤ length := fun long => input.step_ne_none bounded long result
    have := lead_recordAt q n
    have := bounded.2.1
    show _ < n
    omega
  | some outcome =>
    obtain ⟨rfl, visible⟩ := input.step_eq result
    simp only [force_eq]
    by_cases fits : Record.unpack (outcomeAt q n).next.pack = (outcomeAt q n).next
    · rw [if_pos fits]
      exact ⟨rfl, rfl, visible, (Nat.add_sub_cancel' (freeRow_mono q (Nat.le_succ n))).symm, fits⟩
    · rw [if_neg fits]
      trivial

end Queens
