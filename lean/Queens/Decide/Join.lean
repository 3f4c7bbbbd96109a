module

public import Queens.Decide.Stage

/-!
# Two columns as one

On short columns the kernel spends its time on terms and not on bits. So two columns of `width` rows
are joined end to end, and go through the stages together, with each mask doubled.
-/

@[expose] public section

namespace Queens.Decide

/-- The rows of `x`, and from row `width` on those of `y`. -/
def join (width x y : Nat) : Nat := Nat.xor x (Nat.shiftLeft y width)

variable {width x y : Nat}

private theorem testBit_of_lt (small : x < 2 ^ width) {i : Nat} (far : width ≤ i) :
    x.testBit i = false :=
  Nat.testBit_lt_two_pow (Nat.lt_of_lt_of_le small (Nat.pow_le_pow_right (by decide) far))

theorem testBit_join (small : x < 2 ^ width) (i : Nat) :
    (join width x y).testBit i = if i < width then x.testBit i else y.testBit (i - width) := by
  split
  · simp [join, Nat.not_le.2 ‹_›]
  · simp [join, Nat.not_lt.1 ‹_›, testBit_of_lt small]

theorem join_lt (hx : x < 2 ^ width) (hy : y < 2 ^ width) : join width x y < 2 ^ (2 * width) :=
  Nat.lt_pow_two_of_testBit _ fun i _ => by
    rw [testBit_join hx, if_neg (by omega), testBit_of_lt hy (by omega)]

theorem join_inj {u v : Nat} (hx : x < 2 ^ width) (hu : u < 2 ^ width)
    (h : join width x y = join width u v) : x = u ∧ y = v := by
  have same (i) := (testBit_join hx i).symm.trans (h ▸ testBit_join hu i)
  refine ⟨Nat.eq_of_testBit_eq fun i => ?_, Nat.eq_of_testBit_eq fun i => ?_⟩
  · by_cases near : i < width
    · simpa [near] using same i
    · rw [testBit_of_lt hx (by omega), testBit_of_lt hu (by omega)]
  · simpa [Nat.not_lt.2 (Nat.le_add_left ..)] using same (i + width)

private theorem join_xor (u v : Nat) :
    join width x y ^^^ join width u v = join width (x ^^^ u) (y ^^^ v) := by
  simp only [join, Nat.xor_eq, Nat.shiftLeft_eq', Nat.shiftLeft_xor_distrib]
  ac_rfl

private theorem join_shiftLeft (s : Nat) : join width x y <<< s = join width (x <<< s) (y <<< s) := by
  simp only [join, Nat.xor_eq, Nat.shiftLeft_eq', Nat.shiftLeft_xor_distrib, ← Nat.shiftLeft_add,
    Nat.add_comm]

private theorem lt_of_shiftLeft {s : Nat} (fits : x <<< s < 2 ^ width) : x < 2 ^ width :=
  Nat.lt_of_le_of_lt Nat.le_shiftLeft fits

private theorem changes_lt {s mask : Nat} (fits : mask <<< s < 2 ^ width) :
    changes s mask x <<< s < 2 ^ width := by
  rw [Nat.shiftLeft_eq] at fits ⊢
  exact Nat.lt_of_le_of_lt (Nat.mul_le_mul_right _ Nat.and_le_left) fits

private theorem changes_join {s mask : Nat} (fits : mask <<< s < 2 ^ width) (hx : x < 2 ^ width) :
    changes s (join width mask mask) (join width x y) =
      join width (changes s mask x) (changes s mask y) := by
  refine Nat.eq_of_testBit_eq fun i => ?_
  rw [testBit_join (lt_of_shiftLeft (changes_lt fits))]
  simp only [changes, Nat.land_eq, Nat.xor_eq, Nat.shiftRight_eq', Nat.testBit_and, Nat.testBit_xor,
    Nat.testBit_shiftRight, testBit_join hx, testBit_join (lt_of_shiftLeft fits)]
  split
  · by_cases near : s + i < width
    · rw [if_pos near]
    · have : mask.testBit i = false := by simpa using testBit_of_lt fits (Nat.not_lt.1 near)
      simp [this]
  · rw [if_neg (by omega), Nat.add_sub_assoc (by omega)]

namespace Stage

/-- The stage touches only the first `width` rows. -/
def fits (width : Nat) (stage : Stage) : Bool :=
  stage.casesOn (fun s mask => Nat.blt (Nat.shiftLeft mask s) (Nat.pow (nat_lit 2) width))
    fun s mask => Nat.blt (Nat.shiftLeft mask s) (Nat.pow (nat_lit 2) width)

/-- The stage for two joined columns. -/
def double (width : Nat) (stage : Stage) : Stage :=
  stage.casesOn (fun s mask => pull s (join width mask mask)) fun s mask => swap s (join width mask mask)

variable {stage : Stage} (fits : stage.fits width = true)
include fits

theorem fits_double : (stage.double width).fits (2 * width) = true := by
  cases stage <;> simp only [Stage.fits, double, Nat.blt_eq, Nat.shiftLeft_eq', Nat.pow_eq] at * <;>
    exact join_shiftLeft _ ▸ join_lt fits fits

theorem apply_lt (hx : x < 2 ^ width) : stage.apply x < 2 ^ width := by
  cases stage <;> have moved := changes_lt (x := x) (Nat.blt_eq.mp fits)
  · exact Nat.xor_lt_two_pow hx moved
  · exact Nat.xor_lt_two_pow (Nat.xor_lt_two_pow hx (lt_of_shiftLeft moved)) moved

theorem apply_join (hx : x < 2 ^ width) :
    (stage.double width).apply (join width x y) = join width (stage.apply x) (stage.apply y) := by
  cases stage <;> have := changes_join (y := y) (Nat.blt_eq.mp fits) hx <;>
    simp only [apply, double, this, Nat.xor_eq, Nat.shiftLeft_eq', join_shiftLeft, join_xor]

end Stage

/-- The stages for two joined columns. -/
noncomputable def doubled (width : Nat) (stages : List Stage) : List Stage :=
  stages.rec [] fun stage _ rest => stage.double width :: rest

theorem doubled_eq (stages : List Stage) : doubled width stages = stages.map (Stage.double width) := by
  induction stages with
  | nil => rfl
  | cons _ _ ih => exact congrArg _ ih

theorem route_join {stages : List Stage} (fits : ∀ stage ∈ stages, stage.fits width = true)
    (hx : x < 2 ^ width) : route stages x < 2 ^ width ∧
      route (doubled width stages) (join width x y) = join width (route stages x) (route stages y) := by
  induction stages with
  | nil => exact ⟨hx, rfl⟩
  | cons stage stages ih =>
    rw [List.forall_mem_cons] at fits
    have ⟨small, same⟩ := ih fits.2
    exact ⟨Stage.apply_lt fits.1 small, (congrArg _ same).trans (Stage.apply_join fits.1 small)⟩

/-- The columns, joined two by two. -/
noncomputable def joined (width : Nat) (f : Field) : Field :=
  (f.rec (motive := fun _ => Option Nat → Field) (fun held => held.rec [] fun x => [x])
    fun y _ rest held => held.rec (rest (some y)) fun x => join width x y :: rest none) none

theorem getD_joined : ∀ (f : Field) (k : Nat),
    (joined width f).getD k 0 = join width (f.getD (2 * k) 0) (f.getD (2 * k + 1) 0)
  | [], _ | [_], _ + 1 | [_], 0 => by simp [joined, join, Nat.mul_succ]
  | _ :: _ :: _, 0 => rfl
  | _ :: _ :: f, k + 1 => getD_joined f k

end Queens.Decide
