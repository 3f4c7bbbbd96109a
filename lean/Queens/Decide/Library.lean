module

public import Queens.Automaton.Labels.Certified
public import Queens.Decide.Floors
public import Queens.Decide.LibraryData

/-!
# Tables 0, 1 and 2 are the graphs of `q`, `⌊nφ⌋` and `⌊n/φ⌋`

The library's other tables serve this proof alone. Tables 3 to 6 say `x < y`, `x = y + 1`, `y = G x`
and `x = y + z`. For each of the eleven outputs `j` of the row automaton, table `7 + j` accepts the
columns with that output, and table `18 + j` is the line on which their queens stand.
-/

@[expose] public section

namespace Queens.Decide.Library

open Kernel Zeckendorf Automaton

/-- Table `k` of the library. -/
noncomputable def table : Nat → Table := numbered tables

/-- The library has a check for this fact. -/
private noncomputable def has (fact : Fact) : Bool := (checks.map (Check.fact table)).contains fact

private theorem holds (fact : Fact) (h : has fact = true := by decide +kernel) :
    fact.Holds id table :=
  pass.facts valid id fact (List.contains_iff_mem.1 h)

/-- The fact that table `k` says what a comparison says. -/
private abbrev says (arity k : Nat) (how : Comparison) (left right : Term) : Fact :=
  ⟨arity, .iff (.accepts k (Term.vars arity)) (.compare how left right)⟩

/-- The fact that where tables `i` and `j` accept, table `k` does or does not. -/
private abbrev rule (arity i : Nat) (xs : List Nat) (j : Nat) (ys : List Nat) (answer : Bool)
    (k : Nat) (zs : List Nat) : Fact :=
  ⟨arity, .imp (.accepts i (xs.map .var)) <| .imp (.accepts j (ys.map .var)) <|
    .imp ((Formula.accepts k (zs.map .var)).signed !answer) (.truth false)⟩

/-! ## The floors -/

private theorem accepts_floorDivPhi : ∀ n, (table 2).Accepts [n, floorDivPhi n]
  | 0 => by
    rw [floorDivPhi_zero, Table.Accepts, Table.state_root (by decide)]
    decide +kernel
  | n + 1 => floorDivPhi_succ n ▸ Classical.byContradiction (
    holds (rule 3 4 [0, 2] 5 [2, 1] true 2 [0, 1]) (by decide +kernel) [n + 1, G n, n] rfl
      ((holds (says 2 4 .eq (.var 0) (.add (.var 1) (.const 1))) (by decide +kernel) [n + 1, n] rfl).2 rfl)
      ((holds (says 2 5 .eq (.var 1) (.apply 3 (.var 0))) (by decide +kernel) [n, G n] rfl).2 rfl))

private theorem accepts_floorMulPhi (n : Nat) : (table 1).Accepts [n, floorMulPhi n] :=
  have sum := holds (says 3 6 .eq (.var 0) (.add (.var 1) (.var 2)))
  have step := holds (rule 3 2 [0, 2] 6 [1, 0, 2] true 1 [0, 1])
  Classical.byContradiction <| step [n, floorMulPhi n, floorDivPhi n] rfl (accepts_floorDivPhi n)
    ((sum [floorMulPhi n, n, floorDivPhi n] rfl).2 (floorMulPhi_eq n))

/-! ## The queens -/

/-- `u` in output number `j`. -/
private def upperOf (j : Nat) : Nat := j / 8

/-- `c + 8` in output number `j`. -/
private def codeOf (j : Nat) : Nat := j + 5 - 6 * upperOf j

/-- The table of the line of output number `j`. That of output 3 is `y = G x`. -/
private def lineOf (j : Nat) : Nat := if j = 3 then 5 else 18 + j

/-- State `s` of the row automaton is state `s + 2` of table 7, and the table of its output accepts
there. -/
private noncomputable def copies (s : Nat) : Bool :=
  force (Nat.add s 2) fun copy =>
    allFew (rows.children s) (fun d => Nat.beq ((table 7).next copy d) (Nat.add (rows.next s d) 2)) &&!
      force (rows.upper s) fun u => force (rows.offsetCode s) fun code =>
        force (code + 6 * u - 5) fun j =>
          Nat.blt j 11 &&! Nat.beq (upperOf j) u &&! Nat.beq (codeOf j) code &&!
            Nat.beq (bit (table (7 + j)).accept copy) 1

