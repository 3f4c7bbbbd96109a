//! The operations on numbers: what they accept, and of which sort they are.

use std::rc::Rc;

use num_bigint::Sign;
use num_traits::ToPrimitive;

use super::error::{Fault, fault};
use super::limits::MAX_FACTOR;
use super::syntax::{Definition, Kind, Phrase, Sort};
use super::{parser, words};
use crate::symbols::Function;

pub type Parsed = Result<Rc<Phrase>, Fault>;

const ONLY_FLOORS: &str = "phi stands only in floor or round of n*phi, n/phi or n*phi^2";

pub fn number(phrase: Rc<Phrase>, at: usize) -> Parsed {
    match phrase.sort {
        Sort::Nat | Sort::Int => Ok(phrase),
        Sort::Real => fault(at, ONLY_FLOORS),
        Sort::Prop => fault(at, "expected a number here, but this is a statement"),
    }
}

pub fn statement(phrase: Rc<Phrase>, at: usize) -> Parsed {
    match phrase.sort {
        Sort::Prop => Ok(phrase),
        _ => fault(at, "expected a statement here, but this is a number"),
    }
}

/// A number as a natural argument of this function. An integer raises an obligation.
pub fn natural(number: Rc<Phrase>, of: &str) -> Rc<Phrase> {
    match number.sort {
        Sort::Int => Phrase::new(Kind::Natural(of.into()), Sort::Nat, [number]),
        _ => number,
    }
}

pub fn sum(left: Rc<Phrase>, right: Rc<Phrase>) -> Rc<Phrase> {
    Phrase::new(Kind::Add, left.sort.max(right.sort), [left, right])
}

pub fn apply(function: Function, argument: Rc<Phrase>) -> Rc<Phrase> {
    Phrase::new(
        Kind::Apply(function),
        Sort::Nat,
        [natural(argument, function.name())],
    )
}

pub fn call(named: Rc<Definition>, arguments: Vec<Rc<Phrase>>) -> Rc<Phrase> {
    let fitted = arguments
        .into_iter()
        .zip(&named.parameters)
        .map(|(argument, parameter)| match parameter.0.sort {
            Sort::Nat => natural(argument, &named.name),
            _ => argument,
        });
    let (parts, sort) = (Vec::from_iter(fitted), named.sort);
    Phrase::new(Kind::Call(named), sort, parts)
}

/// One of the [`words`], which must exist, at as many arguments as it takes.
pub fn word(name: &str, arguments: Vec<Rc<Phrase>>) -> Rc<Phrase> {
    let sort = arguments
        .iter()
        .fold(Sort::Nat, |sort, argument| sort.max(argument.sort));
    let word = words::find(name, sort).expect("it is a word");
    let divisor = arguments.last().and_then(|last| last.value());
    call(
        parser::meaning(word, &divisor.unwrap_or_default()),
        arguments,
    )
}

fn is_phi(phrase: &Phrase) -> bool {
    phrase.sort == Sort::Real && phrase.parts.is_empty()
}

/// `left * right`, where the operator stands at `at`.
pub fn product(left: Rc<Phrase>, right: Rc<Phrase>, at: usize) -> Parsed {
    for (real, other) in [(&left, &right), (&right, &left)] {
        if real.sort == Sort::Real {
            let other = number(other.clone(), at)?;
            let whole = match real.parts.first() {
                None => other,
                Some(whole) => product(whole.clone(), other, at)?,
            };
            return Ok(Phrase::new(real.kind.clone(), Sort::Real, [whole]));
        }
    }
    let (left, right) = (number(left, at)?, number(right, at)?);
    let is_numeral = |side: &Phrase| matches!(side.kind, Kind::Constant(_));
    let (factor, term) = match (left.value(), right.value()) {
        (Some(factor), _) if is_numeral(&left) || !is_numeral(&right) => (factor, right),
        (_, Some(factor)) => (factor, left),
        _ => {
            let is_phi = |part: &Phrase| matches!(&part.kind, Kind::Variable(v) if ["phi", "φ"].contains(&&*v.0.name));
            return match left.any(&is_phi) || right.any(&is_phi) {
                true => fault(at, ONLY_FLOORS),
                false => fault(at, "one side of `*` must be a whole constant"),
            };
        }
    };
    let Some(size) = factor
        .magnitude()
        .to_u32()
        .filter(|&size| size <= MAX_FACTOR)
    else {
        return fault(at, format!("a multiple may be by at most {MAX_FACTOR}"));
    };
    let multiple = Phrase::new(Kind::Times(size), term.sort, [term]);
    Ok(match factor.sign() {
        Sign::Minus => multiple.negated(),
        _ => multiple,
    })
}

