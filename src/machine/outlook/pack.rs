//! Tables as bytes. Two tables pack alike only if nothing ahead can tell them apart, so merging
//! compares whole tables and never a fingerprint.

use smallvec::SmallVec;

use super::ahead::Ahead;
use crate::language::{CardId, Value};
use crate::machine::table::*;
use crate::narrow::narrow;

/// Something that the performer learns.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Clue {
    pub at: usize,
    /// The pile that was counted, if this is a size.
    pub pile: Option<usize>,
    pub value: Value,
}

/// What a card's code starts with. Any other number is a piece.
const OLD_MARK: u64 = 0;
const NEW_MARK: u64 = 1;
/// Stands, as a word, for a stretch of the constants.
const CONSTANT: Word = Word::SPARE;

#[inline(always)]
fn write(bytes: &mut Vec<u8>, mut number: u64) {
    while number >= 128 {
        bytes.push(number.to_le_bytes()[0] | 128);
        number >>= 7;
    }
    bytes.push(number.to_le_bytes()[0]);
}

#[inline(always)]
fn write_sizes<const N: usize>(bytes: &mut Vec<u8>, sizes: [usize; N]) {
    sizes.into_iter().for_each(|size| write(bytes, size as u64));
}

/// Small numbers of either sign take few bytes.
#[inline(always)]
fn write_bits(bytes: &mut Vec<u8>, word: Word) {
    write(bytes, (word.0 << 1 ^ word.0 >> 63).cast_unsigned());
}

/// Writes a word that holds no card of the table. Equal values give equal bytes.
pub(crate) fn write_word(bytes: &mut Vec<u8>, memory: &Memory, word: Word) {
    if !word.is_boxed() {
        return write_bits(bytes, word);
    }
    write_bits(bytes, Word::boxed(word.sort(), 0, word.len()));
    memory.items(word).iter().for_each(|item| write_word(bytes, memory, *item));
}

/// `word` is learned at the table's step, as the size of a `pile` or otherwise.
pub(crate) fn write_clue(bytes: &mut Vec<u8>, table: &Table, pile: Option<usize>, word: Word) {
    write_sizes(bytes, [table.at, pile.map_or(0, |pile| pile + 1)]);
    write_word(bytes, &table.memory, word);
}

/// A secret, as a table holds it.
pub(crate) fn packed_value(value: &Value) -> Vec<u8> {
    let (mut memory, mut bytes) = (Memory::default(), Vec::new());
    let word = memory.store(value, &mut Stored::default());
    write_word(&mut bytes, &memory, word);
    bytes
}

pub(crate) fn unpacked_value(bytes: &[u8]) -> Value {
    Reader(bytes).value()
}

impl Clue {
    pub(crate) fn write(&self, bytes: &mut Vec<u8>) {
        write_sizes(bytes, [self.at, self.pile.map_or(0, |pile| pile + 1)]);
        bytes.extend(packed_value(&self.value));
    }

    pub(crate) fn read_all(bytes: &[u8]) -> Vec<Self> {
        let (mut reader, mut clues) = (Reader(bytes), Vec::new());
        while !reader.0.is_empty() {
            let (at, pile) = (reader.size(), reader.size().checked_sub(1));
            clues.push(Self { at, pile, value: reader.value() });
        }
        clues
    }
}

/// Renames cards and pools in the order in which they are met.
#[derive(Default)]
pub(crate) struct Packer {
    pub bytes: Vec<u8>,
    /// For each card that a name follows, its number, from 1. Empty until there is one.
    marks: Vec<u32>,
    marked: u32,
    /// The pools that were met, in order.
    pub pools: Vec<u32>,
    /// For each pool, its place among those, from 1.
    numbers: Vec<usize>,
    members: Vec<Member>,
    /// The cards in the order in which unpacking will number them, if their facing matters.
    pub cards: Vec<CardId>,
}

