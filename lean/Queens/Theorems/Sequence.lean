module

public import Queens.Automaton.Labels.Certified
public import Queens.Automaton.Sharp
public import Queens.Golden.Bounds
public import Queens.Oeis.Scan
public import Queens.Golden.Fast.Certified

/-!
# Two companions of the main theorem

They stand apart from `Theorems/Golden.lean`, so that it builds without them. The definitions are in
`Queens/Statement.lean` and `Queens/Statement/Scan.lean`.
-/

@[expose] public section

namespace Queens

/-- The walk along the antidiagonals takes the squares `(n, q(n))`: these obey its rule, and no
other set does. So the main theorem is the conjecture of Dekking, Shallit and Sloane. -/
theorem antidiagonal_scan {q : Nat → Nat} (hq : IsGreedy q) (queen : Nat → Nat → Prop) :
    IsScan queen ↔ ∀ x y, queen x y ↔ y = q x :=
  ⟨fun scan => scan.unique hq.isScan, fun same => by simpa only [IsScan, same] using hq.isScan⟩

/-- For lower queen number `j`, on the lower diagonal `d = n − q(n)`, the difference `d − j` takes
exactly the values −4 to 2. All have occurred by column 445. -/
theorem key_lemma_sharp {q : Nat → Nat} (hq : IsGreedy q) :
    (∀ n, q n < n →
      -4 ≤ (n - q n - lowerCount q n : Int) ∧ (n - q n - lowerCount q n : Int) ≤ 2) ∧
    ∀ k : Int, -4 ≤ k → k ≤ 2 → ∃ n, n ≤ 445 ∧ q n < n ∧ n - q n - lowerCount q n = k :=
  ⟨fun _ => hq.isTame.lower_diagonal_near,
    (Automaton.rows_computes hq).exists_isOutBy hq (by decide +kernel)⟩

end Queens
