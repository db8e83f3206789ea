//! Tables as bytes. Two tables pack alike exactly when nothing ahead can tell them apart by
//! what is kept, so merging compares whole tables and never a fingerprint.

use smallvec::SmallVec;

use super::reduce::{Ahead, Fault};
use super::table::{Face, Pool, Weave};
use super::{Clue, Table};
use crate::cards::{Card, Colour, Pile, Rank, Suit};
use crate::language::{CardId, Value};

pub(super) fn card_code(card: Card) -> usize {
    match card {
        Card::Suited(rank, suit) => 4 * (rank as usize - 1) + suit as usize,
        Card::Joker => 52,
        Card::Number(number) => 53 + usize::from(number),
    }
}

fn coded_card(code: usize) -> Card {
    match code {
        0..52 => Card::Suited(Rank::ALL[code / 4], Suit::ALL[code % 4]),
        52 => Card::Joker,
        _ => Card::Number((code - 53) as u16),
    }
}

#[inline]
fn write(bytes: &mut Vec<u8>, number: usize) {
    match u8::try_from(number) {
        Ok(small) if small < 254 => bytes.push(small),
        _ => match u16::try_from(number) {
            Ok(medium) => bytes.extend([254].into_iter().chain(medium.to_le_bytes())),
            Err(_) => bytes.extend([255].into_iter().chain((number as u32).to_le_bytes())),
        },
    }
}

/// `held` writes each card of the table.
fn write_value(bytes: &mut Vec<u8>, value: &Value, held: &mut impl FnMut(&mut Vec<u8>, CardId)) {
    let (sort, number) = match value {
        Value::Number(small @ 0..200) => return bytes.push(16 + *small as u8),
        Value::Number(number) => return bytes.extend([9].into_iter().chain(number.to_le_bytes())),
        Value::Held(card) => {
            bytes.push(10);
            return held(bytes, *card);
        }
        Value::Nothing => (0, 0),
        Value::Truth(truth) => (1, usize::from(*truth)),
        Value::Face(face) => (2, card_code(*face)),
        Value::Rank(rank) => (3, *rank as usize - 1),
        Value::Suit(suit) => (4, *suit as usize),
        Value::Colour(colour) => (5, *colour as usize),
        Value::Pile(pile) => (6, *pile),
        Value::Text(text) => (7, text.len()),
        Value::List(items) => (8, items.len()),
    };
    bytes.push(sort);
    write(bytes, number);
    match value {
        Value::Text(text) => bytes.extend(text.bytes()),
        Value::List(items) => items.iter().for_each(|item| write_value(bytes, item, held)),
        _ => {}
    }
}

impl Clue {
    pub(super) fn write(&self, bytes: &mut Vec<u8>) {
        write(bytes, self.at);
        write(bytes, self.pile.map_or(0, |pile| pile + 1));
        write_value(bytes, &self.value, &mut |_, _| {});
    }

    pub(super) fn read_all(bytes: &[u8]) -> Vec<Self> {
        let (mut reader, mut clues) = (Reader(bytes), Vec::new());
        while !reader.0.is_empty() {
            clues.push(Self {
                at: reader.number(),
                pile: reader.number().checked_sub(1),
                value: reader.value(&mut |_| 0),
            });
        }
        clues
    }
}

/// Renames cards and pools in the order in which they are met.
struct Packer<'a> {
    table: &'a Table,
    ahead: &'a Ahead,
    marks: SmallVec<[CardId; 8]>,
    pools: SmallVec<[u32; 4]>,
}

/// What a card's code starts with. Any other number is a face or a pool.
const OLD_MARK: usize = 0;
const NEW_MARK: usize = 1;

impl Packer<'_> {
    fn card(&mut self, bytes: &mut Vec<u8>, card: CardId, named: bool) {
        if let Some(mark) = self.marks.iter().position(|marked| *marked == card) {
            write(bytes, OLD_MARK);
            return write(bytes, mark);
        }
        let piece = self.table.piece(card);
        if named && (self.ahead.follows || matches!(piece.face, Face::InPool(_))) {
            self.marks.push(card);
            write(bytes, NEW_MARK);
        }
        let face = match piece.face {
            Face::Known(face) => 2 * card_code(self.ahead.classes.of(face)),
            Face::InPool(pool) => {
                1 + 2 * self.pools.iter().position(|met| *met == pool).unwrap_or_else(|| {
                    self.pools.push(pool);
                    self.pools.len() - 1
                })
            }
        };
        write(bytes, 2 + 2 * face + usize::from(piece.up && self.ahead.facing));
    }
}

struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    fn bytes(&mut self, count: usize) -> &'a [u8] {
        let (taken, rest) = self.0.split_at(count);
        self.0 = rest;
        taken
    }

    fn wide(&mut self, count: usize) -> u64 {
        self.bytes(count).iter().rev().fold(0, |number, byte| number << 8 | u64::from(*byte))
    }

    fn number(&mut self) -> usize {
        match self.bytes(1)[0] {
            254 => self.wide(2) as usize,
            255 => self.wide(4) as usize,
            small => small.into(),
        }
    }

    fn value(&mut self, held: &mut impl FnMut(&mut Self) -> CardId) -> Value {
        match self.bytes(1)[0] {
            small @ 16.. => Value::Number(i64::from(small) - 16),
            9 => Value::Number(self.wide(8) as i64),
            10 => Value::Held(held(self)),
            sort => match (sort, self.number()) {
                (1, truth) => Value::Truth(truth == 1),
                (2, code) => Value::Face(coded_card(code)),
                (3, rank) => Value::Rank(Rank::ALL[rank]),
                (4, suit) => Value::Suit(Suit::ALL[suit]),
                (5, colour) => Value::Colour(Colour::ALL[colour]),
                (6, pile) => Value::Pile(pile),
                (7, length) => Value::text(String::from_utf8_lossy(self.bytes(length))),
                (8, length) => Value::list((0..length).map(|_| self.value(held))),
                _ => Value::Nothing,
            },
        }
    }

    fn card(&mut self, table: &mut Table, marks: &mut SmallVec<[CardId; 8]>) -> CardId {
        match self.number() {
            OLD_MARK => marks[self.number()],
            NEW_MARK => {
                let card = self.card(table, marks);
                marks.push(card);
                card
            }
            code => {
                let (face, up) = ((code - 2) / 2, code % 2 == 1);
                table.new_card(
                    if face % 2 == 0 {
                        Face::Known(coded_card(face / 2))
                    } else {
                        Face::InPool(face as u32 / 2)
                    },
                    up,
                )
            }
        }
    }
}

impl Table {
    /// Writes all that is needed `ahead`, apart from `at` and `rounds`.
    pub(super) fn pack(&self, ahead: &Ahead, bytes: &mut Vec<u8>) {
        bytes.clear();
        let mut packer =
            Packer { table: self, ahead, marks: SmallVec::new(), pools: SmallVec::new() };
        for slot in &ahead.names {
            write_value(bytes, &self.names[*slot], &mut |bytes, card| {
                packer.card(bytes, card, true)
            });
        }
        for pile in &ahead.piles {
            let weave = self.weave(*pile);
            write(bytes, 2 * self.piles[*pile].len() + usize::from(weave.is_some()));
            weave
                .iter()
                .flat_map(|weave| [weave.left, weave.right, weave.below])
                .for_each(|size| write(bytes, size));
            self.piles[*pile].iter().for_each(|card| packer.card(bytes, *card, false));
        }
        write(bytes, packer.pools.len());
        for pool in packer.pools {
            let mut codes: SmallVec<[u32; 64]> = self.pools[pool as usize]
                .iter()
                .map(|face| card_code(ahead.classes.of(*face)) as u32)
                .collect();
            codes.sort_unstable();
            for class in codes.chunk_by(u32::eq) {
                write(bytes, class.len());
                write(bytes, class[0] as usize);
            }
            write(bytes, 0);
        }
        write_value(bytes, &self.secret, &mut |_, _| {});
        if !Fault::ForgetKnowledge.planted() {
            bytes.extend(&self.heard);
        }
    }

    /// Becomes the packed table. It must already have the trick's numbers of names and piles.
    pub(super) fn unpack(&mut self, ahead: &Ahead, bytes: &[u8]) {
        let (mut reader, mut marks) = (Reader(bytes), SmallVec::new());
        self.cards.clear();
        self.weaves.clear();
        self.names.fill(Value::Nothing);
        self.piles.iter_mut().for_each(|pile| pile.copy_from(&[]));
        for slot in &ahead.names {
            self.names[*slot] = reader.value(&mut |reader| reader.card(self, &mut marks));
        }
        for pile in ahead.piles.iter().copied() {
            let size = reader.number();
            if size % 2 == 1 {
                self.weaves.push(Weave {
                    pile,
                    left: reader.number(),
                    right: reader.number(),
                    below: reader.number(),
                    entry: 0,
                });
            }
            self.piles[pile] =
                (0..size / 2).map(|_| reader.card(self, &mut marks)).collect::<Pile<_>>();
        }
        self.pools.resize_with(reader.number(), Pool::new);
        for pool in &mut self.pools {
            pool.clear();
            while let copies @ 1.. = reader.number() {
                pool.extend(std::iter::repeat_n(coded_card(reader.number()), copies));
            }
        }
        self.secret = reader.value(&mut |_| 0);
        self.heard.clear();
        self.heard.extend(reader.0);
    }
}
