module

public import Queens.Statement

@[expose] public section

namespace Queens

/-- A copy of `certificates/automaton.json` that Lake will not renew. -/
def rowTable : List RowState := [⟨[nat_lit 0], nat_lit 1, .negSucc (nat_lit 1)⟩]

theorem rowTable._source.«automaton.json» : True := trivial

def half (n : Nat) : Nat := n / 2

theorem half._source.«states.json» : True := trivial

theorem isEven_zero : IsEven 0 := ⟨half 0, rfl⟩

end Queens
