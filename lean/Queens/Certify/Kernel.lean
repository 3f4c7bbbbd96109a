module

/-!
# Making the kernel fast

The checkers run inside Lean's kernel. It is lazy, it must unfold notation before it can compute,
and it hands `Nat.add`, `Nat.ble` and their kin to GMP once their arguments are literals. The
wrappers here suit that. Each has a `simp` lemma that turns it back into ordinary notation, so no
proof depends on them, and each compiles, so the same checkers also run as native code.

The kernel remembers every term it has evaluated within one declaration. A function whose arguments
have been through `force` is therefore evaluated once for each distinct input.
-/

@[expose] public section

namespace Queens.Kernel

variable {α : Type}

/-- `k n`, with `n` first evaluated to a literal. -/
noncomputable def force (n : Nat) (k : Nat → α) : α :=
  Nat.rec (motive := fun _ => α) (k 0) (fun m _ => k m) (Nat.add n (nat_lit 1))

@[simp] theorem force_eq (n : Nat) (k : Nat → α) : force n k = k n := rfl

/-- What compiled code runs in place of `force`. -/
@[inline] def forceCompiled (n : Nat) (k : Nat → α) : α := k n

@[csimp] theorem force_eq_forceCompiled : @force = @forceCompiled := rfl

/-- `if c then a else b`, with no `Decidable` instance to unfold. -/
@[macro_inline] def pick (c : Bool) (a b : α) : α :=
  Bool.casesOn (motive := fun _ => α) c b a

@[simp] theorem pick_eq (c : Bool) (a b : α) : pick c a b = if c then a else b := by
  cases c <;> rfl

