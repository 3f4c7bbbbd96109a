module

public import Queens.Boards.Basic.Board
public import Queens.Boards.Basic.Lines
public import Queens.Statement.Symmetry
import Queens.Certify.Omega

/-!
# N+k dragon king boards

Which matrices they are, and two ways to build larger ones: corner to corner, and inside a frame.
-/

@[expose] public section

namespace Queens.Boards

open scoped QuickOmega

/-! ## Dragon king boards are alternating sign matrices

Write 1 for a piece and −1 for a pawn. The lines of an N+k board are full, and a full line
alternates. Conversely a line that alternates has a −1 between any two 1s and sums to 1, which
gives both the peace along rows and columns and the number of pieces. -/

section

variable {line : Nat → Cell} {m n k : Nat} {f g : Nat → Int} {x : Cell}

@[simp] theorem Cell.sign_eq_one : x.sign = 1 ↔ x = .piece := by cases x <;> decide

@[simp] theorem Cell.sign_eq_neg_one : x.sign = -1 ↔ x = .pawn := by cases x <;> decide

theorem Alternates.congr (h : Alternates n f) (same : ∀ i, i < n → f i = g i) : Alternates n g where
  signs i hi := same i hi ▸ h.signs i hi
  total := sum_congr same ▸ h.total
  next i j hij hj := by
    have hi := Nat.lt_trans hij hj
    rw [← same i hi, ← same j hj]
    exact fun first second zero => h.next i j hij hj first second fun k after before =>
      (same k (Nat.lt_trans before hj)).trans (zero k after before)

/-- Between two 1s there is a −1. -/
theorem Alternates.exists_neg (h : Alternates n f) {i j : Nat} (hij : i < j) (hj : j < n)
    (first : f i = 1) (second : f j = 1) : ∃ k, i < k ∧ k < j ∧ f k = -1 := by
  have ⟨k, hik, hkj, nonzero⟩ : ∃ k, i < k ∧ k < j ∧ f k ≠ 0 := by
    have := h.next i j hij hj
    grind
  obtain zero | one | neg := h.signs k (by omega)
  · contradiction
  · have ⟨l, _⟩ := h.exists_neg hik (by omega) first one
    exact ⟨l, by omega⟩
  · exact ⟨k, hik, hkj, neg⟩
termination_by j

namespace Board

theorem isNPlusK_dragon_of_alternates {b : Board n n}
    (alternates : IsAlternatingSignMatrix n fun r c => (b.cell r c).sign)
    (pawns : b.count .pawn = k)
    (apart : ∀ r c r' c', b.cell r c = .piece → b.cell r' c' = .piece → ¬ Touch r c r' c') :
    b.IsNPlusK .dragon k where
  pawns := pawns
  pieces := by
    have total := b.sum_sign
    rw [sum_congr fun r hr => (alternates r hr).1.total, sum_const] at total
    omega
  peaceful r c r' c' here there ne reaches := by
    have pawn {line : Nat → Cell} (h : Alternates n fun i => (line i).sign) {i j} (ne : i ≠ j)
        (hi : i < n) (hj : j < n) (first : line i = .piece) (second : line j = .piece) :
        ∃ k, line k = .pawn ∧ Within i k j := by
      rw [← Cell.sign_eq_one] at first second
      obtain lt | gt := Nat.lt_or_gt_of_ne ne
      · have ⟨k, after, before, neg⟩ := h.exists_neg lt hj first second
        exact ⟨k, Cell.sign_eq_neg_one.mp neg, .inl ⟨after, before⟩⟩
      · have ⟨k, after, before, neg⟩ := h.exists_neg gt hi second first
        exact ⟨k, Cell.sign_eq_neg_one.mp neg, .inr (.inl ⟨after, before⟩)⟩
    have ⟨hr, hc⟩ := lt_of_piece here
    have ⟨hr', hc'⟩ := lt_of_piece there
    obtain rfl | rfl | touch := reaches
    · have ⟨j, pawn, within⟩ := pawn (alternates r hr).1 (by omega) hc hc' here there
      exact ⟨r, j, pawn, by simp [Within], within, .inl rfl⟩
    · have ⟨i, pawn, within⟩ := pawn (alternates c hc).2 (by omega) hr hr' here there
      exact ⟨i, c, pawn, within, by simp [Within], .inr (.inl rfl)⟩
    · exact absurd touch (apart r c r' c' here there)

