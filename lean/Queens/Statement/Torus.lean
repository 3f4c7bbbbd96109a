module

/-!
# Queens on a torus: what the theorem speaks of

The theorem is in `Queens/Theorems/Boards.lean`.
-/

@[expose] public section

namespace Queens.Boards

/-- The queens on the squares `(r, column r)`, for `r < n`, stand in peace on a board of side `n`
whose diagonals wrap around its edges. -/
structure IsToroidal (n : Nat) (column : Nat → Nat) : Prop where
  /-- Each queen is on the board. -/
  inside : ∀ r, r < n → column r < n
  /-- No two share a column. -/
  columns : ∀ r s, r < s → s < n → column r ≠ column s
  /-- No two share an antidiagonal. -/
  sums : ∀ r s, r < s → s < n → (column r + r) % n ≠ (column s + s) % n
  /-- No two share a diagonal. Adding `n` keeps the differences from being negative. -/
  differences : ∀ r s, r < s → s < n → (column r + n - r) % n ≠ (column s + n - s) % n

end Queens.Boards
