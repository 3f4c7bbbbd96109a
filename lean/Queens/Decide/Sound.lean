module

public import Queens.Decide.LibraryData
public import Queens.Decide.Script
public import Queens.Statement
import Queens.Automaton.Bounds.Rounding
import Queens.Automaton.Labels.Certified
import Queens.Certify.Import
import Queens.Golden.Field

/-!
# Soundness

The library's three tables are the graphs of `q` and the floors. So a certificate whose checks pass and
whose script runs proves its claim.
-/

@[expose] public section

/-! ## The two floors, in terms of Hofstadter's `G` -/

namespace Queens.Decide

open Zeckendorf Lean.Grind

attribute [local instance] Semiring.natCast Ring.intCast

/-- `m + G(n) < mφ < m + G(n) + 1` for `m = n + 1`, said with integers. -/
private theorem golden_bounds (n : Nat) :
    LtTimesGolden ((n + 1 + G n : Nat)) (n + 1 : Nat) ∧
      LtTimesGolden (-(n + 1 + G n + 1 : Nat)) (-(n + 1 : Nat)) := by
  obtain ⟨K, _, _, _, _, _, _, φ, hφ⟩ := Phi.exists_field
  have floor := Automaton.G_eq_floor hφ n
  rw [hφ.div_eq] at floor
  simp only [hφ.ltTimesGolden_iff, Ring.intCast_neg]
  erw [Ring.intCast_natCast, Ring.intCast_natCast, Ring.intCast_natCast]
  simp only [Semiring.natCast_add, Semiring.natCast_one]
  grind only

theorem floorMulPhi_succ (n : Nat) : floorMulPhi (n + 1) = n + 1 + G n := by
  have ⟨low, high⟩ := golden_bounds n
  generalize n + 1 = m at *
  generalize G n = g at *
  rw [LtTimesGolden, show 2 * ((m + g : Nat) : Int) - m = (m + 2 * g : Nat) by omega] at low
  rw [LtTimesGolden, show 2 * -((m + g + 1 : Nat) : Int) - -(m : Int) = -(m + 2 * g + 2 : Nat) by omega]
    at high
  simp only [Int.natAbs_neg, Int.natAbs_natCast, Int.neg_mul, ← Int.natCast_mul] at low high
  have below := Nat.sqrt_le (5 * (m * m))
  have above := Nat.lt_succ_sqrt (5 * (m * m))
  have : m + 2 * g < (5 * (m * m)).sqrt + 1 := Nat.mul_self_lt_mul_self_iff.1 (by
    rw [Nat.succ_eq_add_one] at above; omega)
  have : (5 * (m * m)).sqrt < m + 2 * g + 2 := Nat.mul_self_lt_mul_self_iff.1 (by omega)
  unfold floorMulPhi
  omega

theorem floorMulPhi_zero : floorMulPhi 0 = 0 := by decide +kernel

theorem floorDivPhi_zero : floorDivPhi 0 = 0 := floorMulPhi_zero

theorem floorDivPhi_succ (n : Nat) : floorDivPhi (n + 1) = G n := by
  rw [floorDivPhi, floorMulPhi_succ, Nat.add_sub_cancel_left]

theorem floorMulPhi_eq : ∀ n, floorMulPhi n = n + floorDivPhi n
  | 0 => by rw [floorMulPhi_zero, floorDivPhi_zero]
  | n + 1 => by rw [floorMulPhi_succ, floorDivPhi_succ]

end Queens.Decide

/-!
## Tables 0, 1 and 2 are the graphs of `q`, `⌊nφ⌋` and `⌊n/φ⌋`

The library's other tables serve this proof alone. Tables 3 to 6 say `x < y`, `x = y + 1`, `y = G x`
and `x = y + z`. For each of the eleven outputs `j` of the row automaton, table `7 + j` accepts the
columns with that output, and table `18 + j` is the line on which their queens stand.
-/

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

/-! ### The floors -/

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

/-! ### The queens -/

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

private theorem all_copies : allBelow rows.size copies = true := by
  kernel_check_pieces .below _ _ 64

/-- What the library has for each output. -/
private theorem outputs : ∀ j < 11,
    (table (7 + j)).targets = (table 7).targets ∧ (table (7 + j)).start = 2 ∧
    has (says 2 (lineOf j) .eq (.add (.var 1) (.const 8))
      (.add (.apply 3 (.var 0)) (.add (.times (upperOf j) (.var 0)) (.const (codeOf j))))) ∧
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

/-! ### The three graphs -/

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

/-! ## The checker is sound, for every certificate -/

namespace Queens.Decide

/-- The tables of a certificate: the library's three, and then its own. -/
noncomputable def withLibrary (own : List Table) : List Table :=
  Library.table 0 :: Library.table 1 :: Library.table 2 :: own

/-- Table `k` is the graph of function `k`. -/
def graph (k : Nat) : Fact :=
  ⟨2, .iff (.accepts k [.var 0, .var 1]) (.compare .eq (.var 1) (.apply k (.var 0)))⟩

/-- The facts of a certificate: the library's three, and then those of its checks. -/
noncomputable def facts (own : List Table) (checks : List Check) : List Fact :=
  graph 0 :: graph 1 :: graph 2 :: checks.map (Check.fact (numbered (withLibrary own)))

/-- If the tables are valid, the checks pass and the script runs, then the claim is true. -/
theorem sound {q : Nat → Nat} (hq : IsGreedy q) {own : List Table} {checks : List Check}
    {script : Script} {claim : Formula} (valid : AllValid own)
    (pass : AllPass (numbered (withLibrary own)) checks)
    (run : script.proves (facts own checks) claim = true) :
    claim.Holds q (numbered (withLibrary own)) [] := by
  have library : ∀ k, (Library.table k).Valid := Library.valid.numbered
  have valid : AllValid (withLibrary own) := by
    simp only [AllValid, withLibrary, List.forall_mem_cons]
    exact ⟨library 0, library 1, library 2, valid⟩
  have graphs (k) (hk : k < 3) (same : numbered (withLibrary own) k = Library.table k) :
      (graph k).Holds q (numbered (withLibrary own)) :=
    fun xs length => match xs, length with
      | [x, y], _ => show (numbered (withLibrary own) k).Accepts [x, y] ↔ _ from
        same ▸ Library.accepts_iff hq hk x y
  refine Script.sound ?_ run
  simp only [facts, List.forall_mem_cons]
  exact ⟨graphs 0 (by decide) rfl, graphs 1 (by decide) rfl, graphs 2 (by decide) rfl,
    pass.facts valid q⟩

end Queens.Decide
