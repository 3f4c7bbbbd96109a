module

public import Queens.Certify.Kernel

/-!
# Search trees for the kernel

A certificate's lists reach the kernel as search trees. A tree carries no ordering invariant:
whatever a search finds is a member, and soundness asks no more. A badly ordered tree can only make
a true certificate fail. Core's `Lean.RArray` has the same shape, but is never empty, and its
search is unfolded afresh for each key.
-/

@[expose] public section

namespace Queens.Kernel

/-- A binary tree with its entries in the leaves. Keys from `pivot` on are sought to the right. -/
inductive Tree (α : Type) where
  /-- No entry. -/
  | empty
  /-- One entry. -/
  | leaf (entry : α)
  /-- The entries of two trees. -/
  | node (pivot : Nat) (left right : Tree α)
  deriving Inhabited

namespace Tree

variable {α β : Type}

/-- The entries, from left to right. -/
def toList : Tree α → List α
  | empty => []
  | leaf entry => [entry]
  | node _ left right => left.toList ++ right.toList

/-- A balanced tree of entries that are sorted by their keys. -/
private partial def ofSorted (sorted : Array (Nat × α)) (first count : Nat) : Tree α :=
  match count, sorted[first + count / 2]? with
  | 0, _ | _, none => empty
  | 1, some (_, entry) => leaf entry
  | _, some (pivot, _) =>
    node pivot (ofSorted sorted first (count / 2))
      (ofSorted sorted (first + count / 2) (count - count / 2))

/-- A balanced tree of the entries, for searching by `key`. -/
@[no_expose] def ofArray (key : α → Nat) (entries : Array α) : Tree α :=
  ofSorted ((entries.toList.map fun a => (key a, a)).mergeSort (·.1 ≤ ·.1)).toArray 0 entries.size

/-- A balanced tree of the entries, for searching by their place in the array. -/
@[no_expose] def ofIndexed (entries : Array α) : Tree α :=
  ofSorted (entries.mapIdx Prod.mk) 0 entries.size

/-! ## Searching -/

/-- The leaf that stands where a key belongs. -/
noncomputable def search (t : Tree α) : Box (Nat → Tree α) :=
  Tree.rec (motive := fun _ => Box (Nat → Tree α)) ⟨fun _ => empty⟩
    (fun entry => ⟨fun _ => leaf entry⟩)
    (fun pivot _ _ left right => ⟨fun key =>
      Bool.rec (motive := fun _ => Tree α) (left.1 key) (right.1 key) (Nat.ble pivot key)⟩) t

/-- `found` of the entry that stands where `key` belongs. The caller must test that it is the entry
sought, and should `force` the key. -/
noncomputable def find (t : Tree α) (key : Nat) (missing : β) (found : α → β) : β :=
  Tree.rec (motive := fun _ => β) missing found (fun _ _ _ _ _ => missing) (t.search.1 key)

/-- What compiled code runs in place of `find`. -/
def findCompiled (t : Tree α) (key : Nat) (missing : β) (found : α → β) : β :=
  match t with
  | empty => missing
  | leaf entry => found entry
  | node pivot left right =>
    match Nat.ble pivot key with
    | false => left.findCompiled key missing found
    | true => right.findCompiled key missing found

@[csimp] theorem find_eq_findCompiled : @find = @findCompiled := by
  funext α β t key missing found
  induction t with
  | empty | leaf => rfl
  | node pivot left right ihl ihr =>
    rw [findCompiled, ← ihl, ← ihr]
    simp only [find, search]
    cases Nat.ble pivot key <;> rfl

/-- A search ends at a member, or at nothing. -/
theorem find_cases (t : Tree α) (key : Nat) (missing : β) (found : α → β) :
    t.find key missing found = missing ∨ ∃ a ∈ t.toList, t.find key missing found = found a := by
  rw [find_eq_findCompiled]
  induction t <;> grind [findCompiled, toList]

/-- Found, so a member. -/
theorem exists_mem_of_find {t : Tree α} {key : Nat} {p : α → Bool}
    (h : t.find key false p = true) : ∃ a ∈ t.toList, p a = true := by
  have := t.find_cases key false p
  grind

/-! ## Checking every entry -/

/-- Every entry satisfies `p`. -/
noncomputable def all (t : Tree α) (p : α → Bool) : Bool :=
  Tree.rec (motive := fun _ => Bool) true p
    (fun _ _ _ left right => Bool.rec (motive := fun _ => Bool) false right left) t

/-- What compiled code runs in place of `all`. -/
def allCompiled (t : Tree α) (p : α → Bool) : Bool :=
  match t with
  | empty => true
  | leaf entry => p entry
  | node _ left right => left.allCompiled p && right.allCompiled p

@[simp] theorem all_node (pivot : Nat) (left right : Tree α) (p : α → Bool) :
    (node pivot left right).all p = (left.all p && right.all p) := by
  change Bool.rec (motive := fun _ => Bool) false (right.all p) (left.all p) = _
  cases left.all p <;> rfl

@[csimp] theorem all_eq_allCompiled : @all = @allCompiled := by
  funext α t p
  induction t with
  | empty | leaf => rfl
  | node _ _ _ ihl ihr => rw [all_node, ihl, ihr, allCompiled]

theorem all_eq_true {t : Tree α} {p : α → Bool} :
    t.all p = true ↔ ∀ a ∈ t.toList, p a = true := by
  rw [all_eq_allCompiled]
  induction t <;> grind [allCompiled, toList]

/-- Number `i` of the `2 ^ depth` subtrees at that depth, from the left. -/
def chunk : Tree α → (depth i : Nat) → Tree α
  | node _ left right, depth + 1, i =>
    if i < 2 ^ depth then left.chunk depth i else right.chunk depth (i - 2 ^ depth)
  | t, _, _ => t

private theorem all_chunk {t : Tree α} {p : α → Bool} (h : t.all p = true) (depth i : Nat) :
    (t.chunk depth i).all p = true := by
  fun_induction chunk <;> simp_all

/-- The chunks cover the tree. -/
private theorem all_of_chunks {t : Tree α} {p : α → Bool} (depth : Nat)
    (h : ∀ i, i < 2 ^ depth → (t.chunk depth i).all p = true) : t.all p = true := by
  induction depth generalizing t with
  | zero => cases t <;> exact h 0 Nat.one_pos
  | succ depth ih =>
    cases t with
    | empty | leaf => exact h 0 (Nat.two_pow_pos _)
    | node pivot left right =>
      simp only [chunk, Nat.two_pow_succ] at h
      rw [all_node, Bool.and_eq_true]
      refine ⟨ih fun i lt => ?_, ih fun i lt => ?_⟩
      · simpa only [if_pos lt] using h i (Nat.lt_add_right _ lt)
      · simpa only [if_neg (Nat.not_lt.2 (Nat.le_add_left ..)), Nat.add_sub_cancel] using
          h (i + 2 ^ depth) (Nat.add_lt_add_right lt _)

end Tree

/-- The entries of a tree, with a piece for each subtree at that depth. -/
def Pieces.tree {α : Type} (t : Tree α) (p : α → Bool) (depth : Nat) : Pieces (t.all p = true) where
  count := 2 ^ depth
  piece i := (t.chunk depth i).all p
  iff := by exact ⟨Tree.all_of_chunks depth, fun h i _ => Tree.all_chunk h depth i⟩

end Queens.Kernel
