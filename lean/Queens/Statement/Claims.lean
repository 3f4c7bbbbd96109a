module

public import Queens.Statement
public import Queens.Statement.Automaton
public import Queens.Statement.Oeis

/-!
# The words of a claim

Besides `q`, Lean's own arithmetic and logic, and the counts and OEIS entries of the other statement
files, a claim may use the functions of this file and `HasDigits`. It imports nothing of the proof.
-/

@[expose] public section

namespace Queens

/-- `⌊nφ⌋ = ⌊(n + √(5n²))/2⌋`. -/
def floorMulPhi (n : Nat) : Nat := (n + Nat.sqrt (5 * (n * n))) / 2

/-- `⌊n/φ⌋ = ⌊nφ⌋ − n`. -/
def floorDivPhi (n : Nat) : Nat := floorMulPhi n - n

noncomputable section

variable (q : Nat → Nat) (n : Nat)

/-- The column of the queen in row `n`. Every row has just one (`rows_once`). -/
def qInv : Nat := Classical.epsilon fun column => q column = n

/-- Column number `n` of those whose queens are on or above the diagonal. Both count from 0. -/
def upperColumn : Nat := A275884 q (n + 1) - 1

/-- Column number `n` of those whose queens are below the diagonal. Both count from 0. -/
def lowerColumn : Nat := A199134 q (n + 1) - 1

/-- The rows, where all counts from 0. -/
def A275895 : Nat := q n

/-- The columns by row, where all counts from 0. -/
def A275896 : Nat := qInv q n

/-- The upper columns, where all counts from 0. -/
def A275894 : Nat := upperColumn q n

/-- The lower columns, where all counts from 0. -/
def A275893 : Nat := lowerColumn q n

/-- The rows. Here and below, all counts from 1, and term 0 means nothing. -/
def A065188 : Nat := q (n - 1) + 1

/-- The columns by row. -/
def A065189 : Nat := qInv q (n - 1) + 1

/-- How far above the diagonal the queen of column `n` is. -/
def A065185 : Int := (A065188 q n : Int) - n

/-- How many of the first `n` queens are on or above the diagonal. -/
def A275890 : Nat := upperCount q (n - 1) + 1

/-- How many of the first `n` queens are below the diagonal. -/
def A275891 : Nat := lowerCount q (n - 1)

/-- The difference of those two counts. -/
def A275892 : Int := (A275890 q n : Int) - A275891 q n

end

/-- A regular expression for lists of digits. -/
inductive Pattern where
  /-- No digit at all. -/
  | empty
  /-- One digit. -/
  | digit (d : Nat)
  /-- One pattern and then the other. -/
  | concat (first second : Pattern)
  /-- One pattern or the other. -/
  | union (left right : Pattern)
  /-- A pattern any number of times. -/
  | star (body : Pattern)
  deriving BEq, ReflBEq, LawfulBEq

namespace Pattern

/-- The pattern matches the digits. -/
inductive Matches : Pattern → List Nat → Prop where
  /-- No digit at all. -/
  | empty : Matches empty []
  /-- One digit. -/
  | digit (d : Nat) : Matches (digit d) [d]
  /-- One pattern and then the other. -/
  | concat {p r u v} : Matches p u → Matches r v → Matches (concat p r) (u ++ v)
  /-- The first alternative. -/
  | left {p r u} : Matches p u → Matches (union p r) u
  /-- The second alternative. -/
  | right {p r u} : Matches r u → Matches (union p r) u
  /-- No repetition. -/
  | stop {p} : Matches (star p) []
  /-- One more repetition. -/
  | again {p u v} : Matches p u → Matches (star p) v → Matches (star p) (u ++ v)

/-- The patterns in a row, given from the last to the first. -/
def join (pieces : List Pattern) : Pattern := pieces.foldl (fun rest piece => concat piece rest) empty

/-- What has been read since a bracket opened. -/
structure Group where
  /-- The alternatives before the last `|`. -/
  earlier : List Pattern := []
  /-- The pieces since then, from the last to the first. -/
  pieces : List Pattern := []

/-- The pattern of a finished group. -/
def Group.close (g : Group) : Pattern := g.earlier.foldl (fun rest p => union p rest) (join g.pieces)

/-- Reads a character, with the innermost open group first. -/
def read : List Group → Char → Option (List Group)
  | g :: outer, '0' => some ({ g with pieces := digit 0 :: g.pieces } :: outer)
  | g :: outer, '1' => some ({ g with pieces := digit 1 :: g.pieces } :: outer)
  | g :: outer, '|' => some (⟨join g.pieces :: g.earlier, []⟩ :: outer)
  | g :: outer, '(' => some ({} :: g :: outer)
  | inner :: g :: outer, ')' => some ({ g with pieces := inner.close :: g.pieces } :: outer)
  | ⟨earlier, p :: rest⟩ :: outer, '*' => some (⟨earlier, star p :: rest⟩ :: outer)
  | ⟨earlier, p :: rest⟩ :: outer, '+' => some (⟨earlier, concat p (star p) :: rest⟩ :: outer)
  | ⟨earlier, p :: rest⟩ :: outer, '?' => some (⟨earlier, union p empty :: rest⟩ :: outer)
  | _, _ => none

/-- The pattern written with `0`, `1`, brackets, `|`, `*`, `+` and `?`, if it is well formed. -/
def parse (text : List Char) : Option Pattern :=
  match text.foldlM read [{}] with
  | some [whole] => some whole.close
  | _ => none

end Pattern

/-- The Zeckendorf digits of `n`, highest first and without leading zeros, match the pattern. -/
def HasDigits (n : Nat) (pattern : String) : Prop :=
  ∃ p digits, Pattern.parse pattern.toList = some p ∧
    IsZeckendorf n digits ∧ digits.head? ≠ some 0 ∧ p.Matches digits

end Queens
