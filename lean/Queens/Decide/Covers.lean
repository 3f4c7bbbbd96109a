module

public import Queens.Decide.Formula
public import Queens.Certify.Cells

/-!
# Witnesses exist

A *relation* reads some hidden numbers and then a tuple. Each state of a second table, the *subsets*,
owns a run of *pairs*: a state of the relation, with last digits for the hidden numbers. The check
shows that every pair owned by a tuple's state is reached with some hidden numbers. For that, each
edge of the subsets has a run of *duties*, one for each pair at its end, and a duty names a pair at
its beginning and the hidden digits that lead from one to the other.

For instance, let the relation say `y = x`, with `y` hidden. It has one live state, `same`. The subsets
have a state that owns the pair (`same`, 0) and one that owns (`same`, 1). The edge by the digit 1, from
the first to the second, has one duty: from (`same`, 0), the hidden digit 1 leads to (`same`, 1). It is
allowed, since the last hidden digit was 0. The two edges by the digit 0 have a duty each too. Both pairs
accept, so every `x` has a `y`.
-/

@[expose] public section

namespace Queens.Decide

open Kernel

/-- The columns of the pairs, or of a sheet to whose rows pairs were brought. -/
structure Pairs where
  /-- The rows that hold a pair. -/
  present : Nat
  /-- The subset that owns it. -/
  owner : Field
  /-- Its state of the relation. -/
  state : Field
  /-- Its last digits of the hidden numbers. -/
  last : Field

/-- The tests that the network takes one sheet of pairs to the other, and then the rest. -/
noncomputable def Pairs.routes (net : Network) (p r : Pairs) (rest : Tests) : Tests :=
  net.ok :: (routesColumn net p.present r.present <| Decide.routes net p.owner r.owner <|
    Decide.routes net p.state r.state <| Decide.routes net p.last r.last rest)

/-- What the duties learn of their targets. -/
structure Targets where
  /-- Brings a pair to each duty. -/
  net : Network
  /-- That pair. -/
  pairs : Pairs
  /-- Its number. -/
  ids : Field
  /-- Whether it begins a run. -/
  starts : Nat
  /-- Whether it ends one. -/
  ends : Nat

/-- What the edges learn of their first duties. The edge from `s` by `a` is row `a * stride + s`. -/
structure Edges where
  /-- The rows for each letter. -/
  stride : Nat
  /-- Brings a duty to each edge. -/
  net : Network
  /-- The rows that hold a duty whose target begins a run. -/
  present : Nat
  /-- The owner of its source. -/
  source : Field
  /-- Its letter. -/
  visible : Field
  /-- The owner of its target. -/
  target : Field

/-- The certificate that the relation has witnesses wherever the subsets accept. -/
structure Covers where
  /-- The number of the table of subsets. -/
  subsets : Nat
  /-- The number of the relation's table. -/
  relation : Nat
  /-- How many numbers the tuple has. -/
  arity : Nat
  /-- How many numbers are hidden. -/
  width : Nat
  /-- How many zeros lead from subset 2 to the start. A witness may be longer than the tuple. -/
  lead : Nat
  /-- The number of pairs. -/
  count : Nat
  /-- The pairs. -/
  pairs : Pairs
  /-- Each pair's own number. -/
  ids : Field
  /-- The pairs that begin a run. -/
  starts : Nat
  /-- The number of duties. -/
  duties : Nat
  /-- Each duty's digits of the hidden numbers. -/
  hidden : Field
  /-- Each duty's letter of the tuple. -/
  visible : Field
  /-- Each duty's target. -/
  targets : Targets
  /-- Brings each duty its source, and row `duties + s` an accepting pair of the subset `s`. -/
  sourceNet : Network
  /-- Those pairs. -/
  sources : Pairs
  /-- Their rows of the relation's table. -/
  lookup : Lookup
  /-- Each edge's first duty. -/
  edges : Edges

/-- `f` under `n` existential quantifiers. -/
def Formula.exMany : (n : Nat) → Formula → Formula
  | 0, f => f
  | n + 1, f => exMany n f.ex

namespace Covers

variable (c : Covers) (tables : Nat → Table)

