//! The language of claims.

mod error;
mod lean_file;
mod lexer;
pub mod limits;
mod lower;
mod numbers;
pub mod obligations;
mod parser;
pub mod pattern;
mod print;
pub mod syntax;
mod words;

use std::ops::Range;
use std::rc::Rc;
use std::str::FromStr;

pub use error::SyntaxError;
use error::{Fault, fault};
pub use lean_file::is_unchanged_lean_file;
use lexer::Token;
use limits::MAX_BYTES;
use num_bigint::BigUint;
use syntax::{Definition, Phrase, Sort, Variable};

/// What is asked of a claim.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    /// Whether it holds, or for which values of its free variables.
    Solve,
    /// For how many values below this bound.
    Count(BigUint),
    /// For what share of all values.
    Density,
}

/// A first-order claim about `q`, perhaps with free variables.
///
/// It prints in Lean's symbols.
///
/// ```
/// use golden_queens_decide::Claim;
///
/// let claim: Claim = "forall n, q(q(n)) = n -> n = 0".parse()?;
/// assert_eq!(claim.to_string(), "∀ n : Nat, q (q n) = n → n = 0");
/// # Ok::<(), golden_queens_decide::SyntaxError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Claim {
    pub(crate) formula: Rc<Phrase>,
    /// The free variables, in order of appearance.
    pub(crate) free: Vec<Variable>,
    pub(crate) definitions: Vec<Rc<Definition>>,
    question: Question,
    assumes_naturals: bool,
}

impl Claim {
    /// The names of its free variables, in order of appearance.
    pub fn variables(&self) -> impl ExactSizeIterator<Item = &str> {
        self.free.iter().map(|variable| variable.0.name.as_str())
    }

    /// What is asked of it.
    pub fn question(&self) -> &Question {
        &self.question
    }

    /// Whether it has a minus sign, and a variable that is natural only because it is not declared.
    pub fn assumes_naturals(&self) -> bool {
        self.assumes_naturals
    }

    /// Whether a free variable is an integer.
    pub fn has_signed_solutions(&self) -> bool {
        self.free
            .iter()
            .any(|variable| variable.0.sort == Sort::Int)
    }

    /// A statement without free variables, in the same definitions.
    pub(crate) fn restated(&self, formula: Rc<Phrase>) -> Self {
        Self {
            formula,
            free: Vec::new(),
            question: Question::Solve,
            ..self.clone()
        }
    }
}

/// Whether the text is a claim too when this comment's `--` is a slip for `-`. A comment that would
/// bring in a variable of several letters is prose.
fn may_be_minus(text: &str, tokens: &[(usize, Token)], comment: &Range<usize>) -> bool {
    let said = format!(
        "-{}",
        text[comment.clone()].trim_start_matches('-').trim_start()
    );
    let said = lexer::lex(&said).unwrap_or_default().tokens;
    let [said @ .., _end] = &said[..] else {
        return false;
    };
    let (before, after) = tokens.split_at(
        tokens.partition_point(|(at, token)| *at < comment.start && *token != Token::End),
    );
    let is_prose = |name: &str| {
        name.chars().count() > 1 && !tokens.iter().any(|(_, known)| *known == Token::Name(name))
    };
    said.len() > 1
        && parser::parse([before, said, after].concat())
            .is_ok_and(|other| !other.variables().any(is_prose))
}

fn read(text: &str) -> Result<Claim, Fault> {
    if let Some((at, _)) = text.char_indices().find(|&(at, _)| at >= MAX_BYTES) {
        return fault(at, format!("a claim may have at most {MAX_BYTES} bytes"));
    }
    let lexer::Lexed { tokens, trailing } = lexer::lex(text)?;
    match trailing
        .iter()
        .find(|comment| may_be_minus(text, &tokens, comment))
    {
        Some(comment) => fault(
            comment.start,
            "this could be a comment or a part of the claim; write `#` before a comment, or one `-`",
        ),
        None => parser::parse(tokens),
    }
}

impl FromStr for Claim {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        read(text).map_err(|fault| SyntaxError::new(text, fault))
    }
}
