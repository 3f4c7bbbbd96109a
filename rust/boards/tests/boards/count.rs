//! Counts.

use std::ops::ControlFlow::Continue;
use std::time::Duration;

use golden_queens_boards::Piece::{self, Dragon, Queen, Rook};
use golden_queens_boards::count::{Count, Simd};
use golden_queens_boards::{Error, Puzzle, Symmetry, solve};

fn all(piece: Piece, side: usize, pawns: usize) -> Count {
    Count::new(Puzzle::new(piece, side, pawns))
}

fn classes(count: Count) -> Count {
    Count {
        up_to_symmetry: true,
        ..count
    }
}

fn torus(side: usize) -> Count {
    Count {
        toroidal: true,
        ..all(Queen, side, 0)
    }
}

fn run(count: Count) -> u128 {
    count.run(&()).unwrap()
}

#[track_caller]
fn assert_terms(first: usize, term: impl Fn(usize) -> Count, published: &[u128]) {
    let terms: Vec<_> = (first..first + published.len())
        .map(|side| run(term(side)))
        .collect();
    assert_eq!(terms, published);
}

#[test]
fn every_set_of_instructions_gives_a000170() {
    let terms = [
        1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184, 14772512,
    ];
    for simd in Simd::available() {
        assert_terms(
            1,
            |n| Count {
                simd,
                ..all(Queen, n, 0)
            },
            &terms,
        );
    }
}

#[test]
#[ignore = "slow"]
fn a000170_goes_on() {
    assert_terms(17, |n| all(Queen, n, 0), &[95815104, 666090624]);
}

#[test]
fn classes_and_tori_are_a002562_and_a051906() {
    let a002562 = [1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45752];
    assert_terms(1, |n| classes(all(Queen, n, 0)), &a002562);
    assert_terms(
        1,
        torus,
        &[1, 0, 0, 0, 10, 0, 28, 0, 0, 0, 88, 0, 4524, 0, 0, 0, 140692],
    );
    // Every plain solution of side 5 is toroidal.
    assert_eq!(run(classes(torus(5))), 2);
}

#[test]
fn queens_with_pawns_are_a103330_a103331_a129551_and_a129553() {
    assert_terms(
        5,
        |n| all(Queen, n, 1),
        &[0, 16, 20, 128, 396, 2288, 11152, 65712],
    );
    assert_terms(
        5,
        |n| classes(all(Queen, n, 1)),
        &[0, 2, 3, 16, 52, 286, 1403],
    );
    assert_terms(6, |n| all(Queen, n, 2), &[0, 4, 44, 280, 1304, 12452]);
    assert_terms(7, |n| all(Queen, n, 3), &[0, 8, 44, 528, 5976]);
}

#[test]
fn dragons_are_a002464_and_more() {
    assert_terms(
        1,
        |n| all(Dragon, n, 0),
        &[1, 0, 0, 2, 14, 90, 646, 5242, 47622, 479306],
    );
    assert_terms(1, |k| all(Dragon, 6, k), &[32, 0, 0, 0]);
    assert_terms(1, |k| all(Dragon, 7, k), &[762, 124, 0, 0]);
    assert_terms(1, |k| all(Dragon, 8, k), &[14412, 9056, 1688, 94]);
}

#[test]
fn rooks_sum_to_a005130() {
    let matrices = |n| (0..n * n).map(|k| run(all(Rook, n, k))).sum::<u128>();
    assert_eq!(
        [1, 2, 3, 4, 5, 6, 7].map(matrices),
        [1, 2, 7, 42, 429, 7436, 218348]
    );
}

#[test]
fn the_listed_boards_of_each_class_account_for_both_counts() {
    let orbit_sizes = [8, 4, 2, 4, 2, 4, 2, 1];
    for (piece, side, pawns) in [
        (Queen, 12, 0),
        (Queen, 9, 2),
        (Dragon, 8, 4),
        (Dragon, 7, 1),
        (Rook, 5, 2),
        (Rook, 5, 4),
    ] {
        let (mut boards, mut orbits) = (0, 0);
        for (class, size) in Symmetry::ALL.into_iter().zip(orbit_sizes) {
            let mut listed = 0;
            let flow = solve::all::<()>(
                Puzzle::new(piece, side, pawns),
                Some(class),
                Duration::MAX,
                |_| {
                    listed += 1;
                    Continue(())
                },
            );
            assert_eq!(flow, Ok(Continue(())));
            (boards, orbits) = (boards + listed, orbits + listed / size);
        }
        let count = all(piece, side, pawns);
        assert_eq!(
            (boards, orbits),
            (run(count), run(classes(count))),
            "{count:?}"
        );
    }
}

#[test]
fn shards_add_up() {
    let queens = [1, 4, 12, 13].map(|n| all(Queen, n, 0));
    let others = [
        all(Queen, 9, 2),
        all(Dragon, 7, 1),
        all(Rook, 5, 1),
        torus(13),
    ];
    for count in queens
        .into_iter()
        .chain(others)
        .flat_map(|count| [count, classes(count)])
    {
        for parts in [2, 7, 40] {
            let part = |index| {
                run(Count {
                    shard: (index, parts),
                    ..count
                })
            };
            assert_eq!(
                (0..parts).map(part).sum::<u128>(),
                run(count),
                "{count:?} in {parts}"
            );
        }
    }
}

#[test]
fn what_cannot_be_counted_is_refused() {
    for count in [all(Queen, 0, 0), all(Queen, 28, 0), all(Dragon, 19, 0)] {
        assert!(matches!(count.run(&()), Err(Error::OutOfRange { .. })));
    }
    let pawns_on_a_torus = Count {
        toroidal: true,
        ..all(Queen, 7, 1)
    };
    assert!(matches!(
        pawns_on_a_torus.run(&()),
        Err(Error::Unsupported(_))
    ));
    assert_eq!(run(all(Queen, 27, usize::MAX)), 0);
}
