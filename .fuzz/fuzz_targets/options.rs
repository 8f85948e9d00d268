//! The command line, which is parsed and never run.

#![no_main]

knightpath_fuzz::mount_the_command!();

use std::ffi::OsString;
use std::os::unix::ffi::OsStringExt;

use command::arguments::{Arguments, Request, parse};
use knightpath_fuzz::text::checked_message;
use options::FLAGS;

/// The same request in its most explicit spelling.
fn spelled_out(arguments: &Arguments) -> Vec<OsString> {
    let mut words = vec![arguments.command.name.to_uppercase().into()];
    for flag in FLAGS {
        let joint = if flag.value.is_empty() { "" } else { "=" };
        for value in arguments.paths(flag) {
            let mut word = OsString::from(flag.name.to_uppercase() + joint);
            word.push(value);
            words.push(word);
        }
    }
    words.push("--".into());
    words.extend(arguments.operands.iter().map(OsString::from));
    words.extend(arguments.file.iter().map(OsString::from));
    words
}

libfuzzer_sys::fuzz_target!(|line: &[u8]| {
    // Zero is the one byte that no argument can hold.
    let words = line.split(|&byte| byte == 0).map(|word| OsString::from_vec(word.into()));
    let arguments = match parse(words).map_err(checked_message) {
        Ok(Request::Run(arguments)) => arguments,
        Ok(Request::Help(Some(command))) => return assert!(!command.summary.is_empty()),
        _ => return,
    };
    checked_message(arguments.misuse());
    for flag in FLAGS {
        assert!(!arguments.has(flag) || flag.actions.contains(&arguments.command.action));
        if !flag.names_a_file()
            && let Ok(Some(number)) = arguments.number(flag).map_err(checked_message)
        {
            assert_eq!(arguments.value(flag).unwrap().trim().parse(), Ok(i128::from(number)));
        }
    }

    let words = spelled_out(&arguments);
    let Ok(Request::Run(again)) = parse(words.iter().map(OsString::from)) else {
        panic!("{words:?} is refused");
    };
    assert_eq!(spelled_out(&again), words);
});
