module

public import Queens.Boards.Basic.Sum
public import Queens.Statement.Boards
import Queens.Certify.Omega

/-!
# Boards

What every result on finite boards needs: lines of attack, counts, a board's mirror images, and ways
to build one.
-/

@[expose] public section

namespace Queens.Boards

open scoped QuickOmega

/-! ## Deciding lines of attack

The relations between squares as Boolean functions, on which the kernel's arithmetic is quick. -/

instance (r c r' c' : Nat) : Decidable (Attacks r c r' c') :=
  decidable_of_bool
    (r.beq r' || c.beq c' || (c.add r').beq (c'.add r) || (r.add c).beq (r'.add c')) <| by
    simp only [Attacks, Bool.or_eq_true, Nat.beq_eq, Nat.add_eq, or_assoc]
    rw [show (c : Int) - r = c' - r' ↔ c + r' = c' + r by omega]

instance (r c r' c' : Nat) : Decidable (Touch r c r' c') :=
  decidable_of_bool ((r.succ.beq r' || r'.succ.beq r) && (c.succ.beq c' || c'.succ.beq c)) <| by
    simp [Touch]

instance (a x b : Nat) : Decidable (Within a x b) :=
  decidable_of_bool (a.blt x && x.blt b || b.blt x && x.blt a || a.beq x && x.beq b) <| by
    simp [Within, or_assoc]

instance (r c i j r' c' : Nat) : Decidable (Between r c i j r' c') :=
  inferInstanceAs (Decidable (_ ∧ _))

instance : (piece : Piece) → (r c r' c' : Nat) → Decidable (piece.Reaches r c r' c')
  | .queen, _, _, _, _ => inferInstanceAs (Decidable (Attacks ..))
  | .dragon, _, _, _, _ => inferInstanceAs (Decidable (_ ∨ _))

/-! ## Building boards, counting their squares, and turning them over

Transposing a board and flipping it from left to right keep its counts and keep it peaceful. So what
is proved of rows holds of columns, and what is proved of one corner or axis holds of the others.
-/

section

variable {m n k r c r' c' : Nat} {piece : Piece} {x : Cell}

@[simp] theorem mem_squares : (r, c) ∈ squares m n ↔ r < m ∧ c < n := by
  simp [squares]

theorem Piece.reaches_of_straight (h : r = r' ∨ c = c') : piece.Reaches r c r' c' := by
  cases piece <;> exact h.imp_right .inl

/-- `Attacks`, without subtraction. -/
theorem attacks_iff_add :
    Attacks r c r' c' ↔ r = r' ∨ c = c' ∨ c + r' = c' + r ∨ r + c = r' + c' := by
  rw [Attacks, show (c : Int) - r = c' - r' ↔ c + r' = c' + r by omega]

theorem attacks_symm (h : Attacks r c r' c') : Attacks r' c' r c :=
  h.imp .symm <| .imp .symm <| .imp .symm .symm

theorem attacks_of_touch (h : Touch r c r' c') : Attacks r c r' c' := by
  refine attacks_iff_add.mpr (.inr (.inr ?_))
  obtain ⟨rfl | rfl, rfl | rfl⟩ := h <;> simp +arith

/-- Every piece reaches the squares around it. -/
theorem Piece.reaches_of_near (near : r ≤ r' + 1 ∧ r' ≤ r + 1 ∧ c ≤ c' + 1 ∧ c' ≤ c + 1) :
    piece.Reaches r c r' c' := by
  by_cases straight : r = r' ∨ c = c'
  · exact reaches_of_straight straight
  have touch : Touch r c r' c' := ⟨by omega, by omega⟩
  cases piece
  · exact attacks_of_touch touch
  · exact .inr (.inr touch)

private theorem attacks_transpose (h : Attacks r c r' c') : Attacks c r c' r' :=
  or_left_comm.mp <| h.imp_right <| .imp_right <| .imp (by omega) (by omega)

