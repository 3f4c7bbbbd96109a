//! `ask` and `distances`.

use std::collections::BTreeMap;

use golden_queens_oeis::Entry::{self, *};
use golden_queens_oeis::{MAX_PATTERN, QuestionError, ask, distances};

const ENTRIES: [Entry; 5] = [A275885, A275886, A275887, A275888, A275889];

fn terms(entry: Entry, count: usize) -> Vec<u64> {
    entry.terms().take(count).map(|term| term as u64).collect()
}

fn first(entry: Entry, pattern: &[u64]) -> Option<u128> {
    ask(entry, pattern)
        .unwrap()
        .map(|occurrence| occurrence.first)
}

#[test]
fn the_answers_are_the_published_ones() {
    // From Ho's companion notes, and Lars Blomberg's comment on A275887.
    assert_eq!(
        (first(A275885, &[3]), first(A275888, &[4])),
        (Some(1390), Some(3073))
    );
    for pattern in [
        &[1, 1, 1, 1, 1][..],
        &[2, 2, 2, 2],
        &[3, 3],
        &[4, 4],
        &[3, 2, 1, 3],
    ] {
        assert_eq!(first(A275888, pattern), None);
    }
    let firsts: Vec<u128> = (1..=12)
        .map(|value| first(A275887, &[value]).unwrap_or(0))
        .collect();
    assert_eq!(firsts, [7, 1, 29, 14, 4, 22, 64, 178, 534, 0, 230, 0]);
}

#[test]
fn a_pattern_is_first_found_where_a_scan_finds_it() {
    for entry in ENTRIES {
        let terms: Vec<u64> = terms(entry, 100_000);
        for (start, len) in [
            (0, 40),
            (1, 2),
            (777, 3),
            (5_000, 9),
            (60_000, 25),
            (99_000, 60),
        ] {
            let pattern = &terms[start..start + len];
            let scanned = terms.windows(len).position(|window| window == pattern);
            assert_eq!(
                first(entry, pattern),
                scanned.map(|place| place as u128 + 1),
                "{entry} {pattern:?}"
            );
        }
    }
}

#[test]
fn frequencies_add_up_and_give_the_golden_ratio() {
    let phi = (1.0 + 5_f64.sqrt()) / 2.0;
    for (entry, mean_gap) in [(A275888, phi), (A275889, phi * phi)] {
        let shares: Vec<f64> = (0..8)
            .map(|gap| {
                ask(entry, &[gap])
                    .unwrap()
                    .map_or(0.0, |found| found.frequency)
            })
            .collect();
        let mean: f64 = shares
            .iter()
            .zip(0..)
            .map(|(share, gap)| share * f64::from(gap))
            .sum();
        assert!(
            (shares.iter().sum::<f64>() - 1.0).abs() < 1e-12 && (mean - mean_gap).abs() < 1e-12,
            "{entry}"
        );
    }
}

#[test]
fn every_value_that_occurs_has_the_distances_that_a_scan_shows() {
    const SCANNED: usize = 300_000;
    for entry in ENTRIES {
        let terms: Vec<u64> = terms(entry, SCANNED);
        for value in 0..=12 {
            let places: Vec<u128> = (1..)
                .zip(&terms)
                .filter(|&(_, &term)| term == value)
                .map(|(index, _)| index)
                .collect();
            let Some(exact) = distances(entry, value).unwrap() else {
                assert!(places.is_empty(), "{entry} {value}");
                continue;
            };
            // Reversed, so that each distance keeps its first place.
            let seen: BTreeMap<u128, u128> = places
                .windows(2)
                .rev()
                .map(|pair| (pair[1] - pair[0], pair[0]))
                .collect();
            assert!(
                !seen.is_empty() && seen.keys().all(|distance| exact.all.contains(distance)),
                "{entry} {value}"
            );
            for extreme in [exact.least, exact.greatest] {
                let in_reach = extreme.from + extreme.terms <= SCANNED as u128;
                assert_eq!(
                    seen.get(&extreme.terms),
                    in_reach.then_some(&extreme.from),
                    "{entry} {value}"
                );
            }
        }
    }
}

#[test]
fn the_greatest_distance_between_fours_is_where_it_is_said_to_be() {
    let fours = distances(A275888, 4).unwrap().unwrap();
    assert_eq!(
        (fours.least.terms, fours.greatest.terms, fours.all.len()),
        (71, 24_853, 588)
    );
    assert!((fours.mean - 3333.1053).abs() < 1e-4);
    let there = A275888.terms().skip(fours.greatest.from as usize - 1);
    assert!(
        there
            .enumerate()
            .filter(|&(_, term)| term == 4)
            .map(|(place, _)| place)
            .take(2)
            .eq([0, 24_853])
    );
}

#[test]
fn a_question_out_of_bounds_is_refused() {
    assert_eq!(ask(A275895, &[1]), Err(QuestionError::Unbounded(A275895)));
    assert_eq!(
        distances(A199134, 4),
        Err(QuestionError::Unbounded(A199134))
    );
    assert_eq!(
        ask(A275888, &[1; MAX_PATTERN + 1]),
        Err(QuestionError::PatternLength(257))
    );
    assert_eq!(ask(A275888, &[1; MAX_PATTERN]), Ok(None));
}
