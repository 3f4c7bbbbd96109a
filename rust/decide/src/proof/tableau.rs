//! The rules of `Script.lean`. Each writes its bytes and keeps the hypotheses as Lean will, so a
//! wrong step fails here first.

use std::convert::Infallible;
use std::mem;
use std::rc::Rc;

use super::Proof;
use crate::Undecided;
use crate::automata::TooLarge;
use crate::certificate::Fact;
use crate::certificate::bytes::Bytes;
use crate::logic::{Formula, Parts, Relation, Signed};
use crate::symbols::{Quantifier, Term};

/// The most forks of one script.
pub const MAX_FORKS: usize = 30_000;

/// A hypothesis, counted from the oldest.
pub type Hypothesis = usize;

/// Why a branch goes no further.
pub enum End {
    /// It is refuted.
    Closed,
    TooLong,
    TooLarge,
    Undecided(Undecided),
}

impl From<Undecided> for End {
    fn from(reason: Undecided) -> Self {
        Self::Undecided(reason)
    }
}

impl From<TooLarge> for End {
    fn from(_: TooLarge) -> Self {
        Self::TooLarge
    }
}

/// Any step may turn out to close its branch, and `?` then skips the rest.
pub type Step<T> = Result<T, End>;

/// Steps that always close their branch.
pub type Refutation = Step<Infallible>;

#[derive(Clone, Copy)]
pub enum Side {
    First,
    Second,
}

/// In the order of Lean's constructors.
enum Rule {
    Clash,
    Absurd,
    Unpack,
    Split,
    Inst,
    Cut,
    Fact,
    Subst,
}

#[derive(Default)]
pub struct Tableau {
    pub hypotheses: Vec<Signed>,
    pub parameters: usize,
    written: Bytes,
    /// Finished second branches, which follow the open first one, latest first.
    waiting: Vec<Bytes>,
    forks: usize,
}

impl Tableau {
    fn age(&self, hypothesis: Hypothesis) -> usize {
        self.hypotheses.len() - 1 - hypothesis
    }

    fn write(&mut self, rule: Rule, hypotheses: &[Hypothesis]) -> &mut Bytes {
        let ages = Vec::from_iter(hypotheses.iter().map(|&hypothesis| self.age(hypothesis)));
        ages.into_iter()
            .fold(self.written.nat(rule as usize), Bytes::nat)
    }

    fn push(&mut self, hypothesis: Signed) -> Hypothesis {
        self.hypotheses.push(hypothesis);
        self.hypotheses.len() - 1
    }
}

