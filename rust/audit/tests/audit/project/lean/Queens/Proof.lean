import Queens.Statement

namespace Queens

/-- A copy of `certificates/automaton.json` that Lake will not renew. -/
def rowTable : List RowState := [⟨[nat_lit 0], nat_lit 1, .negSucc (nat_lit 1)⟩]

def half (n : Nat) : Nat := n / 2

theorem isEven_zero : IsEven 0 := ⟨half 0, rfl⟩

end Queens
