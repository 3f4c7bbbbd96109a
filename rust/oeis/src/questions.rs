//! Exact answers about all the terms of an entry, by folding summaries of blocks up the tree.

use std::collections::BTreeSet;

use crate::Entry;
use crate::blocks::{BlockTerms, Triples};
use crate::runs::Reading;
use crate::terms::Source;

/// The most terms that a pattern may have.
pub const MAX_PATTERN: usize = 256;

/// Frequencies are read this many levels up. Each level shrinks their error by a fifth.
const FREQUENCY_LEVELS: usize = 250;

/// Why a question cannot be asked.
///
/// ```
/// use golden_queens_oeis::{Entry, QuestionError, ask};
///
/// assert_eq!(ask(Entry::A275888, &[]), Err(QuestionError::PatternLength(0)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum QuestionError {
    /// The entry is not one of A275885 to A275889.
    #[error(
        "{0} has infinitely many values; the entries that take this question are A275885 to A275889"
    )]
    Unbounded(Entry),
    /// The pattern has no term, or more than 256.
    #[error("the pattern has {0} terms, and must have 1 to {MAX_PATTERN}")]
    PatternLength(usize),
}

/// Where and how often a pattern occurs. See [`ask`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Occurrence {
    /// The index at which it first starts.
    pub first: u128,
    /// The limit of the share of indices at which it starts, to about twelve digits.
    pub frequency: f64,
}

/// The distances between consecutive occurrences of a value. See [`distances`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Distances {
    /// The least distance.
    pub least: Distance,
    /// The greatest distance.
    pub greatest: Distance,
    /// The limit of the mean distance, to about twelve digits.
    pub mean: f64,
    /// Every distance that occurs, in increasing order.
    pub all: Vec<u128>,
}

/// A distance between consecutive occurrences, and where it first shows. See [`distances`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Distance {
    /// The difference of the two indices.
    pub terms: u128,
    /// The index of the earlier occurrence.
    pub from: u128,
}

/// Whether these consecutive terms occur anywhere in the infinite entry, and if so where first.
///
/// ```
/// use golden_queens_oeis::{Entry, ask};
///
/// assert_eq!(ask(Entry::A275888, &[4, 4])?, None);
/// assert_eq!(ask(Entry::A275888, &[4])?.unwrap().first, 3073);
/// # Ok::<(), golden_queens_oeis::QuestionError>(())
/// ```
pub fn ask(entry: Entry, pattern: &[u64]) -> Result<Option<Occurrence>, QuestionError> {
    let triples = Triples::new();
    let blocks = find_matches(&triples, entry, pattern)?;
    if blocks.iter().all(|block| block.places.is_empty()) {
        return Ok(None);
    }
    // Every triple lies below that of column 0, so its block comes to hold a match.
    let mut level: Vec<Summary> = blocks.iter().map(Summary::of).collect();
    loop {
        if let Some((first, _)) = level[0].ends {
            let first = first + u128::from(entry.first_index());
            return Ok(Some(Occurrence {
                first,
                frequency: frequency(&triples, &blocks),
            }));
        }
        level = rise(&triples, &level, Summary::join);
    }
}

/// The distances between consecutive occurrences of a value in the infinite entry, unless it does
/// not occur. Every value that occurs at all occurs infinitely often.
///
/// ```
/// use golden_queens_oeis::{Entry, distances};
///
/// let fours = distances(Entry::A275888, 4)?.unwrap();
/// assert_eq!((fours.least.terms, fours.greatest.terms), (71, 24_853));
/// # Ok::<(), golden_queens_oeis::QuestionError>(())
/// ```
pub fn distances(entry: Entry, value: u64) -> Result<Option<Distances>, QuestionError> {
    let triples = Triples::new();
    let blocks = find_matches(&triples, entry, &[value])?;
    let frequency = frequency(&triples, &blocks);
    if frequency == 0.0 {
        return Ok(None);
    }

    // Rise until every block holds a match, noting the distances inside blocks on the way.
    let mut all: BTreeSet<u128> = blocks
        .iter()
        .flat_map(|block| block.places.windows(2).map(|pair| pair[1] - pair[0]))
        .collect();
    let mut level: Vec<Summary> = blocks.iter().map(Summary::of).collect();
    while level.iter().any(|summary| summary.ends.is_none()) {
        let siblings = triples
            .children()
            .iter()
            .filter(|children| children.len() == 2);
        all.extend(siblings.filter_map(|pair| Some(level[pair[0]].seam(level[pair[1]])?.terms)));
        level = rise(&triples, &level, Summary::join);
    }
    // Any other two consecutive matches now lie in neighbouring blocks.
    let neighbours = triples.neighbours().into_iter();
    all.extend(neighbours.filter_map(|(left, right)| Some(level[left].seam(level[right])?.terms)));

    // Rise further, until the first block shows both extremes.
    loop {
        if let Some((least, greatest)) = level[0].extremes
            && (all.first(), all.last()) == (Some(&least.terms), Some(&greatest.terms))
        {
            let [least, greatest] =
                [least, greatest].map(|distance| distance.moved(entry.first_index().into()));
            return Ok(Some(Distances {
                least,
                greatest,
                mean: frequency.recip(),
                all: all.into_iter().collect(),
            }));
        }
        level = rise(&triples, &level, Summary::join);
    }
}

