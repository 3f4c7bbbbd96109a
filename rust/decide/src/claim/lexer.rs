//! From text to tokens. Lean's symbols, their ASCII spellings and TeX's give the same tokens.

use std::ops::Range;

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::error::{Fault, fault};
use super::limits::MAX_DIGITS;
use super::syntax::Comparison;
use crate::symbols::{Connective, Function, Quantifier};

/// Only the oldest words have tokens. The others are names, so a claim's own names can hide them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    Name(&'a str),
    Number(BigUint),
    /// The value of `10^6`.
    Power(BigUint),
    /// The 2 of `2n`.
    Coefficient(BigUint),
    Quoted(&'a str),
    Function(Function),
    Comparison(Comparison),
    Connective(Connective),
    Quantifier(Quantifier),
    /// `∃!`.
    Unique,
    Truth(bool),
    Not,
    HasDigits,
    Def,
    Nat,
    Prop,
    Plus,
    Minus,
    Times,
    Over,
    Modulo,
    Divides,
    Caret,
    Bar,
    Open,
    Close,
    OpenFloor,
    CloseFloor,
    Comma,
    Colon,
    Assign,
    Semicolon,
    End,
}

/// The longest spelling that fits is read.
#[rustfmt::skip]
const SYMBOLS: &[(&str, Token)] = &[
    (r"↔ ⇔ ⟺ ⟷ <-> <=> <--> <==> \iff \leftrightarrow \Leftrightarrow", Token::Connective(Connective::Iff)),
    (r"→ ⇒ ⟹ ⟶ -> => --> ==> \to \implies \rightarrow \Rightarrow", Token::Connective(Connective::Implies)),
    (r"∧ /\ && \land \wedge", Token::Connective(Connective::And)),
    (r"∨ \/ || \lor \vee", Token::Connective(Connective::Or)),
    (r"≤ ⩽ ≦ <= \le \leq \leqslant", Token::Comparison(Comparison::Le)),
    (r"≥ ⩾ ≧ >= \ge \geq \geqslant", Token::Comparison(Comparison::Ge)),
    (r"≠ != <> \ne \neq", Token::Comparison(Comparison::Ne)),
    ("= ==", Token::Comparison(Comparison::Eq)),
    (r"< \lt", Token::Comparison(Comparison::Lt)),
    (r"> \gt", Token::Comparison(Comparison::Gt)),
    (r"∀ \forall", Token::Quantifier(Quantifier::All)),
    (r"∃ \exists", Token::Quantifier(Quantifier::Some)),
    (r"∃! exists! \exists!", Token::Unique),
    (r"¬ \neg \lnot", Token::Not),
    (r"ℕ \mathbb{N}", Token::Nat),
    (r"ℤ \mathbb{Z}", Token::Name("Int")),
    (r"ϕ \phi \varphi", Token::Name("φ")),
    ("+", Token::Plus),
    ("- −", Token::Minus),
    (r"* × · ⋅ \cdot \times", Token::Times),
    ("/", Token::Over),
    (r"% \bmod", Token::Modulo),
    (r"∣ \mid", Token::Divides),
    ("^", Token::Caret),
    ("|", Token::Bar),
    ("(", Token::Open),
    (")", Token::Close),
    (r"⌊ \lfloor", Token::OpenFloor),
    (r"⌋ \rfloor", Token::CloseFloor),
    (",", Token::Comma),
    (":=", Token::Assign),
    (r": ∈ \in", Token::Colon),
    (";", Token::Semicolon),
];

const LINE_ENDS: [char; 5] = ['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}'];

#[derive(Default)]
pub struct Lexed<'a> {
    /// Each with the byte at which it begins. The last is [`Token::End`].
    pub tokens: Vec<(usize, Token<'a>)>,
    /// The comments that begin with `--` after a token of their line.
    pub trailing: Vec<Range<usize>>,
}

pub fn lex(text: &str) -> Result<Lexed<'_>, Fault> {
    let mut lexed = Lexed::default();
    let (mut end, mut at) = (0, 0);
    loop {
        let rest = text[at..].trim_start();
        at = text.len() - rest.len();
        if rest.is_empty() {
            lexed.tokens.push((end, Token::End));
            return Ok(lexed);
        }
        if begins_comment(rest) {
            let comment = at..at + leading(rest, |c| !LINE_ENDS.contains(&c)).len();
            if end > 0 && rest.starts_with('-') && !text[end..at].contains(LINE_ENDS) {
                lexed.trailing.push(comment.clone());
            }
            at = comment.end;
        } else {
            let (length, token) = token(rest).or_else(|cause| fault(at, cause))?;
            lexed.tokens.push((at, token));
            end = at + length;
            at = end;
        }
    }
}

/// An arrow does not, and nor does the sign for the size of a set.
fn begins_comment(text: &str) -> bool {
    match text.strip_prefix('#') {
        Some(rest) => !rest.trim_start_matches(' ').starts_with('{') && !rest.starts_with(r"\{"),
        None => text.starts_with("--") && !text.trim_start_matches('-').starts_with('>'),
    }
}

