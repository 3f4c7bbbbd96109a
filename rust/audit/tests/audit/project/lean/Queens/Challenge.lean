import Queens.Statement

namespace Queens

/-! ## The main theorem -/

theorem golden_ratio : IsEven 0 := sorry
theorem golden_ratio_int (n : Nat) : n < n + 2 := sorry
theorem greedy_exists : True := sorry
theorem greedy_unique : True := sorry
theorem first_thirty : True := sorry
theorem golden_field_exists : True := sorry
theorem bound_one_fails : True := sorry

/-! ## The others -/

theorem even_or_not (n : Nat) : IsEven n ∨ ¬ IsEven n := sorry

noncomputable def rowTable : List RowState := sorry

theorem one_state : rowTable.length = 1 := sorry

end Queens
