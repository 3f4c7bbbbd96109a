//! The subcommands, one file each.

mod ask;
mod board;
mod certify;
mod check;
mod checksum;
mod completions;
mod decide;
mod distances;
mod explore;
mod export;
mod grundy;
mod man;
mod oeis;
mod play;
mod plot;
mod row;
mod rows;
mod rules;
mod trace;
mod winning_move;

use crate::frame::{Answer, Context, progress};

#[derive(clap::Subcommand)]
pub enum Command {
    Certify(certify::Args),
    Check(check::Args),
    Row(row::RowArgs),
    Column(row::ColumnArgs),
    Rows(rows::Args),
    Checksum(checksum::Args),
    Move(winning_move::Args),
    Play(play::Args),
    Grundy(grundy::Args),
    Explore(explore::Args),
    Plot(plot::Args),
    Trace(trace::Args),
    Oeis(oeis::Args),
    Ask(ask::Args),
    Decide(decide::Args),
    Distances(distances::Args),
    Export(export::Args),
    Board(board::Args),
    Completions(completions::Args),
    Man(man::Args),
}

impl Command {
    pub fn run(self, context: &mut Context) -> anyhow::Result<Answer> {
        match self {
            Self::Certify(args) => args.run(context),
            Self::Check(args) => args.run(context),
            Self::Row(args) => args.run(context),
            Self::Column(args) => args.run(context),
            Self::Rows(args) => args.run(context),
            Self::Checksum(args) => args.run(context),
            Self::Move(args) => args.run(context),
            Self::Play(args) => args.run(context),
            Self::Grundy(args) => args.run(context),
            Self::Explore(args) => args.run(context),
            Self::Plot(args) => args.run(context),
            Self::Trace(args) => args.run(context),
            Self::Oeis(args) => args.run(context),
            Self::Ask(args) => args.run(context),
            Self::Decide(args) => args.run(context),
            Self::Distances(args) => args.run(context),
            Self::Export(args) => args.run(context),
            Self::Board(args) => args.run(context),
            Self::Completions(args) => args.run(context),
            Self::Man(args) => args.run(context),
        }
    }
}

/// Shows on a terminal how far some work with no known end has come, until it is dropped.
fn counter(label: &'static str) -> impl Fn(u64) {
    let spinner = progress::spinner(label);
    move |done| spinner.set_message(format!("{label}: {done}"))
}
