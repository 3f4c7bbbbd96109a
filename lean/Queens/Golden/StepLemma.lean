module

public import Queens.Golden.Record

/-!
# The step lemma

Section 2 of `docs/proof.md`. Given the true record and true symbols, any answer of the step is the
true one, whatever the length of the queue (`TrueInput.step_eq`). With a bounded record and seven
symbols it always answers (`TrueInput.step_ne_none`).
-/

@[expose] public section

namespace Queens

variable {q : Nat → Nat} {view : View} {n m i r μ : Nat}

/-! ## What a true view tells about the upper queens

An upper queen's square follows from the count of upper columns, so the symbols near `m` tell
whether one stands in a given row or on a given antidiagonal. -/

namespace View

/-- The view holds the true symbols around index `m`. -/
structure Shows (view : View) (q : Nat → Nat) (m : Nat) : Prop where
  /-- There are four symbols before `m`. -/
  four_le : 4 ≤ m
  /-- Each visible symbol is true. -/
  symbol_eq : ∀ i, i < view.length + 4 → view.symbol i = symbolAt q (m - 4 + i)

namespace Shows

theorem isUpper_eq (shows : view.Shows q m) (hi : i < view.length + 4) :
    view.isUpper i = decide (m - 4 + i < q (m - 4 + i)) := by
  rw [isUpper, shows.symbol_eq i hi, symbolAt]
  split <;> split <;> simp [*]

theorem hasUpperRow_iff (shows : view.Shows q m) (hi : i < view.length) :
    view.hasUpperRow i = true ↔ IsUpperRow q (m + i) := by
  have index : m - 4 + (i + 4) = m + i := by have := shows.four_le; omega
  rw [hasUpperRow, shows.symbol_eq _ (by omega), index, symbolAt]
  split <;> split <;> simp [*]

theorem uppersBefore_eq (shows : view.Shows q m) (hi : i ≤ view.length + 4) :
    uppersBefore q (m - 4 + i) = uppersBefore q (m - 4) + view.uppers i := by
  induction i with
  | zero => rfl
  | succ i ih =>
    rw [← Nat.add_assoc, uppersBefore_succ, ih (by omega), uppers, shows.isUpper_eq hi]
    split <;> simp [*, Nat.add_assoc]

/-- The step counts the upper columns from `m` on correctly. -/
theorem uppersBefore_add (shows : view.Shows q m) (hi : i ≤ view.length) :
    uppersBefore q (m + i) + view.uppers 4 = uppersBefore q m + view.uppers (i + 4) := by
  have := shows.four_le
  have at_m := shows.uppersBefore_eq (i := 4) (by omega)
  have further := shows.uppersBefore_eq (i := i + 4) (by omega)
  rw [show m - 4 + 4 = m by omega] at at_m
  rw [show m - 4 + (i + 4) = m + i by omega] at further
  omega

/-- For a target within its reach, the view answers for all the upper columns. -/
theorem meets_iff (shows : view.Shows q m) {slope : Nat} {target : Int}
    (slopes : slope = 1 ∨ slope = 2) (low : -4 ≤ target) (high : target ≤ slope * view.length) :
    view.meets slope target = true ↔ ∃ c, c < q c ∧
      (slope * c + uppersBefore q (c + 1) : Int) = slope * m + uppersBefore q m + target := by
  have := shows.four_le
  have at_m := shows.uppersBefore_eq (i := 4) (by omega)
  rw [show m - 4 + 4 = m by omega] at at_m
  simp only [meets, Bool.and_eq_true, decide_eq_true_eq, List.any_eq_true, List.mem_range]
  constructor
  · rintro ⟨i, hi, upper, _⟩
    have := shows.uppersBefore_eq (i := i + 1) hi
    refine ⟨m - 4 + i, by simpa [shows.isUpper_eq hi] using upper, ?_⟩
    rw [Nat.add_assoc]
    rcases slopes with rfl | rfl <;> omega
  · rintro ⟨c, upper, _⟩
    -- A column before the view falls short of the target, and one after it overshoots.
    have not_before : ¬ c + 4 < m := fun _ => by
      have := uppersBefore_mono q (show c + 1 ≤ m by omega)
      rcases slopes with rfl | rfl <;> omega
    have not_after : ¬ m + view.length ≤ c := fun _ => by
      have := uppersBefore_mono q (show m ≤ c by omega)
      have : uppersBefore q (c + 1) = uppersBefore q c + 1 := by simp [uppersBefore_succ, upper]
      rcases slopes with rfl | rfl <;> omega
    obtain ⟨i, rfl⟩ : ∃ i, c = m - 4 + i := ⟨c + 4 - m, by omega⟩
    have hi : i < view.length + 4 := by omega
    have count := shows.uppersBefore_eq (i := i + 1) hi
    rw [← Nat.add_assoc] at count
    refine ⟨i, hi, by simpa [shows.isUpper_eq hi] using upper, ?_⟩
    rcases slopes with rfl | rfl <;> omega

