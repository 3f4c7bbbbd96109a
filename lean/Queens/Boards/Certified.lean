module

public import Queens.Boards.Sound
import Queens.Certify.Import
meta import Queens.Boards.Read

/-!
# The boards of `certificates/boards`, checked

This is the one module that reads them. The kernel runs `check` on each.
-/

@[expose] public section

namespace Queens.Boards

open Import

import_literal nineQueensDiagram : Diagram := readCertificate nineQueensFile readDiagram

import_literal sixOnFiveDiagram : Diagram := readCertificate sixOnFiveFile readDiagram

import_literal dragonDiagrams : List Diagram :=
  (List.range 13).mapM fun k => readCertificate (dragonsFile k) readDiagram

theorem nineQueens_holds : Claim.nineQueens.Holds :=
  check_sound (d := nineQueensDiagram) (by kernel_check)

theorem sixOnFive_holds : Claim.sixOnFive.Holds :=
  check_sound (d := sixOnFiveDiagram) (by kernel_check)

theorem dragons_holds (k : Nat) (hk : k < 13) : (Claim.dragons k).Holds :=
  have checked : ∀ k, k < 13 → dragonDiagrams[k]?.any (check (.dragons k)) = true := by
    kernel_check_pieces .each _ _
  have ⟨_, _, passes⟩ := (Option.any_eq_true _ _).mp (checked k hk)
  check_sound passes

end Queens.Boards
