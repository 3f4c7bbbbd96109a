module

public import Queens.Golden.StepLemma

/-!
# Closed sets of states, and the induction

Section 3 of `docs/proof.md`. The step writes symbols at `n` and reads them back near `m`, and no
finite state can hold the stretch between. A *history graph* constrains it instead: if all that is
written is a walk in the graph, then so is all that is read.

`Closed` says that a graph and a set of states hold the opening, and all that follows from a state.
Then every true state is in the set (`Closed.isTame`). `Fast/` shows that a closed pair exists.

A word is a list of symbols, the newest first.
-/

@[expose] public section

namespace Queens.History

/-- A graph on the words of one length. -/
structure Graph where
  /-- The number of symbols in a vertex. -/
  length : Nat
  /-- The symbol may follow the word. -/
  Edge : List Nat → Nat → Prop

/-- A record, with the symbols around `m` and those before `n`. -/
structure State where
  /-- The record. -/
  record : Record
  /-- The queue, and before it `h_in`, the vertex that ends at `m`. -/
  input : List Nat
  /-- The length of the queue. -/
  length : Nat
  /-- `h_out`, the vertex that ends at `n`. -/
  output : List Nat

namespace State

/-- What the step sees of a state. -/
def view (state : State) : View where
  length := state.length
  symbol i := state.input.getD (state.length + 3 - i) 0

/-- The state with one more symbol in its queue. -/
def extend (state : State) (symbol : Nat) : State :=
  { state with input := symbol :: state.input, length := state.length + 1 }

/-- The state before the next column: `μ` symbols have left the queue, and `σ(n)` is written. -/
def next (state : State) (graph : Graph) (outcome : Outcome) : State where
  record := outcome.next
  input := state.input.take (graph.length + (state.length - outcome.advance))
  length := state.length - outcome.advance
  output := (outcome.symbol :: state.output).take graph.length

end State

/-- Every branch from the state finishes, along an edge of the graph, in a listed state. -/
inductive Expands (graph : Graph) (Listed : State → Prop) : State → Prop
  /-- The step finishes. The graph allows its symbol, and the next state is listed. -/
  | done {state outcome} (result : step state.record state.view = some outcome)
    (edge : graph.Edge state.output outcome.symbol) (listed : Listed (state.next graph outcome)) :
    Expands graph Listed state
  /-- The step needs a symbol. There is a branch for each one that the graph allows. -/
  | need {state} (result : step state.record state.view = none)
    (branches : ∀ symbol, graph.Edge (state.input.take graph.length) symbol →
      Expands graph Listed (state.extend symbol)) :
    Expands graph Listed state

/-- The word of all the symbols before index `stop`. -/
def symbolsBefore (q : Nat → Nat) : (stop : Nat) → List Nat
  | 0 => []
  | stop + 1 => symbolAt q stop :: symbolsBefore q stop

/-- The true state before column `n`, with a queue of `length` symbols. -/
def stateAt (graph : Graph) (q : Nat → Nat) (n length : Nat) : State where
  record := recordAt q n
  input := (symbolsBefore q (freeRow q n + length)).take (graph.length + length)
  length
  output := (symbolsBefore q n).take graph.length

/-- The graph allows `σ(i)` after the symbols before it. -/
def Graph.Allows (graph : Graph) (q : Nat → Nat) (i : Nat) : Prop :=
  graph.Edge ((symbolsBefore q i).take graph.length) (symbolAt q i)

/-- The symbols `σ(1), …, σ(n − 1)` are a walk in the graph. -/
def Graph.Walks (graph : Graph) (q : Nat → Nat) (n : Nat) : Prop :=
  ∀ i, graph.length < i → i < n → graph.Allows q i

/-- The graph and the listed states are closed. -/
structure Closed (graph : Graph) (Listed : State → Prop) : Prop where
  /-- A vertex has the four symbols that the step looks back on. -/
  length_ge : 4 ≤ graph.length
  /-- A vertex fits between index 0 and `m`, which is 19 before column 30. -/
  length_le : graph.length ≤ 18
  /-- The opening is a walk. -/
  walks : graph.Walks opening 30
  /-- The state before column 30 is listed, with all the symbols from `m` on as its queue. -/
  start : Listed (stateAt graph opening 30 11)
  /-- Every listed record is admissible. -/
  admissible : ∀ state, Listed state → state.record.Admissible
  /-- Whatever follows from a listed state is listed. -/
  expands : ∀ state, Listed state → Expands graph Listed state

/-! ## The induction -/

variable {graph : Graph} {Listed : State → Prop} {q : Nat → Nat} {n length : Nat}

