//! Reading the four files of the `automaton` family, with every field in its range.

use std::ops::RangeInclusive;

use golden_queens_greedy::automaton::{
    Automaton, Certificate, Interval, Label, Node, RowOutput, WINDOW, Window,
};
use golden_queens_greedy::{Choice, Golden};

use super::{INTERVALS, LABELS, LABELS_LINK, ROWS, ROWS_LINK, WINDOWS};
use crate::error::{Problem, span};
use crate::fields::{read_record, read_symbol};
use crate::json::{Integer, Object, Value};
use crate::{Error, Files};

/// The most entries in a list with ids.
const MAX_STATES: usize = 1 << 16;
/// The greatest denominator of the intervals.
const MAX_DENOMINATOR: i64 = (1 << 40) - 1;
/// The greatest size of `a` and `b` in an end `(a + bφ) / denominator`. The two terms nearly cancel.
const MAX_COEFFICIENT: i128 = (1 << 100) - 1;

pub(super) fn certificate(files: &Files) -> Result<Certificate, Error> {
    let rows = ROWS.read(files, |object| by_id(object, "states", "state", row_state))?;
    let labelled = LABELS.read(files, |object| {
        ROWS.check_link(ROWS_LINK, files, object)?;
        by_id(object, "states", "state", |state, count| {
            Ok((
                labelled_state(state, count)?,
                state.integer("row_state", 0..=rows.len() - 1)?,
            ))
        })
    })?;
    let windows = WINDOWS.read(files, |object| {
        LABELS.check_link(LABELS_LINK, files, object)?;
        object.entries("windows", "window", |entry| window(entry, labelled.len()))
    })?;
    let intervals = INTERVALS.read(files, |object| {
        ROWS.check_link(ROWS_LINK, files, object)?;
        let denominator = object.integer("denominator", 1..=MAX_DENOMINATOR)?;
        by_id(object, "intervals", "interval", |entry, _| {
            interval(entry, denominator)
        })
    })?;

    let (states, row_states) = labelled.into_iter().unzip();
    Ok(Certificate {
        rows: Automaton { states: rows },
        labelled: Automaton { states },
        row_states,
        windows,
        intervals,
    })
}

/// Reads a list whose ids are `0, 1, …` in any order, and sorts it. `read` is told its length.
fn by_id<T>(
    object: &Object,
    key: &str,
    noun: &str,
    read: impl Fn(&Object, usize) -> Result<T, Problem>,
) -> Result<Vec<T>, Problem> {
    let count = object.field(key, |list| length(list, 1..=MAX_STATES))?;
    let mut slots: Vec<Option<T>> = std::iter::repeat_with(|| None).take(count).collect();
    object.entries(key, noun, |entry| {
        let entry = entry.object()?;
        let id = entry.integer("id", 0..=count - 1)?;
        match slots[id].replace(read(&entry, count)?) {
            Some(_) => Err(Problem::rejected(format!("the id {id} is given twice"))),
            None => Ok(()),
        }
    })?;
    Ok(slots.into_iter().flatten().collect())
}

fn row_state(state: &Object, count: usize) -> Result<Node<RowOutput>, Problem> {
    let output = RowOutput {
        upper: state.integer("upper", 0..=1)? == 1,
        offset: state.integer("offset", -8..=7)?,
    };
    Ok(Node {
        next: next(state, count)?,
        output,
    })
}

fn labelled_state(state: &Object, count: usize) -> Result<Node<Label>, Problem> {
    let output = Label {
        record: read_record(state)?,
        shift: state.integer("shift", -3..=3)?,
        symbol: state.field("symbol", read_symbol)?,
        choice: state.field("choice", choice)?,
    };
    Ok(Node {
        next: next(state, count)?,
        output,
    })
}

fn next(state: &Object, count: usize) -> Result<Vec<usize>, Problem> {
    state.field("next", |ids| integers(ids, 1..=2, 0..=count - 1))
}

fn choice(value: Value) -> Result<Choice, Problem> {
    match value.string() {
        Ok(word) if word == "upper" => Ok(Choice::Upper),
        Ok(_) => Err(Problem::rejected("the only word allowed is \"upper\"")),
        Err(_) => value.integer(0..=4).map(Choice::Lower),
    }
}

fn window(value: Value, count: usize) -> Result<Window, Problem> {
    let ids = integers(value, WINDOW..=WINDOW, 0..=count - 1)?;
    Ok(std::array::from_fn(|index| ids[index]))
}

fn interval(entry: &Object, denominator: i64) -> Result<Interval, Problem> {
    let end = |pair| {
        let pair = integers(pair, 2..=2, -MAX_COEFFICIENT..=MAX_COEFFICIENT)?;
        Ok(Golden::fraction(pair[0], pair[1], denominator))
    };
    Ok(Interval {
        low: entry.field("lo", end)?,
        high: entry.field("hi", end)?,
    })
}

fn integers<T: Integer + Clone>(
    list: Value,
    lengths: RangeInclusive<usize>,
    range: RangeInclusive<T>,
) -> Result<Vec<T>, Problem> {
    length(list, lengths)?;
    list.items()?
        .map(|item| item.integer(range.clone()))
        .collect()
}

/// The length of an array, which must be in a range.
fn length(list: Value, lengths: RangeInclusive<usize>) -> Result<usize, Problem> {
    let length = list.items()?.count();
    if !lengths.contains(&length) {
        return Err(Problem::rejected(format!(
            "it has {length} entries, not {}",
            span(&lengths)
        )));
    }
    Ok(length)
}
