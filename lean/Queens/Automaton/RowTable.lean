import Queens.Automaton.Read
import Queens.Automaton.Table
import Queens.Import.Literal

/-!
# The row automaton of `certificates/automaton.json`

This module defines two literals: `Queens.rowTable : List RowState`, of which the theorems speak,
and `Queens.Automaton.rows : Table`, which the checkers use. The kernel checks that they agree.
-/

-- The kernel goes a few calls deeper for each state, and a table may have 65,536.
set_option maxRecDepth 1000000

namespace Queens

open Lean Import Automaton

instance : Quotable RowState where
  type := mkConst ``RowState
  quote s := mkApp3 (mkConst ``RowState.mk) (Quotable.quote s.next) (Quotable.quote s.upper)
    (Quotable.quote s.offset)

instance : Quotable Table := ⟨mkConst ``Table, fun t => quoteNats ``Table.mk #[t.size, t.cells]⟩

run_cmd do
  let states ← readCertificate "automaton.json" readRowStates
  addLiteral `rowTable states.toList
  addLiteral `Automaton.rows (Table.ofStates states)

theorem Automaton.rowTable_eq : rowTable = rows.toList :=
  Table.eq_toList_of_lists (by decide +kernel)

end Queens
