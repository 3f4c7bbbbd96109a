module

public import Queens.Boards.Basic.Board
import Queens.Certify.Omega

/-!
# N+k queens in runs of knight's moves

Start from two flights of stairs, the upper and the lower. Take `k` queens out of each, and put back
three runs of `k` queens, so that the rows, columns and rising diagonals that now hold two queens
all cross one run of `k` pawns. There is room for that once `n ≥ 8k + 32`.
-/

@[expose] public section

namespace Queens.Boards

open scoped QuickOmega

/-- Where the runs lie on a board of side `n` with `k` pawns. -/
structure Runs (n k : Nat) where
  /-- The rows of the upper flight, whose row `t` has its queen in column `2t + u`. -/
  h : Nat
  /-- The rows of the lower flight, whose row `h + t` has its queen in column `2t + v`. -/
  l : Nat
  /-- The first column of the upper flight. -/
  u : Nat
  /-- The first column of the lower flight. -/
  v : Nat
  /-- The pawns start in row `h + p`. -/
  p : Nat
  /-- The gap in the lower flight starts in row `h + b`. -/
  b : Nat
  /-- The pawns start in column `x`. -/
  x : Nat

namespace Runs

variable {n k r c r' c' : Nat} {s : Runs n k}

/-- The runs are on the board. -/
structure Inside (s : Runs n k) : Prop where
  /-- There are rows for both flights. -/
  rows : s.h + s.l ≤ n
  /-- There are columns for the upper flight. -/
  upper : 2 * s.h + s.u ≤ n + 1
  /-- And for the lower one. -/
  lower : 2 * s.l + s.v ≤ n + 1
  /-- The gap ends within the lower flight. -/
  gap : s.b + k ≤ s.l
  /-- The pawns end above the gap. -/
  pawns : s.p + k ≤ s.b
  /-- The upper flight has `k` queens to give up. -/
  top : k ≤ s.h

/-- By its remainder modulo 3, a rising diagonal belongs to one flight or to the short runs. -/
structure Rising (s : Runs n k) : Prop where
  /-- The flights have different remainders. -/
  upper_ne_lower : s.u % 3 ≠ (s.h + s.v) % 3
  /-- The pawns do not have that of the upper flight. -/
  pawns_ne_upper : (s.h + s.p + s.x) % 3 ≠ s.u % 3
  /-- Nor that of the lower one. -/
  pawns_ne_lower : (s.h + s.p + s.x) % 3 ≠ (s.h + s.v) % 3
  /-- The run left of the pawns has theirs. -/
  left : s.x % 3 = s.u % 3
  /-- So has the run below them. -/
  below : (s.h + s.b + s.x) % 3 = (s.h + s.p + s.x) % 3

/-- The flights leave one row, whose queen stands in the corner, out of everyone's way. -/
structure Corner (s : Runs n k) : Prop where
  /-- The side is odd. -/
  side : n = 2 * s.h + 1
  /-- The flights are equally long. -/
  level : s.l = s.h
  /-- The upper flight starts in column 1. -/
  upper : s.u = 1
  /-- The lower flight starts in column 2. -/
  lower : s.v = 2
  /-- The corner's rising diagonal has the remainder of the short runs. -/
  remainder : (2 * s.h) % 3 = (s.h + s.p + s.x) % 3
  /-- It comes after those of the run left of the pawns. -/
  after_left : s.p + 3 * k < s.h + 2
  /-- It comes before those of the run below them. -/
  before_below : s.h < s.b + s.x

