//! The greedy queens sequence, OEIS A275895.
//!
//! Column by column, a queen goes on the lowest square that no earlier queen attacks.
