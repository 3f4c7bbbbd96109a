//! What brings names into a claim: its question, its definitions and its quantifiers.

use std::rc::Rc;

use super::{Parser, SUM, too_deep};
use crate::claim::Question;
use crate::claim::error::{Fault, fault};
use crate::claim::lexer::Token;
use crate::claim::limits::{MAX_DEFINITIONS, MAX_DEPTH};
use crate::claim::numbers::{self, Parsed};
use crate::claim::syntax::{Comparison, Definition, Phrase, Sort, Variable};
use crate::symbols::{Connective, Quantifier};

impl Parser<'_> {
    /// `count n < N,` or `density n,`, whose variable is then the only one, or else nothing.
    pub(super) fn question(&mut self) -> Result<Question, Fault> {
        let (&Token::Name(word @ ("count" | "density")), &Token::Name(name)) =
            (self.peek(), self.ahead(1))
        else {
            self.free = Some(Vec::new());
            return Ok(Question::Solve);
        };
        if self.is_own(word) {
            self.free = Some(Vec::new());
            return Ok(Question::Solve);
        }
        self.tokens.truncate(self.tokens.len() - 2);
        let mut question = Question::Density;
        if word == "count" {
            let at = self.at();
            let bound = match self.advance() {
                Token::Comparison(how @ (Comparison::Lt | Comparison::Le)) => {
                    let bound = self.number(SUM)?.value();
                    bound.map(|bound| bound + u8::from(how == Comparison::Le))
                }
                _ => None,
            };
            let Some(bound) = bound.and_then(|bound| bound.to_biguint()) else {
                return fault(at, "expected a constant bound, as in `count n < 10^6,`");
            };
            question = Question::Count(bound);
        }
        self.expect(
            &Token::Comma,
            &format!("a comma: `{word}` takes one natural variable"),
        )?;
        self.bound.push(Variable::new(name, Some(Sort::Nat)));
        Ok(question)
    }

    /// `def Name a b := …`, after the `def`. The parameters may be written `(a, b)` or `(a b : Int)`.
    pub(super) fn definition(&mut self) -> Result<(), Fault> {
        let at = self.at();
        let Token::Name(name) = self.advance() else {
            return fault(at, "expected a new name for the predicate or function");
        };
        if ["IsGreedy", "hq"].contains(&name) || self.defined(name).is_some() {
            return fault(at, format!("`{name}` is already defined"));
        }
        if self.definitions.len() == MAX_DEFINITIONS {
            return fault(
                at,
                format!("there may be at most {MAX_DEFINITIONS} definitions"),
            );
        }
        let parameters = self.binders(false)?;
        let declared = match self.take(&Token::Colon) {
            true if self.take(&Token::Prop) => Some(Sort::Prop),
            true => Some(self.sort()?),
            false => None,
        };
        self.expect(&Token::Assign, "`:=`")?;
        self.bound.clone_from(&parameters);
        let body = match declared {
            None => self.phrase(0)?,
            Some(Sort::Prop) => self.statement(0)?,
            Some(Sort::Nat) => numbers::natural(self.number(0)?, ""),
            Some(_) => self.number(0)?,
        };
        self.bound.clear();
        self.take(&Token::Semicolon);
        self.definitions.push(Rc::new(Definition {
            name: name.into(),
            parameters,
            value: None,
            sort: declared.unwrap_or(body.sort),
            body,
            word: None,
        }));
        Ok(())
    }

    pub(super) fn sort(&mut self) -> Result<Sort, Fault> {
        let at = self.at();
        match self.advance() {
            Token::Nat => Ok(Sort::Nat),
            Token::Name("Int") => Ok(Sort::Int),
            _ => fault(
                at,
                "expected `Nat` or `Int`, or a comma in place of the colon",
            ),
        }
    }

    /// New variables, bare or in brackets. They are not yet in scope. After a quantifier, bare ones
    /// may have commas between them and a sort after them.
    fn binders(&mut self, is_quantifier: bool) -> Result<Vec<Variable>, Fault> {
        let mut listed: Vec<(&str, Option<Sort>)> = Vec::new();
        let (mut in_brackets, mut group) = (false, 0);
        loop {
            match *self.peek() {
                Token::Name(name) if listed.iter().any(|(known, _)| *known == name) => {
                    return fault(self.at(), format!("`{name}` is listed twice"));
                }
                Token::Name(_) if listed.len() == MAX_DEPTH => return too_deep(self.at()),
                // `forall n in Nat,` would otherwise bind `in`.
                Token::Name("in")
                    if group < listed.len()
                        && matches!(self.ahead(1), Token::Name(_) | Token::Nat) =>
                {
                    return fault(
                        self.at(),
                        "write a sort as `n : Nat` or `n ∈ ℤ`, and a range as `n < 10`",
                    );
                }
                Token::Name(name) => listed.push((name, None)),
                Token::Open if !in_brackets => (in_brackets, group) = (true, listed.len()),
                Token::Close if in_brackets => in_brackets = false,
                Token::Comma if in_brackets => {}
                // No statement is a name and then a comma or a colon.
                Token::Comma
                    if is_quantifier
                        && matches!((self.ahead(1), self.ahead(2)), (Token::Name(name), Token::Comma | Token::Colon) if self.defined(name).is_none()) =>
                    {}
                Token::Colon if in_brackets || is_quantifier => {
                    self.advance();
                    let sort = self.sort()?;
                    let first = if in_brackets { group } else { 0 };
                    for (_, declared) in &mut listed[first..] {
                        declared.get_or_insert(sort);
                    }
                    group = listed.len();
                    continue;
                }
                _ if in_brackets => return fault(self.at(), "expected a variable or `)`"),
                _ => break,
            }
            self.advance();
        }
        self.has_undeclared |= listed.iter().any(|(_, declared)| declared.is_none());
        Ok(Vec::from_iter(
            listed
                .into_iter()
                .map(|(name, declared)| Variable::new(name, declared)),
        ))
    }

    /// The variables after a quantifier, their bound if they have one, and the body.
    /// In `∀ i j < n,` the bound holds of each variable.
    pub(super) fn quantified(&mut self, how: Quantifier, is_unique: bool) -> Parsed {
        let at = self.at();
        let variables = self.binders(true)?;
        if variables.is_empty() {
            return fault(at, "expected a variable");
        }
        let mut range = None;
        if let Token::Comparison(how) = *self.peek() {
            self.advance();
            let own = |token: &Token| variables.iter().any(|v| *token == Token::Name(&v.0.name));
            let mut depth = 0;
            let mut bound = self.tokens.iter().rev().take_while(|(_, token)| {
                depth += i32::from(*token == Token::Open) - i32::from(*token == Token::Close);
                depth > 0 || *token != Token::Comma
            });
            if let Some((at, _)) = bound.find(|(_, token)| own(token)) {
                return fault(
                    *at,
                    "expected a comma before this: a bound cannot use its own variable",
                );
            }
            range = Some((how, self.number(SUM)?));
        }
        self.expect(&Token::Comma, "a comma after the variables")?;
        self.bound.extend(variables.clone());
        let body = self.statement(0)?;
        self.bound.truncate(self.bound.len() - variables.len());
        let guarded = |body: Rc<Phrase>, variable: &Variable| match range.clone() {
            Some((order, limit)) => variable
                .phrase()
                .compare(order, limit)
                .connect(how.guard(), body),
            None => body,
        };
        let one = |body: Rc<Phrase>, how, variable: &Variable| {
            body.quantify(how, std::slice::from_ref(variable))
        };
        match &variables[..] {
            all if !is_unique => Ok(all
                .iter()
                .rfold(body, |body, v| one(guarded(body, v), how, v))),
            [only] => {
                let (body, other) = (
                    guarded(body, only),
                    Variable::new(&only.0.name, Some(only.0.sort)),
                );
                let same = other.phrase().compare(Comparison::Eq, only.phrase());
                let alone = body
                    .with(&variables, &[other.phrase()])
                    .connect(Connective::Implies, same);
                Ok(one(
                    body.connect(Connective::And, one(alone, Quantifier::All, &other)),
                    how,
                    only,
                ))
            }
            _ => fault(at, "`exists!` takes one variable"),
        }
    }
}
