module

public import Queens.Boards.Read
public import Queens.Boards.Small.Check

/-!
# Reading the small boards

The name of each board in `small-boards.json`, and the diagrams from its text. No proof depends on
the reader.
-/

public section

namespace Queens.Boards

open Import

/-- The name of the class, in the file as in Lean. -/
def Symmetry.name : Symmetry → String
  | .none => "none"
  | .half => "half"
  | .quarter => "quarter"
  | .diagonal => "diagonal"
  | .diagonals => "diagonals"
  | .mirror => "mirror"
  | .mirrors => "mirrors"
  | .full => "full"

/-- The board's name in the file. -/
def Small.name : Small → String
  | queens n k => s!"queens-{n}-{k}"
  | dragons n k s => s!"dragons-{n}-{k}-{s.name}"
  | frame w k s => s!"frame-{2 * w + 1}-{k}-{s.name}"

/-- The file of the family `small-boards`. -/
def Small.file : String := "small-boards.json"

/-- The diagram that the text gives for each of the boards. -/
def Small.read (boards : List Small) (text : String) : Except String (List Diagram) := do
  let entries ← field (← parseCertificate "queens-small-boards" text) "boards" (·.getArr?)
  if entries.size != all.length then throw s!"{entries.size} boards, expected {all.length}"
  let names ← arrayOf "board" (field · "name" Lean.Json.getStr?) (.arr entries)
  boards.mapM fun small => do
    let some i := names.idxOf? small.name | throw s!"the board {small.name} is missing"
    within (fun _ => s!"board {i + 1}") (field entries[i]! "rows" readRows)

end Queens.Boards
