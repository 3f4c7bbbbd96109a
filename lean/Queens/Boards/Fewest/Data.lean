module

import Queens.Certify.Import
meta import Queens.Boards.Fewest.Read

/-! # The committed table of flows, as the literal `Queens.Boards.Fewest.table` -/

@[expose] public section

namespace Queens.Boards.Fewest

import_literal table : Nat := loadTable

end Queens.Boards.Fewest
