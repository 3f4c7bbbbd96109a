module

public import Queens.Decide.Library
public import Queens.Decide.ScriptSound

/-! # The checker is sound, for every certificate -/

@[expose] public section

namespace Queens.Decide

/-- The tables of a certificate: the library's three, and then its own. -/
noncomputable def withLibrary (own : List Table) : List Table :=
  Library.table 0 :: Library.table 1 :: Library.table 2 :: own

/-- Table `k` is the graph of function `k`. -/
def graph (k : Nat) : Fact :=
  ⟨2, .iff (.accepts k [.var 0, .var 1]) (.compare .eq (.var 1) (.apply k (.var 0)))⟩

/-- The facts of a certificate: the library's three, and then those of its checks. -/
noncomputable def facts (own : List Table) (checks : List Check) : List Fact :=
  graph 0 :: graph 1 :: graph 2 :: checks.map (Check.fact (numbered (withLibrary own)))

/-- If the tables are valid, the checks pass and the script runs, then the claim is true. -/
theorem sound {q : Nat → Nat} (hq : IsGreedy q) {own : List Table} {checks : List Check}
    {script : Script} {claim : Formula} (valid : AllValid own)
    (pass : AllPass (numbered (withLibrary own)) checks)
    (run : script.proves (facts own checks) claim = true) :
    claim.Holds q (numbered (withLibrary own)) [] := by
  have library : ∀ k, (Library.table k).Valid := Library.valid.numbered
  have valid : AllValid (withLibrary own) := by
    simp only [AllValid, withLibrary, List.forall_mem_cons]
    exact ⟨library 0, library 1, library 2, valid⟩
  have graphs (k) (hk : k < 3) (same : numbered (withLibrary own) k = Library.table k) :
      (graph k).Holds q (numbered (withLibrary own)) :=
    fun xs length => match xs, length with
      | [x, y], _ => show (numbered (withLibrary own) k).Accepts [x, y] ↔ _ from
        same ▸ Library.accepts_iff hq hk x y
  refine Script.sound ?_ run
  simp only [facts, List.forall_mem_cons]
  exact ⟨graphs 0 (by decide) rfl, graphs 1 (by decide) rfl, graphs 2 (by decide) rfl,
    pass.facts valid q⟩

end Queens.Decide
