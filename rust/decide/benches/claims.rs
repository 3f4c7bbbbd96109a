//! The time to decide each of ten claims, beside the time to decide it and write its certificate; and
//! the time to answer each line of `questions.tsv`.

#[path = "../tests/decide/ten.rs"]
mod ten;

use golden_queens_decide::{Claim, Decision, Limits, Question, Theorem};

#[divan::bench(args = ten::CLAIMS.map(|(name, _)| name), sample_count = 3)]
fn decide(name: &str) -> Decision {
    let (_, text) = ten::CLAIMS
        .into_iter()
        .find(|(known, _)| *known == name)
        .expect("it is listed");
    Decision::new(text.parse().expect("it is a claim"), Limits::default()).expect("it is in reach")
}

#[divan::bench(args = ten::CLAIMS.map(|(name, _)| name), sample_count = 3)]
fn decide_and_certify(name: &str) -> Theorem {
    decide(name).theorem().expect("it has a certificate")
}

const QUESTIONS: &str = include_str!("../tests/decide/questions.tsv");

/// The argument is the number of the line. The answer to some is that they are refused.
#[divan::bench(args = 2..=QUESTIONS.lines().count(), sample_count = 1)]
fn answer(line: usize) -> Option<()> {
    let claim: Claim = QUESTIONS
        .lines()
        .nth(line - 1)?
        .split('\t')
        .next()?
        .parse()
        .ok()?;
    let mut decision = Decision::new(claim.clone(), Limits::default()).ok()?;
    match claim.question() {
        Question::Count(bound) => _ = divan::black_box(decision.count_below(bound)),
        Question::Density => _ = divan::black_box(decision.density()),
        Question::Solve => {
            _ = divan::black_box((
                decision.counterexample(),
                decision.count(),
                decision.solutions(20),
            ))
        }
    }
    Some(())
}

fn main() {
    divan::main();
}
