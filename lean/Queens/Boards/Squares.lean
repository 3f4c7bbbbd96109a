module

public import Queens.Certify.Kernel

/-!
# Loops over squares

On a list of squares, the kernel runs these several times as fast as `List.all` and `List.any`.
-/

@[expose] public section

namespace Queens.Boards

open Kernel

variable {α : Type} {squares : List (Nat × Nat)} {p : Nat → Nat → Bool}

/-- `List.foldr`, without the tables of earlier values that structural recursion builds. -/
noncomputable def foldSquares (f : Nat → Nat → α → α) (last : α) (squares : List (Nat × Nat)) : α :=
  squares.rec last fun square _ rest => square.rec fun r c => f r c rest

/-- What compiled code runs in place of `foldSquares`. -/
def foldSquaresCompiled (f : Nat → Nat → α → α) (last : α) (squares : List (Nat × Nat)) : α :=
  squares.foldr (fun square => f square.1 square.2) last

@[csimp] theorem foldSquares_eq_foldSquaresCompiled : @foldSquares = @foldSquaresCompiled := by
  funext α f last squares
  induction squares with
  | nil => rfl
  | cons square _ ih => exact congrArg (f square.1 square.2) ih

/-- `p` holds of every square. -/
def allSquares (squares : List (Nat × Nat)) (p : Nat → Nat → Bool) : Bool :=
  foldSquares (fun r c rest => p r c &&! rest) true squares

/-- `p` holds of some square. -/
def anySquare (squares : List (Nat × Nat)) (p : Nat → Nat → Bool) : Bool :=
  foldSquares (fun r c rest => pick (p r c) true rest) false squares

@[simp] theorem allSquares_eq : allSquares squares p = squares.all fun s => p s.1 s.2 := by
  induction squares with
  | nil => rfl
  | cons s _ ih => exact (both_eq (p s.1 s.2) _).trans (congrArg _ ih)

@[simp] theorem anySquare_eq : anySquare squares p = squares.any fun s => p s.1 s.2 := by
  induction squares with
  | nil => rfl
  | cons s rest ih =>
    show pick (p s.1 s.2) true (anySquare rest p) = _
    simp [ih]

end Queens.Boards
