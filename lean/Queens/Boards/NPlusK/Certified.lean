module

public import Queens.Boards.NPlusK.Dragons
public import Queens.Boards.NPlusK.Sound
import Queens.Boards.NPlusK.Data
import Queens.Boards.NPlusK.Symmetry
import Queens.Certify.Import

/-! # The committed boards pass the check, so the boards that start from them exist -/

public section

namespace Queens.Boards

variable {n k : Nat}

theorem nineQueens_isMet : Demand.nineQueens.IsMet :=
  check_sound (c := nineQueensBoard) (by kernel_check) rfl _ List.mem_cons_self

theorem sixOnFive_isMet : Demand.sixOnFive.IsMet :=
  check_sound (c := sixOnFiveBoard) (by kernel_check) rfl _ List.mem_cons_self

theorem dragonsFit_seed (k : Nat) (few : k < 13) : DragonsFit (if k < 12 then k + 5 else 12) k :=
  have ⟨b, peaceful, pawns, pieces⟩ : (Demand.seed k).IsMet :=
    check_sound (c := seedBoards) (demands := (List.range 13).map .seed) (by kernel_check)
      (by kernel_check) _ (List.mem_map_of_mem (List.mem_range.mpr few))
  ⟨b, peaceful, pawns, pieces⟩

private theorem small_isMet : ∀ demand ∈ Demand.small, demand.IsMet :=
  check_sound (by kernel_check_pieces pieces smallBoards) (by kernel_check)

/-- With one to three pawns, the sides that are too short for the runs have their queens too. -/
theorem exists_small_queens (pawns : 1 ≤ k ∧ k ≤ 3) (side : k + 5 ≤ n ∧ n < 8 * k + 32) :
    ∃ b : Board n n, b.IsNPlusK .queen k :=
  have listed : .men .queen n k (n + k) ∈ Demand.smallQueens :=
    List.mem_flatMap.mpr ⟨k, List.mem_range'_1.mpr (by omega),
      List.mem_map.mpr ⟨n, List.mem_range'_1.mpr (by omega), rfl⟩⟩
  have ⟨b, peaceful, pawns, pieces⟩ :=
    small_isMet _ (List.mem_append_left _ (List.mem_append_left _ listed))
  ⟨b, peaceful, pawns, pieces⟩

/-- A class has a dragon king board exactly at the sizes that it admits. -/
theorem exists_symmetric_iff (hn : 2 * k + 5 ≤ n) (s : Symmetry) :
    (∃ b : Board n n, b.IsNPlusK .dragon k ∧ b.HasSymmetry s) ↔ s.Admits n k :=
  ⟨fun ⟨_, h, symmetry⟩ => symmetry.admits h hn, fun h => h.exists_board hn
    (fun _ mem => small_isMet _ (List.mem_append_left _ (List.mem_append_right _ mem)))
    fun _ mem => small_isMet _ (List.mem_append_right _ mem)⟩

end Queens.Boards
