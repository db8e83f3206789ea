//! A seeded writer of small tricks that mix every statement.

use crate::chance::Luck;

#[derive(Clone, Copy, PartialEq)]
enum Sort {
    Number,
    Card,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Who {
    Performer,
    Assistant,
    Spectator,
}

pub(super) struct Writer {
    luck: Luck,
    names: Vec<(String, Sort, Who)>,
    made: usize,
    /// Under a condition that the performer does not know.
    veiled: bool,
    depth: usize,
}

impl Writer {
    pub(super) fn trick(seed: u64) -> String {
        let mut writer =
            Self { luck: Luck::new(seed), names: Vec::new(), made: 0, veiled: false, depth: 0 };
        let stocks = [
            "AC 2H 3S 4D",
            "AC 2C AH 2H",
            "AC AC 2H 3S",
            "AC 2H 2H 2H",
            "AH 2D 3H KS",
            "AC 2H 3S",
            "AS AH AD 2C 3C",
        ];
        let (a, b) = (writer.one(&stocks), writer.one(&["5C", "AC 5H", "2H", "3S 3D"]));
        let facing = writer.one(&["", "", " face up"]);
        let mut lines = vec![
            format!("piles a = [{a}], b = [{b}]{facing}, c"),
            "function bigger(x, y) { if x > y { return x }\nreturn y }".into(),
            "function worth_of_first_red(p) { for x in p { if colour(x) == red { return value(x) } }\nreturn 0 }".into(),
            "procedure roll(p) { cut min(1, size(p)) of p }".into(),
        ];
        if writer.luck.below(2) == 0 {
            lines.push(format!(
                "spectator {{ {} }}",
                writer.one(&[
                    "shuffle a",
                    "shuffle a",
                    "riffle a, b to a",
                    "pick 2 from a to b",
                    "shuffle a; if 2H in a { move 2H from a to c }"
                ])
            ));
        }
        for _ in 0..1 + writer.luck.below(4) {
            lines.push(writer.scene());
        }
        if writer.luck.below(6) == 0 {
            lines.push(format!("assume {}", writer.test(Who::Spectator)));
        }
        if writer.luck.below(4) == 0 {
            lines.extend([
                format!(
                    "expect {0} or {1}",
                    writer.test(Who::Spectator),
                    writer.test(Who::Spectator)
                ),
                writer.scene(),
            ]);
        }
        lines.push(writer.claim());
        if writer.luck.below(8) == 0 {
            lines.push(writer.scene());
        }
        lines.join("\n")
    }

