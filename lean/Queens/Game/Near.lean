module

/-!
# Sets that nearly solve Wythoff's game

Call a set of squares *peaceful* if no two share a row, a column or a diagonal. The losing squares
of Wythoff's game are the one peaceful set that every other square can move to. A peaceful set `P`
is *`k`-near* if that fails only on `k` further peaceful sets, whose squares are *excused*.

A square of `P` is *upper* if `x ≤ y`. Let `U(n)` count those left of column `n`, and `W(n)` those
below row `n`. This file proves, by counting alone, the three lemmas that tie `W` to `U`:
`IsNear.crossing`, `IsNear.diagonal_le` and `IsNear.exists_parent`. `Leaps.lean` draws the golden
ratio from them.
-/

@[expose] public section

namespace Queens.Game

/-! ## Counting -/

open Classical in
/-- How many numbers below `n` are in `A`. -/
noncomputable def count (A : Nat → Prop) : Nat → Nat
  | 0 => 0
  | n + 1 => count A n + if A n then 1 else 0

section
variable {A B C : Nat → Prop} {j m n : Nat}

theorem count_succ_of_mem (h : A n) : count A (n + 1) = count A n + 1 := by
  rw [count, if_pos h]

theorem count_succ_of_not_mem (h : ¬ A n) : count A (n + 1) = count A n := by
  rw [count, if_neg h, Nat.add_zero]

theorem count_succ_le : count A (n + 1) ≤ count A n + 1 := by
  by_cases h : A n <;> simp [count, h]

theorem count_mono (h : m ≤ n) : count A m ≤ count A n := by
  induction h with
  | refl => exact Nat.le_refl _
  | step _ ih => exact Nat.le_add_right_of_le ih

theorem count_eq_self (all : ∀ i, i < n → A i) : count A n = n := by
  induction n with
  | zero => rfl
  | succ n ih =>
    have ⟨earlier, last⟩ := Nat.forall_lt_succ_right.mp all
    rw [count_succ_of_mem last, ih earlier]

/-- A set that two others cover is no larger than both together. -/
theorem count_le_add (cover : ∀ i, i < n → A i → B i ∨ C i) :
    count A n ≤ count B n + count C n := by
  induction n with
  | zero => exact Nat.le_refl 0
  | succ n ih =>
    have ⟨earlier, last⟩ := Nat.forall_lt_succ_right.mp cover
    have before := ih earlier
    have growsB : count B n ≤ count B (n + 1) := count_mono n.le_succ
    have growsC : count C n ≤ count C (n + 1) := count_mono n.le_succ
    by_cases h : A n
    · obtain h' | h' := last h <;> rw [count_succ_of_mem h, count_succ_of_mem h'] <;> omega
    · rw [count_succ_of_not_mem h]; omega

theorem count_congr (same : ∀ i, i < n → (A i ↔ B i)) : count A n = count B n := by
  induction n with
  | zero => rfl
  | succ n ih =>
    have ⟨earlier, last⟩ := Nat.forall_lt_succ_right.mp same
    rw [count, count, ih earlier, propext last]

theorem count_erase (mem : A j) (lt : j < n) : count (fun i => A i ∧ i ≠ j) n + 1 = count A n := by
  induction lt with
  | refl =>
    rw [count_succ_of_not_mem fun h => h.2 rfl, count_succ_of_mem mem,
      count_congr fun _ lt => and_iff_left (Nat.ne_of_lt lt)]
  | step lt ih =>
    rw [count, count, ← ih, Nat.add_right_comm, propext (and_iff_left (Nat.ne_of_gt lt))]

/-- An injection, given as the relation `R`, bounds one count by another. -/
theorem count_le_count (R : Nat → Nat → Prop) (total : ∀ i, i < n → A i → ∃ j, j < m ∧ B j ∧ R i j)
    (injective : ∀ i i' j, R i j → R i' j → i = i') : count A n ≤ count B m := by
  induction n generalizing B with
  | zero => exact Nat.zero_le _
  | succ n ih =>
    have ⟨earlier, last⟩ := Nat.forall_lt_succ_right.mp total
    by_cases h : A n
    · -- Take the image `j` of `n` out of `B`. The earlier numbers go elsewhere.
      have ⟨j, small, mem, image⟩ := last h
      rw [count_succ_of_mem h, ← count_erase mem small]
      refine Nat.succ_le_succ (ih fun i lt hi => ?_)
      have ⟨j', small', mem', image'⟩ := earlier i lt hi
      have other : j' ≠ j := fun same => Nat.ne_of_lt lt (injective i n j (same ▸ image') image)
      exact ⟨j', small', ⟨mem', other⟩, image'⟩
    · exact count_succ_of_not_mem h ▸ ih earlier

