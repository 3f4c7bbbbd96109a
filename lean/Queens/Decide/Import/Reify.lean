module

public meta import Lean.Meta.Offset
public meta import Lean.Meta.WHNF
public import Queens.Decide.Formula
public meta import Queens.Decide.Formula

/-!
# From a goal to a formula, and from that to text

The kernel compares the formula's meaning with the goal, so a mistake here proves nothing.
-/

public meta section

namespace Queens.Decide.Import

open Lean Meta

/-- Fails on a part of the goal that no claim can say. -/
private def outside {α : Type} (e : Expr) : MetaM α :=
  throwError "this is not in the language of claims:{indentExpr e}\n\
    A claim has natural numbers, `q` with a hypothesis `IsGreedy q`, `+`, constant multiples, \
    `floorMulPhi`, `floorDivPhi`, `HasDigits`, comparisons, connectives and quantifiers."

/-- Goes on with what a user's definition stands for. Lean's own arithmetic is not unfolded. -/
private def unfolding {α : Type} (e : Expr) (continue_ : Expr → MetaM α) : MetaM α := do
  let simpler ← whnfCore e
  if simpler != e then return ← continue_ simpler
  let some name := e.getAppFn.constName? | outside e
  let module := (← getEnv).getModuleIdxFor? name |>.map ((← getEnv).header.moduleNames[·.toNat]!)
  if module.any (·.getRoot == `Init) then outside e
  (← unfoldDefinition? e).elim (outside e) continue_

/-- The value of a numeral, or of a power of numerals. -/
private partial def numeral? (e : Expr) : Option Nat :=
  match_expr e with
  | HPow.hPow _ _ _ _ base exponent =>
    return (← numeral? base) ^ (← (numeral? exponent).filter (· ≤ 10000))
  | _ => e.consumeMData.nat? <|> e.rawNatLit?

variable (q : Expr)

/-- The term that `e` is, where `bound` lists the variables from the innermost on. -/
private partial def reifyTerm (bound : List Expr) (e : Expr) : MetaM Term := do
  if let some i := bound.idxOf? e then return .var i
  if let some c := numeral? e then return .const c
  if e.isApp && e.appFn! == q then return .apply 0 (← reifyTerm bound e.appArg!)
  match_expr e with
  | floorMulPhi t => .apply 1 <$> reifyTerm bound t
  | floorDivPhi t => .apply 2 <$> reifyTerm bound t
  | HAdd.hAdd _ _ _ _ a b => return .add (← reifyTerm bound a) (← reifyTerm bound b)
  | HMul.hMul _ _ _ _ a b =>
    match numeral? a, numeral? b with
    | some c, _ => .times false c <$> reifyTerm bound b
    | _, some c => .times true c <$> reifyTerm bound a
    | _, _ => outside e
  | HSub.hSub _ _ _ _ _ _ =>
    throwError "subtraction stops at 0, so move the term to the other side:{indentExpr e}"
  | _ => unfolding e (reifyTerm bound)

/-- The formula that `e` is. -/
partial def reify (e : Expr) (bound : List Expr := []) : MetaM Formula := do
  let natural (type : Expr) : MetaM Unit := do
    unless (← whnfR type).isConstOf ``Nat do outside e
  let compare (how : Comparison) (type a b : Expr) : MetaM Formula := do
    natural type
    return .compare how (← reifyTerm q bound a) (← reifyTerm q bound b)
  let under (type predicate : Expr) : MetaM Formula := do
    natural type
    let name := if predicate.isLambda then predicate.bindingName! else `x
    withLocalDeclD name type fun x => reify (predicate.beta #[x]) (x :: bound)
  if let .forallE name type body info := e then
    if !body.hasLooseBVars && (← isProp type) then return .imp (← reify type bound) (← reify body bound)
    return .all (← under type (.lam name type body info))
  match_expr e with
  | True => return .truth true
  | False => return .truth false
  | Eq type a b => compare .eq type a b
  | Ne type a b => .not <$> compare .eq type a b
  | LT.lt type _ a b => compare .lt type a b
  | LE.le type _ a b => compare .le type a b
  | GT.gt type _ a b => compare .lt type b a
  | GE.ge type _ a b => compare .le type b a
  | Not f => .not <$> reify f bound
  | And f g => return .and (← reify f bound) (← reify g bound)
  | Or f g => return .or (← reify f bound) (← reify g bound)
  | Iff f g => return .iff (← reify f bound) (← reify g bound)
  | Exists type predicate => .ex <$> under type predicate
  | HasDigits t pattern =>
    let .lit (.strVal text) ← whnfR pattern | outside e
    return .digits text.toList (← reifyTerm q bound t)
  | _ => unfolding e (reify · bound)

/-- A term under `depth` quantifiers, as `queens decide` reads it. -/
def termText (depth : Nat) : Term → String
  | .var i => s!"x{depth - 1 - i}"
  | .const c => toString c
  | .add a b => s!"({termText depth a} + {termText depth b})"
  | .times _ c t => s!"({c} * {termText depth t})"
  | .apply f t => s!"{["q", "floorMulPhi", "floorDivPhi"].getD f "G"}({termText depth t})"

/-- A formula, as `queens decide` reads it. -/
def formulaText (depth : Nat := 0) : Formula → String
  | .truth value => if value then "True" else "False"
  | .compare how a b =>
    s!"{termText depth a} {match how with | .eq => "=" | .lt => "<" | .le => "<="} {termText depth b}"
  | .accepts k terms => s!"table{k}{terms.map (termText depth)}"
  | .digits pattern t => s!"HasDigits ({termText depth t}) {(String.ofList pattern).quote}"
  | .not f => s!"(not {formulaText depth f})"
  | .and f g => s!"({formulaText depth f} and {formulaText depth g})"
  | .or f g => s!"({formulaText depth f} or {formulaText depth g})"
  | .imp f g => s!"({formulaText depth f} -> {formulaText depth g})"
  | .iff f g => s!"({formulaText depth f} <-> {formulaText depth g})"
  | .all f => s!"(forall x{depth}, {formulaText (depth + 1) f})"
  | .ex f => s!"(exists x{depth}, {formulaText (depth + 1) f})"

end Queens.Decide.Import
