//! The planner's rules. Under a cap that the table of `q` alone passes, even small claims need them.

use golden_queens_decide::{Decision, Limits};

use crate::random::ROWS;
use crate::small;

/// Each claim, and a line of its plan.
#[rustfmt::skip]
pub const CLAIMS: [(&str, &str); 9] = [
    ("forall k < 3, exists n < k + 5, q n = k", "`k`: 3 cases"),
    ("forall j k, j + k < 2 -> exists n > j, q n > n + k", "`j`: 2 cases"),
    ("k < 7 and forall n > k, q n > k", "`k`: 7 cases"),
    ("forall l > 49, exists t < l, q t > t + 25", "`l`: only its least value, 50, matters"),
    ("l > 38 and forall t < l, q t < t + 25", "`l`: doubling and bisection find the threshold"),
    ("forall k, exists n < k + 2, q n = k", "`k`: the small witness 1"),
    ("forall l, exists u < 1, forall t < l, q t < t + 25", "`l`: doubling and bisection find the threshold"),
    ("(forall l > 49, exists t < l, q t > t + 25) -> forall k < 3, exists n < k + 5, q n = k", "`k`: 3 cases"),
    ("forall d : Int, -1 <= d < 1 -> exists n > d + 1, q n > n + d", "cases"),
];

pub fn decide(claim: &str) -> Decision {
    let limits = Limits {
        states: 1000,
        time: None,
    };
    Decision::new(claim.parse().unwrap(), limits)
        .unwrap_or_else(|reason| panic!("{claim}: {reason}"))
}

#[test]
fn each_rule_gives_the_answer_of_the_direct_plan_and_a_proof() {
    let answer = |decision: &mut Decision| match decision.counterexample() {
        Some(found) => (
            decision.holds(),
            found.is_least,
            small(&Vec::from_iter(
                found.values.into_iter().map(|(_, value)| value),
            )),
        ),
        None => (
            decision.holds(),
            true,
            small(&decision.solutions(99).concat()),
        ),
    };
    for (claim, step) in CLAIMS {
        let mut decision = decide(claim);
        let plan = decision.explain().join("\n");
        assert!(plan.contains(step), "{claim}\n{plan}");
        assert_eq!(
            answer(&mut decision),
            answer(&mut crate::decide(claim)),
            "{claim}"
        );
        decision
            .theorem()
            .unwrap_or_else(|reason| panic!("{claim}: {reason}"));
    }
}

#[test]
fn three_summands_leave_the_exceptions_of_brute_force() {
    let lower = Vec::from_iter((0..100).filter(|&n| ROWS[n as usize] < n));
    let is_sum = |n| {
        lower
            .iter()
            .any(|a| lower.iter().any(|b| lower.iter().any(|c| a + b + c == n)))
    };
    let decision =
        crate::decide("not exists a b c, n = a + b + c and q a < a and q b < b and q c < c");
    assert_eq!(
        small(&decision.solutions(99).concat()),
        Vec::from_iter((0..100).filter(|&n| !is_sum(n)))
    );
}

#[test]
fn each_strategy_serves_the_claim_that_it_exists_for() {
    for (claim, strategy) in [
        ("forall n, q(q(q(n))) = n -> n = 0", "all at once"),
        ("y = A275888 5000", "from the constants"),
        (crate::ten::CLAIMS[5].1, "with a named sum"),
        (
            "exists n, q n < n and q(n + d) < q n and d < 1000",
            "large constants last",
        ),
        (
            "not exists a b, n = a + b and q a < a and q b < b",
            "with a small summand",
        ),
        (
            "forall m, exists n, m < n and q(n + 1) = q n + 2",
            "along one family of digits",
        ),
        (crate::ten::CLAIMS[9].1, "with a near witness"),
    ] {
        let mut decision = crate::decide(claim);
        assert!(decision.explain().concat().contains(strategy), "{claim}");
        decision
            .theorem()
            .unwrap_or_else(|reason| panic!("{claim}: {reason}"));
    }
}

/// Lean works once for each letter, so the width of the tables is what makes a proof slow.
#[test]
fn the_sums_of_a_wide_atom_are_named() {
    let claim = "def Miss x := 0 < x and not exists i j, 0 < i and i < j and x = (floorMulPhi(i) + i) + (floorMulPhi(j) + j);
        exists x, 0 < d and Miss x and Miss (x + d) and forall t, x < t and t < x + d -> not Miss t";
    let size = crate::decide(claim).theorem().unwrap().certificate.len();
    assert!(size < 300_000, "{size}");
}
