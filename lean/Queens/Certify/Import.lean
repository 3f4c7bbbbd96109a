module

public meta import Lean.Compiler.NoncomputableAttr
public meta import Lean.Elab.Command
public meta import Lean.Elab.Deriving.Basic
public meta import Lean.Elab.Tactic.ElabTerm
public meta import Queens.Certify.Json
public import Queens.Certify.Tree

/-!
# From a certificate file to a theorem

A module reads its files while it is elaborated, and `import_literal` adds their content as a
definition whose body is a literal. No Lean source is generated. The tactics `kernel_check` and
`kernel_check_pieces` then have the kernel run a checker on it.

Nothing here is trusted: the kernel checks each definition and each theorem that this file adds.
-/

public meta section

namespace Queens.Import

open Lean Meta Elab Command Tactic Kernel

/-! ## Files -/

/-- The folder `certificates` nearest above the file being elaborated. The working folder will not
do: it is another when this package is a dependency. -/
def certificateFolder : CommandElabM System.FilePath := do
  let source ← IO.FS.realPath (← getFileName)
  let mut above := source.parent
  while let some folder := above do
    if ← (folder / "certificates").isDir then return folder / "certificates"
    above := folder.parent
  throwError "no folder named certificates above {source}"

/-- Set by the lakefile, for the modules that Lake builds again when a certificate changes. -/
register_option queens.reads : String := {
  defValue := ""
  descr := "the certificate files that this module may read, separated by white space" }

section
variable {m : Type → Type} [Monad m] [MonadOptions m]

/-- The certificate files that the lakefile declares for this module. -/
def declaredFiles : m (List String) :=
  return (queens.reads.get (← getOptions)).split Char.isWhitespace |>.toStringList.filter (· != "")

/-- Fails if a module of this library is about to read a file that Lake does not know of, since a
change to that file would leave a stale proof. Other packages and lone files may read any. -/
def ensureDeclared [MonadEnv m] [MonadError m] (name : String) : m Unit := do
  if (← getMainModule).getRoot == `Queens && !(← declaredFiles).contains name then
    throwError "{name}: not declared for this module; see the library QueensData in lakefile.toml"

end

/-- The bytes of the certificate file `name`. -/
def readBytes (name : String) : CommandElabM ByteArray := do
  ensureDeclared name
  ofExcept (within (fun _ => name) (← readLimited ((← certificateFolder) / name)))

/-- The value that `files` makes, and the names of the files that it read. -/
def load {α : Type} (files : Load α) : CommandElabM (α × List String) := do
  let folder ← certificateFolder
  let names ← IO.mkRef []
  let text (name : String) : IO (Except String String) := do
    names.modify (· ++ [name])
    return (← readLimited (folder / name)) >>= decode
  let value ← (files text).run
  (← names.get).forM ensureDeclared
  return (← ofExcept value, ← names.get)

/-! ## The kernel -/

/-- Has the kernel check a declaration now, and without Lean's usual limits: its work is bounded by
the certificate. -/
private def declare (declaration : Declaration) (forceExpose := false) : CoreM Unit :=
  withOptions (Elab.async.set · false |> (maxHeartbeats.set · 0) |> (maxRecDepth.set · 1000000))
    (addDecl declaration forceExpose)

/-- Adds a theorem, and gives its name as a term. -/
def assert (name : Name) (type value : Expr) : CoreM Expr := do
  declare <| .thmDecl { name, levelParams := [], type, value }
  return .const name []

/-- Adds a definition, and gives its name as a term. For each certificate file that it comes from, a
trivial theorem `name._source.«file»` tells the audit so. -/
def define (name : Name) (type value : Expr) (files : List String := []) : CoreM Expr := do
  declare (forceExpose := true) <|
    .defnDecl { name, levelParams := [], type, value, hints := .regular 0, safety := .safe }
  for file in files do
    discard <| assert ((name.str "_source").str file) (mkConst ``True) (mkConst ``True.intro)
  return .const name []

/-- Adds the theorem that `test` is `true`, which the kernel finds by evaluation. The error is
`ifFalse` if it is not, or else the kernel's own reason, such as a lack of stack or memory. -/
def confirm (name : Name) (test : Expr) (ifFalse : MessageData) : CoreM Expr := do
  -- A certificate that could not be read leaves a hole, on which a check would run without end.
  if test.hasSorry then throwError "not checked, because of an earlier error"
  let type := mkApp3 (.const ``Eq [1]) (mkConst ``Bool) test (toExpr true)
  let before ← getEnv
  try assert name type reflBoolTrue
  catch error =>
    -- The error is only words by now. Asked directly, the kernel tells its kind.
    let declaration := .thmDecl { name, levelParams := [], type, value := reflBoolTrue }
    match before.addDeclCore 0 1000000 declaration (← read).cancelTk? with
    | .error (.declTypeMismatch ..) => throwError ifFalse
    | _ => throw error

/-! ## Literals

Where this namespace is open, `toExpr` writes raw numerals. The usual ones are wrapped in notation,
which the kernel would unfold at each use. -/

scoped instance (priority := high) rawNat : ToExpr Nat := ⟨mkRawNatLit, mkConst ``Nat⟩

scoped instance (priority := high) rawInt : ToExpr Int where
  toTypeExpr := mkConst ``Int
  toExpr
    | .ofNat n => .app (mkConst ``Int.ofNat) (mkRawNatLit n)
    | .negSucc n => .app (mkConst ``Int.negSucc) (mkRawNatLit n)

/-- Derives `ToExpr` for each type of ours in `type` that lacks it, the types of its fields first.
Unlike those of `deriving instance`, the instances are private unless the section is public. -/
partial def deriveToExpr (type : Expr) (pending : List Name := []) : CommandElabM Unit := do
  for name in type.getUsedConstants do
    let .inductInfo info ← getConstInfo name | continue
    let known ← liftTermElabM <| Option.isSome <$> (observing? do
      synthInstance (← mkAppM ``ToExpr #[← mkConstWithLevelParams name]))
    if name.getRoot != `Queens || name == ``Kernel.Tree || known || name ∈ pending then continue
    for constructor in info.ctors do
      deriveToExpr (← getConstInfo constructor).type (name :: pending)
    discard <| ((← derivingHandlersRef.get).getD ``ToExpr []).anyM (· #[name])

deriving instance ToExpr for Kernel.Tree

/-- Adds `noncomputable def name : α` in the current namespace, with the value that `files` makes as
its body. -/
def addLiteral {α : Type} [ToExpr α] (name : Name) (files : Load α) : CommandElabM Unit := do
  let name := (← getCurrNamespace) ++ name
  let (value, names) ← load files
  discard <| liftCoreM <| define name (toTypeExpr α) (toExpr value) names
  modifyEnv (addNoncomputable · name)

/-- `import_literal name : α := files` defines `name` as a literal, with the value that
`files : Load α` makes. The module must `meta import` what `files` runs. -/
elab "import_literal " name:ident " : " type:term " := " files:term : command =>
  withScope ({ · with isPublic := false, isMeta := true, attrs := [] }) do
    activateScoped `Queens.Import
    deriveToExpr (← liftTermElabM (Term.elabType type >>= instantiateMVars))
    elabCommand (← `(run_cmd addLiteral $(quote name.getId) ($files : Load $type)))

