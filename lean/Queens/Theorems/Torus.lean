module

public import Queens.Boards.Torus

/-!
# Queens on a torus

The definition is in `Queens/Statement/Torus.lean`.
-/

@[expose] public section

namespace Queens.Boards

/-- Pólya's theorem: `n ≥ 1` queens fit a torus of side `n` exactly when neither 2 nor 3 divides
`n`. -/
theorem toroidal_iff (n : Nat) (hn : 1 ≤ n) :
    (∃ column, IsToroidal n column) ↔ ¬ 2 ∣ n ∧ ¬ 3 ∣ n :=
  ⟨fun ⟨_, h⟩ => ⟨h.not_two_dvd hn, h.not_three_dvd hn⟩,
    fun ⟨two, three⟩ => ⟨_, isToroidal_knight two three⟩⟩

end Queens.Boards
