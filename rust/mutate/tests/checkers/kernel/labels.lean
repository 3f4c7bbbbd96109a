import Queens.Automaton.Read
import Queens.Certify.Import

open Queens Automaton

import_literal table : Table := Table.ofStates <$> loadRowStates
import_literal planted : Labelled := loadLabelled

theorem rejected : ¬ planted.check table := (planted.pieces table).refutes PART (by kernel_check)
