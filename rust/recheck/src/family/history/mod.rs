//! The history family: a graph and a set of states that the step never leaves.

mod read;

use std::collections::{HashMap, HashSet};

use serde_json::json;

use super::Family;
use crate::fault::{Fault, ensure};
use crate::folder::Folder;
use crate::opening::{self, START};
use crate::record::Record;
use crate::report::{Findings, notes};
use crate::step::{LOOK_BACK, Symbol, step};
use crate::surd::Surd;
use read::{HistoryGraph, State, spell};

const GRAPH: &str = "history-graph.json";
const STATES: &str = "states.json";

/// A branch that still needs a symbol when its queue is this long is a fault.
const FUEL: usize = 12;

/// For each listed state, the states that its finished branches lead to.
type Successors<'a> = HashMap<&'a State, Vec<&'a State>>;

pub const FAMILY: Family = Family {
    name: "history",
    files: |_| vec![GRAPH.into(), STATES.into()],
    check,
};

fn check(folder: &Folder) -> Result<Findings, Fault> {
    let graph = read::graph(folder)?;
    let states = read::states(folder, graph.history_length)?;
    let (opening_word, initial) = start(graph.history_length);
    check_graph(&graph, &opening_word).map_err(|fault| fault.at(GRAPH))?;
    let successors = check_closed(&graph, &states, &initial).map_err(|f| f.at(STATES))?;

    let (listed, reached) = (successors.len(), explore(&successors, &initial));
    let state_edges: usize = successors.values().map(Vec::len).sum();
    let vertices = graph.vertices.len();
    let edges = graph.vertices.values().flatten().filter(|&&e| e).count();
    let exploration = if reached == listed {
        "exactly the listed states".into()
    } else {
        format!("only {reached} of them")
    };
    Ok(Findings {
        summary: format!(
            "{vertices} vertices, {edges} edges and {listed} states are closed; \
             exploring from column {START} reaches {exploration}"
        ),
        facts: json!({
            "history_length": graph.history_length,
            "vertices": vertices,
            "edges": edges,
            "states": listed,
            "state_edges": state_edges,
            "reached": reached,
            "reaches_exactly_the_listed_states": reached == listed,
        }),
        notes: notes([
            ("repeated vertices", graph.listed.len() - vertices),
            ("repeated states", states.len() - listed),
            ("unreachable states", listed - reached),
        ]),
    })
}

/// `σ(1..29)` and the state before column 30, from the real board.
fn start(history_length: usize) -> (Vec<Symbol>, State) {
    let columns = opening::play(START + 1);
    let symbols: Vec<_> = columns.iter().map(|column| column.symbol).collect();
    let floor = columns[START].floor;
    let initial = State {
        record: columns[START].record.clone(),
        h_in: symbols[floor - history_length..floor].into(),
        queue: symbols[floor..START].into(),
        h_out: symbols[START - history_length..START].into(),
    };
    (symbols[1..START].into(), initial)
}

/// The graph must hold the opening as a walk, and each of its edges must end at a vertex.
fn check_graph(graph: &HistoryGraph, opening_word: &[Symbol]) -> Result<(), Fault> {
    for stretch in opening_word.windows(graph.history_length + 1) {
        let (word, symbol) = (
            &stretch[..graph.history_length],
            stretch[graph.history_length],
        );
        ensure!(
            graph.has_edge(word, symbol),
            "the real board takes the edge {symbol} from {} before column {START}, but it is missing",
            spell(word)
        );
    }
    for (number, word) in (1..).zip(&graph.listed) {
        for symbol in graph.edges_after(word) {
            let target = shifted(word, symbol);
            if !graph.vertices.contains_key(&target) {
                let (from, to) = (spell(word), spell(&target));
                let cause =
                    format!("the edge {symbol} from {from} ends at {to}, which is no vertex");
                return Err(Fault::untrue(cause).at(format!("vertex {number}")));
            }
        }
    }
    Ok(())
}

