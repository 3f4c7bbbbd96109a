//! The steps of [`search`](crate::plan::search), which join the proofs of several blocks into one.

use std::ops::Range;

use num_bigint::BigUint;

use super::tableau::{End, Hypothesis, Refutation, Side, Step};
use super::{Proof, Values};
use crate::logic::{Parts, Signed};
use crate::plan::search::{self, Found, at_least, is_bound, is_guard, one_of};
use crate::plan::shortcuts::{holds_below, shift};
use crate::plan::{Block, Slot};
use crate::symbols::{Quantifier, Term};

impl Proof<'_> {
    fn said(&mut self, hypotheses: &[Hypothesis]) -> Vec<Signed> {
        // The script's parameters serve as the planner's.
        self.planner.reserve(self.tableau.parameters);
        hypotheses
            .iter()
            .map(|&hypothesis| self.says(hypothesis).clone())
            .collect()
    }

    /// Takes conjunctions apart and names witnesses, in the order of the search.
    fn flattened(&mut self, mut pending: Vec<Hypothesis>) -> Vec<Hypothesis> {
        pending.reverse();
        let mut flat = Vec::new();
        while let Some(hypothesis) = pending.pop() {
            match self.says(hypothesis).parts() {
                Parts::Same(_) => pending.push(self.unnegate(hypothesis)),
                Parts::Both(..) => pending.extend(self.both(hypothesis).into_iter().rev()),
                Parts::Quantified(Quantifier::Some, ..) => pending.push(self.witness(hypothesis).1),
                _ => flat.push(hypothesis),
            }
        }
        flat
    }

    /// Refutes hypotheses that no values satisfy. The search is made again, from the tables at hand.
    pub(super) fn by_search(&mut self, hypotheses: Vec<Hypothesis>) -> Refutation {
        let mut all = self.flattened(hypotheses);
        let said = self.said(&all);
        let Found::Nothing(step) = self.planner.search(&said)? else {
            unreachable!("the statement is true")
        };
        match step {
            search::Step::Block(block) => return self.by_block(&block, &all),
            search::Step::Without(index) => _ = all.remove(index),
            search::Step::Split(index) => {
                let mut first = all.clone();
                all[index] = self.split(all[index], Side::First, |proof, side| {
                    first[index] = side;
                    proof.by_search(first)
                })?;
            }
            search::Step::Counter(index, leading, example) => {
                let values = example
                    .values(self.planner, &leading)
                    .ok_or(End::TooLarge)?;
                let instance = |claim, value| self.instance(claim, Term::constant(value));
                all = vec![values.into_iter().fold(all[index], instance)];
            }
            search::Step::Cases(parameter, values) => {
                return self.by_cases(&all, &parameter, &values, &Self::by_search);
            }
            search::Step::Least(parameter, least) => {
                let (order, rest) = self.guarded(&all, &parameter, at_least(&parameter, &least))?;
                all = self.lowered(rest, &parameter, least, order)?;
            }
        }
        self.by_search(all)
    }

    /// The hypotheses with `least` for a parameter, which `order` says is no smaller.
    fn lowered(
        &mut self,
        all: Vec<Hypothesis>,
        parameter: &Slot,
        least: BigUint,
        order: Hypothesis,
    ) -> Step<Vec<Hypothesis>> {
        let least = Term::constant(least);
        let lowered =
            all.into_iter().map(
                |known| match self.says(known).replacing(parameter, &least) {
                    same if same == *self.says(known) => Ok(known),
                    instance => self.lemma(instance, |proof, denied| {
                        proof.entail(known, denied, Some(order))
                    }),
                },
            );
        lowered.collect()
    }

    /// Refutes a hypothesis after spending each [`shift`] in it.
    pub(super) fn by_shifts(&mut self, hypothesis: Hypothesis) -> Refutation {
        let mut all = self.flattened(vec![hypothesis]);
        while let Some((index, side)) = shift(&self.said(&all)) {
            let (equation, side) = (all.remove(index), [Side::First, Side::Second][side]);
            all = all
                .into_iter()
                .map(|other| self.substitute(equation, side, other))
                .collect();
        }
        self.by_search(all)
    }

    /// Refutes that the first parameter is a solution and not listed, given a [`bound`](crate::plan::Planner::bound).
    pub(super) fn by_bound(&mut self, unlisted: Hypothesis, bound: &BigUint) -> Refutation {
        let (mut all, parameter) = (
            self.flattened(vec![unlisted]),
            Slot::new(Term::Parameter(0)),
        );
        let small = self.lemma(at_least(&parameter, bound).opposite(), |proof, large| {
            let kept = all
                .iter()
                .copied()
                .filter(|&known| holds_below(proof.says(known), &parameter));
            let lowered = proof.lowered(kept.collect(), &parameter, bound.clone(), large)?;
            proof.by_search(lowered)
        })?;
        all.push(small);
        self.by_values(all, 0..1)
    }

    /// Refutes the hypotheses at each of the values to which they confine a parameter.
    fn by_cases(
        &mut self,
        all: &[Hypothesis],
        parameter: &Slot,
        values: &[BigUint],
        refute: &dyn Fn(&mut Self, Vec<Hypothesis>) -> Refutation,
    ) -> Refutation {
        let (mut cases, rest) = self.guarded(all, parameter, one_of(parameter, values))?;
        let at = |proof: &mut Self, equation| {
            let instance =
                |&hypothesis: &Hypothesis| proof.substitute(equation, Side::First, hypothesis);
            let instances = rest.iter().map(instance).collect();
            refute(proof, instances)
        };
        for _ in 1..values.len() {
            cases = self.split(cases, Side::First, at)?;
        }
        if values.is_empty() {
            self.absurd(cases)
        } else {
            at(self, cases)
        }
    }

    /// Refutes the denial of `∀ xs, P ↔ L`, where `L` is a list. That each tuple of it satisfies `P` is
    /// shown at that tuple, which takes a far smaller certificate than for all at once.
    pub(super) fn by_listing(&mut self, denial: Hypothesis) -> Refutation {
        let mut guards = self.flattened(vec![denial]);
        let (differ, count) = (
            guards.pop().expect("it ends with `↔`"),
            self.tableau.parameters,
        );
        let with = |side| [&guards[..], &[side]].concat();
        let listed = self.split(differ, Side::First, |proof, side| {
            proof.by_search(with(side))
        })?;
        let all = self.flattened(with(listed));
        self.by_values(all, 0..count)
    }

    fn by_values(&mut self, all: Vec<Hypothesis>, mut parameters: Range<usize>) -> Refutation {
        let said = self.said(&all);
        if let Some(parameter) = parameters
            .next()
            .map(|number| Term::Parameter(number).into())
            && let Some((values, true)) = self.planner.allowed(&said, &parameter)
        {
            return self.by_cases(&all, &parameter, &values, &|proof, all| {
                proof.by_values(all, parameters.clone())
            });
        }
        self.by_search(all)
    }

    /// A consequence of the bounds, and the hypotheses other than the parameter's guards.
    fn guarded(
        &mut self,
        all: &[Hypothesis],
        parameter: &Slot,
        consequence: Signed,
    ) -> Step<(Hypothesis, Vec<Hypothesis>)> {
        let those = |test: &dyn Fn(&Signed) -> bool| {
            Vec::from_iter(all.iter().copied().filter(|&known| test(self.says(known))))
        };
        let (bounds, rest) = (those(&is_bound), those(&|said| !is_guard(said, parameter)));
        let known = self.lemma(consequence, |proof, denied| {
            proof.directly(&[&bounds[..], &[denied]].concat())
        })?;
        Ok((known, rest))
    }

    /// Refutes hypotheses by one block.
    fn directly(&mut self, hypotheses: &[Hypothesis]) -> Refutation {
        let said = self.said(hypotheses);
        let Found::Nothing(search::Step::Block(block)) = self.planner.directly(&said)? else {
            unreachable!("they contradict each other")
        };
        self.by_block(&block, hypotheses)
    }

    /// The block is that of the conjunction of the hypotheses, and has no result.
    fn by_block(&mut self, block: &Block, hypotheses: &[Hypothesis]) -> Refutation {
        let conjunct = |proof: &mut Self, known: Hypothesis, denied: Hypothesis| {
            let denied = if proof.says(known).0 {
                denied
            } else {
                proof.unnegate(denied)
            };
            proof.entail(known, denied, None)
        };
        let all = self.lemma(block.formula.clone(), |proof, mut denied| {
            let (&last, others) = hypotheses
                .split_last()
                .expect("nothing contradicts no hypothesis");
            for &known in others {
                denied = proof.split(denied, Side::First, |proof, denied| {
                    conjunct(proof, known, denied)
                })?;
            }
            conjunct(proof, last, denied)
        })?;
        let parameters = (0..self.tableau.parameters).map(|number| Term::Parameter(number).into());
        self.exclude(block, all, &Values::of_free(parameters), &[])
    }

    /// Refutes a formula and the opposite of one of the same shape. Where their atoms differ, the
    /// hypothesis `order` decides between them.
    fn entail(
        &mut self,
        known: Hypothesis,
        denied: Hypothesis,
        order: Option<Hypothesis>,
    ) -> Refutation {
        match self.says(known).parts() {
            Parts::Truth(false) => self.absurd(known),
            Parts::Atom if self.says(known).opposite() == *self.says(denied) => {
                self.clash(known, denied)
            }
            Parts::Atom => self.directly(&Vec::from_iter([known, denied].into_iter().chain(order))),
            Parts::Same(_) => {
                let [known, denied] = [known, denied].map(|hypothesis| self.unnegate(hypothesis));
                self.entail(known, denied, order)
            }
            Parts::Both(..) => {
                let [first, second] = self.both(known);
                let denied = self.split(denied, Side::First, |proof, denied| {
                    proof.entail(first, denied, order)
                })?;
                self.entail(second, denied, order)
            }
            Parts::Quantified(Quantifier::Some, ..) => {
                let (witness, known) = self.witness(known);
                let denied = self.instance(denied, witness);
                self.entail(known, denied, order)
            }
            Parts::Truth(true) | Parts::Either(..) | Parts::Quantified(Quantifier::All, ..) => {
                self.entail(denied, known, order)
            }
        }
    }
}