/-- `a && b`, with no `match` to unfold. Core's `Bool.and'` is the same, but does not compile. -/
noncomputable def both (a b : Bool) : Bool :=
  Bool.rec (motive := fun _ => Bool) false b a

@[simp] theorem both_eq (a b : Bool) : both a b = (a && b) := by
  cases a <;> rfl

/-- What compiled code runs in place of `both`. It may evaluate `b` though `a` is false. -/
@[inline] def bothCompiled (a b : Bool) : Bool := a && b

@[csimp] theorem both_eq_bothCompiled : @both = @bothCompiled :=
  funext fun a => funext (both_eq a)

@[inherit_doc both] scoped infixr:35 " &&! " => both

/-- `Nat.testBit`, with no instances to unfold. -/
@[inline] def hasBit (n i : Nat) : Bool :=
  Nat.beq (Nat.mod (Nat.shiftRight n i) (nat_lit 2)) (nat_lit 1)

@[simp] theorem hasBit_eq (n i : Nat) : hasBit n i = n.testBit i := by
  rw [Nat.testBit_eq_decide_div_mod_eq, ← Nat.shiftRight_eq_div_pow]
  exact Bool.eq_iff_iff.2 (by rw [decide_eq_true_eq, hasBit, Nat.beq_eq]; rfl)

/-- The kernel remembers what it takes out of a box, so a recursion that builds a boxed function is
unfolded once for all arguments. A `structure` would add a projection function to unfold. -/
inductive Box (α : Type) where
  /-- The box of a value. -/
  | mk (value : α)

/-- `f` applied `n` times, without the tables of earlier values that structural recursion builds. -/
noncomputable def iterate (f : α → α) (n : Nat) (start : α) : α :=
  (Nat.rec (motive := fun _ => Box α) ⟨start⟩ (fun _ previous => ⟨f previous.1⟩) n).1

@[simp] theorem iterate_zero (f : α → α) (start : α) : iterate f 0 start = start := rfl

@[simp] theorem iterate_succ (f : α → α) (n : Nat) (start : α) :
    iterate f (n + 1) start = f (iterate f n start) := rfl

/-- What compiled code runs in place of `iterate`. -/
@[inline] def iterateCompiled (f : α → α) (n : Nat) (start : α) : α := Nat.repeat f n start

@[csimp] theorem iterate_eq_iterateCompiled : @iterate = @iterateCompiled := by
  funext α f n start
  induction n with
  | zero => rfl
  | succ n ih => exact congrArg f ih

/-! Core has such lemmas for `Nat.add`, `Nat.mul`, `Nat.sub`, `Nat.pow`, `Nat.ble` and `Nat.beq`. -/

@[scoped simp] theorem div_eq (a b : Nat) : Nat.div a b = a / b := rfl

@[scoped simp] theorem mod_eq (a b : Nat) : Nat.mod a b = a % b := rfl

/-- `p` holds of `0, …, n − 1`, by a recursion `n` deep. -/
noncomputable def allFew (n : Nat) (p : Nat → Bool) : Bool :=
  Nat.rec (motive := fun _ => Bool) true
    (fun i rest => Bool.rec (motive := fun _ => Bool) false rest (p i)) n

theorem allFew_eq_true {n : Nat} {p : Nat → Bool} :
    allFew n p = true ↔ ∀ i, i < n → p i = true := by
  induction n with
  | zero => exact iff_of_true rfl nofun
  | succ n ih =>
    rw [Nat.forall_lt_succ_right, ← ih]
    change Bool.rec (motive := fun _ => Bool) false (allFew n p) (p n) = true ↔ _
    cases p n <;> simp

/-- What compiled code runs in place of `allFew`. -/
def allFewCompiled (n : Nat) (p : Nat → Bool) : Bool := (List.range n).all p

@[csimp] theorem allFew_eq_allFewCompiled : @allFew = @allFewCompiled := by
  funext n p
  exact Bool.eq_iff_iff.2 (by simp [allFewCompiled, allFew_eq_true])

/-- `p` holds of `0, …, n − 1`. Each reaches `p` as a literal. They are taken in blocks, since the
kernel refuses to recurse some thousands deep. -/
def allBelow (n : Nat) (p : Nat → Bool) : Bool :=
  allFew (n / 256 + 1) fun block => force (256 * block) fun first =>
    allFew (min 256 (n - first)) fun i => force (Nat.add first i) p

@[simp] theorem allBelow_eq_true {n : Nat} {p : Nat → Bool} :
    allBelow n p = true ↔ ∀ i, i < n → p i = true := by
  simp only [allBelow, allFew_eq_true, force_eq, Nat.add_eq]
  exact ⟨fun h i _ => Nat.div_add_mod i 256 ▸ h (i / 256) (by omega) (i % 256) (by omega),
    fun h _ _ _ _ => h _ (by omega)⟩

/-! ## Checking in pieces

The kernel keeps every term that it meets until the declaration ends. While those fit the
processor's cache it runs two to four times as fast. So a long check is cut into pieces, and the
tactic `kernel_check_pieces` gives each a declaration of its own. -/

/-- A claim, cut into Boolean tests. -/
structure Pieces (claim : Prop) where
  /-- The number of pieces. -/
  count : Nat
  /-- The test of each. -/
  piece : Nat → Bool
  /-- They all pass just if the claim holds. -/
  iff : (∀ k, k < count → piece k = true) ↔ claim

namespace Pieces

variable {A B : Prop}

theorem pass_zero (piece : Nat → Bool) : ∀ k, k < 0 → piece k = true := nofun

theorem pass_succ (piece : Nat → Bool) (n : Nat) (before : ∀ k, k < n → piece k = true)
    (last : piece n = true) : ∀ k, k < n.succ → piece k = true :=
  Nat.forall_lt_succ_right.2 ⟨before, last⟩

theorem sound (p : Pieces A) (pass : ∀ k, k < p.count → p.piece k = true) : A :=
  p.iff.1 pass

/-- One piece that fails refutes the claim. -/
theorem refutes (p : Pieces A) (k : Nat) (fails : k < p.count ∧ p.piece k = false) : ¬ A :=
  fun holds => Bool.false_ne_true (fails.2 ▸ p.iff.2 holds k fails.1)

/-- The first piece that fails, for compiled code. -/
def firstFailing (p : Pieces A) : Option Nat :=
  (List.range p.count).find? (!p.piece ·)

/-- The same pieces, for an equivalent claim. -/
def congr (p : Pieces A) (same : A ↔ B) : Pieces B :=
  ⟨p.count, p.piece, p.iff.trans same⟩

/-- A piece for each number. -/
def each (n : Nat) (p : Nat → Bool) : Pieces (∀ k, k < n → p k = true) :=
  ⟨n, p, .rfl⟩

/-- A single piece. -/
def one (test : Bool) : Pieces (test = true) :=
  ⟨1, fun _ => test, by simp⟩

/-- The pieces of one claim, and then those of another. -/
def and (a : Pieces A) (b : Pieces B) : Pieces (A ∧ B) where
  count := a.count + b.count
  piece k := pick (Nat.ble a.count k) (force (k - a.count) b.piece) (a.piece k)
  iff := by
    simp only [← a.iff, ← b.iff, pick_eq, force_eq, Nat.ble_eq]
    refine ⟨fun h => ⟨fun k lt => ?_, fun k lt => ?_⟩, fun ⟨ha, hb⟩ k lt => ?_⟩
    · simpa [Nat.not_le.2 lt] using h k (by omega)
    · simpa using h (a.count + k) (by omega)
    · split
      · exact hb _ (by omega)
      · exact ha _ (by omega)

/-- The numbers below `n`, with `size` of them to a piece. That is a few hundred at most. -/
def below (n : Nat) (p : Nat → Bool) (size : Nat) [NeZero size] : Pieces (allBelow n p = true) where
  count := n / size + 1
  piece k := force (size * k) fun first =>
    allFew (min size (n - first)) fun i => force (Nat.add first i) p
  iff := by
    simp only [force_eq, allBelow_eq_true, allFew_eq_true, Nat.add_eq]
    refine ⟨fun h i lt => ?_, fun h _ _ _ _ => h _ (by omega)⟩
    have split := Nat.div_add_mod i size
    have := Nat.mod_lt i (Nat.pos_of_neZero size)
    exact split ▸ h _ (Nat.lt_succ_of_le (Nat.div_le_div_right (Nat.le_of_lt lt))) _ (by omega)

end Pieces

end Queens.Kernel
