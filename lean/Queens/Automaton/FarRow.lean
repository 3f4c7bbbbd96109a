module

public import Queens.Automaton.Table
public import Queens.Golden.Greedy

/-!
# One far row, in the kernel

`Table.hasRow` finds the digits of a column greedily and follows them down the tree, so it takes a
few steps a digit. It checks where the digits lead, so the way they were found needs no proof.
-/

@[expose] public section

namespace Queens

namespace Automaton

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

end Automaton

/-! ## Reading off `d − j` for one lower queen

For a lower queen in column `n`, `d − j = U(n) − q(n)`. An upper queen beside her shows `U(n)`, so
two rows give the value and no queens need be counted. -/

variable {q : Nat → Nat} {n : Nat} {k : Int}

/-- The queen of column `n` is lower queen number `j`, on the lower diagonal `d = j + k`. -/
def IsOutBy (q : Nat → Nat) (n : Nat) (k : Int) : Prop :=
  q n < n ∧ (n - q n - lowerCount q n : Int) = k

theorem IsGreedy.isOutBy (hq : IsGreedy q) (lower : q n < n)
    (count : (uppersBefore q n - q n : Int) = k) : IsOutBy q n k := by
  have := hq.uppersBefore_add_lowersBefore (n := n) (by omega)
  rw [IsOutBy, lowerCount_eq, lowersBefore_succ, if_pos lower]
  omega

namespace Automaton.Table

variable {t : Table}

/-- The lower queen of column `n` is in row `y` and has `d − j = k`, as the upper queen in row `y'`
of the column before or after shows. -/
def showsOutBy (t : Table) (k : Int) (n y y' : Nat) : Bool :=
  t.hasRow n y && y < n &&
    (t.hasRow (n - 1) y' && n ≤ y' && (y' + 1 - n - y : Int) = k ||
      t.hasRow (n + 1) y' && n + 1 < y' && (y' - n - 2 - y : Int) = k)

theorem Computes.isOutBy (h : t.Computes q) (hq : IsGreedy q) {y y' : Nat}
    (shows : t.showsOutBy k n y y' = true) : IsOutBy q n k := by
  simp only [showsOutBy, Bool.and_eq_true, Bool.or_eq_true, decide_eq_true_eq, and_assoc] at shows
  obtain ⟨row, lower, beside⟩ := shows
  obtain rfl := h.eq_of_hasRow row
  refine hq.isOutBy lower ?_
  obtain ⟨row', upper, rfl⟩ | ⟨row', upper, rfl⟩ := beside <;> obtain rfl := h.eq_of_hasRow row'
  · obtain ⟨n, rfl⟩ := Nat.exists_eq_add_one.mpr (Nat.zero_lt_of_lt lower)
    have count := hq.upper_row_eq (n := n) upper
    rw [Nat.add_sub_cancel]
    omega
  · have count := hq.upper_row_eq upper
    rw [uppersBefore_succ, uppersBefore_succ, if_neg (Nat.lt_asymm lower), if_pos upper] at count
    omega

/-- For each `k` from −4 to 2, a column, its row, and the row beside it that show `d − j = k`. -/
def outliers : List (Nat × Nat × Nat) :=
  [(445, 279, 719), (116, 74, 189), (41, 27, 65), (4, 3, 8), (33, 20, 52), (3, 1, 4),
    (131, 79, 211)]

theorem Computes.exists_isOutBy (h : t.Computes q) (hq : IsGreedy q)
    (shown : ∀ i : Nat, i < 7 →
      outliers.any fun (n, y, y') => n ≤ 445 && t.showsOutBy (i - 4) n y y')
    (k : Int) (low : -4 ≤ k) (high : k ≤ 2) : ∃ n, n ≤ 445 ∧ IsOutBy q n k := by
  obtain ⟨i, small, rfl⟩ : ∃ i : Nat, i < 7 ∧ k = i - 4 := ⟨(k + 4).toNat, by omega⟩
  have ⟨_, _, passes⟩ := List.any_eq_true.mp (shown i small)
  have ⟨early, shows⟩ := Bool.and_eq_true_iff.mp passes
  exact ⟨_, of_decide_eq_true early, h.isOutBy hq shows⟩

end Automaton.Table

end Queens
