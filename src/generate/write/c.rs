//! A table as a header for C and C++. All its arithmetic is in `uint32_t`, so a 16-bit `int`
//! changes nothing.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Write};

use super::data::{Packing, write_numbers};
use super::logic::{self, Dialect, reader_of};
use super::{DISTANCE_DOC, NEXT_DOC, Source};
use crate::generate::script::{Array, Function, Local, Operator};
use crate::search::fingerprint;

/// No array on an AVR has more than this.
const MOST_AVR_BYTES: usize = 32_767;

pub(super) fn write(out: &mut dyn Write, source: &Source<'_>) -> fmt::Result {
    let (name, prefix, program) =
        (source.name.0, source.name.for_constants(), &source.lookup.program);
    let id = format!("{:016x}", identity(source));
    let largest = source
        .job
        .most(|level| level.squares())
        .max(source.job.levels.len())
        .max(source.lookup.farthest as usize + 1)
        - 1;
    let too_large_for_avr = if program.bytes() > MOST_AVR_BYTES {
        "#error \"This table is too large for an AVR: try --max-bytes.\"\n"
    } else {
        ""
    };

    writeln!(
        out,
        "#ifndef {prefix}_TABLE_ID\n#define {prefix}_TABLE_ID 0x{id}u\n\n#include <limits.h>\n#include <stdint.h>\n"
    )?;
    for (constant, doc, value) in source.constants() {
        writeln!(out, "// {doc}\n#define {prefix}_{constant} {value}")?;
    }
    writeln!(
        out,
        "
#if INT_MAX < {largest}
#error \"An int cannot hold this table's squares and distances.\"
#endif

// Each file that includes this has its own copy. For one copy in all, define {prefix}_SHARED in
// every file, and {prefix}_DEFINE too in one of them.
#if !defined({prefix}_SHARED)
#define {prefix}_PUBLIC static inline
#elif defined(__cplusplus)
#define {prefix}_PUBLIC extern \"C\"
#else
#define {prefix}_PUBLIC
#endif"
    )?;
    let functions = public_functions(source);
    writeln!(out, "\n#ifdef {prefix}_SHARED")?;
    writeln!(out, "// The linker must not take another table of the same name for this one.")?;
    for Public { name, .. } in &functions {
        writeln!(out, "#define {name} {name}_{id}")?;
    }
    writeln!(out, "#endif")?;
    for Public { doc, head, .. } in &functions {
        writeln!(out, "\n// {doc}\n{prefix}_PUBLIC {head};")?;
    }
    writeln!(
        out,
        "
#if !defined({prefix}_SHARED) || defined({prefix}_DEFINE)

#ifdef __AVR__
{too_large_for_avr}#include <avr/pgmspace.h>
#define {prefix}_FLASH PROGMEM
#if FLASHEND > 0xffff
// A pointer reaches only the first 64 KB of flash.
#define {prefix}_READ(size, array, place) pgm_read_##size##_far(pgm_get_far_address(array) + (place) * sizeof *array)
#else
#define {prefix}_READ(size, array, place) pgm_read_##size(&array[place])
#endif
#else
#define {prefix}_FLASH
#define {prefix}_READ(size, array, place) array[place]
#endif"
    )?;
    let dialect = C { name };
    program.arrays.iter().try_for_each(|array| write_array(out, array, &dialect, &prefix))?;
    logic::write(out, program, &dialect)?;
    for Public { head, body, .. } in &functions {
        writeln!(out, "\n{prefix}_PUBLIC {head}\n{{\n{body}\n}}")?;
    }
    writeln!(
        out,
        "
#endif
#elif {prefix}_TABLE_ID != 0x{id}u
#error \"Two different tables are named {name}: give one another --name.\"
#endif"
    )
}

struct Public {
    name: String,
    doc: String,
    head: String,
    body: String,
}

fn public_functions(source: &Source<'_>) -> Vec<Public> {
    let (name, job) = (source.name.0, source.job);
    let dialect = C { name };
    let squares = match &job.levels[..] {
        [level] => format!("{}u", level.squares()),
        _ => format!("{}(level)", dialect.callee("squares")),
    };
    let no_level = format!("level >= {}u", job.levels.len());
    let checks = source.squares().iter().map(|square| format!("{square} >= {squares}"));
    let out_of_range =
        Vec::from_iter(job.has_levels().then(|| no_level.clone()).into_iter().chain(checks))
            .join(" || ");
    let lookup = |doc: String, public: &str, inner: &str, none: u32| Public {
        name: format!("{name}_{public}"),
        doc,
        head: format!(
            "int {name}_{public}({})",
            source.parameters(|parameter| format!("unsigned {parameter}"))
        ),
        body: format!(
            "    if ({out_of_range}) {{
        return -1;
    }}
    const uint32_t answer = {}({});
    return answer == {} ? -1 : (int)answer;",
            dialect.callee(inner),
            source.parameters(|parameter| parameter.into()),
            dialect.number(none),
        ),
    };
    let side = |side: &str| Public {
        name: format!("{name}_{side}"),
        doc: format!("A level's {side}, or 0 if there is no such level."),
        head: format!("unsigned {name}_{side}(unsigned level)"),
        body: format!("    return {no_level} ? 0u : (unsigned){}(level);", dialect.callee(side)),
    };
    let [distance, next] = source.entries();
    let lookups = [
        lookup(
            format!(
                "{DISTANCE_DOC}, or -1 if there is no route, or a square is blocked or out of range."
            ),
            "distance",
            distance,
            source.lookup.no_route,
        ),
        lookup(
            format!("{NEXT_DOC}, or -1 if there is no route, or no move to make."),
            "next",
            next,
            u32::MAX,
        ),
    ];
    let sides = ["width", "height"].into_iter().filter(|_| job.has_levels()).map(side);
    lookups.into_iter().chain(sides).collect()
}

