//! The lines and questions of a dialogue, as they are shown.

use itertools::Itertools;
use sleightless::api::{Action, Line, Question, Wants};

use crate::terminal::{BOLD, Dialogue, Terminal, hang, paint, wrap};

/// More options than this are left to the hint.
const MOST_LISTED: usize = 12;

pub fn styled(action: Action, text: &str) -> String {
    if action == Action::Reveal { paint(BOLD, text) } else { text.into() }
}

/// Whether someone must do something with the cards.
pub fn is_move(line: &Line) -> bool {
    !matches!(
        line.action,
        Action::Say | Action::Tell | Action::See | Action::Expect | Action::Reveal | Action::Fail
    )
}

pub fn say(terminal: &Terminal, line: &Line) {
    let lead = if is_move(line) { "  • " } else { "" };
    terminal.line(&hang(lead, &styled(line.action, &line.text)));
}

pub fn ask(terminal: &Terminal, dialogue: &Dialogue<'_>, question: &Question) {
    terminal.line(&wrap(&paint(BOLD, &question.prompt)));
    let offers = &question.options;
    let is_menu = question.wants == Wants::Option
        && offers.len() <= MOST_LISTED
        && offers.iter().any(|offer| !question.hint.contains(&offer.label));
    if is_menu {
        let mut offers = offers.iter().map(|offer| match offer.label == offer.answer {
            true => offer.answer.clone(),
            false => format!("{} for {}", offer.answer, offer.label),
        });
        dialogue.aside(&format!("Type one of these: {}", offers.join(", ")));
    } else if !question.hint.is_empty() {
        dialogue.aside(&format!("({})", question.hint));
    }
}

/// Whether `word` is one of the answers on offer, and so no command.
pub fn offers(question: &Question, word: &str) -> bool {
    question.options.iter().any(|offer| offer.answer.eq_ignore_ascii_case(word))
}
