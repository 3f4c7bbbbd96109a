//! The `history` family: `history-graph.json` and `states.json`.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use golden_queens_greedy::Word;
use golden_queens_greedy::history::{self, Fault, HistoryGraph, LENGTHS, Reachable, State};

use crate::error::{Problem, excerpt, span};
use crate::fields::{read_record, read_symbol, write_record};
use crate::json::{Format, Object, Value, array};
use crate::{Error, Family, Files, Summary};

const GRAPH: Format = Format {
    file: "history-graph.json",
    name: "queens-history-graph",
};
const STATES: Format = Format {
    file: "states.json",
    name: "queens-states",
};
const GRAPH_LINK: &str = "graph_sha256";

pub(crate) const FILES: [&str; 2] = [GRAPH.file, STATES.file];

pub(crate) fn emit(history_length: usize) -> Result<Files, Error> {
    if !LENGTHS.contains(&history_length) {
        let (least, most) = LENGTHS.into_inner();
        let cause =
            format!("the history length {history_length} is outside the range {least} to {most}");
        return Err(Error::unreadable(GRAPH.file, cause));
    }
    let (graph, states) = history::find(history_length).map_err(|fault| {
        Error::rejected(
            GRAPH.file,
            format!("no graph of history length {history_length} is closed: {fault}"),
        )
    })?;

    let vertex = |word| {
        format!(
            r#"{{"word":"{word}","edges":{}}}"#,
            array(graph.edges(word))
        )
    };
    let header = format!(r#""history_length":{history_length}"#);
    let mut files = Files::new();
    files.insert(
        GRAPH.file.to_owned(),
        GRAPH.write(&header, "vertices", graph.vertices().map(vertex)),
    );
    let header = GRAPH.link(GRAPH_LINK, &files);
    files.insert(
        STATES.file.to_owned(),
        STATES.write(&header, "states", states.iter().map(write_state)),
    );
    Ok(files)
}

pub(crate) fn check(files: &Files) -> Result<Summary, Error> {
    let (graph, listed_vertices) = GRAPH.read(files, read_graph)?;
    let states = STATES.read(files, |object| {
        GRAPH.check_link(GRAPH_LINK, files, object)?;
        object.entries("states", "state", |entry| {
            read_state(&entry.object()?, graph.history_length())
        })
    })?;

    let blame = |fault| match fault {
        Fault::MissingInitialEdge(..) | Fault::DanglingEdge(..) => {
            Error::rejected(GRAPH.file, fault)
        }
        _ => Error::rejected(STATES.file, fault),
    };
    history::check(&graph, &states).map_err(blame)?;
    let reachable = history::explore(&graph).map_err(blame)?;

    let distinct = states.iter().collect::<HashSet<_>>().len();
    let mut summary = summarize(&graph, listed_vertices, distinct, &reachable);
    summary.note("repeated states", states.len() - distinct);
    summary.note("unreachable states", distinct - reachable.states.len());
    Ok(summary)
}

/// The sizes of a closed pair, with notes on its graph.
pub(crate) fn summarize(
    graph: &HistoryGraph,
    listed_vertices: usize,
    states: usize,
    reachable: &Reachable,
) -> Summary {
    let counts = vec![
        ("history_length", graph.history_length()),
        ("vertices", graph.vertices().len()),
        ("edges", graph.all_edges().count()),
        ("states", states),
        ("state_edges", reachable.edges),
    ];
    let mut summary = Summary::new(Family::History, counts);
    summary.note(
        "repeated vertices",
        listed_vertices - graph.vertices().len(),
    );
    summary.note("unreachable vertices", graph.unreachable_vertices());
    summary
}

/// The graph, and the number of entries that list it.
fn read_graph(object: &Object) -> Result<(HistoryGraph, usize), Problem> {
    let length = object.integer("history_length", LENGTHS)?;
    let mut graph = HistoryGraph::new(length);
    let entries = object.entries("vertices", "vertex", |entry| {
        let vertex = entry.object()?;
        let word = vertex.field("word", |word| read_word(word, length..=length))?;
        let edges: Vec<_> =
            vertex.field("edges", |edges| edges.items()?.map(read_symbol).collect())?;
        graph.insert(word, edges);
        Ok(())
    })?;
    Ok((graph, entries.len()))
}

fn write_state(
    State {
        record,
        input,
        queue,
        output,
    }: &State,
) -> String {
    format!(
        r#"{{{},"h_in":"{input}","queue":"{queue}","h_out":"{output}"}}"#,
        write_record(record)
    )
}

fn read_state(object: &Object, length: usize) -> Result<State, Problem> {
    Ok(State {
        record: read_record(object)?,
        input: object.field("h_in", |word| read_word(word, length..=length))?,
        queue: object.field("queue", |word| read_word(word, 1..=Word::CAPACITY))?,
        output: object.field("h_out", |word| read_word(word, length..=length))?,
    })
}

fn read_word(value: Value, lengths: RangeInclusive<usize>) -> Result<Word, Problem> {
    let digits = value.string()?;
    Word::from_digits(&digits)
        .filter(|word| lengths.contains(&word.len()))
        .ok_or_else(|| {
            let wanted = span(&lengths);
            Problem::rejected(format!(
                "\"{}\" is not {wanted} digits from 0 to 3",
                excerpt(&digits)
            ))
        })
}
