module

public import Queens.Automaton.Data
public import Queens.Statement
import Queens.Automaton.Labels.Sound
import Queens.Certify.Import

/-! # The certificate passes, piece by piece, so the row automaton computes the greedy sequence -/

public section

namespace Queens.Automaton

open Kernel

private theorem labelled_checked : labelled.check rows = true := by
  kernel_check_pieces labelled.pieces rows

theorem rows_computes {q : Nat → Nat} (hq : IsGreedy q) : rows.Computes q :=
  labelled.check_sound labelled_checked hq

end Queens.Automaton
