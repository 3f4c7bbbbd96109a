module

public import Queens.Certify.Kernel

/-!
# Bit columns

A sheet of many rows is kept by columns, each one large number whose bit `i` belongs to row `i`. One
step of the kernel then acts on all rows. A column is also a set of rows, and a `Field` is a list of
columns that gives each row a number.
-/

@[expose] public section

namespace Queens.Decide

open Kernel

variable {α : Type}

/-- `l.getD k default`, by recursors. -/
noncomputable def nth (l : List α) (default : α) : Nat → α :=
  l.rec (fun _ => default) fun head _ rest k => k.rec head fun k _ => rest k

@[simp] theorem nth_eq (l : List α) (default : α) (k : Nat) : nth l default k = l.getD k default := by
  induction l generalizing k with
  | nil => rfl
  | cons head rest ih => cases k with
    | zero => rfl
    | succ k => exact ih k

/-! ## Sets of rows -/

/-- Bit `i` of `x`, as a number. -/
def bit (x i : Nat) : Nat := Nat.land (Nat.shiftRight x i) (nat_lit 1)

theorem bit_eq (x i : Nat) : bit x i = (x.testBit i).toNat := by
  simp [bit, Nat.toNat_testBit, Nat.shiftRight_eq_div_pow]

/-- The rows below `n`. -/
def ones (n : Nat) : Nat := Nat.sub (Nat.shiftLeft (nat_lit 1) n) (nat_lit 1)

@[simp] theorem testBit_ones (n i : Nat) : (ones n).testBit i = decide (i < n) := by
  simp [ones, Nat.one_shiftLeft]

/-- The rows of `a` that are not in `b`. -/
def minus (a b : Nat) : Nat := Nat.xor a (Nat.land a b)

@[simp] theorem testBit_minus (a b i : Nat) :
    (minus a b).testBit i = (a.testBit i && !b.testBit i) := by
  simp only [minus, Nat.xor_eq, Nat.land_eq, Nat.testBit_xor, Nat.testBit_and]
  cases a.testBit i <;> simp

/-- No row is in both. -/
def disjoint (a b : Nat) : Bool := Nat.beq (Nat.land a b) (nat_lit 0)

@[simp] theorem disjoint_eq_true {a b : Nat} :
    disjoint a b = true ↔ ∀ i, a.testBit i = true → b.testBit i = false := by
  simp [disjoint, Nat.eq_iff_testBit_eq (m := 0)]

/-- Every row of `a` is in `b`. -/
def subset (a b : Nat) : Bool := Nat.beq (Nat.land a b) a

@[simp] theorem subset_eq_true {a b : Nat} :
    subset a b = true ↔ ∀ i, a.testBit i = true → b.testBit i = true := by
  simp [subset, Nat.eq_iff_testBit_eq (m := a)]

/-- The union of the sets that `rows` gives for the members of `l`. -/
noncomputable def union (l : List α) (rows : α → Nat) : Nat :=
  l.rec (nat_lit 0) fun head _ rest => Nat.lor (rows head) rest

@[simp] theorem testBit_union (l : List α) (rows : α → Nat) (i : Nat) :
    (union l rows).testBit i = l.any fun a => (rows a).testBit i := by
  induction l with
  | nil => exact Nat.zero_testBit i
  | cons head rest ih => exact (Nat.testBit_or ..).trans (congrArg _ ih)

/-- The rows `i` for which `offset + i` is in `x`. -/
def shifted (offset x : Nat) : Nat := Nat.shiftRight x offset

@[simp] theorem testBit_shifted (offset x i : Nat) :
    (shifted offset x).testBit i = x.testBit (offset + i) := Nat.testBit_shiftRight x

/-! ## Fields -/

/-- A number for each row, as its binary digits, lowest first. -/
abbrev Field := List Nat

/-- The number in row `i`. `bit` is written out, to spare the kernel steps. -/
noncomputable def val (f : Field) (i : Nat) : Nat :=
  f.rec (nat_lit 0) fun x _ rest =>
    Nat.add (Nat.land (Nat.shiftRight x i) (nat_lit 1)) (Nat.mul (nat_lit 2) rest)

@[simp] theorem val_nil (i : Nat) : val [] i = 0 := rfl

theorem val_cons (x : Nat) (f : Field) (i : Nat) :
    val (x :: f) i = (x.testBit i).toNat + 2 * val f i := by
  rw [← bit_eq]; rfl

theorem testBit_val (f : Field) (i k : Nat) : (val f i).testBit k = (f.getD k 0).testBit i := by
  induction f generalizing k with
  | nil => simp
  | cons x f ih =>
    rw [val_cons]
    cases k with
    | zero => cases h : x.testBit i <;> simp [h]
    | succ k =>
      have := Bool.toNat_le (x.testBit i)
      rw [Nat.testBit_succ, List.getD_cons_succ, ← ih]
      congr 1; omega

theorem val_lt (f : Field) (i : Nat) : val f i < 2 ^ f.length := by
  induction f with
  | nil => exact Nat.one_pos
  | cons x f ih => have := Bool.toNat_le (x.testBit i); rw [val_cons, List.length_cons]; omega

/-- The rows whose number is not 0. -/
noncomputable def nonzero (f : Field) : Nat := union f fun x => x

@[simp] theorem testBit_nonzero (f : Field) (i : Nat) :
    (nonzero f).testBit i = decide (val f i ≠ 0) := by
  rw [nonzero, testBit_union]
  induction f with
  | nil => simp
  | cons x f ih => rw [List.any_cons, ih, val_cons]; cases x.testBit i <;> simp <;> omega

