//! One step of the greedy rule, from the record and the symbols near `m` alone.
//!
//! The six parts are those of `docs/proof.md` and of `Step.lean`. The demands for symbols decide
//! where states branch, so the published counts depend on them.

use std::fmt;

use crate::{Record, Symbol, Word};

/// The step reads this many symbols before `σ(m)`.
pub(crate) const LOOK_BACK: usize = 4;

/// Where the queen of column `n` goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
    let (w, z) = (record.width, record.lead);

    // 1. Every column whose upper queen could stand in row `n` must be in view.
    view.need(z)?;

    // 2. Take the first free square below the diagonal, if there is one.
    let choice = choose(record, &view)?;

    // 3. The symbol of `n`.
    let upper_row = view.any_upper_column(|h, g| h + g == z);
    let symbol = Symbol::new(choice == Choice::Upper, upper_row);

    // 4. A lower queen takes her three lines.
    let Record {
        mut rows,
        mut diagonals,
        mut antidiagonals,
        ..
    } = *record;
    if let Choice::Lower(r) = choice {
        rows = rows.with(r);
        diagonals = diagonals.with(w - r);
        antidiagonals = antidiagonals.with(r);
    }

    // 5. The least free diagonal moves by `ν`, and the least free row by `μ`.
    let nu = diagonals.least_absent();
    let mut mu = 0;
    while view.symbol(mu)?.upper_row() || rows.contains(mu) {
        mu += 1;
    }

    // 6. Measure everything from the new `n`, `m` and `d`.
    let advance = mu as usize;
    let passed = queue
        .symbols()
        .take(advance)
        .filter(|symbol| symbol.upper_column());
    let next = Record {
        width: w + 1 - mu - nu,
        lead: z + 1 - mu - passed.count() as i32,
        rows: rows.lowered(mu),
        diagonals: diagonals.lowered(nu),
        antidiagonals: antidiagonals.lowered(mu + 1),
    };
    Ok(Outcome {
        choice,
        symbol,
        advance,
        next,
    })
}

/// Tries the squares `(n, m + r)` for `r = 0..=w`.
fn choose(record: &Record, view: &View) -> Result<Choice, NeedSymbol> {
    let (w, z) = (record.width, record.lead);
    for r in 0..=w {
        if record.rows.contains(r)
            || record.antidiagonals.contains(r)
            || record.diagonals.contains(w - r)
        {
            continue;
        }
        view.need(1 + r.max((z + r).div_euclid(2)))?;
        if !view.symbol(r)?.upper_row() && !view.any_upper_column(|h, g| 2 * h + g == z + r) {
            return Ok(Choice::Lower(r));
        }
    }
    Ok(Choice::Upper)
}

/// The symbols that the step may read.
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

    /// `σ(m + h)` for `h ≥ 0`, which needs `h + 1` symbols.
    fn symbol(&self, h: i32) -> Result<Symbol, NeedSymbol> {
        self.queue.get(h as usize).ok_or(NeedSymbol)
    }

    /// Whether some visible upper column `m + h` passes `test(h, g)`, with `g = U(m+h) − U(m−1)`.
    fn any_upper_column(&self, test: impl Fn(i32, i32) -> bool) -> bool {
        let upper = |(h, symbol): (i32, Symbol)| symbol.upper_column().then_some(h);
        // Both run away from `m`, so counting the upper columns on the way gives `g`.
        let ahead = (0..).zip(self.queue.symbols()).filter_map(upper);
        let behind = (1..)
            .zip(self.before.symbols().rev().take(LOOK_BACK))
            .filter_map(upper);
        ahead.zip(1..).any(|(h, g)| test(h, g)) || behind.zip(0..).any(|(h, g)| test(-h, -g))
    }
}
