//! From compiled modules to NDJSON, in the format of lean4export. None of their code runs.

pub mod reader;

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result};
use tempfile::TempDir;

use crate::judge::{self, TABLE, Terms};
use crate::machine::meter::Meter;
use crate::machine::toolchain::Toolchain;
use reader::{Module, Request};

pub struct Export {
    pub terms: Terms,
    /// The project's modules. This is the build's own word, so it may add a fault or a label, and
    /// never lets a theorem pass.
    pub modules: Vec<Module>,
}

impl Export {
    /// Exports `constants` from the first of `modules`, with what kernels build in and all that they
    /// rest on. An absent one is left out.
    pub fn of(
        lean: &Toolchain,
        compiled: &Path,
        modules: &[String],
        constants: &[&str],
        meter: &mut Meter,
    ) -> Result<Export> {
        let scratch = TempDir::with_prefix("queens-")?;
        let constants = judge::built_in().chain(constants.iter().copied());
        let request = Request {
            core: lean.core(),
            compiled: compiled.to_owned(),
            modules: modules.to_vec(),
            constants: constants.map(str::to_owned).collect(),
            out: scratch.path().to_owned(),
        };
        let mut reader = Command::new(env::current_exe()?);
        meter
            .feed(reader.arg(reader::TASK), &serde_json::to_vec(&request)?)
            .context("the compiled files are damaged, or too large to read")?;
        let read = |name: &str| fs::read(scratch.path().join(name));
        Ok(Export {
            terms: Terms::read(read(reader::TERMS)?, TABLE)?,
            modules: serde_json::from_slice(&read(reader::MODULES)?)?,
        })
    }

    /// Each constant that the project declares, with its module.
    pub fn declared(&self) -> impl Iterator<Item = (&str, &str)> {
        let all = self.modules.iter();
        all.flat_map(|module| module.constants.iter().map(|name| (&**name, &*module.name)))
    }

    /// Each constant that the importer made from a certificate, with that file. It says so by
    /// declaring `NAME._source.«FILE»`.
    pub fn sources(&self) -> impl Iterator<Item = (&str, &str)> {
        self.declared()
            .filter_map(|(name, _)| name.split_once("._source."))
    }
}
