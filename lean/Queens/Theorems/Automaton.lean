import Queens.Automaton.FarRow
import Queens.Automaton.Labels.Certified

/-!
# One automaton gives every queen

The definitions are in `Queens/Statement/Automaton.lean`. `rowTable` is the list of states in
`certificates/automaton.json`.
-/

namespace Queens

/-- Every column has Zeckendorf digits, and the automaton answers them with that column's row. -/
theorem automaton_computes {q : Nat → Nat} (hq : IsGreedy q) (n : Nat) :
    (∃ digits, IsZeckendorf n digits) ∧
      ∀ digits, IsZeckendorf n digits → answer rowTable digits = some (q n : Int) :=
  ⟨Zeckendorf.exists_isZeckendorf n,
    fun _ h => Automaton.rowTable_eq ▸ (Automaton.rows_computes hq).answer_eq h⟩

/-- The row of column `10¹⁰⁰`, which agrees with the value that Ho published. -/
theorem row_googol {q : Nat → Nat} (hq : IsGreedy q) :
    q (10 ^ 100) =
16180339887498948482045868343656381177203091798057628621354486227052604628189024497072072041893911375 :=
  (Automaton.rows_computes hq).eq_of_hasRow (by decide +kernel)

end Queens
