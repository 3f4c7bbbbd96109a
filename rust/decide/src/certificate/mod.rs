//! The `.qcert` file: a claim, tables, facts about them, and a script. See `docs/qcert.md`.

pub mod bytes;
mod closed;
mod covers;
pub mod library;
mod network;

use std::rc::Rc;

use bytes::Bytes;
use covers::Covers;
use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use crate::automata::{Cap, TooLarge, numeral};
use crate::logic::{Formula, Name, Relation, Signed, TableId};
use crate::plan::link::function_law;
use crate::plan::store::{Conjunction, Store};
use crate::symbols::{Connective, Function, Quantifier, Term};

const HEADER: &[u8; 16] = b"queens-claim 1\n\0";

/// Whether a file begins as a certificate of any version does.
pub fn is_certificate(start: &[u8]) -> bool {
    start.starts_with(b"queens-claim ")
}

/// The most that Lean reads.
pub const MAX_BYTES: usize = 64 << 20;

/// The most rows of a network. More would not fit in the file.
const MAX_ROWS: usize = MAX_BYTES / 12;

/// What Lean can check about tables.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Fact {
    /// These literals never all hold.
    Closed(Conjunction),
    /// Where its subset automaton accepts, a table has witnesses for so many first arguments.
    Covers(TableId, usize),
    /// A table says what this atom says.
    Law(TableId, Rc<Formula>),
    /// A table's answer for these numbers.
    Value(TableId, Vec<BigUint>),
}

/// A certificate in the making. It holds only the tables and facts that were asked for.
#[derive(Default)]
pub struct Certificate {
    tables: Vec<TableId>,
    /// Each fact's number and formula.
    facts: FxHashMap<Fact, (usize, Rc<Formula>)>,
    written_facts: Bytes,
    /// How many tables and facts come from the library.
    given: usize,
}

fn law(store: &Store, table: TableId, atom: &Rc<Formula>) -> Rc<Formula> {
    Formula::Connect(
        Connective::Iff,
        Formula::table(table, 0..store.table(table).arity),
        atom.clone(),
    )
    .into()
}

impl Certificate {
    /// One that may use the library's tables and their laws.
    pub fn for_claim(store: &Store) -> Self {
        let mut certificate = Self {
            given: Function::PUBLIC.len(),
            ..Self::default()
        };
        for (table, function) in Function::PUBLIC.into_iter().enumerate() {
            let atom = function_law(function);
            certificate.tables.push(table);
            certificate.facts.insert(
                Fact::Law(table, atom.clone()),
                (table, law(store, table, &atom)),
            );
        }
        certificate
    }

    /// A table's number in the file.
    fn number(&mut self, table: TableId) -> usize {
        self.tables
            .iter()
            .position(|&known| known == table)
            .unwrap_or_else(|| {
                self.tables.push(table);
                self.tables.len() - 1
            })
    }

