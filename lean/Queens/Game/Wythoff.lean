module

public import Queens.Game.Basic
public import Queens.Golden.Phi
import Queens.Zeckendorf.Phi

/-!
# Wythoff's game

The pairs `(⌊kφ⌋, ⌊kφ⌋ + k)` and their mirror images solve it. The numbers `⌊kφ⌋` increase, and each
positive integer is either one of them or one of the numbers `⌊kφ⌋ + k`, never both (Beatty). So
each column, row and diagonal holds exactly one pair.
-/

@[expose] public section

namespace Queens.Game

open Lean.Grind

attribute [local instance] Semiring.natCast Ring.intCast

variable {K : Type} [Field K] [LE K] [LT K] {φ : K} {a b j k x y : Nat}

/-- `(x, y)` is `(⌊kφ⌋, ⌊kφ⌋ + k)` for some `k`, or the mirror image of that. -/
def IsPair (φ : K) (x y : Nat) : Prop :=
  ∃ k a : Nat, IsFloor (k * φ) a ∧ ((x, y) = (a, a + k) ∨ (x, y) = (a + k, a))

theorem IsPair.symm : IsPair φ x y → IsPair φ y x
  | ⟨k, a, floor, pair⟩ => ⟨k, a, floor, pair.symm.imp (congrArg Prod.swap) (congrArg Prod.swap)⟩

variable [Std.LawfulOrderLT K] [Std.IsLinearOrder K] [OrderedRing K]

/-! ## The numbers `⌊kφ⌋` -/

theorem le_of_natCast_lt_succ (h : (a : K) < b + 1) : a ≤ b :=
  Nat.le_of_lt_succ <| OrderedRing.lt_of_natCast_lt_natCast (R := K) _ _ (by
    rwa [Semiring.natCast_succ])

theorem floor_unique {x : K} (ha : IsFloor x a) (hb : IsFloor x b) : a = b :=
  Nat.le_antisymm (le_of_natCast_lt_succ (Std.lt_of_le_of_lt ha.1 hb.2))
    (le_of_natCast_lt_succ (Std.lt_of_le_of_lt hb.1 ha.2))

private theorem floor_natCast (a : Nat) : IsFloor (a : K) a :=
  ⟨Std.le_refl _, Semiring.natCast_succ (α := K) a ▸
    OrderedRing.natCast_lt_natCast_of_lt _ _ a.lt_succ_self⟩

theorem floor_zero : IsFloor ((0 : Nat) * φ) 0 := by
  simpa only [Semiring.natCast_zero, Semiring.zero_mul] using floor_natCast (K := K) 0

/-- The next floor is one or two further on, as `1 < φ < 2`. -/
theorem floor_succ (hφ : IsGolden φ) (h : IsFloor (k * φ) a) :
    IsFloor ((k + 1 : Nat) * φ) (a + 1) ∨ IsFloor ((k + 1 : Nat) * φ) (a + 1 + 1) := by
  have := hφ.bounds
  simp only [IsFloor, Semiring.natCast_succ] at h ⊢
  grind

theorem exists_floor (hφ : IsGolden φ) : ∀ k : Nat, ∃ a, IsFloor (k * φ) a
  | 0 => ⟨0, floor_zero⟩
  | k + 1 =>
    have ⟨_, h⟩ := exists_floor hφ k
    (floor_succ hφ h).elim (⟨_, ·⟩) (⟨_, ·⟩)

theorem floor_lt_floor (hφ : IsGolden φ) (ha : IsFloor (j * φ) a) (hb : IsFloor (k * φ) b)
    (lt : j < k) : a < b := by
  have := OrderedRing.mul_le_mul_of_nonneg_right (OrderedRing.natCast_le_natCast_of_le (j + 1) k lt)
    (Std.le_of_lt hφ.pos)
  have := hφ.2
  refine le_of_natCast_lt_succ (K := K) ?_
  simp only [IsFloor, Semiring.natCast_succ] at *
  grind

/-! ## Beatty's partition -/

theorem eq_zero_of_natCast_eq_mul (hφ : IsGolden φ) (h : (a : K) = k * φ) : k = 0 :=
  Int.ofNat_eq_zero.mp <| hφ.eq_zero_of_intCast_eq_mul (a := a) (by
    rwa [Ring.intCast_natCast, Ring.intCast_natCast])

