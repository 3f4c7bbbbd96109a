//! One step of the greedy rule, from the record and the symbols near `m` alone.
//!
//! The parts have the same names as in `lean/Queens/Golden/Step.lean`. The demands for symbols decide
//! where states branch, so the published counts depend on them.

use std::fmt;

use crate::{Record, Symbol, Word};

/// The step reads this many symbols before `σ(m)`.
pub(crate) const LOOK_BACK: usize = 4;

/// Where the queen of column `n` goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Choice {
    /// In row `m + r`, below the main diagonal.
    Lower(i32),
    /// On the least free upper diagonal.
    Upper,
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Choice::Lower(r) => r.fmt(f),
            Choice::Upper => f.write_str("upper"),
        }
    }
}

/// What a finished step has found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// Where the queen goes.
    pub choice: Choice,
    /// `σ(n)`.
    pub symbol: Symbol,
    /// `μ`: how far the least free row moves, and so how many symbols leave the queue.
    pub advance: usize,
    /// The record before column `n + 1`.
    pub next: Record,
}

/// The answer "need another symbol": the queue is too short to decide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NeedSymbol;

/// Places the queen of column `n`.
///
/// `record` must be bounded, `before` must end with `σ(m−4..m−1)`, and `queue` is `σ(m), σ(m+1), …`.
pub fn step(record: &Record, before: Word, queue: Word) -> Result<Outcome, NeedSymbol> {
    let view = View { before, queue };
    // Every column whose upper queen could stand in row `n` must be in view.
    view.need(record.lead)?;
    let choice = record.choose(&view)?;
    let placed = record.place(choice);
    let mu = placed.next_free_row(&view)?;
    Ok(Outcome {
        choice,
        symbol: Symbol::new(choice == Choice::Upper, view.meets(1, record.lead)),
        advance: mu as usize,
        next: placed.advance(&view, mu),
    })
}

impl Record {
    /// Whether a lower queen attacks the square `(n, m + r)`.
    fn blocks(&self, r: i32) -> bool {
        self.rows.contains(r)
            || self.antidiagonals.contains(r)
            || self.diagonals.contains(self.width - r)
    }

    /// The first free square among `(n, m + r)` for `r = 0..=w`, or else the upper one.
    fn choose(&self, view: &View) -> Result<Choice, NeedSymbol> {
        for r in (0..=self.width).filter(|&r| !self.blocks(r)) {
            view.need(1 + r.max((self.lead + r).div_euclid(2)))?;
            if !view.has_upper_row(r)? && !view.meets(2, self.lead + r) {
                return Ok(Choice::Lower(r));
            }
        }
        Ok(Choice::Upper)
    }

    /// The record with the new queen entered, still measured from the old `m` and `d`.
    fn place(&self, choice: Choice) -> Record {
        match choice {
            Choice::Upper => *self,
            Choice::Lower(r) => Record {
                rows: self.rows.with(r),
                diagonals: self.diagonals.with(self.width - r),
                antidiagonals: self.antidiagonals.with(r),
                ..*self
            },
        }
    }

    /// `μ`, the offset of the least free row.
    fn next_free_row(&self, view: &View) -> Result<i32, NeedSymbol> {
        let mut h = 0;
        while view.has_upper_row(h)? || self.rows.contains(h) {
            h += 1;
        }
        Ok(h)
    }

    /// The record before the next column, where `m` has grown by `μ` and `d` by `ν`.
    fn advance(&self, view: &View, mu: i32) -> Record {
        let nu = self.diagonals.least_absent();
        Record {
            width: self.width + 1 - mu - nu,
            lead: self.lead + 1 - mu - view.uppers(mu),
            rows: self.rows.lowered(mu),
            diagonals: self.diagonals.lowered(nu),
            antidiagonals: self.antidiagonals.lowered(mu + 1),
        }
    }
}

/// The symbols that the step sees: the four before `m`, then the queue from `m` on.
struct View {
    before: Word,
    queue: Word,
}

impl View {
    fn need(&self, symbols: i32) -> Result<(), NeedSymbol> {
        if symbols <= self.queue.len() as i32 {
            Ok(())
        } else {
            Err(NeedSymbol)
        }
    }

    /// Whether row `m + h` holds an upper queen, which needs `h + 1` symbols.
    fn has_upper_row(&self, h: i32) -> Result<bool, NeedSymbol> {
        self.queue
            .get(h as usize)
            .map(Symbol::upper_row)
            .ok_or(NeedSymbol)
    }

    /// The number of upper columns among the `count` from `m` on.
    fn uppers(&self, count: i32) -> i32 {
        let symbols = self.queue.symbols().take(count as usize);
        symbols.map(|symbol| i32::from(symbol.upper_column())).sum()
    }

    /// Whether some visible upper column `m + h` has `slope·h + g(h) = target`, where
    /// `g(h) = U(m+h) − U(m−1)`. Slope 1 asks about its queen's row, slope 2 about her antidiagonal.
    fn meets(&self, slope: i32, target: i32) -> bool {
        // `slope·h + g(h)` grows with `h` and is negative for `h < 0`, so one side is enough.
        let mut g = 0;
        if target > 0 {
            (0..target).any(|h| {
                let is_upper = self.queue.get(h as usize).is_some_and(Symbol::upper_column);
                g += i32::from(is_upper);
                is_upper && slope * h + g == target
            })
        } else {
            let behind = self.before.symbols().rev().take(LOOK_BACK);
            (target..0).rev().zip(behind).any(|(h, symbol)| {
                let meets = symbol.upper_column() && slope * h + g == target;
                g -= i32::from(symbol.upper_column());
                meets
            })
        }
    }
}
