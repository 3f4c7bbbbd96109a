//! `queens completions`.

use std::io::Write;

use clap::CommandFactory;

use crate::frame::{Answer, Context};

/// Print the completion script for a shell
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  queens completions bash > ~/.local/share/bash-completion/completions/queens"
)]
pub struct Args {
    /// The shell that will read the script
    shell: clap_complete::Shell,
}

impl Args {
    pub fn run(self, context: &mut Context) -> anyhow::Result<Answer> {
        context.refuse_json("a shell script")?;
        // The generator panics on a failed write, so it writes to memory.
        let mut script = Vec::new();
        clap_complete::generate(
            self.shell,
            &mut crate::Cli::command(),
            "queens",
            &mut script,
        );
        context.out.write_all(&script)?;
        Ok(Answer::Yes)
    }
}
