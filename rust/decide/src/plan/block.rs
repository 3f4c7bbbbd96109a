//! From a formula to its cases.

use std::rc::Rc;

use num_bigint::BigUint;
use rustc_hash::FxHashSet;

use super::link::Link;
use super::{Factor, Joined, Literal, Origin, Plan, Planner, Slot, slots_of};
use crate::Undecided;
use crate::automata::TooLarge;
use crate::logic::{Formula, Parts, Signed};
use crate::symbols::{Connective, Quantifier, Term};

/// The most cases that a conjunction of choices is multiplied out to.
const MAX_PRODUCT: usize = 16;

/// The most parts of formulas that one block may read.
const MAX_PARTS: usize = 100_000;

/// A signed formula, taken apart as a tableau would.
pub enum Shape {
    Truth(bool),
    Atom(bool, Rc<Link>),
    Same(Box<Shape>),
    Both(Box<Shape>, Box<Shape>),
    Either(Box<Shape>, Box<Shape>),
    Some(Slot, Box<Shape>),
    /// The formula is the opposite of this block's.
    Denied(Rc<Block>),
}

/// A formula holds just when one of its results does.
pub struct Block {
    pub formula: Signed,
    pub shape: Shape,
    pub cases: Vec<Case>,
    /// Literals on the free slots. None is always false, and one that is always true stands alone.
    pub results: Vec<Literal>,
}

pub struct Case {
    /// At each [`Shape::Either`] on the way, whether it takes the second side.
    pub choices: Vec<bool>,
    /// The slots that are bound here.
    pub owned: Vec<Slot>,
    /// Slots that an equation replaced, each with the one that stands for it.
    pub merged: Vec<(Slot, Slot)>,
    pub plan: Plan,
}

/// A case before its terms are defined.
#[derive(Clone, Default)]
struct Sketch {
    choices: Vec<bool>,
    owned: Vec<Slot>,
    factors: Vec<Factor>,
}

impl Shape {
    /// Every way to carry these cases on through the shape.
    fn extend(&self, mut sketches: Vec<Sketch>) -> Vec<Sketch> {
        let mut each = |change: &dyn Fn(&mut Sketch)| sketches.iter_mut().for_each(change);
        match self {
            Self::Truth(truth) => sketches.retain(|_| *truth),
            Self::Atom(sign, link) => each(&|sketch| sketch.factors.push(link.factor(*sign))),
            Self::Denied(block) => {
                let denial = |result: &Literal| {
                    Factor::new(
                        result.opposite(),
                        Origin::Denial(block.clone(), result.clone()),
                    )
                };
                each(&|sketch| sketch.factors.extend(block.results.iter().map(denial)));
            }
            Self::Same(inner) => return inner.extend(sketches),
            Self::Some(parameter, body) => {
                each(&|sketch| sketch.owned.push(parameter.clone()));
                return body.extend(sketches);
            }
            Self::Both(first, second) => return second.extend(first.extend(sketches)),
            Self::Either(first, second) => {
                let side = |shape: &Shape, choice| {
                    let mut chosen = sketches.clone();
                    chosen
                        .iter_mut()
                        .for_each(|sketch| sketch.choices.push(choice));
                    shape.extend(chosen)
                };
                return [side(first, false), side(second, true)].concat();
            }
        }
        sketches
    }

    fn count(&self) -> usize {
        match self {
            Self::Truth(_) | Self::Atom(..) | Self::Denied(_) => 1,
            Self::Same(inner) | Self::Some(_, inner) => inner.count(),
            Self::Both(first, second) => first.count() * second.count(),
            Self::Either(first, second) => first.count() + second.count(),
        }
    }
}

impl Planner {
    /// The block of a formula whose free slots are to be its parameters alone.
    pub fn block(&mut self, formula: &Signed) -> Result<Block, Undecided> {
        self.block_hiding(formula, &[])
    }