/-- Only 0 is in both sequences. If `a = ⌊kφ⌋ = ⌊jφ²⌋`, then dividing by `φ` and by `φ²` and adding
gives `a ≤ k + j < a + 1`. So nothing was rounded away, and `a/φ` is the integer `k`. -/
theorem eq_zero_of_floor_eq_floor_add (hφ : IsGolden φ) (hk : IsFloor (k * φ) (b + j))
    (hj : IsFloor (j * φ) b) : k = 0 ∧ j = 0 := by
  have square := hφ.1
  rw [IsFloor, Semiring.natCast_add] at hk
  have byPhi : (b + j) * (φ - 1) ≤ k ∧ k < (b + j + 1) * (φ - 1) := by
    rw [show (k : K) = k * φ * (φ - 1) by grobner]
    exact ⟨hφ.mul_pred_le_mul_pred hk.1, hφ.mul_pred_lt_mul_pred hk.2⟩
  have bySquare : (b + j) * (2 - φ) ≤ j ∧ j < (b + j + 1) * (2 - φ) := by
    have twice (x : K) : x * (2 - φ) = x * (φ - 1) * (φ - 1) := by grobner
    have back : (j * φ + j) * (2 - φ) = j := by grobner
    suffices (b + j) * (2 - φ) ≤ (j * φ + j) * (2 - φ) ∧
      (j * φ + j) * (2 - φ) < (b + j + 1) * (2 - φ) by rwa [back] at this
    simp only [twice]
    rw [Semiring.add_assoc, Semiring.add_comm (j : K), ← Semiring.add_assoc]
    exact ⟨hφ.mul_pred_le_mul_pred <| hφ.mul_pred_le_mul_pred <| OrderedAdd.add_le_left hj.1 _,
      hφ.mul_pred_lt_mul_pred <| hφ.mul_pred_lt_mul_pred <| OrderedAdd.add_lt_left hj.2 _⟩
  clear square hk hj
  obtain rfl : b = k :=
    floor_unique (x := (k : K)) ⟨by grind_linarith, by grind_linarith⟩ (floor_natCast k)
  have := eq_zero_of_natCast_eq_mul hφ (a := b + j + b) (k := b + j) <| by
    simp only [Semiring.natCast_add]
    grind_linarith
  omega

/-- A number that `⌊kφ⌋` skips is `⌊jφ⌋ + j`, where `j` is that number less `k`. -/
theorem floor_of_skipped (hφ : IsGolden φ) (before : IsFloor (k * φ) a)
    (after : IsFloor ((k + 1 : Nat) * φ) (a + 1 + 1)) :
    ∃ j : Nat, IsFloor (j * φ) k ∧ a + 1 = k + j := by
  have cancel (x : K) : x * φ * (φ - 1) = x := by have := hφ.1; grobner
  have low := hφ.mul_pred_lt_mul_pred before.2
  have high := hφ.mul_pred_le_mul_pred after.1
  rw [cancel] at low high
  clear cancel
  simp only [IsFloor, Semiring.natCast_succ] at before after high
  have grows : (k : K) * 1 ≤ k * φ :=
    OrderedRing.mul_le_mul_of_nonneg_left (Std.le_of_lt hφ.2) OrderedRing.natCast_nonneg
  rw [Semiring.mul_one] at grows
  have : k ≤ a := le_of_natCast_lt_succ (Std.lt_of_le_of_lt grows before.2)
  obtain ⟨j, sum⟩ := Nat.exists_eq_add_of_le (Nat.le_add_right_of_le this : k ≤ a + 1)
  have irrational : ((k + 1 : Nat) : K) ≠ j * φ := fun h => by
    have := eq_zero_of_natCast_eq_mul hφ h
    omega
  refine ⟨j, ?_, sum⟩
  have cast : (a : K) + 1 = k + j := by rw [← Semiring.natCast_succ, sum, Semiring.natCast_add]
  rw [Semiring.natCast_succ] at irrational
  rw [cast] at low high
  clear grows
  grind [IsFloor]

theorem exists_floor_near (hφ : IsGolden φ) (x : Nat) : ∃ k a : Nat, IsFloor (k * φ) a ∧
    (x = a ∨ x = a + 1 ∧ IsFloor ((k + 1 : Nat) * φ) (a + 1 + 1)) := by
  induction x with
  | zero => exact ⟨0, 0, floor_zero, .inl rfl⟩
  | succ x ih =>
    obtain ⟨k, a, floor, rfl | ⟨rfl, after⟩⟩ := ih
    · obtain next | after := floor_succ hφ floor
      · exact ⟨k + 1, _, next, .inl rfl⟩
      · exact ⟨k, _, floor, .inr ⟨rfl, after⟩⟩
    · exact ⟨k + 1, _, after, .inl rfl⟩

/-- Every column holds a pair. -/
theorem exists_isPair (hφ : IsGolden φ) (x : Nat) : ∃ y, IsPair φ x y := by
  obtain ⟨k, a, floor, rfl | ⟨rfl, after⟩⟩ := exists_floor_near hφ x
  · exact ⟨_, k, _, floor, .inl rfl⟩
  · have ⟨j, floor, sum⟩ := floor_of_skipped hφ floor after
    exact ⟨k, j, k, floor, .inr (by rw [sum])⟩

/-! ## The game -/

