module

public import Queens.Automaton.Table
public import Queens.Statement.Oeis

/-!
# Blocks

The descendants of node `n` at a given depth in the Zeckendorf tree are consecutive. They form its
*block*, and the blocks of `0, 1, 2, …` tile the board. The state of `n` alone tells which columns
of its block are upper.

The tree counts from 0 and the OEIS from 1, so node `n` stands for the OEIS's column `n + 1`.
-/

@[expose] public section

namespace Queens.Oeis

open Automaton Kernel Zeckendorf

variable {t : Table} {q : Nat → Nat}

/-! ## Where the blocks lie -/

/-- The first node of the block of `n` at the given depth. -/
def blockStart : (depth n : Nat) → Nat
  | 0, n => n
  | depth + 1, n => blockStart depth (firstChild n)

@[simp] theorem blockStart_zero (depth : Nat) : blockStart depth 0 = 0 := by
  induction depth <;> simp_all [blockStart]

/-- The length of the block below state `s`. -/
def blockLength (t : Table) (depth s : Nat) : Nat :=
  force (Nat.add depth (t.children s)) fib

theorem next_zero (h : t.Computes q) (n : Nat) :
    t.next (t.stateAt n) 0 = t.stateAt (firstChild n) :=
  (stateAt_firstChild h.loop n).symm

theorem children_firstChild (h : t.Computes q) (n : Nat) :
    t.children (t.stateAt (firstChild n)) = 2 := by
  simpa using h.children_eq (firstChild n)

/-- A node has one child or two. -/
theorem children_cases (h : t.Computes q) (n : Nat) :
    t.children (t.stateAt n) = 1 ∧ firstChild (n + 1) = firstChild n + 1 ∨
    t.children (t.stateAt n) = 2 ∧ firstChild (n + 1) = firstChild n + 1 + 1 ∧
      t.next (t.stateAt n) 1 = t.stateAt (firstChild n + 1) ∧
      t.children (t.stateAt (firstChild n + 1)) = 1 := by
  have := h.children_eq n
  have := firstChild_succ n
  rcases t.children_cases (t.stateAt n) with one | two
  · exact .inl ⟨one, by omega⟩
  · have digit : 1 + lastDigit n ≤ 1 := by omega
    have := h.children_eq (firstChild n + 1)
    rw [lastDigit_child digit] at this
    exact .inr ⟨two, by omega, (stateAt_child h.loop digit).symm, by omega⟩

theorem blockStart_succ (h : t.Computes q) (depth n : Nat) :
    blockStart depth (n + 1) = blockStart depth n + blockLength t depth (t.stateAt n) := by
  induction depth generalizing n with
  | zero => rcases t.children_cases (t.stateAt n) with h | h <;> rw [blockLength, h] <;> rfl
  | succ depth ih =>
    rcases children_cases h n with ⟨one, after⟩ | ⟨two, after, _, second⟩
    · simp [blockStart, blockLength, after, ih, one, children_firstChild h]
    · simp only [blockStart, after, ih, blockLength, two, second, children_firstChild h]
      exact Nat.add_assoc ..

theorem fib_le_blockLength (depth s : Nat) : fib (depth + 1) ≤ blockLength t depth s := by
  rcases t.children_cases s with h | h <;> rw [blockLength, h]
  · exact Nat.le_refl _
  · exact Nat.le_add_right ..

/-! ## What the blocks hold -/

/-- The lowest bits of `word` tell which of the columns `n + 1, …, n + length` are upper. -/
def Shows (q : Nat → Nat) (n length word : Nat) : Prop :=
  ∀ i, i < length → (word.testBit i = true ↔ Upper q (n + 1 + i))

