//! A seeded writer of whole kinds of trick, from the patterns in kinds.txt.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::chance::Luck;

/// Each paragraph, by its first line.
static PARTS: LazyLock<BTreeMap<&str, &str>> = LazyLock::new(|| {
    include_str!("kinds.txt").split("\n\n").filter_map(|part| part.split_once('\n')).collect()
});

struct Writer {
    luck: Luck,
    is_large: bool,
    kept: BTreeMap<&'static str, String>,
}

pub(super) fn trick(seed: u64, is_large: bool) -> String {
    Writer { luck: Luck::new(seed), is_large, kept: BTreeMap::new() }.write("$TRICK")
}

/// The options up to the bracket that closes them, and the text after it.
fn options(text: &str) -> (Vec<&str>, &str) {
    let (mut options, mut start, mut depth) = (Vec::new(), 0, 0);
    for (at, sign) in text.char_indices() {
        match sign {
            '«' | '‹' => depth += 1,
            '»' | '›' if depth > 0 => depth -= 1,
            '|' | '»' | '›' if depth == 0 => {
                options.push(text[start..at].trim_end());
                start = at + sign.len_utf8();
                if sign != '|' {
                    break;
                }
            }
            _ => {}
        }
    }
    (options, &text[start..])
}

impl Writer {
    fn write(&mut self, pattern: &'static str) -> String {
        let Some(at) = pattern.find(['«', '‹', '$', '@']) else { return pattern.into() };
        let mut signs = pattern[at..].chars();
        let (sign, rest) = (signs.next().unwrap(), signs.as_str());
        let (middle, rest) = if let '«' | '‹' = sign {
            let (options, rest) = options(rest);
            let taken =
                if sign == '«' { self.luck.below(options.len()) } else { self.is_large.into() };
            (self.write(options[taken]), rest)
        } else {
            let end = rest.find(|it: char| !it.is_ascii_uppercase()).unwrap_or(rest.len());
            let (name, rest) = rest.split_at(end);
            let kept = self.kept.get(name).filter(|_| sign == '@').cloned();
            let text = kept.unwrap_or_else(|| self.write(PARTS[name].trim_end()));
            self.kept.extend((sign == '@').then(|| (name, text.clone())));
            (text, rest)
        };
        [&pattern[..at], &middle, &self.write(rest)].concat()
    }
}