impl Packer {
    /// Packs all that is needed `ahead`, and the `live` registers.
    pub(crate) fn pack(&mut self, table: &Table, live: &[Reg], ahead: &Ahead) -> &[u8] {
        self.bytes.clear();
        self.marks.clear();
        self.pools.clear();
        self.numbers.clear();
        self.numbers.resize(table.pools.len(), 0);
        self.marked = 0;
        self.cards.clear();
        live.iter().for_each(|reg| self.word(table, ahead, table.memory.get(*reg)));
        for pile in &ahead.piles {
            let (mut cards, riffle) = (&table.piles[*pile], table.riffle_in(*pile));
            write_sizes(&mut self.bytes, [2 * cards.len() + usize::from(riffle.is_some())]);
            riffle.inspect(|it| write_sizes(&mut self.bytes, [it.left, it.right, it.below]));
            while let [card, rest @ ..] = cards {
                cards = rest;
                if self.card(table, ahead, *card, false) {
                    let alike = self.run_length(table, ahead, *card, rest);
                    write_sizes(&mut self.bytes, [alike]);
                    cards = &rest[alike..];
                    self.cards.extend(rest[..alike].iter().take_while(|_| ahead.facing));
                }
            }
        }
        write_sizes(&mut self.bytes, [self.pools.len()]);
        (0..self.pools.len()).for_each(|pool| self.pool(table, ahead, self.pools[pool] as usize));
        let has_secret = !table.secret.is_empty();
        write_sizes(&mut self.bytes, [2 * table.counted.len() + usize::from(has_secret)]);
        table.counted.iter().for_each(|counted| write_sizes(&mut self.bytes, (*counted).into()));
        if has_secret {
            write_sizes(&mut self.bytes, [table.heard_in_time, table.secret.len()]);
            self.bytes.extend(&table.secret);
        }
        self.bytes.extend(&table.heard);
        if ahead.coins {
            Facings::of(table, &self.cards).write(&mut self.bytes);
        }
        &self.bytes
    }

    fn word(&mut self, table: &Table, ahead: &Ahead, word: Word) {
        match word.sort() {
            sort::HELD => {
                write_bits(&mut self.bytes, Word::held(0));
                self.card(table, ahead, word.id(), true);
            }
            _ if !word.is_boxed() => write_bits(&mut self.bytes, word),
            _ if word.len() > 8 && word.end() <= table.memory.fixed => {
                [CONSTANT, word].into_iter().for_each(|word| write_bits(&mut self.bytes, word));
            }
            sort => {
                write_bits(&mut self.bytes, Word::boxed(sort, 0, word.len()));
                table.memory.items(word).iter().for_each(|item| self.word(table, ahead, *item));
            }
        }
    }

    fn mark(&self, card: CardId) -> u32 {
        self.marks.get(card as usize).copied().unwrap_or(0)
    }

    /// How many of `rest` pack just as `card`, which has no face, did.
    fn run_length(&self, table: &Layout, ahead: &Ahead, card: CardId, rest: &[CardId]) -> usize {
        let first = table.piece(card);
        let alike = |card: &&CardId| {
            let piece = table.piece(**card);
            let faces_alike = piece.up == first.up || !ahead.facing || ahead.coins;
            let is_like = first.state == State::Forgotten || (piece.id == first.id && faces_alike);
            piece.state == first.state && is_like && self.mark(**card) == 0
        };
        rest.iter().take_while(alike).count()
    }

    /// Returns whether it is a card with no face and no mark.
    #[inline]
    fn card(&mut self, table: &Layout, ahead: &Ahead, card: CardId, named: bool) -> bool {
        if let mark @ 1.. = self.mark(card) {
            write(&mut self.bytes, OLD_MARK);
            write(&mut self.bytes, (mark - 1).into());
            return false;
        }
        let piece = table.piece(card);
        self.cards.extend(ahead.facing.then_some(card));
        if named && (ahead.follows || piece.holder().is_some()) {
            self.marks.resize(table.cards.len(), 0);
            self.marked += 1;
            self.marks[card as usize] = self.marked;
            write(&mut self.bytes, NEW_MARK);
        }
        let id = match piece.state {
            State::Known | State::Drawn => ahead.classes.of(piece.id).into(),
            State::Forgotten => 0,
            State::Pooled | State::Mixed => {
                if self.numbers[piece.id as usize] == 0 {
                    self.pools.push(piece.id);
                    self.numbers[piece.id as usize] = self.pools.len();
                }
                self.numbers[piece.id as usize] as u64 - 1
            }
        };
        let up = piece.up && ahead.facing && !ahead.coins && !table.is_forgotten(card);
        write(&mut self.bytes, 2 + (id << 4 | (piece.state as u64) << 1 | u64::from(up)));
        !matches!(piece.state, State::Known | State::Drawn)
    }

    fn pool(&mut self, table: &Layout, ahead: &Ahead, pool: usize) {
        self.members.clear();
        self.members.extend(table.members(pool).map(|(_, member)| ahead.class_of(member)));
        self.members.sort_unstable();
        for class in self.members.chunk_by(|a, b| (a.face, a.turned) == (b.face, b.turned)) {
            write(&mut self.bytes, class.iter().map(|member| u64::from(member.copies)).sum());
            write(&mut self.bytes, u64::from(class[0].face) << 1 | u64::from(class[0].turned));
        }
        write(&mut self.bytes, 0);
    }
}

