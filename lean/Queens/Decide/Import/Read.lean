module

public import Queens.Automaton.FarRow
public import Queens.Decide.Check
public import Queens.Decide.Script
public import Std.Data.HashMap

/-!
# Reading a `.qcert` file

The format is in `docs/qcert.md`. Nothing in this folder is trusted: it only proposes what the kernel
checks.

The file holds networks. The reader runs them, and puts what comes out into the certificate, so that
the kernel can confirm a few columns at a time.
-/

public section

namespace Queens.Decide.Import

/-! ## Numbers, columns and networks -/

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
@[inline] def word (bytes : ByteArray) (place : Nat) : UInt64 :=
  (bytes.extract place (place + 8)).toUInt64LE!

/-- The number in four words. -/
@[inline] private def four (bytes : ByteArray) (place : Nat) : Nat :=
  let get (offset : Nat) := (word bytes (place + offset)).toNat
  get 0 ||| (get 8 ||| (get 16 ||| get 24 <<< 64) <<< 64) <<< 64

/-- The number in so many words. Halving keeps the copying short. Each call counts in Lean's
interpreter, so eight words are read at a time. -/
private partial def words (bytes : ByteArray) (place count : Nat) : Nat :=
  if count == 8 then four bytes place ||| four bytes (place + 32) <<< 256
  else if count == 0 then 0
  else if count == 1 then (word bytes place).toNat
  else
    let half := if count > 8 then (count + 15) / 16 * 8 else count / 2
    words bytes place half ||| words bytes (place + 8 * half) (count - half) <<< (64 * half)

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

/-! ## Finding the labels that occur, which a certificate need not list -/

open Kernel

/-- The most stops of a walk. -/
def maxStops : Nat := 20000

/-- The walk of a table beside the labels that `step` gives. -/
def walk {Label : Type} [BEq Label] [Hashable Label] (t : Table) (start : Label)
    (step : Label → Nat → Label) : Except String (Walk Label) := do
  let mut found := #[(start, 0, t.start)]
  let mut numbers : Std.HashMap (Label × Nat × Nat) Nat := {((start, 0, t.start), 0)}
  let mut stops := #[]
  while let some (label, last, state) := found[stops.size]? do
    let mut next := 0
    for (target, a) in t.targets.zipIdx do
      if disjoint last a then
        let child := (step label a, a, target.foldr (fun x rest => bit x state + 2 * rest) 0)
        numbers := numbers.insertIfNew child found.size
        if numbers.size > found.size then found := found.push child
        next := next ||| numbers[child]! <<< (16 * a)
    if found.size > maxStops then throw s!"an atom needs more than {maxStops} labels"
    stops := stops.push ⟨label, last, state, next⟩
  return ⟨(stops.size / 200).log2, .ofIndexed stops⟩

/-- The certificate that table `number`, which is `t`, is this comparison. -/
def linear (number : Nat) (t : Table) (how : Comparison) (left right : Term) :
    Except String Linear := do
  let bias : Nat := 2 ^ 40
  let shares (share : Term → Nat → Nat) : Array Int :=
    (Array.range (2 ^ t.arity)).map fun a => share left a - share right a
  let (alpha, gamma) := (shares Term.alpha, shares Term.gamma)
  let most (values : Array Int) : Int := values.foldl (max · ·.natAbs) 0
  let constant : Int := right.constant - left.constant
  -- From these bounds on, no letter leads back across them.
  let high := max (most gamma) (constant + 1)
  let low := min (-most gamma) (constant - 1)
  let label (atLeast atMost : Bool) (p n : Int) : Bounds :=
    ⟨atLeast, atMost, (p + bias).toNat, (n + bias).toNat⟩
  let above := label true false high (high + most alpha)
  let below := label false true low (low - most alpha)
  let walk ← walk t (label true true 0 0) fun l a =>
    let child := label true true (l.soon - bias + alpha[a]!) (l.soon + l.now - 2 * bias + gamma[a]!)
    if l.atLeast != l.atMost then l
    else if above.now ≤ child.now ∧ above.soon ≤ child.soon then above
    else if child.now ≤ below.now ∧ child.soon ≤ below.soon then below
    else child
  return ⟨number, how, left, right, bias, walk⟩

