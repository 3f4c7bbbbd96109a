module

public import Queens.Decide.Columns
public import Queens.Decide.Strides

/-!
# Networks

A network gathers the rows of one sheet from those of another. This file has its stages, a way to run
two columns through them at once, and the tests that a sheet was so gathered.
-/

@[expose] public section

namespace Queens.Decide

/-!
## Looking up all rows at once

A network moves the rows of a column about, with a few shifts and masks for each stage. Whatever its
masks, each row that comes out is some row that went in, the same for every column. Soundness needs
no more: to learn which row came, a check sends the rows' numbers through as well.
-/

section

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

/-- `route`, for many columns. The kernel remembers what a projection comes to, so it takes each stage
apart once, and every column then meets only arithmetic. -/
noncomputable def router (stages : List Stage) : Kernel.Box (Nat → Nat) :=
  stages.rec ⟨fun x => x⟩ fun stage _ before => stage.rec
    (fun shift mask => ⟨fun x => Nat.xor (before.1 x)
      (Nat.shiftLeft (Nat.land mask (Nat.xor (before.1 x) (Nat.shiftRight (before.1 x) shift))) shift)⟩)
    fun shift mask => ⟨fun x =>
      Nat.xor
        (Nat.xor (before.1 x) (Nat.land mask (Nat.xor (before.1 x) (Nat.shiftRight (before.1 x) shift))))
        (Nat.shiftLeft (Nat.land mask (Nat.xor (before.1 x) (Nat.shiftRight (before.1 x) shift))) shift)⟩

theorem router_eq (stages : List Stage) (x : Nat) : (router stages).1 x = route stages x := by
  induction stages with
  | nil => rfl
  | cons stage _ ih => exact Eq.trans (by cases stage <;> rfl) (congrArg stage.apply ih)

/-- The row that the stages bring to row `i`. -/
def source (stages : List Stage) (i : Nat) : Nat := stages.foldl (fun i stage => stage.source i) i

theorem testBit_route {stages : List Stage} (ok : ∀ stage ∈ stages, stage.ok = true) (x i : Nat) :
    (route stages x).testBit i = x.testBit (source stages i) := by
  induction stages generalizing i with
  | nil => rfl
  | cons stage stages ih =>
    rw [List.forall_mem_cons] at ok
    exact (Stage.testBit_apply ok.1 _ i).trans (ih ok.2 _)

end

/-!
## Two columns as one

On short columns the kernel spends its time on terms and not on bits. So two columns of `width` rows
are joined end to end, and go through the stages together, with each mask doubled.
-/

section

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

/-- The stages for two joined columns. `Stage.double` is written out, to spare the kernel steps. -/
noncomputable def doubled (width : Nat) (stages : List Stage) : List Stage :=
  stages.rec [] fun stage _ rest =>
    stage.rec (fun s mask => .pull s (Nat.xor mask (Nat.shiftLeft mask width)))
      (fun s mask => .swap s (Nat.xor mask (Nat.shiftLeft mask width))) :: rest

theorem doubled_eq (stages : List Stage) : doubled width stages = stages.map (Stage.double width) := by
  induction stages with
  | nil => rfl
  | cons stage _ ih => cases stage <;> exact congrArg _ ih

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

end

/-! ## Testing that one sheet's columns were gathered from another's -/

section

open Kernel

/-- Stages, and how to run a field through them. -/
structure Network where
  /-- The stages, from the last to the first. -/
  stages : List Stage
  /-- No column and no stage has more rows. -/
  width : Nat
  /-- `2 ^ depth` columns of a field go through together. -/
  depth : Nat

namespace Network

variable (net : Network)

/-- The row that the network brings to row `i`. -/
def source (i : Nat) : Nat := Decide.source net.stages i

/-- Every stage is `ok` and `fits`. Both are written out, to spare the kernel steps. -/
noncomputable def ok : Bool :=
  net.stages.rec true fun stage _ rest => stage.rec
    (fun s mask => Bool.rec false rest
      (Nat.ble (Nat.succ (Nat.shiftLeft mask s)) (Nat.pow (nat_lit 2) net.width)))
    fun s mask => Bool.rec false (Bool.rec false rest
      (Nat.ble (Nat.succ (Nat.shiftLeft mask s)) (Nat.pow (nat_lit 2) net.width)))
      (Nat.beq (Nat.land mask (Nat.shiftRight mask s)) (nat_lit 0))

/-- No column of the field is too long. -/
noncomputable def narrow (f : Field) : Bool := Nat.blt (nonzero f) (Nat.pow (nat_lit 2) net.width)

/-- `start`, after so many rounds of joining. -/
noncomputable def rounds {α : Type} (round : Nat → α → α) (start : α) (depth : Nat) : α :=
  depth.rec start fun d before => force (Nat.shiftLeft net.width d) fun width => round width before

variable {net}

private theorem ok_iff :
    net.ok = true ↔ ∀ stage ∈ net.stages, stage.ok = true ∧ stage.fits net.width = true := by
  unfold ok
  induction net.stages with
  | nil => simp
  | cons stage _ ih =>
    simp only [List.forall_mem_cons, ← ih, and_assoc]
    rw [← Bool.and_eq_true, ← Bool.and_eq_true, ← both_eq, ← both_eq]
    cases stage <;> rfl