end Shows

end View

/-! ## The step chooses the true queen

The record knows which squares the lower queens attack, and the view which ones the upper queens
attack. No other square below the main diagonal is free. -/

/-- The step of column `n` is given true symbols, all from the past, and a record with `z ≥ −4`. -/
structure TrueInput (q : Nat → Nat) (n : Nat) (view : View) : Prop where
  /-- `q` obeys the rule. -/
  greedy : IsGreedy q
  /-- The symbols are true. -/
  shows : view.Shows q (freeRow q n)
  /-- None is from column `n` or later. -/
  past : freeRow q n + view.length ≤ n
  /-- `z ≥ −4`. -/
  lead_ge : -4 ≤ (recordAt q n).lead

/-- The record tells whether a lower queen attacks the square `(n, m + r)`. -/
theorem blocks_iff (hr : r ≤ (recordAt q n).width) :
    (recordAt q n).blocks r = true ↔
      ∃ i, i < n ∧ q i < i ∧ Attacks i (q i) n (freeRow q n + r) := by
  simp only [Record.blocks, recordAt, Bool.or_eq_true, Nat.testBit_shiftRight, testBit_lowerLines,
    Attacks] at hr ⊢
  constructor
  · rintro ((⟨i, _⟩ | ⟨i, _⟩) | ⟨i, _⟩) <;> exact ⟨i, by omega⟩
  · rintro ⟨i, _, _, column | row | diagonal | antidiagonal⟩
    · omega
    · exact .inl (.inl ⟨i, by omega⟩)
    · exact .inr ⟨i, by omega⟩
    · exact .inl (.inr ⟨i, by omega⟩)

namespace TrueInput

theorem pos (input : TrueInput q n view) : 0 < n := by
  have := input.past
  have := input.shows.four_le
  omega

/-- The view tells whether any other queen attacks it. -/
theorem attacked_iff (input : TrueInput q n view) (hr : r ≤ (recordAt q n).width)
    (unblocked : ¬ (recordAt q n).blocks r = true)
    (enough : ¬ (view.length ≤ r ∨ view.length ≤ ((recordAt q n).lead + r) / 2)) :
    Attacked q n (freeRow q n + r) ↔
      (view.hasUpperRow r || view.meets 2 ((recordAt q n).lead + r)) = true := by
  have ⟨hq, shows, _, _⟩ := input
  have := shows.four_le
  have := freeDiagonal_pos q n
  have lead := lead_recordAt q n
  have width := width_recordAt q n
  rw [Bool.or_eq_true, shows.hasUpperRow_iff (by omega),
    shows.meets_iff (.inr rfl) (by omega) (by omega)]
  constructor
  · rintro ⟨i, hi, attack⟩
    have not_lower : ¬ q i < i := fun lower => unblocked ((blocks_iff hr).2 ⟨i, hi, lower, attack⟩)
    have upper : i < q i := by
      have := hq.row_ne_self (n := i)
      unfold Attacks at attack
      omega
    have := hq.upper_row_eq upper
    -- An upper queen shares no diagonal with a lower square.
    rcases attack with column | row | diagonal | antidiagonal
    · omega
    · exact .inl ⟨i, by omega⟩
    · omega
    · exact .inr ⟨i, upper, by omega⟩
  · rintro (⟨c, _, _⟩ | ⟨c, upper, _⟩)
    · exact ⟨c, by omega, by simp [Attacks, *]⟩
    · have := hq.upper_row_eq upper
      exact ⟨c, by omega, by unfold Attacks; omega⟩

