module

public import Queens.Decide.Digits
public import Queens.Decide.Linear
public import Std.Data.HashMap

/-! # Finding the labels that occur, which a certificate need not list -/

public section

namespace Queens.Decide.Import

open Kernel

/-- The most stops of a walk. -/
def maxStops : Nat := 20000

/-- The walk of a table beside the labels that `step` gives. -/
def walk {Label : Type} [BEq Label] [Hashable Label] (t : Table) (start : Label)
    (step : Label → Nat → Label) : Except String (Walk Label) := do
  let mut found := #[(start, 0, t.start)]
  let mut numbers : Std.HashMap (Label × Nat × Nat) Nat := {((start, 0, t.start), 0)}
  let mut stops := #[]
  while let some (label, last, state) := found[stops.size]? do
    let mut next := 0
    for (target, a) in t.targets.zipIdx do
      if disjoint last a then
        let child := (step label a, a, target.foldr (fun x rest => bit x state + 2 * rest) 0)
        numbers := numbers.insertIfNew child found.size
        if numbers.size > found.size then found := found.push child
        next := next ||| numbers[child]! <<< (16 * a)
    if found.size > maxStops then throw s!"an atom needs more than {maxStops} labels"
    stops := stops.push ⟨label, last, state, next⟩
  return ⟨(stops.size / 200).log2, .ofIndexed stops⟩

/-- The certificate that table `number`, which is `t`, is this comparison. -/
def linear (number : Nat) (t : Table) (how : Comparison) (left right : Term) :
    Except String Linear := do
  let bias : Nat := 2 ^ 40
  let shares (share : Term → Nat → Nat) : Array Int :=
    (Array.range (2 ^ t.arity)).map fun a => share left a - share right a
  let (alpha, gamma) := (shares Term.alpha, shares Term.gamma)
  let most (values : Array Int) : Int := values.foldl (max · ·.natAbs) 0
  let constant : Int := right.constant - left.constant
  -- From these bounds on, no letter leads back across them.
  let high := max (most gamma) (constant + 1)
  let low := min (-most gamma) (constant - 1)
  let label (atLeast atMost : Bool) (p n : Int) : Bounds :=
    ⟨atLeast, atMost, (p + bias).toNat, (n + bias).toNat⟩
  let above := label true false high (high + most alpha)
  let below := label false true low (low - most alpha)
  let walk ← walk t (label true true 0 0) fun l a =>
    let child := label true true (l.soon - bias + alpha[a]!) (l.soon + l.now - 2 * bias + gamma[a]!)
    if l.atLeast != l.atMost then l
    else if above.now ≤ child.now ∧ above.soon ≤ child.soon then above
    else if child.now ≤ below.now ∧ child.soon ≤ below.soon then below
    else child
  return ⟨number, how, left, right, bias, walk⟩

deriving instance Hashable for Pattern, Remainder

/-- The certificate that table `number`, which is `t`, is this pattern. -/
def digits (number : Nat) (t : Table) (text : String) : Except String Digits := do
  let some pattern := Pattern.parse text.toList | throw s!"{text.quote} is not a pattern"
  let walk ← walk t ⟨true, [pattern]⟩ fun l d =>
    ⟨l.zero && d == 0, (Digits.remaining l d).eraseDups.mergeSort (hash · ≤ hash ·)⟩
  return ⟨number, text.toList, pattern, walk⟩

end Queens.Decide.Import
