//! An answer in words and in JSON.

use std::fmt::Display;

use golden_queens::BigUint;
use golden_queens_decide::{Decision, Density, Question};
use serde::Serialize;
use serde_json::json;
use serde_json::value::{RawValue, to_raw_value};

use crate::frame::Answer;

/// How many solutions are shown, of a finite set and of an infinite one.
const SHOWN: (usize, usize) = (10_000, 10);

/// An answer that waits for its proof to be written.
pub struct Report {
    pub text: String,
    pub json: Box<RawValue>,
    pub answer: Answer,
    pub notes: Vec<String>,
}

/// A JSON number with every digit, and perhaps a sign or a point.
fn exact(number: impl Display) -> Box<RawValue> {
    RawValue::from_string(number.to_string()).expect("it is a number")
}

/// `a`, or `(a, b)`.
fn tuple<'a>(parts: impl IntoIterator<Item = &'a str>) -> String {
    match &Vec::from_iter(parts)[..] {
        [only] => (*only).into(),
        parts => format!("({})", parts.join(", ")),
    }
}

impl Report {
    fn new(
        text: impl Display,
        json: impl Serialize,
        answer: impl Into<Answer>,
    ) -> anyhow::Result<Self> {
        Ok(Self {
            text: text.to_string(),
            json: to_raw_value(&json)?,
            answer: answer.into(),
            notes: Vec::new(),
        })
    }

    /// Says that a part of what was asked for is missing.
    pub fn give_up(&mut self, why: String) {
        self.notes.push(why);
        self.answer = Answer::Undecided;
    }

    pub fn walnut(decision: &Decision) -> anyhow::Result<Self> {
        Self::new(decision.walnut().trim_end(), (), decision.holds())
    }

    pub fn of(decision: &mut Decision, first: Option<usize>) -> anyhow::Result<Self> {
        match decision.claim().question() {
            Question::Count(bound) => Self::count(&decision.count_below(bound)),
            Question::Density => Self::density(decision.density()),
            Question::Solve if decision.claim().variables().len() == 0 => Self::verdict(decision),
            Question::Solve => Self::solutions(decision, first),
        }
    }

    fn count(count: &BigUint) -> anyhow::Result<Self> {
        #[derive(Serialize)]
        struct Counted {
            holds: bool,
            count: Box<RawValue>,
        }
        let holds = *count != BigUint::ZERO;
        Self::new(
            count,
            Counted {
                holds,
                count: exact(count),
            },
            holds,
        )
    }

    fn density(density: Option<Density>) -> anyhow::Result<Self> {
        #[derive(Serialize)]
        struct Dense {
            holds: bool,
            density: Option<Box<RawValue>>,
        }
        let reason = match density {
            Some(Density::Is(decimal)) => {
                return Self::new(
                    &decimal,
                    Dense {
                        holds: true,
                        density: Some(exact(&decimal)),
                    },
                    true,
                );
            }
            Some(Density::None) => {
                return Self::new(
                    "no density",
                    Dense {
                        holds: false,
                        density: None,
                    },
                    false,
                );
            }
            Some(Density::Unknown(decimal)) => {
                format!("if there is a density, it rounds to {decimal}")
            }
            None => "no digit of the density was enclosed in time".into(),
        };
        Self::new(
            format_args!("undecided: {reason}"),
            json!({"holds": null, "reason": reason}),
            Answer::Undecided,
        )
    }

    fn verdict(decision: &mut Decision) -> anyhow::Result<Self> {
        #[derive(Serialize)]
        struct Refuted<'a> {
            holds: bool,
            variables: Vec<&'a String>,
            counterexample: Vec<Box<RawValue>>,
            least: bool,
        }
        let holds = decision.holds();
        let Some(found) = decision.counterexample() else {
            return Self::new(holds, json!({"holds": holds}), holds);
        };
        let which = if found.is_least { "the least" } else { "a" };
        let (variables, counterexample) = found
            .values
            .iter()
            .map(|(name, value)| (name, exact(value)))
            .unzip();
        let json = Refuted {
            holds,
            variables,
            counterexample,
            least: found.is_least,
        };
        Self::new(
            format_args!("false: {which} counterexample is {found}"),
            json,
            holds,
        )
    }

    fn solutions(decision: &Decision, first: Option<usize>) -> anyhow::Result<Self> {
        #[derive(Serialize)]
        struct Solved<'a> {
            holds: bool,
            variables: Vec<&'a str>,
            count: Option<Box<RawValue>>,
            solutions: Vec<Vec<Box<RawValue>>>,
        }
        let (holds, count) = (decision.holds(), decision.count());
        let wanted = first.unwrap_or(if count.is_some() { SHOWN.0 } else { SHOWN.1 });
        let solutions = Vec::from_iter(
            decision
                .solutions(wanted)
                .iter()
                .map(|values| Vec::from_iter(values.iter().map(exact))),
        );
        let (listed, variables) = (
            solutions.len(),
            Vec::from_iter(decision.claim().variables()),
        );
        let has_more = count != Some(listed.into());
        let shown = solutions
            .iter()
            .map(|values| tuple(values.iter().map(|value| value.get())));
        let shown = Vec::from_iter(shown.chain(has_more.then(|| "…".into())));
        let list = format!(
            "{} = {}",
            tuple(variables.iter().copied()),
            shown.join(", ")
        );
        let text = match &count {
            _ if !holds => "no solutions".into(),
            None => format!("infinitely many solutions: {list}"),
            Some(count) if *count == BigUint::from(1u8) => format!("1 solution: {list}"),
            Some(count) => format!("{count} solutions: {list}"),
        };
        let mut report = Self::new(
            text,
            Solved {
                holds,
                variables,
                count: count.map(exact),
                solutions,
            },
            holds,
        )?;
        if has_more && listed < wanted {
            report.give_up(format!(
                "the time ran out after {listed} solutions; raise --max-seconds"
            ));
        }
        Ok(report)
    }
}
