module

public import Queens.Boards.Check
public import Queens.Certify.Json

/-!
# Reading a board certificate

The names of the files, and a diagram from the text of one. No proof depends on the reader.
-/

public section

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

/-- The column and letter of each square of the row that is not empty. -/
private def readRow (side : Nat) : Reader (List (Nat × Char)) := fun json => do
  let row ← json.getStr?
  if row.length != side then throw s!"{row.length} squares, but the board has {side} rows"
  (row.toList.zipIdx.filter (·.1 != '.')).mapM fun (letter, c) => do
    unless letter ∈ ['Q', 'D', 'P'] do throw s!"column {c + 1}: unknown letter {letter.quote}"
    return (c, letter)

/-- A diagram from its rows. -/
def readRows : Reader Diagram := fun json => do
  let side := (← json.getArr?).size
  if side = 0 ∨ 64 < side then throw s!"{side} rows are outside the range 1 to 64"
  let rows := (← arrayOf "row" (readRow side) json).toList.zipIdx
  let holding (letter : Char) := rows.flatMap fun (row, r) =>
    (row.filter (·.2 == letter)).map fun (c, _) => (r, c)
  match holding 'Q', holding 'D' with
  | pieces, [] => return { piece := .queen, side, pieces, pawns := holding 'P' }
  | [], pieces => return { piece := .dragon, side, pieces, pawns := holding 'P' }
  | _, _ => throw "both queens and dragon kings"

/-- The diagram in the text of a certificate. -/
def readDiagram (text : String) : Except String Diagram := do
  field (← parseCertificate "queens-board" text) "rows" readRows

end Queens.Boards
