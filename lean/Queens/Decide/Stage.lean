module

public import Queens.Decide.Columns

/-!
# Looking up all rows at once

A network moves the rows of a column about, with a few shifts and masks for each stage. Whatever its
masks, each row that comes out is some row that went in, the same for every column. Soundness needs
no more: to learn which row came, a check sends the rows' numbers through as well.
-/

@[expose] public section

namespace Queens.Decide

open Kernel

/-- One stage of a network. It acts on each row `i` of the mask and the row `i + shift`. -/
inductive Stage where
  /-- Row `i + shift` becomes a copy of row `i`. -/
  | pull (shift mask : Nat)
  /-- The two rows change places. -/
  | swap (shift mask : Nat)

/-- The rows of the mask in which `x` differs from itself `shift` rows on. -/
@[inline] def changes (shift mask x : Nat) : Nat := Nat.land mask (Nat.xor x (Nat.shiftRight x shift))

namespace Stage

/-- What the stage makes of a column. -/
def apply (stage : Stage) (x : Nat) : Nat :=
  stage.casesOn (fun shift mask => Nat.xor x (Nat.shiftLeft (changes shift mask x) shift))
    fun shift mask =>
      Nat.xor (Nat.xor x (changes shift mask x)) (Nat.shiftLeft (changes shift mask x) shift)

/-- No row takes part in two swaps. -/
def ok : Stage → Bool
  | pull _ _ => true
  | swap shift mask => disjoint mask (Nat.shiftRight mask shift)

/-- The row that the stage brings to row `i`. -/
def source : Stage → Nat → Nat
  | pull shift mask, i => if shift ≤ i ∧ mask.testBit (i - shift) then i - shift else i
  | swap shift mask, i =>
    if shift ≤ i ∧ mask.testBit (i - shift) then i - shift
    else if mask.testBit i then shift + i else i

theorem testBit_apply {stage : Stage} (ok : stage.ok = true) (x i : Nat) :
    (stage.apply x).testBit i = x.testBit (stage.source i) := by
  cases stage with
  | pull shift mask =>
    by_cases h : shift ≤ i <;> cases hm : mask.testBit (i - shift) <;>
      simp [apply, source, changes, h, hm]
    cases x.testBit i <;> simp
  | swap shift mask =>
    have apart := disjoint_eq_true.1 ok (i - shift)
    by_cases h : shift ≤ i <;> cases hm : mask.testBit (i - shift) <;> cases hi : mask.testBit i <;>
      simp [apply, source, changes, h, hm, hi] at apart ⊢
    cases x.testBit i <;> simp

end Stage

/-- What the stages, listed from the last to the first, make of a column. -/
noncomputable def route (stages : List Stage) (x : Nat) : Nat :=
  stages.rec x fun stage _ before => stage.apply before

/-- The row that the stages bring to row `i`. -/
def source (stages : List Stage) (i : Nat) : Nat := stages.foldl (fun i stage => stage.source i) i

theorem testBit_route {stages : List Stage} (ok : ∀ stage ∈ stages, stage.ok = true) (x i : Nat) :
    (route stages x).testBit i = x.testBit (source stages i) := by
  induction stages generalizing i with
  | nil => rfl
  | cons stage stages ih =>
    rw [List.forall_mem_cons] at ok
    exact (Stage.testBit_apply ok.1 _ i).trans (ih ok.2 _)

end Queens.Decide
