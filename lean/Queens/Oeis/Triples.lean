module

public import Queens.Oeis.Blocks
public import Queens.Certify.Tree

/-!
# Which states occur side by side

The states of `n`, `n + 1` and `n + 2` determine the same triple for each child of `n`. So a list of
triples holds all that occur if it holds the first and is closed under taking children.
`checkTriples` tests that.
-/

@[expose] public section

namespace Queens.Oeis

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
