module

public import Queens.Boards.Basic.Lines
public import Queens.Certify.Kernel
import Queens.Certify.Omega

/-!
# The classical puzzle of `n` queens

A solution for every side that has one, and a list of all the solutions on a given side.
-/

@[expose] public section

namespace Queens.Boards

open scoped QuickOmega

/-! ## Without pawns, a board is a column for each row

A solution of the classical puzzle has exactly one queen in each row. The stairs and the complete
search both work with the columns of those queens. -/

section

variable {n : Nat} {column : Nat → Nat}

/-- `rows` queens on `n` columns, that of row `r` in `column r`, of which no two share a line. -/
structure IsPlacement (rows n : Nat) (column : Nat → Nat) : Prop where
  /-- Each queen is on the board. -/
  inside : ∀ r, r < rows → column r < n
  /-- No two attack each other. -/
  apart : ∀ r r', r < r' → r' < rows → ¬ Attacks r (column r) r' (column r')

namespace Board

/-- The board whose row `r` has its queen in `column r`. -/
def ofColumns (n : Nat) (column : Nat → Nat) : Board n n :=
  ofFun n n fun r c => if c = column r then .piece else .empty

theorem ofColumns_piece {r c : Nat} :
    (ofColumns n column).cell r c = .piece ↔ r < n ∧ c < n ∧ c = column r := by
  simp [ofColumns, cell_ofFun_eq]

theorem isNPlusK_ofColumns (h : IsPlacement n n column) :
    (ofColumns n column).IsNPlusK .queen 0 where
  peaceful r c r' c' here there ne (attack : Attacks r c r' c') := by
    obtain ⟨hr, -, rfl⟩ := ofColumns_piece.mp here
    obtain ⟨hr', -, rfl⟩ := ofColumns_piece.mp there
    obtain lt | rfl | gt := Nat.lt_trichotomy r r'
    · exact absurd attack (h.apart r r' lt hr')
    · exact ne.elim (absurd rfl) (absurd rfl)
    · exact absurd (attacks_symm attack) (h.apart r' r gt hr)
  pawns := count_pawn_eq_zero.mpr fun r c => by
    rw [ofColumns, Ne, cell_ofFun_eq (by decide)]
    split <;> simp
  pieces := by
    rw [← Int.ofNat_inj, ofColumns, count_ofFun, sum_congr (g := fun _ => 1)]
    · simp
    · intro r hr
      simp [sum_single, h.inside r hr]

theorem IsNPlusK.exists_columns {b : Board n n} (h : b.IsNPlusK .queen 0) :
    ∃ column, IsPlacement n n column ∧ b = ofColumns n column := by
  have noPawn := count_pawn_eq_zero.mp h.pawns
  have apart {r c r' c'} (here : b.cell r c = .piece) (there : b.cell r' c' = .piece)
      (ne : r ≠ r' ∨ c ≠ c') : ¬ Attacks r c r' c' := fun attack =>
    have ⟨i, j, pawn, _⟩ := h.peaceful r c r' c' here there ne attack
    noPawn i j pawn
  have ⟨column, queen⟩ : ∃ column : Nat → Nat, ∀ r, r < n → b.cell r (column r) = .piece :=
    ⟨fun r => Classical.epsilon (b.cell r · = .piece), fun r hr =>
      Classical.epsilon_spec ((h.full_row hr).exists_piece.imp fun _ => And.right)⟩
  refine ⟨column, ⟨fun r hr => (lt_of_piece (queen r hr)).2, fun r r' lt hr' => ?_⟩, ?_⟩
  · exact apart (queen r (by omega)) (queen r' hr') (by omega)
  · ext r c hr hc
    rw [ofColumns, cell_ofFun hr hc]
    split
    next here => exact here ▸ queen r hr
    next elsewhere =>
      cases cell : b.cell r c
      · rfl
      · exact absurd (.inl rfl) (apart cell (queen r hr) (.inr elsewhere))
      · exact absurd cell (noPawn r c)

end Board

end

/-! ## The stairs: `n` queens for every `n ≥ 4`

Queens climb in knight's moves, in two flights. On an even side the plain flights do, unless the
side is 2 modulo 6; then they start from the middle and wrap around. Either way the main diagonal
stays empty, so an odd side takes one more queen in the corner. `queens board solve` prints these
boards. -/

section

variable {h n : Nat} {column : Nat → Nat}

/-- On side `2h`: the odd columns, then the even ones. -/
def plainStairs (h r : Nat) : Nat :=
  if r < h then 2 * r + 1 else 2 * (r - h)

/-- On side `2h`: one flight from column `h − 1`, wrapping around. -/
def flight (h r : Nat) : Nat :=
  if 2 * r + h - 1 < 2 * h then 2 * r + h - 1 else 2 * r + h - 1 - 2 * h

/-- On side `2h`: that flight, then its image under a half turn. -/
def wrappedStairs (h r : Nat) : Nat :=
  if r < h then flight h r else 2 * h - 1 - flight h (2 * h - 1 - r)

/-- The column of the queen in row `r`, on side `n`. -/
def stairs (n r : Nat) : Nat :=
  if r = 2 * (n / 2) then r
  else if n / 2 % 3 = 1 then wrappedStairs (n / 2) r
  else plainStairs (n / 2) r

/-- A placement on side `n` that leaves the main diagonal empty. -/
structure AvoidsDiagonal (n : Nat) (column : Nat → Nat) : Prop extends IsPlacement n n column where
  /-- No queen is on the main diagonal. -/
  off : ∀ r, r < n → column r ≠ r

private theorem plainStairs_cases (h r : Nat) :
    r < h ∧ plainStairs h r = 2 * r + 1 ∨ h ≤ r ∧ plainStairs h r + 2 * h = 2 * r :=
  (Nat.lt_or_ge r h).imp (fun first => ⟨first, if_pos first⟩) fun second => ⟨second, by
    rw [plainStairs, if_neg (Nat.not_lt.mpr second), ← Nat.mul_add, Nat.sub_add_cancel second]⟩

theorem avoidsDiagonal_plainStairs (residue : h % 3 ≠ 1) :
    AvoidsDiagonal (2 * h) (plainStairs h) where
  inside r hr := by have := plainStairs_cases h r; omega
  apart r r' lt hr' := by
    rw [attacks_iff_add, or_iff_right (Nat.ne_of_lt lt)]
    rcases plainStairs_cases h r with _ | _ <;> rcases plainStairs_cases h r' with _ | _ <;> omega
  off r hr := by have := plainStairs_cases h r; omega

private theorem flight_cases {r : Nat} (hr : r < h) :
    2 * r ≤ h ∧ flight h r + 1 = 2 * r + h ∨ h < 2 * r ∧ flight h r + h + 1 = 2 * r := by
  have before := Nat.sub_add_cancel (show 1 ≤ 2 * r + h by omega)
  unfold flight
  generalize 2 * r + h - 1 = c at before
  split
  · exact .inl (by omega)
  · exact .inr (by omega)

/-- The wrapped stairs, as four straight runs. -/
private theorem wrappedStairs_cases {r : Nat} (hr : r < 2 * h) :
    r < h ∧ 2 * r ≤ h ∧ wrappedStairs h r + 1 = 2 * r + h ∨
    r < h ∧ h < 2 * r ∧ wrappedStairs h r + h + 1 = 2 * r ∨
    h ≤ r ∧ 2 * r + 2 < 3 * h ∧ wrappedStairs h r + h = 2 * r + 2 ∨
    h ≤ r ∧ 3 * h ≤ 2 * r + 2 ∧ wrappedStairs h r + 3 * h = 2 * r + 2 := by
  have image {x} (hx : x < 2 * h) : 2 * h - 1 - x + (1 + x) = 2 * h := by
    rw [Nat.sub_sub, Nat.sub_add_cancel (Nat.add_comm .. ▸ hx)]
  unfold wrappedStairs
  split
  next first => exact (flight_cases first).imp (⟨first, ·⟩) fun wraps => .inl ⟨first, wraps⟩
  next =>
    have row := image hr
    generalize 2 * h - 1 - r = r' at row
    have column := @image (flight h r')
    generalize 2 * h - 1 - flight h r' = c at column
    obtain _ | _ := flight_cases (h := h) (r := r') (by omega) <;>
      replace column := column (by omega)
    · exact .inr <| .inr <| .inr (by omega)
    · exact .inr <| .inr <| .inl (by omega)

theorem avoidsDiagonal_wrappedStairs (residue : h % 3 = 1) (large : 2 ≤ h) :
    AvoidsDiagonal (2 * h) (wrappedStairs h) where
  inside r hr := by have := wrappedStairs_cases hr; omega
  apart r r' lt hr' := by
    have here := wrappedStairs_cases (Nat.lt_trans lt hr')
    have there := wrappedStairs_cases hr'
    obtain ⟨k, rfl⟩ : ∃ k, h = 3 * k + 1 := ⟨h / 3, by omega⟩
    generalize wrappedStairs _ r = c, wrappedStairs _ r' = c' at *
    clear residue
    rw [attacks_iff_add, or_iff_right (Nat.ne_of_lt lt)]
    rcases here with _ | _ | _ | _ <;> rcases there with _ | _ | _ | _ <;> omega
  off r hr := by have := wrappedStairs_cases hr; omega

/-- An empty main diagonal lets an odd side take a queen in its last corner. -/
theorem AvoidsDiagonal.withCorner (even : AvoidsDiagonal (2 * (n / 2)) column) :
    IsPlacement n n fun r => if r = 2 * (n / 2) then r else column r := by
  have ⟨le, nearly⟩ : 2 * (n / 2) ≤ n ∧ n ≤ 2 * (n / 2) + 1 := by omega
  generalize 2 * (n / 2) = side at *
  refine ⟨fun r hr => ?_, fun r r' lt hr' => ?_⟩
  · split
    · exact hr
    · exact Nat.lt_of_lt_of_le (even.inside r (by omega)) le
  · have hr : r < side := by omega
    rw [if_neg (Nat.ne_of_lt hr)]
    split
    · have := even.inside r hr
      have := even.off r hr
      rw [attacks_iff_add]
      omega
    · exact even.apart r r' lt (by omega)

theorem isPlacement_stairs (hn : n = 1 ∨ 4 ≤ n) : IsPlacement n n (stairs n) := by
  apply AvoidsDiagonal.withCorner
  by_cases residue : n / 2 % 3 = 1
  · simpa only [if_pos residue] using avoidsDiagonal_wrappedStairs residue (by omega)
  · simpa only [if_neg residue] using avoidsDiagonal_plainStairs residue

end

/-! ## Listing every solution of the classical puzzle

`placements` adds one row at a time. For every side it is proved to list each solution once and
nothing else, so its length is their number. The kernel runs it on sides 2, 3 and 8. -/

variable {n rows : Nat} {columns : List Nat}

/-- The columns that the queens in `columns` attack, as a bit mask, in a row `distance` rows from
the first. The recursors are used bare here and below, because the kernel runs the search. -/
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
