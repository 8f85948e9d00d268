//! An empty board: the distances on the plane, and a table of what the edges change.
//!
//! [`crate::search::empty_board`] works out both. A small board keeps the plane's distance for
//! each of its offsets, and a large one the periodic table. A board so small or thin that the edges
//! change everything does without the plane. Whichever is smallest is used.

use alloc::format;
use alloc::string::String;

use super::{Distances, add_distances, division, farthest_of};
use crate::error::{Error, Limit};
use crate::generate::Level;
use crate::generate::job::Job;
use crate::generate::script::{Array, Script};
use crate::geometry::Point;
use crate::search::empty_board::{Axis, EdgeTable, Period, Periodic, Survey};
use crate::search::memory;
use crate::search::plane::Cone;

/// Taking whole moves away costs code, about as much on a Cortex-M0 as this many cells.
const CELLS_WORTH_OF_CODE: usize = 256;
/// A board at least this many reaches wide is never thin, so it is not tried without the plane.
const WIDE_BOARD: u64 = 8;
/// Nor is one this many reaches long, if the plane will do: a camel on 4096x7 took 9 s to lose.
const LONG_BOARD: u64 = 64;

pub(super) fn build(job: &Job, script: &mut Script) -> Result<Distances, Error> {
    let [level @ Level { obstacles: 0, .. }] = &job.levels[..] else {
        return Err(Error::Unsuited("the offsets layout is for one board without obstacles"));
    };
    if !job.piece.is_symmetric() {
        return Err(Error::Unsuited("the offsets layout is only for leapers, single or joined"));
    }
    let limit = Limit::TableSide;
    if level.width.max(level.height) > limit.maximum() as usize {
        return Err(limit.into());
    }
    let with_plane = with_plane(job, level)?;
    let is_wide = level.width.min(level.height) as u64 >= WIDE_BOARD * job.piece.reach();
    let is_long = level.width.max(level.height) as u64 >= LONG_BOARD * job.piece.reach();
    let without_plane = if (is_wide || is_long) && with_plane.is_some() {
        None
    } else {
        without_plane(job, level)?
    };
    let candidates = with_plane.into_iter().chain(without_plane);
    let (best, farthest) =
        candidates.min_by_key(|(script, _)| script.bytes()).ok_or(Limit::TableWork)?;
    *script = best;
    script.text += include_str!("offsets.script");
    Ok(Distances::up_to(farthest))
}

/// The data, and a bound on the distances.
type Candidate = Option<(Script, u32)>;

fn with_plane(job: &Job, level: &Level) -> Result<Candidate, Error> {
    let Some(plane) = Periodic::new(job.piece)? else { return Ok(None) };
    let Some(survey) = Survey::new(level.size(), job.piece, &plane)? else { return Ok(None) };
    let mut script = Script::default();
    let mut farthest = add_plane(&plane, level, &mut script)?;

    script.define_flag("HAS_CORNER_RULE", survey.corner_rule.is_some());
    let has_kinds = survey.corner_rule.is_none() && survey.spans != [0; 2];
    script.define_flag("HAS_KINDS", has_kinds);
    if let Some(([x, y], moves)) = survey.corner_rule {
        script.define("CORNER_X", x);
        script.define("CORNER_Y", y);
        script.define("CORNER_MOVES", moves as usize);
        farthest = farthest_of([farthest, moves].into_iter());
    } else if has_kinds {
        let Some(table) = survey.table()? else { return Ok(None) };
        farthest = farthest.max(add_kinds(&table, level, &mut script)?);
    }
    script.define_flag("HAS_PLANE", true);
    Ok(Some((script, farthest)))
}

fn without_plane(job: &Job, level: &Level) -> Result<Candidate, Error> {
    let Some(table) = EdgeTable::whole(level.size(), job.piece)? else { return Ok(None) };
    let mut script = Script::default();
    let farthest = add_kinds(&table, level, &mut script)?;
    script.define_flag("HAS_PLANE", false);
    Ok(Some((script, farthest)))
}

