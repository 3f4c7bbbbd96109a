//! Answers about all numbers, which no brute force can give.

use std::time::Duration;

use golden_queens_decide::{Decision, Density, Limits, Undecided};
use num_bigint::BigUint;

use crate::random::ROWS;
use crate::{LIMITS, decide, small, ten};

fn first(decision: &Decision, most: usize) -> Vec<u64> {
    small(&decision.solutions(most).concat())
}

fn statement(claim: &str) -> String {
    decide(claim).theorem().unwrap().statement.to_string()
}

#[test]
fn the_ten_claims_are_decided_and_certified() {
    for (name, claim) in ten::CLAIMS {
        let mut decision = decide(claim);
        let expected: &[u64] = match name {
            "up_and_down" => &[0, 1, 3, 4, 5, 6, 7, 8, 9],
            "antidiagonal_gaps" => &[1, 2, 3, 4, 5, 6, 7],
            _ => &[],
        };
        assert!(decision.holds(), "{name}");
        assert_eq!(first(&decision, 20), expected, "{name}");
        let size = decision.theorem().unwrap().certificate.len();
        let most = match name {
            "knights_moves" => 1 << 16,
            "least_free_row" => 16 << 20,
            _ => 2 << 20,
        };
        assert!(size < most, "{name}: {size}");
    }
}

#[test]
fn counterexamples_are_the_least() {
    for (claim, expected) in [
        ("forall n, q(q(q(q(n)))) = n -> n < 5", &[5][..]),
        ("forall n, q(2 * n) < 4 * q(n) + 100", &[132]),
        ("forall m n, q(m + n) <= q m + q n + 20", &[1, 26]),
        ("forall i < 10, forall j < i, q j < q i", &[3, 1]),
        ("forall n, n < 10^18 or q n < n", &[10u64.pow(18)]),
    ] {
        let found = decide(claim).counterexample().unwrap();
        assert!(found.is_least, "{claim}");
        assert_eq!(
            small(&Vec::from_iter(
                found.values.into_iter().map(|(_, value)| value)
            )),
            expected
        );
    }
    assert_eq!(
        decide("exists n, q n = n + 1 and 1 < n").counterexample(),
        None
    );
}

#[test]
fn solutions_are_counted_and_ordered() {
    let knights = decide("q(n + 1) = q(n) + 2");
    assert_eq!(
        (knights.count(), first(&knights, 8)),
        (None, vec![0, 1, 3, 5, 6, 7, 9, 15])
    );
    assert_eq!(
        decide("n < 10^100").count(),
        Some(BigUint::from(10u8).pow(100))
    );
    assert_eq!(
        first(&decide("y = q n and y < 4"), 9),
        [0, 0, 1, 3, 2, 1, 3, 4]
    );
    assert_eq!(first(&decide("m < n"), 3), [0, 1, 0, 2, 0, 3]);
    assert_eq!(first(&decide("y = 1000 * 1000 + 1"), 2), [1_000_001]);
    assert_eq!(first(&decide("n = n"), 3), [0, 1, 2]);
    assert_eq!(
        first(&decide("y = q(10^18)"), 2),
        [1_618_033_988_749_894_848]
    );
}

#[test]
fn each_kind_of_answer_has_its_theorem() {
    assert_eq!(statement("q 1 = 2"), "q 1 = 2");
    assert_eq!(statement("forall n, n <= q n"), "¬ (∀ n : Nat, n ≤ q n)");
    assert_eq!(
        statement("q n = n + 1 and 1 < n"),
        "∀ n : Nat, ¬ (q n = n + 1 ∧ 1 < n)"
    );
    assert_eq!(statement("q n < 2"), "∀ n : Nat, q n < 2 ↔ n = 0 ∨ n = 3");
    assert_eq!(
        statement("q N < N"),
        "∀ N : Nat, ∃ N' : Nat, N < N' ∧ q N' < N'"
    );
    let many = decide("n < 101").theorem().err().unwrap();
    assert!(many.to_string().contains("at most 100 solutions"));
}

#[test]
fn a_claim_out_of_reach_is_undecided() {
    let reason = |claim: &str, limits| Decision::new(claim.parse().unwrap(), limits).err().unwrap();
    let doubled = "q(2 * n) = 2 * q(n)";
    let capped = reason(
        doubled,
        Limits {
            states: 20_000,
            ..LIMITS
        },
    );
    assert!(
        matches!(&capped, Undecided::States { states: 20_000, terms } if terms.len() > 1),
        "{capped}"
    );
    let late = reason(
        doubled,
        Limits {
            time: Some(Duration::ZERO),
            ..LIMITS
        },
    );
    assert!(matches!(late, Undecided::Time { .. }), "{late}");
    let steep = reason("forall n, 1000 * q n <= 1619 * n + 2000", LIMITS);
    assert!(matches!(steep, Undecided::Arithmetic { .. }), "{steep}");
    let wide = reason("a < b ∧ c < d ∧ e < f ∧ g < h ∧ h < i", LIMITS);
    assert!(matches!(wide, Undecided::Width { .. }), "{wide}");
    let pattern = format!("HasDigits n \"(0|1)*1{}\"", "(0|1)".repeat(30));
    assert!(matches!(
        reason(&pattern, LIMITS),
        Undecided::Pattern { .. }
    ));
    let nested = (0..30).fold("True".to_owned(), |inner, _| format!("({inner} <-> True)"));
    assert_eq!(reason(&nested, LIMITS), Undecided::Cases);
}

