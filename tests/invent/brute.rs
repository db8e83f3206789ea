//! Small sketches, drawn at random, against a proof of every candidate.

use std::collections::BTreeSet;

use itertools::Itertools;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};
use serde_json::{Value, json};

use crate::{holds, invent};

const PACKETS: &[&str] =
    &["AC 2H 3S 4D", "AC 2H 3S 4D", "AC AC 2H 2H", "AC AH 2C 2H", "AC 2C 3H 3H", "AC 2H 3S"];

const MOVES: &[&str] = &[
    "cut 1 of deck",
    "cut 2 of deck",
    "turn 1 of deck",
    "turn 2 of deck",
    "swap deck[1] with deck[3]",
    "deal 1 from deck to aside",
    "move 1 from aside to deck",
    "deal_and_drop(deck, 3)",
    "spectator { cut_anywhere(deck) }",
    "spectator { riffle_shuffle(deck) }",
    "spectator { shuffle deck }",
    "spectator { pick 1 from deck to aside }",
    "spectator { repeat any { cut 2 of deck } }",
    "spectator { either { cut 2 of deck } or { turn 2 of deck } }",
    "spectator { choose n in 0..1 aloud; cut n of deck }",
    "spectator { cut value(deck[1]) mod 2 of deck }",
    "spectator { move card from deck to deck }",
    "see shade = colour(deck[1])",
    "see worth = value(deck[2]); if worth > 2 { cut 1 of deck }",
    "tell place = position(card, deck)",
    "assume colour(deck[1]) == red",
    "assume position(card, deck) != 2",
];

const OPENINGS: &[&str] = &[
    "note card = deck[1]",
    "note card = bottom(deck)",
    "spectator { choose card in deck }",
    "spectator { cut_anywhere(deck); note card = deck[1] }",
    "spectator { choose card in deck; tell hue = colour(card) }",
    "spectator { choose card in deck; tell parity = position(card, deck) mod 2 }",
];

const CLAIMS: &[&str] = &[
    "expect colour(deck[1]) != colour(deck[2])",
    "expect deck[1] is card",
    "expect position(card, deck) <= 2",
    "expect value(deck[1]) < value(deck[2]) and not face_up(card)",
    "expect deck[2] != AC",
    "expect all(value(deck[i]) <= value(deck[i + 1]) for i in 1..2)",
    "expect all(colour(c) == black or value(c) > 1 for c in deck[1..2])",
    "expect all(deck[i] != deck[j] for i in 1..1 for j in 2..3 if j > i)",
    "expect [colour(c) for c in deck[1..2]] == [red, black]",
    "expect [value(c) for c in deck if colour(c) == black] == [1, 3]",
    "expect count(colour(c) == red for c in deck[1..3]) == 1",
    "expect count(face_up(c) for c in deck) == 2",
    "expect size(set(colour(c) for c in deck[1..2])) == 2",
    "expect sum(value(c) for c in deck[1..2]) mod 2 == 1",
    "expect AC in deck",
    "expect position(2H, deck) < 3",
    "expect deck[2] is 2H",
    "spectator { move 2H from deck to deck }\nexpect colour(deck[2]) == red",
    "reveal card",
    "reveal colour(card)",
    "reveal deck[1]",
    "tell colours = [colour(c) for c in deck[1..2]]\nreveal deck[1]",
    "tell colours = [colour(c) for c in deck[1..2]]\nreveal set(deck[1..2])",
    "tell last = colour(deck[1])\nreveal if colour(deck[1]) == colour(deck[2]) then AC else deck[1]",
    "see last = deck[2]\nreveal card",
    "see last = value(deck[1])\nreveal value(deck[2]) by last + 1",
];

/// These read the order itself.
const LIST_CLAIMS: &[&str] = &[
    "expect deck[1] != stack[2]",
    "expect deck[1..2] == stack[2..3]",
    "expect colour(stack[1]) == colour(card)",
    "expect position(card, stack) < 3",
    "expect stack[1] is card",
    "expect stack[position(card, deck)] != AC",
    "expect stack[value(stack[1])] == deck[1]",
    "expect all(colour(c) == colour(deck[1]) or value(c) > 1 for c in stack)",
    "expect count(c is card for c in stack) == 2",
    "expect count(position(c, deck) == 1 for c in stack) == 1",
    "let pair = stack[1..2]\nexpect card in pair",
    "say \"{stack} and {stack[4]}\"\nexpect size(stack) > 3 and card != AC",
    "see last = deck[1]\nreveal deck[2] by stack[position(last, stack) mod size(stack) + 1]",
    "tell last = colour(deck[1])\nreveal stack[position(card, deck)]",
    "piles other = [c for c in stack if c != AC]\nexpect other[1] == deck[1]",
    "let half = stack[1..2]\npiles other = half\nexpect other[2] == deck[1]",
];

const LAYOUTS: &[&str] =
    &["stack", "stack", "reverse(stack)", "stack + [AC]", "stack[1..3]", "stack[1..2] + stack"];

struct Dice(ChaCha8Rng);

impl Dice {
    fn below(&mut self, limit: usize) -> usize {
        self.0.next_u32() as usize % limit
    }

