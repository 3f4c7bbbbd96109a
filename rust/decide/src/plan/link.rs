//! The tables of atoms, and of the definitions of terms.

use std::rc::Rc;
use std::slice;

use golden_queens_rows::zeckendorf;
use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::{Factor, Literal, Origin, Planner, Slot};
use crate::Undecided;
use crate::automata::linear::Linear;
use crate::automata::numeral;
use crate::automata::table::Table;
use crate::logic::{Formula, Relation};
use crate::symbols::{Function, Term};

/// The largest constant that stays inside an atom. Lean's work on the atom grows with it.
const SMALL: u32 = 30;

/// A literal that says just what an atom says.
pub struct Link {
    pub literal: Literal,
    /// The atom, with variable `i` for the literal's slot `i`.
    pub law: Rc<Formula>,
    linear: Option<Linear>,
}

/// The slots from which an atom's sums get slots of their own. Lean works once for each of the
/// `2^slots` letters. With four slots, as in "no two queens attack", names cost more than they save.
const WIDE: usize = 5;

/// The term with a variable in the place of each slot. New slots are added to the list. A sum is
/// a slot if it is a large constant, or if it is `named`.
fn abstracted(
    term: &Rc<Term>,
    slots: &mut Vec<Slot>,
    defined: Option<&Slot>,
    named: &[Slot],
) -> Rc<Term> {
    let is_small = |part: &Slot| !part.is_ground() || value(part) <= SMALL.into();
    term.map(&mut |part| match &**part {
        Term::Add(..) | Term::Times(..) | Term::Constant(_)
            if Some(part) == defined || is_small(part) && !named.contains(part) =>
        {
            None
        }
        _ => {
            let place = slots
                .iter()
                .position(|slot| slot == part)
                .unwrap_or_else(|| {
                    slots.push(part.clone());
                    slots.len() - 1
                });
            Some(Term::Variable(place).into())
        }
    })
}

/// The largest sums of two slots in a wide atom whose parameters the rest of it lacks, as all three
/// are in `x + d = (q i + i) + (q j + j)`.
fn worth_naming(sides: &[Rc<Term>]) -> Vec<Slot> {
    let slots_in = |terms: &[Rc<Term>]| {
        let mut slots = Vec::new();
        terms
            .iter()
            .for_each(|term| _ = abstracted(term, &mut slots, None, &[]));
        slots
    };
    let (all, mut named) = (slots_in(sides), Vec::new());
    for side in sides.iter().filter(|_| all.len() >= WIDE) {
        side.map(&mut |part| {
            let own = slots_in(slice::from_ref(part));
            let is_own = |term: &Term| {
                matches!(term, Term::Parameter(_)) && part.any(&|inner| inner == term)
            };
            let is_apart = all
                .iter()
                .all(|slot| own.contains(slot) || !slot.any(&is_own));
            named.extend((own.len() == 2 && is_apart).then(|| part.clone()));
            (own.len() < 2 || named.contains(part)).then(|| part.clone())
        });
    }
    named
}

/// Adds a multiple of a term to the left side, unless a number grows past any hope of a table.
fn gather(linear: &mut Linear, term: &Term, factor: i32) -> Option<()> {
    let modest = |value: i32| (value.abs() < 1 << 20).then_some(value);
    match term {
        Term::Variable(place) => {
            linear.coefficients[*place].0 = modest(linear.coefficients[*place].0 + factor)?
        }
        Term::Constant(value) => {
            linear.constant = modest(linear.constant - factor * value.to_i32()?)?
        }
        Term::Add(left, right) => {
            gather(linear, left, factor).and(gather(linear, right, factor))?
        }
        Term::Times(times, term) => {
            gather(linear, term, modest(factor.checked_mul(*times as i32)?)?)?
        }
        Term::Apply(Function::G, argument) => {
            let Term::Variable(place) = **argument else {
                return None;
            };
            linear.coefficients[place].1 += factor;
        }
        Term::Apply(..) | Term::Parameter(_) => return None,
    }
    Some(())
}

/// The comparison of two terms in so many variables.
pub fn linear(relation: &Relation, sides: &[Rc<Term>], arity: usize) -> Option<Linear> {
    let mut linear = Linear {
        coefficients: vec![(0, 0); arity],
        is_less: *relation != Relation::Eq,
        constant: (*relation == Relation::Le).into(),
    };
    gather(&mut linear, &sides[0], 1)?;
    gather(&mut linear, &sides[1], -1)?;
    Some(linear)
}