struct Reader<'a>(&'a [u8]);

type Marks = SmallVec<[CardId; 8]>;

impl Reader<'_> {
    #[inline(always)]
    fn number(&mut self) -> u64 {
        let (mut number, mut shift) = (0, 0);
        while let [byte, rest @ ..] = self.0 {
            self.0 = rest;
            number |= u64::from(byte & 127) << shift;
            shift += 7;
            if *byte < 128 {
                break;
            }
        }
        number
    }

    fn size(&mut self) -> usize {
        narrow(self.number())
    }

    fn bits(&mut self) -> Word {
        let number = self.number();
        Word((number >> 1).cast_signed() ^ -(number & 1).cast_signed())
    }

    fn value(&mut self) -> Value {
        let mut table = Table::default();
        let word = self.word(&mut table, &mut Marks::new());
        table.memory.value(word)
    }

    fn word(&mut self, table: &mut Table, marks: &mut Marks) -> Word {
        match self.bits() {
            CONSTANT => self.bits(),
            word if word.sort() == sort::HELD => Word::held(self.card(table, marks).0),
            word if word.is_boxed() => {
                let list = table.memory.boxed(word.sort(), (0..word.len()).map(|_| Word::ZERO));
                for at in list.start()..list.end() {
                    table.memory.heap[at] = self.word(table, marks);
                }
                list
            }
            word => word,
        }
    }

    /// The card, and whether a run of like ones follows.
    fn card(&mut self, table: &mut Layout, marks: &mut Marks) -> (CardId, bool) {
        match self.number() {
            OLD_MARK => (marks[self.size()], false),
            NEW_MARK => {
                let (card, _) = self.card(table, marks);
                marks.push(card);
                (card, false)
            }
            code => {
                use State::*;
                let states = [Known, Drawn, Forgotten, Pooled, Mixed];
                let (code, state) = (code - 2, narrow::<_, usize>((code - 2) >> 1 & 7));
                let piece = Piece::new(narrow(code >> 4), states[state], code & 1 == 1);
                (table.new_card(piece), state >= 2)
            }
        }
    }

    fn pile(&mut self, table: &mut Layout, pile: usize, marks: &mut Marks) {
        let size = self.size();
        if size % 2 == 1 {
            let [left, right, below] = [(); 3].map(|()| self.size());
            table.riffles.push(Riffle { pile, left, right, below, entry: 0 });
        }
        let end = table.piles.cards.len() + size / 2;
        while table.piles.cards.len() < end {
            let (card, run) = self.card(table, marks);
            let alike = if run { self.size() } else { 0 };
            table.cards.extend(std::iter::repeat_n(table.piece(card), alike));
            table.piles.cards.extend(card..card + 1 + narrow::<_, CardId>(alike));
        }
    }
}

impl Table {
    /// Becomes the packed table. It must be a table of the same plan already.
    pub(crate) fn unpack(&mut self, bytes: &[u8], live: &[Reg], ahead: &Ahead) {
        let (bytes, facings) =
            if ahead.coins { Facings::split_off(bytes) } else { (bytes, Facings::default()) };
        let (mut reader, mut marks) = (Reader(bytes), Marks::new());
        let piles = self.piles.edges.len().saturating_sub(1);
        self.memory.clear();
        self.layout.copy_from(&Layout::default());
        self.piles.close();
        for reg in live {
            let word = reader.word(self, &mut marks);
            self.memory.set(*reg, word);
        }
        let mut kept = ahead.piles.iter().peekable();
        for pile in 0..piles {
            if kept.next_if_eq(&&pile).is_some() {
                reader.pile(self, pile, &mut marks);
            }
            self.piles.close();
        }
        for _ in 0..reader.size() {
            let start = self.stock.len();
            while let copies @ 1.. = reader.number() {
                let code = reader.number();
                let (face, turned) = (narrow(code >> 1), code & 1 == 1);
                self.stock.push(Member { face, turned, copies: narrow(copies) });
            }
            self.layout.pools.push(start..self.layout.stock.len());
        }
        let more = reader.size();
        self.counted.clear();
        self.counted.extend((0..more / 2).map(|_| (reader.size(), reader.size())));
        let (in_time, secret) = if more % 2 == 1 { (reader.size(), reader.size()) } else { (0, 0) };
        let (secret, heard) = reader.0.split_at(secret);
        secret.clone_into(&mut self.secret);
        heard.clone_into(&mut self.heard);
        self.heard_in_time = in_time;
        if ahead.coins {
            self.coins = facings.coins;
            self.turn_set(facings.up);
        }
    }
}
