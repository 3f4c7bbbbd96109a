//! Random claims with bounded quantifiers, against brute force.

use std::collections::HashSet;
use std::fmt;
use std::sync::LazyLock;

use fastrand::Rng;
use golden_queens_decide::{Decision, Limits, Undecided};

use crate::small;

/// The greedy rule, played without any automaton.
pub static ROWS: LazyLock<Vec<u64>> = LazyLock::new(|| {
    let mut attacked: [HashSet<i64>; 3] = Default::default();
    let mut lowest = 0;
    let place = |column: i64| {
        let lines = |row: i64| [row, row - column, row + column];
        let is_free = |row: &i64| {
            attacked
                .iter()
                .zip(lines(*row))
                .all(|(taken, line)| !taken.contains(&line))
        };
        lowest = (lowest..).find(|row| !attacked[0].contains(row)).unwrap();
        let row = (lowest..).find(is_free).unwrap();
        for (taken, line) in attacked.iter_mut().zip(lines(row)) {
            taken.insert(line);
        }
        row as u64
    };
    (0..3000).map(place).collect()
});

fn zeckendorf(mut n: u64) -> String {
    let weights = std::iter::successors(Some((1, 2)), |&(a, b)| (b <= n).then_some((b, a + b)));
    let weights: Vec<u64> = weights.map(|(a, _)| a).collect();
    let digit = |&weight: &u64| {
        n.checked_sub(weight)
            .map(|rest| n = rest)
            .map_or('0', |()| '1')
    };
    String::from_iter(weights.iter().rev().map(digit))
        .trim_start_matches('0')
        .into()
}

