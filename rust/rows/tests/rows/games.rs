//! Winning moves against a search of the whole game.

use std::collections::HashSet;

use golden_queens_rows::{BigUint, Game, Square, big};
use proptest::prelude::*;

use crate::seeded;

/// Every move from a square, by the rules as written.
fn moves(game: Game, x: u32, y: u32) -> Vec<Square> {
    let mut moves: Vec<(u32, u32)> = (1..=y).map(|t| (x, y - t)).collect();
    for t in 1..=x {
        moves.push((x - t, y));
        moves.extend(y.checked_sub(t).map(|y| (x - t, y)));
        moves.extend((game == Game::Queens).then_some((x - t, y + t)));
    }
    moves.into_iter().map(|(x, y)| Square::new(x, y)).collect()
}

#[test]
fn moves_agree_with_a_search_from_the_corner() {
    const SIZE: u32 = 130;
    for game in [Game::Queens, Game::Wythoff] {
        let mut losing = HashSet::new();
        for (x, y) in (0..SIZE).flat_map(|x| (0..SIZE - x).map(move |y| (x, y))) {
            let mut winning = moves(game, x, y);
            winning.retain(|to| losing.contains(to));
            match game.winning_move(&Square::new(x, y)) {
                Some(to) => assert!(winning.contains(&to), "{game:?} from {x} {y}"),
                None => {
                    assert_eq!(winning, [], "{game:?} from {x} {y}");
                    losing.insert(Square::new(x, y));
                }
            }
        }
    }
}

#[test]
fn exactly_the_moves_of_the_rules_are_allowed() {
    for game in [Game::Queens, Game::Wythoff] {
        let (from, legal) = (Square::new(5u8, 3u8), moves(game, 5, 3));
        for to in (0..144u8).map(|index| Square::new(index / 12, index % 12)) {
            assert_eq!(game.allows(&from, &to), legal.contains(&to), "{to:?}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    /// Squares near a queen, and anywhere below her.
    #[test]
    fn far_moves_reach_losing_squares(words: [u32; 6], share in 0..=255u8, near in 0..9u8) {
        let x = BigUint::new(words.to_vec());
        let queen = big::row(&x);
        for y in [&queen * share / 255u8, &queen + near - 4u8] {
            for game in [Game::Queens, Game::Wythoff] {
                let from = Square::new(x.clone(), y.clone());
                match game.winning_move(&from) {
                    Some(to) => prop_assert!(game.allows(&from, &to) && game.winning_move(&to).is_none()),
                    None => prop_assert!(game == Game::Wythoff || y == queen),
                }
            }
        }
    }
}
