module

public import Queens.Boards.Basic.Board
public import Queens.Certify.Kernel

/-!
# Two pawns do not make room for six queens on 5 × 5

A complete search adds queens square by square. It does not place the pawns. Instead it carries, as
the bits of one number, all the 625 pairs of squares on which two pawns would separate the queens so
far, and turns back when none is left.

Square `s` is row `s / 5` and column `s % 5`. The pair of squares `p`, `p'` is bit `25p + p'`.
-/

@[expose] public section

namespace Queens.Boards.TwoPawns

open Kernel

/-- The union of the sets of bits `f 0, …, f (n − 1)`. -/
noncomputable def union (n : Nat) (f : Nat → Nat) : Nat :=
  n.rec 0 fun s rest => f s ||| rest

theorem testBit_union {f : Nat → Nat} {n s bit : Nat} (hs : s < n) (h : (f s).testBit bit = true) :
    (union n f).testBit bit = true := by
  induction hs <;> simp_all [union]

/-- The pairs with a pawn on square `p`. -/
noncomputable def pairsWith (p : Nat) : Nat :=
  union 25 fun other => 2 ^ (25 * p + other) ||| 2 ^ (25 * other + p)

/-- Every pair. -/
noncomputable def allPairs : Nat :=
  union 25 pairsWith

