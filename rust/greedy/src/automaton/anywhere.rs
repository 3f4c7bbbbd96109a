//! The true labels of any stretch of columns, without the columns before it and without an automaton.
//!
//! The step at column `n` reads symbols near `parent(n)`. So the labels of a stretch follow from those
//! of its parents, once the record at its start is known. We start early with every record that the
//! history certificate allows there, and step them all until one is left: it must be the true one.

use std::collections::HashMap;
use std::ops::Range;

use num_bigint::{BigInt, BigUint};

use super::Label;
use crate::history::{self, DEFAULT_LENGTH};
use crate::step::LOOK_BACK;
use crate::zeckendorf::{digits, golden_floor, parent};
use crate::{Record, Word, step};

/// A stretch keeps this many columns before its focus. The candidates must agree within the 90 more
/// that their children give, or the search panics.
const LEFT_MARGIN: usize = 200;
/// A stretch keeps this many columns after its focus.
const RIGHT_MARGIN: usize = 32;
/// No candidate's `m` is further than this from the parent of its column.
const MAX_SHIFT: usize = 5;
/// The step always finishes with this many true symbols.
const QUEUE: usize = 7;
/// The labels of this many first columns are read off the board.
const KNOWN: usize = 64;

/// A column of a stretch. Nothing in it depends on how far out the stretch lies.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Site {
    pub(super) label: Label,
    pub(super) ends_in_one: bool,
}

/// Consecutive columns: some in focus, and enough around them to label their children.
#[derive(Clone)]
pub(super) struct Stretch {
    sites: Vec<Site>,
    focus: Range<usize>,
    /// Whether the first site is column 0.
    at_origin: bool,
}

impl Stretch {
    pub(super) fn focus(&self) -> &[Site] {
        &self.sites[self.focus.clone()]
    }

    /// The stretch whose focus is this part of the present one.
    pub(super) fn narrowed(&self, part: Range<usize>) -> Self {
        let (start, end) = (self.focus.start + part.start, self.focus.start + part.end);
        let kept = start.saturating_sub(LEFT_MARGIN)..end + RIGHT_MARGIN;
        Self {
            focus: start - kept.start..end - kept.start,
            at_origin: self.at_origin && kept.start == 0,
            sites: self.sites[kept].to_vec(),
        }
    }

    fn word(&self, indices: Range<usize>) -> Word {
        self.sites[indices]
            .iter()
            .map(|site| site.label.symbol)
            .collect()
    }

    /// The number of children of the sites before `index`.
    fn children_before(&self, index: usize) -> usize {
        self.sites[..index]
            .iter()
            .map(|site| 2 - usize::from(site.ends_in_one))
            .sum()
    }
}

/// A guess at the record before a column, and at its `m` as an index into the parents' stretch.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    record: Record,
    free_row: usize,
}

/// Finds rows at any column by the step alone: a reference that shares nothing with the automata.
///
/// ```
/// let rows = golden_queens_greedy::automaton::Anywhere::default().rows(&10_u64.pow(18).into(), 1);
/// assert_eq!(rows, [1_618_033_988_749_894_848_u64.into()]);
/// ```
pub struct Anywhere {
    /// The records that some certified state pairs with each `h_in`.
    records: HashMap<Word, Vec<Record>>,
    known: Vec<Site>,
}

impl Default for Anywhere {
    /// Finds the history certificate, which takes some milliseconds.
    fn default() -> Self {
        let (_, states) =
            history::find(DEFAULT_LENGTH).expect("the default length has a closed pair");
        let mut records: HashMap<Word, Vec<Record>> = HashMap::new();
        for state in states {
            records.entry(state.input).or_default().push(state.record);
        }
        // The states are sorted by record first, so equal records are neighbours.
        records.values_mut().for_each(Vec::dedup);
        let site = |(label, n)| Site {
            label,
            ends_in_one: n > 0 && parent(n) == parent(n - 1),
        };
        Anywhere {
            records,
            known: Label::first(KNOWN).into_iter().zip(0..).map(site).collect(),
        }
    }
}

impl Anywhere {
    /// `q(from), q(from + 1), …`: `count` rows.
    pub fn rows(&self, from: &BigUint, count: usize) -> Vec<BigUint> {
        if count == 0 {
            return Vec::new();
        }
        let (first, last) = (digits(from), digits(&(from + (count - 1))));
        let first = std::iter::repeat_n(false, last.len() - first.len()).chain(first);
        let stretch = first
            .zip(last)
            .fold(self.origin(), |stretch, (first, last)| {
                self.descend(&stretch, first, last)
            });

        let mut base = golden_floor(from);
        let mut rows = Vec::with_capacity(count);
        for (index, site) in stretch.focus().iter().enumerate() {
            let output = site.label.row_output(site.ends_in_one);
            let line = if output.upper {
                &base + from + index
            } else {
                base.clone()
            };
            rows.push((BigInt::from(line) + output.offset).into_parts().1);
            base += u8::from(!site.ends_in_one);
        }
        rows
    }

