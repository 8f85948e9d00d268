//! Criterion does the timing. This pairs each figure with a peer's, from the same run.

#![allow(dead_code, reason = "each benchmark uses a part")]

pub mod maps;
pub mod peers;

use std::hint::black_box;
use std::path::PathBuf;
use std::time::Duration;
use std::{fmt, fs};

use criterion::{Bencher, Criterion, SamplingMode};
use fastrand::Rng;
use knightpath::{Bitboard, Query, Square};

/// What a ratio should be.
#[derive(Clone, Copy)]
pub enum Target {
    /// At least this many times faster than the peer.
    Faster(f64),
    /// At most this many times the peer's time.
    AtMost(f64),
    /// Only reported.
    None,
}

/// Median nanoseconds for one item of work. `None` if a filter skipped it.
pub type Nanos = Option<f64>;

/// The name and the time of the faster peer.
pub fn faster_of(peers: [(&str, Nanos); 2]) -> (&str, Nanos) {
    let [first, second] = peers.map(|(_, nanos)| nanos.unwrap_or(f64::MAX));
    peers[usize::from(second < first)]
}

/// A table of ratios, printed when it is dropped.
pub struct Report {
    criterion: Criterion,
    folder: PathBuf,
    rows: Vec<String>,
}

impl Report {
    pub fn new() -> Report {
        let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("criterion");
        let criterion = Criterion::default()
            .output_directory(&folder)
            .sample_size(10)
            .nresamples(2000)
            .warm_up_time(Duration::from_millis(150))
            .measurement_time(Duration::from_millis(600))
            .configure_from_args();
        Report { criterion, folder, rows: Vec::new() }
    }

    /// Times `work`, which handles `items` items a call.
    pub fn time<T>(&mut self, name: &str, items: usize, mut work: impl FnMut() -> T) -> Nanos {
        self.measure(name, items, |bencher| bencher.iter(|| black_box(work())))
    }

    /// [`Report::time`] for work that returns the time of the part of it that counts.
    pub fn time_part(
        &mut self,
        name: &str,
        items: usize,
        mut work: impl FnMut() -> Duration,
    ) -> Nanos {
        self.measure(name, items, |bencher| {
            bencher.iter_custom(|calls| (0..calls).map(|_| work()).sum())
        })
    }

    fn measure(&mut self, name: &str, items: usize, run: impl FnMut(&mut Bencher<'_>)) -> Nanos {
        let id = name.to_lowercase().replace(|c: char| !c.is_ascii_alphanumeric(), "-");
        let results = self.folder.join(&id);
        fs::remove_dir_all(&results).ok();
        let mut group = self.criterion.benchmark_group(id);
        group.sampling_mode(SamplingMode::Flat).bench_function("time", run);
        group.finish();
        let estimates = fs::read(results.join("time/new/estimates.json")).ok()?;
        let estimates: serde_json::Value = serde_json::from_slice(&estimates).ok()?;
        Some(estimates["median"]["point_estimate"].as_f64()? / items as f64)
    }

    /// Times `answer` over all of `inputs`, and checks that the answers are `expected`.
    pub fn time_each<I, A: PartialEq + Default>(
        &mut self,
        name: &str,
        inputs: &[I],
        expected: &[A],
        mut answer: impl FnMut(&I) -> A,
    ) -> Nanos {
        // Out of line, so that `answer` has one call site and is inlined as in a user's loop.
        #[inline(never)]
        fn answer_all<I, A>(inputs: &[I], answers: &mut [A], answer: &mut impl FnMut(&I) -> A) {
            for (input, slot) in inputs.iter().zip(answers) {
                *slot = answer(input);
            }
        }
        let mut answers = Vec::from_iter(inputs.iter().map(|_| A::default()));
        let nanos = self
            .time(name, inputs.len(), || answer_all(black_box(inputs), &mut answers, &mut answer));
        assert!(nanos.is_none() || answers == expected, "{name}: wrong answers");
        nanos
    }

    pub fn row(&mut self, work: &str, ours: Nanos, beside: &str, peer: Nanos, target: Target) {
        let (Some(ours), Some(peer)) = (ours, peer) else { return };
        let verdict = |met: bool| if met { "met" } else { "MISSED" };
        let (faster, slower) = (peer / ours, ours / peer);
        let decimals = usize::from(faster < 100.0);
        let outcome = match target {
            Target::Faster(goal) => {
                format!("{faster:.decimals$}x faster | {goal}x, {}", verdict(faster >= goal))
            }
            Target::AtMost(goal) => {
                format!("{slower:.2}x its time | {goal}x, {}", verdict(slower <= goal))
            }
            Target::None => format!("{faster:.1}x faster |"),
        };
        self.note(format!("| {work} | {} | {beside} | {} | {outcome} |", Time(ours), Time(peer)));
    }

    pub fn note(&mut self, line: String) {
        self.rows.push(line);
    }
}

impl Drop for Report {
    fn drop(&mut self) {
        println!(
            "\n| Work | Time | Beside | Its time | Ratio | Target |\n|---|---|---|---|---|---|"
        );
        self.rows.iter().for_each(|row| println!("{row}"));
    }
}

struct Time(f64);

impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let units = [(1e9, "s"), (1e6, "ms"), (1e3, "µs")];
        let (scale, unit) =
            units.into_iter().find(|&(scale, _)| self.0 >= scale).unwrap_or((1.0, "ns"));
        let value = self.0 / scale;
        write!(f, "{value:.*} {unit}", usize::from(value < 100.0) + usize::from(value < 10.0))
    }
}

/// Random chessboards with about `percent` of the squares blocked, and both ends free.
pub fn chess_queries(count: usize, percent: u8) -> Vec<Query> {
    let mut rng = Rng::with_seed(percent.into());
    let query = |_| {
        let (from, to) = (Square::ALL[rng.usize(..64)], Square::ALL[rng.usize(..64)]);
        let blocked =
            Bitboard::from_iter(Square::ALL.into_iter().filter(|_| rng.u8(..100) < percent));
        Query { from, to, blocked: blocked - from - to }
    };
    (0..count).map(query).collect()
}
