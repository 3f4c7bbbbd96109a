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
noncomputable def bind (value : Nat → Term) (t : Term) : Term :=
  t.rec value const (fun _ _ => add) (fun c _ => times c) fun f _ => apply f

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

/-!
## What a formula says

The tactics read a goal with one of these lemmas at each symbol. If the kernel had to compare the whole
goal with `Holds`, it would be free to evaluate a part such as `floorDivPhi 5000`, and would not end.
-/

/-- The term has this value. -/
structure Denotes (q : Nat → Nat) (env : List Nat) (t : Term) (n : Nat) : Prop where
  /-- The equation. -/
  eq : t.eval q env = n

/-- The formula says `P`. -/
structure Says (q : Nat → Nat) (env : List Nat) (f : Formula) (P : Prop) : Prop where
  /-- The equivalence. -/
  iff (tables : Nat → Table) : f.Holds q tables env ↔ P

section
variable {q : Nat → Nat} {env : List Nat} {s t : Term} {m n : Nat} {f g : Formula} {P Q : Prop}

namespace Denotes

theorem add (a : Denotes q env s m) (b : Denotes q env t n) : Denotes q env (.add s t) (m + n) :=
  ⟨a.eq ▸ b.eq ▸ rfl⟩

theorem timesLeft {c : Nat} (factor : m = c) (a : Denotes q env t n) :
    Denotes q env (.times c t) (m * n) := ⟨factor ▸ a.eq ▸ rfl⟩

theorem timesRight {c : Nat} (factor : m = c) (a : Denotes q env t n) :
    Denotes q env (.times c t) (n * m) := Nat.mul_comm m n ▸ timesLeft factor a

theorem apply {F : Nat → Nat} (k : Nat) (same : function q k = F) (a : Denotes q env t n) :
    Denotes q env (.apply k t) (F n) := ⟨same ▸ a.eq ▸ rfl⟩

end Denotes

namespace Says

theorem of_iff (same : P ↔ Q) (a : Says q env f Q) : Says q env f P := propext same ▸ a

theorem top (q : Nat → Nat) (env : List Nat) : Says q env (.truth true) True := ⟨fun _ => .rfl⟩

theorem bottom (q : Nat → Nat) (env : List Nat) : Says q env (.truth false) False := ⟨fun _ => .rfl⟩

theorem eq (a : Denotes q env s m) (b : Denotes q env t n) : Says q env (.compare .eq s t) (m = n) :=
  ⟨fun _ => a.eq ▸ b.eq ▸ .rfl⟩

theorem lt (a : Denotes q env s m) (b : Denotes q env t n) : Says q env (.compare .lt s t) (m < n) :=
  ⟨fun _ => a.eq ▸ b.eq ▸ .rfl⟩

theorem le (a : Denotes q env s m) (b : Denotes q env t n) : Says q env (.compare .le s t) (m ≤ n) :=
  ⟨fun _ => a.eq ▸ b.eq ▸ .rfl⟩

theorem digits {text : String} (pattern : List Char) (same : String.ofList pattern = text)
    (a : Denotes q env t n) : Says q env (.digits pattern t) (HasDigits n text) :=
  ⟨fun _ => same ▸ a.eq ▸ .rfl⟩

theorem not (a : Says q env f P) : Says q env (.not f) (¬ P) := ⟨fun _ => not_congr (a.iff _)⟩

theorem and (a : Says q env f P) (b : Says q env g Q) : Says q env (.and f g) (P ∧ Q) :=
  ⟨fun _ => and_congr (a.iff _) (b.iff _)⟩

theorem or (a : Says q env f P) (b : Says q env g Q) : Says q env (.or f g) (P ∨ Q) :=
  ⟨fun _ => or_congr (a.iff _) (b.iff _)⟩

theorem equiv (a : Says q env f P) (b : Says q env g Q) : Says q env (.iff f g) (P ↔ Q) :=
  ⟨fun _ => iff_congr (a.iff _) (b.iff _)⟩

/-- The conclusion may mention the proof of the premise, as a member of `Fin` does. -/
theorem imp (B : P → Prop) (a : Says q env f P) (b : ∀ h, Says q env g (B h)) :
    Says q env (.imp f g) (∀ h, B h) :=
  ⟨fun _ => ⟨fun holds h => ((b h).iff _).1 (holds ((a.iff _).2 h)),
    fun all holds => ((b ((a.iff _).1 holds)).iff _).2 (all _)⟩⟩

theorem andThen (B : P → Prop) (a : Says q env f P) (b : ∀ h, Says q env g (B h)) :
    Says q env (.and f g) (∃ h, B h) :=
  ⟨fun _ => ⟨fun ⟨first, second⟩ => ⟨(a.iff _).1 first, ((b _).iff _).1 second⟩,
    fun ⟨h, second⟩ => ⟨(a.iff _).2 h, ((b h).iff _).2 second⟩⟩⟩

theorem all (B : Nat → Prop) (b : ∀ x, Says q (x :: env) f (B x)) :
    Says q env (.all f) (∀ x, B x) := ⟨fun _ => forall_congr' fun x => (b x).iff _⟩

theorem ex (B : Nat → Prop) (b : ∀ x, Says q (x :: env) f (B x)) :
    Says q env (.ex f) (∃ x, B x) := ⟨fun _ => exists_congr fun x => (b x).iff _⟩

end Says

end

/-! ## A comparison of integers moves its negative terms across -/

/-- The integer is `plus − minus`. -/
structure Parts (a : Int) (plus minus : Nat) : Prop where
  /-- The equation. -/
  eq : a = plus - minus

namespace Parts

variable {a b k : Int} {p n p' n' x y : Nat}

theorem cast (same : a = p) : Parts a p 0 := ⟨same.trans (Int.sub_zero _).symm⟩

theorem neg (h : Parts a p n) : Parts (-a) n p := ⟨h.eq ▸ Int.neg_sub ..⟩

theorem add (h : Parts a p n) (h' : Parts b p' n') (plus : p + p' = x) (minus : n + n' = y) :
    Parts (a + b) x y := ⟨by have := h.eq; have := h'.eq; omega⟩

theorem sub (h : Parts a p n) (h' : Parts b p' n') (plus : p + n' = x) (minus : n + p' = y) :
    Parts (a - b) x y := h.add h'.neg plus minus

theorem timesLeft {c : Nat} (factor : k = c) (h : Parts a p n) (plus : c * p = x)
    (minus : c * n = y) : Parts (k * a) x y :=
  ⟨by rw [factor, h.eq, ← plus, ← minus, Int.mul_sub, Int.natCast_mul, Int.natCast_mul]⟩

theorem timesRight {c : Nat} (factor : k = c) (h : Parts a p n) (plus : c * p = x)
    (minus : c * n = y) : Parts (a * k) x y := Int.mul_comm k a ▸ timesLeft factor h plus minus

theorem eq_iff (h : Parts (a - b) x y) : a = b ↔ x = y := by have := h.eq; omega

theorem lt_iff (h : Parts (a - b) x y) : a < b ↔ x < y := by have := h.eq; omega

theorem le_iff (h : Parts (a - b) x y) : a ≤ b ↔ x ≤ y := by have := h.eq; omega

end Parts

end Queens.Decide