private theorem getElem?_symbolsBefore (i k : Nat) :
    (symbolsBefore q (i + k + 1))[k]? = some (symbolAt q i) := by
  induction k with
  | zero => rfl
  | succ k ih => exact ih

private theorem shows_stateAt (long : 4 ≤ graph.length) (four_le : 4 ≤ freeRow q n) :
    (stateAt graph q n length).view.Shows q (freeRow q n) := by
  refine ⟨four_le, fun i (visible : i < length + 4) => ?_⟩
  have stop : freeRow q n + length = freeRow q n - 4 + i + (length + 3 - i) + 1 := by omega
  simp only [State.view, stateAt, List.getD_eq_getElem?_getD]
  rw [List.getElem?_take_of_lt (by omega), stop, getElem?_symbolsBefore, Option.getD_some]

private theorem extend_stateAt :
    (stateAt graph q n length).extend (symbolAt q (freeRow q n + length)) =
      stateAt graph q n (length + 1) :=
  rfl

private theorem next_stateAt (visible : (outcomeAt q n).advance < length) :
    (stateAt graph q n length).next graph (outcomeAt q n) =
      stateAt graph q (n + 1) (length - (outcomeAt q n).advance) := by
  have grows := freeRow_mono q (Nat.le_add_right n 1)
  simp only [State.next, stateAt, outcomeAt, List.take_take, State.mk.injEq, true_and] at visible ⊢
  constructor
  · congr 2 <;> omega
  · rw [← List.take_succ_cons, List.take_take, Nat.min_eq_left (Nat.le_succ _), symbolsBefore]

/-- Some true state before column `n` is listed, and its queue lies in the past. -/
private def Lists (graph : Graph) (Listed : State → Prop) (q : Nat → Nat) (n : Nat) : Prop :=
  ∃ length, freeRow q n + length ≤ n ∧ Listed (stateAt graph q n length)

/-- The true branch is among those of a true state. -/
private theorem Closed.follow (closed : Closed graph Listed) (hq : IsGreedy q) (late : 30 ≤ n)
    (walks : graph.Walks q n) (bounded : (recordAt q n).Bounded) (past : freeRow q n + length ≤ n)
    (expands : Expands graph Listed (stateAt graph q n length)) :
    graph.Allows q n ∧ Lists graph Listed q (n + 1) := by
  have ⟨large, _⟩ := hq.freeRow_large late
  have input {length} (past : freeRow q n + length ≤ n) :
      TrueInput q n (stateAt graph q n length).view :=
    ⟨hq, shows_stateAt closed.length_ge (by omega), past, bounded.lead_ge⟩
  generalize is_true : stateAt graph q n length = state at expands
  induction expands generalizing length with
  | done result edge listed =>
    -- By the step lemma, the branch writes the true symbol and ends in the true next state.
    subst is_true
    obtain ⟨rfl, visible : _ < length⟩ := (input past).step_eq result
    rw [next_stateAt visible] at listed
    refine ⟨edge, _, ?_, listed⟩
    simp only [outcomeAt] at visible ⊢
    omega
  | need result _ ih =>
    -- The symbol that the step asks for lies in the past, so it labels an edge.
    subst is_true
    have earlier : freeRow q n + length < n := (input past).lt_of_step_eq_none late bounded result
    have allowed := walks _ (by have := closed.length_le; omega) earlier
    refine ih _ ?_ (length := length + 1) earlier extend_stateAt.symm
    simpa [stateAt, Graph.Allows, List.take_take] using allowed

/-- Before every column from 30 on, the symbols so far are a walk and the true state is listed. -/
private theorem Closed.invariant (closed : Closed graph Listed) (hq : IsGreedy q) (late : 30 ≤ n) :
    graph.Walks q n ∧ Lists graph Listed q n := by
  induction late with
  | refl =>
    rw [hq.eq_opening]
    exact ⟨closed.walks, 11, by decide +kernel, closed.start⟩
  | @step n late ih =>
    have ⟨walks, length, past, listed⟩ := ih
    have ⟨allows, lists⟩ := closed.follow hq late walks (closed.admissible _ listed).bounded past
      (closed.expands _ listed)
    refine ⟨fun i low high => ?_, lists⟩
    obtain earlier | rfl := Nat.lt_succ_iff_lt_or_eq.1 high
    · exact walks i low earlier
    · exact allows

/-- If any graph and set of states are closed, every record from column 30 on is admissible. -/
theorem Closed.isTame (closed : Closed graph Listed) (hq : IsGreedy q) : IsTame q where
  greedy := hq
  admissible _ late :=
    have ⟨_, _, _, listed⟩ := closed.invariant hq late
    closed.admissible _ listed

end Queens.History
