//! Games with leaps: against the bare rule, the OEIS and the bounds that Lean proves.

use std::collections::{HashMap, HashSet};

use golden_queens_oeis::grundy::{BadLeap, Fill, Leap, MAX_SQUARES, Rules, TooFar, value};
use golden_queens_rows::Game;

type Pair = (i32, i32);

fn rules(game: Game, leaps: &[Pair]) -> Rules {
    let leaps = leaps.iter().map(|&(a, b)| Leap::new(a, b).unwrap());
    Rules::new(game, leaps.collect())
}

/// Seeded sets of up to eight leaps, some of which rise, repeat or go straight down.
fn sets_of_leaps(count: u64) -> impl Iterator<Item = Vec<Pair>> {
    (0..count).map(|seed| {
        let mut random = fastrand::Rng::with_seed(seed);
        let leaps = (0..seed % 9).map(|_| (random.i32(0..8), random.i32(-4..8)));
        leaps.filter(|&leap| leap > (0, 0)).collect()
    })
}

/// The least number that is not the value of a square one move away.
fn mex(game: Game, leaps: &[Pair], (x, y): Pair, known: &mut HashMap<Pair, usize>) -> usize {
    if let Some(&value) = known.get(&(x, y)) {
        return value;
    }
    let slides = (1..=x.max(y)).flat_map(|t| [(t, 0), (0, t), (t, t)]);
    let rises = (1..=x).filter(|_| game == Game::Queens).map(|t| (t, -t));
    let moves = slides.chain(rises).chain(leaps.iter().copied());
    let targets = moves.filter(|&(a, b)| a <= x && b <= y);
    let reached: HashSet<usize> = targets
        .map(|(a, b)| mex(game, leaps, (x - a, y - b), known))
        .collect();
    let value = (0..).find(|value| !reached.contains(value)).unwrap();
    known.insert((x, y), value);
    value
}

#[test]
fn the_values_obey_the_bare_rule() {
    for (leaps, turn) in sets_of_leaps(45).zip(0..) {
        let game = [Game::Wythoff, Game::Wythoff, Game::Queens][turn % 3];
        let (rules, mut known) = (rules(game, &leaps), HashMap::new());
        // The rows pass the end of a word.
        for (x, y) in (0..12).flat_map(|x| (0..8).chain(60..70).map(move |y| (x, y))) {
            assert_eq!(
                value(&rules, x as usize, &(y as u32).into(), &|_| {}),
                Ok(mex(game, &leaps, (x, y), &mut known).into()),
                "{game:?} with {leaps:?} at {x} {y}"
            );
        }
    }
}

/// From the OEIS (oeis.org, CC BY-SA 4.0).
#[test]
fn with_the_knights_leaps_the_losing_squares_are_a307281() {
    let published = [
        0, 3, 6, 1, 5, 4, 2, 10, 13, 16, 7, 19, 18, 8, 23, 26, 9, 29, 12, 11, 30, 34, 37, 14,
    ];
    let mut fill = Fill::new(&rules(Game::Wythoff, &[(1, 2), (2, 1)]), 23, 40);
    assert_eq!(fill.next_value(), published.map(Some));
}

#[test]
fn every_value_keeps_within_the_bounds_of_leaps_grundy() {
    let phi = (1.0 + 5_f64.sqrt()) / 2.0;
    for leaps in sets_of_leaps(27) {
        let rules = rules(Game::Wythoff, &leaps);
        let mut fill = Fill::new(&rules, 6000, usize::MAX);
        for g in 0..5 {
            let k = (g + rules.leaps().len()) as f64;
            for (x, y) in fill.next_value().iter().map(|y| y.unwrap()).enumerate() {
                let distance = x.max(y) as f64 - x.min(y) as f64 * phi;
                let is_near = -25.0 * k - 16.0 < distance && distance < 6.0 * k + 3.0;
                assert!(is_near, "{leaps:?}: the value {g} at {x} {y}");
            }
        }
    }
}

#[test]
fn a_leap_is_read_or_refused_for_its_cause() {
    for text in ["2,-1", " +2 , -1", "(2, −1)"] {
        assert_eq!(text.parse(), Leap::new(2, -1));
    }
    for (text, cause) in [
        ("0,0", BadLeap::Endless(0, 0)),
        ("0,-1", BadLeap::Endless(0, -1)),
        ("-1,0", BadLeap::Endless(-1, 0)),
        ("-1,2", BadLeap::Rightward(-1, 2)),
        ("1", BadLeap::Malformed),
        ("1,2,3", BadLeap::Malformed),
        ("1.5,2", BadLeap::Malformed),
        ("1,9999999999", BadLeap::Malformed),
    ] {
        assert_eq!(text.parse::<Leap>(), Err(cause), "{text}");
    }
}

#[test]
fn the_limit_counts_the_leaps_and_not_their_lengths() {
    let at = |leaps: &[Pair], x, y: u32| value(&rules(Game::Wythoff, leaps), x, &y.into(), &|_| {});
    // The first reaches only squares whose values are far too large to matter.
    let long = [(1, i32::MIN), (i32::MAX, 1), (1, i32::MAX)];
    assert_eq!(at(&long, 70, 90), at(&[], 70, 90));
    let many: Vec<Pair> = (1..=100).map(|t| (t, -t)).collect();
    assert_eq!(at(&many, 5000, 5000), Err(TooFar(MAX_SQUARES / 10)));
    assert_eq!(at(&[(1, 2)], 2, 100_000_000), Err(TooFar(MAX_SQUARES)));
}
