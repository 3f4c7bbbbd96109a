module

public import Queens.Boards.Fewest.Check
import Queens.Certify.Import
meta import Queens.Boards.Fewest.Read

/-!
# The table of `certificates/pawn-flows.json`, checked

The kernel runs the check in two halves, since it keeps all that it computes until one ends.
-/

@[expose] public section

namespace Queens.Boards.Fewest

open Import

import_literal table : Nat := readCertificate flowsFile readTable

private theorem rims_pass : rims.all fun shape => checkShape table shape.1 shape.2 := by kernel_check

private theorem inner_passes : [(3, 3)].all fun shape => checkShape table shape.1 shape.2 := by
  kernel_check

theorem table_passes : check table := by
  rw [check, shapes, List.all_append, rims_pass, inner_passes]
  rfl

end Queens.Boards.Fewest
