module

/-!
# The Zeckendorf tree

Dropping the last Zeckendorf digit of `n` gives its `parent`. This makes a tree of the natural
numbers, in which the children of consecutive nodes are consecutive, and an automaton on digits
gives each node a state that depends on its parent's state and its last digit alone.

Everything is derived from Hofstadter's recurrence `G(n + 1) = n + 1 − G(G(n))`, with no digits and
no real numbers, and stated in a form that `omega` can use. `Zeckendorf/Digits.lean` ties the tree to
the digits. The kernel can evaluate these functions on small numbers.
-/

@[expose] public section

namespace Queens.Zeckendorf

/-! ## The function `G` -/

/-- Hofstadter's recurrence, followed to the given depth. -/
def unfoldG : (depth n : Nat) → Nat
  | depth + 1, n + 1 => n + 1 - unfoldG depth (unfoldG depth n)
  | _, _ => 0

/-- `G(n) = ⌊(n + 1)/φ⌋`. -/
def G (n : Nat) : Nat := unfoldG n n

private theorem unfoldG_le (depth n : Nat) : unfoldG depth n ≤ n := by
  unfold unfoldG; split <;> omega

private theorem unfoldG_congr {a b n : Nat} (ha : n ≤ a) (hb : n ≤ b) :
    unfoldG a n = unfoldG b n := by
  induction a generalizing b n with
  | zero => cases b <;> simp_all [unfoldG]
  | succ a ih =>
    match b, n with
    | _, 0 => simp [unfoldG]
    | b + 1, n + 1 =>
      have := unfoldG_le b n
      rw [Nat.add_le_add_iff_right] at ha hb
      rw [unfoldG, unfoldG, ih ha hb, ih (Nat.le_trans this ha) (Nat.le_trans this hb)]

@[simp] theorem G_zero : G 0 = 0 := rfl

theorem G_le (n : Nat) : G n ≤ n := unfoldG_le n n

theorem G_succ_add_G_G (n : Nat) : G (n + 1) + G (G n) = n + 1 := by
  have : G (n + 1) = n + 1 - G (G n) :=
    congrArg (n + 1 - ·) (unfoldG_congr (G_le n) (Nat.le_refl _))
  rw [this, Nat.sub_add_cancel (Nat.le_succ_of_le (Nat.le_trans (G_le _) (G_le n)))]

theorem G_succ_cases (n : Nat) : G (n + 1) = G n ∨ G (n + 1) = G n + 1 := by
  induction n using Nat.strongRecOn with | _ n ih
  cases n with
  | zero => decide
  | succ n =>
    have := G_succ_add_G_G n
    have next := G_succ_add_G_G (n + 1)
    rcases ih n n.lt_succ_self with h | h <;> rw [h] at next
    · exact .inr (by omega)
    · exact (ih (G n) (Nat.lt_succ_of_le (G_le n))).symm.imp (by lia) (by lia)

/-! ## Parents and children -/

/-- The last Zeckendorf digit of `n`. -/
def lastDigit (n : Nat) : Nat := G n + 1 - G (n + 1)

/-- The number with the digits of `n` but the last. -/
def parent (n : Nat) : Nat := G n - lastDigit n

/-- The number with the digits of `p` and then a 0. The children of `p` are `firstChild p + d` for
the digits `d` with `d + lastDigit p ≤ 1`. -/
def firstChild (p : Nat) : Nat := p + G p

@[simp] theorem lastDigit_zero : lastDigit 0 = 0 := rfl

@[simp] theorem parent_zero : parent 0 = 0 := rfl

@[simp] theorem firstChild_zero : firstChild 0 = 0 := rfl

theorem lastDigit_le_one (n : Nat) : lastDigit n ≤ 1 := by
  rcases G_succ_cases n with h | h <;> simp [lastDigit, h]

theorem G_succ_add_lastDigit (n : Nat) : G (n + 1) + lastDigit n = G n + 1 := by
  rcases G_succ_cases n with h | h <;> simp [lastDigit, h]

/-- The children of `p + 1` follow those of `p`, which number `2 − lastDigit p`. -/
theorem firstChild_succ (p : Nat) : firstChild (p + 1) + lastDigit p = firstChild p + 2 := by
  have := G_succ_add_lastDigit p
  unfold firstChild; omega

theorem firstChild_add_le (p k : Nat) : firstChild p + k ≤ firstChild (p + k) := by
  induction k with
  | zero => exact Nat.le_refl _
  | succ k ih =>
    have := firstChild_succ (p + k)
    have := lastDigit_le_one (p + k)
    rw [← Nat.add_assoc p]; omega