    fn one_of(&mut self, options: &[&'static str]) -> &'static str {
        options[self.below(options.len())]
    }
}

fn block(text: &str) -> String {
    format!("if true {{ {text} }}\n")
}

type Candidates = Vec<(Value, String)>;

/// Text with holes, each of which stands before the piece with the same number.
#[derive(Default)]
struct Draft {
    pieces: Vec<String>,
    /// Each hole's name and text, and its candidates as JSON and as text.
    holes: Vec<(&'static str, String, Candidates)>,
    text: String,
}

impl Draft {
    fn hole(&mut self, name: &'static str, text: String, candidates: Candidates) {
        self.pieces.push(std::mem::take(&mut self.text));
        self.holes.push((name, text, candidates));
    }

    fn order(&mut self, packet: &str) {
        let orders = packet.split(' ').permutations(packet.split(' ').count()).unique();
        let orders = orders.map(|order| (json!(order), format!("[{}]", order.join(" "))));
        self.hole("stack", format!("? order of [{packet}]"), orders.collect());
    }

    fn menu(&mut self, name: &'static str, dice: &mut Dice, length: usize, width: usize) {
        let menu = (0..width).map(|_| dice.one_of(MOVES)).unique().collect_vec();
        let lists = (0..length).map(|_| menu.iter()).multi_cartesian_product();
        let lists = lists.map(|list| (json!(list), list.iter().map(|text| block(text)).collect()));
        self.hole(name, format!("any {length} of {{ {} }}\n", menu.join(" | ")), lists.collect());
    }

    fn with<'a>(&'a self, holes: impl Iterator<Item = &'a String>) -> String {
        self.pieces.iter().interleave(holes).chain([&self.text]).join("")
    }

    /// Returns how many solutions there are.
    fn check(&self) -> usize {
        let source = self.with(self.holes.iter().map(|hole| &hole.1));
        let candidates = self.holes.iter().map(|hole| &hole.2).multi_cartesian_product();
        let working = candidates.filter(|one| holds(&self.with(one.iter().map(|(_, text)| text))));
        let expected: BTreeSet<String> = working
            .map(|one| {
                let holes =
                    self.holes.iter().zip(one).map(|(hole, (value, _))| (hole.0, value.clone()));
                holes.collect::<Value>().to_string()
            })
            .collect();
        let trick = json!({ "source": source });
        let listed = |report: &Value| {
            assert_eq!(report["finished"], true, "{source}");
            assert_eq!(report["count"], expected.len(), "{source}");
            report["solutions"]
                .as_array()
                .unwrap()
                .iter()
                .map(Value::to_string)
                .sorted()
                .collect_vec()
        };
        let all = listed(&invent(json!({ "trick": trick, "all": true, "limit": 10_000 })));
        assert!(all.iter().eq(&expected), "{source}");
        assert!(listed(&invent(json!({ "trick": trick, "count": true }))).is_empty());
        let best = listed(&invent(json!({ "trick": trick, "limit": 2 })));
        assert_eq!(best.is_empty(), expected.is_empty(), "{source}");
        assert!(best.iter().all(|one| expected.contains(one)), "{source}");
        expected.len()
    }
}

fn draft(seed: u64, order: bool, menus: usize) -> Draft {
    let (mut dice, mut draft) = (Dice(ChaCha8Rng::seed_from_u64(seed)), Draft::default());
    let packet = dice.one_of(PACKETS);
    draft.text += "param stack = ";
    if order {
        draft.order(packet);
    } else {
        draft.text += &format!("[{packet}]");
    }
    draft.text += "\nparam depth = ";
    if dice.below(5) == 0 {
        let depths = [0, 1].map(|depth| (json!(depth), depth.to_string()));
        draft.hole("depth", "? in 0..1".into(), depths.into());
    } else {
        draft.text += "0";
    }
    let (layout, opening) = (dice.one_of(LAYOUTS), dice.one_of(OPENINGS));
    draft.text += &format!("\npiles deck = {layout}, aside\ncut depth of deck\n{opening}\n");
    for name in ["moves", "moves_2"].into_iter().take(menus) {
        let (length, width) = if order { (1, 2) } else { (dice.below(5 - menus), 3) };
        draft.menu(name, &mut dice, length, width);
        draft.text += &block(dice.one_of(MOVES)).repeat(dice.below(2));
    }
    for _ in 0..if menus == 0 { dice.below(4) } else { 0 } {
        draft.text += &block(dice.one_of(MOVES));
    }
    let claims = if dice.below(3) == 0 { LIST_CLAIMS } else { CLAIMS };
    draft.text += dice.one_of(claims);
    if dice.below(8) == 0
        && !draft.with(draft.holes.iter().map(|hole| &hole.1)).contains("repeat any")
    {
        draft.text += "\nodds 1/2";
    }
    draft
}

/// `SKETCHES` in the environment multiplies the number of sketches, for a longer hunt.
fn agree(sketches: u64, order: bool, menus: usize) {
    let times = std::env::var("SKETCHES").map_or(1, |times| times.parse().unwrap());
    let counts = (0..sketches * times).map(|seed| draft(seed, order, menus).check()).collect_vec();
    let solved = counts.iter().filter(|count| **count > 0).count();
    assert!(solved * 8 > counts.len() && solved < counts.len(), "{solved} of {}", counts.len());
}

#[test]
fn orders_agree_with_brute_force() {
    agree(500, true, 0);
}

#[test]
fn lists_of_moves_agree_with_brute_force() {
    agree(300, false, 1);
}

#[test]
fn two_menus_agree_with_brute_force() {
    agree(100, false, 2);
}

#[test]
fn an_order_with_a_menu_agrees_with_brute_force() {
    agree(60, true, 1);
}

#[test]
fn two_orders_agree_with_brute_force() {
    let mut draft = Draft { text: "param stack = ".into(), ..Draft::default() };
    draft.order("AC 2H 3S");
    draft.text += "\nparam other = ";
    draft.order("AC AH 2C 2C");
    draft.holes[1].0 = "other";
    draft.text += "\npiles left = stack, right = other
        spectator { choose n in 0..1; cut n of left; cut n of right }
        expect value(left[1]) == value(right[1])";
    assert_eq!(draft.check(), 8);
}
