module

public import Queens.Decide.Formula
public import Queens.Certify.Cells

/-!
# Witnesses exist

A *relation* reads some hidden numbers and then a tuple. Each state of a second table, the *subsets*,
owns a run of *pairs*: a state of the relation, with last digits for the hidden numbers. The check
shows that every pair owned by a tuple's state is reached with some hidden numbers. For that, each
edge of the subsets has a run of *duties*, one for each pair at its end, and a duty names a pair at
its beginning and the hidden digits that lead from one to the other.
-/

@[expose] public section

namespace Queens.Decide

open Kernel

/-- The columns of the pairs, or of a sheet to whose rows pairs were brought. -/
structure Pairs where
  /-- The rows that hold a pair. -/
  present : Nat
  /-- The subset that owns it. -/
  owner : Field
  /-- Its state of the relation. -/
  state : Field
  /-- Its last digits of the hidden numbers. -/
  last : Field

/-- The tests that the network takes one sheet of pairs to the other, and then the rest. -/
noncomputable def Pairs.routes (net : Network) (p r : Pairs) (rest : Tests) : Tests :=
  net.ok :: (routesColumn net p.present r.present <| Decide.routes net p.owner r.owner <|
    Decide.routes net p.state r.state <| Decide.routes net p.last r.last rest)

/-- What the duties learn of their targets. -/
structure Targets where
  /-- Brings a pair to each duty. -/
  net : Network
  /-- That pair. -/
  pairs : Pairs
  /-- Its number. -/
  ids : Field
  /-- Whether it begins a run. -/
  starts : Nat
  /-- Whether it ends one. -/
  ends : Nat

/-- What the edges learn of their first duties. The edge from `s` by `a` is row `a * stride + s`. -/
structure Edges where
  /-- The rows for each letter. -/
  stride : Nat
  /-- Brings a duty to each edge. -/
  net : Network
  /-- The rows that hold a duty whose target begins a run. -/
  present : Nat
  /-- The owner of its source. -/
  source : Field
  /-- Its letter. -/
  visible : Field
  /-- The owner of its target. -/
  target : Field

/-- The certificate that the relation has witnesses wherever the subsets accept. -/
structure Covers where
  /-- The number of the table of subsets. -/
  subsets : Nat
  /-- The number of the relation's table. -/
  relation : Nat
  /-- How many numbers the tuple has. -/
  arity : Nat
  /-- How many numbers are hidden. -/
  width : Nat
  /-- How many zeros lead from subset 2 to the start. A witness may be longer than the tuple. -/
  lead : Nat
  /-- The number of pairs. -/
  count : Nat
  /-- The pairs. -/
  pairs : Pairs
  /-- Each pair's own number. -/
  ids : Field
  /-- The pairs that begin a run. -/
  starts : Nat
  /-- The number of duties. -/
  duties : Nat
  /-- Each duty's digits of the hidden numbers. -/
  hidden : Field
  /-- Each duty's letter of the tuple. -/
  visible : Field
  /-- Each duty's target. -/
  targets : Targets
  /-- Brings each duty its source, and row `duties + s` an accepting pair of the subset `s`. -/
  sourceNet : Network
  /-- Those pairs. -/
  sources : Pairs
  /-- Their rows of the relation's table. -/
  lookup : Lookup
  /-- Each edge's first duty. -/
  edges : Edges

/-- `f` under `n` existential quantifiers. -/
def Formula.exMany : (n : Nat) → Formula → Formula
  | 0, f => f
  | n + 1, f => exMany n f.ex

namespace Covers

variable (c : Covers) (tables : Nat → Table)

/-- `S xs → ∃ ys, C ys xs`. -/
def fact : Fact :=
  ⟨c.arity, .imp (.accepts c.subsets (Term.vars c.arity))
    (.exMany c.width (.accepts c.relation (Term.vars (c.width + c.arity))))⟩

/-- Owners begin at 2, and rise by 1 with each run. Subset 2 holds the relation's start alone. -/
noncomputable def runs : Bool :=
  Nat.beq c.pairs.present (ones c.count) &&! numbers c.ids c.count &&!
    agree (ones c.count) 1 (increment c.pairs.owner (shifted 1 c.starts)) c.pairs.owner &&!
    Nat.beq (val c.pairs.owner 0) 2 &&! Nat.beq (val c.pairs.owner 1) 3 &&!
    Nat.beq (val c.pairs.state 0) (tables c.relation).start &&! Nat.beq (val c.pairs.last 0) 0

