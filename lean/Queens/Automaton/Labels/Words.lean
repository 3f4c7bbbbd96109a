module

public import Queens.Golden.Fast.Step
import Queens.Golden.StepLemma

/-! # The step lemma, for words as numbers -/

@[expose] public section

namespace Queens

open Kernel

variable {q : Nat → Nat}

theorem wordAt_digit {i k length : Nat} (h : k < length) :
    wordAt q (i + k + 1) length / 4 ^ k % 4 = symbolAt q i := by
  obtain ⟨extra, rfl⟩ := Nat.exists_eq_add_of_le' h
  clear h
  induction k with
  | zero => rw [wordAt_succ, Nat.pow_zero, Nat.div_one, append_mod]
  | succ k ih =>
    rw [Nat.add_succ extra, wordAt_succ, Nat.pow_succ', ← Nat.div_div_eq_div_mul, append_div]
    exact ih

private theorem View.shows_ofWord {m : Nat} (four_le : 4 ≤ m) (length : Nat) :
    (View.ofWord (wordAt q (m + length) (length + 4)) length).Shows q m where
  four_le
  symbol_eq i (hi : i < length + 4) := by
    rw [show m + length = m - 4 + i + (length + 3 - i) + 1 by omega]
    exact wordAt_digit (k := length + 3 - i) (by omega)

/-- The step lemma, for `packedStep`. -/
theorem IsGreedy.packedStep_spec (hq : IsGreedy q) {n record length : Nat}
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
    ⟨hq, View.shows_ofWord (by omega) length, past, bounded.lead_ge⟩
  rw [packedStep_eq, true_record]
  cases result : step _ _ with
  | none => exact input.lt_of_step_eq_none late bounded result
  | some outcome =>
    obtain ⟨rfl, visible⟩ := input.step_eq result
    simp only [Record.pack?, force_eq]
    by_cases fits : Record.unpack (outcomeAt q n).next.pack = (outcomeAt q n).next
    · rw [if_pos fits]
      exact ⟨rfl, rfl, visible, (Nat.add_sub_cancel' (freeRow_mono q (Nat.le_succ n))).symm, fits⟩
    · rw [if_neg fits]
      trivial

end Queens
