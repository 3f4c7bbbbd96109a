import Lean.Data.Json.Elab
import Lean.PrettyPrinter

/-!
# What the theorems rest on, and what their statements mention

`lake env lean --run lean/Tools/Survey.lean OUT.json` loads the built library and writes down the
facts that `rust/audit` judges. It follows the constants itself, because `#print axioms` reads a
summary that the build stored, and that can miss an axiom behind a structure.

The library is loaded as data: none of its code runs, and none of its notation is in force.
-/

open Lean

namespace Tools.Survey

/-! ## Walking the constants -/

/-- Every constant that `info` names: in its type, its value, its constructors or its recursor. -/
def mentions (env : Environment) (info : ConstantInfo) : Array Name :=
  info.type.getUsedConstants ++ match info with
    | .defnInfo { value, .. } | .thmInfo { value, .. } | .opaqueInfo { value, .. } =>
      value.getUsedConstants
    | .inductInfo type =>
      (type.all ++ type.ctors ++ [mkRecName type.name].filter env.contains).toArray
    | .ctorInfo constructor => #[constructor.induct]
    | .recInfo recursor =>
      recursor.all.toArray ++ recursor.rules.toArray.flatMap (·.rhs.getUsedConstants)
    | .axiomInfo _ | .quotInfo _ => #[]

/-- The constants that a walk met, each with those that name it. -/
abbrev Users := Std.HashMap Name (List Name)

/-- Follows `edges` from `roots` as far as they go. -/
def walk (env : Environment) (edges : ConstantInfo → Array Name) (roots : Array Name) :
    IO Users := do
  let mut users : Users := .ofList (roots.toList.map (·, []))
  let mut todo := roots.toList
  repeat
    let name :: rest := todo | break
    todo := rest
    let some info := env.find? name | throw <| .userError s!"{name} is used but not declared"
    for next in edges info do
      unless users.contains next do todo := next :: todo
      users := users.alter next fun known => name :: known.getD []
  return users

/-- The constants that lead to `target`, each with the one that names `target` on the way. -/
def Users.leadingTo (users : Users) (target : Name) : Std.HashMap Name Name := Id.run do
  let mut found : Std.HashMap Name Name := {}
  let mut todo := (target :: users.getD target []).map fun name => (name, name)
  repeat
    let (name, through) :: rest := todo | break
    todo := rest
    unless found.contains name do
      found := found.insert name through
      if name != target then todo := (users.getD name []).map (·, through) ++ todo
  return found

/-! ## Writing a term down -/

/-- All that the kernel sees of a term. Names of bound variables mean nothing, and are left out. -/
def spell (text : String) : Expr → String
  | .app function argument =>
    (spell ((spell (text.push '(') function).push ' ') argument).push ')'
  | .lam _ type body _ => (spell (spell (text ++ "(fun ") type ++ " => ") body).push ')'
  | .forallE _ type body _ => (spell (spell (text ++ "(∀ ") type ++ ", ") body).push ')'
  | .letE _ type value body _ =>
    (spell (spell (spell (text ++ "(let ") type ++ " := ") value ++ "; ") body).push ')'
  | .proj _ index value => spell text value ++ s!".{index}"
  | .mdata _ term => spell text term
  | atom => text ++ toString atom

/-- The type of a constant, and for a definition its value too. -/
def spellConstant : ConstantInfo → String
  | .defnInfo { type, value, .. } => spell (spell "" type ++ " := ") value
  | info => spell "" info.type

/-- A term made of numerals and constructors alone, as JSON: a list is an array, and a structure an
object. Any other term gives `none`. -/
partial def literal? (env : Environment) (term : Expr) : Option Json := do
  if let .lit (.natVal n) := term then return toJson n
  if let some (_, members) := term.listLit? then return toJson (← members.mapM (literal? env))
  let .ctorInfo constructor ← env.find? (← term.getAppFn.constName?) | none
  match constructor.name, term.getAppArgs with
  | ``Int.ofNat, #[.lit (.natVal n)] => return toJson n
  | ``Int.negSucc, #[.lit (.natVal n)] => return toJson (Int.negSucc n)
  | _, arguments =>
    let fields := constructor.type.getForallBinderNames.zip arguments.toList
      |>.drop constructor.numParams
    return .mkObj (← fields.mapM fun (name, value) => return (name.toString, ← literal? env value))

/-- Prints a theorem's statement. `core` holds nothing of the library but names and types, so that
no notation of the library's can disguise a term. -/
def printStatement (core : Environment) (name : Name) : IO String := do
  let options := Options.empty |>.set `pp.deepTerms true |>.set `pp.maxSteps (1000000 : Nat)
    |>.set `pp.coercions.types true |>.set `pp.funBinderTypes true
  let context := { fileName := "", fileMap := default, options, currNamespace := `Queens }
  let (signature, _) ← (PrettyPrinter.ppSignature name).run'.toIO context { env := core }
  return signature.fmt.pretty 100

/-- Lean's core, with the names and types of `constants` added. -/
def coreWith (modules : Array Name) (constants : Array ConstantInfo) : IO Environment := do
  unsafe enableInitializersExecution
  let core ← importModules (modules.map ({ module := · })) {} (loadExts := true)
  constants.foldlM (init := core) fun core info => do
    let stub := Declaration.axiomDecl { info.toConstantVal with isUnsafe := false }
    let .ok core := core.addDeclCore 0 0 stub none (doCheck := false)
      | throw <| .userError s!"cannot declare {info.name}"
    return core

/-! ## The survey -/

/-- The built library. -/
structure Library where
  env : Environment
  /-- The modules that were loaded from the toolchain's own folder. -/
  coreModules : NameSet

/-- Loads `Queens`. -/
def Library.load (toolchain : System.FilePath) : IO Library := do
  let env ← importModules #[{ module := `Queens }] {}
  let folder := (← IO.FS.realPath (← getLibDir toolchain)).components
  let core ← env.header.moduleNames.filterM fun module =>
    return folder.isPrefixOf (← IO.FS.realPath (← findOLean module)).components
  return { env, coreModules := .ofArray core }

