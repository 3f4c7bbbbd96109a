module

public import Queens.Certify.Kernel
public import Queens.Oeis.Blocks
public import Queens.Oeis.Enumeration
import Queens.Certify.Omega

/-!
# The gaps of a whole sequence, by one fold

A `Question` picks out some columns as the terms of a sequence and marks some of those terms, each
time from a few columns ahead. Which gaps occur between marked terms?

The summary of a block depends only on its state and the next one. At a small depth it is read off
the two block words, and at greater depths it is the join of the children's. Once every block holds
a mark, each gap lies within two adjacent blocks. So the gaps of the infinite sequence are
among those below the finitely many triples of states. A few *witness* nodes show that each occurs.
-/

@[expose] public section

namespace Queens.Oeis

open scoped QuickOmega

/-! ## Summaries of stretches

A `Summary` keeps what a stretch of numbers contributes to the gaps of a set: where its first and
last members are, and which gaps lie between. The summary of two adjacent stretches is the `join` of
theirs, so a stretch of any length is summarised from its parts.

Gaps are recorded by *kind*, a small number that the caller assigns to each distance, so that a set
of them is a short bit mask. -/

section

open Kernel

/-- What is known of a set on a stretch of numbers. -/
inductive Summary where
  /-- Nothing. -/
  | unknown
  /-- The stretch has this length and holds no member. -/
  | blank (length : Nat)
  /-- The first member is number `head` of the stretch, `tail` numbers follow the last, and the mask
  `kinds` holds the kinds of the gaps between. -/
  | marked (head kinds tail : Nat)

namespace Summary

/-- `right`, after a stretch of this length without a member. -/
noncomputable def afterBlank (right : Summary) (length : Nat) : Summary :=
  right.rec unknown (fun length' => blank (Nat.add length length'))
    fun head => marked (Nat.add length head)

