module

public import Queens.Automaton.Table
public import Queens.Certify.Kernel
public import Queens.Golden.Phi

/-!
# Checking the intervals

Each state of the row automaton has an interval that should hold the rounding `G(n) − n/φ` of all
its columns, and no smaller interval should. `check` tests that; `Sound.lean` proves that the test
suffices, for every table.

The two ends are treated alike. The *limit* of a state on the high side is the interval's upper end,
and on the low side it is minus the lower end. With the sign `σ` of a side, every column should have
`σ·rounding ≤ limit`, and the digit `d` sends the limit `x` of one side to `σd/φ² + x/φ` on the
other.
-/

@[expose] public section

namespace Queens

/-! ## Comparing numbers `a + bφ` in the kernel

The kernel is fast on natural numbers and slow on integers. So the test takes two numbers with
natural coordinates, and a caller moves each negative term to the other side. -/

namespace Phi

open Lean.Grind Kernel

/-- `(x − y)²` if `y ≤ x`, and otherwise 0. -/
def excessSquared (x y : Nat) : Nat := Nat.pow (Nat.sub x y) (nat_lit 2)

/-- `a + bφ ≤ c + dφ`. This is `LtTimesGolden` with each `x·|x|` split by the sign of `x`. -/
def leGolden (a b c d : Nat) : Bool :=
  force (Nat.add (Nat.mul (nat_lit 2) a) b) fun left =>
  force (Nat.add (Nat.mul (nat_lit 2) c) d) fun right =>
    Nat.ble (Nat.add (excessSquared left right) (Nat.mul (nat_lit 5) (excessSquared b d)))
      (Nat.add (excessSquared right left) (Nat.mul (nat_lit 5) (excessSquared d b)))

private theorem sub_mul_natAbs (x y : Nat) :
    ((x : Int) - y) * ((x : Int) - y).natAbs = excessSquared x y - excessSquared y x := by
  rcases Nat.le_total x y with h | h <;> obtain ⟨k, rfl⟩ := Nat.exists_eq_add_of_le h
  · rw [show (x : Int) - (x + k : Nat) = -k by omega]
    simp [excessSquared, Nat.pow_two, Int.neg_mul]
  · rw [show ((y + k : Nat) : Int) - y = k by omega]
    simp [excessSquared, Nat.pow_two]

theorem leGolden_iff_not_ltTimesGolden {a b c d : Nat} :
    leGolden a b c d = true ↔ ¬ LtTimesGolden (c - a) (b - d) := by
  have : 2 * ((c : Int) - a) - (b - d) = (2 * c + d : Nat) - (2 * a + b : Nat) := by lia
  rw [LtTimesGolden, this, sub_mul_natAbs, sub_mul_natAbs]
  simp only [leGolden, force_eq, Nat.ble_eq, Nat.add_eq, Nat.mul_eq]
  omega

attribute [local instance] Semiring.natCast Ring.intCast

variable {K : Type} [Field K] [LE K] [LT K] [Std.LawfulOrderLT K] [Std.IsLinearOrder K]
  [OrderedRing K] {φ : K}

theorem leGolden_iff (hφ : IsGolden φ) {a b c d : Nat} :
    leGolden a b c d = true ↔ (a : K) + b * φ ≤ c + d * φ := by
  rw [leGolden_iff_not_ltTimesGolden, hφ.ltTimesGolden_iff]
  simp only [Ring.intCast_sub, Ring.intCast_natCast]
  grind only

end Phi

/-! ## The intervals -/

namespace Automaton

open Kernel Phi

/-- The intervals of a table's states, with hints that spare the kernel every search. A *link* is a
transition, written as twice its source plus its digit. -/
structure Intervals where
  /-- The common denominator `D` of the limits `(a + bφ)/D`. -/
  denominator : Nat
  /-- An array of 219 bits a state: `a + 2¹⁰⁰` and `b + 2¹⁰⁰` of its limit on the low side, in 101
  bits each, and a link whose image that limit is. -/
  low : Nat
  /-- The same for the high side. -/
  high : Nat
  /-- An array of 33 bits a state: a link that leads to it, in 17 bits, and its distance from the
  start. -/
  paths : Nat

namespace Intervals

