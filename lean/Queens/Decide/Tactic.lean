module

public meta import Lean.Meta.Tactic.TryThis
public import Queens.Decide.Import.Reify
public import Queens.Decide.Sound
public meta import Queens.Decide.LibraryData

/-! # The tactics `queens_check` and `queens_decide` -/

public meta section

namespace Queens.Decide.Import

open Lean Meta Elab Tactic
open Queens.Import hiding readCertificate

/-! ## The goal -/

/-- The goal with some of its hypotheses, as a claim about all its numbers. -/
private structure Claim extends Reading where
  scope : Scope
  /-- The numbers and the hypotheses. -/
  arguments : Array Expr
  /-- The formula, as a term. -/
  formula : Expr

/-- The sequence that a type calls greedy, perhaps through definitions. -/
private def greedyIn? (type : Expr) : MetaM (Option Expr) :=
  return (← whnfUntil (← instantiateMVars type) ``IsGreedy).map (·.appArg!)

/-- The variables of the context that are numbers and that these types need, in order. -/
private partial def numbersIn (types : Array Expr) : MetaM (Array Expr) := do
  let found ← (types.foldl collectFVars {}).addDependencies
  (← sortFVarIds found.fvarIds).map Expr.fvar |>.filterM fun x =>
    return (← sortOf? (← inferType x)).isSome

private def claimWith (scope : Scope) (target : Expr) (given : Array (Expr × Expr)) : MetaM Claim := do
  let body ← mkArrowN (given.map (·.2)) target
  let numbers ← numbersIn #[body]
  let reading ← reify true (← tidy (← mkForallFVars numbers body)) scope
  return { reading with scope, arguments := numbers ++ given.map (·.1)
                        formula := (← inferType reading.proof).appFn!.appArg! }

