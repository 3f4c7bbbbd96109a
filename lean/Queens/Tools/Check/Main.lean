module

import Queens.Automaton.Read
import Queens.Boards.Fewest.Check
import Queens.Boards.Fewest.Read
import Queens.Boards.NPlusK.Read
import Queens.Certify.Sums
import Queens.Golden.Fast.Read
import Queens.Tools.Check.Prescan

/-!
# The Lean checker, compiled

`queens-leancheck` runs the readers and Boolean checks of the proof as native code, so that
`make mutate` can compare them with the Rust checkers thousands of times. No theorem rests on it.

It reads requests `FAMILY FOLDER` from standard input, and answers each with one line:

* `accepted`;
* `refused FILE: CAUSE`, if a reader or a hash stops the file before the check;
* `false CHECK PIECE`, if the check fails. `PIECE` is the Lean term for the first piece that does.
-/

namespace Queens.Tools.Check

open Import Automaton

/-- A run that may stop with its answer. -/
abbrev Run := ExceptT String IO

/-- A folder of certificates, with the content of its `SHA256SUMS`. -/
structure Folder where
  /-- Where the folder is. -/
  path : System.FilePath
  /-- The listed names, each with its digest. -/
  sums : List (String × String)

private def orRefuse {α : Type} (result : Except String α) : Run α :=
  ExceptT.mk (pure (result.mapError ("refused " ++ ·)))

/-- What `files` makes of certificates whose hashes hold. -/
def Folder.load {α : Type} (folder : Folder) (files : Load α) : Run α := do
  let stale ← IO.mkRef (Except.ok ())
  let text (name : String) : IO (Except String String) := ExceptT.run do
    let bytes ← ExceptT.mk (readLimited (folder.path / name))
    let text ← liftExcept (within (fun _ => "not JSON") (prescan (← liftExcept (decode bytes))))
    stale.modify (· *> checkDigest folder.sums name bytes *> checkLink folder.sums name text)
    return text
  -- A reader's complaint says more than a stale hash, so it comes first.
  let value ← orRefuse (← liftM (m := IO) (files text).run)
  orRefuse (← stale.get)
  return value

/-- Stops with the first piece that fails. There is one exactly when the claim is false. -/
def checkPieces {claim : Prop} (check : String) (pieces : Kernel.Pieces claim) : Run Unit := do
  if let some k := pieces.firstFailing then throw s!"false {check} {k}"

/-- Checks the family `history`. -/
def history (folder : Folder) : Run Unit := do
  checkPieces "history" (← folder.load History.loadCertificate).pieces

/-- Checks the family `automaton`. -/
def automaton (folder : Folder) : Run Unit := do
  let (states, labelled, intervals) ← folder.load do
    return (← loadRowStates, ← loadLabelled, ← loadIntervals)
  checkPieces "labels" (labelled.pieces (.ofStates states))
  checkPieces "intervals" (intervals.pieces (.ofStates states))

/-- Checks the family `boards`. -/
def boards (folder : Folder) : Run Unit := do
  checkPieces "board" (Boards.pieces (← folder.load (Boards.loadFiles Boards.files)))

/-- Checks the family `pawns`. -/
def pawns (folder : Folder) : Run Unit := do
  checkPieces "flows" (Boards.Fewest.pieces (← folder.load Boards.Fewest.loadTable))

/-- Checks the family `small-boards`. -/
def smallBoards (folder : Folder) : Run Unit := do
  checkPieces "small" (Boards.pieces (← folder.load Boards.loadSmall))

/-- The answer to one request. -/
def answer (request : String) : IO String := do
  let family := (request.takeWhile (· != ' ')).copy
  let path : System.FilePath := (request.drop (family.length + 1)).copy
  let families := [("history", history), ("automaton", automaton), ("boards", boards),
    ("pawns", pawns), ("small-boards", smallBoards)]
  let some check := families.lookup family | throw (.userError s!"unknown family {family.quote}")
  let run : Run Unit := do
    let bytes ← liftM (m := IO) (readLimited (path / "SHA256SUMS"))
    check ⟨path, ← orRefuse (within (fun _ => "SHA256SUMS") (bytes >>= decode >>= readSums))⟩
  match ← run.run with
  | .ok () => return "accepted"
  | .error answer => return answer.replace "\n" " "

end Queens.Tools.Check

/-- Answers requests until standard input ends. -/
public def main : IO Unit := do
  let (input, output) := (← IO.getStdin, ← IO.getStdout)
  repeat
    let line ← input.getLine
    if line.isEmpty then break
    output.putStrLn (← Queens.Tools.Check.answer (line.dropSuffix "\n").copy)
    output.flush