/-- The lowest `length` bits of `word`, and above them those of `word'`. -/
def append (word length word' : Nat) : Nat :=
  Nat.lor (bitField word (nat_lit 0) length) (Nat.shiftLeft word' length)

section
variable {n length length' word word' : Nat}

theorem Shows.lowBits (h : Shows q n length word) (le : length' ≤ length) :
    Shows q n length' (bitField word 0 length') := fun i hi => by
  simpa [bitField, Nat.one_shiftLeft, hi] using h i (by omega)

theorem Shows.shiftRight (h : Shows q n (length + length') word) :
    Shows q (n + length) length' (word >>> length) := fun i hi => by
  rw [Nat.testBit_shiftRight, h _ (Nat.add_lt_add_left hi _), ← Nat.add_assoc,
    Nat.add_right_comm n]

theorem Shows.append (h : Shows q n length word) (h' : Shows q (n + length) length' word') :
    Shows q n (length + length') (append word length word') := fun i hi => by
  change (word % (1 <<< length) ||| word' <<< length).testBit i = true ↔ _
  rw [Nat.one_shiftLeft]
  by_cases first : i < length
  · simpa [first, Nat.not_le.2 first] using h i first
  · rw [show n + 1 + i = n + length + 1 + (i - length) by omega, ← h' _ (by omega)]
    simp [first, Nat.not_lt.1 first]

end

/-- The states of a node's children, and the state after them. -/
inductive Brood where
  /-- One child. -/
  | one (child after : Nat)
  /-- Two children. -/
  | two (left right after : Nat)

/-- The brood of state `s`, when the next state is `s'`. The kernel finds it once for all levels. -/
def brood (t : Table) (s s' : Nat) : Brood :=
  force (t.next s (nat_lit 0)) fun left => force (t.next s' (nat_lit 0)) fun after =>
    pick (Nat.beq (t.children s) (nat_lit 1)) (.one left after)
      (force (t.next s (nat_lit 1)) fun right => .two left right after)

/-- The block below state `s`, with a bit set for each upper column. The table does not count the
first column as upper, so the start state is an exception. -/
noncomputable def blockWord (t : Table) (depth : Nat) : (s : Nat) → Nat :=
  depth.rec (fun s => pick (Nat.beq s (nat_lit 0)) (nat_lit 1) (t.upper s)) fun depth below s =>
    (brood t s s).rec (fun child _ => below child) fun left right _ =>
      append (below left) (fib (Nat.add depth (nat_lit 2))) (below right)

private theorem blockWord_succ (depth s : Nat) : blockWord t (depth + 1) s =
    if t.children s = 1 then blockWord t depth (t.next s 0) else
      append (blockWord t depth (t.next s 0)) (fib (depth + 2)) (blockWord t depth (t.next s 1)) := by
  change ((brood t s s).rec (fun child _ => blockWord t depth child) fun left right _ =>
    append (blockWord t depth left) (fib (depth + 2)) (blockWord t depth right) : Nat) = _
  simp only [brood, force_eq, pick_eq, Nat.beq_eq]
  by_cases one : t.children s = 1
  · rw [if_pos one, if_pos one]
  · rw [if_neg one, if_neg one]

/-- The table computes `q`, and its start state and the main diagonal belong to the first column
alone. -/
structure Spells (t : Table) (q : Nat → Nat) : Prop extends t.Computes q where
  /-- The start state does not recur. -/
  stateAt_ne_zero : ∀ n, t.stateAt (n + 1) ≠ 0
  /-- No later queen is on the main diagonal. -/
  off_diagonal : ∀ n, q (n + 1) ≠ n + 1

private theorem shows_node (h : Spells t q) (n : Nat) :
    (blockWord t 0 (t.stateAt n)).testBit 0 = true ↔ Upper q (n + 1) := by
  change (pick (Nat.beq (t.stateAt n) 0) 1 (t.upper (t.stateAt n))).testBit 0 = true ↔
    n + 1 ≤ q n + 1
  cases n with
  | zero => simp
  | succ n =>
    have := h.off_diagonal n
    simp only [pick_eq, Nat.beq_eq, h.stateAt_ne_zero n, h.upper_eq, if_false]
    split <;> simp <;> omega

theorem shows_blockWord (h : Spells t q) (depth n : Nat) :
    Shows q (blockStart depth n) (blockLength t depth (t.stateAt n))
      (blockWord t depth (t.stateAt n)) := by
  induction depth generalizing n with
  | zero =>
    intro i hi
    have : n + 1 = n + _ := blockStart_succ h.toComputes 0 n
    obtain rfl : i = 0 := by omega
    exact shows_node h n
  | succ depth ih =>
    rw [blockWord_succ]
    have left := ih (firstChild n)
    have right := ih (firstChild n + 1)
    rw [blockStart_succ h.toComputes] at right
    rw [blockLength, children_firstChild h.toComputes] at left right
    rcases children_cases h.toComputes n with ⟨one, _⟩ | ⟨two, _, second, narrow⟩
    · rwa [blockLength, if_pos one, one, next_zero h.toComputes]
    · rw [blockLength, narrow] at right
      rw [blockLength, if_neg (by omega), two, next_zero h.toComputes, second]
      exact left.append right

end Queens.Oeis
