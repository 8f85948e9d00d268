//! A table in Rust. Everything but the public functions is in a module of its own.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::{self, Write};

use super::data::{Packing, write_bytes, write_numbers};
use super::logic::{self, Dialect, reader_of};
use super::{DISTANCE_DOC, NEXT_DOC, Source};
use crate::generate::script::{Array, Function, Local, Operator};

/// A longer array is written as a byte string, which compiles far faster than a list of numbers.
const LONGEST_LIST: usize = 4096;
const INDENT: &str = "        ";

const STACK_ARRAYS: &str = "
    // Unlike `[]`, these cannot panic, and so they link no panic handler. No index is out of range.
    #[inline(always)]
    const fn get(words: &[u32], index: u32) -> u32 {
        if (index as usize) < words.len() { words[index as usize] } else { 0 }
    }

    #[inline(always)]
    const fn set(index: u32, value: u32, words: &mut [u32]) {
        if (index as usize) < words.len() {
            words[index as usize] = value;
        }
    }
";

pub(super) fn write(out: &mut dyn Write, source: &Source<'_>) -> fmt::Result {
    let (name, prefix, program) =
        (source.name.0, source.name.for_constants(), &source.lookup.program);
    for (constant, doc, value) in source.constants() {
        writeln!(
            out,
            "/// {doc}\n#[allow(dead_code, non_upper_case_globals)]\npub const {prefix}_{constant}: usize = {value};"
        )?;
    }
    let [distance, next] = source.entries();
    let doc = format!(
        "{DISTANCE_DOC}, or `None` if there is no route, or a square is blocked or out of range."
    );
    write_public(out, source, &doc, ["distance", distance, "u16"], source.lookup.no_route)?;
    let doc = format!("{NEXT_DOC}, or `None` if there is no route, or no move to make.");
    write_public(out, source, &doc, ["next", next, "usize"], u32::MAX)?;
    for side in ["width", "height"].iter().filter(|_| source.job.has_levels()) {
        writeln!(
            out,
            "
/// A level's {side}, or 0 if there is no such level.
#[allow(dead_code, non_snake_case)]
#[must_use]
pub const fn {name}_{side}(level: usize) -> usize {{
    if level < {prefix}_LEVELS {{ {name}_lookup::{side}(level as u32) as usize }} else {{ 0 }}
}}"
        )?;
    }

    writeln!(
        out,
        "\n#[allow(unused, non_snake_case, clippy::all, clippy::pedantic)]\nmod {name}_lookup {{"
    )?;
    writeln!(out, "    // A `usize` must hold the index of every square.")?;
    writeln!(
        out,
        "    const _: () = assert!({} <= usize::MAX as u64);",
        source.job.most(|level| level.squares())
    )?;
    logic::write(out, program, &Rust)?;
    if program
        .functions
        .iter()
        .flat_map(|function| &function.locals)
        .any(|local| local.len.is_some())
    {
        out.write_str(STACK_ARRAYS)?;
    }
    program.arrays.iter().try_for_each(|array| write_array(out, array))?;
    out.write_str("}\n")
}

/// A function that checks its arguments and calls the script's, which returns `none` for `None`.
fn write_public(
    out: &mut dyn Write,
    source: &Source<'_>,
    doc: &str,
    [public, inner, result]: [&str; 3],
    none: u32,
) -> fmt::Result {
    let (name, job) = (source.name.0, source.job);
    let squares = match &job.levels[..] {
        [level] => level.squares().to_string(),
        _ => format!("{name}_lookup::squares(level as u32) as usize"),
    };
    let level_check = job.has_levels().then(|| format!("level < {}", job.levels.len()));
    let checks = level_check
        .into_iter()
        .chain(source.squares().iter().map(|square| format!("{square} < {squares}")));
    let in_range = Vec::from_iter(checks).join(" && ");
    let parameters = source.parameters(|parameter| format!("{parameter}: usize"));
    let arguments = source.parameters(|parameter| format!("{parameter} as u32"));
    let none = Rust.number(none);
    writeln!(
        out,
        "
/// {doc}
#[allow(dead_code, non_snake_case)]
#[inline]
#[must_use]
pub const fn {name}_{public}({parameters}) -> Option<{result}> {{
    #[cold]
    const fn rarely() {{}}
    let answer = if {in_range} {{
        {name}_lookup::{inner}({arguments})
    }} else {{
        rarely();
        {none}
    }};
    if answer == {none} {{ None }} else {{ Some(answer as {result}) }}
}}"
    )
}

