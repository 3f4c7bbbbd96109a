module

public import Queens.Oeis.Questions

/-!
# From answers to values

An `Answer` lists the kinds of the gaps of a set. This file reads it in each of the ways in which
the OEIS entries use gaps: as differences, as lengths of runs, and as least and greatest distance.
-/

@[expose] public section

namespace Queens.Oeis.Question.Answer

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

end Queens.Oeis.Question.Answer

namespace Queens.Oeis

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

end Queens.Oeis
