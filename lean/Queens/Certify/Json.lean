module

public import Lean.Data.Json.Parser

/-!
# Reading a certificate's JSON

The pieces from which each family builds its reader. They enforce the ranges of
`docs/certificates.md`, so that nothing wraps when it is packed. No proof depends on them: whatever
they return, the kernel checks.
-/

public section

namespace Queens.Import

open Lean (Json)

variable {α : Type}

/-- Turns a JSON value into an `α`, or says what is wrong with it. -/
abbrev Reader (α : Type) := Json → Except String α

/-- Names the place at which `result` failed. -/
def within (place : Unit → String) (result : Except String α) : Except String α :=
  result.mapError fun cause => s!"{place ()}: {cause}"

/-- The member `name` of an object. -/
def field (object : Json) (name : String) (read : Reader α) : Except String α :=
  match object.getObjVal? name with
  | .ok value => within (fun _ => name) (read value)
  | .error _ => throw s!"the field {name} is missing"

/-- The most digits of a number that a message shows. No field's range comes near it. -/
def maxDigits : Nat := 40

private def quoteInt (n : Int) : String :=
  let digits := toString n.natAbs
  if digits.length < maxDigits then toString n
  else s!"{if n < 0 then "-" else ""}{digits.take maxDigits}..."

/-- An integer from `low` to `high`. -/
def intIn (low high : Int) : Reader Int := fun json => do
  let .ok n := json.getInt? | throw "not an integer"
  if n < low ∨ high < n then throw s!"{quoteInt n} is outside the range {low} to {high}"
  return n

/-- A natural number from `low` to `high`. -/
def natIn (low high : Nat) : Reader Nat := fun json => Int.toNat <$> intIn low high json

/-- An array. An error calls its members `noun`, and counts them from 1. -/
def arrayOf (noun : String) (read : Reader α) : Reader (Array α) := fun json => do
  (← json.getArr?).mapIdxM fun i entry => within (fun _ => s!"{noun} {i + 1}") (read entry)

/-- A set of numbers from 0 to `high`, as a bit mask. -/
def setIn (high : Nat) : Reader Nat := fun json => do
  return (← arrayOf "member" (natIn 0 high) json).foldl (fun mask k => mask ||| 1 <<< k) 0

/-- An array of 1 to 65,536 objects whose `id`s are `0, 1, …` in any order, sorted by `id`. The
reader of an entry is told how many there are. -/
def arrayById (noun : String) (read : (count : Nat) → Reader α) : Reader (Array α) := fun json => do
  let count := (← json.getArr?).size
  if count = 0 ∨ 65536 < count then throw s!"{count} entries are outside the range 1 to 65536"
  let entries ← json |> arrayOf noun fun entry =>
    return (← field entry "id" (natIn 0 (count - 1)), ← read count entry)
  let mut slots : Array (Option α) := .replicate count none
  for (id, entry) in entries do
    if slots[id]!.isSome then throw s!"the id {id} is given twice"
    slots := slots.set! id entry
  return slots.filterMap id

/-- The bytes of a certificate file, unless it is missing or past the limit. -/
def readLimited (path : System.FilePath) : IO (Except String ByteArray) := do
  unless ← path.pathExists do return throw "the file is missing"
  let file ← path.metadata
  if file.type != .file then return throw "not a regular file"
  if file.byteSize > 64 * 1024 * 1024 then return throw "larger than the limit of 64 MiB"
  return (← (IO.FS.readBinFile path).toBaseIO).mapError toString

/-- The text without a leading byte-order mark. -/
def withoutMark (text : String) : String :=
  if text.startsWith "\uFEFF" then (text.drop 1).copy else text

/-- The text as JSON, whatever its format. -/
def parseJson (text : String) : Except String Json :=
  within (fun _ => "not JSON") (Json.parse (withoutMark text))

/-- The text as version 1 of the named format. -/
def parseCertificate (format text : String) : Except String Json := do
  let json ← parseJson text
  let found ← field json "format" Json.getStr?
  if found != format then throw s!"unknown format {found.quote}, expected {format.quote}"
  let version ← field json "version" Json.getInt?
  if version != 1 then throw s!"unknown version {quoteInt version}, expected 1"
  return json

/-- The bytes as text. -/
def decode (bytes : ByteArray) : Except String String :=
  (String.fromUTF8? bytes).elim (throw "not UTF-8 text") pure

/-- Makes a value from certificate files, given a way to get the text of each by its name. The
proof's importer and the compiled checker run the same `Load`. -/
abbrev Load := ReaderT (String → IO (Except String String)) (ExceptT String IO)

/-- What `read` makes of the certificate file `name`. Errors name the file. -/
def readCertificate (name : String) (read : String → Except String α) : Load α :=
  fun text => .mk do return within (fun _ => name) ((← text name) >>= read)

end Queens.Import
