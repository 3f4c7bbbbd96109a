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

/-! ## Sums that telescope, have few terms, or are taken in another order -/

theorem sum_mul_left : sum n (fun i => a * f i) = a * sum n f := by
  induction n with
  | zero => simp
  | succ n ih => rw [sum_succ, sum_succ, ih, Int.mul_add]

theorem sum_eq_zero (h : ∀ i, i < n → f i = 0) : sum n f = 0 :=
  sum_eq_of_zero (Nat.zero_le n) fun i _ => h i

theorem sum_telescope (n : Nat) (f : Nat → Int) : sum n (fun i => f i - f (i + 1)) = f 0 - f n := by
  induction n with
  | zero => simp
  | succ n ih => rw [sum_succ, ih]; omega

theorem sum_pairs (n : Nat) (f : Nat → Int) :
    sum (2 * n) f = sum n fun i => f (2 * i) + f (2 * i + 1) := by
  induction n with
  | zero => rfl
  | succ n ih => rw [Nat.mul_succ, sum_succ, sum_succ, sum_succ, ih, Int.add_assoc]

theorem sum_eq_single (j : Nat) (hj : j < n) (zero : ∀ i, i < n → i ≠ j → f i = 0) :
    sum n f = f j := by
  rw [sum_eq_of_zero hj fun i _ hi => zero i hi (by omega), sum_succ,
    sum_eq_zero fun i _ => zero i (by omega) (by omega), Int.zero_add]

/-- The first term and the last. -/
theorem sum_ends (hn : 2 ≤ n) :
    sum n (fun i => if i = 0 ∨ i + 1 = n then f i else 0) = f 0 + f (n - 1) := by
  obtain ⟨n, rfl⟩ : ∃ k, n = k + 1 := ⟨n - 1, by omega⟩
  rw [sum_succ, sum_eq_single 0 (by omega) fun i _ _ => if_neg (by omega)]
  simp

/-- A sum that meets the bound that its terms give it has no term below that bound. -/
theorem eq_of_sum_eq (le : ∀ i, i < n → f i ≤ a) (h : sum n f = n * a) : ∀ i, i < n → f i = a := by
  induction n with
  | zero => omega
  | succ n ih =>
    have below : sum n f ≤ n * a := by
      simpa using sum_le_sum (n := n) fun i _ => le i (by omega)
    have := le n (by omega)
    rw [sum_succ, Int.natCast_succ, Int.add_mul] at h
    exact Nat.forall_lt_succ_right.2 ⟨ih (fun i _ => le i (by omega)) (by omega), by omega⟩

theorem dvd_sum (h : ∀ i, i < n → a ∣ f i) : a ∣ sum n f := by
  induction n with
  | zero => exact Int.dvd_zero a
  | succ n ih => exact sum_succ .. ▸ Int.dvd_add (ih fun i _ => h i (by omega)) (h n (by omega))

/-- Of `2 * half` numbers in a row, every other one. -/
theorem sum_alternate {p : Nat → Prop} [DecidablePred p] (start half shift : Nat)
    (fits : start + 2 * half ≤ n)
    (h : ∀ i, i < n → (p i ↔ start ≤ i ∧ i < start + 2 * half ∧ (i + shift) % 2 = 0)) :
    sum n (fun i => if p i then 1 else 0) = half := by
  rw [sum_eq_of_zero fits fun i _ hi => if_neg (by rw [h i hi]; omega), sum_split,
    sum_eq_zero fun i _ => if_neg (by rw [h i (by omega)]; omega), sum_pairs,
    sum_congr (g := fun _ => 1)]
  · simp
  · intro i _
    simp only [h (start + 2 * i) (by omega), h (start + (2 * i + 1)) (by omega)]
    omega

/-- A map of `0, …, n − 1` into itself that repeats no value only reorders a sum. -/
theorem sum_permute {σ : Nat → Nat} (inside : ∀ i, i < n → σ i < n)
    (distinct : ∀ i j, i < j → j < n → σ i ≠ σ j) (g : Nat → Int) :
    sum n (fun i => g (σ i)) = sum n g := by
  let hits (y : Nat) : Int := sum n fun i => if σ i = y then 1 else 0
  have regroup (g : Nat → Int) : sum n (fun i => g (σ i)) = sum n fun y => g y * hits y := by
    simp only [hits, ← sum_mul_left]
    rw [sum_comm]
    refine sum_congr fun i hi => ?_
    rw [sum_eq_single (σ i) (inside i hi) fun y _ ne => by simp [ne.symm]]
    simp
  have atMostOnce (y : Nat) : hits y ≤ 1 := by
    by_cases hit : ∃ i, i < n ∧ σ i = y
    · obtain ⟨i, hi, rfl⟩ := hit
      simp only [hits]
      rw [sum_eq_single i hi fun j hj _ => if_neg <| by
        have := distinct i j; have := distinct j i; omega]
      simp
    · simp only [hits]
      rw [sum_eq_zero fun i hi => if_neg fun same => hit ⟨i, hi, same⟩]
      decide
  have once := eq_one_of_sum_eq (n := n) atMostOnce (by simpa using (regroup fun _ => 1).symm)
  rw [regroup]
  exact sum_congr fun y hy => by rw [once y hy, Int.mul_one]

end Queens.Boards
