import Queens.Automaton.Labels.Check
import Queens.Automaton.Read
import Queens.Import.Record

/-! # Reading `automaton-labels.json` and `automaton-windows.json` -/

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
             record := ← packedRecord state
             shift := ((← field state "shift" (intIn (-3) 3)) + 3).toNat
             symbol := ← field state "symbol" (natIn 0 3)
             choice := (← field state "choice" choice).pack
             rowState := ← field state "row_state" (natIn 0 (rowCount - 1)) }

/-- The labelled automaton made of these states and the windows in `text`. -/
def readWindows (labels : Array Label) (text : String) : Except String Labelled := do
  let json ← parseCertificate "queens-automaton-windows" text
  let windows ← field json "windows" <| arrayOf "window" fun window => do
    let states ← arrayOf "state" (natIn 0 (labels.size - 1)) window
    if states.size != 12 then throw s!"{states.size} states, but a window has 12"
    return states.foldr (fun s rest => s + 65536 * rest) 0
  let blocks := (Array.range (labels.size / 8 + 1)).map fun block =>
    Tree.ofIndexed (labels.extract (8 * block) (8 * block + 8))
  let states : Labelled := ⟨labels.size, .ofIndexed blocks, .empty⟩
  return { states with windows := .ofArray states.key windows }

end Queens.Automaton
