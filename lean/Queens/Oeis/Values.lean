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
  · obtain ⟨d, rfl⟩ := Nat.exists_eq_add_of_le (Nat.le_of_lt consecutive.2.2.1)
    have := (kinds _).1 ⟨d, ⟨i, consecutive⟩, rfl⟩
    simp only [List.mem_cons, List.not_mem_nil, or_false] at this
    have := compareWith_cases least greatest d
    omega
  · obtain ⟨d, gap, _⟩ := (kinds 1).2 (by decide)
    rwa [show least = d by have := compareWith_cases least greatest d; omega]
  · obtain ⟨d, gap, _⟩ := (kinds 3).2 (by decide)
    rwa [show greatest = d by have := compareWith_cases least greatest d; omega]

end Queens.Oeis.Question.Answer
