module

public import Queens.Boards.Sum

/-!
# More on finite sums

Sums that telescope, that have few terms, or that are taken in pairs or in another order.
-/

public section

namespace Queens.Boards.Sums

variable {f g : Nat → Int} {m n : Nat} {a : Int}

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

end Queens.Boards.Sums