/-! ## Tactics -/

private def runCheck (test : Expr) : MetaM Expr := do
  confirm (← mkAuxDeclName `_check) test <| ← addMessageContext m!"the kernel finds that this \
    check is false; `queens check` names the entry at fault{indentExpr test}"

/-- `decide +kernel` for a goal without variables, with a plain message if it fails. `decide` would
evaluate the check again outside the kernel, get stuck, and blame the `Decidable` instance. -/
elab "kernel_check" : tactic => liftMetaFinishingTactic fun goal => do
  let test ← instantiateMVars (← mkDecide (← goal.getType))
  goal.assign <| mkAppN (mkConst ``of_decide_eq_true) (test.getAppArgs.push (← runCheck test))

/-- `kernel_check_pieces p` proves a claim from `p : Pieces claim`. The kernel runs each piece in a
declaration of its own. -/
elab "kernel_check_pieces " p:term : tactic => withMainContext do
  let claim ← getMainTarget
  let p ← Tactic.elabTermEnsuringType p (some (.app (mkConst ``Pieces) claim))
  let claim ← instantiateMVars claim
  if p.hasSorry then throwError "not checked, because of an earlier error"
  let count ← ofExceptKernelException <| Lean.Kernel.whnf (← getEnv) {} <|
    mkApp2 (mkConst ``Nat.add) (mkApp2 (mkConst ``Pieces.count) claim p) (mkRawNatLit 0)
  let some count := count.rawNatLit? | throwError "the pieces have no number{indentExpr p}"
  let piece := mkApp2 (mkConst ``Pieces.piece) claim p
  let mut proof := Expr.app (mkConst ``Pieces.pass_zero) piece
  for k in [:count] do
    let k := mkRawNatLit k
    proof := mkApp4 (mkConst ``Pieces.pass_succ) piece k proof (← runCheck (.app piece k))
  (← popMainGoal).assign (mkApp3 (mkConst ``Pieces.sound) claim p proof)

end Queens.Import
