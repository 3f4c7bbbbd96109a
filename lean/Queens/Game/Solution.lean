module

public import Queens.Statement.Game

/-!
# How a game is solved

In a game that must end, the losing squares are the one set that no move stays in and that some move
reaches from every other square. Both games end, because each move lowers `2x + y`.
-/

@[expose] public section

namespace Queens.Game

variable {move : Nat × Nat → Nat × Nat → Prop} {safe : Nat × Nat → Prop} {x y x' y' : Nat}

/-- `safe` tells how to play: always move to a safe square. -/
structure IsSolution (move : Nat × Nat → Nat × Nat → Prop) (safe : Nat × Nat → Prop) : Prop where
  /-- Each move lowers `2x + y`. -/
  ends : ∀ s s', move s s' → 2 * s'.1 + s'.2 < 2 * s.1 + s.2
  /-- No move joins two safe squares. -/
  leaves : ∀ s s', safe s → move s s' → ¬ safe s'
  /-- Every other square has a move to a safe one. -/
  returns : ∀ s, ¬ safe s → ∃ s', move s s' ∧ safe s'

/-- The safe squares are the losing ones, and the rest are the winning ones. -/
theorem IsSolution.outcome (h : IsSolution move safe) (s : Nat × Nat) :
    (Losing move s ↔ safe s) ∧ (Winning move s ↔ ¬ safe s) := by
  have later (s') (_ : move s s') := h.outcome s'
  refine ⟨⟨?_, fun hs => ?_⟩, ?_, fun hs => ?_⟩
  · rintro ⟨wins⟩
    refine Classical.byContradiction fun hs => ?_
    have ⟨s', step, hs'⟩ := h.returns s hs
    exact (later s' step).2.mp (wins s' step) hs'
  · exact .of_every_move fun s' step => (later s' step).2.mpr (h.leaves s s' hs step)
  · rintro ⟨step, loses⟩ hs
    exact h.leaves s _ hs step ((later _ step).1.mp loses)
  · have ⟨s', step, hs'⟩ := h.returns s hs
    exact .of_move step ((later s' step).1.mpr hs')
termination_by 2 * s.1 + s.2
decreasing_by exact h.ends _ _ ‹_›

theorem IsSolution.losing_iff (h : IsSolution move safe) (s : Nat × Nat) : Losing move s ↔ safe s :=
  (h.outcome s).1

theorem IsSolution.winning_iff_not_losing (h : IsSolution move safe) (s : Nat × Nat) :
    Winning move s ↔ ¬ Losing move s := by
  rw [h.losing_iff, (h.outcome s).2]

/-- Wythoff's moves, with the distance eliminated. -/
theorem wythoffMove_iff : WythoffMove (x, y) (x', y') ↔
    x' < x ∧ y' = y ∨ x' = x ∧ y' < y ∨ x' < x ∧ x' + y = x + y' := by
  constructor
  · rintro ⟨t, pos, ⟨rfl, rfl⟩ | ⟨rfl, rfl⟩ | ⟨rfl, rfl⟩⟩
    · exact .inl ⟨Nat.lt_add_of_pos_right pos, rfl⟩
    · exact .inr (.inl ⟨rfl, Nat.lt_add_of_pos_right pos⟩)
    · exact .inr (.inr ⟨Nat.lt_add_of_pos_right pos, by omega⟩)
  · rintro (⟨lt, same⟩ | ⟨same, lt⟩ | ⟨lt, same⟩) <;>
      obtain ⟨t, rfl⟩ := Nat.exists_eq_add_of_lt lt <;> refine ⟨t + 1, t.succ_pos, ?_⟩
    · exact .inl ⟨rfl, same⟩
    · exact .inr (.inl ⟨same, rfl⟩)
    · exact .inr (.inr ⟨rfl, by omega⟩)

end Queens.Game
