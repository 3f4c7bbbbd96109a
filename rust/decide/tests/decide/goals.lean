import Queens.Decide

/-! Goals as people write them. Each must be proved, or fail with the message above it. -/

open Queens

set_option linter.unusedVariables false

variable (q : Nat → Nat) (hq : IsGreedy q)
include hq

/-! ## Lean's own words, and the project's -/

theorem sub (n : Nat) (h : q n - n = 3) : n = 5 := by queens_decide
theorem mod : ∃ n, 0 < n ∧ 3 ∣ q n ∧ q n % 2 = 1 ∧ (4 : Int) ∣ q n - n := by queens_decide
theorem div (n : Nat) : n / 2 ≤ q n + 3 := by queens_decide
theorem int (d : Int) (h : d < 0) (n : Nat) : (q n : Int) = n + d → -2 * d ≥ 2 := by queens_decide
theorem size : ((q 4 : Int) - 4).natAbs = 1 ∧ min (q 3) 3 < max 2 (q 1) := by queens_decide
theorem cases (n : Nat) : if n < q n then floorMulPhi n ≤ q n else q n ≤ floorDivPhi n + 4 := by
  queens_decide
theorem member (n : Nat) (h : q n < 3) : n ∈ [0, 1, 3] := by queens_decide
theorem fin : ∃ i j : Fin 4, i < j ∧ q j < q i := by queens_decide
theorem finVariable (i : Fin 4) (h : i ≠ 3) : q i = 2 * i := by queens_decide
theorem onto : Function.Surjective floorDivPhi ∧ Function.Injective floorMulPhi := by queens_decide
theorem attacks (n : Nat) : ¬ Attacks 0 (q 0) n.succ (q (n + 1)) := by queens_decide
theorem booleans : ∃ n, decide (n < q n) = decide (n + 1 < q (n + 1)) := by queens_decide
theorem composed : ((q ∘ q) 1 == 4) = true := by queens_decide
theorem counts : upperCount q 7 = 5 ∧ A275888 q 3 = 3 := by queens_decide
theorem twice : q 1 = 2 ∧ q 2 = 4 := ⟨by queens_decide, by queens_decide⟩
theorem product (n : Nat) : 2 * 3 * n = 12 → q n = n * 2 := by queens_decide

-- The kernel's work on this certificate is far more than that.
set_option maxHeartbeats 500 in
theorem uncounted (n : Nat) : q (q n) = n → n = 0 ∧ n ≤ n := by
  refine fun h => ⟨by queens_decide, ?_⟩
  omega

/-! ## Hypotheses -/

theorem absurd' (n : Nat) (h : q n = n) (h0 : 0 < n) : False := by queens_decide
theorem opened : ¬ ∃ n, 0 < n ∧ q n = n := by intro ⟨n, h0, h⟩; queens_decide
theorem other (m n : Nat) (h : m < n) : 0 < q n := by queens_decide
theorem unneeded (n : Nat) (l : List Nat) (h : n ∈ l) (i : Fin n) : q n = 0 → n = 0 := by queens_decide

abbrev Good (q : Nat → Nat) := IsGreedy q
abbrev slope := 2
def far (n : Nat) := floorDivPhi n + 1

omit hq in
theorem unfolded (good : Good q) (n : Nat) : q n ≤ slope * n ∧ far 5000 = 3091 := by
  let m := n
  show q m ≤ _ ∧ _
  queens_decide

/-! ## Messages -/

/--
error: false: the least counterexample is column = 3
These are not in the language of claims, and were passed over:
  h : column ∈ l
  i : Fin column
-/
#guard_msgs in
example (column : Nat) (l : List Nat) (h : column ∈ l) (i : Fin column) : column ≤ q column := by
  queens_decide

/-- error: false: a counterexample is d = -2, n = 3 -/
#guard_msgs in
example (d : Int) (n : Nat) (h : n < 4) : (q n : Int) - n = d → (d / 2).natAbs = d / 2 := by queens_decide

/--
error: undecided: the automaton that relates `2 * k`, `q (2 * k)` and `k` needs more than 5000 states
note: it is decided if every variable is kept below 1000, as in `n < 1000 and` or `forall n < 1000,`
note: `queens_decide (maxStates := …)` can be raised to 16000000, which may not be enough
-/
#guard_msgs in
example : ∀ k, q (2 * k) ≠ 2 * q k + 1000 := by queens_decide (maxStates := 5000) (maxSeconds := 0)

/-- this is not in the language of claims:
  n * n -/
#guard_msgs (substring := true) in
example (n : Nat) : q n ≤ n * n + 1 := by queens_decide
