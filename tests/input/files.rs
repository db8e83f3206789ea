//! Trick files as people's programs save them, through the real program.

use crate::ask;
use crate::program::{Desk, Output};

const TRICK: &str = "trick \"Café\"\n# A note\npiles deck = 1..9\nspectator { choose n in 1..3 }
# The claim\nexpect n - 1 < 2 \"it is low\"\n";

fn on_file(command: &str, bytes: impl AsRef<[u8]>) -> Output {
    let desk = Desk::new();
    desk.write("a.trick", bytes);
    desk.run(&format!("{command} a.trick"), "1\n")
}

#[test]
fn windows_and_word_processors_change_no_verdict() {
    let windows = TRICK.replace('\n', "\r\n");
    let typeset = TRICK.replace(" \"", " “").replace('"', "”").replace("..", "…").replace('-', "–");
    let mut files: Vec<Vec<u8>> = vec![
        format!("\u{FEFF}{windows}").into(),
        format!("\u{FEFF}{windows}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.chars().map(|letter| letter as u8).collect(),
        typeset.replace(' ', "\u{A0}").into(),
        TRICK.to_uppercase().into(),
    ];
    files.extend(["\r", "\u{B}", "\u{2028}"].map(|end| TRICK.replace('\n', end).into()));
    for file in files {
        assert_eq!(on_file("prove --json", file).exits(1).json()["chance"], "2/3");
    }
}

#[test]
fn no_line_break_lets_a_comment_swallow_a_claim() {
    for end in ['\r', '\u{B}', '\u{85}', '\u{2028}', '\u{2029}'] {
        let source = format!("expect true\n# And now{end}expect false");
        assert_eq!(ask("prove", &source).unwrap()["verdict"], "fails", "{end:?}");
    }
}

#[test]
fn a_file_that_is_no_trick_gets_a_plain_message() {
    let files: [(&[u8], &str); 6] = [
        (b"", "is empty"),
        (b"\x7FELF\x02\x01\0\0\xFF", "binary"),
        (b"{\\rtf1 trick}", "rich text"),
        (&[b'#'; (1 << 20) + 1], "over the limit of 1 MB"),
        ("trick «Nine»".as_bytes(), "double quotes"),
        ("ex\u{AD}pect true".as_bytes(), "hidden a hyphen"),
    ];
    for (file, cause) in files {
        on_file("prove", file).exits(2).complains(cause);
    }
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let codes = "\u{1B}[2J\u{7}\u{9B}1m\u{202E}";
    let good = format!(
        "trick \"A{codes}\"\nspectator {{ choose k in 1..2\nif k == 1 {{ # {codes}\n}}\ntell t = k }}
        say \"B{codes}\"\nreveal k"
    );
    let bad = format!("{good} {codes}");
    for command in ["show", "check", "explain", "prove", "run", "perform", "crib", "show --json"] {
        for file in [&good, &bad] {
            let Output { out, err, .. } = on_file(command, file);
            let printed = out + &err;
            let drives = |letter| matches!(letter, '\u{1B}' | '\u{7}' | '\u{9B}' | '\u{202E}');
            assert!(!printed.is_empty() && !printed.contains(drives), "{command}: {printed:?}");
        }
    }
}
