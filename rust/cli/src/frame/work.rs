//! The options that divide work: `--threads T` and `--shard I/K`.

use std::num::NonZero;
use std::str::FromStr;

use super::number;

/// The `--threads` option, to be flattened into a command's arguments.
#[derive(clap::Args, Clone, Copy, Debug)]
pub struct Threads {
    /// How many threads to use, 1 to 256 [default: one per core]
    #[arg(long, value_name = "T", value_parser = Threads::parser())]
    threads: Option<usize>,
}

impl Threads {
    const MAX: usize = 256;

    /// The parser of a number of threads, for a command that has another default.
    pub fn parser() -> impl Fn(&str) -> Result<usize, String> + Clone {
        number::within(1, Self::MAX as u64)
    }

    /// The number asked for, or else the number of cores.
    pub fn get(self) -> usize {
        let cores = || std::thread::available_parallelism().map_or(1, NonZero::get);
        self.threads.unwrap_or_else(|| cores().min(Self::MAX))
    }
}

/// One of `count` parts of a job. Users count parts from 1, as `split -n` and GNU parallel do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    /// The part, counted from 0: `I − 1`.
    pub index: u64,
    /// `K`.
    pub count: u64,
}

impl FromStr for Shard {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (part, count) = text.split_once('/').ok_or("write it as I/K, such as 2/8")?;
        let (part, count) = (number::word(part)?, number::word(count)?);
        if !(1..=count).contains(&part) {
            return Err("I/K needs 1 <= I <= K: parts are counted from 1".into());
        }
        Ok(Self {
            index: part - 1,
            count,
        })
    }
}