/-- The claims that would prove the goal, and the hypotheses that none of them uses. The first has only
the hypotheses about the goal's own numbers, so that others cannot put it out of reach. The second has
all that can be read. -/
private def readGoal : TacticM (Array Claim × Array Expr) := do
  let target ← tidy (← getMainTarget)
  if target.hasExprMVar then throwError "the goal is not yet known:{indentExpr target}"
  let mut (scopes, hypotheses, passed) := ((#[] : Array Scope), #[], #[])
  for x in (← getLCtx).getFVars do
    if (← x.fvarId!.getDecl).isImplementationDetail then continue
    let type ← tidy (← inferType x)
    if ← isProp type then
      match ← greedyIn? type with
      | some q => scopes := scopes.push { q, greedy := x }
      | none => hypotheses := hypotheses.push (x, type)
    else if type.isAppOf ``Fin then passed := passed.push x
  scopes := scopes.reverse.push { q := mkConst ``Queens.greedy, greedy := mkConst ``isGreedy_greedy }
  let spoken := (#[target] ++ hypotheses.map (·.2)).findSome? fun type => scopes.find? (·.q.occurs type)
  let scope := spoken.getD (scopes.getD 0 { q := target, greedy := target })
  let own ← numbersIn #[target]
  let mut (near, readable) := (#[], #[])
  for (h, type) in hypotheses do
    if type.hasExprMVar || (← observing? (claimWith scope type #[])).isNone then
      passed := passed.push h
      continue
    readable := readable.push (h, type)
    let numbers ← numbersIn #[type]
    if !numbers.isEmpty && numbers.all own.contains then near := near.push (h, type)
  let lists := if near.size == readable.size then #[near] else #[near, readable]
  let claims ← lists.mapM (claimWith scope target ·)
  return (claims, passed.filter fun x => !claims.any (·.arguments.contains x))

/-! ## Checking a certificate -/

/-- The folder of the source. -/
private def folder : CoreM System.FilePath := return (System.FilePath.parent (← getFileName)).getD "."

/-- Does work that the size of a certificate bounds, at no cost in heartbeats to the rest of the proof. -/
private def uncounted {α : Type} (work : CoreM α) : CoreM α := do
  let before ← IO.getNumHeartbeats
  try work finally IO.setNumHeartbeats before

private def parse (path : System.FilePath) : CoreM (Except String Certificate) := uncounted do
  return (← readLimited path) >>= readCertificate functionTables

private def Claim.isOf (claim : Claim) (c : Certificate) : Bool := claim.formula == toExpr c.claim

/-- Proves the goal. `sources` tells the audit which of the project's files the proof rests on. -/
private def Claim.close (claim : Claim) (c : Certificate) (sources : List String := []) :
    TacticM Unit := do
  let name ← mkAuxDeclName `_queens
  let (own, checks) := (mkConst (name ++ `tables), mkConst (name ++ `checks))
  let facts := mkApp2 (mkConst ``facts) own checks
  let (script, run) ← uncounted do
    let script ← define name (toTypeExpr Script) (toExpr c.script)
    c.add name sources (.app (mkConst ``withLibrary))
    let test := mkApp3 (mkConst ``Script.proves) script facts claim.formula
    return (script, ← confirm (name ++ `run) test "the kernel rejects its script")
  let holds := mkAppN (mkConst ``sound) #[claim.scope.q, claim.scope.greedy, own, checks, script,
    claim.formula, mkConst (name ++ `valid), mkConst (name ++ `pass), run]
  let tables := Expr.app (mkConst ``numbered) (.app (mkConst ``withLibrary) own)
  let same ← mkAppM ``Says.iff #[claim.proof, tables]
  (← popMainGoal).assign (mkAppN (.app (← mkAppM ``Iff.mp #[same]) holds) claim.arguments)

/-- `queens_check "FILE"` proves a first-order claim about the greedy queens from a certificate that
`queens decide` wrote. The file is sought beside the source. Lean's kernel checks all of it. -/
elab "queens_check " file:str : tactic => withMainContext do
  let file := file.getString
  let source := (file.splitOn "certificates/").getLast!
  ensureDeclared source
  let (claims, _) ← readGoal
  try
    let c ← ofExcept (← parse ((← folder) / file))
    let some claim := claims.find? (·.isOf c)
      | throwError "this certificate is for another claim, namely{indentD c.text}\n\
          `queens_decide` makes one for this goal."
    claim.close c (if (← getMainModule).getRoot == `Queens then [source] else [])
  catch error => throwError "{file}: {error.toMessageData}"

/-! ## Finding a certificate -/

/-- Runs `queens`, and ends it if the editor moves on. -/
private def queens (args : Array String) : CoreM IO.Process.Output := do
  let cmd := (← IO.getEnv "QUEENS").getD "queens"
  let absent := m!"cannot run `{cmd}`; install it, or name it in the variable QUEENS"
  let .ok child ← (IO.Process.spawn { cmd, args, stdin := .null, stdout := .piped, stderr := .piped }).toBaseIO
    | throwError absent
  let stdout ← IO.asTask child.stdout.readToEnd .dedicated
  let stderr ← IO.asTask child.stderr.readToEnd .dedicated
  while !(← IO.hasFinished stdout) do
    if ← (← read).cancelTk?.elim (pure false) (·.isSet) then
      child.kill
      discard child.wait
      throwInterruptException
    IO.sleep 10
  let exitCode ← child.wait
  if exitCode == 255 then throwError absent
  return { exitCode, stdout := ← IO.ofExcept stdout.get, stderr := ← IO.ofExcept stderr.get }

/-- What `queens decide --json` said, with each integer in one piece and with the tactic's options. -/
private def explain (output : IO.Process.Output) : String := Id.run do
  let json := (Json.parse output.stdout).toOption.getD .null
  let field (α : Type) [FromJson α] [Inhabited α] (name : String) := (json.getObjValAs? α name).toOption.getD default
  let notes := (output.stderr.replace "--max-states" "`queens_decide (maxStates := …)`").replace
    "--max-seconds" "`queens_decide (maxSeconds := …)`"
  if (json.getObjValAs? Bool "holds").toOption != some false then
    let reason := field String "reason"
    return (if reason.isEmpty then notes else s!"undecided: {reason}\n{notes}").trimAscii.copy
  let found := (field (List String) "variables").zip (field (List Int) "counterexample")
  let shown := found.filterMap fun (name, value) =>
    if name.startsWith "_" || name.endsWith "_minus" then none else
      let name := (name.dropSuffix "_plus").copy
      some s!"{name} = {value - (found.lookup (name ++ "_minus")).getD 0}"
  if shown.isEmpty then return "false"
  let isLeast := field Bool "least" && !found.any (·.1.endsWith "_minus")
  return s!"false: {if isLeast then "the least" else "a"} counterexample is {", ".intercalate shown}"

/-- The file beside the source that belongs to this use of the tactic, whatever its goal, so that an
edit leaves no second one. It is none that the source quotes, and no file of another kind. -/
private def ownFile (token : Syntax) : TacticM String := do
  let source := (← getFileMap).source
  let name := privateToUserName ((← Term.getDeclName?).getD `claim) |>.eraseMacroScopes.toString
  -- The uses before it are counted from its theorem's name, or for an `example` from the top.
  let before := String.Pos.Raw.extract source 0 (token.getPos?.getD 0)
  let since (text keyword : String) := (text.splitOn s!"{keyword} {(name.splitOn ".").getLast!}").getLast!
  let count := ((["theorem", "lemma"].foldl since before).splitOn "queens_").length
  let stem := s!"{(System.FilePath.fileStem (← getFileName)).getD ""}.{name}".map fun c =>
    if c.isAlphanum || c == '.' || c.toNat ≥ 128 then c else '_'
  let mut stem := if count == 1 then stem else s!"{stem}-{count}"
  repeat
    let file := stem ++ ".qcert"
    let isForeign := (← (readLimited ((← folder) / file) : IO _)).toOption.any fun bytes =>
      bytes.extract 0 magic.size != magic
    unless isForeign || source.contains (file ++ "\"") do break
    stem := stem ++ "-new"
  return stem ++ ".qcert"

/-- `(maxStates := N)` or `(maxSeconds := S)`, as `queens decide` has them. -/
syntax limitOption := atomic(" (" (&"maxStates" <|> &"maxSeconds") " := ") num ")"

/-- `queens_decide` proves a first-order claim about the greedy queens, from every hypothesis that it can
read. It runs the program `queens` (or `$QUEENS`), saves its certificate beside the source, and suggests
`queens_check`. Its options are `(maxStates := N)` and `(maxSeconds := S)`. -/
elab token:"queens_decide" options:limitOption* : tactic => withMainContext do
  let (claims, passed) ← readGoal
  let file ← ownFile token
  let path := (← folder) / file
  let suggest : TacticM Unit := do
    TryThis.addSuggestion (← getRef) (← `(tactic| queens_check $(Syntax.mkStrLit file)))
  if let .ok c ← parse path then
    if let some claim := claims.find? (·.isOf c) then
      claim.close c
      return ← suggest
  let limits := options.map fun option =>
    let flag := if (option.raw.find? (·.getAtomVal == "maxStates")).isSome then "states" else "seconds"
    s!"--max-{flag}={option.raw[3].toNat}"
  IO.FS.withTempDir fun scratch => do
    let fresh := scratch / "claim.qcert"
    let mut failure := ""
    for claim in claims do
      let output ← queens (#["decide", claim.text, "--json", "--certificate", fresh.toString] ++ limits)
      if output.exitCode == 0 then
        claim.close (← ofExcept (← parse fresh))
        let save := do IO.FS.writeBinFile path (← IO.FS.readBinFile fresh)
        match ← save.toBaseIO with
        | .ok () => return ← suggest
        | .error cause => return ← logInfo m!"proved, but the certificate was not saved: {cause}"
      failure := explain output
    discard (IO.FS.removeFile path).toBaseIO
    let unused ← ((← getLCtx).getFVars.filter passed.contains).mapM fun x =>
      return indentD m!"{x} : {← inferType x}"
    throwError if unused.isEmpty then m!"{failure}" else
      unused.foldl (· ++ ·) m!"{failure}\nThese are not in the language of claims, and were passed over:"

end Queens.Decide.Import
