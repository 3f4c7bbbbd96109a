module

public import Queens.Automaton.RowTable
public import Queens.Golden.Greedy
public import Queens.Oeis.Data
public import Queens.Oeis.Questions
import Queens.Certify.Import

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

-- The questions share their block words, which the kernel remembers within one declaration.
private theorem questions_checked :
    upperGaps.checkWitnesses rows 1 [1, 2, 3, 4] = true ∧
    lowerGaps.checkWitnesses rows 4 [1, 2, 3, 4, 5, 6] = true ∧
    allShapes rows triples upperGaps.depth (fun a b =>
      upperGaps.fit (maskOf [1, 2, 3, 4]) (upperGaps.read a) (upperGaps.read b) &&
      lowerGaps.fit (maskOf [1, 2, 3, 4, 5, 6]) (lowerGaps.read a) (lowerGaps.read b)) = true ∧
    equalRuns.check rows triples 2 [1, 2, 3, 4, 5, 6, 7, 8, 9, 11] = true ∧
    (fours 71 24853).check rows triples 3073 [1, 2, 3] = true := by decide +kernel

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

private theorem answer_of_check {Q : Question} {terms : Nat → Nat} {P : Nat → Prop} {first : Nat}
    {kinds : List Nat} (asks : Q.Asks q terms P)
    (check : Q.check rows triples first kinds = true) : Q.Answer P first kinds :=
  asks.check_sound (rows_spells hq h) (checkTriples_sound h triples_checked) check

theorem upperGaps_answer : upperGaps.Answer (Upper q) 1 [1, 2, 3, 4] :=
  answer_of_check hq h upperGaps_asks <| check_of_allShapes rfl rfl questions_checked.1
    questions_checked.2.2.1 fun _ _ both => (Bool.and_eq_true_iff.1 both).1

theorem lowerGaps_answer : lowerGaps.Answer (Lower q) 4 [1, 2, 3, 4, 5, 6] :=
  answer_of_check hq h lowerGaps_asks <| check_of_allShapes rfl rfl questions_checked.2.1
    questions_checked.2.2.1 fun _ _ both => (Bool.and_eq_true_iff.1 both).2

theorem equalRuns_answer :
    equalRuns.Answer (EndsEqualRun (A275885 q)) 2 [1, 2, 3, 4, 5, 6, 7, 8, 9, 11] :=
  answer_of_check hq h equalRuns_asks questions_checked.2.2.2.1

theorem fours_answer : (fours 71 24853).Answer (A275888 q · = 4) 3073 [1, 2, 3] :=
  answer_of_check hq h fours_asks questions_checked.2.2.2.2

end Queens.Oeis
