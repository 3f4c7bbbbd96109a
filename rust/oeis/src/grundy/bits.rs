//! A set of natural numbers in which long stretches of members are passed over quickly.

/// The numbers that one word stands for.
pub(super) const WORD: usize = u64::BITS as usize;

/// A bit mask, and a second one with a bit for each of its words that is full.
#[derive(Clone, Default)]
pub(super) struct Bits {
    members: Vec<u64>,
    full: Vec<u64>,
}

impl Bits {
    /// A number that is above every member.
    pub fn end(&self) -> usize {
        WORD * self.members.len()
    }

    /// Bit `i` says whether `start + i` is a member.
    #[inline]
    pub fn word(&self, start: usize) -> u64 {
        word_at(&self.members, start)
    }

    /// If bit `i` is set, the word from `start + WORD·i` is full.
    #[inline]
    pub fn full_words(&self, start: usize) -> u64 {
        let full = word_at(&self.full, start / WORD);
        match start % WORD {
            0 => full,
            _ => full & full >> 1,
        }
    }

    #[inline]
    pub fn insert(&mut self, member: usize) {
        let index = member / WORD;
        if index >= self.members.len() {
            self.members.resize(index + 1, 0);
            self.full.resize(index / WORD + 1, 0);
        }
        self.members[index] |= 1 << (member % WORD);
        self.full[index / WORD] |= u64::from(self.members[index] == u64::MAX) << (index % WORD);
    }

    /// Removes a member and those near it. Doing so for every member empties the set.
    #[inline]
    pub fn clear_around(&mut self, member: usize) {
        self.members[member / WORD] = 0;
        self.full[member / WORD / WORD] = 0;
    }
}

#[inline]
fn word_at(words: &[u64], start: usize) -> u64 {
    let word = |index: usize| u128::from(words.get(index).copied().unwrap_or(0));
    ((word(start / WORD + 1) << WORD | word(start / WORD)) >> (start % WORD)) as u64
}
