import Queens.Proof

/-!
# The others
-/

namespace Queens

theorem even_or_not (n : Nat) : IsEven n ∨ ¬ IsEven n := Classical.em _

theorem one_state : rowTable.length = 1 := rfl

end Queens
