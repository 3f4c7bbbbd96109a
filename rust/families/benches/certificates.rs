//! The time to find each family's certificate, beside the time to check it.

use divan::Bencher;
use golden_queens_certificate::{self as certificate, Family, Files};
use golden_queens_families::{ALL, in_json};

#[divan::bench(args = ALL, sample_count = 3)]
fn find(family: &'static dyn Family) -> Files {
    certificate::emit(&[family]).expect("the search succeeds")
}

#[divan::bench(args = in_json(), sample_count = 10)]
fn check(bencher: Bencher, family: &'static dyn Family) {
    let files = find(family);
    bencher.bench(|| certificate::check(&files, ALL, None).expect("the certificate is valid"));
}

fn main() {
    divan::main();
}
