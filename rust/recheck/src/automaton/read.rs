//! The four files of the automaton family.

use super::{INTERVALS, LABELS, ROWS, WINDOWS};
use crate::fault::{Fault, ensure};
use crate::folder::Folder;
use crate::json::{self, Json, Object};
use crate::record::Record;
use crate::step::{Choice, Symbol};
use crate::surd::Surd;

const MOST_STATES: usize = 1 << 16;

const LARGEST_DENOMINATOR: i64 = (1 << 40) - 1;

/// The greatest `|a|` and `|b|` in an endpoint `a + bφ`.
const LARGEST: i128 = (1 << 100) - 1;

/// A state of the row automaton. Its columns have `q(n) = G(n) + offset + upper·n`.
pub struct RowState {
    /// The child for the digit 0, then that for the digit 1 if there is one.
    pub next: Vec<usize>,
    /// `u`.
    pub upper: i64,
    /// `c`.
    pub offset: i64,
}

/// A state of the labelled automaton.
pub struct LabelledState {
    /// The child for the digit 0, then that for the digit 1 if there is one.
    pub next: Vec<usize>,
    pub label: Label,
    pub row_state: usize,
}

/// What a state claims of each of its columns `n`.
#[derive(PartialEq, Eq)]
pub struct Label {
    pub record: Record,
    /// `m − parent(n)`.
    pub shift: i64,
    pub symbol: Symbol,
    pub choice: Choice,
}

/// The labelled states of twelve consecutive columns.
pub type Window = [usize; 12];

/// The ends of an interval, multiplied by the common denominator.
#[derive(Clone, Copy)]
pub struct Interval {
    pub lo: Surd,
    pub hi: Surd,
}

/// One interval for each row state.
pub struct Intervals {
    pub denominator: i64,
    pub of_state: Vec<Interval>,
}

pub fn rows(folder: &Folder) -> Result<Vec<RowState>, Fault> {
    folder.read(ROWS, "queens-automaton", |document| {
        by_id(document, "states", |entry, count| {
            Ok(RowState {
                next: entry.field("next", |next| children(next, count))?,
                upper: entry.integer("upper", 0..=1)?,
                offset: entry.integer("offset", -8..=7)?,
            })
        })
    })
}

pub fn labels(folder: &Folder, row_states: usize) -> Result<Vec<LabelledState>, Fault> {
    folder.read(LABELS, "queens-automaton-labels", |document| {
        folder.compare_link(document, "automaton_sha256", ROWS)?;
        by_id(document, "states", |entry, count| {
            Ok(LabelledState {
                next: entry.field("next", |next| children(next, count))?,
                label: Label {
                    record: Record::read(entry)?,
                    shift: entry.integer("shift", -3..=3)?,
                    symbol: entry.integer("symbol", 0..=3)? as Symbol,
                    choice: entry.field("choice", choice)?,
                },
                row_state: entry.field("row_state", |state| id(state, row_states))?,
            })
        })
    })
}

pub fn windows(folder: &Folder, labelled_states: usize) -> Result<Vec<Window>, Fault> {
    folder.read(WINDOWS, "queens-automaton-windows", |document| {
        folder.compare_link(document, "labels_sha256", LABELS)?;
        document.entries("windows", "window", |entry| {
            tuple(entry, "states", |state| id(state, labelled_states))
        })
    })
}

pub fn intervals(folder: &Folder, row_states: usize) -> Result<Intervals, Fault> {
    folder.read(INTERVALS, "queens-automaton-intervals", |document| {
        folder.compare_link(document, "automaton_sha256", ROWS)?;
        let denominator = document.integer("denominator", 1..=LARGEST_DENOMINATOR)?;
        let of_state = by_id(document, "intervals", |entry, _| {
            Ok(Interval {
                lo: entry.field("lo", endpoint)?,
                hi: entry.field("hi", endpoint)?,
            })
        })?;
        json::count_in(of_state.len(), "intervals", row_states..=row_states)?;
        Ok(Intervals {
            denominator,
            of_state,
        })
    })
}

/// The entries of the array `key` in order of their ids, which must be `0..count` in some order.
/// `read` is told the count.
fn by_id<'a, T>(
    document: &Object<'a>,
    key: &'a str,
    read: impl Fn(&Object, usize) -> Result<T, Fault>,
) -> Result<Vec<T>, Fault> {
    let count = document.field(key, json::array)?.len();
    json::count_in(count, key, 1..=MOST_STATES)?;
    let mut slots: Vec<_> = (0..count).map(|_| None).collect();
    document.entries(key, "entry", |entry| {
        let entry = json::object(entry)?;
        let id = entry.field("id", |value| id(value, count))?;
        let earlier = slots[id].replace(read(&entry, count)?);
        ensure!(earlier.is_none(), "the id {id} is given twice");
        Ok(())
    })?;
    Ok(slots.into_iter().flatten().collect())
}

fn id(value: Json, count: usize) -> Result<usize, Fault> {
    json::integer(value, 0..=count as i64 - 1).map(|id| id as usize)
}

fn children(value: Json, count: usize) -> Result<Vec<usize>, Fault> {
    let children = json::array(value)?;
    json::count_in(children.len(), "children", 1..=2)?;
    children.iter().map(|child| id(child, count)).collect()
}

fn choice(value: Json) -> Result<Choice, Fault> {
    let Ok(word) = json::text(value) else {
        return json::integer(value, 0..=4).map(Choice::Lower);
    };
    ensure!(word == "upper", "the only word in its range is \"upper\"");
    Ok(Choice::Upper)
}

fn endpoint(value: Json) -> Result<Surd, Fault> {
    let [a, b] = tuple(value, "integers", |n| json::integer(n, -LARGEST..=LARGEST))?;
    Ok(Surd::golden(a, b))
}

/// An array of exactly `N` `things`.
fn tuple<T: Copy + Default, const N: usize>(
    value: Json,
    things: &str,
    read: impl Fn(Json) -> Result<T, Fault>,
) -> Result<[T; N], Fault> {
    let members = json::array(value)?;
    json::count_in(members.len(), things, N..=N)?;
    let mut tuple = [T::default(); N];
    for (slot, member) in tuple.iter_mut().zip(members) {
        *slot = read(member)?;
    }
    Ok(tuple)
}
