//! What stands between operators: variables, constants, brackets and applications.

use std::rc::Rc;

use super::{NEGATION, NOT, Parser, SUM};
use crate::claim::error::{Fault, fault};
use crate::claim::lexer::Token;
use crate::claim::numbers::{self, Parsed, number};
use crate::claim::pattern::Pattern;
use crate::claim::syntax::{Kind, Phrase, Sort, Variable};
use crate::claim::words;
use crate::symbols::Quantifier;

impl<'a> Parser<'a> {
    pub(super) fn operand(&mut self) -> Parsed {
        let at = self.at();
        match *self.peek() {
            Token::Name(name) if self.in_scope(name).is_none() => return self.named(name),
            Token::Name(_)
            | Token::Number(_)
            | Token::Power(_)
            | Token::Open
            | Token::OpenFloor => return self.simple(),
            _ => {}
        }
        match self.advance() {
            Token::Truth(truth) => Ok(Phrase::new(Kind::Truth(truth), Sort::Prop, [])),
            Token::Not => Ok(self.statement(NOT)?.not()),
            Token::Minus => Ok(self.number(NEGATION)?.negated()),
            Token::Coefficient(factor) => {
                numbers::product(Phrase::constant(factor), self.phrase(NEGATION)?, at)
            }
            Token::Bar => {
                let inside = self.number(SUM)?;
                self.expect(&Token::Bar, "the closing `|`")?;
                Ok(numbers::word("abs", vec![inside]))
            }
            Token::Quantifier(how) => self.quantified(how, false),
            Token::Unique => self.quantified(Quantifier::Some, true),
            Token::Function(function) => Ok(numbers::apply(function, self.argument(Sort::Nat)?)),
            Token::HasDigits => self.has_digits(),
            Token::End => fault(at, "the claim ends too soon"),
            _ => fault(at, "expected a number, a variable or a statement"),
        }
    }

    /// What begins with a name that is no variable yet. A word is known by what follows it, so a
    /// free variable may have its name.
    fn named(&mut self, name: &'a str) -> Parsed {
        let at = self.at();
        if let Some(named) = self.defined(name) {
            self.advance();
            let arguments = self.arguments(name, named.parameters.len(), named.sort, at)?;
            return Ok(numbers::call(named, arguments));
        }
        let is_applied = match self.ahead(1) {
            Token::Name(next @ ("then" | "else" | "mod")) => self.is_own(next),
            Token::Open
            | Token::Name(_)
            | Token::Number(_)
            | Token::Power(_)
            | Token::Quoted(_) => true,
            Token::Function(_)
            | Token::OpenFloor
            | Token::HasDigits
            | Token::Truth(_)
            | Token::Not => true,
            Token::Quantifier(_) | Token::Unique | Token::Coefficient(_) => true,
            Token::Minus | Token::Bar => name == "if",
            _ => false,
        };
        if !is_applied {
            return self.simple();
        }
        self.advance();
        match (name, words::find(name, Sort::Nat)) {
            ("if", _) => self.conditional(),
            ("floor" | "round", _) => {
                self.expect(&Token::Open, "`(`")?;
                self.rounded(name, &Token::Close)
            }
            (_, Some(word)) => Ok(numbers::word(
                name,
                self.arguments(name, word.parameters.len(), word.sort, at)?,
            )),
            _ => fault(
                at,
                format!("{name} is not defined: {}", words::advice(name)),
            ),
        }
    }

    /// `C then a else b`, of numbers or of statements. As in Lean, `b` reaches as far as it can.
    fn conditional(&mut self) -> Parsed {
        let condition = self.statement(0)?;
        self.expect(&Token::Name("then"), "`then`")?;
        let at = self.at();
        let first = self.phrase(0)?;
        self.expect(&Token::Name("else"), "`else`; without one, write `A -> B`")?;
        let (first, second) = match first.sort {
            Sort::Prop => (first, self.statement(0)?),
            _ => (number(first, at)?, self.number(SUM)?),
        };
        Ok(Phrase::new(
            Kind::If,
            first.sort.max(second.sort),
            [condition, first, second],
        ))
    }

    /// The inside of `floor(…)`, `⌊…⌋` or `round(…)`, and its end.
    fn rounded(&mut self, name: &str, end: &Token) -> Parsed {
        let (at, outside) = (self.at(), std::mem::replace(&mut self.is_rounding, true));
        let real = self.phrase(0)?;
        self.is_rounding = outside;
        self.expect(end, "the closing bracket")?;
        numbers::rounded(name, real, at)
    }

