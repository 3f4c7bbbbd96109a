module

public import Queens.Boards.Diameter.Trip
import Queens.Certify.Omega

/-!
# A rook's diameter

One pawn gives 2 or 3, and two pawns at most 4. A few pawns in the first three rows and columns give
4, 5 and 6 on every side.
-/

@[expose] public section

namespace Queens.Boards.Board

open scoped QuickOmega

variable {n d r c r' c' i j i' j' : Nat} {b : Board n n} {pawns : List (Nat × Nat)}

/-! ## One pawn -/

theorem hasPawns_one (one : b.count .pawn = 1) (pawn : b.cell i j = .pawn) :
    b.HasPawns [(i, j)] := by
  have ⟨p, single⟩ := List.length_eq_one_iff.mp ((b.length_holding .pawn).trans one)
  have mem := (mem_holding (by decide)).mpr pawn
  rw [single, List.mem_singleton] at mem
  exact mem ▸ single ▸ b.hasPawns_holding

/-- One pawn cannot block both routes with one turn, unless they are the same route. -/
theorem HasPawns.elbow (h : b.HasPawns [(i, j)]) (start : b.Free r c) (stop : b.Free r' c') :
    b.Trip .rook 2 r c r' c' ∨ r = i ∧ r' = i ∧ (c < j ∧ j < c' ∨ c' < j ∧ j < c) ∨
      c = j ∧ c' = j ∧ (r < i ∧ i < r' ∨ r' < i ∧ i < r) := by
  simp only [h.free_iff, List.forall_mem_singleton] at start stop
  by_cases first : i = r ∧ Spanned c j c' ∨ j = c' ∧ Spanned r i r'
  · by_cases second : j = c ∧ Spanned r i r' ∨ i = r' ∧ Spanned c j c'
    · unfold Spanned at first second
      exact .inr (by obtain _ | _ := first <;> obtain _ | _ := second <;> grind)
    · exact .inl <| (h.column r c r' (by grind)).cons (h.row r' c c' (by grind)).trip
  · exact .inl <| (h.row r c c' (by grind)).cons (h.column r c' r' (by grind)).trip

theorem HasPawns.spans_three (h : b.HasPawns [(i, j)]) (hn : 2 ≤ n) : b.Spans .rook 3 := by
  intro r c r' c' start stop
  have ⟨hr, hc, _⟩ := start
  have ⟨hr', hc', _⟩ := stop
  have neighbour (x) (hx : x < n) : ∃ y, y < n ∧ y ≠ x :=
    if _ : x = 0 then ⟨1, by omega⟩ else ⟨0, by omega⟩
  obtain trip | ⟨rfl, rfl, _⟩ | ⟨rfl, rfl, _⟩ := h.elbow start stop
  · exact start.stay.cons trip
  · have ⟨y, _, _⟩ := neighbour r' hr
    exact (h.column r' c y).cons <| (h.row y c c').cons (h.column y c' r').trip
  · have ⟨y, _, _⟩ := neighbour c' hc
    exact (h.row r c' y).cons <| (h.column r y r').cons (h.row r' y c').trip

/-- Two moves do not lead past a pawn to a square in the same row. -/
theorem not_trip_past_pawn (pawn : b.cell i j = .pawn) (left : c < j) (right : j < c') :
    ¬ b.Trip .rook 2 i c i c' := by
  rintro ⟨x, y, first, _, _, second, rfl, rfl⟩
  have := first.same_side_of_row pawn
  have := second.same_side_of_row pawn
  have : _ ∨ _ := first.line
  have : _ ∨ _ := second.line
  omega

theorem hasDiameter_one_pawn (hn : 4 ≤ n) (one : b.count .pawn = 1) (pawn : b.cell i j = .pawn) :
    b.HasDiameter .rook (if (i = 0 ∨ i = n - 1) ∧ (j = 0 ∨ j = n - 1) then 2 else 3) := by
  have h := hasPawns_one one pawn
  have ⟨hi, hj⟩ := lt_of_pawn pawn
  split
  · refine Spans.hasDiameter (fun r c r' c' start stop => ?_) (h.free 1 1) (h.free 2 2) ?_
    · have ⟨hr, hc, _⟩ := start
      have ⟨hr', hc', _⟩ := stop
      exact (h.elbow start stop).resolve_right (by omega)
    · rintro ⟨_, _, move, rfl, rfl⟩
      simpa [Traveller.Reaches] using move.line
  · obtain _ | _ : 0 < j ∧ j + 1 < n ∨ 0 < i ∧ i + 1 < n := by omega
    · exact (h.spans_three (by omega)).hasDiameter (h.free i (j - 1)) (h.free i (j + 1))
        (not_trip_past_pawn pawn (by omega) (by omega))
    · refine (h.spans_three (by omega)).hasDiameter (h.free (i - 1) j) (h.free (i + 1) j) ?_
      exact fun trip => not_trip_past_pawn (b := b.transpose) pawn (by omega) (by omega)
        (trip.map (fun _ c => c) (fun r _ => r) Move.transpose)

theorem spans_three_of_count_le (hn : 3 ≤ n) (few : b.count .pawn ≤ 1) : b.Spans .rook 3 := by
  obtain none | one : b.count .pawn = 0 ∨ b.count .pawn = 1 := by omega
  · exact fun _ _ _ _ start stop =>
      start.stay.cons ((hasDiameter_two none hn).1 _ _ _ _ start stop)
  · have ⟨(_, _), single⟩ := List.length_eq_one_iff.mp ((b.length_holding .pawn).trans one)
    exact (single ▸ b.hasPawns_holding).spans_three (by omega)

/-! ## Two pawns

The next two definitions speak of rows. With the coordinates exchanged they speak of columns.
-/

/-- From `(r, c)` a move along the column leads to a row without either pawn. -/
private def Open (n i j i' j' r c : Nat) : Prop :=
  ∃ x, x < n ∧ i ≠ x ∧ i' ≠ x ∧ ¬ (j = c ∧ Spanned r i x) ∧ ¬ (j' = c ∧ Spanned r i' x)

/-- `(r, c)` is in an outer row with one pawn, and the other stands next to it in its column. -/
private def Shut (n i j i' j' r c : Nat) : Prop :=
  ∃ x, (r = 0 ∧ x = 1 ∨ r + 1 = n ∧ x + 2 = n) ∧ (i = r ∧ i' = x ∧ j' = c ∨ i' = r ∧ i = x ∧ j = c)

private theorem open_or_shut (hn : 4 ≤ n) (hr : r < n) (first : ¬ (i = r ∧ j = c))
    (second : ¬ (i' = r ∧ j' = c)) : Open n i j i' j' r c ∨ Shut n i j i' j' r c := by
  unfold Open Spanned
  by_cases here : i ≠ r ∧ i' ≠ r
  · exact .inl ⟨r, by omega⟩
  by_cases below : r + 1 < n ∧ i ≠ r + 1 ∧ i' ≠ r + 1
  · exact .inl ⟨r + 1, by omega⟩
  by_cases above : 0 < r ∧ i ≠ r - 1 ∧ i' ≠ r - 1
  · exact .inl ⟨r - 1, by omega⟩
  have ⟨x, edge, rows⟩ :
      ∃ x, (r = 0 ∧ x = 1 ∨ r + 1 = n ∧ x + 2 = n) ∧ (i = r ∧ i' = x ∨ i' = r ∧ i = x) := by
    clear first second
    cases r with
    | zero => exact ⟨1, .inl ⟨rfl, rfl⟩, by omega⟩
    | succ r => exact ⟨r, by rw [Nat.add_sub_cancel] at above; omega⟩
  clear here below above
  by_cases blocked : j = c ∨ j' = c
  · exact .inr ⟨x, edge, by clear edge; grind⟩
  · obtain _ | _ := edge
    · exact .inl ⟨2, by omega⟩
    · exact .inl ⟨0, by omega⟩

private theorem Shut.unique (hn : 4 ≤ n) :
    Shut n i j i' j' r c → Shut n i j i' j' r' c' → r = r' ∧ c = c'
  | ⟨_, _, _⟩, ⟨_, _, _⟩ => by omega

/-- A square that is shut both ways is a corner that the pawns wall off. -/
private theorem Shut.stuck (hn : 4 ≤ n) (h : b.HasPawns [(i, j), (i', j')])
    (rows : Shut n i j i' j' r c) (columns : Shut n j i j' i' c r)
    (trip : b.Trip .rook d r c r' c') : r = r' ∧ c = c' := by
  induction d with
  | zero => exact trip
  | succ d ih =>
    have ⟨u, v, move, rest⟩ := trip
    have ⟨x, outerRow, inColumn⟩ := rows
    have ⟨y, outerColumn, inRow⟩ := columns
    have ⟨hr, hc, _⟩ := move.start
    have ⟨hu, hv, _⟩ := move.stop
    have ⟨hx, hy⟩ : x < n ∧ y < n := by clear inColumn inRow; omega
    have := move.same_side_of_column <| (h x c hx hc).mpr <| by
      obtain ⟨-, rfl, rfl⟩ | ⟨-, rfl, rfl⟩ := inColumn <;> simp
    have := move.same_side_of_row <| (h r y hr hy).mpr <| by
      obtain ⟨-, rfl, rfl⟩ | ⟨-, rfl, rfl⟩ := inRow <;> simp
    have : _ ∨ _ := move.line
    obtain ⟨rfl, rfl⟩ : r = u ∧ c = v := by clear inColumn inRow; omega
    exact ih rest

private theorem Open.trip (h : b.HasPawns [(i, j), (i', j')]) (start : b.Free r c)
    (stop : b.Free r' c') :
    Open n i j i' j' r c → Open n j i j' i' c' r' → b.Trip .rook 4 r c r' c'
  | ⟨x, hx, row, row', _, _⟩, ⟨y, hy, column, column', _, _⟩ =>
    (h.column r c x ⟨start.1, start.2.1, hx, by simp_all⟩).cons <|
      (h.row x c y ⟨hx, start.2.1, hy, by simp [row, row']⟩).cons <|
      (h.column x y r' ⟨hx, hy, stop.1, by simp [column, column']⟩).cons
      (h.row r' c' y ⟨stop.1, stop.2.1, hy, by simp_all⟩).symm.trip

theorem Spans.four (spans : b.Spans .rook d) (hn : 4 ≤ n) (few : b.count .pawn ≤ 2) :
    b.Spans .rook 4 := by
  intro r c r' c' start stop
  have ⟨i, j, i', j', h⟩ := exists_two_pawns few
  have kinds {r c} (free : b.Free r c) : (Open n i j i' j' r c ∨ Shut n i j i' j' r c) ∧
      (Open n j i j' i' c r ∨ Shut n j i j' i' c r) := by
    have ⟨hr, hc, apart⟩ := h.free_iff.mp free
    have first := apart (i, j) (by simp)
    have second := apart (i', j') (by simp)
    exact ⟨open_or_shut hn hr first second,
      open_or_shut hn hc (mt And.symm first) (mt And.symm second)⟩
  by_cases same : r = r' ∧ c = c'
  · exact Trip.mono (d := 0) same start (by decide)
  have trip := spans r c r' c' start stop
  have forwards := Open.trip h start stop
  have backwards (rows columns) := (Open.trip h stop start rows columns).symm
  have := kinds start
  have := kinds stop
  have := @Shut.unique n r c r' c' i j i' j' hn
  have := @Shut.unique n c r c' r' j i j' i' hn
  have := fun rows columns => Shut.stuck hn h rows columns trip
  have := fun rows columns => Shut.stuck hn h rows columns trip.symm
  lia

/-! ## Pawns in a corner -/

/-- The entry of a 4 × 4 table, whose last row and column stand for all later ones. -/
private def height (table : List (List Nat)) (r c : Nat) : Nat :=
  (table.getD (min r 3) []).getD (min c 3) 0

/-- The square `(i, j)` is in row `x`, from column `y` to column `z`. -/
private def Blocks (i j x y z : Nat) : Prop :=
  i = x ∧ (y ≤ j ∧ j ≤ z ∨ z ≤ j ∧ j ≤ y)
deriving Decidable

/-- Move all rows and columns past 3 to 3. A pawn before 3 is then in no new line or stretch. -/
private theorem Blocks.of_clamped (h : Blocks i j (min r 3) (min c 3) (min c' 3))
    (corner : i < 3 ∧ j < 3) : ¬ (r = i → r = i → c < j ∧ c' < j ∨ j < c ∧ j < c') := by
  grind [Blocks]

/-- No rook's move from `y` to `z`, in row or column `x`, raises the table's entry by more than
1. -/
private def GentleAt (pawns : List (Nat × Nat)) (table : List (List Nat)) (x y z : Nat) : Prop :=
  (height table x z ≤ height table x y + 1 ∨ ∃ p ∈ pawns, Blocks p.1 p.2 x y z) ∧
    (height table z x ≤ height table y x + 1 ∨ ∃ p ∈ pawns, Blocks p.2 p.1 x y z)
deriving Decidable

/-- The pawns are in the first three rows and columns, and the table is gentle on all of 4 × 4. -/
private def Gentle (pawns : List (Nat × Nat)) (table : List (List Nat)) : Prop :=
  (∀ p ∈ pawns, p.1 < 3 ∧ p.2 < 3) ∧ ∀ x < 4, ∀ y < 4, ∀ z < 4, GentleAt pawns table x y z

private noncomputable instance (table : List (List Nat)) : Decidable (Gentle pawns table) :=
  inferInstanceAs (Decidable (_ ∧ _))

private theorem Gentle.not_trip {table : List (List Nat)} (hn : 4 ≤ n) (h : b.HasPawns pawns)
    (far : Gentle pawns table ∧ height table r c + d < height table r' c') :
    ¬ b.Trip .rook d r c r' c' := by
  have ⟨⟨corner, gentle⟩, far⟩ := far
  refine fun trip => Nat.not_le_of_lt far (trip.le (height table) fun {r c r' c'} move => ?_)
  have small (x) : min x 3 < 4 := by omega
  have clamp (r c) : height table (min r 3) (min c 3) = height table r c := by simp [height]
  have pawn (p) (mem : p ∈ pawns) : b.cell p.1 p.2 = .pawn :=
    have := corner p mem
    (h _ _ (by omega) (by omega)).mpr mem
  rw [← clamp r c, ← clamp r' c']
  obtain rfl | rfl : _ ∨ _ := move.line
  · refine (gentle _ (small r) _ (small c) _ (small c')).1.resolve_right fun ⟨p, mem, on⟩ => ?_
    exact on.of_clamped (corner p mem) (move.same_side_of_row (pawn p mem))
  · refine (gentle _ (small c) _ (small r) _ (small r')).2.resolve_right fun ⟨p, mem, on⟩ => ?_
    exact on.of_clamped (corner p mem).symm (move.same_side_of_column (pawn p mem))

/-- Every free square is within two moves of `(2, 2)`. The table counts the moves from `(0, 1)`. -/
theorem HasPawns.rook_four (h : b.HasPawns [(0, 0), (1, 1)]) (hn : 4 ≤ n) :
    b.HasDiameter .rook 4 := by
  refine (spans_of_hub (d := 2) (i := 2) (j := 2) fun r c free => ?_).hasDiameter
    (h.free 0 1) (h.free 1 0) <| Gentle.not_trip hn h
      (table := [[0, 0, 1, 1], [4, 0, 2, 2], [3, 3, 2, 2], [3, 3, 2, 2]]) (by decide +kernel)
  simp only [h.free_iff, List.forall_mem_cons] at free
  by_cases 2 ≤ c ∨ r = 1 ∧ c = 0
  · exact (h.column r c 2).cons (h.row 2 c 2).trip
  · exact (h.row r c 2).cons (h.column r 2 2).trip

/-- Every free square is within two moves of row 3. The table counts the moves from `(1, 1)`. -/
theorem HasPawns.rook_five (h : b.HasPawns [(0, 1), (1, 2), (2, 1)]) (hn : 4 ≤ n) :
    b.HasDiameter .rook 5 := by
  have down {r c} (free : b.Free r c) : ∃ x, x < n ∧ b.Trip .rook 2 r c 3 x := by
    simp only [h.free_iff, List.forall_mem_cons] at free
    obtain ⟨rfl, _⟩ | _ | _ : r = 1 ∧ c ≤ 1 ∨ c = 0 ∨ 2 ≤ c ∧ r ≠ 1 ∨ 3 ≤ c ∨ 3 ≤ r := by omega
    · exact ⟨0, by omega, (h.row 1 c 0).cons (h.column 1 0 3).trip⟩
    · exact ⟨0, by omega, (h.row r c 0).cons (h.column r 0 3).trip⟩
    · exact ⟨3, by omega, (h.row r c 3).cons (h.column r 3 3).trip⟩
  refine Spans.hasDiameter (fun r c r' c' start stop => ?_) (h.free 1 1) (h.free 0 2) <|
    Gentle.not_trip hn h
      (table := [[2, 0, 5, 4], [1, 0, 0, 4], [2, 0, 4, 4], [2, 3, 3, 3]]) (by decide +kernel)
  have ⟨x, _, first⟩ := down start
  have ⟨y, _, second⟩ := down stop
  exact first.append ((h.row 3 x y).cons second.symm)

/-- Every free square is within three moves of `(3, 1)`. The table counts the moves from
`(0, 0)`. -/
theorem HasPawns.rook_six (h : b.HasPawns [(0, 1), (1, 2), (2, 0)]) (hn : 4 ≤ n) :
    b.HasDiameter .rook 6 := by
  refine (spans_of_hub (d := 3) (i := 3) (j := 1) fun r c free => ?_).hasDiameter
    (h.free 0 0) (h.free 0 2) <| Gentle.not_trip hn h
      (table := [[0, 0, 6, 5], [1, 2, 0, 5], [0, 3, 4, 4], [4, 3, 4, 4]]) (by decide +kernel)
  simp only [h.free_iff, List.forall_mem_cons] at free
  obtain ⟨_, rfl⟩ | ⟨rfl, rfl⟩ | _ :
    r ≤ 1 ∧ c = 0 ∨ r = 1 ∧ c = 1 ∨ r = 0 ∧ 2 ≤ c ∨ r = 1 ∧ 3 ≤ c ∨
      r = 2 ∧ 1 ≤ c ∨ 3 ≤ r := by omega
  · exact (h.column r 0 1).cons <| (h.row 1 0 1).cons (h.column 1 1 3).trip
  · exact (h.column 1 1 3).trip.mono (h.free 1 1) (by decide)
  · exact (h.row r c 3).cons <| (h.column r 3 3).cons (h.row 3 3 1).trip

/-! ## The pawns that each diameter takes -/

theorem rook_takes_three (hn : 4 ≤ n) : DiameterTakes .rook n 3 1 := by
  refine diameterTakes [(0, 1)] 2 (fun b one h => ?_)
    fun _ few _ => (hasDiameter_two (Nat.lt_one_iff.mp few) (Nat.le_of_lt hn)).1
  have three := hasDiameter_one_pawn hn one ((h 0 1 (by omega) (by omega)).mpr (by simp))
  rwa [if_neg (by omega)] at three

theorem rook_takes_four (hn : 4 ≤ n) : DiameterTakes .rook n 4 2 :=
  diameterTakes [(0, 0), (1, 1)] 3 (fun _ _ h => h.rook_four hn)
    fun _ few _ => spans_three_of_count_le (Nat.le_of_lt hn) (Nat.le_of_lt_succ few)

theorem rook_takes_five (hn : 4 ≤ n) : DiameterTakes .rook n 5 3 :=
  diameterTakes [(0, 1), (1, 2), (2, 1)] 4 (fun _ _ h => h.rook_five hn)
    fun _ few spans => spans.four hn (Nat.le_of_lt_succ few)

theorem rook_takes_six (hn : 4 ≤ n) : DiameterTakes .rook n 6 3 :=
  diameterTakes [(0, 1), (1, 2), (2, 0)] 4 (fun _ _ h => h.rook_six hn)
    fun _ few spans => spans.four hn (Nat.le_of_lt_succ few)

end Queens.Boards.Board
