import Queens.History.EvenChunks
import Queens.History.OddChunks
import Queens.History.Sound

/-! # The certificate passes, so the greedy sequence is tame -/

namespace Queens

open History

theorem History.certificate_checked : certificate.check = true :=
  certificate.check_of_chunks start_checked graph_checked fun
    | 0, _ => chunk₀_checked | 1, _ => chunk₁_checked | 2, _ => chunk₂_checked
    | 3, _ => chunk₃_checked | 4, _ => chunk₄_checked | 5, _ => chunk₅_checked
    | 6, _ => chunk₆_checked | 7, _ => chunk₇_checked

theorem IsGreedy.isTame {q : Nat → Nat} (hq : IsGreedy q) : IsTame q :=
  certificate.check_sound certificate_checked hq

end Queens
