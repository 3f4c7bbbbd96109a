module

public import Queens.Golden.Greedy
public import Queens.Statement.Game

/-!
# How a game is solved

In a game that must end, the losing squares are the one set that no move stays in and that some move
reaches from every other square. If each square has finitely many moves, the game also has exactly
one Sprague–Grundy table, whose zeros are that set. All our games end, because each move goes left
or straight down.
-/

@[expose] public section

namespace Queens.Game

variable {move : Nat × Nat → Nat × Nat → Prop} {safe : Nat × Nat → Prop} {T T' : Nat → Nat → Nat}
  {x y x' y' : Nat}

/-- Each move goes left, or straight down. So play must end. -/
def Ends (move : Nat × Nat → Nat × Nat → Prop) : Prop :=
  ∀ ⦃x y x' y'⦄, move (x, y) (x', y') → x' < x ∨ x' = x ∧ y' < y

/-! ## Who wins -/

/-- `safe` tells how to play: always move to a safe square. -/
structure IsSolution (move : Nat × Nat → Nat × Nat → Prop) (safe : Nat × Nat → Prop) : Prop where
  /-- Play must end. -/
  ends : Ends move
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
termination_by s
decreasing_by exact Prod.lex_def.mpr (h.ends ‹_›)

theorem IsSolution.losing_iff (h : IsSolution move safe) (s : Nat × Nat) : Losing move s ↔ safe s :=
  (h.outcome s).1

theorem IsSolution.winning_iff_not_losing (h : IsSolution move safe) (s : Nat × Nat) :
    Winning move s ↔ ¬ Losing move s := by
  rw [h.losing_iff, (h.outcome s).2]

/-! ## The Sprague–Grundy table -/

open Classical in
/-- The table of a game in which no move from row `y` of column `x` goes above row `top x y`. -/
private noncomputable def table (ends : Ends move) (top : Nat → Nat → Nat) (x y : Nat) : Nat :=
  leastAbsent <| (List.range (x + 1)).flatMap fun x' =>
    (List.range (top x y + 1)).filterMap fun y' =>
      if _ : move (x, y) (x', y') then some (table ends top x' y') else none
termination_by (x, y)
decreasing_by exact Prod.lex_def.mpr (ends ‹_›)

/-- A game that must end has a table, if the moves from each square stay below some row. -/
theorem Ends.exists_table (ends : Ends move) (top : Nat → Nat → Nat)
    (bounded : ∀ ⦃x y x' y'⦄, move (x, y) (x', y') → y' ≤ top x y) : ∃ T, IsGrundyOf move T := by
  refine ⟨table ends top, fun x y => ?_⟩
  have ⟨values, least, mem⟩ : ∃ values, table ends top x y = leastAbsent values ∧
      ∀ v, v ∈ values ↔ ∃ x' y', move (x, y) (x', y') ∧ table ends top x' y' = v := by
    refine ⟨_, by rw [table], fun v => ?_⟩
    simp only [List.mem_flatMap, List.mem_filterMap, List.mem_range, dite_eq_ite,
      Option.ite_some_none_eq_some]
    refine ⟨fun ⟨x', _, y', _, found⟩ => ⟨x', y', found⟩, fun ⟨x', y', step, value⟩ => ?_⟩
    have earlier := ends step
    exact ⟨x', by omega, y', Nat.lt_succ_of_le (bounded step), step, value⟩
  simp only [← mem, least]
  exact leastAbsent_spec values

/-- It has only one. -/
theorem Ends.table_unique (ends : Ends move) (hT : IsGrundyOf move T) (hT' : IsGrundyOf move T')
    (x y : Nat) : T x y = T' x y := by
  have later (x' y') (_ : move (x, y) (x', y')) := ends.table_unique hT hT' x' y'
  refine Nat.le_antisymm (Nat.le_of_not_lt fun h => ?_) (Nat.le_of_not_lt fun h => ?_)
  · have ⟨x', y', step, value⟩ := (hT x y).2 _ h
    exact (hT' x y).1 ⟨x', y', step, later x' y' step ▸ value⟩
  · have ⟨x', y', step, value⟩ := (hT' x y).2 _ h
    exact (hT x y).1 ⟨x', y', step, (later x' y' step).trans value⟩
termination_by (x, y)
decreasing_by exact Prod.lex_def.mpr (ends ‹_›)

/-- A move changes the value. -/
theorem value_ne_of_move (hT : IsGrundyOf move T) (step : move (x, y) (x', y')) :
    T x' y' ≠ T x y :=
  fun same => (hT x y).1 ⟨x', y', step, same⟩

/-- The losing squares are the zeros of the table. -/
theorem Ends.losing_iff (ends : Ends move) (hT : IsGrundyOf move T) (x y : Nat) :
    Losing move (x, y) ↔ T x y = 0 :=
  have zeros : IsSolution move fun s => T s.1 s.2 = 0 :=
    { ends
      leaves _ _ zero step zero' := value_ne_of_move hT step (zero'.trans zero.symm)
      returns s positive :=
        have ⟨x', y', found⟩ := (hT s.1 s.2).2 0 (Nat.pos_of_ne_zero positive)
        ⟨(x', y'), found⟩ }
  zeros.losing_iff (x, y)

/-! ## Wythoff's moves -/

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

theorem ends_wythoff : Ends WythoffMove := fun _ _ _ _ step =>
  match wythoffMove_iff.mp step with
  | .inl ⟨left, _⟩ | .inr (.inr ⟨left, _⟩) => .inl left
  | .inr (.inl down) => .inr down

/-! ## The greedy queens solve the queen's game

A move goes down the column, or to an attacking square in an earlier column. So no move joins two
greedy queens, a square above one moves down to it, and a square below one moves to the earlier
queen that attacks it. -/

variable {q : Nat → Nat}

theorem queenMove_iff :
    QueenMove (x, y) (x', y') ↔ x' = x ∧ y' < y ∨ x' < x ∧ Attacks x' y' x y := by
  have upLeft : (∃ t, 0 < t ∧ x' + t = x ∧ y' = y + t) ↔ x' < x ∧ x' + y' = x + y :=
    ⟨fun ⟨t, h⟩ => by omega, fun h => ⟨x - x', by lia⟩⟩
  have diagonal : (y' : Int) - x' = y - x ↔ x' + y = x + y' := by omega
  have column : ¬ (x' < x ∧ x' = x) := fun h => Nat.ne_of_lt h.1 h.2
  simp only [QueenMove, wythoffMove_iff, upLeft, Attacks, diagonal, and_or_left, column, false_or,
    or_assoc]
  exact or_left_comm

theorem ends_queen : Ends QueenMove := fun _ _ _ _ step =>
  (queenMove_iff.mp step).symm.imp_left And.left

theorem exists_table_queen : ∃ T, IsGrundy T :=
  ends_queen.exists_table (fun x y => x + y) fun _ _ _ _ step => by
    obtain ⟨_, _, ⟨-, rfl⟩ | ⟨-, rfl⟩ | ⟨-, rfl⟩⟩ | ⟨_, _, rfl, rfl⟩ := step <;> omega

theorem isSolution_queen (hq : IsGreedy q) : IsSolution QueenMove fun s => s.2 = q s.1 where
  ends := ends_queen
  leaves := by
    rintro ⟨x, y⟩ ⟨x', y'⟩ (rfl : y = q x) step (rfl : y' = q x')
    obtain ⟨rfl, lower⟩ | ⟨earlier, attack⟩ := queenMove_iff.mp step
    · exact Nat.lt_irrefl _ lower
    · exact hq.not_attacks earlier attack
  returns := by
    rintro ⟨x, y⟩ (off : y ≠ q x)
    obtain below | above := Nat.lt_or_gt_of_ne off
    · have ⟨i, attack⟩ := (hq x).2 y below
      exact ⟨(i, q i), queenMove_iff.mpr (.inr attack), rfl⟩
    · exact ⟨(x, q x), queenMove_iff.mpr (.inl ⟨rfl, above⟩), rfl⟩

end Queens.Game
