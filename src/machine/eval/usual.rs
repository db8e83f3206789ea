//! The usual cases of the commonest instructions, in a loop that can neither fail nor allocate.

use super::TICKS;
use crate::cards::Suit;
use crate::language::limits;
use crate::machine::code::{Do, Effect, Instr};
use crate::machine::table::{Layout, State, Word, sort};

/// What going round a loop costs, on top of its instructions.
pub(super) const ROUND: i64 = TICKS * 3 / 4;

/// The value, rank, suit or colour of a face that has them.
#[inline(always)]
pub(super) fn part_of_face(part: Do, face: u32) -> Option<Word> {
    let (rank, suit) = (i64::from(face / 4 + 1), face % 4);
    (face < 52).then(|| match part {
        Do::Value => Word::new(sort::NUMBER, rank),
        Do::Rank => Word::new(sort::RANK, rank),
        Do::Suit => Word::new(sort::SUIT, suit.into()),
        _ => Word::colour(Suit::ALL[suit as usize].colour()),
    })
}

/// Runs from instruction `at`, and gives the first that needs more care, and the fuel that is left.
/// What the performer learns may be `unheeded`.
#[inline(never)]
pub(super) fn run_usual(
    instrs: &[Instr],
    regs: &mut [Word],
    heap: &[Word],
    layout: &Layout,
    (mut at, mut fuel): (usize, i64),
    unheeded: bool,
) -> (usize, i64) {
    let face = |card: Word| match card.sort() {
        sort::FACE => Some(card.id()),
        sort::HELD => {
            let piece = layout.piece(card.id());
            matches!(piece.state, State::Known | State::Drawn).then_some(piece.id)
        }
        _ => None,
    };
    let part = |part: Do, card: Word| part_of_face(part, face(card)?);
    let is_flat = |list: Word| heap[list.start()..list.end()].iter().all(|item| !item.is_boxed());
    let has_places = || layout.riffles.is_empty() && !layout.cards.is_empty();
    loop {
        let instr = &instrs[at];
        let (a, b) = (regs[instr.args[0] as usize], regs[instr.args[1] as usize]);
        let (small, plain) =
            (|| Word(a.0 | b.0).sort() == sort::NUMBER, || Word(a.0 | b.0).is_plain());
        fuel -= 1;
        macro_rules! jump_if {
            ($test:expr) => {{
                if $test {
                    at = instr.jump as usize;
                    continue;
                }
                at += 1;
                continue;
            }};
        }
        let result = match instr.does {
            Do::Copy => Some(a),
            Do::Jump => jump_if!(true),
            Do::Next if a.len() == 0 => jump_if!(false),
            Do::Next if fuel >= ROUND => {
                regs[instr.to as usize] = heap[a.start()];
                regs[instr.args[0] as usize] = a.rest();
                fuel -= ROUND;
                jump_if!(true)
            }
            Do::Back if fuel >= ROUND => {
                fuel -= ROUND;
                jump_if!(true)
            }
            Do::IfTrue if a.sort() == sort::TRUTH => jump_if!(a == Word::TRUE),
            Do::IfFalse if a.sort() == sort::TRUTH => jump_if!(a == Word::FALSE),
            Do::IfEqual if plain() => jump_if!(a == b),
            Do::IfUnequal if plain() => jump_if!(a != b),
            Do::IfLess if plain() => jump_if!(a < b),
            Do::IfNotLess if plain() => jump_if!(a >= b),
            Do::Known if a != Word::NOTHING => jump_if!(false),
            Do::Round if a.id() < limits::WHILE_ROUNDS => Some(Word::count(a.id() as usize + 1)),
            Do::Begin if a.sort() == sort::LIST || (a.has_items() && b == Word::TRUE) => Some(a),
            Do::Keep if a.len() < 8 && a.is_boxed() => is_flat(a).then_some(a),
            Do::Tally => Some(Word(a.0 + if b == Word::TRUE { Word::ONE.0 } else { 0 })),
            Do::Add | Do::Total if small() => a.0.checked_add(b.0).map(Word),
            Do::Subtract if small() => a.0.checked_sub(b.0).map(Word),
            Do::Multiply if small() => a.0.checked_mul(b.which()).map(Word),
            Do::Mod if small() && b > Word::ZERO => Some(Word(a.0.rem_euclid(b.0))),
            Do::Index if a.sort() == sort::LIST => {
                b.index_in(a.len()).map(|index| heap[a.start() + index])
            }
            Do::Size if a.has_items() => Some(Word::count(a.len())),
            Do::Empty if a == Word::TRUE => Some(Word::boxed(sort::BAG, heap.len(), 0)),
            Do::Empty => Some(Word::boxed(sort::LIST, heap.len(), 0)),
            Do::In if b.sort() == sort::LIST && b.len() < 8 => {
                let items = heap[b.start()..b.end()].iter();
                let (all, found) = items
                    .fold((a.0, false), |(all, found), item| (all | item.0, found | (*item == a)));
                Word(all).is_plain().then_some(Word::truth(found))
            }
            Do::PileSize if unheeded && a.sort() == sort::PILE => {
                Some(Word::count(layout.piles[a.id() as usize].len()))
            }
            Do::Effect(Effect::Counted) if unheeded => jump_if!(false),
            Do::Effect(Effect::Learn) if unheeded && a.sort() == sort::HELD => {
                face(a).map(Word::face)
            }
            Do::Value => part(Do::Value, a),
            Do::Rank => part(Do::Rank, a),
            Do::Suit => part(Do::Suit, a),
            Do::Colour => part(Do::Colour, a),
            Do::At if a.sort() == sort::PILE && has_places() => {
                let cards = &layout.piles[a.id() as usize];
                b.index_in(cards.len()).map(|depth| Word::held(cards[depth]))
            }
            _ => None,
        };
        let Some(result) = result else { return (at, fuel) };
        regs[instr.to as usize] = result;
        at += 1;
    }
}
