import Lean.DocString
import Lean.Util.CollectAxioms

/-!
`lean --run scripts/Axioms.lean MODULE` prints a line for each theorem file that the module imports.
It fails if a theorem there rests on any axiom but the three. It takes the build at its word, as
`#print axioms` does; `make audit` does not.
-/

open Lean

def standard : List Name := [``propext, ``Classical.choice, ``Quot.sound]

/-- The first heading of a module's documentation. -/
def title (env : Environment) (module : Name) : String :=
  let lines := ((getModuleDoc? env module).getD #[]).toList.flatMap (·.doc.splitOn "\n")
  (lines.findSome? (·.trimAscii.dropPrefix? "# ")).elim module.toString (·.copy)

/-- Prints the lines, and says whether all is well. -/
def report : CoreM Bool := do
  let env ← getEnv
  let mut isSound := true
  for module in env.header.moduleNames, data in env.header.moduleData do
    let theorems := data.constNames.filter (!isPrivateName ·)
    if (`Queens.Theorems).isPrefixOf module && !theorems.isEmpty then
      let faults ← theorems.flatMapM fun name => do
        let foreign := (← collectAxioms name).filter (!standard.contains ·)
        return foreign.map (s!"  {name} rests on {·}")
      let verdict := if faults.isEmpty then "proved" else "FAILED"
      let count := String.ofList ((toString theorems.size).toList.leftpad 2 ' ')
      IO.println s!"{verdict} {count}  {title env module}"
      for fault in faults do IO.println fault
      isSound := isSound && faults.isEmpty
  return isSound

def main (modules : List String) : IO UInt32 := do
  initSearchPath (← findSysroot)
  unsafe enableInitializersExecution
  let env ← importModules (modules.toArray.map ({ module := ·.toName })) {} (loadExts := true)
  let (isSound, _) ← report.toIO { fileName := "", fileMap := default } { env }
  return if isSound then 0 else 1
