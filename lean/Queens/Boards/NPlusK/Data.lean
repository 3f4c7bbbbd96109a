module

public import Queens.Boards.NPlusK.Check
import Queens.Certify.Import
meta import Queens.Boards.NPlusK.Read

/-!
# The committed boards, as literals

The boards of each theorem have their own literal, so that the audit sees which files it rests on.
-/

@[expose] public section

namespace Queens.Boards

open Kernel

import_literal nineQueensBoard : Tree (Demand × Diagram) := loadFiles [nineQueensFile]

import_literal sixOnFiveBoard : Tree (Demand × Diagram) := loadFiles [sixOnFiveFile]

import_literal seedBoards : Tree (Demand × Diagram) := loadFiles seedFiles

import_literal smallBoards : Tree (Demand × Diagram) := loadSmall

end Queens.Boards
