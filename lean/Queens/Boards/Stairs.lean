module

public import Queens.Boards.Placement

/-!
# The stairs: `n` queens for every `n ≥ 4`

Queens climb in knight's moves, in two flights. On an even side the plain flights do, unless the
side is 2 modulo 6; then they start from the middle and wrap around. Either way the main diagonal
stays empty, so an odd side takes one more queen in the corner. `queens board solve` prints these
boards.
-/

@[expose] public section

namespace Queens.Boards

variable {h n : Nat} {column : Nat → Nat}

/-- On side `2h`: the odd columns, then the even ones. -/
def plainStairs (h r : Nat) : Nat :=
  if r < h then 2 * r + 1 else 2 * (r - h)

/-- On side `2h`: one flight from column `h − 1`, wrapping around. -/
def flight (h r : Nat) : Nat :=
  if 2 * r + h - 1 < 2 * h then 2 * r + h - 1 else 2 * r + h - 1 - 2 * h

/-- On side `2h`: that flight, then its image under a half turn. -/
def wrappedStairs (h r : Nat) : Nat :=
  if r < h then flight h r else 2 * h - 1 - flight h (2 * h - 1 - r)

/-- The column of the queen in row `r`, on side `n`. -/
def stairs (n r : Nat) : Nat :=
  if r = 2 * (n / 2) then r
  else if n / 2 % 3 = 1 then wrappedStairs (n / 2) r
  else plainStairs (n / 2) r

/-- A placement on side `n` that leaves the main diagonal empty. -/
structure AvoidsDiagonal (n : Nat) (column : Nat → Nat) : Prop extends IsPlacement n n column where
  /-- No queen is on the main diagonal. -/
  off : ∀ r, r < n → column r ≠ r

private theorem plainStairs_cases (h r : Nat) :
    r < h ∧ plainStairs h r = 2 * r + 1 ∨ h ≤ r ∧ plainStairs h r + 2 * h = 2 * r :=
  (Nat.lt_or_ge r h).imp (fun first => ⟨first, if_pos first⟩) fun second => ⟨second, by
    rw [plainStairs, if_neg (Nat.not_lt.mpr second), ← Nat.mul_add, Nat.sub_add_cancel second]⟩

theorem avoidsDiagonal_plainStairs (residue : h % 3 ≠ 1) :
    AvoidsDiagonal (2 * h) (plainStairs h) where
  inside r hr := by have := plainStairs_cases h r; omega
  apart r r' lt hr' := by
    rw [attacks_iff_add, or_iff_right (Nat.ne_of_lt lt)]
    rcases plainStairs_cases h r with _ | _ <;> rcases plainStairs_cases h r' with _ | _ <;> omega
  off r hr := by have := plainStairs_cases h r; omega

private theorem flight_cases {r : Nat} (hr : r < h) :
    2 * r ≤ h ∧ flight h r + 1 = 2 * r + h ∨ h < 2 * r ∧ flight h r + h + 1 = 2 * r := by
  have before := Nat.sub_add_cancel (show 1 ≤ 2 * r + h by omega)
  unfold flight
  generalize 2 * r + h - 1 = c at before
  split
  · exact .inl (by lia)
  · exact .inr (by omega)

/-- The wrapped stairs, as four straight runs. -/
private theorem wrappedStairs_cases {r : Nat} (hr : r < 2 * h) :
    r < h ∧ 2 * r ≤ h ∧ wrappedStairs h r + 1 = 2 * r + h ∨
    r < h ∧ h < 2 * r ∧ wrappedStairs h r + h + 1 = 2 * r ∨
    h ≤ r ∧ 2 * r + 2 < 3 * h ∧ wrappedStairs h r + h = 2 * r + 2 ∨
    h ≤ r ∧ 3 * h ≤ 2 * r + 2 ∧ wrappedStairs h r + 3 * h = 2 * r + 2 := by
  have image {x} (hx : x < 2 * h) : 2 * h - 1 - x + (1 + x) = 2 * h := by
    rw [Nat.sub_sub, Nat.sub_add_cancel (Nat.add_comm .. ▸ hx)]
  unfold wrappedStairs
  split
  next first => exact (flight_cases first).imp (⟨first, ·⟩) fun wraps => .inl ⟨first, wraps⟩
  next =>
    have row := image hr
    generalize 2 * h - 1 - r = r' at row
    have column := @image (flight h r')
    generalize 2 * h - 1 - flight h r' = c at column
    obtain _ | _ := flight_cases (h := h) (r := r') (by omega) <;>
      replace column := column (by omega)
    · exact .inr <| .inr <| .inr (by omega)
    · exact .inr <| .inr <| .inl (by omega)

theorem avoidsDiagonal_wrappedStairs (residue : h % 3 = 1) (large : 2 ≤ h) :
    AvoidsDiagonal (2 * h) (wrappedStairs h) where
  inside r hr := by have := wrappedStairs_cases hr; omega
  apart r r' lt hr' := by
    have here := wrappedStairs_cases (Nat.lt_trans lt hr')
    have there := wrappedStairs_cases hr'
    obtain ⟨k, rfl⟩ : ∃ k, h = 3 * k + 1 := ⟨h / 3, by omega⟩
    generalize wrappedStairs _ r = c, wrappedStairs _ r' = c' at *
    clear residue
    rw [attacks_iff_add, or_iff_right (Nat.ne_of_lt lt)]
    rcases here with _ | _ | _ | _ <;> rcases there with _ | _ | _ | _ <;> omega
  off r hr := by have := wrappedStairs_cases hr; omega

/-- An empty main diagonal lets an odd side take a queen in its last corner. -/
theorem AvoidsDiagonal.withCorner (even : AvoidsDiagonal (2 * (n / 2)) column) :
    IsPlacement n n fun r => if r = 2 * (n / 2) then r else column r := by
  have ⟨le, nearly⟩ : 2 * (n / 2) ≤ n ∧ n ≤ 2 * (n / 2) + 1 := by omega
  generalize 2 * (n / 2) = side at *
  refine ⟨fun r hr => ?_, fun r r' lt hr' => ?_⟩
  · split
    · exact hr
    · exact Nat.lt_of_lt_of_le (even.inside r (by omega)) le
  · have hr : r < side := by omega
    rw [if_neg (Nat.ne_of_lt hr)]
    split
    · have := even.inside r hr
      have := even.off r hr
      rw [attacks_iff_add]
      omega
    · exact even.apart r r' lt (by omega)

theorem isPlacement_stairs (hn : n = 1 ∨ 4 ≤ n) : IsPlacement n n (stairs n) := by
  apply AvoidsDiagonal.withCorner
  by_cases residue : n / 2 % 3 = 1
  · simpa only [if_pos residue] using avoidsDiagonal_wrappedStairs residue (by omega)
  · simpa only [if_neg residue] using avoidsDiagonal_plainStairs residue

end Queens.Boards
