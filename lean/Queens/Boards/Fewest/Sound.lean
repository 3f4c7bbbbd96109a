module

public import Queens.Boards.Basic.Board
public import Queens.Boards.Fewest.Check

/-!
# What the check of the table proves

If `check` passes a table, then the middle block of every peaceful window gets its due.
-/

@[expose] public section

namespace Queens.Boards.Fewest

open Kernel

variable {table : Nat} {code : Nat → Nat} {pawn : Nat → Nat → Bool}

/-- The bit for the set of the pawns that are on the cross. -/
@[irreducible] private def onCross (pawn : Nat → Nat → Bool) : Nat :=
  bitOf (cross.map fun x => pawn x.1 x.2)

private theorem testBit_allSets : allSets.testBit (onCross pawn) := by
  have small := bitOf_lt (cross.map fun x => pawn x.1 x.2)
  rw [List.length_map] at small
  rw [onCross, allSets, Nat.shiftLeft_eq', Nat.one_shiftLeft, Nat.testBit_two_pow_sub_one]
  exact decide_eq_true small

private theorem testBit_land {a b i : Nat} :
    (Nat.land a b).testBit i ↔ a.testBit i ∧ b.testBit i := by
  simp

private theorem testBit_holding {r c : Nat} (h : pawn r c) :
    (holding r c).testBit (onCross pawn) := by
  unfold holding
  split
  · unfold onCross
    exact testBit_meeting ‹_› (beq_self_eq_true _) h
  · exact testBit_allSets

private theorem testBit_union {family : Nat → Nat} {k set : Nat} (small : k < 6)
    (h : (family k).testBit set) : (union family).testBit set := by
  match k, small with
  | 0, _ | 1, _ | 2, _ | 3, _ | 4, _ | 5, _ => simp [union, h]

private theorem testBit_parting {r c s d : Nat} (hr : r < 6) (hc : c < 6) (hs : s < 6) (hd : d < 6)
    (h : Parted (pawn · ·) r c s d) : (parting r c s d).testBit (onCross pawn) := by
  unfold parting
  split
  case isFalse => exact testBit_allSets
  case isTrue attack =>
    have ⟨i, j, there, rows, columns, line⟩ := h attack.2 attack.1
    apply testBit_union (lt_of_within rows hr hs)
    rw [decide_eq_true rows, pick_eq, if_pos rfl]
    apply testBit_union (lt_of_within columns hc hd)
    rw [decide_eq_true columns, decide_eq_true line, both_eq, pick_eq, if_pos (Bool.and_self _)]
    exact testBit_holding there

/-- The `search` succeeds though it still has the `set` of pawns, which parts the queens so far from
each that `stands`. -/
private def Succeeds (set : Nat) (stands : Nat → Prop) (search : Search) : Prop :=
  ∃ parts sets, (∀ q, stands q → (parts q).testBit set) ∧ sets.testBit set ∧ search parts sets

private theorem Succeeds.next {set block k : Nat} {stands : Nat → Prop} {next : Nat → Search}
    {off : Bool} (succeeds : Succeeds set stands (fill off block next))
    (parted : ∀ q q', stands q → stands q' → (partingQueens q q').testBit set)
    (fits : if off then k = 4 else k < 4 ∧ stands (4 * block + k)) :
    Succeeds set stands (next k) := by
  have ⟨parts, sets, parting, mem, h⟩ := succeeds
  cases off
  case true => exact (show k = 4 from fits) ▸ ⟨parts, sets, parting, mem, h⟩
  have ⟨small, here⟩ : _ ∧ _ := fits
  have placed : place block k next parts sets := by
    simp only [fill, pick_eq, both_eq, Bool.false_eq_true, if_false, Bool.and_eq_true] at h
    have ⟨_, _, _, _⟩ := h
    match k, small with
    | 0, _ | 1, _ | 2, _ | 3, _ => assumption
  have mem := testBit_land.2 ⟨mem, parting _ here⟩
  simp only [place, pick_eq] at placed
  split at placed
  case isTrue zero => cases (Nat.zero_testBit set).symm.trans (Nat.eq_of_beq_eq_true zero ▸ mem)
  exact ⟨_, _, fun q hq => testBit_land.2 ⟨parted _ _ hq here, parting q hq⟩, mem, placed⟩

/-- Ten points for each pawn of the middle block, plus what flows in, less what flows out. -/
def score (colour other left right above below : Nat) (pawn : Nat → Nat → Bool) : Int :=
  10 * ((pawn 2 2).toNat + (pawn 2 3).toNat + ((pawn 3 2).toNat + (pawn 3 3).toNat)) +
    (flow left colour (pawn 2 1) (pawn 2 2) (pawn 3 1) (pawn 3 2) -
      flow right other (pawn 2 3) (pawn 2 4) (pawn 3 3) (pawn 3 4)) +
    (flow above colour (pawn 1 2) (pawn 2 2) (pawn 1 3) (pawn 2 3) -
      flow below other (pawn 3 2) (pawn 4 2) (pawn 3 3) (pawn 4 3))

private theorem le_lacking {corner : Bool} {left right above below colour : Nat} (h : colour < 2) :
    lacking corner colour (1 - colour) left right above below ≤
      max (lacking corner 0 1 left right above below) (lacking corner 1 0 left right above below) :=
  match colour, h with
  | 0, _ => Nat.le_max_left ..
  | 1, _ => Nat.le_max_right ..

private theorem due_le_of_paying {corner : Bool} {colour left right above below : Nat}
    (h : (paying corner left right above below).testBit (onCross pawn)) (hcolour : colour < 2) :
    due corner colour ≤ score colour (1 - colour) left right above below pawn := by
  simp only [onCross, paying, adding, force_eq, forceInts_eq, pick_eq, Nat.ble_eq, ← Nat.max_def]
    at h
  replace h := (testBit_atLeast (weights := weights ..) (subset := cross.map _) rfl).1 h
  replace h : (lacking corner colour (1 - colour) left right above below : Int) - 512 ≤
      weigh (weights (tolls left) (tolls right) (tolls above) (tolls below))
        (cross.map fun x => pawn x.1 x.2) := by
    have := @le_lacking corner left right above below colour hcolour
    simp only [Nat.add_eq, Nat.sub_eq] at h
    generalize max (_ : Nat) _ = need at h this
    omega
  generalize 1 - colour = other at h ⊢
  simp only [lacking, weights, cross, List.map, weigh, Int.add_mul, Int.sub_mul, Int.neg_mul,
    Nat.add_eq, Nat.sub_eq] at h
  simp only [score, flow]
  omega

-- Else the elaborator starts to run the search when it compares two calls of it.
attribute [local irreducible] fill

/-- In a peaceful window that has this row and column off the board, the middle block gets its
due. -/
theorem check_sound (passes : check table) {row column colour : Nat}
    (hrow : row ∈ [0, 2, 3]) (hcolumn : column ∈ [0, 2, 3]) (hcolour : colour < 2)
    (fits : ∀ k, k < 9 → if k / 3 = row ∨ k % 3 = column then code k = 4 else code k < 4)
    (parted : ∀ k l, code k < 4 → code l < 4 → Parted (pawn · ·)
      (2 * (k / 3) + code k / 2) (2 * (k % 3) + code k % 2)
      (2 * (l / 3) + code l / 2) (2 * (l % 3) + code l % 2)) :
    due (row ≠ 3 ∧ column ≠ 3) colour ≤ score colour (1 - colour)
      (entry table (code 0) (code 1) (code 3) (code 4) (code 6) (code 7))
      (entry table (code 1) (code 2) (code 4) (code 5) (code 7) (code 8))
      (entryDown table (code 0) (code 3) (code 1) (code 4) (code 2) (code 5))
      (entryDown table (code 3) (code 6) (code 4) (code 7) (code 5) (code 8)) pawn := by
  let stands (q : Nat) := ∃ k, k < 9 ∧ code k < 4 ∧ q = 4 * k + code k
  have step {block : Nat} {next : Nat → Search}
      (succeeds : Succeeds (onCross pawn) stands
        (fill (block / 3 = row ∨ block % 3 = column) block next))
      (small : block < 9 := by decide) : Succeeds (onCross pawn) stands (next (code block)) := by
    apply succeeds.next
    · rintro _ _ ⟨k, _, hk, rfl⟩ ⟨l, _, hl, rfl⟩
      simp only [partingQueens, force_eq, queenRow, queenColumn, Nat.mul_add_mod,
        Nat.mul_add_div (by decide : 0 < 4), Nat.div_eq_of_lt hk, Nat.div_eq_of_lt hl,
        Nat.mod_eq_of_lt hk, Nat.mod_eq_of_lt hl, Nat.add_zero]
      exact testBit_parting (by omega) (by omega) (by omega) (by omega) (parted k l hk hl)
    · have := fits block small
      simp only [decide_eq_true_eq]
      split at this
      · rwa [if_pos ‹_›]
      · rw [if_neg ‹_›]
        exact ⟨this, block, small, this, rfl⟩
  have listed : ∀ row ∈ [0, 2, 3], ∀ column ∈ [0, 2, 3], (row, column) ∈ shapes := by decide
  rw [check, List.all_eq_true] at passes
  have shape := passes _ (listed row hrow column hcolumn)
  dsimp only [checkShape] at shape
  have ⟨_, sets, _, mem, window⟩ := step <| step <| step <| step <| step <| step <| step <| step <|
    step ⟨_, _, fun _ _ => testBit_allSets, testBit_allSets, shape⟩
  rw [Nat.eq_of_beq_eq_true window, testBit_land] at mem
  exact due_le_of_paying mem.2 hcolour

end Queens.Boards.Fewest
