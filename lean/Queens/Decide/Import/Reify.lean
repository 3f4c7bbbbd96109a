module

public meta import Lean.Meta.AppBuilder
public meta import Lean.Meta.SynthInstance
public meta import Lean.Meta.Transform
public meta import Lean.Meta.WHNF
public import Queens.Decide.Formula
public import Queens.Decide.Words

/-!
# From a goal to a formula

One pass gives the formula, its text for `queens decide`, and the proof that it says what the goal
says. The kernel checks that proof, so a mistake here proves nothing. `docs/qcert.md` has the rules,
which `rust/decide/src/claim/lower.rs` follows too.
-/

public meta section

namespace Queens.Decide.Import

open Lean Meta

/-- The lemmas that a goal is rewritten with: graphs, equations and equivalences. The first that fits
is taken. -/
def rules : List Name := [
  ``Words.toNat, ``Words.natAbs, ``Words.sub, ``Words.div, ``Words.ediv, ``Words.mod, ``Words.emod,
  ``Words.residue_graph, ``Words.minNat, ``Words.minInt, ``Words.maxNat, ``Words.maxInt,
  ``Words.iteProp, ``Words.iteNumber, ``Words.finLiteral, ``Words.injective, ``Words.surjective,
  ``Words.qInv, ``Words.upperCount, ``Words.lowerCount, ``Words.upperColumn, ``Words.lowerColumn,
  ``Words.A275884, ``Words.A199134,
  ``Nat.succ_eq_add_one, ``Nat.pred_eq_sub_one, ``Int.ofNat_eq_natCast, ``Int.neg_mul,
  ``Int.mul_neg, ``Function.comp_apply, ``ne_eq, ``gt_iff_lt, ``ge_iff_le,
  ``Nat.dvd_iff_mod_eq_zero, ``Int.dvd_iff_emod_eq_zero, ``List.mem_cons, ``List.mem_nil_iff,
  ``List.mem_range, ``Fin.val_mk, ``Fin.ext_iff, ``Fin.lt_def, ``Fin.le_def, ``decide_eq_decide,
  ``decide_eq_true_iff, ``decide_eq_false_iff_not, ``beq_iff_eq, ``bne_iff_ne, ``eq_iff_iff]

/-- Where a part of a goal stands. -/
structure Scope where
  /-- The sequence. -/
  q : Expr
  /-- The proof that it is greedy. -/
  greedy : Expr
  /-- The variables from the innermost on, each with its name in the text. -/
  bound : List (Expr × String) := []
  /-- The values of those variables, as a list. -/
  env : Expr := .app (.const ``List.nil [0]) Nat.mkType
  /-- The names of the next variables, where they are the parts of an integer. -/
  next : List String := []

/-- Reads a part of a goal. -/
abbrev ReifyM := ReaderT Scope MetaM

/-- A term or a formula. -/
structure Reading where
  /-- As `queens decide` reads it. -/
  text : String
  /-- A proof of `Denotes` or `Says`, whose type holds the term or formula. -/
  proof : Expr
  deriving Inhabited

/-- Fails on a part of the goal that no claim can say. -/
private def outside {α : Type} (e : Expr) : MetaM α :=
  throwError "this is not in the language of claims:{indentExpr e}\n\
    A claim has natural numbers and integers, `q` with a hypothesis `IsGreedy q`, the functions of \
    `Statement/Claims.lean`, and linear arithmetic in which each factor and divisor is a constant."

/-- Without annotations, `let` and redexes. -/
def tidy (e : Expr) : MetaM Expr := do
  Core.betaReduce <| ← Core.transform (← zetaReduce (← instantiateMVars e))
    (post := fun part => return .done part.consumeMData)

/-- `Nat`, `Int` or `Fin`, if the type is one of them. -/
def sortOf? (type : Expr) : MetaM (Option Name) :=
  return (← whnfR type).getAppFn.constName?.filter [``Nat, ``Int, ``Fin].contains

/-- The value of a numeral, or of a power of numerals. With `all`, also of their sums and products. -/
private partial def constant? (all : Bool) (e : Expr) : Option Nat :=
  match_expr e with
  | HPow.hPow _ _ _ _ a b => return (← constant? all a) ^ (← (constant? all b).filter (· ≤ 10000))
  | HAdd.hAdd _ _ _ _ a b => do guard all; return (← constant? all a) + (← constant? all b)
  | HMul.hMul _ _ _ _ a b => do guard all; return (← constant? all a) * (← constant? all b)
  | _ => e.nat? <|> e.rawNatLit?

/-- Whether the factor of `a * b` is on the left, its value, the factor itself, and the other side. -/
private def factor? (a b : Expr) : Option (Bool × Nat × Expr × Expr) :=
  [false, true].findSome? fun all =>
    (constant? all a).map (true, ·, a, b) <|> (constant? all b).map (false, ·, b, a)

