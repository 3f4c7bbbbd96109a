module

public import Queens.Boards.Fewest.Check
public import Queens.Certify.Json

/-!
# Reading the table of flows

The table from the text of `pawn-flows.json`. No proof depends on the reader.
-/

public section

namespace Queens.Boards.Fewest

open Import

private def readCode : Char → Except String Nat
  | '0' => pure 0 | '1' => pure 1 | '2' => pure 2 | '3' => pure 3 | '-' => pure 4
  | letter => throw s!"unknown code {letter.quote}"

private def readSeam : Reader Nat := fun json => do
  let [a, b, c, d, e, f] ← (← json.getStr?).toList.mapM readCode | throw "not six codes"
  if c = 4 ∨ d = 4 then throw "its middle pair is off the board"
  return seam a b c d e f

private def readPoints (count : Nat) : Reader (List Int) := fun json => do
  let points ← arrayOf "number" (intIn (-100) 100) json
  if points.size != count then throw s!"{points.size} numbers, expected {count}"
  return points.toList

/-- The table of `pawn-flows.json`. A seam that is not listed has only zeros. -/
def loadTable : Load Nat := readCertificate "pawn-flows.json" fun text => do
  let json ← parseCertificate "queens-pawn-flows" text
  let flows ← field json "flows" <| arrayOf "flow" fun json =>
    return (← field json "seam" readSeam,
      packEntry ((← field json "bases" (readPoints 2)) ++ (← field json "tolls" (readPoints 4))))
  let mut entries : Array (Option Nat) := .replicate (5 ^ 6) none
  for ((seam, entry), place) in flows.zipIdx 1 do
    if entries[seam]!.isSome then throw s!"flow {place}: its seam is given twice"
    entries := entries.set! seam entry
  let zeros := packEntry (.replicate 6 0)
  return Kernel.packCells 48 (entries.map (·.getD zeros))

end Queens.Boards.Fewest
