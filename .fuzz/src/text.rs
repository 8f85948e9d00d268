//! What must hold for every reader of text.

use std::fmt::{Debug, Display};
use std::io::{self, Read};

use fastrand::Rng;

const LONGEST_MESSAGE: usize = 300;

/// The message of `error`, which must be fit for one line of a terminal whatever the input held.
#[track_caller]
pub fn checked_message(error: impl Display) -> String {
    let message = error.to_string();
    assert!((1..=LONGEST_MESSAGE).contains(&message.len()), "{message:?}");
    assert!(!message.contains(char::is_control), "{message:?}");
    message
}

/// What a reader made of a text, up to its first fault.
#[derive(Debug, PartialEq)]
pub struct Reading<T> {
    pub items: Vec<T>,
    pub fault: Option<String>,
}

/// Reads `text`, and asserts that neither its delivery nor its style makes a difference.
pub fn read_every_way<T: Debug + PartialEq, Fault: Display>(
    text: &[u8],
    reader: impl Fn(&mut dyn Read, &mut Vec<T>) -> Result<(), Fault>,
) -> Reading<T> {
    let read = |input: &mut dyn Read| {
        let mut items = Vec::new();
        let fault = reader(input, &mut items).err().map(checked_message);
        Reading { items, fault }
    };
    let reading = read(&mut &*text);
    for longest in [1, 7] {
        let mut pipe = Pipe { text, longest, rng: Rng::with_seed(text.len() as u64) };
        assert_eq!(read(&mut pipe), reading, "in reads of up to {longest} bytes");
    }

    let unix = with_unix_line_ends(text);
    for (old, new) in [(b'\n', "\n"), (b'\n', "\r\n"), (b'\n', "\r"), (b' ', "\u{3000}")] {
        let restyled = Vec::from_iter(unix.split(|&byte| byte == old)).join(new.as_bytes());
        assert_eq!(read(&mut &*restyled), reading, "with {new:?}");
    }

    // A message quotes the input, so these may change its words.
    for (change, changed) in [
        ("upper case", text.to_ascii_uppercase()),
        ("a last newline", [text, b"\n"].concat()),
        ("a byte-order mark", ["\u{feff}".as_bytes(), text].concat()),
    ] {
        let other = read(&mut &*changed);
        assert!(
            other.items == reading.items && other.fault.is_some() == reading.fault.is_some(),
            "with {change}, {reading:?} became {other:?}"
        );
    }
    reading
}

fn with_unix_line_ends(text: &[u8]) -> Vec<u8> {
    let kept = (0..text.len()).filter(|&at| !text[at..].starts_with(b"\r\n"));
    kept.map(|at| if text[at] == b'\r' { b'\n' } else { text[at] }).collect()
}

/// Delivers its text a few bytes at a time.
struct Pipe<'a> {
    text: &'a [u8],
    longest: usize,
    rng: Rng,
}

impl Read for Pipe<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (&mut self.text).take(self.rng.usize(1..=self.longest) as u64).read(buffer)
    }
}
