//! The certificate from which Lean proves, once, that the library's tables are `q` and the floors.

use std::rc::Rc;

use super::bytes::Bytes;
use super::{Certificate, Fact};
use crate::automata::{Cap, TooLarge};
use crate::library::{columns_with, outputs};
use crate::logic::{Formula, Relation, TableId};
use crate::plan::link;
use crate::plan::store::{Conjunction, Store};
use crate::symbols::{Function, Term};

fn x(index: usize) -> Rc<Term> {
    Term::Variable(index).into()
}

fn sum(left: Rc<Term>, right: Rc<Term>) -> Rc<Term> {
    Term::Add(left, right).into()
}

/// Lean knows the tables by their numbers, and the facts by their formulas.
pub fn write() -> Result<Vec<u8>, TooLarge> {
    let mut store = Store::new(Cap::NONE.states);
    let mut facts = Vec::new();
    let mut law = |store: &mut Store, arity, relation, sides: [Rc<Term>; 2]| {
        let table = store.linear(&link::linear(&relation, &sides, arity).ok_or(TooLarge)?)?;
        facts.push(Fact::Law(
            table,
            Formula::Atom(relation, sides.into()).into(),
        ));
        Ok(table)
    };
    let g_of_first = || Rc::new(Term::Apply(Function::G, x(0)));
    let less = law(&mut store, 2, Relation::Lt, [x(0), x(1)])?;
    let successor = law(
        &mut store,
        2,
        Relation::Eq,
        [x(0), sum(x(1), Term::constant(1u8))],
    )?;
    let g = law(&mut store, 2, Relation::Eq, [x(1), g_of_first()])?;
    let add = law(&mut store, 3, Relation::Eq, [x(0), sum(x(1), x(2))])?;
    let columns: Vec<TableId> = outputs()
        .map(|output| store.add(columns_with(output)))
        .collect();
    let mut lines = Vec::new();
    for (upper, offset) in outputs() {
        let rest = sum(
            Term::Times(upper.into(), x(0)).into(),
            Term::constant((offset + 8) as u8),
        );
        lines.push(law(
            &mut store,
            2,
            Relation::Eq,
            [sum(x(1), Term::constant(8u8)), sum(g_of_first(), rest)],
        )?);
    }

    let [q, times_phi, over_phi] = [0, 1, 2];
    let mut closed = |arity, literals: [(TableId, bool, &[u8]); 3]| {
        let literals = literals
            .map(|(table, positive, places)| (table, positive, places.into()))
            .into();
        facts.push(Fact::Closed(Conjunction { arity, literals }));
    };
    for (&columns, &line) in columns.iter().zip(&lines) {
        closed(
            2,
            [
                (columns, true, &[0]),
                (line, true, &[0, 1]),
                (q, false, &[0, 1]),
            ],
        );
    }
    closed(
        3,
        [
            (successor, true, &[0, 2]),
            (g, true, &[2, 1]),
            (over_phi, false, &[0, 1]),
        ],
    );
    closed(
        3,
        [
            (over_phi, true, &[0, 2]),
            (add, true, &[1, 0, 2]),
            (times_phi, false, &[0, 1]),
        ],
    );
    for table in [q, times_phi, over_phi] {
        closed(
            3,
            [
                (table, true, &[0, 1]),
                (table, true, &[0, 2]),
                (less, true, &[1, 2]),
            ],
        );
    }

    let tables = [
        &[q, times_phi, over_phi, less, successor, g, add][..],
        &columns,
        &lines,
    ]
    .concat();
    let mut certificate = Certificate {
        tables,
        ..Certificate::default()
    };
    for fact in facts {
        certificate.fact(&mut store, fact, Cap::NONE)?;
    }
    // The claim is `True`, and the script `absurd 0`.
    certificate.finish(&store, "library", &Formula::Truth(true), Bytes(vec![1, 0]))
}