impl Proof<'_> {
    pub(super) fn says(&self, hypothesis: Hypothesis) -> &Signed {
        &self.tableau.hypotheses[hypothesis]
    }

    /// Takes one `¬` off.
    pub(super) fn unnegate(&mut self, hypothesis: Hypothesis) -> Hypothesis {
        let Parts::Same(inner) = self.says(hypothesis).parts() else {
            unreachable!("it is a negation")
        };
        self.tableau.write(Rule::Unpack, &[hypothesis]);
        self.tableau.push(inner)
    }

    /// Takes the `¬` off an atom, if it has one.
    pub(super) fn bare(&mut self, hypothesis: Hypothesis) -> Hypothesis {
        match *self.says(hypothesis).1 {
            Formula::Not(_) => self.unnegate(hypothesis),
            _ => hypothesis,
        }
    }

    pub(super) fn clash(&mut self, first: Hypothesis, second: Hypothesis) -> Refutation {
        let mut pair = [self.bare(first), self.bare(second)];
        assert!(
            matches!(self.says(pair[0]).parts(), Parts::Atom),
            "only atoms clash"
        );
        assert_eq!(self.says(pair[0]).opposite(), *self.says(pair[1]));
        pair.sort_by_key(|&hypothesis| !self.says(hypothesis).0);
        self.tableau.write(Rule::Clash, &pair);
        Err(End::Closed)
    }

    pub(super) fn absurd(&mut self, hypothesis: Hypothesis) -> Refutation {
        let Signed(sign, formula) = self.says(hypothesis);
        assert!(match &**formula {
            Formula::Truth(truth) => truth != sign,
            Formula::Atom(Relation::Eq, sides) => !sign && sides[0] == sides[1],
            _ => false,
        });
        self.tableau.write(Rule::Absurd, &[hypothesis]);
        Err(End::Closed)
    }

    pub(super) fn both(&mut self, hypothesis: Hypothesis) -> [Hypothesis; 2] {
        let Parts::Both(first, second) = self.says(hypothesis).parts() else {
            unreachable!("it has two parts")
        };
        self.tableau.write(Rule::Unpack, &[hypothesis]);
        [first, second].map(|part| self.tableau.push(part))
    }

    /// Names the number that a hypothesis says exists.
    pub(super) fn witness(&mut self, hypothesis: Hypothesis) -> (Rc<Term>, Hypothesis) {
        let Parts::Quantified(Quantifier::Some, _, body) = self.says(hypothesis).parts() else {
            unreachable!("it has a witness")
        };
        let parameter = Rc::new(Term::Parameter(self.tableau.parameters));
        self.tableau.parameters += 1;
        self.tableau.write(Rule::Unpack, &[hypothesis]);
        (parameter.clone(), self.tableau.push(body.at(&[parameter])))
    }

    pub(super) fn instance(&mut self, hypothesis: Hypothesis, term: Rc<Term>) -> Hypothesis {
        let Parts::Quantified(Quantifier::All, _, body) = self.says(hypothesis).parts() else {
            unreachable!("it speaks of all numbers")
        };
        self.tableau.write(Rule::Inst, &[hypothesis]).term(&term);
        self.tableau.push(body.at(&[term]))
    }

    pub(super) fn fact(&mut self, fact: Fact, terms: &[Rc<Term>]) -> Step<Hypothesis> {
        let (number, formula) =
            self.certificate
                .fact(&mut self.planner.store, fact, self.planner.cap)?;
        let out = self
            .tableau
            .write(Rule::Fact, &[])
            .nat(number)
            .nat(terms.len());
        terms.iter().fold(out, |out, term| out.term(term));
        Ok(self.tableau.push(Signed(true, formula.at(terms))))
    }

    /// Replaces the parameter on one side of an equation by the other side.
    pub(super) fn substitute(
        &mut self,
        equation: Hypothesis,
        side: Side,
        hypothesis: Hypothesis,
    ) -> Hypothesis {
        let sides = self.says(equation).equation().expect("it is an equation");
        let (old, new) = (&sides[side as usize], &sides[1 - side as usize]);
        assert!(
            matches!(**old, Term::Parameter(_)),
            "only a parameter is replaced"
        );
        let Signed(sign, formula) = self.says(hypothesis);
        let (result, age) = (
            Signed(*sign, formula.replacing(old, new)),
            self.tableau.age(hypothesis),
        );
        self.tableau
            .write(Rule::Subst, &[equation])
            .nat(side as usize)
            .nat(age);
        self.tableau.push(result)
    }

    /// Refutes one of the two cases of a hypothesis, and goes on with the other.
    pub(super) fn split(
        &mut self,
        hypothesis: Hypothesis,
        refuted: Side,
        refute: impl FnOnce(&mut Self, Hypothesis) -> Refutation,
    ) -> Step<Hypothesis> {
        let Parts::Either(first, second) = self.says(hypothesis).parts() else {
            unreachable!("it has two cases")
        };
        self.tableau.write(Rule::Split, &[hypothesis]);
        self.fork([first, second], refuted, refute)
    }

    /// Establishes a statement by refuting its opposite.
    pub(super) fn lemma(
        &mut self,
        Signed(sign, formula): Signed,
        refute: impl FnOnce(&mut Self, Hypothesis) -> Refutation,
    ) -> Step<Hypothesis> {
        self.certificate
            .formula(self.tableau.write(Rule::Cut, &[]), &formula);
        let cases = [true, false].map(|sign| Signed(sign, formula.clone()));
        self.fork(cases, if sign { Side::Second } else { Side::First }, refute)
    }

    fn fork(
        &mut self,
        cases: [Signed; 2],
        refuted: Side,
        refute: impl FnOnce(&mut Self, Hypothesis) -> Refutation,
    ) -> Step<Hypothesis> {
        self.tableau.forks += 1;
        if self.tableau.forks > MAX_FORKS {
            return Err(End::TooLong);
        }
        let script = self.script(cases[refuted as usize].clone(), refute)?;
        match refuted {
            Side::First => self.tableau.written.0.extend(script.0),
            Side::Second => self.tableau.waiting.push(script),
        }
        Ok(self.tableau.push(cases[1 - refuted as usize].clone()))
    }

    /// The script that refutes one more hypothesis. The tableau is left as it was.
    pub(super) fn script(
        &mut self,
        assumed: Signed,
        refute: impl FnOnce(&mut Self, Hypothesis) -> Refutation,
    ) -> Step<Bytes> {
        let tableau = &mut self.tableau;
        let (written, waiting) = (
            mem::take(&mut tableau.written),
            mem::take(&mut tableau.waiting),
        );
        let (parameters, hypothesis) = (tableau.parameters, tableau.push(assumed));
        match refute(self, hypothesis) {
            Err(End::Closed) => {}
            Err(failure) => return Err(failure),
        }
        let tableau = &mut self.tableau;
        tableau.hypotheses.truncate(hypothesis);
        tableau.parameters = parameters;
        let mut script = mem::replace(&mut tableau.written, written);
        let later = mem::replace(&mut tableau.waiting, waiting);
        script
            .0
            .extend(later.into_iter().rev().flat_map(|branch| branch.0));
        Ok(script)
    }
}