/-- The rows `i` in which `f` differs from row `offset + i` of the other field. -/
noncomputable def differ (offset : Nat) (f : Field) : Field → Nat :=
  f.rec (fun g => Nat.shiftRight (nonzero g) offset) fun x f rest g =>
    g.rec (nonzero (x :: f)) fun y g _ => Nat.lor (Nat.xor x (Nat.shiftRight y offset)) (rest g)

@[simp] theorem testBit_differ (offset : Nat) (f g : Field) (i : Nat) :
    (differ offset f g).testBit i = decide (val f i ≠ val g (offset + i)) := by
  induction f generalizing g with
  | nil => change (nonzero g >>> offset).testBit i = _; simp [@eq_comm _ 0]
  | cons x f ih =>
    cases g with
    | nil => exact testBit_nonzero (x :: f) i
    | cons y g =>
      change (x ^^^ y >>> offset ||| differ offset f g).testBit i = _
      rw [Nat.testBit_or, Nat.testBit_xor, Nat.testBit_shiftRight, ih, val_cons, val_cons]
      cases x.testBit i <;> cases y.testBit (offset + i) <;> simp <;> omega

/-- In each row `i` of `rows`, `f` has the number that `g` has in row `offset + i`. -/
noncomputable def agree (rows offset : Nat) (f g : Field) : Bool := disjoint rows (differ offset f g)

@[simp] theorem agree_eq_true {rows offset : Nat} {f g : Field} :
    agree rows offset f g = true ↔ ∀ i, rows.testBit i = true → val f i = val g (offset + i) := by
  simp [agree]

/-- Those of the given rows whose number is the given one. -/
noncomputable def rowsWith (f : Field) : (number rows : Nat) → Nat :=
  f.rec (fun k rows => pick (Nat.beq k (nat_lit 0)) rows (nat_lit 0)) fun x _ rest k rows =>
    rest (Nat.div k (nat_lit 2))
      (Bool.rec (Nat.land rows x) (Nat.xor rows (Nat.land rows x))
        (Nat.beq (Nat.mod k (nat_lit 2)) (nat_lit 0)))

@[simp] theorem testBit_rowsWith (f : Field) (k rows i : Nat) :
    (rowsWith f k rows).testBit i = (rows.testBit i && decide (val f i = k)) := by
  induction f generalizing k rows with
  | nil =>
    change (pick (Nat.beq k 0) rows 0).testBit i = _
    by_cases h : k = 0 <;> simp [h, @eq_comm _ 0]
  | cons x f ih =>
    change (rowsWith f (k / 2) (pick (Nat.beq (k % 2) 0) (minus rows x) (rows &&& x))).testBit i = _
    rw [ih, val_cons, pick_eq, Bool.eq_iff_iff]
    split <;> rename_i h <;> rw [Nat.beq_eq] at h <;> cases hx : x.testBit i <;>
      cases hr : rows.testBit i <;> simp [hx, hr] <;> omega

/-- The rows whose number has a 1 where the given number has the bit `b`. -/
noncomputable def meets (b : Nat) (f : Field) : Nat → Nat :=
  f.rec (fun _ => nat_lit 0) fun x _ rest k =>
    pick (Nat.beq (Nat.mod k (nat_lit 2)) b) (Nat.lor x (rest (Nat.div k (nat_lit 2))))
      (rest (Nat.div k (nat_lit 2)))

theorem testBit_meets (b : Nat) (f : Field) (k i : Nat) :
    (meets b f k).testBit i = true ↔ ∃ j, (val f i).testBit j = true ∧ (k.testBit j).toNat = b := by
  simp only [testBit_val]
  induction f generalizing k with
  | nil => change Nat.testBit 0 i = true ↔ _; simp
  | cons x f ih =>
    change (pick (Nat.beq (k % 2) b) (x ||| meets b f (k / 2)) (meets b f (k / 2))).testBit i = true ↔ _
    rw [← Nat.or_exists_add_one]
    simp only [List.getD_cons_zero, List.getD_cons_succ, Nat.testBit_succ, ← ih]
    by_cases h : k % 2 = b <;> simp [h, Nat.toNat_testBit, -Nat.testBit_zero]

/-- Adds 1 in the given rows. -/
noncomputable def increment (f : Field) : Nat → Field :=
  f.rec (fun rows => [rows]) fun x _ rest rows => Nat.xor x rows :: rest (Nat.land x rows)

@[simp] theorem val_increment (f : Field) (rows i : Nat) :
    val (increment f rows) i = val f i + (rows.testBit i).toNat := by
  induction f generalizing rows with
  | nil => change val [rows] i = _; simp [val_cons]
  | cons x f ih =>
    change val ((x ^^^ rows) :: increment f (x &&& rows)) i = _
    rw [val_cons, val_cons, ih, Nat.testBit_xor, Nat.testBit_and]
    cases x.testBit i <;> cases rows.testBit i <;> simp <;> omega

/-- The field gives each row up to `n` its own number. -/
noncomputable def numbers (f : Field) (n : Nat) : Bool :=
  Nat.beq (val f 0) 0 &&! agree (ones n) 1 (increment f (ones n)) f

theorem val_of_numbers {f : Field} {n : Nat} (h : numbers f n = true) {i : Nat} (hi : i ≤ n) :
    val f i = i := by
  simp only [numbers, both_eq, Bool.and_eq_true, Nat.beq_eq, agree_eq_true] at h
  induction i with
  | zero => exact h.1
  | succ i ih =>
    have := h.2 i (by simp; omega)
    simpa [ih (by omega), show i < n from hi, Nat.add_comm 1] using this.symm

end Queens.Decide
