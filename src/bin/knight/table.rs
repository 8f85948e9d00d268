//! `knight table`.

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use knightpath::Error;
use knightpath::generate::{CellBits, Generator, Language, Layout, Level, Name, Table};

use crate::arguments::{Arguments, choose, natural};
use crate::fault::{Fault, note};
use crate::memory::{self, Text};
use crate::operands::squares_of;
use crate::options::{BITS, BLOCK_FILE, LANG, LAYOUT, MAP, MAX_BYTES, NAME, OUTPUT, TO};
use crate::piece::chosen_piece;
use crate::scene::Scene;
use crate::{Output, files, progress, save, workers};

pub fn run(arguments: &Arguments, out: &mut Output<'_>) -> Result<(), Fault> {
    if !arguments.operands.is_empty() {
        return Err(arguments.misuse());
    }
    let language =
        arguments.parsed(LANG, "rust or c", |text| match &*text.to_ascii_lowercase() {
            "rust" => Some(Language::Rust),
            "c" => Some(Language::C),
            _ => None,
        })?;
    let language = language.ok_or_else(|| Fault::input("table needs --lang rust or --lang c"))?;
    let name = arguments.parsed(NAME, "an identifier", Name::new)?.unwrap_or_default();
    let wishes = Wishes::new(arguments)?;

    let threads = workers::chosen_count(arguments)?;
    let mut generator =
        Generator::new(chosen_piece(arguments)?, levels(arguments)?)?.with_threads(threads);
    let (table, others) = progress::during("making the table", || {
        let layout = wishes.layout(&mut generator)?;
        let others = io::stderr().is_terminal().then(|| alternatives(&mut generator, layout));
        Ok::<_, Fault>((wishes.widen(generator.table(layout)?)?, others))
    })?;
    let table = table.with_command(arguments.as_typed());

    let mut source = Text::default();
    memory::check_room(WORKING_ROOM)?;
    table.write_source(&mut source, language, name).map_err(|_| Error::OutOfMemory)?;
    match arguments.path(OUTPUT).filter(|path| !files::is_standard(path)) {
        None => out.write_all(source.as_str().as_bytes())?,
        Some(path) => save::save(path, source.as_str().as_bytes())?,
    }
    if let Some(others) = others {
        out.flush()?;
        note(format_args!(
            "--layout {} takes {} bytes of data{others}",
            table.layout(),
            table.bytes()
        ));
    }
    Ok(())
}

/// For the lines of code, which are put together one at a time. A long `--name` makes them long.
const WORKING_ROOM: usize = 1 << 20;

/// One level for each `--map`, or else the one board of the options.
fn levels(arguments: &Arguments) -> Result<Vec<Level>, Fault> {
    let maps = Vec::from_iter(arguments.paths(MAP));
    if maps.len() < 2 {
        return Ok(vec![level(arguments, maps.first().copied())?]);
    } else if arguments.paths(BLOCK_FILE).any(files::is_standard) {
        return Err(Fault::input("standard input cannot be read again for each --map"));
    }
    let numbered = |(number, path)| {
        level(arguments, Some(path)).map_err(|fault| fault.in_place(format_args!("level {number}")))
    };
    maps.into_iter().enumerate().map(numbered).collect()
}

fn level(arguments: &Arguments, map: Option<&Path>) -> Result<Level, Fault> {
    let scene = Scene::on_map(arguments, map)?;
    let goals = squares_of(TO, arguments, &scene.coordinates)?;
    if let Some(&(goal, notation)) = goals.iter().find(|&&(goal, _)| scene.board.is_blocked(goal)) {
        return Err(Fault::input(scene.say_blocked("goal", goal, notation)));
    }
    let level = Level::try_from(&scene.board).map_err(|error| match error {
        Error::Limit(_) => Fault::from(error).advising(
            "; a leaper's table holds an empty board up to 4096 a side, and the library any",
        ),
        _ => error.into(),
    })?;
    Ok(level.with_goals(goals.into_iter().map(|(goal, _)| goal))?)
}

/// What the options ask of the layout.
struct Wishes {
    layout: Option<Layout>,
    bits: Option<CellBits>,
    most_bytes: Option<usize>,
    has_goals: bool,
}