    /// The block of the statement that the formula holds for some values of these parameters.
    pub fn block_hiding(&mut self, formula: &Signed, hidden: &[Slot]) -> Result<Block, Undecided> {
        self.parts_left = MAX_PARTS;
        self.block_within(formula, hidden, true)
    }

    fn block_within(
        &mut self,
        formula: &Signed,
        hidden: &[Slot],
        is_outermost: bool,
    ) -> Result<Block, Undecided> {
        let shape = self.shape(formula)?;
        let (mut cases, mut results, mut failure) = (Vec::new(), Vec::new(), None);
        for sketch in shape.extend(vec![Sketch {
            owned: hidden.into(),
            ..Sketch::default()
        }]) {
            let case = match self.case(sketch, is_outermost) {
                Ok(case) => case,
                // A later case may be always true, and then this one does not matter.
                Err(reason) => {
                    failure.get_or_insert(reason);
                    continue;
                }
            };
            for (joined, _) in case.plan.outcomes() {
                let result = &joined.root.literal;
                if self.store.truth(result) != Some(false) && !results.contains(result) {
                    results.push(result.clone());
                }
            }
            cases.push(case);
            if let Some(always) = results
                .iter()
                .find(|result| self.store.truth(result) == Some(true))
            {
                (results, failure) = (vec![always.clone()], None);
                break;
            }
        }
        failure.map_or(
            Ok(Block {
                formula: formula.clone(),
                shape,
                cases,
                results,
            }),
            Err,
        )
    }

    fn denied(&mut self, formula: &Signed) -> Result<Shape, Undecided> {
        Ok(Shape::Denied(
            self.block_within(&formula.opposite(), &[], false)?.into(),
        ))
    }

    fn shape(&mut self, formula: &Signed) -> Result<Shape, Undecided> {
        self.parts_left = self.parts_left.checked_sub(1).ok_or(Undecided::Cases)?;
        if let Formula::Atom(relation, terms) = &*formula.1 {
            if self.cap.is_late() {
                return Err(self.too_large(terms));
            }
            return Ok(Shape::Atom(formula.0, self.atom(relation, terms)?.into()));
        }
        Ok(match formula.parts() {
            Parts::Atom => unreachable!("atoms have returned"),
            Parts::Truth(truth) => Shape::Truth(truth),
            Parts::Same(inner) => Shape::Same(self.shape(&inner)?.into()),
            Parts::Both(..) if matches!(*formula.1, Formula::Connect(Connective::Iff, ..)) => {
                self.denied(formula)?
            }
            Parts::Both(first, second) => {
                let (first, mut rest) = (self.shape(&first)?, self.shape(&second)?);
                if first.count().min(rest.count()) > 1 && first.count() * rest.count() > MAX_PRODUCT
                {
                    rest = self.denied(&second)?;
                }
                Shape::Both(first.into(), rest.into())
            }
            Parts::Either(first, second) => {
                Shape::Either(self.shape(&first)?.into(), self.shape(&second)?.into())
            }
            Parts::Quantified(Quantifier::All, ..) => self.denied(formula)?,
            Parts::Quantified(Quantifier::Some, name, body) => {
                let parameter = self.parameter(name);
                Shape::Some(
                    parameter.clone(),
                    self.shape(&body.at(&[parameter]))?.into(),
                )
            }
        })
    }

    fn case(&mut self, sketch: Sketch, is_outermost: bool) -> Result<Case, Undecided> {
        let Sketch {
            choices,
            mut owned,
            mut factors,
        } = sketch;
        // A term is bound where its inputs are.
        let parameters = owned.clone();
        let is_bound = |part: &Term| parameters.iter().any(|parameter| **parameter == *part);
        let mut seen = 0;
        while let Some(factor) = factors.get(seen) {
            for slot in factor.literal.slots.clone() {
                let is_defined = !matches!(*slot, Term::Parameter(_))
                    && (is_outermost || slot.is_ground() || slot.any(&is_bound));
                if is_defined && !owned.contains(&slot) {
                    factors.push(self.defining(&slot)?);
                    owned.push(slot);
                }
            }
            seen += 1;
        }
        let merged = merge(&mut factors, &owned);
        let mut seen = FxHashSet::default();
        factors.retain(|factor| seen.insert(factor.literal.clone()));
        let plan = self.plan(factors, &mut owned)?;
        Ok(Case {
            choices,
            owned,
            merged,
            plan,
        })
    }