/-- `S xs → ∃ ys, C ys xs`. -/
def fact : Fact :=
  ⟨c.arity, .imp (.accepts c.subsets (Term.vars c.arity))
    (.exMany c.width (.accepts c.relation (Term.vars (c.width + c.arity))))⟩

/-- Owners begin at 2, and rise by 1 with each run. Subset 2 holds the relation's start alone. -/
noncomputable def runs : Bool :=
  Nat.beq c.pairs.present (ones c.count) &&! numbers c.ids c.count &&!
    agree (ones c.count) 1 (increment c.pairs.owner (shifted 1 c.starts)) c.pairs.owner &&!
    Nat.beq (val c.pairs.owner 0) 2 &&! Nat.beq (val c.pairs.owner 1) 3 &&!
    Nat.beq (val c.pairs.state 0) (tables c.relation).start &&! Nat.beq (val c.pairs.last 0) 0

/-- Zeros lead from subset 2 to the start. -/
noncomputable def leads : Bool :=
  Nat.beq (iterate (force · fun s => (tables c.subsets).next s 0) c.lead 2) (tables c.subsets).start

/-- The given rows, `offset` further on, hold a source and its row of the relation's table. -/
noncomputable def sourced (rows offset : Nat) : Bool :=
  subset rows (shifted offset c.sources.present) &&! subset rows (shifted offset c.lookup.present) &&!
    disjoint rows (shifted offset (differ 0 c.lookup.ids c.sources.state))

/-- Each duty has a source and a target, whose last digits are those that it names. -/
noncomputable def complete : Bool :=
  c.sourced (ones c.duties) 0 &&! subset (ones c.duties) c.targets.pairs.present &&!
    Nat.ble c.hidden.length c.width &&! agree (ones c.duties) 0 c.hidden c.targets.pairs.last

/-- Unless a duty's target ends its run, the next duty has the same edge and the next target. -/
noncomputable def continues : Bool :=
  force (minus (ones c.duties) c.targets.ends) fun rows =>
    subset rows (shifted 1 (ones c.duties)) &&! agree rows 1 c.sources.owner c.sources.owner &&!
      agree rows 1 c.visible c.visible &&! agree rows 1 (increment c.targets.ids rows) c.targets.ids

/-- Each accepting subset has an accepting pair. State 1 owns nothing, and is never reached. -/
noncomputable def accepts : Bool :=
  force (minus (tables c.subsets).accept 2) fun rows =>
    subset rows (ones (tables c.subsets).size) &&! c.sourced rows c.duties &&!
      agree rows c.duties (tables c.subsets).ids c.sources.owner &&!
      subset rows (shifted c.duties c.lookup.accept)

/-- Each edge with the letter `a` has a duty whose target begins the run at its end. -/
noncomputable def begins (a : Nat) : Bool :=
  force (minus (nonzero (nth (tables c.subsets).targets [] a)) 2) fun rows =>
    force (a * c.edges.stride) fun offset =>
      subset rows (ones (tables c.subsets).size) &&!
        subset rows (shifted offset (rowsWith c.edges.visible a c.edges.present)) &&!
        agree rows offset (tables c.subsets).ids c.edges.source &&!
        agree rows offset (nth (tables c.subsets).targets [] a) c.edges.target

/-- The duties with this letter of the relation may follow their sources, and reach their targets. -/
noncomputable def steps (letter : Nat) : Bool :=
  force (letter % 2 ^ c.width) fun b => force (letter / 2 ^ c.width) fun a =>
    force (rowsWith c.hidden b (rowsWith c.visible a (ones c.duties))) fun rows =>
      disjoint rows (meets 1 c.sources.last b) &&!
        agree rows 0 (nth c.lookup.targets [] letter) c.targets.pairs.state

/-- The check. -/
noncomputable def tests : Tests :=
  c.lookup.tests (tables c.relation) <|
  c.pairs.routes c.sourceNet c.sources <|
  c.pairs.routes c.targets.net c.targets.pairs <|
  routes c.targets.net c.ids c.targets.ids <|
  routesColumn c.targets.net c.starts c.targets.starts <|
  routesColumn c.targets.net (shifted 1 c.starts) c.targets.ends <|
  routesColumn c.edges.net (Nat.land (ones c.duties) c.targets.starts) c.edges.present <|
  routes c.edges.net c.sources.owner c.edges.source <|
  routes c.edges.net c.visible c.edges.visible <|
  routes c.edges.net c.targets.pairs.owner c.edges.target <|
  c.edges.net.ok :: c.runs tables :: c.leads tables :: c.complete :: c.continues ::
  c.accepts tables :: allFew (2 ^ c.arity) (c.begins tables) ::
  forBelow (2 ^ c.width * 2 ^ c.arity) c.steps

