//! The pawns family: a table of flows under which every block of a full board scores its due.
//!
//! Each window is drawn on 6×6 squares, and its score is written down term by term, with the outer
//! lines of the board counted apart from the flows. Then the squares near the middle are given a pawn
//! or none in turn, in search of a peaceful way to score too little.

use std::collections::HashMap;

use serde::Deserialize;
use serde_json::json;

use super::Family;
use crate::fault::{Fault, ensure, excerpt};
use crate::folder::Folder;
use crate::json::{self, Int, Object};
use crate::report::Findings;

const FILE: &str = "pawn-flows.json";
const OFF: u8 = b'-';

/// A row and a column of a window, from 0 to 5. The middle block has those of 2 and 3.
type Square = (i32, i32);

/// The letters of 3×3 blocks, row by row.
type Window = [[u8; 3]; 3];

/// The two bases and four tolls of each seam.
type Flows = HashMap<[u8; 6], Vec<i32>>;

#[derive(Deserialize)]
struct FlowsFile {
    flows: Vec<Object<Entry>>,
}

#[derive(Deserialize)]
struct Entry {
    seam: String,
    bases: Vec<Int<-100, 100>>,
    tolls: Vec<Int<-100, 100>>,
}

/// The score of the middle block.
#[derive(Default)]
struct Score {
    /// With no pawn, for each colour.
    bare: [i32; 2],
    /// What a pawn on each square adds.
    per_pawn: [[i32; 6]; 6],
}

pub const FAMILY: Family = Family {
    name: "pawns",
    files: |_| vec![FILE.into()],
    check,
};

fn check(folder: &Folder) -> Result<Findings, Fault> {
    folder.read(FILE, "queens-pawn-flows", |document| {
        let (flows, mut windows) = (read(document)?, 0);
        complete([[OFF; 3]; 3], 0, &mut |window| {
            windows += 1;
            judge(&flows, window)
        })?;
        let seams = flows.len();
        Ok(Findings {
            summary: format!("{seams} seams give the middle block of {windows} windows its due"),
            facts: json!({ "seams": seams, "windows": windows }),
            notes: Vec::new(),
        })
    })
}

fn read(document: FlowsFile) -> Result<Flows, Fault> {
    let mut flows = Flows::new();
    json::each(document.flows, "flow", |Object(entry)| {
        let (seam, shown) = (entry.seam.as_bytes(), excerpt(&entry.seam));
        ensure!(
            seam.len() == 6 && seam.iter().all(|letter| b"0123-".contains(letter)),
            "the seam \"{shown}\" is not six codes, each 0 to 3 or -"
        );
        ensure!(
            !seam[2..4].contains(&OFF),
            "the seam {shown} has its middle pair off the board"
        );
        json::count_in(entry.bases.len(), "bases", 2..=2)?;
        json::count_in(entry.tolls.len(), "tolls", 4..=4)?;
        let numbers = entry.bases.into_iter().chain(entry.tolls).map(Int::get);
        let earlier = flows.insert(std::array::from_fn(|i| seam[i]), numbers.collect());
        ensure!(earlier.is_none(), "the seam {shown} is given twice");
        Ok(())
    })?;
    Ok(flows)
}

/// Visits every window that agrees with this one before block number `next`.
fn complete(
    mut window: Window,
    next: usize,
    visit: &mut impl FnMut(Window) -> Result<(), Fault>,
) -> Result<(), Fault> {
    if next == 9 {
        return if fits(window) { visit(window) } else { Ok(()) };
    }
    let (i, j) = (next / 3, next % 3);
    let earlier = queens(window);
    for letter in *b"-0123" {
        let touches = |(y, x): Square| {
            earlier
                .iter()
                .any(|q| (q.0 - y).pow(2) + (q.1 - x).pow(2) <= 2)
        };
        window[i][j] = letter;
        // A block is off the board only if all those of its row, or of its column, are.
        let may_be_off = (i != 1 && window[i][..j].iter().all(|&letter| letter == OFF))
            || (j != 1 && window[..i].iter().all(|row| row[j] == OFF));
        if queen(window, i, j).map_or(may_be_off, |square| !touches(square)) {
            complete(window, next + 1, visit)?;
        }
    }
    Ok(())
}

/// Whether the blocks on the board make a rectangle of at least 2×2 that holds the middle one.
fn fits(window: Window) -> bool {
    let on = window.map(|row| row.map(|letter| letter != OFF));
    let is_rectangle = (0..3).all(|i| (0..3).all(|j| on[i][j] == (on[i][1] && on[1][j])));
    is_rectangle && on[1][1] && (on[0][1] || on[2][1]) && (on[1][0] || on[1][2])
}

