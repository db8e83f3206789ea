//! Text as HTML. Everything that comes from a trick file passes through here.

use crate::cards::{Colour, Suit};

/// Escapes `text`, drops its control characters and colours each card written like `10♥`.
pub(super) fn inline(text: &str) -> String {
    let text = text.replace(char::is_control, " ");
    let suit_of = |symbol| Suit::ALL.into_iter().find(|suit| suit.symbol() == symbol);
    let piece = |piece: &str| {
        let Some(suit) = piece.chars().last().and_then(suit_of) else {
            return html_escape::encode_text(piece).into_owned();
        };
        let before = piece.trim_end_matches(suit.symbol());
        let before = before.trim_end_matches(|letter| "0123456789AJQK".contains(letter));
        let ink = if suit.colour() == Colour::Red { "red" } else { "black" };
        let card = &piece[before.len()..];
        format!("{}<b class=\"{ink}\">{card}</b>", html_escape::encode_text(before))
    };
    text.split_inclusive(|letter| suit_of(letter).is_some()).map(piece).collect()
}

/// One `name` element for each text.
pub(super) fn each(name: &str, texts: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    texts.into_iter().map(|text| format!("<{name}>{}</{name}>", inline(text.as_ref()))).collect()
}

pub(super) fn paragraphs(text: &str) -> String {
    each("p", text.split("\n\n").map(str::trim).filter(|paragraph| !paragraph.is_empty()))
}

/// A heading over `body`, or nothing if there is no body.
pub(super) fn section(heading: &str, body: &str) -> String {
    if body.is_empty() { String::new() } else { format!("<h2>{heading}</h2>\n{body}\n") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_stays_text_and_cards_take_their_colour() {
        assert_eq!(
            paragraphs("<i>10♥ & A♠</i>\n\n\u{7}"),
            "<p>&lt;i&gt;<b class=\"red\">10♥</b> &amp; <b class=\"black\">A♠</b>&lt;/i&gt;</p><p> </p>"
        );
    }
}
