//! Runs and gaps: the five entries that are read off the pattern of upper and lower columns.

/// A term, and the first of the columns that it describes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Term {
    pub(crate) start: u64,
    pub(crate) value: u64,
}

/// A way to turn columns into terms.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Reading {
    /// The lengths of the maximal runs of one kind of column.
    Runs { upper: bool },
    /// The lengths of the maximal runs of equal lengths of lower runs.
    RunsOfLowerRuns,
    /// The distances from each column of one kind to the next.
    Gaps { upper: bool },
}

impl Reading {
    /// On a stretch from the middle of the board, this many first terms may be false.
    pub(crate) const UNSETTLED: usize = 2;

    /// The terms of these columns, each `true` if it is upper. An unfinished term is left out.
    pub(crate) fn terms<'a>(
        self,
        uppers: impl Iterator<Item = bool> + 'a,
    ) -> Box<dyn Iterator<Item = Term> + 'a> {
        let columns = (0..).zip(uppers);
        match self {
            Reading::Runs { upper } => Box::new(
                runs(columns)
                    .filter(move |run| run.0 == upper)
                    .map(|run| run.1),
            ),
            Reading::RunsOfLowerRuns => {
                let lower_runs = runs(columns)
                    .filter(|run| !run.0)
                    .map(|(_, term)| (term.start, term.value));
                Box::new(runs(lower_runs).map(|run| run.1))
            }
            Reading::Gaps { upper } => {
                let mut previous = None;
                Box::new(columns.filter(move |column| column.1 == upper).filter_map(
                    move |(column, _)| {
                        previous.replace(column).map(|start| Term {
                            start,
                            value: column - start,
                        })
                    },
                ))
            }
        }
    }
}

/// The finished runs of equal items, each as the item and a term. An item comes with its column.
fn runs<T: Copy + PartialEq>(
    items: impl Iterator<Item = (u64, T)>,
) -> impl Iterator<Item = (T, Term)> {
    let mut open: Option<(T, Term)> = None;
    items.filter_map(move |(start, item)| match &mut open {
        Some((repeated, term)) if *repeated == item => {
            term.value += 1;
            None
        }
        _ => open.replace((item, Term { start, value: 1 })),
    })
}
