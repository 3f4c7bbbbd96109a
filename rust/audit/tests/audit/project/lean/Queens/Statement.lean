module

/-! A library in the shape of the real one, small enough to build in a moment. -/

@[expose] public section

namespace Queens

def double (n : Nat) : Nat := n + n

/-- Twice some number. -/
def IsEven (n : Nat) : Prop := ∃ k, n = double k

structure RowState where
  next : List Nat
  upper : Nat
  offset : Int

/-- No theorem mentions this. -/
def triple : Nat → Nat
  | 0 => 0
  | n + 1 => triple n + 3

end Queens