end Covers

end Queens.Decide

end

/-! ## The witnesses that a `Covers` certificate promises do exist -/

namespace Queens.Decide

open Kernel Zeckendorf

/-- Row `i` of `r` is row `j` of `p`. -/
structure Pairs.Same (r : Pairs) (i : Nat) (p : Pairs) (j : Nat) : Prop where
  present : r.present.testBit i = p.present.testBit j
  owner : val r.owner i = val p.owner j
  state : val r.state i = val p.state j
  last : val r.last i = val p.last j

theorem Pairs.same_of_passes {net : Network} {p r : Pairs} {rest : Tests}
    (h : Passes (p.routes net r rest)) :
    net.ok = true ∧ (∀ i, r.Same i p (net.source i)) ∧ Passes rest := by
  simp only [Pairs.routes, passes_cons, passes_routesColumn, passes_routes] at h
  obtain ⟨ok, present, owner, state, last, rest⟩ := h
  exact ⟨ok, fun i => ⟨by rw [present.testBit ok], by rw [owner.val ok],
    by rw [state.val ok], by rw [last.val ok]⟩, rest⟩

theorem Formula.holds_exMany {q : Nat → Nat} {tables : Nat → Table} {f : Formula}
    {ys xs : List Nat} (h : f.Holds q tables (ys ++ xs)) : (f.exMany ys.length).Holds q tables xs := by
  induction ys generalizing f with
  | nil => exact h
  | cons y ys ih => exact ih (f := f.ex) ⟨y, h⟩

theorem testBit_two (s : Nat) : Nat.testBit 2 s = decide (1 = s) :=
  Nat.testBit_two_pow (n := 1)

namespace Covers

variable (c : Covers) (tables : Nat → Table)

/-- The pair that row `d` has as its source. -/
abbrev from_ (d : Nat) : Nat := c.sourceNet.source d

/-- The pair that duty `d` has as its target. -/
abbrev to (d : Nat) : Nat := c.targets.net.source d

/-- The subset that owns pair `p`. -/
noncomputable abbrev owner (p : Nat) : Nat := val c.pairs.owner p

/-- What the tests show, with the networks resolved. -/
structure Checked : Prop where
  valid : ∀ k, (tables k).Valid
  reads : ∀ d, c.lookup.present.testBit d = true → c.lookup.Reads (tables c.relation) d
  sources : ∀ d, c.sources.Same d c.pairs (c.from_ d)
  targets : ∀ d, c.targets.pairs.Same d c.pairs (c.to d)
  ids : ∀ d, val c.targets.ids d = val c.ids (c.to d)
  ends : ∀ d, c.targets.ends.testBit d = c.starts.testBit (1 + c.to d)
  edges : ∀ e, c.edges.present.testBit e = true → ∃ d < c.duties, c.starts.testBit (c.to d) = true ∧
    val c.edges.source e = c.owner (c.from_ d) ∧ val c.edges.visible e = val c.visible d ∧
    val c.edges.target e = c.owner (c.to d)
  present : c.pairs.present = ones c.count
  numbered : numbers c.ids c.count = true
  rises : ∀ p < c.count, c.owner (p + 1) = c.owner p + (c.starts.testBit (p + 1)).toNat
  first : c.owner 0 = 2 ∧ c.owner 1 = 3 ∧ val c.pairs.state 0 = (tables c.relation).start ∧
    val c.pairs.last 0 = 0
  leads : c.leads tables = true
  complete : c.complete = true
  continues : c.continues = true
  accepts : c.accepts tables = true
  begins : ∀ a < 2 ^ c.arity, c.begins tables a = true
  steps : ∀ letter < 2 ^ c.width * 2 ^ c.arity, c.steps letter = true

/-- Some hidden numbers lead to pair `p`. -/
def Reached (xs : List Nat) (p : Nat) : Prop :=
  ∃ ys : List Nat, ys.length = c.width ∧
    (tables c.relation).state (ys ++ xs) = val c.pairs.state p ∧ letter ys = val c.pairs.last p