fn write_array(out: &mut dyn Write, array: &Array, dialect: &C<'_>, prefix: &str) -> fmt::Result {
    let name = dialect.callee(&array.name);
    let unit_type = format!("{}int{}_t", if array.is_signed { "" } else { "u" }, array.unit_bits());
    writeln!(out, "\nstatic const {unit_type} {name}[{}] {prefix}_FLASH = {{", array.units())?;
    write_numbers(out, array, "    ")?;

    let size = match array.unit_bits() {
        8 => "byte",
        16 => "word",
        _ => "dword",
    };
    let sign = if array.is_signed { format!("({unit_type})") } else { String::new() };
    let read = |place: &str| format!("(uint32_t){sign}{prefix}_READ({size}, {name}, {place})");
    let element = match Packing::of(array) {
        Some(Packing { byte_shift, place_mask, bits, element_mask }) => {
            format!(
                "({} >> ((index & {place_mask}u) * {bits}u)) & {element_mask}u",
                read(&format!("index >> {byte_shift}"))
            )
        }
        None => read("index"),
    };
    writeln!(
        out,
        "}};\n\nstatic inline uint32_t {}(uint32_t index)\n{{\n    return {element};\n}}",
        dialect.callee(&reader_of(&array.name))
    )
}

/// Tells tables apart by all that they are made from.
fn identity(source: &Source<'_>) -> u64 {
    let Source { job, lookup, .. } = source;
    let piece = job
        .moves
        .iter()
        .flat_map(|step| [step.dx as u64, step.dy as u64])
        .chain([job.has_hurdles().into()]);
    let levels = job.levels.iter().flat_map(|level| {
        let counts = [level.width, level.height, level.obstacles, level.goals.len()];
        let squares =
            level.blocked().chain(level.goals.iter().copied()).map(|point| level.index(point));
        counts.into_iter().chain(squares).map(|number| number as u64)
    });
    let words = piece.chain(levels).chain([lookup.layout as u64, lookup.program.bytes() as u64]);
    fingerprint(words)
}

struct C<'a> {
    name: &'a str,
}

impl Dialect for C<'_> {
    const DEPTH: usize = 0;

    fn opening(&self, function: &Function) -> Vec<String> {
        let parameters = &function.locals[..function.parameters];
        let list =
            Vec::from_iter(parameters.iter().map(|local| format!("uint32_t {}", local.name)))
                .join(", ");
        let unread = parameters
            .iter()
            .filter(|local| !local.is_read)
            .map(|local| format!("    (void){};", local.name));
        [format!("static inline uint32_t {}({list})", self.callee(&function.name)), "{".into()]
            .into_iter()
            .chain(unread)
            .collect()
    }

    fn callee(&self, name: &str) -> String {
        format!("{}_lookup_{name}", self.name)
    }

    fn number(&self, value: u32) -> String {
        if value < 0x100_0000 { format!("{value}u") } else { format!("{value:#x}u") }
    }

    fn declaration(&self, local: &Local) -> String {
        format!("{}uint32_t {}", if local.is_assigned { "" } else { "const " }, local.name)
    }

    fn array_declaration(&self, name: &str, len: u32) -> String {
        format!("uint32_t {name}[{len}];")
    }

    fn element(&self, array: &str, index: &str) -> String {
        format!("{array}[{index}]")
    }

    fn element_assignment(&self, array: &str, index: &str, value: &str) -> String {
        format!("{array}[{index}] = {value};")
    }

    fn condition(&self, condition: &str) -> String {
        format!("({condition})")
    }

    fn complement(&self) -> char {
        '~'
    }

    fn function_for(&self, _: Operator) -> Option<&'static str> {
        None
    }

    /// On its own, a small number has only the bits of an `int`.
    fn shifted(&self, number: String) -> String {
        format!("(uint32_t){number}")
    }
}
