module

public import Queens.Statement

/-!
# The rule as Dekking, Shallit and Sloane put it

They walk over the squares one antidiagonal after another, and put a queen on each square that no
earlier queen attacks.
-/

@[expose] public section

namespace Queens

/-- The walk meets `(x, y)` before `(x', y')`: on an earlier antidiagonal, or on the same one in an
earlier column. -/
def ScansBefore (x y x' y' : Nat) : Prop :=
  x + y < x' + y' ∨ x + y = x' + y' ∧ x < x'

/-- The squares `(x, y)` with `queen x y` are those that the walk takes: a square holds a queen
exactly if no queen on an earlier square attacks it. -/
def IsScan (queen : Nat → Nat → Prop) : Prop :=
  ∀ x y, queen x y ↔ ¬ ∃ x' y', ScansBefore x' y' x y ∧ queen x' y' ∧ Attacks x' y' x y

end Queens
