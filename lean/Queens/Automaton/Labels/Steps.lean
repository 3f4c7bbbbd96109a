module

public import Queens.Automaton.Labels.Words
public import Queens.Certify.Tree

/-!
# A list of steps, each run once

Many windows ask the step the same thing, the more so as it seldom reads the whole queue. But the
kernel forgets its answers between one piece of the check and the next. So the reader lists the
inputs that occur, each cut to the length that the step needs. The kernel runs the step on that
list, and a window looks its steps up. That takes about a third of the time of running them.
-/

@[expose] public section

namespace Queens.Automaton

open Kernel

/-- An input of the step, and its outcome. -/
structure Step where
  /-- The record, packed. -/
  record : Nat
  /-- The length of the queue. -/
  length : Nat
  /-- Four symbols, then the queue. -/
  word : Nat
  /-- The queen, packed. -/
  choice : Nat
  /-- `σ(n)`. -/
  symbol : Nat
  /-- How far the least free row moves. -/
  advance : Nat
  /-- The next record, packed. -/
  next : Nat

namespace Step

/-- Where an input stands in the search tree: after any with which it begins. -/
def key (record length word : Nat) : Nat :=
  Nat.add (Nat.add (Nat.shiftLeft record (nat_lit 28)) length)
    (Nat.shiftLeft word (Nat.sub (nat_lit 20) (Nat.mul (nat_lit 2) length)))

/-- The record is bounded, and the step has the claimed outcome. -/
def check : Step → Bool
  | ⟨record, length, word, choice, symbol, advance, next⟩ =>
    decide (Record.unpack record).Bounded &&!
      match packedStep record word length with
      | .done choice' symbol' advance' next' =>
        Nat.beq choice' choice &&! Nat.beq symbol' symbol &&! Nat.beq advance' advance &&!
          Nat.beq next' next
      | _ => false

/-- The outcome that the list claims for the beginning of an input, or `need` if it has none. -/
def lookup (steps : Tree Step) (record length word : Nat) : PackedOutcome :=
  force (key record length word) fun key =>
    steps.find key .need fun ⟨record', length', word', choice, symbol, advance, next⟩ =>
      pick (Nat.beq record' record &&! Nat.ble length' length &&!
          Nat.beq word' (Nat.div word (Nat.pow (nat_lit 4) (Nat.sub length length'))))
        (.done choice symbol advance next) .need

variable {q : Nat → Nat} {steps : Tree Step} {n record length word choice symbol advance next : Nat}

private theorem of_lookup (checked : steps.all check = true)
    (h : lookup steps record length word = .done choice symbol advance next) :
    (Record.unpack record).Bounded ∧ ∃ shorter, shorter ≤ length ∧
      packedStep record (word / 4 ^ (length - shorter)) shorter = .done choice symbol advance next := by
  rw [lookup, force_eq] at h
  obtain missing | ⟨⟨_, shorter⟩, mem, found⟩ :=
    steps.find_cases (key record length word) PackedOutcome.need _
  · exact nomatch missing.symm.trans h
  have step := Tree.all_eq_true.1 checked _ mem
  rw [found] at h
  simp only [pick_eq, both_eq, Bool.and_eq_true, Nat.beq_eq, Nat.ble_eq, div_eq, Nat.pow_eq,
    Nat.sub_eq] at h
  split at h
  next same =>
    obtain ⟨rfl, le, rfl⟩ := same
    simp only [check, both_eq, Bool.and_eq_true, decide_eq_true_eq] at step
    refine ⟨step.1, shorter, le, ?_⟩
    split at step <;> simp_all
  next => contradiction

private theorem wordAt_div (stop length k : Nat) :
    wordAt q (stop + k) (length + k) / 4 ^ k = wordAt q stop length := by
  induction k with
  | zero => exact Nat.div_one _
  | succ k ih =>
    have := symbolAt_lt q (stop + k)
    rw [← Nat.add_assoc, ← Nat.add_assoc, wordAt_succ, Nat.pow_succ', ← Nat.div_div_eq_div_mul, ← ih]
    congr 1
    omega

/-- The step lemma, for a checked list. -/
theorem lookup_spec (hq : IsGreedy q) (checked : steps.all check = true) (late : 30 ≤ n)
    (true_record : Record.unpack record = recordAt q n) (past : freeRow q n + length ≤ n)
    (h : lookup steps record length (wordAt q (freeRow q n + length) (length + 4)) =
      .done choice symbol advance next) :
    choice = (choiceAt q n).pack ∧ symbol = symbolAt q n ∧
      freeRow q (n + 1) = freeRow q n + advance ∧ Record.unpack next = recordAt q (n + 1) := by
  obtain ⟨bounded, shorter, le, result⟩ := of_lookup checked h
  obtain ⟨k, rfl⟩ := Nat.exists_eq_add_of_le le
  rw [Nat.add_sub_cancel_left, ← Nat.add_assoc, Nat.add_right_comm shorter, wordAt_div] at result
  have spec := hq.packedStep_spec late true_record (true_record ▸ bounded) (length := shorter)
    (by omega)
  rw [result] at spec
  have ⟨choice, symbol, _, next⟩ := spec
  exact ⟨choice, symbol, next⟩

end Step

end Queens.Automaton