fn check_closed<'a>(
    graph: &HistoryGraph,
    states: &'a [State],
    initial: &State,
) -> Result<Successors<'a>, Fault> {
    let listed: HashSet<_> = states.iter().collect();
    ensure!(
        listed.contains(initial),
        "the initial state {initial} is missing"
    );
    let at_state = |index: usize| move |fault: Fault| fault.at(format!("state {}", index + 1));
    // Bounds first, so that a state that breaks one is blamed before a state that leads to it.
    for (index, state) in states.iter().enumerate() {
        check_bounds(&state.record).map_err(at_state(index))?;
    }
    let mut successors = Successors::with_capacity(listed.len());
    for (index, state) in states.iter().enumerate() {
        if !successors.contains_key(state) {
            let found = expand(graph, &listed, state).map_err(at_state(index))?;
            successors.insert(state, found);
        }
    }
    Ok(successors)
}

/// The bounds that the step needs, and the two from which the theorem's constants follow.
fn check_bounds(record: &Record) -> Result<(), Fault> {
    record.check_bounded()?;
    let surplus = record.surplus();
    ensure!(surplus <= 2, "w - |D| is {surplus}, the bound is 2");
    let y = Surd::integer(surplus + 1) - Surd::integer(record.lead).over_phi();
    ensure!(
        Surd::golden(-3, 1) <= y && y <= Surd::integer(1),
        "Y = w - |D| + 1 - z/φ is {:.3}, the bounds are φ - 3 and 1",
        y.approximately()
    );
    Ok(())
}

/// Follows every branch of `state` to its end, which must be a listed state.
fn expand<'a>(
    graph: &HistoryGraph,
    listed: &HashSet<&'a State>,
    state: &State,
) -> Result<Vec<&'a State>, Fault> {
    let length = graph.history_length;
    let mut successors = Vec::new();
    // A branch is `h_in` followed by its queue.
    let mut branches = vec![[&state.h_in[..], &state.queue].concat()];
    while let Some(branch) = branches.pop() {
        let queue = &branch[length..];
        let Some(outcome) = step(&state.record, &branch[length - LOOK_BACK..]) else {
            ensure!(
                queue.len() < FUEL,
                "out of fuel: the queue {} is still too short",
                spell(queue)
            );
            branches.extend(
                graph
                    .edges_after(&branch)
                    .map(|s| [&branch[..], &[s]].concat()),
            );
            continue;
        };
        ensure!(
            graph.has_edge(&state.h_out, outcome.symbol),
            "the step yields the symbol {}, but {GRAPH} has no such edge from {}",
            outcome.symbol,
            spell(&state.h_out)
        );
        let (h_in, queue) = branch[outcome.advance..].split_at(length);
        let next = State {
            record: outcome.next,
            h_in: h_in.into(),
            queue: queue.into(),
            h_out: shifted(&state.h_out, outcome.symbol),
        };
        let missing = || Fault::untrue(format!("its successor {next} is missing"));
        successors.push(*listed.get(&next).ok_or_else(missing)?);
    }
    // Two branches can meet again, once the symbols in which they differ have left `h_in`.
    successors.sort_by_key(|&next| std::ptr::from_ref(next));
    successors.dedup();
    Ok(successors)
}

/// How many states can be reached from column 30.
fn explore(successors: &Successors, initial: &State) -> usize {
    let mut reached = HashSet::from([initial]);
    let mut frontier = vec![initial];
    while let Some(state) = frontier.pop() {
        frontier.extend(successors[state].iter().filter(|next| reached.insert(next)));
    }
    reached.len()
}

/// The word that follows `word` along the edge `symbol`.
fn shifted(word: &[Symbol], symbol: Symbol) -> Vec<Symbol> {
    [&word[1..], &[symbol]].concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_initial_state_is_the_published_one() {
        assert_eq!(
            start(12).1.to_string(),
            "w=0 z=-1 R={} D={1} A={} h_in=230121212223 queue=00322301212 h_out=300322301212"
        );
    }
}
