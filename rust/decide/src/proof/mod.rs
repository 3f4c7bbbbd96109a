//! From a plan to a certificate: the script that retraces it, and the facts that the script uses.
//!
//! A block's formula holds just when one of its results does. [`forward`] and [`backward`] prove
//! the two directions, and call each other at a negation, so only one is checked for each step.

mod backward;
mod equations;
mod forward;
mod literals;
mod rules;
mod tableau;

use std::rc::Rc;

use num_bigint::BigUint;
use tableau::{End, Hypothesis, MAX_FORKS, Refutation, Side, Tableau};

use crate::certificate::{Certificate, MAX_BYTES};
use crate::logic::Signed;
use crate::plan::{Block, Literal, Planner, Slot};
use crate::symbols::Term;
use crate::{Claim, Undecided};

/// The script's term for each of some slots of the plan. A later entry hides an earlier one.
#[derive(Clone, Default)]
struct Values(Vec<(Slot, Rc<Term>)>);

impl Values {
    fn get(&self, slot: &Slot) -> Option<Rc<Term>> {
        self.0
            .iter()
            .rfind(|(known, _)| known == slot)
            .map(|(_, term)| term.clone())
    }

    fn set(&mut self, slot: &Slot, term: Rc<Term>) {
        self.0.push((slot.clone(), term));
    }

    fn set_unless_known(&mut self, slot: &Slot, term: Rc<Term>) {
        self.set(slot, self.get(slot).unwrap_or(term));
    }

    /// A slot without an entry is the same term in the values of its parameters.
    fn term(&self, slot: &Slot) -> Rc<Term> {
        let mut parameter = |part: &Slot| {
            matches!(**part, Term::Parameter(_)).then(|| self.get(part).expect("it is in scope"))
        };
        self.get(slot).unwrap_or_else(|| slot.map(&mut parameter))
    }

    fn literal(&self, literal: &Literal) -> Literal {
        literal.map(|slot| self.term(slot))
    }

    /// Term `i` for the claim's free variable `i`.
    fn of_free(terms: impl IntoIterator<Item = Rc<Term>>) -> Self {
        Self(
            (0..)
                .map(|number| Term::Parameter(number).into())
                .zip(terms)
                .collect(),
        )
    }
}

/// Why a statement is true.
pub enum Reason<'a> {
    /// The block of its denial has no result.
    Unrefuted(&'a Block),
    /// No block says so at once, and the rules of the search must.
    Searched,
    /// The same, after an equation has replaced a variable.
    Shifted,
    /// The rules must, and it is `∀ xs, P ↔ L`, where `L` lists the solutions of `P`.
    SearchedList,
    /// It is `∀ xs, ¬ P`, and the block of `P` has no result.
    NoSolution(&'a Block, usize),
    /// It is `∀ xs, P ↔ L`, where `L` lists the solutions of `P`. These are the blocks of both.
    Listed(&'a Block, &'a Block, &'a [Vec<BigUint>]),
}

struct Proof<'a> {
    planner: &'a mut Planner,
    certificate: Certificate,
    tableau: Tableau,
}

/// The bytes of the statement's `.qcert` file.
pub fn certificate(
    planner: &mut Planner,
    statement: &Claim,
    reason: Reason,
) -> Result<Vec<u8>, Undecided> {
    let (formula, _) = statement.lowered();
    let mut proof = Proof {
        certificate: Certificate::for_claim(&planner.store),
        planner,
        tableau: Tableau::default(),
    };
    let script = proof.script(Signed(false, formula.clone()), |proof, denial| {
        proof.refute(denial, reason)
    });
    let Proof {
        planner,
        certificate,
        ..
    } = proof;
    let file = script.and_then(|script| {
        Ok(certificate.finish(&planner.store, &statement.to_string(), &formula, script)?)
    });
    file.map_err(|end| Undecided::Certificate {
        cause: match end {
            _ if planner.cap.is_late() => "the time ran out; raise --max-seconds".into(),
            End::Undecided(reason) => reason.to_string(),
            End::TooLong => format!("its script would have more than {MAX_FORKS} branches"),
            _ => format!(
                "its certificate would pass {} MiB, or an automaton the cap",
                MAX_BYTES >> 20
            ),
        },
    })
}

impl Proof<'_> {
    fn refute(&mut self, denial: Hypothesis, reason: Reason) -> Refutation {
        match reason {
            Reason::Unrefuted(block) => self.exclude(block, denial, &Values::default(), &[]),
            Reason::SearchedList => self.by_listing(denial),
            Reason::Shifted => self.by_shifts(denial),
            Reason::Searched => self.by_search(vec![denial]),
            Reason::NoSolution(block, arity) => {
                let (values, denial) = self.introduce(denial, arity);
                let claim = self.unnegate(denial);
                self.exclude(block, claim, &values, &[])
            }
            Reason::Listed(block, list, solutions) => {
                let (values, denial) = self.introduce(denial, solutions[0].len());
                let missed = self.split(denial, Side::First, |proof, unlisted| {
                    if let [_] = solutions[0][..]
                        && let Some(bound) =
                            proof.planner.bound(&block.formula, &solutions.concat())
                    {
                        return proof.by_bound(unlisted, &bound);
                    }
                    let [claim, denial] = proof.both(unlisted);
                    let denied = list
                        .results
                        .iter()
                        .map(|result| proof.deny(list, result, denial, &values));
                    let denied = denied.collect::<Result<Vec<_>, _>>()?;
                    proof.exclude(block, claim, &values, &denied)
                })?;
                let [mut listed, denial] = self.both(missed);
                let (last, others) = solutions.split_last().expect("there is a solution");
                for solution in others {
                    listed = self.split(listed, Side::First, |proof, equations| {
                        proof.solve(block, solution, equations, denial)
                    })?;
                }
                self.solve(block, last, listed, denial)
            }
        }
    }

    /// Names a counterexample to so many `∀`s.
    fn introduce(&mut self, mut denial: Hypothesis, arity: usize) -> (Values, Hypothesis) {
        let values = Values::of_free((0..arity).map(|_| {
            let (parameter, body) = self.witness(denial);
            denial = body;
            parameter
        }));
        (values, denial)
    }

    /// Refutes a block's formula, each of whose results contradicts these literals.
    fn exclude(
        &mut self,
        block: &Block,
        formula: Hypothesis,
        values: &Values,
        literals: &[Hypothesis],
    ) -> Refutation {
        self.forward(block, formula, values, &|proof, _, result| {
            proof.contradiction(&[&[result], literals].concat())
        })
    }

    /// Refutes that a block's formula fails where the free variables equal a solution.
    fn solve(
        &mut self,
        block: &Block,
        solution: &[BigUint],
        mut equations: Hypothesis,
        mut denial: Hypothesis,
    ) -> Refutation {
        for _ in 1..solution.len() {
            let [first, rest] = self.both(equations);
            (denial, equations) = (self.substitute(first, Side::First, denial), rest);
        }
        let denial = self.substitute(equations, Side::First, denial);
        let values = Values::of_free(solution.iter().cloned().map(Term::constant));
        let result = block
            .results
            .iter()
            .find(|result| self.evident(&values.literal(result)) == Some(true));
        self.backward(block, result.expect("it is a solution"), denial, &values)
    }
}
