module

public import Queens.Automaton.Bounds.Check
public import Queens.Automaton.Read

/-!
# Reading `automaton-intervals.json`

The reader enforces the ranges of `docs/certificates.md`, and seeks the hints that the checker
wants. Where there is none it gives a wrong one, and the checker rejects. No proof depends on it.
-/

public section

namespace Queens.Automaton

open Import Kernel

namespace Intervals

/-- Every transition, as a link with its target. -/
private def links (t : Table) : List (Nat × Nat) :=
  (List.range t.size).flatMap fun s =>
    (List.range (t.children s)).map fun d => (2 * s + d, t.next s d)

/-- The array `paths`, by a breadth-first search from the start. -/
private def findPaths (t : Table) : Nat := Id.run do
  let mut paths : Array (Option Nat) := (Array.replicate t.size none).set! 0 (some 0)
  let mut queue := #[(0, 0)]
  for i in [:t.size] do
    let some (s, depth) := queue[i]? | break
    for d in [:t.children s] do
      let target := t.next s d
      if paths[target]? == some none then
        paths := paths.set! target (some ((2 * s + d) ||| (depth + 1) <<< 17))
        queue := queue.push (target, depth + 1)
  return packCells 33 (paths.map (·.getD 0))

/-- The intervals with these limits `(a, b)` on the low and the high side of each state. -/
def ofLimits (t : Table) (denominator : Nat) (low high : Array (Int × Int)) : Intervals :=
  let encode (limits : Array (Int × Int)) :=
    limits.map fun (a, b) => (a + bias).toNat ||| (b + bias).toNat <<< 101
  let plain : Intervals :=
    ⟨denominator, packCells 219 (encode low), packCells 219 (encode high), 0⟩
  let tightLinks (side : Bool) := packCells 219 <|
    (links t).foldl (init := .replicate t.size 0) fun found (link, target) =>
      if plain.compareImage sameGolden side (!side) (link / 2) (link % 2) target
      then found.set! target (link <<< 202) else found
  { denominator, low := plain.low ||| tightLinks false, high := plain.high ||| tightLinks true
    paths := findPaths t }

/-- An end `[a, b]` of an interval. -/
private def readEnd : Reader (Int × Int) := fun json => do
  match ← arrayOf "coordinate" (intIn (1 - bias) (bias - 1)) json with
  | #[a, b] => return (a, b)
  | other => throw s!"{other.size} coordinates, expected 2"

end Intervals

open Intervals in
/-- The intervals of the states of `t`. -/
def readIntervals (t : Table) (text : String) : Except String Intervals := do
  let json ← parseCertificate "queens-automaton-intervals" text
  let denominator ← field json "denominator" (natIn 1 (2 ^ 40 - 1))
  let ends ← field json "intervals" <| arrayById "interval" fun _ interval =>
    return (← field interval "lo" readEnd, ← field interval "hi" readEnd)
  if ends.size ≠ t.size then throw s!"{ends.size} intervals for {t.size} states"
  return ofLimits t denominator (ends.map fun ((a, b), _) => (-a, -b)) (ends.map (·.2))

/-- The intervals in `automaton-intervals.json`. -/
def loadIntervals : Load Intervals := do
  readCertificate "automaton-intervals.json" (readIntervals (.ofStates (← loadRowStates)))

end Queens.Automaton
