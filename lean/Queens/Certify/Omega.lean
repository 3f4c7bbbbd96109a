module

public meta import Lean.Elab.Tactic.Omega.Frontend
public meta import Lean.Meta.Closure
public meta import Lean.Meta.Tactic.Assumption

/-!
# `omega`, with proofs that the kernel checks quickly

A proof by `omega` has the kernel compute with lists of integers at each step, which is half the
cost of a file about boards. After `open scoped Queens.QuickOmega` the same search runs, and its
proof is then said again with each list packed into two numbers, so a step is one addition.

Nothing here is trusted. It reads the terms that this version of `omega` builds, so another version
of Lean may break it: then drop the `open`. Importing it costs more than a dozen calls save, and the
main theorem does without it.
-/

namespace Queens.QuickOmega

@[expose] public section

/-! ## Linear forms as numbers -/

/-- `e` is a combination of the `atoms` whose coefficients, at most `bound` in size, are the lowest
digits of `code` in base `2¹²⁸`. -/
def Spells (bound : Nat) : (atoms : List Int) → (e code : Int) → Prop
  | [], e, _ => e = 0
  | x :: atoms, e, code => ∃ c e' code', c.natAbs ≤ bound ∧ e = c * x + e' ∧
    code = c + 2 ^ 128 * code' ∧ Spells bound atoms e' code'

/-- Atom number `i`. -/
noncomputable abbrev nth (atoms : List Int) : (i : Nat) → Int :=
  atoms.rec (fun _ => 0) fun x _ later i => i.rec x fun i _ => later i

