//! Phrases joined by operators, with Lean's precedences.

use std::rc::Rc;

use super::{COMPARISON, PRODUCT, Parser, STRAY_BAR, SUM, too_deep, within_limits};
use crate::claim::error::fault;
use crate::claim::lexer::Token;
use crate::claim::limits::MAX_DEPTH;
use crate::claim::numbers::{self, Parsed, number, statement};
use crate::claim::syntax::{Comparison, Kind, Phrase, Sort};
use crate::symbols::Connective;

impl Parser<'_> {
    pub(super) fn statement(&mut self, least: u8) -> Parsed {
        let at = self.at();
        match self.phrase(least)? {
            phrase if phrase.sort != Sort::Prop && *self.peek() == Token::Bar => {
                fault(self.at(), STRAY_BAR)
            }
            phrase => statement(phrase, at),
        }
    }

    pub(super) fn number(&mut self, least: u8) -> Parsed {
        let at = self.at();
        number(self.phrase(least)?, at)
    }

    /// The longest phrase whose operators have at least this precedence.
    pub(super) fn phrase(&mut self, least: u8) -> Parsed {
        let start = self.at();
        self.nesting += 1;
        // A claim with all its brackets takes two phrases for each level.
        if self.nesting > 2 * MAX_DEPTH + 1 {
            return too_deep(start);
        }
        let mut left = within_limits(self.operand()?, start)?;
        loop {
            let at = self.at();
            let precedence = match self.peek() {
                Token::Connective(how) => how.precedence(),
                Token::Comparison(_) | Token::Divides => COMPARISON,
                Token::Plus | Token::Minus => SUM,
                Token::Times | Token::Over | Token::Modulo => PRODUCT,
                Token::Name("mod") if left.sort != Sort::Prop && !self.is_own("mod") => PRODUCT,
                Token::Caret => return fault(at, "`^` needs a number on each side"),
                _ => break,
            };
            if precedence < least {
                break;
            }
            left = within_limits(self.operation(left, start)?, at)?;
        }
        self.nesting -= 1;
        Ok(left)
    }

    /// The next operator and its right side, after a phrase that began at `start`.
    fn operation(&mut self, left: Rc<Phrase>, start: usize) -> Parsed {
        let at = self.at();
        let operator = self.advance();
        let after = self.at();
        match operator {
            Token::Connective(how) => {
                let left = statement(left, start)?;
                let right = self.statement(how.precedence() + u8::from(how == Connective::Iff))?;
                if how == Connective::Iff && *self.peek() == operator {
                    return fault(self.at(), "a chain of `↔` needs brackets");
                }
                Ok(left.connect(how, right))
            }
            Token::Comparison(how) => self.comparisons(number(left, start)?, how),
            Token::Divides => {
                let rest = numbers::division("%", self.number(SUM)?, left, start)?;
                Ok(rest.compare(Comparison::Eq, Phrase::constant(0)))
            }
            Token::Plus => Ok(numbers::sum(number(left, start)?, self.number(SUM + 1)?)),
            Token::Minus => Ok(Phrase::new(
                Kind::Subtract,
                Sort::Int,
                [number(left, start)?, self.number(SUM + 1)?],
            )),
            Token::Times => numbers::product(left, self.phrase(PRODUCT + 1)?, at),
            Token::Over => numbers::division("/", left, self.phrase(PRODUCT + 1)?, after),
            _ => numbers::division("%", left, self.phrase(PRODUCT + 1)?, after),
        }
    }

    /// `a < b`, or a chain such as `a < b <= c`, after its first sign.
    fn comparisons(&mut self, mut left: Rc<Phrase>, mut how: Comparison) -> Parsed {
        use Comparison::{Eq, Ge, Gt, Le, Lt};
        let (mut links, mut signs) = (Vec::new(), vec![how]);
        loop {
            let right = self.number(SUM)?;
            links.push(left.compare(how, right.clone()));
            let Token::Comparison(next) = *self.peek() else {
                return Ok(Phrase::chain(Connective::And, links.into_iter()));
            };
            signs.push(next);
            if ![[Eq, Lt, Le], [Eq, Gt, Ge]]
                .iter()
                .any(|way| signs.iter().all(|sign| way.contains(sign)))
            {
                return fault(
                    self.at(),
                    "a chain of comparisons must rise or fall throughout; join these with `and`",
                );
            }
            if links.len() == MAX_DEPTH {
                return too_deep(self.at());
            }
            self.advance();
            (left, how) = (right, next);
        }
    }
}
