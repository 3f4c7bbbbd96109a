module

public import Queens.Automaton.Bounds.Check
public import Queens.Automaton.Labels.Check
public import Queens.Certify.Json
public import Queens.Golden.Fast.Read
public import Queens.Statement.Automaton
import Std.Data.HashSet.Basic

/-!
# Reading the automaton's certificates

The readers enforce the ranges of `docs/certificates.md`, and seek the hints that the checkers want.
No proof depends on them.
-/

public section

namespace Queens.Automaton

open Import Kernel

/-! ## `automaton.json` -/

/-- The list `next` of a state: one or two of the `count` ids. -/
private def readNext (count : Nat) : Reader (List Nat) := fun json => do
  let next ← arrayOf "target" (natIn 0 (count - 1)) json
  if next.size = 0 ∨ 2 < next.size then throw s!"{next.size} targets, expected 1 or 2"
  return next.toList

/-- The states of the row automaton, in the order of their ids. -/
def readRowStates (text : String) : Except String (Array RowState) := do
  let json ← parseCertificate "queens-automaton" text
  field json "states" <| arrayById "state" fun count state => do
    return { next := ← field state "next" (readNext count)
             upper := ← field state "upper" (natIn 0 1)
             offset := ← field state "offset" (intIn (-8) 7) }

/-- The states in `automaton.json`. -/
def loadRowStates : Load (Array RowState) := readCertificate "automaton.json" readRowStates

/-! ## `automaton-labels.json` and `automaton-windows.json` -/

private def choice : Reader Choice
  | .str "upper" => pure .upper
  | json => .lower <$> natIn 0 4 json

/-- The labelled states, in order. The row automaton has `rowCount` states. -/
def readLabels (rowCount : Nat) (text : String) : Except String (Array Label) := do
  let json ← parseCertificate "queens-automaton-labels" text
  field json "states" <| arrayById "state" fun count state => do
    let next ← field state "next" (readNext count)
    return { next₀ := next.getD 0 0
             next₁ := next.getD 1 0
             hasTwo := next.length = 2
             record := ← History.packedRecord state
             shift := ((← field state "shift" (intIn (-3) 3)) + 3).toNat
             symbol := ← field state "symbol" (natIn 0 3)
             choice := (← field state "choice" choice).pack
             rowState := ← field state "row_state" (natIn 0 (rowCount - 1)) }

/-- States as the digits of a number, the first lowest. -/
private def toWindow (states : Array Nat) : Nat :=
  states.foldr (fun s rest => s + 65536 * rest) 0

/-- Adds the step of a column with this label, on as little of the word around its parent as brings
an answer. -/
private def addStep (steps : Std.HashMap Nat Step) (label : Label) (word : Nat) :
    Std.HashMap Nat Step := Id.run do
  let inputs := (List.range' 1 (8 - label.shift)).map fun length =>
    (length, Word.suffix (word / 4 ^ (8 - label.shift - length)) (length + 4))
  if inputs.any fun (length, seen) => Step.key label.record length seen ∈ steps then return steps
  for (length, seen) in inputs do
    if let .done choice symbol advance next := packedStep label.record seen length then
      return steps.insert (Step.key label.record length seen)
        ⟨label.record, length, seen, choice, symbol, advance, next⟩
  return steps

/-- Core's hash of a number mixes too little to tell windows apart. -/
private local instance : Hashable Nat := ⟨fun n => (n % 0x7fffffff).toUInt64⟩

/-- The packed form of these states and windows, with hints and steps. Windows with the same state
for `p` stand together, so that a piece of them shares its look-ups. -/
private def Labelled.pack (labels : Array Label) (windows : Array (Array Nat)) :
    Labelled := Id.run do
  let next := labels.map fun l => if l.hasTwo then #[l.next₀, l.next₁] else #[l.next₀]
  let spell (states : Array Nat) :=
    states.foldl (fun word s => Word.append word labels[s]!.symbol) 0
  let substitute (states : Array Nat) := states.foldl (fun all s => all ++ next[s]!) #[]
  let mut groups : Array (Array (Nat × Nat × Array Nat)) := .replicate labels.size #[]
  for states in windows do
    groups := groups.modify states[7]! (·.push (toWindow states, spell states, states))
  let mut sorted := #[]
  let mut steps := {}
  for (group, s) in groups.zipIdx do
    sorted := sorted ++ group
    for word in Std.HashSet.ofArray (group.map (·.2.1)) do
      for child in next[s]! do
        steps := addStep steps labels[child]! word
  let mut places : Std.HashMap Nat Nat := {}
  let mut beginnings : Std.HashMap Nat Nat := {}
  let (eleven, twelve) := (65536 ^ 11, 65536 ^ 12)
  for ((window, _), i) in sorted.zipIdx do
    places := places.insert window i
    beginnings := beginnings.insert (window % eleven) i
  let mut entries := #[]
  while h : entries.size < sorted.size do
    let (window, word, states) := sorted[entries.size]
    let rest := window / 65536
    -- A window that never occurs may have no sequel. It gets one that ends with the start state.
    unless rest ∈ beginnings do
      let states := (states.extract 1).push 0
      beginnings := beginnings.insert rest sorted.size
      sorted := sorted.push (rest, spell states, states)
    let children := toWindow ((substitute states).extract 0 13)
    entries := entries.push <| window ||| (children % twelve) <<< 320 |||
      (places.getD (children % twelve) 0 ||| places.getD (children / 65536) 0 <<< 32 |||
        beginnings.getD rest 0 <<< 64 ||| word <<< 96) <<< 192
  return {
    size := labels.size
    links := packCells 35 <| labels.map fun l =>
      l.next₀ ||| l.next₁ <<< 16 ||| l.symbol <<< 32 ||| l.hasTwo.toNat <<< 34
    details := packCells 82 <| labels.map fun l =>
      l.record ||| l.shift <<< 60 ||| l.choice <<< 63 ||| l.rowState <<< 66
    count := windows.size
    extra := entries.size - windows.size
    blocks := .ofIndexed <| (Array.range (entries.size / 64 + 1)).map fun block =>
      packCells 512 (entries.extract (64 * block) (64 * block + 64))
    first := places.getD (toWindow ((Nat.repeat substitute 5 #[0]).extract 0 12)) 0
    steps := .ofArray (fun step => Step.key step.record step.length step.word) steps.valuesArray }

/-- The labelled automaton made of these states and the windows in `text`. -/
def readWindows (labels : Array Label) (text : String) : Except String Labelled := do
  let json ← parseCertificate "queens-automaton-windows" text
  Labelled.pack labels <$> field json "windows" (arrayOf "window" fun window => do
    let states ← arrayOf "state" (natIn 0 (labels.size - 1)) window
    if states.size != 12 then throw s!"{states.size} states, but a window has 12"
    return states)

/-- The labelled automaton in the files of the labels and the windows. -/
def loadLabelled : Load Labelled := do
  let labels ← readCertificate "automaton-labels.json" (readLabels (← loadRowStates).size)
  readCertificate "automaton-windows.json" (readWindows labels)

/-! ## `automaton-intervals.json`

Where the reader finds no hint it gives a wrong one, and the checker rejects. -/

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
