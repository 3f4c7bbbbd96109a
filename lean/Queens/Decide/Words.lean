module

public import Queens.Statement.Claims
import Queens.Golden.Bounds
import Queens.Golden.Fast.Certified
import Queens.Oeis.Enumeration

/-!
# What the words of a claim come to

A function is a graph and one lemma, or else an equation. The tactics rewrite a goal with the lemmas
of this file until it is in the core language of `Formula.lean`. Each has the very shape of its line in
`rust/decide/src/claim/words.rs`, so that Rust and Lean arrive at the same formula.
-/

@[expose] public section

namespace Queens.Decide

/-- `t` is the one number of which `G` holds. -/
def Graph {α : Type} (t : α) (G : α → Prop) : Prop := ∀ y, y = t ↔ G y

/-! ## Naming a value

A name that begins with `_` is left out of counterexamples. -/

section
variable {α : Type} {t : α} {G : α → Prop} (h : Graph t G) (P : α → Prop)
include h

theorem Graph.all : P t ↔ ∀ _y, G _y → P _y :=
  ⟨fun holds y graph => (h y).2 graph ▸ holds, fun all => all t ((h t).1 rfl)⟩

theorem Graph.ex : P t ↔ ∃ _y, G _y ∧ P _y :=
  ⟨fun holds => ⟨t, (h t).1 rfl, holds⟩, fun ⟨y, graph, holds⟩ => (h y).2 graph ▸ holds⟩

end

private theorem eq_parts (d : Int) : d = d.toNat - (-d).toNat := (Int.toNat_sub_toNat_neg d).symm

theorem int_all (P : Int → Prop) : (∀ d, P d) ↔ ∀ a b : Nat, a = 0 ∨ b = 0 → P (a - b) :=
  ⟨fun all _ _ _ => all _, fun all d => eq_parts d ▸ all _ _ (by omega)⟩

theorem int_ex (P : Int → Prop) : (∃ d, P d) ↔ ∃ a b : Nat, (a = 0 ∨ b = 0) ∧ P (a - b) :=
  ⟨fun ⟨d, holds⟩ => ⟨d.toNat, (-d).toNat, by omega, eq_parts d ▸ holds⟩,
    fun ⟨_, _, _, holds⟩ => ⟨_, holds⟩⟩

namespace Words

/-! ## Lean's own -/

theorem toNat (a : Int) : Graph a.toNat fun y => a = y ∨ a < 0 ∧ y = 0 := fun _ => by omega

theorem natAbs (a : Int) : Graph a.natAbs fun y => a = y ∨ a + y = 0 := fun _ => by omega

theorem sub (a b : Nat) : a - b = Int.toNat (a - b) := (Int.toNat_sub a b).symm

theorem div (a c : Nat) (pos : 0 < c) : Graph (a / c) fun y => c * y ≤ a ∧ a < c * y + c := by
  intro y
  rw [eq_comm, Nat.div_eq_iff pos, Nat.mul_comm]
  omega

theorem ediv (a c : Int) (pos : 0 < c) : Graph (a / c) fun y => c * y ≤ a ∧ a < c * y + c := by
  intro y
  rw [eq_comm, Int.ediv_eq_iff_of_pos pos, Int.mul_comm]

theorem mod (a c : Nat) (pos : 0 < c) : Graph (a % c) fun y => y < c ∧ ∃ k, a = c * k + y :=
  fun _ => ⟨fun same => same ▸ ⟨Nat.mod_lt a pos, a / c, (Nat.div_add_mod a c).symm⟩,
    fun ⟨small, _, same⟩ => by rw [same, Nat.mul_add_mod, Nat.mod_eq_of_lt small]⟩

/-- The remainder of an integer. As a natural number it takes one variable, not two. -/
def residue (a c : Int) : Nat := (a % c).toNat

theorem emod (a c : Int) (pos : 0 < c) : a % c = residue a c :=
  (Int.toNat_of_nonneg (Int.emod_nonneg a (Int.ne_of_gt pos))).symm

theorem residue_graph (a c : Int) (pos : 0 < c) :
    Graph (residue a c) fun y => y < c ∧ ∃ k : Int, a = c * k + y := by
  intro y
  rw [← Int.natCast_inj, ← emod a c pos]
  refine ⟨fun same => ?_, fun ⟨small, _, same⟩ => ?_⟩
  · simp only [same]
    exact ⟨Int.emod_lt_of_pos a pos, a / c, (Int.mul_ediv_add_emod a c).symm⟩
  · rw [same, Int.mul_add_emod_self_left, Int.emod_eq_of_lt (Int.natCast_nonneg y) small]