/-- `2¹⁰⁰`, which is added to a coordinate to make it a natural number. -/
def bias : Nat := nat_lit 1267650600228229401496703205376

variable (c : Intervals) (t : Table)

/-- All that is known of one side of state `s`. -/
def entry (high : Bool) (s : Nat) : Nat := cell (pick high c.high c.low) (nat_lit 219) s

/-- The coordinate `a` of a limit, plus `bias`. -/
def limitA (high : Bool) (s : Nat) : Nat := bitField (c.entry high s) (nat_lit 0) (nat_lit 101)

/-- The coordinate `b` of a limit, plus `bias`. -/
def limitB (high : Bool) (s : Nat) : Nat := bitField (c.entry high s) (nat_lit 101) (nat_lit 101)

/-- The link that is said to reach a limit. -/
def tightLink (high : Bool) (s : Nat) : Nat := bitField (c.entry high s) (nat_lit 202) (nat_lit 17)

/-- The link that is said to lead to `s` from a state nearer to the start. -/
def pathLink (s : Nat) : Nat := bitField (cell c.paths (nat_lit 33) s) (nat_lit 0) (nat_lit 17)

/-- How far `s` is said to be from the start. -/
def depth (s : Nat) : Nat := bitField (cell c.paths (nat_lit 33) s) (nat_lit 17) (nat_lit 16)

/-- `a + bφ = c + dφ`, coordinate by coordinate. -/
def sameGolden (a b c d : Nat) : Bool := Nat.beq a c &&! Nat.beq b d

/-- Compares the image of a limit of `s` under the digit `d` with the limit of `target`. The first
is on the side `other`, and the second on the side `high`. -/
def compareImage (compare : Nat → Nat → Nat → Nat → Bool) (high other : Bool) (s d target : Nat) :
    Bool :=
  let up := pick high (Nat.mul d c.denominator) (nat_lit 0)
  let down := pick high (nat_lit 0) (Nat.mul d c.denominator)
  compare
    (Nat.add (Nat.add (Nat.mul (nat_lit 2) up) bias) (c.limitB other s))
    (Nat.add down (c.limitA other s))
    (Nat.add (Nat.add (Nat.mul (nat_lit 2) down) (c.limitA other s)) (c.limitA high target))
    (Nat.add up (c.limitB high target))

/-- `leGolden`, after a quicker test that settles most of the comparisons made here. -/
def sameOrLe (a b c d : Nat) : Bool := pick (sameGolden a b c d) true (leGolden a b c d)

theorem sameOrLe_eq : sameOrLe = leGolden := by
  funext a b c d
  simp only [sameOrLe, sameGolden, pick_eq, both_eq, Bool.and_eq_true, Nat.beq_eq, ite_eq_right_iff]
  rintro ⟨rfl, rfl⟩
  simp [leGolden]

/-- The digit `d` carries the interval of `s` into that of the next state. -/
def carries (s d : Nat) : Bool :=
  force (t.next s d) fun target =>
    c.compareImage sameOrLe true false s d target &&! c.compareImage sameOrLe false true s d target

/-- Every digit that may follow `s` does so. -/
def carriesAll (s : Nat) : Bool :=
  c.carries t s (nat_lit 0) &&!
    pick (Nat.beq (t.children s) (nat_lit 1)) true (c.carries t s (nat_lit 1))

theorem carriesAll_eq_true {c : Intervals} {t : Table} {s : Nat} :
    c.carriesAll t s = true ↔ ∀ d, d < t.children s → c.carries t s d = true := by
  rcases t.children_cases s with h | h <;> simp [carriesAll, h, Nat.forall_lt_succ_right]

/-- `link` is a transition into `target`, and `p` holds of its source and digit. -/
def follow (link target : Nat) (p : Nat → Nat → Bool) : Bool :=
  force (Nat.div link (nat_lit 2)) fun s => force (Nat.mod link (nat_lit 2)) fun d =>
    Nat.ble (Nat.add s (nat_lit 1)) t.size &&! Nat.ble (Nat.add d (nat_lit 1)) (t.children s) &&!
      Nat.beq (t.next s d) target &&! p s d

/-- A limit of `s` is exactly the image of a predecessor's. -/
def isTight (high other : Bool) (s : Nat) : Bool :=
  follow t (c.tightLink high s) s fun source d => c.compareImage sameGolden high other source d s

