module

public import Queens.Certify.Kernel
public import Queens.Game.Basic
public import Queens.Game.Near
public import Queens.Statement
import Queens.Zeckendorf.Phi

/-!
# Wythoff's game with leaps

With `c` leaps, the squares of value `g` are a `(g + c)`-near set in the sense of `Near.lean`
(`isNear_value`). For such a set put `ε(n) = U(n) − n/φ`, and let `δ` be the `ε` of its mirror
image. Lemma 3 bounds `δ(m) + ε(n)/φ` for some `n < m`. That is a contraction, so `ε` and `δ` are
bounded (`IsNear.drift_bounded`), and the squares stay near the lines `y = xφ` and `y = x/φ`.

Since `1/φ = φ − 1` and `1/φ² = 2 − φ`, the proofs divide by nothing.
-/

@[expose] public section

namespace Queens.Game

open Lean.Grind Kernel

attribute [local instance] Semiring.natCast

variable {k e n x y x' y' : Nat} {E : Nat → Nat → Nat → Prop} {P : Nat → Nat → Prop}

section Field

variable {K : Type} [Field K] [LE K] [LT K] {φ : K}

/-- `ε(n) = U(n) − n/φ`. -/
noncomputable def drift (φ : K) (P : Nat → Nat → Prop) (n : Nat) : K :=
  uppers P n - n * (φ - 1)

/-- `ε` lies in the interval that the contraction maps onto itself. -/
structure InRange (φ k ε : K) : Prop where
  /-- The lower end. -/
  low : -((2 * φ + 1) * k + 4 - φ) ≤ ε
  /-- The upper end. -/
  high : ε ≤ (φ + 2) * k + 3 * φ - 2

variable [Std.LawfulOrderLT K] [Std.IsLinearOrder K] [OrderedRing K]

private theorem cast_le {a b : Nat} (h : a ≤ b) : (a : K) ≤ b :=
  OrderedRing.natCast_le_natCast_of_le a b h

private theorem mul_le (hφ : IsGolden φ) {a b : K} (h : a ≤ b) : a * φ ≤ b * φ :=
  OrderedRing.mul_le_mul_of_nonneg_right h (Std.le_of_lt hφ.pos)

/-- The bounds on `φ`, times a natural number. They make the estimates below linear. -/
private theorem mul_bounds (hφ : IsGolden φ) (a : Nat) :
    (0 : K) ≤ a ∧ 1618 * (a : K) ≤ 1000 * φ * a ∧ 1000 * φ * a ≤ 1619 * (a : K) :=
  have nonneg : (0 : K) ≤ a := OrderedRing.natCast_nonneg
  ⟨nonneg, OrderedRing.mul_le_mul_of_nonneg_right (Std.le_of_lt hφ.bounds.1) nonneg,
    OrderedRing.mul_le_mul_of_nonneg_right (Std.le_of_lt hφ.bounds.2) nonneg⟩

/-! ## The contraction -/

/-- The bounds that Lemma 3 puts on `δ + ε/φ`. -/
structure Linked (φ k δ ε : K) : Prop where
  /-- It is at least `−2k − 1/φ`. -/
  low : -(2 * k) - (φ - 1) ≤ δ + ε * (φ - 1)
  /-- It is at most `k + 1 + 1/φ²`. -/
  high : δ + ε * (φ - 1) ≤ k + 1 + (2 - φ)

theorem Linked.inRange {k δ ε : K} (link : Linked φ k δ ε) (hφ : IsGolden φ)
    (range : InRange φ k ε) : InRange φ k δ := by
  have ⟨lowEnd, highEnd⟩ : -((2 * φ + 1) * k + 4 - φ) * (φ - 1) = -((φ + 1) * k + 4 * φ - 5) ∧
      ((φ + 2) * k + 3 * φ - 2) * (φ - 1) = (2 * φ - 1) * k + 5 - 2 * φ := by
    have square := hφ.1
    constructor <;> grobner
  have low := lowEnd ▸ hφ.mul_pred_le_mul_pred range.low
  have high := highEnd ▸ hφ.mul_pred_le_mul_pred range.high
  have ⟨sumLow, sumHigh⟩ := link
  constructor <;> grind_linarith