/// The value of a term without parameters.
pub fn value(term: &Term) -> BigUint {
    match term {
        Term::Constant(value) => value.clone(),
        Term::Add(left, right) => value(left) + value(right),
        Term::Times(factor, term) => value(term) * factor,
        Term::Apply(function, argument) => {
            let n = value(argument);
            match function {
                Function::Q => golden_queens_rows::big::row(&n),
                Function::FloorMulPhi => zeckendorf::times_phi(&n),
                Function::FloorDivPhi => zeckendorf::over_phi(&n),
                Function::G => zeckendorf::g(&n),
            }
        }
        Term::Variable(_) | Term::Parameter(_) => unreachable!("the term is ground"),
    }
}

impl Planner {
    fn comparison(
        &mut self,
        relation: Relation,
        sides: Vec<Rc<Term>>,
        slots: Vec<Slot>,
        shown: &[Slot],
    ) -> Result<Link, Undecided> {
        let linear = linear(&relation, &sides, slots.len());
        let Some(Ok(table)) = linear.as_ref().map(|linear| self.store.linear(linear)) else {
            let terms = shown.iter().map(|term| self.show(term)).collect();
            return Err(Undecided::Arithmetic { terms });
        };
        Ok(Link {
            literal: Literal::new(table, slots),
            law: Formula::Atom(relation, sides).into(),
            linear,
        })
    }

    pub fn atom(&mut self, relation: &Relation, terms: &[Rc<Term>]) -> Result<Link, Undecided> {
        if let Relation::HasDigits(pattern) = relation {
            let table = Table::matching(pattern).map_err(|_| Undecided::Pattern {
                text: pattern.text.clone(),
            })?;
            let law = Formula::Atom(relation.clone(), vec![Term::Variable(0).into()]).into();
            return Ok(Link {
                literal: Literal::new(self.store.add(table), terms.into()),
                law,
                linear: None,
            });
        }
        let (mut slots, mut named) = (Vec::new(), worth_naming(terms));
        // The values of functions are tied to their arguments, and gain nothing by being summed first.
        let is_value =
            |part: &Term| matches!(part, Term::Parameter(_)) && self.name(part).is_value();
        named.retain(|sum| !sum.any(&is_value));
        let sides = terms
            .iter()
            .map(|term| abstracted(term, &mut slots, None, &named))
            .collect();
        self.comparison(relation.clone(), sides, slots, terms)
    }

    /// `y = …`, for a term that is neither a parameter nor a constant. The term is the last slot.
    pub fn definition(&mut self, term: &Slot) -> Result<Link, Undecided> {
        if let Term::Apply(function, argument) = &**term {
            let literal = Literal::new(*function as usize, vec![argument.clone(), term.clone()]);
            return Ok(Link {
                literal,
                law: function_law(*function),
                linear: None,
            });
        }
        let mut slots = Vec::new();
        let sum = abstracted(term, &mut slots, Some(term), &[]);
        let sides = vec![Term::Variable(slots.len()).into(), sum];
        slots.push(term.clone());
        self.comparison(Relation::Eq, sides, slots, slice::from_ref(term))
    }

    /// The literal that holds of a ground term's value alone.
    pub fn numeral(&mut self, term: &Slot) -> Literal {
        Literal::new(
            self.store.add(numeral::table(&value(term)).minimized()),
            vec![term.clone()],
        )
    }

    /// The factor that ties a slot to its inputs.
    pub(super) fn defining(&mut self, slot: &Slot) -> Result<Factor, Undecided> {
        let origin = Origin::Definition(slot.clone());
        if slot.is_ground() {
            return Ok(Factor::new(self.numeral(slot), origin));
        }
        let Link {
            literal, linear, ..
        } = self.definition(slot)?;
        Ok(Factor {
            literal,
            origin,
            linear,
        })
    }
}

/// `x1 = f x0`.
pub fn function_law(function: Function) -> Rc<Formula> {
    Formula::equation(
        &Term::Variable(1).into(),
        &Term::Apply(function, Term::Variable(0).into()).into(),
    )
}

impl Link {
    pub(super) fn factor(self: &Rc<Self>, positive: bool) -> Factor {
        Factor {
            literal: Literal {
                positive,
                ..self.literal.clone()
            },
            origin: Origin::Atom(self.clone()),
            linear: self.linear.clone(),
        }
    }

    /// Whether it only says that its two slots are equal.
    pub fn is_identity(&self) -> bool {
        self.law == Formula::equation(&Term::Variable(0).into(), &Term::Variable(1).into())
    }
}
