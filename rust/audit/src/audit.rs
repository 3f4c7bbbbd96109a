//! The checks of `make audit`, in order.
//!
//! A build runs the project's code, which may do anything. So the sources are read and the claim is
//! exported first, and both stay in memory. Of the build, only its export is believed.

use std::collections::BTreeSet;
use std::env;
use std::io::Write;
use std::path::PathBuf;

use crate::machine::files::text;
use anyhow::{Result, ensure};
use clap::{Args, ValueEnum};
use tempfile::TempDir;

use crate::claim::{Claim, snapshot};
use crate::export::Export;
use crate::fault::none_of;
use crate::judge::{self, TABLE, TABLE_FILE};
use crate::machine::files;
use crate::machine::meter::Meter;
use crate::machine::project::{COMPILED, Project, SOURCES};
use crate::machine::toolchain::Toolchain;
use crate::report::{Report, Step};
use crate::scope::Scope;
use crate::{certificates, kernels, library};

#[derive(Args)]
pub struct Options {
    /// How much to audit
    #[arg(long, default_value = "all")]
    pub only: Scope,
    /// Also replay all of the library and of Lean's core, used or not
    #[arg(long)]
    pub fresh: bool,
    /// Use the toolchain whose programs are in DIR/bin
    #[arg(long, value_name = "DIR", value_parser = Toolchain::at)]
    pub lean: Option<Toolchain>,
    /// Run this nanoda too [default: one in the toolchain, or nanoda_bin on the path]
    #[arg(long, value_name = "PATH", value_parser = kernels::nanoda_at)]
    pub kernel: Option<PathBuf>,
    /// Unless a check fails, leave the scratch copy's build as the project's own
    #[arg(long, conflicts_with = "lean")]
    pub keep_build: bool,
    /// Leave out these checks; the audit is then incomplete
    #[arg(long, value_delimiter = ',', value_name = "CHECKS")]
    pub skip: Vec<Check>,
    /// Where to write the reports and the export, from the project's folder
    #[arg(long, default_value = "build", value_name = "DIR")]
    pub out: PathBuf,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Check {
    Toolchain,
    Claim,
    Snapshot,
    Hashes,
    Emit,
    #[value(name = "check")]
    FirstChecker,
    #[value(name = "recheck")]
    SecondChecker,
    Build,
    Export,
    Coverage,
    Library,
    Statements,
    Table,
    Order,
    Axioms,
    Fragment,
    Replay,
    Nanoda,
    Fresh,
    Untouched,
}

pub struct Audit<'a> {
    pub project: &'a Project,
    pub options: &'a Options,
    pub report: Report,
    pub out: &'a mut dyn Write,
}

/// What an audit made on its way, as far as it came.
pub struct Made {
    pub claim: Option<Claim>,
    pub build: Option<TempDir>,
    pub proof: Option<Export>,
}

