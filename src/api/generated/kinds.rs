//! A seeded writer of whole kinds of trick. `«a|b»` is one of its parts, and `$NAME` a shared part.

use crate::chance::Luck;

/// Packets that the reference can go through, and those that take the prover past its first walk.
const PACKETS: [&str; 2] = [
    "«AC AH 2C 2H|AC AS 2H 2D|AC AS AH 2C 2S|AC 2H 3S 4D|AH AH 2C 2C|AC 2C 3C AH 2H|AC AS AH AD»",
    "«AC AS AH AD 2C 2S 2H|AC AS AH AD 2C 2S 2H 2D|AC 2H 3S 4D 5C 6H 7S|AC AS 2H 2D 3C 3S 4H 4D
    |AC 2C 3C 4C AH 2H 3H 4H|AC 2H 3S 4D 5C 6H 7S 8D|AC AS AH 2C 2S 2H 3C 3S 3H|AH AH 2C 2C 3S 3S 4D 4D
    |AC AS 2H 2D 3C 3S 4H 4D 5C 5S»",
];

const PARTS: [(&str, &str); 9] = [
    ("$PART", "«value|rank|suit|colour»"),
    ("$HAND", "«h|h|h|g|h + g|a|a[1..2]|h + [s]»"),
    ("$TEST", "«colour(c) == red|value(c) == 1|suit(c) == clubs|c in [AC 2H]|value(c) > value(s)|c is s|c in h|face_up(c)|c == AH»"),
    (
        "$COUNT",
        "«count($TEST for c in $HAND)|sum(value(c) for c in $HAND)|size(set($PART(c) for c in $HAND))
        |max([0] + [value(c) for c in $HAND if $TEST])|points($HAND)|uneven($HAND)|first($HAND)
        |sorted(value(c) for c in $HAND)[«1|2|3»]|value(«min|max»($HAND))|sum(value(a[i]) for i in 1..2)
        |max(count(value(c) == v for c in $HAND) for v in 1..3)|xor(value(c) for c in $HAND)|value(s)
        |count(suit(c) == suit(d) for c in h for d in $HAND)|straight_top($HAND)|total|value(h[2])»",
    ),
    (
        "$ASKS",
        "«$COUNT «==|<|>=» «1|2|3»|$COUNT «==|<» $COUNT|$COUNT + $COUNT > $COUNT - 1|AC in $HAND
        |sorted(value(c) for c in h) == [1, 2]|card(1, suit(s)) in h|poker_hand($HAND) == \"one pair\"
        |set(suit(c) for c in h) == set(suit(c) for c in $HAND)|any($TEST for c in $HAND)|$COUNT mod 2 == 0»",
    ),
    (
        "$MIX",
        "«cut_anywhere(a)|cut_anywhere(a)|shuffle a|cut 1 of a|either weights [1, 3] { cut 2 of a } or { in_faro(a) }
        |choose n in 0..2 «about halfway|stopping 1 in 3|weights [2, 1, 5]»; cut n of a|turn 2 of a
        |move 2 from a to g; shuffle g; move all from g to «a|bottom of a»|repeat any { cut 1 of a }»",
    ),
    ("$SEEN", "«key|key|mate(key)|card(1, suit(key))»"),
    ("$STIR", "«riffle_shuffle(a)|overhand_shuffle(a)|shuffle a|cut_anywhere(a); cut_anywhere(a)»"),
    ("$LONG", "choose x in 1..«15|20|30»; choose y in 1..«12|20»; cut (x * y) mod 3 of a; note z = x + y"),
];

