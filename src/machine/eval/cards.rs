//! Instructions that read cards.

use itertools::Itertools;
use smallvec::SmallVec;

use super::usual::part_of_face;
use super::{Eval, Feature};
use crate::cards::{Card, Rank, Suit};
use crate::machine::code::Do;
use crate::machine::table::*;
use crate::narrow::narrow;
use crate::plain;
use crate::words::cards_counted;

impl Eval<'_> {
    fn rank_worth(&self, value: Word) -> Result<Rank, Halt> {
        let value = self.memory.number_in(value)?;
        let rank = u8::try_from(value).ok().and_then(Rank::from_value);
        rank.map_or_else(|| fail(plain!("fault-no-rank", value)), Ok)
    }

    /// The value, rank, suit or colour of anything but a card with a suit.
    pub(super) fn part_of(&self, part: Do, word: Word) -> Result<Word, Halt> {
        let lacks =
            |what: &str| fail(plain!("fault-lacks", card = card_of(word.id()).name(), what));
        let shows = self.scratch.masks.as_ref().map(|masks| masks.feature);
        match (part, word.sort(), shows) {
            (Do::Value, sort::FACE, _) => Ok(Word::count(card_of(word.id()).value().into())),
            (Do::Rank, sort::FACE, _) => lacks("rank"),
            (_, sort::FACE, _) => lacks("suit"),
            (Do::Value, sort::RANK, _) => Ok(Word::new(sort::NUMBER, word.which())),
            (Do::Rank, sort::NUMBER | sort::BIG, _) => {
                self.rank_worth(word).map(|rank| Word::new(sort::RANK, rank as i64))
            }
            (Do::Colour, sort::SUIT, _) => Ok(Word::colour(Suit::ALL[word.id() as usize].colour())),
            (Do::Value | Do::Rank, sort::MASK | sort::TOKEN, Some(Feature::Rank))
            | (Do::Suit, sort::MASK, Some(Feature::Suit)) => {
                Ok(Word::new(sort::TOKEN, word.which()))
            }
            (_, sort::MASK, Some(Feature::Face)) if let Some(masks) = &self.scratch.masks => {
                let kind = masks.kinds[word.id() as usize];
                let alike = masks.hidden.iter().zip(&masks.kinds).filter(|it| *it.1 == kind);
                let mut parts = alike.map(|(face, _)| part_of_face(part, *face));
                parts.all_equal_value().ok().flatten().map_or_else(|| muddle(word), Ok)
            }
            _ => muddle(word),
        }
    }

    pub(super) fn make_cards(&mut self, does: Do, a: Word, b: Word) -> Result<Word, Halt> {
        if does == Do::MakeCard {
            let suit = Suit::ALL[b.of_sort(sort::SUIT)?.id() as usize];
            return Ok(Word::face(face_of(Card::Suited(self.rank_worth(a)?, suit))));
        }
        self.mapped(a, &mut |eval, place, value| match eval.memory.number_in(value)? {
            value @ 1..=0xFFFF => Ok(Word::face(face_of(Card::worth(narrow(value), place)))),
            _ => refuse("a card is worth from 1 to 65,535"),
        })
    }

    pub(super) fn pile_size(&mut self, pile: Word, seen: bool) -> Result<Word, Halt> {
        let pile = pile.pile()?;
        let known = self.scratch.counted.iter().find(|counted| counted.0 == pile);
        let size = match known {
            Some((_, size)) => *size,
            None if self.scratch.blind => return need(Need::Size(pile)),
            None => self.layout.piles[pile].len(),
        };
        if seen && known.is_none() && self.scratch.listening {
            self.scratch.counted.push((pile, size));
        }
        Ok(Word::count(size))
    }

    fn card_at(&self, pile: Word, place: Word) -> Result<Word, Halt> {
        let pile = pile.pile()?;
        let cards = &self.layout.piles[pile];
        let Some(depth) = place.index_in(cards.len()) else {
            let (pile, cards) = (self.piles[pile].said(), cards_counted(cards.len()));
            return self.no_place(place, plain!("fault-pile-with", pile, cards));
        };
        self.layout.reach(pile, depth + 1).map(|()| Word::held(cards[depth]))
    }

    pub(super) fn look(&mut self, does: Do, a: Word, b: Word) -> Result<Word, Halt> {
        let layout = self.layout;
        match does {
            _ if self.scratch.blind => halt(Stop::Unset),
            Do::Cards => {
                let pile = a.pile()?;
                self.scratch.spend(layout.piles[pile].len() / 4)?;
                layout.reach(pile, if b == Word::TRUE { 0 } else { usize::MAX })?;
                let cards = layout.piles[pile].iter().copied().map(Word::held);
                Ok(self.memory.boxed(sort::LIST, cards))
            }
            Do::At if b.has_items() => self.mapped(b, &mut |eval, _, place| eval.card_at(a, place)),
            Do::At => self.card_at(a, b),
            Do::Locate => self.locate(a, b.pile()?).map(|depth| Word::count(depth + 1)),
            _ if a.sort() != sort::HELD => refuse(
                "`face_up` needs a card on the table; write it like `face_up(deck[position(AC, deck)])`",
            ),
            _ => {
                layout.know_facings(&[a.id()])?;
                layout.is_forgotten(a.id()).then(|| layout.read(a.id())).transpose()?;
                Ok(Word::truth(layout.is_face_up(a.id())))
            }
        }
    }

    /// How far down `pile` the card lies, from 0.
    pub(in crate::machine) fn locate(&mut self, card: Word, pile: usize) -> Result<usize, Halt> {
        let layout = self.layout;
        self.scratch.spend(layout.piles[pile].len() / 8)?;
        let face = (card.sort() != sort::HELD).then(|| self.sought(card)).transpose()?;
        let mut passed = None;
        for (depth, &there) in layout.piles[pile].iter().enumerate() {
            layout.reach(pile, depth + 1)?;
            // A pool that has been passed lacks the face.
            let lacks = layout.pool_of(there).is_some_and(|it| passed.replace(it) == Some(it));
            let has = |face| if lacks { Ok(false) } else { layout.is_sought(pile, there, face) };
            if face.map_or(Ok(card.id() == there), has)? {
                return Ok(depth);
            }
        }
        fail(plain!("fault-not-in-pile", card = self.spoken(card), pile = self.piles[pile].said()))
    }

    pub(super) fn spoken(&self, word: Word) -> String {
        let faces = self.layout.faces(&self.memory.value(word));
        faces.map_or(plain!("fault-the-card"), |it| it.said(self.piles, &|_| None).to_string())
    }

    /// `word`, with each card of the table replaced by its face.
    pub(in crate::machine) fn faces(&mut self, word: Word) -> Result<Word, Halt> {
        let is_done = |item: &Word| item.sort() != sort::HELD && !item.has_items();
        if word.sort() != sort::LIST {
            return self.seen(word);
        }
        self.scratch.spend(word.len() / 4)?;
        if self.memory.items(word).iter().all(is_done) {
            return Ok(word);
        }
        let mut faces = SmallVec::<[Word; 8]>::new();
        for at in word.start()..word.end() {
            faces.push(self.faces(self.memory.heap[at])?);
        }
        Ok(self.memory.boxed(sort::LIST, faces))
    }

    /// A new list of the faces of `list`, for a reader that ignores their order. Which card has which
    /// stays undecided.
    pub(in crate::machine) fn faces_in_any_order(&mut self, list: Word) -> Result<Word, Halt> {
        let (layout, start) = (self.layout, self.memory.heap.len());
        let mut undecided = Cards::new();
        for at in list.start()..list.end() {
            match self.memory.heap[at] {
                card if card.sort() == sort::HELD && layout.piece(card.id()).holder().is_some() => {
                    undecided.push(card.id());
                }
                item => self.memory.heap.push(self.seen(item)?),
            }
        }
        // A card that is listed twice is more than a subset.
        if !undecided.is_sorted_by(|a, b| a < b) && !undecided.iter().all_unique() {
            layout.read(undecided[0])?;
        }
        for pool in layout.whole_pools(&undecided)? {
            for (_, member) in layout.members(pool) {
                let copies = std::iter::repeat_n(Word::face(member.face), member.copies.into());
                self.memory.heap.extend(copies);
            }
        }
        Ok(self.memory.since(list.sort(), start))
    }
}
