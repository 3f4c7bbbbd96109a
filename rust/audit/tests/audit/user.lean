import Queens

/-! Someone else's theorem, in a package that requires this one. -/

open Queens

attribute [local instance] Lean.Grind.Semiring.natCast

theorem upper_queens_stay_low {K : Type} [Lean.Grind.Field K] [LE K] [LT K] [Std.LawfulOrderLT K]
    [Std.IsLinearOrder K] [Lean.Grind.OrderedRing K] {φ : K} (hφ : IsGolden φ) :
    ∃ q, IsGreedy q ∧ ∀ n, n < q n → (q n : K) - n * φ < 5 / φ :=
  have ⟨q, hq⟩ := greedy_exists
  ⟨q, hq, fun n upper => ((golden_ratio hq hφ n).1 upper).2⟩
