//! Formulas as a certificate holds them, and how a tableau takes them apart.

use std::hash::{Hash, Hasher};
use std::rc::Rc;

use crate::claim::pattern::Pattern;
use crate::symbols::{Connective, Quantifier, Term};

/// A table's number in the [`Store`](crate::plan::store::Store).
pub type TableId = usize;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Relation {
    Eq,
    Lt,
    Le,
    Table(TableId),
    HasDigits(Rc<Pattern>),
}

/// The name of a bound variable. It serves messages alone, so all names are equal.
#[derive(Clone, Debug, Default)]
pub struct Name(pub Rc<str>);

impl Name {
    /// The name of a natural variable, or those of an integer's two parts.
    pub fn of(variable: &str, is_integer: bool) -> Vec<Self> {
        let marks: &[&str] = if is_integer { &["⁺", "⁻"] } else { &[""] };
        Vec::from_iter(
            marks
                .iter()
                .map(|mark| Self(format!("{variable}{mark}").into())),
        )
    }

    /// What the value of a function is called.
    pub fn value_of(function: &str) -> String {
        match function {
            "/" | "%" => format!("(… {function} …)"),
            _ => format!("{function}(…)"),
        }
    }

    pub fn is_value(&self) -> bool {
        self.0.contains('…')
    }

    /// Whether the claim's text has this variable.
    pub fn is_typed(&self) -> bool {
        !self.0.is_empty() && !self.is_value()
    }
}

impl PartialEq for Name {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Name {}

impl Hash for Name {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

/// Variables are de Bruijn indices: 0 belongs to the innermost quantifier.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Formula {
    Truth(bool),
    Atom(Relation, Vec<Rc<Term>>),
    Not(Rc<Formula>),
    Connect(Connective, Rc<Formula>, Rc<Formula>),
    Quantify(Quantifier, Name, Rc<Formula>),
}

impl Formula {
    pub fn equation(left: &Rc<Term>, right: &Rc<Term>) -> Rc<Self> {
        Self::Atom(Relation::Eq, vec![left.clone(), right.clone()]).into()
    }

    /// A table applied to these variables.
    pub fn table(table: TableId, variables: impl IntoIterator<Item = usize>) -> Rc<Self> {
        let terms = variables
            .into_iter()
            .map(|index| Term::Variable(index).into());
        Self::Atom(Relation::Table(table), terms.collect()).into()
    }

    pub fn connect(self: Rc<Self>, how: Connective, right: Rc<Self>) -> Rc<Self> {
        Self::Connect(how, self, right).into()
    }

    pub fn implies(self: Rc<Self>, conclusion: Rc<Self>) -> Rc<Self> {
        self.connect(Connective::Implies, conclusion)
    }

    /// Whether it or one of the formulas in it passes the test.
    pub fn any(&self, test: &impl Fn(&Self) -> bool) -> bool {
        test(self)
            || match self {
                Self::Truth(_) | Self::Atom(..) => false,
                Self::Not(body) | Self::Quantify(_, _, body) => body.any(test),
                Self::Connect(_, left, right) => left.any(test) || right.any(test),
            }
    }

    pub fn each_term(&self, visit: &mut impl FnMut(&Rc<Term>)) {
        match self {
            Self::Truth(_) => {}
            Self::Atom(_, terms) => terms.iter().for_each(visit),
            Self::Not(body) | Self::Quantify(_, _, body) => body.each_term(visit),
            Self::Connect(_, left, right) => {
                [left, right].iter().for_each(|part| part.each_term(visit))
            }
        }
    }

    /// Whether a part of one of its terms passes the test.
    pub fn has(&self, test: &impl Fn(&Term) -> bool) -> bool {
        self.any(
            &|part| matches!(part, Self::Atom(_, terms) if terms.iter().any(|term| term.any(test))),
        )
    }

    /// Rewrites each term, knowing how many quantifiers stand above it.
    fn map(&self, depth: usize, image: &impl Fn(&Term, usize) -> Option<Rc<Term>>) -> Rc<Self> {
        Rc::new(match self {
            Self::Truth(truth) => Self::Truth(*truth),
            Self::Atom(relation, terms) => {
                let terms = terms
                    .iter()
                    .map(|term| term.map(&mut |part| image(part, depth)));
                Self::Atom(relation.clone(), terms.collect())
            }
            Self::Not(body) => Self::Not(body.map(depth, image)),
            Self::Connect(how, left, right) => {
                Self::Connect(*how, left.map(depth, image), right.map(depth, image))
            }
            Self::Quantify(how, name, body) => {
                Self::Quantify(*how, name.clone(), body.map(depth + 1, image))
            }
        })
    }