deriving instance Hashable for Pattern, Remainder

/-- The certificate that table `number`, which is `t`, is this pattern. -/
def digits (number : Nat) (t : Table) (text : String) : Except String Digits := do
  let some pattern := Pattern.parse text.toList | throw s!"{text.quote} is not a pattern"
  let walk ← walk t ⟨true, [pattern]⟩ fun l d =>
    ⟨l.zero && d == 0, (Digits.remaining l d).eraseDups.mergeSort (hash · ≤ hash ·)⟩
  return ⟨number, text.toList, pattern, walk⟩

/-! ## The parts of a file -/

/-- The most numbers that a table reads. -/
def maxArity : Nat := 8

/-- A term under `depth` quantifiers. The parameters come after their variables. -/
partial def term (depth : Nat) : Reader Term := do
  match ← nat 5 with
  | 0 => .var <$> nat
  | 1 => .const <$> column
  | 2 => return .add (← term depth) (← term depth)
  | 3 => return .times (← column) (← term depth)
  | 4 => return .apply (← nat 3) (← term depth)
  | _ => return .var (depth + (← nat))

/-- A formula under `depth` quantifiers. -/
partial def formula (depth : Nat := 0) : Reader Formula := do
  let compare (how : Comparison) := return .compare how (← term depth) (← term depth)
  let connect (how : Formula → Formula → Formula) := return how (← formula depth) (← formula depth)
  match ← nat 13 with
  | 0 => return .truth false
  | 1 => return .truth true
  | 2 => compare .eq
  | 3 => compare .lt
  | 4 => compare .le
  | 5 => return .accepts (← nat) (← list (term depth))
  | 6 => return .digits (← string).toList (← term depth)
  | 7 => .not <$> formula depth
  | 8 => connect .and
  | 9 => connect .or
  | 10 => connect .imp
  | 11 => connect .iff
  | 12 => .all <$> formula (depth + 1)
  | _ => .ex <$> formula (depth + 1)

/-- A script. -/
partial def script : Reader Script := do
  match ← nat 7 with
  | 0 => return .clash (← nat) (← nat)
  | 1 => .absurd <$> nat
  | 2 => return .unpack (← nat) (← script)
  | 3 => return .split (← nat) (← script) (← script)
  | 4 => return .inst (← nat) (← term 0) (← script)
  | 5 => return .cut (← formula) (← script) (← script)
  | 6 => return .fact (← nat) (← list (term 0)) (← script)
  | _ => return .subst (← nat) (← bool) (← nat) (← script)

/-- A table. Its size is the first power of two that no state reaches. -/
def table : Reader Table := do
  let (arity, start, accept) := (← nat maxArity, ← nat, ← column)
  let targets ← times (2 ^ arity) (list column limit.log2)
  let size := 2 ^ targets.foldl (max · ·.length) (start.log2 + 1)
  return { arity, size, start, accept, ids := rowNumbers size, targets }

section
variable (tables : Array Table)

/-- A table's number, and that table. -/
def reference : Reader (Nat × Table) := do
  let number ← nat
  let some t := tables[number]? | refuse s!"there is no table {number}"
  return (number, t)

/-- A network that looks up rows of `t`. -/
def lookup (t : Table) : Reader Lookup := do
  let net ← network t.size
  return ⟨net, ← gatherColumn net (ones t.size), ← gatherColumn net t.accept, ← gather net t.ids,
    ← t.targets.mapM (gather net)⟩

/-- A closed check. -/
def closed : Reader Closed := do
  let (arity, rows) := (← nat maxArity, ← nat)
  let factors ← list do
    let (number, t) ← reference tables
    return Factor.mk number (← bool) (← list nat maxArity) (← lookup t) []
  let (last, back) := (← field, ← network (factors.foldl (max · ·.lookup.net.width) rows))
  return { arity, rows, last, back
           factors := ← factors.mapM fun f => return { f with next := ← gather back f.lookup.ids }
           present := ← gatherColumn back (ones rows)
           lastNext := ← gather back last
           offsets := ← times (2 ^ arity) (list nat) }

