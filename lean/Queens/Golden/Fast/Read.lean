module

import Std.Data.TreeMap.Basic
public import Queens.Certify.Json
public import Queens.Golden.Fast.Check

/-! # Reading `history-graph.json` and `states.json` -/

public section

namespace Queens.History

open Import Kernel

/-- The fields `w`, `z`, `R`, `D` and `A`, within the ranges that `Record.pack` can hold. -/
def packedRecord : Reader Nat := fun json => do
  return Record.pack
    { width := ← field json "w" (intIn (-32) 31)
      lead := ← field json "z" (intIn (-32) 31)
      rows := ← field json "R" (setIn 15)
      diagonals := ← field json "D" (setIn 15)
      antidiagonals := ← field json "A" (setIn 15) }

/-- A word of `shortest` to `longest` symbols, and its length. -/
private def word (shortest longest : Nat) : Reader (Nat × Nat) := fun json => do
  let text ← json.getStr?
  if text.length < shortest ∨ longest < text.length then
    throw s!"{text.length} symbols are outside the range {shortest} to {longest}"
  unless text.all fun digit => '0' ≤ digit ∧ digit ≤ '3' do
    throw s!"{text.quote} has a symbol outside the range 0 to 3"
  let push (word : Nat) (digit : Char) := Word.append word (digit.toNat - '0'.toNat)
  return (text.foldl push 0, text.length)

/-- The history length and the graph. A word listed twice has the edges of both entries. -/
private def readGraph (text : String) : Except String (Nat × Tree Vertex) := do
  let json ← parseCertificate "queens-history-graph" text
  let length ← field json "history_length" (natIn 4 18)
  let vertices ← field json "vertices" <| arrayOf "vertex" fun vertex =>
    return ((← field vertex "word" (word length length)).1, ← field vertex "edges" (setIn 3))
  let merged : Std.TreeMap Nat Nat := vertices.foldl (init := {}) fun merged (word, edges) =>
    merged.insert word (merged.getD word 0 ||| edges)
  return (length, .ofArray (·.word) (merged.toArray.map fun (word, edges) => ⟨word, edges⟩))

/-- The certificate made of a graph and the states in `text`. -/
private def readStates (graph : Nat × Tree Vertex) (text : String) :
    Except String Certificate := do
  let history := word graph.1 graph.1
  let json ← parseCertificate "queens-states" text
  let states : Array PackedState ← field json "states" <| arrayOf "state" fun state => do
    let (queue, length) ← field state "queue" (word 1 32)
    return { record := ← packedRecord state
             input := (← field state "h_in" history).1 * 4 ^ length + queue
             length
             output := (← field state "h_out" history).1 }
  let key (s : PackedState) := PackedState.key s.record s.input s.length s.output
  return ⟨graph.1, graph.2, .ofArray key states⟩

/-- The certificate in the two files. -/
def loadCertificate : Load Certificate := do
  let graph ← readCertificate "history-graph.json" readGraph
  readCertificate "states.json" (readStates graph)

end Queens.History
