//! The symbols of the core language, into which every claim is lowered and which certificates hold.

use std::rc::Rc;

use num_bigint::BigUint;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Function {
    Q,
    FloorMulPhi,
    FloorDivPhi,
    /// `⌊(n+1)/φ⌋`, which only the library's certificate uses.
    G,
}

impl Function {
    /// Those that a claim may use, in the order of the library's tables.
    pub const PUBLIC: [Self; 3] = [Self::Q, Self::FloorMulPhi, Self::FloorDivPhi];

    pub fn name(self) -> &'static str {
        match self {
            Self::Q => "q",
            Self::FloorMulPhi => "floorMulPhi",
            Self::FloorDivPhi => "floorDivPhi",
            Self::G => "G",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Connective {
    And,
    Or,
    Implies,
    Iff,
}

impl Connective {
    /// Lean's precedence.
    pub fn precedence(self) -> u8 {
        match self {
            Self::And => 35,
            Self::Or => 30,
            Self::Implies => 25,
            Self::Iff => 20,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Quantifier {
    All,
    Some,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Term {
    /// A de Bruijn index: 0 belongs to the innermost quantifier.
    Variable(usize),
    /// A free variable of the claim, or a number that a plan or a proof has named.
    Parameter(usize),
    Constant(BigUint),
    Add(Rc<Term>, Rc<Term>),
    Times(u32, Rc<Term>),
    Apply(Function, Rc<Term>),
}

impl Quantifier {
    pub fn opposite(self) -> Self {
        match self {
            Self::All => Self::Some,
            Self::Some => Self::All,
        }
    }

    /// What joins a guard to the body: `∀ x, G → B` and `∃ x, G ∧ B`.
    pub fn guard(self) -> Connective {
        match self {
            Self::All => Connective::Implies,
            Self::Some => Connective::And,
        }
    }
}

impl Term {
    pub fn size(&self) -> usize {
        match self {
            Self::Variable(_) | Self::Parameter(_) | Self::Constant(_) => 1,
            Self::Add(left, right) => 1 + left.size() + right.size(),
            Self::Times(_, term) | Self::Apply(_, term) => 1 + term.size(),
        }
    }

    pub fn constant(value: impl Into<BigUint>) -> Rc<Self> {
        Rc::new(Self::Constant(value.into()))
    }

    /// Whether it or one of its parts passes the test.
    pub fn any(&self, test: &impl Fn(&Self) -> bool) -> bool {
        test(self)
            || match self {
                Self::Variable(_) | Self::Parameter(_) | Self::Constant(_) => false,
                Self::Add(left, right) => left.any(test) || right.any(test),
                Self::Times(_, term) | Self::Apply(_, term) => term.any(test),
            }
    }

    /// Whether it has no parameter, and so one value.
    pub fn is_ground(&self) -> bool {
        !self.any(&|part| matches!(part, Self::Parameter(_)))
    }

    /// Replaces the largest parts for which `image` gives a term.
    pub fn map(self: &Rc<Self>, image: &mut impl FnMut(&Rc<Self>) -> Option<Rc<Self>>) -> Rc<Self> {
        image(self).unwrap_or_else(|| match &**self {
            Self::Variable(_) | Self::Parameter(_) | Self::Constant(_) => self.clone(),
            Self::Add(left, right) => Self::Add(left.map(image), right.map(image)).into(),
            Self::Times(factor, term) => Self::Times(*factor, term.map(image)).into(),
            Self::Apply(function, term) => Self::Apply(*function, term.map(image)).into(),
        })
    }

    /// The term, in brackets if its precedence is below `least`. An argument has precedence 3.
    pub fn text(&self, least: u8, name: &impl Fn(usize) -> String) -> String {
        let (text, precedence) = match self {
            Self::Variable(number) | Self::Parameter(number) => (name(*number), 3),
            Self::Constant(value) => (value.to_string(), 3),
            Self::Add(left, right) => (
                format!("{} + {}", left.text(0, name), right.text(1, name)),
                0,
            ),
            Self::Times(factor, term) => (format!("{factor} * {}", term.text(2, name)), 1),
            Self::Apply(function, term) => {
                (format!("{} {}", function.name(), term.text(3, name)), 2)
            }
        };
        if precedence < least {
            format!("({text})")
        } else {
            text
        }
    }
}