/// `left / right` or `left % right`, as `name` says. The divisor stands at `at`.
pub fn division(name: &str, left: Rc<Phrase>, right: Rc<Phrase>, at: usize) -> Parsed {
    let left = number(left, at)?;
    if name == "/" && is_phi(&right) && matches!(right.kind, Kind::Golden(Function::FloorMulPhi)) {
        return Ok(Phrase::new(
            Kind::Golden(Function::FloorDivPhi),
            Sort::Real,
            [left],
        ));
    }
    match number(right.clone(), at)?
        .value()
        .filter(|divisor| divisor.sign() == Sign::Plus)
    {
        Some(divisor) if divisor <= MAX_FACTOR.into() => {
            Ok(word(name, vec![left, Phrase::constant(divisor)]))
        }
        Some(_) => fault(at, format!("a divisor may be at most {MAX_FACTOR}")),
        None if matches!(&right.kind, Kind::Variable(v) if ["phi", "φ"].contains(&&*v.0.name)) => {
            fault(at, ONLY_FLOORS)
        }
        None => fault(at, "the divisor must be a positive constant"),
    }
}

/// φ, or its square. `G` marks the square, whose floor is no function of the core.
pub fn phi(is_squared: bool) -> Rc<Phrase> {
    let floor = if is_squared {
        Function::G
    } else {
        Function::FloorMulPhi
    };
    Phrase::new(Kind::Golden(floor), Sort::Real, [])
}

/// Whether a summand is a quotient, which in `n/2*phi` would be rounded before the product.
fn has_quotient(phrase: &Phrase) -> bool {
    match &phrase.kind {
        Kind::Add | Kind::Subtract | Kind::Negate | Kind::Times(_) => {
            phrase.parts.iter().any(|part| has_quotient(part))
        }
        Kind::Call(named) => named.name == "/",
        _ => false,
    }
}

/// `floor(real)`, or `round(real)`, which is `(floor(2 * real) + 1) / 2`.
pub fn rounded(name: &str, real: Rc<Phrase>, at: usize) -> Parsed {
    let Kind::Golden(function) = real.kind else {
        return fault(
            at,
            format!(
                "`{name}` takes n*phi, n/phi or n*phi^2; `/` by a constant rounds down by itself"
            ),
        );
    };
    let whole = real
        .parts
        .first()
        .cloned()
        .unwrap_or_else(|| Phrase::constant(1));
    if has_quotient(&whole) {
        return fault(
            at,
            format!(
                "`/` by a constant rounds down, so it cannot stand inside `{name}`; give the quotient a name with `def`"
            ),
        );
    }
    let floor = |whole: Rc<Phrase>| {
        let whole = natural(whole, name);
        match function {
            Function::G => sum(apply(Function::FloorMulPhi, whole.clone()), whole),
            _ => apply(function, whole),
        }
    };
    if name == "floor" {
        return Ok(floor(whole));
    }
    let twice = floor(Phrase::new(Kind::Times(2), whole.sort, [whole]));
    let halving = parser::meaning(
        words::find("/", Sort::Nat).expect("it is a word"),
        &2.into(),
    );
    let rounding = Definition {
        name: name.into(),
        ..Definition::clone(&halving)
    };
    Ok(call(
        rounding.into(),
        vec![sum(twice, Phrase::constant(1)), Phrase::constant(2)],
    ))
}
