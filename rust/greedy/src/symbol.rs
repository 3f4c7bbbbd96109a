//! The four symbols that say where upper queens stand, and short words of them.

use std::fmt;

/// The symbol `σ(i) = 2u(i) + b(i)` of an index `i`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Symbol(u8);

impl Symbol {
    /// The four symbols, each at the index of its digit.
    pub const ALL: [Symbol; 4] = [Symbol(0), Symbol(1), Symbol(2), Symbol(3)];

    /// The symbol with these two bits.
    pub fn new(upper_column: bool, upper_row: bool) -> Self {
        Symbol(2 * u8::from(upper_column) + u8::from(upper_row))
    }

    /// Whether column `i` holds an upper queen: `u(i)`.
    pub fn upper_column(self) -> bool {
        self.0 & 2 != 0
    }

    /// Whether row `i` holds an upper queen: `b(i)`.
    pub fn upper_row(self) -> bool {
        self.0 & 1 != 0
    }

    /// The symbol as a number from 0 to 3.
    pub fn digit(self) -> u8 {
        self.0
    }
}

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// At most [`Word::CAPACITY`] symbols, oldest first. Words sort by length, then by their digits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Word {
    len: u8,
    number: u64,
}

impl Word {
    /// The most symbols that a word can hold.
    pub const CAPACITY: usize = 32;

    /// The word that these digits spell, if they are all 0 to 3 and fit.
    pub fn from_digits(digits: &str) -> Option<Word> {
        if digits.len() > Self::CAPACITY {
            return None;
        }
        digits
            .chars()
            .map(|digit| Some(Symbol(digit.to_digit(4)? as u8)))
            .collect()
    }

    /// The word of `len` symbols that spells `number` in base 4, if there is one.
    pub fn from_number(number: u64, len: usize) -> Option<Word> {
        (len <= Self::CAPACITY && number <= mask(len)).then_some(Word {
            len: len as u8,
            number,
        })
    }

    /// The number that the word spells in base 4.
    pub fn number(self) -> u64 {
        self.number
    }

    /// The number of symbols.
    pub fn len(self) -> usize {
        self.len.into()
    }

    /// Whether the word has no symbol.
    pub fn is_empty(self) -> bool {
        self.len == 0
    }

    /// The symbol at `index`, counted from the oldest.
    pub fn get(self, index: usize) -> Option<Symbol> {
        let newer = self.len().checked_sub(index + 1)?;
        Some(Symbol((self.number >> (2 * newer)) as u8 & 3))
    }

    /// The symbols, oldest first.
    pub fn symbols(self) -> impl DoubleEndedIterator<Item = Symbol> {
        (0..self.len()).filter_map(move |index| self.get(index))
    }

    /// The word with one more symbol. Panics if the word is full.
    pub fn pushed(self, symbol: Symbol) -> Word {
        assert!(self.len() < Self::CAPACITY, "the word is full");
        Word {
            len: self.len + 1,
            number: self.number << 2 | u64::from(symbol.0),
        }
    }

    /// The word of the same length in which `symbol` has entered and the oldest symbol has left.
    pub fn shifted(self, symbol: Symbol) -> Word {
        let number = (self.number << 2 | u64::from(symbol.0)) & mask(self.len());
        Word { number, ..self }
    }

    /// The word without its `count` oldest symbols.
    pub fn skip(self, count: usize) -> Word {
        let len = self.len().saturating_sub(count);
        Word {
            len: len as u8,
            number: self.number & mask(len),
        }
    }
}

/// The bits that `len` symbols occupy.
fn mask(len: usize) -> u64 {
    !u64::MAX.unbounded_shl(2 * len as u32)
}

impl FromIterator<Symbol> for Word {
    fn from_iter<I: IntoIterator<Item = Symbol>>(symbols: I) -> Self {
        symbols.into_iter().fold(Word::default(), Word::pushed)
    }
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.symbols().try_for_each(|symbol| write!(f, "{symbol}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_word_keeps_every_symbol() {
        let digits = "3210".repeat(8);
        let word = Word::from_digits(&digits).unwrap();
        assert_eq!(word.to_string(), digits);
        assert_eq!(word.skip(29).to_string(), "210");
        assert_eq!(word.shifted(Symbol::ALL[3]).to_string(), "2103".repeat(8));
    }

    #[test]
    fn nothing_wraps_into_a_word() {
        assert_eq!(Word::from_digits(&"0".repeat(33)), None);
        assert_eq!(Word::from_digits("0124"), None);
        assert_eq!(Word::from_number(256, 4), None);
    }
}