/-- No column holds two pairs. -/
private theorem IsPair.unique (hφ : IsGolden φ) {y' : Nat} (h : IsPair φ x y) (h' : IsPair φ x y') :
    y = y' := by
  obtain ⟨j, a, ha, pair⟩ := h
  obtain ⟨k, b, hb, pair'⟩ := h'
  have same (e : a = b ∨ a + j = b + k) : j = k ∧ a = b := by
    obtain lt | rfl | gt := Nat.lt_trichotomy j k
    · have := floor_lt_floor hφ ha hb lt; omega
    · exact ⟨rfl, floor_unique ha hb⟩
    · have := floor_lt_floor hφ hb ha gt; omega
  simp only [Prod.mk.injEq] at pair pair'
  obtain ⟨rfl, rfl⟩ | ⟨rfl, rfl⟩ := pair <;> obtain ⟨e, rfl⟩ | ⟨e, rfl⟩ := pair'
  · rw [(same (.inl e)).1, e]
  · obtain ⟨rfl, rfl⟩ := eq_zero_of_floor_eq_floor_add hφ (e ▸ ha) hb
    exact e
  · obtain ⟨rfl, rfl⟩ := eq_zero_of_floor_eq_floor_add hφ (e ▸ hb) ha
    exact e
  · exact (same (.inr e)).2

/-- No diagonal holds two pairs. -/
private theorem IsPair.eq_of_diagonal {x' y' : Nat} (h : IsPair φ x y) (h' : IsPair φ x' y')
    (diagonal : x' + y = x + y') : x' = x := by
  obtain ⟨j, a, ha, pair⟩ := h
  obtain ⟨k, b, hb, pair'⟩ := h'
  obtain ⟨⟨⟩⟩ | ⟨⟨⟩⟩ := pair <;> obtain ⟨⟨⟩⟩ | ⟨⟨⟩⟩ := pair'
  all_goals
    obtain rfl : j = k := by omega
    obtain rfl := floor_unique ha hb
    omega

/-- No move joins two pairs. -/
theorem IsPair.not_move (hφ : IsGolden φ) {x' y' : Nat} (h : IsPair φ x y) (h' : IsPair φ x' y') :
    ¬ WythoffMove (x, y) (x', y') := by
  rw [wythoffMove_iff]
  rintro (⟨lt, rfl⟩ | ⟨rfl, lt⟩ | ⟨lt, diagonal⟩)
  · exact Nat.ne_of_lt lt (h'.symm.unique hφ h.symm)
  · exact Nat.ne_of_lt lt (h'.unique hφ h)
  · exact Nat.ne_of_lt lt (h.eq_of_diagonal h' diagonal)

/-- From on or above the diagonal: move down to the column's pair if that is lower, and otherwise
along the diagonal to an earlier pair. -/
theorem exists_move_of_le (hφ : IsGolden φ) (le : x ≤ y) (h : ¬ IsPair φ x y) :
    ∃ x' y', WythoffMove (x, y) (x', y') ∧ IsPair φ x' y' := by
  have ⟨row, pair⟩ := exists_isPair hφ x
  obtain lower | rfl | higher := Nat.lt_trichotomy row y
  · exact ⟨x, row, wythoffMove_iff.mpr (.inr (.inl ⟨rfl, lower⟩)), pair⟩
  · contradiction
  · obtain ⟨k, a, ha, pair⟩ := pair
    simp only [Prod.mk.injEq] at pair
    obtain ⟨j, rfl⟩ := Nat.exists_eq_add_of_le le
    obtain ⟨rfl, earlier⟩ : x = a ∧ j < k := by omega
    have ⟨b, hb⟩ := exists_floor hφ j
    have lt := floor_lt_floor hφ hb ha earlier
    exact ⟨b, b + j, wythoffMove_iff.mpr (.inr (.inr ⟨lt, Nat.add_left_comm ..⟩)),
      _, _, hb, .inl rfl⟩

private theorem wythoffMove_swap {x' y' : Nat} :
    WythoffMove (y, x) (y', x') → WythoffMove (x, y) (x', y')
  | ⟨t, pos, step⟩ => ⟨t, pos, or_left_comm.mp (step.imp And.symm (.imp And.symm And.symm))⟩

theorem isSolution_wythoff (hφ : IsGolden φ) :
    IsSolution WythoffMove fun s => IsPair φ s.1 s.2 where
  ends := ends_wythoff
  leaves := fun (_, _) (_, _) pair step pair' => pair.not_move hφ pair' step
  returns := fun (x, y) h => by
    obtain le | ge := Nat.le_total x y
    · have ⟨x', y', found⟩ := exists_move_of_le hφ le h
      exact ⟨(x', y'), found⟩
    · have ⟨y', x', step, pair⟩ := exists_move_of_le hφ ge (mt IsPair.symm h)
      exact ⟨(x', y'), wythoffMove_swap step, pair.symm⟩

end Queens.Game