/// Returns a bound on the distances.
fn add_plane(plane: &Periodic, level: &Level, script: &mut Script) -> Result<u32, Error> {
    let is_periodic = level.squares() > plane.cells.len() + CELLS_WORTH_OF_CODE;
    script.define_flag("IS_PERIODIC", is_periodic);
    if !is_periodic {
        let cells = memory::collect(
            level.points().map(|to| plane.distance(Point::default().offset_to(to))),
        )?;
        add_distances(script, "PLANE", &cells)?;
        return Ok(farthest_of(cells.into_iter()));
    }
    add_distances(script, "PLANE", &plane.cells)?;
    let longest = level.width.max(level.height);
    let mut branches = String::new();
    for (number, cone) in plane.cones.iter().enumerate() {
        let largest = longest * 2 * cone.first.dx as usize;
        script.text +=
            &division::function(&format!("copies_{number}"), "n", cone.area() as usize, largest);
        branches += &branch(number, cone, plane.kept, number + 1 == plane.cones.len());
    }
    script.text += &format!(
        "/// Takes away whole copies of the two moves that point most nearly along the offset.
        fn reduced(longer, shorter) {{ {branches} }}\n"
    );
    // Each move that is taken away gains at least one square.
    Ok(farthest_of(plane.cells.iter().copied()) + (level.width + level.height) as u32)
}

/// What [`Periodic::distance`] does in one cone, without negative numbers.
fn branch(number: usize, &Cone { first, second }: &Cone, kept: i64, is_last: bool) -> String {
    let (first_x, first_y, second_x, second_y) = (first.dx, first.dy.abs(), second.dx, second.dy);
    let sign = if first.dy < 0 { '+' } else { '-' };
    let condition =
        if is_last { "1".into() } else { format!("longer * {second_y} >= shorter * {second_x}") };
    let rest_y = if first.dy < 0 {
        format!("gap(shorter + firsts * {first_y}, seconds * {second_y})")
    } else {
        format!("shorter - firsts * {first_y} - seconds * {second_y}")
    };
    format!(
        "if {condition} {{
            let firsts = excess(copies_{number}(longer * {second_y} - shorter * {second_x}), {kept});
            let seconds = excess(copies_{number}(shorter * {first_x} {sign} longer * {first_y}), {kept});
            return plus_rest(firsts + seconds, longer - firsts * {first_x} - seconds * {second_x}, {rest_y});
        }}\n"
    )
}

/// Returns a bound on the distances.
fn add_kinds(table: &EdgeTable, level: &Level, script: &mut Script) -> Result<u32, Error> {
    let [x, y] = &table.axes;
    add_distances(script, "BY_KINDS", &table.cells)?;
    script.define("Y_KIND_COUNT", y.kind_count);
    let shares_kinds = x == y && level.width == level.height;
    add_axis(x, level.width, "X", None, script)?;
    add_axis(y, level.height, "Y", shares_kinds.then_some("X"), script)?;
    let along = |axis: &Axis, side: usize| {
        axis.period.map_or(0, |period| (side / period.length) as u32 * period.moves)
    };
    Ok(farthest_of(table.cells.iter().copied()) + along(x, level.width) + along(y, level.height))
}

/// Adds the functions of `axis.script`. `twin` is an axis that is just the same.
fn add_axis(
    axis: &Axis,
    side: usize,
    name: &str,
    twin: Option<&str>,
    script: &mut Script,
) -> Result<(), Error> {
    let lower = name.to_ascii_lowercase();
    script.define(&format!("{name}_SPANS"), axis.spans);
    script.define_flag(&format!("{name}_HAS_PERIOD"), axis.period.is_some());
    if let Some(twin) = twin {
        let twin = twin.to_ascii_lowercase();
        script.text += &format!("fn {lower}_kind(from, to) {{ return {twin}_kind(from, to); }}\n");
        return Ok(());
    }
    // On a short side, a cell for every two ends is less than the keys and the code for them.
    let is_short = axis.period.is_none() && side * side <= axis.keys() + CELLS_WORTH_OF_CODE / 2;
    let kinds = format!("{name}_KINDS");
    script.add(if is_short {
        let ends = (0..side).flat_map(|from| (0..side).map(move |to| (from, to)));
        Array::new(
            &kinds,
            1,
            ends.map(|(from, to)| axis.key(side, from, to).map_or(0, |key| axis.kinds[key])),
        )?
    } else {
        Array::new(&kinds, 1, axis.kinds.iter().copied())?
    });
    script.define_flag(&format!("{name}_IS_SHORT"), is_short);
    script.define(&format!("{name}_SIDE"), side);
    script.define(&format!("{name}_ROOM"), axis.room);
    if let Some(Period { first, length, moves }) = axis.period {
        script.define(&format!("{name}_PERIOD_START"), first);
        script.define(&format!("{name}_PERIOD"), length);
        script.define(&format!("{name}_PERIOD_MOVES"), moves as usize);
        script.text += &division::function(&format!("by_{lower}_period"), "n", length, side);
    }
    script.text += &include_str!("axis.script").replace("$axis$", &lower).replace("$AXIS$", name);
    Ok(())
}
