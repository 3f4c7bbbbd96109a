module

public import Queens.Boards.Diameter.Trip
import Queens.Certify.Omega

/-!
# A queen's diameter

With two pawns a queen needs at most three moves. One pawn can make her need three, and three pawns
four.
-/

@[expose] public section

namespace Queens.Boards.Board

open scoped QuickOmega

variable {n r c r' c' i j i' j' : Nat} {b : Board n n}

/-! ## Two pawns -/

/-- Past a pawn in her row, she goes along the next row, or along the one after that. -/
private theorem along_row (h : b.HasPawns [(r, j), (i', j')]) (hn : 4 ≤ n) (hr : r < n)
    (hc' : c' < n) (left : c < j) (right : j < c') (start : ¬ (i' = r ∧ j' = c))
    (stop : ¬ (i' = r ∧ j' = c')) : b.Trip .queen 3 r c r c' := by
  have hc : c < n := Nat.lt_trans left (Nat.lt_trans right hc')
  have ⟨x, y, _, _, side⟩ :
      ∃ x y, x < n ∧ y < n ∧ (x = r + 1 ∧ y = r + 2 ∨ r = x + 1 ∧ r = y + 2) :=
    if _ : r < 2 then ⟨r + 1, r + 2, by omega⟩ else ⟨r - 1, r - 2, by clear start stop; omega⟩
  by_cases next : i' = x
  · clear start stop
    subst next
    obtain rfl | rfl | ⟨_, _⟩ : j' = c ∨ j' = c' ∨ j' ≠ c ∧ j' ≠ c' := by omega
    · refine Move.cons ?_ <| (h.row y (j' + 2) c').cons (h.column y c' r).trip
      obtain _ | _ := side
      · exact h.falling ..
      · exact h.rising ..
    · refine (h.column r c y).cons <| (h.row y c (j' - 2)).cons (Move.trip ?_)
      obtain _ | _ := side
      · exact h.rising ..
      · exact h.falling ..
    · exact (h.column r c y).cons <| (h.row y c c').cons (h.column y c' r).trip
  · exact (h.column r c x).cons <| (h.row x c c').cons (h.column x c' r).trip

/-- With a pawn in each of two neighbouring rows, she goes along a row next to those. -/
private theorem next_row (h : b.HasPawns [(r, j), (r + 1, j')]) (hn : 4 ≤ n) (hr : r + 1 < n)
    (hc' : c' < n) (wide : c + 2 ≤ c') (first : c < j) (second : j' < c') :
    b.Trip .queen 3 r c (r + 1) c' := by
  cases r with
  | zero =>
    by_cases j' = c
    · exact (h.falling 0 c 2 (c + 2)).cons <| (h.row 2 (c + 2) c').cons (h.column 2 c' 1).trip
    · exact (h.column 0 c 2).cons <| (h.row 2 c c').cons (h.column 2 c' 1).trip
  | succ r =>
    refine (h.column (r + 1) c r).cons ?_
    by_cases j = c'
    · exact (h.row r c (c' - 2)).cons (h.falling r (c' - 2) (r + 2) c').trip
    · exact (h.row r c c').cons (h.column r c' (r + 2)).trip

/-- With a pawn on each route around a rectangle, she goes through its inside. -/
private theorem across (h : b.HasPawns [(i, j), (i', j')]) (hn : 4 ≤ n) (hr' : r' < n)
    (hc' : c' < n) (down : r < r') (wide : r' + c ≤ r + c')
    (first : i = r ∧ c < j ∨ j = c' ∧ i < r' ∧ r ≤ i)
    (second : j' = c ∧ r < i' ∧ i' ≤ r' ∨ i' = r' ∧ j' < c') : b.Trip .queen 3 r c r' c' := by
  obtain _ | ⟨rfl, rfl⟩ | ⟨rfl, _⟩ :
    r + 2 ≤ r' ∨ r' = r + 1 ∧ c' = c + 1 ∨ r' = r + 1 ∧ c + 2 ≤ c' := by omega
  · obtain ⟨x, rfl⟩ : ∃ x, r' = x + 1 := ⟨r' - 1, by omega⟩
    obtain ⟨y, rfl⟩ : ∃ y, c' = y + 1 := ⟨c' - 1, by omega⟩
    have ⟨z, _⟩ : ∃ z, r + z = x + c := ⟨x + c - r, by omega⟩
    exact (h.falling r c x z).cons <| (h.row x z y).cons (h.falling x y (x + 1) (y + 1)).trip
  · have move := h.falling r c (r + 1) (c + 1)
    exact move.trip.mono move.start (by decide)
  · obtain ⟨rfl, rfl⟩ : i = r ∧ i' = r + 1 := by omega
    exact next_row h hn hr' hc' ‹_› (by omega) (by omega)

/-- The pawn `p` is on the route that goes right and then down. -/
private def OnElbow (r c r' c' : Nat) (p : Nat × Nat) : Prop :=
  p.1 = r ∧ c ≤ p.2 ∧ p.2 ≤ c' ∨ p.2 = c' ∧ r ≤ p.1 ∧ p.1 ≤ r'

private theorem blocked (h : b.HasPawns [(i, j), (i', j')]) (hn : 4 ≤ n) (start : b.Free r c)
    (stop : b.Free r' c') (down : r ≤ r') (wide : r' + c ≤ r + c')
    (on : OnElbow r c r' c' (i, j)) : b.Trip .queen 3 r c r' c' := by
  have stay := start.stay (t := .queen)
  simp only [h.free_iff, List.forall_mem_cons] at start stop
  obtain ⟨hr, hc, start, start', -⟩ := start
  obtain ⟨hr', hc', stop, stop', -⟩ := stop
  simp only [OnElbow] at on
  obtain rfl | down := Nat.eq_or_lt_of_le down
  · obtain ⟨rfl, left, right⟩ : i = r ∧ c < j ∧ j < c' := by omega
    exact along_row h hn hr hc' left right start' stop'
  have first : i = r ∧ c < j ∨ j = c' ∧ i < r' ∧ r ≤ i := by clear start' stop'; omega
  clear on start stop
  by_cases second : j' = c ∧ r < i' ∧ i' ≤ r' ∨ i' = r' ∧ j' < c'
  · exact across h hn hr' hc' down wide first second
  · exact stay.cons <| (h.column r c r' (by simp [Spanned]; omega)).cons
      (h.row r' c c' (by simp [Spanned]; omega)).trip

private theorem wide_trip (hn : 4 ≤ n) (few : b.count .pawn ≤ 2) (start : b.Free r c)
    (stop : b.Free r' c') (down : r ≤ r') (wide : r' + c ≤ r + c') : b.Trip .queen 3 r c r' c' := by
  have ⟨i, j, i', j', h⟩ := exists_two_pawns few
  by_cases first : OnElbow r c r' c' (i, j)
  · exact blocked h hn start stop down wide first
  by_cases second : OnElbow r c r' c' (i', j')
  · exact blocked h.swap hn start stop down wide second
  have ⟨hr, hc, _⟩ := start
  have ⟨hr', hc', _⟩ := stop
  exact start.stay.cons <| (h.row r c c' (by grind [OnElbow, Spanned])).cons
    (h.column r c' r' (by grind [OnElbow, Spanned])).trip

/-- Transposing, flipping and going backwards reduce every trip to one that goes down, and at least
as far to the right. -/
theorem queen_spans_three (hn : 4 ≤ n) (few : b.count .pawn ≤ 2) : b.Spans .queen 3 := by
  have right {b : Board n n} (few : b.count .pawn ≤ 2) {r c r' c'} (start : b.Free r c)
      (stop : b.Free r' c') (down : r ≤ r') (le : c ≤ c') : b.Trip .queen 3 r c r' c' := by
    obtain wide | tall := Nat.le_total (r' + c) (r + c')
    · exact wide_trip hn few start stop down wide
    · exact (wide_trip (b := b.transpose) hn (by rwa [count_transpose])
        (start.stay (t := .queen)).transpose.start (stop.stay (t := .queen)).transpose.start le
        (by omega)).map (fun _ c => c) (fun r _ => r) Move.transpose
  have down {r c r' c'} (start : b.Free r c) (stop : b.Free r' c') (down : r ≤ r') :
      b.Trip .queen 3 r c r' c' := by
    obtain le | ge := Nat.le_total c c'
    · exact right few start stop down le
    have hc := start.2.1
    have trip := (right (b := b.flip) (c := n - 1 - c) (c' := n - 1 - c') (by rwa [count_flip])
      ((free_flip (by omega)).mpr start) ((free_flip (by omega)).mpr stop) down (by omega)).map
      (fun r _ => r) (fun _ c => n - 1 - c) Move.of_flip
    rwa [Nat.sub_sub_self (by omega), Nat.sub_sub_self (by omega)] at trip
  intro r c r' c' start stop
  obtain le | ge := Nat.le_total r r'
  · exact down start stop le
  · exact (down stop start ge).symm

/-! ## Examples -/

/-- The pawn's row has two squares an odd distance `e` apart, and no row is as far as `e` from
it. -/
theorem HasPawns.queen_three (h : b.HasPawns [(1 + n % 2, 1)]) (hn : 4 ≤ n)
    (few : b.count .pawn ≤ 2) : b.HasDiameter .queen 3 := by
  have ⟨e, odd, last⟩ : ∃ e, e % 2 = 1 ∧ 1 + n % 2 + e = n := ⟨n - 1 - n % 2, by omega⟩
  have near : 0 < 1 + n % 2 ∧ 1 + n % 2 < e := by omega
  generalize 1 + n % 2 = r at h last near
  have pawn : b.cell r 1 = .pawn := (h r 1 (by omega) (by omega)).mpr (by simp)
  refine (queen_spans_three hn few).hasDiameter (h.free r 0) (h.free r e) ?_
  rintro ⟨x, y, first, _, _, second, rfl, rfl⟩
  have := first.same_side_of_row pawn
  have := second.same_side_of_row pawn
  have := first.attacks
  have := second.attacks
  have := first.stop.1
  grind [Attacks]

/-- Every free square is within two moves of `(3, 2)`. From `(0, 0)`, two moves reach only the
diagonal through `(1, 0)`, and no square of that sees `(1 − n mod 2, n − 1)`. -/
theorem HasPawns.queen_four (h : b.HasPawns [(0, 1), (1, 1), (2, 0)]) (hn : 4 ≤ n) :
    b.HasDiameter .queen 4 := by
  have pawn (r c) (mem : r < 4 ∧ c < 4 ∧ (r, c) ∈ [(0, 1), (1, 1), (2, 0)]) : b.cell r c = .pawn :=
    (h r c (by omega) (by omega)).mpr mem.2.2
  have corner {r c} (move : b.Move .queen 0 0 r c) : r ≤ 1 ∧ c = 0 := by
    have := move.same_side_of_row (pawn 0 1 (by decide))
    have := move.same_side_of_column (pawn 2 0 (by decide))
    have := move.clear 1 1 (pawn 1 1 (by decide))
    have := pawn 1 1 (by decide)
    have := move.stop.2.2
    have := move.attacks
    clear pawn
    grind [Attacks, Between, Within]
  have below {r c} (move : b.Move .queen 1 0 r c) : r = 0 ∧ c = 0 ∨ r = c + 1 := by
    have := move.same_side_of_row (pawn 1 1 (by decide))
    have := move.same_side_of_column (pawn 2 0 (by decide))
    have := pawn 0 1 (by decide)
    have := move.stop.2.2
    have := move.attacks
    clear pawn corner
    grind [Attacks]
  have ⟨x, y, _, _, _⟩ : ∃ x y, x ≤ 1 ∧ y + 1 = n ∧ (x + y) % 2 = 0 :=
    ⟨(n + 1) % 2, n - 1, by omega⟩
  refine (spans_of_hub (d := 2) (i := 3) (j := 2) fun r c free => ?_).hasDiameter
    (h.free 0 0) (h.free x y) ?_
  · simp only [h.free_iff, List.forall_mem_cons] at free
    obtain _ | _ | ⟨_, rfl⟩ : 2 ≤ c ∨ (3 ≤ r ∨ r = 2 ∧ c = 1) ∨ r ≤ 1 ∧ c = 0 := by omega
    · exact (h.column r c 3).cons (h.row 3 c 2).trip
    · exact (h.row r c 2).cons (h.column r 2 3).trip
    · exact (h.column r 0 1).cons (h.falling 1 0 3 2).trip
  · rintro ⟨r, _, first, r', c', second, _, _, third, rfl, rfl⟩
    obtain ⟨hr, rfl⟩ := corner first
    have middle : r' = 0 ∧ c' = 0 ∨ r' = c' + 1 := by
      obtain rfl | rfl : r = 0 ∨ r = 1 := by omega
      · have := corner second; omega
      · exact below second
    obtain ⟨rfl, rfl⟩ | rfl := middle
    · have := corner third; omega
    · have := third.same_side_of_row (pawn 1 1 (by decide))
      have := third.attacks
      have := third.start.1
      clear pawn corner below
      grind [Attacks]

/-! ## The pawns that each diameter takes -/

theorem queen_takes_three (hn : 4 ≤ n) : DiameterTakes .queen n 3 1 :=
  diameterTakes [(1 + n % 2, 1)] 2 (fun _ one h => h.queen_three hn (by simp [one]))
    (fun _ few _ => (hasDiameter_two (Nat.lt_one_iff.mp few) (Nat.le_of_lt hn)).1) (by simp)

theorem queen_takes_four (hn : 4 ≤ n) : DiameterTakes .queen n 4 3 :=
  diameterTakes [(0, 1), (1, 1), (2, 0)] 3 (fun _ _ h => h.queen_four hn)
    fun _ few _ => queen_spans_three hn (Nat.le_of_lt_succ few)

end Queens.Boards.Board
