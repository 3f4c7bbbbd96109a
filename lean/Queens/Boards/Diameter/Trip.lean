module

public import Queens.Boards.Basic.Board
public import Queens.Statement.Diameters

/-!
# Moves and trips

Trips can be reversed, joined and carried over to the board turned over. When the pawns are listed,
whether a move is open is linear arithmetic.
-/

@[expose] public section

namespace Queens.Boards.Board

variable {n d e r c r' c' i j : Nat} {b b' : Board n n} {t : Traveller}
  {pawns : List (Nat × Nat)}

/-! ## Moves -/

theorem Free.stay (h : b.Free r c) : b.Move t r c r c :=
  ⟨h, h, by cases t <;> exact .inl rfl, fun i j pawn ⟨hi, hj, _⟩ => by
    obtain ⟨rfl, rfl⟩ : r = i ∧ c = j := by unfold Within at hi hj; omega
    exact h.2.2 pawn⟩

theorem Move.attacks (h : b.Move t r c r' c') : Attacks r c r' c' := by
  cases t
  · exact h.line.imp_right .inl
  · exact h.line

theorem Move.symm (h : b.Move t r c r' c') : b.Move t r' c' r c := by
  refine ⟨h.stop, h.start, ?_, fun i j pawn between => h.clear i j pawn (between.symm h.attacks)⟩
  have := h.line
  cases t <;> grind [Traveller.Reaches, Attacks]

theorem Move.transpose (h : b.Move t r c r' c') : b.transpose.Move t c r c' r' := by
  have ⟨⟨hr, hc, start⟩, ⟨hr', hc', stop⟩, line, clear⟩ := h
  refine ⟨⟨hc, hr, start⟩, ⟨hc', hr', stop⟩, ?_, fun i j pawn ⟨hi, hj, on⟩ => ?_⟩
  · cases t <;> grind [Traveller.Reaches, Attacks]
  · exact clear j i pawn ⟨hj, hi, by grind [Attacks]⟩

theorem free_flip (hc : c + c' + 1 = n) : b.flip.Free r c ↔ b.Free r c' := by
  have ⟨left, right, mirror⟩ : c < n ∧ c' < n ∧ n - 1 - c = c' := by omega
  refine and_congr_right fun hr => ?_
  simp only [Board.flip, cell_ofFun hr left, left, right, mirror]

theorem Move.of_flip (h : b.flip.Move t r c r' c') : b.Move t r (n - 1 - c) r' (n - 1 - c') := by
  have mirror {x} (hx : x < n) : x + (n - 1 - x) + 1 = n := by omega
  have here := mirror h.start.2.1
  have there := mirror h.stop.2.1
  generalize n - 1 - c = x, n - 1 - c' = x' at here there ⊢
  refine ⟨(free_flip here).mp h.start, (free_flip there).mp h.stop, ?_,
    fun i j pawn ⟨hi, hj, on⟩ => ?_⟩
  · have := h.line
    clear mirror
    cases t <;> grind [Traveller.Reaches, Attacks]
  · have ⟨row, column⟩ := lt_of_pawn pawn
    have sum := mirror column
    refine h.clear i (n - 1 - j) ?_ ⟨hi, ?_⟩
    · rwa [Board.flip, cell_ofFun row (Nat.sub_one_sub_lt_of_lt column),
        Nat.sub_sub_self (Nat.le_sub_one_of_lt column)]
    generalize n - 1 - j = y at sum
    have first : x + c = j + y := by clear mirror; lia
    exact ⟨within_flip first (by clear mirror; omega) hj, attacks_flip first on⟩

/-- A move along a row stays on its side of each pawn in that row. -/
theorem Move.same_side_of_row (h : b.Move t r c r' c') (pawn : b.cell i j = .pawn) :
    r = i → r' = i → c < j ∧ c' < j ∨ j < c ∧ j < c' := by
  rintro rfl rfl
  have : c ≠ j := fun same => h.start.2.2 (same ▸ pawn)
  have : c' ≠ j := fun same => h.stop.2.2 (same ▸ pawn)
  have : ¬ Within c j c' :=
    fun within => h.clear _ j pawn ⟨.inr (.inr ⟨rfl, rfl⟩), within, .inl rfl⟩
  unfold Within at this
  lia

theorem Move.same_side_of_column (h : b.Move t r c r' c') (pawn : b.cell i j = .pawn) :
    c = j → c' = j → r < i ∧ r' < i ∨ i < r ∧ i < r' :=
  h.transpose.same_side_of_row pawn

/-! ## Trips -/

theorem Move.trip (h : b.Move t r c r' c') : b.Trip t 1 r c r' c' :=
  ⟨r', c', h, rfl, rfl⟩

/-- A move, then a trip. -/
theorem Move.cons (h : b.Move t r c i j) (rest : b.Trip t d i j r' c') :
    b.Trip t (d + 1) r c r' c' :=
  ⟨i, j, h, rest⟩

theorem Trip.append (first : b.Trip t d r c i j) (second : b.Trip t e i j r' c') :
    b.Trip t (e + d) r c r' c' := by
  induction d generalizing r c with
  | zero => obtain ⟨rfl, rfl⟩ := first; exact second
  | succ d ih => have ⟨_, _, move, rest⟩ := first; exact move.cons (ih rest)

theorem Trip.symm (h : b.Trip t d r c r' c') : b.Trip t d r' c' r c := by
  induction d generalizing r c with
  | zero => exact ⟨h.1.symm, h.2.symm⟩
  | succ d ih =>
    have ⟨_, _, move, rest⟩ := h
    exact Nat.add_comm .. ▸ (ih rest).append move.symm.trip

theorem Trip.mono (h : b.Trip t d r c r' c') (free : b.Free r c) (le : d ≤ e) :
    b.Trip t e r c r' c' := by
  induction le with
  | refl => exact h
  | step _ ih => exact free.stay.cons ih

/-- What takes moves to moves takes trips to trips. -/
theorem Trip.map (row column : Nat → Nat → Nat) (h : b.Trip t d r c r' c')
    (moves : ∀ {r c r' c'}, b.Move t r c r' c' →
      b'.Move t (row r c) (column r c) (row r' c') (column r' c')) :
    b'.Trip t d (row r c) (column r c) (row r' c') (column r' c') := by
  induction d generalizing r c with
  | zero => obtain ⟨rfl, rfl⟩ := h; exact ⟨rfl, rfl⟩
  | succ d ih => have ⟨_, _, move, rest⟩ := h; exact (moves move).cons (ih rest)

/-- A number that no move raises by more than 1 bounds the length of a trip from below. -/
theorem Trip.le (height : Nat → Nat → Nat) (h : b.Trip t d r c r' c')
    (moves : ∀ {r c r' c'}, b.Move t r c r' c' → height r' c' ≤ height r c + 1) :
    height r' c' ≤ height r c + d := by
  induction d generalizing r c with
  | zero => obtain ⟨rfl, rfl⟩ := h; exact Nat.le_refl _
  | succ d ih =>
    have ⟨_, _, move, rest⟩ := h
    have := moves move
    have := ih rest
    omega

theorem Spans.hasDiameter (h : b.Spans t (d + 1)) (start : b.Free r c) (stop : b.Free r' c')
    (far : ¬ b.Trip t d r c r' c') : b.HasDiameter t (d + 1) :=
  ⟨h, fun _ spans => Nat.lt_of_not_le fun le => far ((spans _ _ _ _ start stop).mono start le)⟩

/-- If every free square is within `d` moves of one square, any two are within `2d`. -/
theorem spans_of_hub (h : ∀ r c, b.Free r c → b.Trip t d r c i j) : b.Spans t (d + d) :=
  fun r c r' c' start stop => (h r c start).append (h r' c' stop).symm

/-! ## With the pawns listed -/

/-- The board's pawns stand on those of the listed squares that are on it. -/
def HasPawns (b : Board n n) (pawns : List (Nat × Nat)) : Prop :=
  ∀ r c, r < n → c < n → (b.cell r c = .pawn ↔ (r, c) ∈ pawns)

/-- `x` is from `a` to `b`, in either direction. -/
def Spanned (a x b : Nat) : Prop :=
  a ≤ x ∧ x ≤ b ∨ b ≤ x ∧ x ≤ a

/-- Proves a statement of linear arithmetic about each square of a list. -/
macro "each_pawn" : tactic =>
  `(tactic| (simp only [List.forall_mem_cons, List.not_mem_nil, false_implies, implies_true,
    and_true, true_and, false_and, and_false, not_false_eq_true, Spanned] <;> omega))

theorem HasPawns.free_iff (h : b.HasPawns pawns) :
    b.Free r c ↔ r < n ∧ c < n ∧ ∀ p ∈ pawns, ¬ (p.1 = r ∧ p.2 = c) := by
  refine and_congr_right fun hr => and_congr_right fun hc => ?_
  rw [Ne, h r c hr hc]
  grind

theorem HasPawns.free (h : b.HasPawns pawns) (r c : Nat)
    (free : r < n ∧ c < n ∧ ∀ p ∈ pawns, ¬ (p.1 = r ∧ p.2 = c) := by each_pawn) : b.Free r c :=
  h.free_iff.mpr free

private theorem HasPawns.move (h : b.HasPawns pawns) (inside : r < n ∧ c < n ∧ r' < n ∧ c' < n)
    (line : t.Reaches r c r' c') (clear : ∀ i j, (i, j) ∈ pawns →
      ¬ (i = r ∧ j = c ∨ i = r' ∧ j = c' ∨ Between r c i j r' c')) : b.Move t r c r' c' := by
  have listed {i j} (pawn : b.cell i j = .pawn) :=
    clear i j ((h i j (lt_of_pawn pawn).1 (lt_of_pawn pawn).2).mp pawn)
  have ⟨hr, hc, hr', hc'⟩ := inside
  exact ⟨⟨hr, hc, fun pawn => listed pawn (.inl ⟨rfl, rfl⟩)⟩,
    ⟨hr', hc', fun pawn => listed pawn (.inr (.inl ⟨rfl, rfl⟩))⟩, line,
    fun _ _ pawn between => listed pawn (.inr (.inr between))⟩

/-- The squares that a move along a row starts on, ends on or passes. -/
private theorem straight (on : i = r ∧ j = c ∨ i = r ∧ j = c' ∨ Within r i r ∧ Within c j c') :
    i = r ∧ Spanned c j c' := by
  unfold Within Spanned at *
  omega

/-- A move along a row, to column `c'`. -/
theorem HasPawns.row (h : b.HasPawns pawns) (r c c' : Nat)
    (clear : r < n ∧ c < n ∧ c' < n ∧ ∀ p ∈ pawns, ¬ (p.1 = r ∧ Spanned c p.2 c') := by each_pawn) :
    b.Move t r c r c' :=
  have ⟨hr, hc, hc', clear⟩ := clear
  h.move ⟨hr, hc, hr, hc'⟩ (by cases t <;> exact .inl rfl) fun i j mem on =>
    clear _ mem (straight (on.imp_right (.imp_right fun ⟨row, column, _⟩ => ⟨row, column⟩)))

/-- A move along a column, to row `r'`. -/
theorem HasPawns.column (h : b.HasPawns pawns) (r c r' : Nat)
    (clear : r < n ∧ c < n ∧ r' < n ∧ ∀ p ∈ pawns, ¬ (p.2 = c ∧ Spanned r p.1 r') := by each_pawn) :
    b.Move t r c r' c :=
  have ⟨hr, hc, hr', clear⟩ := clear
  h.move ⟨hr, hc, hr', hc⟩ (by cases t; exact .inr rfl; exact .inr (.inl rfl)) fun i j mem on =>
    clear _ mem (straight (on.imp .symm (.imp .symm fun ⟨row, column, _⟩ => ⟨column, row⟩)))

/-- A queen's move down to the right. -/
theorem HasPawns.falling (h : b.HasPawns pawns) (r c r' c' : Nat)
    (clear : r ≤ r' ∧ r' < n ∧ c' < n ∧ r + c' = r' + c ∧
      ∀ p ∈ pawns, ¬ (p.1 + c = r + p.2 ∧ r ≤ p.1 ∧ p.1 ≤ r') := by each_pawn) :
    b.Move .queen r c r' c' :=
  h.move (by omega) (.inr (.inr (.inl (by omega)))) fun i j mem => by
    obtain ⟨_, _, _, _, avoids⟩ := clear
    replace avoids := avoids _ mem
    grind [Between, Within, Attacks]

/-- A queen's move up to the right. -/
theorem HasPawns.rising (h : b.HasPawns pawns) (r c r' c' : Nat)
    (clear : r' ≤ r ∧ r < n ∧ c' < n ∧ r + c = r' + c' ∧
      ∀ p ∈ pawns, ¬ (p.1 + p.2 = r + c ∧ r' ≤ p.1 ∧ p.1 ≤ r) := by each_pawn) :
    b.Move .queen r c r' c' :=
  h.move (by omega) (.inr (.inr (.inr (by omega)))) fun i j mem => by
    obtain ⟨_, _, _, _, avoids⟩ := clear
    replace avoids := avoids _ mem
    grind [Between, Within, Attacks]

theorem hasPawns_holding (b : Board n n) : b.HasPawns (b.holding .pawn) :=
  fun _ _ _ _ => (mem_holding (by decide)).symm

/-- A missing pawn is listed off the board. -/
theorem exists_two_pawns (few : b.count .pawn ≤ 2) :
    ∃ i j i' j', b.HasPawns [(i, j), (i', j')] := by
  have h := b.hasPawns_holding
  rw [← length_holding] at few
  match b.holding .pawn, few, h with
  | [], _, h => exact ⟨n, n, n, n, fun r c hr hc => by simp [h r c hr hc, Nat.ne_of_lt hr]⟩
  | [(i, j)], _, h => exact ⟨i, j, i, j, fun r c hr hc => by simp [h r c hr hc]⟩
  | [(i, j), (i', j')], _, h => exact ⟨i, j, i', j', h⟩

theorem HasPawns.swap {p q : Nat × Nat} (h : b.HasPawns [p, q]) : b.HasPawns [q, p] :=
  fun r c hr hc => by simp [h r c hr hc, or_comm]

/-- The listed pawns give the diameter `d`, and with fewer pawns `e < d` moves are enough. -/
theorem diameterTakes (pawns : List (Nat × Nat)) (e : Nat)
    (gives : ∀ b : Board n n, b.count .pawn = pawns.length → b.HasPawns pawns → b.HasDiameter t d)
    (fewer : ∀ b : Board n n, b.count .pawn < pawns.length → b.Spans t d → b.Spans t e)
    (nodup : pawns.Nodup := by decide) (less : e < d := by decide)
    (inside : ∀ p ∈ pawns, p.1 < n ∧ p.2 < n := by each_pawn) : DiameterTakes t n d pawns.length :=
  have ⟨b, _, pawn, _, count⟩ := exists_board (pieces := []) nodup fun _ _ mem =>
    inside _ (mem.resolve_left List.not_mem_nil)
  ⟨⟨b, count, gives b count fun r c _ _ => pawn r c⟩, fun b h => Nat.le_of_not_lt fun few =>
    Nat.not_le_of_lt less (h.2 e (fewer b few h.1))⟩

/-- Without pawns, one move leads to the right column and another to the right row. -/
theorem hasDiameter_two (none : b.count .pawn = 0) (hn : 3 ≤ n) : b.HasDiameter t 2 := by
  have h : b.HasPawns [] := fun r c _ _ => by simp [count_pawn_eq_zero.mp none]
  refine Spans.hasDiameter (fun r c r' c' ⟨_, _, _⟩ ⟨_, _, _⟩ => ?_) (h.free 0 0) (h.free 1 2) ?_
  · exact (h.row r c c').cons (h.column r c' r').trip
  · rintro ⟨_, _, move, rfl, rfl⟩
    simpa [Attacks] using move.attacks

end Queens.Boards.Board