fn queen(window: Window, i: usize, j: usize) -> Option<Square> {
    let code = char::from(window[i][j]).to_digit(4)? as i32;
    Some((2 * i as i32 + code / 2, 2 * j as i32 + code % 2))
}

fn queens(window: Window) -> Vec<Square> {
    (0..9).filter_map(|k| queen(window, k / 3, k % 3)).collect()
}

fn transposed(window: Window) -> Window {
    let letter = |i: usize, j: usize| match window[j][i] {
        b'1' => b'2',
        b'2' => b'1',
        other => other,
    };
    [0, 1, 2].map(|i| [0, 1, 2].map(|j| letter(i, j)))
}

/// What the middle block gets through its left and right sides.
fn sideways(flows: &Flows, window: Window) -> Score {
    let mut score = Score::default();
    // The column of the neighbouring block, and the middle block's column of squares beside it.
    for (neighbour, x, sign) in [(0, 2, 1), (2, 3, -1)] {
        let j = neighbour / 2;
        let seam = std::array::from_fn(|k| window[k / 2][j + k % 2]);
        if window[1][neighbour] == OFF {
            let has_queen = queen(window, 1, 1).is_some_and(|square| square.1 == x as i32);
            score.bare = score.bare.map(|bare| bare + 5 * i32::from(has_queen));
            score.per_pawn[2][x] -= 5;
            score.per_pawn[3][x] -= 5;
        } else if let Some(numbers) = flows.get(&seam) {
            for colour in 0..2 {
                score.bare[colour] += sign * numbers[(colour + j) % 2];
            }
            for (k, toll) in numbers[2..].iter().enumerate() {
                score.per_pawn[2 + k / 2][1 + 2 * j + k % 2] += sign * toll;
            }
        }
    }
    score
}

/// Whether the square is in the middle block or shares a side with it.
fn is_near((y, x): Square) -> bool {
    (2 * y - 5).abs() + (2 * x - 5).abs() <= 4
}

fn bit((y, x): Square) -> u64 {
    1 << (6 * y + x)
}

/// For two queens in line with only near squares between them, those squares.
fn gaps(queens: &[Square]) -> Vec<u64> {
    let mut gaps = Vec::new();
    for &(y, x) in queens {
        for (down, right) in [(0, 1), (1, -1), (1, 0), (1, 1)] {
            let (mut square, mut gap) = ((y + down, x + right), 0);
            while is_near(square) {
                gap |= bit(square);
                square = (square.0 + down, square.1 + right);
                if queens.contains(&square) {
                    gaps.push(gap);
                }
            }
        }
    }
    gaps
}

/// Whether pawns on some of the `squares` can fill the `open` gaps and add less than `limit`. The
/// squares are sorted by what they add.
fn can_stay_under(limit: i32, squares: &[(i32, u64)], open: &[u64]) -> bool {
    let Some((&(adds, square), rest)) = squares.split_first() else {
        return open.is_empty() && limit > 0;
    };
    let available = squares.iter().fold(0, |set, (_, square)| set | square);
    if (adds >= 0 && limit <= 0) || open.iter().any(|gap| gap & available == 0) {
        return false;
    }
    let still_open: Vec<_> = open
        .iter()
        .copied()
        .filter(|gap| gap & square == 0)
        .collect();
    can_stay_under(limit - adds, rest, &still_open)
        || (adds > 0 && can_stay_under(limit, rest, open))
}

fn judge(flows: &Flows, window: Window) -> Result<(), Fault> {
    let [across, down] = [window, transposed(window)].map(|window| sideways(flows, window));
    let near = (0..36).map(|k| (k / 6, k % 6)).filter(|&s| is_near(s));
    let adds = |(y, x): (usize, usize)| {
        let own = if (y / 2, x / 2) == (1, 1) { 10 } else { 0 };
        own + across.per_pawn[y][x] + down.per_pawn[x][y]
    };
    let mut squares: Vec<_> = near
        .map(|(y, x)| (adds((y as usize, x as usize)), bit((y, x))))
        .collect();
    squares.sort_unstable();
    let queens = queens(window);
    let (gaps, is_corner) = (gaps(&queens), queens.len() == 4);
    for colour in 0..2 {
        let due = if is_corner { [6, 0][colour] } else { 10 };
        let limit = due - across.bare[colour] - down.bare[colour];
        ensure!(
            !can_stay_under(limit, &squares, &gaps),
            "in the window {}, a middle block of colour {colour} may get less than its due of {due}",
            String::from_utf8_lossy(&window.join(&b'/'))
        );
    }
    Ok(())
}
