//! `queens explore`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context as _, ensure};

use crate::frame::{Answer, Context, Output, input};

const LARGEST_REPORT: u64 = 16 << 20;

/// Write one page for a browser: a guided proof, the board, the certificate and the theorems
#[derive(clap::Args)]
#[command(after_help = "Example:\n  queens explore -o queens.html")]
pub struct Args {
    /// Write to this file, not to standard output
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Add the verdict and the diagrams of this report, which `make audit` writes as build/audit.json
    #[arg(long, value_name = "FILE")]
    audit: Option<PathBuf>,
}

impl Args {
    pub fn run(self, context: &mut Context) -> anyhow::Result<Answer> {
        context.refuse_json("a page for a browser")?;
        let html = match self.audit {
            Some(path) => golden_queens_page::html(Some(&input::read_text(&path, LARGEST_REPORT)?))
                .with_context(|| format!("cannot use {}", path.display()))?,
            None => golden_queens_page::html(None)?,
        };
        let mut out = Output::open(self.output.as_deref())?;
        ensure!(
            !out.is_terminal(),
            "the page is for a browser: write it to a file, as with -o queens.html"
        );
        out.write_all(html.as_bytes())?;
        out.finish()?;
        Ok(Answer::Yes)
    }
}
