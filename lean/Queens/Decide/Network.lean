module

public import Queens.Decide.Join
public import Queens.Decide.Tests

/-! # Testing that one sheet's columns were gathered from another's -/

@[expose] public section

namespace Queens.Decide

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

/-- Every stage is in order. -/
noncomputable def ok : Bool :=
  net.stages.rec true fun stage _ rest => stage.ok &&! stage.fits net.width &&! rest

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
  | cons _ _ ih => simp only [List.forall_mem_cons, ← ih, both_eq, Bool.and_eq_true, and_assoc]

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
  (force (Nat.mod x (nat_lit 1000000007)) fun tag => Nat.beq y (route stages (tagged tag x))) :: rest

private theorem passes_routesBy {stages : List Stage} {x y : Nat} {rest : Tests} :
    Passes (routesBy stages x y rest) ↔ y = route stages x ∧ Passes rest := by
  simp [routesBy, tagged]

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

end Queens.Decide
