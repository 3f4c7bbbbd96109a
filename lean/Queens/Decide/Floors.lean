module

public import Queens.Automaton.Bounds.Rounding
public import Queens.Statement.Claims
public import Queens.Golden.Field

/-! # The two floors, in terms of Hofstadter's `G` -/

@[expose] public section

namespace Queens.Decide

open Zeckendorf Lean.Grind

attribute [local instance] Semiring.natCast Ring.intCast

/-- `m + G(n) < mφ < m + G(n) + 1` for `m = n + 1`, said with integers. -/
private theorem golden_bounds (n : Nat) :
    LtTimesGolden ((n + 1 + G n : Nat)) (n + 1 : Nat) ∧
      LtTimesGolden (-(n + 1 + G n + 1 : Nat)) (-(n + 1 : Nat)) := by
  obtain ⟨K, _, _, _, _, _, _, φ, hφ⟩ := Phi.exists_field
  have floor := Automaton.G_eq_floor hφ n
  rw [hφ.div_eq] at floor
  simp only [hφ.ltTimesGolden_iff, Ring.intCast_neg]
  erw [Ring.intCast_natCast, Ring.intCast_natCast, Ring.intCast_natCast]
  simp only [Semiring.natCast_add, Semiring.natCast_one]
  grind only

theorem floorMulPhi_succ (n : Nat) : floorMulPhi (n + 1) = n + 1 + G n := by
  have ⟨low, high⟩ := golden_bounds n
  generalize n + 1 = m at *
  generalize G n = g at *
  rw [LtTimesGolden, show 2 * ((m + g : Nat) : Int) - m = (m + 2 * g : Nat) by omega] at low
  rw [LtTimesGolden, show 2 * -((m + g + 1 : Nat) : Int) - -(m : Int) = -(m + 2 * g + 2 : Nat) by omega]
    at high
  simp only [Int.natAbs_neg, Int.natAbs_natCast, Int.neg_mul, ← Int.natCast_mul] at low high
  have below := Nat.sqrt_le (5 * (m * m))
  have above := Nat.lt_succ_sqrt (5 * (m * m))
  have : m + 2 * g < (5 * (m * m)).sqrt + 1 := Nat.mul_self_lt_mul_self_iff.1 (by
    rw [Nat.succ_eq_add_one] at above; omega)
  have : (5 * (m * m)).sqrt < m + 2 * g + 2 := Nat.mul_self_lt_mul_self_iff.1 (by omega)
  unfold floorMulPhi
  omega

theorem floorMulPhi_zero : floorMulPhi 0 = 0 := by decide +kernel

theorem floorDivPhi_zero : floorDivPhi 0 = 0 := floorMulPhi_zero

theorem floorDivPhi_succ (n : Nat) : floorDivPhi (n + 1) = G n := by
  rw [floorDivPhi, floorMulPhi_succ, Nat.add_sub_cancel_left]

theorem floorMulPhi_eq : ∀ n, floorMulPhi n = n + floorDivPhi n
  | 0 => by rw [floorMulPhi_zero, floorDivPhi_zero]
  | n + 1 => by rw [floorMulPhi_succ, floorDivPhi_succ]

end Queens.Decide
