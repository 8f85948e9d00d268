//! Tables as source code.

use std::fmt;

use knightpath::generate::{Generator, Language, Layout, Level, Name};
use knightpath::{Error, Point};

use crate::{Fault, Scene};

/// The options of `knight table`.
#[derive(Clone, Debug)]
#[allow(missing_docs, reason = "the command's manual describes them")]
pub struct SourceOptions {
    pub language: String,
    pub name: String,
    pub layout: Option<String>,
    pub max_bytes: Option<u64>,
}

/// The source of a table for one or more levels, each with its goals.
pub fn source(levels: &[(Scene, Vec<Point>)], options: &SourceOptions) -> Result<String, Fault> {
    let language = match &*options.language.to_ascii_lowercase() {
        "rust" => Language::Rust,
        "c" => Language::C,
        other => return Err(Fault::about("the language", other, "expected rust or c")),
    };
    let name = Name::new(&options.name)
        .ok_or_else(|| Fault::about("the name", &options.name, "expected an identifier"))?;
    let piece = levels.first().ok_or_else(|| Fault::input("a table needs a board"))?.0.piece();
    if levels.iter().any(|(scene, _)| scene.piece() != piece || scene.problem(None).is_some()) {
        return Err(Fault::input("a table is for one piece, on boards without a position"));
    }
    let level = |(scene, goals): &(Scene, Vec<Point>)| {
        Level::try_from(scene.board())?.with_goals(goals.iter().copied())
    };
    let mut generator =
        Generator::new(piece, levels.iter().map(level).collect::<Result<Vec<_>, _>>()?)?;
    let layout = pick_layout(&mut generator, options)?;

    let mut text = FallibleText(String::new());
    generator
        .table(layout)?
        .write_source(&mut text, language, name)
        .map_err(|_| Error::OutOfMemory)?;
    Ok(text.0)
}

fn pick_layout(generator: &mut Generator, options: &SourceOptions) -> Result<Layout, Fault> {
    let most = options.max_bytes.map(|bytes| bytes.try_into().unwrap_or(usize::MAX));
    let too_large =
        || Fault::Limit(format!("past the limit of {} bytes of data", most.unwrap_or(0)));
    match (&options.layout, most) {
        (None, None) => Ok(generator.smallest()?),
        (None, Some(most)) => generator.fastest_within(most)?.ok_or_else(too_large),
        (Some(name), _) => {
            let named = Layout::ALL.iter().find(|layout| layout.name().eq_ignore_ascii_case(name));
            let &layout = named
                .ok_or_else(|| Fault::about("the layout", name, "there is none of that name"))?;
            if generator.bytes(layout)? <= most.unwrap_or(usize::MAX) {
                Ok(layout)
            } else {
                Err(too_large())
            }
        }
    }
}

/// A string that reports a lack of memory. A table's source can take hundreds of megabytes.
struct FallibleText(String);

impl fmt::Write for FallibleText {
    fn write_str(&mut self, more: &str) -> fmt::Result {
        self.0.try_reserve(more.len()).map_err(|_| fmt::Error)?;
        self.0.write_str(more)
    }
}