type Named<F> = (&'static str, F);
type Function = Named<fn(u64) -> u64>;
type Comparison = Named<fn(&u64, &u64) -> bool>;
type Connective = Named<fn(bool, bool) -> bool>;
type Pattern = Named<fn(&str) -> bool>;

const PHI: f64 = 1.618_033_988_749_895;
const Q: Function = ("q", |n| ROWS[n as usize]);
const FUNCTIONS: [Function; 7] = [
    Q,
    Q,
    Q,
    Q,
    ("floorMulPhi", |n| (n as f64 * PHI) as u64),
    ("floorDivPhi", |n| (n as f64 / PHI) as u64),
    ("2 *", |n| 2 * n),
];
const COMPARISONS: [Comparison; 7] = [
    ("=", u64::eq),
    ("=", u64::eq),
    ("≠", u64::ne),
    ("<", u64::lt),
    ("<=", u64::le),
    (">", u64::gt),
    ("≥", u64::ge),
];
const CONNECTIVES: [Connective; 4] = [
    ("and", |a, b| a && b),
    ("∨", |a, b| a || b),
    ("->", |a, b| !a || b),
    ("↔", |a, b| a == b),
];
const PATTERNS: [Pattern; 4] = [
    ("(0|1)*0", |digits| digits.ends_with('0')),
    ("10*", |digits| digits.matches('1').count() == 1),
    ("(1|0)+01(00)?", |digits| {
        digits.ends_with("01") || digits.ends_with("0100")
    }),
    ("((0|1)(0|1))*", |digits| digits.len() % 2 == 0),
];

enum Term {
    Variable(usize),
    Constant(u64),
    Sum(Box<[Term; 2]>),
    Apply(Function, Box<Term>),
}

enum Formula {
    Truth(bool),
    Compare(Comparison, [Term; 2]),
    Digits(Pattern, Term),
    Not(Box<Formula>),
    Connect(Connective, Box<[Formula; 2]>),
    /// Whether it is `∀`, the variable, its bound, and the body.
    Bounded(bool, usize, Term, Box<Formula>),
}

pub fn pick<T: Copy>(random: &mut Rng, choices: &[T]) -> T {
    choices[random.usize(..choices.len())]
}

impl Term {
    fn random(random: &mut Rng, scope: usize, depth: u32) -> Self {
        match random.u8(..if depth == 0 { 4 } else { 9 }) {
            0..3 if scope > 0 => Self::Variable(random.usize(..scope)),
            0..4 => Self::Constant(pick(random, &[0, 1, 1, 2, 3, 4, 7, 12, 33, 50])),
            4..6 => Self::Sum(
                [(); 2]
                    .map(|()| Self::random(random, scope, depth - 1))
                    .into(),
            ),
            _ => Self::Apply(
                pick(random, &FUNCTIONS),
                Self::random(random, scope, depth - 1).into(),
            ),
        }
    }

    fn value(&self, values: &[u64]) -> u64 {
        match self {
            Self::Variable(number) => values[*number],
            Self::Constant(value) => *value,
            Self::Sum(parts) => parts.iter().map(|part| part.value(values)).sum(),
            Self::Apply((_, function), argument) => function(argument.value(values)),
        }
    }
}

impl Formula {
    fn random(random: &mut Rng, scope: usize, depth: u32) -> Self {
        match random.u8(if depth == 0 { 0..12 } else { 9..30 }) {
            0 => Self::Truth(random.bool()),
            1 => Self::Digits(pick(random, &PATTERNS), Term::random(random, scope, 1)),
            2..12 => Self::Compare(
                pick(random, &COMPARISONS),
                [2, 1].map(|depth| Term::random(random, scope, depth)),
            ),
            12..14 => Self::Not(Self::random(random, scope, depth - 1).into()),
            14..22 => Self::Connect(
                pick(random, &CONNECTIVES),
                [(); 2]
                    .map(|()| Self::random(random, scope, depth - 1))
                    .into(),
            ),
            _ => Self::bounded(random, scope, depth),
        }
    }

    fn bounded(random: &mut Rng, scope: usize, depth: u32) -> Self {
        Self::Bounded(
            random.bool(),
            scope,
            Term::random(random, scope, 0),
            Self::random(random, scope + 1, depth - 1).into(),
        )
    }

    fn holds(&self, values: &[u64]) -> bool {
        match self {
            Self::Truth(truth) => *truth,
            Self::Compare((_, compare), [a, b]) => compare(&a.value(values), &b.value(values)),
            Self::Digits((_, matches), term) => matches(&zeckendorf(term.value(values))),
            Self::Not(body) => !body.holds(values),
            Self::Connect((_, connect), parts) => {
                connect(parts[0].holds(values), parts[1].holds(values))
            }
            Self::Bounded(is_all, ..) => self.exception(values).is_some() != *is_all,
        }
    }

    /// The least counterexample to a `∀`, or the least witness of a `∃`.
    fn exception(&self, values: &[u64]) -> Option<u64> {
        let Self::Bounded(is_all, _, bound, body) = self else {
            return None;
        };
        (0..bound.value(values)).find(|&value| body.holds(&[values, &[value]].concat()) != *is_all)
    }
}

impl fmt::Display for Term {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Variable(number) => write!(out, "x{number}"),
            Self::Constant(value) => write!(out, "{value}"),
            Self::Sum(parts) => write!(out, "({} + {})", parts[0], parts[1]),
            Self::Apply((name, _), argument) => write!(out, "({name} {argument})"),
        }
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Truth(truth) => write!(out, "{truth}"),
            Self::Compare((name, _), [a, b]) => write!(out, "{a} {name} {b}"),
            Self::Digits((pattern, _), term) => write!(out, "HasDigits {term} \"{pattern}\""),
            Self::Not(body) => write!(out, "not {body}"),
            Self::Connect((name, _), parts) => write!(out, "({} {name} {})", parts[0], parts[1]),
            Self::Bounded(is_all, variable, bound, body) => {
                write!(
                    out,
                    "({} x{variable} < {bound}, {body})",
                    if *is_all { "∀" } else { "∃" }
                )
            }
        }
    }
}