/-- `s` is the start, or it follows a state that is nearer to the start. -/
def isReached (s : Nat) : Bool :=
  pick (Nat.beq s (nat_lit 0)) true <| follow t (c.pathLink s) s fun source _ =>
    Nat.ble (Nat.add (c.depth source) (nat_lit 1)) (c.depth s)

/-- All that is asked of state `s`. -/
def checkState (s : Nat) : Bool :=
  c.carriesAll t s &&! c.isTight t true false s &&! c.isTight t false true s &&! c.isReached t s

/-- The limit of the start on this side is at least 0. -/
def holdsZero (high : Bool) : Bool := leGolden bias bias (c.limitA high 0) (c.limitB high 0)

/-- The intervals are the least that hold 0 at the start and are carried along every transition,
and every state can be reached. -/
def check : Bool :=
  Nat.blt 0 c.denominator &&! c.holdsZero true &&! c.holdsZero false &&!
    allBelow t.size (c.checkState t)

/-- The check, in pieces. -/
def pieces : Pieces (c.check t = true) :=
  Pieces.one (Nat.blt 0 c.denominator &&! c.holdsZero true &&! c.holdsZero false)
    |>.and (.below t.size (c.checkState t) 24)
    |>.congr (by simp only [check, both_eq, Bool.and_eq_true, and_assoc])

end Intervals

/-! ## The constants -/

/-- A claim that `(a + b√5)/denominator` is the supremum of `σ·deviation` over the queens of one
kind, where `σ` is the sign of a side. -/
structure Extreme where
  /-- The output `u` of the queens that are meant. -/
  upper : Nat
  /-- The side. -/
  high : Bool
  /-- The rational part of the numerator. -/
  a : Int
  /-- The coefficient of `√5` in the numerator. -/
  b : Int
  /-- The denominator. -/
  denominator : Nat

namespace Extreme

open Intervals

variable (e : Extreme) (c : Intervals) (t : Table)

/-- Compares the limit of `s`, moved by its output `c`, with the constant. -/
def compareState (compare : Nat → Nat → Nat → Nat → Bool) (s : Nat) : Bool :=
  force (t.offsetCode s) fun code =>
    let up := Nat.mul (pick e.high code (nat_lit 8)) c.denominator
    let down := Nat.mul (pick e.high (nat_lit 8) code) c.denominator
    compare
      (Nat.add (Nat.mul e.denominator (Nat.add (c.limitA e.high s) up))
        (Nat.mul c.denominator (e.b - e.a).toNat))
      (Nat.add (Nat.mul e.denominator (c.limitB e.high s))
        (Nat.mul c.denominator (-(2 * e.b)).toNat))
      (Nat.add (Nat.mul e.denominator (Nat.add bias down))
        (Nat.mul c.denominator (e.a - e.b).toNat))
      (Nat.add (Nat.mul e.denominator bias) (Nat.mul c.denominator (2 * e.b).toNat))

/-- State `s` does not pass the constant, or is of the other kind. -/
def isWithin (s : Nat) : Bool :=
  pick (Nat.beq (t.upper s) e.upper) (e.compareState c t leGolden s) true

/-- State `s` is of the kind, meets the constant, and is not the start. -/
def meets (s : Nat) : Bool :=
  Nat.beq (t.upper s) e.upper &&! e.compareState c t sameGolden s &&! Nat.blt 0 s

/-- Some state meets the constant, which is not in `ℤ[φ]`. -/
def isSharp : Bool :=
  (!allBelow t.size fun s => pick (e.meets c t s) false true) &&!
    decide (0 < e.denominator ∧ ¬ (e.denominator : Int) ∣ 2 * e.b)

/-- No state of the kind passes the constant, and it is sharp. -/
def check : Bool := allBelow t.size (e.isWithin c t) &&! e.isSharp c t

theorem check_of_within {e : Extreme} {c : Intervals} {t : Table}
    (within : ∀ s, s < t.size → e.isWithin c t s = true) (sharp : e.isSharp c t = true) :
    e.check c t = true := by
  rw [check, allBelow_eq_true.2 within, sharp]
  rfl

end Extreme

end Automaton

end Queens
