//! The planner, which turns a formula into tables and records how.
//!
//! A [`Block`] is a formula read as a choice of cases, each `∃ xs, L₁ ∧ … ∧ Lₖ`. Its literals come
//! from atoms, from the definitions of terms, and from the blocks that it denies. A [`Plan`] joins
//! them until only the free slots are left. Nothing here is trusted: the proof retraces each step.

mod block;
mod explain;
mod joins;
pub mod link;
pub mod search;
pub mod shortcuts;
pub mod store;
mod strategy;

use std::rc::Rc;

pub use block::{Block, Shape};
use link::Link;
use store::Store;

use crate::automata::Cap;
use crate::automata::linear::Linear;
use crate::automata::table::MAX_ARITY;
use crate::logic::{Formula, Name, Relation, Signed, TableId};
use crate::symbols::Term;
use crate::{Limits, Undecided};

/// A term that has a place of its own in the tables: a parameter, a function's value or argument,
/// or a large constant.
pub type Slot = Rc<Term>;

/// A table or its complement, applied to slots.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Literal {
    pub table: TableId,
    pub positive: bool,
    pub slots: Vec<Slot>,
}

impl Literal {
    pub fn new(table: TableId, slots: Vec<Slot>) -> Self {
        Self {
            table,
            positive: true,
            slots,
        }
    }

    pub fn opposite(&self) -> Self {
        Self {
            positive: !self.positive,
            ..self.clone()
        }
    }

    pub fn map(&self, image: impl FnMut(&Slot) -> Slot) -> Self {
        Self {
            slots: self.slots.iter().map(image).collect(),
            ..*self
        }
    }

    pub fn is_ground(&self) -> bool {
        self.slots.iter().all(|slot| slot.is_ground())
    }

    pub fn signed(&self) -> Signed {
        Signed(
            self.positive,
            Formula::Atom(Relation::Table(self.table), self.slots.clone()).into(),
        )
    }
}

/// The slots of some literals, each once, in order of appearance.
pub fn slots_of<'a>(literals: impl IntoIterator<Item = &'a Literal>) -> Vec<Slot> {
    let mut slots = Vec::new();
    for slot in literals.into_iter().flat_map(|literal| &literal.slots) {
        if !slots.contains(slot) {
            slots.push(slot.clone());
        }
    }
    slots
}

/// A literal of a case, and why it holds there.
#[derive(Clone)]
pub struct Factor {
    pub literal: Literal,
    pub origin: Origin,
    /// The equation or inequality of its table, if it has one.
    linear: Option<Linear>,
}

impl Factor {
    fn new(literal: Literal, origin: Origin) -> Self {
        Self {
            literal,
            origin,
            linear: None,
        }
    }
}

#[derive(Clone)]
pub enum Origin {
    /// An atom of the formula, true or false.
    Atom(Rc<Link>),
    /// The definition of a slot.
    Definition(Slot),
    /// This result of a denied block is false.
    Denial(Rc<Block>, Literal),
    /// Half of a literal that was split.
    Half,
    /// It only narrows the search for witnesses.
    Extra,
    /// Some values of the slots that it lacks satisfy all these.
    Join(Rc<[Factor]>),
}

/// Some factors, joined into one.
pub struct Joined {
    pub root: Factor,
    /// Those that came out always true and were set aside, earliest first.
    pub spares: Vec<Factor>,
    /// The strategy that chose the joins.
    pub strategy: &'static str,
}

pub enum Plan {
    Joined(Joined),
    /// A linear literal holds just when one of these joins of two halves does.
    Split(Factor, Vec<(Factor, Plan)>),
    /// First with a witness kept near; then in full, for what that left out.
    Narrowed(Joined, Joined),
}

impl Plan {
    /// Each way in which the case can hold, with the splits that lead there, outermost first.
    pub fn outcomes(&self) -> Vec<(&Joined, Vec<(&Factor, &Factor)>)> {
        match self {
            Self::Joined(joined) => vec![(joined, Vec::new())],
            Self::Narrowed(near, rest) => vec![(near, Vec::new()), (rest, Vec::new())],
            Self::Split(whole, parts) => {
                let mut outcomes = Vec::new();
                for (part, plan) in parts {
                    for (joined, mut splits) in plan.outcomes() {
                        splits.insert(0, (whole, part));
                        outcomes.push((joined, splits));
                    }
                }
                outcomes
            }
        }
    }
}

pub struct Planner {
    pub store: Store,
    /// The name of each parameter.
    names: Vec<Name>,
    /// The largest cap.
    pub cap: Cap,
    limits: Limits,
    /// How many more parts of formulas may be read. Each `↔` doubles what stands under it.
    parts_left: usize,
    /// What the rules of [`search`] have done, for `--explain`.
    pub notes: Vec<String>,
}

impl Planner {
    pub fn new(limits: Limits) -> Self {
        let limits = Limits {
            states: limits.states.min(Limits::MAX_STATES),
            ..limits
        };
        let mut planner = Self {
            store: Store::new(limits.states),
            names: Vec::new(),
            cap: Cap::NONE,
            limits,
            parts_left: 0,
            notes: Vec::new(),
        };
        planner.restart();
        planner
    }

    /// The largest cap, with all its time ahead.
    pub fn fresh_cap(&self) -> Cap {
        Cap::new(self.limits.states, self.limits.time)
    }

    /// Grants the time anew.
    pub fn restart(&mut self) {
        self.cap = self.fresh_cap();
    }

    /// Sees to it that no new parameter has a number below this.
    pub fn reserve(&mut self, count: usize) {
        self.names
            .resize(count.max(self.names.len()), Name::default());
    }

    pub fn name(&self, parameter: &Term) -> &Name {
        let Term::Parameter(number) = parameter else {
            unreachable!("it is a parameter")
        };
        &self.names[*number]
    }

    pub fn parameter(&mut self, name: Name) -> Slot {
        self.names.push(name);
        Term::Parameter(self.names.len() - 1).into()
    }

    /// A term as the claim has it.
    fn show(&self, term: &Term) -> String {
        format!(
            "`{}`",
            term.text(0, &|parameter| self.names[parameter].0.to_string())
        )
    }

    /// Why a table of these slots could not be had.
    pub fn too_large(&self, slots: &[Slot]) -> Undecided {
        let is_too_wide = slots.len() > MAX_ARITY;
        let mut slots = slots.to_vec();
        slots.retain(|slot| !matches!(**slot, Term::Parameter(parameter) if self.names[parameter].0.is_empty()));
        let terms = Vec::from_iter(slots.iter().map(|slot| self.show(slot)));
        match self.limits.time {
            Some(time) if self.cap.is_late() => Undecided::Time { time, terms },
            _ if is_too_wide => Undecided::Width { terms },
            _ => Undecided::States {
                states: self.limits.states,
                terms,
            },
        }
    }
}
