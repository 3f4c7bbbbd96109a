//! An export, read back from the very bytes that the kernels get.

use std::collections::HashMap;
use std::rc::Rc;

use anyhow::{Result, ensure};
use olean_export::Record;
use olean_export::record::{Decl, Head};

/// The place of a name, a level or a term in its table. Each refers to earlier ones only.
pub type Id = u32;

pub enum Level {
    Zero,
    Successor(Id),
    Max(Id, Id),
    IMax(Id, Id),
    Parameter(Id),
}

/// All that a kernel sees of a term, so no name or kind of a binder.
pub enum Term {
    Variable(u64),
    Sort(Id),
    /// A name, and its universes.
    Constant(Id, Box<[Id]>),
    Application([Id; 2]),
    Function([Id; 2]),
    Forall([Id; 2]),
    Let([Id; 3]),
    Numeral(Box<str>),
    Text(Box<str>),
    /// The name of a structure, the number of a field, and a term.
    Projection(Id, u64, [Id; 1]),
}

impl Term {
    pub fn parts(&self) -> &[Id] {
        match self {
            Term::Application(parts) | Term::Function(parts) | Term::Forall(parts) => parts,
            Term::Let(parts) => parts,
            Term::Projection(_, _, parts) => parts,
            _ => &[],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Axiom,
    Definition,
    Theorem,
    Opaque,
    Quotient,
    Inductive,
}

pub struct Constant {
    pub name: Rc<str>,
    pub kind: Kind,
    /// The place of its declaration, which a type shares with its constructors and recursors.
    pub declaration: usize,
    /// The names in its meaning: in its type, and in its value or its constructors. A proof is no
    /// part of that, nor is the value of the definition that the claim leaves open.
    pub means: Rc<[Id]>,
    /// Those, and the names in its value.
    pub uses: Rc<[Id]>,
}

#[derive(Default)]
pub struct Terms {
    pub bytes: Vec<u8>,
    /// In the order of the file.
    pub constants: Vec<Constant>,
    pub declarations: Vec<Decl>,
    pub levels: Vec<Level>,
    pub terms: Vec<Term>,
    /// Each name, with the first constant that has it.
    names: Vec<(Rc<str>, Option<usize>)>,
    ids: HashMap<Rc<str>, Id>,
    open: &'static str,
    /// For each term, the last walk that met it.
    met: Vec<u32>,
    walks: u32,
}

impl Terms {
    /// Reads what our exporter wrote. The value of the definition `open` is no part of its meaning.
    pub fn read(bytes: Vec<u8>, open: &'static str) -> Result<Terms> {
        let mut terms = Terms {
            names: vec![("".into(), None)],
            levels: vec![Level::Zero],
            open,
            ..Terms::default()
        };
        golden_queens_ndjson::read(&bytes, &mut |record| terms.add(record))?;
        let is_distinct = terms.ids.len() + 1 == terms.names.len();
        ensure!(is_distinct, "the export spells a name twice");
        Ok(Terms { bytes, ..terms })
    }

    pub fn name(&self, id: Id) -> &str {
        &self.names[id as usize].0
    }

    pub fn term(&self, id: Id) -> &Term {
        &self.terms[id as usize]
    }

    pub fn get(&self, name: &str) -> Option<&Constant> {
        self.constant(*self.ids.get(name)?)
    }

    pub fn constant(&self, name: Id) -> Option<&Constant> {
        Some(&self.constants[self.names[name as usize].1?])
    }

    /// A term as a function and its arguments.
    pub fn spine(&self, mut id: Id) -> (&Term, Vec<Id>) {
        let mut arguments = Vec::new();
        while let Term::Application([function, argument]) = *self.term(id) {
            arguments.push(argument);
            id = function;
        }
        arguments.reverse();
        (self.term(id), arguments)
    }

    /// The names that `edges` lead to from `roots`, each with one that leads straight to it.
    pub fn reach<'a>(
        &self,
        roots: impl IntoIterator<Item = &'a str>,
        edges: fn(&Constant) -> &[Id],
    ) -> Vec<(&str, &str)> {
        let roots = roots.into_iter().filter_map(|name| self.ids.get(name));
        let mut todo = Vec::from_iter(roots.map(|&id| (id, id)));
        let (mut found, mut seen) = (Vec::new(), vec![false; self.names.len()]);
        todo.retain(|&(id, _)| !std::mem::replace(&mut seen[id as usize], true));
        while let Some((id, user)) = todo.pop() {
            found.push((self.name(id), self.name(user)));
            for &next in self.constant(id).map_or(&[][..], edges) {
                if !std::mem::replace(&mut seen[next as usize], true) {
                    todo.push((next, id));
                }
            }
        }
        found
    }

    /// The kind of a declaration, its constants, and its value.
    pub fn parts<'a>(&self, declaration: &'a Decl) -> (Kind, Vec<&'a Head>, Option<Id>) {
        match declaration {
            Decl::Axiom { head, .. } => (Kind::Axiom, vec![head], None),
            Decl::Def { head, value, .. } => (Kind::Definition, vec![head], Some(*value)),
            Decl::Thm { head, value, .. } => (Kind::Theorem, vec![head], Some(*value)),
            Decl::Opaque { head, value, .. } => (Kind::Opaque, vec![head], Some(*value)),
            Decl::Quot { head, .. } => (Kind::Quotient, vec![head], None),
            // The kernel derives the other fields from these, and the replay holds the export to it.
            Decl::Inductive { types, ctors, recs } => {
                let mut heads = Vec::from_iter(recs.iter().map(|one| &one.head));
                heads.sort_by_key(|head| self.name(head.name));
                heads.extend(types.iter().map(|one| &one.head));
                heads.extend(ctors.iter().map(|one| &one.head));
                (Kind::Inductive, heads, None)
            }
        }
    }

