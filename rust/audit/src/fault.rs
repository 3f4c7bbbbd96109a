//! What a check finds wrong.

use std::fmt;

use anyhow::Result;

/// One fault, on one line.
#[derive(Clone, Debug)]
pub struct Fault {
    pub text: String,
    /// The constant at fault. Every theorem that reaches it has failed.
    pub constant: Option<String>,
}

impl Fault {
    pub fn of(constant: &str, text: String) -> Fault {
        let constant = Some(constant.to_owned());
        Fault {
            constant,
            ..text.into()
        }
    }

    /// The faults that an error stands for. Any other error gives one for each of its lines.
    pub fn all_in(error: anyhow::Error) -> Vec<Fault> {
        match error.downcast::<Faults>() {
            Ok(Faults(faults)) => faults,
            Err(error) => {
                let text = format!("{error:#}");
                text.lines().map(|line| line.to_owned().into()).collect()
            }
        }
    }
}

impl From<String> for Fault {
    fn from(text: String) -> Fault {
        Fault {
            text: visible(&text),
            constant: None,
        }
    }
}

#[derive(Debug)]
struct Faults(Vec<Fault>);

impl fmt::Display for Faults {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines = Vec::from_iter(self.0.iter().map(|fault| &*fault.text));
        f.write_str(&lines.join("\n"))
    }
}

impl std::error::Error for Faults {}

/// An error, if there is any fault.
pub fn none_of(faults: impl IntoIterator<Item = impl Into<Fault>>) -> Result<()> {
    let faults = Vec::from_iter(faults.into_iter().map(Into::into));
    match faults.is_empty() {
        true => Ok(()),
        false => Err(Faults(faults).into()),
    }
}

/// The text on one line, with every character that has no shape of its own spelt out. The proof's
/// author chooses many names, and they must not start a line, steer a terminal or turn text round.
pub fn visible(text: &str) -> String {
    let spell = |c: char| match c {
        '\\' | '"' | '\'' => c.to_string(),
        _ => c.escape_debug().to_string(),
    };
    text.chars().map(spell).collect()
}
