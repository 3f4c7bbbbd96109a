//! `queens trace`.

use std::fmt;
use std::io::Write;

use anyhow::ensure;
use golden_queens_greedy::history::FIRST_COLUMN;
use golden_queens_greedy::trace::{Attack, Line, Trace, Tracer};
use golden_queens_greedy::{Choice, Offsets, Record};
use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use crate::frame::{Answer, Context, number, progress};

/// The whole board up to the column is played and kept.
const LAST_COLUMN: u64 = 1_000_000;

/// Explain steps of the proof in words
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  queens trace 47\n  queens trace 41 60")]
pub struct Args {
    /// The column, at most 1,000,000
    #[arg(value_name = "N", value_parser = number::within::<usize>(0, LAST_COLUMN))]
    column: usize,
    /// The last column of a range that starts at N
    #[arg(value_parser = number::within::<usize>(0, LAST_COLUMN))]
    last: Option<usize>,
}

impl Args {
    pub fn run(self, context: &mut Context) -> anyhow::Result<Answer> {
        let (first, last) = (self.column, self.last.unwrap_or(self.column));
        ensure!(
            first <= last,
            "the last column, {last}, is before the first, {first}"
        );
        let tracer = Tracer::new(last as u32);
        let mut advance = progress::beside(&context.out, (last - first + 1) as u64, "columns");
        for n in first..=last {
            if n > first && !context.json {
                writeln!(context.out, "\n---\n")?;
            }
            let trace = tracer.trace(n);
            let story = Story { n, trace };
            context.list(&story, &story)?;
            advance(1);
        }
        Ok(Answer::Yes)
    }
}

struct Story {
    n: usize,
    trace: Trace,
}

impl fmt::Display for Story {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.n == 0 {
            return write!(
                f,
                "The board is empty, so the first queen takes (0, 0). She is neither upper nor lower."
            );
        }
        self.tell_before(f)?;
        self.tell_choice(f)?;
        self.tell_after(f)
    }
}

impl Serialize for Story {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.json().serialize(serializer)
    }
}

impl Story {
    fn tell_before(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Story { n, trace } = self;
        let (m, d) = (trace.column.free_row, trace.free_diagonal);
        writeln!(
            f,
            "Before column {n}, the least free row is m = {m} and the least free lower diagonal is d = {d}."
        )?;
        writeln!(f, "The record is {}.", trace.column.record)?;
        match trace.symbols {
            Some((before, queue)) => {
                writeln!(
                    f,
                    "The step sees the symbols {before} just before index {m}, and needs {queue} from there on.\n"
                )
            }
            None => writeln!(
                f,
                "The proof checks the columns before {FIRST_COLUMN} on the board itself.\n"
            ),
        }
    }

    fn tell_choice(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Story { n, trace } = self;
        let (m, w, row) = (
            trace.column.free_row,
            trace.column.record.width,
            trace.column.row,
        );
        match w {
            ..0 => writeln!(
                f,
                "As w is negative, each square below the diagonal is on a taken row or diagonal."
            )?,
            0 => writeln!(f, "Below the diagonal only row {m} can take the queen.")?,
            1.. => writeln!(
                f,
                "Below the diagonal only rows {m} to {} can take the queen.",
                m + w as usize
            )?,
        }
        for (r, attack) in trace.refused.iter().enumerate() {
            let ((x, y), line) = (attack.queen, line_name(attack.line));
            let kind = if attack.is_upper() { "upper" } else { "lower" };
            let reason = reason(attack, m);
            writeln!(
                f,
                "  r = {r}: the {kind} queen ({x}, {y}) holds the {line} of ({n}, {}); {reason}.",
                m + r
            )?;
        }
        match trace.column.choice {
            Choice::Lower(r) => {
                writeln!(f, "  r = {r}: ({n}, {row}) is free.")?;
                writeln!(
                    f,
                    "So the queen is lower. She takes ({n}, {row}), on lower diagonal {}.\n",
                    n - row
                )
            }
            Choice::Upper => {
                writeln!(
                    f,
                    "So the queen is upper. She takes ({n}, {row}), on the least free upper diagonal, {}.\n",
                    row - n
                )
            }
        }
    }

    fn tell_after(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Story { n, trace } = self;
        let holder = trace.upper_in_row.map_or("no upper queen".to_owned(), |x| {
            format!("the upper queen ({x}, {n})")
        });
        writeln!(
            f,
            "Row {n} holds {holder}, so the symbol of {n} is {}.",
            trace.column.symbol
        )?;
        let (mu, nu) = (
            trace.next.free_row - trace.column.free_row,
            trace.diagonal_advance,
        );
        writeln!(
            f,
            "The least free row moves by mu = {mu}, and the least free lower diagonal by nu = {nu}."
        )?;
        write!(f, "The next record is {}.", trace.next.record)
    }

    fn json(&self) -> Value {
        let Story { n, trace } = self;
        let m = trace.column.free_row;
        let refused = (trace.refused.iter().zip(m..))
            .map(|(attack, row)| json!({"square": [n, row], "queen": attack.queen, "line": line_name(attack.line)}));
        json!({
            "column": n,
            "m": m,
            "d": trace.free_diagonal,
            "record": record_json(&trace.column.record),
            "before": trace.symbols.map(|(before, _)| before.to_string()),
            "queue": trace.symbols.map(|(_, queue)| queue.to_string()),
            "refused": refused.collect::<Value>(),
            "row": trace.column.row,
            "upper": trace.column.choice == Choice::Upper,
            "symbol": trace.column.symbol.digit(),
            "mu": trace.next.free_row - m,
            "nu": trace.diagonal_advance,
            "next": record_json(&trace.next.record),
        })
    }
}

/// How the step learns of an attack without seeing the board.
fn reason(attack: &Attack, m: usize) -> String {
    let (x, y) = attack.queen;
    match (attack.is_upper(), attack.line) {
        (false, Line::Row) => "r is in R".to_owned(),
        (false, Line::Antidiagonal) => "r is in A".to_owned(),
        (false, Line::Diagonal) => "w - r is in D".to_owned(),
        (true, Line::Row) => format!("the symbol of {y} is odd"),
        (true, _) => format!("2h + g(h) = z + r at h = {}", x as i64 - m as i64),
    }
}

fn line_name(line: Line) -> &'static str {
    match line {
        Line::Row => "row",
        Line::Antidiagonal => "antidiagonal",
        Line::Diagonal => "diagonal",
    }
}

fn record_json(record: &Record) -> Value {
    let members = |set: Offsets| set.iter().collect::<Value>();
    json!({
        "w": record.width,
        "z": record.lead,
        "R": members(record.rows),
        "D": members(record.diagonals),
        "A": members(record.antidiagonals),
    })
}
