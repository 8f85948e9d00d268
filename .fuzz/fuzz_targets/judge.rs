//! The contest formats.

#![no_main]

knightpath_fuzz::mount_the_command!();

use std::io::{BufWriter, Write};

use command::judge::FORMATS;
use knightpath_fuzz::text::read_every_way;

libfuzzer_sys::fuzz_target!(|input: (u8, &[u8])| {
    let (format, text) = (&FORMATS[usize::from(input.0) % FORMATS.len()], input.1);
    let answers = |text: &[u8]| {
        let reading = read_every_way(text, |source, output| {
            format.judge(source, &mut BufWriter::new(output as &mut dyn Write))
        });
        (String::from_utf8(reading.items).unwrap(), reading.fault.is_some())
    };
    let (output, is_refused) = answers(text);
    assert!(output.is_empty() || output.ends_with('\n'), "half an answer: {output:?}");

    let one_line = Vec::from_iter(text.split(u8::is_ascii_whitespace)).join(&b' ');
    assert_eq!(answers(&one_line), (output, is_refused), "line breaks carry no meaning");
});