/-- What the network makes of a sheet of pairs. -/
def gatherPairs (net : Network) (p : Pairs) : Reader Pairs :=
  return ⟨← gatherColumn net p.present, ← gather net p.owner, ← gather net p.state, ← gather net p.last⟩

/-- A covers check. -/
def covers : Reader Covers := do
  let ((subsets, s), (relation, r)) := (← reference tables, ← reference tables)
  let (width, lead, stride, count, starts) := (r.arity - s.arity, ← nat s.size, ← nat, ← nat, ← column)
  -- Owners begin at 2, so one start is counted before the first pair.
  let owner := (counts (starts <<< 1 ||| 1) (count + 2)).map (· >>> 1)
  let pairs : Pairs := ⟨ones count, owner, ← field, ← field⟩
  let (ids, duties, letters) := (rowNumbers (count + 1), ← nat, ← field)
  let (net, visible) := (← network (count + 1), letters.drop width)
  let targets : Targets := ⟨net, ← gatherPairs net pairs, ← gather net ids, ← gatherColumn net starts,
    ← gatherColumn net (starts >>> 1)⟩
  let (sourceNet, lookup) := (← network (count + 1), ← lookup r)
  let net ← network (max sourceNet.width net.width)
  let sources ← gatherPairs sourceNet pairs
  let edges : Edges := ⟨stride, net, ← gatherColumn net (ones duties &&& targets.starts),
    ← gather net sources.owner, ← gather net visible, ← gather net targets.pairs.owner⟩
  return { subsets, relation, arity := s.arity, width, lead, count, pairs, ids, starts, duties,
           hidden := letters.take width, visible, targets, sourceNet, sources, lookup, edges }

/-- A table's answer for some numbers. -/
def value : Reader Value := do
  let (table, values) := ((← reference tables).1, ← list column maxArity)
  let digits := values.map fun n => (Automaton.greedyDigits n).toArray.reverse
  let word := (List.range (digits.foldl (max · ·.size) 0)).map fun place =>
    digits.foldr (fun number rest => number.getD place 0 + 2 * rest) 0
  return { table, values, word, holds := ← bool }

/-- A check, and the number of declarations over which to spread it. Each one prepares the networks
anew, so fewer take less time and more memory. -/
def check : Reader (Check × Nat) := do
  let located {α : Type} (result : Except String α) : Reader α :=
    match result with | .ok a => pure a | .error cause => refuse cause
  let spread (c : Check) : Reader (Check × Nat) := modifyGet fun progress =>
    ((c, min (progress.work / 6000000 + 1) 100), { progress with work := 0 })
  match ← nat 4 with
  | 0 => spread (.closed (← closed tables))
  | 1 => spread (.covers (← covers tables))
  | 2 =>
    let (number, t) ← reference tables
    let .compare how left right ← formula | refuse "a comparison should stand here"
    let c ← located (linear number t how left right)
    return (.linear c, 2 ^ c.walk.depth)
  | 3 =>
    let (number, t) ← reference tables
    let c ← located (digits number t (← string))
    return (.digits c, 2 ^ c.walk.depth)
  | _ => return (.value (← value tables), 1)

end

/-- The content of a file. -/
structure Certificate where
  /-- The claim as it was typed. -/
  text : String
  /-- The claim. -/
  claim : Formula
  /-- The tables that follow the given ones. -/
  tables : List Table
  /-- The checks, each with its number of declarations. -/
  checks : List (Check × Nat)
  /-- The way from their facts to the claim. -/
  script : Script

/-- Reads a file whose first tables are given. -/
def readCertificate (given : List Table) : ByteArray → Except String Certificate := readSealed do
  let (text, claim, tables) := (← string, ← formula, ← list table)
  return ⟨text, claim, tables, ← list (check (given ++ tables).toArray), ← script⟩

end Queens.Decide.Import
