//! Pieces on the squares of the endless board.

/// The square in column `x` and row `y`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Square {
    pub x: i64,
    pub y: i64,
}

/// A direction of attack. Columns need none: each gets one queen, and is then left behind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Row,
    Diagonal,
    Antidiagonal,
}

impl Direction {
    pub const ALL: [Self; 3] = [Self::Row, Self::Diagonal, Self::Antidiagonal];

    /// The rows that a line climbs from one column to the next.
    fn slope(self) -> i64 {
        match self {
            Self::Row => 0,
            Self::Diagonal => 1,
            Self::Antidiagonal => -1,
        }
    }
}

/// Pieces that each attack in one direction. A queen is three of them on one square.
#[derive(Debug, Default)]
pub struct Board {
    pieces: Vec<(Square, Direction)>,
}

impl Board {
    pub fn put(&mut self, square: Square, direction: Direction) {
        self.pieces.push((square, direction));
    }

    pub fn put_queen(&mut self, square: Square) {
        self.pieces.extend(Direction::ALL.map(|d| (square, d)));
    }

    /// The rows of column `x` that are attacked in `direction`.
    pub fn shadows(&self, x: i64, direction: Direction) -> impl Iterator<Item = i64> {
        self.pieces
            .iter()
            .filter(move |piece| piece.1 == direction)
            .map(move |(from, _)| from.y + direction.slope() * (x - from.x))
    }

    pub fn attacks_along(&self, square: Square, direction: Direction) -> bool {
        self.shadows(square.x, direction).any(|y| y == square.y)
    }

    pub fn attacks(&self, square: Square) -> bool {
        Direction::ALL
            .iter()
            .any(|&d| self.attacks_along(square, d))
    }

    /// The first square, going down from `square`, whose diagonal is free.
    pub fn free_diagonal_from(&self, mut square: Square) -> Square {
        while self.attacks_along(square, Direction::Diagonal) {
            square.y -= 1;
        }
        square
    }
}