private theorem reaches_transpose (h : piece.Reaches r c r' c') : piece.Reaches c r c' r' := by
  cases piece
  · exact attacks_transpose h
  · exact or_left_comm.mp (h.imp_right (.imp_right And.symm))

/-! In the next three lemmas, `d` is the mirror image of the column `c`. -/

theorem attacks_flip {d d' : Nat} (image : d + c = d' + c') (h : Attacks r d r' d') :
    Attacks r c r' c' :=
  h.imp_right <| .imp (by omega) fun diagonal => diagonal.symm.imp (by omega) (by omega)

private theorem reaches_flip {d d' : Nat} (image : d + c = d' + c') (h : piece.Reaches r d r' d') :
    piece.Reaches r c r' c' := by
  cases piece
  · exact attacks_flip image h
  · exact h.imp_right <| .imp (by omega) <| .imp_right fun next =>
      next.symm.imp (by omega) (by omega)

theorem within_flip {c₁ d d₁ d' : Nat} (first : d + c = d₁ + c₁) (last : d + c = d' + c')
    (h : Within d d₁ d') : Within c c₁ c' := by
  obtain _ | _ | _ := h
  · exact .inr (.inl (by omega))
  · exact .inl (by omega)
  · exact .inr (.inr (by omega))

namespace Board

@[ext] theorem ext {a b : Board m n} (h : ∀ r c, r < m → c < n → a.cell r c = b.cell r c) :
    a = b := by
  have same : a.cell = b.cell := by
    funext r c
    by_cases inside : r < m ∧ c < n
    · exact h r c inside.1 inside.2
    · rw [Decidable.not_imp_symm (a.inside r c) inside,
        Decidable.not_imp_symm (b.inside r c) inside]
  cases a; cases b; congr

theorem lt_of_piece {b : Board m n} (h : b.cell r c = .piece) : r < m ∧ c < n :=
  b.inside r c (by simp [h])

theorem lt_of_pawn {b : Board m n} (h : b.cell r c = .pawn) : r < m ∧ c < n :=
  b.inside r c (by simp [h])

/-- The board that has `f r c` on each of its squares. -/
def ofFun (m n : Nat) (f : Nat → Nat → Cell) : Board m n where
  cell r c := if r < m ∧ c < n then f r c else .empty
  inside _ _ h := Decidable.byContradiction fun outside => h (if_neg outside)

theorem cell_ofFun {f : Nat → Nat → Cell} (hr : r < m) (hc : c < n) :
    (ofFun m n f).cell r c = f r c :=
  if_pos ⟨hr, hc⟩

theorem cell_ofFun_eq {f : Nat → Nat → Cell} (h : x ≠ .empty) :
    (ofFun m n f).cell r c = x ↔ r < m ∧ c < n ∧ f r c = x := by
  by_cases inside : r < m ∧ c < n
  · simp only [ofFun, inside, and_self, if_true, true_and]
  · simp only [ofFun, ← and_assoc, inside, if_false, h.symm, false_and]

/-! ### Counts -/

theorem count_eq_sum (b : Board m n) (x : Cell) :
    (b.count x : Int) = sum m fun r => sum n fun c => if b.cell r c = x then 1 else 0 := by
  simp [count, countP_squares]

theorem count_ofFun (f : Nat → Nat → Cell) (x : Cell) :
    ((ofFun m n f).count x : Int) = sum m fun r => sum n fun c => if f r c = x then 1 else 0 := by
  rw [count_eq_sum]
  exact sum_congr fun r hr => sum_congr fun c hc => by rw [cell_ofFun hr hc]

theorem count_pawn_eq_zero {b : Board m n} : b.count .pawn = 0 ↔ ∀ r c, b.cell r c ≠ .pawn := by
  simp only [count, List.countP_eq_zero, Prod.forall, mem_squares, decide_eq_true_eq]
  exact ⟨fun h r c pawn => h r c (lt_of_pawn pawn) pawn, fun h r c _ => h r c⟩

/-- The entries of the matrix add up to the pieces less the pawns. -/
theorem sum_sign (b : Board m n) :
    (sum m fun r => sum n fun c => (b.cell r c).sign) = b.count .piece - b.count .pawn := by
  simp only [count_eq_sum, ← sum_sub]
  exact sum_congr fun r _ => sum_congr fun c _ => by cases b.cell r c <;> rfl

/-- Pieces on neighbouring squares attack each other, as no pawn fits between. -/
theorem Peaceful.not_neighbours {b : Board m n} (h : b.Peaceful piece) (r c r' c' : Nat)
    (near : (r ≠ r' ∨ c ≠ c') ∧ r ≤ r' + 1 ∧ r' ≤ r + 1 ∧ c ≤ c' + 1 ∧ c' ≤ c + 1) :
    ¬ (b.cell r c = .piece ∧ b.cell r' c' = .piece) := by
  intro ⟨here, there⟩
  obtain ⟨ne, near⟩ := near
  have ⟨i, j, _, hi, hj, _⟩ := h r c r' c' here there ne (Piece.reaches_of_near near)
  have same {a x b} (h : Within a x b) (_ : a ≤ b + 1) (_ : b ≤ a + 1) : a = b := by
    clear ne near
    obtain _ | _ | _ := h <;> omega
  have ⟨up, down, left, right⟩ := near
  exact ne.elim (· (same hi up down)) (· (same hj left right))

/-! ### Transposing -/

/-- The board with rows and columns exchanged. -/
def transpose (b : Board m n) : Board n m where
  cell r c := b.cell c r
  inside r c h := (b.inside c r h).symm

theorem count_transpose (b : Board m n) (x : Cell) : b.transpose.count x = b.count x :=
  Int.ofNat_inj.mp <| by rw [count_eq_sum, count_eq_sum, sum_comm]; rfl

theorem Peaceful.transpose {b : Board m n} (h : b.Peaceful piece) : b.transpose.Peaceful piece := by
  intro r c r' c' here there ne reaches
  have ⟨i, j, pawn, hi, hj, line⟩ := h c r c' r' here there ne.symm (reaches_transpose reaches)
  exact ⟨j, i, pawn, hj, hi, attacks_transpose line⟩

theorem IsNPlusK.transpose {b : Board n n} (h : b.IsNPlusK piece k) :
    b.transpose.IsNPlusK piece k :=
  ⟨h.peaceful.transpose, by rw [count_transpose, h.pawns], by rw [count_transpose, h.pieces]⟩

/-! ### Flipping -/

/-- The board with left and right exchanged. -/
def flip (b : Board m n) : Board m n :=
  ofFun m n fun r c => b.cell r (n - 1 - c)

theorem count_flip (b : Board m n) (x : Cell) : b.flip.count x = b.count x :=
  Int.ofNat_inj.mp <| by
    rw [flip, count_ofFun, count_eq_sum]
    exact sum_congr fun r _ => sum_reverse n fun c => if b.cell r c = x then 1 else 0

theorem Peaceful.flip {b : Board m n} (h : b.Peaceful piece) : b.flip.Peaceful piece := by
  intro r c r' c' here there ne reaches
  obtain ⟨-, hc, here⟩ := (cell_ofFun_eq (by decide)).mp here
  obtain ⟨-, hc', there⟩ := (cell_ofFun_eq (by decide)).mp there
  have image {c} (h : c < n) : n - 1 - c + c = n - 1 := Nat.sub_add_cancel (Nat.le_sub_one_of_lt h)
  have ends := (image hc).trans (image hc').symm
  have ⟨i, j, pawn, hi, hj, line⟩ := h _ _ _ _ here there
    (ne.imp_right <| mt fun same => Nat.add_left_cancel (same ▸ ends))
    (reaches_flip (by rw [Nat.add_comm, ends, Nat.add_comm]) reaches)
  have inside := lt_of_pawn pawn
  have middle : n - 1 - c + c = j + (n - 1 - j) := by rw [image hc, Nat.add_comm, image inside.2]
  refine ⟨i, n - 1 - j, ?_, hi, within_flip middle ends hj, attacks_flip middle line⟩
  rwa [Board.flip, cell_ofFun inside.1 (Nat.sub_one_sub_lt inside.2),
    Nat.sub_sub_self (Nat.le_sub_one_of_lt inside.2)]

theorem IsNPlusK.flip {b : Board n n} (h : b.IsNPlusK piece k) : b.flip.IsNPlusK piece k :=
  ⟨h.peaceful.flip, by rw [count_flip, h.pawns], by rw [count_flip, h.pieces]⟩

end Board

end

/-! ## Boards from lists of squares

A board is often easiest to give by listing its pieces and pawns. Their numbers are then the lengths
of the lists. -/

section

variable {m n r c : Nat} {x : Cell}

private theorem squares_nodup : (squares m n).Nodup :=
  List.pairwise_flatMap.mpr ⟨fun _ _ => List.nodup_range.map _ (by simp),
    List.nodup_range.imp fun ne _ first _ second => by
      obtain ⟨_, -, rfl⟩ := List.mem_map.mp first
      obtain ⟨_, -, rfl⟩ := List.mem_map.mp second
      simp [ne]⟩

theorem Between.symm {i j r' c' : Nat} (h : Between r' c' i j r c) (line : Attacks r c r' c') :
    Between r c i j r' c' := by
  grind [Between, Within, Attacks]

theorem Piece.Reaches.attacks {piece : Piece} {r' c' : Nat} (h : piece.Reaches r c r' c') :
    Attacks r c r' c' := by
  cases piece
  · exact h
  · exact h.elim .inl (·.elim (.inr ∘ .inl) attacks_of_touch)

theorem Piece.Reaches.symm {piece : Piece} {r' c' : Nat} (h : piece.Reaches r c r' c') :
    piece.Reaches r' c' r c := by
  cases piece
  · exact attacks_symm h
  · exact h.imp .symm <| .imp .symm <| .imp Or.symm Or.symm

namespace Board

/-- The squares that hold `x`. -/
def holding (b : Board m n) (x : Cell) : List (Nat × Nat) :=
  (squares m n).filter fun (r, c) => b.cell r c = x

theorem mem_holding {b : Board m n} (hx : x ≠ .empty) : (r, c) ∈ b.holding x ↔ b.cell r c = x := by
  simpa [holding] using fun h : b.cell r c = x => b.inside r c (h ▸ hx)

theorem length_holding (b : Board m n) (x : Cell) : (b.holding x).length = b.count x :=
  List.countP_eq_length_filter.symm

theorem count_eq_length {b : Board m n} {list : List (Nat × Nat)} (hx : x ≠ .empty)
    (nodup : list.Nodup) (mem : ∀ r c, b.cell r c = x ↔ (r, c) ∈ list) :
    b.count x = list.length := by
  rw [← length_holding]
  exact List.Perm.length_eq <| (List.perm_ext_iff_of_nodup (squares_nodup.filter _) nodup).mpr
    fun (r, c) => (mem_holding hx).trans (mem r c)

/-- Distinct squares of a board can take any pieces and pawns. -/
theorem exists_board {pieces pawns : List (Nat × Nat)} (nodup : (pieces ++ pawns).Nodup)
    (inside : ∀ r c, (r, c) ∈ pieces ∨ (r, c) ∈ pawns → r < m ∧ c < n) :
    ∃ b : Board m n, (∀ r c, b.cell r c = .piece ↔ (r, c) ∈ pieces) ∧
      (∀ r c, b.cell r c = .pawn ↔ (r, c) ∈ pawns) ∧
      b.count .piece = pieces.length ∧ b.count .pawn = pawns.length := by
  have ⟨first, second, apart⟩ := List.nodup_append.mp nodup
  let b : Board m n :=
    { cell r c := if (r, c) ∈ pieces then .piece else if (r, c) ∈ pawns then .pawn else .empty
      inside r c h := inside r c (by grind) }
  have piece (r c) : b.cell r c = .piece ↔ (r, c) ∈ pieces := by lia
  have pawn (r c) : b.cell r c = .pawn ↔ (r, c) ∈ pawns := by clear piece; grind only
  exact ⟨b, piece, pawn, count_eq_length (by decide) first piece,
    count_eq_length (by decide) second pawn⟩

/-- It is enough to separate each piece from those after it in reading order. -/
theorem peaceful_of_ordered {b : Board m n} {piece : Piece}
    (h : ∀ r c r' c', b.cell r c = .piece → b.cell r' c' = .piece → r < r' ∨ r = r' ∧ c < c' →
      piece.Reaches r c r' c' → ∃ i j, b.cell i j = .pawn ∧ Between r c i j r' c') :
    b.Peaceful piece := by
  intro r c r' c' here there ne reaches
  by_cases order : r < r' ∨ r = r' ∧ c < c'
  · exact h r c r' c' here there order reaches
  have ⟨i, j, pawn, between⟩ := h r' c' r c there here (by omega) reaches.symm
  exact ⟨i, j, pawn, between.symm reaches.attacks⟩

end Board

end

/-! ## Two queens and the pawns between them

Peace, for one pair of queens at a time, and in the forms that suit linear arithmetic. -/

variable {pawn : Nat → Nat → Prop} {n r c s d : Nat}

/-- Queens on `(r, c)` and `(s, d)` do not attack each other. -/
def Parted (pawn : Nat → Nat → Prop) (r c s d : Nat) : Prop :=
  r ≠ s ∨ c ≠ d → Attacks r c s d → ∃ i j, pawn i j ∧ Between r c i j s d

/-- A queen on `(r, c)` does not attack `(s, d)` to the right or downwards. -/
structure Shielded (pawn : Nat → Nat → Prop) (r c s d : Nat) : Prop where
  /-- To the right. -/
  row : r = s → c < d → ∃ j, c < j ∧ j < d ∧ pawn r j
  /-- Straight down. -/
  column : r < s → c = d → ∃ i, r < i ∧ i < s ∧ pawn i c
  /-- Down and to the right. -/
  diagonal : r < s → c + s = d + r → ∃ t, 0 < t ∧ r + t < s ∧ pawn (r + t) (c + t)
  /-- Down and to the left. -/
  antidiagonal : r < s → r + c = s + d → ∃ t, 0 < t ∧ r + t < s ∧ pawn (r + t) (c - t)

theorem Parted.symm (h : Parted pawn r c s d) : Parted pawn s d r c := by
  intro ne line
  have ⟨i, j, there, between⟩ := h (ne.imp .symm .symm) (attacks_symm line)
  exact ⟨i, j, there, between.symm line⟩

private theorem Shielded.parted_of_before (h : Shielded pawn r c s d)
    (before : r < s ∨ r = s ∧ c < d) : Parted pawn r c s d := by
  intro _ line
  simp only [Between, Within, attacks_iff_add] at line ⊢
  obtain lt | ⟨rfl, lt⟩ := before
  · obtain _ | rfl | line | line := line
    · omega
    · have ⟨i, _, _, there⟩ := h.column lt rfl
      exact ⟨i, c, there, .inl (by omega), by simp, by simp⟩
    · have ⟨t, _, _, there⟩ := h.diagonal lt line
      exact ⟨_, _, there, .inl (by omega), .inl (by omega), by omega⟩
    · have ⟨t, _, _, there⟩ := h.antidiagonal lt line
      exact ⟨_, _, there, .inl (by omega), .inr (.inl (by omega)), by omega⟩
  · have ⟨j, after, before, there⟩ := h.row rfl lt
    exact ⟨r, j, there, by simp, .inl ⟨after, before⟩, by simp⟩

theorem Shielded.parted (h : Shielded pawn r c s d) (back : Shielded pawn s d r c) :
    Parted pawn r c s d := fun ne => by
  obtain before | after : (r < s ∨ r = s ∧ c < d) ∨ (s < r ∨ s = r ∧ d < c) := by omega
  · exact h.parted_of_before before ne
  · exact (back.parted_of_before after).symm ne

/-- Moving everything down and to the right changes nothing. -/
theorem parted_shift (x y : Nat) :
    Parted pawn (r + x) (c + y) (s + x) (d + y) ↔
      Parted (fun i j => pawn (i + x) (j + y)) r c s d := by
  have attacks (s d) : Attacks (r + x) (c + y) (s + x) (d + y) ↔ Attacks r c s d := by
    simp only [attacks_iff_add]
    exact or_congr (by omega) (or_congr (by omega) (or_congr (by omega) (by omega)))
  have between (i j) :
      Between (r + x) (c + y) (i + x) (j + y) (s + x) (d + y) ↔ Between r c i j s d := by
    simp [Between, Within, attacks]
  simp only [Parted, attacks, ne_eq, Nat.add_right_cancel_iff]
  refine forall_congr' fun _ => forall_congr' fun _ => ⟨fun ⟨i, j, there, h⟩ => ?_,
    fun ⟨i, j, there, h⟩ => ⟨_, _, there, (between i j).2 h⟩⟩
  obtain ⟨i, rfl⟩ :=
    Nat.exists_eq_add_of_le' (show x ≤ i by have := h.1; unfold Within at this; omega)
  obtain ⟨j, rfl⟩ :=
    Nat.exists_eq_add_of_le' (show y ≤ j by have := h.2.1; unfold Within at this; omega)
  exact ⟨i, j, there, (between i j).1 h⟩

theorem lt_of_within {a x b : Nat} (h : Within a x b) (ha : a < n) (hb : b < n) : x < n := by
  unfold Within at h
  omega

private theorem within_mirror {a x b : Nat} (ha : a < n) (hb : b < n)
    (h : Within (n - 1 - a) x (n - 1 - b)) : Within a (n - 1 - x) b := by
  obtain h | h | h := h
  · exact .inr (.inl (by omega))
  · exact .inl (by omega)
  · exact .inr (.inr (by omega))

/-- Nor does a quarter turn of a square board that keeps the pawns. -/
theorem Parted.turn (keeps : ∀ i j, i < n → j < n → pawn (n - 1 - j) i → pawn i j)
    (hr : r < n) (hc : c < n) (hs : s < n) (hd : d < n)
    (h : Parted pawn (n - 1 - c) r (n - 1 - d) s) : Parted pawn r c s d := by
  have attacks (s d) (hd : d < n) : Attacks (n - 1 - c) r (n - 1 - d) s ↔ Attacks r c s d := by
    simp only [attacks_iff_add]
    rw [or_left_comm, or_comm (a := r + _ = _)]
    exact or_congr Iff.rfl (or_congr (by omega) (or_congr (by omega) (by omega)))
  intro ne line
  have ⟨j, i, there, columns, rows, onLine⟩ := h (by omega) ((attacks s d hd).2 line)
  have hj : j < n := lt_of_within columns (by omega) (by omega)
  rw [show j = n - 1 - (n - 1 - j) by omega] at there onLine
  exact ⟨i, n - 1 - j, keeps _ _ (lt_of_within rows hr hs) (by omega) there, rows,
    within_mirror hc hd columns, (attacks _ _ (by omega)).1 onLine⟩

end Queens.Boards