private theorem lt_of_narrow {f : Field} (h : net.narrow f = true) (k : Nat) :
    f.getD k 0 < 2 ^ net.width := by
  refine Nat.lt_of_le_of_lt (Nat.le_of_testBit fun i one => ?_) (Nat.blt_eq.mp h)
  rw [← testBit_val] at one
  rw [testBit_nonzero, decide_eq_true_eq]
  exact fun zero => by simp [zero] at one

private theorem rounds_lt {f : Field} (h : net.narrow f = true) (d k : Nat) :
    (net.rounds joined f d).getD k 0 < 2 ^ (net.width <<< d) := by
  induction d generalizing k with
  | zero => exact lt_of_narrow h k
  | succ d ih =>
    rw [Nat.shiftLeft_succ]
    exact getD_joined _ k ▸ join_lt (ih _) (ih _)

private theorem rounds_fit (ok : net.ok = true) (d : Nat) :
    ∀ stage ∈ net.rounds doubled net.stages d, stage.fits (net.width <<< d) = true := by
  induction d with
  | zero => exact fun stage mem => (ok_iff.1 ok stage mem).2
  | succ d ih =>
    change ∀ stage ∈ doubled (net.width <<< d) (net.rounds doubled net.stages d), _
    rw [doubled_eq, List.forall_mem_map, Nat.shiftLeft_succ]
    exact fun stage mem => Stage.fits_double (ih stage mem)

end Network

/-- `x`. Columns often share their low bits, by which the kernel hashes a number. A tag that depends
on all the bits keeps their terms apart in its caches. -/
def tagged (_tag x : Nat) : Nat := x

/-- The test that the stages take the column `x` to `y`, and then the rest. -/
noncomputable def routesBy (stages : List Stage) (x y : Nat) (rest : Tests) : Tests :=
  (force (Nat.mod x (nat_lit 1000000007)) fun tag => Nat.beq y ((router stages).1 (tagged tag x))) :: rest

private theorem passes_routesBy {stages : List Stage} {x y : Nat} {rest : Tests} :
    Passes (routesBy stages x y rest) ↔ y = route stages x ∧ Passes rest := by
  simp [routesBy, tagged, router_eq]

variable (net : Network)

/-- The test that the network takes the column `x` to `y`, and then the rest. -/
noncomputable def routesColumn : Nat → Nat → Tests → Tests := routesBy net.stages

/-- The tests that the network takes the field `f` to `g`, and then the rest. -/
noncomputable def routes (f g : Field) (rest : Tests) : Tests :=
  (net.narrow f &&! net.narrow g) :: forPairs (routesBy (net.rounds doubled net.stages net.depth)) rest
    (net.rounds joined f net.depth) (net.rounds joined g net.depth)

/-- The test of `routesColumn` passes. -/
def RoutesColumn (x y : Nat) : Prop := y = route net.stages x

/-- The tests of `routes` pass. -/
def Routes (f g : Field) : Prop := Passes (routes net f g [])

variable {net} {x y : Nat} {f g : Field} {rest : Tests}

@[simp] theorem passes_routesColumn :
    Passes (routesColumn net x y rest) ↔ RoutesColumn net x y ∧ Passes rest := passes_routesBy

@[simp] theorem passes_routes : Passes (routes net f g rest) ↔ Routes net f g ∧ Passes rest := by
  simp only [Routes, routes, passes_cons, passes_forPairs (@passes_routesBy _), passes_nil, and_true,
    and_assoc]

theorem RoutesColumn.testBit (h : RoutesColumn net x y) (ok : net.ok = true) (i : Nat) :
    y.testBit i = x.testBit (net.source i) :=
  h ▸ testBit_route (fun stage mem => (Network.ok_iff.1 ok stage mem).1) x i

private theorem route_zero (stages : List Stage) : 0 = route stages 0 := by
  induction stages with
  | nil => rfl
  | cons stage _ ih =>
    refine Eq.trans ?_ (congrArg stage.apply ih)
    cases stage <;> simp [Stage.apply, changes]

theorem Routes.val (h : Routes net f g) (ok : net.ok = true) (i : Nat) :
    val g i = val f (net.source i) := by
  simp only [Routes, routes, passes_cons, passes_forPairs (@passes_routesBy _), both_eq,
    Bool.and_eq_true] at h
  have same := h.2.1.getD (S := fun x y => y = route _ x) (route_zero _) fun _ _ => id
  generalize net.depth = d at same
  induction d with
  | zero =>
    refine Nat.eq_of_testBit_eq fun k => ?_
    rw [testBit_val, testBit_val]
    exact RoutesColumn.testBit (same k) ok i
  | succ d ih =>
    refine ih fun k => ?_
    have ⟨small, split⟩ := route_join (y := (net.rounds joined f d).getD (2 * (k / 2) + 1) 0)
      (Network.rounds_fit ok d) (Network.rounds_lt h.1.1 d (2 * (k / 2)))
    have halves := join_inj (Network.rounds_lt h.1.2 d _) small <|
      (getD_joined ..).symm.trans <| (same (k / 2)).trans <| (congrArg _ (getD_joined ..)).trans split
    obtain even | odd : k = 2 * (k / 2) ∨ k = 2 * (k / 2) + 1 := by omega
    · rw [even]; exact halves.1
    · rw [odd]; exact halves.2

end

end Queens.Decide
