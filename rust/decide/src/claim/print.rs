//! A claim as Lean reads it.

use std::fmt;
use std::rc::Rc;

use super::parser::{COMPARISON, NEGATION, PRODUCT, SUM};
use super::syntax::{Comparison, Definition, Kind, Phrase, Sort, Variable};
use super::{Claim, words};
use crate::symbols::{Connective, Quantifier};

/// The precedences of a function with its arguments, and of what needs no brackets anywhere.
const APPLICATION: u8 = 90;
const ARGUMENT: u8 = 100;

impl fmt::Display for Claim {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut printer = Printer::new(self);
        self.free
            .iter()
            .for_each(|variable| _ = printer.bind(variable));
        out.write_str(&printer.statement(&self.formula, 0, true))
    }
}

pub fn is_listed(list: &str, name: &str) -> bool {
    list.split_whitespace().any(|word| word == name)
}

/// A name, between `«` and `»` if Lean would not read it as one.
pub fn identifier(name: &str) -> String {
    match is_listed(include_str!("reserved.txt"), name) || !name.starts_with(char::is_alphabetic) {
        true => format!("«{name}»"),
        false => name.into(),
    }
}

fn bracket(text: String, needed: bool) -> String {
    if needed { format!("({text})") } else { text }
}

/// The symbol of a word that stands between its arguments.
fn operator(named: &Definition) -> Option<&'static str> {
    named
        .word
        .map(|word| word.lean)
        .filter(|symbol| ["/", "%"].contains(symbol))
}

/// Whether Lean would find no sort in this arithmetic, and take it for natural.
fn is_numeral(phrase: &Phrase) -> bool {
    let is_arithmetic = matches!(
        phrase.kind,
        Kind::Constant(_) | Kind::Add | Kind::Subtract | Kind::Negate | Kind::Times(_)
    ) || matches!(&phrase.kind, Kind::Call(named) if phrase.sort == Sort::Int && operator(named).is_some());
    is_arithmetic && phrase.parts.iter().all(|part| is_numeral(part))
}

pub struct Printer<'a> {
    claim: &'a Claim,
    scope: Vec<(Variable, String)>,
}

impl<'a> Printer<'a> {
    pub fn new(claim: &'a Claim) -> Self {
        Self {
            claim,
            scope: Vec::new(),
        }
    }

    /// The name of one of the claim's definitions. Only `Int` cannot be hidden, since casts use it.
    pub fn defined(&self, named: &Definition) -> String {
        identifier(if named.name == "Int" {
            "Int?"
        } else {
            &named.name
        })
    }

    /// A name that would hide another gets primes.
    fn bind(&mut self, variable: &Variable) -> String {
        let mut name = variable.0.name.clone();
        while name == "Int"
            || words::find(&name, Sort::Nat).is_some()
            || self.scope.iter().any(|(_, known)| *known == name)
            || self
                .claim
                .definitions
                .iter()
                .any(|named| named.name == name)
        {
            name.push('\'');
        }
        self.scope.push((variable.clone(), name.clone()));
        identifier(&name)
    }

    /// `a b : Nat`, for variables of one sort.
    pub fn bind_all(&mut self, variables: &[Variable]) -> String {
        let names = Vec::from_iter(variables.iter().map(|variable| self.bind(variable)));
        format!("{} : {:?}", names.join(" "), variables[0].0.sort)
    }

    fn call(&mut self, named: &Definition, arguments: &[Rc<Phrase>]) -> String {
        let mut text = match named.word {
            Some(word) if word.lean.is_empty() => format!("{} q", word.name),
            Some(word) => word.lean.into(),
            None => self.defined(named) + " q",
        };
        for (argument, parameter) in arguments.iter().zip(&named.parameters) {
            text = text + " " + &self.number(argument, parameter.0.sort, ARGUMENT);
        }
        text
    }

