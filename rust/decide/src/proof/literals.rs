//! What the facts say about single literals. Here their slots are terms of the script.

use std::rc::Rc;

use super::Proof;
use super::tableau::{Hypothesis, Refutation, Side, Step};
use crate::automata::numeral;
use crate::certificate::Fact;
use crate::logic::{Formula, Relation, Signed};
use crate::plan::link::{Link, value};
use crate::plan::store::Conjunction;
use crate::plan::{Literal, slots_of};
use crate::symbols::Term;

impl Proof<'_> {
    pub(super) fn find(&self, literal: &Literal) -> Option<Hypothesis> {
        let wanted = literal.signed();
        self.tableau
            .hypotheses
            .iter()
            .rposition(|said| *said == wanted)
    }

    pub(super) fn literal(&self, hypothesis: Hypothesis) -> Literal {
        let Signed(positive, formula) = self.says(hypothesis);
        let Formula::Atom(Relation::Table(table), slots) = &**formula else {
            unreachable!("it is a literal")
        };
        Literal {
            table: *table,
            positive: *positive,
            slots: slots.clone(),
        }
    }

    /// Whether a literal is true, if its table alone tells.
    pub(super) fn evident(&self, literal: &Literal) -> Option<bool> {
        let store = &self.planner.store;
        let accepted = || {
            numeral::accepted(
                store.table(literal.table),
                &Vec::from_iter(literal.slots.iter().map(|slot| value(slot))),
            )
        };
        store
            .truth(literal)
            .or_else(|| literal.is_ground().then(|| accepted() == literal.positive))
    }

    /// A literal that is at hand, or evidently true.
    pub(super) fn recall(&mut self, literal: &Literal) -> Step<Hypothesis> {
        if let Some(known) = self.find(literal) {
            return Ok(known);
        }
        assert_eq!(
            self.evident(literal),
            Some(true),
            "the literal was never established"
        );
        if !literal.is_ground() {
            return self.infer(&[], literal);
        }
        let mut values = Vec::new();
        for slot in &literal.slots {
            self.evaluate(slot)?;
            values.push(value(slot));
        }
        let answer = self.fact(Fact::Value(literal.table, values), &[])?;
        let answer = self.bare(answer);
        self.restate(answer, &literal.slots)
    }

    /// Closes the branch if this literal is evidently false. It must then be at hand.
    pub(super) fn doubt(&mut self, literal: &Literal) -> Step<()> {
        if self.evident(literal) != Some(false) {
            return Ok(());
        }
        let assumed = self.find(literal).expect("a false literal was assumed");
        let truth = self.recall(&literal.opposite())?;
        match self.clash(assumed, truth)? {}
    }

    /// Ties a term without parameters to the constant that is its value.
    pub(super) fn evaluate(&mut self, term: &Rc<Term>) -> Step<()> {
        let constant = Term::constant(value(term));
        if self.chain(&constant, term).is_none() {
            let link = self.planner.definition(term)?;
            let literal = self.recall(&link.literal.map(|slot| {
                if slot == term {
                    constant.clone()
                } else {
                    slot.clone()
                }
            }))?;
            self.atom_of(&link, literal)?;
        }
        Ok(())
    }

    /// The rest of the fact that these literals never all hold, after the premises.
    fn closed(&mut self, premises: &[Hypothesis], last: Option<Literal>) -> Step<Hypothesis> {
        let literals = Vec::from_iter(
            premises
                .iter()
                .map(|&premise| self.literal(premise))
                .chain(last),
        );
        let order = slots_of(&literals);
        let mut rest = self.fact(Fact::Closed(Conjunction::new(&literals, &order)?), &order)?;
        for &premise in premises {
            rest = self.split(rest, Side::First, |proof, denied| {
                proof.clash(denied, premise)
            })?;
        }
        Ok(rest)
    }

    /// Literals that no numbers satisfy together.
    pub(super) fn contradiction(&mut self, premises: &[Hypothesis]) -> Refutation {
        let falsehood = self.closed(premises, None)?;
        self.absurd(falsehood)
    }

    /// A literal that holds of all numbers that satisfy the premises.
    pub(super) fn infer(
        &mut self,
        premises: &[Hypothesis],
        conclusion: &Literal,
    ) -> Step<Hypothesis> {
        if let Some(known) = self.find(conclusion) {
            return Ok(known);
        }
        if self.planner.store.truth(conclusion) == Some(false) {
            match self.contradiction(premises)? {}
        }
        let rest = self.closed(premises, Some(conclusion.opposite()))?;
        let kept = self.split(rest, Side::Second, Self::absurd)?;
        Ok(self.bare(kept))
    }

    /// That the table implies the atom, and that the atom implies the table.
    pub(super) fn law(&mut self, link: &Link, terms: &[Rc<Term>]) -> Step<[Hypothesis; 2]> {
        let law = self.fact(Fact::Law(link.literal.table, link.law.clone()), terms)?;
        Ok(self.both(law))
    }

    /// Crosses from one side of an equivalence to the other, with either sign.
    fn cross(&mut self, [onward, back]: [Hypothesis; 2], known: Hypothesis) -> Step<Hypothesis> {
        let (implication, refuted) = if self.says(known).0 {
            (onward, Side::First)
        } else {
            (back, Side::Second)
        };
        self.split(implication, refuted, |proof, opposite| {
            proof.clash(opposite, known)
        })
    }

    pub(super) fn atom_of(&mut self, link: &Link, literal: Hypothesis) -> Step<Hypothesis> {
        let law = self.law(link, &self.literal(literal).slots)?;
        self.cross(law, literal)
    }

    pub(super) fn literal_of(
        &mut self,
        link: &Link,
        terms: &[Rc<Term>],
        atom: Hypothesis,
    ) -> Step<Hypothesis> {
        let [onward, back] = self.law(link, terms)?;
        self.cross([back, onward], atom)
    }
}
