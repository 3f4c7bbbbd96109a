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

/-- A goal, as a claim. -/
private structure Goal where
  /-- The goal, with its numbers and the hypotheses about them reverted. -/
  id : MVarId
  /-- The sequence. -/
  q : Expr
  /-- The proof that it is greedy. -/
  greedy : Expr
  /-- What the goal says. -/
  claim : Formula

/-- Reads the main goal. It speaks of a `q` that a hypothesis calls greedy, or else of `greedy`. -/
private def mainGoal : TacticM Goal := withMainContext do
  let type ← instantiateMVars (← getMainTarget)
  let numbers ← (collectFVars {} type).fvarIds.filterM fun x => return (← whnfR (← x.getType)).isConstOf ``Nat
  let (_, id) ← (← getMainGoal).revert (← sortFVarIds numbers) (preserveOrder := true)
    (clearAuxDeclsInsteadOfRevert := true)
  id.withContext do
    let type ← instantiateMVars (← id.getType)
    let given ← (← getLocalHyps).reverse.filterMapM fun h => do
      let_expr IsGreedy q := ← instantiateMVars (← inferType h) | return none
      return some (q, h)
    let known := given.push (mkConst ``Queens.greedy, mkConst ``isGreedy_greedy)
    let (q, greedy) := (known.find? (·.1.occurs type)).getD known[0]!
    return { id, q, greedy, claim := ← reify q type }

/-- A file beside the source. -/
private def beside (file : String) : CoreM System.FilePath :=
  return (System.FilePath.parent (← getFileName)).getD "." / file

/-- Proves the goal from the certificate in `file`. -/
private def Goal.close (goal : Goal) (file : String) : TacticM Unit := goal.id.withContext do
  let source := (file.splitOn "certificates/").getLast!
  ensureDeclared source
  let c ← match (← Queens.Import.readLimited (← beside file)) >>= readCertificate functionTables with
    | .ok c => pure c
    | .error cause => throwError "{file}: {cause}"
  if formulaText 0 c.claim != formulaText 0 goal.claim then
    throwError "{file}: this certificate is for another claim, namely{indentD c.text}\n\
      `queens_decide` makes one for this goal."
  let name ← mkAuxDeclName `_queens
  let (own, checks) := (mkConst (name ++ `tables), mkConst (name ++ `checks))
  try
    let script ← define name (toTypeExpr Script) (toExpr c.script)
    let claim := toExpr goal.claim
    c.add name [source] (.app (mkConst ``withLibrary))
    let run ← confirm (name ++ `run)
      (mkApp3 (mkConst ``Script.proves) script (mkApp2 (mkConst ``facts) own checks) claim)
      "the kernel rejects its script"
    goal.id.assign <| mkAppN (mkConst ``sound)
      #[goal.q, goal.greedy, own, checks, script, claim, mkConst (name ++ `valid), mkConst (name ++ `pass), run]
  catch error => throwError "{file}: {error.toMessageData}"
  replaceMainGoal []

/-- `queens_check "FILE"` proves a first-order claim about the greedy queens from a certificate that
`queens decide` wrote. The file is sought beside the source. Lean's kernel checks all of it. -/
elab "queens_check " file:str : tactic => do (← mainGoal).close file.getString

/-- `queens_decide` proves a first-order claim about the greedy queens. It runs the program `queens`
(or `$QUEENS`), saves its certificate beside the source, and suggests `queens_check`. -/
elab token:"queens_decide" : tactic => do
  let goal ← mainGoal
  let text := formulaText 0 goal.claim
  -- The hash keeps apart two uses in one theorem, and two theorems of one name.
  let stem := match ← Term.getDeclName? with
    | some (.str _ last) => String.ofList (last.toList.filter fun c => c.isAlphanum || c == '_')
    | _ => "claim"
  let file := s!"{stem}-{(hash text).toUInt32.toBitVec.toHex}.qcert"
  let cmd := (← IO.getEnv "QUEENS").getD "queens"
  let args := #["decide", text, "--certificate", (← beside file).toString]
  let .ok { exitCode, stdout, stderr } ← (IO.Process.output { cmd, args }).toBaseIO
    | throwError "cannot run `{cmd}`; install it, or name it in the variable QUEENS"
  if exitCode == 255 then throwError "cannot run `{cmd}`; install it, or name it in the variable QUEENS"
  if exitCode != 0 then throwError "{(stdout ++ stderr).trimAscii}\nThe claim was{indentD text}"
  goal.close file
  TryThis.addSuggestion token (← `(tactic| queens_check $(Syntax.mkStrLit file)))

end Queens.Decide.Import
