//! Only the map is stored, and each query floods it, a 32-bit word at a time.
//!
//! The squares of one ring of a knight's flood all have one colour. So a word holds one colour of
//! two rows, with each square still at the bit of its column, and a ring takes half as many steps:
//!
//! ```text
//! row y        a . c . e .
//! row y - 1    . b . d . f        word y    a b c d e f
//! ```
//!
//! The words before and after it have the other colour. For a piece that does not change colour
//! with every move, a word is one row, and the next word is a second copy of it. Either way, the
//! rings take turns between the even and the odd words, and a margin of zeros lies around them.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::Distances;
use crate::error::{Error, Limit};
use crate::generate::Level;
use crate::generate::job::Job;
use crate::generate::script::{Array, Script};
use crate::geometry::{Offset, Point};

const EVEN_COLUMNS: u32 = 0x5555_5555;
const ODD_COLUMNS: u32 = !EVEN_COLUMNS;
const ALL_COLUMNS: u32 = u32::MAX;

pub(super) fn build(job: &Job, script: &mut Script) -> Result<Distances, Error> {
    let limit = Limit::SearchSide;
    if job.most(|level| level.width.max(level.height)) > limit.maximum() as usize {
        return Err(limit.into());
    }
    let words = Words::new(job);
    // Leaving out the gaps between words is worth its code only for a pack.
    let is_packed = job.has_levels();
    script.add(if is_packed { words.packed_map(job)? } else { words.plain_map(&job.levels[0])? });
    script.define_flag("IS_PACKED", is_packed);
    script.define_by_level("FIRST_BIT", job.starts(|level| words.stored(level) * level.width));
    script.define_flag("SPLITS_COLOURS", words.splits_colours);
    script.define("SPREAD", words.spread);
    script.define_flag("SPREAD_IS_EVEN", words.spread.is_multiple_of(2));
    script.define("WORDS", words.count);
    script.define("FREE", words.free);
    script.define("REACHED", words.reached);
    script.define("LENGTH", words.reached + words.count + words.margin);
    let largest_sum = (words.count.div_ceil(2) as u64) << job.most(|level| level.width);
    script.define_flag("SUM_FITS", largest_sum <= u32::MAX.into());
    script.text += &include_str!("search.script").replace("$ring$", &words.ring(job));
    Ok(Distances::up_to(job.most(Level::free_squares) as u32))
}

/// How squares are put into words, and where those lie in the flood's one array.
struct Words {
    splits_colours: bool,
    /// The words of the highest level.
    count: usize,
    /// The words that the flood gains on each side with a move.
    spread: usize,
    /// The most words away that a ring reads.
    margin: usize,
    /// Where the free squares start, and where the reached ones do.
    free: usize,
    reached: usize,
}

impl Words {
    fn new(job: &Job) -> Words {
        let splits_colours = job.moves.iter().all(|step| (step.dx + step.dy) % 2 != 0);
        let rows = job.moves.iter().map(|step| step.dy.unsigned_abs() as usize).fold(0, usize::max);
        let height = job.most(|level| level.height);
        let (count, spread, margin) = if splits_colours {
            (height + 1, rows, rows + 1)
        } else {
            (2 * height, 2 * rows, 2 * rows)
        };
        // Only hurdles are looked for in other words of the free squares.
        let free = if job.has_hurdles() { margin } else { 0 };
        Words { splits_colours, count, spread, margin, free, reached: free + count + margin }
    }

    /// The words that are stored for a level: no copies.
    fn stored(&self, level: &Level) -> usize {
        level.height + usize::from(self.splits_colours)
    }

    /// The stored word and the bit of each free square.
    fn free_bits(&self, level: &Level) -> impl Iterator<Item = (usize, usize)> {
        let free = level.points().filter(|&point| level.is_free(level.index(point)));
        free.map(|Point { x, y }| {
            ((if self.splits_colours { y + x % 2 } else { y }) as usize, x as usize)
        })
    }

    fn plain_map(&self, level: &Level) -> Result<Array, Error> {
        let mut map = Array::zeroed(
            "MAP",
            level.width.next_power_of_two().max(8) as u32,
            self.stored(level),
        )?;
        self.free_bits(level).for_each(|(word, bit)| map.set(word, 1 << bit));
        Ok(map)
    }

