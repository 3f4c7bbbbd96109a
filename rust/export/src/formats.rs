//! The history graph and the row automaton for other tools: Graphviz, Walnut, or a few lines of script.

use golden_queens_greedy::automaton::{Automaton, Node};
use golden_queens_greedy::history::HistoryGraph;
use golden_queens_rows::{State, walnut};

/// The layered layout of `dot` takes far too long on graphs of this size, so the files ask for `sfdp`.
const DOT_STYLE: &str = "  graph [layout=sfdp, overlap=prism, outputorder=edgesfirst];
  node [shape=box, style=\"rounded,filled\", fillcolor=white, fontsize=9, width=0, height=0];
  edge [fontsize=9, arrowsize=0.5];
";

/// The history graph for Graphviz. Each edge shows its symbol.
pub fn history_dot(graph: &HistoryGraph) -> String {
    let vertices = graph.vertices().map(|word| format!("  \"{word}\";\n"));
    let edges = graph.all_edges().map(|(word, symbol)| {
        format!(
            "  \"{word}\" -> \"{}\" [label={symbol}];\n",
            word.shifted(symbol)
        )
    });
    digraph("history", vertices.chain(edges))
}

/// The row automaton for Graphviz. Each state shows its id and `(u, c)`, and each edge its digit.
pub fn automaton_dot() -> String {
    let states = State::all().map(|state| {
        let colour = match state {
            State::START => "white",
            _ if state.is_upper() => "paleturquoise",
            _ => "navajowhite",
        };
        let (id, upper, offset) = (state.index(), u8::from(state.is_upper()), state.offset());
        format!("  {id} [label=\"{id}: ({upper}, {offset})\", fillcolor={colour}];\n")
    });
    let edges = State::all().flat_map(|source| {
        source.children().enumerate().map(move |(digit, target)| {
            format!(
                "  {} -> {} [label={digit}];\n",
                source.index(),
                target.index()
            )
        })
    });
    digraph("automaton", states.chain(edges))
}

fn digraph(name: &str, lines: impl Iterator<Item = String>) -> String {
    format!(
        "digraph {name} {{\n{DOT_STYLE}{}}}\n",
        lines.collect::<String>()
    )
}

/// The least automaton that answers `output` of the row automaton, as a word automaton for Walnut.
///
/// ```
/// let upper = golden_queens_export::formats::word_automaton(|state| state.is_upper().into());
/// assert!(upper.starts_with("msd_fib\n\n0 0\n0 -> 0\n1 -> 1\n"));
/// ```
pub fn word_automaton(output: impl Fn(State) -> i32) -> String {
    let node = |state: State| Node {
        next: state.children().map(State::index).collect(),
        output: output(state),
    };
    let states = State::all().map(node).collect();
    let (least, _) = Automaton { states }.minimize(|node| node.output);
    let states = least.states.into_iter();
    walnut::text(1, states.map(|node| (node.output, (0..).zip(node.next))))
}

/// The row automaton as five integers a line, under a header that says how to use them.
pub fn table() -> String {
    const HEADER: &str = "\
# The automaton of the greedy queens, OEIS A275895. Written by `queens export table`.
# Start in state 0 and read the Zeckendorf digits of n, highest first. With the u and c of the last
# state, a(n) = floor((n+1)/phi) + c + u*n. The next state is -1 where a 1 would follow a 1.
# state next0 next1 u c
";
    let lines = State::all().map(|state| {
        let next = |digit| state.child(digit).map_or(-1, |next| next.index() as isize);
        let (upper, offset) = (u8::from(state.is_upper()), state.offset());
        format!(
            "{} {} {} {upper} {offset}\n",
            state.index(),
            next(0),
            next(1)
        )
    });
    format!("{HEADER}{}", lines.collect::<String>())
}
