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

section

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
  | times _ t | apply _ t => t.within n

/-- Puts the terms in the place of the variables. -/
noncomputable def Term.at (terms : List Term) (t : Term) : Term := t.bind (nth terms (const 0))

/-- Whether two terms are the same. `==` is several times slower in the kernel. -/
def Term.same : Term → Term → Bool
  | var i, var j | const i, const j => Nat.beq i j
  | add a b, add c d => a.same c &&! b.same d
  | times i a, times j b | apply i a, apply j b => Nat.beq i j &&! a.same b
  | _, _ => false

/-- Whether two atoms are the same. -/
noncomputable def Formula.same : Formula → Formula → Bool
  | compare how a b, compare how' c d => how == how' &&! a.same c &&! b.same d
  | accepts k l, accepts k' other => Nat.beq k k' &&! l.isEqv other Term.same
  | digits p a, digits p' b => p == p' &&! a.same b
  | truth value, truth value' => value == value'
  | _, _ => false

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
  | some (.compare .eq a b) => !h.sign &&! a.same b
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

/-- A test that some hypotheses, which speak of so many parameters, are refuted. -/
abbrev Refuter := List Hypothesis → Nat → Bool

/-! One definition for each rule: at each step the kernel then copies that rule alone. -/

namespace Rule

open Hypothesis

/-- `Script.clash`. -/
noncomputable def clash (i j : Nat) : Refuter := fun context _ =>
  (aged context i).sign &&! !(aged context j).sign &&!
    (aged context i).atom.any fun f => (aged context j).atom.any f.same

/-- `Script.unpack`. -/
noncomputable def unpack (i : Nat) (rest : Refuter) : Refuter := fun context n =>
  let h := aged context i
  match h.formula, h.parts, h.body with
  | .not f, _, _ => rest (⟨!h.sign, f, h.terms⟩ :: context) n
  | _, some (true, first, second), _ => rest (second :: first :: context) n
  | _, _, some (false, f) => force (Nat.add n 1) (rest (⟨h.sign, f, .var n :: h.terms⟩ :: context))
  | _, _, _ => false

/-- `Script.split`. -/
noncomputable def split (i : Nat) (left right : Refuter) : Refuter := fun context n =>
  (aged context i).parts.any fun (all, first, second) =>
    !all &&! left (first :: context) n &&! right (second :: context) n

/-- `Script.inst`. -/
noncomputable def inst (i : Nat) (t : Term) (rest : Refuter) : Refuter := fun context n =>
  let h := aged context i
  h.body.any fun (all, f) => all &&! t.within n &&! rest (⟨h.sign, f, t :: h.terms⟩ :: context) n

/-- `Script.cut`. -/
noncomputable def cut (f : Formula) (holds fails : Refuter) : Refuter := fun context n =>
  holds (⟨true, f, Term.vars n⟩ :: context) n &&! fails (⟨false, f, Term.vars n⟩ :: context) n

/-- `Script.fact`. -/
noncomputable def fact (facts : List Fact) (k : Nat) (terms : List Term) (rest : Refuter) : Refuter :=
  fun context n =>
    let fact := nth facts ⟨0, .truth true⟩ k
    Nat.beq terms.length fact.arity &&! terms.all (Term.within n) &&!
      rest (⟨true, fact.formula, terms⟩ :: context) n

/-- `Script.subst`. -/
noncomputable def subst (e : Nat) (flipped : Bool) (i : Nat) (rest : Refuter) : Refuter :=
  fun context n =>
    let h := aged context i
    ((aged context e).equation flipped).any fun (p, t) =>
      let terms := h.terms.map (Term.bind fun v => pick (Nat.beq v p) t (.var v))
      rest (⟨h.sign, h.formula, terms⟩ :: context) n

end Rule

/-- The script refutes the hypotheses. -/
noncomputable def Script.refutes (facts : List Fact) (script : Script) : Refuter :=
  script.rec Rule.clash (fun i context _ => (Hypothesis.aged context i).absurd)
    (fun i _ => Rule.unpack i) (fun i _ _ => Rule.split i) (fun i t _ => Rule.inst i t)
    (fun f _ _ => Rule.cut f) (fun k terms _ => Rule.fact facts k terms)
    fun e flipped i _ => Rule.subst e flipped i

end

/-! ## A claim whose negation a script refutes is true -/

section

open Kernel

variable {q : Nat → Nat} {tables : Nat → Table} {ps : List Nat}

namespace Term

theorem eval_at (env : List Nat) (terms : List Term) (t : Term) :
    (t.at terms).eval q env = t.eval q (terms.map (eval q env)) := by
  refine eval_bind (fun i => ?_) t
  simp only [nth_eq, List.getD_eq_getElem?_getD, List.getElem?_map]
  cases terms[i]? <;> rfl

theorem eq_of_same {a b : Term} (h : a.same b = true) : a = b := by
  fun_induction same a b <;> simp_all

theorem eq_of_isEqv : ∀ {l other : List Term}, l.isEqv other same = true → l = other
  | [], [], _ => rfl
  | _ :: _, _ :: _, h =>
    have ⟨head, tail⟩ := Bool.and_eq_true_iff.1 h
    eq_of_same head ▸ eq_of_isEqv tail ▸ rfl

