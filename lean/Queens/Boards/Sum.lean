module

public import Queens.Statement.Boards

/-!
# Finite sums

Every count on a board is a sum over rows of sums over columns. Lean's core has no library of such
sums, so the few facts needed are proved here.
-/

@[expose] public section

namespace Queens.Boards

variable {f g : Nat → Int} {m n : Nat} {a : Int}

@[simp] theorem sum_zero : sum 0 f = 0 := rfl

theorem sum_succ (n : Nat) (f : Nat → Int) : sum (n + 1) f = sum n f + f n := by
  simp [sum, List.range_succ]

theorem sum_le_sum (h : ∀ i, i < n → f i ≤ g i) : sum n f ≤ sum n g := by
  induction n with
  | zero => exact Int.le_refl 0
  | succ n ih =>
    have ⟨earlier, last⟩ := Nat.forall_lt_succ_right.mp h
    rw [sum_succ, sum_succ]
    exact Int.add_le_add (ih earlier) last

theorem sum_congr (h : ∀ i, i < n → f i = g i) : sum n f = sum n g :=
  congrArg List.sum <| List.map_congr_left fun i mem => h i (List.mem_range.mp mem)

@[simp] theorem sum_const : sum n (fun _ => a) = n * a := by
  induction n with
  | zero => exact (Int.zero_mul a).symm
  | succ n ih => rw [sum_succ, ih, Int.natCast_succ, Int.add_mul, Int.one_mul]

theorem sum_add : sum n (fun i => f i + g i) = sum n f + sum n g := by
  induction n with
  | zero => rfl
  | succ n ih => rw [sum_succ, sum_succ, sum_succ, ih]; ac_rfl

theorem sum_sub : sum n (fun i => f i - g i) = sum n f - sum n g := by
  rw [eq_comm, Int.sub_eq_iff_eq_add, ← sum_add]
  exact sum_congr fun _ _ => (Int.sub_add_cancel ..).symm

theorem sum_split : sum (m + n) f = sum m f + sum n fun i => f (m + i) := by
  induction n with
  | zero => simp
  | succ n ih => rw [← Nat.add_assoc, sum_succ, sum_succ, ih, Int.add_assoc]

theorem sum_comm (f : Nat → Nat → Int) :
    sum m (fun r => sum n fun c => f r c) = sum n fun c => sum m fun r => f r c := by
  induction m with
  | zero => simp
  | succ m ih => simp only [sum_succ, sum_add, ih]

/-- The last `m` terms, backwards, and the others make up the whole. -/
theorem sum_reverse_add (h : m ≤ n) : sum m (fun i => f (n - 1 - i)) + sum (n - m) f = sum n f := by
  induction m with
  | zero => simp
  | succ m ih =>
    rw [← ih (Nat.le_of_lt h), ← Nat.succ_pred_eq_of_pos (Nat.sub_pos_of_lt h), sum_succ, sum_succ,
      Nat.sub_right_comm, Int.add_right_comm, Int.add_assoc]
    rfl

theorem sum_reverse (n : Nat) (f : Nat → Int) : sum n (fun i => f (n - 1 - i)) = sum n f := by
  simpa using sum_reverse_add (f := f) (Nat.le_refl n)

/-- Terms that are not negative make the sum grow. -/
theorem sum_mono (h : m ≤ n) (nonneg : ∀ i, m ≤ i → i < n → 0 ≤ f i) : sum m f ≤ sum n f := by
  induction h with
  | refl => exact Int.le_refl _
  | @step n le ih =>
    rw [sum_succ]
    exact Int.le_trans (ih fun i low high => nonneg i low (Nat.lt_succ_of_lt high))
      (Int.le_add_of_nonneg_right (nonneg n le n.lt_succ_self))

theorem sum_eq_of_zero (h : m ≤ n) (zero : ∀ i, m ≤ i → i < n → f i = 0) : sum n f = sum m f := by
  induction h with
  | refl => rfl
  | @step n le ih =>
    rw [sum_succ, zero n le n.lt_succ_self, Int.add_zero]
    exact ih fun i low high => zero i low (Nat.lt_succ_of_lt high)

theorem sum_single (j : Nat) :
    sum n (fun i => if i = j then 1 else 0) = if j < n then 1 else 0 := by
  have before {n} (h : n ≤ j) : sum n (fun i => if i = j then 1 else 0) = 0 :=
    sum_eq_of_zero n.zero_le fun _ _ hi => if_neg (Nat.ne_of_lt (Nat.lt_of_lt_of_le hi h))
  by_cases h : j < n
  · rw [sum_eq_of_zero h fun _ hi _ => if_neg (Nat.ne_of_gt hi), sum_succ, before j.le_refl,
      if_pos rfl, if_pos h, Int.zero_add]
  · rw [before (Nat.le_of_not_lt h), if_neg h]

theorem exists_pos_of_sum_pos (h : 0 < sum n f) : ∃ i, i < n ∧ 0 < f i := by
  refine Classical.byContradiction fun none => Int.not_le.mpr h ?_
  rw [← Int.mul_zero n, ← sum_const]
  exact sum_le_sum fun i hi => Int.not_lt.mp fun pos => none ⟨i, hi, pos⟩

/-- If a sum meets the bound that its terms give it, so does each term. -/
theorem eq_one_of_sum_eq (le : ∀ i, f i ≤ 1) (h : sum n f = n) : ∀ i, i < n → f i = 1 := by
  induction n with
  | zero => nofun
  | succ n ih =>
    have : sum n f ≤ n := by simpa using sum_le_sum (n := n) fun i _ => le i
    have := le n
    rw [sum_succ] at h
    exact Nat.forall_lt_succ_right.mpr ⟨ih (by omega), by omega⟩

theorem countP_range (p : Nat → Bool) :
    ((List.range n).countP p : Int) = sum n fun i => if p i then 1 else 0 := by
  induction n with
  | zero => rfl
  | succ n ih =>
    rw [List.range_succ, List.countP_append, List.countP_singleton, sum_succ, ← ih]
    cases p n <;> rfl

theorem countP_squares (p : Nat × Nat → Bool) :
    ((squares m n).countP p : Int) = sum m fun r => sum n fun c => if p (r, c) then 1 else 0 := by
  induction m with
  | zero => rfl
  | succ m ih =>
    rw [sum_succ, ← ih, ← countP_range]
    simp [squares, List.range_succ, Function.comp_def]

end Queens.Boards