    /// Adds a fact unless it is there, and gives its number and its formula.
    pub fn fact(
        &mut self,
        store: &mut Store,
        fact: Fact,
        cap: Cap,
    ) -> Result<(usize, Rc<Formula>), TooLarge> {
        if let Some(known) = self.facts.get(&fact) {
            return Ok(known.clone());
        }
        let (mut out, cap) = (
            Bytes::default(),
            Cap {
                states: MAX_ROWS,
                ..cap
            },
        );
        let formula = match &fact {
            Fact::Closed(all) => {
                let numbers =
                    Vec::from_iter(all.literals.iter().map(|(table, ..)| self.number(*table)));
                out.nat(0).closed(
                    &store.factors(all),
                    &numbers,
                    all.arity,
                    Cap {
                        states: MAX_ROWS / 2,
                        ..cap
                    },
                )?;
                all.literals.iter().rfold(
                    Formula::Truth(false).into(),
                    |rest, (table, positive, places)| {
                        Signed(
                            *positive,
                            Formula::table(*table, places.iter().map(|&place| place.into())),
                        )
                        .formula()
                        .implies(rest)
                    },
                )
            }
            &Fact::Covers(relation, hidden) => {
                let covers = Covers::of(store.table(relation), hidden, cap)?;
                let (subsets, arity) = (
                    store.add(covers.subsets.clone()),
                    store.table(relation).arity,
                );
                out.nat(1)
                    .nat(self.number(subsets))
                    .nat(self.number(relation));
                out.covers(&covers, store.table(relation));
                let some =
                    |body, _| Formula::Quantify(Quantifier::Some, Name::default(), body).into();
                Formula::table(subsets, 0..arity - hidden)
                    .implies((0..hidden).fold(Formula::table(relation, 0..arity), some))
            }
            Fact::Law(table, atom) => {
                let number = self.number(*table);
                match &**atom {
                    Formula::Atom(Relation::HasDigits(pattern), _) => {
                        _ = out.nat(3).nat(number).string(&pattern.text)
                    }
                    _ => self.formula(out.nat(2).nat(number), atom),
                }
                law(store, *table, atom)
            }
            Fact::Value(table, values) => {
                let holds = numeral::accepted(store.table(*table), values);
                out.nat(4).nat(self.number(*table)).nat(values.len());
                values
                    .iter()
                    .fold(&mut out, Bytes::number)
                    .nat(holds.into());
                let terms = values.iter().cloned().map(Term::constant).collect();
                Signed(holds, Formula::Atom(Relation::Table(*table), terms).into()).formula()
            }
        };
        self.written_facts.0.append(&mut out.0);
        if self.written_facts.0.len() > MAX_BYTES {
            return Err(TooLarge);
        }
        let entry = (self.facts.len(), formula);
        self.facts.insert(fact, entry.clone());
        Ok(entry)
    }

    pub fn formula(&mut self, out: &mut Bytes, formula: &Formula) {
        match formula {
            Formula::Truth(truth) => _ = out.nat((*truth).into()),
            Formula::Atom(relation, terms) => {
                match relation {
                    Relation::Eq => out.nat(2),
                    Relation::Lt => out.nat(3),
                    Relation::Le => out.nat(4),
                    Relation::Table(table) => out.nat(5).nat(self.number(*table)).nat(terms.len()),
                    Relation::HasDigits(pattern) => out.nat(6).string(&pattern.text),
                };
                terms.iter().for_each(|term| _ = out.term(term));
            }
            Formula::Not(body) => self.formula(out.nat(7), body),
            Formula::Connect(how, left, right) => {
                self.formula(out.nat(8 + *how as usize), left);
                self.formula(out, right);
            }
            Formula::Quantify(how, _, body) => self.formula(out.nat(12 + *how as usize), body),
        }
    }

    pub fn finish(
        mut self,
        store: &Store,
        text: &str,
        claim: &Formula,
        script: Bytes,
    ) -> Result<Vec<u8>, TooLarge> {
        let mut out = Bytes(HEADER.into());
        self.formula(out.string(text), claim);
        out.nat(self.tables.len() - self.given);
        for &table in &self.tables[self.given..] {
            out.table(store.table(table));
        }
        out.nat(self.facts.len() - self.given);
        out.0.extend(self.written_facts.0.iter().chain(&script.0));
        Some(out.sealed())
            .filter(|file| file.len() <= MAX_BYTES)
            .ok_or(TooLarge)
    }
}

impl Bytes {
    pub fn term(&mut self, term: &Term) -> &mut Self {
        match term {
            Term::Variable(index) => self.nat(0).nat(*index),
            Term::Constant(value) => self.nat(1).number(value),
            Term::Add(left, right) => self.nat(2).term(left).term(right),
            Term::Times(factor, term) => self.nat(3).number(&(*factor).into()).term(term),
            Term::Apply(function, term) => self.nat(4).nat(*function as usize).term(term),
            Term::Parameter(number) => self.nat(5).nat(*number),
        }
    }
}
