module

public import Queens.Boards.Placement
public import Queens.Certify.Kernel

/-!
# Listing every solution of the classical puzzle

`placements` adds one row at a time. For every side it is proved to list each solution once and
nothing else, so its length is their number. The kernel runs it on sides 2, 3 and 8.
-/

@[expose] public section

namespace Queens.Boards

variable {n rows : Nat} {columns : List Nat}

/-- The columns that the queens in `columns` attack, as a bit mask, in a row `distance` rows from the
first. The recursors are used bare here and below, because the kernel runs the search. -/
noncomputable def attacked (columns : List Nat) : (distance : Nat) → Nat :=
  columns.rec (fun _ => 0) fun c _ rest distance =>
    let here := Nat.shiftLeft 1 c
    ((here.lor (here.shiftLeft distance)).lor (here.shiftRight distance)).lor (rest distance.succ)

/-- No queen in `columns`, of which the first is `distance` rows away, attacks column `c`. -/
noncomputable def isFree (c : Nat) (columns : List Nat) (distance : Nat) : Bool :=
  !(attacked columns distance).testBit c

/-- The columns below `n` that are not in `mask`. The kernel works them out once for each mask. -/
noncomputable def columnsOutside (mask n : Nat) : List Nat :=
  n.rec [] fun c rest => (Kernel.hasBit mask c).rec (c :: rest) rest

/-- The ways to add a row of `n` columns to one placement, followed by the list `others`. -/
noncomputable def addRow (n : Nat) (columns : List Nat) (others : List (List Nat)) :
    List (List Nat) :=
  Kernel.force ((attacked columns 1).mod (Nat.pow 2 n)) fun mask =>
    (columnsOutside mask n).rec others fun c _ rest => (c :: columns) :: rest

/-- The ways to place a queen in each of `rows` rows of `n` columns, as lists of their columns. -/
noncomputable def placements (n rows : Nat) : List (List Nat) :=
  rows.rec [[]] fun _ earlier => earlier.rec [] fun columns _ => addRow n columns

private theorem columnsOutside_eq (mask : Nat) :
    columnsOutside mask n = (List.range n).reverse.filter (!mask.testBit ·) := by
  induction n with
  | zero => rfl
  | succ n ih =>
    rw [List.range_succ, List.reverse_concat, List.filter_cons, ← ih, ← Kernel.hasBit_eq]
    simp only [columnsOutside]
    cases Kernel.hasBit mask n <;> rfl

private theorem addRow_eq (others : List (List Nat)) : addRow n columns others =
    ((List.range n).reverse.filter (isFree · columns 1)).map (· :: columns) ++ others := by
  have free : (List.range n).reverse.filter (isFree · columns 1) =
      columnsOutside ((attacked columns 1).mod (Nat.pow 2 n)) n := by
    rw [columnsOutside_eq]
    exact List.filter_congr fun c mem => by simp_all [isFree, Kernel.mod_eq]
  rw [addRow, Kernel.force_eq, free]
  induction columnsOutside _ n with
  | nil => rfl
  | cons _ _ ih => exact congrArg _ ih

theorem placements_zero : placements n 0 = [[]] := rfl

theorem placements_succ : placements n (rows + 1) = (placements n rows).flatMap fun columns =>
    ((List.range n).reverse.filter (isFree · columns 1)).map (· :: columns) := by
  change ((placements n rows).rec [] fun columns _ => addRow n columns : List _) = _
  induction placements n rows with
  | nil => rfl
  | cons _ _ ih => rw [List.flatMap_cons, ← ih]; exact addRow_eq _

