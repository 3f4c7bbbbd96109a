//! States, and the branches that the step takes from them.

use std::fmt;

use super::{FIRST_COLUMN, HistoryGraph};
use crate::{BrokenBound, Golden, NeedSymbol, Prefix, Record, Symbol, Word, step};

/// A branch may not need another symbol once its queue is this long. True branches need seven.
const LONGEST_QUEUE: usize = 12;

/// A record with the symbols around `m` and before `n`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct State {
    /// The record before column `n`.
    pub record: Record,
    /// `h_in`: the history that ends with `σ(m−1)`.
    pub input: Word,
    /// `σ(m), σ(m+1), …`, as far as they have been read. Never empty.
    pub queue: Word,
    /// `h_out`: the history that ends with `σ(n−1)`.
    pub output: Word,
}

/// One way in which the step can finish from a state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Branch {
    /// The queue, with the symbols that the branch had to read.
    pub queue: Word,
    /// `σ(n)`.
    pub symbol: Symbol,
    /// The state before the next column.
    pub successor: State,
}

/// Why a state does not belong in a closed set.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StateFault {
    /// Its record breaks a bound.
    #[error(transparent)]
    Bound(#[from] BrokenBound),
    /// A branch does not finish.
    #[error("the step still needs a symbol with the queue {0}")]
    OutOfFuel(Word),
    /// A branch writes a symbol that the graph does not allow.
    #[error("it writes the symbol {1}, but the graph has no edge {1} from {0}")]
    MissingEdge(Word, Symbol),
    /// A branch leaves the set.
    #[error("its successor is not listed: {0}")]
    MissingSuccessor(Box<State>),
}

impl State {
    /// The true state before column 30, whose queue runs up to `σ(29)`.
    pub fn initial(history_length: usize) -> State {
        let n = FIRST_COLUMN;
        let prefix = Prefix::new(n + 1);
        let m = prefix.columns()[n].free_row;
        State {
            record: prefix.columns()[n].record,
            input: prefix.word(m - history_length..m),
            queue: prefix.word(m..n),
            output: prefix.word(n - history_length..n),
        }
    }

    /// Runs the step, and branches over the graph's edges whenever it needs another symbol.
    pub fn branches(&self, graph: &HistoryGraph) -> Result<Vec<Branch>, StateFault> {
        self.record.check_bounded()?;
        let mut finished = Vec::new();
        let mut pending = vec![self.queue];
        while let Some(queue) = pending.pop() {
            match step(&self.record, self.input, queue) {
                Ok(outcome) => {
                    let consumed = queue.symbols().take(outcome.advance);
                    let successor = State {
                        record: outcome.next,
                        input: consumed.fold(self.input, Word::shifted),
                        queue: queue.skip(outcome.advance),
                        output: self.output.shifted(outcome.symbol),
                    };
                    finished.push(Branch {
                        queue,
                        symbol: outcome.symbol,
                        successor,
                    });
                }
                Err(NeedSymbol) if queue.len() >= LONGEST_QUEUE => {
                    return Err(StateFault::OutOfFuel(queue));
                }
                Err(NeedSymbol) => {
                    let vertex = queue.symbols().fold(self.input, Word::shifted);
                    pending.extend(graph.edges(vertex).map(|symbol| queue.pushed(symbol)));
                }
            }
        }
        Ok(finished)
    }

    /// The successors of a state that meets every condition that does not involve the set.
    pub(super) fn checked_successors(
        &self,
        graph: &HistoryGraph,
    ) -> Result<Vec<State>, StateFault> {
        let branches = self.branches(graph)?;
        self.check_drift()?;
        let follow = |branch: Branch| {
            if !graph.has_edge(self.output, branch.symbol) {
                return Err(StateFault::MissingEdge(self.output, branch.symbol));
            }
            Ok(branch.successor)
        };
        branches.into_iter().map(follow).collect()
    }

    /// The two bounds from which the theorem's constants come: `w − |D| ≤ 2`, and `φ − 3 ≤ Y ≤ 1`
    /// for `Y = w − |D| + 1 − z/φ`.
    fn check_drift(&self) -> Result<(), BrokenBound> {
        const Y: &str = "Y = w - |D| + 1 - z/phi";
        let (excess, z) = (self.record.excess(), self.record.lead);
        let y = Golden::new(excess + 1 + z, -z);
        BrokenBound::unless(excess <= 2, "w - |D|", excess, "2")?;
        BrokenBound::unless(y >= Golden::new(-3, 1), Y, &y, "phi - 3")?;
        BrokenBound::unless(y <= Golden::from(1), Y, &y, "1")
    }
}

impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let State {
            record,
            input,
            queue,
            output,
        } = self;
        write!(f, "{record} h_in={input} queue={queue} h_out={output}")
    }
}