const KINDS: [&str; 11] = [
    "# Questions about hands.
    function points(p) { let t = 0\nfor c in p { if value(c) > 1 { t = t + value(c) } }\nreturn t }
    function uneven(p) { let t = 0\nfor c in p { t = 2 * t + value(c) }\nreturn t }
    function first(p) { let v = sorted(value(c) for c in p)\nlet i = 1
      while i < size(v) { if v[i] == v[i + 1] { return i }\ni = i + 1 }\nreturn 0 }
    «||flip 1 of a|flip 2 of a»
    spectator { «shuffle a|shuffle a|shuffle a|pick 1 from a to g»«||; flip 1 of a|; $LONG» }
    «deal 2 from a to h|deal 3 from a to h, g|pick 2 from a to h|deal 2 from a to h\ndeal 1 from a to g face up»
    note s = «a[1]|a[1]|h[1]|bottom(a)»
    spectator { let total = 0\nfor c in «h|h + g» { «total = total + value(c)|if $TEST { total = total + 1 }|total = 2 * total + value(c)» } }
    «|||assume $ASKS|measure m = $COUNT|chance $ASKS»
    expect $ASKS« or $ASKS| and $ASKS|»",
    "# Looking through the deck.
    «spectator { shuffle a }|spectator { shuffle a }|spectator { cut_anywhere(a) }|move 2 from a to g\nspectator { shuffle a; shuffle g }\nmove all from g to a|move AC from a to g\nspectator { shuffle a }\nmove all from g to a»
    «see key = bottom(a)|see key = glimpse(a)|see key = a[2]|see key = a[3..4]|see key = colour(a[1])|see key = set(a[1..2])|»
    spectator { «pick 1 from a to h|choose n in 1..3; move 1 from place n of a to h|move 1 from a to h»
      note card = h[1]; move 1 from h to «a|a|bottom of a|place 2 of a»; $MIX }
    «|spectator { $MIX }|spectator { $LONG }»
    «see spread = a|look through a|see spread = a[1..3]|see spread = a[1]|for i in 1..3 { see c = a[i] }»
    reveal «card|card|card|position(card, a)|[card, a[4]]|colour(card)|set([card, a[1]])|card == AC»",
    "# A seen card that is only compared or looked for.
    spectator { shuffle a }
    see key = «top|bottom»(a)
    «|see other = a[2]|note other = a[2]»
    looking { if $SEEN in a { move «key|key|key» from a to «h|bottom of a» } }
    spectator { $MIX }\nspectator { «$MIX|$LONG» }
    expect «$SEEN in a[1..2]|after(a[1], a) == $SEEN|colour(a[1]) == colour(key)|a[2] != $SEEN|value(a[1]) <= value(key)»",
    "# A trick that is repeated after a shuffle.
    repeat 2 {
      spectator { shuffle a
        while size(a) > 1 { deal 2 from a to p «|face up»
          if «colour(p[1]) == colour(p[2])|suit(p[1]) == suit(p[2])|value(p[1]) == value(p[2])» { move all from p to h } else { move all from p to g } } }
      expect «size(h) != 2|size(h) + size(g) > 3|count(face_up(c) for c in h) < 4|AC not in g»
      «gather([h, g], a)|move all from h to a face down\nmove all from g to a»
    }",
    "# An assistant, perhaps with duplicates.
    piles signal = [5C 6C 7C]
    «assistant { let t = a[1] }|see t = a[1]|spectator { choose t in a aloud }|spectator { choose c in a; tell t = c }|spectator { let t = a[2] }»
    note card = a[1]
    spectator { $MIX }
    assistant { «cut position(t, a) mod 3 of signal|if a[1] is t { cut 1 of signal }|if t in a[1..2] { cut 2 of signal }|move t from a to bottom of a; if a[1] == AH { cut 1 of signal }» }
    see k = «signal[1]|[signal[1], a[1]]»
    reveal «position(card, a) mod 3|a[1] is card|card»",
    "# Grids.
    grid square = 2 by 2
    spectator { $STIR }
    deal 4 from a to square
    spectator { choose r in 1..2 «aloud|»; choose c in 1..2; note card = square[r][c][1]
      «tell t = c|tell t = colour(card)|turn_over(square[r])» }
    «see laid = [square[1][1][1], square[2][2][1]]|gather(square[1] + square[2], a)|»
    «reveal card|expect card in square[1][1] or value(card) > 1|reveal r»",
    "# Spelling.
    spectator { $STIR; note card = a[1]; cut letters(«card|suit(card)|rank(a[2])») mod 4 of a }
    «spectator { tell t = letters(card) }|see t = name(a[1])|»
    «reveal card|expect position(card, a) < 4|expect name(card) < name(a[1])|measure m = letters(a[1])\nexpect m > 9»",
    "# Bets, whims and long loops.
    odds 1/«2|5»
    spectator { $STIR }
    «see key = colour(a[1])|see key = 1»
    choose w in 1..2«| weights [1, 2]»
    spectator { «let i = 0; while i < 30 { cut w of a; i = i + 1 }|while a[1] == AC { cut_anywhere(a) }|assume value(a[w]) < 3 or w == 2» }
    «expect colour(a[w + 1]) == red|reveal colour(a[w])|expect value(a[w]) < value(a[3])»",
    "# The words of the books.
    beforehand { «cut 1 of a|flip a[2]|looking { cut_to_top(a, a[2]) }» }
    spectator { $STIR }
    see key = glimpse(a)
    «force(a, key, h)|secretly { move 1 from a to h }|deal_until(a, h, «red|ace|clubs»)»
    note card = h[1]
    «control(h, a, 1)|move all from h to a»
    spectator { $MIX }
    «cut_to_bottom(a, key)|false_cut(a)|double_lift(a)|spread_to_face_up(a)»
    expect «a[1] is card|after(key, a) is card|before(card, a) == key or face_up(a[1])»",
    "# Many cards are read, in order.
    spectator { shuffle a; «let n = 0|choose n in 0..1»
      for i in 1..size(a) - 1 { if «rank(a[i]) == rank(a[i + 1])|suit(a[i]) == suit(a[i + 1])|a[i] < a[i + 1]|value(a[i]) == i|a[i] == a[size(a) + 1 - i]» { «n = n + 1|n = 1 - n|n = i» } } }
    «|measure m = n|spectator { $MIX }»
    expect «n < 2|n mod 2 == 0 or a[1] == AC|n < size(a) + 1»",
    "# Cards are turned and moved unread.
    spectator { «repeat any|repeat 5» { «either { turn 2 of a } or { cut 1 of a }|choose i in 1..size(a) - 1; flip a[i]; flip a[i + 1]|choose i in 2..size(a); swap a[1] with a[i]» } }
    «|move 2 from a to h face up|assistant { if face_up(a[1]) { flip a[2] } }»
    expect «count(face_up(c) for c in a) mod 2 == 0|all(a[i] != a[i + 1] for i in 1..size(a) - 1)|a[1] != AC or face_up(a[2])»",
];

