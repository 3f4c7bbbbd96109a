//! The `history` family: `history-graph.json` and `states.json`.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use golden_queens_certificate::json::{Format, Int, Object, array, each};
use golden_queens_certificate::{Error, Family, Files, Problem, Summary, excerpt, span};
use serde::Deserialize;

use crate::Word;
use crate::family::fields::{Digit, Distance, Set, record, symbol, write_record};
use crate::history::{self, Fault, HistoryGraph, LENGTHS, Reachable, State};

const GRAPH: Format = Format::new("history-graph.json", "queens-history-graph");
const STATES: Format = Format::new("states.json", "queens-states");
const GRAPH_LINK: &str = "graph_sha256";

/// The length of the graph's words.
pub type Length = Int<{ *LENGTHS.start() as i128 }, { *LENGTHS.end() as i128 }>;

#[derive(Deserialize)]
struct GraphFile {
    history_length: Length,
    vertices: Vec<Object<Vertex>>,
}

#[derive(Deserialize)]
struct Vertex {
    word: String,
    edges: Vec<Digit>,
}

#[derive(Deserialize)]
struct StatesFile {
    graph_sha256: String,
    states: Vec<Object<StateEntry>>,
}

#[derive(Deserialize)]
#[expect(non_snake_case, reason = "the file's own keys")]
struct StateEntry {
    w: Distance,
    z: Distance,
    R: Set,
    D: Set,
    A: Set,
    h_in: String,
    queue: String,
    h_out: String,
}

/// The history graph and its states, which prove the golden-ratio theorem.
pub struct History {
    /// The length of the words of the graph to emit. A graph of any length is checked.
    pub length: usize,
}

impl History {
    /// The committed one.
    pub const DEFAULT: Self = Self {
        length: history::DEFAULT_LENGTH,
    };
}

impl Family for History {
    fn name(&self) -> &'static str {
        "history"
    }

    fn file_names(&self) -> Vec<String> {
        vec![GRAPH.file.into(), STATES.file.into()]
    }

    fn emit(&self) -> Result<Files, Error> {
        let history_length = self.length;
        if !LENGTHS.contains(&history_length) {
            let (least, most) = LENGTHS.into_inner();
            let cause = format!(
                "the history length {history_length} is outside the range {least} to {most}"
            );
            return Err(Error::unreadable(GRAPH.file, cause));
        }
        let (graph, states) = history::find(history_length).map_err(|fault| {
            let cause = format!("no graph of history length {history_length} is closed: {fault}");
            Error::rejected(GRAPH.file, cause)
        })?;

        let vertex = |w| format!(r#"{{"word":"{w}","edges":{}}}"#, array(graph.edges(w)));
        let header = format!(r#""history_length":{history_length}"#);
        let bytes = GRAPH.write(&header, "vertices", graph.vertices().map(vertex));
        let mut files = Files::from([(GRAPH.file.into(), bytes)]);
        let header = GRAPH.link(GRAPH_LINK, &files);
        let bytes = STATES.write(&header, "states", states.iter().map(write_state));
        files.insert(STATES.file.into(), bytes);
        Ok(files)
    }

    fn check(&self, files: &Files) -> Result<Summary, Error> {
        let (graph, listed_vertices) = GRAPH.read(files, read_graph)?;
        let states = STATES.read(files, |file: StatesFile| {
            GRAPH.check_link(GRAPH_LINK, &file.graph_sha256, files)?;
            let length = graph.history_length();
            each(file.states, "state", |Object(state)| {
                Ok(State {
                    record: record(state.w, state.z, [state.R, state.D, state.A]),
                    input: word("h_in", &state.h_in, length..=length)?,
                    queue: word("queue", &state.queue, 1..=Word::CAPACITY)?,
                    output: word("h_out", &state.h_out, length..=length)?,
                })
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
}

/// The sizes of a closed pair, with notes on its graph.
pub fn summarize(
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
    let mut summary = Summary::new(&History::DEFAULT, counts);
    summary.note(
        "repeated vertices",
        listed_vertices - graph.vertices().len(),
    );
    summary.note("unreachable vertices", graph.unreachable_vertices());
    summary
}

/// The graph, and the number of entries that list it.
fn read_graph(file: GraphFile) -> Result<(HistoryGraph, usize), Problem> {
    let length = file.history_length.get();
    let mut graph = HistoryGraph::new(length);
    let entries = each(file.vertices, "vertex", |Object(vertex)| {
        let word = word("word", &vertex.word, length..=length)?;
        graph.insert(word, vertex.edges.into_iter().map(symbol));
        Ok(())
    })?;
    Ok((graph, entries.len()))
}

fn write_state(state: &State) -> String {
    let (record, input) = (write_record(&state.record), state.input);
    let (queue, output) = (state.queue, state.output);
    format!(r#"{{{record},"h_in":"{input}","queue":"{queue}","h_out":"{output}"}}"#)
}

fn word(key: &str, digits: &str, lengths: RangeInclusive<usize>) -> Result<Word, Problem> {
    let word = Word::from_digits(digits).filter(|word| lengths.contains(&word.len()));
    word.ok_or_else(|| {
        let (digits, wanted) = (excerpt(digits), span(&lengths));
        Problem::rejected(format!(
            "{key}: \"{digits}\" is not {wanted} digits from 0 to 3"
        ))
    })
}
