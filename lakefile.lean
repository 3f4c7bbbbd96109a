import Lake
open Lake DSL

package «golden-queens» where
  srcDir := "lean"
  -- Without this, a typo in a statement would silently become a variable.
  leanOptions := #[⟨`autoImplicit, false⟩]

lean_lib Queens

/-- The library `Queens`. The modules in which the kernel works hardest take about a gigabyte each.
They are built first, two at a time, so that a machine with many cores does not run out of memory.
Chains of imports would do that too, but then one family's certificate would rebuild another's
proof. -/
@[default_target]
target proof : Unit := do
  let pairs := [
    [`Queens.History.EvenChunks, `Queens.History.OddChunks],
    [`Queens.Automaton.Labels.EvenChunks, `Queens.Automaton.Labels.OddChunks],
    [`Queens.Automaton.Patterns.Certified, `Queens.Automaton.Bounds.Certified],
    [`Queens.Boards.Enumerate, `Queens.Boards.Certified]]
  for pair in pairs do
    let jobs ← pair.mapM fun name => do
      let some module ← findModule? name | error s!"there is no module {name}"
      module.leanArts.fetch
    discard (Job.mixList jobs).wait
  Queens.get >>= (·.leanArts.fetch)

/-!
Lake cannot see that a module reads a file. So each certificate is declared as an input, and the
modules that read it form a library that `needs` it. Without that, a changed certificate would leave
a stale proof that still builds. A later library takes its modules from an earlier one.
-/

input_file historyGraphJson where path := "certificates/history-graph.json"
input_file statesJson where path := "certificates/states.json"

lean_lib QueensHistory where
  roots := #[`Queens.History.Data]
  needs := #[historyGraphJson, statesJson]

input_file automatonJson where path := "certificates/automaton.json"
input_file labelsJson where path := "certificates/automaton-labels.json"
input_file windowsJson where path := "certificates/automaton-windows.json"
input_file intervalsJson where path := "certificates/automaton-intervals.json"

lean_lib QueensRowTable where
  roots := #[`Queens.Automaton.RowTable]
  needs := #[automatonJson]

lean_lib QueensLabels where
  roots := #[`Queens.Automaton.Labels.Data]
  needs := #[automatonJson, labelsJson, windowsJson]

lean_lib QueensIntervals where
  roots := #[`Queens.Automaton.Bounds.Intervals]
  needs := #[automatonJson, intervalsJson]

input_dir boardsFolder where path := "certificates/boards"

lean_lib QueensBoards where
  roots := #[`Queens.Boards.Certified]
  needs := #[boardsFolder]

input_dir certificateFolder where path := "certificates"

lean_lib QueensHashes where
  roots := #[`Queens.Hashes]
  needs := #[certificateFolder]

lean_lib QueensNative where
  roots := #[`Queens.Import.Sha256, `Queens.Import.Tame]
  precompileModules := true

/-! The same readers and checks as a program, for `make mutate` and the tests. No proof uses it. -/

lean_lib QueensCheck where
  roots := #[`Tools.Check]

lean_exe «queens-leancheck» where
  root := `Tools.Check.Main