theorem minNat (a b : Nat) : Graph (min a b) fun y => a ≤ b ∧ y = a ∨ b < a ∧ y = b :=
  fun _ => by omega

theorem minInt (a b : Int) : Graph (min a b) fun y => a ≤ b ∧ y = a ∨ b < a ∧ y = b :=
  fun _ => by omega

theorem maxNat (a b : Nat) : Graph (max a b) fun y => a ≤ b ∧ y = b ∨ b < a ∧ y = a :=
  fun _ => by omega

theorem maxInt (a b : Int) : Graph (max a b) fun y => a ≤ b ∧ y = b ∨ b < a ∧ y = a :=
  fun _ => by omega

theorem iteProp (c : Prop) [Decidable c] (a b : Prop) :
    (if c then a else b) ↔ (c → a) ∧ (¬ c → b) := by
  split <;> simp [*]

theorem iteNumber {α : Type} (c : Prop) [Decidable c] (a b : α) :
    Graph (if c then a else b) fun y => c ∧ y = a ∨ ¬ c ∧ y = b := fun _ => by
  split <;> simp [*]

theorem finLiteral (n k : Nat) [NeZero n] : (OfNat.ofNat k : Fin n).val = k % n := rfl

theorem injective {α β : Type} (f : α → β) : f.Injective ↔ ∀ m n, f m = f n → m = n := .rfl

theorem surjective {α β : Type} (f : α → β) : f.Surjective ↔ ∀ y, ∃ n, f n = y := .rfl

/-! ## The queens -/

open Oeis

variable {q : Nat → Nat} (hq : IsGreedy q)

/-- The count of a set passes through every value, each time at a member. -/
private theorem exists_count_eq {P : Nat → Prop} {k m : Nat} (enough : k < count P m) :
    ∃ n, P (n + 1) ∧ count P (n + 1) = k + 1 := by
  induction m with
  | zero => simp [count] at enough
  | succ m ih =>
    by_cases earlier : k < count P m
    · exact ih earlier
    · rw [count] at enough
      split at enough
      · exact ⟨m, ‹_›, by rw [count, if_pos ‹_›]; omega⟩
      · omega

/-- Member number `k + 1` of a set is the one at which the count reaches `k + 1`. -/
private theorem nth_succ {P : Nat → Prop} {k m : Nat} (enough : k < count P m) :
    0 < nth P (k + 1) ∧ ∀ y, y = nth P (k + 1) - 1 ↔ P (y + 1) ∧ count P (y + 1) = k + 1 := by
  have ⟨n, member, counted⟩ := exists_count_eq enough
  have found : nth P (k + 1) = n + 1 := counted ▸ nth_count member
  refine ⟨by omega, fun y => ⟨fun same => ?_, fun ⟨member, counted⟩ => ?_⟩⟩
  · exact (show n = y by omega) ▸ ⟨member, counted⟩
  · rw [← counted, nth_count member, Nat.add_sub_cancel]

private theorem count_lower (n : Nat) : count (Lower q) n = lowersBefore q n := by
  induction n with
  | zero => rfl
  | succ n ih => simp [count, ih, lowersBefore_succ, Lower]

private theorem count_upper (n : Nat) : count (Upper q) n + lowersBefore q n = n := by
  induction n with
  | zero => rfl
  | succ n ih =>
    have upper : Upper q (n + 1) ↔ ¬ q n < n := by simp [Upper]
    rw [count, lowersBefore_succ]
    by_cases lower : q n < n <;> simp [upper, lower] <;> omega

include hq

private theorem counts (n : Nat) : upperCount q n + lowerCount q n = n :=
  Nat.succ.inj (hq.uppersBefore_add_lowersBefore n.succ_pos)

/-- The queen on diagonal `k` is upper queen number `k`, or for `k = 0` the first of all. -/
private theorem on_diagonal {c k : Nat} : q c = c + k ↔ c ≤ q c ∧ upperCount q c = k := by
  have row : c < q c → q c = c + upperCount q c := hq.upper_row_eq
  have apart : 0 < c → q c ≠ c := hq.row_ne_self
  have := counts hq c
  omega

private theorem exists_on_diagonal (k : Nat) : ∃ c, q c = c + k :=
  (hq.isTame.exists_diagonal k).imp fun _ _ => by omega

