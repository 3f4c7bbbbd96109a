module

public import Queens.Zeckendorf.Digits
public import Queens.Certify.Cells

/-!
# A row automaton, packed for the kernel

The theorems speak of a list of states, which the kernel would have to walk for every look-up. The
checkers use a `Table` in its place. `Table.Computes` says that a table gives every queen, in terms
of the Zeckendorf tree, and `Computes.answer_eq` carries that over to the list and the digits.
-/

@[expose] public section

namespace Queens.Automaton

open Kernel Zeckendorf

/-- A row automaton. Its look-ups are fast on states that have been through `force`. -/
structure Table where
  /-- The number of states. -/
  size : Nat
  /-- An array of 38 bits a state: two targets of 16, whether the second exists, `u`, `c + 8`. -/
  cells : Nat

namespace Table

variable (t : Table)

/-- The packed form of a list of states. -/
def ofStates (states : Array RowState) : Table where
  size := states.size
  cells := packCells 38 <| states.map fun s =>
    s.next.getD 0 0 ||| s.next.getD 1 0 <<< 16 ||| (s.next.length - 1) <<< 32 |||
      s.upper <<< 33 ||| (s.offset + 8).toNat <<< 34

/-- All that the table says of state `s`. -/
def entry (s : Nat) : Nat := cell t.cells (nat_lit 38) s

/-- The state that follows `s` on the digit `d`, for `d < t.children s`. -/
def next (s d : Nat) : Nat := bitField (t.entry s) (Nat.mul d (nat_lit 16)) (nat_lit 16)

/-- How many digits may follow state `s`: 1 or 2. -/
def children (s : Nat) : Nat := Nat.add (bitField (t.entry s) (nat_lit 32) (nat_lit 1)) (nat_lit 1)

/-- The output `u` of state `s`. -/
def upper (s : Nat) : Nat := bitField (t.entry s) (nat_lit 33) (nat_lit 1)

/-- The output `c` of state `s`, plus 8. -/
def offsetCode (s : Nat) : Nat := bitField (t.entry s) (nat_lit 34) (nat_lit 4)

/-- The output `c` of state `s`. -/
def offset (s : Nat) : Int := (t.offsetCode s : Int) - 8

theorem children_cases (s : Nat) : t.children s = 1 ∨ t.children s = 2 := by
  have := bitField_lt (t.entry s) 32 1
  change bitField (t.entry s) 32 1 + 1 = 1 ∨ bitField (t.entry s) 32 1 + 1 = 2
  omega

/-- State `s`, unpacked. -/
def state (s : Nat) : RowState :=
  ⟨(List.range (t.children s)).map (t.next s), t.upper s, t.offset s⟩

/-- The states, unpacked. -/
def toList : List RowState := (List.range t.size).map t.state

/-- `next` lists the states that follow `s`. -/
noncomputable def hasNext (s : Nat) (next : List Nat) : Bool :=
  next.rec false fun first rest _ => Nat.beq first (t.next s (nat_lit 0)) &&!
    rest.rec (Nat.beq (t.children s) (nat_lit 1)) fun second rest _ =>
      rest.rec (Nat.beq (t.children s) (nat_lit 2) &&! Nat.beq second (t.next s (nat_lit 1)))
        fun _ _ _ => false

/-- `offset + 8 = code`, with no arithmetic of integers to unfold. -/
noncomputable def hasCode (offset : Int) (code : Nat) : Bool :=
  offset.rec (fun n => Nat.beq (Nat.add n (nat_lit 8)) code)
    fun n => Nat.beq (Nat.add n code) (nat_lit 7)

/-- `state` is state `s` of the table. -/
noncomputable def hasState (s : Nat) (state : RowState) : Bool :=
  state.rec fun next upper offset =>
    Nat.beq upper (t.upper s) &&! hasCode offset (t.offsetCode s) &&! t.hasNext s next

