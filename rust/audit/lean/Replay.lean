import Lean.Message

/-!
# Lean's kernel, on an export

`lean --run Replay.lean < proof.ndjson` hands each declaration of an export to the kernel, in the
order of the file, starting from an empty environment. It loads nothing of the library. It accepts
any axiom: which ones may stand is for the judge to say.

A theorem is checked in a task of its own, against the declarations before it, while the replay goes
on as if it had passed. Every task is waited for. So the first bad declaration is checked among good
ones alone.
-/

open Lean

/-- The names, levels and terms so far. A record refers to earlier ones by their places here. -/
structure Tables where
  /-- The anonymous name is never written. -/
  names : Array Name := #[.anonymous]
  /-- Nor is the level zero. -/
  levels : Array Level := #[.zero]
  /-- The terms. -/
  terms : Array Expr := #[]

/-- The entry of `table` that `place` refers to. -/
def entry {α : Type} (table : Array α) (place : Json) : Except String α := do
  let some found := table[← place.getNat?]? | throw s!"{place} refers to nothing"
  return found

/-- A field that refers to an entry of `table`. -/
def one {α : Type} (table : Array α) (record : Json) (key : String) : Except String α :=
  record.getObjVal? key >>= entry table

/-- A field that is a list. -/
def list (record : Json) (key : String) : Except String (List Json) :=
  Array.toList <$> (record.getObjVal? key >>= Json.getArr?)

/-- A field that is a number. -/
def number (record : Json) (key : String) : Except String Nat :=
  record.getObjVal? key >>= Json.getNat?

/-- Reads by halves, since a packed table is a numeral of very many digits. -/
partial def decimal (digits : String) : Except String Nat := do
  if digits.utf8ByteSize ≤ 36 then return ← digits.toNat?.elim (throw "a bad numeral") pure
  let low := digits.utf8ByteSize / 2
  let cut : String.Pos.Raw := ⟨digits.utf8ByteSize - low⟩
  return (← decimal (String.Pos.Raw.extract digits 0 cut)) * 10 ^ low +
    (← decimal (String.Pos.Raw.extract digits cut digits.rawEndPos))