    /// The value of a declaration, if that is part of its meaning.
    pub fn meant(&self, declaration: &Decl) -> Option<Id> {
        let (kind, heads, value) = self.parts(declaration);
        value.filter(|_| kind != Kind::Theorem && self.name(heads[0].name) != self.open)
    }

    /// A part that could be mistaken for two, for a number or for another is quoted.
    fn add_name(&mut self, parent: Id, part: &str, is_number: bool) {
        let is_plain = |c: char| c.is_alphanumeric() || "_'?!@".contains(c);
        let is_word = part.chars().all(is_plain) && !part.bytes().all(|b| b.is_ascii_digit());
        let part = match is_number || is_word {
            true => part.to_owned(),
            false => format!("{part:?}"),
        };
        let name: Rc<str> = match parent {
            0 => part.into(),
            _ => format!("{}.{part}", self.name(parent)).into(),
        };
        self.ids.insert(name.clone(), self.names.len() as Id);
        self.names.push((name, None));
    }

    /// The names that some terms hold.
    fn named_in(&mut self, mut todo: Vec<Id>) -> Rc<[Id]> {
        self.walks += 1;
        self.met.resize(self.terms.len(), 0);
        let mut names = Vec::new();
        while let Some(id) = todo.pop() {
            if std::mem::replace(&mut self.met[id as usize], self.walks) != self.walks {
                let term = self.term(id);
                if let Term::Constant(name, _) | Term::Projection(name, ..) = term {
                    names.push(*name);
                }
                todo.extend(term.parts());
            }
        }
        names.into()
    }

    fn add_declaration(&mut self, declaration: &Decl) {
        let (kind, heads, value) = self.parts(declaration);
        let types = || heads.iter().map(|head| head.ty);
        let means = self.named_in(types().chain(self.meant(declaration)).collect());
        let uses = self.named_in(types().chain(value).collect());
        for head in heads {
            let (name, first) = &mut self.names[head.name as usize];
            first.get_or_insert(self.constants.len());
            self.constants.push(Constant {
                name: name.clone(),
                kind,
                declaration: self.declarations.len(),
                means: means.clone(),
                uses: uses.clone(),
            });
        }
        self.declarations.push(declaration.clone());
    }

    fn add(&mut self, record: &Record<'_>) -> olean_export::Result<()> {
        let (levels, terms) = (&mut self.levels, &mut self.terms);
        match *record {
            Record::Meta(_) | Record::End(_) => {}
            Record::NameStr { pre, ref str } => self.add_name(pre, str, false),
            Record::NameNum { pre, i } => self.add_name(pre, &i.to_string(), true),
            Record::Succ(a) => levels.push(Level::Successor(a)),
            Record::Max(a, b) => levels.push(Level::Max(a, b)),
            Record::IMax(a, b) => levels.push(Level::IMax(a, b)),
            Record::Param(name) => levels.push(Level::Parameter(name)),
            Record::BVar(index) => terms.push(Term::Variable(index)),
            Record::Sort(level) => terms.push(Term::Sort(level)),
            Record::Const { name, ref us } => terms.push(Term::Constant(name, us[..].into())),
            Record::App { fun, arg } => terms.push(Term::Application([fun, arg])),
            Record::Lam(binder) => terms.push(Term::Function([binder.ty, binder.body])),
            Record::Pi(binder) => terms.push(Term::Forall([binder.ty, binder.body])),
            Record::Let {
                ty, value, body, ..
            } => terms.push(Term::Let([ty, value, body])),
            Record::Nat(ref digits) => terms.push(Term::Numeral(digits[..].into())),
            Record::Str(ref text) => terms.push(Term::Text(text[..].into())),
            Record::Proj {
                type_name,
                idx,
                struct_,
            } => terms.push(Term::Projection(type_name, idx, [struct_])),
            Record::MData(_) => return Err(std::io::Error::other("the export has metadata").into()),
            Record::Decl(ref declaration) => self.add_declaration(declaration),
        }
        Ok(())
    }
}