    /// A number where one of this sort is wanted. Casts stand at the leaves of sums.
    pub fn number(&mut self, phrase: &Phrase, sort: Sort, least: u8) -> String {
        let parts = &phrase.parts;
        let mut infix = |symbol: &str, precedence: u8| {
            let left = self.number(&parts[0], sort, precedence);
            (
                format!(
                    "{left} {symbol} {}",
                    self.number(&parts[1], sort, precedence + 1)
                ),
                precedence,
            )
        };
        let (text, precedence) = match &phrase.kind {
            Kind::Constant(value) => (value.to_string(), ARGUMENT),
            Kind::Add => infix("+", SUM),
            Kind::Subtract => infix("-", SUM),
            Kind::Call(named) if phrase.sort == sort && operator(named).is_some() => {
                infix(operator(named).unwrap_or_default(), PRODUCT)
            }
            Kind::Negate => (
                format!("-{}", self.number(&parts[0], sort, APPLICATION)),
                NEGATION,
            ),
            Kind::Times(factor) => (
                format!("{factor} * {}", self.number(&parts[0], sort, PRODUCT + 1)),
                PRODUCT,
            ),
            _ if phrase.sort < sort => {
                // Where an operation has both sorts, Lean would cast its arguments instead.
                let is_open =
                    |named: &Definition| named.word.is_some_and(|word| word.parameters.len() == 2);
                let text = self.number(phrase, Sort::Nat, 0);
                match &phrase.kind {
                    Kind::Call(named) if is_open(named) => {
                        (format!("(({text} : Nat) : Int)"), ARGUMENT)
                    }
                    Kind::If => (format!("(({text} : Nat) : Int)"), ARGUMENT),
                    _ => (format!("({text} : Int)"), ARGUMENT),
                }
            }
            Kind::Variable(variable) => {
                let found = self.scope.iter().rfind(|(known, _)| known == variable);
                (
                    identifier(&found.expect("the parser binds every variable").1),
                    ARGUMENT,
                )
            }
            Kind::Apply(function) => (
                format!(
                    "{} {}",
                    function.name(),
                    self.number(&parts[0], Sort::Nat, ARGUMENT)
                ),
                APPLICATION,
            ),
            Kind::Natural(_) => (
                format!("Int.toNat {}", self.number(&parts[0], Sort::Int, ARGUMENT)),
                APPLICATION,
            ),
            Kind::Call(named) if sort == Sort::Int && named.word.is_some() && parts.len() == 2 => {
                (format!("({} : Int)", self.call(named, parts)), ARGUMENT)
            }
            Kind::Call(named) => (self.call(named, parts), APPLICATION),
            Kind::If => {
                let condition = self.statement(&parts[0], 0, true);
                let [first, second] = [1, 2].map(|index| self.number(&parts[index], sort, 0));
                match format!("if {condition} then {first} else {second}") {
                    text if sort == Sort::Int => (format!("({text} : Int)"), ARGUMENT),
                    text => (text, 0),
                }
            }
            _ => unreachable!("it is a whole number"),
        };
        bracket(text, precedence < least)
    }

    /// A quantifier reaches as far as it can, so it needs brackets unless it comes last.
    pub fn statement(&mut self, phrase: &Phrase, least: u8, is_last: bool) -> String {
        let parts = &phrase.parts;
        match &phrase.kind {
            Kind::Truth(true) => "True".into(),
            Kind::Truth(false) => "False".into(),
            Kind::Compare(how) => {
                let symbol = match how {
                    Comparison::Eq => '=',
                    Comparison::Ne => '≠',
                    Comparison::Lt => '<',
                    Comparison::Le => '≤',
                    Comparison::Gt => '>',
                    Comparison::Ge => '≥',
                };
                let sort = parts[0].sort.max(parts[1].sort);
                let [mut left, right] =
                    [0, 1].map(|index| self.number(&parts[index], sort, COMPARISON));
                if sort == Sort::Int && parts.iter().all(|part| is_numeral(part)) {
                    left = format!("({left} : Int)");
                }
                bracket(format!("{left} {symbol} {right}"), least == ARGUMENT)
            }
            Kind::HasDigits(pattern) => format!(
                "HasDigits {} \"{}\"",
                self.number(&parts[0], Sort::Nat, ARGUMENT),
                pattern.text
            ),
            Kind::Call(named) => self.call(named, parts),
            Kind::Not => format!("¬ {}", self.statement(&parts[0], ARGUMENT, false)),
            Kind::If => {
                let [condition, first, second] =
                    [0, 1, 2].map(|index| self.statement(&parts[index], 0, true));
                bracket(
                    format!("if {condition} then {first} else {second}"),
                    !is_last,
                )
            }
            Kind::Connect(how) => {
                let symbol = match how {
                    Connective::And => '∧',
                    Connective::Or => '∨',
                    Connective::Implies => '→',
                    Connective::Iff => '↔',
                };
                let needed = how.precedence() < least;
                let left = self.statement(&parts[0], how.precedence() + 1, false);
                let right = self.statement(
                    &parts[1],
                    how.precedence() + u8::from(*how == Connective::Iff),
                    is_last || needed,
                );
                bracket(format!("{left} {symbol} {right}"), needed)
            }
            Kind::Quantify(how, first) => {
                let (mut variables, mut body) = (vec![first.clone()], &parts[0]);
                while let Kind::Quantify(next, variable) = &body.kind
                    && (next, variable.0.sort) == (how, first.0.sort)
                {
                    variables.push(variable.clone());
                    body = &body.parts[0];
                }
                let symbol = if *how == Quantifier::All {
                    '∀'
                } else {
                    '∃'
                };
                let (outer, binders) = (self.scope.len(), self.bind_all(&variables));
                let text = format!("{symbol} {binders}, {}", self.statement(body, 0, true));
                self.scope.truncate(outer);
                bracket(text, !is_last)
            }
            _ => unreachable!("it is a statement"),
        }
    }
}