/-- The runs keep clear of each other. -/
structure Fit (s : Runs n k) : Prop where
  /-- The runs are on the board. -/
  inside : s.Inside
  /-- The flights take alternate columns. -/
  alternate : s.u % 2 ≠ s.v % 2
  /-- The pawns take those of the lower one. -/
  parity : s.x % 2 = s.v % 2
  /-- Each pawn is between the queens of its row, and between those of its column. -/
  between : s.u < s.x ∧ s.x < 2 * s.p + s.v
  /-- The pawns keep out of the corner's column. -/
  right : s.v ≤ s.x
  /-- The queens that move to the top rows share the rising diagonals of the pawns. -/
  level : 2 * s.b + s.v = s.h + s.p + s.x
  /-- Each run has its own range of falling diagonals. -/
  falling : k + s.u ≤ s.p + s.v ∧ s.b + k + s.v ≤ s.h + s.u ∧ s.l + s.v ≤ s.h + s.u + k
  /-- The flights and the short runs keep to their own rising diagonals. -/
  rising : s.Rising
  /-- Those of the run left of the pawns come before those of the run below them. -/
  left_before_below : s.p + s.u + 3 * k ≤ s.b + s.x
  /-- A row below the flights has its queen in the corner. -/
  corner : s.h + s.l < n → s.Corner

/-- The squares of the queens. -/
inductive Queen (s : Runs n k) (r c : Nat) : Prop
  /-- The upper flight, less its first `k` queens. -/
  | upper : k ≤ r → r < s.h → c = 2 * r + s.u → Queen s r c
  /-- The lower flight, less its gap. -/
  | lower (t : Nat) : t < s.l → t < s.b ∨ s.b + k ≤ t → r = s.h + t → c = 2 * t + s.v → Queen s r c
  /-- The corner, if the flights leave a row. -/
  | corner : s.h + s.l < n → r + 1 = n → c = 0 → Queen s r c
  /-- Left of the pawns, in the columns that the upper flight gave up. -/
  | left (t : Nat) : t < k → r = s.h + s.p + t → c = 2 * t + s.u → Queen s r c
  /-- In the top rows, in the columns of the gap. -/
  | top : r < k → c = 2 * s.b + s.v + 2 * r → Queen s r c
  /-- Below the pawns, in the rows of the gap. -/
  | below (t : Nat) : t < k → r = s.h + s.b + t → c = s.x + 2 * t → Queen s r c

/-! ## Two queens on a line -/

/-- The column of the last queen of row `r`. -/
def last (s : Runs n k) (r : Nat) : Nat :=
  if r < k then 2 * s.b + s.v + 2 * r
  else if r < s.h then 2 * r + s.u
  else if s.h + s.l ≤ r then 0
  else if s.h + s.b ≤ r ∧ r < s.h + s.b + k then s.x + 2 * (r - (s.h + s.b))
  else 2 * (r - s.h) + s.v

private theorem Fit.last_left (fit : s.Fit) {t : Nat} (ht : t < k) :
    s.last (s.h + s.p + t) = 2 * (s.p + t) + s.v := by
  have := fit.inside.gap
  have := fit.inside.pawns
  have := fit.inside.top
  rw [last, if_neg (by omega), if_neg (by omega), if_neg (by omega), if_neg (by omega),
    Nat.add_assoc, Nat.add_sub_cancel_left]

private theorem Fit.last_or_left (fit : s.Fit) (queen : s.Queen r c) :
    c = s.last r ∨ ∃ t, t < k ∧ r = s.h + s.p + t ∧ c = 2 * t + s.u := by
  have := fit.inside.gap
  have := fit.inside.top
  cases queen with
  | left t ht row column => exact .inr ⟨t, ht, row, column⟩
  | _ =>
    left
    subst_vars
    simp (disch := omega) only [last, if_pos, if_neg, Nat.add_sub_cancel_left]

theorem Fit.row (fit : s.Fit) (first : s.Queen r c) (second : s.Queen r c') (lt : c < c') :
    ∃ t, t < k ∧ r = s.h + s.p + t ∧ c < s.x + 2 * t ∧ s.x + 2 * t < c' := by
  have ⟨_, _⟩ := fit.between
  obtain rfl | ⟨t, ht, rfl, rfl⟩ := fit.last_or_left first
  · obtain rfl | ⟨t, ht, rfl, rfl⟩ := fit.last_or_left second
    · omega
    · have := fit.last_left ht
      omega
  · have := fit.last_left ht
    obtain rfl | ⟨_, _, _, _⟩ := fit.last_or_left second <;> exact ⟨t, by omega⟩