/-- The module that declares a constant. -/
def Library.moduleOf (library : Library) (name : Name) : Name :=
  (library.env.getModuleIdxFor? name).elim .anonymous (library.env.header.moduleNames[·.toNat]!)

/-- Whether Lean's core declares a constant. -/
def Library.isCore (library : Library) (name : Name) : Bool :=
  library.coreModules.contains (library.moduleOf name)

/-- The library's own modules, with their contents, in the order of import. -/
def Library.modules (library : Library) : Array (Name × ModuleData) :=
  library.env.header.moduleNames.zip library.env.header.moduleData
    |>.filter (!library.coreModules.contains ·.1)

/-- The line on which a constant was written, unless Lean generated it. -/
def Library.line? (library : Library) (name : Name) : Option Nat :=
  (declRangeExt.find? (level := .server) library.env name).map (·.range.pos.line)

/-- Everything that `Queens.Theorems` and the modules below it declare, in the order written. -/
def Library.declarations (library : Library) : Array ConstantInfo :=
  library.modules.filter (Name.isPrefixOf `Queens.Theorems ·.1) |>.flatMap fun (_, data) =>
    data.constNames.filterMap library.env.find?
      |>.qsort fun a b => (library.line? a.name).getD 0 < (library.line? b.name).getD 0

/-- Whether this is a theorem for users: not private, and not a lemma that Lean generated. -/
def Library.isPromised (library : Library) (info : ConstantInfo) : Bool :=
  info matches .thmInfo _ && !info.name.isInternalOrNum &&
    ((library.line? info.name).isSome || !library.env.contains info.name.getPrefix)

/-- The constants of a walk, sorted by name. -/
def Library.constants (library : Library) (users : Users) (keep : ConstantInfo → Bool) :
    Array ConstantInfo :=
  (users.keysArray.filterMap library.env.find?).filter keep
    |>.qsort (·.name.toString < ·.name.toString)

/-- The facts, in the shape that `rust/audit/src/survey.rs` reads. -/
def Library.survey (library : Library) (toolchain : System.FilePath) : IO Json := do
  let env := library.env
  let declarations := library.declarations
  let promised := (declarations.filter library.isPromised).map (·.name)
  let proofs ← walk env (mentions env) (declarations.map (·.name))
  let axioms := (library.constants proofs (· matches .axiomInfo _)).map fun info =>
    (info.name, proofs.leadingTo info.name)
  -- A statement's meaning does not depend on the proofs inside it, and core need not be entered.
  let statements ← walk env (roots := promised) fun info =>
    if library.isCore info.name then #[]
    else if info matches .thmInfo _ then info.type.getUsedConstants
    else mentions env info
  let own := library.constants statements (!library.isCore ·.name)
  let coreModules := (statements.keysArray.filter library.isCore).map library.moduleOf
  let printer ← coreWith (#[`Init] ++ coreModules) own
  let describe (info : ConstantInfo) := json% {
    name : $(info.name), module : $(library.moduleOf info.name), term : $(spellConstant info) }
  let declarations ← declarations.mapM fun info => do
    let statement ←
      if promised.contains info.name then some <$> printStatement printer info.name else pure none
    let axioms := axioms.filterMap fun (name, users) => users[info.name]?.map fun through =>
      json% { name : $name, core : $(library.isCore name), through : $through }
    return (describe info).mergeObj <| json% { statement : $statement, axioms : $axioms }
  let definitions := (own.filter (!· matches .thmInfo _ | .recInfo _)).map fun info =>
    let reached := promised.filter (statements.leadingTo info.name).contains
    let literal := info.value?.bind (literal? env)
    (describe info).mergeObj <| json% { theorems : $reached, literal : $literal }
  let modules := library.modules.map fun (name, data) =>
    let imports := (data.imports.map Import.module).filter (!library.coreModules.contains ·)
    json% { name : $name, imports : $imports }
  return json% {
    toolchain : $(toolchain.toString), modules : $modules, declarations : $declarations,
    definitions : $definitions, constants : $(proofs.size) }

end Tools.Survey

/-- Writes the survey to the file named. -/
def main (arguments : List String) : IO Unit := do
  let [output] := arguments | throw <| .userError "usage: Survey OUT.json"
  let toolchain ← findSysroot
  initSearchPath toolchain
  let survey ← (← Tools.Survey.Library.load toolchain).survey toolchain
  IO.FS.writeFile output survey.compress