/-- `M` is the matrix of the board. -/
def HasMatrix (b : Board n n) (M : Nat → Nat → Int) : Prop :=
  ∀ r c, r < n → c < n → (b.cell r c).sign = M r c

variable {b : Board n n} {M : Nat → Nat → Int}

theorem exists_hasMatrix (h : IsAlternatingSignMatrix n M) : ∃ b : Board n n, b.HasMatrix M := by
  refine ⟨ofFun n n fun r c =>
    if M r c = 1 then .piece else if M r c = -1 then .pawn else .empty, ?_⟩
  intro r c hr hc
  rw [cell_ofFun hr hc]
  obtain value | value | value : M r c = 0 ∨ _ := (h r hr).1.signs c hc <;> rw [value] <;> rfl

theorem HasMatrix.count_pawn (h : b.HasMatrix M) : b.count .pawn = minusOnes n M :=
  List.countP_congr fun (r, c) mem => by
    simp [← h r c (mem_squares.mp mem).1 (mem_squares.mp mem).2]

/-- A board is an N+k dragon king board exactly when its matrix is an alternating sign matrix with
`k` entries −1 and no two 1s that touch. -/
theorem HasMatrix.isNPlusK_dragon_iff (h : b.HasMatrix M) :
    b.IsNPlusK .dragon k ↔ IsAlternatingSignMatrix n M ∧ minusOnes n M = k ∧
      ∀ r c r' c', r < n → c < n → r' < n → c' < n →
        M r c = 1 → M r' c' = 1 → ¬ Touch r c r' c' := by
  rw [← h.count_pawn]
  constructor
  · refine fun hb => ⟨fun i hi => ⟨?_, ?_⟩, hb.pawns, ?_⟩
    · exact (hb.full_row hi).alternates.congr fun c hc => h i c hi hc
    · exact (hb.full_column hi).alternates.congr fun r hr => h r i hr hi
    · intro r c r' c' hr hc hr' hc' here there touch
      rw [← h _ _ ‹_› ‹_›, Cell.sign_eq_one] at here there
      exact hb.peaceful.not_neighbours r c r' c'
        (by obtain ⟨rfl | rfl, rfl | rfl⟩ := touch <;> simp +arith) ⟨here, there⟩
  · refine fun ⟨matrix, pawns, apart⟩ =>
      isNPlusK_dragon_of_alternates (fun i hi => ⟨?_, ?_⟩) pawns ?_
    · exact (matrix i hi).1.congr fun c hc => (h i c hi hc).symm
    · exact (matrix i hi).2.congr fun r hr => (h r i hr hi).symm
    · intro r c r' c' here there
      have ⟨hr, hc⟩ := lt_of_piece here
      have ⟨hr', hc'⟩ := lt_of_piece there
      exact apart r c r' c' hr hc hr' hc' (by simp [← h r c hr hc, here])
        (by simp [← h r' c' hr' hc', there])

end Board

end

/-! ## Dragon king boards, corner to corner

Two dragon king boards set corner to corner share no row or column, so they make a third if one of
the two touching corners has no piece. Joining the 1 × 1 board raises the side. Joining a board with
`n = k = 12` raises the side and the pawns by 12. So thirteen boards give every `n ≥ k + 5`. -/

section

variable {m n j k : Nat} {piece : Piece}

namespace Board

/-- `a`, and `b` beyond its last corner. -/
def join (a : Board m m) (b : Board n n) : Board (m + n) (m + n) where
  cell r c := if m ≤ r ∧ m ≤ c then b.cell (r - m) (c - m) else a.cell r c
  inside r c h := by
    split at h
    · exact (b.inside _ _ h).imp (by omega) (by omega)
    · exact (a.inside r c h).imp (Nat.lt_add_right n) (Nat.lt_add_right n)

variable {a : Board m m} {b : Board n n}

private theorem cell_join_left {r c : Nat} (h : r < m ∨ c < m) : (a.join b).cell r c = a.cell r c :=
  if_neg fun beyond => h.elim (Nat.not_lt.mpr beyond.1) (Nat.not_lt.mpr beyond.2)

