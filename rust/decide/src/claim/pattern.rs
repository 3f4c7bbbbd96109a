//! Regular expressions on digits, read into Glushkov's automaton: one position for each digit.

use super::error::{Fault, fault};
use super::limits::MAX_PATTERN;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pattern {
    pub text: String,
    /// Position 0 comes before any digit.
    pub positions: Vec<Position>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Position {
    pub digit: bool,
    pub may_end: bool,
    pub followers: Vec<u32>,
}

/// Where the words of a part of the pattern can begin and end.
struct Part {
    may_be_empty: bool,
    first: Vec<u32>,
    last: Vec<u32>,
}

struct Reader<'a> {
    text: &'a str,
    read: usize,
    /// The byte of the claim at which the pattern begins.
    offset: usize,
    positions: Vec<Position>,
}

impl Pattern {
    pub fn parse(text: &str, offset: usize) -> Result<Self, Fault> {
        if let Some(at) = text.find(|c| !"01()|*+?".contains(c)) {
            return fault(
                offset + at,
                "a pattern has only the characters 0 1 ( ) | * + ?",
            );
        }
        if let Some(at) = text.find("(0+1)").or(text.find("(1+0)")) {
            return fault(
                offset + at,
                "`+` repeats what stands before it; for either digit write (0|1)",
            );
        }
        if text.len() > MAX_PATTERN {
            return fault(
                offset + MAX_PATTERN,
                format!("a pattern may have at most {MAX_PATTERN} characters"),
            );
        }
        let mut reader = Reader {
            text,
            read: 0,
            offset,
            positions: vec![Position::default()],
        };
        let whole = reader.alternatives()?;
        if reader.read < text.len() {
            return fault(offset + reader.read, "this bracket closes nothing");
        }
        reader.link(&[0], &whole.first);
        for &position in whole.last.iter().chain(whole.may_be_empty.then_some(&0)) {
            reader.positions[position as usize].may_end = true;
        }
        Ok(Self {
            text: text.into(),
            positions: reader.positions,
        })
    }
}

impl Reader<'_> {
    fn take(&mut self, marks: &str) -> Option<char> {
        let mark = self.text[self.read..]
            .chars()
            .next()
            .filter(|&c| marks.contains(c))?;
        self.read += 1;
        Some(mark)
    }

    fn link(&mut self, last: &[u32], first: &[u32]) {
        for &position in last {
            let followers = &mut self.positions[position as usize].followers;
            followers.extend(first);
            followers.sort_unstable();
            followers.dedup();
        }
    }

    fn alternatives(&mut self) -> Result<Part, Fault> {
        let mut whole = self.sequence()?;
        while self.take("|").is_some() {
            let part = self.sequence()?;
            whole.may_be_empty |= part.may_be_empty;
            whole.first.extend(part.first);
            whole.last.extend(part.last);
        }
        Ok(whole)
    }

    fn sequence(&mut self) -> Result<Part, Fault> {
        let mut whole = Part {
            may_be_empty: true,
            first: Vec::new(),
            last: Vec::new(),
        };
        while let Some(mut part) = self.item()? {
            while let Some(mark) = self.take("*+?") {
                part.may_be_empty |= mark != '+';
                if mark != '?' {
                    self.link(&part.last, &part.first);
                }
            }
            self.link(&whole.last, &part.first);
            if whole.may_be_empty {
                whole.first.extend(part.first);
            }
            if !part.may_be_empty {
                whole.last.clear();
            }
            whole.last.extend(part.last);
            whole.may_be_empty &= part.may_be_empty;
        }
        Ok(whole)
    }

    fn item(&mut self) -> Result<Option<Part>, Fault> {
        let at = self.offset + self.read;
        match self.take("01(*+?") {
            None => Ok(None),
            Some('(') => {
                let inside = self.alternatives()?;
                match self.take(")") {
                    Some(_) => Ok(Some(inside)),
                    None => fault(at, "this bracket is never closed"),
                }
            }
            Some(digit @ ('0' | '1')) => {
                let here = vec![self.positions.len() as u32];
                self.positions.push(Position {
                    digit: digit == '1',
                    ..Position::default()
                });
                Ok(Some(Part {
                    may_be_empty: false,
                    first: here.clone(),
                    last: here,
                }))
            }
            Some(mark) => fault(at, format!("`{mark}` must follow a digit or a bracket")),
        }
    }
}