#[test]
fn a_counterexample_may_have_a_hundred_digits() {
    let found = decide("forall n, q n < n + 10^100")
        .counterexample()
        .unwrap();
    let n = found.values[0].1.to_biguint().unwrap();
    assert!(found.is_least);
    // Upper queens take the diagonals in order.
    assert_eq!(
        golden_queens_rows::big::row(&n) - &n,
        BigUint::from(10u8).pow(100)
    );
}

#[test]
fn integers_are_listed_by_value_or_by_size() {
    let list = |claim, most| {
        Vec::from_iter(
            decide(claim)
                .solutions(most)
                .concat()
                .iter()
                .map(|d| i64::try_from(d).unwrap()),
        )
    };
    assert_eq!(list("-3 < (d : Int) < 2", 9), [-2, -1, 0, 1]);
    assert_eq!(list("(d : Int) != 1", 4), [0, -1, 2, -2]);
    assert_eq!(list("n < 2 and (d : Int) = -n", 4), [0, 0, 1, -1]);
    let found = decide("forall d : Int, forall n, d + n != -3 or d != -5")
        .counterexample()
        .unwrap();
    assert_eq!(
        (found.to_string(), found.is_least),
        ("d = -5, n = 2".into(), false)
    );
}

#[test]
fn a_negative_number_is_never_taken_for_a_natural_one() {
    for (claim, expected) in [
        (
            "forall n, q(n - 1) != q(n)",
            "the argument of q is negative at n = 0",
        ),
        (
            "n > 3 or floor((n - 2)*phi) > 0",
            "the argument of floor is negative at n = 0",
        ),
        (
            "def P n := n < 9; forall m > 0, P(2 - m)",
            "the argument of P is negative at m = 3",
        ),
        (
            "HasDigits (1 - 2) \"1\"",
            "the argument of HasDigits is negative",
        ),
        (
            "A275892(n) = 1",
            "the argument of upperCount is negative at n = 0",
        ),
        (
            "forall k, A275888(k) < 5",
            "the index of A275888 is below 1 at k = 0",
        ),
        (
            "exists n, q n < n and d = q n - floor(n/phi)",
            "the value of the natural variable d is negative at n = 12",
        ),
        (
            "def P d := q 3 - 3 = d; P x",
            "the value of the natural variable x is negative",
        ),
    ] {
        let refusal = Decision::new(claim.parse().unwrap(), LIMITS).err().unwrap();
        assert!(matches!(refusal, Undecided::Negative { .. }));
        assert_eq!(refusal.to_string(), expected);
    }
    for guarded in [
        "forall n > 0, q(n - 1) != q(n)",
        "forall n, n = 0 or q(n - 1) != q(n)",
        "forall n, (if n < 2 then 0 else q(n - 2)) < 2 * n + 1",
        "forall n, n < q n -> q(q n - n - 1) >= 0",
        "exists n, q n - 1 = n",
    ] {
        assert!(decide(guarded).holds(), "{guarded}");
    }
}

#[test]
fn counts_agree_with_brute_force() {
    type Test = fn(u64, u64) -> bool;
    let cases: [(&str, Test); 5] = [
        ("q n > n", |n, row| row > n),
        ("q n % 3 = 1", |_, row| row % 3 == 1),
        ("n > 6", |n, _| n > 6),
        ("n = n", |_, _| true),
        ("n < n", |_, _| false),
    ];
    for (claim, test) in cases {
        let decision = decide(claim);
        for bound in (0..40).chain([986, 987, 988, 2999]) {
            let expected = (0..bound).filter(|&n| test(n, ROWS[n as usize])).count();
            assert_eq!(
                decision.count_below(&bound.into()),
                expected.into(),
                "{claim} {bound}"
            );
        }
    }
}

#[test]
fn a_density_is_given_only_as_far_as_it_is_known() {
    let is = |decimal: &str| Density::Is(decimal.into());
    for (claim, expected) in [
        ("q n > n", is("0.618033988750")),
        ("n % 3 = 0", is("0.333333333333")),
        ("HasDigits n \"(0|1)*1\"", is("0.381966011250")),
        ("HasDigits n \"10*\"", is("0")),
        ("n > 5", is("1")),
        ("HasDigits n \"100(0|1)*\"", Density::None),
        // One component, whose two phases have the limits 0 and 1.
        ("HasDigits n \"((0|1)(0|1))*\"", Density::None),
        // Two components with one limit, which no enclosure can show.
        (
            "HasDigits n \"100(0|1)*\" <-> n % 2 = 0",
            Density::Unknown("0.500000000000".into()),
        ),
    ] {
        assert_eq!(decide(claim).density(), Some(expected), "{claim}");
    }
}

#[test]
fn advice_fits_the_cause() {
    let advice = |claim: &str, states| {
        let (claim, limits): (golden_queens_decide::Claim, _) =
            (claim.parse().unwrap(), Limits { states, ..LIMITS });
        let reason = Decision::new(claim.clone(), limits).err().unwrap();
        (claim.advice(&reason, limits).join("\n"), claim)
    };
    let (text, claim) = advice("q(2 * n) = 2 * q n", 20_000);
    assert!(
        text.contains("below 1000") && text.contains("--max-states"),
        "{text}"
    );
    assert!(decide("n < 1000 and q(2 * n) = 2 * q n").holds());
    let at_the_greatest = Undecided::States {
        states: Limits::MAX_STATES,
        terms: Vec::new(),
    };
    assert!(
        !claim
            .advice(&at_the_greatest, LIMITS)
            .concat()
            .contains("--max-states")
    );
    let (text, _) = advice("1000 * q n <= 1619 * n", 20_000);
    assert!(
        text.starts_with("a comparison") && !text.contains("--max"),
        "{text}"
    );
}
