//! Finding the least closed pair, and checking that a pair is closed.

use std::collections::HashSet;

use super::{HistoryGraph, State, StateFault};
use crate::{Symbol, Word};

/// Why a graph and a set of states are not closed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    /// The graph lacks a step of `σ(1..29)`.
    #[error("the real board takes the edge {1} from {0} before column 30, but it is not listed")]
    MissingInitialEdge(Word, Symbol),
    /// An edge leads out of the graph.
    #[error("the edge {} from {} leads to {}, which is not a vertex", .1, .0, .0.shifted(*.1))]
    DanglingEdge(Word, Symbol),
    /// The set lacks the state before column 30.
    #[error("the initial state is not listed: {0}")]
    MissingInitialState(State),
    /// A listed state is at fault.
    #[error("state {} ({state}): {fault}", index + 1)]
    Listed {
        /// Its place in the list, from 0. The message counts from 1.
        index: usize,
        /// The state.
        state: Box<State>,
        /// What is wrong with it.
        fault: StateFault,
    },
    /// A search from the initial state has met a state that is at fault.
    #[error("the search reaches the state {0}: {1}")]
    Reached(Box<State>, StateFault),
}

/// What a search from the initial state meets.
#[derive(Clone, Debug)]
pub struct Reachable {
    /// The states, breadth first.
    pub states: Vec<State>,
    /// The number of distinct pairs of a state and a successor.
    pub edges: usize,
}

/// The least closed pair with histories of this length. The states are sorted.
///
/// ```
/// use golden_queens_greedy::history;
///
/// let (graph, states) = history::find(12)?;
/// assert_eq!((graph.vertices().len(), states.len()), (2092, 7014));
/// # Ok::<(), history::Fault>(())
/// ```
pub fn find(history_length: usize) -> Result<(HistoryGraph, Vec<State>), Fault> {
    let mut graph = HistoryGraph::initial(history_length);
    // A new edge opens new branches at old states, so search again until none is added.
    loop {
        let mut grown = false;
        let Reachable { mut states, .. } = search(history_length, |state| {
            let branches = state.branches(&graph)?;
            for branch in &branches {
                if !graph.has_edge(state.output, branch.symbol) {
                    graph.connect(state.output, branch.symbol);
                    grown = true;
                }
            }
            Ok(branches.iter().map(|branch| branch.successor).collect())
        })?;
        if !grown {
            states.sort_unstable();
            return Ok((graph, states));
        }
    }
}

/// Checks that the graph and the states are closed, and names the first state at fault.
pub fn check(graph: &HistoryGraph, states: &[State]) -> Result<(), Fault> {
    check_graph(graph)?;
    let listed: HashSet<&State> = states.iter().collect();
    let initial = State::initial(graph.history_length());
    if !listed.contains(&initial) {
        return Err(Fault::MissingInitialState(initial));
    }
    for (index, &state) in states.iter().enumerate() {
        let at_fault = |fault| Fault::Listed {
            index,
            state: Box::new(state),
            fault,
        };
        let successors = state.checked_successors(graph).map_err(at_fault)?;
        if let Some(&missing) = successors.iter().find(|next| !listed.contains(next)) {
            return Err(at_fault(StateFault::MissingSuccessor(Box::new(missing))));
        }
    }
    Ok(())
}

/// The least set of states that is closed together with this graph, if any set is.
pub fn explore(graph: &HistoryGraph) -> Result<Reachable, Fault> {
    check_graph(graph)?;
    search(graph.history_length(), |state| {
        state.checked_successors(graph)
    })
}

fn check_graph(graph: &HistoryGraph) -> Result<(), Fault> {
    for (word, symbol) in HistoryGraph::initial(graph.history_length()).all_edges() {
        if !graph.has_edge(word, symbol) {
            return Err(Fault::MissingInitialEdge(word, symbol));
        }
    }
    match graph
        .all_edges()
        .find(|&(word, symbol)| !graph.contains(word.shifted(symbol)))
    {
        Some((word, symbol)) => Err(Fault::DanglingEdge(word, symbol)),
        None => Ok(()),
    }
}

/// Searches breadth first from the initial state.
fn search(
    history_length: usize,
    mut successors: impl FnMut(&State) -> Result<Vec<State>, StateFault>,
) -> Result<Reachable, Fault> {
    let mut states = vec![State::initial(history_length)];
    let mut seen = HashSet::from([states[0]]);
    let (mut expanded, mut edges) = (0, 0);
    while let Some(&state) = states.get(expanded) {
        let mut next =
            successors(&state).map_err(|fault| Fault::Reached(Box::new(state), fault))?;
        next.sort_unstable();
        next.dedup();
        edges += next.len();
        states.extend(next.into_iter().filter(|&successor| seen.insert(successor)));
        expanded += 1;
    }
    Ok(Reachable { states, edges })
}
