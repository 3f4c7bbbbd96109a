//! From a result of a block to its formula: each join is undone by finding its witnesses.

use std::rc::Rc;
use std::slice;

use super::tableau::{Hypothesis, Refutation, Side, Step};
use super::{Proof, Values};
use crate::certificate::Fact;
use crate::logic::Relation;
use crate::plan::link::value;
use crate::plan::{Block, Factor, Literal, Origin, Shape, Slot, slots_of};
use crate::symbols::Term;

/// Two readings of a case's slots.
struct Readings {
    /// The witnesses, in which a slot such as `q n` is just another number.
    chosen: Values,
    /// The terms of the formula, at the witnesses of its parameters.
    meant: Values,
}

impl Proof<'_> {
    /// Refutes the denial of the block's formula. The result must be at hand, or evidently true.
    pub(super) fn backward(
        &mut self,
        block: &Block,
        result: &Literal,
        denial: Hypothesis,
        values: &Values,
    ) -> Refutation {
        let (case, joined, splits) = block.source(result);
        let mut chosen = values.clone();
        let settle = |chosen: &mut Values, slots: &[Slot]| {
            for slot in slots.iter().filter(|slot| case.owned.contains(slot)) {
                chosen.set_unless_known(slot, Term::constant(0u8));
            }
        };
        for factor in joined.spares.iter().chain([&joined.root]).rev() {
            settle(&mut chosen, &factor.literal.slots);
            self.unfold(factor, &mut chosen)?;
        }
        settle(&mut chosen, &case.owned);
        for (lost, kept) in &case.merged {
            chosen.set(lost, chosen.term(kept));
        }
        for (whole, part) in splits.into_iter().rev() {
            let Origin::Join(halves) = &part.origin else {
                unreachable!("a part joins two halves")
            };
            let halves = Vec::from_iter(halves.iter().map(|half| chosen.literal(&half.literal)));
            self.establish(&halves, &chosen.literal(&whole.literal))?;
        }

        let (parameters, mut defined): (Vec<&Slot>, Vec<&Slot>) = case
            .owned
            .iter()
            .partition(|slot| matches!(***slot, Term::Parameter(_)));
        let mut meant = values.clone();
        for parameter in parameters {
            meant.set(parameter, chosen.term(parameter));
        }
        let readings = Readings { chosen, meant };
        defined.sort_by_key(|slot| slot.size());
        for slot in defined {
            self.identify(slot, &readings)?;
        }
        self.rebuild(&block.shape, denial, &mut case.choices.iter(), &readings)
    }

    /// Sees to it that a consequence of literals can be recalled, as they can.
    fn establish(&mut self, premises: &[Literal], conclusion: &Literal) -> Step<()> {
        if self.evident(conclusion) != Some(true) {
            let mut known = Vec::new();
            for premise in premises {
                if self.planner.store.truth(premise) != Some(true) {
                    known.push(self.recall(premise)?);
                }
            }
            self.infer(&known, conclusion)?;
        }
        Ok(())
    }

    /// Chooses values for all the slots that a factor hides, at which its leaves can be recalled.
    pub(super) fn unfold(&mut self, factor: &Factor, chosen: &mut Values) -> Step<()> {
        let mut known = chosen.literal(&factor.literal);
        self.doubt(&known)?;
        let Origin::Join(inputs) = &factor.origin else {
            return Ok(());
        };
        let literals = Vec::from_iter(inputs.iter().map(|input| input.literal.clone()));
        let mut hidden = slots_of(&literals);
        hidden.retain(|slot| !factor.literal.slots.contains(slot));
        if known.is_ground() {
            let witnesses = self
                .planner
                .witnesses(&factor.literal, inputs, |slot| value(&chosen.term(slot)))?;
            for (slot, witness) in witnesses.expect("the literal is true") {
                if hidden.contains(&slot) {
                    chosen.set(&slot, Term::constant(witness));
                }
            }
        } else if !hidden.is_empty() {
            let order = [&hidden[..], &factor.literal.slots].concat();
            let relation = self
                .planner
                .store
                .product(&literals, &order, self.planner.cap)?;
            let covers = self.fact(Fact::Covers(relation.table, hidden.len()), &known.slots)?;
            let mut body = self.split(covers, Side::First, |proof, refused| {
                let subsets = proof.literal(refused).opposite();
                proof.establish(slice::from_ref(&known), &subsets)?;
                let accepted = proof.recall(&subsets)?;
                proof.clash(accepted, refused)
            })?;
            for slot in hidden.iter().rev() {
                let (witness, inner) = self.witness(body);
                chosen.set(slot, witness);
                body = inner;
            }
            known = chosen.literal(&relation);
        }
        let needed = || {
            inputs
                .iter()
                .filter(|input| !matches!(input.origin, Origin::Extra))
        };
        for input in needed() {
            self.establish(slice::from_ref(&known), &chosen.literal(&input.literal))?;
        }
        needed().try_for_each(|input| self.unfold(input, chosen))
    }

    /// Shows that the witness of a defined slot is the term that it stands for.
    fn identify(&mut self, slot: &Slot, Readings { chosen, meant }: &Readings) -> Step<()> {
        let witness = chosen.term(slot);
        if witness == meant.term(slot) {
            return Ok(());
        }
        if slot.is_ground() {
            self.evaluate(slot)?;
            return if witness.is_ground() {
                self.evaluate(&witness)
            } else {
                self.pin(witness, slot)
            };
        }
        let link = self.planner.definition(slot)?;
        let literal = self.recall(&chosen.literal(&link.literal))?;
        let terms = link.literal.map(|part| {
            if part == slot {
                witness.clone()
            } else {
                meant.term(part)
            }
        });
        let literal = self.restate(literal, &terms.slots)?;
        self.atom_of(&link, literal).map(drop)
    }

    /// A witness that a term's numeral accepts equals that term's value.
    fn pin(&mut self, witness: Rc<Term>, term: &Slot) -> Step<()> {
        let (numeral, sides) = (
            self.planner.numeral(term),
            [witness, Term::constant(value(term))],
        );
        let variables = [0, 1].map(|index| Term::Parameter(index).into());
        let link = self.planner.atom(&Relation::Eq, &variables)?;
        let equal = Literal::new(link.literal.table, sides.to_vec());
        self.establish(&sides.map(|side| numeral.map(|_| side.clone())), &equal)?;
        let equal = self.recall(&equal)?;
        self.atom_of(&link, equal).map(drop)
    }

    /// A leaf of the plan, about the terms that the formula means.
    fn leaf(&mut self, literal: &Literal, readings: &Readings) -> Step<Hypothesis> {
        let known = self.recall(&readings.chosen.literal(literal))?;
        self.restate(known, &readings.meant.literal(literal).slots)
    }

    /// Refutes the denial of a shape, along the choices of the case.
    fn rebuild(
        &mut self,
        shape: &Shape,
        denial: Hypothesis,
        choices: &mut slice::Iter<bool>,
        readings: &Readings,
    ) -> Refutation {
        let (shape, denial) = match shape {
            Shape::Truth(_) => return self.absurd(denial),
            Shape::Atom(positive, link) => {
                let literal = Literal {
                    positive: *positive,
                    ..link.literal.clone()
                };
                let witnesses = readings.chosen.literal(&literal).slots;
                if *positive && link.is_identity() && witnesses[0] == witnesses[1] {
                    let denial = self.restate(denial, &witnesses)?;
                    return self.absurd(denial);
                }
                let literal = self.leaf(&literal, readings)?;
                let atom = self.atom_of(link, literal)?;
                return self.clash(atom, denial);
            }
            Shape::Denied(block) => {
                return self.forward(block, denial, &readings.meant, &|proof, result, holds| {
                    let fails = proof.leaf(&result.opposite(), readings)?;
                    proof.clash(holds, fails)
                });
            }
            Shape::Same(inner) => (inner, self.unnegate(denial)),
            Shape::Some(parameter, body) => {
                (body, self.instance(denial, readings.meant.term(parameter)))
            }
            Shape::Both(first, second) => (
                second,
                self.split(denial, Side::First, |proof, denial| {
                    proof.rebuild(first, denial, choices, readings)
                })?,
            ),
            Shape::Either(first, second) => {
                let choice = usize::from(*choices.next().expect("the case has chosen"));
                ([first, second][choice], self.both(denial)[choice])
            }
        };
        self.rebuild(shape, denial, choices, readings)
    }
}