/-- Lemma 3, in terms of the drifts. -/
theorem IsNear.exists_linked (h : IsNear k E P) (hφ : IsGolden φ) {m : Nat} (pos : 0 < m) :
    ∃ n, n < m ∧ Linked φ k (drift φ (mirror P) m) (drift φ P n) := by
  have ⟨n, s, small, parent, fewRows, manyRows⟩ := h.exists_parent m
  have ⟨fewLowers, manyLowers⟩ := h.upperRows_add_uppers m
  have earlier : n < m := by
    have := h.uppers_pos (n := n)
    omega
  refine ⟨n, earlier, ?_⟩
  -- `W(m) + V(m)` is about `m = n + U(n) + s`, and `W(m)` about `U(n)`. So `V(m)` is about `n`.
  have low := cast_le (K := K) (show n ≤ uppers (mirror P) m + 2 * k by omega)
  have high := cast_le (K := K) (show uppers (mirror P) m ≤ n + s + k + 1 by omega)
  have sum : drift φ (mirror P) m + drift φ P n * (φ - 1) =
      uppers (mirror P) m - n - s * (φ - 1) := by
    have square := hφ.1
    have cast : (m : K) = n + uppers P n + s := by
      rw [← Semiring.natCast_add, ← Semiring.natCast_add, ← parent]
    unfold drift
    grobner
  have size := hφ.bounds
  constructor <;> rw [sum] <;> obtain rfl | rfl := Nat.le_one_iff_eq_zero_or_eq_one.mp small <;>
    simp only [Semiring.natCast_add, Semiring.natCast_mul, Semiring.natCast_zero,
      Semiring.natCast_one, Semiring.natCast_eq_ofNat 2] at low high ⊢ <;>
    grind_linarith

/-- `ε` is bounded. The induction passes from a set to its mirror image and back. -/
theorem IsNear.drift_bounded (h : IsNear k E P) (hφ : IsGolden φ) (m : Nat) :
    InRange φ k (drift φ P m) := by
  induction m using Nat.strongRecOn generalizing E P with | _ m ih =>
  obtain rfl | pos := m.eq_zero_or_pos
  · have size := hφ.bounds
    have scaled := mul_bounds hφ k
    simp only [drift, uppers, count, Semiring.natCast_zero]
    constructor <;> grind_linarith
  · have ⟨n, earlier, link⟩ := h.mirror.exists_linked hφ pos
    exact link.inRange hφ (ih n earlier h.mirror)

/-! ## The two lines -/

/-- A diagonal that is free at `n` is not far below the line: `n + e − nφ > −25k − 16`. -/
theorem IsNear.free_near_line (h : IsNear k E P) (hφ : IsGolden φ) (free : ¬ Used P n e) :
    -(25 * k + 16) < ((n + e : Nat) : K) - n * φ := by
  -- By Lemma 1, `U(n) ≤ W(n + e) + k`. And `U` has the slope `1/φ`, but `W` only `1/φ²`.
  have counts : uppers P n + uppers (mirror P) (n + e) ≤ n + e + k + 1 := by
    have crossing := h.uppers_le free
    have rows := (h.upperRows_add_uppers (n + e)).2
    omega
  generalize n + e = y at counts
  have slopes : -((4 * φ + 3) * k + 9 - 2 * φ) ≤ (y : K) * (2 - φ) - n * (φ - 1) := by
    have cast := cast_le (K := K) counts
    have columns := (h.drift_bounded hφ n).low
    have rows := (h.mirror.drift_bounded hφ y).low
    simp only [drift, Semiring.natCast_add, Semiring.natCast_one] at cast columns rows
    grind_linarith
  have distance : -((11 * φ + 7) * k + 5 * φ + 7) ≤ (y : K) - n * φ :=
    calc -((11 * φ + 7) * k + 5 * φ + 7)
      _ = -((4 * φ + 3) * k + 9 - 2 * φ) * φ * φ := by have square := hφ.1; grobner
      _ ≤ ((y : K) * (2 - φ) - n * (φ - 1)) * φ * φ := mul_le hφ (mul_le hφ slopes)
      _ = y - n * φ := by have square := hφ.1; grobner
  have size := hφ.bounds
  have scaled := mul_bounds hφ k
  grind_linarith

