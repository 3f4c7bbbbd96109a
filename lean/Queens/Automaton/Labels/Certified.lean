import Queens.Automaton.Labels.EvenChunks
import Queens.Automaton.Labels.OddChunks
import Queens.Automaton.Labels.Sound

/-! # The certificate passes, so the row automaton computes the greedy sequence -/

namespace Queens.Automaton

theorem labelled_checked : labelled.check rows = true :=
  labelled.check_of_chunks start_checked labels_checked fun
    | 0, _ => chunk₀_checked | 1, _ => chunk₁_checked | 2, _ => chunk₂_checked
    | 3, _ => chunk₃_checked | 4, _ => chunk₄_checked | 5, _ => chunk₅_checked
    | 6, _ => chunk₆_checked | 7, _ => chunk₇_checked | 8, _ => chunk₈_checked
    | 9, _ => chunk₉_checked | 10, _ => chunk₁₀_checked | 11, _ => chunk₁₁_checked
    | 12, _ => chunk₁₂_checked | 13, _ => chunk₁₃_checked | 14, _ => chunk₁₄_checked
    | 15, _ => chunk₁₅_checked | _ + 16, _ => by omega

theorem rows_computes {q : Nat → Nat} (hq : IsGreedy q) : rows.Computes q :=
  labelled.check_sound labelled_checked hq

end Queens.Automaton