/-- `a = b`, which the kernel will see by unfolding. -/
private def byRfl (a b : Expr) : MetaM Expr := do mkExpectedTypeHint (← mkEqRefl b) (← mkEq a b)

/-! ## Rewriting -/

/-- An instance of one of the `rules`, about `e`. -/
private def rule? (e : Expr) : ReifyM (Option Expr) := rules.findSomeM? fun name => do
  let left (conclusion : Expr) := conclusion.appFn!.appArg!
  let head := (left (← getConstVal name).type.getForallBody).getAppFn
  unless head.constName? == e.getAppFn.constName? do return none
  withNewMCtxDepth do
    let lemma ← mkConstWithFreshMVarLevels name
    let (arguments, _, conclusion) ← forallMetaTelescope (← inferType lemma)
    unless ← withReducible (isDefEq (left conclusion) e) do return none
    if (← instantiateMVars conclusion.appArg!) == e then return none
    -- What is left to show is that `q` is greedy, an instance, or that a divisor is positive.
    for x in ← arguments.filterM (not <$> ·.mvarId!.isAssigned) do
      let wanted ← instantiateMVars (← inferType x)
      if wanted.isAppOf ``IsGreedy then
        unless wanted.appArg! == (← read).q do return none
        x.mvarId!.assign (← read).greedy
      else if (← isClass? wanted).isSome then
        let some found ← synthInstance? wanted | return none
        x.mvarId!.assign found
      else
        unless (constant? true wanted.appArg!).any (0 < ·) do outside e
        x.mvarId!.assign (← mkDecideProof wanted)
    instantiateMVars (mkAppN lemma arguments)