/-- Zeros lead from subset 2 to the start. -/
noncomputable def leads : Bool :=
  Nat.beq (iterate (force · fun s => (tables c.subsets).next s 0) c.lead 2) (tables c.subsets).start

/-- The given rows, `offset` further on, hold a source and its row of the relation's table. -/
noncomputable def sourced (rows offset : Nat) : Bool :=
  subset rows (shifted offset c.sources.present) &&! subset rows (shifted offset c.lookup.present) &&!
    disjoint rows (shifted offset (differ 0 c.lookup.ids c.sources.state))

/-- Each duty has a source and a target, whose last digits are those that it names. -/
noncomputable def complete : Bool :=
  c.sourced (ones c.duties) 0 &&! subset (ones c.duties) c.targets.pairs.present &&!
    Nat.ble c.hidden.length c.width &&! agree (ones c.duties) 0 c.hidden c.targets.pairs.last

/-- Unless a duty's target ends its run, the next duty has the same edge and the next target. -/
noncomputable def continues : Bool :=
  force (minus (ones c.duties) c.targets.ends) fun rows =>
    subset rows (shifted 1 (ones c.duties)) &&! agree rows 1 c.sources.owner c.sources.owner &&!
      agree rows 1 c.visible c.visible &&! agree rows 1 (increment c.targets.ids rows) c.targets.ids

/-- Each accepting subset has an accepting pair. State 1 owns nothing, and is never reached. -/
noncomputable def accepts : Bool :=
  force (minus (tables c.subsets).accept 2) fun rows =>
    subset rows (ones (tables c.subsets).size) &&! c.sourced rows c.duties &&!
      agree rows c.duties (tables c.subsets).ids c.sources.owner &&!
      subset rows (shifted c.duties c.lookup.accept)

/-- Each edge with the letter `a` has a duty whose target begins the run at its end. -/
noncomputable def begins (a : Nat) : Bool :=
  force (minus (nonzero (nth (tables c.subsets).targets [] a)) 2) fun rows =>
    force (a * c.edges.stride) fun offset =>
      subset rows (ones (tables c.subsets).size) &&!
        subset rows (shifted offset (rowsWith c.edges.visible a c.edges.present)) &&!
        agree rows offset (tables c.subsets).ids c.edges.source &&!
        agree rows offset (nth (tables c.subsets).targets [] a) c.edges.target

/-- The duties with this letter of the relation may follow their sources, and reach their targets. -/
noncomputable def steps (letter : Nat) : Bool :=
  force (letter % 2 ^ c.width) fun b => force (letter / 2 ^ c.width) fun a =>
    force (rowsWith c.hidden b (rowsWith c.visible a (ones c.duties))) fun rows =>
      disjoint rows (meets 1 c.sources.last b) &&!
        agree rows 0 (nth c.lookup.targets [] letter) c.targets.pairs.state

/-- The check. -/
noncomputable def tests : Tests :=
  c.lookup.tests (tables c.relation) <|
  c.pairs.routes c.sourceNet c.sources <|
  c.pairs.routes c.targets.net c.targets.pairs <|
  routes c.targets.net c.ids c.targets.ids <|
  routesColumn c.targets.net c.starts c.targets.starts <|
  routesColumn c.targets.net (shifted 1 c.starts) c.targets.ends <|
  routesColumn c.edges.net (Nat.land (ones c.duties) c.targets.starts) c.edges.present <|
  routes c.edges.net c.sources.owner c.edges.source <|
  routes c.edges.net c.visible c.edges.visible <|
  routes c.edges.net c.targets.pairs.owner c.edges.target <|
  c.edges.net.ok :: c.runs tables :: c.leads tables :: c.complete :: c.continues ::
  c.accepts tables :: allFew (2 ^ c.arity) (c.begins tables) ::
  forBelow (2 ^ c.width * 2 ^ c.arity) c.steps

end Covers

end Queens.Decide
