//! The moves of a piece among pawns. One move reaches any square of a stretch, so the search runs
//! over stretches and never lists the moves. It starts from 64 squares at once, one bit each.

use crate::{Piece, Square};

/// How many searches run at once.
pub const BATCH: usize = u64::BITS as usize;

/// The free squares, numbered in reading order, and the stretches through them.
pub struct Graph {
    squares: Vec<Square>,
    directions: usize,
    /// The stretches through each square, one for each direction.
    through: Vec<[u32; 4]>,
    /// The squares of stretch `s` are `members[starts[s]..starts[s + 1]]`.
    members: Vec<u32>,
    starts: Vec<usize>,
}

/// Two squares, by number, and the moves between them.
#[derive(Clone, Copy)]
pub struct Distance {
    pub moves: usize,
    pub from: usize,
    pub to: usize,
}

impl Distance {
    pub fn from_itself(square: usize) -> Self {
        Self {
            moves: 0,
            from: square,
            to: square,
        }
    }

    /// The longer of the two, or else this one.
    pub fn or_longer(self, other: Self) -> Self {
        if other.moves > self.moves {
            other
        } else {
            self
        }
    }
}

impl Graph {
    pub fn new(rows: usize, columns: usize, piece: Piece, pawns: &[Square]) -> Self {
        // A frame of pawns around the board ends every stretch.
        let width = columns + 1;
        let place = |square: Square| (square.row + 1) * width + square.column + 1;
        let squares: Vec<_> = Square::all(rows, columns)
            .filter(|square| pawns.binary_search(square).is_err())
            .collect();
        let mut number = vec![None; (rows + 2) * width + 1];
        for (index, &square) in (0..).zip(&squares) {
            number[place(square)] = Some(index);
        }
        let directions = if piece == Piece::Queen { 4 } else { 2 };
        let mut through = vec![[0; 4]; squares.len()];
        let (mut members, mut starts) = (Vec::with_capacity(directions * squares.len()), vec![0]);
        for (direction, &step) in [1, width, width + 1, width - 1][..directions]
            .iter()
            .enumerate()
        {
            for first in squares
                .iter()
                .map(|&s| place(s))
                .filter(|at| number[at - step].is_none())
            {
                for member in (first..).step_by(step).map_while(|at| number[at]) {
                    through[member as usize][direction] = starts.len() as u32 - 1;
                    members.push(member);
                }
                starts.push(members.len());
            }
        }
        Self {
            squares,
            directions,
            through,
            members,
            starts,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.squares.is_empty()
    }

    pub fn len(&self) -> usize {
        self.squares.len()
    }

    pub fn directions(&self) -> usize {
        self.directions
    }

    pub fn stretch(&self, square: usize, direction: usize) -> usize {
        self.through[square][direction] as usize
    }

    fn stretches(&self, square: usize) -> impl Iterator<Item = usize> {
        self.through[square][..self.directions]
            .iter()
            .map(|&stretch| stretch as usize)
    }

    fn members(&self, stretch: usize) -> impl Iterator<Item = usize> {
        self.members[self.starts[stretch]..self.starts[stretch + 1]]
            .iter()
            .map(|&s| s as usize)
    }

    /// Breadth-first search. Tells `arrive`, nearest first, of each number of moves, square, and
    /// set of searches that reach it first in so many. A source is a search's bit and a square.
    fn spread(
        &self,
        sources: impl IntoIterator<Item = (usize, usize)>,
        mut arrive: impl FnMut(usize, usize, u64),
    ) {
        let mut at_squares = Wave::new(self.squares.len());
        let mut at_stretches = Wave::new(self.starts.len());
        for (bit, source) in sources {
            at_squares.reach(source, 1 << bit);
        }
        let mut moves = 0;
        while !at_squares.active.is_empty() {
            at_squares.advance(|square, sources| {
                arrive(moves, square, sources);
                self.stretches(square)
                    .for_each(|stretch| at_stretches.reach(stretch, sources));
            });
            at_stretches.advance(|stretch, sources| {
                self.members(stretch)
                    .for_each(|square| at_squares.reach(square, sources));
            });
            moves += 1;
        }
    }

    /// The moves from one square to each.
    pub fn moves_from(&self, source: usize) -> Vec<Option<usize>> {
        let mut distances = vec![None; self.squares.len()];
        self.spread([(0, source)], |moves, square, _| {
            distances[square] = Some(moves)
        });
        distances
    }

    /// Two squares that no trip joins, if there are any. The graph must not be empty.
    pub fn unjoined(&self) -> Option<(Square, Square)> {
        let unreached = self.moves_from(0).iter().position(Option::is_none)?;
        Some((self.squares[0], self.squares[unreached]))
    }

    /// The greatest distance from a square of this batch to one that it can reach.
    pub fn farthest(&self, batch: &[usize]) -> Distance {
        let mut farthest = Distance::from_itself(batch[0]);
        self.spread(batch.iter().copied().enumerate(), |moves, to, sources| {
            if moves > farthest.moves {
                let from = batch[sources.trailing_zeros() as usize];
                farthest = Distance { moves, from, to };
            }
        });
        farthest
    }

    /// The greatest distance of all, by a search from every square. That suits a small board.
    pub fn most_moves(&self) -> usize {
        let squares = Vec::from_iter(0..self.len());
        let moves = squares
            .chunks(BATCH)
            .map(|batch| self.farthest(batch).moves);
        moves.max().unwrap_or(0)
    }

    /// For each stretch of a batch, the most moves that any square is away from it.
    pub fn reaches(&self, batch: &[usize]) -> Vec<usize> {
        let sources =
            (0..batch.len()).flat_map(|bit| self.members(batch[bit]).map(move |s| (bit, s)));
        // The searches that are still arriving after each number of moves.
        let mut arriving = Vec::new();
        self.spread(sources, |moves, _, searches| {
            arriving.resize(moves + 1, 0);
            arriving[moves] |= searches;
        });
        let reach = |bit| arriving.partition_point(|searches: &u64| searches >> bit & 1 == 1) - 1;
        (0..batch.len()).map(reach).collect()
    }

    /// A trip of that distance.
    pub fn trip(&self, Distance { moves, from, to }: Distance) -> Vec<Square> {
        let remaining = self.moves_from(to);
        let mut trip = vec![from];
        for left in (0..moves).rev() {
            let here = trip[trip.len() - 1];
            let mut onward = self
                .stretches(here)
                .flat_map(|stretch| self.members(stretch));
            trip.extend(onward.find(|&square| remaining[square] == Some(left)));
        }
        trip.into_iter()
            .map(|square| self.squares[square])
            .collect()
    }
}

/// Which sources have reached each place, and which did so in the last step.
struct Wave {
    seen: Vec<u64>,
    fresh: Vec<u64>,
    active: Vec<usize>,
}

impl Wave {
    fn new(places: usize) -> Self {
        Self {
            seen: vec![0; places],
            fresh: vec![0; places],
            active: Vec::with_capacity(places),
        }
    }

    fn reach(&mut self, place: usize, sources: u64) {
        let new = sources & !self.seen[place];
        if new != 0 && self.fresh[place] == 0 {
            self.active.push(place);
        }
        self.seen[place] |= new;
        self.fresh[place] |= new;
    }

    fn advance(&mut self, mut visit: impl FnMut(usize, u64)) {
        for place in self.active.drain(..) {
            visit(place, std::mem::take(&mut self.fresh[place]));
        }
    }
}
