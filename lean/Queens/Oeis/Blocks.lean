module

public import Queens.Automaton.Table
public import Queens.Certify.Tree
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

section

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
      append (blockWord t depth (t.next s 0)) (fib (depth + 2))
        (blockWord t depth (t.next s 1)) := by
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

end

/-! ## Which states occur side by side

The states of `n`, `n + 1` and `n + 2` determine the same triple for each child of `n`. So a list of
triples holds all that occur if it holds the first and is closed under taking children.
`checkTriples` tests that. -/

open Automaton Kernel Zeckendorf

/-- The states of three consecutive nodes. -/
structure Triple where
  /-- The state of `n`. -/
  first : Nat
  /-- The state of `n + 1`. -/
  second : Nat
  /-- The state of `n + 2`. -/
  third : Nat

variable (t : Table)

/-- The states of `n`, `n + 1` and `n + 2`. -/
def tripleAt (n : Nat) : Triple :=
  force (t.stateAt n) fun a => force (t.stateAt (n + 1)) fun b =>
    force (t.stateAt (n + 1 + 1)) fun c => ⟨a, b, c⟩

/-- For neighbours `b` and `c`, the state that comes after the first child of `b`. -/
def follower (b c : Nat) : Nat :=
  pick (Nat.beq (t.children b) (nat_lit 1)) (t.next c (nat_lit 0)) (t.next b (nat_lit 1))

namespace Triple

/-- The triple at the first child of the first node if `digit` is 0, and otherwise at its last. -/
def child (w : Triple) (digit : Nat) : Triple :=
  w.casesOn fun a b c => (brood t a b).casesOn
    (fun a₀ b₀ => force (follower t b c) (Triple.mk a₀ b₀)) fun a₀ a₁ b₀ =>
      pick (Nat.beq digit (nat_lit 0)) ⟨a₀, a₁, b₀⟩ (force (follower t b c) (Triple.mk a₁ b₀))

/-- The triple's place in a search tree. -/
def key (w : Triple) : Nat :=
  w.casesOn fun a b c =>
    Nat.add (Nat.shiftLeft (Nat.add (Nat.shiftLeft a (nat_lit 16)) b) (nat_lit 16)) c

/-- Equality of triples. -/
def same (w w' : Triple) : Bool :=
  w.casesOn fun a b c => w'.casesOn fun a' b' c' => Nat.beq a a' &&! Nat.beq b b' &&! Nat.beq c c'

theorem eq_of_same {w w' : Triple} (h : w.same w' = true) : w = w' := by
  cases w; cases w'; simpa [same] using h

/-- A search of the tree finds the triple. -/
noncomputable def isListed (tree : Tree Triple) (w : Triple) : Bool :=
  force w.key fun key => tree.find key false w.same

theorem mem_of_isListed {w : Triple} {tree : Tree Triple} (h : w.isListed tree = true) :
    w ∈ tree.toList :=
  have ⟨_, mem, same⟩ := Tree.exists_mem_of_find (key := w.key) h
  eq_of_same same ▸ mem

/-- The triple's children are listed, and the start state does not recur. It finds the children
together, which is quicker than by `child`. -/
noncomputable def isClosed (tree : Tree Triple) (w : Triple) : Bool :=
  w.casesOn fun a b c => Nat.ble (nat_lit 1) b &&! force (follower t b c) fun after =>
    (brood t a b).rec (fun a₀ b₀ => isListed tree ⟨a₀, b₀, after⟩)
      fun a₀ a₁ b₀ => isListed tree ⟨a₀, a₁, b₀⟩ &&! isListed tree ⟨a₁, b₀, after⟩

theorem of_isClosed {t : Table} {tree : Tree Triple} {w : Triple} (h : w.isClosed t tree = true) :
    1 ≤ w.second ∧ ∀ digit, (w.child t digit).isListed tree = true := by
  simp only [isClosed, child, force_eq, both_eq, pick_eq, Bool.and_eq_true, Nat.ble_eq] at h ⊢
  refine h.imp_right fun listed digit => ?_
  generalize brood t w.first w.second = children at listed
  cases children with
  | one => exact listed
  | two => cases digit <;> simp_all

end Triple

/-- The triple at the node whose Zeckendorf digits are the lowest `depth` bits of `path`. -/
noncomputable def reach (depth : Nat) : (path : Nat) → Triple :=
  iterate (n := depth) (start := fun _ => tripleAt t 0) fun above path =>
    force (Nat.div path (nat_lit 2)) fun rest =>
      force (Nat.mod path (nat_lit 2)) ((above rest).child t)

/-- The tree lists every triple that occurs. -/
noncomputable def checkTriples (tree : Tree Triple) : Bool :=
  (tripleAt t 0).isListed tree &&! tree.all (Triple.isClosed t tree)

/-- What `checkTriples` establishes. -/
structure ListsTriples (tree : Tree Triple) : Prop where
  /-- Every triple that occurs is listed. -/
  listed : ∀ n, tripleAt t n ∈ tree.toList
  /-- The start state does not recur. -/
  stateAt_ne_zero : ∀ n, t.stateAt (n + 1) ≠ 0

variable {t} {q : Nat → Nat}

theorem follower_eq (h : t.Computes q) (n : Nat) :
    follower t (t.stateAt n) (t.stateAt (n + 1)) = t.stateAt (firstChild n + 1) := by
  rcases children_cases h n with ⟨one, after⟩ | ⟨two, _, second, _⟩
  · rw [← after, ← next_zero h, follower, one, pick_eq, if_pos (Nat.beq_refl 1)]
  · rw [← second, follower, two, pick_eq, if_neg (by decide)]

theorem child_tripleAt (h : t.Computes q) (n digit : Nat) :
    (tripleAt t n).child t digit = tripleAt t (firstChild n + min digit (1 - lastDigit n)) := by
  have := h.children_eq n
  rcases children_cases h n with ⟨one, after⟩ | ⟨two, after, second, _⟩
  · simp [show lastDigit n = 1 by omega, Triple.child, brood, tripleAt, one, follower_eq h,
      next_zero h, after]
  · rw [show lastDigit n = 0 by omega]
    cases digit <;>
      simp [Triple.child, brood, tripleAt, two, follower_eq h, next_zero h, after, second]

theorem exists_reach_eq (h : t.Computes q) (depth path : Nat) :
    ∃ n, reach t depth path = tripleAt t n := by
  induction depth generalizing path with
  | zero => exact ⟨0, rfl⟩
  | succ depth ih =>
    obtain ⟨n, above⟩ := ih (path / 2)
    change ∃ n, (reach t depth (path / 2)).child t (path % 2) = tripleAt t n
    rw [above, child_tripleAt h]
    exact ⟨_, rfl⟩

theorem checkTriples_sound (h : t.Computes q) {tree : Tree Triple}
    (check : checkTriples t tree = true) : ListsTriples t tree := by
  simp only [checkTriples, both_eq, Bool.and_eq_true, Tree.all_eq_true] at check
  have closed {w} (mem : w ∈ tree.toList) := Triple.of_isClosed (check.2 w mem)
  have listed (n) : tripleAt t n ∈ tree.toList := by
    induction n using tree_induction with
    | root => exact Triple.mem_of_isListed check.1
    | child p d hd ih =>
      rw [show d = min d (1 - lastDigit p) by omega, ← child_tripleAt h]
      exact Triple.mem_of_isListed ((closed ih).2 d)
  refine ⟨listed, fun n => Nat.ne_of_gt ?_⟩
  simpa only [tripleAt, force_eq, Nat.succ_le_iff] using (closed (listed n)).1

end Queens.Oeis
