//! From tokens to a claim.

mod declarations;
mod operands;
mod operators;

use std::rc::Rc;

use num_bigint::BigInt;

use super::Claim;
use super::error::{Fault, fault};
use super::lexer::{self, Token};
use super::limits::{MAX_DEPTH, MAX_SYMBOLS};
use super::numbers::Parsed;
use super::syntax::{Definition, Extent, Phrase, Sort, Variable};
use super::words::{Meaning, Word};

const NOT: u8 = 40;
pub const COMPARISON: u8 = 50;
pub const SUM: u8 = 65;
pub const PRODUCT: u8 = 70;
pub const NEGATION: u8 = 75;

const STRAY_BAR: &str =
    "this `|` closes nothing; write `or` for a choice, and `n % 3 = 0` for a multiple";

fn within_limits(phrase: Rc<Phrase>, at: usize) -> Parsed {
    let Extent { symbols, depth } = phrase.extent(&[]);
    if depth > MAX_DEPTH {
        return too_deep(at);
    }
    if symbols > MAX_SYMBOLS {
        return fault(
            at,
            format!(
                "a claim may have at most {MAX_SYMBOLS} symbols, with its definitions written out"
            ),
        );
    }
    Ok(phrase)
}

fn too_deep<T>(at: usize) -> Result<T, Fault> {
    fault(
        at,
        format!("a claim may be nested at most {MAX_DEPTH} deep"),
    )
}

#[derive(Default)]
struct Parser<'a> {
    /// What is left to read, last first. The end is never taken.
    tokens: Vec<(usize, Token<'a>)>,
    definitions: Vec<Rc<Definition>>,
    bound: Vec<Variable>,
    /// The free variables, in order of appearance. A definition or a count may have none.
    free: Option<Vec<Variable>>,
    nesting: usize,
    /// Whether this is inside `floor` or `round`, where `phi` is the golden ratio.
    is_rounding: bool,
    has_undeclared: bool,
}

pub fn parse(tokens: Vec<(usize, Token)>) -> Result<Claim, Fault> {
    let has_minus = tokens.iter().any(|(_, token)| *token == Token::Minus);
    let mut parser = Parser::new(tokens);
    while parser.take(&Token::Def) {
        parser.definition()?;
    }
    if *parser.peek() == Token::End {
        return fault(
            parser.at(),
            "expected a claim, such as: forall n, q(q(n)) = n -> n = 0",
        );
    }
    let question = parser.question()?;
    let formula = parser.statement(0)?;
    parser.take(&Token::Semicolon);
    let cause = match parser.peek() {
        Token::End => {
            return Ok(Claim {
                formula,
                free: parser.free.unwrap_or(parser.bound),
                definitions: parser.definitions,
                question,
                assumes_naturals: has_minus && parser.has_undeclared,
            });
        }
        Token::Close => "this bracket closes nothing",
        Token::Bar => STRAY_BAR,
        Token::Def => "definitions come before the claim",
        Token::Comma => {
            "a comma cannot follow a statement; write `and`, or bound several variables as in `forall m n > 0,`"
        }
        Token::Colon => "a sort is declared after a quantifier's variables, or as in (d : Int)",
        _ => "expected a connective, or the end of the claim",
    };
    fault(parser.at(), cause)
}

/// The definition of a word, for this divisor if it has one.
pub fn meaning(word: &'static Word, divisor: &BigInt) -> Rc<Definition> {
    let (text, value) = match word.meaning {
        Meaning::Graph(text) => (text, Some(word.sort)),
        Meaning::NaturalGraph(text) => (text, Some(Sort::Nat)),
        Meaning::Term(text) => (text, None),
    };
    let named = ["a", "b"].iter().zip(word.parameters);
    let parameters = Vec::from_iter(named.map(|(name, &sort)| Variable::new(name, Some(sort))));
    let value = value.map(|sort| Variable::new("y", Some(sort)));
    let body = lexer::lex(text).and_then(|mut lexed| {
        for (_, token) in lexed
            .tokens
            .iter_mut()
            .filter(|(_, token)| *token == Token::Name("C"))
        {
            *token = Token::Number(divisor.magnitude().clone());
        }
        let mut parser = Parser::new(lexed.tokens);
        parser
            .bound
            .extend(parameters.iter().chain(&value).cloned());
        parser.phrase(0)
    });
    Rc::new(Definition {
        name: word.name.into(),
        parameters,
        value,
        body: body.unwrap_or_else(|Fault { cause, .. }| panic!("{}: {cause}", word.name)),
        sort: word.sort,
        word: Some(word),
    })
}

impl<'a> Parser<'a> {
    fn new(mut tokens: Vec<(usize, Token<'a>)>) -> Self {
        tokens.reverse();
        Self {
            tokens,
            ..Self::default()
        }
    }

    /// The token so many places after the next one.
    fn ahead(&self, places: usize) -> &Token<'a> {
        &self.tokens[self.tokens.len().saturating_sub(1 + places)].1
    }

    fn peek(&self) -> &Token<'a> {
        self.ahead(0)
    }

    fn at(&self) -> usize {
        self.tokens[self.tokens.len() - 1].0
    }

    fn advance(&mut self) -> Token<'a> {
        let token = self.peek().clone();
        self.tokens.truncate(1.max(self.tokens.len() - 1));
        token
    }

    fn take(&mut self, token: &Token) -> bool {
        let found = self.peek() == token;
        if found {
            self.advance();
        }
        found
    }

    fn expect(&mut self, token: &Token, what: &str) -> Result<(), Fault> {
        match self.take(token) {
            true => Ok(()),
            false => fault(self.at(), format!("expected {what}")),
        }
    }

    fn defined(&self, name: &str) -> Option<Rc<Definition>> {
        self.definitions
            .iter()
            .find(|known| known.name == name)
            .cloned()
    }

    fn in_scope(&self, name: &str) -> Option<&Variable> {
        let mut known = self.bound.iter().rev().chain(self.free.iter().flatten());
        known.find(|variable| variable.0.name == name)
    }

    /// Whether the claim has given this name a meaning, which hides any that is built in.
    fn is_own(&self, name: &str) -> bool {
        self.in_scope(name).is_some() || self.defined(name).is_some()
    }
}
