module

/-!
# The greedy queens: what the theorems speak of

Place a queen in each column of an endless board, on the lowest square that no earlier queen
attacks. This file defines that rule and every other notion that the golden-ratio theorem
mentions. It imports nothing and holds no algorithm. The theorems are in `Queens/Theorems.lean`.

Columns and rows count from 0. A placement is a function `q`: column `n` has its queen in row `q n`.
-/

@[expose] public section

namespace Queens

/-! ## The rule -/

/-- A queen on `(x, y)` attacks `(x', y')`: they share a column, a row, a diagonal or an
antidiagonal. -/
def Attacks (x y x' y' : Nat) : Prop :=
  x = x' ∨ y = y' ∨ (y : Int) - x = (y' : Int) - x' ∨ x + y = x' + y'

/-- Some queen to the left of column `n` attacks the square `(n, y)`. -/
def Attacked (q : Nat → Nat) (n y : Nat) : Prop :=
  ∃ i, i < n ∧ Attacks i (q i) n y

/-- The greedy rule: no earlier queen attacks the queen of column `n`, and every square below it
is attacked. -/
def IsGreedy (q : Nat → Nat) : Prop :=
  ∀ n, ¬ Attacked q n (q n) ∧ ∀ y, y < q n → Attacked q n y

/-! ## Upper and lower queens

Column `i` is *upper* if `i < q i` and *lower* if `q i < i`. -/

/-- `U(n)`: how many of the columns `0, …, n` are upper. -/
def upperCount (q : Nat → Nat) (n : Nat) : Nat :=
  (List.range (n + 1)).countP fun i => i < q i

/-- How many of the columns `0, …, n` are lower. A lower queen in column `n` is lower queen number
`lowerCount q n`, counted from 1. -/
def lowerCount (q : Nat → Nat) (n : Nat) : Nat :=
  (List.range (n + 1)).countP fun i => q i < i

/-! ## The golden ratio

Lean's core has no real numbers. The bounds are stated for every ordered field with a golden ratio,
and the reals are one. -/

section
variable {K : Type} [Lean.Grind.Field K] [LT K]

/-- `φ` is the golden ratio: the root of `x² = x + 1` that exceeds 1. -/
def IsGolden (φ : K) : Prop :=
  φ * φ = φ + 1 ∧ 1 < φ

/-- `|x| < bound`. -/
def AbsLt (x bound : K) : Prop :=
  -bound < x ∧ x < bound

end

/-- `a < bφ`, said with integers alone. It means `2a − b < b√5`, and `x ↦ x·|x|` keeps the order of
the two sides while it clears the root. -/
def LtTimesGolden (a b : Int) : Prop :=
  (2 * a - b) * (2 * a - b).natAbs < 5 * (b * b.natAbs)

end Queens
