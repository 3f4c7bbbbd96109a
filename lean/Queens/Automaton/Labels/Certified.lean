module

public import Queens.Automaton.Labels.Data
public import Queens.Automaton.Labels.Sound
public import Queens.Automaton.RowTable
import Queens.Certify.Import

/-! # The certificate passes, piece by piece, so the row automaton computes the greedy sequence -/

@[expose] public section

namespace Queens.Automaton

open Kernel

theorem labelled_checked : labelled.check rows = true := by
  kernel_check_pieces labelled.pieces rows

theorem rows_computes {q : Nat → Nat} (hq : IsGreedy q) : rows.Computes q :=
  labelled.check_sound labelled_checked hq

end Queens.Automaton