    /// A variable, a constant or a bracket.
    fn simple(&mut self) -> Parsed {
        let at = self.at();
        match self.advance() {
            Token::Number(value) | Token::Power(value) => Ok(Phrase::constant(value)),
            Token::Name(name @ ("phi" | "φ")) if self.is_rounding && !self.is_own(name) => {
                let is_squared = self.take(&Token::Caret);
                if is_squared {
                    self.expect(&Token::Number(2u8.into()), "2, the only power of phi")?;
                }
                Ok(numbers::phi(is_squared))
            }
            Token::Name(name) => self.variable(name, None, at),
            Token::OpenFloor => self.rounded("floor", &Token::CloseFloor),
            Token::Open => {
                let inside = self.ascribed()?;
                self.expect(&Token::Close, "`)`")?;
                Ok(inside)
            }
            _ => fault(
                at,
                "expected an argument: a variable, a constant, or a term in brackets",
            ),
        }
    }

    /// A phrase in brackets. `d : Int` declares a new free variable, and is Lean's cast otherwise.
    fn ascribed(&mut self) -> Parsed {
        let at = self.at();
        if let (&Token::Name(name), Token::Colon) = (self.peek(), self.ahead(1))
            && !self.bound.iter().any(|variable| variable.0.name == name)
        {
            self.tokens.truncate(self.tokens.len() - 2);
            let sort = self.sort()?;
            return self.variable(name, Some(sort), at);
        }
        let inside = self.phrase(0)?;
        if self.take(&Token::Colon) && self.sort()? < number(inside.clone(), at)?.sort {
            return fault(at, "this is an integer, and may be negative");
        }
        Ok(inside)
    }

    /// An argument without brackets around the list, of something of this sort.
    fn argument(&mut self, of: Sort) -> Parsed {
        let at = self.at();
        if of != Sort::Prop && matches!(self.peek(), Token::Power(_)) {
            return fault(
                at,
                "Lean reads `q 2^3` as `(q 2)^3`; put the power in brackets",
            );
        }
        number(self.simple()?, at)
    }

    fn variable(&mut self, name: &str, declared: Option<Sort>, at: usize) -> Parsed {
        if let Some(variable) = self.in_scope(name) {
            if declared.is_some_and(|sort| sort != variable.0.sort) {
                return fault(at, format!("declare `{name}` once, where it first appears"));
            }
            return Ok(variable.phrase());
        }
        if let Some(named) = self.defined(name) {
            return match named.sort {
                Sort::Prop => fault(
                    at,
                    format!("expected a number here, but `{name}` is a predicate"),
                ),
                _ if named.parameters.is_empty() => Ok(numbers::call(named, Vec::new())),
                _ => fault(at, format!("put `{name}` and its arguments in brackets")),
            };
        }
        let Some(free) = &mut self.free else {
            return fault(
                at,
                format!(
                    "`{name}` is not a parameter of this definition or count, and no quantifier binds it"
                ),
            );
        };
        self.has_undeclared |= declared.is_none();
        free.push(Variable::new(name, declared));
        Ok(free[free.len() - 1].phrase())
    }

    /// `a b` or `(a, b)`, after the name of something of this sort.
    fn arguments(
        &mut self,
        name: &str,
        wanted: usize,
        of: Sort,
        at: usize,
    ) -> Result<Vec<Rc<Phrase>>, Fault> {
        let mut arguments = Vec::new();
        if wanted > 0 && self.take(&Token::Open) {
            while arguments.is_empty() || self.take(&Token::Comma) {
                let at = self.at();
                arguments.push(number(self.ascribed()?, at)?);
            }
            self.expect(&Token::Close, "`)`")?;
        }
        while arguments.len() < wanted
            && matches!(
                self.peek(),
                Token::Name(_)
                    | Token::Number(_)
                    | Token::Power(_)
                    | Token::Open
                    | Token::OpenFloor
            )
        {
            arguments.push(self.argument(of)?);
        }
        if arguments.len() != wanted {
            let plural = if wanted == 1 { "" } else { "s" };
            return fault(
                at,
                format!(
                    "`{name}` takes {wanted} argument{plural}, not {}",
                    arguments.len()
                ),
            );
        }
        Ok(arguments)
    }

    /// `HasDigits n "10*"` or `HasDigits(n, "10*")`, after the name.
    fn has_digits(&mut self) -> Parsed {
        let mut in_brackets = self.take(&Token::Open);
        let term = if in_brackets {
            self.number(0)?
        } else {
            self.argument(Sort::Prop)?
        };
        if in_brackets && !self.take(&Token::Comma) {
            self.expect(&Token::Close, "a comma or `)`")?;
            in_brackets = false;
        }
        let at = self.at();
        let Token::Quoted(text) = self.advance() else {
            return fault(
                at,
                "expected a pattern in double quotes, such as \"1(00)*\"",
            );
        };
        let pattern = Pattern::parse(text, at + 1)?.into();
        if in_brackets {
            self.expect(&Token::Close, "`)`")?;
        }
        Ok(Phrase::new(
            Kind::HasDigits(pattern),
            Sort::Prop,
            [numbers::natural(term, "HasDigits")],
        ))
    }
}
