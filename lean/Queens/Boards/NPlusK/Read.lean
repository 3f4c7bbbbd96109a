module

public import Queens.Boards.NPlusK.Check
public import Queens.Certify.Json

/-!
# Reading the boards

The boards come in two formats: a file for each in `boards/`, and a list in `small-boards.json`.
Both give a board as its rows, under a name that says what is demanded of it. No proof depends on
the readers.
-/

public section

namespace Queens.Boards

open Import

/-- The column and letter of each square of the row that is not empty. -/
private def readRow (side : Nat) : Reader (List (Nat × Char)) := fun json => do
  let row ← json.getStr?
  if row.length != side then throw s!"{row.length} squares, but the board has {side} rows"
  (row.toList.zipIdx.filter (·.1 != '.')).mapM fun (letter, c) => do
    unless letter ∈ ['Q', 'D', 'P'] do throw s!"column {c + 1}: unknown letter {letter.quote}"
    return (c, letter)

/-- A diagram from its rows. -/
private def readRows : Reader Diagram := fun json => do
  let side := (← json.getArr?).size
  if side = 0 ∨ 64 < side then throw s!"{side} rows are outside the range 1 to 64"
  let rows := (← arrayOf "row" (readRow side) json).toList.zipIdx
  let holding (letter : Char) := rows.flatMap fun (row, r) =>
    (row.filter (·.2 == letter)).map fun (c, _) => (r, c)
  match holding 'Q', holding 'D' with
  | pieces, [] => return { piece := .queen, side, pieces, pawns := holding 'P' }
  | [], pieces => return { piece := .dragon, side, pieces, pawns := holding 'P' }
  | _, _ => throw "both queens and dragon kings"

/-! ## A file for each board -/

/-- The file of nine queens and a pawn, with its demand. -/
def nineQueensFile : String × Demand := ("boards/nine-queens.json", .nineQueens)

/-- The file of six queens on 5 × 5. -/
def sixOnFiveFile : String × Demand := ("boards/six-on-five.json", .sixOnFive)

/-- The files of the dragon king boards with 0 to 12 pawns. -/
def seedFiles : List (String × Demand) :=
  (List.range 13).map fun k => (s!"boards/dragons-{k / 10}{k % 10}.json", .seed k)

/-- Every file of the family `boards`. -/
def files : List (String × Demand) := seedFiles ++ [nineQueensFile, sixOnFiveFile]

/-- The boards in these files. -/
def loadFiles (files : List (String × Demand)) : Load Certificate :=
  .ofIndexed <$> files.toArray.mapM fun (name, demand) => readCertificate name fun text =>
    return (demand, ← field (← parseCertificate "queens-board" text) "rows" readRows)

/-! ## The list of small boards -/

/-- The name of the class, in the file as in Lean. -/
private def Symmetry.name : Symmetry → String
  | .none => "none"
  | .half => "half"
  | .quarter => "quarter"
  | .diagonal => "diagonal"
  | .diagonals => "diagonals"
  | .mirror => "mirror"
  | .mirrors => "mirrors"
  | .full => "full"

/-- The name of a small board. Only queens are asked for with any symmetry. -/
private def Demand.name : Demand → String
  | men _ n k _ => s!"queens-{n}-{k}"
  | dragons n k s => s!"dragons-{n}-{k}-{s.name}"
  | frame w k s => s!"frame-{2 * w + 1}-{k}-{s.name}"

/-- The boards of `small-boards.json`, in the order of `Demand.small`. -/
def loadSmall : Load Certificate := readCertificate "small-boards.json" fun text => do
  let entries ← field (← parseCertificate "queens-small-boards" text) "boards" (·.getArr?)
  let demands := Demand.small.toArray
  if entries.size != demands.size then throw s!"{entries.size} boards, expected {demands.size}"
  let names ← arrayOf "board" (field · "name" Lean.Json.getStr?) (.arr entries)
  .ofIndexed <$> demands.mapM fun demand => do
    let some i := names.idxOf? demand.name | throw s!"the board {demand.name} is missing"
    return (demand, ← within (fun _ => s!"board {i + 1}") (field entries[i]! "rows" readRows))

end Queens.Boards