fn write_array(out: &mut dyn Write, array: &Array) -> fmt::Result {
    let (name, bits, units) = (&array.name, array.unit_bits(), array.units());
    let bytes_per_unit = bits as usize / 8;
    let is_list = array.is_signed || (bits > 8 && units <= LONGEST_LIST);
    let unit = if is_list || bits == 8 {
        format!("{name}[place]")
    } else {
        let bytes =
            (0..bytes_per_unit).map(|byte| format!("{name}[{bytes_per_unit} * place + {byte}]"));
        format!("u{bits}::from_le_bytes([{}])", Vec::from_iter(bytes).join(", "))
    };
    let (place, element) = match Packing::of(array) {
        Some(Packing { byte_shift, place_mask, bits, element_mask }) => (
            format!("(index >> {byte_shift})"),
            format!("({unit} as u32 >> ((index & {place_mask}) * {bits})) & {element_mask}"),
        ),
        None => ("index".into(), format!("{unit} as u32")),
    };
    writeln!(
        out,
        "
    #[inline]
    const fn {}(index: u32) -> u32 {{
        let place = {place} as usize;
        if place < {units} {{ {element} }} else {{ 0 }}
    }}
",
        reader_of(name)
    )?;
    if is_list {
        writeln!(
            out,
            "    static {name}: [{}{bits}; {units}] = [",
            if array.is_signed { 'i' } else { 'u' }
        )?;
        write_numbers(out, array, INDENT)?;
        return out.write_str("    ];\n");
    }
    writeln!(out, "    static {name}: [u8; {}] = *b\"\\", array.written_bytes())?;
    write_bytes(out, array, |byte| format!("\\x{byte:02x}"), [INDENT, "\\\n"])?;
    out.write_str("    \";\n")
}

struct Rust;

impl Dialect for Rust {
    const DEPTH: usize = 1;

    fn opening(&self, function: &Function) -> Vec<String> {
        let parameters = function.locals[..function.parameters]
            .iter()
            .map(|local| format!("{}: u32", local.name));
        let head = format!(
            "pub(super) const fn {}({}) -> u32 {{",
            function.name,
            Vec::from_iter(parameters).join(", ")
        );
        ["#[inline]".into(), head].into()
    }

    fn callee(&self, name: &str) -> String {
        name.into()
    }

    fn number(&self, value: u32) -> String {
        match value {
            u32::MAX => "u32::MAX".into(),
            0x100_0000.. => format!("{value:#x}"),
            _ => value.to_string(),
        }
    }

    fn declaration(&self, local: &Local) -> String {
        format!("let {}{}: u32", if local.is_assigned { "mut " } else { "" }, local.name)
    }

    /// Zeros would link `memset`, which is larger than the loop that sets ones.
    fn array_declaration(&self, name: &str, len: u32) -> String {
        format!("let mut {name} = [1u32; {len}];")
    }

    fn element(&self, array: &str, index: &str) -> String {
        format!("get(&{array}, {index})")
    }

    fn element_assignment(&self, array: &str, index: &str, value: &str) -> String {
        format!("set({index}, {value}, &mut {array});")
    }

    fn condition(&self, condition: &str) -> String {
        condition.into()
    }

    fn complement(&self) -> char {
        '!'
    }

    fn function_for(&self, operator: Operator) -> Option<&'static str> {
        match operator {
            Operator::WrappingPlus => Some("u32::wrapping_add"),
            Operator::WrappingMinus => Some("u32::wrapping_sub"),
            Operator::WrappingTimes => Some("u32::wrapping_mul"),
            _ => None,
        }
    }

    fn shifted(&self, number: String) -> String {
        number
    }
}