pub fn attempt(text: &str) -> Option<Decision> {
    let limits = Limits {
        states: 20_000,
        time: None,
    };
    match Decision::new(text.parse().unwrap(), limits) {
        Err(Undecided::States { .. } | Undecided::Width { .. } | Undecided::Arithmetic { .. }) => {
            None
        }
        decided => Some(decided.unwrap_or_else(|reason| panic!("{text}: {reason}"))),
    }
}

/// A claim about all pairs or some, or with one of the two left free.
pub fn unbounded(seed: u64) -> Option<Decision> {
    let random = &mut Rng::with_seed(seed);
    let outer = pick(random, &["∀ x0,", "∃ x0,", ""]);
    let inner = pick(random, &["∀ x1,", "∃ x1,", "∀ x1 > x0,", "∃ x1 > x0,"]);
    attempt(&format!(
        "{outer} {inner} {}",
        Formula::random(random, 2, 2)
    ))
}

/// How many claims each test draws.
pub fn count() -> u64 {
    std::env::var("QUEENS_CLAIMS").map_or(150, |count| count.parse().unwrap())
}

/// A claim with so many free variables, decided and compared with brute force, unless it is hard.
pub fn checked(seed: u64, free: usize) -> Option<Decision> {
    const BOUND: u64 = 9;
    let formula = Formula::bounded(&mut Rng::with_seed(seed), free, 4 - free.min(1) as u32);
    let bounds = String::from_iter((0..free).map(|number| format!("x{number} < {BOUND} and ")));
    let text = format!("{bounds}{formula}");
    let mut decision = attempt(&text)?;
    let tuple = |index: u64| {
        Vec::from_iter(
            (0..free as u32)
                .rev()
                .map(|place| index / BOUND.pow(place) % BOUND),
        )
    };
    let mut expected = Vec::from_iter((0..BOUND.pow(free as u32)).map(tuple));
    expected.retain(|values| formula.holds(values));
    assert_eq!(decision.count(), Some(expected.len().into()), "{text}");
    assert_eq!(
        Vec::from_iter(decision.solutions(100).iter().map(|values| small(values))),
        expected,
        "{text}"
    );
    if let Some(found) = decision.counterexample().filter(|found| found.is_least) {
        assert_eq!(
            Some(found.values[0].1.clone()),
            formula.exception(&[]).map(Into::into),
            "{text}"
        );
    }
    Some(decision)
}

/// Writing a certificate replays its script by Lean's rules, and panics at a wrong step.
fn agree(free: usize) {
    let count = count();
    let mut proved = [0, 0];
    for mut decision in (0..count).filter_map(|seed| checked(seed, free)) {
        let printed = decision.claim().to_string();
        assert_eq!(
            printed
                .parse::<golden_queens_decide::Claim>()
                .unwrap()
                .to_string(),
            printed
        );
        proved[usize::from(decision.holds())] += u64::from(decision.theorem().is_ok());
    }
    assert!(
        proved[0] + proved[1] >= count * 3 / 4,
        "only {proved:?} were proved"
    );
    assert!(
        proved.iter().all(|&each| each >= count / 10),
        "{proved:?} is one-sided"
    );
}

#[test]
fn closed_claims_agree_with_brute_force() {
    agree(0);
}

#[test]
fn sets_of_numbers_agree_with_brute_force() {
    agree(1);
}

#[test]
fn sets_of_pairs_agree_with_brute_force() {
    agree(2);
}

/// No brute force knows these answers, but a wrong one would have no proof.
#[test]
fn claims_without_bounds_have_proofs() {
    let (mut proved, mut too_large) = (0, 0);
    for mut decision in (0..150).filter_map(unbounded) {
        match decision.theorem() {
            Ok(_) => proved += 1,
            // The theorem of an infinite set is a claim of its own, which may pass the cap.
            Err(Undecided::States { .. }) if decision.count().is_none() => too_large += 1,
            Err(reason) => panic!("{}: {reason}", decision.claim()),
        }
    }
    assert_eq!((proved, too_large), (141, 2));
}