theorem isFree_iff {c distance : Nat} (pos : 0 < distance) : isFree c columns distance = true ↔
    ∀ r, r < columns.length → ¬ Attacks 0 c (distance + r) (columns.getD r 0) := by
  induction columns generalizing distance with
  | nil => simp [isFree, attacked]
  | cons c' columns ih =>
    have step : isFree c (c' :: columns) distance = true ↔
        ¬ Attacks 0 c distance c' ∧ isFree c columns (distance + 1) = true := by
      have mask : attacked (c' :: columns) distance = 1 <<< c' ||| 1 <<< c' <<< distance |||
        1 <<< c' >>> distance ||| attacked columns (distance + 1) := rfl
      have lines : Attacks 0 c distance c' ↔ (c' = c ∨ c' + distance = c) ∨ c' = distance + c := by
        rw [attacks_iff_add, or_iff_right (Nat.ne_of_lt pos), Nat.zero_add, or_right_comm, or_assoc]
        exact or_congr eq_comm (or_congr (by omega) (by omega))
      simp only [isFree, mask, lines, Nat.shiftLeft_eq, Nat.one_mul, ← Nat.pow_add, Nat.testBit_or,
        Nat.testBit_shiftRight, Nat.testBit_two_pow]
      simp
    rw [step, ih (by omega), List.length_cons, Nat.forall_lt_succ_left]
    simp [Nat.add_assoc, Nat.add_comm 1]

theorem isPlacement_succ {column : Nat → Nat} : IsPlacement (rows + 1) n column ↔
    IsPlacement rows n (fun r => column (r + 1)) ∧ column 0 < n ∧
      ∀ r, r < rows → ¬ Attacks 0 (column 0) (1 + r) (column (r + 1)) := by
  have shift {r c r' c'} : Attacks (r + 1) c (r' + 1) c' ↔ Attacks r c r' c' := by
    simp only [attacks_iff_add, ← Nat.add_assoc, Nat.add_right_comm _ 1, Nat.add_right_cancel_iff]
  constructor
  · intro ⟨inside, apart⟩
    have ⟨first, inside⟩ := Nat.forall_lt_succ_left.mp inside
    refine ⟨⟨inside, fun r r' lt hr' => ?_⟩, first, fun r hr => ?_⟩
    · exact mt shift.mpr (apart _ _ (Nat.succ_lt_succ lt) (Nat.succ_lt_succ hr'))
    · exact Nat.add_comm .. ▸ apart 0 (r + 1) r.succ_pos (Nat.succ_lt_succ hr)
  · intro ⟨⟨inside, apart⟩, first, free⟩
    refine ⟨Nat.forall_lt_succ_left.mpr ⟨first, inside⟩, ?_⟩
    rintro r (_ | r') lt hr'
    · contradiction
    replace hr' := Nat.lt_of_succ_lt_succ hr'
    cases r with
    | zero => exact Nat.add_comm .. ▸ free r' hr'
    | succ r => exact mt shift.mp (apart r r' (Nat.lt_of_succ_lt_succ lt) hr')

/-- The search is sound and complete. -/
theorem mem_placements : columns ∈ placements n rows ↔
    columns.length = rows ∧ IsPlacement rows n (columns.getD · 0) := by
  induction rows generalizing columns with
  | zero => simpa [placements_zero] using fun _ => ⟨by omega, by omega⟩
  | succ rows ih =>
    cases columns with
    | nil => simp [placements_succ]
    | cons c columns =>
      have last : c :: columns ∈ placements n (rows + 1) ↔
          columns ∈ placements n rows ∧ c < n ∧ isFree c columns 1 = true := by
        simp only [placements_succ, List.mem_flatMap, List.mem_map, List.mem_filter,
          List.mem_reverse, List.mem_range]
        exact ⟨by rintro ⟨_, earlier, _, free, ⟨⟩⟩; exact ⟨earlier, free⟩,
          fun ⟨earlier, free⟩ => ⟨_, earlier, _, free, rfl⟩⟩
      simp only [last, ih, isFree_iff Nat.one_pos, isPlacement_succ, List.getD_cons_succ,
        List.getD_cons_zero, List.length_cons, Nat.add_right_cancel_iff, and_assoc]
      exact and_congr_right fun length => by rw [length]

theorem nodup_placements : (placements n rows).Nodup := by
  induction rows with
  | zero => simp [placements_zero]
  | succ rows ih =>
    rw [placements_succ]
    refine List.pairwise_flatMap.mpr ⟨fun _ _ => ?_, ih.imp fun ne => ?_⟩
    · exact ((List.pairwise_reverse.2 (List.nodup_range.imp Ne.symm)).filter _).map _ (by simp)
    · simp only [List.forall_mem_map]
      exact fun _ _ _ _ same => ne (List.cons.inj same).2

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
