//! Several tables run side by side.

use super::interner::Interner;
use super::table::{ALWAYS, Edge, Letter, NEVER, Table, all_ones, letters_within, select};
use super::{Cap, TooLarge};

/// The most edges, on average, that the rows may have at the cap.
pub(super) const EDGES: usize = 8;

/// A table or its complement, applied to some of a product's numbers.
#[derive(Clone)]
pub struct Factor<'a> {
    pub table: &'a Table,
    pub positive: bool,
    /// For each number that the table reads, its place in the product. Places may repeat.
    pub places: Vec<u8>,
}

impl Factor<'_> {
    /// The state in which it can no longer hold.
    pub fn failed(&self) -> u32 {
        if self.positive { NEVER } else { ALWAYS }
    }

    fn mask(&self) -> Letter {
        self.places.iter().fold(0, |mask, place| mask | 1 << place)
    }
}

/// The tuples of states that can be reached before any factor fails.
pub struct Product {
    /// Row `r` is state `r + 2` of `table`. It holds each factor's state, then the last letter.
    pub rows: Interner,
    /// The conjunction of the factors, not minimized.
    pub table: Table,
}

/// A factor, with its letters translated once.
struct Reader<'a> {
    factor: &'a Factor<'a>,
    mask: Letter,
    /// The table's letter for each letter of the product.
    own: Vec<Letter>,
    /// The product's digits for each letter of the table, unless repeated places disagree.
    spread: Vec<Option<Letter>>,
}

impl<'a> Reader<'a> {
    fn new(factor: &'a Factor<'a>, arity: usize) -> Self {
        let mask = factor.mask();
        let own: Vec<Letter> = (0..=all_ones(arity))
            .map(|letter| select(letter, &factor.places))
            .collect();
        let mut spread = vec![None; 1 << factor.table.arity];
        for letter in letters_within(mask) {
            spread[own[letter as usize] as usize] = Some(letter);
        }
        Self {
            factor,
            mask,
            own,
            spread,
        }
    }
}

/// Finds the successors of rows. A row holds each factor's state, then the last letter.
pub(super) struct Stepper<'a> {
    readers: Vec<Reader<'a>>,
    arity: usize,
    child: Vec<u32>,
    letters: [Vec<Letter>; 2],
}

impl<'a> Stepper<'a> {
    /// With the first row, unless a factor fails at once.
    pub fn new(factors: &'a [Factor<'a>], arity: usize) -> Option<(Self, Vec<u32>)> {
        let start: Vec<u32> = factors.iter().map(|f| f.table.start).chain([0]).collect();
        let stepper = Self {
            readers: factors.iter().map(|f| Reader::new(f, arity)).collect(),
            arity,
            child: start.clone(),
            letters: Default::default(),
        };
        factors
            .iter()
            .all(|f| f.table.start != f.failed())
            .then_some((stepper, start))
    }

    pub fn accepts(&self, row: &[u32]) -> bool {
        let holds = |(Reader { factor, .. }, &state): (&Reader, &u32)| {
            factor.table.accepts(state) == factor.positive
        };
        self.readers.iter().zip(row).all(holds)
    }

    /// Visits each successor in which no factor has failed.
    pub fn successors(&mut self, row: &[u32], mut visit: impl FnMut(Letter, &[u32])) {
        let Self {
            readers,
            arity,
            child,
            letters: [letters, scratch],
        } = self;
        candidates(readers, row, *arity, letters, scratch);
        for &letter in &*letters {
            let is_alive =
                readers
                    .iter()
                    .zip(row)
                    .zip(&mut *child)
                    .all(|((reader, &state), next)| {
                        *next = reader.factor.table.next(state, reader.own[letter as usize]);
                        *next != reader.factor.failed()
                    });
            if is_alive {
                child[readers.len()] = letter.into();
                visit(letter, child);
            }
        }
    }
}

impl Product {
    /// Explores the product, unless it has more than `cap` rows.
    pub fn of(factors: &[Factor], arity: usize, cap: Cap) -> Result<Self, TooLarge> {
        let mut rows = Interner::new();
        let Some((mut stepper, mut row)) = Stepper::new(factors, arity) else {
            let table = Table::constant(arity, false);
            return Ok(Self { rows, table });
        };
        rows.intern(&row);
        let (mut table, mut edges) = (Table::unfinished(arity), Vec::new());
        while table.size() - 2 < rows.len() {
            cap.check(table.size(), rows.len().max(table.edge_count() / EDGES))?;
            row.copy_from_slice(rows.get(table.size() - 2));
            stepper.successors(&row, |letter, child| {
                edges.push(Edge::new(letter, rows.intern(child) + 2))
            });
            table.push(stepper.accepts(&row), edges.drain(..));
        }
        Ok(Self { rows, table })
    }
}

/// The letters that may follow a row, as far as the sparse edges of the positive factors tell.
fn candidates(
    readers: &[Reader],
    row: &[u32],
    arity: usize,
    letters: &mut Vec<Letter>,
    scratch: &mut Vec<Letter>,
) {
    let mut known = row[readers.len()] as Letter;
    letters.clear();
    letters.push(0);
    for (reader, &state) in readers.iter().zip(row) {
        if !reader.factor.positive || state == ALWAYS || reader.mask & !known == 0 {
            continue;
        }
        scratch.clear();
        let edges = reader.factor.table.edges(state).iter();
        for digits in edges.filter_map(|edge| reader.spread[edge.letter() as usize]) {
            let agree = |letter: &&Letter| (*letter ^ digits) & reader.mask & known == 0;
            scratch.extend(letters.iter().filter(agree).map(|letter| letter | digits));
        }
        std::mem::swap(letters, scratch);
        known |= reader.mask;
    }
    let partial = letters.len();
    for digits in letters_within(all_ones(arity) & !known).skip(1) {
        for index in 0..partial {
            letters.push(letters[index] | digits);
        }
    }
}

impl Table {
    /// The minimal table of the opposite relation.
    pub fn complement(&self) -> Self {
        let opposite = Factor {
            table: &self.minimized(),
            positive: false,
            places: (0..self.arity as u8).collect(),
        };
        let product = Product::of(&[opposite], self.arity, Cap::NONE);
        product
            .expect("a last letter adds few states")
            .table
            .minimized()
    }
}
