//! The entries against the OEIS, and the exact answers against a scan of a long prefix.

mod bfile;
mod entries;
mod grundy;
mod leaps;
mod questions;

use golden_queens_oeis::Entry;

#[test]
fn a_name_needs_neither_its_letter_nor_its_zeros() {
    assert_eq!(
        ["a065188", "65188", " A65188 "].map(str::parse),
        [const { Ok(Entry::A065188) }; 3]
    );
    assert!("".parse::<Entry>().is_err());
}

#[test]
fn the_inverse_undoes_the_sequence() {
    let rows: Vec<i128> = Entry::A275895.terms().take(170_000).collect();
    let columns = Entry::A275896.terms().take(100_000);
    assert!(columns.map(|column| rows[column as usize]).eq(0..100_000));
}
