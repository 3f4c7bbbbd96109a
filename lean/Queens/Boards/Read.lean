import Queens.Boards.Check
import Queens.Import.Json

/-!
# Reading a board certificate

The names of the files, and a diagram from the text of one. No proof depends on the reader.
-/

namespace Queens.Boards

open Import

/-- The file of the dragon king board with `k` pawns. -/
def dragonsFile (k : Nat) : String :=
  s!"boards/dragons-{k / 10}{k % 10}.json"

/-- The file of nine queens and a pawn. -/
def nineQueensFile : String := "boards/nine-queens.json"

/-- The file of six queens on 5 × 5. -/
def sixOnFiveFile : String := "boards/six-on-five.json"

/-- Every file of the family, as `SHA256SUMS` lists it, with the claim that its name makes. -/
def files : List (String × Claim) :=
  (List.range 13).map (fun k => (dragonsFile k, .dragons k)) ++
    [(nineQueensFile, .nineQueens), (sixOnFiveFile, .sixOnFive)]

private def readCell : Char → Except String Cell
  | '.' => pure .empty
  | 'Q' | 'D' => pure .piece
  | 'P' => pure .pawn
  | letter => throw s!"unknown letter {letter.quote}"

private def readRow (side : Nat) : Reader (List Cell) := fun json => do
  let row ← json.getStr?
  if row.length != side then throw s!"{row.length} squares, but the board has {side} rows"
  row.toList.mapIdxM fun c letter => within (fun _ => s!"column {c + 1}") (readCell letter)

private def readRows : Reader Diagram := fun json => do
  let side := (← json.getArr?).size
  if side = 0 ∨ 64 < side then throw s!"{side} rows are outside the range 1 to 64"
  let rows ← arrayOf "row" (readRow side) json
  let text ← arrayOf "row" Lean.Json.getStr? json
  let has (letter : Char) := text.any (·.contains letter)
  if has 'Q' && has 'D' then throw "both queens and dragon kings"
  return { piece := if has 'D' then .dragon else .queen, rows := rows.toList }

/-- The diagram in the text of a certificate. -/
def readDiagram (text : String) : Except String Diagram := do
  field (← parseCertificate "queens-board" text) "rows" readRows

end Queens.Boards
