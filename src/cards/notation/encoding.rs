//! From a file's bytes to its text.

use super::ReadError;

const AS_TEXT: &str = "save it as plain text";

/// How other kinds of file begin.
const NOT_TEXT: [(&[u8], &str); 5] = [
    (b"{\\rtf", "a rich text (RTF) file"),
    (b"PK\x03\x04", "a Word, Excel or other zipped file"),
    (b"\xD0\xCF\x11\xE0", "a Word or Excel file"),
    (b"%PDF-", "a PDF file"),
    (b"\x1F\x8B", "a compressed file"),
];

/// Bytes 0x80 to 0x9F of Windows-1252. The others are as in Unicode.
const WINDOWS: &str = "€\u{FFFD}‚ƒ„…†‡ˆ‰Š‹Œ\u{FFFD}Ž\u{FFFD}\u{FFFD}‘’“”•–—˜™š›œ\u{FFFD}žŸ";

/// The text of a file, however it was saved: as UTF-8, UTF-16 or Windows-1252, with or without a
/// byte order mark, and with any line ends, which become `\n`.
pub fn decode(bytes: &[u8]) -> Result<String, ReadError> {
    if let Some((_, kind)) = NOT_TEXT.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Err(ReadError::new(format!("this is {kind}; {AS_TEXT}, or a table as CSV")));
    }
    let text = match bytes {
        [0xFF, 0xFE, 0, 0, ..] | [0, 0, 0xFE, 0xFF, ..] => {
            return Err(ReadError::new(format!("this file is in UTF-32; {AS_TEXT} in UTF-8")));
        }
        [0xEF, 0xBB, 0xBF, rest @ ..] => String::from_utf8(rest.to_vec()).ok(),
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [9..=126, 0, 9..=126, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0, 9..=126, 0, 9..=126, ..] => utf16(bytes, u16::from_be_bytes),
        _ => String::from_utf8(bytes.to_vec()).ok().or_else(|| windows(bytes)),
    };
    let Some(text) = text.filter(|text| !text.contains('\0')) else {
        return Err(ReadError::new(format!(
            "this is a binary or damaged file, not text; {AS_TEXT}"
        )));
    };
    let breaks = ['\r', '\u{B}', '\u{2028}', '\u{2029}'];
    // Old DOS programs end a file with Ctrl-Z.
    Ok(text.trim_end_matches('\u{1A}').replace("\r\n", "\n").replace(breaks, "\n"))
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<String> {
    let (pairs, odd) = bytes.as_chunks::<2>();
    let units: Vec<u16> = pairs.iter().copied().map(unit).collect();
    String::from_utf16(&units).ok().filter(|_| odd.is_empty())
}

fn windows(bytes: &[u8]) -> Option<String> {
    let letter = |byte: &u8| match byte {
        0..=8 | 14..=25 | 28..=31 => None,
        0x80..=0x9F => WINDOWS.chars().nth(usize::from(byte - 0x80)),
        _ => Some(char::from(*byte)),
    };
    bytes.iter().map(letter).collect()
}