private theorem upper_succ (k : Nat) :
    0 < A275884 q (k + 1) ∧ ∀ y, y = upperColumn q k ↔ q y = y + k := by
  have same (y) : Upper q (y + 1) ∧ count (Upper q) (y + 1) = k + 1 ↔ q y = y + k := by
    have := count_upper (q := q) (y + 1)
    have := counts hq y
    rw [on_diagonal hq, Upper, Nat.add_sub_cancel]
    rw [lowerCount_eq] at this
    omega
  have ⟨c, diagonal⟩ := exists_on_diagonal hq k
  have ⟨pos, unique⟩ := nth_succ (Nat.le_of_eq ((same c).2 diagonal).2.symm)
  exact ⟨pos, fun y => (unique y).trans (same y)⟩

private theorem lower_succ (k : Nat) : 0 < A199134 q (k + 1) ∧
    ∀ y, y = lowerColumn q k ↔ q y < y ∧ upperCount q y + k + 1 = y := by
  -- The queen on a far lower diagonal has many lower queens before her.
  have ⟨c, diagonal⟩ := hq.isTame.exists_diagonal (-(k + 9))
  have near := hq.isTame.lower_diagonal_near (n := c) (by omega)
  have ⟨pos, unique⟩ := nth_succ (P := Lower q) (k := k) (m := c + 1) (by
    rw [count_lower, ← lowerCount_eq]; omega)
  refine ⟨pos, fun y => (unique y).trans ?_⟩
  have := counts hq y
  rw [count_lower, ← lowerCount_eq, Lower, Nat.add_sub_cancel]
  omega

theorem qInv (a : Nat) : Graph (qInv q a) fun y => q y = a := by
  have found : q (Queens.qInv q a) = a := Classical.epsilon_spec (hq.isTame.exists_row a)
  refine fun y => ⟨(· ▸ found), fun row => ?_⟩
  have apart {i n} (same : q i = q n) : ¬ i < n := fun lt => hq.not_attacks lt (.inr (.inl same))
  have := apart (row.trans found.symm)
  have := apart (found.trans row.symm)
  omega

theorem upperCount (a : Nat) : Graph (upperCount q a) fun y =>
    (∃ c, c ≤ a ∧ q c = c + y) ∧ ∃ c, a < c ∧ q c = c + y + 1 := by
  -- The queen on diagonal `k` is in one of the columns up to `a` just when the count has reached `k`.
  have reached {c k} (diagonal : q c = c + k) : c ≤ a ↔ k ≤ Queens.upperCount q a := by
    have count := ((on_diagonal hq).1 diagonal).2
    have before : c ≤ a → _ := fun le => uppersBefore_mono q (Nat.succ_le_succ le)
    have after : a < c → _ := fun lt => uppersBefore_mono q (show a + 1 ≤ c from lt)
    have apart : 0 < c → q c ≠ c := hq.row_ne_self
    have step := uppersBefore_succ q c
    simp only [upperCount_eq, Nat.succ_eq_add_one] at *
    split at step <;> omega
  refine fun y => ⟨fun same => ?_, fun ⟨⟨c, _, first⟩, d, _, second⟩ => ?_⟩
  · have ⟨c, first⟩ := exists_on_diagonal hq y
    have ⟨d, second⟩ := exists_on_diagonal hq (y + 1)
    have := reached second
    exact ⟨⟨c, (reached first).2 (Nat.le_of_eq same), first⟩, d, by omega, second⟩
  · have := reached first
    have := reached (k := y + 1) second
    omega

theorem lowerCount (a : Nat) : Graph (lowerCount q a) fun y => y + Queens.upperCount q a = a :=
  fun _ => by have := counts hq a; omega

theorem upperColumn (a : Nat) : Graph (upperColumn q a) fun y => q y = y + a := (upper_succ hq a).2

theorem lowerColumn (a : Nat) : Graph (lowerColumn q a) fun y =>
    q y < y ∧ Queens.upperCount q y + a + 1 = y := (lower_succ hq a).2

theorem A275884 : ∀ a, A275884 q a = if a = 0 then 0 else Queens.upperColumn q (a - 1) + 1
  | 0 => rfl
  | a + 1 => (Nat.sub_add_cancel (upper_succ hq a).1).symm

theorem A199134 : ∀ a, A199134 q a = if a = 0 then 0 else Queens.lowerColumn q (a - 1) + 1
  | 0 => rfl
  | a + 1 => (Nat.sub_add_cancel (lower_succ hq a).1).symm

end Words

end Queens.Decide
