//! `knight completions`: a script for each shell, from the table of options.

use std::io::{self, Write};

use knightpath::generate::Layout;

use crate::Output;
use crate::arguments::{Arguments, choose};
use crate::fault::Fault;
use crate::judge::FORMATS;
use crate::options::{Action, COLOR, COMMANDS, Command, DEFAULT, FLAGS, Flag, LAYOUT, PIECE, VIEW};

type Writer = fn(&mut Output<'_>) -> io::Result<()>;

const SHELLS: [(&str, Writer); 3] = [("bash", bash), ("zsh", zsh), ("fish", fish)];

pub fn run(arguments: &Arguments, out: &mut Output<'_>) -> Result<(), Fault> {
    let [shell] = &arguments.operands[..] else { return Err(arguments.misuse()) };
    Ok(choose("shell", shell, SHELLS.into_iter())?(out)?)
}

/// The words that an option's value can be, with blanks between them. Empty if there is no such list.
fn values(flag: &Flag) -> String {
    match flag.name {
        name if name == PIECE.name => env!("KNIGHTPATH_PIECE_NAMES").replace(',', ""),
        name if name == LAYOUT.name => joined(Layout::ALL.iter().map(|layout| layout.name())),
        name if name == VIEW.name => "white black".into(),
        name if name == COLOR.name => "auto always never".into(),
        _ if flag.value.contains('|') => flag.value.replace('|', " "),
        _ => String::new(),
    }
}

/// The same for a command's first operand.
fn first_operands(command: &Command) -> String {
    match command.action {
        Action::Judge => joined(FORMATS.iter().flat_map(|format| format.names).copied()),
        Action::Completions => joined(SHELLS.iter().map(|(name, _)| *name)),
        _ => String::new(),
    }
}

fn joined<'a>(words: impl Iterator<Item = &'a str>) -> String {
    Vec::from_iter(words).join(" ")
}

fn command_names() -> String {
    joined(COMMANDS.iter().map(|command| command.name))
}

/// Text in single quotes, as all three shells read it.
fn quoted(text: &str) -> String {
    format!("'{}'", text.replace('\'', r"'\''"))
}

fn bash(out: &mut Output<'_>) -> io::Result<()> {
    // Where the function offers nothing, `-o default` offers files.
    out.write_all(
        br#"_knight() {
    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} options operands offers
    # Bash makes a word of the = in --piece=zebra.
    [[ $word == = ]] && word=
    [[ $before == = ]] && before=${COMP_WORDS[COMP_CWORD - 2]}
    case ${COMP_WORDS[1]} in
"#,
    )?;
    for (pattern, command) in
        COMMANDS.iter().map(|command| (command.name, command)).chain([("*", DEFAULT)])
    {
        let options = joined(command.flags().map(|flag| flag.name).chain(["--help"]));
        writeln!(
            out,
            "        {pattern}) options='{options}' operands='{}' ;;",
            first_operands(command)
        )?;
    }
    writeln!(out, "    esac\n    case $before in")?;
    for flag in FLAGS.iter().filter(|flag| !flag.value.is_empty()) {
        writeln!(out, "        {}) offers='{}' ;;", flag.name, values(flag))?;
    }
    writeln!(
        out,
        r#"        *) case $COMP_CWORD:$word in
            *:-*) offers=$options ;;
            1:*) offers='{}' ;;
            2:*) offers=$operands ;;
            *) offers= ;;
        esac ;;
    esac
    COMPREPLY=($(compgen -W "$offers" -- "$word" || true))
}}
complete -F _knight -o default knight"#,
        command_names()
    )
}

fn zsh(out: &mut Output<'_>) -> io::Result<()> {
    writeln!(
        out,
        "#compdef knight\n\nif ((CURRENT == 2)) && [[ $PREFIX != -* ]]; then\n  local commands=("
    )?;
    for Command { name, summary, .. } in COMMANDS {
        writeln!(out, "    {}", quoted(&format!("{name}:{summary}")))?;
    }
    writeln!(out, "  )\n  _describe command commands\n  return\nfi\n\ncase $words[2] in")?;
    for (pattern, command) in
        COMMANDS.iter().map(|command| (command.name, command)).chain([("*", DEFAULT)])
    {
        writeln!(out, "  {pattern}) _arguments '--help[Show help]' \\")?;
        for flag in command.flags() {
            let repeats = if flag.repeats_in.contains(&command.action) { "*" } else { "" };
            let summary = flag.summary.replace(']', r"\]");
            let specification = match (flag.value, &*values(flag)) {
                ("", _) => format!("{}[{summary}]", flag.name),
                (value, _) if flag.names_a_file() => {
                    format!("{repeats}{}=[{summary}]:{value}:_files", flag.name)
                }
                (value, "") => format!("{repeats}{}=[{summary}]:{value}: ", flag.name),
                (value, words) => format!("{}=[{summary}]:{value}:({words})", flag.name),
            };
            writeln!(out, "    {} \\", quoted(&specification))?;
        }
        let first = match &*first_operands(command) {
            "" => String::new(),
            words => format!("'2:operand:({words})' "),
        };
        let rest = if command.file_operand().is_some() { "_files" } else { "()" };
        writeln!(out, "    '1:command:()' {first}'*:operand:{rest}' ;;")?;
    }
    writeln!(out, "esac")
}

fn fish(out: &mut Output<'_>) -> io::Result<()> {
    writeln!(out, "complete -c knight -f\ncomplete -c knight -s h -l help -d 'Show help'")?;
    for command in COMMANDS {
        let Command { name, summary, .. } = command;
        let after_it = format!("complete -c knight -n '__fish_seen_subcommand_from {name}'");
        writeln!(
            out,
            "complete -c knight -n '__fish_is_nth_token 1' -a {name} -d {}",
            quoted(summary)
        )?;
        if command.file_operand().is_some() {
            writeln!(out, "{after_it} -F")?;
        }
        let words = first_operands(command);
        if !words.is_empty() {
            writeln!(out, "{after_it} -n '__fish_is_nth_token 2' -a '{words}'")?;
        }
    }
    for flag in FLAGS {
        // The default command may go without its name, so its options are ruled out by the others'.
        let suits_default = flag.actions.contains(&DEFAULT.action);
        let named = COMMANDS
            .iter()
            .filter(|command| flag.actions.contains(&command.action) != suits_default);
        let (not, names) =
            (if suits_default { "not " } else { "" }, joined(named.map(|command| command.name)));
        let value = match flag.value {
            "" => String::new(),
            _ if flag.names_a_file() => " -r -F".into(),
            _ => format!(" -x -a '{}'", values(flag)),
        };
        let (long, summary) = (flag.name.trim_start_matches('-'), quoted(flag.summary));
        writeln!(
            out,
            "complete -c knight -n '{not}__fish_seen_subcommand_from {names}' -l {long}{value} -d {summary}"
        )?;
    }
    Ok(())
}