const SET: &str = "piles deck = [AC 2H 3S 5D 8C KH]
    «|spectator { cut_anywhere(deck) }|cut 1 of deck»
    perform «\"hummer-123\"|\"little-fibs\"|\"baby-hummer\"»
    «perform «\"hummer-123\"|\"little-fibs\"|\"baby-hummer\"»|expect deck[1] != AC»";

pub(super) fn trick(seed: u64, is_large: bool) -> String {
    let mut luck = Luck::new(seed);
    // Hands and spreads have the most ways to go wrong.
    let kind = luck.below(KINDS.len() + 7).checked_sub(7).unwrap_or_else(|| luck.below(3) / 2);
    let tongue = if kind == 6 { "spelling «english|french|german|spanish»\n" } else { "" };
    let whole =
        format!("{tongue}piles a = [{}], h, g, p\n{}", PACKETS[usize::from(is_large)], KINDS[kind]);
    let mut text = if !is_large && luck.below(60) == 0 { SET.into() } else { whole };
    loop {
        if let Some(start) = text.rfind('«') {
            let end = start + text[start..].find('»').unwrap();
            let options = Vec::from_iter(text[start + 2..end].split('|'));
            let taken = options[luck.below(options.len())].trim_end().to_owned();
            text.replace_range(start..end + 2, &taken);
        } else if let Some((name, part)) = PARTS.iter().find(|part| text.contains(part.0)) {
            let is_left_out = *name == "$LONG" && !is_large;
            text = text.replacen(name, if is_left_out { "cut 1 of a" } else { part }, 1);
        } else {
            return text;
        }
    }
}
