module

public import Queens.Decide.Formula

/-!
# From facts to a claim

A script refutes the negation of a claim by the rules of a signed tableau, which know nothing of
automata. A hypothesis keeps its formula apart from the terms that stand for the variables, so no
formula is ever rewritten. Those terms speak of the *parameters*, which name the witnesses met so
far.
-/

@[expose] public section

namespace Queens.Decide

open Kernel

/-- A refutation. A hypothesis is named by its age: 0 is the newest. -/
inductive Script where
  /-- One hypothesis affirms the atom that the other denies. -/
  | clash (affirmed denied : Nat)
  /-- A hypothesis affirms `False`, or denies `True` or `t = t`. -/
  | absurd (age : Nat)
  /-- Adds the parts of a hypothesis that says they all hold, or names the witness it gives. -/
  | unpack (age : Nat) (rest : Script)
  /-- Takes the two cases of a hypothesis. -/
  | split (age : Nat) (left right : Script)
  /-- Applies a hypothesis about all numbers to a term. -/
  | inst (age : Nat) (t : Term) (rest : Script)
  /-- Takes the cases that a formula in the parameters holds, and that it fails. -/
  | cut (f : Formula) (holds fails : Script)
  /-- Applies a fact to terms. -/
  | fact (number : Nat) (terms : List Term) (rest : Script)
  /-- Replaces a parameter in a hypothesis by a term that an equation, perhaps flipped, gives it. -/
  | subst (equation : Nat) (flipped : Bool) (age : Nat) (rest : Script)
  deriving Inhabited

/-- A formula, affirmed or denied of some terms. -/
structure Hypothesis where
  /-- Whether it is affirmed. -/
  sign : Bool
  /-- The formula. -/
  formula : Formula
  /-- What stands for each of its variables. -/
  terms : List Term

/-- The term speaks of the first `n` parameters alone. -/
def Term.within (n : Nat) : Term → Bool
  | var i => Nat.blt i n
  | const _ => true
  | add a b => a.within n &&! b.within n
  | times _ _ t | apply _ t => t.within n

/-- Puts the terms in the place of the variables. -/
noncomputable def Term.at (terms : List Term) (t : Term) : Term := t.bind (nth terms (const 0))

namespace Hypothesis

/-- The hypothesis of the given age, or else a harmless one. -/
noncomputable def aged (context : List Hypothesis) : Nat → Hypothesis :=
  nth context ⟨true, .truth true, []⟩

/-- The formula with its terms in place, if it is an atom. -/
noncomputable def atom : Hypothesis → Option Formula
  | ⟨_, .truth value, _⟩ => some (.truth value)
  | ⟨_, .compare how a b, terms⟩ => some (.compare how (a.at terms) (b.at terms))
  | ⟨_, .accepts k args, terms⟩ => some (.accepts k (args.map (Term.at terms)))
  | ⟨_, .digits pattern t, terms⟩ => some (.digits pattern (t.at terms))
  | _ => none

/-- The hypothesis cannot be true. -/
noncomputable def absurd (h : Hypothesis) : Bool :=
  match h.atom with
  | some (.truth value) => value != h.sign
  | some (.compare .eq a b) => !h.sign &&! a == b
  | _ => false

/-- The two parts of a connective, and whether the hypothesis says that both hold or only one. -/
def parts : Hypothesis → Option (Bool × Hypothesis × Hypothesis)
  | ⟨sign, .and f g, terms⟩ => some (sign, ⟨sign, f, terms⟩, ⟨sign, g, terms⟩)
  | ⟨sign, .or f g, terms⟩ => some (!sign, ⟨sign, f, terms⟩, ⟨sign, g, terms⟩)
  | ⟨sign, .imp f g, terms⟩ => some (!sign, ⟨!sign, f, terms⟩, ⟨sign, g, terms⟩)
  | ⟨sign, .iff f g, terms⟩ => some (sign, ⟨sign, .imp f g, terms⟩, ⟨sign, .imp g f, terms⟩)
  | _ => none

/-- The body of a quantifier, and whether the hypothesis speaks of all numbers or only of one. -/
def body : Hypothesis → Option (Bool × Formula)
  | ⟨sign, .all f, _⟩ => some (sign, f)
  | ⟨sign, .ex f, _⟩ => some (!sign, f)
  | _ => none

/-- The parameter and the term that the hypothesis equates. -/
noncomputable def equation (h : Hypothesis) (flipped : Bool) : Option (Nat × Term) :=
  match h.sign, h.atom, flipped with
  | true, some (.compare .eq (.var p) t), false => some (p, t)
  | true, some (.compare .eq t (.var p)), true => some (p, t)
  | _, _, _ => none

end Hypothesis

open Hypothesis in
/-- The script refutes the hypotheses, which speak of `n` parameters. -/
noncomputable def Script.refutes (facts : List Fact) : Script → List Hypothesis → (n : Nat) → Bool
  | clash i j, context, _ =>
    (aged context i).sign &&! !(aged context j).sign &&!
      (aged context i).atom.any fun f => (aged context j).atom == some f
  | absurd i, context, _ => (aged context i).absurd
  | unpack i rest, context, n =>
    let h := aged context i
    match h.formula, h.parts, h.body with
    | .not f, _, _ => rest.refutes facts (⟨!h.sign, f, h.terms⟩ :: context) n
    | _, some (true, first, second), _ => rest.refutes facts (second :: first :: context) n
    | _, _, some (false, f) =>
      force (Nat.add n 1) (rest.refutes facts (⟨h.sign, f, .var n :: h.terms⟩ :: context))
    | _, _, _ => false
  | split i left right, context, n =>
    (aged context i).parts.any fun (all, first, second) =>
      !all &&! left.refutes facts (first :: context) n &&! right.refutes facts (second :: context) n
  | inst i t rest, context, n =>
    let h := aged context i
    h.body.any fun (all, f) =>
      all &&! t.within n &&! rest.refutes facts (⟨h.sign, f, t :: h.terms⟩ :: context) n
  | cut f holds fails, context, n =>
    holds.refutes facts (⟨true, f, Term.vars n⟩ :: context) n &&!
      fails.refutes facts (⟨false, f, Term.vars n⟩ :: context) n
  | fact k terms rest, context, n =>
    let fact := nth facts ⟨0, .truth true⟩ k
    Nat.beq terms.length fact.arity &&! terms.all (Term.within n) &&!
      rest.refutes facts (⟨true, fact.formula, terms⟩ :: context) n
  | subst e flipped i rest, context, n =>
    let h := aged context i
    ((aged context e).equation flipped).any fun (p, t) =>
      let terms := h.terms.map (Term.bind fun v => pick (Nat.beq v p) t (.var v))
      rest.refutes facts (⟨h.sign, h.formula, terms⟩ :: context) n

end Queens.Decide
