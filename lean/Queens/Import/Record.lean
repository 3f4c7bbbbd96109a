import Queens.Import.Json
import Queens.Local.Packed

/-! # Reading a record, which both the states and the automaton's labels carry -/

namespace Queens.Import

/-- The fields `w`, `z`, `R`, `D` and `A`, within the ranges that `Record.pack` can hold. -/
def packedRecord : Reader Nat := fun json => do
  return Record.pack
    { width := ← field json "w" (intIn (-32) 31)
      lead := ← field json "z" (intIn (-32) 31)
      rows := ← field json "R" (setIn 15)
      diagonals := ← field json "D" (setIn 15)
      antidiagonals := ← field json "A" (setIn 15) }

end Queens.Import