/-- The invariant. -/
def Good (s : Nat) (xs : List Nat) : Prop :=
  s ≠ 1 ∧ ∀ p < c.count, c.owner p = s → c.Reached tables xs p

variable {c tables}

theorem checked (valid : ∀ k, (tables k).Valid) (h : Passes (c.tests tables)) :
    c.Checked tables := by
  have ⟨reads, h⟩ := Lookup.reads_of_passes (valid _) h
  have ⟨_, sources, h⟩ := Pairs.same_of_passes h
  have ⟨ok, targets, h⟩ := Pairs.same_of_passes h
  simp only [passes_cons, passes_routesColumn, passes_routes, passes_forBelow, allFew_eq_true] at h
  obtain ⟨ids, starts, ends, present, source, visible, target, edgesOk, runs, leads, complete,
    continues, accepts, begins, steps⟩ := h
  simp only [Covers.runs, both_eq, Bool.and_eq_true, Nat.beq_eq, agree_eq_true] at runs
  refine ⟨valid, reads, sources, targets, fun d => by rw [ids.val ok],
    fun d => by rw [ends.testBit ok, testBit_shifted], fun e he => ?_, runs.1, runs.2.1,
    fun p hp => ?_, runs.2.2.2, leads, complete, continues, accepts, begins, steps⟩
  · rw [present.testBit edgesOk, Nat.land_eq, Nat.testBit_and, Bool.and_eq_true, testBit_ones,
      decide_eq_true_eq, starts.testBit ok] at he
    exact ⟨_, he.1, he.2, by rw [source.val edgesOk, (sources _).owner],
      by rw [visible.val edgesOk], by rw [target.val edgesOk, (targets _).owner]⟩
  · simpa [Nat.add_comm 1] using (runs.2.2.1 p (by simpa using hp)).symm

namespace Checked

variable (h : c.Checked tables)
include h

theorem owner_mono {p r : Nat} (le : p ≤ r) (listed : r ≤ c.count) :
    c.owner p ≤ c.owner r := by
  induction le with
  | refl => exact Nat.le_refl _
  | step _ ih => rw [Nat.succ_eq_add_one, h.rises _ listed]; have := ih (by omega); omega

theorem two_le_owner {p : Nat} (listed : p < c.count) : 2 ≤ c.owner p :=
  h.first.1 ▸ h.owner_mono (Nat.zero_le p) (Nat.le_of_lt listed)

theorem of_sourced {rows offset i : Nat} (sourced : c.sourced rows offset = true)
    (mem : rows.testBit i = true) :
    c.from_ (offset + i) < c.count ∧ c.lookup.Reads (tables c.relation) (offset + i) ∧
      val c.lookup.ids (offset + i) = val c.pairs.state (c.from_ (offset + i)) := by
  simp only [Covers.sourced, both_eq, Bool.and_eq_true, subset_eq_true, disjoint_eq_true,
    testBit_shifted] at sourced
  exact ⟨by simpa [(h.sources _).present, h.present] using sourced.1 i mem,
    h.reads _ (sourced.2.1 i mem), by simpa [(h.sources _).state] using sourced.2.2 i mem⟩

theorem to_lt {d : Nat} (listed : d < c.duties) : c.to d < c.count := by
  have := h.complete
  simp only [Covers.complete, both_eq, Bool.and_eq_true, subset_eq_true] at this
  simpa [(h.targets _).present, h.present] using this.2.1 d (by simpa using listed)