    /// Puts term `i` in the place of loose variable `i`.
    pub fn at(&self, terms: &[Rc<Term>]) -> Rc<Self> {
        self.map(0, &|part, depth| match *part {
            Term::Variable(index) if index >= depth => Some(terms[index - depth].clone()),
            _ => None,
        })
    }

    /// Puts one term in the place of another.
    pub fn replacing(&self, old: &Term, new: &Rc<Term>) -> Rc<Self> {
        self.map(0, &|part, _| (part == old).then(|| new.clone()))
    }

    /// The terms of an atom.
    pub fn terms(&self) -> &[Rc<Term>] {
        let Self::Atom(_, terms) = self else {
            unreachable!("it is an atom")
        };
        terms
    }

    /// An atom with one of its terms changed.
    pub fn with_term(&self, place: usize, term: Rc<Term>) -> Rc<Self> {
        let mut atom = self.clone();
        if let Self::Atom(_, terms) = &mut atom {
            terms[place] = term;
        }
        atom.into()
    }
}

/// That a formula is true, or that it is false.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Signed(pub bool, pub Rc<Formula>);

/// What a signed formula says.
pub enum Parts {
    Truth(bool),
    Atom,
    Same(Signed),
    Both(Signed, Signed),
    Either(Signed, Signed),
    /// The body holds of some number, or of every one.
    Quantified(Quantifier, Name, Signed),
}

impl Signed {
    pub fn opposite(&self) -> Self {
        Self(!self.0, self.1.clone())
    }

    pub fn at(&self, terms: &[Rc<Term>]) -> Self {
        Self(self.0, self.1.at(terms))
    }

    pub fn replacing(&self, old: &Term, new: &Rc<Term>) -> Self {
        Self(self.0, self.1.replacing(old, new))
    }

    /// That all of them hold.
    pub fn all(conjuncts: &[Self]) -> Self {
        let formulas = conjuncts.iter().map(Self::formula).rev();
        let joined = formulas.reduce(|rest, first| first.connect(Connective::And, rest));
        Self(true, joined.unwrap_or_else(|| Formula::Truth(true).into()))
    }

    /// The two sides, if it affirms an equation.
    pub fn equation(&self) -> Option<&[Rc<Term>]> {
        match (self.0, &*self.1) {
            (true, Formula::Atom(Relation::Eq, sides)) => Some(sides),
            _ => None,
        }
    }

    /// The same statement as an unsigned formula.
    pub fn formula(&self) -> Rc<Formula> {
        if self.0 {
            self.1.clone()
        } else {
            Formula::Not(self.1.clone()).into()
        }
    }

    pub fn parts(&self) -> Parts {
        let sign = self.0;
        match &*self.1 {
            Formula::Truth(truth) => Parts::Truth(*truth == sign),
            Formula::Atom(..) => Parts::Atom,
            Formula::Not(body) => Parts::Same(Self(!sign, body.clone())),
            Formula::Connect(how, left, right) => {
                let (a, b) = (left.clone(), right.clone());
                let (is_both, first, second) = match how {
                    Connective::And => (sign, Self(sign, a), Self(sign, b)),
                    Connective::Or => (!sign, Self(sign, a), Self(sign, b)),
                    Connective::Implies => (!sign, Self(!sign, a), Self(sign, b)),
                    Connective::Iff => (
                        sign,
                        Self(sign, a.clone().implies(b.clone())),
                        Self(sign, b.implies(a)),
                    ),
                };
                if is_both {
                    Parts::Both(first, second)
                } else {
                    Parts::Either(first, second)
                }
            }
            Formula::Quantify(how, name, body) => {
                let how = if (*how == Quantifier::All) == sign {
                    Quantifier::All
                } else {
                    Quantifier::Some
                };
                Parts::Quantified(how, name.clone(), Self(sign, body.clone()))
            }
        }
    }
}
