//! The facts that `lean/Tools/Survey.lean` finds in the built library.

use std::path::PathBuf;

use anyhow::{Context, Result};
use serde::Deserialize;
use tempfile::NamedTempFile;

use crate::files;
use crate::lean::{Package, ROOT_MODULE};
use crate::meter::Meter;

#[derive(Deserialize)]
pub struct Survey {
    /// The folder of the Lean that made the survey.
    pub toolchain: PathBuf,
    /// The modules outside core that `import Queens` loads.
    pub modules: Vec<Module>,
    /// All that the theorem files declare.
    pub declarations: Vec<Declaration>,
    /// The definitions outside core that the theorems' statements reach.
    pub definitions: Vec<Definition>,
    /// How many constants the declarations rest on.
    pub constants: usize,
}

#[derive(Deserialize)]
pub struct Module {
    pub name: String,
    /// Its direct imports, outside core.
    pub imports: Vec<String>,
}

#[derive(Deserialize)]
pub struct Declaration {
    pub name: String,
    pub module: String,
    /// Its type, as the kernel sees it.
    pub term: String,
    /// Its type, as Lean prints it. Only theorems for users have one.
    pub statement: Option<String>,
    pub axioms: Vec<Axiom>,
}

#[derive(Deserialize)]
pub struct Axiom {
    pub name: String,
    /// Whether Lean's core declares it.
    pub core: bool,
    /// A constant between the declaration and the axiom, which names the axiom directly.
    pub through: String,
}

#[derive(Deserialize)]
pub struct Definition {
    pub name: String,
    pub module: String,
    /// Its type and value, as the kernel sees them.
    pub term: String,
    /// The theorems whose statements reach it.
    pub theorems: Vec<String>,
    /// Its value, if that is made of numerals and constructors alone.
    pub literal: Option<serde_json::Value>,
}

impl Survey {
    /// Surveys a package that is built.
    pub fn take(package: &Package, meter: &mut Meter) -> Result<Survey> {
        let output = NamedTempFile::new()?;
        let mut lake = package.lake();
        lake.args(["env", "lean", "--run", "lean/Tools/Survey.lean"]);
        meter.run(lake.arg(output.path()))?;
        serde_json::from_str(&files::read(output.path())?).context("the survey cannot be read")
    }

    /// Builds a package and surveys it.
    pub fn after_build(package: &Package) -> Result<Survey> {
        let meter = &mut Meter::default();
        package.build([&ROOT_MODULE.to_owned()], meter)?;
        Survey::take(package, meter)
    }

    /// The theorems for users, each with its statement.
    pub fn theorems(&self) -> impl Iterator<Item = (&Declaration, &str)> {
        self.declarations
            .iter()
            .filter_map(|theorem| Some((theorem, theorem.statement.as_deref()?)))
    }
}

impl Declaration {
    pub fn axiom_names(&self) -> Vec<String> {
        self.axioms.iter().map(|axiom| axiom.name.clone()).collect()
    }
}