/-- The search from offset `r` on, when the queen is known to stand no lower. -/
private theorem choose_from (input : TrueInput q n view) {count : Nat} {choice : Choice}
    (rest : r + count = ((recordAt q n).width + 1).toNat) (no_lower : freeRow q n + r ≤ q n)
    (h : (recordAt q n).choose view (List.range' r count) = some choice) :
    choice = choiceAt q n := by
  have hq := input.greedy
  have := width_recordAt q n
  have := freeDiagonal_pos q n
  induction count generalizing r with
  | zero =>
    -- Every lower square has been passed over, so the queen is upper.
    have := hq.freeDiagonal_le (n := n)
    have := hq.row_ne_self input.pos
    rw [choiceAt, if_pos (by omega)]
    exact (Option.some.inj h).symm
  | succ count ih =>
    have hr : r ≤ (recordAt q n).width := by omega
    -- An attacked square is passed over, and a free one is the queen's.
    have pass (attacked : Attacked q n (freeRow q n + r)) : freeRow q n + (r + 1) ≤ q n :=
      Nat.lt_of_le_of_ne no_lower fun (e : freeRow q n + r = q n) => (hq n).1 (e ▸ attacked)
    rw [List.range'_succ, Record.choose] at h
    split at h
    next blocked =>
      have ⟨i, hi, _, attack⟩ := (blocks_iff hr).1 blocked
      exact ih (by omega) (pass ⟨i, hi, attack⟩) h
    next unblocked =>
    split at h
    next => contradiction
    next enough =>
    have tells := input.attacked_iff hr unblocked enough
    split at h
    next attacked => exact ih (by omega) (pass (tells.2 attacked)) h
    next free =>
      have : ¬ freeRow q n + r < q n := fun below => free (tells.1 ((hq n).2 _ below))
      rw [← Option.some.inj h, choiceAt, if_neg (by omega)]
      congr 1
      omega

/-- A choice that the step makes is the true one. -/
theorem choose_eq (input : TrueInput q n view) {choice : Choice}
    (h : (recordAt q n).choose view (List.range ((recordAt q n).width + 1).toNat) = some choice) :
    choice = choiceAt q n :=
  input.choose_from (Nat.zero_add _) (input.greedy.freeRow_le_row n) (List.range_eq_range' ▸ h)

/-- The view tells whether row `n` holds an upper queen. -/
theorem meets_row_iff (input : TrueInput q n view) (enough : (recordAt q n).lead ≤ view.length) :
    view.meets 1 (recordAt q n).lead = true ↔ IsUpperRow q n := by
  rw [input.shows.meets_iff (.inl rfl) input.lead_ge (by omega), lead_recordAt]
  refine exists_congr fun c => ?_
  have := input.greedy.upper_row_eq (n := c)
  omega

end TrueInput

/-! ## The step finds the true next record

`m`, `d` and `n + m` never decrease, so the offsets that the record drops never matter again. -/

private theorem insert_shiftRight (set : Nat) {k base : Nat} (h : base ≤ k) :
    (set ||| 2 ^ k) >>> base = set >>> base ||| 2 ^ (k - base) := by
  rw [Nat.shiftRight_or_distrib, Nat.shiftRight_eq_div_pow (2 ^ k), Nat.pow_div h (by omega)]

/-- The queens up to and including column `n`, relative to the `m` and `d` from before it. -/
def placedAt (q : Nat → Nat) (n : Nat) : Record :=
  { recordAt q n with
    rows := lowerLines q q (n + 1) >>> freeRow q n
    diagonals := usedDiagonals q (n + 1) >>> freeDiagonal q n
    antidiagonals := lowerLines q (fun i => i + q i) (n + 1) >>> (n + freeRow q n) }

/-- Entering the true queen gives the true sets. -/
theorem IsGreedy.place_eq (hq : IsGreedy q) (pos : 0 < n) :
    (recordAt q n).place (choiceAt q n) = placedAt q n := by
  unfold choiceAt
  split
  next upper =>
    simp only [Record.place, placedAt, recordAt, lowerLines, Nat.lt_asymm upper, if_false]
  next =>
    have lower : q n < n := by have := hq.row_ne_self pos; omega
    have row := hq.freeRow_le_row n
    have diagonal := hq.freeDiagonal_le lower
    simp only [Record.place, placedAt, recordAt, lowerLines, lower, if_true,
      insert_shiftRight _ row, insert_shiftRight _ diagonal,
      insert_shiftRight _ (Nat.add_le_add_left row n)]
    congr 3 <;> omega

/-- `d` grows by `ν`. -/
theorem freeDiagonal_succ (q : Nat → Nat) (n : Nat) :
    freeDiagonal q (n + 1) = freeDiagonal q n + leastClear (placedAt q n).diagonals := by
  have ⟨unused, used⟩ := leastClear_spec (placedAt q n).diagonals
  generalize leastClear (placedAt q n).diagonals = ν at *
  simp only [placedAt, Nat.testBit_shiftRight] at unused used
  have := freeDiagonal_pos q n
  have free := testBit_freeDiagonal q (n + 1)
  -- The new `d` is free, so it is neither below the old one nor among the next `ν`.
  have not_earlier : ¬ freeDiagonal q (n + 1) < freeDiagonal q n := fun h => by
    have ⟨i, _, hi⟩ := testBit_lowerLines.1 (testBit_of_lt_freeDiagonal (freeDiagonal_pos ..) h)
    exact Bool.false_ne_true (free ▸ testBit_lowerLines.2 ⟨i, by omega, hi⟩)
  have not_below : ¬ freeDiagonal q (n + 1) - freeDiagonal q n < ν := fun h => by
    have := used _ h
    rw [Nat.add_sub_cancel' (by omega), free] at this
    contradiction
  -- And all below it are used, which `d + ν` is not.
  have not_above : ¬ freeDiagonal q n + ν < freeDiagonal q (n + 1) := fun h =>
    Bool.false_ne_true (unused ▸ testBit_of_lt_freeDiagonal (by omega) h)
  omega

namespace TrueInput

/-- The record and the view together know which rows are taken. -/
theorem row_taken_iff (input : TrueInput q n view) {h : Nat} (visible : h < view.length) :
    ((placedAt q n).rows.testBit h || view.hasUpperRow h) = true ↔
      ∃ i, i < n + 1 ∧ q i = freeRow q n + h := by
  have := input.past
  have := input.shows.four_le
  rw [Bool.or_eq_true, input.shows.hasUpperRow_iff visible, placedAt, Nat.testBit_shiftRight,
    testBit_lowerLines, IsUpperRow, ← exists_or]
  refine exists_congr fun i => ?_
  have := input.greedy.row_ne_self (n := i)
  omega

/-- `m` grows by `μ`. -/
theorem freeRow_succ (input : TrueInput q n view) (h : (placedAt q n).nextFreeRow view = some μ) :
    freeRow q (n + 1) = freeRow q n + μ ∧ μ < view.length := by
  have ⟨free, visible, taken⟩ := List.find?_range_eq_some.1 h
  rw [List.mem_range] at visible
  refine ⟨freeRow_eq (fun i hi e => ?_) (fun y hy => ?_), visible⟩
  · rw [(input.row_taken_iff visible).2 ⟨i, hi, e⟩] at free
    contradiction
  · by_cases old : y < freeRow q n
    · exact exists_row_of_lt_freeRow (Nat.lt_of_lt_of_le old (freeRow_mono q (Nat.le_succ n)))
    · have := (input.row_taken_iff (h := y - freeRow q n) (by omega)).1
        (by simpa only [Bool.not_not] using taken _ (by omega))
      rwa [Nat.add_sub_cancel' (by omega)] at this

/-- Measured afresh, the record is the true next one. -/
theorem advance_eq (input : TrueInput q n view) (h : (placedAt q n).nextFreeRow view = some μ) :
    (placedAt q n).advance μ (view.uppers (μ + 4) - view.uppers 4) = recordAt q (n + 1) := by
  have ⟨row, visible⟩ := input.freeRow_succ h
  have := input.shows.uppersBefore_add (Nat.le_of_lt visible)
  rw [Record.advance, recordAt, row, freeDiagonal_succ]
  generalize leastClear _ = ν
  simp only [placedAt, recordAt, ← Nat.shiftRight_add, Record.mk.injEq, true_and]
  exact ⟨by omega, by omega, by congr 1; omega⟩

end TrueInput

/-! ## The whole step -/

namespace TrueInput

/-- A finished step reports the true queen, symbol and next record. -/
theorem step_eq (input : TrueInput q n view) {outcome : Outcome}
    (h : step (recordAt q n) view = some outcome) :
    outcome = outcomeAt q n ∧ outcome.advance < view.length := by
  simp only [step, Option.ite_none_left_eq_some, Option.bind_eq_some_iff,
    Option.map_eq_some_iff] at h
  obtain ⟨enough, choice, chosen, μ, found, rfl⟩ := h
  obtain rfl := input.choose_eq chosen
  rw [input.greedy.place_eq input.pos] at found ⊢
  have ⟨row, visible⟩ := input.freeRow_succ found
  refine ⟨?_, visible⟩
  rw [outcomeAt, input.advance_eq found, row, Nat.add_sub_cancel_left, symbolAt]
  simp only [← input.meets_row_iff (Int.not_lt.1 enough)]
  congr 2
  · unfold choiceAt; split <;> simp
  · cases view.meets 1 (recordAt q n).lead <;> rfl

private theorem choose_ne_none {record : Record} (lead : record.lead ≤ 5) (long : 7 ≤ view.length)
    {offsets : List Nat} (small : ∀ r ∈ offsets, r ≤ 4) :
    ∃ choice, record.choose view offsets = some choice ∧ ∀ r, choice = .lower r → r ≤ 4 := by
  induction offsets with
  | nil => exact ⟨_, rfl, nofun⟩
  | cons r later ih =>
    have ⟨hr, small⟩ := List.forall_mem_cons.1 small
    rw [Record.choose, if_neg (c := _ ∨ _) (by omega)]
    split
    · exact ih small
    split
    · exact ih small
    · exact ⟨_, rfl, fun _ e => Choice.lower.inj e ▸ hr⟩

/-- Seven symbols are enough, since rows `m + 5` and `m + 6` are not both upper. -/
theorem step_ne_none (input : TrueInput q n view) (bounded : (recordAt q n).Bounded)
    (long : 7 ≤ view.length) : step (recordAt q n) view ≠ none := by
  have := bounded.width_le
  have := bounded.lead_le
  have ⟨choice, chosen, small⟩ := choose_ne_none bounded.lead_le long
    (offsets := List.range ((recordAt q n).width + 1).toNat) (by simp only [List.mem_range]; omega)
  have rows : ((recordAt q n).place choice).rows < 2 ^ 5 := by
    cases choice with
    | upper => exact bounded.rows_lt
    | lower r =>
      have := small r rfl
      exact Nat.or_lt_two_pow bounded.rows_lt (Nat.pow_lt_pow_right (by omega) (by omega))
  rw [step, if_neg (by omega), chosen, Option.bind_some, Ne, Option.map_eq_none_iff]
  intro none_free
  -- No lower queen reaches row `m + 5`. So if no row is free, two upper rows are adjacent.
  have upper_row (h) (low : 5 ≤ h) (high : h ≤ 6) : IsUpperRow q (freeRow q n + h) := by
    have taken := List.find?_range_eq_none.1 none_free h (by omega)
    have beyond := Nat.lt_of_lt_of_le rows (Nat.pow_le_pow_right (by omega) low)
    rw [Nat.testBit_lt_two_pow beyond] at taken
    exact (input.shows.hasUpperRow_iff (by omega)).1 (by simpa using taken)
  have ⟨a, _, _⟩ := upper_row 5 (by omega) (by omega)
  have ⟨b, _, _⟩ := upper_row 6 (by omega) (by omega)
  have := input.greedy.upper_row_add_two_le (c := a) (n := b)
  have := input.greedy.upper_row_add_two_le (c := b) (n := a)
  obtain rfl : a = b := by omega
  omega

/-- Past the opening, a symbol that the step asks for lies in the past. -/
theorem lt_of_step_eq_none (input : TrueInput q n view) (late : 30 ≤ n)
    (bounded : (recordAt q n).Bounded) (h : step (recordAt q n) view = none) :
    freeRow q n + view.length < n := by
  -- The queue is shorter than seven, and `n − m = U(m − 1) + z ≥ 12 − 4`.
  have short : ¬ 7 ≤ view.length := fun long => input.step_ne_none bounded long h
  have ⟨_, uppers⟩ := input.greedy.freeRow_large late
  have lead := lead_recordAt q n ▸ bounded.lead_ge
  omega

end TrueInput

end Queens
