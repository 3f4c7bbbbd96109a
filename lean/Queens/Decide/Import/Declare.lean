module

public import Queens.Certify.Import
public import Queens.Decide.Import.Read
public meta import Queens.Decide.Import.Read

/-! # From a certificate to definitions, and to theorems that the kernel checks -/

public meta section

namespace Queens.Decide.Import

open Lean Meta Queens.Import

run_cmd [``Table, ``Script, ``Check].forM (deriveToExpr <| mkConst ·)

/-- A proof of `Passes tests`, from so many theorems. -/
def passes (name : Name) (what : String) (tests : Expr) (count : Nat) : CoreM Expr := do
  let gap := toExpr (count - 1)
  let mut proof := mkApp2 (mkConst ``Strides.zero) tests gap
  for i in [:count] do
    let stride ← confirm (name.str s!"stride_{i}") (mkApp3 (mkConst ``strided) tests gap (toExpr i))
      m!"the kernel rejects {what}"
    proof := mkApp5 (mkConst ``Strides.succ) tests gap (toExpr i) proof stride
  return mkApp3 (mkConst ``Strides.passes) tests gap proof

/-- Adds `name.tables`, `name.checks`, and the theorems `name.valid : AllValid name.tables` and
`name.pass : AllPass (numbered (all name.tables)) name.checks`. -/
def Certificate.add (c : Certificate) (name : Name) (files : List String) (all : Expr → Expr) :
    CoreM Unit := do
  let cons (type : Expr) := mkApp3 (.const ``List.cons [0]) type
  let mut (tables, valid) := (toExpr ([] : List Table), mkConst ``AllValid.nil)
  for (t, i) in c.tables.zipIdx.reverse do
    let name := name.str s!"table_{i}"
    let t ← define name (toTypeExpr Table) (toExpr t)
    let tests ← passes name "one of its tables" (.app (mkConst ``Table.tests) t) 1
    valid := mkApp4 (mkConst ``AllValid.cons) t tables tests valid
    tables := cons (toTypeExpr Table) t tables
  tables ← define (name ++ `tables) (toTypeExpr (List Table)) tables files
  discard <| assert (name ++ `valid) (.app (mkConst ``AllValid) tables) valid
  let numbered := Expr.app (mkConst ``numbered) (all tables)
  let mut (checks, pass) := (toExpr ([] : List Check), Expr.app (mkConst ``AllPass.nil) numbered)
  for ((check, count), i) in c.checks.zipIdx.reverse do
    let name := name.str s!"check_{i}"
    let check ← define name (toTypeExpr Check) (toExpr check)
    let tests ← passes name s!"its check number {i}" (mkApp2 (mkConst ``Check.tests) numbered check) count
    pass := mkApp5 (mkConst ``AllPass.cons) numbered check checks tests pass
    checks := cons (toTypeExpr Check) check checks
  checks ← define (name ++ `checks) (toTypeExpr (List Check)) checks
  discard <| assert (name ++ `pass) (mkApp2 (mkConst ``AllPass) numbered checks) pass

end Queens.Decide.Import
