//! The file that `--lean` writes.

use super::Claim;
use super::print::{Printer, identifier, is_listed};
use super::syntax::{Definition, Kind, Phrase, Sort};
use crate::certificate::bytes::mix;

/// The first line of a file, which shows whether the rest was edited.
fn stamp(rest: &[u8]) -> String {
    let hash = mix(rest.iter().map(|&byte| byte.into())) as u32;
    format!(
        "-- Written by `queens decide`, which will not replace it once it is edited ({hash:08x}).\n"
    )
}

/// Whether this is a [`Claim::lean_file`] as it was written, but for its line ends.
pub fn is_unchanged_lean_file(bytes: &[u8]) -> bool {
    let bytes = Vec::from_iter(bytes.iter().copied().filter(|&byte| byte != b'\r'));
    let (first, rest) = bytes.split_at(stamp(&[]).len().min(bytes.len()));
    first == stamp(rest).as_bytes()
}

impl Claim {
    /// A Lean file that proves this statement from a certificate, given by its path from that file.
    /// The theorem's name is `name`, with `_` for each character that a name cannot have, and with
    /// `_claim` after it if Lean has that name already: `declared.txt` lists those.
    pub fn lean_file(&self, name: &str, certificate: &str) -> String {
        let source = self.source(name, certificate);
        stamp(source.as_bytes()) + &source
    }

    fn source(&self, name: &str, certificate: &str) -> String {
        let mut name = name.replace(|c: char| !c.is_ascii_alphanumeric(), "_");
        let is_instance = name
            .strip_prefix("inst")
            .is_some_and(|rest| rest.starts_with(char::is_uppercase));
        if is_instance || name.starts_with('_') || is_listed(include_str!("declared.txt"), &name) {
            name += "_claim";
        }
        let (name, path) = (
            identifier(&name),
            certificate.replace('\\', "\\\\").replace('"', "\\\""),
        );
        let theorem = |prefix: &str| {
            format!(
                "theorem {prefix}{name} (q : Nat → Nat) (hq : IsGreedy q) :\n    {self} := by\n  queens_check \"{path}\"\n"
            )
        };
        let mut text = String::from("import Queens.Decide\n\nopen Queens\n\n");
        let mut bodies = self
            .definitions
            .iter()
            .map(|named| &named.body)
            .chain([&self.formula]);
        if bodies
            .clone()
            .any(|body| body.any(&|part| matches!(part.kind, Kind::If)))
        {
            text += "open scoped Classical\n\n";
        }
        let is_unused = |part: &Phrase| matches!(&part.kind, Kind::Quantify(_, variable) if !part.mentions(variable));
        if !self.definitions.is_empty() || bodies.any(|body| body.any(&is_unused)) {
            text += "set_option linter.unusedVariables false\n\n";
        }
        if self.definitions.is_empty() {
            return text + &theorem("");
        }
        // In a namespace of their own, the definitions hide any others of the same names.
        let definitions =
            String::from_iter(self.definitions.iter().map(|named| self.definition(named)));
        format!(
            "{text}namespace {name}\n\n{definitions}{}\nend {name}\n",
            theorem("_root_.")
        )
    }

    fn definition(&self, named: &Definition) -> String {
        let mut printer = Printer::new(self);
        let groups = named.parameters.chunk_by(|a, b| a.0.sort == b.0.sort);
        let binders =
            String::from_iter(groups.map(|group| format!(" ({})", printer.bind_all(group))));
        let (keyword, body) = match named.sort {
            Sort::Prop => ("def", printer.statement(&named.body, 0, true)),
            sort => ("noncomputable def", printer.number(&named.body, sort, 0)),
        };
        let name = printer.defined(named);
        format!(
            "{keyword} {name} (q : Nat → Nat){binders} : {:?} :=\n  {body}\n\n",
            named.sort
        )
    }
}