/-- The term of a record. The kernel reads neither the names nor the kinds of binders. -/
def Tables.term (t : Tables) (kind : String) (r : Json) : Except String Expr := do
  let part := one t.terms r
  match kind with
  | "app" => return .app (← part "fn") (← part "arg")
  | "lam" => return .lam `x (← part "type") (← part "body") .default
  | "forallE" => return .forallE `x (← part "type") (← part "body") .default
  | "letE" => return .letE `x (← part "type") (← part "value") (← part "body") false
  | "const" => return .const (← one t.names r "name") (← (← list r "us").mapM (entry t.levels))
  | "proj" => return .proj (← one t.names r "typeName") (← number r "idx") (← part "struct")
  | "bvar" => .bvar <$> r.getNat?
  | "sort" => .sort <$> entry t.levels r
  | "natVal" => mkRawNatLit <$> decimal (← r.getStr?)
  | "strVal" => mkStrLit <$> r.getStr?
  | _ => throw s!"{kind} is no kind of term"

open Std.Internal.Parsec.String Json.Parser in
set_option compiler.reuse false in -- The interpreter spends more on reusing memory than it saves.
/-- Adds terms for as long as the lines are applications, and gives the first other line. Five lines
in six are spelt just so, and through `Json.parse` they take three times as long. -/
partial def applications (input : IO.FS.Stream) (terms : Array Expr) :
    IO (Array Expr × String) := do
  let line ← input.getLine
  let places : Std.Internal.Parsec _ _ := do
    let arg ← pstring "{\"app\":{\"arg\":" *> natCore 0
    let fn ← pstring ",\"fn\":" *> natCore 0
    pstring "},\"ie\":" *> pure (fn, arg)
  let .success _ (fn, arg) := places ⟨line, line.startPos⟩ | return (terms, line)
  let (some fn, some arg) := (terms[fn]?, terms[arg]?) | return (terms, line)
  applications input (terms.push (.app fn arg))

/-- The level of a record. -/
def Tables.level (t : Tables) (kind : String) (r : Json) : Except String Level := do
  match kind, r with
  | "succ", _ => .succ <$> entry t.levels r
  | "max", .arr #[a, b] => return .max (← entry t.levels a) (← entry t.levels b)
  | "imax", .arr #[a, b] => return .imax (← entry t.levels a) (← entry t.levels b)
  | "param", _ => .param <$> entry t.names r
  | _, _ => throw s!"{kind} is no kind of level"

/-- The name of a record. -/
def Tables.name (t : Tables) (kind : String) (r : Json) : Except String Name := do
  let parent ← one t.names r "pre"
  if kind == "num" then .num parent <$> number r "i"
  else .str parent <$> (r.getObjVal? "str" >>= Json.getStr?)

/-- The name, universes and type with which a constant is declared. -/
def Tables.head (t : Tables) (r : Json) : Except String ConstantVal := do
  let levelParams ← (← list r "levelParams").mapM (entry t.names)
  return { name := ← one t.names r "name", levelParams, type := ← one t.terms r "type" }

/-- A field that is true or false. -/
def flag (record : Json) (key : String) : Except String Bool :=
  record.getObjVal? key >>= Json.getBool?

/-- A field that is a list of names. -/
def Tables.nameList (t : Tables) (r : Json) (key : String) : Except String (List Name) := do
  (← list r key).mapM (entry t.names)

/-- An inductive type, with every field that the export gives it. -/
def Tables.type (t : Tables) (r : Json) : Except String InductiveVal := do
  return { ← t.head r with
    numParams := ← number r "numParams", numIndices := ← number r "numIndices"
    all := ← t.nameList r "all", ctors := ← t.nameList r "ctors"
    numNested := ← number r "numNested", isRec := ← flag r "isRec"
    isUnsafe := ← flag r "isUnsafe", isReflexive := ← flag r "isReflexive" }

/-- A constructor, likewise. -/
def Tables.constructor (t : Tables) (r : Json) : Except String ConstructorVal := do
  return { ← t.head r with
    induct := ← one t.names r "induct", cidx := ← number r "cidx"
    numParams := ← number r "numParams", numFields := ← number r "numFields"
    isUnsafe := ← flag r "isUnsafe" }

/-- A recursor, likewise. -/
def Tables.recursor (t : Tables) (r : Json) : Except String RecursorVal := do
  let rules ← (← list r "rules").mapM fun rule =>
    return ⟨← one t.names rule "ctor", ← number rule "nfields", ← one t.terms rule "rhs"⟩
  return { ← t.head r with
    all := ← t.nameList r "all", rules, k := ← flag r "k", isUnsafe := ← flag r "isUnsafe"
    numParams := ← number r "numParams", numIndices := ← number r "numIndices"
    numMotives := ← number r "numMotives", numMinors := ← number r "numMinors" }

/-- What to give the kernel, and the constants that the export says will come of it. -/
def Tables.declaration (t : Tables) (kind : String) (r : Json) :
    Except String (Declaration × List ConstantInfo) := do
  if kind == "inductive" then
    let types@(first :: _) ← (← list r "types").mapM t.type | throw "no type"
    let constructors ← (← list r "ctors").mapM t.constructor
    let recursors ← (← list r "recs").mapM t.recursor
    let block := types.map fun { name, type, .. } =>
      let own := constructors.filter (·.induct == name)
      { name, type, ctors := own.map fun { name, type, .. } => { name, type } }
    return (.inductDecl first.levelParams first.numParams block false,
      types.map .inductInfo ++ constructors.map .ctorInfo ++ recursors.map .recInfo)
  let head ← t.head r
  let value := one t.terms r "value"
  match kind with
  | "thm" =>
    let info : TheoremVal := { head with value := ← value }
    return (.thmDecl info, [.thmInfo info])
  | "def" =>
    let hints := r.getObjValD "hints"
    let hints : ReducibilityHints := match number hints "regular" with
      | .ok height => .regular height.toUInt32
      | .error _ => if hints == "abbrev" then .abbrev else .opaque
    let info : DefinitionVal := { head with value := ← value, hints, safety := .safe }
    return (.defnDecl info, [.defnInfo info])
  | "opaque" =>
    let info : OpaqueVal := { head with value := ← value, isUnsafe := false }
    return (.opaqueDecl info, [.opaqueInfo info])
  | "axiom" =>
    let info : AxiomVal := { head with isUnsafe := false }
    return (.axiomDecl info, [.axiomInfo info])
  | "quot" =>
    let kinds := [("type", QuotKind.type), ("ctor", .ctor), ("lift", .lift), ("ind", .ind)]
    let some kind := kinds.lookup (← r.getObjVal? "kind" >>= Json.getStr?) | throw "no such kind"
    return (.quotDecl, [.quotInfo { head with kind }])
  | _ => throw s!"{kind} is no kind of declaration"

deriving instance BEq for InductiveVal, QuotKind, QuotVal, ConstantInfo

/-- Has the kernel check a declaration. What it derives must be what the export has, in every field.
An error starts with the place of the declaration. -/
def check (env : Kernel.Environment) (place : Nat) (declaration : Declaration)
    (constants : List ConstantInfo) : IO Kernel.Environment := do
  let fail {α : Type} (why : String) : IO α := throw <| .userError s!"constant {place}: {why}"
  -- The four constants of quotients come as four records, and the kernel adds them at once.
  let added := if declaration matches .quotDecl && env.quotInit then .ok env
    else env.addDeclCore 0 0 declaration none
  match added with
  | .error reason =>
    let reason ← (reason.toMessageData {}).toString
    fail s!"the kernel rejects {(constants.map (·.name)).head!}: {reason.take 600}"
  | .ok env =>
    for constant in constants do
      unless env.find? constant.name == constant do
        fail s!"the kernel derives another {constant.name} than the export has"
    return env

/-- Replays standard input, and leaves the checks of the theorems running in `tasks`. -/
def replay (tasks : IO.Ref (Array (Name × Task (Except IO.Error Unit)))) :
    IO Kernel.Environment := do
  let input ← IO.getStdin
  -- Unlike `mkEmptyEnvironment`, this has a table that tasks share without copying.
  let mut env := (← importModules #[] {}).toKernelEnv
  let mut tables : Tables := {}
  let mut count := 0
  repeat
    let { names, levels, terms } := tables
    let (terms, line) ← applications input terms
    tables := { names, levels, terms }
    if line.isEmpty then break
    match (← IO.ofExcept (Json.parse line >>= Json.getObj?)).toList with
    | [(kind, record), ("ie", _)] | [("ie", _), (kind, record)] =>
      let term ← IO.ofExcept (tables.term kind record)
      tables := { tables with terms := tables.terms.push term }
    | [("in", _), (kind, record)] =>
      let name ← IO.ofExcept (tables.name kind record)
      tables := { tables with names := tables.names.push name }
    | [("il", _), (kind, record)] =>
      let level ← IO.ofExcept (tables.level kind record)
      tables := { tables with levels := tables.levels.push level }
    | [("meta", _)] => pure ()
    | [(kind, record)] =>
      let (declaration, constants) ← IO.ofExcept (tables.declaration kind record)
      -- Like what Lean imports, these are never freed, so tasks need not count references to them.
      let (before, declaration) ← unsafe Runtime.markPersistent (env, declaration)
      let checked := check before count declaration constants
      if let .thmDecl { name, .. } := declaration then
        let task ← IO.asTask (discard checked)
        tasks.modify (·.push (name, task))
        let .ok more := env.addDeclWithoutChecking declaration | throw (.userError s!"{name} is bad")
        env := more
      else env ← checked
      count := count + constants.length
    | _ => throw <| .userError s!"no record of an export: {line.take 100}"
  return env

/-- The last line of output counts the constants that the kernel has, or names the first bad one. -/
def main : IO Unit := do
  let (tasks, output) := (← IO.mkRef #[], ← IO.getStdout)
  try
    let replayed ← (replay tasks).toBaseIO
    for (name, task) in ← tasks.get do
      unless ← IO.hasFinished task do output.putStrLn s!"[checking] {name}" *> output.flush
      IO.ofExcept (← IO.wait task)
    let count := (← IO.ofExcept replayed).constants.fold (fun n _ _ => n + 1) 0
    output.putStrLn s!"Checked {count} declarations with no errors"
  catch error =>
    output.putStrLn (toString error) *> output.flush
    -- The tasks that are still running are not waited for.
    IO.Process.forceExit 1
