//! From tokens to a claim, with Lean's precedences.

use std::rc::Rc;

use num_bigint::BigInt;

use super::error::{Fault, fault};
use super::lexer::{self, Token};
use super::limits::{MAX_DEFINITIONS, MAX_DEPTH, MAX_SYMBOLS};
use super::numbers::{self, Parsed, number, statement};
use super::pattern::Pattern;
use super::syntax::{Comparison, Definition, Extent, Kind, Phrase, Sort, Variable};
use super::words::{self, Meaning, Word};
use super::{Claim, Question};
use crate::symbols::{Connective, Quantifier};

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

    /// `count n < N,` or `density n,`, whose variable is then the only one, or else nothing.
    fn question(&mut self) -> Result<Question, Fault> {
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
    fn definition(&mut self) -> Result<(), Fault> {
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

    fn sort(&mut self) -> Result<Sort, Fault> {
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
    fn quantified(&mut self, how: Quantifier, is_unique: bool) -> Parsed {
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

    fn statement(&mut self, least: u8) -> Parsed {
        let at = self.at();
        match self.phrase(least)? {
            phrase if phrase.sort != Sort::Prop && *self.peek() == Token::Bar => {
                fault(self.at(), STRAY_BAR)
            }
            phrase => statement(phrase, at),
        }
    }

    fn number(&mut self, least: u8) -> Parsed {
        let at = self.at();
        number(self.phrase(least)?, at)
    }

    /// The longest phrase whose operators have at least this precedence.
    fn phrase(&mut self, least: u8) -> Parsed {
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

    fn operand(&mut self) -> Parsed {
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
