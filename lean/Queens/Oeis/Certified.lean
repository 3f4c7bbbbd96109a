module

public import Queens.Automaton.Data
public import Queens.Oeis.Questions
import Queens.Certify.Import
import Queens.Golden.Greedy
import Queens.Oeis.Data

/-!
# The answers for the row automaton

The kernel checks the literal `triples` and the four questions.
Everything here assumes that the automaton computes `q`, so that it can be checked while that is
being proved.
-/

@[expose] public section

namespace Queens.Oeis

open Automaton Kernel Question

private theorem triples_checked : checkTriples rows triples = true := by
  simp only [checkTriples, both_eq, Bool.and_eq_true]
  exact ⟨by kernel_check, by kernel_check_pieces .tree _ _ 5⟩

private theorem answers_checked : checkAnswers rows triples = true := by
  -- Three declarations take less memory than one. The first two questions read the same blocks.
  rw [checkAnswers, Bool.and_eq_true, Bool.and_eq_true]
  exact ⟨⟨by kernel_check, by kernel_check⟩, by kernel_check⟩

/-! The checks can fail. Below the first triple alone, the gaps between upper columns are 1 and
3. The kernel rejects a list that is not closed, a gap too few or too many, a wrong first term, and
blocks that lack a mark. -/

example :
    let start : Tree Triple := .leaf (tripleAt rows 0)
    checkTriples rows start = false ∧
    upperGaps.check rows start 1 [1, 3] = true ∧
    upperGaps.check rows start 1 [1] = false ∧
    upperGaps.check rows start 1 [1, 3, 5] = false ∧
    upperGaps.check rows start 2 [1, 3] = false ∧
    { fours 71 24853 with height := 0 }.check rows start 0 [] = false := by decide +kernel

variable {q : Nat → Nat} (hq : IsGreedy q) (h : rows.Computes q)
include hq h

theorem rows_spells : Spells rows q :=
  ⟨h, (checkTriples_sound h triples_checked).stateAt_ne_zero,
    fun n => hq.row_ne_self (Nat.succ_pos n)⟩

theorem answers : Answers q :=
  checkAnswers_sound (rows_spells hq h) (checkTriples_sound h triples_checked) answers_checked

end Queens.Oeis
