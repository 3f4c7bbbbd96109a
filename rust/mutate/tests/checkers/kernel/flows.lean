import Queens.Boards.Fewest.Read
import Queens.Certify.Import

open Queens.Boards.Fewest

import_literal planted : Nat := loadTable

theorem rejected : ¬ check planted := (pieces planted).refutes PART (by kernel_check)