variable {v : List Int} {e e' x y code code' : Int} {p n w p' n' w' : Nat}

private theorem Spells.combine (a b : Int) (h : Spells w v e code) (h' : Spells w' v e' code') :
    Spells (a.natAbs * w + b.natAbs * w') v (a * e + b * e') (a * code + b * code') := by
  induction v generalizing e e' code code' with
  | nil => rw [Spells, h, h', Int.mul_zero, Int.mul_zero, Int.add_zero]
  | cons x v ih =>
    obtain ⟨c, _, _, small, rfl, rfl, h⟩ := h
    obtain ⟨c', _, _, small', rfl, rfl, h'⟩ := h'
    refine ⟨a * c + b * c', _, _, Nat.le_trans (Int.natAbs_add_le ..) ?_, ?_, ?_, ih h h'⟩
    · rw [Int.natAbs_mul, Int.natAbs_mul]
      exact Nat.add_le_add (Nat.mul_le_mul_left _ small) (Nat.mul_le_mul_left _ small')
    · grind only
    · grind only

private theorem spells_zero : Spells w v 0 0 := by
  induction v with
  | nil => rfl
  | cons _ _ ih => exact ⟨0, 0, 0, Nat.zero_le _, by simp, rfl, ih⟩

private theorem spells_nth (i : Nat) : Spells 1 v (nth v i) ((2 ^ 128) ^ i) := by
  induction v generalizing i with
  | nil => rfl
  | cons x v ih =>
    cases i with
    | zero => exact ⟨1, 0, 0, Nat.le_refl _, show x = _ by simp, rfl, spells_zero⟩
    | succ i => exact ⟨0, _, _, by decide, by simp [nth], by rw [Int.pow_succ', Int.zero_add], ih i⟩

/-- Small coefficients cannot carry. -/
private theorem Spells.eq_zero (h : Spells w v e 0) (small : w < 2 ^ 128) : e = 0 := by
  induction v generalizing e with
  | nil => exact h
  | cons x v ih =>
    obtain ⟨c, _, code, _, rfl, _, h⟩ := h
    obtain ⟨rfl, rfl⟩ : c = 0 ∧ code = 0 := by omega
    rw [ih h, Int.zero_mul, Int.add_zero]

/-- `e` is a combination of 1 and the atoms `v`, with the code `p − n` and the bound `w`. -/
def Form (v : List Int) (e : Int) (p n w : Nat) : Prop := Spells w (1 :: v) e (p - n)

namespace Form

theorem const (v : List Int) (k : Nat) : Form v (OfNat.ofNat k) k (nat_lit 0) k :=
  ⟨k, 0, 0, Nat.le_refl _, show (k : Int) = _ by simp, by simp, spells_zero⟩

theorem atom (v : List Int) (i : Nat) :
    Form v (nth v i) (Nat.pow (Nat.pow (nat_lit 2) (nat_lit 128)) i.succ) (nat_lit 0) (nat_lit 1) := by
  -- By a lemma for any base, since nanoda would compare the two powers by unfolding them.
  have power (a b c : Nat) : ((a.pow b).pow c : Nat) - ((0 : Nat) : Int) = ((a : Int) ^ b) ^ c := by
    simp
  rw [Form, power]
  exact spells_nth (v := 1 :: v) (i + 1)

theorem of_eq (h : Form v y p n w) (same : x = y) : Form v x p n w := same ▸ h

theorem add (h : Form v x p n w) (h' : Form v y p' n' w') :
    Form v (x + y) (p.add p') (n.add n') (w.add w') := by
  have sum := Spells.combine 1 1 h h'
  rw [show 1 * ((p : Int) - n) + 1 * (p' - n') = (p + p' : Nat) - (n + n' : Nat) by omega] at sum
  simpa [Form] using sum

theorem mul (h : Form v x p n w) (k : Nat) :
    Form v (OfNat.ofNat k * x) (k.mul p) (k.mul n) (k.mul w) := by
  change Form v (k * x) _ _ _
  simpa [Form, Int.mul_sub] using Spells.combine k 0 h h

theorem neg (h : Form v x p n w) : Form v (-x) n p w := by
  simpa [Form, Int.neg_sub] using Spells.combine (-1) 0 h h

theorem sub (h : Form v x p n w) (h' : Form v y p' n' w') :
    Form v (x - y) (p.add n') (n.add p') (w.add w') :=
  h.add h'.neg

end Form

/-- The test that a form is zero. -/
def vanishes (p n w : Nat) : Bool :=
  Nat.beq (Nat.add (Nat.xor p n) (Nat.shiftRight w (nat_lit 128))) (nat_lit 0)

theorem Form.eq_zero (h : Form v x p n w) (test : vanishes p n w = true) : x = 0 := by
  have ⟨same, small⟩ := Nat.add_eq_zero_iff.1 (Nat.eq_of_beq_eq_true test)
  obtain rfl : p = n := Nat.eq_of_testBit_eq fun i => by
    simpa using congrArg (·.testBit i) (show p ^^^ n = 0 from same)
  rw [Form, Int.sub_self] at h
  exact Spells.eq_zero h <| Nat.lt_of_div_eq_zero (by decide) <|
    (Nat.shiftRight_eq_div_pow ..).symm.trans small

/-- Rounding: if `x = g·y + r` with `r < g`, then `y` has the sign of `x`. -/
theorem round (g r : Nat) (h : 0 ≤ x) (same : x - (OfNat.ofNat g * y + OfNat.ofNat r) = 0)
    (lt : r.succ.ble g = true) : 0 ≤ y := by
  change x - (g * y + r) = 0 at same
  refine Int.not_lt.1 fun negative => ?_
  have := Int.mul_le_mul_of_nonneg_left (Int.le_sub_one_of_lt negative) (Int.natCast_nonneg g)
  have := Nat.le_of_ble_eq_true lt
  omega

theorem scale (k : Nat) (h : 0 ≤ x) : 0 ≤ OfNat.ofNat k * x :=
  Int.mul_nonneg (Int.natCast_nonneg k) h

theorem neg_nonneg (h : x = 0) : 0 ≤ -x := by rw [h]; decide

theorem nonneg (h : x = 0) : 0 ≤ x := h ▸ Int.le_refl 0

theorem refuted (k : Nat) (h : 0 ≤ x) (same : x + OfNat.ofNat k = 0)
    (positive : Nat.ble (nat_lit 1) k = true) : False := by
  change x + k = 0 at same
  have : 1 ≤ k := Nat.le_of_ble_eq_true positive
  omega

end

/-! ## Saying a proof again -/

meta section

open Lean Meta Lean.Omega Elab.Tactic Elab.Tactic.Omega

/-- A proof of `Form v e p n w`. The list `v` is a loose variable until all its atoms are known. -/
structure Packed where
  (e p n w proof : Expr)
  deriving Inhabited

namespace Packed

/-! Each of these applies the lemma of `Form` that has its name. -/

def lemma (name : Name) (arguments : Array Expr) : Expr :=
  mkAppN (.app (.const name []) (.bvar 0)) arguments

def plus (a b : Expr) : Expr := mkApp2 (mkConst ``Nat.add) a b

def const (k : Nat) : Packed :=
  let raw := mkRawNatLit k
  ⟨mkIntLit k, raw, mkRawNatLit 0, raw, lemma ``Form.const #[raw]⟩

def atom (e : Expr) (i : Nat) : Packed :=
  ⟨e, mkRawNatLit (1 <<< (128 * (i + 1))), mkRawNatLit 0, mkRawNatLit 1,
    lemma ``Form.atom #[mkRawNatLit i]⟩

def ofEq (a : Packed) (e same : Expr) : Packed :=
  { a with e, proof := lemma ``Form.of_eq #[e, a.e, a.p, a.n, a.w, a.proof, same] }

def add (a b : Packed) : Packed :=
  ⟨mkIntAdd a.e b.e, plus a.p b.p, plus a.n b.n, plus a.w b.w,
    lemma ``Form.add #[a.e, b.e, a.p, a.n, a.w, b.p, b.n, b.w, a.proof, b.proof]⟩

def sub (a b : Packed) : Packed :=
  ⟨mkIntSub a.e b.e, plus a.p b.n, plus a.n b.p, plus a.w b.w,
    lemma ``Form.sub #[a.e, b.e, a.p, a.n, a.w, b.p, b.n, b.w, a.proof, b.proof]⟩

def neg (a : Packed) : Packed :=
  ⟨mkIntNeg a.e, a.n, a.p, a.w, lemma ``Form.neg #[a.e, a.p, a.n, a.w, a.proof]⟩

def mul (a : Packed) (k : Nat) : Packed :=
  let times := Expr.app (.app (mkConst ``Nat.mul) (mkRawNatLit k))
  ⟨mkIntMul (mkIntLit k) a.e, times a.p, times a.n, times a.w,
    lemma ``Form.mul #[a.e, a.p, a.n, a.w, a.proof, mkRawNatLit k]⟩

def ofInt (k : Int) : Packed := if k < 0 then (const k.natAbs).neg else const k.natAbs

def mulInt (a : Packed) (k : Int) : Packed :=
  if k < 0 then
    (a.mul k.natAbs).neg.ofEq (mkIntMul (mkIntLit k) a.e)
      (mkApp2 (mkConst ``Int.neg_mul) (mkIntLit k.natAbs) a.e)
  else a.mul k.natAbs

def eqZero (a : Packed) : Expr :=
  lemma ``Form.eq_zero #[a.e, a.p, a.n, a.w, a.proof, reflBoolTrue]

end Packed

/-- A proof of `0 ≤ form.e`, with the constant term that `omega` sees in it. -/
structure Bound where
  form : Packed
  const : Int
  proof : Expr
  deriving Inhabited

def Bound.add (a b : Bound) : Bound :=
  ⟨a.form.add b.form, a.const + b.const,
    mkApp4 (mkConst ``Int.add_nonneg) a.form.e b.form.e a.proof b.proof⟩

def Bound.mul (a : Bound) (k : Nat) : Bound :=
  if k = 1 then a
  else ⟨a.form.mul k, k * a.const, mkApp3 (mkConst ``scale) a.form.e (mkRawNatLit k) a.proof⟩

/-- The atoms of one refutation. -/
structure Atoms where
  /-- All that `omega` met. -/
  met : Array Expr
  /-- The forms of those that have been used, in the same places. -/
  forms : Array (Option Packed) := .replicate met.size none
  /-- The list `v`. -/
  used : Array Expr := #[]

/-- The form of `omega`'s atom number `i`. -/
def atomForm (i : Nat) : StateM Atoms Packed := fun s =>
  match s.forms[i]! with
  | some form => (form, s)
  | none =>
    let form := Packed.atom s.met[i]! s.used.size
    (form, { s with forms := s.forms.set! i form, used := s.used.push s.met[i]! })

/-- The form with these coefficients, from atom `i` on, and this constant. -/
def linearForm (const : Int) (i : Nat) : List Int → StateM Atoms Packed
  | [] => return .ofInt const
  | c :: later => do
    let rest ← linearForm const (i + 1) later
    if c = 0 then return rest else return ((← atomForm i).mulInt c).add rest

def readInt (e : Expr) : Int := e.int?.get!

def readInts (e : Expr) : List Int := e.listLit?.get!.2.map readInt

/-- The lower bound of a `Constraint`, or minus its upper bound. -/
def readBound (lower : Bool) (constraint : Expr) : Option Int :=
  let bound := if lower then constraint.appFn!.appArg! else constraint.appArg!
  bound.appArg!.int?.map fun k => if lower then k else -k

/-- The form of `e`, from `omega`'s proof that `e` is a `LinearCombo`. -/
partial def readForm (proof : Expr) : StateM Atoms Packed :=
  match proof.getAppFnArgs with
  | (``Eq.symm, #[_, _, _, coordinate]) => atomForm (coordinate.getAppNumArgs - 2)
  | (``Eq.trans, #[_, e, _, _, first, second]) => do
    let step := second.appArg!
    let last := first.appArg!
    match step.getAppFnArgs with
    | (``LinearCombo.coordinate_eval, #[i, _]) => atomForm i.nat?.get!
    | (``LinearCombo.neg_eval, _) => return (← readForm last).neg
    | (``LinearCombo.add_eval, _) => return (← readForm first.appFn!.appArg!).add (← readForm last)
    | (``LinearCombo.sub_eval, _) => return (← readForm first.appFn!.appArg!).sub (← readForm last)
    | (``LinearCombo.mul_eval, #[left, right, _, _]) =>
      if (readInts left.appArg!).all (· = 0) then
        return (← readForm last).mulInt (readInt left.appFn!.appArg!)
      let form := (← readForm first.appFn!.appArg!).mulInt (readInt right.appFn!.appArg!)
      return form.ofEq e (mkApp2 (mkConst ``Int.mul_comm) e.appFn!.appArg! e.appArg!)
    | _ => return (← readForm second).ofEq e first
  -- What is left is `id (rfl : e = eval ⟨k, []⟩ _)`.
  | _ => return .ofInt (readInt (proof.appFn!.appArg!.appArg!.getArg! 0 |>.getArg! 0))

/-- One side of the constraint that `omega` proves by `proof`. -/
partial def readSide (lower : Bool) (proof : Expr) : StateM Atoms Bound :=
  match proof.getAppFnArgs with
  | (``Constraint.addInequality_sat, #[c, _, _, fact]) =>
    return ⟨← readForm fact.appArg!, readInt c, fact.appFn!.appArg!⟩
  | (``Constraint.addEquality_sat, #[c, _, _, fact]) => do
    let form ← readForm fact.appFn!.appArg!.appArg!
    if lower then return ⟨form, readInt c, mkApp2 (mkConst ``nonneg) form.e fact.appArg!⟩
    return ⟨form.neg, -readInt c, mkApp2 (mkConst ``neg_nonneg) form.e fact.appArg!⟩
  | (``Constraint.combine_sat', #[s, t, _, _, first, second]) =>
    let stronger := (readBound lower t).all fun k => (readBound lower s).any (k ≤ ·)
    readSide lower (if stronger then first else second)
  | (``combo_sat', #[_, _, a, _, b, _, _, first, second]) => do
    let (a, b) := (readInt a, readInt b)
    let first ← readSide (lower == (0 < a)) first
    return (first.mul a.natAbs).add ((← readSide (lower == (0 < b)) second).mul b.natAbs)
  | (``tidy_sat, #[_, coefficients, _, before]) => do
    let coefficients := readInts coefficients
    let lower := lower == (0 ≤ IntList.leading coefficients)
    let bound ← readSide lower before
    let g := IntList.gcd coefficients
    if g ≤ 1 then return bound
    let form ← linearForm (bound.const / g) 0 <|
      IntList.sdiv coefficients (if lower then g else -g)
    let r := (bound.const % g).toNat
    return ⟨form, bound.const / g, mkApp7 (mkConst ``round) bound.form.e form.e (mkRawNatLit g)
      (mkRawNatLit r) bound.proof (bound.form.sub ((form.mul g).add (.const r))).eqZero
      reflBoolTrue⟩
  | (``bmod_sat, #[m, r, i, coefficients, _, _, _, before]) => do
    -- The new atom is a combination of the old ones, with which the equation is the same as before.
    let (m, r) := (m.nat?.get!, readInt r)
    let bound ← readSide lower before
    let form ← linearForm ((r.bmod m - r) / m) 0 <|
      (readInts coefficients).map fun c => (c - c.bmod m) / m
    modify fun s => { s with forms := s.forms.set! i.nat?.get! form }
    return { bound with const := if lower then -r.bmod m else r.bmod m }
  | _ => unreachable!

/-- A proof of `False`, from `omega`'s that an impossible constraint holds. -/
def readRefutation (proof : Expr) : StateM Atoms Expr := do
  let last := proof.appArg!
  let constant := last.isAppOf ``tidy_sat && IntList.gcd (readInts (last.getArg! 1)) = 0
  let bound ←
    if constant then readSide ((readBound true (last.getArg! 0)).any (0 < ·)) last.appArg!
    else pure ((← readSide true last).add (← readSide false last))
  let k := bound.const.natAbs
  return mkApp5 (mkConst ``refuted) bound.form.e (mkRawNatLit k) bound.proof
    (bound.form.add (.const k)).eqZero reflBoolTrue

/-- Builds a proof of `omega`'s. The steps that it leaves to `decide` are not said again, so any
instance will do for them, and a local one spares it the search. -/
def build (proof : Proof) : OmegaM Expr := do
  withLocalDeclD `decidable (← inferType (mkConst ``Classical.propDecidable)) fun _ => do
    instantiateMVars (← proof)

/-- `omega` would build the proof of a fact anew for each use, and in each case. -/
def once (proof : Proof) : OmegaM Proof := do
  let built ← IO.mkRef none
  return do
    if let some e ← built.get then return e
    let e ← instantiateMVars (← proof)
    built.set (some e)
    return e

/-- The search of `omega`, with each case's proof said again. A case that does not use its
assumption settles the other too. Where the search fails, core's runs, and says why. -/
partial def refute (m : MetaProblem) : OmegaM Expr := do
  let earlier := m.problem.assumptions
  let (m, _) ← m.processFacts
  let later ← (m.problem.assumptions.extract earlier.size).mapM once
  let m := { m with problem.assumptions := earlier ++ later }
  let problem ← if m.problem.possible then m.problem.elimination else pure m.problem
  if let some proof := problem.proveFalse? then
    let (proof, s) := readRefutation (← build proof) { met := ← atoms }
    return proof.instantiate1 (← mkListLit Int.mkType s.used.toList)
  let either :: disjunctions := m.disjunctions | omegaImpl m
  let_expr Or left right := ← whnfD (← inferType either) | omegaImpl m
  let branch (case : Expr) : OmegaM Expr := Omega.withoutModifyingState <|
    withLocalDeclD `h case fun h =>
      return (← refute { m with facts := [h], disjunctions }).abstract #[h]
  let first ← branch left
  unless first.hasLooseBVars do return first
  let second ← branch right
  unless second.hasLooseBVars do return second
  return mkApp6 (mkConst ``Or.elim) left right (mkConst ``False) either
    (.lam `h left first .default) (.lam `h right second .default)

scoped elab_rules : tactic
  | `(tactic| omega) => liftMetaFinishingTactic fun goal => do
    if ← withReducibleAndInstances goal.assumptionCore then return
    let some goal ← goal.falseOrByContra | return
    goal.withContext do
      let proof ← OmegaM.run (refute { facts := (← getLocalHyps).toList }) {}
      goal.assign (← mkAuxTheorem (← goal.getType) proof (zetaDelta := true))

end

/-! An equation without a unit coefficient, a rounding, and a false goal. -/

example (x y : Int) (_ : 3 * x + 5 * y = 1) (_ : 0 ≤ x) : y < 0 := by omega

example (x y : Nat) (_ : 2 * x ≤ 2 * y + 1) : x - y = 0 := by omega

example (x : Nat) (_ : x % 2 = 1) : True := by
  fail_if_success have : 2 ≤ x := by omega
  trivial

end Queens.QuickOmega