theorem firstChild_mono {p p' : Nat} (h : p ≤ p') : firstChild p ≤ firstChild p' := by
  obtain ⟨k, rfl⟩ := Nat.exists_eq_add_of_le h
  exact Nat.le_of_add_right_le (firstChild_add_le p k)

private theorem G_succ_of_G_eq {n p : Nat} (h : G n = p) : G (n + 1) + G p = n + 1 :=
  h ▸ G_succ_add_G_G n

theorem G_firstChild (p : Nat) : G (firstChild p) = p := by
  induction p with
  | zero => rfl
  | succ p ih =>
    unfold firstChild at *
    have second : G (p + G p + 1) = p + 1 := by have := G_succ_of_G_eq ih; lia
    have third := G_succ_of_G_eq second
    rcases G_succ_cases p with h | h
    · rw [h, Nat.add_right_comm, second]
    · rw [h, ← Nat.add_assoc, Nat.add_right_comm p]; lia

theorem G_child {p d : Nat} (hd : d ≤ 1) : G (firstChild p + d) = p + d := by
  have := G_succ_of_G_eq (G_firstChild p)
  obtain rfl | rfl := Nat.le_one_iff_eq_zero_or_eq_one.1 hd
  · exact G_firstChild p
  · unfold firstChild at *; omega

theorem lastDigit_child {p d : Nat} (hd : d + lastDigit p ≤ 1) :
    lastDigit (firstChild p + d) = d := by
  have : G (firstChild p + d + 1) = p + 1 := by
    obtain rfl | rfl := Nat.le_one_iff_eq_zero_or_eq_one.1 (Nat.le_of_add_right_le hd)
    · exact G_child (Nat.le_refl 1)
    · have := firstChild_succ p
      rw [show firstChild p + 1 + 1 = firstChild (p + 1) by omega, G_firstChild]
  rw [lastDigit, this, G_child (Nat.le_of_add_right_le hd), Nat.add_right_comm,
    Nat.add_sub_cancel_left]

theorem parent_child {p d : Nat} (hd : d + lastDigit p ≤ 1) : parent (firstChild p + d) = p := by
  rw [parent, lastDigit_child hd, G_child (Nat.le_of_add_right_le hd), Nat.add_sub_cancel]

@[simp] theorem lastDigit_firstChild (p : Nat) : lastDigit (firstChild p) = 0 :=
  lastDigit_child (d := 0) (by simpa using lastDigit_le_one p)

@[simp] theorem parent_firstChild (p : Nat) : parent (firstChild p) = p :=
  parent_child (d := 0) (by simpa using lastDigit_le_one p)

/-- Every number is a child. -/
theorem exists_eq_child (n : Nat) : ∃ p d, d + lastDigit p ≤ 1 ∧ n = firstChild p + d := by
  induction n with
  | zero => exact ⟨0, 0, by decide⟩
  | succ n ih =>
    obtain ⟨p, d, hd, rfl⟩ := ih
    have := firstChild_succ p
    have := lastDigit_le_one (p + 1)
    by_cases d + lastDigit p = 0
    · exact ⟨p, 1, by lia⟩
    · exact ⟨p + 1, 0, by lia⟩

theorem firstChild_parent_add_lastDigit (n : Nat) : firstChild (parent n) + lastDigit n = n := by
  obtain ⟨p, d, hd, rfl⟩ := exists_eq_child n
  rw [parent_child hd, lastDigit_child hd]

/-- No 1 follows a 1. -/
theorem lastDigit_add_lastDigit_parent (n : Nat) : lastDigit n + lastDigit (parent n) ≤ 1 := by
  obtain ⟨p, d, hd, rfl⟩ := exists_eq_child n
  rwa [parent_child hd, lastDigit_child hd]

theorem G_eq_parent_add_lastDigit (n : Nat) : G n = parent n + lastDigit n := by
  obtain ⟨p, d, hd, rfl⟩ := exists_eq_child n
  rw [parent_child hd, lastDigit_child hd, G_child (Nat.le_of_add_right_le hd)]

/-- After `n` comes its sibling, or else the first child of the next parent. -/
theorem succ_cases (n : Nat) :
    lastDigit n + lastDigit (parent n) = 0 ∧ parent (n + 1) = parent n ∧ lastDigit (n + 1) = 1 ∨
    lastDigit n + lastDigit (parent n) = 1 ∧ parent (n + 1) = parent n + 1 ∧
      lastDigit (n + 1) = 0 := by
  have := firstChild_parent_add_lastDigit n
  have := lastDigit_add_lastDigit_parent n
  have := firstChild_succ (parent n)
  by_cases h : lastDigit n + lastDigit (parent n) = 0
  · have digit : 1 + lastDigit (parent n) ≤ 1 := by lia
    rw [show n + 1 = firstChild (parent n) + 1 by lia]
    exact .inl ⟨h, parent_child digit, lastDigit_child digit⟩
  · rw [show n + 1 = firstChild (parent n + 1) by lia]
    exact .inr ⟨by lia, by simp, by simp⟩

