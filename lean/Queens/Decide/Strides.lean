module

public import Queens.Certify.Kernel

/-!
# A check as a list of tests

The kernel keeps every number that it computes until a declaration ends. So a large check is a list
of tests, and the importer has each declaration run only every so-manieth of them.
-/

@[expose] public section

namespace Queens.Decide

open Kernel

variable {α : Type}

/-- A list of tests, which the kernel unfolds only as far as it is asked to. -/
abbrev Tests := List Bool

/-- Every test succeeds. -/
def Passes (tests : Tests) : Prop := ∀ test ∈ tests, test = true

@[simp] theorem passes_nil : Passes [] := nofun

@[simp] theorem passes_cons {test : Bool} {rest : Tests} :
    Passes (test :: rest) ↔ test = true ∧ Passes rest := List.forall_mem_cons

/-- Skips the given number of tests, runs one, skips `gap`, runs one, and so on. -/
noncomputable def strided (tests : Tests) (gap : Nat) : Nat → Bool :=
  tests.rec (fun _ => true) fun test _ rest skip =>
    skip.rec (test &&! rest gap) fun skip _ => rest skip

/-- The first `count` strides succeed. -/
def Strides (tests : Tests) (gap count : Nat) : Prop := ∀ skip < count, strided tests gap skip = true

theorem Strides.zero (tests : Tests) (gap : Nat) : Strides tests gap 0 := nofun

theorem Strides.succ {tests : Tests} {gap count : Nat} (earlier : Strides tests gap count)
    (last : strided tests gap count = true) : Strides tests gap (count + 1) :=
  Nat.forall_lt_succ_right.2 ⟨earlier, last⟩

theorem Strides.passes {tests : Tests} {gap : Nat} (h : Strides tests gap (gap + 1)) :
    Passes tests := by
  induction tests with
  | nil => exact passes_nil
  | cons test rest ih =>
    have first : (test &&! strided rest gap gap) = true := h 0 (Nat.succ_pos _)
    rw [both_eq, Bool.and_eq_true] at first
    exact passes_cons.2 ⟨first.1, ih (.succ (fun skip _ => h (skip + 1) (by omega)) first.2)⟩

/-- The tests of each member of a list, and then the rest. -/
noncomputable def forEach (l : List α) (tests : α → Tests → Tests) (rest : Tests) : Tests :=
  l.rec rest fun head _ later => tests head later

theorem passes_forEach {l : List α} {tests : α → Tests → Tests} {rest : Tests} {P : α → Prop}
    (each : ∀ a rest, Passes (tests a rest) → P a ∧ Passes rest)
    (h : Passes (forEach l tests rest)) : (∀ a ∈ l, P a) ∧ Passes rest := by
  induction l with
  | nil => exact ⟨nofun, h⟩
  | cons head tail ih =>
    have ⟨first, later⟩ := each head _ h
    exact ⟨List.forall_mem_cons.2 ⟨first, (ih later).1⟩, (ih later).2⟩

/-- A test for each number below `n`. -/
noncomputable def forBelow (n : Nat) (test : Nat → Bool) : Tests :=
  n.rec [] fun i rest => test i :: rest

@[simp] theorem passes_forBelow {n : Nat} {test : Nat → Bool} :
    Passes (forBelow n test) ↔ ∀ i < n, test i = true := by
  induction n with
  | zero => exact iff_of_true passes_nil nofun
  | succ n ih => rw [Nat.forall_lt_succ_right, ← ih, And.comm]; exact passes_cons

/-- The tests of two lists, member by member, and then the rest. -/
noncomputable def forPairs (tests : α → α → Tests → Tests) (rest : Tests) (l : List α) :
    List α → Tests :=
  l.rec (fun other => other.rec rest fun _ _ _ => [false]) fun a _ later other =>
    other.rec [false] fun b other _ => tests a b (later other)

/-- Two lists of one length, related member by member. -/
def Paired (R : α → α → Prop) : List α → List α → Prop
  | [], [] => True
  | a :: l, b :: other => R a b ∧ Paired R l other
  | _, _ => False

theorem Paired.getD {R S : α → α → Prop} {l other : List α} (h : Paired R l other) {d : α}
    (default : S d d) (each : ∀ a b, R a b → S a b) (k : Nat) : S (l.getD k d) (other.getD k d) := by
  fun_induction Paired R l other generalizing k with
  | case1 => exact default
  | case2 _ _ _ _ ih => exact k.casesOn (each _ _ h.1) (ih h.2)
  | case3 => exact h.elim

theorem passes_forPairs {tests : α → α → Tests → Tests} {R : α → α → Prop}
    (each : ∀ {a b rest}, Passes (tests a b rest) ↔ R a b ∧ Passes rest) {rest : Tests}
    {l other : List α} : Passes (forPairs tests rest l other) ↔ Paired R l other ∧ Passes rest := by
  induction l generalizing other with
  | nil => cases other <;> simp [forPairs, Paired]
  | cons a l ih =>
    cases other with
    | nil => simp [forPairs, Paired]
    | cons b other =>
      change Passes (tests a b (forPairs tests rest l other)) ↔ _
      simp only [each, ih, Paired, and_assoc]

end Queens.Decide
