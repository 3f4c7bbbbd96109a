module

public import Queens.Certify.Kernel

/-!
# Arrays for the kernel

A table indexed by `0, 1, …` is kept as the digits of one large number, which the kernel reads with
a shift. No proof needs to know how the number was made: an array is whatever `cell` reads.
-/

@[expose] public section

namespace Queens.Kernel

/-- The `width` bits of `n` from bit `start` on. -/
@[inline] def bitField (n start width : Nat) : Nat :=
  Nat.mod (Nat.shiftRight n start) (Nat.shiftLeft (nat_lit 1) width)

theorem bitField_lt (n start width : Nat) : bitField n start width < 2 ^ width := by
  simpa [bitField, Nat.one_shiftLeft] using Nat.mod_lt _ (Nat.two_pow_pos width)

/-- The 64 entries from `64 * block` on. -/
def cellBlock (array width block : Nat) : Nat :=
  bitField array (Nat.mul (Nat.mul block (nat_lit 64)) width) (Nat.mul (nat_lit 64) width)

/-- Entry `i` of an array of `width`-bit numbers; `i` should have been through `force`. The kernel
keeps every number that it computes, so the long shift is shared by a block of 64 entries. -/
def cell (array width i : Nat) : Nat :=
  force (Nat.div i (nat_lit 64)) fun block =>
    bitField (cellBlock array width block) (Nat.mul (Nat.mod i (nat_lit 64)) width) width

/-- What compiled code runs in place of `cell`: it has no memory to share a shift through. -/
def cellCompiled (array width i : Nat) : Nat :=
  array >>> (i * width) &&& (2 ^ width - 1)

@[csimp] theorem cell_eq_cellCompiled : @cell = @cellCompiled := by
  funext array width i
  have inBlock := Nat.mul_le_mul_right width (Nat.succ_le_of_lt (Nat.mod_lt i (by decide : 0 < 64)))
  have split : i * width = i / 64 * 64 * width + i % 64 * width := by
    rw [← Nat.add_mul, Nat.div_add_mod']
  apply Nat.eq_of_testBit_eq
  simp only [cell, cellBlock, cellCompiled, bitField, force_eq, mod_eq, div_eq, Nat.mul_eq,
    Nat.shiftLeft_eq', Nat.shiftRight_eq', Nat.one_shiftLeft, Nat.and_two_pow_sub_one_eq_mod,
    Nat.testBit_mod_two_pow, Nat.testBit_shiftRight, split, Nat.add_assoc]
  intro bit
  by_cases inCell : bit < width
  · simp [show i % 64 * width + bit < 64 * width by rw [Nat.succ_mul] at inBlock; omega]
  · simp [inCell]

/-- The array from which `cell` reads these entries, if each fits into `width` bits. -/
def packCells (width : Nat) (entries : Array Nat) : Nat :=
  if entries.size ≤ 1 then entries.getD 0 0
  else
    let half := entries.size / 2
    packCells width (entries.extract 0 half) |||
      packCells width (entries.extract half) <<< (half * width)
termination_by entries.size
decreasing_by all_goals simp; omega

end Queens.Kernel
