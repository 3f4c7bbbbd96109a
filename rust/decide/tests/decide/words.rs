//! Random claims in all the words of the language, against brute force.

use std::rc::Rc;
use std::sync::LazyLock;

use fastrand::Rng;
use golden_queens_decide::Decision;

use crate::decide;
use crate::random::{ROWS, attempt, count, pick};

const PHI: f64 = 1.618_033_988_749_895;

fn q(n: i64) -> i64 {
    ROWS[n as usize] as i64
}

fn inverse(row: i64) -> i64 {
    (0..).find(|&n| q(n) == row).unwrap()
}

/// The columns on or above the diagonal, and those below it.
static SIDES: LazyLock<(Vec<i64>, Vec<i64>)> =
    LazyLock::new(|| (0..ROWS.len() as i64).partition(|&n| n <= q(n)));

fn upper(k: i64) -> i64 {
    SIDES.0[k as usize]
}

fn lower(k: i64) -> i64 {
    SIDES.1[k as usize]
}

fn lowers_before(n: i64) -> i64 {
    SIDES.1.partition_point(|&column| column < n) as i64
}

type Sequence = (&'static str, fn(i64) -> i64);

/// Each is defined from 1 on.
pub const SEQUENCES: [Sequence; 20] = [
    ("q", q),
    ("qInv", inverse),
    ("upperCount", |n| n - lowers_before(n + 1)),
    ("lowerCount", |n| lowers_before(n + 1)),
    ("upperColumn", upper),
    ("lowerColumn", lower),
    ("A275895", q),
    ("A065188", |n| q(n - 1) + 1),
    ("A275896", inverse),
    ("A065189", |n| inverse(n - 1) + 1),
    ("A275894", upper),
    ("A275884", |k| upper(k - 1) + 1),
    ("A275893", lower),
    ("A199134", |k| lower(k - 1) + 1),
    ("A275888", |k| upper(k) - upper(k - 1)),
    ("A275889", |k| lower(k) - lower(k - 1)),
    ("A275890", |n| n - lowers_before(n)),
    ("A275891", lowers_before),
    ("A275892", |n| n - 2 * lowers_before(n)),
    ("A065185", |n| q(n - 1) + 1 - n),
];

/// A phrase, and its value given those of the variables. A statement's is 0 or 1.
type Phrase = (String, Rc<dyn Fn(&[i64]) -> i64>);

/// A text in which `A`, `B` and `C` stand for the parts, and the value from theirs.
type Form = (&'static str, fn(&[i64]) -> i64);

const DEFINITIONS: &str =
    "def half(a : Int) := a / 2; def twice a := a + a; def Near(a b : Int) := abs(a - b) <= 1;";

const UNARY: [Form; 14] = [
    ("(-A)", |x| -x[0]),
    ("abs(A)", |x| x[0].abs()),
    ("(A / 3)", |x| x[0].div_euclid(3)),
    ("(A % 3)", |x| x[0].rem_euclid(3)),
    ("(2 * A)", |x| 2 * x[0]),
    ("(A * -2)", |x| -2 * x[0]),
    ("half(A)", |x| x[0].div_euclid(2)),
    ("twice(abs(A))", |x| 2 * x[0].abs()),
    ("q(max(A, 0))", |x| q(x[0].max(0))),
    ("floor(abs(A)*phi)", |x| (x[0].abs() as f64 * PHI) as i64),
    ("floor(abs(A)/phi)", |x| (x[0].abs() as f64 / PHI) as i64),
    ("floor(abs(A)*phi^2)", |x| {
        (x[0].abs() as f64 * PHI * PHI) as i64
    }),
    ("round(phi*abs(A))", |x| {
        (x[0].abs() as f64 * PHI).round() as i64
    }),
    ("round(abs(A)/phi)", |x| {
        (x[0].abs() as f64 / PHI).round() as i64
    }),
];
const BINARY: [Form; 5] = [
    ("(A + B)", |x| x[0] + x[1]),
    ("(A - B)", |x| x[0] - x[1]),
    ("(A - B)", |x| x[0] - x[1]),
    ("min(A, B)", |x| x[0].min(x[1])),
    ("max(A, B)", |x| x[0].max(x[1])),
];
const ATOMS: [Form; 7] = [
    ("A = B", |x| (x[0] == x[1]).into()),
    ("A != B", |x| (x[0] != x[1]).into()),
    ("A < B", |x| (x[0] < x[1]).into()),
    ("A >= B", |x| (x[0] >= x[1]).into()),
    ("(4 > A > B)", |x| (4 > x[0] && x[0] > x[1]).into()),
    ("2 ∣ A + B", |x| ((x[0] + x[1]) % 2 == 0).into()),
    ("Near(A, B)", |x| ((x[0] - x[1]).abs() <= 1).into()),
];
const CONNECTIVES: [Form; 4] = [
    ("(A and not B)", |x| x[0] & (1 - x[1])),
    ("(A or B)", |x| x[0] | x[1]),
    ("(A -> B)", |x| (1 - x[0]) | x[1]),
    ("(A <-> B)", |x| (x[0] == x[1]).into()),
];
const IF: Form = (
    "(if A then B else C)",
    |x| if x[0] == 1 { x[1] } else { x[2] },
);

fn fill((form, value): Form, parts: Vec<Phrase>) -> Phrase {
    let part = |c: char| {
        "ABC"
            .find(c)
            .map_or(c.to_string(), |place| parts[place].0.clone())
    };
    let text = form.chars().map(part).collect();
    (
        text,
        Rc::new(move |given| value(&Vec::from_iter(parts.iter().map(|(_, part)| part(given))))),
    )
}

fn number(random: &mut Rng, scope: usize, depth: u32) -> Phrase {
    let part = |random: &mut Rng| number(random, scope, depth - 1);
    match random.u8(if depth == 0 { 0..3 } else { 2..11 }) {
        0..2 => {
            let variable = random.usize(..scope);
            (
                format!("x{variable}"),
                Rc::new(move |given| given[variable]),
            )
        }
        2 => {
            let value = random.i64(0..5);
            (value.to_string(), Rc::new(move |_| value))
        }
        3..6 => fill(pick(random, &UNARY), vec![part(random)]),
        6..9 => fill(pick(random, &BINARY), vec![part(random), part(random)]),
        9 => fill(IF, vec![atom(random, scope, 0), part(random), part(random)]),
        _ => {
            let ((name, value), (text, index)) =
                (pick(random, &SEQUENCES), number(random, scope, 0));
            (
                format!("{name}(abs({text}) + 1)"),
                Rc::new(move |given| value(index(given).abs() + 1)),
            )
        }
    }
}

fn atom(random: &mut Rng, scope: usize, depth: u32) -> Phrase {
    fill(
        pick(random, &ATOMS),
        vec![
            number(random, scope, depth),
            number(random, scope, depth / 2),
        ],
    )
}

fn statement(random: &mut Rng, scope: usize) -> Phrase {
    match random.u8(..6) {
        0..2 => atom(random, scope, 2),
        2..4 => fill(
            pick(random, &CONNECTIVES),
            vec![atom(random, scope, 1), atom(random, scope, 1)],
        ),
        4 => fill(IF, [0, 1, 1].map(|depth| atom(random, scope, depth)).into()),
        _ => quantified(random, scope, |random, scope| atom(random, scope, 1)),
    }
}

/// The sort of a variable, and the least of its four values.
fn range(random: &mut Rng) -> (&'static str, i64) {
    pick(random, &[("Nat", 0), ("Int", -2)])
}

fn quantified(random: &mut Rng, scope: usize, body: fn(&mut Rng, usize) -> Phrase) -> Phrase {
    type Test = fn(usize) -> bool;
    let kinds: [(&str, &str, Test); 3] = [
        ("∀", "->", |n| n == 4),
        ("∃", "and", |n| n > 0),
        ("∃!", "and", |n| n == 1),
    ];
    let ((symbol, joint, test), (sort, least)) = (pick(random, &kinds), range(random));
    let (text, holds) = body(random, scope + 1);
    let text = format!(
        "({symbol} x{scope} : {sort}, {least} <= x{scope} < {} {joint} {text})",
        least + 4
    );
    let value = move |given: &[i64]| {
        test(
            (least..least + 4)
                .filter(|&x| holds(&[given, &[x]].concat()) == 1)
                .count(),
        )
        .into()
    };
    (text, Rc::new(value))
}

/// A claim with no free variable or one, decided and compared with brute force, unless it is hard.
pub fn checked(seed: u64) -> Option<Decision> {
    let random = &mut Rng::with_seed(seed);
    let (text, expected) = if seed & 1 == 0 {
        let (text, holds) = quantified(random, 0, statement);
        (text, Vec::from_iter((holds(&[]) == 1).then(Vec::new)))
    } else {
        let ((sort, least), (text, holds)) = (range(random), statement(random, 1));
        let solutions = (least..least + 4)
            .filter(|&x| holds(&[x]) == 1)
            .map(|x| vec![x.into()]);
        (
            format!("{least} <= (x0 : {sort}) < {} and {text}", least + 4),
            solutions.collect(),
        )
    };
    let decision = attempt(&format!("{DEFINITIONS} {text}"))?;
    assert_eq!(decision.solutions(9), expected, "{text}");
    Some(decision)
}

#[test]
fn claims_in_all_the_words_agree_with_brute_force() {
    let mut proved = [0, 0];
    for mut decision in (0..count() / 2).filter_map(checked) {
        proved[usize::from(decision.holds())] += u64::from(decision.theorem().is_ok());
    }
    assert!(
        proved.iter().all(|&each| each >= count() / 10) && proved[0] + proved[1] >= count() * 2 / 5,
        "{proved:?}"
    );
}

#[test]
fn each_sequence_begins_as_brute_force_says() {
    for (name, value) in SEQUENCES {
        let mut terms = decide(&format!("1 <= n < 30 and (y : Int) = {name}(n)")).solutions(99);
        terms.sort();
        assert_eq!(
            terms,
            Vec::from_iter((1..30).map(|n| [n.into(), value(n).into()])),
            "{name}"
        );
    }
}