theorem count_le_of_subset (subset : ∀ i, i < n → A i → B i) : count A n ≤ count B n :=
  count_le_count Eq (fun i lt h => ⟨i, lt, subset i lt h, rfl⟩) fun _ _ _ h h' => h.trans h'.symm

/-- A set with an injection into the numbers below `m` has at most `m` members. -/
theorem count_le (R : Nat → Nat → Prop) (total : ∀ i, i < n → A i → ∃ j, j < m ∧ R i j)
    (injective : ∀ i i' j, R i j → R i' j → i = i') : count A n ≤ m :=
  calc count A n ≤ count (fun _ => True) m := count_le_count R (by simpa using total) injective
    _ = m := count_eq_self fun _ _ => trivial

/-- Three sets that cover the numbers below `n` have `n` members between them. -/
theorem le_count_add_count_add_count (cover : ∀ i, i < n → A i ∨ B i ∨ C i) :
    n ≤ count A n + (count B n + count C n) :=
  calc n = count (fun _ => True) n := (count_eq_self fun _ _ => trivial).symm
    _ ≤ count A n + count (fun i => B i ∨ C i) n := count_le_add fun i lt _ => cover i lt
    _ ≤ count A n + (count B n + count C n) := Nat.add_le_add_left (count_le_add fun _ _ => id) _

end

/-! ## Peaceful sets -/

variable {k e n x y x' y' : Nat} {E : Nat → Nat → Nat → Prop} {P : Nat → Nat → Prop}

/-- No two squares of `P` share a column, a row or a diagonal. -/
def Peaceful (P : Nat → Nat → Prop) : Prop :=
  ∀ ⦃x y x' y'⦄, P x y → P x' y' → x = x' ∨ y = y' ∨ x + y' = x' + y → x = x' ∧ y = y'

/-- The mirror image of a set of squares in the main diagonal. -/
def mirror (P : Nat → Nat → Prop) (x y : Nat) : Prop := P y x

/-- `U(n)`: how many upper squares of `P` lie left of column `n`. -/
noncomputable def uppers (P : Nat → Nat → Prop) : Nat → Nat := count fun x => ∃ y, P x y ∧ x ≤ y

/-- `W(n)`: how many lie below row `n`. -/
noncomputable def upperRows (P : Nat → Nat → Prop) : Nat → Nat := count fun y => ∃ x, P x y ∧ x ≤ y

/-- Diagonal `e`, where `y = x + e`, holds a square of `P` left of column `n`. If not, it is *free*
at `n`. -/
def Used (P : Nat → Nat → Prop) (n e : Nat) : Prop := ∃ x, x < n ∧ P x (x + e)

/-- Column `x` has a square of `P` in row `y` or higher. -/
def Reaches (P : Nat → Nat → Prop) (y x : Nat) : Prop := ∃ y', P x y' ∧ y ≤ y'

namespace Peaceful

theorem row_eq (h : Peaceful P) (p : P x y) (p' : P x y') : y = y' :=
  (h p p' (.inl rfl)).2

theorem column_eq (h : Peaceful P) (p : P x y) (p' : P x' y) : x = x' :=
  (h p p' (.inr (.inl rfl))).1

theorem eq_of_diagonal (h : Peaceful P) (p : P x (x + e)) (p' : P x' (x' + e)) : x = x' :=
  (h p p' (.inr (.inr (Nat.add_left_comm ..)))).1

protected theorem mirror (h : Peaceful P) : Peaceful (mirror P) :=
  fun _ _ _ _ p p' line => (h p p' (by omega)).symm

/-- At most `U(n)` diagonals are used left of column `n`. -/
theorem count_used_le (h : Peaceful P) (n m : Nat) : count (Used P n) m ≤ uppers P n :=
  count_le_count (fun e x => P x (x + e))
    (fun e _ ⟨x, left, p⟩ => ⟨x, left, ⟨_, p, x.le_add_right e⟩, p⟩)
    fun _ _ _ p p' => Nat.add_left_cancel (h.row_eq p p')

/-- So the least free diagonal is at most `U(n)`. -/
theorem exists_least_free (h : Peaceful P) (n : Nat) :
    ∃ e, e ≤ uppers P n ∧ ¬ Used P n e ∧ ∀ e', e' < e → Used P n e' := by
  have small {e} (all : ∀ e', e' < e → Used P n e') : e ≤ uppers P n :=
    count_eq_self all ▸ h.count_used_le n e
  refine Classical.byContradiction fun none => ?_
  have used (e) : Used P n e := by
    induction e using Nat.strongRecOn with | _ e ih =>
    exact Classical.byContradiction fun free => none ⟨e, small ih, free, ih⟩
  exact Nat.not_succ_le_self _ (small fun e _ => used e)

end Peaceful

/-- The numbers `n + U(n)` rise by 1 or 2, so they miss no two numbers in a row. -/
theorem exists_eq_add_uppers (P : Nat → Nat → Prop) (m : Nat) :
    ∃ n s, s ≤ 1 ∧ m = n + uppers P n + s := by
  induction m with
  | zero => exact ⟨0, 0, Nat.zero_le 1, rfl⟩
  | succ m ih =>
    obtain ⟨n, s, small, rfl⟩ := ih
    obtain rfl | rfl := Nat.le_one_iff_eq_zero_or_eq_one.mp small
    · exact ⟨n, 1, Nat.le_refl 1, rfl⟩
    · have grows : uppers P n ≤ uppers P (n + 1) := count_mono n.le_succ
      have slowly : uppers P (n + 1) ≤ uppers P n + 1 := count_succ_le
      exact ⟨n + 1, uppers P n + 1 - uppers P (n + 1), by omega⟩

/-! ## Near solutions -/

/-- The square `(x, y)` is in one of the sets `E 0, …, E (k − 1)`. -/
def Excused (k : Nat) (E : Nat → Nat → Nat → Prop) (x y : Nat) : Prop := ∃ i, i < k ∧ E i x y

/-- `P` solves Wythoff's game, except on the squares of `k` peaceful sets `E 0, …, E (k − 1)`. -/
structure IsNear (k : Nat) (E : Nat → Nat → Nat → Prop) (P : Nat → Nat → Prop) : Prop where
  /-- No move joins two squares of `P`. -/
  peaceful : Peaceful P
  /-- Nor two of one of the further sets. -/
  layers : ∀ i, Peaceful (E i)
  /-- Each square is excused, or is in `P`, or has a move to it. -/
  covers : ∀ x y, Excused k E x y ∨
    ∃ x' y', P x' y' ∧ x' ≤ x ∧ y' ≤ y ∧ (x' = x ∨ y' = y ∨ x + y' = x' + y)

namespace IsNear

/-- The notion is symmetric in `x` and `y`. -/
protected theorem mirror (h : IsNear k E P) : IsNear k (fun i => mirror (E i)) (mirror P) where
  peaceful := h.peaceful.mirror
  layers i := (h.layers i).mirror
  covers x y := (h.covers y x).imp_right fun ⟨y', x', p, below, left, line⟩ =>
    ⟨x', y', p, left, below, by omega⟩

/-- A column has at most `k` excused squares. -/
theorem excused_column (h : IsNear k E P) (x y m : Nat) :
    count (fun t => Excused k E x (y + t)) m ≤ k :=
  count_le (fun t i => E i x (y + t)) (fun _ _ => id)
    fun _ _ i a b => Nat.add_left_cancel ((h.layers i).row_eq a b)

/-- So has a diagonal. -/
theorem excused_diagonal (h : IsNear k E P) (e m : Nat) :
    count (fun x => Excused k E x (x + e)) m ≤ k :=
  count_le (fun x i => E i x (x + e)) (fun _ _ => id) fun _ _ i => (h.layers i).eq_of_diagonal

/-- A square with no square of `P` at or below it in its column is excused, or has one to the left
on its diagonal or in its row. -/
theorem passed_over (h : IsNear k E P) (empty : ∀ y', y' ≤ x + e → ¬ P x y') :
    Excused k E x (x + e) ∨ Used P x e ∨ ∃ x', x' < x ∧ P x' (x + e) := by
  refine (h.covers x (x + e)).imp_right fun ⟨x', y', p, notRight, below, line⟩ => ?_
  have left : x' < x := Nat.lt_of_le_of_ne notRight fun same => empty y' below (same ▸ p)
  obtain rfl | rfl : y' = x' + e ∨ y' = x + e := by omega
  · exact .inl ⟨x', left, p⟩
  · exact .inr ⟨x', left, p⟩

/-- That is so of the squares below a square of `P`. -/
theorem passed_over_of_lt (h : IsNear k E P) (p : P x y) (lower : x + e < y) :
    Excused k E x (x + e) ∨ Used P x e ∨ ∃ x', x' < x ∧ P x' (x + e) :=
  h.passed_over fun _ below p' => Nat.not_le_of_lt lower (h.peaceful.row_eq p' p ▸ below)

/-- At most `n` rows hold a square of `P` left of column `n`. -/
private theorem count_rows_le (h : IsNear k E P) (n y m : Nat) :
    count (fun t => ∃ x, x < n ∧ P x (y + t)) m ≤ n :=
  count_le (fun t x => P x (y + t)) (fun _ _ => id)
    fun _ _ _ p p' => Nat.add_left_cancel (h.peaceful.row_eq p p')

/-- Every column holds a square of `P`: it can pass over only finitely many squares. -/
theorem exists_row (h : IsNear k E P) (x : Nat) : ∃ y, P x y := by
  refine Classical.byContradiction fun none => ?_
  let m := k + uppers P x + x + 1
  have passed := le_count_add_count_add_count (n := m) fun e _ =>
    h.passed_over (x := x) (e := e) fun y _ p => none ⟨y, p⟩
  have excused := h.excused_column x x m
  have diagonals := h.peaceful.count_used_le x m
  have rows := h.count_rows_le x x m
  omega

/-- Column 0 is upper. -/
theorem uppers_pos (h : IsNear k E P) (pos : 0 < n) : 0 < uppers P n :=
  have ⟨y, p⟩ := h.exists_row 0
  calc 0 < uppers P 0 + 1 := Nat.succ_pos _
    _ = uppers P 1 := (count_succ_of_mem ⟨y, p, y.zero_le⟩).symm
    _ ≤ uppers P n := count_mono pos

/-- `W(m) + V(m)` is `m` or `m + 1`, where `V` is the `U` of the mirror image. Each row below `m`
holds one square of `P`, and only a square on the main diagonal counts twice. -/
theorem upperRows_add_uppers (h : IsNear k E P) (m : Nat) :
    m ≤ upperRows P m + uppers (mirror P) m ∧ upperRows P m + uppers (mirror P) m ≤ m + 1 := by
  have exact (m) : upperRows P m + uppers (mirror P) m = m + count (fun y => P y y) m := by
    induction m with
    | zero => rfl
    | succ m ih =>
      have ⟨x, p⟩ := h.mirror.exists_row m
      have only (x') : P x' m ↔ x' = x := ⟨(h.peaceful.column_eq · p), (· ▸ p)⟩
      simp only [upperRows, uppers, count, mirror, only, exists_eq_left] at ih ⊢
      lia
  have once : count (fun y => P y y) m ≤ 1 :=
    count_le (fun y _ => P y y) (fun _ _ p => ⟨0, Nat.one_pos, p⟩)
      fun _ _ _ => h.peaceful.eq_of_diagonal (e := 0)
  rw [exact]
  exact ⟨Nat.le_add_right .., Nat.add_le_add_left once m⟩

/-! ## The three lemmas -/

/-- **Lemma 1.** If diagonal `e` is free at `n`, then at most `k` squares of `P` have `x < n` and
`y ≥ n + e`. -/
theorem crossing (h : IsNear k E P) (free : ¬ Used P n e) : count (Reaches P (n + e)) n ≤ k := by
  -- As `n` grows, the count grows only at the diagonal's excused squares.
  refine Nat.le_trans ?_ (h.excused_diagonal e n)
  induction n with
  | zero => exact Nat.le_refl 0
  | succ n ih =>
    have freeBefore : ¬ Used P n e := fun ⟨x, left, p⟩ => free ⟨x, Nat.lt_succ_of_lt left, p⟩
    have higher : count (Reaches P (n + 1 + e)) n ≤ count (Reaches P (n + e)) n :=
      count_le_of_subset fun _ _ ⟨y, p, high⟩ => ⟨y, p, by omega⟩
    have before := Nat.le_trans higher (ih freeBefore)
    by_cases reaches : Reaches P (n + 1 + e) n
    case neg =>
      rw [count_succ_of_not_mem reaches]
      exact Nat.le_trans before (count_mono n.le_succ)
    -- Column `n` joins the count, so it passes over the diagonal.
    rw [count_succ_of_mem reaches]
    have ⟨y, p, high⟩ := reaches
    obtain excused | used | ⟨x, left, blocker⟩ := h.passed_over_of_lt (e := e) p (by omega)
    · rw [count_succ_of_mem (A := fun x => Excused k E x (x + e)) excused]
      exact Nat.succ_le_succ before
    · contradiction
    · -- Column `x` has its square in row `n + e`, and so leaves the count.
      calc count (Reaches P (n + 1 + e)) n + 1
        _ ≤ count (fun i => Reaches P (n + e) i ∧ i ≠ x) n + 1 :=
          Nat.succ_le_succ <| count_le_of_subset fun i _ ⟨y', p', high'⟩ =>
            ⟨⟨y', p', by omega⟩, fun same => by
              have row := h.peaceful.row_eq (same ▸ p') blocker
              omega⟩
        _ = count (Reaches P (n + e)) n := count_erase ⟨_, blocker, Nat.le_refl _⟩ left
        _ ≤ _ := Nat.le_trans (ih freeBefore) (count_mono n.le_succ)

/-- Hence `U(n) ≤ W(n + e) + k`. -/
theorem uppers_le (h : IsNear k E P) (free : ¬ Used P n e) :
    uppers P n ≤ upperRows P (n + e) + k :=
  let Low (x : Nat) := ∃ y, P x y ∧ x ≤ y ∧ y < n + e
  have low : count Low n ≤ upperRows P (n + e) :=
    count_le_count P (fun x _ ⟨y, p, upper, below⟩ => ⟨y, below, ⟨x, p, upper⟩, p⟩)
      fun _ _ _ => h.peaceful.column_eq
  calc uppers P n ≤ count Low n + count (Reaches P (n + e)) n :=
      count_le_add fun _ _ ⟨y, p, upper⟩ =>
        (Nat.lt_or_ge y (n + e)).imp (⟨y, p, upper, ·⟩) (⟨y, p, ·⟩)
    _ ≤ upperRows P (n + e) + k := Nat.add_le_add low (h.crossing free)

/-- **Lemma 2.** A square of `P` has `y − x ≤ U(x) + 2k`. -/
theorem diagonal_le (h : IsNear k E P) (p : P x y) : y ≤ x + uppers P x + 2 * k := by
  have ⟨e, _, free, least⟩ := h.peaceful.exists_least_free x
  -- Column `x` passes over `y − x` diagonals. Each is excused there, used, or blocked by a row.
  let Blocked (t : Nat) := e ≤ t ∧ ∃ x', x' < x ∧ P x' (x + t)
  have passed : y - x ≤ count (fun t => Excused k E x (x + t)) (y - x) +
      (count (Used P x) (y - x) + count Blocked (y - x)) :=
    le_count_add_count_add_count fun t lower => by
      obtain early | late := Nat.lt_or_ge t e
      · exact .inr (.inl (least t early))
      · exact (h.passed_over_of_lt p (by omega)).imp_right (.imp_right (⟨late, ·⟩))
  have excused := h.excused_column x x (y - x)
  have used := h.peaceful.count_used_le x (y - x)
  -- The squares that block are among those that Lemma 1 counts for the least free diagonal.
  have blocked : count Blocked (y - x) ≤ k :=
    calc count Blocked (y - x) ≤ count (Reaches P (x + e)) x :=
        count_le_count (fun t x' => P x' (x + t))
          (fun _ _ ⟨late, x', left, p⟩ => ⟨x', left, ⟨_, p, Nat.add_le_add_left late x⟩, p⟩)
          fun _ _ _ p p' => Nat.add_left_cancel (h.peaceful.row_eq p p')
      _ ≤ k := h.crossing free
  omega

/-- **Lemma 3.** Each `m` is `n + U(n) + s` with `s ≤ 1`, and then `−k ≤ W(m) − U(n) ≤ 2k + s`. -/
theorem exists_parent (h : IsNear k E P) (m : Nat) : ∃ n s, s ≤ 1 ∧ m = n + uppers P n + s ∧
    uppers P n ≤ upperRows P m + k ∧ upperRows P m ≤ uppers P n + 2 * k + s := by
  obtain ⟨n, s, small, rfl⟩ := exists_eq_add_uppers P m
  refine ⟨n, s, small, rfl, ?_, ?_⟩
  · have ⟨e, low, free, _⟩ := h.peaceful.exists_least_free n
    calc uppers P n ≤ upperRows P (n + e) + k := h.uppers_le free
      _ ≤ upperRows P (n + uppers P n + s) + k := Nat.add_le_add_right (count_mono (by omega)) k
  · -- The upper squares below row `m` lie on distinct diagonals below `U(n) + 2k + s`.
    refine count_le (fun y t => ∃ x, y = x + t ∧ P x (x + t)) (fun y below ⟨x, p, upper⟩ => ?_) ?_
    · obtain ⟨t, rfl⟩ := Nat.exists_eq_add_of_le upper
      refine ⟨t, ?_, x, rfl, p⟩
      obtain left | right := Nat.lt_or_ge x n
      · have diagonal := h.diagonal_le p
        have counted : uppers P x + 1 ≤ uppers P n :=
          calc uppers P x + 1 = uppers P (x + 1) := (count_succ_of_mem ⟨_, p, upper⟩).symm
            _ ≤ uppers P n := count_mono left
        omega
      · omega
    · rintro _ _ t ⟨x, rfl, p⟩ ⟨x', rfl, p'⟩
      rw [h.peaceful.eq_of_diagonal p p']

end IsNear

end Queens.Game
