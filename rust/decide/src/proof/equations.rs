//! Putting equals for equals in an atom.

use std::collections::VecDeque;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::Proof;
use super::tableau::{Hypothesis, Side, Step};
use crate::logic::{Formula, Name, Signed};
use crate::symbols::{Connective, Quantifier, Term};

/// An equation, the side that a term stands on, and the other side.
type Move = (Hypothesis, Side, Rc<Term>);

impl Proof<'_> {
    /// A shortest chain of the equations at hand from one term to another.
    pub(super) fn chain(&self, from: &Rc<Term>, to: &Rc<Term>) -> Option<Vec<Move>> {
        let mut onward: FxHashMap<Rc<Term>, Option<Move>> =
            FxHashMap::from_iter([(to.clone(), None)]);
        let mut pending = VecDeque::from([to.clone()]);
        while !onward.contains_key(from) {
            let term = pending.pop_front()?;
            let equations = self
                .tableau
                .hypotheses
                .iter()
                .enumerate()
                .filter_map(|(number, said)| Some((number, said.equation()?)));
            for (equation, sides) in equations {
                for side in [Side::First, Side::Second] {
                    let other = &sides[side as usize];
                    if sides[1 - side as usize] == term && !onward.contains_key(other) {
                        onward.insert(other.clone(), Some((equation, side, term.clone())));
                        pending.push_back(other.clone());
                    }
                }
            }
        }
        Some(
            std::iter::successors(onward[from].clone(), |(.., term)| onward[term].clone())
                .collect(),
        )
    }

    /// The same atom about these terms, which equations at hand tie to its own.
    pub(super) fn restate(&mut self, mut atom: Hypothesis, terms: &[Rc<Term>]) -> Step<Hypothesis> {
        for (place, goal) in terms.iter().enumerate() {
            let chain = self.chain(&self.says(atom).1.terms()[place], goal);
            for step in chain.expect("the terms are known to be equal") {
                atom = self.rewrite(atom, place, step)?;
            }
        }
        Ok(atom)
    }

    fn rewrite(
        &mut self,
        atom: Hypothesis,
        place: usize,
        (equation, side, new): Move,
    ) -> Step<Hypothesis> {
        let Signed(sign, formula) = self.says(atom).clone();
        let old = formula.terms()[place].clone();
        if matches!(*old, Term::Parameter(_))
            && formula.replacing(&old, &new) == formula.with_term(place, new)
        {
            return Ok(self.substitute(equation, side, atom));
        }
        // Only a parameter can be replaced, so the old term first gets a name of its own.
        let name = Rc::new(Term::Variable(0));
        let named = Signed(sign, formula.with_term(place, name.clone())).formula();
        let body = Formula::Connect(
            Connective::And,
            self.says(equation).1.with_term(side as usize, name),
            named,
        );
        let exists = Formula::Quantify(Quantifier::Some, Name::default(), body.into());
        let exists = self.lemma(Signed(true, exists.into()), |proof, none| {
            let either = proof.instance(none, old);
            let rest = proof.split(either, Side::First, |proof, unequal| {
                proof.clash(unequal, equation)
            })?;
            proof.clash(rest, atom)
        })?;
        let (_, body) = self.witness(exists);
        let [equation, named] = self.both(body);
        let named = self.bare(named);
        Ok(self.substitute(equation, side, named))
    }
}