    /// The stretch with column 0 in focus.
    pub(super) fn origin(&self) -> Stretch {
        Stretch {
            sites: self.known.clone(),
            focus: 0..1,
            at_origin: true,
        }
    }

    /// The stretch whose focus runs from the child `first` of the first column in focus to the child
    /// `last` of the last one, or to its only child.
    pub(super) fn descend(&self, parents: &Stretch, first: bool, last: bool) -> Stretch {
        let Range { start, end } = parents.focus;
        let start = parents.children_before(start) + usize::from(first);
        let end = parents
            .children_before(end)
            .min(parents.children_before(end - 1) + 1 + usize::from(last));
        let kept = start.saturating_sub(LEFT_MARGIN)..end + RIGHT_MARGIN;
        Stretch {
            focus: start - kept.start..end - kept.start,
            at_origin: parents.at_origin && kept.start == 0,
            sites: self.label_children(parents, kept),
        }
    }

    /// The children of a stretch that have these places among all its children.
    fn label_children(&self, parents: &Stretch, wanted: Range<usize>) -> Vec<Site> {
        let children: Vec<(usize, bool)> = (parents.sites.iter().enumerate())
            .flat_map(|(index, site)| {
                [(index, false), (index, true)]
                    .into_iter()
                    .take(2 - usize::from(site.ends_in_one))
            })
            .collect();

        let mut sites = Vec::with_capacity(wanted.len());
        let (begin, mut candidates) = if parents.at_origin {
            let (column, label) = (KNOWN - 1, self.known[KNOWN - 1].label);
            sites.extend(
                self.known[..column.min(wanted.end)]
                    .iter()
                    .skip(wanted.start),
            );
            let free_row = parent(column).saturating_add_signed(label.shift as isize);
            (
                column,
                vec![Candidate {
                    record: label.record,
                    free_row,
                }],
            )
        } else {
            let parent = DEFAULT_LENGTH + MAX_SHIFT;
            (
                parents.children_before(parent),
                self.candidates(parents, parent),
            )
        };

        for (index, &(parent, ends_in_one)) in
            children.iter().enumerate().take(wanted.end).skip(begin)
        {
            if let [only] = &mut candidates[..] {
                let label = only.advance(parents, parent);
                sites.extend(
                    wanted
                        .contains(&index)
                        .then_some(Site { label, ends_in_one }),
                );
                continue;
            }
            assert!(
                index < wanted.start,
                "the candidates did not agree within the margin"
            );
            candidates.retain_mut(|candidate| {
                candidate.advance(parents, parent);
                candidate.free_row.abs_diff(parent) <= MAX_SHIFT
                    && self
                        .allowed(parents, candidate.free_row)
                        .contains(&candidate.record)
            });
            candidates.sort_unstable();
            candidates.dedup();
        }
        sites
    }

    /// Every record that could stand before the first child of the site `parent`.
    fn candidates(&self, parents: &Stretch, parent: usize) -> Vec<Candidate> {
        // Up to constants that cancel, `n = p + G(p)` and `U(m−1) = parent(m) + shift + w − |D|`.
        let grandparent = |index: usize| {
            parents.sites[1..=index]
                .iter()
                .filter(|site| !site.ends_in_one)
                .count() as i32
        };
        let column =
            parent as i32 + grandparent(parent) + i32::from(parents.sites[parent].ends_in_one);
        let mut candidates = Vec::new();
        for free_row in parent - MAX_SHIFT..=parent + MAX_SHIFT {
            let label = parents.sites[free_row].label;
            let uppers = grandparent(free_row) + label.shift + label.record.excess();
            let lead = column - free_row as i32 - uppers;
            let records = self
                .allowed(parents, free_row)
                .iter()
                .filter(|record| record.lead == lead);
            candidates.extend(records.map(|&record| Candidate { record, free_row }));
        }
        candidates
    }

    /// The records that the history certificate allows when `m` is at this site.
    fn allowed(&self, parents: &Stretch, free_row: usize) -> &[Record] {
        self.records
            .get(&parents.word(free_row - DEFAULT_LENGTH..free_row))
            .map_or(&[], Vec::as_slice)
    }
}

impl Candidate {
    /// Steps past a child of the site `parent`, and returns the label that this guess gives it.
    fn advance(&mut self, parents: &Stretch, parent: usize) -> Label {
        let Candidate {
            record,
            free_row: m,
        } = *self;
        let outcome = step(
            &record,
            parents.word(m - LOOK_BACK..m),
            parents.word(m..m + QUEUE),
        )
        .expect("seven true symbols finish the step");
        *self = Candidate {
            record: outcome.next,
            free_row: m + outcome.advance,
        };
        Label {
            record,
            shift: m as i32 - parent as i32,
            symbol: outcome.symbol,
            choice: outcome.choice,
        }
    }
}
