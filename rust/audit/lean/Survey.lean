import Lean.DocString
import Lean.Meta.Eqns
import Lean.Meta.Instances
import Lean.PrettyPrinter
import Lean.Widget.TaggedText

/-!
# What the claim says

`lean --run Survey.lean` loads the compiled claim, and prints as JSON each theorem and definition
that is written there. It prints them from their terms, with every cast shown and every name linked
to its definition. A claim in the fragment of `Fragment.lean` has no say in how they are printed.
-/

open Lean Meta

/-- The module that states the theorems. -/
def challenge : Name := `Queens.Challenge

/-- A printer that knows the claim's definitions. A tag in its output is a place in their list. -/
abbrev PrintM := ReaderT (Array Name) MetaM

/-- Keeps the tags that lead to one of them. A constructor or field leads to its type. -/
def linked (printed : FormatWithInfos) : PrintM Format := do
  let (definitions, env) := (← read, ← getEnv)
  let target (tag : Nat) : Option Nat := do
    let name ← match ← printed.infos.get? tag with
      | .ofTermInfo info => info.expr.constName?
      | .ofDelabTermInfo info => info.expr.constName?
      | .ofFieldInfo info => info.projName
      | _ => none
    let isPart := (env.find? name).any (·.isCtor) || env.isProjectionFn name
    definitions.idxOf? (if isPart then name.getPrefix else name)
  let rec retag : Format → Format
    | .tag tag inner => match target tag with
      | some place => if inner.pretty.contains ' ' then retag inner else .tag place inner
      | none => retag inner
    | .append left right => .append (retag left) (retag right)
    | .nest indent inner => .nest indent (retag inner)
    | .group inner behavior => .group (retag inner) behavior
    | other => other
  return retag printed.fmt

def term (e : Expr) : PrintM Format := do linked (← ppExprWithInfos e)

/-- `keyword name binders : type`. Neighbours of one type share a bracket. -/
def heading (keyword : String) (name : Name) (locals : Array Expr) (type : Expr) :
    PrintM Format := do
  let locals ← locals.toList.mapM (getFVarLocalDecl ·)
  let groups := locals.splitBy fun a b => a.type == b.type && a.binderInfo == b.binderInfo
  let binders ← groups.mapM fun group => do
    let names := " ".intercalate (group.map (·.userName.toString))
    let type ← term group.head!.type
    return match group.head!.binderInfo with
      | .default => f!"({names} : {type})"
      | .instImplicit => f!"[{type}]"
      | _ => f!"\{{names} : {type}}"
  let parts := f!"{keyword} {name}" :: binders ++ [f!": {← term type}"]
  return .fill (.nest 4 (.joinSep parts .line))

/-- Gives the variables that have no name, as after `|`, one that can be printed. -/
def withNames {α : Type} (locals : Array Expr) (action : PrintM α) : PrintM α := do
  let mut context ← getLCtx
  for one in locals do
    let name := (← getFVarLocalDecl one).userName
    if name.hasMacroScopes && !(← getFVarLocalDecl one).binderInfo.isInstImplicit then
      context := context.setUserName one.fvarId! (context.getUnusedName `arg)
  withLCtx' context action

/-- The term of a recursive definition is a tower of recursors. It is shown by the equation that
Lean proves of that term. -/
def definition (info : DefinitionVal) : PrintM Format := do
  let print (locals : Array Expr) (body : Expr) := withNames locals do
    let type ← instantiateForall info.type locals
    let value ← if body.isSorry then pure f!"sorry" else term body
    return (← heading "def" info.name locals type) ++ " :=" ++ .nest 2 ("\n" ++ value)
  match ← getUnfoldEqnFor? info.name with
  | none => lambdaTelescope info.value print
  | some name =>
    let equation := (← getConstInfo name).type
    forallTelescope equation fun locals sides => print locals sides.appArg!