private theorem all_copies : allBelow rows.size copies = true := by decide +kernel

/-- What the library has for each output. -/
private theorem outputs : ∀ j < 11,
    (table (7 + j)).targets = (table 7).targets ∧ (table (7 + j)).start = 2 ∧
    has (says 2 (lineOf j) .eq (.add (.var 1) (.const 8))
      (.add (.apply 3 (.var 0)) (.add (.times false (upperOf j) (.var 0)) (.const (codeOf j))))) ∧
    has (rule 2 (7 + j) [0] (lineOf j) [0, 1] true 0 [0, 1]) := by
  decide +kernel

private theorem state_eq {q : Nat → Nat} (h : rows.Computes q) {j : Nat} (hj : j < 11) (n : Nat) :
    (table (7 + j)).state [n] = rows.stateAt n + 2 := by
  have ⟨targets, start, _⟩ := outputs j hj
  induction n using tree_induction with
  | root => exact (Table.state_root (by decide)).trans start
  | child p d hd ih =>
    have copy := allBelow_eq_true.1 all_copies _ (h.lt_size p)
    simp only [copies, force_eq, both_eq, Bool.and_eq_true, allFew_eq_true, Nat.beq_eq] at copy
    have next := copy.1 d (by have := h.children_eq p; omega)
    rw [(show (table (7 + j)).Valid from valid.numbered _).state_eq, List.map_singleton, parent_child hd,
      ih, letter, lastDigit_child hd, Table.next, targets]
    exact next.trans (congrArg (· + 2) (stateAt_child h.loop hd).symm)

private theorem accepts_row {q : Nat → Nat} (hq : IsGreedy q) (n : Nat) :
    (table 0).Accepts [n, q n] := by
  have h := rows_computes hq
  have copy := allBelow_eq_true.1 all_copies _ (h.lt_size n)
  simp only [copies, force_eq, both_eq, Bool.and_eq_true, Nat.beq_eq, Nat.blt_eq, bit_eq,
    Bool.toNat_eq_one] at copy
  generalize rows.offsetCode _ + _ - 5 = j at copy
  obtain ⟨-, hj, upper, code, accepted⟩ := copy
  have ⟨_, _, line, step⟩ := outputs j hj
  have row : q n + 8 = G n + (upperOf j * n + codeOf j) := by
    have := h.row_eq n
    rw [Automaton.Table.offset, ← upper, ← code, ← Int.natCast_mul] at this
    omega
  have column : (table (7 + j)).Accepts [n] := by rw [Table.Accepts, state_eq h hj]; exact accepted
  exact Classical.byContradiction <|
    holds _ step [n, q n] rfl column ((holds _ line [n, q n] rfl).2 row)

/-! ## The three graphs -/

private theorem not_lt {k : Nat} (hk : k < 3) {x y z : Nat} (first : (table k).Accepts [x, y])
    (second : (table k).Accepts [x, z]) : ¬ y < z :=
  have less := holds (says 2 3 .lt (.var 0) (.var 1))
  have single : ∀ k < 3, has (rule 3 k [0, 1] k [0, 2] false 3 [1, 2]) := by decide +kernel
  fun lt => holds _ (single k hk) [x, y, z] rfl first second ((less [y, z] rfl).2 lt)

theorem accepts_iff {q : Nat → Nat} (hq : IsGreedy q) {k : Nat} (hk : k < 3) (x y : Nat) :
    (table k).Accepts [x, y] ↔ y = function q k x := by
  have graph : (table k).Accepts [x, function q k x] :=
    match k, hk with
    | 0, _ => accepts_row hq x
    | 1, _ => accepts_floorMulPhi x
    | 2, _ => accepts_floorDivPhi x
  exact ⟨fun h => by have := not_lt hk h graph; have := not_lt hk graph h; omega, (· ▸ graph)⟩

end Queens.Decide.Library
