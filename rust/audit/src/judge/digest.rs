//! A SHA-256 of each constant's meaning, so that constants of two exports are the same exactly if
//! their digests are.

use std::collections::HashMap;

use olean_export::record::Decl;
use sha2::{Digest as _, Sha256};

use super::terms::{Id, Level, Term, Terms};

type Digest = [u8; 32];

fn hash(label: &str, parts: impl IntoIterator<Item = Digest>) -> Digest {
    let start = Sha256::new_with_prefix((label.len() as u64).to_le_bytes()).chain_update(label);
    let whole = parts.into_iter().fold(start, Sha256::chain_update);
    whole.finalize().into()
}

/// The digests of one export, each made when it is first needed.
pub struct Digests<'a> {
    export: &'a Terms,
    levels: Vec<Digest>,
    terms: HashMap<Id, Digest>,
}

impl<'a> Digests<'a> {
    pub fn new(export: &'a Terms) -> Digests<'a> {
        let mut levels: Vec<Digest> = Vec::new();
        for level in &export.levels {
            let of = |id: Id| levels[id as usize];
            levels.push(match *level {
                Level::Zero => hash("zero", []),
                Level::Successor(a) => hash("succ", [of(a)]),
                Level::Max(a, b) => hash("max", [of(a), of(b)]),
                Level::IMax(a, b) => hash("imax", [of(a), of(b)]),
                Level::Parameter(name) => hash(&format!("param {}", export.name(name)), []),
            });
        }
        Digests {
            export,
            levels,
            terms: HashMap::new(),
        }
    }

    /// Of its kind, name, universes and type, and of its value or the rest of its inductive block.
    pub fn constant(&mut self, name: &str) -> Option<Digest> {
        let export = self.export;
        let declaration = &export.declarations[export.get(name)?.declaration];
        let names = |ids: &[Id]| Vec::from_iter(ids.iter().map(|&id| export.name(id)));
        let mut label = String::new();
        if let Decl::Inductive { types, .. } = declaration {
            for one in types {
                label += &format!("{} {:?}", one.num_params, names(&one.ctors));
            }
        }
        let (kind, heads, _) = export.parts(declaration);
        let mut parts = Vec::new();
        for head in heads {
            let (name, universes) = (export.name(head.name), names(&head.level_params));
            let label = format!("{kind:?} {name} {universes:?}");
            parts.push(hash(&label, [self.term(head.ty)]));
        }
        parts.extend(export.meant(declaration).map(|value| self.term(value)));
        Some(hash(&label, parts))
    }

    fn term(&mut self, root: Id) -> Digest {
        let (export, mut todo) = (self.export, vec![root]);
        while let Some(&id) = todo.last() {
            let term = export.term(id);
            if let Some(&part) = term.parts().iter().find(|id| !self.terms.contains_key(id)) {
                todo.push(part);
                continue;
            }
            let (label, levels): (String, &[Id]) = match term {
                Term::Variable(index) => (format!("bvar {index}"), &[]),
                Term::Sort(level) => ("sort".into(), std::slice::from_ref(level)),
                Term::Constant(name, levels) => (format!("const {}", export.name(*name)), levels),
                Term::Application(_) => ("app".into(), &[]),
                Term::Function(_) => ("fun".into(), &[]),
                Term::Forall(_) => ("forall".into(), &[]),
                Term::Let(_) => ("let".into(), &[]),
                Term::Numeral(digits) => (format!("nat {digits}"), &[]),
                Term::Text(text) => (format!("string {text}"), &[]),
                Term::Projection(name, field, _) => {
                    (format!("proj {field} {}", export.name(*name)), &[])
                }
            };
            let levels = levels.iter().map(|&level| self.levels[level as usize]);
            let parts = term.parts().iter().map(|part| self.terms[part]);
            self.terms.insert(id, hash(&label, levels.chain(parts)));
            todo.pop();
        }
        self.terms[&root]
    }
}
