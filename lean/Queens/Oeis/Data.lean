module

public import Queens.Oeis.Blocks
import Queens.Certify.Import
meta import Queens.Automaton.Read
meta import Queens.Oeis.Blocks
meta import Std.Data.HashSet.Basic

/-! # The literal `triples`, which an untrusted search finds in the row automaton -/

namespace Queens.Oeis

open Automaton Kernel

/-- The triples that occur. The true automaton has about two for each state. A false one may have
far more, so the search gives up at four. -/
meta def findTriples (t : Table) : Option (Array Triple) := do
  let mut found := #[tripleAt t 0]
  let mut seen : Std.HashSet Nat := {(tripleAt t 0).key}
  for i in [:4 * t.size] do
    let some triple := found[i]? | return found
    for child in [triple.child t 0, triple.child t 1] do
      unless seen.contains child.key do
        seen := seen.insert child.key
        found := found.push child
  none

import_literal triples : Tree Triple := do
  let table := Table.ofStates (← loadRowStates)
  let some found := findTriples table
    | throw s!"automaton.json: {4 * table.size} or more triples of states occur side by side"
  return .ofArray Triple.key found

end Queens.Oeis
