module

public import Queens.Decide.Network

/-!
# The numbers, columns and networks of a `.qcert` file

The format is in `docs/qcert.md`. Nothing in this folder is trusted: it only proposes the literals
that the kernel checks.
-/

public section

namespace Queens.Decide.Import

/-- How far a reader has come. -/
structure Progress where
  /-- The next byte. -/
  place : Nat
  /-- The bits that networks have moved. The kernel will move as many. -/
  work : Nat := 0

/-- Reads from the bytes of a file. -/
abbrev Reader := ReaderT ByteArray (EStateM String Progress)

/-- The largest file, and the largest count of anything in it. -/
def limit : Nat := 2 ^ 26

/-- Fails, and names the place. -/
def refuse {α : Type} (cause : String) : Reader α := do throw s!"byte {(← get).place}: {cause}"

/-- Passes over `n` bytes, and gives the place of the first. -/
def skip (n : Nat) : Reader Nat := do
  let place := (← get).place
  if (← read).size < place + n then refuse "the file ends too soon"
  modify ({ · with place := place + n })
  return place

/-- A count or an index, seven bits to a byte. -/
def nat (most : Nat := limit) : Reader Nat := do
  let mut value := 0
  for shift in [0, 7, 14, 21] do
    let byte := (← read)[← skip 1]!.toNat
    value := value + (byte % 128) <<< shift
    if byte < 128 then
      if most < value then refuse s!"{value} where at most {most} may stand"
      return value
  refuse "a number has too many digits"

/-- 0 or 1. -/
def bool : Reader Bool := (· == 1) <$> nat 1

/-- So many items. -/
def times {α : Type} (count : Nat) (item : Reader α) : Reader (List α) := do
  let mut items := #[]
  for _ in [:count] do items := items.push (← item)
  return items.toList

/-- A count, and then the items. -/
def list {α : Type} (item : Reader α) (most : Nat := limit) : Reader (List α) := do
  times (← nat most) item

/-- A length, and then UTF-8. -/
def string : Reader String := do
  let length ← nat
  let place ← skip length
  (String.fromUTF8? ((← read).extract place (place + length))).elim (refuse "not UTF-8 text") pure

/-- The 64-bit word at this place, lowest byte first. -/
def word (bytes : ByteArray) (place : Nat) : UInt64 := (bytes.extract place (place + 8)).toUInt64LE!

/-- The number in so many words. Halving keeps the copying short. -/
private def words (bytes : ByteArray) (place : Nat) : Nat → Nat
  | 0 => 0
  | 1 => (word bytes place).toNat
  | count + 2 =>
    let half := count / 2 + 1
    words bytes place half ||| words bytes (place + 8 * half) (count + 2 - half) <<< (64 * half)

/-- A column, or any large number. -/
def column : Reader Nat := do
  let count ← nat
  return words (← read) (← skip (8 * count)) count

/-- A number for each row. -/
def field : Reader Field := list column 32

/-- For each of `n` rows, how many of the rows up to it are marked. -/
def counts (marked n : Nat) : Field := Id.run do
  let (all, bits) := (ones n, n.log2 + 1)
  let mut carries := marked &&& all
  let mut columns := #[]
  while carries != 0 do
    let parity := bits.fold (fun k _ x => (x ^^^ x <<< 2 ^ k) &&& all) carries
    columns := columns.push parity
    carries := minus carries parity
  return columns.toList

/-- The numbers of the rows below `n`. -/
def rowNumbers (n : Nat) : Field := counts (ones n - 1) n

/-- Pulls copy the rows into sorted order, and a Beneš network of swaps then unsorts them. It
will take columns of so many rows. -/
def network (rows : Nat) : Reader Network := do
  let size ← nat
  let pulls := (counts (← column) size).mapIdx fun k x => Stage.pull (2 ^ k) (x >>> 2 ^ k)
  let switches := (← field).zip (rowNumbers size)
  let swaps (outward : Bool) := switches.mapIdx fun k (x, odd) =>
    Stage.swap (2 ^ k) (minus (if outward then x >>> 2 ^ k else x) odd &&& ones size)
  let stages := (swaps true ++ (swaps false).reverse ++ pulls).filter fun
    | .pull _ mask | .swap _ mask => mask != 0
  let width := max size rows
  return { stages, width, depth := min (2 ^ 18 / width).log2 4 }

/-- What the network makes of a column. -/
def gatherColumn (net : Network) (x : Nat) : Reader Nat := do
  let y := net.stages.foldr Stage.apply x
  modify fun progress => { progress with work := progress.work + max x.log2 y.log2 }
  return y

/-- What the network makes of a field. -/
def gather (net : Network) (f : Field) : Reader Field := f.mapM (gatherColumn net)

/-- How a certificate of any version begins. -/
def magic : ByteArray := "queens-claim ".toUTF8

/-- Runs a reader on what stands between the header and the checksum. -/
def readSealed {α : Type} (body : Reader α) (bytes : ByteArray) : Except String α := do
  let header := magic ++ "1\n\x00".toUTF8
  if bytes.extract 0 magic.size != magic then throw "not a certificate of `queens decide`"
  if bytes.extract 0 header.size != header then
    throw "not in version 1 of the format, the only one that this release reads"
  let last := bytes.size / 8 - 1
  let mix (i : Nat) (hash : UInt64) := (hash ^^^ word bytes (8 * i)) * 0x100000001b3
  if bytes.size % 8 != 0 || last.fold (fun i _ => mix i) 0xcbf29ce484222325 != word bytes (8 * last) then
    throw "the file is damaged or cut off: its checksum is wrong"
  match (body bytes).run { place := header.size } with
  | .ok value { place, .. } =>
    if (place + 7) / 8 == last then return value else throw s!"byte {place}: the file should end here"
  | .error cause _ => throw cause

end Queens.Decide.Import
