//! Moving AI scenarios.

#![no_main]

knightpath_fuzz::mount_the_command!();

use input::scenario::Scenario;
use input::tokens::Tokens;
use knightpath::Shape;
use knightpath_fuzz::text::read_every_way;

/// The dictionary holds this size.
const MAP: Shape = Shape::new(12, 7).unwrap();

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    let reading = read_every_way(text, |source, questions| {
        let mut tokens = Tokens::new(source);
        let Some(mut scenario) = Scenario::begin(&mut tokens, MAP)? else { return Ok(()) };
        while let Some(question) = scenario.read(&mut tokens)? {
            questions.push(question);
        }
        Ok::<_, fault::Fault>(())
    });
    assert!(reading.items.iter().all(|asked| MAP.contains(asked.from) && MAP.contains(asked.to)));
    assert!(reading.items.is_sorted_by(|earlier, later| earlier.line < later.line));
});
