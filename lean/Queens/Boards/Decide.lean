module

public import Queens.Statement.Boards

/-!
# Deciding lines of attack

The relations between squares as Boolean functions, on which the kernel's arithmetic is quick.
-/

@[expose] public section

namespace Queens.Boards

instance (r c r' c' : Nat) : Decidable (Attacks r c r' c') :=
  decidable_of_bool
    (r.beq r' || c.beq c' || (c.add r').beq (c'.add r) || (r.add c).beq (r'.add c')) <| by
    simp only [Attacks, Bool.or_eq_true, Nat.beq_eq, Nat.add_eq, or_assoc]
    rw [show (c : Int) - r = c' - r' ↔ c + r' = c' + r by omega]

instance (r c r' c' : Nat) : Decidable (Touch r c r' c') :=
  decidable_of_bool ((r.succ.beq r' || r'.succ.beq r) && (c.succ.beq c' || c'.succ.beq c)) <| by
    simp [Touch]

instance (a x b : Nat) : Decidable (Within a x b) :=
  decidable_of_bool (a.blt x && x.blt b || b.blt x && x.blt a || a.beq x && x.beq b) <| by
    simp [Within, or_assoc]

instance (r c i j r' c' : Nat) : Decidable (Between r c i j r' c') :=
  inferInstanceAs (Decidable (_ ∧ _))

instance : (piece : Piece) → (r c r' c' : Nat) → Decidable (piece.Reaches r c r' c')
  | .queen, _, _, _, _ => inferInstanceAs (Decidable (Attacks ..))
  | .dragon, _, _, _, _ => inferInstanceAs (Decidable (_ ∨ _))

end Queens.Boards