impl Audit<'_> {
    /// Runs every check.
    pub fn run(&mut self) -> Result<Made> {
        let lean = self.toolchain()?;
        let lean = lean.as_ref();
        let nanoda = self
            .options
            .kernel
            .clone()
            .or_else(|| kernels::find_nanoda(lean?));
        let watched = self.watched(lean, nanoda.as_ref());
        let before = files::stamps(&watched);

        let claim = self.claim(lean)?;
        self.certificates()?;
        let (build, proof) = self.build(lean.zip(claim.as_ref()))?;
        let admitted = self.judge(claim.as_ref().zip(proof.as_ref()))?;

        self.check(Check::Replay, lean.zip(admitted), |(lean, proof), meter| {
            kernels::replay(lean, &proof.terms, meter)
        })?;
        if let Some(program) = nanoda {
            self.check(Check::Nanoda, admitted, |proof, meter| {
                kernels::nanoda(&program, &proof.terms, meter)
            })?;
        }
        if self.options.fresh {
            let (root, given) = (
                self.options.only.root(),
                admitted.and(lean.zip(build.as_ref())),
            );
            self.check(Check::Fresh, given, |(lean, build), meter| {
                lean.replay_fresh(build.path(), root, meter)?;
                Ok(format!(
                    "leanchecker replays {root} with Lean's core, from nothing"
                ))
            })?;
        }
        self.check(Check::Untouched, Some(before), |before, _| {
            let after = files::stamps(&watched);
            let paths: BTreeSet<&PathBuf> = before.keys().chain(after.keys()).collect();
            let changed = paths
                .into_iter()
                .filter(|path| before.get(*path) != after.get(*path));
            none_of(changed.map(|path| format!("{path:?} changed while the audit ran")))?;
            Ok("no source, and no file of a kernel or of the audit, changed meanwhile".to_owned())
        })?;
        Ok(Made {
            claim,
            build,
            proof,
        })
    }

    /// The Lean in use says that it is the pinned one, unless the reviewer has chosen it.
    fn toolchain(&mut self) -> Result<Option<Toolchain>> {
        let (project, chosen) = (self.project, self.options.lean.clone());
        let found = self.make(Check::Toolchain, Some(()), |(), meter| {
            let (pinned, is_chosen) = (project.pinned_version()?, chosen.is_some());
            let lean = chosen.map_or_else(|| Toolchain::on_path(project), Ok)?;
            let said = meter.run(lean.command("lean", &project.root).arg("--version"))?;
            let is_pinned = said.contains(&format!("(version {pinned},"));
            ensure!(
                is_pinned || is_chosen,
                "lean-toolchain pins {pinned}, but this is {said}"
            );
            let finding = match is_chosen {
                true => format!("{said} was chosen; the pinned version is {pinned}"),
                false => format!("Lean gives its version as {pinned}, which lean-toolchain pins"),
            };
            Ok(((lean, said), finding))
        })?;
        Ok(found.map(|(lean, said)| {
            self.report.note_lean(&said, lean.gmp());
            lean
        }))
    }

    /// What a reviewer reads, what the next audit is made of, and what this one has yet to run.
    fn watched(&self, lean: Option<&Toolchain>, nanoda: Option<&PathBuf>) -> Vec<PathBuf> {
        let audit = ["rust", "scripts", "Makefile", "Cargo.toml", "Cargo.lock"];
        let names = SOURCES.iter().chain(&audit);
        let mut watched = Vec::from_iter(names.map(|name| self.project.root.join(name)));
        watched.extend(lean.into_iter().flat_map(Toolchain::files));
        watched.extend(nanoda.cloned().into_iter().chain(env::current_exe()));
        watched
    }

    fn claim(&mut self, lean: Option<&Toolchain>) -> Result<Option<Claim>> {
        let project = self.project;
        let claim = self.make(Check::Claim, lean, |lean, meter| {
            let claim = Claim::compile(project, lean, meter)?;
            let count = claim.theorems(Scope::All).len();
            let finding = format!(
                "its {count} statements and their definitions are in the fragment, and compile"
            );
            Ok((claim, finding))
        })?;
        self.check(Check::Snapshot, claim.as_ref(), |claim, _| {
            snapshot::check(project, claim)
        })?;
        Ok(claim)
    }

    fn certificates(&mut self) -> Result<()> {
        let checks: [(Check, certificates::Check); 4] = [
            (Check::Hashes, certificates::have_their_hashes),
            (Check::Emit, certificates::are_emitted),
            (Check::FirstChecker, certificates::pass_the_first_checker),
            (Check::SecondChecker, certificates::pass_the_second_checker),
        ];
        let (project, scope) = (self.project, self.options.only);
        for (check, work) in checks {
            self.check(check, Some(()), |(), meter| work(project, scope, meter))?;
        }
        Ok(())
    }

    /// Builds from nothing, and exports what the claim states.
    fn build(
        &mut self,
        given: Option<(&Toolchain, &Claim)>,
    ) -> Result<(Option<TempDir>, Option<Export>)> {
        let (project, scope) = (self.project, self.options.only);
        let modules = scope.modules(project);
        let build = self.make(Check::Build, given, |(lean, _), meter| {
            let scratch = project.scratch_copy()?;
            lean.build(scratch.path(), &modules, meter)?;
            Ok((
                scratch,
                format!(
                    "Lake builds {} from nothing, in a scratch folder",
                    scope.root()
                ),
            ))
        })?;
        let proof = self.make(
            Check::Export,
            given.zip(build.as_ref()),
            |((lean, claim), build), meter| {
                let compiled = build.path().join(COMPILED);
                let proof = Export::of(lean, &compiled, &modules, &claim.names(scope), meter)?;
                let (count, megabytes) = (
                    proof.terms.constants.len(),
                    proof.terms.bytes.len() as f64 / 1e6,
                );
                Ok((
                    proof,
                    format!("the proof has {count} declarations, in {megabytes:.1} MB"),
                ))
            },
        )?;
        Ok((build, proof))
    }

    /// Gives the proof back if the kernels may see it.
    fn judge<'b>(&mut self, both: Option<(&Claim, &'b Export)>) -> Result<Option<&'b Export>> {
        let (project, scope) = (self.project, self.options.only);
        self.check(Check::Coverage, both, |(claim, proof), _| {
            library::coverage(proof, &claim.theorems(Scope::All))
        })?;
        self.check(Check::Library, both, |(_, proof), _| {
            library::library(proof)
        })?;
        self.check(Check::Statements, both, |(claim, proof), _| {
            judge::statements(&claim.export.terms, &proof.terms, &claim.names(scope))
        })?;
        if both.is_none_or(|(claim, _)| claim.names(scope).contains(&TABLE)) {
            self.check(Check::Table, both, |(claim, proof), _| {
                let file = text(project.file(&format!("certificates/{TABLE_FILE}"))?);
                judge::table(&claim.export.terms, &proof.terms, &file)
            })?;
        }
        self.check(Check::Order, both, |(_, proof), _| {
            judge::order(&proof.terms)
        })?;
        self.check(Check::Axioms, both, |(claim, proof), _| {
            judge::axioms(&proof.terms, &claim.theorems(scope))
        })?;
        self.make(Check::Fragment, both, |(_, proof), _| {
            Ok((proof, judge::fragment(&proof.terms)?))
        })
    }

    /// Runs a check on `input` and prints its line. The input is `None` if a check that this one
    /// needs did not pass.
    fn check<T>(
        &mut self,
        check: Check,
        input: Option<T>,
        work: impl FnOnce(T, &mut Meter) -> Result<String>,
    ) -> Result<()> {
        self.make(check, input, |input, meter| Ok(((), work(input, meter)?)))
            .map(drop)
    }

    /// The same for a check that makes something, which it gives if it passes.
    fn make<T, U>(
        &mut self,
        check: Check,
        input: Option<T>,
        work: impl FnOnce(T, &mut Meter) -> Result<(U, String)>,
    ) -> Result<Option<U>> {
        let name = check.to_possible_value().unwrap_or_default();
        let name = name.get_name();
        let (made, step) = match input {
            _ if self.options.skip.contains(&check) => (None, Step::skipped(name, "as asked")),
            None => (None, Step::skipped(name, "it needs a check above")),
            Some(input) => match Meter::measure(name, |meter| work(input, meter)) {
                (Ok((made, finding)), cost) => (Some(made), Step::passed(name, &finding, cost)),
                (Err(error), cost) => (None, Step::failed(name, error, cost)),
            },
        };
        writeln!(self.out, "{step}")?;
        self.report.steps.push(step);
        Ok(made)
    }
}
