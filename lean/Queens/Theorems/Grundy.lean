module

public import Queens.Game.Grundy.Check
public import Queens.Theorems.Game

/-!
# The Sprague–Grundy values of the queen's game

The definitions are in `Queens/Statement/Game.lean`.
-/

@[expose] public section

namespace Queens

variable {T : Nat → Nat → Nat}

/-- Some table obeys the rule. -/
theorem grundy_exists : ∃ T, IsGrundy T :=
  ⟨Grundy.table, Grundy.isGrundy_table⟩

/-- Only one does. -/
theorem grundy_unique {T' : Nat → Nat → Nat} (hT : IsGrundy T) (hT' : IsGrundy T') : T = T' :=
  funext fun x => funext (Grundy.unique hT hT' x)

/-- Its zeros are the greedy queens. -/
theorem grundy_zero_iff {q : Nat → Nat} (hT : IsGrundy T) (hq : IsGreedy q) (x y : Nat) :
    T x y = 0 ↔ y = q x :=
  ((Grundy.isSolution_zeros hT).losing_iff (x, y)).symm.trans (losing_iff_queen hq x y)

/-- Every column has a period from some row on, and holds each number exactly once. -/
theorem grundy_periodic (hT : IsGrundy T) (x : Nat) :
    (∃ p start, HasPeriod (T x) p start) ∧ ∀ v, ∃ y, T x y = v ∧ ∀ y', T x y' = v → y' = y := by
  have ⟨p, start, _, period⟩ := Grundy.exists_period hT (x + 1)
  have ⟨_, near⟩ := Grundy.exists_near hT (x + 1)
  refine ⟨⟨p, start, period x x.lt_succ_self⟩, fun v => ?_⟩
  have ⟨y, _, value⟩ := (near x x.lt_succ_self).below v
  exact ⟨y, value, fun _ same => Grundy.column_injective hT (same.trans value.symm)⟩

/-- The least period of each of the columns 0 to 10, and its first row. The period 16 of columns 2
to 8 fails in column 9. -/
theorem grundy_periods (hT : IsGrundy T) (x p start : Nat)
    (listed : (x, p, start) ∈ [(0, 1, 0), (1, 4, 0), (2, 16, 1), (3, 16, 7), (4, 16, 16),
      (5, 16, 51), (6, 16, 90), (7, 16, 91), (8, 16, 131), (9, 64, 139), (10, 256, 198)]) :
    HasLeastPeriod (T x) p start :=
  Grundy.check_sound (p₀ := 1) (start₀ := 0) hT Grundy.Lines.first_describe nofun
    (by decide +kernel) _ listed

/-- A274615 is column 2. The formula in that entry holds, except that the value at 0 is 1. -/
theorem formula_A274615 (hT : IsGrundy T) :
    T 2 0 = 1 ∧ ∀ t i : Nat, i < 16 → 1 ≤ 16 * t + i → (T 2 (16 * t + i) : Int) =
      16 * t + [-1, 4, 5, 2, 0, 8, 3, 6, 7, 12, 13, 10, 11, 9, 17, 14][i]! := by
  have value {y v : Nat} (h : Grundy.Lines.first.next.next.power y = 2 ^ v) : T 2 y = v :=
    (Nat.pow_right_inj Nat.one_lt_two).mp <|
      (((Grundy.Lines.first_describe.next hT).next hT).power hT y).symm.trans h
  have period := (grundy_periods hT 2 16 1 (by decide)).1
  refine ⟨value (by decide +kernel), fun t i small positive => ?_⟩
  match t, i with
  | t + 1, 0 =>
    rw [Nat.add_zero, Nat.mul_succ, Nat.add_comm, period.add_mul (by decide),
      value (v := 15) (by decide +kernel), List.getElem!_cons_zero]
    omega
  | t, i + 1 =>
    have first : ∀ i, i < 15 → ∃ v : Nat, v < 18 ∧
        Grundy.Lines.first.next.next.power (i + 1) = 2 ^ v ∧
        [-1, 4, 5, 2, 0, 8, 3, 6, 7, 12, 13, 10, 11, 9, 17, 14][i + 1]! = (v : Int) := by
      decide +kernel
    have ⟨v, _, power, listed⟩ := first i (by omega)
    rw [Nat.add_comm, period.add_mul i.succ_pos, value power, listed]
    omega

end Queens
