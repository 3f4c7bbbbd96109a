//! The checks of `make audit`, in order.

use std::fs;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::{Args, ValueEnum};

use crate::lean::{Package, ROOT_MODULE};
use crate::meter::Meter;
use crate::report::{Report, Status, Step, Verdict};
use crate::survey::Survey;
use crate::{certificates, files, rules, snapshot};

#[derive(Args)]
pub struct Options {
    /// Replay Lean's core too
    #[arg(long)]
    fresh: bool,
    /// Rebuild in a scratch folder, with the toolchain whose programs are in DIR/bin
    #[arg(long, value_name = "DIR")]
    lean: Option<PathBuf>,
    /// Leave out these checks; the report then says that it is incomplete
    #[arg(long, value_delimiter = ',', value_name = "CHECKS")]
    skip: Vec<Check>,
    /// Where to write the report, from the project's folder
    #[arg(long, default_value = "build", value_name = "DIR")]
    out: PathBuf,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Check {
    Hashes,
    Emit,
    #[value(name = "check")]
    FirstChecker,
    #[value(name = "recheck")]
    SecondChecker,
    Toolchain,
    Build,
    Survey,
    Axioms,
    Statements,
    Table,
    Snapshot,
    Replay,
    Fresh,
}

struct Audit<'a> {
    options: &'a Options,
    report: Report,
    out: &'a mut dyn Write,
}

impl Audit<'_> {
    /// Runs a check on `input`, prints its line, and says whether it passed. The input is `None`
    /// if a check that this one needs did not pass.
    fn step<T>(
        &mut self,
        check: Check,
        input: Option<T>,
        work: impl FnOnce(T, &mut Meter) -> Result<String>,
    ) -> Result<bool> {
        let name = check.to_possible_value().unwrap_or_default();
        let name = name.get_name().to_owned();
        let on_terminal = io::stderr().is_terminal();
        if on_terminal {
            eprint!("...      {name}\r");
        }
        let ((status, detail), cost) = Meter::measure(|meter| match input {
            _ if self.options.skip.contains(&check) => (Status::Skipped, "as asked".to_owned()),
            None => (Status::Skipped, "it needs a check above".to_owned()),
            Some(input) => match work(input, meter) {
                Ok(detail) => (Status::Passed, detail),
                Err(fault) => (Status::Failed, format!("{fault:#}")),
            },
        });
        if on_terminal {
            eprint!("\x1b[K");
        }
        let step = Step {
            name,
            status,
            detail,
            cost,
        };
        writeln!(self.out, "{step}")?;
        self.report.steps.push(step);
        Ok(status == Status::Passed)
    }

    fn certificates(&mut self, package: &Package) -> Result<()> {
        let folder = package.certificates();
        let folder = Some(folder.as_path());
        self.step(Check::Hashes, folder, |folder, _| {
            certificates::check_hashes(folder)
        })?;
        self.step(Check::Emit, folder, certificates::check_emitted)?;
        self.step(Check::FirstChecker, folder, |folder, meter| {
            meter.run(certificates::program("queens")?.arg("check").arg(folder))?;
            Ok("`queens check` accepts the certificates".to_owned())
        })?;
        self.step(Check::SecondChecker, folder, |folder, meter| {
            meter.run(certificates::program("queens-recheck")?.arg(folder))?;
            Ok("`queens-recheck` accepts the certificates".to_owned())
        })?;
        Ok(())
    }

    fn proof(&mut self, package: &Package) -> Result<()> {
        let (chosen, mut version) = (self.options.lean.is_some(), None);
        let usable = self.step(Check::Toolchain, Some(package), |package, meter| {
            check_toolchain(
                package,
                version.insert(package.lean_version(meter)?),
                chosen,
            )
        })?;
        let version = version.map(|version| ("lean".to_owned(), version));
        self.report.tools.extend(version);

        let mut modules = package.modules()?;
        let built = self.step(Check::Build, usable.then_some(package), |package, meter| {
            package.build(&modules, meter)?;
            Ok(format!("Lake builds all {} modules", modules.len()))
        })?;
        let mut survey = None;
        self.step(Check::Survey, built.then_some(package), |package, meter| {
            let count = survey
                .insert(Survey::take(package, meter)?)
                .theorems()
                .count();
            Ok(format!("the theorem files hold {count} theorems"))
        })?;

        let survey = survey.as_ref();
        self.step(Check::Axioms, survey, |survey, _| rules::axioms(survey))?;
        self.step(Check::Statements, survey, |survey, _| {
            rules::statements(survey, &modules)
        })?;
        self.step(Check::Table, survey, |survey, _| {
            rules::table(survey, &package.certificates())
        })?;
        self.step(Check::Snapshot, survey, |survey, _| {
            snapshot::check(package, survey)
        })?;
        self.step(Check::Replay, survey, |survey, meter| {
            modules.extend(survey.modules.iter().map(|module| module.name.clone()));
            package.replay(&survey.toolchain, &modules, meter)?;
            Ok(format!("leanchecker replays all {} modules", modules.len()))
        })?;
        if self.options.fresh {
            self.step(Check::Fresh, built.then_some(package), |package, meter| {
                package.replay_fresh(ROOT_MODULE, meter)?;
                Ok("leanchecker replays the library with Lean's core, from nothing".to_owned())
            })?;
        }
        if let Some(survey) = survey {
            self.report.describe(survey);
        }
        Ok(())
    }
}

/// The Lean in use is the pinned one, unless the reviewer has chosen it.
fn check_toolchain(package: &Package, version: &str, chosen: bool) -> Result<String> {
    let pinned = package.pinned_version()?;
    if chosen {
        return Ok(format!(
            "{version} was chosen, and builds in a scratch folder; the pinned version is {pinned}"
        ));
    }
    ensure!(
        version.contains(&format!("(version {pinned},")),
        "lean-toolchain pins {pinned}, but this is {version}"
    );
    Ok(format!("Lean is {pinned}, as lean-toolchain pins it"))
}

/// Audits a package and writes the report. Says whether no check failed.
pub fn run(package: &Package, options: &Options, out: &mut impl Write) -> Result<bool> {
    let scratch = match &options.lean {
        None => None,
        Some(folder) => {
            ensure!(
                folder.join("bin/lake").is_file(),
                "{} is not a Lean toolchain: it has no bin/lake",
                folder.display()
            );
            Some(package.scratch_copy(Some(folder.canonicalize()?))?)
        }
    };
    let [markdown, json] = ["audit.md", "audit.json"].map(|name| options.out.join(name));
    // An interrupted audit must not leave an earlier report to be taken for its own.
    for path in [&markdown, &json].map(|name| package.root.join(name)) {
        if path.exists() {
            fs::remove_file(&path).with_context(|| path.display().to_string())?;
        }
    }

    let mut audit = Audit {
        options,
        report: Report::begin(package),
        out,
    };
    audit.certificates(package)?;
    audit.proof(scratch.as_ref().unwrap_or(package))?;

    let report = audit.report;
    files::write(&package.root.join(&markdown), &report.markdown()?)?;
    files::write(&package.root.join(&json), &report.json()?)?;
    let verdict = report.verdict();
    let (markdown, json) = (markdown.display(), json.display());
    writeln!(out, "\n{verdict} The report is in {markdown} and {json}.")?;
    if report.clean == Some(false) {
        writeln!(out, "The working tree has changes that are not committed.")?;
    }
    Ok(verdict != Verdict::Failed)
}
