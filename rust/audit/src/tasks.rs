//! What `make audit` and `make export` leave behind.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use golden_queens_certificate::sums;

use crate::audit::{Audit, Options};
use crate::claim::Claim;
use crate::export::Export;
use crate::judge;
use crate::machine::files;
use crate::machine::meter::Meter;
use crate::machine::project::{COMPILED, Project};
use crate::machine::toolchain::Toolchain;
use crate::report::{Report, Verdict, markdown};
use crate::scope::Scope;

/// Audits a project, and writes the three reports and the export.
pub fn audit(project: &Project, options: &Options, out: &mut impl Write) -> Result<Verdict> {
    let names =
        ["audit.md", "audit.html", "audit.json", "proof.ndjson"].map(|name| options.out.join(name));
    // An audit that stops early must not leave an earlier report to be taken for its own.
    for path in names
        .iter()
        .map(|name| project.root.join(name))
        .filter(|path| path.exists())
    {
        fs::remove_file(&path).with_context(|| path.display().to_string())?;
    }
    let report = Report::begin(project, options.only);
    let mut audit = Audit {
        project,
        options,
        report,
        out,
    };
    let made = audit.run()?;
    let Audit {
        mut report, out, ..
    } = audit;

    let [text, page, facts, export] = &names;
    let write = |name: &Path, bytes: &[u8]| files::write(&project.root.join(name), bytes);
    if let Some(claim) = &made.claim {
        report.describe(claim, made.proof.as_ref(), export);
    }
    if let Some(proof) = &made.proof {
        write(export, &proof.terms.bytes)?;
    }
    let (verdict, json) = (report.verdict(), report.json()?);
    write(facts, json.as_bytes())?;
    write(text, markdown::render(&report)?.as_bytes())?;
    // The page shows the certificates that it was built with, so it cannot speak for others.
    let html = match golden_queens_page::html(Some(&json)) {
        Ok(html) => {
            write(page, html.as_bytes()).map(|()| format!("for a browser {}", page.display()))?
        }
        Err(error) => format!("there is no page, since {error}"),
    };
    if let Some(build) = made
        .build
        .filter(|_| options.keep_build && verdict != Verdict::Failed)
    {
        keep(build.path(), &project.root)?;
    }

    writeln!(out, "\n{}\n{}", report.kernel_line(), report.warning())?;
    if report.clean == Some(false) {
        writeln!(out, "The working tree has changes that are not committed.")?;
    }
    let (text, headline) = (text.display(), report.headline());
    writeln!(out, "The report is {text}, and {html}.\n\n{headline}")?;
    Ok(verdict)
}

/// Makes the build in `scratch` the project's own.
fn keep(scratch: &Path, root: &Path) -> Result<()> {
    let own = root.join(".lake/build");
    let cleared = fs::create_dir_all(&own).and_then(|()| fs::remove_dir_all(&own));
    cleared.context(".lake/build")?;
    // Unlike a renaming, `mv` can cross from one file system to another.
    let mut mv = Command::new("mv");
    Meter::default()
        .run(mv.arg(scratch.join(".lake/build")).arg(own))
        .map(drop)
}

/// Exports the theorems of the claim from the project's own build, which it takes at its word. The
/// file is written only if it is whole.
pub fn export(project: &Project, scope: Scope, file: &Path, out: &mut impl Write) -> Result<()> {
    let (lean, meter) = (Toolchain::on_path(project)?, &mut Meter::default());
    let claim = Claim::compile(project, &lean, meter)?;
    let (root, names, theorems) = (
        [scope.root().to_owned()],
        claim.names(scope),
        claim.theorems(scope),
    );
    lean.build(&project.root, &root, meter)?;
    let proof = Export::of(&lean, &project.root.join(COMPILED), &root, &names, meter)?.terms;
    judge::statements(&claim.export.terms, &proof, &names)?;
    judge::order(&proof)?;
    judge::axioms(&proof, &theorems)?;
    judge::fragment(&proof)?;
    files::write(&project.root.join(file), &proof.bytes)?;
    let (theorems, constants) = (theorems.len(), proof.constants.len());
    let (name, megabytes) = (file.display(), proof.bytes.len() as f64 / 1e6);
    writeln!(
        out,
        "{name} is whole: {theorems} theorems, {constants} constants, {megabytes:.1} MB"
    )?;
    Ok(writeln!(out, "SHA-256 {}", sums::sha256(&proof.bytes))?)
}
