module

public import Std.Data.HashMap.Basic
public import Queens.Automaton.Labels.Check
public import Queens.Automaton.Read
public import Queens.Golden.Fast.Read

/-! # Reading `automaton-labels.json` and `automaton-windows.json` -/

public section

namespace Queens.Automaton

open Import Kernel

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

/-- The packed form of these states and windows, with hints and steps. Windows with the same state
for `p` stand together, so that a piece of them shares its look-ups. -/
private def Labelled.pack (labels : Array Label) (windows : Array (Array Nat)) :
    Labelled := Id.run do
  let next := labels.map fun l => if l.hasTwo then #[l.next₀, l.next₁] else #[l.next₀]
  let mut groups : Std.HashMap (Nat × Nat) (Array (Array Nat)) := {}
  for states in windows do
    let word := states.foldl (fun word s => Word.append word labels[s]!.symbol) 0
    groups := groups.alter (states[7]!, word) fun group => (group.getD #[]).push states
  let mut sorted := #[]
  let mut steps := {}
  for ((s, word), group) in groups.toList.mergeSort (·.1.1 ≤ ·.1.1) do
    sorted := sorted ++ group
    for child in next[s]! do
      steps := addStep steps labels[child]! word
  let places : Std.HashMap (Array Nat) Nat := .ofArray sorted.zipIdx
  let substitute (states : Array Nat) := states.flatMap (next[·]!)
  let hint (states : Array Nat) (i : Nat) := places.getD (states.extract i (i + 12)) 0
  let entries := sorted.map fun states =>
    let children := substitute states
    toWindow states ||| hint children 0 <<< 192 ||| hint children 1 <<< 224
  return {
    size := labels.size
    links := packCells 35 <| labels.map fun l =>
      l.next₀ ||| l.next₁ <<< 16 ||| l.symbol <<< 32 ||| l.hasTwo.toNat <<< 34
    details := packCells 82 <| labels.map fun l =>
      l.record ||| l.shift <<< 60 ||| l.choice <<< 63 ||| l.rowState <<< 66
    count := entries.size
    blocks := .ofIndexed <| (Array.range (entries.size / 128 + 1)).map fun block =>
      packCells 256 (entries.extract (128 * block) (128 * block + 128))
    first := hint (Nat.repeat substitute 5 #[0]) 0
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

end Queens.Automaton
