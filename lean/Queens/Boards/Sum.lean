import Queens.Statement.Boards

/-!
# Finite sums

Every count on a board is a sum over rows of sums over columns. Lean's core has no library of such
sums, so the few facts needed are proved here.
-/

namespace Queens.Boards

variable {f g : Nat → Int} {m n : Nat} {a : Int}

@[simp] theorem sum_zero : sum 0 f = 0 := rfl

theorem sum_succ (n : Nat) (f : Nat → Int) : sum (n + 1) f = sum n f + f n := by
  simp [sum, List.range_succ]

theorem sum_le_sum (h : ∀ i, i < n → f i ≤ g i) : sum n f ≤ sum n g := by
  induction n <;> grind [sum_zero, sum_succ]

theorem sum_congr (h : ∀ i, i < n → f i = g i) : sum n f = sum n g := by
  induction n <;> grind [sum_zero, sum_succ]

@[simp] theorem sum_const : sum n (fun _ => a) = n * a := by
  induction n <;> grind [sum_zero, sum_succ]

theorem sum_add : sum n (fun i => f i + g i) = sum n f + sum n g := by
  induction n <;> grind [sum_zero, sum_succ]

theorem sum_sub : sum n (fun i => f i - g i) = sum n f - sum n g := by
  induction n <;> grind [sum_zero, sum_succ]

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
    rw [← ih (by omega), show n - m = n - 1 - m + 1 by omega, sum_succ, sum_succ,
      show n - (m + 1) = n - 1 - m by omega]
    omega

theorem sum_reverse (n : Nat) (f : Nat → Int) : sum n (fun i => f (n - 1 - i)) = sum n f := by
  simpa using sum_reverse_add (f := f) (Nat.le_refl n)

/-- Terms that are not negative make the sum grow. -/
theorem sum_mono (h : m ≤ n) (nonneg : ∀ i, m ≤ i → i < n → 0 ≤ f i) : sum m f ≤ sum n f := by
  induction h <;> grind [sum_succ]

theorem sum_eq_of_zero (h : m ≤ n) (zero : ∀ i, m ≤ i → i < n → f i = 0) : sum n f = sum m f := by
  induction h <;> grind [sum_succ]

theorem sum_single (j : Nat) :
    sum n (fun i => if i = j then 1 else 0) = if j < n then 1 else 0 := by
  induction n <;> grind [sum_zero, sum_succ]

theorem exists_pos_of_sum_pos (h : 0 < sum n f) : ∃ i, i < n ∧ 0 < f i := by
  induction n <;> grind [sum_zero, sum_succ]

/-- If a sum meets the bound that its terms give it, so does each term. -/
theorem eq_one_of_sum_eq (le : ∀ i, f i ≤ 1) (h : sum n f = n) : ∀ i, i < n → f i = 1 := by
  induction n with
  | zero => omega
  | succ n ih =>
    have : sum n f ≤ n := by simpa using sum_le_sum (n := n) fun i _ => le i
    have := le n
    grind [sum_succ]

theorem countP_range (p : Nat → Bool) :
    ((List.range n).countP p : Int) = sum n fun i => if p i then 1 else 0 := by
  induction n with
  | zero => rfl
  | succ n ih => grind [List.range_succ, sum_succ]

theorem countP_squares (p : Nat × Nat → Bool) :
    ((squares m n).countP p : Int) = sum m fun r => sum n fun c => if p (r, c) then 1 else 0 := by
  induction m with
  | zero => rfl
  | succ m ih =>
    rw [sum_succ, ← ih, ← countP_range]
    simp [squares, List.range_succ, Function.comp_def]

end Queens.Boards
