//! How the certificates and the main lemmas lead to each theorem. It illustrates, and judges nothing.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use serde_json::{Value, json};

use crate::export::Export;
use crate::fault::visible;
use crate::judge::{Constant, Kind};

/// A lemma that needs no certificate is a main one if this many of the library's lie below it.
const WEIGHT: usize = 60;

#[derive(Default, Serialize)]
pub struct Graph {
    nodes: Vec<Value>,
    edges: Vec<Value>,
}

/// The nodes in order, and the edges that no longer path implies. A main lemma is one that another
/// module uses, and that rests on a certificate or has much below it.
pub fn draw(proof: &Export, theorems: &[&str]) -> Graph {
    let modules = BTreeMap::from_iter(proof.declared());
    let own = || {
        proof
            .terms
            .constants
            .iter()
            .filter(|c| modules.contains_key(&*c.name))
    };
    let uses =
        |constant: &Constant| Vec::from_iter(constant.uses.iter().map(|&id| proof.terms.name(id)));
    let sources = Vec::from_iter(proof.sources());
    let files = BTreeSet::from_iter(sources.iter().map(|&(_, file)| file));
    let mut shared = BTreeSet::new();
    for constant in own() {
        let home = modules.get(&*constant.name);
        shared.extend(
            uses(constant)
                .into_iter()
                .filter(|used| modules.get(used) != home),
        );
    }

    // For each constant, the library's theorems and the certificates below it.
    let mut below: BTreeMap<&str, BTreeSet<&str>> = BTreeMap::new();
    let (mut graph, mut drawn) = (Graph::default(), BTreeSet::new());
    for constant in own() {
        let name = &*constant.name;
        let direct = sources.iter().filter(|(literal, _)| *literal == name);
        let mut all = BTreeSet::from_iter(direct.map(|&(_, file)| file));
        all.extend(
            uses(constant)
                .into_iter()
                .filter_map(|used| below.get(used))
                .flatten(),
        );
        let is_public = theorems.contains(&name);
        let is_lemma =
            constant.kind == Kind::Theorem && !name.contains("._") && !name.starts_with('_');
        let is_main = shared.contains(name) && (all.len() >= WEIGHT || !all.is_disjoint(&files));
        if is_public || is_lemma && is_main {
            for file in all.intersection(&files).filter(|file| drawn.insert(**file)) {
                graph
                    .nodes
                    .push(json!({ "id": visible(file), "kind": "certificate", "module": null }));
            }
            let earlier: Vec<&str> = all.intersection(&drawn).copied().collect();
            let implied = |from: &str| {
                let leads = |via: &&str| below.get(via).is_some_and(|set| set.contains(from));
                earlier.iter().filter(|via| **via != from).any(leads)
            };
            let nearest = earlier.iter().filter(|from| !implied(from));
            graph
                .edges
                .extend(nearest.map(|from| json!({ "from": visible(from), "to": name })));
            let kind = if is_public { "theorem" } else { "lemma" };
            graph
                .nodes
                .push(json!({ "id": name, "kind": kind, "module": visible(modules[name]) }));
            drawn.insert(name);
        }
        all.extend((is_public || is_lemma).then_some(name));
        below.insert(name, all);
    }
    graph
}