/-- The row of the first queen of column `c`. -/
private def top (s : Runs n k) (c : Nat) : Nat :=
  if c % 2 = s.u % 2 then (c - s.u) / 2 + if c < 2 * k + s.u then s.h + s.p else 0
  else if c < s.v then n - 1
  else if 2 * s.b + s.v ≤ c ∧ c < 2 * (s.b + k) + s.v then (c - s.v) / 2 - s.b
  else s.h + (c - s.v) / 2

private theorem top_upper (t : Nat) : s.top (2 * t + s.u) = if t < k then s.h + s.p + t else t := by
  by_cases t < k <;> simp [top, Nat.add_comm t, *]

private theorem Fit.top_lower (fit : s.Fit) (t : Nat) :
    s.top (2 * t + s.v) = if s.b ≤ t ∧ t < s.b + k then t - s.b else s.h + t := by
  simp [top, fit.alternate.symm, Nat.not_lt.mpr (Nat.le_add_left s.v _), Nat.mul_le_mul_left_iff]

private theorem Fit.top_or_below (fit : s.Fit) (queen : s.Queen r c) :
    r = s.top c ∨ ∃ t, t < k ∧ r = s.h + s.b + t ∧ c = s.x + 2 * t := by
  cases queen with
  | below t ht row column => exact .inr ⟨t, ht, row, column⟩
  | upper le _ column => exact .inl (by rw [column, top_upper, if_neg (Nat.not_lt.mpr le)])
  | left t ht row column => exact .inl (by rw [column, top_upper, if_pos ht, row])
  | lower t _ _ row column => exact .inl (by rw [row, column, fit.top_lower, if_neg (by omega)])
  | top hr column =>
    rw [Nat.add_right_comm, ← Nat.mul_add] at column
    exact .inl (by simp [column, fit.top_lower, hr])
  | corner spare row column =>
    have corner := fit.corner spare
    exact .inl (by simp [top, column, corner.upper, corner.lower, ← row])

private theorem Fit.top_lt (fit : s.Fit) {t : Nat} (ht : t < k) :
    s.top (s.x + 2 * t) < s.h + s.p + t := by
  have ⟨i, hi⟩ := Nat.dvd_of_mod_eq_zero (Nat.sub_mod_eq_zero_of_mod_eq fit.parity)
  replace hi := Nat.eq_add_of_sub_eq fit.right hi
  have left := hi ▸ fit.between.2
  have := fit.inside.pawns
  rw [hi, Nat.add_right_comm, ← Nat.mul_add, fit.top_lower]
  clear hi
  rw [if_neg (by omega)]
  omega

theorem Fit.column (fit : s.Fit) (first : s.Queen r c) (second : s.Queen r' c) (lt : r < r') :
    ∃ t, t < k ∧ c = s.x + 2 * t ∧ r < s.h + s.p + t ∧ s.h + s.p + t < r' := by
  have := fit.inside.pawns
  obtain rfl | ⟨t, ht, rfl, rfl⟩ := fit.top_or_below second
  · obtain rfl | ⟨t, ht, rfl, rfl⟩ := fit.top_or_below first
    · exact absurd lt (Nat.lt_irrefl _)
    · have := fit.top_lt ht
      omega
  · have := fit.top_lt ht
    obtain rfl | ⟨_, _, _, _⟩ := fit.top_or_below first <;> exact ⟨t, ht, rfl, by omega⟩

/-- The row of the one queen whose column is `d` more than her row. -/
private def onFalling (s : Runs n k) (d : Int) : Int :=
  if d + s.h < s.v then
    if s.u ≤ d + s.h + s.p then d + 2 * (s.h + s.p) - s.u
    else if s.x ≤ d + s.h + s.b then d + 2 * (s.h + s.b) - s.x
    else n - 1
  else if d < s.u + k then d + 2 * s.h - s.v
  else if d < 2 * s.b + s.v then d - s.u
  else d - 2 * s.b - s.v