/-- A duty carries witnesses from its source to its target. -/
theorem reached_to {d : Nat} (listed : d < c.duties) {xs : List Nat}
    (length : xs.length = c.arity) (visible : val c.visible d = letter xs)
    (good : c.Good tables (c.owner (c.from_ d)) (xs.map parent)) : c.Reached tables xs (c.to d) := by
  have complete := h.complete
  simp only [Covers.complete, both_eq, Bool.and_eq_true, agree_eq_true, Nat.ble_eq] at complete
  obtain ⟨sourced, -, narrow, last⟩ := complete
  have mem : (ones c.duties).testBit d = true := by simpa using listed
  have ⟨inside, reads, id⟩ := h.of_sourced sourced mem
  have last := last d mem
  rw [Nat.zero_add] at inside reads id last
  obtain ⟨ps, width, state, digits⟩ := good.2 _ inside rfl
  have small : val c.hidden d < 2 ^ c.width :=
    Nat.lt_of_lt_of_le (val_lt ..) (Nat.pow_le_pow_right (by decide) narrow)
  have steps := h.steps (val c.hidden d + 2 ^ c.width * letter xs) (by
    have := Nat.mul_le_mul_left (2 ^ c.width) (Nat.succ_le_of_lt (length ▸ letter_lt xs))
    rw [Nat.mul_succ] at this; omega)
  simp only [Covers.steps, force_eq, both_eq, Bool.and_eq_true, agree_eq_true, disjoint_eq_true,
    Nat.add_mul_mod_self_left, Nat.mod_eq_of_lt small, Nat.add_mul_div_left _ _ (Nat.two_pow_pos _),
    Nat.div_eq_of_lt small, Nat.zero_add, testBit_rowsWith, decide_eq_true_eq] at steps
  have apart : disjoint (letter ps) (val c.hidden d) = true := disjoint_eq_true.2 fun j one => by
    rw [digits, ← (h.sources d).last] at one
    have := mt (testBit_meets 1 c.sources.last (val c.hidden d) d).2
      (by simp [steps.1 d ⟨⟨mem, visible⟩, rfl⟩])
    simpa using fun now => this ⟨j, one, now⟩
  obtain ⟨ys, rfl, hidden⟩ := exists_children ps (width ▸ small) apart
  rw [List.length_map] at width
  refine ⟨ys, width, ?_, by rw [hidden, last, (h.targets d).last]⟩
  rw [(h.valid _).state_eq, List.map_append, state, ← id, ← reads.2, letter_append, hidden, width,
    steps.2 d ⟨⟨mem, visible⟩, rfl⟩, (h.targets d).state]

/-- The duties after `d` go through the rest of its target's run. -/
theorem exists_duty {d p : Nat} (listed : d < c.duties) (later : c.to d ≤ p)
    (inside : p < c.count) (same : c.owner p = c.owner (c.to d)) :
    ∃ e < c.duties, c.to e = p ∧ c.owner (c.from_ e) = c.owner (c.from_ d) ∧
      val c.visible e = val c.visible d := by
  induction later with
  | refl => exact ⟨d, listed, rfl, rfl, rfl⟩
  | @step p later ih =>
    rw [Nat.succ_eq_add_one] at inside same
    have rises := h.rises p (by omega)
    have := h.owner_mono later (by omega)
    obtain ⟨e, listed, rfl, source, visible⟩ := ih (by omega) (by omega)
    have mem : (minus (ones c.duties) c.targets.ends).testBit e = true := by
      cases ends : c.starts.testBit (c.to e + 1) with
      | false => simp [listed, h.ends, Nat.add_comm 1, ends]
      | true => rw [ends, Bool.toNat_true] at rises; omega
    have continues := h.continues
    simp only [Covers.continues, force_eq, both_eq, Bool.and_eq_true, subset_eq_true,
      agree_eq_true] at continues
    obtain ⟨next, sources, letters, ids⟩ := continues
    have next : 1 + e < c.duties := by simpa using next e mem
    have ids := ids e mem
    rw [val_increment, mem, h.ids, h.ids, val_of_numbers h.numbered (Nat.le_of_lt (h.to_lt next)),
      val_of_numbers h.numbered (Nat.le_of_lt (h.to_lt listed))] at ids
    have sources := sources e mem
    rw [(h.sources _).owner, (h.sources _).owner] at sources
    exact ⟨1 + e, next, ids.symm, sources.symm.trans source, (letters e mem).symm.trans visible⟩