theorem testBit_allPairs {p p' : Nat} (hp : p < 25) (hp' : p' < 25) :
    allPairs.testBit (25 * p + p') = true :=
  testBit_union hp (testBit_union hp' (by simp))

/-- The pairs with a pawn between `(r, c)` and `(r', c')`. Most rows and columns fail `Within`,
whose 125 answers the kernel works out once. -/
noncomputable def blocking (r c r' c' : Nat) : Nat :=
  union 5 fun i => if Within r i r' then
    union 5 fun j => if Within c j c' then
      if Attacks r c i j then force (5 * i + j) pairsWith else 0
    else 0
  else 0

/-- The pairs that keep queens on `s` and `t` from attacking each other. -/
noncomputable def separating (s t : Nat) : Nat :=
  force (s / 5) fun r => force (s % 5) fun c => force (t / 5) fun r' => force (t % 5) fun c' =>
    if Attacks r c r' c' then blocking r c r' c' else allPairs

/-- A free square, with the pairs that would still do if it took the next queen. -/
abbrev Candidate := Nat × Nat

/-- The candidates that remain once `(s, alive)` takes a queen. The square `t` reaches `separating`
as a literal, so the kernel works out each of the 300 answers once. -/
noncomputable def narrow (s alive : Nat) (candidates : List Candidate) : List Candidate :=
  candidates.rec [] fun candidate _ rest => candidate.rec fun t pairs =>
    force ((pairs.land alive).land (separating s t)) fun pairs =>
      (pairs.beq (nat_lit 0)).rec ((t, pairs) :: rest) rest

theorem narrow_eq (s alive : Nat) (candidates : List Candidate) : narrow s alive candidates =
    (candidates.map fun t => (t.1, t.2 &&& alive &&& separating s t.1)).filter (·.2 ≠ 0) := by
  induction candidates with
  | nil => rfl
  | cons t rest ih =>
    rw [List.map_cons, List.filter_cons, ← ih]
    change pick (Nat.beq (t.2 &&& alive &&& separating s t.1) 0) (narrow s alive rest)
      ((t.1, t.2 &&& alive &&& separating s t.1) :: narrow s alive rest) = _
    simp

/-- Some `need` of the candidates can take queens together: the first does, or it is skipped. -/
noncomputable def fits (need : Nat) : List Candidate → Bool :=
  need.rec (fun _ => true) fun _ fitsRest candidates =>
    candidates.rec false fun first later skip => first.rec fun s alive =>
      pick (fitsRest (narrow s alive later)) true skip

theorem fits_cons {need : Nat} {first : Candidate} {later : List Candidate} :
    fits (need + 1) (first :: later) = true ↔
      fits need (narrow first.1 first.2 later) = true ∨ fits (need + 1) later = true := by
  simp [fits]

/-- The search finds any queens that one pair separates. -/
theorem fits_of_separated {bit need : Nat} {queens candidates : List Candidate}
    (among : queens.Sublist candidates) (enough : need ≤ queens.length)
    (alive : ∀ queen ∈ queens, queen.2.testBit bit = true)
    (apart : queens.Pairwise fun s t => (separating s.1 t.1).testBit bit = true) :
    fits need candidates = true := by
  induction need generalizing queens candidates with
  | zero => rfl
  | succ need ih =>
    induction among with
    | slnil => contradiction
    | cons _ _ skip => exact fits_cons.mpr (.inr (skip enough alive apart))
    | @cons_cons rest later queen among =>
      rw [List.pairwise_cons] at apart
      let update (t : Candidate) := (t.1, t.2 &&& queen.2 &&& separating queen.1 t.1)
      have survives (t) (ht : t ∈ rest) : (update t).2.testBit bit = true := by
        simp [update, alive t (.tail _ ht), alive queen (.head _), apart.1 t ht]
      have narrowed : (rest.map update).Sublist (narrow queen.1 queen.2 later) := by
        have kept : (rest.map update).filter (·.2 ≠ 0) = rest.map update :=
          List.filter_eq_self.mpr <| List.forall_mem_map.mpr fun t ht =>
            decide_eq_true fun zero => by simpa [zero] using survives t ht
        rw [narrow_eq, ← kept]
        exact (among.map update).filter _
      refine fits_cons.mpr (.inl (ih narrowed (by simpa using enough) ?_ ?_))
      · exact List.forall_mem_map.mpr survives
      · exact List.pairwise_map.mpr apart.2

/-- The empty board: every square is free, and every pair would do. -/
noncomputable def start (squares : List Nat) : List Candidate :=
  squares.map fun s => (s, allPairs)

theorem not_fits_six : fits 6 (start (List.range 25)) = false := by decide +kernel

/-- The squares that hold `x`. -/
def holding (b : Board 5 5) (x : Cell) : List Nat :=
  (List.range 25).filter fun s => b.cell (s / 5) (s % 5) = x

theorem length_holding (b : Board 5 5) (x : Cell) : (holding b x).length = b.count x := by
  rw [Board.count, show squares 5 5 = (List.range 25).map fun s => (s / 5, s % 5) by decide,
    List.countP_map, List.countP_eq_length_filter]
  rfl

variable {b : Board 5 5}

theorem exists_pair (few : b.count .pawn ≤ 2) :
    ∃ p p', p < 25 ∧ p' < 25 ∧ ∀ s ∈ holding b .pawn, s = p ∨ s = p' := by
  have small (s) (h : s ∈ holding b .pawn) : s < 25 := List.mem_range.mp (List.mem_filter.mp h).1
  rw [← length_holding] at few
  generalize holding b .pawn = pawns at few small
  obtain _ | ⟨p, _ | ⟨p', _ | _⟩⟩ := pawns
  · exact ⟨0, 0, by simp⟩
  · exact ⟨p, p, by simpa using small⟩
  · exact ⟨p, p', by simpa using small⟩
  · simp at few

theorem testBit_separating (h : b.Peaceful .queen) {p p' s t : Nat} (hp : p < 25) (hp' : p' < 25)
    (pawns : ∀ s ∈ holding b .pawn, s = p ∨ s = p')
    (hs : s ∈ holding b .piece) (ht : t ∈ holding b .piece) (ne : s ≠ t) :
    (separating s t).testBit (25 * p + p') = true := by
  simp only [holding, List.mem_filter, List.mem_range, decide_eq_true_eq] at hs ht pawns
  simp only [separating, force_eq]
  split
  next attack =>
    have ⟨i, j, pawn, row, column, line⟩ := h _ _ _ _ hs.2 ht.2 (by omega) attack
    have ⟨hi, hj⟩ := Board.lt_of_pawn pawn
    refine testBit_union hi ?_
    rw [if_pos row]
    refine testBit_union hj ?_
    rw [if_pos column, if_pos line, force_eq]
    have square : 5 * i + j < 25 ∧ (5 * i + j) / 5 = i ∧ (5 * i + j) % 5 = j :=
      ⟨by clear hs ht ne; omega, by simp [Nat.mul_add_div, Nat.div_eq_of_lt hj],
        by simp [Nat.mod_eq_of_lt hj]⟩
    obtain rfl | rfl := pawns _ ⟨square.1, by rwa [square.2.1, square.2.2]⟩
    · exact testBit_union hp' (by simp)
    · exact testBit_union hp (by simp)
  next => exact testBit_allPairs hp hp'

theorem three_le_pawns (h : b.Peaceful .queen) (six : 6 ≤ b.count .piece) : 3 ≤ b.count .pawn := by
  refine Nat.lt_of_not_le fun few => ?_
  have ⟨p, p', hp, hp', pawns⟩ := exists_pair few
  refine Bool.eq_false_iff.mp not_fits_six <|
    fits_of_separated (bit := 25 * p + p') (queens := start (holding b .piece))
      (List.filter_sublist.map _) (by rwa [start, List.length_map, length_holding]) ?_ ?_
  · exact List.forall_mem_map.mpr fun _ _ => testBit_allPairs hp hp'
  · exact List.pairwise_map.mpr <|
      (List.nodup_range.filter _).imp_of_mem (testBit_separating h hp hp' pawns)

end Queens.Boards.TwoPawns