theorem eval_append {t : Term} (h : t.within ps.length = true) (more : List Nat) :
    t.eval q (ps ++ more) = t.eval q ps := by
  induction t <;> simp_all [within, eval, List.getElem?_append_left]

theorem map_eval_append {terms : List Term} (h : terms.all (within ps.length) = true)
    (more : List Nat) : terms.map (eval q (ps ++ more)) = terms.map (eval q ps) :=
  List.map_congr_left fun t ht => eval_append (List.all_eq_true.1 h t ht) more

end Term

theorem Formula.eq_of_same {f g : Formula} (h : f.same g = true) : f = g := by
  unfold same at h
  split at h <;> simp only [both_eq, Bool.and_eq_true, beq_iff_eq, Nat.beq_eq, reduceCtorEq] at h
  · rw [h.1, Term.eq_of_same h.2.1, Term.eq_of_same h.2.2]
  · rw [h.1, Term.eq_of_isEqv h.2]
  · rw [h.1, Term.eq_of_same h.2]
  · rw [h]

namespace Hypothesis

/-- The hypothesis is true of the parameters `ps`, and later ones do not change its terms. -/
def Holds (q : Nat → Nat) (tables : Nat → Table) (ps : List Nat) (h : Hypothesis) : Prop :=
  ∃ values, (∀ more, h.terms.map (Term.eval q (ps ++ more)) = values) ∧
    (h.formula.Holds q tables values ↔ h.sign = true)

variable {h : Hypothesis}

theorem Holds.extend (holds : h.Holds q tables ps) (x : Nat) : h.Holds q tables (ps ++ [x]) :=
  have ⟨values, same, truth⟩ := holds
  ⟨values, fun more => by rw [List.append_assoc, same], truth⟩

theorem holds_aged {context : List Hypothesis} (all : ∀ h ∈ context, h.Holds q tables ps) (i : Nat) :
    (aged context i).Holds q tables ps := by
  rw [aged, nth_eq, List.getD_eq_getElem?_getD]
  cases found : context[i]? with
  | none => exact ⟨[], fun _ => rfl, by simp [Formula.Holds]⟩
  | some h => exact all h (List.mem_of_getElem? found)

theorem Holds.atom (holds : h.Holds q tables ps) {f : Formula} (atom : h.atom = some f)
    (more : List Nat) : f.Holds q tables (ps ++ more) ↔ h.sign = true := by
  obtain ⟨values, same, truth⟩ := holds
  rw [← truth, ← same more]
  unfold Hypothesis.atom at atom
  split at atom <;> cases atom
  · rename_i value _; cases value <;> rfl
  all_goals simp only [Formula.Holds, Term.eval_at, List.map_map, Function.comp_def]

theorem Holds.not_absurd (holds : h.Holds q tables ps) : h.absurd = false := by
  unfold absurd
  split
  · rename_i value atom
    have := holds.atom atom []
    cases value <;> simp_all [Formula.Holds]
  · rename_i a b atom
    have := holds.atom atom []
    cases same : a.same b
    · simp
    · simp_all [Term.eq_of_same same, Formula.Holds, Comparison.Holds]
  · rfl

theorem Holds.parts (holds : h.Holds q tables ps) {all : Bool} {first second : Hypothesis}
    (parts : h.parts = some (all, first, second)) :
    if all then first.Holds q tables ps ∧ second.Holds q tables ps
    else first.Holds q tables ps ∨ second.Holds q tables ps := by
  obtain ⟨values, same, truth⟩ := holds
  have key (sign f) : Holds q tables ps ⟨sign, f, h.terms⟩ ↔
      (f.Holds q tables values ↔ sign = true) :=
    ⟨fun ⟨_, other, truth⟩ => same [] ▸ other [] ▸ truth, fun truth => ⟨values, same, truth⟩⟩
  unfold Hypothesis.parts at parts
  split at parts <;> cases parts <;> rw [key, key] <;> simp only [Formula.Holds] at truth ⊢ <;>
    clear key same <;> grind

theorem Holds.witness (holds : h.Holds q tables ps) {f : Formula} (body : h.body = some (false, f)) :
    ∃ x, Holds q tables (ps ++ [x]) ⟨h.sign, f, .var ps.length :: h.terms⟩ := by
  obtain ⟨values, same, truth⟩ := holds
  have ⟨x, hx⟩ : ∃ x, (f.Holds q tables (x :: values) ↔ h.sign = true) := by
    unfold Hypothesis.body at body
    split at body <;> simp_all [Formula.Holds]
  exact ⟨x, x :: values, fun more => by simp [same, Term.eval], hx⟩

theorem Holds.inst (holds : h.Holds q tables ps) {f : Formula} (body : h.body = some (true, f))
    {t : Term} (within : t.within ps.length = true) : Holds q tables ps ⟨h.sign, f, t :: h.terms⟩ := by
  obtain ⟨values, same, truth⟩ := holds
  refine ⟨t.eval q ps :: values, fun more => by simp [same, Term.eval_append within], ?_⟩
  unfold Hypothesis.body at body
  split at body <;> simp_all [Formula.Holds]

