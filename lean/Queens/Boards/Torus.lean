module

public import Queens.Boards.Basic.Sum
public import Queens.Statement.Torus

/-!
# Pólya's theorem on queens on a torus

The columns, the sums and the differences of a solution each run through all remainders. Adding them
up shows that 2 does not divide the side, and adding up their squares that 3 does not. On every
other side, knight's moves are a solution.
-/

@[expose] public section

namespace Queens.Boards

variable {n : Nat} {column : Nat → Nat}

private theorem sum_id (n : Nat) : 2 * sum n (fun i => i) = n * (n - 1) := by
  induction n with
  | zero => rfl
  | succ n ih => rw [sum_succ]; grind

private theorem sum_sq (n : Nat) : 6 * sum n (fun i => i * i) = n * ((n - 1) * (2 * n - 1)) := by
  induction n with
  | zero => rfl
  | succ n ih => rw [sum_succ]; grind

private theorem exists_quotient (x n : Nat) : ∃ q : Int, ((x % n : Nat) : Int) = x - n * q :=
  ⟨x / n, by rw [Int.natCast_emod, Int.emod_def]⟩

theorem IsToroidal.not_two_dvd (h : IsToroidal n column) (hn : 1 ≤ n) : ¬ 2 ∣ n := by
  have ⟨q, total⟩ : (n : Int) ∣ sum n fun r => column r + r - ((column r + r) % n : Nat) :=
    dvd_sum fun r _ => (exists_quotient (column r + r) n).imp fun _ _ => by omega
  rw [sum_sub, sum_add, sum_permute h.inside h.columns fun i => i,
    sum_permute (fun _ _ => Nat.mod_lt _ hn) h.sums fun i => i] at total
  have : (n : Int) - 1 = 2 * q :=
    Int.eq_of_mul_eq_mul_left (a := n) (by omega) (by have := sum_id n; grind)
  lia

theorem IsToroidal.not_three_dvd (h : IsToroidal n column) (hn : 1 ≤ n) : ¬ 3 ∣ n := by
  let sq (i : Nat) : Int := i * i
  have ⟨q, total⟩ : (n : Int) ∣ sum n fun r =>
      2 * (sq (column r) + sq r) - sq ((column r + r) % n) - sq ((column r + n - r) % n) := by
    refine dvd_sum fun r _ => ?_
    have ⟨a, ha⟩ := exists_quotient (column r + r) n
    have ⟨b, hb⟩ := exists_quotient (column r + n - r) n
    rw [Int.natCast_sub (by omega)] at hb
    simp only [sq, ha, hb, Int.natCast_add]
    exact ⟨a * (2 * (column r + r) - n * a) + (b - 1) * (2 * (column r - r) - n * (b - 1)),
      by grind⟩
  rw [sum_sub, sum_sub, sum_mul_left, sum_add, sum_permute h.inside h.columns sq,
    sum_permute (fun _ _ => Nat.mod_lt _ hn) h.sums sq,
    sum_permute (fun _ _ => Nat.mod_lt _ hn) h.differences sq] at total
  have squares : 6 * sum n sq = _ := sum_sq n
  have product : ((n : Int) - 1) * (2 * n - 1) = 3 * q :=
    Int.eq_of_mul_eq_mul_left (a := n) (by omega) (by rw [← squares, Int.mul_left_comm]; lia)
  intro ⟨k, hk⟩
  have : 3 * q = 3 * (6 * (k * k) - 3 * k) + 1 := by rw [← product, hk]; grind
  lia

/-- Multiplying by a number prime to `n` keeps remainders apart. -/
private theorem mul_mod_ne {a r s : Nat} (prime : Nat.Coprime n a) (lt : r < s) (hs : s < n) :
    a * r % n ≠ a * s % n := fun same => by
  have dvd : n ∣ a * (s - r) :=
    Nat.mul_sub .. ▸ Nat.dvd_of_mod_eq_zero (Nat.sub_mod_eq_zero_of_mod_eq same.symm)
  have := Nat.le_of_dvd (by omega) (prime.dvd_of_dvd_mul_left dvd)
  omega

theorem isToroidal_knight (two : ¬ 2 ∣ n) (three : ¬ 3 ∣ n) : IsToroidal n (2 * · % n) where
  inside _ _ := Nat.mod_lt _ (by omega)
  columns _ _ := mul_mod_ne <| by
    rw [Nat.Coprime, Nat.gcd_comm, Nat.gcd_rec, show n % 2 = 1 by lia]; rfl
  sums r s lt hs := by
    have prime : Nat.Coprime n 3 := by
      rw [Nat.Coprime, Nat.gcd_comm, Nat.gcd_rec]
      obtain h | h : n % 3 = 1 ∨ n % 3 = 2 := by lia
      all_goals rw [h]; rfl
    simpa only [Nat.mod_add_mod, ← Nat.succ_mul] using mul_mod_ne prime lt hs
  differences r s lt hs := by
    have same (r : Nat) (hr : r < n) : (2 * r % n + n - r) % n = r := by
      rw [Nat.add_sub_assoc (by omega), Nat.mod_add_mod, show 2 * r + (n - r) = r + n by omega,
        Nat.add_mod_right, Nat.mod_eq_of_lt hr]
    rw [same r (by omega), same s hs]
    omega

end Queens.Boards
