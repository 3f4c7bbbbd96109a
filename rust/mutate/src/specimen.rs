//! One family of certificates in memory, to be changed and written out with fresh hashes.

use std::fs;
use std::ops::{Index, IndexMut};
use std::path::Path;

use anyhow::{Context, Result};
use golden_queens_certificate::Family;
use golden_queens_certificate::sums::{self, NAME as MANIFEST, sha256};
use serde_json::Value;

use crate::wide;

/// The fields that hold the hash of another file, and that file.
const LINKS: [(&str, &str); 3] = [
    ("graph_sha256", "history-graph.json"),
    ("automaton_sha256", "automaton.json"),
    ("labels_sha256", "automaton-labels.json"),
];

/// The files of one family as JSON, indexed by name.
#[derive(Clone)]
pub struct Specimen {
    family: &'static dyn Family,
    /// A file stands after those whose hashes it holds.
    documents: Vec<(String, Value)>,
}

impl Specimen {
    /// The family as the checkout has it.
    pub fn committed(family: &'static dyn Family) -> Result<Self> {
        Self::read(&crate::checkout().join("certificates"), family)
    }

    /// The family as `folder` has it.
    pub fn read(folder: &Path, family: &'static dyn Family) -> Result<Self> {
        let read = |name: &str| {
            let text = fs::read_to_string(folder.join(name))?;
            anyhow::Ok(serde_json::from_str(&wide::mark(&text))?)
        };
        let mut documents = Vec::new();
        for name in family.file_names() {
            let document = read(&name).with_context(|| format!("cannot read {name}"))?;
            documents.push((name, document));
        }
        Ok(Self { family, documents })
    }

    /// Which family this is.
    pub fn family(&self) -> &'static dyn Family {
        self.family
    }

    /// The entries of a file: each format has exactly one array.
    pub fn entries(&mut self, name: &str) -> &mut Vec<Value> {
        let fields = self[name].as_object_mut().into_iter().flatten();
        let mut arrays = fields.filter_map(|(_, value)| value.as_array_mut());
        arrays.next().expect("a certificate has an array")
    }

    /// Writes the files and `SHA256SUMS` into `folder`, with every hash right. Other families
    /// there stay listed.
    pub fn write(self, folder: &Path) -> Result<()> {
        self.write_as(folder, Value::to_string)
    }

    /// The same, with `print` turning each document into text.
    pub fn write_as(self, folder: &Path, print: impl Fn(&Value) -> String) -> Result<()> {
        let mut hashes = sums::parse(&fs::read(folder.join(MANIFEST)).unwrap_or_default())?;
        for (name, mut document) in self.documents {
            for (key, target) in LINKS {
                if let Some(link) = document.get_mut(key) {
                    *link = hashes[target].as_str().into();
                }
            }
            let (path, text) = (folder.join(&name), wide::unmark(&print(&document)));
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            fs::write(&path, &text).with_context(|| format!("cannot write {}", path.display()))?;
            hashes.insert(name, sha256(text.as_bytes()));
        }
        Ok(fs::write(folder.join(MANIFEST), sums::print(&hashes))?)
    }

    fn place(&self, name: &str) -> usize {
        let place = self.documents.iter().position(|(file, _)| file == name);
        place.unwrap_or_else(|| panic!("{name} is not in the {} family", self.family))
    }
}

impl Index<&str> for Specimen {
    type Output = Value;

    fn index(&self, name: &str) -> &Value {
        &self.documents[self.place(name)].1
    }
}

impl IndexMut<&str> for Specimen {
    fn index_mut(&mut self, name: &str) -> &mut Value {
        let place = self.place(name);
        &mut self.documents[place].1
    }
}