/// The greatest term of the infinite entry.
pub fn greatest_term(entry: Entry) -> Result<u64, QuestionError> {
    let greatest = |block: BlockTerms| block.values[..block.own].iter().copied().max();
    let blocks = Triples::new().summaries(reading_of(entry)?, 0, greatest);
    Ok(blocks.into_iter().flatten().fold(0, u64::max))
}

fn reading_of(entry: Entry) -> Result<Reading, QuestionError> {
    match entry.source() {
        Source::Read(reading) => Ok(reading),
        _ => Err(QuestionError::Unbounded(entry)),
    }
}

/// The terms that start in a block, and the places among them at which the pattern starts.
struct Matches {
    terms: u128,
    places: Vec<u128>,
}

fn find_matches(
    triples: &Triples,
    entry: Entry,
    pattern: &[u64],
) -> Result<Vec<Matches>, QuestionError> {
    let reading = reading_of(entry)?;
    if !(1..=MAX_PATTERN).contains(&pattern.len()) {
        return Err(QuestionError::PatternLength(pattern.len()));
    }
    Ok(
        triples.summaries(reading, pattern.len() - 1, |BlockTerms { values, own }| {
            let places = (0..own).filter(|&place| values[place..].starts_with(pattern));
            Matches {
                terms: own as u128,
                places: places.map(|place| place as u128).collect(),
            }
        }),
    )
}

/// The summaries of the blocks one level up: each block is those of its children, joined.
fn rise<S: Copy>(triples: &Triples, level: &[S], join: impl Fn(S, S) -> S) -> Vec<S> {
    let joined = |children: &Vec<usize>| {
        children[1..]
            .iter()
            .fold(level[children[0]], |left, &right| join(left, level[right]))
    };
    triples.children().iter().map(joined).collect()
}

/// Matches per term in a very deep block. This is power iteration on the substitution.
fn frequency(triples: &Triples, blocks: &[Matches]) -> f64 {
    let mut level: Vec<(f64, f64)> = blocks
        .iter()
        .map(|block| (block.places.len() as f64, block.terms as f64))
        .collect();
    for _ in 0..FREQUENCY_LEVELS {
        level = rise(triples, &level, |left, right| {
            (left.0 + right.0, left.1 + right.1)
        });
    }
    let (matches, terms) = level[triples.recurrent()];
    matches / terms
}

/// What a stretch of terms holds, with places counted from its start.
#[derive(Clone, Copy)]
struct Summary {
    terms: u128,
    /// The first and the last match.
    ends: Option<(u128, u128)>,
    /// The least and the greatest distance, each where it first shows.
    extremes: Option<(Distance, Distance)>,
}

impl Summary {
    fn of(block: &Matches) -> Summary {
        let distances = block.places.windows(2).map(|pair| Distance {
            terms: pair[1] - pair[0],
            from: pair[0],
        });
        let ends = block
            .places
            .first()
            .copied()
            .zip(block.places.last().copied());
        Summary {
            terms: block.terms,
            ends,
            extremes: extremes(distances),
        }
    }

    /// The distance from this summary's last match to the first of the summary that follows.
    fn seam(self, next: Summary) -> Option<Distance> {
        let ((_, last), (first, _)) = self.ends.zip(next.ends)?;
        Some(Distance {
            terms: self.terms + first - last,
            from: last,
        })
    }

    fn join(self, next: Summary) -> Summary {
        let later_ends = next
            .ends
            .map(|(first, last)| (self.terms + first, self.terms + last));
        let ends = self
            .ends
            .or(later_ends)
            .zip(later_ends.or(self.ends))
            .map(|((first, _), (_, last))| (first, last));
        let inside =
            |summary: Summary| summary.extremes.into_iter().flat_map(<[Distance; 2]>::from);
        let later = inside(next).map(|distance| distance.moved(self.terms));
        Summary {
            terms: self.terms + next.terms,
            ends,
            extremes: extremes(inside(self).chain(self.seam(next)).chain(later)),
        }
    }
}

impl Distance {
    fn moved(self, terms: u128) -> Distance {
        Distance {
            from: self.from + terms,
            ..self
        }
    }
}

/// The least and the greatest distance, and of equal ones the earliest.
fn extremes(distances: impl Iterator<Item = Distance> + Clone) -> Option<(Distance, Distance)> {
    let least = distances.clone().min_by_key(|distance| distance.terms);
    least.zip(distances.min_by_key(|distance| std::cmp::Reverse(distance.terms)))
}