    /// Values of the hidden slots of a join, given those of its result; `None` if it is false there.
    pub fn witnesses(
        &self,
        result: &Literal,
        inputs: &[Factor],
        value: impl Fn(&Slot) -> BigUint,
    ) -> Result<Option<Vec<(Slot, BigUint)>>, TooLarge> {
        let given = Vec::from_iter(result.slots.iter().map(|slot| (slot.clone(), value(slot))));
        let literals = Vec::from_iter(inputs.iter().map(|input| input.literal.clone()));
        self.store.complete(&literals, &given, self.cap)
    }

    /// Values of some of its parameters at which a block without free slots holds.
    pub fn witness(&self, block: &Block, parameters: &[Slot]) -> Option<Vec<BigUint>> {
        let (case, Joined { root, spares, .. }, _) = block.source(block.results.first()?);
        let mut values: Vec<(Slot, BigUint)> = Vec::new();
        let value = |values: &[(Slot, BigUint)], slot: &Slot| {
            values
                .iter()
                .find(|(known, _)| known == slot)
                .map(|(_, value)| value.clone())
                .unwrap_or_default()
        };
        let mut pending: Vec<&Factor> = spares.iter().chain([root]).collect();
        while let Some(factor) = pending.pop() {
            if let Origin::Join(inputs) = &factor.origin {
                values.extend(
                    self.witnesses(&factor.literal, inputs, |slot| value(&values, slot))
                        .ok()??,
                );
                pending.extend(inputs.iter());
            }
        }
        let kept = |parameter: &Slot| {
            let merged = case.merged.iter().find(|(slot, _)| slot == parameter);
            value(&values, merged.map_or(parameter, |(_, kept)| kept))
        };
        Some(parameters.iter().map(kept).collect())
    }
}

impl Block {
    /// The case, the joins and the splits that gave a result.
    pub fn source(&self, result: &Literal) -> (&Case, &Joined, Vec<(&Factor, &Factor)>) {
        let outcomes = self.cases.iter().flat_map(|case| {
            case.plan
                .outcomes()
                .into_iter()
                .map(move |(joined, splits)| (case, joined, splits))
        });
        { outcomes }
            .find(|(_, joined, _)| joined.root.literal == *result)
            .expect("each result has a case")
    }
}

/// Spends each equation between two slots, one of them bound here, on making them one slot.
fn merge(factors: &mut Vec<Factor>, owned: &[Slot]) -> Vec<(Slot, Slot)> {
    let mut merged: Vec<(Slot, Slot)> = Vec::new();
    let is_usable = |factor: &Factor| {
        let is_identity = matches!(&factor.origin, Origin::Atom(link) if link.is_identity());
        let slots = slots_of([&factor.literal]);
        is_identity
            && factor.literal.positive
            && (slots.len() == 1 || slots.iter().any(|slot| owned.contains(slot)))
    };
    while let Some(index) = factors.iter().position(is_usable) {
        let mut slots = factors.remove(index).literal.slots;
        slots.sort_by_key(|slot| (owned.contains(slot), slot.size()));
        let (kept, lost) = (&slots[0], &slots[1]);
        let literals = factors
            .iter_mut()
            .flat_map(|factor| &mut factor.literal.slots);
        for slot in literals.chain(merged.iter_mut().map(|(_, kept)| kept)) {
            if slot == lost {
                *slot = kept.clone();
            }
        }
        merged.extend((kept != lost).then(|| (lost.clone(), kept.clone())));
    }
    merged
}
