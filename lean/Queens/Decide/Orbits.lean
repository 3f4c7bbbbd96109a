module

public import Queens.Decide.Tactic

/-! # Three claims about the orbits of `q`, from their certificates -/

@[expose] public section

namespace Queens.Decide

variable {q : Nat → Nat} (hq : IsGreedy q)
include hq

theorem short_cycle :
    ∀ n, q n = n ∨ q (q n) = n ∨ q (q (q n)) = n ∨ q (q (q (q (q n)))) = n → n = 0 := by
  queens_check "../../../certificates/claims/no_short_cycles.qcert"

theorem two_steps : ∀ n, n < q n ∧ q (q n) < q n ∨ q n < n ∧ q n < q (q n) →
    n ≤ q (q n) + 2 ∧ q (q n) ≠ n ∧ q (q n) ≤ n + 7 := by
  queens_check "../../../certificates/claims/there_and_back.qcert"

/-- Nine steps. -/
def nine (q : Nat → Nat) (n : Nat) : Nat := q (q (q (q (q (q (q (q (q n))))))))

/-- A set that the orbit of 4660 enters at 3930873, and that nine steps map into itself. -/
def Escapes (n : Nat) : Prop := HasDigits n "10000100100010001010100100(100)*101000"

theorem escapes : Escapes (nine q (nine q (nine q (nine q 4660)))) ∧
    ∀ n, Escapes n → n < nine q n ∧ Escapes (nine q n) := by
  queens_check "../../../certificates/claims/infinite_orbit.qcert"

/-- Every ninth step leads higher. -/
theorem le_orbit (k : Nat) :
    Escapes (Nat.repeat q (9 * k + 36) 4660) ∧ k ≤ Nat.repeat q (9 * k + 36) 4660 := by
  induction k with
  | zero => exact ⟨(escapes hq).1, Nat.zero_le _⟩
  | succ k ih =>
    have ⟨higher, inside⟩ := (escapes hq).2 _ ih.1
    exact ⟨inside, Nat.lt_of_le_of_lt ih.2 higher⟩

end Queens.Decide
