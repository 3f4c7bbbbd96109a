//! Reads compiled modules. A forged one can send the crate `olean-export` round in a circle, so this
//! runs as a process of its own, with bounds on its time and memory.

use std::collections::{BTreeMap, BTreeSet};
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Result, ensure};
use nix::sys::resource::{Resource, setrlimit};
use olean_export::{Env, Kind, Summary, resolve};
use serde::{Deserialize, Serialize};

use crate::judge::AXIOMS;
use crate::machine::project::is_within;

/// The hidden command that runs it.
pub const TASK: &str = "read-compiled";

/// The two files that it writes.
pub const TERMS: &str = "terms.ndjson";
pub const MODULES: &str = "modules.json";

const BOUNDS: [(Resource, u64); 3] = [
    (Resource::RLIMIT_CPU, 600),
    (Resource::RLIMIT_DATA, 3 << 30),
    (Resource::RLIMIT_CORE, 0),
];

#[derive(Deserialize, Serialize)]
pub struct Request {
    pub core: PathBuf,
    pub compiled: PathBuf,
    /// The root, and then the modules that are to be listed even if it does not import them.
    pub modules: Vec<String>,
    pub constants: Vec<String>,
    pub out: PathBuf,
}

/// A compiled module that is not Lean's own.
#[derive(Deserialize, Serialize)]
pub struct Module {
    pub name: String,
    /// Whether the root imports it, directly or not.
    pub is_imported: bool,
    /// All that it declares, of any kind.
    pub constants: Vec<String>,
    /// The axioms that it declares, and those of Lean's core beyond the three that it mentions.
    pub axioms: Vec<String>,
}

/// Answers the request on standard input.
pub fn run() -> Result<()> {
    for (resource, bound) in BOUNDS {
        // This fails where the user's own bound is lower, or the system has none of this kind.
        let _ = setrlimit(resource, bound, bound);
    }
    let request: Request = serde_json::from_reader(io::stdin())?;
    let (own, core) = summaries(&request)?;
    // Lean's compiler is three quarters of its library, and no theorem may rest on it.
    let blanks = request.out.join("blanks");
    for module in core.iter().filter(|module| is_within(module, "Lean")) {
        blank(&blanks, module, &request.core)?;
    }
    let search = [blanks, request.core, request.compiled];
    let env = Env::load_with(&search, &[&request.modules[0]], 1, &|_, _| {})?;

    // The exporter copies these into its first line unescaped, where they could add records.
    let header = env.header.version.clone() + &env.header.githash;
    let is_plain = |c: char| c.is_ascii_alphanumeric() || ".-+".contains(c);
    ensure!(
        header.chars().all(is_plain),
        "a compiled file has a forged header: {header:?}"
    );
    let terms = golden_queens_ndjson::write(&env, &request.constants)?;
    fs::write(request.out.join(TERMS), terms)?;

    let axioms = env
        .consts
        .values()
        .filter(|c| matches!(c.kind, Kind::Axiom));
    let mut axioms = BTreeSet::from_iter(axioms.map(|axiom| env.display(axiom.name)));
    let declared = BTreeSet::from_iter(own.values().flat_map(|s| &s.consts).map(|c| &c.name));
    axioms.retain(|name| !AXIOMS.contains(&&**name) && !declared.contains(name));
    let modules = own.into_iter().map(|(name, summary)| {
        let is_imported = env.modules.contains(&name);
        describe(name, is_imported, summary, &axioms)
    });
    let modules: Vec<Module> = modules.collect::<Result<_>>()?;
    Ok(fs::write(
        request.out.join(MODULES),
        serde_json::to_vec(&modules)?,
    )?)
}

/// The requested modules with the project's that they import, and the names of their other imports.
fn summaries(request: &Request) -> Result<(BTreeMap<String, Summary>, Vec<String>)> {
    let search = [request.core.clone(), request.compiled.clone()];
    let (mut todo, mut seen) = (request.modules.clone(), BTreeSet::new());
    let (mut own, mut core) = (BTreeMap::new(), Vec::new());
    while let Some(module) = todo.pop() {
        if !seen.insert(module.clone()) {
            continue;
        }
        let path = resolve(&search, &module)?;
        if path.starts_with(&request.core) {
            core.push(module);
        } else {
            let summary = Summary::open(&path)?;
            todo.extend(summary.imports.iter().map(|import| import.module.clone()));
            own.insert(module, summary);
        }
    }
    Ok((own, core))
}

/// Lets `Init`, which declares nothing itself, stand for `module` in `folder`.
fn blank(folder: &Path, module: &str, core: &Path) -> io::Result<()> {
    let path = folder.join(module.replace('.', "/"));
    fs::create_dir_all(path.parent().unwrap_or(folder))?;
    let link = |part: &str| {
        symlink(
            core.join("Init").with_extension(part),
            path.with_extension(part),
        )
    };
    ["olean", "olean.server", "olean.private"]
        .into_iter()
        .try_for_each(link)
}

/// A compiled file spells out each name that it mentions. Looking for those finds a `sorry` in
/// unsafe code too, whose terms the crate does not read.
fn describe(
    name: String,
    is_imported: bool,
    summary: Summary,
    foreign: &BTreeSet<String>,
) -> Result<Module> {
    let declared = summary.consts.iter().filter(|c| c.kind == "axiom");
    let mut axioms = BTreeSet::from_iter(declared.map(|axiom| axiom.name.clone()));
    for (path, _) in &summary.parts {
        let bytes = fs::read(path)?;
        let is_mentioned = |axiom: &&String| {
            let last = axiom.rsplit('.').next().unwrap_or_default();
            memchr::memmem::find(&bytes, format!("\0{last}\0").as_bytes()).is_some()
        };
        axioms.extend(foreign.iter().filter(is_mentioned).cloned());
    }
    Ok(Module {
        name,
        is_imported,
        constants: summary.consts.into_iter().map(|c| c.name).collect(),
        axioms: axioms.into_iter().collect(),
    })
}
