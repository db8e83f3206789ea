//! Help, mistakes, colour and other things that every command shares.

use crate::program::{Desk, finish, run, start};

#[test]
fn no_arguments_is_a_welcome() {
    run("").exits(0).says("sleightless perform little-fibs");
}

fn commands_in(help: &str) -> Vec<&str> {
    let list = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let names =
        list.take_while(|line| !line.is_empty()).filter_map(|line| line[2..].split(' ').next());
    names.filter(|name| !["", "help"].contains(name)).collect()
}

#[test]
fn every_command_has_examples_and_a_place_in_the_manual() {
    let manual = run("man").exits(0).says(".TH sleightless").out;
    let mut waiting = vec![String::new()];
    let mut seen = 0;
    while let Some(command) = waiting.pop() {
        let help = run(&format!("{command} --help")).exits(0).says("Example").out;
        for name in commands_in(&help) {
            let name = format!("{command} {name}");
            assert!(manual.contains(&format!("SLEIGHTLESS{}\"", name.to_uppercase())), "{name}");
            waiting.push(name);
            seen += 1;
        }
    }
    assert!(seen >= 12);
    run("completions bash").exits(0).says("--no-reduce");
}

#[test]
fn usage_errors_are_json_when_json_is_asked_for() {
    for (line, cause) in [
        ("--json prov", "prove"),
        ("run --json", "<TRICK>"),
        ("prove little-fibs --set take --json", "NAME=VALUE"),
        ("prove --set take=3 --json", "needs a trick"),
        ("prove little-fibs --set take=3 --set take=4 --json", "set twice"),
        ("prove little-fibs --timeout soon --json", "seconds"),
        ("check absent.trick --json", "no file called"),
    ] {
        let error = run(line).exits(2).json();
        assert!(error["error"]["message"].as_str().unwrap().contains(cause), "{error}");
    }
}

#[test]
fn misspellings_get_a_suggestion() {
    run("prove little-fibz").exits(2).complains("did you mean `little-fibs`");
    run("prove little-fibs --set tkae=3").exits(2).complains("did you mean `take`");
    run("prove little-fibs --set cards=\"AC 2H kign of hearts\"")
        .exits(2)
        .complains("did you mean `king of hearts`");
    let desk = Desk::new();
    desk.write("mine.trick", "trick \"Mine\"");
    desk.run("prove mine", "").exits(2).complains("`./mine.trick`");
}

#[test]
fn files_that_are_not_tricks_get_a_plain_message() {
    let desk = Desk::new();
    let huge = vec![b' '; (1 << 20) + 1];
    for (bytes, cause) in [
        (&b""[..], "is empty"),
        (b"\0\x01\x02", "binary"),
        (b"{\\rtf1 trick}", "RTF"),
        (&huge, "limit of 1 MB"),
    ] {
        desk.write("my.trick", bytes);
        desk.run("check my.trick", "").exits(2).complains(cause);
    }
}

#[test]
fn a_trick_saved_by_windows_is_the_same_trick() {
    let desk = Desk::new();
    let source = run("show little-fibs").exits(0).out;
    let wide = format!("\u{FEFF}{}", source.replace('\n', "\r\n"));
    desk.write("MY.TRICK", wide.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    assert_eq!(desk.run("show MY.TRICK", "").out, source);
    desk.run("check MY.TRICK", "").exits(0).says("no mistakes");
}

#[test]
fn check_reports_mistakes_with_status_two() {
    let desk = Desk::new();
    desk.write("my.trick", "trick \"Mine\"\npiles deck = [AC 2H]\nshuffle dekc\nexpect true\n");
    desk.run("check my.trick", "").exits(2).complains("shuffle dekc").complains("`deck`");
    assert_eq!(desk.run("check my.trick --json", "").exits(2).json()["diagnostics"][0]["line"], 3);
}

#[test]
fn colour_is_for_terminals() {
    let coloured = |variables: &[(&str, &str)]| {
        let desk = Desk::new();
        finish(start(desk.command("crib little-fibs").envs(variables.iter().copied()), "")).exits(0)
    };
    coloured(&[]).says("5♦").never_says("\u{1B}");
    coloured(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]).never_says("\u{1B}");
    for (setting, diamonds) in [("0", "31m5♦"), ("1", "94m5♦"), ("true", "94m5♦")] {
        coloured(&[("CLICOLOR_FORCE", "1"), ("SLEIGHTLESS_FOUR_COLOUR", setting)]).says(diamonds);
    }
}

#[test]
fn control_characters_never_come_out() {
    let desk = Desk::new();
    let odd = "\u{1B}]0;x\u{7}\u{9B}2J\u{202E}";
    let source = run("show little-fibs").out.replace("Little Fibs", &format!("Little{odd}Fibs"));
    desk.write("my.trick", source);
    let commands = ["show", "check", "explain", "prove", "run", "crib", "perform", "practice"];
    let lines = commands.map(|command| format!("{command} my.trick"));
    for line in lines.into_iter().chain([format!("x{odd}"), format!("show x{odd}")]) {
        for json in ["", "--json"] {
            let mut command = desk.command(&format!("{line} {json}"));
            let output = finish(start(command.env("CLICOLOR_FORCE", "1"), &format!("{odd}\n13\n")));
            let clean = output.never_says("\u{1B}]").never_says("\u{7}");
            clean.never_says("\u{9B}").never_says("\u{202E}");
        }
    }
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let desk = Desk::new();
    assert_eq!(finish(start(desk.command("list").stdout(writer), "")).exits(0).err, "");
}
