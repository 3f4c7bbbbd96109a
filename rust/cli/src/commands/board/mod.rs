//! `queens board`: finite boards, one file a subcommand.

mod check;
mod count;
mod diameter;
mod diameter_pawns;
mod estimate;
mod fewest_pawns;
mod file;
mod options;
mod show;
mod simkin;
mod solve;
mod words;

use crate::frame::{Answer, Context};

/// Finite boards: n queens, pawns, dragon kings, diameters and Simkin's constant
///
/// A pawn only blocks. A dragon king moves as a rook, or one square diagonally. An N+k board has
/// side N, k pawns and N + k pieces, no two of which attack each other. Squares are (row,column),
/// from 0 at the top left.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  queens board solve 8 --pawns 1")]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    Count(count::Args),
    Solve(solve::Args),
    Check(check::Args),
    FewestPawns(fewest_pawns::Args),
    Diameter(diameter::Args),
    DiameterPawns(diameter_pawns::Args),
    Estimate(estimate::Args),
    Simkin(simkin::Args),
}

impl Args {
    pub fn run(self, context: &mut Context) -> anyhow::Result<Answer> {
        match self.command {
            Command::Count(args) => args.run(context),
            Command::Solve(args) => args.run(context),
            Command::Check(args) => args.run(context),
            Command::FewestPawns(args) => args.run(context),
            Command::Diameter(args) => args.run(context),
            Command::DiameterPawns(args) => args.run(context),
            Command::Estimate(args) => args.run(context),
            Command::Simkin(args) => args.run(context),
        }
    }
}
