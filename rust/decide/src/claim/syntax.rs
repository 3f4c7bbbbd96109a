//! A claim as it was typed.

use std::rc::Rc;

use num_bigint::{BigInt, BigUint, Sign};

use super::pattern::Pattern;
use super::words::Word;
use crate::symbols::{Connective, Function, Quantifier};

/// What a phrase stands for. Of two numbers, the greater sort holds both.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sort {
    Nat,
    Int,
    /// A multiple of φ, on its way to `floor` or `round`.
    Real,
    Prop,
}

#[derive(Debug)]
pub struct Binder {
    pub name: String,
    pub sort: Sort,
    /// Whether the text gives its sort.
    pub is_declared: bool,
}

/// Each place that binds a variable makes one of its own, whatever its name.
#[derive(Clone, Debug)]
pub struct Variable(pub Rc<Binder>);

impl Variable {
    /// Without a declared sort, it is natural.
    pub fn new(name: &str, declared: Option<Sort>) -> Self {
        Self(Rc::new(Binder {
            name: name.into(),
            sort: declared.unwrap_or(Sort::Nat),
            is_declared: declared.is_some(),
        }))
    }

    pub fn phrase(&self) -> Rc<Phrase> {
        Phrase::new(Kind::Variable(self.clone()), self.0.sort, [])
    }
}

impl PartialEq for Variable {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    Eq,
    Ne,
    Lt,
    Le,
    Gt,
    Ge,
}

#[derive(Clone, Debug)]
pub enum Kind {
    Variable(Variable),
    Constant(BigUint),
    Add,
    Subtract,
    Negate,
    Times(u32),
    Apply(Function),
    /// An integer in the place of a natural argument of the function with this name.
    Natural(Rc<str>),
    /// φ itself, with no part; or its one part times φ or over φ, with the floor of that.
    Golden(Function),
    Call(Rc<Definition>),
    If,
    Truth(bool),
    Compare(Comparison),
    HasDigits(Rc<Pattern>),
    Not,
    Connect(Connective),
    Quantify(Quantifier, Variable),
}

/// A number or a statement.
#[derive(Clone, Debug)]
pub struct Phrase {
    pub kind: Kind,
    pub sort: Sort,
    pub parts: Vec<Rc<Phrase>>,
}

/// A predicate or a function: the claim's own, or one of the [`words`](super::words).
#[derive(Clone, Debug)]
pub struct Definition {
    pub name: String,
    pub parameters: Vec<Variable>,
    /// The variable for its value, if the body is the function's graph.
    pub value: Option<Variable>,
    pub body: Rc<Phrase>,
    pub sort: Sort,
    pub word: Option<&'static Word>,
}

impl Definition {
    /// The body at these arguments.
    pub fn at(&self, arguments: &[Rc<Phrase>]) -> Rc<Phrase> {
        self.body.with(&self.parameters, arguments)
    }
}

/// How large a phrase is, with the claim's definitions written out.
#[derive(Clone, Copy)]
pub struct Extent {
    pub symbols: usize,
    pub depth: usize,
}

impl Phrase {
    pub fn new(kind: Kind, sort: Sort, parts: impl Into<Vec<Rc<Self>>>) -> Rc<Self> {
        let parts = parts.into();
        Rc::new(Self { kind, sort, parts })
    }

    pub fn constant(value: impl Into<BigInt>) -> Rc<Self> {
        let (sign, size) = value.into().into_parts();
        let size = Self::new(Kind::Constant(size), Sort::Nat, []);
        match sign {
            Sign::Minus => size.negated(),
            _ => size,
        }
    }

    pub fn negated(self: Rc<Self>) -> Rc<Self> {
        Self::new(Kind::Negate, Sort::Int, [self])
    }

    pub fn compare(self: Rc<Self>, how: Comparison, right: Rc<Self>) -> Rc<Self> {
        Self::new(Kind::Compare(how), Sort::Prop, [self, right])
    }

    pub fn connect(self: Rc<Self>, how: Connective, right: Rc<Self>) -> Rc<Self> {
        Self::new(Kind::Connect(how), Sort::Prop, [self, right])
    }

    pub fn not(self: Rc<Self>) -> Rc<Self> {
        Self::new(Kind::Not, Sort::Prop, [self])
    }

    pub fn quantify(self: Rc<Self>, how: Quantifier, variables: &[Variable]) -> Rc<Self> {
        variables.iter().rfold(self, |body, variable| {
            Self::new(Kind::Quantify(how, variable.clone()), Sort::Prop, [body])
        })
    }

    /// The parts, of which there is at least one, joined from the right.
    pub fn chain(how: Connective, parts: impl DoubleEndedIterator<Item = Rc<Self>>) -> Rc<Self> {
        let joined = parts.rev().reduce(|rest, part| part.connect(how, rest));
        joined.expect("there is a part")
    }

    /// Whether it or one of its parts passes the test.
    pub fn any(&self, test: &impl Fn(&Self) -> bool) -> bool {
        test(self) || self.parts.iter().any(|part| part.any(test))
    }

    pub fn mentions(&self, variable: &Variable) -> bool {
        self.any(&|part| matches!(&part.kind, Kind::Variable(known) if known == variable))
    }

    /// Its value, if it is made of constants, `+`, `-` and `*`.
    pub fn value(&self) -> Option<BigInt> {
        let part = |index: usize| self.parts[index].value();
        Some(match &self.kind {
            Kind::Constant(value) => value.clone().into(),
            Kind::Add => part(0)? + part(1)?,
            Kind::Subtract => part(0)? - part(1)?,
            Kind::Negate => -part(0)?,
            Kind::Times(factor) => part(0)? * factor,
            Kind::Call(named) if self.parts.is_empty() => named.body.value()?,
            _ => return None,
        })
    }

    /// Puts numbers in the place of variables. It must bind no variable of those numbers.
    pub fn with(self: &Rc<Self>, variables: &[Variable], values: &[Rc<Self>]) -> Rc<Self> {
        if let Kind::Variable(variable) = &self.kind {
            let place = variables.iter().position(|known| known == variable);
            return place.map_or(self, |place| &values[place]).clone();
        }
        let parts = self.parts.iter().map(|part| part.with(variables, values));
        Self::new(self.kind.clone(), self.sort, Vec::from_iter(parts))
    }

    /// `given` has the extents of the arguments that parameters stand for.
    pub fn extent(&self, given: &[(&Variable, Extent)]) -> Extent {
        let mut parts = Vec::from_iter(self.parts.iter().map(|part| part.extent(given)));
        match &self.kind {
            Kind::Variable(variable) => {
                if let Some((_, extent)) = given.iter().find(|(known, _)| *known == variable) {
                    return *extent;
                }
            }
            Kind::Call(named) if named.word.is_none() => {
                let arguments = Vec::from_iter(named.parameters.iter().zip(parts.clone()));
                parts.push(named.body.extent(&arguments));
            }
            // Its condition is lowered twice.
            Kind::If => parts.push(parts[0]),
            _ => {}
        }
        Extent {
            symbols: 1 + parts.iter().map(|part| part.symbols).sum::<usize>(),
            depth: 1 + parts.iter().map(|part| part.depth).max().unwrap_or(0),
        }
    }
}
