module

public import Queens.Boards.Lines

/-!
# Dragon king boards are alternating sign matrices

Write 1 for a piece and −1 for a pawn. The lines of an N+k board are full, and a full line
alternates. Conversely a line that alternates has a −1 between any two 1s and sums to 1, which
gives both the peace along rows and columns and the number of pieces.
-/

@[expose] public section

namespace Queens.Boards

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

end Queens.Boards
