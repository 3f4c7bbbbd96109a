module

public import Queens.Golden.Fast.Data
import Queens.Certify.Import
import Queens.Golden.Fast.Sound

/-! # The certificate passes, so the greedy sequence is tame -/

public section

namespace Queens

open History

theorem History.certificate_checked : certificate.check = true := by
  kernel_check_pieces certificate.pieces

theorem IsGreedy.isTame {q : Nat → Nat} (hq : IsGreedy q) : IsTame q :=
  (certificate.check_sound certificate_checked).isTame hq

end Queens
