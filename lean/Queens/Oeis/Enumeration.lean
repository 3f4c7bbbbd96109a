module

public import Queens.Golden.Greedy
public import Queens.Statement.Oeis

/-!
# Sets of positive integers, in increasing order

What the OEIS entries need to know of `next`, `nth` and `runLength`. The values of each entry come
down to the *gaps* of a set, the distances between its consecutive members. A bounded search
evaluates `next` wherever a stretch of the set is known.
-/

@[expose] public section

namespace Queens.Oeis

variable {P : Nat → Prop} {m n : Nat}

/-! ## The next member -/

theorem IsNext.unique {n' : Nat} (h : IsNext P m n) (h' : IsNext P m n') : n = n' :=
  Nat.le_antisymm (Nat.le_of_not_lt fun lt => h.2.2 n' h'.1 lt h'.2.1)
    (Nat.le_of_not_lt fun lt => h'.2.2 n h.1 lt h.2.1)

theorem IsNext.next_eq (h : IsNext P m n) : next P m = n :=
  IsNext.unique (Classical.epsilon_spec ⟨n, h⟩) h

theorem exists_isNext (lt : m < n) (member : P n) : ∃ n', IsNext P m n' := by
  induction n using Nat.strongRecOn with | _ n ih
  by_cases between : ∃ k, m < k ∧ k < n ∧ P k
  · obtain ⟨k, hm, hn, hk⟩ := between
    exact ih k hn hm hk
  · exact ⟨n, lt, member, fun k hm hn hk => between ⟨k, hm, hn, hk⟩⟩

theorem Endless.isNext (h : Endless P) (m : Nat) : IsNext P m (next P m) :=
  Classical.epsilon_spec (h m)

theorem Endless.congr {P' : Nat → Prop} (h : Endless P) (same : ∀ n, P n ↔ P' n) : Endless P' :=
  funext (fun n => propext (same n)) ▸ h

/-- The least `n` with `m < n < bound` that passes the test `p`. -/
def next? (p : Nat → Bool) (bound m : Nat) : Option Nat :=
  (some (search (fun n => bound.ble n || p n) (m + 1) bound)).filter (·.blt bound)

private theorem le_search (p : Nat → Bool) (start fuel : Nat) : start ≤ search p start fuel := by
  fun_induction search <;> omega

/-- A search finds the next member, if its test is right about the stretch of `P` from `base`. -/
theorem isNext_of_search {p : Nat → Bool} {bound : Nat} (base : Nat)
    (found : next? p bound m = some n)
    (agree : ∀ k, m < k → k < bound → (p k = true ↔ P (base + k))) :
    IsNext P (base + m) (base + n) := by
  obtain ⟨same, before⟩ := Option.filter_eq_some_iff.1 found
  have spec := search_spec (p := fun n => bound.ble n || p n) (start := m + 1) (fuel := bound)
    (by simp)
  have after : m < n := Option.some.inj same ▸ le_search ..
  rw [Option.some.inj same] at spec
  rw [Nat.blt_eq] at before
  have passes : p n = true := by simpa [Nat.not_le.2 before] using spec.1
  have fails (k) (low : m < k) (high : k < n) : p k = false :=
    (Bool.or_eq_false_iff.1 (spec.2 k low high)).2
  refine ⟨Nat.add_lt_add_left after base, (agree n after before).1 passes, fun k low high => ?_⟩
  obtain ⟨k, rfl⟩ := Nat.exists_eq_add_of_le (Nat.le_of_add_right_le (Nat.le_of_lt low))
  rw [Nat.add_lt_add_iff_left] at low high
  simpa [← agree k low (Nat.lt_trans high before)] using fails k low high

/-! ## Counting members -/

open Classical in
/-- How many of `1, …, n` are in `P`. -/
noncomputable def count (P : Nat → Prop) : Nat → Nat
  | 0 => 0
  | n + 1 => count P n + if P (n + 1) then 1 else 0

theorem count_succ {b : Bool} (h : b = true ↔ P (n + 1)) :
    count P (n + 1) = count P n + b.toNat := by
  cases b <;> simp_all [count]

private theorem nth_count_last (n : Nat) :
    nth P (count P n) ≤ n ∧ ∀ k, nth P (count P n) < k → k ≤ n → ¬ P k := by
  induction n with
  | zero => exact ⟨Nat.le_refl 0, fun _ pos le => absurd pos (Nat.not_lt.2 le)⟩
  | succ n ih =>
    by_cases member : P (n + 1)
    · have : IsNext P (nth P (count P n)) (n + 1) :=
        ⟨Nat.lt_succ_of_le ih.1, member, fun k low high => ih.2 k low (Nat.le_of_lt_succ high)⟩
      simp only [count, member, if_true, nth, this.next_eq]
      exact ⟨Nat.le_refl _, fun _ low high => absurd low (Nat.not_lt.2 high)⟩
    · simp only [count, member, if_false, Nat.add_zero]
      exact ⟨Nat.le_succ_of_le ih.1, fun k low high =>
        (Nat.le_or_eq_of_le_succ high).elim (ih.2 k low) (· ▸ member)⟩

theorem nth_count (member : P n) : nth P (count P n) = n :=
  have ⟨le, last⟩ := @nth_count_last P n
  Nat.le_antisymm le (Nat.le_of_not_lt fun lt => last n lt n.le_refl member)

/-- `nth` lists the positive members, and nothing else. -/
theorem Endless.exists_nth_eq_iff (h : Endless P) : (∃ i, 1 ≤ i ∧ nth P i = n) ↔ 1 ≤ n ∧ P n := by
  constructor
  · rintro ⟨_ | i, _, rfl⟩
    · omega
    · obtain ⟨lt, member, _⟩ := h.isNext (nth P i)
      exact ⟨Nat.zero_lt_of_lt lt, member⟩
  · rintro ⟨_, member⟩
    refine ⟨count P n, ?_, nth_count member⟩
    cases n
    · contradiction
    · rw [count, if_pos member]
      exact Nat.le_add_left ..

/-! ## Gaps -/

/-- Two consecutive members of `P` are `d` apart. -/
def HasGap (P : Nat → Prop) (d : Nat) : Prop :=
  ∃ m, Consecutive P m (m + d)

theorem Endless.hasGap_iff (h : Endless P) {d : Nat} :
    HasGap P d ↔ ∃ i, 1 ≤ i ∧ nth P (i + 1) - nth P i = d := by
  constructor
  · rintro ⟨m, positive, member, isNext⟩
    obtain ⟨i, hi, rfl⟩ := h.exists_nth_eq_iff.2 ⟨positive, member⟩
    exact ⟨i, hi, by rw [nth, isNext.next_eq]; omega⟩
  · rintro ⟨i, hi, rfl⟩
    obtain ⟨positive, member⟩ := h.exists_nth_eq_iff.1 ⟨i, hi, rfl⟩
    have isNext := h.isNext (nth P i)
    exact ⟨_, positive, member, by rwa [nth, Nat.add_sub_cancel' (Nat.le_of_lt isNext.1)]⟩

/-- The same, when the distance from 0 to the first member counts too. -/
theorem Endless.exists_sub_pred_iff (h : Endless P) {d : Nat} :
    (∃ i, 1 ≤ i ∧ nth P i - nth P (i - 1) = d) ↔ nth P 1 = d ∨ HasGap P d := by
  rw [h.hasGap_iff]
  constructor
  · rintro ⟨_ | _ | i, _, rfl⟩
    · omega
    · exact .inl rfl
    · exact .inr ⟨i + 1, by omega, rfl⟩
  · rintro (rfl | ⟨i, _, rfl⟩)
    · exact ⟨1, by omega, rfl⟩
    · exact ⟨i + 1, by omega, rfl⟩

/-! ## Runs

A run of `v` members of `P` is a gap of `v + 1` in its complement `N`. -/

variable {N : Nat → Prop}

theorem Endless.startsRun (complement : ∀ n, N n ↔ ¬ P n) (hP : Endless P) (hN : Endless N) :
    Endless (StartsRun P) := by
  intro m
  obtain ⟨outside, _, absent, _⟩ := hN m
  obtain ⟨start, _, member, between⟩ := hP outside
  refine exists_isNext (n := start) (by omega) ⟨member, .inr ?_⟩
  by_cases adjacent : start - 1 = outside
  · exact adjacent ▸ (complement _).1 absent
  · exact between _ (by omega) (by omega)

private theorem isNext_succ_iff (absent : ¬ N (m + 1)) : IsNext N (m + 1) n ↔ IsNext N m n := by
  constructor
  · refine fun ⟨_, member, between⟩ => ⟨by omega, member, fun k _ hk => ?_⟩
    by_cases first : k = m + 1
    · exact first ▸ absent
    · exact between k (by omega) hk
  · rintro ⟨_, member, between⟩
    have : n ≠ m + 1 := fun eq => absent (eq ▸ member)
    exact ⟨by omega, member, fun k _ => between k (by omega)⟩

theorem exists_runLength_eq_iff (complement : ∀ n, N n ↔ ¬ P n) (hP : Endless P) (hN : Endless N)
    {v : Nat} :
    (∃ i, 1 ≤ i ∧ runLength P i = v) ↔ 1 ≤ v ∧ (nth N 1 = v + 1 ∨ HasGap N (v + 1)) := by
  have starts := hP.startsRun complement hN
  obtain rfl : N = fun n => ¬ P n := funext fun n => propext (complement n)
  simp only [runLength]
  constructor
  · rintro ⟨i, hi, length⟩
    obtain ⟨positive, member, before⟩ := starts.exists_nth_eq_iff.1 ⟨i, hi, rfl⟩
    obtain ⟨m, start⟩ := Nat.exists_eq_add_of_le' positive
    rw [start] at length member before
    have after := hN.isNext (m + 1)
    have := after.1
    rw [isNext_succ_iff (not_not_intro member), show next _ (m + 1) = m + (v + 1) by omega] at after
    refine ⟨by omega, ?_⟩
    cases m with
    | zero => exact .inl (after.next_eq.trans (Nat.zero_add _))
    | succ m => exact .inr ⟨m + 1, by omega, before.resolve_left (by omega), after⟩
  · rintro ⟨positive, gap⟩
    obtain ⟨m, before, gap⟩ : ∃ m, (m + 1 = 1 ∨ ¬ P m) ∧ IsNext (¬ P ·) m (m + (v + 1)) := by
      rcases gap with first | ⟨m, _, member, gap⟩
      · exact ⟨0, .inl rfl, by simpa [← first, nth] using hN.isNext 0⟩
      · exact ⟨m, .inr member, gap⟩
    have member := gap.2.2 (m + 1) (by omega) (by omega)
    obtain ⟨i, hi, start⟩ := starts.exists_nth_eq_iff.2
      ⟨Nat.le_add_left 1 m, Classical.not_not.1 member, before⟩
    exact ⟨i, hi, by rw [start, ((isNext_succ_iff member).2 gap).next_eq]; omega⟩

end Queens.Oeis
