//! The subcommands, one file each.

mod completions;

use crate::frame::{Answer, Context};

#[derive(clap::Subcommand)]
pub enum Command {
    Completions(completions::Args),
}

impl Command {
    pub fn run(self, context: &mut Context) -> anyhow::Result<Answer> {
        match self {
            Self::Completions(args) => args.run(context),
        }
    }
}