/-! ## Sizes -/

theorem le_parent_iff {p n : Nat} : p ≤ parent n ↔ firstChild p ≤ n := by
  have := firstChild_parent_add_lastDigit n
  have := lastDigit_add_lastDigit_parent n
  have := firstChild_succ (parent n)
  have := @firstChild_mono p (parent n)
  have := @firstChild_mono (parent n + 1) p
  lia

theorem parent_mono {m n : Nat} (h : m ≤ n) : parent m ≤ parent n :=
  le_parent_iff.2 (Nat.le_trans (le_parent_iff.1 (Nat.le_refl _)) h)

theorem le_two_mul_G (n : Nat) : n ≤ 2 * G n := by
  have := firstChild_parent_add_lastDigit n
  have := G_eq_parent_add_lastDigit n
  have := G_le (parent n)
  unfold firstChild at *; omega

/-- `parent n` is between a half and two thirds of `n`. -/
theorem parent_bounds (n : Nat) : n ≤ 2 * parent n + 1 ∧ 3 * parent n ≤ 2 * n := by
  have := firstChild_parent_add_lastDigit n
  have := lastDigit_le_one n
  have := G_le (parent n)
  have := le_two_mul_G (parent n)
  unfold firstChild at *; lia

theorem parent_lt {n : Nat} (h : n ≠ 0) : parent n < n := by
  have := parent_bounds n
  lia

/-- Induction down the tree. -/
theorem tree_induction {motive : Nat → Prop} (root : motive 0)
    (child : ∀ p d, d + lastDigit p ≤ 1 → motive p → motive (firstChild p + d)) (n : Nat) :
    motive n := by
  induction n using Nat.strongRecOn with | _ n ih
  by_cases h : n = 0
  · exact h ▸ root
  · rw [← firstChild_parent_add_lastDigit n]
    exact child _ _ (lastDigit_add_lastDigit_parent n) (ih _ (parent_lt h))

/-! ## The state of a node -/

variable {σ : Type} {next : σ → Nat → σ} {start : σ}

/-- The state after reading at most the last `depth` digits of `n`. -/
def stateAfter (next : σ → Nat → σ) (start : σ) : (depth n : Nat) → σ
  | depth + 1, n + 1 => next (stateAfter next start depth (parent (n + 1))) (lastDigit (n + 1))
  | _, _ => start

/-- The state of an automaton that has read the digits of `n`. -/
def stateAt (next : σ → Nat → σ) (start : σ) (n : Nat) : σ := stateAfter next start n n

private theorem stateAfter_congr {a b n : Nat} (ha : n ≤ a) (hb : n ≤ b) :
    stateAfter next start a n = stateAfter next start b n := by
  induction a generalizing b n with
  | zero => cases b <;> simp_all [stateAfter]
  | succ a ih =>
    match b, n with
    | _, 0 => simp [stateAfter]
    | b + 1, n + 1 =>
      have := parent_lt (Nat.add_one_ne_zero n)
      have le {depth} (h : n + 1 ≤ depth + 1) := Nat.le_of_lt_succ (Nat.lt_of_lt_of_le this h)
      rw [stateAfter, stateAfter, ih (le ha) (le hb)]

@[simp] theorem stateAt_zero : stateAt next start 0 = start := rfl

/-- `loop` says that leading zeros do not matter. -/
theorem stateAt_eq_next (loop : next start 0 = start) (n : Nat) :
    stateAt next start n = next (stateAt next start (parent n)) (lastDigit n) := by
  cases n with
  | zero => exact loop.symm
  | succ n =>
    have := parent_lt (Nat.add_one_ne_zero n)
    rw [stateAt, stateAfter, stateAt, stateAfter_congr (Nat.le_of_lt_succ this) (Nat.le_refl _)]

theorem stateAt_child (loop : next start 0 = start) {p d : Nat} (hd : d + lastDigit p ≤ 1) :
    stateAt next start (firstChild p + d) = next (stateAt next start p) d := by
  rw [stateAt_eq_next loop, parent_child hd, lastDigit_child hd]

theorem stateAt_firstChild (loop : next start 0 = start) (p : Nat) :
    stateAt next start (firstChild p) = next (stateAt next start p) 0 := by
  rw [stateAt_eq_next loop, parent_firstChild, lastDigit_firstChild]

end Queens.Zeckendorf
