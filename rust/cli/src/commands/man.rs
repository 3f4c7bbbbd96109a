//! `queens man`.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Context as _;
use clap::{Command, CommandFactory};
use clap_mangen::Man;

use crate::frame::{self, Answer, Context, OwnFile};

/// Print the man page, or write one for every command
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  queens man | man -l -
  queens man rows | man -l -
  queens man --out ~/.local/share/man/man1")]
pub struct Args {
    /// The command whose page to print [default: queens itself]
    command: Vec<String>,

    /// Write the pages of the command and of all those under it to this folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

impl Args {
    pub fn run(self, context: &mut Context) -> anyhow::Result<Answer> {
        context.refuse_json("a man page")?;
        let mut root = crate::Cli::command().disable_help_subcommand(true);
        root.build();
        let command = self.command.iter().try_fold(&root, |command, name| {
            let found = command.find_subcommand(name);
            found.with_context(|| format!("{} has no command {name:?}", command.get_name()))
        })?;
        match self.out {
            Some(folder) => {
                let created = fs::create_dir_all(&folder);
                created.with_context(|| format!("cannot create {}", folder.display()))?;
                write_pages(command, &folder)?;
            }
            None => context.out.write_all(&page(command).1)?,
        }
        Ok(Answer::Yes)
    }
}

/// The file name and the text of a command's page.
fn page(command: &Command) -> (String, Vec<u8>) {
    let man = Man::new(command.clone()).source(concat!("queens ", env!("CARGO_PKG_VERSION")));
    let mut text = Vec::new();
    man.render(&mut text).expect("a vector takes every write");
    // The examples get a section of their own, whose lines are not filled.
    let text = ["Example:", "Examples:"].iter().fold(
        String::from_utf8_lossy(&text).into_owned(),
        |text, heading| text.replace(&format!(".SH EXTRA\n{heading}"), ".SH EXAMPLES\n.nf"),
    );
    (man.get_filename(), text.into_bytes())
}

/// The pages of a command and of all those under it.
fn pages(command: &Command) -> Vec<(String, Vec<u8>)> {
    let inner = command.get_subcommands().flat_map(pages);
    [page(command)].into_iter().chain(inner).collect()
}

fn write_pages(command: &Command, folder: &Path) -> anyhow::Result<()> {
    // Another program may be called `queens` too, so the title alone does not tell.
    let is_ours = |page: &[u8]| {
        let is_title = |line: &str| line.starts_with(".TH queens") && line.contains("\"queens ");
        String::from_utf8_lossy(page).lines().any(is_title)
    };
    let pages = pages(command);
    let claim = |(name, _): &(String, _)| OwnFile::claim(&folder.join(name), is_ours);
    let files = pages.iter().map(claim).collect::<Result<Vec<_>, _>>()?;
    let texts = pages.iter().map(|(_, text)| &text[..]);
    frame::save(&files.iter().zip(texts).collect::<Vec<_>>())
}
