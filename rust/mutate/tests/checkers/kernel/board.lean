import Queens.Boards.NPlusK.Read
import Queens.Certify.Import

open Queens Boards

import_literal planted : Kernel.Tree (Demand × Diagram) := loadFiles files

theorem rejected : ¬ check planted := (pieces planted).refutes PART (by kernel_check)
