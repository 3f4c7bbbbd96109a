import Queens.Theorems.Table

namespace Queens

theorem zero_even : IsEven 0 := isEven_zero

theorem even_or_not (n : Nat) : IsEven n ∨ ¬ IsEven n := Classical.em _

end Queens
