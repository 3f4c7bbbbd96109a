//! Writing the four files of the `automaton` family.

use golden_queens_certificate::Files;
use golden_queens_certificate::json::array;
use num_bigint::BigInt;
use num_integer::Integer;

use super::{INTERVALS, LABELS, LABELS_LINK, ROWS, ROWS_LINK, WINDOWS};
use crate::automaton::{Certificate, Interval, Label, Node, RowOutput};
use crate::family::fields::write_record;
use crate::{Choice, Golden};

pub(super) fn files(found: &Certificate) -> Files {
    let mut files = Files::new();
    let states = found.rows.states.iter().enumerate().map(row_state);
    files.insert(ROWS.file.into(), ROWS.write("", "states", states));
    let rows_link = ROWS.link(ROWS_LINK, &files);

    let states = found.labelled.states.iter().zip(&found.row_states);
    let bytes = LABELS.write(&rows_link, "states", states.enumerate().map(label));
    files.insert(LABELS.file.into(), bytes);

    let header = LABELS.link(LABELS_LINK, &files);
    let bytes = WINDOWS.write(&header, "windows", found.windows.iter().map(array));
    files.insert(WINDOWS.file.into(), bytes);

    let ends = found.intervals.iter().flat_map(|i| [&i.low, &i.high]);
    let common = ends.fold(BigInt::from(1), |common, end| common.lcm(&end.parts().2));
    let header = format!(r#"{rows_link},"denominator":{common}"#);
    let entries = (found.intervals.iter().zip(0..)).map(|(i, id)| interval(id, i, &common));
    let bytes = INTERVALS.write(&header, "intervals", entries);
    files.insert(INTERVALS.file.into(), bytes);
    files
}

fn row_state((id, Node { next, output }): (usize, &Node<RowOutput>)) -> String {
    let (next, upper, offset) = (array(next), u8::from(output.upper), output.offset);
    format!(r#"{{"id":{id},"next":{next},"upper":{upper},"offset":{offset}}}"#)
}

fn label((id, (node, row_state)): (usize, (&Node<Label>, &usize))) -> String {
    let Label { shift, symbol, .. } = node.output;
    let (next, record) = (array(&node.next), write_record(&node.output.record));
    let choice = match node.output.choice {
        Choice::Lower(r) => r.to_string(),
        Choice::Upper => r#""upper""#.to_owned(),
    };
    let label = format!(r#"{record},"shift":{shift},"symbol":{symbol},"choice":{choice}"#);
    format!(r#"{{"id":{id},"next":{next},{label},"row_state":{row_state}}}"#)
}

fn interval(id: usize, interval: &Interval, common: &BigInt) -> String {
    let [lo, hi] = [&interval.low, &interval.high].map(|end: &Golden| {
        let (a, b, denominator) = end.parts();
        array([a, b].map(|part| part * common / &denominator))
    });
    format!(r#"{{"id":{id},"lo":{lo},"hi":{hi}}}"#)
}
