module

public import Queens.Automaton.FarRow
public import Queens.Decide.Check
public import Queens.Decide.Import.Bytes
public import Queens.Decide.Script
public import Std.Data.HashMap

/-!
# Reading a `.qcert` file

The file holds networks. The reader runs them, and puts what comes out into the certificate, so that
the kernel can confirm a few columns at a time.
-/

public section

/-! ## Finding the labels that occur, which a certificate need not list -/

namespace Queens.Decide.Import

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

/-- A check, and the number of declarations over which to spread it. -/
def check : Reader (Check × Nat) := do
  let located {α : Type} (result : Except String α) : Reader α :=
    match result with | .ok a => pure a | .error cause => refuse cause
  let spread (c : Check) : Reader (Check × Nat) := modifyGet fun progress =>
    ((c, min (progress.work / 2000000 + 1) 100), { progress with work := 0 })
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
