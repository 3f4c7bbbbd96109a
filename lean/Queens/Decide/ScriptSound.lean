module

public import Queens.Decide.Script

/-! # A claim whose negation a script refutes is true -/

@[expose] public section

namespace Queens.Decide

open Kernel

variable {q : Nat → Nat} {tables : Nat → Table} {ps : List Nat}

namespace Term

theorem eval_at (env : List Nat) (terms : List Term) (t : Term) :
    (t.at terms).eval q env = t.eval q (terms.map (eval q env)) := by
  refine eval_bind (fun i => ?_) t
  simp only [nth_eq, List.getD_eq_getElem?_getD, List.getElem?_map]
  cases terms[i]? <;> rfl

theorem eval_append {t : Term} (h : t.within ps.length = true) (more : List Nat) :
    t.eval q (ps ++ more) = t.eval q ps := by
  induction t <;> simp_all [within, eval, List.getElem?_append_left]

theorem map_eval_append {terms : List Term} (h : terms.all (within ps.length) = true)
    (more : List Nat) : terms.map (eval q (ps ++ more)) = terms.map (eval q ps) :=
  List.map_congr_left fun t ht => eval_append (List.all_eq_true.1 h t ht) more

end Term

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
    by_cases a = b <;> simp_all [Formula.Holds, Comparison.Holds]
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
    simp only [refutes, both_eq, Bool.and_eq_true, Option.any_eq_true, force_eq] at run
  case clash i j =>
    obtain ⟨affirmed, denied, f, first, second⟩ := run
    have := ((known j).atom (eq_of_beq second) []).1 (((known i).atom first []).2 affirmed)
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
      exact ih (add (fun h mem => (all h mem).extend x) witness) (by simpa using run)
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

end Queens.Decide