/// The first token of a text, and its length.
fn token(text: &str) -> Result<(usize, Token<'_>), String> {
    let letters = |from: usize| leading(&text[from..], |c| c.is_ascii_alphabetic());
    // TeX's `\le` is not the start of `\left`, and `\/x` is an `or`.
    let fits = |spelling: &&str| {
        text.starts_with(spelling)
            && (!spelling.ends_with(|c: char| c.is_ascii_alphabetic())
                || letters(spelling.len()).is_empty())
    };
    let symbols = SYMBOLS.iter().flat_map(|(spellings, token)| {
        spellings
            .split(' ')
            .filter(fits)
            .map(move |spelling| (spelling.len(), token))
    });
    // In `n/\phi` the backslash belongs to the name.
    if text.starts_with(r"/\phi") || text.starts_with(r"/\varphi") {
        return Ok((1, Token::Over));
    }
    if text.starts_with("---") {
        return Err("an arrow has one or two dashes, and a comment has a space before `>`".into());
    }
    if let Some((length, token)) = symbols.max_by_key(|(length, _)| *length) {
        return Ok((length, token.clone()));
    }
    match text.chars().next().unwrap_or_default() {
        '0'..='9' => number(text),
        '"' => match text[1..].split_once(['"', '\n']) {
            Some((quoted, _)) if text[1 + quoted.len()..].starts_with('"') => {
                Ok((quoted.len() + 2, Token::Quoted(quoted)))
            }
            _ => Err("this quotation mark is never closed".into()),
        },
        '\\' => Err(format!(
            "`\\{}` is not among the symbols of claims",
            letters(1)
        )),
        first if begins_name(first) => {
            let name = leading(text, |c| {
                begins_name(c) || matches!(c, '0'..='9' | '₀'..='₉' | '\'')
            });
            Ok((name.len(), word(name)))
        }
        stray => Err(advice(stray)),
    }
}

fn leading(text: &str, belongs: impl Fn(char) -> bool) -> &str {
    &text[..text.find(|c| !belongs(c)).unwrap_or(text.len())]
}

fn begins_name(c: char) -> bool {
    c.is_ascii_alphabetic() || c == '_' || ('α'..='ω').contains(&c) && c != 'λ'
}

fn word(name: &str) -> Token<'_> {
    match name {
        "forall" => Token::Quantifier(Quantifier::All),
        "exists" => Token::Quantifier(Quantifier::Some),
        "and" => Token::Connective(Connective::And),
        "or" => Token::Connective(Connective::Or),
        "not" => Token::Not,
        "True" | "true" => Token::Truth(true),
        "False" | "false" => Token::Truth(false),
        "HasDigits" => Token::HasDigits,
        "def" => Token::Def,
        "Nat" => Token::Nat,
        "Prop" => Token::Prop,
        _ => {
            let function = Function::PUBLIC.into_iter().find(|f| f.name() == name);
            function.map_or(Token::Name(name), Token::Function)
        }
    }
}

/// Reads `1000`, `1_000`, `10^3` or `1e3`.
fn number(text: &str) -> Result<(usize, Token<'_>), String> {
    let too_long = || format!("a constant may have at most {MAX_DIGITS} digits");
    let numeral = |text| {
        let digits = leading(text, |c| c.is_ascii_digit() || c == '_');
        let value = digits
            .parse::<BigUint>()
            .map_err(|_| "`^` needs a number on each side")?;
        Ok::<_, String>((value, &text[digits.len()..]))
    };
    let raised = |base: BigUint, text| {
        let (exponent, rest) = numeral(text)?;
        let fits = |&exponent: &u32| u64::from(exponent) * base.bits() <= 8 * MAX_DIGITS as u64;
        Ok::<_, String>((
            base.pow(exponent.to_u32().filter(fits).ok_or_else(too_long)?),
            rest,
        ))
    };
    let is_digit = |c: char| c.is_ascii_digit();
    let (mut value, mut rest) = numeral(text)?;
    let (plain, mut token): (_, fn(_) -> _) = (rest, Token::Number);
    if let Some(exponent) = rest.trim_start().strip_prefix('^') {
        ((value, rest), token) = (raised(value, exponent.trim_start())?, Token::Power);
    } else if let Some(exponent) = rest
        .strip_prefix(['e', 'E'])
        .filter(|text| text.starts_with(is_digit))
    {
        let (scale, after) = raised(10u8.into(), exponent)?;
        (value, rest) = (value * scale, after);
    }
    if value >= BigUint::from(10u8).pow(MAX_DIGITS as u32) {
        return Err(too_long());
    }
    if rest.starts_with(begins_name) {
        // `10^2n`, `0x10` and `1e-3` each have another reading.
        let exponent = rest
            .strip_prefix(['e', 'E'])
            .and_then(|text| text.strip_prefix(['+', '-']));
        if rest != plain
            || value.bits() == 0
            || exponent.is_some_and(|text| text.starts_with(is_digit))
        {
            return Err(
                "a name follows this number; write a multiple as 2 * n, and a power as 10^6".into(),
            );
        }
        token = Token::Coefficient;
    }
    if rest.starts_with(",0") && leading(&rest[1..], |c| c.is_ascii_digit()).len() == 3 {
        return Err("a comma does not group digits; write 1000 or 1_000".into());
    }
    Ok((text.len() - rest.len(), token(value)))
}

fn advice(stray: char) -> String {
    let hint = match stray {
        '#' => "a claim has no sets; for the size of one, write `count n < N, …`",
        '–' | '—' => "write `-` for a minus, `->` for an arrow, and `#` before a comment",
        '.' => "numbers are whole, and a comma follows the variables of a quantifier",
        '&' => "write `and` or `∧`",
        '!' | '~' => "write `not` or `¬`",
        '≡' => "write a congruence as `a % 3 = 1`",
        '[' | ']' | '{' | '}' => "only round brackets group",
        '“' | '”' | '\'' => "a pattern stands between plain double quotes",
        '\u{fffd}' => "the text is not UTF-8",
        _ => return format!("unexpected character {stray:?}"),
    };
    format!("unexpected `{stray}`: {hint}")
}