/-- `right`, after a stretch with a member. -/
noncomputable def afterMarked (kind : Nat → Nat) (right : Summary) (head kinds tail : Nat) :
    Summary :=
  right.rec unknown (fun length => marked head kinds (Nat.add tail length))
    fun head' kinds' => marked head (Nat.lor (Nat.lor kinds kinds')
      (force (Nat.add tail head') fun gap => Nat.pow (nat_lit 2) (kind gap)))

/-- The summary of one stretch followed by another. The cases are defined apart, so that the kernel
copies only the one that it needs. -/
noncomputable def join (kind : Nat → Nat) (left right : Summary) : Summary :=
  left.rec unknown right.afterBlank (right.afterMarked kind)

/-- The stretch is known to hold a member. -/
noncomputable def isMarked (s : Summary) : Bool :=
  s.rec false (fun _ => false) (fun _ _ _ => true)

/-- The place of the first member in the stretch. -/
noncomputable def head (s : Summary) : Nat :=
  s.rec (nat_lit 0) (fun _ => nat_lit 0) (fun head _ _ => head)

/-- The kinds of the gaps within the stretch, as a mask. -/
noncomputable def kinds (s : Summary) : Nat :=
  s.rec (nat_lit 0) (fun _ => nat_lit 0) (fun _ kinds _ => kinds)

variable (P : Nat → Prop) (kind : Nat → Nat)

/-- Two consecutive members among `a + 1, …, b` have a gap of kind `k`. -/
def GapWithin (a b k : Nat) : Prop :=
  ∃ m n, a < m ∧ n ≤ b ∧ P m ∧ IsNext P m n ∧ kind (n - m) = k

/-- The summary is true of the set `P` on the stretch `a + 1, …, b`. -/
def Describes (a b : Nat) : Summary → Prop
  | unknown => True
  | blank length => b = a + length ∧ ∀ n, a < n → n ≤ b → ¬ P n
  | marked head kinds tail => IsNext P a (a + head) ∧
    (∃ last, a < last ∧ last + tail = b ∧ P last ∧ ∀ n, last < n → n ≤ b → ¬ P n) ∧
    ∀ k, kinds.testBit k = true ↔ GapWithin P kind a b k

variable {P kind} {a b c : Nat}

theorem describes_empty : (blank 0).Describes P kind a a :=
  ⟨rfl, by omega⟩

theorem describes_absent (h : ¬ P (a + 1)) : (blank 1).Describes P kind a (a + 1) :=
  ⟨rfl, by grind⟩

theorem describes_member (h : P (a + 1)) : (marked 1 0 0).Describes P kind a (a + 1) :=
  ⟨⟨by omega, h, by omega⟩, ⟨a + 1, by omega, rfl, h, by omega⟩, by grind [GapWithin, IsNext]⟩

/-- A gap lies in the first part of a stretch, in the second, or across the cut. -/
private theorem gapWithin_split {last first k : Nat} (ha : a < last) (hb : last ≤ b)
    (hc : first ≤ c) (member : P last) (across : IsNext P last first) (cut : b < first) :
    GapWithin P kind a c k ↔
      (GapWithin P kind a b k ∨ GapWithin P kind b c k) ∨ kind (first - last) = k := by
  constructor
  · rintro ⟨m, n, _, _, hm, isNext, hk⟩
    by_cases n ≤ b
    · exact .inl (.inl ⟨m, n, by omega, by omega, hm, isNext, hk⟩)
    by_cases b < m
    · exact .inl (.inr ⟨m, n, by omega, by omega, hm, isNext, hk⟩)
    obtain rfl : m = last := by grind [IsNext]
    exact .inr (isNext.unique across ▸ hk)
  · rintro ((⟨m, n, _, _, gap⟩ | ⟨m, n, _, _, gap⟩) | hk)
    · exact ⟨m, n, by omega, by omega, gap⟩
    · exact ⟨m, n, by omega, by omega, gap⟩
    · exact ⟨last, first, ha, hc, member, across, hk⟩

theorem Describes.join {left right : Summary} (hl : left.Describes P kind a b)
    (hr : right.Describes P kind b c) : (join kind left right).Describes P kind a c :=
  match left, right, hl, hr with
  | unknown, _, _, _ | blank _, unknown, _, _ | marked .., unknown, _, _ => trivial
  | blank length, blank length', ⟨_, _⟩, ⟨_, _⟩ =>
    show c = a + (length + length') ∧ _ by grind
  | blank length, marked head kinds tail, ⟨_, empty⟩, ⟨first, ⟨last, _, hlast⟩, gaps⟩ => by
    refine ⟨show IsNext P a (a + (length + head)) by grind [IsNext], ⟨last, by omega, hlast⟩,
      fun k => (gaps k).trans (exists_congr fun m => exists_congr fun n => ?_)⟩
    grind
  | marked head kinds tail, blank length, ⟨first, ⟨last, _⟩, gaps⟩, ⟨_, empty⟩ => by
    refine ⟨first, ⟨last, show _ ∧ last + (tail + length) = c ∧ _ by grind⟩,
      fun k => (gaps k).trans (exists_congr fun m => exists_congr fun n => ?_)⟩
    grind [IsNext]
  | marked head kinds tail, marked head' kinds' tail', ⟨first, ⟨last, ha, hb, member, _⟩, gaps⟩,
      ⟨first', ⟨last', _, hlast'⟩, gaps'⟩ => by
    refine ⟨first, ⟨last', by omega, hlast'⟩, fun k => ?_⟩
    have across : IsNext P last (b + head') := by grind [IsNext]
    have within : b + head' ≤ c := by grind [IsNext]
    change (kinds ||| kinds' ||| 2 ^ kind (tail + head')).testBit k = true ↔ _
    rw [gapWithin_split (b := b) ha (by omega) within member across first'.1,
      show b + head' - last = tail + head' by omega]
    simp [gaps, gaps', Nat.testBit_two_pow]

variable {s : Summary}

theorem Describes.exists_member (h : s.Describes P kind a b) (isMarked : s.isMarked = true) :
    ∃ n, a < n ∧ n ≤ b ∧ P n :=
  match s, isMarked, h with
  | marked .., _, ⟨_, ⟨last, ha, _, member, _⟩, _⟩ => ⟨last, ha, by omega, member⟩

theorem Describes.isNext_head (h : s.Describes P kind a b) (isMarked : s.isMarked = true) :
    IsNext P a (a + s.head) :=
  match s, isMarked, h with
  | marked .., _, ⟨first, _⟩ => first

theorem Describes.testBit_kinds (h : s.Describes P kind a b) (isMarked : s.isMarked = true)
    (k : Nat) : s.kinds.testBit k = true ↔ GapWithin P kind a b k :=
  match s, isMarked, h with
  | marked .., _, ⟨_, _, gaps⟩ => gaps k

theorem isMarked_join {left right : Summary} (hl : left.isMarked = true)
    (hr : right.isMarked = true) : (join kind left right).isMarked = true :=
  match left, right, hl, hr with
  | marked .., marked .., _, _ => rfl

end Summary

end

/-! ## Questions -/

open Automaton Kernel Zeckendorf Summary

/-- A question about gaps. A *window* is a number whose bits tell which of a column and the `ahead`
columns after it are upper. -/
structure Question where
  /-- How many further columns a window shows. -/
  ahead : Nat
  /-- Whether the window's first column gives a term. -/
  counted : (window : Nat) → Bool
  /-- Whether that term is marked, if the window tells. -/
  marked : (window : Nat) → Option Bool
  /-- The kind under which a gap is recorded. -/
  kind : Nat → Nat
  /-- The depth of the blocks that are read column by column. -/
  depth : Nat
  /-- After this many further levels every block holds a mark. -/
  height : Nat
  /-- Each kind of gap occurs below one of these nodes and the next. A node is written in
  Zeckendorf digits, at most 16. -/
  witnesses : List Nat

namespace Question

variable (Q : Question) (t : Table)

/-- The summary of the first column of a window. -/
def column (window : Nat) : Summary :=
  match Q.counted window, Q.marked window with
  | false, _ => .blank 0
  | true, some false => .blank 1
  | true, some true => .marked 1 0 0
  | true, none => .unknown

/-- The summaries of the first `fib (k + 1)` columns of a word, and of the first `fib (k + 2)`. The
word should end `Q.ahead` columns later, so that the kernel sees when two parts are the same. -/
noncomputable def scan (k : Nat) : (Nat → Summary) × (Nat → Summary) :=
  k.rec (Q.column, Q.column) fun k shorter =>
    force (fib (k + 2)) fun length => force (length + Q.ahead) fun shown =>
      (shorter.2, fun word => join Q.kind (force (bitField word (nat_lit 0) shown) shorter.2)
        (force (Nat.shiftRight word length) shorter.1))

/-- The summary of the block of depth `Q.depth` below `s`, when the next state is `s'`. -/
noncomputable def base (s s' : Nat) : Summary :=
  force (append (blockWord t Q.depth s) (blockLength t Q.depth s)
      (bitField (blockWord t Q.depth s') (nat_lit 0) Q.ahead))
    (pick (Nat.beq (t.children s) (nat_lit 1)) (Q.scan Q.depth).1 (Q.scan Q.depth).2)

/-- The same at depth `Q.depth + height`. The kernel's memory of what it has evaluated makes this
one step for each level and pair of states. -/
noncomputable def fold (height : Nat) : (s s' : Nat) → Summary :=
  iterate (n := height) (start := Q.base t) fun below s s' =>
    (brood t s s').rec below fun left right after =>
      join Q.kind (below left right) (below right after)

/-- The summary of the deepest blocks below the first two states of a triple. -/
noncomputable def span (w : Triple) : Summary :=
  w.casesOn fun a b c => join Q.kind (Q.fold t Q.height a b) (Q.fold t Q.height b c)

/-- The deepest block below the first state of a triple holds a mark, and `mask` holds the kinds of
the gaps in that block and the next. -/
noncomputable def fits (mask : Nat) (w : Triple) : Bool :=
  w.casesOn fun a b c => (Q.fold t Q.height a b).isMarked &&!
    Nat.beq (Nat.lor (join Q.kind (Q.fold t Q.height a b) (Q.fold t Q.height b c)).kinds mask) mask

/-- The mask with these bits set. -/
def maskOf (bits : List Nat) : Nat := bits.foldr (2 ^ · ||| ·) 0

/-- A block is long enough to look ahead into, the first mark is on term `first`, and each of
`kinds` occurs below a witness. -/
noncomputable def checkWitnesses (first : Nat) (kinds : List Nat) : Bool :=
  Nat.ble Q.ahead (fib (Q.depth + 1)) &&!
    Nat.beq (Q.fold t Q.height (t.stateAt 0) (t.stateAt 1)).head first &&!
    kinds.all fun k => Q.witnesses.any fun path => hasBit (Q.span t (reach t 16 path)).kinds k

/-- Each of `kinds` occurs, and no other does below any triple. -/
noncomputable def check (tree : Tree Triple) (first : Nat) (kinds : List Nat) : Bool :=
  Q.checkWitnesses t first kinds &&! tree.all (Q.fits t (maskOf kinds))

/-- What `check` establishes of the set `P` of marked terms. -/
structure Answer (P : Nat → Prop) (first : Nat) (kinds : List Nat) : Prop where
  /-- There is always another mark. -/
  endless : Endless P
  /-- The first mark is on term `first`. -/
  isNext_first : IsNext P 0 first
  /-- The gaps have exactly these kinds. -/
  kind_iff : ∀ k, (∃ d, HasGap P d ∧ Q.kind d = k) ↔ k ∈ kinds

/-- The question marks the set `P` of terms, where the columns `1, …, n` give `terms n` of them. -/
structure Asks (q : Nat → Nat) (terms : Nat → Nat) (P : Nat → Prop) : Prop where
  /-- No column, no term. -/
  terms_zero : terms 0 = 0
  /-- A column gives a term if the question counts it. -/
  terms_succ {n window : Nat} : Shows q n (Q.ahead + 1) window →
    terms (n + 1) = terms n + (Q.counted window).toNat
  /-- A mark says that the term is in `P`. -/
  marked_iff {n window : Nat} {b : Bool} : Shows q n (Q.ahead + 1) window →
    Q.counted window = true → Q.marked window = some b → (b = true ↔ P (terms (n + 1)))

/-! ### The summaries are true -/

variable {Q t} {q terms : Nat → Nat} {P : Nat → Prop}

theorem Asks.describes_column (asks : Q.Asks q terms P) {n window : Nat}
    (shows : Shows q n (Q.ahead + 1) window) :
    (Q.column window).Describes P Q.kind (terms n) (terms (n + 1)) := by
  have marked {b} := asks.marked_iff (b := b) shows
  rw [asks.terms_succ shows] at marked ⊢
  unfold column
  generalize Q.counted window = counted, Q.marked window = mark at marked
  match counted, mark with
  | false, _ => exact describes_empty
  | true, some false => exact describes_absent fun h => nomatch (marked rfl rfl).2 h
  | true, some true => exact describes_member ((marked rfl rfl).1 rfl)
  | true, none => trivial

/-- `read` summarises the first `length` columns of any word that shows enough. -/
private def Reads (Q : Question) (q terms : Nat → Nat) (P : Nat → Prop) (length : Nat)
    (read : Nat → Summary) : Prop :=
  ∀ {n word}, Shows q n (length + Q.ahead) word →
    (read word).Describes P Q.kind (terms n) (terms (n + length))

private theorem Asks.reads_scan (asks : Q.Asks q terms P) (k : Nat) :
    Reads Q q terms P (fib (k + 1)) (Q.scan k).1 ∧
      Reads Q q terms P (fib (k + 2)) (Q.scan k).2 := by
  induction k with
  | zero =>
    exact and_self_iff.2 fun shows => asks.describes_column (Nat.add_comm .. ▸ shows)
  | succ k ih =>
    refine ⟨ih.2, fun {n word} (shows : Shows q n (fib (k + 2) + fib (k + 1) + _) _) => ?_⟩
    have left := ih.2 (shows.lowBits (by omega))
    rw [Nat.add_assoc] at shows
    have both := left.join (ih.1 shows.shiftRight)
    rwa [Nat.add_assoc] at both

theorem Asks.describes_fold (asks : Q.Asks q terms P) (h : Spells t q)
    (long : Q.ahead ≤ fib (Q.depth + 1)) (height n : Nat) :
    (Q.fold t height (t.stateAt n) (t.stateAt (n + 1))).Describes P Q.kind
      (terms (blockStart (Q.depth + height) n))
      (terms (blockStart (Q.depth + height) (n + 1))) := by
  induction height generalizing n with
  | zero =>
    have after := (shows_blockWord h Q.depth (n + 1)).lowBits
      (Nat.le_trans long (fib_le_blockLength ..))
    rw [blockStart_succ h.toComputes] at after ⊢
    have shows := (shows_blockWord h Q.depth n).append after
    change (Q.base t _ _).Describes P Q.kind (terms (blockStart Q.depth n)) _
    simp only [base, blockLength, force_eq] at shows ⊢
    rcases t.children_cases (t.stateAt n) with count | count <;> rw [count] at shows ⊢
    · exact (asks.reads_scan _).1 shows
    · exact (asks.reads_scan _).2 shows
  | succ height ih =>
    change Describes P Q.kind
      (terms (blockStart (Q.depth + height) (firstChild n)))
      (terms (blockStart (Q.depth + height) (firstChild (n + 1))))
      ((brood t _ _).rec (Q.fold t height) fun left right after =>
        join Q.kind (Q.fold t height left right) (Q.fold t height right after))
    rw [brood, force_eq, force_eq, force_eq, next_zero h.toComputes, next_zero h.toComputes]
    rcases children_cases h.toComputes n with ⟨one, after⟩ | ⟨two, after, second, _⟩
    · rw [one, after]
      exact ih _
    · rw [two, after, second]
      exact (ih _).join (ih _)

/-! ### From blocks to the whole sequence -/

theorem testBit_maskOf (bits : List Nat) (k : Nat) : (maskOf bits).testBit k = true ↔ k ∈ bits := by
  induction bits with
  | nil => simp [maskOf]
  | cons bit bits ih =>
    change (2 ^ bit ||| maskOf bits).testBit k = true ↔ _
    simp [ih, Nat.testBit_two_pow, @eq_comm _ bit]

/-- If cuts divide the numbers into stretches that each hold a member, then there is always a next
member, and it lies in the same stretch or the one after. -/
private theorem exists_isNext_of_cuts {cut : Nat → Nat} (zero : cut 0 = 0)
    (occupied : ∀ n, ∃ i, cut n < i ∧ i ≤ cut (n + 1) ∧ P i) (m : Nat) :
    ∃ n i, (1 ≤ m → cut n < m) ∧ IsNext P m i ∧ i ≤ cut (n + 1 + 1) := by
  obtain ⟨n, above, below⟩ : ∃ n, (1 ≤ m → cut n < m) ∧ m ≤ cut (n + 1) := by
    induction m with
    | zero => exact ⟨0, by omega⟩
    | succ m ih =>
      obtain ⟨n, _⟩ := ih
      obtain ⟨_, _, _, _⟩ := occupied 0
      obtain ⟨_, _, _, _⟩ := occupied (n + 1)
      by_cases m = 0
      · exact ⟨0, by omega⟩
      by_cases m < cut (n + 1)
      · exact ⟨n, by omega⟩
      · exact ⟨n + 1, by omega⟩
  obtain ⟨j, _, _, member⟩ := occupied (n + 1)
  obtain ⟨i, isNext⟩ := exists_isNext (m := m) (by omega) member
  exact ⟨n, i, above, isNext, Nat.le_of_not_lt fun _ => isNext.2.2 j (by omega) (by omega) member⟩

theorem Asks.check_sound (asks : Q.Asks q terms P) (h : Spells t q) {tree : Tree Triple}
    (triples : ListsTriples t tree) {first : Nat} {kinds : List Nat}
    (check : Q.check t tree first kinds = true) : Q.Answer P first kinds := by
  simp only [Question.check, checkWitnesses, fits, both_eq, Bool.and_eq_true, Nat.ble_eq,
    Nat.beq_eq, Tree.all_eq_true, List.all_eq_true, List.any_eq_true, hasBit_eq] at check
  obtain ⟨⟨long, rfl, witnessed⟩, fit⟩ := check
  replace fit (n) := fit _ (triples.listed n)
  let cut n := terms (blockStart (Q.depth + Q.height) n)
  have describes := asks.describes_fold h long Q.height
  have marked (n) : (Q.fold t Q.height (t.stateAt n) (t.stateAt (n + 1))).isMarked = true := by
    simpa only [tripleAt, force_eq] using (fit n).1
  have gaps (n k) : (Q.span t (tripleAt t n)).kinds.testBit k = true ↔
      GapWithin P Q.kind (cut n) (cut (n + 1 + 1)) k :=
    ((describes n).join (describes (n + 1))).testBit_kinds
      (isMarked_join (marked n) (marked (n + 1))) k
  have near := exists_isNext_of_cuts (cut := cut) (by simp [cut, asks.terms_zero])
    fun n => (describes n).exists_member (marked n)
  refine ⟨fun m => (near m).elim fun _ ⟨i, _, isNext, _⟩ => ⟨i, isNext⟩, ?_, fun k => ?_⟩
  · simpa [asks.terms_zero] using (describes 0).isNext_head (marked 0)
  constructor
  · rintro ⟨d, ⟨m, positive, member, gap⟩, kind⟩
    obtain ⟨n, i, above, isNext, below⟩ := near m
    obtain rfl := gap.unique isNext
    have bit := (gaps n k).2 ⟨m, _, above positive, below, member, gap, by simpa⟩
    simp only [span] at bit
    rw [← testBit_maskOf, ← (fit n).2, Nat.lor_eq, Nat.testBit_or, bit, Bool.true_or]
  · intro mem
    obtain ⟨path, _, bit⟩ := witnessed k mem
    obtain ⟨n, eq⟩ := exists_reach_eq h.toComputes 16 path
    obtain ⟨m, i, _, _, member, gap, kind⟩ := (gaps n k).1 (eq ▸ bit)
    refine ⟨i - m, ⟨m, by omega, member, ?_⟩, kind⟩
    rwa [Nat.add_sub_cancel' (Nat.le_of_lt gap.1)]

end Question

end Queens.Oeis