private theorem Fit.eq_onFalling (fit : s.Fit) (queen : s.Queen r c) : r = s.onFalling (c - r) := by
  have ⟨_, _, _⟩ := fit.falling
  have ⟨_, _⟩ := fit.between
  have := fit.inside.pawns
  unfold onFalling
  cases queen with
  | corner spare row column =>
    have { side, upper, lower, after_left, before_below, .. } := fit.corner spare
    obtain rfl : r = 2 * s.h := Nat.succ.inj (row.trans side)
    clear row
    rw [column, if_pos (by omega), if_neg (by omega), if_neg (by omega)]
    omega
  | below =>
    have := fit.level
    subst_vars
    rw [if_pos (by omega), if_neg (by omega), if_pos (by omega)]
    omega
  | left => subst_vars; rw [if_pos (by omega), if_pos (by omega)]; omega
  | lower => subst_vars; rw [if_neg (by omega), if_pos (by omega)]; omega
  | upper =>
    have := fit.level
    subst_vars
    rw [if_neg (by omega), if_neg (by omega), if_pos (by omega)]
    omega
  | top =>
    have := fit.level
    subst_vars
    rw [if_neg (by omega), if_neg (by omega), if_neg (by omega)]
    omega

theorem Fit.not_falling (fit : s.Fit) (first : s.Queen r c) (second : s.Queen r' c') (lt : r < r') :
    c + r' ≠ c' + r := fun line => by
  have same : (c - r : Int) = c' - r' := by omega
  have := (same ▸ fit.eq_onFalling first).trans (fit.eq_onFalling second).symm
  omega

/-- The queens of the three short runs and of the corner. -/
private def Short (s : Runs n k) (r c : Nat) : Prop :=
  r < k ∧ c = 2 * s.b + s.v + 2 * r ∨
    (∃ t, t < k ∧ r = s.h + s.p + t ∧ c = 2 * t + s.u) ∨
    (∃ t, t < k ∧ r = s.h + s.b + t ∧ c = s.x + 2 * t) ∨
    r = 2 * s.h ∧ c = 0 ∧ s.p + s.u + 3 * k < s.h + 3 ∧ s.h < s.b + s.x

private theorem same_remainder {a b : Nat} (t : Nat) (h : a = b + 3 * t := by omega) :
    a % 3 = b % 3 :=
  h ▸ Nat.add_mul_mod_self_left ..

private theorem Fit.remainder (fit : s.Fit) (queen : s.Queen r c) :
    (r + c) % 3 = s.u % 3 ∧ c = 2 * r + s.u ∨
      (r + c) % 3 = (s.h + s.v) % 3 ∧ c + 2 * s.h = 2 * r + s.v ∨
      (r + c) % 3 = (s.h + s.p + s.x) % 3 ∧ s.Short r c := by
  cases queen with
  | upper _ _ hc => exact .inl ⟨same_remainder r, hc⟩
  | lower t _ _ hr hc => subst hr hc; exact .inr (.inl ⟨same_remainder t, by omega⟩)
  | top hr hc => exact .inr (.inr ⟨fit.level ▸ same_remainder r, .inl ⟨hr, hc⟩⟩)
  | left t ht hr hc =>
    refine .inr (.inr ⟨?_, .inr (.inl ⟨t, ht, hr, hc⟩)⟩)
    rw [hr, hc, Nat.add_mod_eq_add_mod_left _ fit.rising.left]
    exact same_remainder t
  | below t ht hr hc =>
    refine .inr (.inr ⟨?_, .inr (.inr (.inl ⟨t, ht, hr, hc⟩))⟩)
    rw [hr, hc, ← fit.rising.below]
    exact same_remainder t
  | corner spare hr hc =>
    have corner := fit.corner spare
    obtain rfl : r = 2 * s.h := Nat.succ.inj (hr.trans corner.side)
    have after : s.p + s.u + 3 * k < s.h + 3 := by
      have := corner.after_left
      have := corner.upper
      omega
    exact .inr (.inr ⟨hc ▸ corner.remainder,
      .inr (.inr (.inr ⟨rfl, hc, after, corner.before_below⟩))⟩)

theorem Fit.rising_pawn (fit : s.Fit) (first : s.Queen r c) (second : s.Queen r' c') (lt : r < r')
    (line : r + c = r' + c') : r < k ∧ r + c = s.h + s.p + s.x + 3 * r ∧ s.h + s.p + r < r' := by
  have ⟨first, second⟩ : s.Short r c ∧ s.Short r' c' := by
    have := fit.rising.upper_ne_lower
    have := fit.rising.pawns_ne_upper
    have := fit.rising.pawns_ne_lower
    have first := fit.remainder first
    have second := line ▸ fit.remainder second
    generalize s.u % 3 = upper, (s.h + s.v) % 3 = lower, (s.h + s.p + s.x) % 3 = short,
      (r + c) % 3 = remainder at *
    grind
  have := fit.inside.pawns
  have := fit.inside.top
  have := fit.between.1
  have := fit.left_before_below
  obtain ⟨hr, rfl⟩ | ⟨_, _, rfl, rfl⟩ | ⟨_, _, rfl, rfl⟩ | ⟨rfl, rfl, _, _⟩ := first
  · rw [fit.level] at line ⊢
    refine ⟨hr, by omega, ?_⟩
    obtain ⟨_, rfl⟩ | ⟨_, _, rfl, rfl⟩ | ⟨_, _, rfl, rfl⟩ | ⟨rfl, rfl, _, _⟩ := second
    · rw [fit.level] at line
      omega
    all_goals omega
  all_goals
    exfalso
    obtain ⟨_, -⟩ | ⟨_, _, rfl, rfl⟩ | ⟨_, _, rfl, rfl⟩ | ⟨rfl, rfl, _, _⟩ := second <;> omega

/-- A pawn stands between any two queens on a line. -/
theorem Fit.separated (fit : s.Fit) (first : s.Queen r c) (second : s.Queen r' c')
    (order : r < r' ∨ r = r' ∧ c < c') (line : Attacks r c r' c') :
    ∃ t, t < k ∧ Between r c (s.h + s.p + t) (s.x + 2 * t) r' c' := by
  obtain lt | ⟨rfl, lt⟩ := order
  · obtain _ | rfl | _ | line := line
    · omega
    · obtain ⟨t, ht, rfl, within⟩ := fit.column first second lt
      exact ⟨t, ht, .inl within, .inr (.inr ⟨rfl, rfl⟩), .inr (.inl rfl)⟩
    · exact absurd (by omega) (fit.not_falling first second lt)
    · have ⟨hr, _, _⟩ := fit.rising_pawn first second lt line
      have := fit.inside.top
      exact ⟨r, hr, .inl (by omega), .inr (.inl (by omega)), .inr (.inr (.inr (by omega)))⟩
  · obtain ⟨t, ht, rfl, within⟩ := fit.row first second lt
    exact ⟨t, ht, .inr (.inr ⟨rfl, rfl⟩), .inl within, .inl rfl⟩

/-! ## The board -/

theorem Fit.queen_last (fit : s.Fit) (hr : r < n) : s.Queen r (s.last r) := by
  fun_cases last
  · exact .top ‹_› rfl
  · exact .upper (by omega) ‹_› rfl
  · have spare : s.h + s.l < n := by omega
    have side := (fit.corner spare).side
    have level := (fit.corner spare).level
    exact .corner spare (by omega) rfl
  · exact .below _ (by omega) (by omega) rfl
  · exact .lower _ (by omega) (by omega) (by omega) rfl

theorem Fit.queen_inside (fit : s.Fit) (queen : s.Queen r c) : r < n ∧ c < n := by
  have ⟨_, _, _, _, _, _⟩ := fit.inside
  have := fit.between
  cases queen <;> omega

theorem Fit.exists_board (fit : s.Fit) : ∃ b : Board n n, b.IsNPlusK .queen k := by
  let pieces := (List.range n).map (fun r => (r, s.last r)) ++
    (List.range k).map fun t => (s.h + s.p + t, 2 * t + s.u)
  let pawns := (List.range k).map fun t => (s.h + s.p + t, s.x + 2 * t)
  have queen {r c} (mem : (r, c) ∈ pieces) : s.Queen r c := by
    simp only [pieces, List.mem_append, List.mem_map, List.mem_range, Prod.mk.injEq] at mem
    obtain ⟨r, hr, rfl, rfl⟩ | ⟨t, ht, rfl, rfl⟩ := mem
    · exact fit.queen_last hr
    · exact .left t ht rfl rfl
  have ⟨_, _, _, _, _, _⟩ := fit.inside
  have ⟨_, _⟩ := fit.between
  have nodup : (pieces ++ pawns).Nodup := by
    simp only [pieces, pawns, List.nodup_append, List.mem_append, List.mem_map, List.mem_range]
    refine ⟨⟨List.nodup_range.map _ (by lia), List.nodup_range.map _ (by lia), ?_⟩,
      List.nodup_range.map _ (by lia), ?_⟩
    · rintro _ ⟨r, -, rfl⟩ _ ⟨t, ht, rfl⟩ same
      obtain ⟨rfl, _⟩ := Prod.mk.inj same
      have := fit.last_left ht
      omega
    · rintro _ (⟨r, -, rfl⟩ | ⟨_, -, rfl⟩) _ ⟨t, ht, rfl⟩ same
      · obtain ⟨rfl, _⟩ := Prod.mk.inj same
        have := fit.last_left ht
        omega
      · have := Prod.mk.inj same
        omega
  have ⟨b, piece, pawn, countPieces, countPawns⟩ := Board.exists_board (m := n) (n := n) nodup
    fun r c mem => mem.elim (fun mem => fit.queen_inside (queen mem)) fun mem => by
      obtain ⟨t, ht, same⟩ := List.mem_map.mp mem
      have := List.mem_range.mp ht
      have := Prod.mk.inj same
      omega
  refine ⟨b, Board.peaceful_of_ordered fun r c r' c' first second order line => ?_,
    countPawns.trans (by simp [pawns]), countPieces.trans (by simp [pieces])⟩
  have ⟨t, ht, between⟩ := fit.separated (queen ((piece ..).mp first))
    (queen ((piece ..).mp second)) order line
  exact ⟨_, _, (pawn ..).mpr (List.mem_map.mpr ⟨t, List.mem_range.mpr ht, rfl⟩), between⟩

/-! ## Numbers that fit -/

private theorem exists_below {top : Nat} (gap a : Nat) (room : gap + 2 ≤ top) :
    ∃ b, b + gap ≤ top ∧ top < b + gap + 3 ∧ (b + a) % 3 = 0 := by
  obtain ⟨top, rfl⟩ := Nat.exists_eq_add_of_le' (Nat.le_of_add_right_le room)
  exact ⟨top - (top + a) % 3, by omega⟩

private theorem exists_above {b low remainder : Nat} (le : b ≤ low) (lt : remainder < 6) :
    ∃ x, low < b + x ∧ b + x ≤ low + 6 ∧ x % 6 = remainder := by
  obtain ⟨low, rfl⟩ := Nat.exists_eq_add_of_le le
  exact ⟨low + 1 + (remainder + 5 * (low + 1)) % 6, by omega⟩

/-- How the flights start, by `n mod 6`. -/
private def Shape (n h l u v : Nat) : Prop :=
  u = 1 ∧ v = 0 ∧ h % 3 ≠ 1 ∧ n = h + l ∧ h ≤ l ∧ l ≤ h + 1 ∨
    u = 0 ∧ v = 1 ∧ h % 3 = 1 ∧ n = 2 * h ∧ l = h ∨
    u = 1 ∧ v = 2 ∧ h % 3 = 1 ∧ n = 2 * h + 1 ∧ l = h

private theorem Shape.remainders {h l u v b x : Nat} (shape : Shape n h l u v)
    (hb : (b + 2 * (h + u + 2 * v)) % 3 = 0) (hx : x % 6 = u + 3) :
    (u % 2 ≠ v % 2 ∧ x % 2 = v % 2) ∧ u % 3 ≠ (h + v) % 3 ∧ (2 * b + v) % 3 ≠ u % 3 ∧
      (2 * b + v) % 3 ≠ (h + v) % 3 ∧ x % 3 = u % 3 ∧ (h + b + x) % 3 = (2 * b + v) % 3 := by
  obtain ⟨rfl, rfl, _, -⟩ | ⟨rfl, rfl, _, -⟩ | ⟨rfl, rfl, _, -⟩ := shape <;> omega

private theorem exists_shape (n : Nat) : ∃ h l u v, Shape n h l u v := by
  by_cases n % 6 = 2
  · exact ⟨n / 2, n / 2, 0, 1, .inr (.inl ⟨rfl, rfl, by omega, by omega, rfl⟩)⟩
  by_cases n % 6 = 3
  · exact ⟨n / 2, n / 2, 1, 2, .inr (.inr ⟨rfl, rfl, by omega, by omega, rfl⟩)⟩
  · exact ⟨n / 2, n / 2 + n % 2, 1, 0, .inl ⟨rfl, rfl, by omega⟩⟩

/-- The gap is as low as the falling diagonals allow, and the pawns as far left as the corner
allows, up to the remainders that `b` and `x` must have. -/
theorem exists_fit (hk : 1 ≤ k) (hn : 8 * k + 32 ≤ n) : ∃ s : Runs n k, s.Fit := by
  have ⟨h, l, u, v, shape⟩ := exists_shape n
  have ⟨w, _, _, _, _, _, _, _, _, _, _⟩ : ∃ w, w ≤ 1 ∧ w ≤ v ∧ v ≤ u + w ∧ u ≤ 1 ∧ 4 * k + 16 ≤ h ∧
      h + l ≤ n ∧ 2 * h + u ≤ n + 1 ∧ 2 * l + v ≤ n + 1 ∧ h ≤ l ∧ l + v ≤ h + u + 1 := by
    obtain ⟨_, _, -, _⟩ | ⟨_, _, -, _⟩ | ⟨_, _, -, _⟩ := shape
    · exact ⟨0, by omega⟩
    all_goals exact ⟨1, by omega⟩
  have ⟨b, _, _, hb⟩ := exists_below (top := h) (k + w) (2 * (h + u + 2 * v)) (by omega)
  have ⟨x, _, _, hx⟩ := exists_above (Nat.le_of_add_right_le ‹b + (k + w) ≤ h›) (remainder := u + 3)
    (Nat.add_lt_add_right (Nat.lt_of_le_of_lt ‹u ≤ 1› (by decide : 1 < 3)) 3)
  have remainders := shape.remainders hb hx
  have ⟨p, level⟩ : ∃ p, 2 * b + v = h + p + x :=
    ⟨2 * b + v - (h + x), by clear hb hx remainders; omega⟩
  rw [level] at remainders
  obtain ⟨⟨alternate, parity⟩, upper_ne_lower, pawns_ne_upper, pawns_ne_lower, left, below⟩ :=
    remainders
  refine ⟨⟨h, l, u, v, p, b, x⟩, {
    alternate, parity, level
    rising := { upper_ne_lower, pawns_ne_upper, pawns_ne_lower, left, below }
    inside := ⟨‹_›, ‹_›, ‹_›, ?gap, ?pawns, ?top⟩
    between := ?between, right := ?right, falling := ?falling, left_before_below := ?order
    corner := ?corner }⟩
  -- Remainders slow the arithmetic down, so each goal keeps only those that it needs.
  all_goals
    dsimp only
    clear alternate parity upper_ne_lower pawns_ne_upper pawns_ne_lower left below
  case between => obtain ⟨rfl, rfl, -⟩ | ⟨rfl, rfl, _, -⟩ | ⟨rfl, rfl, _, -⟩ := shape <;> omega
  case corner =>
    intro spare
    obtain ⟨-, -, -, rfl, -⟩ | ⟨-, -, -, rfl, rfl⟩ | ⟨rfl, rfl, odd, rfl, rfl⟩ := shape
    · exact absurd spare (Nat.lt_irrefl _)
    · exact absurd (Nat.two_mul _).symm (Nat.ne_of_lt spare)
    · refine ⟨rfl, rfl, rfl, rfl, ?_, ?_, ‹_›⟩ <;> dsimp only
      · rw [← level]; clear hx level; omega
      · clear hb hx odd; omega
  all_goals clear hb hx; omega

end Runs

end Queens.Boards
