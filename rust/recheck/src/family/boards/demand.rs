//! What the name of each board demands of it.

use std::collections::BTreeMap;

use super::position::{DRAGON_KING, Position, QUEEN, Square};
use crate::fault::{Fault, ensure};

pub struct Demand {
    pub piece: char,
    pub side: usize,
    pub pawns: usize,
    pub pieces: usize,
    class: Option<&'static str>,
    is_frame: bool,
}

/// An N+k board of any class.
fn plain(piece: char, side: usize, pawns: usize) -> Demand {
    Demand {
        piece,
        side,
        pawns,
        pieces: side + pawns,
        class: None,
        is_frame: false,
    }
}

/// The boards family.
pub fn named() -> BTreeMap<String, Demand> {
    let dragons = (0..=12).map(|pawns| {
        let side = if pawns < 12 { pawns + 5 } else { 12 };
        (
            format!("dragons-{pawns:02}"),
            plain(DRAGON_KING, side, pawns),
        )
    });
    let six = Demand {
        pieces: 6,
        ..plain(QUEEN, 5, 3)
    };
    let queens = [
        ("nine-queens".into(), plain(QUEEN, 8, 1)),
        ("six-on-five".into(), six),
    ];
    dragons.chain(queens).collect()
}

/// The classes of which a dragon king board with `k` pawns on side `n` is demanded.
fn classes(n: usize, k: usize) -> impl Iterator<Item = &'static str> {
    let within = |most_pawns, spare| k <= most_pawns && (2 * k + 5..=2 * k + spare).contains(&n);
    let turns = (n % 2 == 1 || k.is_multiple_of(2)) && n != 5;
    let quarter = [(5, 0), (8, 0), (11, 1), (15, 5)].contains(&(n, k));
    [
        ("none", within(3, 8)),
        (
            "half",
            within(3, 8) && turns || [(9, 0), (13, 4)].contains(&(n, k)),
        ),
        ("quarter", quarter),
        ("diagonal", within(5, 10)),
        ("diagonals", within(5, 10) && turns || (n, k) == (11, 0)),
    ]
    .into_iter()
    .filter_map(|(class, is_demanded)| is_demanded.then_some(class))
}

/// The small-boards family.
pub fn small() -> BTreeMap<String, Demand> {
    let mut demands = BTreeMap::new();
    let mut add = |kind: &str, side: usize, pawns: usize, class: Option<&'static str>| {
        let suffix = class.map(|class| format!("-{class}")).unwrap_or_default();
        let piece = class.map_or(QUEEN, |_| DRAGON_KING);
        let demand = Demand {
            class,
            is_frame: kind == "frame",
            ..plain(piece, side, pawns)
        };
        demands.insert(format!("{kind}-{side}-{pawns}{suffix}"), demand);
    };
    for k in 1..=3 {
        (k + 5..8 * k + 32).for_each(|n| add("queens", n, k, None));
    }
    for (n, k) in (5..=20).flat_map(|n| (0..=5).map(move |k| (n, k))) {
        classes(n, k).for_each(|class| add("dragons", n, k, Some(class)));
    }
    add("frame", 5, 0, Some("quarter"));
    add("frame", 9, 4, Some("quarter"));
    add("frame", 7, 0, Some("diagonals"));
    add("frame", 11, 6, Some("diagonals"));
    demands
}

impl Demand {
    pub fn check(&self, rows: Vec<String>) -> Result<(), Fault> {
        let position = Position::read(rows)?;
        position.check(self)?;
        let (men, edge) = (&position.occupied, self.side as i32 + 1);
        if let Some(class) = self.class {
            let found = class_of(men, edge);
            ensure!(
                found == class,
                "its symmetry class is {found}, its name demands {class}"
            );
        }
        let middle = edge / 2;
        let in_middle = men
            .iter()
            .filter(|((y, x), _)| *y == middle || *x == middle);
        ensure!(
            !self.is_frame || in_middle.eq(&[((middle, middle), DRAGON_KING)]),
            "a frame's middle lines hold a piece in the centre, and no more"
        );
        Ok(())
    }
}

/// The class of a board whose rows and columns lie strictly between 0 and `edge`.
fn class_of(men: &[(Square, char)], edge: i32) -> &'static str {
    let keeps = |image: &dyn Fn(Square) -> Square| {
        men.iter().all(|&(at, man)| men.contains(&(image(at), man)))
    };
    let upright = keeps(&|(y, x)| (y, edge - x)) || keeps(&|(y, x)| (edge - y, x));
    match (
        keeps(&|(y, x)| (x, y)),
        keeps(&|(y, x)| (edge - x, edge - y)),
    ) {
        _ if upright => "mirror",
        (true, true) => "diagonals",
        (true, false) => "diagonal",
        (false, true) => "antidiagonal",
        _ if keeps(&|(y, x)| (x, edge - y)) => "quarter",
        _ if keeps(&|(y, x)| (edge - y, edge - x)) => "half",
        _ => "none",
    }
}
