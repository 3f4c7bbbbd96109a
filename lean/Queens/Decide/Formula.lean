module

public import Queens.Statement.Claims
public import Queens.Decide.Table

/-!
# Formulas

Claims and facts are first-order formulas with de Bruijn variables. They have all of Lean's
connectives, so that a claim keeps the shape of the user's goal.
-/

@[expose] public section

namespace Queens.Decide

open Kernel

/-- A number. -/
inductive Term where
  /-- Variable 0 is the one bound last. -/
  | var (index : Nat)
  /-- A numeral. -/
  | const (value : Nat)
  /-- A sum. -/
  | add (left right : Term)
  /-- A multiple. -/
  | times (factor : Nat) (t : Term)
  /-- A function, numbered as in `function`. -/
  | apply (function : Nat) (t : Term)
  deriving DecidableEq, Inhabited

/-- `=`, `<` or `≤`. -/
inductive Comparison where
  /-- `=` -/ | eq
  /-- `<` -/ | lt
  /-- `≤` -/ | le
  deriving DecidableEq

/-- A statement about numbers. -/
inductive Formula where
  /-- `True` or `False`. -/
  | truth (value : Bool)
  /-- A comparison of two terms. -/
  | compare (how : Comparison) (left right : Term)
  /-- The table with this number accepts the terms. -/
  | accepts (table : Nat) (terms : List Term)
  /-- `HasDigits`. -/
  | digits (pattern : List Char) (t : Term)
  /-- `¬` -/ | not (f : Formula)
  /-- `∧` -/ | and (f g : Formula)
  /-- `∨` -/ | or (f g : Formula)
  /-- `→` -/ | imp (f g : Formula)
  /-- `↔` -/ | iff (f g : Formula)
  /-- `∀` -/ | all (f : Formula)
  /-- `∃` -/ | ex (f : Formula)
  deriving DecidableEq, Inhabited

/-- The functions that a term may apply. Only the library speaks of `G`. -/
def function (q : Nat → Nat) : Nat → Nat → Nat
  | 0 => q
  | 1 => floorMulPhi
  | 2 => floorDivPhi
  | _ => Zeckendorf.G

namespace Term

/-- The value of a term, given those of the variables. -/
def eval (q : Nat → Nat) (env : List Nat) : Term → Nat
  | var i => env.getD i 0
  | const c => c
  | add a b => a.eval q env + b.eval q env
  | times c t => c * t.eval q env
  | apply f t => function q f (t.eval q env)

/-- Puts a term in the place of each variable. -/
def bind (value : Nat → Term) : Term → Term
  | var i => value i
  | const c => const c
  | add a b => add (a.bind value) (b.bind value)
  | times c t => times c (t.bind value)
  | apply f t => apply f (t.bind value)

theorem eval_bind {q : Nat → Nat} {env env' : List Nat} {value : Nat → Term}
    (h : ∀ i, (value i).eval q env = env'.getD i 0) (t : Term) :
    (t.bind value).eval q env = t.eval q env' := by
  induction t <;> simp_all only [bind, eval]

/-- The variables `0, …, n − 1`. -/
def vars (n : Nat) : List Term := (List.range n).map var

@[simp] theorem eval_vars (q : Nat → Nat) (env : List Nat) :
    (vars env.length).map (eval q env) = env := by
  apply List.ext_getElem <;> simp +contextual [vars, eval]

end Term

/-- What a comparison says. -/
def Comparison.Holds : Comparison → Nat → Nat → Prop
  | eq, a, b => a = b
  | lt, a, b => a < b
  | le, a, b => a ≤ b

/-- What a formula says, given the values of its variables. -/
def Formula.Holds (q : Nat → Nat) (tables : Nat → Table) : Formula → List Nat → Prop
  | truth true, _ => True
  | truth false, _ => False
  | compare how a b, env => how.Holds (a.eval q env) (b.eval q env)
  | accepts k terms, env => (tables k).Accepts (terms.map (Term.eval q env))
  | digits pattern t, env => HasDigits (t.eval q env) (String.ofList pattern)
  | not f, env => ¬ f.Holds q tables env
  | and f g, env => f.Holds q tables env ∧ g.Holds q tables env
  | or f g, env => f.Holds q tables env ∨ g.Holds q tables env
  | imp f g, env => f.Holds q tables env → g.Holds q tables env
  | iff f g, env => f.Holds q tables env ↔ g.Holds q tables env
  | all f, env => ∀ x, f.Holds q tables (x :: env)
  | ex f, env => ∃ x, f.Holds q tables (x :: env)

/-- `f` or `¬ f`. -/
def Formula.signed (sign : Bool) (f : Formula) : Formula := bif sign then f else f.not

@[simp] theorem Formula.holds_signed {q : Nat → Nat} {tables : Nat → Table} {sign : Bool}
    {f : Formula} {env : List Nat} :
    (f.signed sign).Holds q tables env ↔ (f.Holds q tables env ↔ sign = true) := by
  cases sign <;> simp [signed, Holds]

/-- A formula that a check establishes for all values of its variables. -/
structure Fact where
  /-- The number of variables. -/
  arity : Nat
  /-- The formula. -/
  formula : Formula
  deriving DecidableEq

/-- The fact is true. -/
def Fact.Holds (q : Nat → Nat) (tables : Nat → Table) (fact : Fact) : Prop :=
  ∀ xs : List Nat, xs.length = fact.arity → fact.formula.Holds q tables xs

end Queens.Decide
