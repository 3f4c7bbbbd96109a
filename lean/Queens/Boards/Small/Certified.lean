module

public import Queens.Boards.Small.Sound
import Queens.Certify.Import
meta import Queens.Boards.Small.Read

/-!
# The boards of `small-boards.json`, checked

This is the one module that reads them. The kernel runs `Small.check` on each.
-/

@[expose] public section

namespace Queens.Boards.Small

open Import

-- The list is a literal too, or each declaration would work it out again.
import_literal listed : List Small := pure all

import_literal diagrams : List Diagram := readCertificate file (read all)

private theorem all_exist : ∀ small ∈ all, small.Exists := by
  rw [show all = listed by kernel_check]
  exact exists_of_pieces diagrams 8 (by kernel_check_pieces .each _ _)

theorem allQueens_exist : ∀ small ∈ allQueens, small.Exists :=
  fun _ mem => all_exist _ (List.mem_append_left _ (List.mem_append_left _ mem))

theorem allDragons_exist : ∀ small ∈ allDragons, small.Exists :=
  fun _ mem => all_exist _ (List.mem_append_left _ (List.mem_append_right _ mem))

theorem allFrames_exist : ∀ small ∈ allFrames, small.Exists :=
  fun _ mem => all_exist _ (List.mem_append_right _ mem)

end Queens.Boards.Small
