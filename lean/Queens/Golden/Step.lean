module

public import Queens.Golden.Greedy

/-!
# One step, from local data alone

Section 2 of `docs/proof.md`. Before column `n`, let `m` be the least free row and `d` the least
free lower diagonal. The queen of column `n` depends only on a small *record* and on a few *symbols*
near index `m`. This file defines that step, as `rust/greedy/src/step.rs` does, and `StepLemma.lean`
proves that it is right.

The symbol of index `i` is `σ(i) = 2u + b`: `u` says that column `i` is upper, and `b` that row `i`
holds an upper queen. Sets of offsets are bit masks.
-/

@[expose] public section

namespace Queens

/-- What matters of the earlier lower queens `(x, y)`, relative to `m` and `d`. -/
structure Record where
  /-- `w = n − m − d`. Only the rows `m, …, m + w` can take a lower queen. -/
  width : Int
  /-- `z = n − m − U(m − 1)`. It ties row `n` to the upper columns near `m`. -/
  lead : Int
  /-- `R`: the values `y − m ≥ 0`. -/
  rows : Nat
  /-- `D`: the values `x − y − d ≥ 0`. -/
  diagonals : Nat
  /-- `A`: the values `x + y − n − m ≥ 0`. -/
  antidiagonals : Nat
  deriving DecidableEq, Inhabited

/-- `w ≤ 4`, `−4 ≤ z ≤ 5` and `R, D ⊆ {1, 2, 3, 4}`. -/
structure Record.Bounded (record : Record) : Prop where
  /-- `w ≤ 4`. -/
  width_le : record.width ≤ 4
  /-- `−4 ≤ z`. -/
  lead_ge : -4 ≤ record.lead
  /-- `z ≤ 5`. -/
  lead_le : record.lead ≤ 5
  /-- `R` has no member from 5 on. -/
  rows_lt : record.rows < 2 ^ 5
  /-- `0 ∉ R`. -/
  rows_even : record.rows % 2 = 0
  /-- `D` has no member from 5 on. -/
  diagonals_lt : record.diagonals < 2 ^ 5
  /-- `0 ∉ D`. -/
  diagonals_even : record.diagonals % 2 = 0

instance (record : Record) : Decidable record.Bounded :=
  decidable_of_iff (_ ∧ _ ∧ _ ∧ _ ∧ _ ∧ _ ∧ _)
    ⟨fun ⟨a, b, c, d, e, f, g⟩ => ⟨a, b, c, d, e, f, g⟩,
      fun ⟨a, b, c, d, e, f, g⟩ => ⟨a, b, c, d, e, f, g⟩⟩

/-- `w − |D|`, for a set `D` of numbers below 16. -/
def Record.excess (record : Record) : Int :=
  record.width - (List.range 16).countP record.diagonals.testBit

/-- Where the queen goes: above the main diagonal, or to row `m + r`. -/
inductive Choice where
  /-- Above the main diagonal. -/
  | upper
  /-- In row `m + r`. -/
  | lower (r : Nat)
  deriving DecidableEq, Inhabited

/-- The symbols that the step sees: the four before `m`, then the *queue* from `m` on. -/
structure View where
  /-- The length of the queue. -/
  length : Nat
  /-- Position `i` holds `σ(m − 4 + i)`. -/
  symbol : Nat → Nat

namespace View

/-- The column at position `i` is upper. -/
def isUpper (view : View) (i : Nat) : Bool :=
  2 ≤ view.symbol i

/-- Row `m + h` holds an upper queen. -/
def hasUpperRow (view : View) (h : Nat) : Bool :=
  view.symbol (h + 4) % 2 = 1

/-- The number of upper columns at the positions before `i`. -/
def uppers (view : View) : Nat → Nat
  | 0 => 0
  | i + 1 => view.uppers i + (view.isUpper i).toNat

/-- Some visible upper column `m + h` has `slope * h + g(h) = target`, where
`g(h) = U(m + h) − U(m − 1)`. Slope 1 asks about its queen's row, slope 2 about its antidiagonal. -/
def meets (view : View) (slope : Nat) (target : Int) : Bool :=
  (List.range (view.length + 4)).any fun i =>
    view.isUpper i && slope * (i - 4 : Int) + (view.uppers (i + 1) - view.uppers 4) = target

end View

namespace Record

/-- A lower queen attacks the square `(n, m + r)`. -/
def blocks (record : Record) (r : Nat) : Bool :=
  record.rows.testBit r || record.antidiagonals.testBit r ||
    record.diagonals.testBit (record.width - r).toNat

/-- The first free square among the offsets listed; `none` if another symbol is needed to tell. -/
def choose (record : Record) (view : View) : List Nat → Option Choice
  | [] => some .upper
  | r :: later =>
    if record.blocks r then record.choose view later
    else if view.length ≤ r ∨ view.length ≤ (record.lead + r) / 2 then none
    else if view.hasUpperRow r || view.meets 2 (record.lead + r) then record.choose view later
    else some (.lower r)

/-- The record with the new queen entered, still relative to the old `m` and `d`. -/
def place (record : Record) : Choice → Record
  | .upper => record
  | .lower r =>
    { record with
      rows := record.rows ||| 2 ^ r
      diagonals := record.diagonals ||| 2 ^ (record.width - r).toNat
      antidiagonals := record.antidiagonals ||| 2 ^ r }

/-- `μ`, the offset of the least free row; `none` if another symbol is needed to tell. -/
def nextFreeRow (placed : Record) (view : View) : Option Nat :=
  (List.range view.length).find? fun h => !(placed.rows.testBit h || view.hasUpperRow h)

/-- The record before the next column, where `m` has grown by `μ`, `U(m − 1)` by `passed`, and `d`
by `ν`. -/
def advance (placed : Record) (μ : Nat) (passed : Int) : Record :=
  let ν := leastClear placed.diagonals
  { width := placed.width + 1 - μ - ν
    lead := placed.lead + 1 - μ - passed
    rows := placed.rows >>> μ
    diagonals := placed.diagonals >>> ν
    antidiagonals := placed.antidiagonals >>> (μ + 1) }

end Record

/-- What a finished step reports. -/
structure Outcome where
  /-- The queen of column `n`. -/
  choice : Choice
  /-- `σ(n)`. -/
  symbol : Nat
  /-- `μ`: how far the least free row moves. -/
  advance : Nat
  /-- The record before column `n + 1`. -/
  next : Record
  deriving DecidableEq

/-- Places the queen of one column. The answer `none` means "need another symbol". -/
def step (record : Record) (view : View) : Option Outcome :=
  if view.length < record.lead then none
  else
    (record.choose view (List.range (record.width + 1).toNat)).bind fun choice =>
    ((record.place choice).nextFreeRow view).map fun μ =>
      { choice
        symbol := 2 * (decide (choice = .upper)).toNat + (view.meets 1 record.lead).toNat
        advance := μ
        next := (record.place choice).advance μ (view.uppers (μ + 4) - view.uppers 4) }

end Queens
