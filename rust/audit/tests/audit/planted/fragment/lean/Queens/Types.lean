import Lean.AddDecl

/-! Harmless types outside the fragment, and two inside it: `Wrapper` and `Rose`. -/

set_option genSizeOf false
set_option genInjectivity false

open Lean in
#eval addDecl <| .inductDecl [] 0 (isUnsafe := false)
  [{ name := `Unsorted, type := mkApp2 (.const ``id [3]) (.sort 2) (.sort 1), ctors := [] }]

/-- It is recursive only after reduction. -/
inductive Veiled where
  | mk (rest : id Veiled)

/-- Reduction erases an occurrence. -/
inductive Erased where
  | mk (rest : Function.const Type Nat Erased)

/-- Reduction erases an occurrence with another parameter. -/
def Forget (_ : Type) : Type := Nat

open Lean in
#eval
  let other := mkApp (.const `Other []) (.const ``Bool [])
  let fields := .forallE `rest (mkApp (.const ``Forget []) other) (mkApp (.const `Other []) (.bvar 1)) .default
  addDecl <| .inductDecl [] 1 (isUnsafe := false)
    [{ name := `Other, type := .forallE `α (.sort 1) (.sort 1) .default,
       ctors := [⟨`Other.mk, .forallE `α (.sort 1) fields .default⟩] }]

/-- This one is uniform, but the kernel's copy of it inside `Wrapped` is not. -/
inductive Wrapper (α : Type) where
  | mk (inner : id α)

open Lean in
#eval
  let wrapped := .const `Wrapped []
  let type := .forallE `rest (mkApp (.const ``Wrapper []) wrapped) wrapped .default
  addDecl <| .inductDecl [] 0 [⟨`Wrapped, .sort 1, [⟨`Wrapped.mk, type⟩]⟩] false

inductive Rose (α : Type) where
  | mk (label : α) (children : Nat → Array (List (Rose α)))