    fn one<'a>(&mut self, options: &[&'a str]) -> &'a str {
        options[self.luck.below(options.len())]
    }

    fn pile(&mut self) -> &'static str {
        self.one(&["a", "a", "a", "b", "b", "c"])
    }

    /// A pile that seldom runs out.
    fn stock(&mut self) -> &'static str {
        self.one(&["a", "a", "a", "a", "b"])
    }

    fn fresh(&mut self, sort: Sort, who: Who) -> String {
        self.made += 1;
        self.names.push((format!("v{}", self.made), sort, who));
        format!("v{}", self.made)
    }

    fn known(&mut self, sort: Sort, who: Who) -> Option<String> {
        let names: Vec<&String> = self
            .names
            .iter()
            .filter(|name| name.1 == sort && name.2 <= who)
            .map(|name| &name.0)
            .collect();
        names.get(self.luck.below(names.len())).map(|name| (*name).clone())
    }

    fn card(&mut self, who: Who) -> String {
        let (name, pile) = (self.known(Sort::Card, who), self.stock());
        match (self.luck.below(8), name) {
            (0..4, Some(name)) => name,
            (4, _) => self.one(&["AC", "2H", "3S"]).into(),
            _ if who == Who::Performer => "2H".into(),
            (5, _) => format!("bottom({pile})"),
            (6, _) => "a[2]".into(),
            _ => format!("{pile}[1]"),
        }
    }

    fn number(&mut self, who: Who) -> String {
        let (name, pile, card) = (self.known(Sort::Number, who), self.pile(), self.card(who));
        match (self.luck.below(if who == Who::Performer { 7 } else { 22 }), name) {
            (0..3, Some(name)) => name,
            (3, Some(name)) => format!("bigger({name}, 1) mod 2"),
            (0..4, _) => self.luck.below(3).to_string(),
            (4, _) => format!("size({pile})"),
            (5, _) => format!("value({card})"),
            (6, _) => format!("min(value({card}), 2)"),
            (7, _) => format!("sum(value(x) for x in {pile})"),
            (8, _) => format!("count(colour(x) == red for x in {pile})"),
            (9, _) => format!("count(face_up(x) for x in {pile})"),
            (10, _) => format!("position({card}, a + b + c)"),
            (11, _) => format!("(if {card} in a then position({card}, a) else 0)"),
            (12, _) => format!("sum(i * value({pile}[i]) for i in 1..size({pile}))"),
            (13, _) => format!("size(set(suit(x) for x in {pile}))"),
            (14, _) => format!("count(x < y for x in {pile} for y in b)"),
            (15, _) => format!("sum(value(x) for x in [a[1], {card}, a[1]])"),
            (16, _) => format!("letters({card})"),
            (17, _) => format!("[red: 1, black: 2][colour({card})]"),
            (18, _) => format!("(if {card} in [AC 2H] then [AC: 0, 2H: 1][{card}] else 2)"),
            (19, _) => format!("worth_of_first_red({pile})"),
            (20, _) => "(if 2H in a then position(2H, a) else 0)".into(),
            _ => "xor(value(x) for x in a[1..2])".into(),
        }
    }

    fn test(&mut self, who: Who) -> String {
        let (one, other, pile) = (self.card(who), self.card(who), self.pile());
        match self.luck.below(if who == Who::Performer { 6 } else { 13 }) {
            0 | 1 => format!(
                "{} {} {}",
                self.number(who),
                self.one(&["==", "<", "!=", ">="]),
                self.number(who)
            ),
            2 => format!("{} mod 2 == 0", self.number(who)),
            3 => format!("colour({one}) == colour({other})"),
            4 => format!("{one} {} {other}", self.one(&["==", "!=", "<", "is", "is not"])),
            5 => format!("{one} in [AC 2H]"),
            6 | 7 => format!("{one} in {pile}"),
            8 => format!("face_up({}[1])", self.stock()),
            9 => format!("any(rank(x) == ace for x in {pile})"),
            10 => format!("sorted({pile}) == list({pile})"),
            11 => format!("[{one}, {other}] in [[a[1], a[2]], [AC 2H]]"),
            _ => format!("max(a) {} {one}", self.one(&["==", "is"])),
        }
    }

    fn card_move(&mut self, who: Who) -> String {
        let (from, to) = (self.pile(), self.pile());
        let some = match self.luck.below(8) {
            0 => "1".into(),
            1 => format!("{} mod (size({from}) + 1)", self.number(who)),
            _ => format!("min({}, size({from}))", 1 + self.luck.below(2)),
        };
        let facing = self.one(&["", "", "", " face up", " face down"]);
        match self.luck.below(if who == Who::Performer { 15 } else { 18 }) {
            0 => format!("deal {some} from {from} to {to}{facing}"),
            1 => format!("deal all from {from} to a, b"),
            2 => format!(
                "move {some} from {}{from} to {}{to}{facing}",
                self.one(&["", "bottom of "]),
                self.one(&["", "bottom of "])
            ),
            3 => format!(
                "move 1 from place 2 of a to place {} of {}",
                1 + self.luck.below(2),
                self.stock()
            ),
            4 => format!("cut {some} of {from}"),
            5 => format!("turn {some} of {from}"),
            6 => self.one(&["flip a[1]", "flip a[2]", "flip b", "flip 2 of a", "roll(a)"]).into(),
            7 => format!("swap a[2] with {}[1]", self.stock()),
            8 => format!("arrange {from} as reverse(1..size({from}))"),
            9 => self
                .one(&["discard 1 from a", "discard c", "discard b", "move all from c to a"])
                .into(),
            10..13 => format!("shuffle {from}"),
            13 => format!("pick {some} from {from} to {to}"),
            14 | 15 => format!("riffle {} to {to}", self.one(&["a, b", "b, a", "a, c"])),
            _ => {
                let card = self.card(who);
                format!(
                    "if {card} in a {{ move {card} from a to {}{to} }}",
                    self.one(&["", "bottom of "])
                )
            }
        }
    }

    fn block(&mut self, who: Who, veiled: bool) -> String {
        let (names, before) = (self.names.len(), self.veiled);
        (self.veiled, self.depth) = (before || veiled, self.depth + 1);
        let statements: Vec<String> =
            (0..1 + self.luck.below(2)).map(|_| self.statement(who)).collect();
        (self.veiled, self.depth) = (before, self.depth - 1);
        self.names.truncate(names);
        format!("{{\n{}\n}}", statements.join("\n"))
    }

    fn control(&mut self, who: Who) -> String {
        let secret = who != Who::Performer;
        match self.luck.below(9) {
            0..3 => format!(
                "if {} {} else {}",
                self.test(who),
                self.block(who, secret),
                self.block(who, secret)
            ),
            3 => format!("either {} or {}", self.block(who, secret), self.block(who, secret)),
            4 => format!("repeat 2 {}", self.block(who, false)),
            5 => format!(
                "for p in [a, b] {{ cut min(1, size(p)) of p\nrepeat {} mod 2 {} }}",
                self.number(who),
                self.block(who, secret)
            ),
            6 => format!(
                "while size(a) > 2 {{ deal 1 from a to c\n{} }}",
                self.one(&["", "shuffle c", "shuffle a", "riffle b, c to c"])
            ),
            7 if who == Who::Performer && self.depth == 0 => {
                format!("repeat any {}", self.block(who, false))
            }
            _ if who == Who::Spectator => format!("repeat any {}", self.block(who, true)),
            _ => self.card_move(who),
        }
    }

    /// Gives a new name a value of either sort.
    fn naming(&mut self, word: &str, reader: Who, owner: Who) -> String {
        let (value, sort) = if self.luck.below(2) == 0 {
            (self.card(reader), Sort::Card)
        } else {
            (self.number(reader), Sort::Number)
        };
        format!("{word} {} = {value}", self.fresh(sort, owner))
    }

    fn statement(&mut self, who: Who) -> String {
        let speaks = who == Who::Spectator && !self.veiled;
        match self.luck.below(16) {
            0..3 if self.depth < 2 => self.control(who),
            3 | 4 => {
                let aloud = speaks && self.luck.below(3) == 0;
                let (among, sort) = match who != Who::Performer && self.luck.below(2) == 0 {
                    true => (self.stock().into(), Sort::Card),
                    false => (format!("0..1 + {} mod 2", self.number(who)), Sort::Number),
                };
                format!(
                    "choose {} in {among}{}",
                    self.fresh(sort, if aloud { Who::Performer } else { who }),
                    if aloud { " aloud" } else { "" }
                )
            }
            5 => self.naming("let", who, who),
            6 => self.naming("note", Who::Spectator, Who::Spectator),
            7 | 8 if speaks => self.naming("tell", who, Who::Performer),
            7 | 8 if who == Who::Performer => {
                let (pile, card) = (self.stock(), self.luck.below(2) == 0);
                let look = if card {
                    format!("{pile}[1]")
                } else {
                    format!("count(colour(x) == red for x in {pile})")
                };
                format!(
                    "see {} = {look}",
                    self.fresh(if card { Sort::Card } else { Sort::Number }, who)
                )
            }
            9 if who == Who::Performer => format!("say \"{{{}}}\"", self.number(who)),
            10 => match self
                .names
                .iter()
                .rfind(|name| {
                    name.1 == Sort::Number && name.2 == Who::Spectator && who == Who::Spectator
                })
                .cloned()
            {
                Some((name, ..)) => format!("{name} = ({name} + {}) mod 4", self.number(who)),
                None => self.card_move(who),
            },
            _ => self.card_move(who),
        }
    }

    fn scene(&mut self) -> String {
        let (word, who) = match self.luck.below(8) {
            0 | 1 => return self.statement(Who::Performer),
            2 => ("assistant", Who::Assistant),
            _ => ("spectator", Who::Spectator),
        };
        let statements: Vec<String> =
            (0..1 + self.luck.below(3)).map(|_| self.statement(who)).collect();
        format!("{word} {{\n{}\n}}", statements.join("\n"))
    }

    fn claim(&mut self) -> String {
        match self.luck.below(10) {
            0 => format!("reveal {}", self.card(Who::Spectator)),
            1 | 2 => format!("reveal {}", self.number(Who::Spectator)),
            3 => {
                format!("reveal {} by {}", self.number(Who::Spectator), self.number(Who::Performer))
            }
            4 => format!("reveal {} by {}", self.card(Who::Spectator), self.card(Who::Performer)),
            5 => format!("expect {} or {}", self.test(Who::Spectator), self.test(Who::Spectator)),
            _ => format!("expect {}", self.test(Who::Spectator)),
        }
    }
}
