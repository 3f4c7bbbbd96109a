//! Sets of natural numbers in which long stretches of members are passed over quickly.

use std::ops::RangeInclusive;

/// The numbers that one word stands for.
pub(super) const WORD: usize = u64::BITS as usize;

/// A bit mask, and a second one with a bit for each of its words that is full.
#[derive(Clone, Default)]
pub(super) struct Bits {
    members: Vec<u64>,
    full: Vec<u64>,
}

impl Bits {
    /// Bit `i` says whether `start + i` is a member.
    #[inline]
    pub fn word(&self, start: usize) -> u64 {
        word_at(&self.members, start, 1, 0)
    }

    /// If bit `i` is set, the word from `start + WORD·i` is full.
    #[inline]
    pub fn full_words(&self, start: usize) -> u64 {
        let full = word_at(&self.full, start / WORD, 1, 0);
        match start % WORD {
            0 => full,
            _ => full & full >> 1,
        }
    }

    #[inline]
    pub fn insert(&mut self, member: usize) {
        let index = member / WORD;
        if index >= self.members.len() {
            grow(&mut self.members, &mut self.full, index, 1);
        }
        self.members[index] |= 1 << (member % WORD);
        if self.members[index] == u64::MAX {
            self.full[index / WORD] |= 1 << (index % WORD);
        }
    }

    /// Empties a set whose members all lie in `range`.
    pub fn clear(&mut self, range: RangeInclusive<usize>) {
        for (words, unit) in [(&mut self.members, WORD), (&mut self.full, WORD * WORD)] {
            let end = words.len().min(range.end() / unit + 1);
            words[end.min(range.start() / unit)..end].fill(0);
        }
    }
}

/// One such set for each column. Neighbouring columns are read at much the same rows, so their
/// words lie side by side.
#[derive(Clone)]
pub(super) struct Squares {
    members: Vec<u64>,
    full: Vec<u64>,
    /// For each column, how many of its first words are full.
    pub solid: Vec<usize>,
}

impl Squares {
    pub fn new(width: usize) -> Self {
        Squares {
            members: Vec::new(),
            full: Vec::new(),
            solid: vec![0; width],
        }
    }

    /// A row that is above every member.
    pub fn end(&self) -> usize {
        self.members.len() / self.solid.len() * WORD
    }

    /// The lowest row that column `x` lacks.
    pub fn gap(&self, x: usize) -> usize {
        let start = WORD * self.solid[x];
        start + self.word(x, start).trailing_ones() as usize
    }

    /// As [`Bits::word`].
    #[inline]
    pub fn word(&self, x: usize, start: usize) -> u64 {
        word_at(&self.members, start, self.solid.len(), x)
    }

    /// As [`Bits::full_words`], from word number `index`.
    #[inline]
    pub fn full_words(&self, x: usize, index: usize) -> u64 {
        word_at(&self.full, index, self.solid.len(), x)
    }

    #[inline]
    pub fn insert(&mut self, x: usize, y: usize) {
        let (index, width) = (y / WORD, self.solid.len());
        if index * width + x >= self.members.len() {
            grow(&mut self.members, &mut self.full, index, width);
        }
        let word = &mut self.members[index * width + x];
        *word |= 1 << (y % WORD);
        if *word == u64::MAX {
            self.full[index / WORD * width + x] |= 1 << (index % WORD);
            while let words @ 1.. = self.full_words(x, self.solid[x]).trailing_ones() {
                self.solid[x] += words as usize;
            }
        }
    }
}

/// Makes room for word number `index` of `width` sets.
#[cold]
fn grow(members: &mut Vec<u64>, full: &mut Vec<u64>, index: usize, width: usize) {
    members.resize((index + 1) * width, 0);
    full.resize((index / WORD + 1) * width, 0);
}

/// The bits from `start` on of set number `set`, of `width` sets whose words alternate.
#[inline]
fn word_at(words: &[u64], start: usize, width: usize, set: usize) -> u64 {
    let word = |index: usize| u128::from(words.get(index * width + set).copied().unwrap_or(0));
    ((word(start / WORD + 1) << WORD | word(start / WORD)) >> (start % WORD)) as u64
}
