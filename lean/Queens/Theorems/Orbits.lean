module

public import Queens.Decide.Orbits

/-!
# Following `q` from a column to its row, and on

`queens decide` found the certificates of these theorems. The definitions are in
`Queens/Statement.lean`.
-/

@[expose] public section

namespace Queens

/-- 0 is the only number that `q` brings back in 1, 2, 3 or 5 steps. -/
theorem no_short_cycles {q : Nat → Nat} (hq : IsGreedy q) (n : Nat) :
    q n = n ∨ q (q n) = n ∨ q (q (q n)) = n ∨ q (q (q (q (q n)))) = n ↔ n = 0 :=
  ⟨Decide.short_cycle hq n,
    fun zero => .inl (zero ▸ (Automaton.rows_computes hq).eq_of_hasRow (by decide +kernel))⟩

/-- The orbit of 4660 is infinite: it passes every bound. -/
theorem infinite_orbit {q : Nat → Nat} (hq : IsGreedy q) (bound : Nat) :
    ∃ steps, bound < Nat.repeat q steps 4660 :=
  ⟨_, (Decide.le_orbit hq (bound + 1)).2⟩

/-- When one of two steps goes up and the other down, `q(q(n)) − n` takes exactly the values −2, −1
and 1 to 7. -/
theorem there_and_back {q : Nat → Nat} (hq : IsGreedy q) (d : Int) :
    (∃ n, (n < q n ∧ q (q n) < q n ∨ q n < n ∧ q n < q (q n)) ∧ (q (q n) : Int) - n = d) ↔
      -2 ≤ d ∧ d ≤ 7 ∧ d ≠ 0 := by
  refine ⟨fun ⟨n, turns, _⟩ => by have := Decide.two_steps hq n turns; omega, fun _ => ?_⟩
  have occurs (n m k : Nat) (h : Automaton.rows.hasRow n m ∧ Automaton.rows.hasRow m k ∧
      (n < m ∧ k < m ∨ m < n ∧ m < k)) (same : (k : Int) - n = d) :
      ∃ n, (n < q n ∧ q (q n) < q n ∨ q n < n ∧ q n < q (q n)) ∧ (q (q n) : Int) - n = d := by
    have computes := Automaton.rows_computes hq
    exact ⟨n, by rw [computes.eq_of_hasRow h.1, computes.eq_of_hasRow h.2.1]; exact ⟨h.2.2, same⟩⟩
  obtain rfl | rfl | rfl | rfl | rfl | rfl | rfl | rfl | rfl :
    d = -2 ∨ d = -1 ∨ d = 1 ∨ d = 2 ∨ d = 3 ∨ d = 4 ∨ d = 5 ∨ d = 6 ∨ d = 7 := by omega
  · exact occurs 12 6 10 (by decide +kernel) rfl
  · exact occurs 3 1 2 (by decide +kernel) rfl
  · exact occurs 2 4 3 (by decide +kernel) rfl
  · exact occurs 10 7 12 (by decide +kernel) rfl
  · exact occurs 41 27 44 (by decide +kernel) rfl
  · exact occurs 405 656 409 (by decide +kernel) rfl
  · exact occurs 1175 729 1180 (by decide +kernel) rfl
  · exact occurs 656 409 662 (by decide +kernel) rfl
  · exact occurs 445 279 452 (by decide +kernel) rfl

end Queens
