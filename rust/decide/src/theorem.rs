//! What Lean is asked to prove about an answer.

use std::rc::Rc;

use num_bigint::BigInt;
use num_traits::ToPrimitive;

use crate::claim::syntax::{Comparison, Phrase, Sort, Variable};
use crate::decision::Way;
use crate::logic::Signed;
use crate::proof::{self, Reason};
use crate::symbols::{Connective, Quantifier};
use crate::{Claim, Decision, Undecided};

/// The most solutions that a theorem lists.
const MAX_LISTED: usize = 100;

/// A true statement without free variables, and its proof.
pub struct Theorem {
    /// The statement.
    pub statement: Claim,
    /// The `.qcert` file from which `queens_check` proves it.
    pub certificate: Vec<u8>,
}

impl Claim {
    /// That the free variables are one of these tuples.
    fn listing(&self, solutions: &[Vec<BigInt>]) -> Rc<Phrase> {
        let equation = |(variable, value): (&Variable, &BigInt)| {
            variable
                .phrase()
                .compare(Comparison::Eq, Phrase::constant(value.clone()))
        };
        let tuples = solutions.iter().map(|values| {
            Phrase::chain(Connective::And, self.free.iter().zip(values).map(equation))
        });
        Phrase::chain(Connective::Or, tuples)
    }

    /// That solutions pass every bound.
    fn unbounded(&self) -> Rc<Phrase> {
        let bound = Variable::new("N", Some(Sort::Nat));
        let beyond = self.free.iter().flat_map(|variable| {
            let signs = [variable.phrase(), variable.phrase().negated()];
            let sizes = signs
                .into_iter()
                .take(if variable.0.sort == Sort::Int { 2 } else { 1 });
            sizes.map(|size| bound.phrase().compare(Comparison::Lt, size))
        });
        let beyond = Phrase::chain(Connective::Or, Vec::from_iter(beyond).into_iter());
        let some = beyond
            .connect(Connective::And, self.formula.clone())
            .quantify(Quantifier::Some, &self.free);
        some.quantify(Quantifier::All, &[bound])
    }
}

impl Decision {
    /// The solutions that its theorem lists, if it is of that kind.
    fn listed(&self) -> Result<Vec<Vec<BigInt>>, Undecided> {
        let Some(count) = self.count().filter(|_| !self.claim.free.is_empty()) else {
            return Ok(Vec::new());
        };
        let cause = format!(
            "a theorem lists at most {MAX_LISTED} solutions; describe them in a claim with `<->`"
        );
        let count = count.to_usize().filter(|&count| count <= MAX_LISTED);
        let listed = count
            .map(|count| self.solutions(count))
            .filter(|listed| Some(listed.len()) == count);
        listed.ok_or(Undecided::Certificate { cause })
    }

    /// The claim, its negation, the list of all its solutions, or that they are unbounded.
    pub fn theorem(&mut self) -> Result<Theorem, Undecided> {
        let (holds, listed) = (self.holds(), self.listed()?);
        let Self {
            claim,
            planner,
            way,
            ..
        } = self;
        planner.restart();
        let (arity, formula) = (claim.free.len(), claim.formula.clone());
        let for_all = |body: Rc<Phrase>| body.quantify(Quantifier::All, &claim.free);
        let statement = claim.restated(match (arity, holds) {
            (0, true) => formula,
            (_, false) => for_all(formula.not()),
            _ if listed.is_empty() => claim.unbounded(),
            _ => for_all(formula.connect(Connective::Iff, claim.listing(&listed))),
        });
        if planner.has_shift(&Signed(false, statement.lowered().0))
            && let Ok(certificate) = proof::certificate(planner, &statement, Reason::Shifted)
        {
            return Ok(Theorem {
                statement,
                certificate,
            });
        }
        let (list, values, other);
        let reason = match &*way {
            // The answer's own block serves where the statement holds its formula unchanged.
            Way::Block(block) if arity == 0 && holds => Reason::Unrefuted(block),
            Way::Block(block) if arity > 0 && !claim.has_signed_solutions() && !holds => {
                Reason::NoSolution(block, arity)
            }
            Way::Block(block) if !claim.has_signed_solutions() && !listed.is_empty() => {
                let mut listing = claim.clone();
                listing.formula = claim.listing(&listed);
                list = planner.block(&Signed(true, listing.lowered().0))?;
                values = Vec::from_iter(listed.iter().map(|tuple| {
                    Vec::from_iter(tuple.iter().map(|value| value.magnitude().clone()))
                }));
                Reason::Listed(block, &list, &values)
            }
            _ if !listed.is_empty() => Reason::SearchedList,
            Way::Rules(_) => Reason::Searched,
            Way::Block(_) => {
                other = Way::of_closed(planner, statement.lowered().0)?.0;
                match &other {
                    Way::Block(block) => Reason::Unrefuted(block),
                    Way::Rules(_) => Reason::Searched,
                }
            }
        };
        let certificate = proof::certificate(planner, &statement, reason)?;
        Ok(Theorem {
            statement,
            certificate,
        })
    }
}
