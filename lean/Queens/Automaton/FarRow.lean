module

public import Queens.Automaton.Table

/-!
# One far row, in the kernel

`Table.hasRow` finds the digits of a column greedily and follows them down the tree, so it takes a
few steps a digit. It checks where the digits lead, so the way they were found needs no proof.
-/

@[expose] public section

namespace Queens.Automaton

open Kernel Zeckendorf

/-- The last `count` digits of `n`, where the highest of them weighs `a` and the next `b`. -/
def greedyDigitsFrom : (count a b n : Nat) → List Nat
  | 0, _, _, _ => []
  | count + 1, a, b, n =>
    force (n / a) fun digit => force (a - b) fun c => force (n % a) fun rest =>
      digit :: greedyDigitsFrom count b c rest

/-- The Zeckendorf digits of `n`, with one leading zero. -/
def greedyDigits (n : Nat) : List Nat := climb (2 * n.log2 + 2) 1 1 1
where
  /-- Seeks a weight `a` above `n`. It is that of digit number `count` from the end. -/
  climb : (fuel count a b : Nat) → List Nat
    | 0, count, a, b => greedyDigitsFrom count a b n
    | fuel + 1, count, a, b =>
      pick (Nat.ble a n)
        (force (count + 1) fun count => force (a + b) fun c => climb fuel count c a)
        (greedyDigitsFrom count a b n)

namespace Table

/-- The digits lead from column `p`, which has `G(p) = g` and the state `s`, to column `n`, and
there the table answers `y`. -/
def leadsTo (t : Table) (n y : Nat) : List Nat → (p g s : Nat) → Bool
  | [], p, g, s => p = n ∧ y + 8 = g + t.offsetCode s + t.upper s * n
  | d :: rest, p, g, s =>
    Nat.blt d (t.children s) &&!
      force (p + g + d) fun child => force (p + d) fun g => force (t.next s d) fun s =>
        t.leadsTo n y rest child g s

/-- The table answers `y` for column `n`. -/
def hasRow (t : Table) (n y : Nat) : Bool :=
  force n fun n => t.leadsTo n y (greedyDigits n) 0 0 0

variable {t : Table} {q : Nat → Nat} {n y : Nat}

private theorem Computes.eq_of_leadsTo (h : t.Computes q) {digits : List Nat} {p : Nat}
    (leads : t.leadsTo n y digits p (G p) (t.stateAt p) = true) : q n = y := by
  induction digits generalizing p with
  | nil =>
    obtain ⟨rfl, row⟩ := of_decide_eq_true leads
    have := h.row_eq p
    unfold offset at this
    omega
  | cons d rest ih =>
    simp only [leadsTo, force_eq, both_eq, Bool.and_eq_true, Nat.blt_eq] at leads
    have hd : d + lastDigit p ≤ 1 := by have := h.children_eq p; omega
    apply @ih (firstChild p + d)
    rw [G_child (by omega), stateAt, stateAt_child h.loop hd]
    exact leads.2

theorem Computes.eq_of_hasRow (h : t.Computes q) (row : t.hasRow n y = true) : q n = y :=
  h.eq_of_leadsTo (p := 0) row

end Table

end Queens.Automaton
