//! Reading the four files of the `automaton` family, with every field in its range.

use golden_queens_certificate::json::{Int, List, Object, each};
use golden_queens_certificate::{Error, Files, Problem};
use serde::Deserialize;
use serde_json::value::RawValue;

use super::{INTERVALS, LABELS, LABELS_LINK, ROWS, ROWS_LINK, WINDOWS};
use crate::automaton::{Automaton, Certificate, Interval, Label, Node, RowOutput, WINDOW};
use crate::family::fields::{Digit, Distance, Set, record, symbol};
use crate::{Choice, Golden};

type Id = Int<0, 65_535>;
/// Entries whose ids are `0, 1, …` in any order.
type ById<T> = List<Object<T>, 1, 65_536>;
/// `a` and `b` in an end `(a + bφ) / denominator`. They are large, since the terms nearly cancel.
type End = List<Int<{ 1 - (1 << 100) }, { (1 << 100) - 1 }>, 2, 2>;

#[derive(Deserialize)]
struct RowsFile {
    states: ById<RowEntry>,
}

#[derive(Deserialize)]
struct RowEntry {
    id: Id,
    next: List<Id, 1, 2>,
    upper: Int<0, 1>,
    offset: Int<-8, 7>,
}

#[derive(Deserialize)]
struct LabelsFile {
    automaton_sha256: String,
    states: ById<LabelEntry>,
}

#[derive(Deserialize)]
#[expect(non_snake_case, reason = "the file's own keys")]
struct LabelEntry {
    id: Id,
    next: List<Id, 1, 2>,
    w: Distance,
    z: Distance,
    R: Set,
    D: Set,
    A: Set,
    shift: Int<-3, 3>,
    symbol: Digit,
    choice: Box<RawValue>,
    row_state: Id,
}

#[derive(Deserialize)]
struct WindowsFile {
    labels_sha256: String,
    windows: Vec<List<Id, WINDOW, WINDOW>>,
}

#[derive(Deserialize)]
struct IntervalsFile {
    automaton_sha256: String,
    denominator: Int<1, { (1 << 40) - 1 }>,
    intervals: ById<IntervalEntry>,
}

#[derive(Deserialize)]
struct IntervalEntry {
    id: Id,
    lo: End,
    hi: End,
}

pub(super) fn certificate(files: &Files) -> Result<Certificate, Error> {
    let rows = ROWS.read(files, |file: RowsFile| {
        by_id(file.states, "state", |state, count| {
            let next = ids(state.next.0, count).map_err(at("next"))?;
            let (upper, offset) = (state.upper.get::<u8>() == 1, state.offset.get());
            let output = RowOutput { upper, offset };
            Ok((state.id, Node { next, output }))
        })
    })?;
    let labelled = LABELS.read(files, |file: LabelsFile| {
        ROWS.check_link(ROWS_LINK, &file.automaton_sha256, files)?;
        by_id(file.states, "state", |state, count| {
            let next = ids(state.next.0, count).map_err(at("next"))?;
            let output = Label {
                record: record(state.w, state.z, [state.R, state.D, state.A]),
                shift: state.shift.get(),
                symbol: symbol(state.symbol),
                choice: choice(&state.choice).map_err(at("choice"))?,
            };
            let image: usize = state
                .row_state
                .below(rows.len() as u64)
                .map_err(at("row_state"))?;
            Ok((state.id, (Node { next, output }, image)))
        })
    })?;
    let windows = WINDOWS.read(files, |file: WindowsFile| {
        LABELS.check_link(LABELS_LINK, &file.labels_sha256, files)?;
        each(file.windows, "window", |List(window)| {
            ids(window, labelled.len()).map(|ids| std::array::from_fn(|index| ids[index]))
        })
    })?;
    let intervals = INTERVALS.read(files, |file: IntervalsFile| {
        ROWS.check_link(ROWS_LINK, &file.automaton_sha256, files)?;
        let denominator: i64 = file.denominator.get();
        let end = |List(pair): End| {
            Golden::fraction(pair[0].get::<i128>(), pair[1].get::<i128>(), denominator)
        };
        by_id(file.intervals, "interval", |entry, _| {
            let (low, high) = (end(entry.lo), end(entry.hi));
            Ok((entry.id, Interval { low, high }))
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

/// Sorts what `read` makes of the entries by the ids that it returns. It is told their number.
fn by_id<E, T>(
    List(entries): ById<E>,
    noun: &str,
    read: impl Fn(E, usize) -> Result<(Id, T), Problem>,
) -> Result<Vec<T>, Problem> {
    let count = entries.len();
    let mut slots: Vec<Option<T>> = std::iter::repeat_with(|| None).take(count).collect();
    each(entries, noun, |Object(entry)| {
        let (id, value) = read(entry, count)?;
        let id: usize = id.below(count as u64).map_err(at("id"))?;
        match slots[id].replace(value) {
            Some(_) => Err(Problem::rejected(format!("the id {id} is given twice"))),
            None => Ok(()),
        }
    })?;
    Ok(slots.into_iter().flatten().collect())
}

fn ids(ids: Vec<Id>, count: usize) -> Result<Vec<usize>, Problem> {
    ids.into_iter().map(|id| id.below(count as u64)).collect()
}

fn at(key: &str) -> impl Fn(Problem) -> Problem {
    move |problem| problem.within(key)
}

fn choice(value: &RawValue) -> Result<Choice, Problem> {
    match String::deserialize(value) {
        Ok(word) if word == "upper" => Ok(Choice::Upper),
        Ok(_) => Err(Problem::rejected("the only word allowed is \"upper\"")),
        Err(_) => Int::<0, 4>::try_from(value).map(|r| Choice::Lower(r.get())),
    }
}
