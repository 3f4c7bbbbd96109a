module

public import Queens.Golden.Closure
public import Queens.Golden.Fast.Check

/-!
# A certificate that passes the check is closed

The numerals of a certificate stand for a graph and a set of states, and `Certificate.check` tests
`Closed` of those (`Certificate.check_sound`). This file only translates; the induction is in
`Golden/Closure.lean`.
-/

@[expose] public section

namespace Queens.History

open Kernel Word

/-! ## From numbers to words -/

/-- The word of the last `length` symbols that a number spells. -/
def digits : (length word : Nat) → List Nat
  | 0, _ => []
  | length + 1, word => word % 4 :: digits length (word / 4)

/-- The number that spells a word. -/
def ofDigits (word : List Nat) : Nat :=
  word.foldr (fun symbol rest => symbol + 4 * rest) 0

section
variable {length k word symbol : Nat}

private theorem ofDigits_digits : ofDigits (digits length word) = word % 4 ^ length := by
  induction length generalizing word with
  | zero => exact (Nat.mod_one _).symm
  | succ length ih => rw [Nat.pow_succ', Nat.mod_mul, ← ih]; rfl

private theorem digits_mod : digits length (word % 4 ^ length) = digits length word := by
  induction length generalizing word with
  | zero => rfl
  | succ length ih =>
    rw [digits, digits, Nat.pow_succ', Nat.mod_mul_right_mod, Nat.mod_mul_right_div_self, ih]

private theorem take_digits (h : k ≤ length) : (digits length word).take k = digits k word := by
  induction k generalizing length word with
  | zero => rfl
  | succ k ih =>
    obtain ⟨length, rfl⟩ := Nat.exists_eq_add_one.2 (Nat.zero_lt_of_lt h)
    rw [digits, List.take_succ_cons, ih (by omega), digits]

private theorem getD_digits (h : k < length) :
    (digits length word).getD k 0 = word / 4 ^ k % 4 := by
  obtain ⟨length, rfl⟩ := Nat.exists_eq_add_of_le' h
  induction k generalizing word with
  | zero => simp [digits]
  | succ k ih => rw [Nat.pow_succ', ← Nat.div_div_eq_div_mul, ← ih (by omega)]; rfl

private theorem digits_append (small : symbol < 4) :
    digits (length + 1) (append word symbol) = symbol :: digits length word := by
  simp only [digits, append, Nat.add_eq, Nat.mul_eq]
  congr 2 <;> omega

private theorem digits_wordAt {q : Nat → Nat} {stop : Nat} (h : length ≤ stop) :
    digits length (wordAt q stop length) = (symbolsBefore q stop).take length := by
  induction length generalizing stop with
  | zero => rfl
  | succ length ih =>
    obtain ⟨stop, rfl⟩ := Nat.exists_eq_add_one.2 (Nat.zero_lt_of_lt h)
    rw [← append_wordAt, digits_append (symbolAt_lt ..), ih (by omega)]
    rfl

end

private theorem of_allIn {set symbol : Nat} {p : Nat → Bool} (h : allIn set p = true)
    (small : symbol < 4) (mem : set.testBit symbol = true) : p symbol = true := by
  simp only [allIn, force_eq, both_eq, pick_eq, Bool.and_eq_true] at h
  obtain rfl | rfl | rfl | rfl : symbol = 0 ∨ symbol = 1 ∨ symbol = 2 ∨ symbol = 3 := by omega
  all_goals simp only [mem, if_true] at h; simp only [h]

private theorem symbol_lt_of_step {record : Record} {view : View} {outcome : Outcome}
    (h : step record view = some outcome) : outcome.symbol < 4 := by
  simp only [step, Option.ite_none_left_eq_some, Option.bind_eq_some_iff,
    Option.map_eq_some_iff] at h
  obtain ⟨_, choice, _, _, _, rfl⟩ := h
  exact (by decide : ∀ a b : Bool, 2 * a.toNat + b.toNat < 4) _ _

/-! ## What a certificate stands for -/

namespace Certificate

/-- The graph that the certificate lists. -/
def toGraph (c : Certificate) : Graph where
  length := c.historyLength
  Edge word symbol := symbol < 4 ∧ (c.edges (ofDigits word)).testBit symbol = true

/-- The state that these numerals stand for. -/
def toState (c : Certificate) (state : PackedState) : State where
  record := .unpack state.record
  input := digits (c.historyLength + state.length) state.input
  length := state.length
  output := digits c.historyLength state.output

/-- The certificate lists the state. -/
def Lists (c : Certificate) (state : State) : Prop :=
  ∃ packed ∈ c.states.toList, packed.output < 4 ^ c.historyLength ∧ c.toState packed = state

variable {c : Certificate} {record input length output : Nat}

private theorem lists_of_holds (h : c.holds record input length (output % 4 ^ c.historyLength)) :
    c.Lists (c.toState ⟨record, input, length, output⟩) := by
  rw [holds, force_eq] at h
  have ⟨⟨_, _, _, _⟩, mem, same⟩ := Tree.exists_mem_of_find h
  simp only [both_eq, Bool.and_eq_true, Nat.beq_eq] at same
  obtain ⟨rfl, rfl, rfl, rfl⟩ := same
  exact ⟨_, mem, Nat.mod_lt _ (Nat.pow_pos (by decide)), by simp only [toState, digits_mod]⟩

private theorem view_toState (long : 4 ≤ c.historyLength) :
    (c.toState ⟨record, input, length, output⟩).view =
      .ofWord (input % 4 ^ (length + 4)) length := by
  simp only [State.view, toState, View.ofWord, View.mk.injEq, true_and]
  funext i
  have visible : length + 3 - i < length + 4 := by omega
  rw [← getD_digits visible, digits_mod, getD_digits visible, getD_digits (by omega)]

/-- `expand` tests `Expands`. -/
private theorem expands_of_expand (long : 4 ≤ c.historyLength)
    (small : output < 4 ^ c.historyLength) {fuel : Nat}
    (h : c.expand fuel record output input length = true) :
    Expands c.toGraph c.Lists (c.toState ⟨record, input, length, output⟩) := by
  induction fuel generalizing input length with | zero => contradiction | succ fuel ih =>
  rw [expand, iterate_succ, ← expand, expandOnce] at h
  simp only [force_eq, hasBit_eq, suffix_eq, Nat.add_eq, Nat.sub_eq, packedStep_eq,
    ← view_toState (record := record) (output := output) long] at h
  cases result : step (.unpack record) (c.toState ⟨record, input, length, output⟩).view with
  | none =>
    simp only [result, both_eq, Bool.and_eq_true] at h
    refine .need result fun symbol ⟨lt, edge⟩ => ?_
    simp only [toState, toGraph, take_digits (Nat.le_add_right ..), ofDigits_digits] at edge
    have checked := of_allIn h.2 lt edge
    have branch := ih checked
    simpa only [toState, State.extend, ← Nat.add_assoc, Nat.succ_eq_add_one, digits_append lt]
      using branch
  | some outcome =>
    have lt := symbol_lt_of_step result
    by_cases fits : Record.unpack outcome.next.pack = outcome.next <;>
      simp only [result, Record.pack?, force_eq, fits, ↓reduceIte, both_eq, Bool.and_eq_true,
        Bool.false_eq_true] at h
    have ⟨edge, holds⟩ := h
    refine .done result ⟨lt, ?_⟩ ?_
    · rwa [toState, ofDigits_digits, Nat.mod_eq_of_lt small]
    · have listed := lists_of_holds holds
      simp only [toState, State.next, toGraph, fits, digits_mod, ← digits_append lt] at listed ⊢
      rwa [take_digits (by omega), take_digits (by omega)]

/-- **Soundness.** The graph and the states of any certificate that passes the check are closed. -/
theorem check_sound (c : Certificate) (h : c.check = true) : Closed c.toGraph c.Lists := by
  simp only [check, checkStart, force_eq, Tree.all_eq_true, Bool.and_eq_true, Bool.or_eq_true,
    decide_eq_true_eq, List.all_eq_true, List.mem_range, and_assoc] at h
  obtain ⟨long, short, walks, start, -, states⟩ := h
  simp only [checkState, both_eq, Bool.and_eq_true, decide_eq_true_eq] at states
  refine ⟨long, short, ?walks, ?start, ?admissible, ?expands⟩
  case walks =>
    intro i (low : c.historyLength < i) high
    refine ⟨symbolAt_lt .., ?_⟩
    rw [toGraph, ← digits_wordAt (Nat.le_of_lt low), ofDigits_digits, wordAt_mod (Nat.le_refl _)]
    exact (walks i high).resolve_left (by omega)
  case start =>
    have ⟨row, fits⟩ : freeRow opening 30 = 19 ∧
        Record.unpack (recordAt opening 30).pack = recordAt opening 30 := by decide +kernel
    rw [← wordAt_mod (Nat.le_refl c.historyLength)] at start
    have listed := lists_of_holds start
    simp only [toState] at listed
    rw [digits_wordAt (by omega), digits_wordAt (by omega), fits] at listed
    rwa [stateAt, row]
  case admissible =>
    rintro _ ⟨packed, mem, -, rfl⟩
    exact (states packed mem).1
  case expands =>
    rintro _ ⟨packed, mem, small, rfl⟩
    exact expands_of_expand long small (states packed mem).2

end Certificate

end Queens.History
