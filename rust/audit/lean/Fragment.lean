import Lean.Elab.Import

/-!
# The fragment of Lean in which the claim is written

`lean --run Fragment.lean FILE...` parses each file and runs nothing of it. Every character must be
white space or lie in a piece that a list below allows. So the claim runs no tactic and no code, has
no notation and no instance of its own, and hides nothing in a comment. For each file the program
prints, as JSON, its imports and its faults.
-/

open Lean Parser

/-- The characters beyond printable ASCII. None can be taken for one of those but the dashes. -/
def characters : String := "\nφ∀∃¬∧∨→↔←↦≠≤≥∈∉∣×·⟨⟩−–…√⌊⌋⌈⌉⁰¹²³áéóöü"

/-- The keywords and signs of any file. -/
def words : List String := String.splitOn (sep := " ")
  "module public import @[ expose section namespace end open variable in noncomputable mutual \
  def inductive structure where deriving Prop Type fun let match with if then else do return \
  ∀ ∃ ¬ ∧ ∨ → ↔ ← = ≠ < ≤ > ≥ ∈ ∉ ∣ <:+: + - * / % ^ × :: ++ \
  ( ) [ ] { } ⟨ ⟩ , : := => | . · _ ? !"

/-- Those that `Challenge.lean` may use too. -/
def challengeWords : List String := ["theorem", "sorry"]

/-- The options, the attributes and the derived classes, to the letter. -/
def phrases : List String := [
  "set_option autoImplicit false", "@[expose]",
  "attribute [local instance] Lean.Grind.Semiring.natCast",
  "DecidableEq", "BEq", "ReflBEq", "LawfulBEq"]

/-- A stretch of the file, and whether the fragment has it. -/
structure Piece where
  range : Syntax.Range
  allowed : Bool

/-- Whether a docstring's text holds nothing that looks like the start or the end of a comment. -/
def isPlain (text : String) : Bool :=
  ["-", "−", "–"].all fun dash => !text.contains ("/" ++ dash) && !text.contains (dash ++ "/")

/-- Cuts syntax into pieces. `core` is Lean's own library, and `source` the file's text. -/
partial def pieces (core : Environment) (words : List String) (source : String) (stx : Syntax) :
    Array Piece := Id.run do
  let some range := stx.getRange? | return #[]
  let text := String.Pos.Raw.extract source range.start range.stop
  let whole (allowed : Bool) : Array Piece := #[{ range, allowed }]
  let parts (_ : Unit) := stx.getArgs.flatMap (pieces core words source)
  match stx with
  | .atom .. => whole (words.contains text)
  | .ident .. => whole (text.all fun (c : Char) => c.isAlphanum || "φ_'.?!".contains c)
  | _ => match stx.getKind with
    | `num | `fieldIdx => whole (text.all Char.isDigit)
    | `char => whole (text.length == 3)
    | ``Command.docComment | ``Command.moduleDoc => whole (isPlain ((text.drop 3).dropEnd 2).copy)
    | ``Command.set_option | ``Command.attribute | ``Term.attributes | ``Command.derivingClass =>
      whole (phrases.contains text)
    -- A namespace of Lean's own may bring notation with it.
    | ``Command.open | ``Term.open | ``Command.namespace =>
      let foreign := stx.find? fun part => part.isIdent && core.isNamespace part.getId.getRoot
      if foreign.isSome then whole false else parts ()
    -- Anything but a number could be an instance, which is not printed.
    | ``Term.namedArgument => if stx[3].isOfKind `num then parts () else whole false
    | _ => parts ()

/-- The file's imports, and its faults, each with its line. -/
def survey (core : Environment) (path : String) : IO (Array Name × Array String) := do
  let source := (← IO.FS.readFile path).crlfToLf
  let input := mkInputContext source path
  let fault (place : String.Pos.Raw) (what : String) :=
    s!"{path}:{(input.fileMap.toPosition place).line}: {what} may not stand in the claim"
  let isForeign (c : Char) := !(' ' ≤ c && c ≤ '~' || characters.contains c)
  if let some place := source.find? isForeign then
    let digits := String.ofList ((Nat.toDigits 16 place.get!.toNat).leftpad 4 '0')
    return (#[], #[fault place.offset s!"the character U+{digits.toUpper}"])

  let mut (header, state, messages) ← parseHeader input
  let mut commands := #[header.raw]
  repeat
    let (command, after, more) := parseCommand input { env := core, options := {} } state messages
    (state, messages) := (after, more)
    if command.isOfKind ``Command.eoi then break
    commands := commands.push command
  if let some message := messages.toList.head? then return (#[], #[← message.toString])

  let words := if path.endsWith "/Challenge.lean" then words ++ challengeWords else words
  let last : Piece := ⟨⟨source.rawEndPos, source.rawEndPos⟩, true⟩
  let mut (faults, read) := (#[], (0 : String.Pos.Raw))
  for ⟨⟨start, stop⟩, allowed⟩ in (commands.flatMap (pieces core words source)).push last do
    unless (String.Pos.Raw.extract source read start).all Char.isWhitespace do
      faults := faults.push (fault read "a comment that is no docstring")
    unless allowed do
      faults := faults.push (fault start s!"`{(String.Pos.Raw.extract source start stop).take 60}`")
    if read < stop then read := stop
  return ((Elab.headerToImports header (includeInit := false)).map (·.module), faults)

/-- Prints one object, by file. -/
def main (paths : List String) : IO Unit := do
  initSearchPath (← findSysroot)
  unsafe enableInitializersExecution
  let core ← importModules #[{ module := `Init }] {} (loadExts := true)
  let files ← paths.mapM fun path => do
    let (imports, faults) ← survey core path
    return (path, Json.mkObj [("imports", toJson imports), ("faults", toJson faults)])
  IO.println (Json.mkObj files).compress
