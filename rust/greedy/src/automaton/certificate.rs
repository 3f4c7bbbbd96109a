//! The four parts of the automaton's certificate, found and checked together.

use std::fmt::Display;

use super::{
    Automaton, BestBounds, Interval, Label, Node, RowOutput, Window, intervals, search, windows,
};

/// A proof that the row automaton computes `q`, and of the best constants.
#[derive(Clone, Debug)]
pub struct Certificate {
    /// The row automaton.
    pub rows: Automaton<RowOutput>,
    /// The labelled automaton.
    pub labelled: Automaton<Label>,
    /// For each state of the labelled automaton, its image in the row automaton.
    pub row_states: Vec<usize>,
    /// Windows of the labelled automaton, among them all that occur.
    pub windows: Vec<Window>,
    /// For each state of the row automaton, the range of `G(n) − n/φ`.
    pub intervals: Vec<Interval>,
}

/// A part of a [`Certificate`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// The row automaton.
    Rows,
    /// The labelled automaton, with its map to the row automaton.
    Labels,
    /// The windows.
    Windows,
    /// The intervals.
    Intervals,
}

/// Why a [`Certificate`] is not valid.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct Fault {
    /// The part in which the fault shows.
    pub part: Part,
    cause: String,
}

impl Fault {
    pub(super) fn new(part: Part, cause: String) -> Self {
        Fault { part, cause }
    }

    pub(super) fn at_state(part: Part, id: usize, cause: impl Display) -> Self {
        Fault::new(part, format!("the state with id {id}: {cause}"))
    }
}

impl Certificate {
    /// Finds the certificate from the greedy rule. It proves nothing until it is checked.
    pub fn find() -> Self {
        let labelled = search::guess(search::DEPTH);
        let (rows, row_states) = labelled.minimize(row_output);
        let windows = windows::occurring_windows(&labelled);
        let intervals = intervals::least_intervals(&rows);
        Certificate {
            rows,
            labelled,
            row_states,
            windows,
            intervals,
        }
    }

    /// Checks every part, and returns the constants that they prove. All ids must be in range.
    pub fn check(&self) -> Result<BestBounds, Fault> {
        windows::check(&self.labelled, &self.windows)?;
        self.check_rows()?;
        intervals::check(&self.rows, &self.intervals)?;
        Ok(BestBounds::of(&self.rows, &self.intervals))
    }

    /// Checks that the row automaton answers as the labelled one does, and has no idle state.
    fn check_rows(&self) -> Result<(), Fault> {
        if self.row_states[0] != 0 {
            return Err(Fault::at_state(
                Part::Labels,
                0,
                "the start's row_state must be 0",
            ));
        }
        for (id, (node, &image)) in self
            .labelled
            .states
            .iter()
            .zip(&self.row_states)
            .enumerate()
        {
            let Node { next, output } = &self.rows.states[image];
            let wanted_next: Vec<usize> = node
                .next
                .iter()
                .map(|&child| self.row_states[child])
                .collect();
            let wanted = row_output(node);
            if (next, output) != (&wanted_next, &wanted) {
                let cause = format!(
                    "it has next={next:?} {output}, but the label with id {id}, whose row_state it is, \
                     gives next={wanted_next:?} {wanted}"
                );
                return Err(Fault::at_state(Part::Rows, image, cause));
            }
        }
        match self.rows.first_entries().iter().position(Option::is_none) {
            Some(id) => Err(Fault::at_state(Part::Rows, id, "no digits lead to it")),
            None => Ok(()),
        }
    }
}

fn row_output(node: &Node<Label>) -> RowOutput {
    node.output.row_output(node.ends_in_one())
}
