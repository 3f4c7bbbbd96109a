module

public import Queens.Boards.Classes
public import Queens.Boards.Runs
public import Queens.Boards.Small.Certified

/-!
# N+k boards of every size

The definitions are in `Queens/Statement/Boards.lean` and `Queens/Statement/Symmetry.lean`. Chatham
and co-authors have N+k queens for `n > 25k`, and for `k ≤ 3`.
-/

@[expose] public section

namespace Queens.Boards

/-- With `k ≥ 1` pawns, `n + k` queens fit every side `n ≥ 8k + 32`. With up to three pawns, they fit
every side `n ≥ k + 5`. -/
theorem n_plus_k_queens (n k : Nat) (hk : 1 ≤ k) (hn : 8 * k + 32 ≤ n ∨ k ≤ 3 ∧ k + 5 ≤ n) :
    ∃ b : Board n n, b.IsNPlusK .queen k := by
  by_cases large : 8 * k + 32 ≤ n
  · have ⟨_, fit⟩ := Runs.exists_fit hk large
    exact fit.exists_board
  · exact Small.allQueens_exist (.queens n k) <| List.mem_flatMap.mpr
      ⟨k, List.mem_range'_1.mpr (by omega),
        List.mem_map.mpr ⟨n, List.mem_range'_1.mpr (by omega), rfl⟩⟩

/-- For `n ≥ 2k + 5`, these are exactly the symmetry classes of the N+k dragon king boards. -/
theorem dragons_symmetric (n k : Nat) (hn : 2 * k + 5 ≤ n) (s : Symmetry) :
    (∃ b : Board n n, b.IsNPlusK .dragon k ∧ b.HasSymmetry s) ↔
      s = .none ∨ s = .diagonal ∨
        (s = .half ∨ s = .diagonals) ∧ (n % 2 = 1 ∨ k % 2 = 0) ∧ n ≠ 5 ∨
        s = .quarter ∧ (n % 4 ≤ 1 ∧ k % 4 = 0 ∨ n % 4 = 3 ∧ k % 4 = 1) ∧ n ≠ 7 := by
  refine Iff.trans (b := s.Admits n k) ⟨fun ⟨_, h, symmetry⟩ => symmetry.admits h hn,
    fun h => h.exists_board hn Small.allDragons_exist Small.allFrames_exist⟩ ?_
  cases s <;> simp [Symmetry.Admits]

end Queens.Boards
