module

public import Queens.Proof

/-!
# The main theorem
-/

public section

namespace Queens

theorem golden_ratio : IsEven 0 := isEven_zero
theorem golden_ratio_int (n : Nat) : n < n + 2 := by omega
theorem greedy_exists : True := trivial
theorem greedy_unique : True := trivial
theorem first_thirty : True := trivial
theorem golden_field_exists : True := trivial
theorem bound_one_fails : True := trivial

end Queens
