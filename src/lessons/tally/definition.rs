//! Schemes in writing, such as `suit klein; rank mod 13`. The built-in ones are written so too.

use super::deck::Deck;
use super::dial::{Dial, Reads};
use crate::cards::Card;
use crate::lessons::{Lesson, refuse};
use crate::math::Group;
use crate::words::{listed, nearest};

const MOST_DIALS: usize = 4;
const MOST_WORTH: i64 = 10_000;
const MOST_LETTERS: usize = 10_000;
const PLAIN_HOURS: u32 = 1 << 31;
const EXAMPLE: &str = "`suit klein; rank mod 15` or `suit mod 5: D=1 S=2 H=3 C=4; rank mod 13`";

pub(super) const BUILT_IN: [&str; 5] = ["sum", "mod52", "split", "klein", "mod20"];

/// The name and the definition of the scheme that `text` names or defines.
pub(super) fn look_up(text: &str, deck: &Deck) -> Lesson<(String, String)> {
    if text.len() > MOST_LETTERS {
        refuse!("a scheme is at most {MOST_LETTERS} letters long; write one like {EXAMPLE}");
    }
    // A joker needs a rank of its own.
    let ranks = if deck.faces.contains(&Card::Joker) { 14 } else { 13 };
    let name = text.trim().to_lowercase();
    let definition = match name.as_str() {
        "sum" => "card plain".into(),
        "mod52" => format!("card mod {}", deck.faces.len()),
        "split" => format!("suit mod 4; rank mod {ranks}"),
        "klein" => format!("suit klein; rank mod {ranks}"),
        "mod20" => "suit klein; rank mod 20".into(),
        _ if name.contains(char::is_whitespace) => {
            return Ok(("custom".into(), text.trim().into()));
        }
        _ => match nearest(&name, BUILT_IN) {
            Some(meant) => refuse!("there is no scheme called `{name}`; did you mean `{meant}`?"),
            None => refuse!(
                "there is no scheme called `{name:.40}`; choose {}, or write one like {EXAMPLE}",
                listed(BUILT_IN, "or")
            ),
        },
    };
    Ok((name, definition))
}

pub(super) fn read_dials(definition: &str, deck: &Deck) -> Lesson<Vec<Dial>> {
    let text = definition.to_lowercase().replace('−', "-").replace('=', " = ");
    let apart = |letter: char| letter.is_whitespace() || ",;:".contains(letter);
    let words: Vec<&str> = text.split(apart).filter(|word| !word.is_empty()).collect();
    let (mut rest, mut dials) = (&words[..], Vec::<Dial>::new());
    while let [word, after @ ..] = rest {
        let reads = Reads::ALL.into_iter().find(|reads| reads.name() == word.trim_end_matches('s'));
        rest = match (reads, after, dials.last_mut()) {
            (Some(reads), ["plain", after @ ..], _) => {
                dials.push(Dial::new(reads, Group::new(&[PLAIN_HOURS])?, true, deck));
                after
            }
            (Some(reads), ["mod", group, after @ ..] | [group, after @ ..], _) => {
                dials.push(Dial::new(reads, group.parse()?, false, deck));
                after
            }
            (None, ["=", number, after @ ..], Some(dial)) => {
                set_worth(dial, word, number)?;
                after
            }
            _ => refuse!("the scheme cannot be read at `{word:.40}`; write one like {EXAMPLE}"),
        };
        if dials.len() > MOST_DIALS {
            refuse!("a scheme keeps at most {MOST_DIALS} counts");
        }
    }
    Ok(dials)
}

fn set_worth(dial: &mut Dial, word: &str, number: &str) -> Lesson<()> {
    let Some(sign) = dial.reads.read(word).filter(|sign| dial.of_sign(sign).is_some()) else {
        refuse!("`{word:.40}` is not a {} in this deck", dial.reads.name());
    };
    let small = number.parse().ok().filter(|number| (-MOST_WORTH..=MOST_WORTH).contains(number));
    let Some(element) = small.and_then(|number| dial.element(number)) else {
        let most = MOST_WORTH.min(i64::from(dial.group.order()) - 1);
        refuse!("{sign} cannot be worth `{number:.40}`; give a whole number from 0 to {most}");
    };
    for (card, worth) in &mut dial.worth {
        if dial.reads.sign(*card) == sign {
            *worth = element;
        }
    }
    Ok(())
}
