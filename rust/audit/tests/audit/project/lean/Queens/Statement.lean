/-! A library in the shape of the real one, small enough to build in a moment. -/

namespace Queens

def double (n : Nat) : Nat := n + n

def IsEven (n : Nat) : Prop := ∃ k, n = double k

structure RowState where
  next : List Nat
  upper : Nat
  offset : Int

end Queens
