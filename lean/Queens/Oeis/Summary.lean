module

public import Queens.Oeis.Enumeration
public import Queens.Certify.Kernel

/-!
# Summaries of stretches

A `Summary` keeps what a stretch of numbers contributes to the gaps of a set: where its first and
last members are, and which gaps lie between. The summary of two adjacent stretches is the `join` of
theirs, so a stretch of any length is summarised from its parts.

Gaps are recorded by *kind*, a small number that the caller assigns to each distance, so that a set
of them is a short bit mask.
-/

@[expose] public section

namespace Queens.Oeis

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

end Queens.Oeis