/-- A structure by its fields, and any other type by its constructors. -/
def type (info : InductiveVal) : PrintM Format :=
  forallBoundedTelescope info.type info.numParams fun parameters sort => do
    let isRecord := isStructure (← getEnv) info.name
    let line (label : String) (type : Expr) : PrintM Format :=
      return .nest 2 ("\n" ++ .group (.nest 4 (label ++ " :" ++ .line ++ (← term type))))
    let lines ← info.ctors.flatMapM fun name => do
      let type ← instantiateForall (← getConstInfo name).type parameters
      unless isRecord do return [← line s!"| {name.getString!}" type]
      forallTelescope type fun fields _ => fields.toList.mapM fun field => do
        line (← field.fvarId!.getUserName).toString (← inferType field)
    let keyword := if isRecord then "structure" else "inductive"
    return (← heading keyword info.name parameters sort) ++ " where" ++ .join lines

/-- A declaration as pieces: a string, or a string and the name that it leads to. -/
def text (name : Name) : PrintM (Array Json) := do
  let definitions ← read
  let format ← match ← getConstInfo name with
    | .defnInfo info => definition info
    | .inductInfo info => type info
    | _ => pure f!"theorem {← linked (← PrettyPrinter.ppSignature name)}"
  let parts := match Widget.TaggedText.prettyTagged format (w := 100) with
    | .append parts => parts
    | part => #[part]
  return parts.map fun
    | part@(.tag (place, _) _) => toJson (part.stripTags, definitions[place]!)
    | part => part.stripTags

/-- The docstring, and then those of the constructors or fields. -/
def doc (name : Name) : MetaM String := do
  let env ← getEnv
  let parts := if isStructure env name then (getStructureFields env name).toList.map (name ++ ·)
    else if let some (.inductInfo info) := env.find? name then info.ctors else []
  let parts ← parts.filterMapM fun part => do
    return (← findDocString? env part).map (s!"`{part.getString!}`: {·.trimAscii}")
  return "\n\n".intercalate (((← findDocString? env name).getD "").trimAscii.copy :: parts)

/-- The declarations that are written in a module, with their lines. The rest are made by Lean. -/
def writtenIn (module : ModuleData) : MetaM (Array (Nat × Name)) := do
  let env ← getEnv
  let found ← module.constants.filterMapM fun info => do
    let place (name : Name) := (declRangeExt.find? (level := .server) env name).map (·.range.pos)
    let some start := place info.name | return none
    let isPart := info.isCtor || env.isProjectionFn info.name
    let isDerived ← [info.name, info.name.getPrefix].anyM fun name =>
      return (← isInstance name) && place name == start
    return if isPart || isDerived then none else (start.line, info.name)
  return found.qsort (·.1 < ·.1)

/-- The last heading `## …` of the challenge above this line. -/
def sectionAt (env : Environment) (line : Nat) : String :=
  let docs := (getModuleDoc? env challenge).getD #[] |>.filter (·.declarationRange.pos.line < line)
  let lines := docs.toList.flatMap (·.doc.splitOn "\n")
  (lines.filterMap (·.dropPrefix? "## ")).getLast?.elim "" (·.trimAscii.copy)

def survey : MetaM Json := do
  let env ← getEnv
  let modules := (env.header.moduleNames.zip env.header.moduleData).filter (·.1.getRoot == `Queens)
  let written ← modules.flatMapM fun (module, data) => return (← writtenIn data).map (module, ·)
  let isTheorem (name : Name) := env.find? name matches some (.thmInfo _)
  let definitions := (written.map (·.2.2)).filter (!isTheorem ·)
  Json.arr <$> written.mapM fun (module, line, name) => do
    return Json.mkObj [
      ("name", toJson name), ("is_theorem", isTheorem name),
      -- A reader would take such a name for Lean's own.
      ("hides_core", name.getRoot != `Queens || env.contains (.mkSimple name.getString!)),
      ("module", toJson module), ("line", line), ("section", sectionAt env line),
      ("doc", ← doc name), ("text", .arr (← (text name).run definitions))]

/-- Prints the list, in the order of the imports and of each file. -/
def main : IO Unit := do
  initSearchPath (← findSysroot)
  unsafe enableInitializersExecution
  let env ← importModules #[{ module := challenge }] {} (loadExts := true)
  let options := Options.empty |>.set `pp.deepTerms true |>.set `pp.maxSteps (1000000 : Nat)
    |>.set `pp.coercions.types true |>.set `pp.funBinderTypes true |>.set `pp.tagAppFns true
    |>.set `pp.structureInstances.defaults true
  let context := { fileName := "", fileMap := default, options, currNamespace := `Queens }
  IO.println (← survey.run'.toIO context { env }).1.compress
