module

public import Queens.Statement
import Queens.Golden.Bounds
import Queens.Golden.Fast.Certified

/-!
# The golden-ratio theorem

Ho's theorem and its companions. Every name in these statements is defined in
`Queens/Statement.lean` or in Lean's core.
-/

@[expose] public section

namespace Queens

/-! ## The sequence -/

/-- Some sequence obeys the greedy rule. -/
theorem greedy_exists : ∃ q, IsGreedy q :=
  ⟨greedy, isGreedy_greedy⟩

/-- No other does. -/
theorem greedy_unique {q q' : Nat → Nat} (hq : IsGreedy q) (hq' : IsGreedy q') : q = q' :=
  hq.unique hq'

/-- It begins as OEIS A275895 does. -/
theorem first_thirty {q : Nat → Nat} (hq : IsGreedy q) :
    (List.range 30).map q =
      [0, 2, 4, 1, 3, 8, 10, 12, 14, 5, 7, 18, 6, 21, 9, 24, 26, 28, 30, 11, 13, 34, 36, 38, 40, 15,
        17, 44, 16, 47] := by
  rw [hq.eq_opening]; decide +kernel

/-- Each row holds exactly one queen. -/
theorem rows_once {q : Nat → Nat} (hq : IsGreedy q) (y : Nat) :
    ∃ n, q n = y ∧ ∀ n', q n' = y → n' = n :=
  have ⟨n, h⟩ := hq.isTame.exists_row y
  ⟨n, h, fun _ h' => hq.eq_of_attacks (by simp [Attacks, h, h'])⟩

/-- Each diagonal holds exactly one queen. -/
theorem diagonals_once {q : Nat → Nat} (hq : IsGreedy q) (k : Int) :
    ∃ n : Nat, (q n : Int) - n = k ∧ ∀ n' : Nat, (q n' : Int) - n' = k → n' = n :=
  have ⟨n, h⟩ := hq.isTame.exists_diagonal k
  ⟨n, h, fun _ h' => hq.eq_of_attacks (by simp [Attacks, h, h'])⟩

/-- Lower queen number `j` lies on a lower diagonal `d` with `|d − j| ≤ 4`. -/
theorem key_lemma {q : Nat → Nat} (hq : IsGreedy q) (n : Nat) (lower : q n < n) :
    let d : Int := n - q n
    let j : Int := lowerCount q n
    (d - j).natAbs ≤ 4 := by
  have := hq.isTame.lower_diagonal_near lower
  omega

/-! ## The two lines

`K` is any ordered field, such as the reals, and `φ` its golden ratio. -/

section
attribute [local instance] Lean.Grind.Semiring.natCast

variable {K : Type} [Lean.Grind.Field K] [LE K] [LT K] [Std.LawfulOrderLT K] [Std.IsLinearOrder K]
  [Lean.Grind.OrderedRing K]

/-- **The main theorem.** An upper queen is within `5/φ` of the line `y = xφ`, and a lower queen
within `4 + 5/φ` of the line `y = x/φ`. -/
theorem golden_ratio {q : Nat → Nat} (hq : IsGreedy q) {φ : K} (hφ : IsGolden φ) (n : Nat) :
    (n < q n → AbsLt ((q n : K) - n * φ) (5 / φ)) ∧
    (q n < n → AbsLt ((q n : K) - n / φ) (4 + 5 / φ)) :=
  ⟨hq.isTame.upper_near_line hφ, hq.isTame.lower_near_line hφ⟩

/-- The share of upper columns is `1/φ`, with a bounded error. -/
theorem upper_density {q : Nat → Nat} (hq : IsGreedy q) {φ : K} (hφ : IsGolden φ) (n : Nat) :
    -2 * φ ≤ (upperCount q n : K) - n / φ ∧ (upperCount q n : K) - n / φ ≤ 3 :=
  hq.isTame.deviation_bounds hφ n

/-- The main theorem says something: with a bound of 1, both of its halves are false. -/
theorem bound_one_fails {q : Nat → Nat} (hq : IsGreedy q) {φ : K} (hφ : IsGolden φ) :
    (∃ n, n < q n ∧ ¬ AbsLt ((q n : K) - n * φ) 1) ∧
    (∃ n, q n < n ∧ ¬ AbsLt ((q n : K) - n / φ) 1) :=
  hq.exists_far hφ

end

/-- Some ordered field has a golden ratio, so the theorems above are not empty. -/
theorem golden_field_exists :
    ∃ (K : Type) (_ : Lean.Grind.Field K) (_ : LE K) (_ : LT K) (_ : Std.LawfulOrderLT K)
      (_ : Std.IsLinearOrder K) (_ : Lean.Grind.OrderedRing K) (φ : K), IsGolden φ :=
  Phi.exists_field

/-- The main theorem in integers. Since `1/φ = φ − 1`, each of its four inequalities has the form
`a < bφ`. -/
theorem golden_ratio_int {q : Nat → Nat} (hq : IsGreedy q) (n : Nat) :
    (n < q n → LtTimesGolden (5 - q n) (5 - n) ∧ LtTimesGolden (q n + 5) (n + 5)) ∧
    (q n < n → LtTimesGolden (1 - q n - n) (5 - n) ∧ LtTimesGolden (q n + n + 1) (n + 5)) :=
  hq.isTame.near_lines_int n

end Queens
