module

public import Queens.Automaton.Bounds.Check
public import Queens.Automaton.Labels.Check
import Queens.Certify.Import
meta import Queens.Automaton.Read

/-!
# The automaton's committed certificates, as literals

The row automaton stands here twice: as `Queens.rowTable : List RowState`, of which the theorems
speak, and as `Queens.Automaton.rows : Table`, which the checkers use. The kernel checks that they
agree.
-/

@[expose] public section

-- The kernel goes a few calls deeper for each state, and a table may have 65,536.
set_option maxRecDepth 1000000

namespace Queens

open Automaton

import_literal rowTable : List RowState := Array.toList <$> loadRowStates

import_literal Automaton.rows : Table := Table.ofStates <$> loadRowStates

import_literal Automaton.labelled : Labelled := loadLabelled

import_literal Automaton.intervals : Intervals := loadIntervals

theorem Automaton.rowTable_eq : rowTable = rows.toList :=
  Table.eq_toList_of_lists (by decide +kernel)

end Queens
