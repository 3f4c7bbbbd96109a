module

public import Queens.Boards.Basic.Board
public import Queens.Statement.Symmetry

/-!
# A dragon king board inside a frame

A frame is an N+k dragon king board of odd side whose middle row and column hold only a piece in the
centre. Widen those two lines, and put another board in place of the centre. The two parts share no
row or column, so the whole is an N+k board. If the frame has every symmetry of the inner board, the
whole has just those.
-/

@[expose] public section

namespace Queens.Boards

variable {w n j k r c : Nat}

/-- The line of the frame that line `r` comes from, when the middle one is widened to `n`. -/
def narrowed (w n r : Nat) : Nat :=
  if r < w then r else if r < w + n then w else r + 1 - n

private theorem narrowed_eq_middle (r : Nat) :
    narrowed w n r = w ↔ w ≤ r ∧ r < w + n := by
  fun_cases narrowed <;> omega

private theorem narrowed_succ (hn : 0 < n) (r r' : Nat) (h : r + 1 = r') :
    narrowed w n r ≤ narrowed w n r' ∧ narrowed w n r' ≤ narrowed w n r + 1 := by
  grind [narrowed]

private theorem narrowed_inj {r' : Nat} (h : narrowed w n r ≠ w) :
    narrowed w n r = narrowed w n r' ↔ r = r' := by
  grind [narrowed]

/-- A line of the frame that lies between two others still does after widening. -/
private theorem exists_widened {r' i : Nat} (hn : 0 < n) (off : i ≠ w) (hi : i < 2 * w + 1)
    (within : Within (narrowed w n r) i (narrowed w n r')) :
    ∃ x, x < 2 * w + n ∧ ¬ (w ≤ x ∧ x < w + n) ∧ narrowed w n x = i ∧ Within r x r' := by
  have ⟨x, hx, out, same⟩ : ∃ x, x < 2 * w + n ∧ ¬ (w ≤ x ∧ x < w + n) ∧ narrowed w n x = i :=
    ⟨if i < w then i else i + n - 1, by clear within; grind [narrowed]⟩
  subst same
  have lt {r r'} : narrowed w n r < narrowed w n r' → r < r' := by
    clear within off hi hx out
    grind [narrowed]
  exact ⟨x, hx, out, rfl, within.imp (.imp lt lt) <| .imp (.imp lt lt) <|
    .imp (fun h => ((narrowed_inj off).mp h.symm).symm) (narrowed_inj off).mp⟩

private theorem Within.shift {r' i : Nat} (h : Within (r - w) i (r' - w)) (hr : w ≤ r)
    (hr' : w ≤ r') : Within r (w + i) r' := by
  obtain ⟨r, rfl⟩ := Nat.exists_eq_add_of_le hr
  obtain ⟨r', rfl⟩ := Nat.exists_eq_add_of_le hr'
  simpa [Within] using h

private theorem narrowed_back (hn : 0 < n) (hr : r < 2 * w + n) :
    narrowed w n (2 * w + n - 1 - r) = 2 * w + 1 - 1 - narrowed w n r := by
  obtain ⟨r', sum⟩ : ∃ r', r + r' + 1 = 2 * w + n := ⟨2 * w + n - 1 - r, by omega⟩
  rw [show 2 * w + n - 1 - r = r' by omega]
  refine Nat.eq_sub_of_add_eq ?_
  grind [narrowed]

private theorem sum_narrowed (inner outer : Nat → Int) :
    sum (2 * w + n) (fun r => if w ≤ r ∧ r < w + n then inner (r - w) else outer (narrowed w n r)) =
      sum n inner + sum (2 * w + 1) outer - outer w := by
  rw [show 2 * w + n = w + n + w by lia, show 2 * w + 1 = w + 1 + w by lia, sum_split,
    sum_split, sum_split (m := w + 1), sum_succ,
    sum_congr (n := w) (g := outer) (by grind [narrowed]),
    sum_congr (n := n) (g := inner) (by grind)]
  rw [sum_congr (f := fun i => ite ..) (g := fun i => outer (w + 1 + i)) (by grind [narrowed])]
  omega

theorem Motion.apply_lt (motion : Motion) (hr : r < n) (hc : c < n) :
    (motion.apply n r c).1 < n ∧ (motion.apply n r c).2 < n := by
  cases motion <;> simp only [Motion.apply, hr, hc, Nat.sub_one_sub_lt_of_lt hr,
    Nat.sub_one_sub_lt_of_lt hc, and_self]

namespace Board

/-- The middle row and column hold a piece in the centre, and nothing else. -/
structure IsFrame (f : Board (2 * w + 1) (2 * w + 1)) : Prop where
  /-- The centre holds a piece. -/
  centre : f.cell w w = .piece
  /-- Only the centre is taken in the middle row or column. -/
  alone : ∀ r c, f.cell r c ≠ .empty → (r = w ↔ c = w)

/-- The frame `f` with `b` in place of its centre. -/
def around (f : Board (2 * w + 1) (2 * w + 1)) (b : Board n n) : Board (2 * w + n) (2 * w + n) :=
  ofFun _ _ fun r c =>
    if (w ≤ r ∧ r < w + n) ∧ w ≤ c ∧ c < w + n then b.cell (r - w) (c - w)
    else f.cell (narrowed w n r) (narrowed w n c)

variable {f : Board (2 * w + 1) (2 * w + 1)} {b : Board n n} {x : Cell}

theorem cell_around_inner (hr : r < n) (hc : c < n) :
    (f.around b).cell (w + r) (w + c) = b.cell r c := by
  rw [around, cell_ofFun (by omega) (by omega), if_pos (by omega)]
  simp

theorem IsFrame.count_around (frame : f.IsFrame) (hx : x ≠ .empty) :
    ((f.around b).count x : Int) = b.count x + f.count x - if .piece = x then 1 else 0 := by
  let one (y : Cell) : Int := if y = x then 1 else 0
  have off (r c) (h : ¬ (r = w ↔ c = w)) : one (f.cell r c) = 0 := by
    have := frame.alone r c
    lia
  have middle : sum (2 * w + 1) (fun c => one (f.cell w c)) = one .piece := by
    rw [sum_eq_of_zero (m := w + 1) (by omega) fun c _ _ => off w c (by omega), sum_succ,
      sum_eq_of_zero (Nat.zero_le w) fun c _ _ => off w c (by omega), frame.centre]
    simp
  have rows := sum_narrowed (w := w) (n := n) (fun r => sum n fun c => one (b.cell r c))
    fun r => sum (2 * w + 1) fun c => one (f.cell r c)
  rw [middle] at rows
  rw [around, count_ofFun, count_eq_sum, count_eq_sum]
  refine (sum_congr fun r _ => ?_).trans rows
  split
  next inside =>
    have row := sum_narrowed (w := w) (n := n) (fun c => one (b.cell (r - w) c))
      fun c => one (f.cell w c)
    rw [middle, frame.centre, Int.add_sub_cancel] at row
    refine (sum_congr fun c _ => ?_).trans row
    simp only [inside, true_and, (narrowed_eq_middle r).mpr inside]
    exact apply_ite one ..
  next outside =>
    have row := sum_narrowed (w := w) (n := n) (fun _ => 0) fun c => one (f.cell (narrowed w n r) c)
    have empty := off (narrowed w n r) w (by simpa only [narrowed_eq_middle, iff_true])
    simp only [empty, sum_const, Int.mul_zero, Int.zero_add, Int.sub_zero] at row
    refine (sum_congr fun c _ => ?_).trans row
    by_cases inside : w ≤ c ∧ c < w + n
    · simpa only [outside, false_and, if_false, if_pos inside, (narrowed_eq_middle c).mpr inside]
    · simp only [outside, false_and, if_false, if_neg inside, one]

theorem IsFrame.peaceful_around (frame : f.IsFrame) (outer : f.Peaceful .dragon)
    (inner : b.Peaceful .dragon) (hn : 0 < n) : (f.around b).Peaceful .dragon := by
  intro r c r' c' here there ne reaches
  obtain ⟨hr, hc, here⟩ := (cell_ofFun_eq (by decide)).mp here
  obtain ⟨hr', hc', there⟩ := (cell_ofFun_eq (by decide)).mp there
  have middle := narrowed_eq_middle (w := w) (n := n)
  have near := narrowed_succ (w := w) hn
  have outside {r c} (h : ¬ ((w ≤ r ∧ r < w + n) ∧ w ≤ c ∧ c < w + n))
      (piece : f.cell (narrowed w n r) (narrowed w n c) = .piece) :
      narrowed w n r ≠ w ∧ narrowed w n c ≠ w := by
    have same := frame.alone (narrowed w n r) (narrowed w n c) (by simp [piece])
    have off : narrowed w n r ≠ w := fun row => h ⟨(middle r).mp row, (middle c).mp (same.mp row)⟩
    exact ⟨off, mt same.mpr off⟩
  -- A piece of the frame that reached one inside would be next to the centre of the frame.
  have mixed {r c r' c'} (first : (w ≤ r ∧ r < w + n) ∧ w ≤ c ∧ c < w + n)
      (second : ¬ ((w ≤ r' ∧ r' < w + n) ∧ w ≤ c' ∧ c' < w + n))
      (piece : f.cell (narrowed w n r') (narrowed w n c') = .piece) :
      ¬ Piece.dragon.Reaches r c r' c' := fun reaches => by
    have ⟨row, column⟩ := outside second piece
    have beside {x x'} (inside : w ≤ x ∧ x < w + n) (step : x + 1 = x' ∨ x' + 1 = x) :
        w ≤ narrowed w n x' + 1 ∧ narrowed w n x' ≤ w + 1 := by
      have := (middle x).mpr inside
      obtain step | step := step <;> have := near _ _ step <;> omega
    obtain rfl | rfl | ⟨rows, columns⟩ := reaches
    · exact row ((middle r).mpr first.1)
    · exact column ((middle c).mpr first.2)
    · exact outer.not_neighbours w w _ _
        ⟨.inl row.symm, and_assoc.mp ⟨beside first.1 rows, beside first.2 columns⟩⟩
        ⟨frame.centre, piece⟩
  split at here <;> split at there
  next first second =>
    clear middle near outside mixed
    have ⟨i, j, pawn, hi, hj, line⟩ := inner _ _ _ _ here there (by lia)
      (by simp only [Piece.Reaches, Touch] at reaches ⊢; lia)
    exact ⟨w + i, w + j, (cell_around_inner (lt_of_pawn pawn).1 (lt_of_pawn pawn).2).trans pawn,
      hi.shift first.1.1 second.1.1, hj.shift first.2.1 second.2.1,
      by clear hi hj ne reaches; unfold Attacks at line ⊢; lia⟩
  next first second => exact absurd reaches (mixed first second there)
  next first second => exact absurd reaches.symm (mixed second first here)
  next first second =>
    have ⟨row, column⟩ := outside first here
    have ⟨row', column'⟩ := outside second there
    clear middle near outside mixed first second
    have same {r r'} := narrowed_inj (w := w) (n := n) (r := r) (r' := r')
    have next {r r'} (h : narrowed w n r ≠ w) (step : r + 1 = r') :
        narrowed w n r + 1 = narrowed w n r' := by
      have := narrowed_succ (w := w) hn r r' step
      have := mt (same (r' := r') h).mp (by omega)
      omega
    have untouched : ¬ Touch r c r' c' := fun ⟨rows, columns⟩ => by
      have := rows.imp (next row) (next row')
      have := columns.imp (next column) (next column')
      exact outer.not_neighbours _ _ _ _ (by omega) ⟨here, there⟩
    have straight : r = r' ∨ c = c' := reaches.imp_right (·.resolve_right untouched)
    have ⟨i, j, pawn, hi, hj, _⟩ := outer _ _ _ _ here there
      (ne.imp (mt (same row).mp) (mt (same column).mp))
      (Piece.reaches_of_straight (straight.imp (same row).mpr (same column).mpr))
    have off : i ≠ w ∧ j ≠ w := by
      have same := frame.alone i j (by simp [pawn])
      have row : i ≠ w := fun row => by
        rw [same.mp row, row, frame.centre] at pawn
        contradiction
      exact ⟨row, mt same.mpr row⟩
    clear same next reaches untouched
    obtain ⟨x, hx, out, rfl, down⟩ := exists_widened hn off.1 (lt_of_pawn pawn).1 hi
    obtain ⟨y, hy, -, rfl, across⟩ := exists_widened hn off.2 (lt_of_pawn pawn).2 hj
    refine ⟨x, y, ?_, down, across, ?_⟩
    · rwa [around, cell_ofFun hx hy, if_neg (out ·.1)]
    · have same {a x} (h : Within a x a) : a = x := by
        obtain h | h | h := h
        · exact absurd h.1 (Nat.lt_asymm h.2)
        · exact absurd h.1 (Nat.lt_asymm h.2)
        · exact h.1
      obtain rfl | rfl := straight
      · exact .inl (same down)
      · exact .inr (.inl (same across))

theorem IsFrame.isNPlusK_around (frame : f.IsFrame) (outer : f.IsNPlusK .dragon j)
    (inner : b.IsNPlusK .dragon k) (hn : 0 < n) : (f.around b).IsNPlusK .dragon (j + k) where
  peaceful := frame.peaceful_around outer.peaceful inner.peaceful hn
  pawns := by
    have := frame.count_around (b := b) (x := .pawn) (by decide)
    rw [outer.pawns, inner.pawns, if_neg (by decide)] at this
    omega
  pieces := by
    have := frame.count_around (b := b) (x := .piece) (by decide)
    rw [outer.pieces, inner.pieces, if_pos rfl] at this
    omega

/-! ## Symmetry -/

private theorem apply_inner (motion : Motion) (hr : r < n) (hc : c < n) :
    motion.apply (2 * w + n) (w + r) (w + c) =
      (w + (motion.apply n r c).1, w + (motion.apply n r c).2) := by
  have back {r} (hr : r < n) : 2 * w + n - 1 - (w + r) = w + (n - 1 - r) := by omega
  cases motion <;> simp only [Motion.apply, back hr, back hc]

theorem FixedBy.of_around {motion : Motion} (h : (f.around b).FixedBy motion) :
    b.FixedBy motion := by
  intro r c hr hc
  have ⟨hr', hc'⟩ := motion.apply_lt hr hc
  simpa only [apply_inner motion hr hc, cell_around_inner hr hc, cell_around_inner hr' hc'] using
    h (w + r) (w + c) (by omega) (by omega)

theorem FixedBy.around {motion : Motion} (outer : f.FixedBy motion) (inner : b.FixedBy motion)
    (hn : 0 < n) : (f.around b).FixedBy motion := by
  intro r c hr hc
  by_cases inside : (w ≤ r ∧ r < w + n) ∧ w ≤ c ∧ c < w + n
  · obtain ⟨r, rfl⟩ := Nat.exists_eq_add_of_le inside.1.1
    obtain ⟨c, rfl⟩ := Nat.exists_eq_add_of_le inside.2.1
    have ⟨hr, hc⟩ : r < n ∧ c < n := by omega
    have ⟨hr', hc'⟩ := motion.apply_lt hr hc
    simpa only [apply_inner motion hr hc, cell_around_inner hr hc, cell_around_inner hr' hc'] using
      inner r c hr hc
  have small {r} (hr : r < 2 * w + n) : narrowed w n r < 2 * w + 1 := by
    clear inside
    grind [narrowed]
  have back {r} (hr : r < 2 * w + n) :
      w ≤ 2 * w + n - 1 - r ∧ 2 * w + n - 1 - r < w + n ↔ w ≤ r ∧ r < w + n := by
    clear inside
    omega
  have ⟨hr', hc'⟩ := motion.apply_lt hr hc
  rw [Board.around, cell_ofFun hr hc, cell_ofFun hr' hc', if_neg inside,
    if_neg (by cases motion <;> simp only [Motion.apply, back hr, back hc] <;>
      first | exact inside | exact mt And.symm inside),
    ← outer _ _ (small hr) (small hc)]
  cases motion <;> simp only [Motion.apply, narrowed_back hn hr, narrowed_back hn hc]

theorem HasSymmetry.around {s t : Symmetry} (outer : f.HasSymmetry t) (inner : b.HasSymmetry s)
    (more : s.motions ⊆ t.motions) (hn : 0 < n) : (f.around b).HasSymmetry s := fun motion =>
  ⟨fun h => (inner motion).mp h.of_around,
    fun mem => ((outer motion).mpr (more mem)).around ((inner motion).mpr mem) hn⟩

end Board

end Queens.Boards
