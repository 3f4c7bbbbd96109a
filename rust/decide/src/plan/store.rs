//! Every table met so far, and the operations already done on them, up to renaming.

use std::rc::Rc;

use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use super::{Literal, Slot, slots_of};
use crate::automata::linear::Linear;
use crate::automata::product::{Factor, Product};
use crate::automata::table::{MAX_ARITY, Table};
use crate::automata::{Cap, TooLarge, numeral};
use crate::library;
use crate::logic::TableId;

/// Some literals, with a number in the place of each slot.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Conjunction {
    pub arity: usize,
    /// Each one's table, whether it is positive, and its places.
    pub literals: Vec<(TableId, bool, Vec<u8>)>,
}

impl Conjunction {
    /// `order` must list all their slots.
    pub fn new(literals: &[Literal], order: &[Slot]) -> Result<Self, TooLarge> {
        if order.len() > MAX_ARITY {
            return Err(TooLarge);
        }
        let place = |slot: &Slot| {
            order
                .iter()
                .position(|known| known == slot)
                .expect("it is listed") as u8
        };
        let numbered = |literal: &Literal| {
            (
                literal.table,
                literal.positive,
                literal.slots.iter().map(place).collect(),
            )
        };
        Ok(Self {
            arity: order.len(),
            literals: literals.iter().map(numbered).collect(),
        })
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Operation {
    Linear(Linear),
    Product(Conjunction),
    Projection(TableId, usize),
    Search(Conjunction),
}

pub struct Store {
    tables: Vec<Rc<Table>>,
    numbers: FxHashMap<Rc<Table>, TableId>,
    /// Each result, or the cap that it passed.
    done: FxHashMap<Operation, Result<TableId, usize>>,
    /// How many more states and edges may be kept.
    room: usize,
}

impl Store {
    /// It begins with the library's tables.
    pub fn new(max_states: usize) -> Self {
        let mut store = Self {
            tables: Vec::new(),
            numbers: FxHashMap::default(),
            done: FxHashMap::default(),
            room: 40 * max_states.max(100_000),
        };
        for table in &*library::TABLES {
            store.add(table.clone());
        }
        store
    }

    pub fn add(&mut self, table: Table) -> TableId {
        let table = Rc::new(table);
        *self.numbers.entry(table.clone()).or_insert_with(|| {
            self.room = self.room.saturating_sub(table.size() + table.edge_count());
            self.tables.push(table);
            self.tables.len() - 1
        })
    }

    pub fn table(&self, table: TableId) -> &Table {
        &self.tables[table]
    }

    pub fn constant(&mut self, holds: bool) -> Literal {
        Literal::new(self.add(Table::constant(0, holds)), Vec::new())
    }

    /// Whether a literal always holds or never does, if either.
    pub fn truth(&self, literal: &Literal) -> Option<bool> {
        self.table(literal.table)
            .truth()
            .map(|truth| truth == literal.positive)
    }

    pub fn factors(&self, conjunction: &Conjunction) -> Vec<Factor<'_>> {
        let factor = |(table, positive, places): &(TableId, bool, Vec<u8>)| Factor {
            table: self.table(*table),
            positive: *positive,
            places: places.clone(),
        };
        conjunction.literals.iter().map(factor).collect()
    }

    fn run(&mut self, operation: Operation, cap: Cap) -> Result<TableId, TooLarge> {
        match self.done.get(&operation) {
            Some(&Ok(table)) => return Ok(table),
            Some(&Err(passed)) if passed >= cap.states => return Err(TooLarge),
            _ if self.room == 0 || cap.is_late() => return Err(TooLarge),
            _ => {}
        }
        let table = match &operation {
            Operation::Linear(linear) => linear.table(),
            Operation::Product(all) => Product::of(&self.factors(all), all.arity, cap)
                .map(|product| product.table)
                .map(|table| table.minimized()),
            Operation::Projection(table, kept) => self
                .table(*table)
                .project(*kept, cap)
                .map(|table| table.minimized()),
            Operation::Search(all) => {
                let example = Product::example(&self.factors(all), all.arity, cap);
                example.map(|example| Table::constant(0, example.is_some()))
            }
        };
        let table = table.map(|table| self.add(table));
        if !cap.is_late() {
            self.done.insert(operation, table.map_err(|_| cap.states));
        }
        table
    }

    pub fn linear(&mut self, linear: &Linear) -> Result<TableId, TooLarge> {
        if linear.coefficients.len() > MAX_ARITY {
            return Err(TooLarge);
        }
        self.run(Operation::Linear(linear.clone()), Cap::NONE)
    }

    /// The conjunction, on its slots in this order.
    pub fn product(
        &mut self,
        literals: &[Literal],
        order: &[Slot],
        cap: Cap,
    ) -> Result<Literal, TooLarge> {
        let table = self.run(Operation::Product(Conjunction::new(literals, order)?), cap)?;
        Ok(Literal::new(table, order.into()))
    }

    /// What the conjunction says of the kept slots.
    pub fn join(
        &mut self,
        literals: &[Literal],
        kept: &[Slot],
        cap: Cap,
    ) -> Result<Literal, TooLarge> {
        let mut hidden = slots_of(literals);
        hidden.retain(|slot| !kept.contains(slot));
        if kept.is_empty() {
            let table = self.run(Operation::Search(Conjunction::new(literals, &hidden)?), cap)?;
            return Ok(Literal::new(table, Vec::new()));
        }
        let mut table = self
            .product(literals, &[kept, &hidden].concat(), cap)?
            .table;
        if !hidden.is_empty() {
            table = self.run(Operation::Projection(table, kept.len()), cap)?;
        }
        Ok(Literal::new(table, kept.into()))
    }

    /// A value for each slot that satisfies the literals and agrees with those given, if there is one.
    pub fn complete(
        &self,
        literals: &[Literal],
        given: &[(Slot, BigUint)],
        cap: Cap,
    ) -> Result<Option<Vec<(Slot, BigUint)>>, TooLarge> {
        let order = slots_of(literals);
        let numerals: Vec<Table> = given
            .iter()
            .map(|(_, value)| numeral::table(value))
            .collect();
        let mut factors = Vec::new();
        for ((slot, _), table) in given.iter().zip(&numerals) {
            let places = order
                .iter()
                .position(|known| known == slot)
                .map(|place| vec![place as u8]);
            factors.extend(places.map(|places| Factor {
                table,
                positive: true,
                places,
            }));
        }
        factors.extend(self.factors(&Conjunction::new(literals, &order)?));
        let values = Product::example(&factors, order.len(), cap)?;
        Ok(values.map(|values| order.into_iter().zip(values).collect()))
    }
}
