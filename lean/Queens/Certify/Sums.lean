module

public import Queens.Certify.Json
public import Queens.Certify.Sha256

/-! # Comparing the certificates with `SHA256SUMS`, and with the hashes they give of each other -/

public section

namespace Queens.Import

/-- The names and digests that `SHA256SUMS` lists. -/
def readSums (text : String) : Except String (List (String × String)) :=
  (withoutMark text).splitOn "\n" |>.zipIdx 1 |>.filterMapM fun (line, number) => do
    let line := line.trimAscii
    if line.isEmpty then return none
    let digest := (line.takeWhile (!·.isWhitespace)).copy.toLower
    let name := (line.dropWhile (!·.isWhitespace)).trimAscii.dropPrefix "*" |>.dropPrefix "./"
    if digest.length != 64 || name.isEmpty then
      throw s!"line {number}: not a SHA-256 digest and a file name"
    return some (name.copy, digest)

/-- The files that name the file they go with: the field, and the file whose digest it holds. -/
def links : List (String × String × String) :=
  [("states.json", "graph_sha256", "history-graph.json"),
   ("automaton-labels.json", "automaton_sha256", "automaton.json"),
   ("automaton-windows.json", "labels_sha256", "automaton-labels.json"),
   ("automaton-intervals.json", "automaton_sha256", "automaton.json")]

/-- Checks one file's bytes against the list. -/
def checkDigest (sums : List (String × String)) (name : String) (bytes : ByteArray) :
    Except String Unit := within (fun _ => name) do
  let digest := Sha256.hex bytes
  let listed := sums.filter (·.1 == name)
  if listed.isEmpty then throw "not listed in SHA256SUMS"
  for (_, expected) in listed do
    if expected != digest then
      throw s!"stale hash: the file's SHA-256 is {digest}, but SHA256SUMS lists {expected}"

/-- Checks that a file names the right companion, if it is one of those that hold the digest of the
file they go with. -/
def checkLink (sums : List (String × String)) (name text : String) : Except String Unit :=
  within (fun _ => name) do
    let some (key, target) := links.lookup name | return
    if (← field (← parseJson text) key Lean.Json.getStr?).toLower != sums.lookup target then
      throw s!"stale hash: {key} is not the SHA-256 of {target}"

end Queens.Import
