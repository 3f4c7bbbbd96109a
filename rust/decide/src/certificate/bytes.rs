//! The numbers, columns and tables of a `.qcert` file. `docs/qcert.md` has the format.

use num_bigint::BigUint;

use crate::automata::table::{Table, all_ones};

/// One bit for each row.
#[derive(Clone, Default)]
pub struct Column(Vec<u64>);

impl Column {
    pub fn set(&mut self, row: usize) {
        if self.0.len() <= row / 64 {
            self.0.resize(row / 64 + 1, 0);
        }
        self.0[row / 64] |= 1 << (row % 64);
    }

    #[cfg(test)]
    pub fn get(&self, row: usize) -> bool {
        self.0
            .get(row / 64)
            .is_some_and(|word| word >> (row % 64) & 1 == 1)
    }
}

impl FromIterator<usize> for Column {
    fn from_iter<I: IntoIterator<Item = usize>>(rows: I) -> Self {
        let mut column = Self::default();
        rows.into_iter().for_each(|row| column.set(row));
        column
    }
}

/// The hash of a seal.
pub fn mix(words: impl Iterator<Item = u64>) -> u64 {
    words.fold(0xcbf2_9ce4_8422_2325, |hash, word| {
        (hash ^ word).wrapping_mul(0x100_0000_01b3)
    })
}

#[derive(Default)]
pub struct Bytes(pub Vec<u8>);

impl Bytes {
    pub fn nat(&mut self, mut value: usize) -> &mut Self {
        while value >= 0x80 {
            self.0.push(value as u8 | 0x80);
            value >>= 7;
        }
        self.0.push(value as u8);
        self
    }

    pub fn nats(&mut self, values: impl ExactSizeIterator<Item = usize>) -> &mut Self {
        self.nat(values.len());
        values.fold(self, Self::nat)
    }

    pub fn string(&mut self, text: &str) -> &mut Self {
        self.nat(text.len()).0.extend(text.bytes());
        self
    }

    pub fn column(&mut self, Column(words): &Column) -> &mut Self {
        self.nat(words.len())
            .0
            .extend(words.iter().flat_map(|word| word.to_le_bytes()));
        self
    }

    pub fn columns(&mut self, columns: &[Column]) -> &mut Self {
        columns.iter().fold(self.nat(columns.len()), Self::column)
    }

    pub fn number(&mut self, value: &BigUint) -> &mut Self {
        self.column(&Column(value.to_u64_digits()))
    }

    /// A number for each row, as one column for each bit.
    pub fn field(&mut self, values: impl Iterator<Item = u32>) -> &mut Self {
        let mut columns: Vec<Column> = Vec::new();
        for (row, mut value) in values.enumerate() {
            columns.resize_with(
                columns
                    .len()
                    .max((u32::BITS - value.leading_zeros()) as usize),
                Column::default,
            );
            while value != 0 {
                columns[value.trailing_zeros() as usize].set(row);
                value &= value - 1;
            }
        }
        self.columns(&columns)
    }

    pub fn table(&mut self, table: &Table) -> &mut Self {
        let accepting = table.states().filter(|&state| table.accepts(state));
        self.nat(table.arity).nat(table.start as usize);
        self.column(&accepting.map(|state| state as usize).collect());
        for letter in 0..=all_ones(table.arity) {
            self.field(table.states().map(|state| table.next(state, letter)));
        }
        self
    }

    /// Pads the file to whole words, and adds the word that shows damage.
    pub fn sealed(mut self) -> Vec<u8> {
        self.0.resize(self.0.len().next_multiple_of(8), 0);
        let check = mix(self
            .0
            .as_chunks()
            .0
            .iter()
            .map(|word| u64::from_le_bytes(*word)));
        self.0.extend(check.to_le_bytes());
        self.0
    }
}