    fn packed_map(&self, job: &Job) -> Result<Array, Error> {
        let bits_of = |level: &Level| self.stored(level) * level.width;
        // Reading a word also looks at the one after it.
        let mut map = Array::zeroed("MAP", 32, (job.total(bits_of) as usize - 1) / 32 + 2)?;
        for (level, first_bit) in job.levels.iter().zip(job.starts(bits_of)) {
            for bit in self.free_bits(level).map(|(word, bit)| first_bit + word * level.width + bit)
            {
                map.set(bit / 32, 1 << (bit % 32));
            }
        }
        Ok(map)
    }

    /// The statements that work out what word `k` has `reached` once the next ring is added.
    fn ring(&self, job: &Job) -> String {
        let mut statements =
            String::from(if self.splits_colours { "" } else { "let other = k ^ 1;\n" });
        let mut terms = Vec::new();
        if job.has_hurdles() {
            for &step in &job.moves {
                let hurdle = job.piece.hurdle(step).unwrap_or_default();
                let landings = shifted(&self.gather(self.reached, &[step]), step.dx);
                terms.push(format!(
                    "{landings} & {}",
                    shifted(&self.gather(self.free, &[hurdle]), hurdle.dx)
                ));
            }
        } else {
            for span in 0..i64::from(u32::BITS) {
                let [right, left] = [span, -span].map(|dx| self.gather_across(job, dx));
                // A leaper's moves to the left read the same words as those to the right.
                if right == left && !right.is_empty() {
                    statements += &format!("let across_{span} = {right};\n");
                    terms.extend([span, -span].map(|dx| shifted(&format!("across_{span}"), dx)));
                } else {
                    let sides = [(right, span), (left, -span)].into_iter();
                    let used = sides.filter(|(words, _)| !words.is_empty());
                    terms.extend(used.map(|(words, dx)| shifted(&words, dx)));
                }
            }
        }
        terms.dedup();
        let landings = if terms.is_empty() { "0".into() } else { terms.join(" | ") };
        // A piece that changes colour and can step back finds the earlier rings again by itself.
        let earlier =
            if self.splits_colours && job.is_reversible() { "0" } else { "words[k + REACHED]" };
        format!("{statements}let reached = {earlier} | ({landings}) & words[k + FREE];")
    }

    /// [`Words::gather`] among the reached squares, for all moves with this `dx`. Empty if there is
    /// no such move.
    fn gather_across(&self, job: &Job, dx: i64) -> String {
        let steps = Vec::from_iter(job.moves.iter().copied().filter(|step| step.dx == dx));
        self.gather(self.reached, &steps)
    }

    /// The squares, among the words from `first` on, that `steps` lead to from word `k`, still in
    /// their own columns. The steps share their `dx`.
    fn gather(&self, first: usize, steps: &[Offset]) -> String {
        let mut columns_by_word: BTreeMap<i64, u32> = BTreeMap::new();
        for (words_away, columns) in steps.iter().flat_map(|&step| self.sources(step)) {
            *columns_by_word.entry(words_away).or_default() |= columns;
        }
        let base = if self.splits_colours { "k" } else { "other" };
        let group = |wanted: u32| {
            let words = columns_by_word.iter().filter(|&(_, &columns)| columns == wanted);
            let reads = Vec::from_iter(
                words.map(|(away, _)| format!("words[{base} + {}]", first as i64 + away)),
            );
            (!reads.is_empty()).then(|| format!("({}) & {wanted}", reads.join(" | ")))
        };
        Vec::from_iter([ALL_COLUMNS, EVEN_COLUMNS, ODD_COLUMNS].into_iter().filter_map(group))
            .join(" | ")
    }

    /// How many words away a move lands, and in which of those words' columns.
    fn sources(&self, Offset { dx, dy }: Offset) -> [(i64, u32); 2] {
        match (self.splits_colours, dx % 2) {
            (false, _) => [(2 * dy, ALL_COLUMNS); 2],
            (true, 0) => [(dy, ALL_COLUMNS); 2],
            (true, _) => [(dy - 1, EVEN_COLUMNS), (dy + 1, ODD_COLUMNS)],
        }
    }
}

/// Brings the squares that are `dx` columns to the right to each column.
fn shifted(word: &str, dx: i64) -> String {
    format!("(({word}) {} {})", if dx < 0 { "<<" } else { ">>" }, dx.abs())
}
