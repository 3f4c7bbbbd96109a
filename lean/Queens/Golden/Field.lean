module

public import Queens.Statement

/-!
# An ordered field with a golden ratio

The theorems hold in every ordered field with a golden ratio. So that this is not empty talk, here
is one: `ℚ(φ)`, the numbers `a + bφ` with rational `a` and `b`.

A number is positive if multiplying it by `φ` often enough makes both coordinates positive. Sums and
products of such numbers are plainly such numbers, and the Euclidean algorithm shows that every
number but 0 is positive or negative.
-/

@[expose] public section

namespace Queens.Phi

open Lean.Grind

/-- The number `a + bφ`. -/
@[ext] structure QPhi where
  /-- The rational part. -/
  a : Rat
  /-- The coefficient of `φ`. -/
  b : Rat

namespace QPhi

/-! ## The ring -/

/-- The golden ratio. -/
def phi : QPhi := ⟨0, 1⟩

instance : Add QPhi := ⟨fun x y => ⟨x.a + y.a, x.b + y.b⟩⟩
instance : Neg QPhi := ⟨fun x => ⟨-x.a, -x.b⟩⟩
instance : Mul QPhi := ⟨fun x y => ⟨x.a * y.a + x.b * y.b, x.a * y.b + x.b * y.a + x.b * y.b⟩⟩
instance (n : Nat) : OfNat QPhi n := ⟨⟨n, 0⟩⟩

theorem add_def (x y : QPhi) : x + y = ⟨x.a + y.a, x.b + y.b⟩ := rfl
theorem neg_def (x : QPhi) : -x = ⟨-x.a, -x.b⟩ := rfl
theorem mul_def (x y : QPhi) :
    x * y = ⟨x.a * y.a + x.b * y.b, x.a * y.b + x.b * y.a + x.b * y.b⟩ := rfl
theorem zero_def : (0 : QPhi) = ⟨0, 0⟩ := rfl
theorem one_def : (1 : QPhi) = ⟨1, 0⟩ := rfl

