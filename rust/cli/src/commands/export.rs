//! `queens export`.

use std::io::Write;
use std::path::PathBuf;

use golden_queens_export::formats;
use golden_queens_greedy::family::ho;
use golden_queens_greedy::history::{self, DEFAULT_LENGTH};

use crate::frame::{Answer, Context, Output};

/// Write the history graph or the automaton for another tool
#[derive(clap::Args)]
#[command(after_help = "Example:\n  queens export walnut upper -o QU.txt")]
pub struct Args {
    #[command(subcommand)]
    format: Format,
    /// Write to this file, not to standard output
    #[arg(long, short, value_name = "FILE", global = true)]
    output: Option<PathBuf>,
}

#[derive(clap::Subcommand)]
enum Format {
    /// A graph for Graphviz
    #[command(after_help = "Example:\n  queens export dot history | dot -Tsvg -o history.svg")]
    Dot {
        /// Which graph
        graph: Graph,
    },
    /// An automaton for Walnut; q(n) = floor((n+1)/phi) + c + u*n
    #[command(after_help = "Example:\n  queens export walnut offset -o QC.txt")]
    Walnut {
        /// What the automaton answers
        answer: WalnutOutput,
    },
    /// The history graph as Ho's history.json
    #[command(after_help = "Example:\n  queens export ho-history -o history.json")]
    HoHistory,
    /// The automaton as a plain table of integers
    #[command(after_help = "Example:\n  queens export table -o a275895.txt")]
    Table,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Graph {
    /// The history graph
    History,
    /// The row automaton
    Automaton,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum WalnutOutput {
    /// u: 1 if the queen is above the diagonal
    Upper,
    /// The offset c
    Offset,
    /// Whether y = q(n), from the digits of n and y
    Relation,
}

impl Args {
    pub fn run(self, context: &mut Context) -> anyhow::Result<Answer> {
        context.refuse_json("in another tool's format")?;
        let history = || history::find(DEFAULT_LENGTH).map(|(graph, _)| graph);
        let text = match self.format {
            Format::Dot {
                graph: Graph::History,
            } => formats::history_dot(&history()?),
            Format::Dot {
                graph: Graph::Automaton,
            } => formats::automaton_dot(),
            Format::Walnut { answer } => match answer {
                WalnutOutput::Upper => formats::word_automaton(|state| state.is_upper().into()),
                WalnutOutput::Offset => formats::word_automaton(|state| state.offset().into()),
                WalnutOutput::Relation => golden_queens_decide::walnut_relation(),
            },
            Format::Table => formats::table(),
            Format::HoHistory => ho::write(&history()?),
        };
        let mut out = Output::open(self.output.as_deref())?;
        out.write_all(text.as_bytes())?;
        out.finish()?;
        Ok(Answer::Yes)
    }
}
