import Queens.Boards.Fewest.Check
import Queens.Boards.Fewest.Read
import Queens.Certify.Import

open Queens Import Boards Fewest

import_literal planted : Nat := readCertificate flowsFile readTable

theorem rejected : Fewest.check planted = false :=
  List.all_eq_false.2 ⟨PART, by decide, by decide +kernel⟩
