module

public import Queens.Automaton.Bounds.Rounding
public import Queens.Automaton.FarRow
public import Queens.Automaton.Labels.Certified
public import Queens.Statement.Game

/-!
# One automaton gives every queen

The definitions are in `Queens/Statement/Automaton.lean`, and `IsFloor` in
`Queens/Statement/Game.lean`. `rowTable` is the list of states in `certificates/automaton.json`.
-/

@[expose] public section

namespace Queens

attribute [local instance] Lean.Grind.Semiring.natCast

variable {K : Type} [Lean.Grind.Field K] [LE K] [LT K] [Std.LawfulOrderLT K] [Std.IsLinearOrder K]
  [Lean.Grind.OrderedRing K]

/-- Every column has Zeckendorf digits, and the automaton answers them with that column's row. -/
theorem automaton_computes {q : Nat → Nat} (hq : IsGreedy q) (n : Nat) :
    (∃ digits, IsZeckendorf n digits) ∧
      ∀ digits, IsZeckendorf n digits → answer rowTable digits = some (q n : Int) :=
  ⟨Zeckendorf.exists_isZeckendorf n,
    fun _ h => Automaton.rowTable_eq ▸ (Automaton.rows_computes hq).answer_eq h⟩

/-- The formula `q(n) = ⌊(n + 1)/φ⌋ + c + u·n`, where `c` and `u` are the outputs of the state in
which the digits of `n` end. -/
theorem row_formula {q : Nat → Nat} (hq : IsGreedy q) {φ : K} (hφ : IsGolden φ) (n : Nat)
    (digits : List Nat) (h : IsZeckendorf n digits) :
    ∃ (state : RowState) (g : Nat), run rowTable 0 digits = some state ∧ IsFloor ((n + 1) / φ) g ∧
      (q n : Int) = g + state.offset + state.upper * n :=
  have computes := Automaton.rows_computes hq
  have floor := Automaton.G_eq_floor hφ n
  ⟨_, Zeckendorf.G n, Automaton.rowTable_eq ▸ computes.run_eq h, ⟨Std.le_of_lt floor.1, floor.2⟩,
    computes.row_eq n⟩

/-- The row of column `10¹⁰⁰`, which agrees with the value that Ho published. -/
theorem row_googol {q : Nat → Nat} (hq : IsGreedy q) :
    q (10 ^ 100) =
16180339887498948482045868343656381177203091798057628621354486227052604628189024497072072041893911375 :=
  (Automaton.rows_computes hq).eq_of_hasRow (by decide +kernel)

end Queens