/-- That `e` equals what its definition says. Lean's own are not unfolded. -/
private def unfolding (e : Expr) : MetaM Expr := do
  let simpler ← whnfCore e
  if simpler != e then return ← byRfl e simpler
  let .const name levels := e.getAppFn | outside e
  let module := (← getEnv).getModuleIdxFor? name |>.map ((← getEnv).header.moduleNames[·.toNat]!)
  if module.any (·.getRoot == `Init) || name == ``IsGreedy then outside e
  let some body ← unfoldDefinition? e | outside e
  -- Without the arguments, the kernel has nothing that it could evaluate.
  let value := (← getConstInfo name).instantiateValueLevelParams! levels
  if body != value.beta e.getAppArgs then return ← byRfl e body
  e.getAppArgs.foldlM mkCongrFun (← byRfl e.getAppFn value)

/-- The symbols of arithmetic, which stay. -/
private def arithmetic : List Name := [``HAdd.hAdd, ``HSub.hSub, ``HMul.hMul, ``HPow.hPow, ``Neg.neg,
  ``Nat.cast, ``NatCast.natCast, ``floorMulPhi, ``floorDivPhi]

/-- A graph or an equation for the first number inside `e` that needs one, arguments before their
function; and `e` with something else in that place. -/
private partial def firstInside (e : Expr) : ReifyM (Option (Expr × (Expr → Expr))) := do
  let (f, arguments) := (e.getAppFn, e.getAppArgs)
  let parameters := (← getFunInfoNArgs f arguments.size).paramInfo
  for (a, i) in arguments.zipIdx do
    if a.isFVar || (constant? false a).isSome || parameters[i]?.any (·.hasFwdDeps) then continue
    unless (← sortOf? (← inferType a)).any (· != ``Fin) do continue
    let put (b : Expr) := mkAppN f (arguments.set! i b)
    unless a.isAppOf ``ite do
      if let some (h, inner) ← firstInside a then return some (h, put ∘ inner)
    if let some h ← rule? a then return some (h, put)
    unless a.isApp && a.appFn! == (← read).q || arithmetic.any a.isAppOf do
      return some (← unfolding a, put)
  return none

/-! ## Numbers -/

/-- The term that `e` is, once it needs no more rewriting. -/
private partial def term (e : Expr) : ReifyM Reading := do
  let { q, env, bound, .. } ← read
  let leaf (text : String) (kind : Name) (number : Nat) : MetaM Reading := do
    let t := Expr.app (mkConst kind) (mkRawNatLit number)
    return ⟨text, mkApp5 (mkConst ``Denotes.mk) q env t e (← mkEqRefl e)⟩
  let apply (name : String) (k : Nat) : ReifyM Reading := do
    let (k, t) := (mkRawNatLit k, ← term e.appArg!)
    let same ← byRfl (mkApp2 (mkConst ``function) q k) e.appFn!
    return ⟨s!"{name}({t.text})", ← mkAppM ``Denotes.apply #[k, same, t.proof]⟩
  if let some i := bound.findIdx? (·.1 == e) then return ← leaf bound[i]!.2 ``Decide.Term.var i
  if let some c := constant? false e then return ← leaf (toString c) ``Decide.Term.const c
  if e.isApp && e.appFn! == q then return ← apply "q" 0
  match_expr e with
  | floorMulPhi _ => apply "floorMulPhi" 1
  | floorDivPhi _ => apply "floorDivPhi" 2
  | HAdd.hAdd _ _ _ _ a b =>
    let (a, b) := (← term a, ← term b)
    return ⟨s!"({a.text} + {b.text})", ← mkAppM ``Denotes.add #[a.proof, b.proof]⟩
  | HMul.hMul _ _ _ _ a b =>
    let some (isLeft, c, factor, other) := factor? a b | outside e
    let (lemma, t) := (if isLeft then ``Denotes.timesLeft else ``Denotes.timesRight, ← term other)
    return ⟨s!"({c} * {t.text})", ← mkAppM lemma #[← byRfl factor (mkRawNatLit c), t.proof]⟩
  | _ => outside e

/-- A sum of natural numbers, which may have no summand; and the proof that it equals another. -/
private abbrev Side := Option Expr × Expr

private def Side.add : Option Expr → Option Expr → MetaM Side
  | some a, some b => return (mkNatAdd a b, ← mkEqRefl (mkNatAdd a b))
  | none, some b => return (b, .app (mkConst ``Nat.zero_add) b)
  | a, none => return (a, .app (mkConst ``Nat.add_zero) (a.getD (mkNatLit 0)))

private def Side.times (c : Expr) : Option Expr → MetaM Side
  | some a => return (mkNatMul c a, ← mkEqRefl (mkNatMul c a))
  | none => return (none, .app (mkConst ``Nat.mul_zero) c)

/-- What an integer adds and what it takes away, with the proof of `Parts`. -/
private partial def parts (e : Expr) : MetaM (Option Expr × Option Expr × Expr) := do
  let natural (n : Expr) := return (some n, none, ← mkAppM ``Parts.cast #[← byRfl e (mkIntNatCast n)])
  let finish (lemma : Name) (given : Array Expr) (plus minus : Side) :=
    return (plus.1, minus.1, ← mkAppM lemma (given ++ #[plus.2, minus.2]))
  if let some c := constant? false e then return ← natural (mkNatLit c)
  match_expr e with
  | Nat.cast _ _ n => natural n
  | NatCast.natCast _ _ n => natural n
  | Neg.neg _ _ a => let (p, n, h) ← parts a; return (n, p, ← mkAppM ``Parts.neg #[h])
  | HAdd.hAdd _ _ _ _ a b =>
    let ((p, n, h), (p', n', h')) := (← parts a, ← parts b)
    finish ``Parts.add #[h, h'] (← Side.add p p') (← Side.add n n')
  | HSub.hSub _ _ _ _ a b =>
    let ((p, n, h), (p', n', h')) := (← parts a, ← parts b)
    finish ``Parts.sub #[h, h'] (← Side.add p n') (← Side.add n p')
  | HMul.hMul _ _ _ _ a b =>
    let some (isLeft, c, factor, other) := factor? a b | outside e
    let (c, (p, n, h)) := (mkNatLit c, ← parts other)
    finish (if isLeft then ``Parts.timesLeft else ``Parts.timesRight)
      #[← byRfl factor (mkIntNatCast c), h] (← Side.times c p) (← Side.times c n)
  | _ => outside e

/-! ## Statements -/

/-- The words that `queens decide` does not take for names. -/
private def keywords : List String := ["q", "floorMulPhi", "floorDivPhi", "HasDigits", "forall",
  "exists", "and", "or", "not", "True", "true", "False", "false", "def", "Nat", "Prop"]

/-- The user's name for a variable, as far as `queens decide` can read it and it hides no other. -/
private def nameFor (name : Name) : ReifyM String := do
  let isLetter (c : Char) := c.isAlpha || c == '_' || 'α' ≤ c && c ≤ 'ω' && c != 'λ'
  let letters := name.eraseMacroScopes.toString.toList.filter fun c =>
    isLetter c || c.isDigit || c == '\'' || '₀' ≤ c && c ≤ '₉'
  let taken := keywords ++ (← read).bound.map (·.2)
  let mut text := String.ofList (if letters.head?.any isLetter then letters else 'x' :: letters)
  while taken.contains text || taken.contains (text ++ "_plus") do text := text.push '\''
  return text

/-- The formula that `e` is. An atom names its functions' values with `∀` if `all`, and else with `∃`:
whichever can join the nearest quantifier. -/
partial def reify (all : Bool) (e : Expr) : ReifyM Reading := withIncRecDepth do
  let { q, env, bound, next, .. } ← read
  -- `h` rewrites `e`.
  let onward (h : Expr) : ReifyM Reading := do
    let type ← inferType h
    let rest ← reify all (← tidy type.appArg!)
    let h ← mkExpectedTypeHint (← if type.isEq then mkAppM ``Iff.of_eq #[h] else pure h)
      (mkIff e (← inferType rest.proof).appArg!)
    return { rest with proof := ← mkAppM ``Says.of_iff #[h, rest.proof] }
  let unknown : ReifyM Reading := do onward (← (← rule? e).getDM (unfolding e))
  let join (lemma : Name) (symbol : String) (a b : Reading) (first : Array Expr := #[]) :=
    return Reading.mk s!"({a.text} {symbol} {b.text})" (← mkAppM lemma (first ++ #[a.proof, b.proof]))
  let atom (rest : ReifyM Reading) : ReifyM Reading := do
    let some (h, put) ← firstInside e | rest
    let type ← inferType h
    let P := Expr.lam `y type.getAppArgs[0]! (put (.bvar 0)) .default
    onward (← if type.isEq then mkCongrArg P h else mkAppM (if all then ``Graph.all else ``Graph.ex) #[h, P])
  let compare (natural integer : Name) (symbol : String) (type a b : Expr) : ReifyM Reading := do
    match ← sortOf? type with
    | some ``Nat => atom do join natural symbol (← term a) (← term b)
    | some ``Int => atom do
      let ((p, n, h), (p', n', h')) := (← parts a, ← parts b)
      let (left, right) := (← Side.add p n', ← Side.add p' n)
      let swapped ← mkEqTrans (mkApp2 (mkConst ``Nat.add_comm) (n.getD (mkNatLit 0)) (p'.getD (mkNatLit 0))) right.2
      onward (← mkAppM integer #[← mkAppM ``Parts.sub #[h, h', left.2, swapped]])
    | _ => unknown
  let quantify (isAll : Bool) (type body : Expr) : ReifyM Reading := do
    let pick {α : Type} (a b : α) := if isAll then a else b
    let name := if body.isLambda then body.bindingName! else `x
    let inside (x : Expr) (all : Bool) : ReifyM Reading := do
      let inner ← reify all (body.beta #[x])
      return { inner with proof := ← mkLambdaFVars #[x] inner.proof }
    if ← isProp type then
      let (first, second) := (← reify (all != isAll) type, ← withLocalDeclD name type (inside · all))
      return ← join (pick ``Says.imp ``Says.andThen) (pick "->" "and") first second #[body]
    let text ← next.head?.getDM (nameFor name)
    match ← sortOf? type with
    | some ``Nat => withLocalDeclD name type fun x => do
      let env := mkApp3 (.const ``List.cons [0]) Nat.mkType x env
      let inner ← withReader ({ · with bound := (x, text) :: bound, env, next := next.tail }) (inside x isAll)
      return ⟨s!"({pick "forall" "exists"} {text}, {inner.text})", ← mkAppM (pick ``Says.all ``Says.ex) #[body, inner.proof]⟩
    | some ``Int => withReader ({ · with next := [text ++ "_plus", text ++ "_minus"] }) do
      onward (← mkAppM (pick ``int_all ``int_ex) #[body])
    | some _ => withReader ({ · with next := [text] }) do
      onward (← mkAppOptM (pick ``Fin.forall_iff ``Fin.exists_iff) #[(← whnfR type).appArg!, body])
    | none => outside e
  if let .forallE name type body info := e then return ← quantify true type (.lam name type body info)
  match_expr e with
  | True => return ⟨"True", mkApp2 (mkConst ``Says.top) q env⟩
  | False => return ⟨"False", mkApp2 (mkConst ``Says.bottom) q env⟩
  | Eq type a b => compare ``Says.eq ``Parts.eq_iff "=" type a b
  | LT.lt type _ a b => compare ``Says.lt ``Parts.lt_iff "<" type a b
  | LE.le type _ a b => compare ``Says.le ``Parts.le_iff "<=" type a b
  | Not a => let a ← reify (!all) a; return ⟨s!"(not {a.text})", ← mkAppM ``Says.not #[a.proof]⟩
  | And a b => join ``Says.and "and" (← reify all a) (← reify all b)
  | Or a b => join ``Says.or "or" (← reify all a) (← reify all b)
  | Iff a b => join ``Says.equiv "<->" (← reify false a) (← reify false b)
  | Exists type body => quantify false type body
  | HasDigits t pattern => atom do
    let .lit (.strVal text) ← whnfD pattern | outside e
    let (t, letters) := (← term t, toExpr text.toList)
    let same ← byRfl (.app (mkConst ``String.ofList) letters) pattern
    return ⟨s!"HasDigits({t.text}, {text.quote})", ← mkAppM ``Says.digits #[letters, same, t.proof]⟩
  | _ => unknown

end Queens.Decide.Import
