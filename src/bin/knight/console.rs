//! What the user's terminal can do.

use std::env;
use std::ffi::OsString;

/// Whether the terminal obeys escape codes, rather than printing them.
pub fn obeys_escape_codes() -> bool {
    obeys_escape_codes_in(cfg!(windows), |name| env::var_os(name).unwrap_or_default())
}

fn obeys_escape_codes_in(is_windows: bool, variable: impl Fn(&str) -> OsString) -> bool {
    if variable("TERM") == "dumb" {
        return false;
    }
    // The classic Windows console sets no variable. Windows Terminal, editors, Git Bash and ConEmu do.
    !is_windows
        || ["WT_SESSION", "TERM_PROGRAM", "TERM"].iter().any(|name| !variable(name).is_empty())
        || variable("ConEmuANSI") == "ON"
}

#[cfg(test)]
mod tests {
    use super::obeys_escape_codes_in;

    #[test]
    fn the_environment_tells_which_terminals_obey() {
        // The variables, and the answers on Unix and on Windows.
        let cases: [(&[(&str, &str)], _); 9] = [
            (&[], [true, false]),
            (&[("TERM", "")], [true, false]),
            (&[("TERM", "xterm")], [true, true]),
            (&[("TERM", "dumb")], [false, false]),
            (&[("WT_SESSION", "1f")], [true, true]),
            (&[("WT_SESSION", "1f"), ("TERM", "dumb")], [false, false]),
            (&[("TERM_PROGRAM", "vscode")], [true, true]),
            (&[("ConEmuANSI", "ON")], [true, true]),
            (&[("ConEmuANSI", "OFF")], [true, false]),
        ];
        for (variables, expected) in cases {
            let variable = |name: &str| {
                let found = variables.iter().find(|(known, _)| *known == name);
                found.map_or("", |(_, value)| value).into()
            };
            let answers = [false, true].map(|windows| obeys_escape_codes_in(windows, variable));
            assert_eq!(answers, expected, "{variables:?}");
        }
    }
}