theorem Holds.equation (holds : h.Holds q tables ps) {flipped : Bool} {p : Nat} {t : Term}
    (equation : h.equation flipped = some (p, t)) (more : List Nat) :
    t.eval q (ps ++ more) = (ps ++ more).getD p 0 := by
  unfold Hypothesis.equation at equation
  split at equation <;> cases equation <;> rename_i sign atom
  · exact ((holds.atom atom more).2 sign).symm
  · exact (holds.atom atom more).2 sign

end Hypothesis

open Hypothesis in
theorem Script.not_refutes {facts : List Fact} (true_facts : ∀ f ∈ facts, f.Holds q tables)
    (script : Script) {context : List Hypothesis} (all : ∀ h ∈ context, h.Holds q tables ps) :
    script.refutes facts context ps.length ≠ true := by
  have add {ps context h} (all : ∀ h ∈ context, Holds q tables ps h) (new : Holds q tables ps h) :
      ∀ other ∈ h :: context, Holds q tables ps other := List.forall_mem_cons.2 ⟨new, all⟩
  induction script generalizing ps context <;> intro run <;> have known := holds_aged all <;>
    simp only [refutes, Rule.clash, Rule.unpack, Rule.split, Rule.inst, Rule.cut, Rule.fact, Rule.subst,
      both_eq, Bool.and_eq_true, Option.any_eq_true, force_eq] at run
  case clash i j =>
    obtain ⟨affirmed, denied, f, first, _, second, same⟩ := run
    cases Formula.eq_of_same same
    have := ((known j).atom second []).1 (((known i).atom first []).2 affirmed)
    simp [this] at denied
  case absurd i => simp [(known i).not_absurd] at run
  case unpack i rest ih =>
    split at run
    · rename_i f formula
      obtain ⟨values, same, truth⟩ := known i
      rw [formula, Formula.Holds] at truth
      refine ih (add all ?_) run
      exact ⟨values, same, by cases sign : (aged context i).sign <;> simpa [sign] using truth⟩
    · have both := (known i).parts (all := true) ‹_›
      exact ih (add (add all both.1) both.2) run
    · obtain ⟨x, witness⟩ := (known i).witness (by assumption)
      exact ih (add (fun h mem => (all h mem).extend x) witness) (List.length_append ▸ run)
    · cases run
  case split i _ _ ihl ihr =>
    obtain ⟨⟨_ | _, _, _⟩, parts, kind, left, right⟩ := run
    · exact Or.elim ((known i).parts parts) (fun first => ihl (add all first) left)
        fun second => ihr (add all second) right
    · cases kind
  case inst i t _ ih =>
    obtain ⟨⟨_, f⟩, body, rfl, within, rest⟩ := run
    exact ih (add all ((known i).inst body within)) rest
  case cut f _ _ ihl ihr =>
    have same (more) : (Term.vars ps.length).map (Term.eval q (ps ++ more)) = ps := by
      rw [Term.map_eval_append (by simp [Term.vars, Term.within]), Term.eval_vars]
    by_cases truth : f.Holds q tables ps
    · exact ihl (add all ⟨ps, same, by simp [truth]⟩) run.1
    · exact ihr (add all ⟨ps, same, by simp [truth]⟩) run.2
  case fact k terms _ ih =>
    have holds : (nth facts ⟨0, .truth true⟩ k).Holds q tables := by
      rw [nth_eq, List.getD_eq_getElem?_getD]
      cases found : facts[k]? with
      | none => exact fun _ _ => trivial
      | some f => exact true_facts f (List.mem_of_getElem? found)
    refine ih (add all ⟨_, Term.map_eval_append run.2.1, iff_of_true (holds _ ?_) rfl⟩) run.2.2
    simpa using run.1
  case subst e flipped i _ ih =>
    obtain ⟨⟨p, t⟩, equation, rest⟩ := run
    obtain ⟨values, same, truth⟩ := known i
    refine ih (add all ?_) rest
    refine ⟨values, fun more => ?_, truth⟩
    rw [← same more, List.map_map]
    refine List.map_congr_left fun u _ => Term.eval_bind (fun v => ?_) u
    by_cases hv : v = p
    · simpa [hv] using (known e).equation equation more
    · simp [hv, Term.eval]

/-- The script refutes the negation of the claim. -/
noncomputable def Script.proves (script : Script) (facts : List Fact) (claim : Formula) : Bool :=
  script.refutes facts [⟨false, claim, []⟩] (nat_lit 0)

theorem Script.sound {script : Script} {facts : List Fact} {claim : Formula}
    (true_facts : ∀ f ∈ facts, f.Holds q tables) (run : script.proves facts claim = true) :
    claim.Holds q tables [] :=
  Classical.byContradiction fun fails => script.not_refutes (ps := []) true_facts
    (List.forall_mem_singleton.2 ⟨[], fun _ => rfl, by simp [fails]⟩) run

end

end Queens.Decide
