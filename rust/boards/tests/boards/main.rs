//! The boards against published values, and against slow methods that are plainly right.

mod count;
mod diameter;
mod fewest;
mod numbers;
mod read;
mod solve;
mod typist;

use golden_queens_boards::{Board, Piece, Square};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn seeded() -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

/// The board with `Q`, `P` or `.` on each square, in reading order.
fn board_of(columns: usize, piece: Piece, marks: &[char]) -> Board {
    let squares = |wanted| {
        let indices = (0..marks.len()).filter(|&index| marks[index] == wanted);
        indices
            .map(|index| Square::new(index / columns, index % columns))
            .collect()
    };
    Board::new(
        marks.len() / columns,
        columns,
        piece,
        squares('Q'),
        squares('P'),
    )
    .unwrap()
}

/// Rectangles of up to 9×9, with each square drawn from `marks`.
fn boards(marks: &'static str) -> impl Strategy<Value = Board> {
    let piece = proptest::sample::select(&Piece::ALL[..]);
    (1..10_usize, 1..10_usize, piece).prop_flat_map(move |(rows, columns, piece)| {
        let mark = proptest::sample::select(marks.chars().collect::<Vec<_>>());
        let marks = proptest::collection::vec(mark, rows * columns);
        marks.prop_map(move |marks| board_of(columns, piece, &marks))
    })
}

/// The rule of movement, square by square.
fn can_move(piece: Piece, pawns: &[Square], from: Square, to: Square) -> bool {
    let (down, right) = (
        to.row as isize - from.row as isize,
        to.column as isize - from.column as isize,
    );
    let length = down.abs().max(right.abs());
    let diagonal = down.abs() == right.abs()
        && (piece == Piece::Queen || piece == Piece::Dragon && length == 1);
    let passed = |step: isize| {
        let row = from.row.wrapping_add_signed(step * down.signum());
        Square::new(row, from.column.wrapping_add_signed(step * right.signum()))
    };
    from != to
        && (down == 0 || right == 0 || diagonal)
        && (0..=length).all(|step| !pawns.contains(&passed(step)))
}
