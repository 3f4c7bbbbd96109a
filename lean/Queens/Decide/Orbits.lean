module

public import Queens.Decide.Tactic
import Queens.Automaton.Labels.Certified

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

/-- Each of those differences occurs. -/
theorem two_steps_iff (d : Int) :
    (∃ n, (n < q n ∧ q (q n) < q n ∨ q n < n ∧ q n < q (q n)) ∧ (q (q n) : Int) - n = d) ↔
      -2 ≤ d ∧ d ≤ 7 ∧ d ≠ 0 := by
  refine ⟨fun ⟨n, turns, _⟩ => by have := two_steps hq n turns; omega, fun _ => ?_⟩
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