private theorem cell_join_right (i j : Nat) : (a.join b).cell (m + i) (m + j) = b.cell i j := by
  simp [join]

theorem cell_join_eq {r c : Nat} {x : Cell} (hx : x ≠ .empty) :
    (a.join b).cell r c = x ↔ a.cell r c = x ∨ ∃ i j, r = m + i ∧ c = m + j ∧ b.cell i j = x := by
  constructor
  · by_cases beyond : m ≤ r ∧ m ≤ c
    · obtain ⟨⟨i, rfl⟩, j, rfl⟩ := beyond.imp Nat.exists_eq_add_of_le Nat.exists_eq_add_of_le
      exact fun h => .inr ⟨i, j, rfl, rfl, cell_join_right i j ▸ h⟩
    · exact fun h => .inl ((if_neg beyond).symm.trans h)
  · rintro (rfl | ⟨i, j, rfl, rfl, rfl⟩)
    · exact cell_join_left (.inl (a.inside r c hx).1)
    · exact cell_join_right i j

theorem count_join {x : Cell} (hx : x ≠ .empty) : (a.join b).count x = a.count x + b.count x := by
  have outside (r c) (h : m ≤ r ∨ m ≤ c) : a.cell r c ≠ x := fun same =>
    have ⟨hr, hc⟩ := a.inside r c (same ▸ hx)
    h.elim (Nat.not_le.mpr hr) (Nat.not_le.mpr hc)
  rw [← Int.ofNat_inj, Int.natCast_add, count_eq_sum, count_eq_sum, count_eq_sum, sum_split]
  refine congr (congrArg _ (sum_congr fun r hr => ?_)) (sum_congr fun r _ => ?_)
  · simp only [cell_join_left (.inl hr)]
    exact sum_eq_of_zero (m.le_add_right n) fun c hc _ => if_neg (outside r c (.inr hc))
  · rw [sum_split, sum_eq_of_zero m.zero_le fun c _ hc =>
      if_neg (cell_join_left (.inr hc) ▸ outside _ c (.inl (m.le_add_right r)))]
    simp only [sum_zero, Int.zero_add, cell_join_right]

