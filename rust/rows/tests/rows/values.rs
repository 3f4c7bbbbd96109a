//! Single rows, columns, the iterator and the checksum.

use golden_queens_rows::{BigUint, Rows, big, checksum, column, row};
use proptest::prelude::*;

use crate::{direct, power, seeded};

/// The last state first shows near column 2.4 million.
const EVERY_STATE: usize = 3_000_000;

#[test]
fn rows_obey_the_greedy_rule() {
    let expected = direct(EVERY_STATE);
    assert!(
        Rows::starting_at(0)
            .take(EVERY_STATE)
            .eq(expected.iter().copied())
    );
    for (n, &q) in (0..).zip(&expected) {
        assert_eq!(row(n), q.into(), "column {n}");
        assert_eq!(column(q), n.into(), "row {q}");
    }
    for (n, &q) in (0u64..5000).zip(&expected) {
        assert_eq!(big::row(&n.into()), q.into());
    }
}

/// From Boon Suan Ho's paper and its companion repository.
#[test]
fn published_values_are_met() {
    assert_eq!(row(9_999_999_999), 16_180_339_886);
    assert_eq!(row(10u64.pow(18)), 1_618_033_988_749_894_848);
    assert_eq!(
        big::row(&power(10, 100)).to_string(),
        "16180339887498948482045868343656381177203091798057628621354486227052604628189024497072072041893911375"
    );
    assert_eq!(checksum(&power(10, 10)), 0x268175a70febc7ec);
    assert_eq!(checksum(&power(10, 11)), 0x2453193a2e8aae58);
}

fn checksum_step(sum: u64, row: u64) -> u64 {
    sum.wrapping_mul(1_099_511_628_211).wrapping_add(row) % (1 << 63)
}

#[test]
fn the_checksum_is_that_of_the_rows() {
    let mut sum = 0;
    for (count, row) in direct(100_000).into_iter().enumerate() {
        if count < 60 || count % 9973 == 0 {
            assert_eq!(checksum(&count.into()), sum, "{count} rows");
        }
        sum = checksum_step(sum, row);
    }
    let far = power(10, 100);
    let last = big::row(&far).iter_u64_digits().next().unwrap();
    assert_eq!(checksum_step(checksum(&far), last), checksum(&(far + 1u8)));
}

#[test]
#[ignore = "makes ten billion rows"]
fn ten_billion_generated_rows_have_the_published_checksum() {
    let (mut rows, mut buffer, mut sum) = (Rows::starting_at(0), vec![0; 20_000], 0);
    for _ in 0..10u64.pow(10) / 20_000 {
        rows.fill(&mut buffer);
        sum = buffer.iter().copied().fold(sum, checksum_step);
    }
    assert_eq!(sum, 0x268175a70febc7ec);
}

#[test]
fn the_iterator_ends_before_column_2_to_the_63() {
    let end = 1 << 63;
    let last: Vec<u128> = Rows::starting_at(end - 3).map(u128::from).collect();
    assert_eq!(last, [row(end - 3), row(end - 2), row(end - 1)]);
    assert_eq!(Rows::starting_at(end - 3).fill(&mut [0; 9]), 3);
    assert_eq!(Rows::starting_at(u64::MAX).next(), None);
    assert_eq!(Rows::starting_at(1).nth(usize::MAX), None);
}

#[test]
fn the_widest_words_do_not_wrap() {
    for n in (u64::MAX - 20..=u64::MAX).chain((1 << 63) - 20..(1 << 63) + 20) {
        assert_eq!(big::row(&n.into()), row(n).into());
        assert_eq!(big::row(&column(n).into()), n.into());
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn words_and_big_numbers_agree(bits: u64, shift in 0..64) {
        let n: u64 = bits >> shift;
        prop_assert_eq!(big::row(&n.into()), row(n).into());
    }

    #[test]
    fn column_inverts_row(words in prop::collection::vec(any::<u32>(), 0..12)) {
        let n = BigUint::new(words);
        prop_assert_eq!(&big::column(&big::row(&n)), &n);
        prop_assert_eq!(&big::row(&big::column(&n)), &n);
    }

    #[test]
    fn jumps_and_slices_mix(start in 0..1u64 << 62, steps in prop::collection::vec((0..24u32, 0..150usize), 6)) {
        let (mut rows, mut next) = (Rows::starting_at(start), start);
        for (jump, len) in steps {
            next += 1u64 << jump;
            prop_assert_eq!(rows.nth((1 << jump) - 1).map(u128::from), Some(row(next - 1)));
            let mut slice = vec![0; len * len / 8];
            prop_assert_eq!(rows.fill(&mut slice), slice.len());
            for found in slice {
                prop_assert_eq!(u128::from(found), row(next));
                next += 1;
            }
        }
    }
}