impl Wishes {
    fn new(arguments: &Arguments) -> Result<Wishes, Fault> {
        let layouts = Layout::ALL.iter().map(|&layout| (layout.name(), layout));
        let layout = arguments
            .value(LAYOUT)
            .map(|name| choose("layout", name.trim(), layouts))
            .transpose()?;
        let bits = arguments.parsed(BITS, "4, 8 or 16", |text| CellBits::new(natural(text)?))?;
        if bits.is_some() && layout.is_some_and(|layout| layout != Layout::Full) {
            return Err(Fault::input("--bits is for --layout full"));
        }
        let most_bytes =
            arguments.number(MAX_BYTES)?.map(|bytes| bytes.try_into().unwrap_or(usize::MAX));
        let has_goals = arguments.paths(TO).next().is_some();
        Ok(Wishes { layout: layout.or(bits.map(|_| Layout::Full)), bits, most_bytes, has_goals })
    }

    /// The layout to use. A refusal names those that would work.
    fn layout(&self, generator: &mut Generator) -> Result<Layout, Fault> {
        let layout = match (self.layout, self.most_bytes) {
            (Some(layout), _) => generator.bytes(layout).map(|_| layout),
            (None, None) => generator.smallest(),
            (None, Some(most)) => match generator.fastest_within(most)? {
                Some(layout) => Ok(layout),
                // It would take seconds to say by how much labels are too large.
                None if self.has_only_labels(generator) => {
                    let advice = "bytes: only --layout labels takes so large a board, and --to a goal is far smaller";
                    return Err(Fault::limit(most, advice));
                }
                None => smallest_of_all(generator),
            },
        };
        let (layout, fault) = match (layout, self.most_bytes) {
            // `widen` knows the size with `--bits`.
            (Ok(layout), Some(most)) if self.bits.is_none() && generator.bytes(layout)? > most => {
                let needed = generator.bytes(layout)?;
                let which = if self.layout.is_some() { "" } else { "the smallest, " };
                (
                    layout,
                    Fault::limit(most, &format!("bytes: {which}--layout {layout} takes {needed}")),
                )
            }
            (Ok(layout), _) => return Ok(layout),
            (Err(Error::OutOfMemory), _) => return Err(Error::OutOfMemory.into()),
            (Err(error), _) => (self.layout.unwrap_or(Layout::Pairs), error.into()),
        };
        let is_labels = layout == Layout::Labels || self.layout.is_none();
        Err(match &*alternatives(generator, layout) {
            "" if !self.has_goals && !is_labels && generator.bytes(layout).is_err() => fault
                .advising("; --layout labels takes 262144 free squares, and --to a goal any map"),
            "" if !self.has_goals && generator.bytes(layout).is_err() => {
                fault.advising("; --to a goal works on any map, if its way has under 65536 moves")
            }
            others => fault.advising(others),
        })
    }

    fn has_only_labels(&self, generator: &mut Generator) -> bool {
        !self.has_goals
            && [Layout::Offsets, Layout::Pairs]
                .iter()
                .all(|&layout| generator.bytes(layout).is_err())
    }

    fn widen(&self, table: Table) -> Result<Table, Fault> {
        let Some(bits) = self.bits else { return Ok(table) };
        if bits < table.cell_bits() {
            let needed = table.cell_bits() as u8;
            return Err(Fault::input(format!(
                "--bits is too small: this board's distances need {needed}"
            )));
        }
        let table = table.widened(bits);
        match self.most_bytes {
            Some(most) if table.bytes() > most => Err(Fault::limit(
                most,
                &format!("bytes: with --bits {} it takes {}", bits as u8, table.bytes()),
            )),
            _ => Ok(table),
        }
    }
}

/// Unlike the default, this may be the layout that searches.
fn smallest_of_all(generator: &mut Generator) -> Result<Layout, Error> {
    let layout = generator.smallest()?;
    let searched = generator.bytes(Layout::Search).unwrap_or(usize::MAX);
    Ok(if searched < generator.bytes(layout)? { Layout::Search } else { layout })
}

/// What the other layouts would take, as the end of a sentence. Empty if none is possible.
fn alternatives(generator: &mut Generator, chosen: Layout) -> String {
    // Labels take seconds on a map that is too large for pairs, and a remark is not worth that.
    let are_labels_quick = generator.bytes(Layout::Pairs).is_ok();
    let others = Layout::ALL
        .iter()
        .filter(|&&layout| layout != chosen && (layout != Layout::Labels || are_labels_quick));
    let sizes =
        others.filter_map(|&layout| Some(format!("{layout} {}", generator.bytes(layout).ok()?)));
    match &*Vec::from_iter(sizes).join(", ") {
        "" => String::new(),
        sizes => format!("; other layouts, in bytes: {sizes}"),
    }
}