/-- An upper square has `−25k − 16 < y − xφ < 6k + 3`. -/
theorem IsNear.near_line (h : IsNear k E P) (hφ : IsGolden φ) (p : P x y) (upper : x ≤ y) :
    -(25 * k + 16) < (y : K) - x * φ ∧ (y : K) - x * φ < 6 * k + 3 := by
  constructor
  · -- The square's own diagonal is free at `x`.
    obtain ⟨e, rfl⟩ := Nat.exists_eq_add_of_le upper
    exact h.free_near_line hφ fun ⟨_, left, p'⟩ =>
      Nat.ne_of_lt left (h.peaceful.eq_of_diagonal p' p)
  · -- By Lemma 2, `y − xφ ≤ ε(x) + 2k`.
    have diagonal := cast_le (K := K) (h.diagonal_le p)
    have columns := (h.drift_bounded hφ x).high
    have size := hφ.bounds
    have scaled := mul_bounds hφ k
    simp only [drift, Semiring.natCast_add, Semiring.natCast_mul, Semiring.natCast_eq_ofNat 2]
      at diagonal columns
    grind_linarith

/-- A lower square is an upper square of the mirror image. -/
theorem IsNear.near_lines (h : IsNear k E P) (hφ : IsGolden φ) (p : P x y) :
    -(25 * k + 16) < (max x y : Nat) - (min x y : Nat) * φ ∧
      (max x y : Nat) - (min x y : Nat) * φ < 6 * k + 3 := by
  obtain upper | lower := Nat.le_total x y
  · rw [Nat.max_eq_right upper, Nat.min_eq_left upper]
    exact h.near_line hφ p upper
  · rw [Nat.max_eq_left lower, Nat.min_eq_right lower]
    exact h.mirror.near_line hφ p lower

/-- Every diagonal from the main one up holds a square of `P`, or it would stay free while the line
leaves it behind. -/
theorem IsNear.exists_diagonal (h : IsNear k E P) (hφ : IsGolden φ) (e : Nat) :
    ∃ x, P x (x + e) := by
  refine Classical.byContradiction fun none => ?_
  have near := h.free_near_line hφ (n := 2 * (25 * k + 16 + e)) fun ⟨x, _, p⟩ => none ⟨x, p⟩
  have far := mul_bounds hφ (25 * k + 16 + e)
  simp only [Semiring.natCast_add, Semiring.natCast_mul, Semiring.natCast_eq_ofNat 2,
    Semiring.natCast_eq_ofNat 16, Semiring.natCast_eq_ofNat 25] at near far
  grind_linarith

end Field

/-! ## The games -/

variable {leaps : List (Int × Int)} {T : Nat → Nat → Nat}

theorem ends_leaps (descends : Descends leaps) : Ends (LeapMove leaps) := by
  rintro x y x' y' (slide | leap)
  · exact ends_wythoff slide
  · have left : 0 < (x : Int) - x' ∨ (x : Int) - x' = 0 ∧ 0 < (y : Int) - y' := descends _ leap
    omega

/-- No move rises by more than all the leaps together, so the game has a table. -/
theorem exists_table_leaps (descends : Descends leaps) : ∃ T, IsGrundyOf (LeapMove leaps) T := by
  refine (ends_leaps descends).exists_table (fun _ y => y + (leaps.map (·.2.natAbs)).sum) ?_
  rintro x y x' y' (⟨_, _, slide⟩ | leap)
  · omega
  · obtain ⟨before, after, rfl⟩ := List.append_of_mem leap
    simp only [List.map_append, List.map_cons, List.sum_append, List.sum_cons]
    omega

/-- The squares of one value are peaceful: of two on a line, one can move to the other. -/
theorem peaceful_value (hT : IsGrundyOf (LeapMove leaps) T) (g : Nat) : Peaceful (T · · = g) := by
  have stuck {x y x' y'} (p : T x y = g) (p' : T x' y' = g) :
      ¬ (x' < x ∧ y' = y ∨ x' = x ∧ y' < y ∨ x' < x ∧ x' + y = x + y') :=
    fun slide => value_ne_of_move hT (.inl (wythoffMove_iff.mpr slide)) (p'.trans p.symm)
  intro x y x' y' p p' line
  have forth := stuck p p'
  have back := stuck p' p
  lia

/-- The squares from which the leap, if there is one, leads into `P`. -/
def leapsInto (P : Nat → Nat → Prop) (leap : Option (Int × Int)) (x y : Nat) : Prop :=
  ∃ x' y', P x' y' ∧ leap = some ((x : Int) - x', (y : Int) - y')

protected theorem Peaceful.leapsInto (h : Peaceful P) (leap : Option (Int × Int)) :
    Peaceful (leapsInto P leap) := by
  rintro _ _ _ _ ⟨_, _, p, rfl⟩ ⟨_, _, p', same⟩ line
  have ⟨across, down⟩ := Prod.mk.inj (Option.some.inj same)
  have targets := h p p'
  lia

/-- The squares of value `g` are `(g + c)`-near, if there are `c` leaps. A square is excused if its
value is smaller, or if one of the leaps leads from it to the value `g`. -/
theorem isNear_value (hT : IsGrundyOf (LeapMove leaps) T) (g : Nat) :
    ∃ E, IsNear (g + leaps.length) E (T · · = g) := by
  refine ⟨fun i => if i < g then (T · · = i) else leapsInto (T · · = g) leaps[i - g]?,
    peaceful_value hT g, fun i => ?_, fun x y => ?_⟩
  · split
    · exact peaceful_value hT i
    · exact (peaceful_value hT g).leapsInto _
  obtain smaller | same | larger := Nat.lt_trichotomy (T x y) g
  · exact .inl ⟨T x y, Nat.lt_add_right _ smaller, by simp [smaller]⟩
  · exact .inr ⟨x, y, same, x.le_refl, y.le_refl, .inl rfl⟩
  obtain ⟨x', y', ⟨_, _, slide⟩ | leap, value⟩ := (hT x y).2 g larger
  · exact .inr ⟨x', y', value, by lia⟩
  · have ⟨i, listed, found⟩ := List.getElem_of_mem leap
    refine .inl ⟨g + i, Nat.add_lt_add_left listed g, ?_⟩
    simp only [Nat.not_lt.mpr (g.le_add_right i), if_false, Nat.add_sub_cancel_left]
    exact ⟨x', y', value, found ▸ List.getElem?_eq_getElem listed⟩

/-! ## The first losing squares -/

/-- If the squares `(x, row x)` are found greedily in the columns before `n`, they are the losing
squares there. -/
theorem losing_iff_of_greedy (descends : Descends leaps) {row : Nat → Nat}
    (greedy : ∀ x, x < n → ∀ y, y ≤ row x →
      (y < row x ↔ ∃ x', x' < x ∧ LeapMove leaps (x, y) (x', row x')))
    (early : x < n) : Losing (LeapMove leaps) (x, y) ↔ y = row x := by
  have ⟨T, hT⟩ := exists_table_leaps descends
  have zeros := peaceful_value hT 0
  suffices zero : T x (row x) = 0 by
    rw [(ends_leaps descends).losing_iff hT]
    exact ⟨(zeros.row_eq · zero), (· ▸ zero)⟩
  induction x using Nat.strongRecOn with | _ x ih =>
  have earlier {x'} (left : x' < x) : T x' (row x') = 0 := ih x' left (Nat.lt_trans left early)
  -- A positive value would have a move to a zero, to the left or below.
  refine Nat.eq_zero_of_not_pos fun positive => ?_
  have ⟨x', y', step, zero⟩ := (hT x (row x)).2 0 positive
  obtain left | ⟨rfl, below⟩ := ends_leaps descends step
  · obtain rfl := zeros.row_eq zero (earlier left)
    exact Nat.lt_irrefl _ ((greedy x early _ (Nat.le_refl _)).mpr ⟨x', left, step⟩)
  · have ⟨_, left, onward⟩ := (greedy x' early y' (Nat.le_of_lt below)).mp below
    exact value_ne_of_move hT onward ((earlier left).trans zero.symm)

/-- A move of Maharaja Nim to an earlier column, as a test on which the kernel is quick. -/
def maharajaHits (x y x' y' : Nat) : Bool :=
  pick (y'.beq y) true <| pick ((x'.add y).beq (x.add y')) true <|
    pick (x.beq (x'.add 1) &&! y.beq (y'.add 2)) true (x.beq (x'.add 2) &&! y.beq (y'.add 1))

theorem maharajaHits_iff (left : x' < x) :
    maharajaHits x y x' y' ↔ LeapMove [(1, 2), (2, 1)] (x, y) (x', y') := by
  simp only [maharajaHits, pick_eq, both_eq, Bool.if_true_left, Bool.or_eq_true, Bool.and_eq_true,
    decide_eq_true_eq, Nat.beq_eq, Nat.add_eq, LeapMove, wythoffMove_iff,
    List.mem_cons, List.not_mem_nil, or_false, Prod.mk.injEq]
  lia

/-- Each of the rows is the lowest of its column from which no move leads to an earlier one. -/
def isMaharajaOpening (rows : List Nat) : Bool :=
  allFew rows.length fun x => force rows[x]! fun top => allFew (top + 1) fun y =>
    y.beq top == allFew x fun x' => !maharajaHits x y x' rows[x']!

theorem maharaja_losing_iff {rows : List Nat} (h : isMaharajaOpening rows)
    (early : x < rows.length) : Losing (LeapMove [(1, 2), (2, 1)]) (x, y) ↔ y = rows[x]! := by
  refine losing_iff_of_greedy (row := (rows[·]!)) (by unfold Descends; decide) ?_ early
  intro x early y low
  simp only [isMaharajaOpening, force_eq, allFew_eq_true, beq_iff_eq] at h
  have free := Bool.eq_iff_iff.mp (h x early y (Nat.lt_succ_of_le low))
  simp +contextual only [Nat.beq_eq, allFew_eq_true, Bool.not_eq_true', ← Bool.not_eq_true,
    maharajaHits_iff] at free
  simp only [Nat.lt_iff_le_and_ne (m := y), low, true_and, ne_eq, free, Classical.not_forall,
    Classical.not_not, _root_.exists_prop]

/-- The test refuses the losing squares of Wythoff's game: the knight leaps from `(1, 2)` to the
corner. -/
example : isMaharajaOpening [0, 2, 1] = false := by decide +kernel

end Queens.Game