private theorem eq_of_hasState {t : Table} {s : Nat} {state : RowState}
    (h : t.hasState s state = true) : state = t.state s := by
  obtain ⟨next, upper, offset⟩ := state
  simp only [hasState, both_eq, Bool.and_eq_true, Nat.beq_eq] at h
  obtain ⟨rfl, code, listed⟩ := h
  obtain rfl : offset = t.offset s := by
    rcases offset with n | n <;> have := Nat.eq_of_beq_eq_true code <;>
      simp only [Nat.add_eq, offset, Int.ofNat_eq_natCast] at this ⊢ <;> omega
  rcases next with _ | ⟨_, _ | ⟨_, _ | _⟩⟩ <;> simp [hasNext] at listed <;>
    simp [state, listed, List.range_succ]

/-- `states` are the states of the table from number `s` on. -/
noncomputable def lists (states : List RowState) : (s : Nat) → Bool :=
  states.rec (Nat.beq · t.size) fun state _ rest s =>
    t.hasState s state &&! force (Nat.add s (nat_lit 1)) rest

theorem eq_toList_of_lists {t : Table} {states : List RowState} (h : t.lists states 0 = true) :
    states = t.toList := by
  suffices ∀ s, t.lists states s = true →
      s + states.length = t.size ∧ states = (List.range' s states.length).map t.state by
    obtain ⟨size, same⟩ := this 0 h
    rwa [toList, ← size, Nat.zero_add, List.range_eq_range']
  clear h
  induction states with
  | nil => exact fun s h => ⟨Nat.eq_of_beq_eq_true h, rfl⟩
  | cons state rest ih =>
    intro s (h : (t.hasState s state &&! t.lists rest (s + 1)) = true)
    rw [both_eq, Bool.and_eq_true] at h
    obtain ⟨size, same⟩ := ih _ h.2
    exact ⟨by rw [List.length_cons]; omega, by rw [eq_of_hasState h.1]; exact congrArg _ same⟩

/-- The state of column `n`. -/
abbrev stateAt (n : Nat) : Nat := Zeckendorf.stateAt t.next 0 n

/-- The table can be run on the digits of every number, and it gives the rows `q`. -/
structure Computes (q : Nat → Nat) : Prop where
  /-- Leading zeros do not matter. -/
  loop : t.next 0 0 = 0
  /-- No run leaves the table. -/
  lt_size : ∀ n, t.stateAt n < t.size
  /-- A state has as many children as its columns have. -/
  children_eq : ∀ n, t.children (t.stateAt n) + lastDigit n = 2
  /-- The output `u` tells the upper columns. -/
  upper_eq : ∀ n, t.upper (t.stateAt n) = if n < q n then 1 else 0
  /-- `q(n) = G(n) + c + u·n`. -/
  row_eq : ∀ n, (q n : Int) = G n + t.offset (t.stateAt n) + t.upper (t.stateAt n) * n

variable {t} {q : Nat → Nat}

private theorem run_concat (table : List RowState) (i d : Nat) (digits : List Nat) :
    run table i (digits ++ [d]) =
      (run table i digits).bind fun state => state.next[d]?.bind (table[·]?) := by
  induction digits generalizing i with
  | nil => rfl
  | cons _ _ ih => simp [run, ih, Option.bind_assoc]

theorem Computes.run_eq (h : t.Computes q) {n : Nat} {digits : List Nat}
    (hn : IsZeckendorf n digits) : run t.toList 0 digits = some (t.state (t.stateAt n)) := by
  have listed (n) : t.toList[t.stateAt n]? = some (t.state (t.stateAt n)) := by
    simp [toList, h.lt_size n]
  refine digits_induction
    (motive := fun n digits => run t.toList 0 digits = some (t.state (t.stateAt n)))
    (listed 0) (fun p d digits hd ih => ?_) hn
  have : d < t.children (t.stateAt p) := by have := h.children_eq p; omega
  rw [run_concat, ih, ← listed (firstChild p + d)]
  simp [state, this, stateAt_child h.loop hd]

/-- The list of states answers the digits of `n` with `q n`. -/
theorem Computes.answer_eq (h : t.Computes q) {n : Nat} {digits : List Nat}
    (hn : IsZeckendorf n digits) : answer t.toList digits = some (q n : Int) := by
  simp [answer, h.run_eq hn, fibSum_one_eq_G hn, hn.2.2, h.row_eq n, state]

end Table

end Queens.Automaton