/-- From outside, a dragon king reaches no square of the second board but its first corner. -/
private theorem eq_zero_of_reaches {r c r' c' : Nat} (inside : r < m ∧ c < m)
    (reaches : Piece.dragon.Reaches r c (m + r') (m + c')) : r' = 0 ∧ c' = 0 := by
  have apart {x x'} (h : x < m) : x ≠ m + x' := Nat.ne_of_lt (Nat.lt_add_right x' h)
  have next {x x'} (h : x < m) : x + 1 = m + x' ∨ m + x' + 1 = x → x' = 0 := by omega
  exact ((reaches.resolve_left (apart inside.1)).resolve_left (apart inside.2)).imp
    (next inside.1) (next inside.2)

theorem Peaceful.join (ha : a.Peaceful .dragon) (hb : b.Peaceful .dragon)
    (corner : b.cell 0 0 ≠ .piece) : (a.join b).Peaceful .dragon := by
  intro r c r' c' here there ne reaches
  simp only [cell_join_eq (x := .pawn) (by decide)]
  rw [cell_join_eq (by decide)] at here there
  obtain here | ⟨r, c, rfl, rfl, here⟩ := here <;> obtain there | ⟨r', c', rfl, rfl, there⟩ := there
  · have ⟨i, j, pawn, between⟩ := ha r c r' c' here there ne reaches
    exact ⟨i, j, .inl pawn, between⟩
  · obtain ⟨rfl, rfl⟩ := eq_zero_of_reaches (lt_of_piece here) reaches
    contradiction
  · obtain ⟨rfl, rfl⟩ := eq_zero_of_reaches (lt_of_piece there) reaches.symm
    contradiction
  · have ⟨i, j, pawn, hi, hj, line⟩ :=
      hb r c r' c' here there (by simpa using ne)
        (by simpa [Piece.Reaches, Touch, Nat.add_assoc] using reaches)
    exact ⟨m + i, m + j, .inr ⟨i, j, rfl, rfl, pawn⟩,
      by simpa [Within] using hi, by simpa [Within] using hj,
      by simpa +arith [attacks_iff_add] using line⟩

theorem IsNPlusK.join (ha : a.IsNPlusK .dragon j) (hb : b.IsNPlusK .dragon k)
    (corner : b.cell 0 0 ≠ .piece) : (a.join b).IsNPlusK .dragon (j + k) where
  peaceful := ha.peaceful.join hb.peaceful corner
  pawns := by rw [count_join (by decide), ha.pawns, hb.pawns]
  pieces := by rw [count_join (by decide), ha.pieces, hb.pieces]; omega

/-- The board or its flip has no piece in its first corner. Pieces in both ends of the first row
would need a pawn between them, and that pawn a piece above it. -/
theorem IsNPlusK.exists_free_corner (h : b.IsNPlusK piece k) (hn : 1 < n) :
    ∃ b : Board n n, b.IsNPlusK piece k ∧ b.cell 0 0 ≠ .piece := by
  by_cases first : b.cell 0 0 = .piece
  · refine ⟨b.flip, h.flip, fun last => ?_⟩
    rw [Board.flip, cell_ofFun (by omega) (by omega)] at last
    have ⟨c, _, hc, pawn⟩ := h.peaceful.separated 0 0 _ (by omega) first last
    have ⟨_, above, _⟩ := (h.full_column (j := c) (by omega)).piece_before_pawn (by omega) pawn
    omega
  · exact ⟨b, h, first⟩

end Board

/-- Some N+k dragon king board has side `n` and `k` pawns. -/
def DragonsFit (n k : Nat) : Prop :=
  ∃ b : Board n n, b.IsNPlusK .dragon k

theorem DragonsFit.add : DragonsFit m j → DragonsFit n k → 1 < n → DragonsFit (m + n) (j + k)
  | ⟨_, ha⟩, ⟨_, hb⟩, hn =>
    have ⟨_, hb, corner⟩ := hb.exists_free_corner hn
    ⟨_, ha.join hb corner⟩

theorem dragonsFit_one : DragonsFit 1 0 := by
  refine ⟨.ofFun 1 1 fun _ _ => .piece, fun r c r' c' here there => ?_, rfl, rfl⟩
  have := Board.lt_of_piece here
  have := Board.lt_of_piece there
  omega

theorem dragonsFit_of_seeds (seeds : ∀ k, k < 13 → DragonsFit (if k < 12 then k + 5 else 12) k)
    (hn : k + 5 ≤ n) : DragonsFit n k := by
  have twelve : DragonsFit 12 12 := seeds 12 (by decide)
  induction n using Nat.strongRecOn generalizing k with | _ n ih =>
  obtain ⟨rfl, few⟩ | many | wide : n = k + 5 ∧ k < 12 ∨ 12 ≤ k ∨ k + 5 < n := by omega
  · simpa only [if_pos few] using seeds k (by omega)
  · obtain ⟨k, rfl⟩ := Nat.exists_eq_add_of_le many
    obtain ⟨n, rfl⟩ := Nat.exists_eq_add_of_le (Nat.le_trans many (Nat.le_of_add_right_le hn))
    exact twelve.add (ih n (by simp) (by omega)) (by omega)
  · obtain ⟨n, rfl⟩ := Nat.exists_eq_add_of_le (Nat.one_le_of_lt wide)
    exact Nat.zero_add k ▸ dragonsFit_one.add (ih n (by simp) (by omega)) (by omega)

end

/-! ## A dragon king board inside a frame

A frame is an N+k dragon king board of odd side whose middle row and column hold only a piece in the
centre. Widen those two lines, and put another board in place of the centre. The two parts share no
row or column, so the whole is an N+k board. If the frame has every symmetry of the inner board, the
whole has just those. -/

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
  rw [show 2 * w + n = w + n + w by omega, show 2 * w + 1 = w + 1 + w by omega, sum_split,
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
    have ⟨i, j, pawn, hi, hj, line⟩ := inner _ _ _ _ here there (by omega)
      (by simp only [Piece.Reaches, Touch] at reaches ⊢; omega)
    exact ⟨w + i, w + j, (cell_around_inner (lt_of_pawn pawn).1 (lt_of_pawn pawn).2).trans pawn,
      hi.shift first.1.1 second.1.1, hj.shift first.2.1 second.2.1,
      by clear hi hj ne reaches; unfold Attacks at line ⊢; omega⟩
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

/-! ### Symmetry -/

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
