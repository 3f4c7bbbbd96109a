import Queens.Boards.Placement
import Queens.Kernel.Basic

/-!
# Listing every solution of the classical puzzle

`placements` adds one row at a time. For every side it is proved to list each solution once and
nothing else, so its length is their number. The kernel runs it on sides 2, 3 and 8.
-/

namespace Queens.Boards

open Kernel

variable {n rows : Nat} {columns : List Nat}

/-- No queen in `columns`, of which the first is `distance` rows away, attacks column `c`. The
recursor is used bare because the kernel spends most of the search here. -/
noncomputable def isFree (c : Nat) (columns : List Nat) : (distance : Nat) → Bool :=
  columns.rec (fun _ => true) fun c' _ rest distance =>
    pick (c.beq c') false <| pick ((c.add distance).beq c') false <|
      pick ((c'.add distance).beq c) false (rest distance.succ)

/-- The ways to place a queen in each of `rows` rows of `n` columns, as lists of their columns. -/
noncomputable def placements (n : Nat) : (rows : Nat) → List (List Nat)
  | 0 => [[]]
  | rows + 1 => (placements n rows).flatMap fun columns =>
    ((List.range n).filter (isFree · columns 1)).map (· :: columns)

theorem isFree_iff {c distance : Nat} (pos : 0 < distance) : isFree c columns distance = true ↔
    ∀ r, r < columns.length → ¬ Attacks 0 c (distance + r) (columns.getD r 0) := by
  induction columns generalizing distance with
  | nil => simp [isFree]
  | cons c' columns ih =>
    have step : isFree c (c' :: columns) distance = true ↔
        ¬ Attacks 0 c distance c' ∧ isFree c columns (distance + 1) = true := by
      simp [isFree]
      grind [Attacks]
    rw [step, ih (by omega), List.length_cons, Nat.forall_lt_succ_left]
    simp [Nat.add_assoc, Nat.add_comm 1]

theorem isPlacement_succ {column : Nat → Nat} : IsPlacement (rows + 1) n column ↔
    IsPlacement rows n (fun r => column (r + 1)) ∧ column 0 < n ∧
      ∀ r, r < rows → ¬ Attacks 0 (column 0) (1 + r) (column (r + 1)) := by
  constructor
  · intro ⟨inside, apart⟩
    refine ⟨⟨by grind, fun r r' lt hr' => ?_⟩, inside 0 (by omega), fun r hr => ?_⟩
    · have := apart (r + 1) (r' + 1) (by omega) (by omega)
      grind [Attacks]
    · exact Nat.add_comm .. ▸ apart 0 (r + 1) (by omega) (by omega)
  · intro ⟨⟨inside, apart⟩, first, free⟩
    refine ⟨Nat.forall_lt_succ_left.mpr ⟨first, inside⟩, fun
      | 0, r' + 1, _, hr' => Nat.add_comm .. ▸ free r' (by omega)
      | r + 1, r' + 1, lt, hr' => ?_⟩
    have := apart r r' (by omega) (by omega)
    grind [Attacks]

/-- The search is sound and complete. -/
theorem mem_placements : columns ∈ placements n rows ↔
    columns.length = rows ∧ IsPlacement rows n (columns.getD · 0) := by
  induction rows generalizing columns with
  | zero => simpa [placements] using fun _ => ⟨by omega, by omega⟩
  | succ rows ih =>
    cases columns with
    | nil => simp [placements]
    | cons c columns =>
      have last : c :: columns ∈ placements n (rows + 1) ↔
          columns ∈ placements n rows ∧ c < n ∧ isFree c columns 1 = true := by
        simp [placements]
        grind
      simp only [last, ih, isFree_iff Nat.one_pos, isPlacement_succ, List.getD_cons_succ,
        List.getD_cons_zero, List.length_cons, Nat.add_right_cancel_iff, and_assoc]
      exact and_congr_right fun length => by rw [length]

theorem nodup_placements : (placements n rows).Nodup := by
  induction rows with
  | zero => simp [placements]
  | succ rows ih =>
    refine List.pairwise_flatMap.mpr ⟨fun _ _ => ?_, ih.imp (by grind)⟩
    exact (List.nodup_range.filter _).map _ (by simp)

/-- The solutions on side `n`. -/
noncomputable def solutions (n : Nat) : List (Board n n) :=
  (placements n n).map fun columns => .ofColumns n (columns.getD · 0)

theorem mem_solutions {b : Board n n} : b ∈ solutions n ↔ b.IsNPlusK .queen 0 := by
  simp only [solutions, List.mem_map, mem_placements]
  constructor
  · rintro ⟨columns, ⟨-, placement⟩, rfl⟩
    exact Board.isNPlusK_ofColumns placement
  · intro h
    obtain ⟨column, ⟨inside, apart⟩, rfl⟩ := h.exists_columns
    have same (r) (hr : r < n) : ((List.range n).map column).getD r 0 = column r := by simp [hr]
    refine ⟨(List.range n).map column, ⟨by simp, fun r hr => same r hr ▸ inside r hr, ?_⟩, ?_⟩
    · intro r r' lt hr'
      rw [same r (by omega), same r' hr']
      exact apart r r' lt hr'
    · ext r c hr hc
      simp only [Board.ofColumns, Board.cell_ofFun hr hc, same r hr]

theorem nodup_solutions : (solutions n).Nodup := by
  refine List.pairwise_map.mpr <| nodup_placements.imp_of_mem fun {a b} ha hb ne same => ne ?_
  have ⟨lengthA, placement⟩ := mem_placements.mp ha
  have ⟨lengthB, _⟩ := mem_placements.mp hb
  refine List.ext_getElem (by omega) fun r inA inB => ?_
  have queen := (Board.ofColumns_piece (column := (a.getD · 0)) (r := r)).mpr
    ⟨by omega, placement.inside r (by omega), rfl⟩
  rw [same, Board.ofColumns_piece] at queen
  simpa [inA, inB] using queen.2.2

theorem Board.IsNPlusK.ne_two_three {b : Board n n} (h : b.IsNPlusK .queen 0) : n ≠ 2 ∧ n ≠ 3 := by
  have found := List.ne_nil_of_mem (mem_solutions.mpr h)
  constructor <;> rintro rfl <;> exact found rfl

theorem length_solutions_eight : (solutions 8).length = 92 := by
  rw [solutions, List.length_map]
  decide +kernel

end Queens.Boards