theorem good_child {s : Nat} {xs : List Nat} (length : xs.length = c.arity)
    (good : c.Good tables s (xs.map parent)) :
    c.Good tables ((tables c.subsets).next s (letter xs)) xs := by
  by_cases dead : (tables c.subsets).next s (letter xs) = 0
  · exact ⟨by omega, fun p inside _ => by have := h.two_le_owner inside; omega⟩
  have mem : (minus (nonzero (nth (tables c.subsets).targets [] (letter xs))) 2).testBit s = true := by
    rw [testBit_minus, testBit_nonzero, testBit_two]
    simpa [Table.next] using And.intro dead good.1.symm
  have begins := h.begins _ (length ▸ letter_lt xs)
  simp only [Covers.begins, force_eq, both_eq, Bool.and_eq_true, subset_eq_true, agree_eq_true,
    testBit_shifted, testBit_rowsWith, testBit_ones, decide_eq_true_eq] at begins
  obtain ⟨inside, present, sources, targets⟩ := begins
  obtain ⟨d, listed, starts, source, visible, target⟩ := h.edges _ (present s mem).1
  rw [← sources s mem, (h.valid _).ids s (inside s mem)] at source
  rw [(present s mem).2] at visible
  rw [Table.next, targets s mem, target]
  have inside := h.to_lt listed
  refine ⟨by have := h.two_le_owner inside; omega, fun p hp same => ?_⟩
  have later : c.to d ≤ p := Nat.le_of_not_lt fun earlier => by
    have rises := h.rises (c.to d - 1) (by omega)
    have := h.owner_mono (p := p) (r := c.to d - 1) (by omega) (by omega)
    rw [Nat.sub_add_cancel (by omega), starts, Bool.toNat_true] at rises
    omega
  obtain ⟨e, listed, rfl, sameSource, sameLetter⟩ := h.exists_duty listed later hp same
  exact h.reached_to listed length (sameLetter.trans visible.symm) (sameSource ▸ source ▸ good)

theorem good_root {xs : List Nat} (length : xs.length = c.arity) (root : IsRoot xs) :
    c.Good tables (tables c.subsets).start xs := by
  rw [← Nat.eq_of_beq_eq_true h.leads]
  induction c.lead with
  | succ n ih => simpa [root.letter] using h.good_child length (root.map_parent.symm ▸ ih)
  | zero =>
    obtain ⟨-, second, state, last⟩ := h.first
    refine ⟨by simp, fun p inside (same : c.owner p = 2) => ?_⟩
    obtain rfl : p = 0 := Nat.eq_zero_of_not_pos fun pos => by
      have := h.owner_mono (p := 1) pos (Nat.le_of_lt inside); omega
    have zeros : IsRoot (List.replicate c.width 0) := fun _ => List.eq_of_mem_replicate
    exact ⟨_, List.length_replicate,
      state ▸ Table.state_root (List.forall_mem_append.2 ⟨zeros, root⟩), last.symm ▸ zeros.letter⟩

end Checked

public theorem sound {q : Nat → Nat} (valid : ∀ k, (tables k).Valid) (passes : Passes (c.tests tables)) :
    c.fact.Holds q tables := by
  have h := checked valid passes
  intro xs (length : xs.length = c.arity) accepted
  rw [Formula.Holds, ← length, Term.eval_vars] at accepted
  have good : c.Good tables ((tables c.subsets).state xs) xs :=
    tuple_induction (motive := fun xs => c.Good tables ((tables c.subsets).state xs) xs)
      (fun _ length root => Table.state_root root ▸ h.good_root length root)
      (fun xs length good => (valid _).state_eq xs ▸ h.good_child length good) xs length
  unfold Table.Accepts at accepted
  generalize (tables c.subsets).state xs = s at good accepted
  have mem : (minus (tables c.subsets).accept 2).testBit s = true := by
    simpa [testBit_two, accepted] using good.1.symm
  have accepts := h.accepts
  simp only [Covers.accepts, force_eq, both_eq, Bool.and_eq_true, subset_eq_true, agree_eq_true,
    testBit_shifted, testBit_ones, decide_eq_true_eq] at accepts
  obtain ⟨small, sourced, owner, accept⟩ := accepts
  have ⟨inside, reads, id⟩ := h.of_sourced sourced mem
  obtain ⟨ys, width, state, -⟩ := good.2 _ inside (by
    rw [Covers.owner, ← (h.sources _).owner, ← owner s mem, (valid _).ids s (small s mem)])
  rw [← width, ← length, ← List.length_append]
  apply Formula.holds_exMany
  rw [Formula.Holds, Term.eval_vars, Table.Accepts, state, ← id, ← reads.1, accept s mem]

end Covers

end Queens.Decide
