module

public import Queens.Statement
import Queens.Decide.Orbits
import Queens.Golden.Greedy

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
  ⟨Decide.short_cycle hq n, fun zero => .inl (zero ▸ hq.row_zero)⟩

/-- The orbit of 4660 is infinite: it passes every bound. -/
theorem infinite_orbit {q : Nat → Nat} (hq : IsGreedy q) (bound : Nat) :
    ∃ steps, bound < Nat.repeat q steps 4660 :=
  ⟨_, (Decide.le_orbit hq (bound + 1)).2⟩

/-- When one of two steps goes up and the other down, `q(q(n)) − n` takes exactly the values −2, −1
and 1 to 7. -/
theorem there_and_back {q : Nat → Nat} (hq : IsGreedy q) (d : Int) :
    (∃ n, (n < q n ∧ q (q n) < q n ∨ q n < n ∧ q n < q (q n)) ∧ (q (q n) : Int) - n = d) ↔
      -2 ≤ d ∧ d ≤ 7 ∧ d ≠ 0 :=
  Decide.two_steps_iff hq d

end Queens