/-- Proves an identity coordinate by coordinate. -/
local macro "coordinates" : tactic =>
  `(tactic| (simp only [add_def, neg_def, mul_def, zero_def, one_def, phi, QPhi.ext_iff]
             grind only))

instance : CommRing QPhi where
  natCast := ⟨fun n => ⟨n, 0⟩⟩
  intCast := ⟨fun i => ⟨i, 0⟩⟩
  nsmul := ⟨fun n x => ⟨n, 0⟩ * x⟩
  zsmul := ⟨fun i x => ⟨i, 0⟩ * x⟩
  npow := ⟨fun x n => n.repeat (· * x) 1⟩
  sub x y := x + -y
  add_zero := by coordinates
  add_comm := by coordinates
  add_assoc := by coordinates
  mul_assoc := by coordinates
  mul_comm := by coordinates
  mul_one := by coordinates
  one_mul := by coordinates
  left_distrib := by coordinates
  right_distrib := by coordinates
  zero_mul := by coordinates
  mul_zero := by coordinates
  neg_add_cancel := by coordinates
  pow_zero _ := rfl
  pow_succ _ _ := rfl
  sub_eq_add_neg _ _ := rfl
  ofNat_succ n := QPhi.ext (Rat.natCast_add n 1) (Rat.add_zero 0).symm
  neg_zsmul i x := by
    show (⟨-(i : Rat), 0⟩ * x : QPhi) = -(⟨i, 0⟩ * x)
    coordinates

theorem phi_mul (a b : Rat) : phi * ⟨a, b⟩ = ⟨b, a + b⟩ := by coordinates

/-! ## Positive numbers -/

/-- `x > 0`. -/
inductive Pos : QPhi → Prop
  /-- Both coordinates are positive. -/
  | plain {x : QPhi} : 0 < x.a → 0 < x.b → Pos x
  /-- `φx` is positive. -/
  | of_phi_mul {x : QPhi} : Pos (phi * x) → Pos x

theorem Pos.phi_mul {x : QPhi} (h : Pos x) : Pos (phi * x) := by
  cases h with
  | plain ha hb => exact QPhi.phi_mul x.a x.b ▸ .plain hb (by grind only)
  | of_phi_mul h => exact h

theorem Pos.add {x y : QPhi} (hx : Pos x) (hy : Pos y) : Pos (x + y) := by
  induction hx generalizing y with
  | of_phi_mul _ ih => exact .of_phi_mul (Semiring.left_distrib phi .. ▸ ih hy.phi_mul)
  | @plain x ha hb =>
    induction hy generalizing x with
    | plain => apply plain <;> simp only [add_def] <;> grind only
    | of_phi_mul _ ih =>
      refine .of_phi_mul (Semiring.left_distrib phi .. ▸ ih ?_ ?_) <;>
        rw [QPhi.phi_mul] <;> grind only

theorem Pos.mul {x y : QPhi} (hx : Pos x) (hy : Pos y) : Pos (x * y) := by
  induction hx with
  | of_phi_mul _ ih => exact .of_phi_mul (Semiring.mul_assoc phi .. ▸ ih)
  | @plain x ha hb =>
    induction hy with
    | of_phi_mul _ ih => exact .of_phi_mul (CommSemiring.mul_left_comm x phi _ ▸ ih)
    | plain ha' hb' =>
      have := Rat.mul_pos ha ha'
      have := Rat.mul_pos ha hb'
      have := Rat.mul_pos hb ha'
      have := Rat.mul_pos hb hb'
      apply plain <;> simp only [mul_def] <;> grind only

theorem Pos.ne_zero {x : QPhi} (h : Pos x) : x ≠ 0 := by
  induction h with
  | plain ha => rintro rfl; exact Rat.lt_irrefl ha
  | of_phi_mul _ ih => rintro rfl; exact ih (Semiring.mul_zero _)

theorem pos_of_rat_pos {a : Rat} (h : 0 < a) : Pos ⟨a, 0⟩ := by
  refine .of_phi_mul (.of_phi_mul ?_)
  rw [phi_mul, phi_mul]
  apply Pos.plain <;> grind only

/-- While the signs of the coordinates differ, multiplying by `φ` is a step of Euclid's. -/
private theorem pos_or_neg_of_int (a b : Int) (h : a ≠ 0 ∨ b ≠ 0) :
    Pos ⟨a, b⟩ ∨ Pos (-⟨a, b⟩) := by
  have step {a b : Int} : Pos ⟨b, (a + b : Int)⟩ ∨ Pos (-⟨b, (a + b : Int)⟩) →
      Pos ⟨a, b⟩ ∨ Pos (-⟨a, b⟩) := by
    rw [Rat.intCast_add, ← phi_mul, ← Ring.mul_neg]
    exact Or.imp .of_phi_mul .of_phi_mul
  have plain {a b : Int} (h : 0 < a ∧ 0 < b ∨ 0 < -a ∧ 0 < -b) : Pos ⟨a, b⟩ ∨ Pos (-⟨a, b⟩) := by
    simp only [← Rat.intCast_pos] at h
    exact h.imp (fun h => .plain h.1 h.2) (fun h => .plain h.1 h.2)
  induction hn : a.natAbs + b.natAbs using Nat.strongRecOn generalizing a b with | _ n ih
  by_cases smaller : (a + b).natAbs < a.natAbs
  · exact step (ih _ (by omega) b (a + b) (by omega) rfl)
  · exact step (step (plain (by omega)))

theorem pos_or_neg {x : QPhi} (h : x ≠ 0) : Pos x ∨ Pos (-x) := by
  -- Clear the denominators.
  have den_pos : (0 : Rat) < ((x.a.den * x.b.den : Nat) : Rat)⁻¹ :=
    Rat.inv_pos.2 (Rat.natCast_pos.2 (Nat.mul_pos x.a.den_pos x.b.den_pos))
  have num_eq (r : Rat) : (r.num : Rat) = r * r.den ∧ (r.den : Rat) ≠ 0 := by
    have : (r.den : Rat) ≠ 0 := by simp [r.den_nz]
    refine ⟨?_, this⟩
    rw [← Rat.div_mul_cancel (a := r.num) this, ← Rat.mkRat_eq_div, Rat.mkRat_self]
  have scaled : x = ⟨((x.a.den * x.b.den : Nat) : Rat)⁻¹, 0⟩ *
      ⟨(x.a.num * x.b.den : Int), (x.b.num * x.a.den : Int)⟩ := by
    simp only [Rat.intCast_mul, Rat.natCast_mul, Rat.intCast_natCast, (num_eq _).1]
    have ha := (num_eq x.a).2
    have hb := (num_eq x.b).2
    generalize (x.a.den : Rat) = m, (x.b.den : Rat) = n at ha hb
    coordinates
  have nonzero : x.a.num * x.b.den ≠ 0 ∨ x.b.num * x.a.den ≠ 0 := by
    simpa [Int.mul_eq_zero, Rat.den_nz, QPhi.ext_iff, zero_def, Decidable.imp_iff_not_or] using h
  rw [scaled, ← Ring.mul_neg]
  exact (pos_or_neg_of_int _ _ nonzero).imp (pos_of_rat_pos den_pos).mul
    (pos_of_rat_pos den_pos).mul

/-! ## The field -/

/-- `x` times its conjugate. -/
def norm (x : QPhi) : Rat := x.a * x.a + x.a * x.b - x.b * x.b

theorem mul_ne_zero {x y : QPhi} (hx : x ≠ 0) (hy : y ≠ 0) : x * y ≠ 0 := by
  intro h
  rcases pos_or_neg hx with hx | hx <;> rcases pos_or_neg hy with hy | hy <;>
    exact (hx.mul hy).ne_zero (by simp [Ring.neg_mul, Ring.mul_neg, h, AddCommGroup.neg_zero])

theorem norm_ne_zero {x : QPhi} (h : x ≠ 0) : x.norm ≠ 0 := by
  have conjugate : (⟨x.a + x.b, -x.b⟩ : QPhi) ≠ 0 := mt (by coordinates) h
  have product : x * ⟨x.a + x.b, -x.b⟩ = ⟨x.norm, 0⟩ := by unfold norm; coordinates
  exact fun zero => mul_ne_zero h conjugate (by rw [product, zero, zero_def])

instance : Inv QPhi := ⟨fun x => ⟨(x.a + x.b) * x.norm⁻¹, -x.b * x.norm⁻¹⟩⟩

theorem inv_def (x : QPhi) : x⁻¹ = ⟨(x.a + x.b) * x.norm⁻¹, -x.b * x.norm⁻¹⟩ := rfl

theorem inv_zero : (0 : QPhi)⁻¹ = 0 := by
  rw [inv_def]; coordinates

theorem mul_inv_cancel {x : QPhi} (h : x ≠ 0) : x * x⁻¹ = 1 := by
  have := Rat.mul_inv_cancel _ (norm_ne_zero h)
  rw [inv_def]
  generalize x.norm⁻¹ = r at this
  unfold norm at this
  coordinates

theorem inv_eq_of_mul_eq_one {x y : QPhi} (h : x * y = 1) : x⁻¹ = y := by
  have : x ≠ 0 := by
    rintro rfl
    exact (pos_of_rat_pos (a := 1) rfl).ne_zero (h.symm.trans (Semiring.zero_mul y))
  rw [← Semiring.mul_one x⁻¹, ← h, ← Semiring.mul_assoc, CommSemiring.mul_comm x⁻¹,
    mul_inv_cancel this, Semiring.one_mul]

theorem inv_inv (x : QPhi) : x⁻¹⁻¹ = x := by
  by_cases h : x = 0
  · rw [h, inv_zero, inv_zero]
  · exact inv_eq_of_mul_eq_one (CommSemiring.mul_comm x _ ▸ mul_inv_cancel h)

instance : Field QPhi where
  div x y := x * y⁻¹
  zpow := ⟨fun x i => match i with | .ofNat n => x ^ n | .negSucc n => (x ^ (n + 1))⁻¹⟩
  div_eq_mul_inv _ _ := rfl
  zero_ne_one := (pos_of_rat_pos (a := 1) rfl).ne_zero.symm
  inv_zero := inv_zero
  mul_inv_cancel := mul_inv_cancel
  zpow_zero _ := rfl
  zpow_succ _ _ := rfl
  zpow_neg _
    | .ofNat 0 => (inv_eq_of_mul_eq_one (Semiring.mul_one 1)).symm
    | .ofNat (_ + 1) => rfl
    | .negSucc _ => (inv_inv _).symm

/-! ## The order -/

instance : LT QPhi := ⟨fun x y => Pos (y - x)⟩
instance : LE QPhi := ⟨fun x y => ¬ Pos (x - y)⟩

private theorem lt_def {x y : QPhi} : x < y ↔ Pos (y - x) := Iff.rfl
private theorem le_def {x y : QPhi} : x ≤ y ↔ ¬ y < x := Iff.rfl

private theorem lt_trans {x y z : QPhi} (h : x < y) (h' : y < z) : x < z := by
  rw [lt_def, show z - x = y - x + (z - y) by grind only]
  exact Pos.add h h'

private theorem lt_irrefl (x : QPhi) : ¬ x < x := fun h => Pos.ne_zero h (AddCommGroup.sub_self x)

private theorem lt_or_gt {x y : QPhi} (h : x ≠ y) : x < y ∨ y < x := by
  rw [lt_def, lt_def, ← AddCommGroup.neg_sub y x]
  exact pos_or_neg (mt AddCommGroup.sub_eq_zero_iff.1 h.symm)

instance : Std.IsLinearOrder QPhi where
  le_refl := lt_irrefl
  le_trans x y _ hxy hyz hzx :=
    (Classical.em (x = y)).elim (fun h => hyz (h ▸ hzx))
      fun h => (lt_or_gt h).elim (fun h => hyz (lt_trans hzx h)) hxy
  le_antisymm _ _ h h' := Classical.byContradiction fun ne => (lt_or_gt ne).elim h' h
  le_total x _ := Classical.not_and_iff_not_or_not.1 fun h => lt_irrefl x (lt_trans h.2 h.1)

instance : Std.LawfulOrderLT QPhi where
  lt_iff x _ :=
    ⟨fun h => ⟨fun h' => lt_irrefl x (lt_trans h h'), (· h)⟩, fun h => Classical.not_not.1 h.2⟩

private theorem mul_lt_mul {x y z : QPhi} (h : x < y) (hz : 0 < z) : z * x < z * y := by
  rw [lt_def, show z * y - z * x = (z - 0) * (y - x) by grind only]
  exact Pos.mul hz h

instance : OrderedRing QPhi where
  add_le_left_iff {x y} z := by
    rw [le_def, le_def, lt_def, lt_def, show x + z - (y + z) = x - y by grind only]
  zero_lt_one := by
    rw [lt_def, show (1 - 0 : QPhi) = 1 by grind only]
    exact pos_of_rat_pos rfl
  mul_lt_mul_of_pos_left := mul_lt_mul
  mul_lt_mul_of_pos_right {_ _ z} := by
    simp only [← CommSemiring.mul_comm z]
    exact mul_lt_mul

theorem isGolden_phi : IsGolden phi := by
  refine ⟨by coordinates, .of_phi_mul ?_⟩
  rw [show phi * (phi - 1) = 1 by rw [Ring.sub_eq_add_neg]; coordinates]
  exact pos_of_rat_pos rfl

end QPhi

/-- Some ordered field has a golden ratio. -/
theorem exists_field : ∃ (K : Type) (_ : Field K) (_ : LE K) (_ : LT K) (_ : Std.LawfulOrderLT K)
    (_ : Std.IsLinearOrder K) (_ : OrderedRing K) (φ : K), IsGolden φ :=
  ⟨QPhi, inferInstance, inferInstance, inferInstance, inferInstance, inferInstance, inferInstance,
    QPhi.phi, QPhi.isGolden_phi⟩

end Queens.Phi
