module

public import Queens.Certify.Json
public import Queens.Statement.Automaton

/-!
# Reading `automaton.json`

The reader enforces the ranges of `docs/certificates.md`. No proof depends on it.
-/

public section

namespace Queens.Automaton

open Import

/-- The list `next` of a state: one or two of the `count` ids. -/
def readNext (count : Nat) : Reader (List Nat) := fun json => do
  let next ← arrayOf "target" (natIn 0 (count - 1)) json
  if next.size = 0 ∨ 2 < next.size then throw s!"{next.size} targets, expected 1 or 2"
  return next.toList

/-- The states of the row automaton, in the order of their ids. -/
def readRowStates (text : String) : Except String (Array RowState) := do
  let json ← parseCertificate "queens-automaton" text
  field json "states" <| arrayById "state" fun count state => do
    return { next := ← field state "next" (readNext count)
             upper := ← field state "upper" (natIn 0 1)
             offset := ← field state "offset" (intIn (-8) 7) }

/-- The states in `automaton.json`. -/
def loadRowStates : Load (Array RowState) := readCertificate "automaton.json" readRowStates

end Queens.Automaton
