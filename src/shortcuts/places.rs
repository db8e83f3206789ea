//! A claim that follows moves which read no card is settled by following only the few cards that each
//! part of it reads.
//!
//! The trick is first walked with blank cards, which gives a small map of where each move sends each
//! card. When a part of a claim reads some places, they are traced back through the map to all the
//! cards that can lie there. This can show that a trick always works; in any doubt it steps aside.

use indexmap::IndexSet;
use itertools::Itertools;
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::case::{Aside, Case, Covered, Judge, Shortcut};
use crate::language::{Act, CardId, Expr, Op, Program, Value};
use crate::machine::{Face, State, Table};
use crate::narrow::narrow;
use crate::search::{Aim, End, Fork, Ledger, Pause, Walker};

const MOST_WAYS: u64 = 5_000;
/// The most cards that one part of a claim may read, other than as a whole pile in any order.
const A_FEW: usize = 4;
/// The most cards that are followed through one move each, in all.
const MOST_WORK: usize = 8_000_000;

/// How a card faces in the end, if it was face down and if it was face up.
type Turn = [bool; 2];
/// A card of some table, the part that it will play in the claim, and how it will then face. Cards
/// with the same part may change places.
type Wanted = (CardId, usize, Turn);

/// For each card of each hand: its part, its face, and whether that is up.
type Hands = IndexSet<Vec<(usize, Face, bool)>, FxBuildHasher>;

/// A way from one table of the map to another: for each card there, which it was and how it turned.
struct Passage {
    from: usize,
    cards: Vec<(CardId, Turn)>,
}

struct Map<'a, 'b, 'c> {
    walker: Walker<'a>,
    program: &'b Program,
    ledger: &'b mut Ledger<'c>,
    /// The instruction and the packed table. The first stands for the start.
    tables: IndexSet<(usize, Box<[u8]>), FxBuildHasher>,
    /// For each of those, the ways into it.
    ways_in: Vec<Vec<Passage>>,
    work: usize,
}

pub(super) struct Places;

impl Shortcut for Places {
    fn looks_promising(&self, case: &Case) -> bool {
        case.widest_choice <= MOST_WAYS && case.has_many_runs()
    }

    fn settle(&self, case: &Case, judge: &mut dyn Judge) -> Result<Covered, Aside> {
        by_places(case, judge).ok_or(Aside::Unfit)
    }
}

fn by_places(case: &Case, judge: &mut dyn Judge) -> Option<Covered> {
    let (plan, mut acts) = (case.plan, case.plan.program.code.iter().map(|step| &step.act));
    let is_hindered = acts.any(|act| act.is_bare_reveal() || matches!(act, Act::Assume(_)));
    (!is_hindered && plan.program.measured.is_empty()).then_some(())?;
    let (program, code) = plan.in_parts();
    let (ledger, mut walker) = (&mut case.ledger(), Walker::new(plan, Aim::Prove, false));
    (walker.stepper.code, walker.stepper.scratch.listening) = (&code, false);
    let (tables, ways_in) = (IndexSet::from_iter([(usize::MAX, [].into())]), vec![Vec::new()]);
    let mut map = Map { walker, program: &program, ledger, tables, ways_in, work: 0 };
    let (mut readings, mut next) = (Vec::new(), 0);
    while next < map.tables.len() {
        let (table, mut fork) = map.open(next)?;
        loop {
            readings.extend(map.chart(next, &table, fork.as_ref())?.then(|| (next, fork.clone())));
            if !fork.as_mut().is_some_and(Fork::advance) {
                break;
            }
        }
        next += 1;
    }
    readings.into_iter().try_for_each(|(from, fork)| map.always_wins(from, fork.as_ref()))?;
    let mut steps = map.tables.iter().skip(1).map(|(pc, _)| &plan.program.code[code.step_of(*pc)]);
    let repeats = steps.any(|step| matches!(step.act, Act::Again { .. }));
    Some(Covered::always_wins(map.walker, repeats, judge))
}

impl Map<'_, '_, '_> {
    fn pay(&mut self, at: usize, tables: u64, work: usize) -> Option<()> {
        self.work += 200 * narrow::<_, usize>(tables) + work;
        self.ledger.count(at, tables, work as u64 / 4, 0).ok().filter(|()| self.work < MOST_WORK)
    }

    fn open(&mut self, number: usize) -> Option<(Table, Option<Fork>)> {
        let (mut table, (pc, packed)) = (self.walker.start(), &self.tables[number]);
        if number == 0 {
            table.cards.iter_mut().for_each(|card| card.state = State::Forgotten);
            return Some((table, None));
        }
        self.walker.unpack(&mut table, *pc, packed);
        let Pause::Fork(question) = self.walker.walk(&mut table, None) else { return None };
        let fork = self.walker.fork(&table, question);
        (fork.least_ways() <= MOST_WAYS).then_some((table, Some(fork)))
    }

    /// Adds one way on to the map, unless it reads a card, which it then says.
    fn chart(&mut self, from: usize, table: &Table, fork: Option<&Fork>) -> Option<bool> {
        let [(down, pause), (up, _)] = [false, true].map(|up| {
            let mut child = table.clone();
            child.cards.iter_mut().for_each(|card| card.up = up);
            let pause = self.walker.walk(&mut child, fork);
            (child, pause)
        });
        self.pay(table.at, 1, table.cards.len() + narrow::<_, usize>(self.walker.effort(table)))?;
        match pause {
            Pause::End(End::Won) => return Some(false),
            Pause::End(End::Misjudged(_)) => return Some(true),
            Pause::End(_) => return None,
            Pause::Fork(_) => {}
        }
        let (to, _) = self.tables.insert_full((down.pc, self.walker.pack(&down).into()));
        let turn = |card: CardId| [down.is_face_up(card), up.is_face_up(card)];
        let cards = self.walker.packer.cards.iter().map(|card| (*card, turn(*card))).collect();
        self.ways_in.resize_with(self.tables.len(), Vec::new);
        self.ways_in[to].push(Passage { from, cards });
        Some(false)
    }

    /// Whether this way on from table `from` wins, whichever cards can lie where it reads.
    fn always_wins(&mut self, from: usize, fork: Option<&Fork>) -> Option<()> {
        let (table, _) = self.open(from)?;
        let (mut child, mut wanted, mut whole) = (table.clone(), Vec::<Wanted>::new(), false);
        'wider: loop {
            for hand in self.hands(from, &wanted, table.at)? {
                child.copy_from(&table);
                for ((card, ..), (_, face, up)) in wanted.iter().zip(hand) {
                    let piece = &mut child.cards[*card as usize];
                    (piece.id, piece.state, piece.up) = (face, State::Known, up);
                }
                let pause = self.walker.walk(&mut child, fork);
                self.pay(table.at, 1, narrow(self.walker.effort(&table)))?;
                match pause {
                    Pause::End(End::Won) => continue,
                    Pause::End(End::Misjudged(Some(card))) if wanted.len() < A_FEW && !whole => {
                        wanted.push((card.id(), wanted.len(), [false, true]));
                        let reads_many = wanted.len() > 2 && child.at == table.at;
                        if reads_many && let Some(piles) = self.piles_read(&table) {
                            (wanted, whole) = (piles, true);
                        }
                    }
                    _ => return None,
                }
                continue 'wider;
            }
            return Some(());
        }
    }

    /// The cards of the piles that the claim at hand reads, if it reads them in any order. Each card
    /// that a name holds has a part of its own.
    fn piles_read(&self, table: &Table) -> Option<Vec<Wanted>> {
        let (program, mut piles) = (self.program, FxHashSet::default());
        let claim = Some(&program.code.get(table.at)?.act).filter(|act| act.is_claim())?;
        for part in claim.parts() {
            match (&part.op, part.args.first().and_then(Expr::as_constant)) {
                (Op::Cards { unordered: true }, Some(Value::Pile(pile))) => _ = piles.insert(*pile),
                (Op::Cards { .. } | Op::At | Op::Locate, _) => return None,
                _ => {}
            }
        }
        let live = self.walker.stepper.code.live(table.pc).iter();
        let own = live.flat_map(|reg| table.memory.cards_in(*reg)).zip(program.piles.len()..);
        let shared = piles.iter().flat_map(|pile| table.piles[*pile].iter().map(|it| (*it, *pile)));
        let cards = own.chain(shared).unique_by(|(card, _)| *card).sorted_by_key(|(_, part)| *part);
        Some(cards.map(|(card, part)| (card, part, [false, true])).collect())
    }

    /// Every hand that the `wanted` cards of table `from` can be, in order of their parts.
    fn hands(&mut self, from: usize, wanted: &[Wanted], at: usize) -> Option<Hands> {
        let (start, mut hands) = (&self.walker.stepper.plan.start, Hands::default());
        let mut traced: IndexSet<_, FxBuildHasher> = IndexSet::from_iter([(from, wanted.to_vec())]);
        let mut next = 0;
        while let Some((table, wanted)) = traced.get_index(next).cloned() {
            if table == 0 {
                let real = |(card, part, turn): &Wanted| {
                    (*part, start.piece(*card).id, turn[usize::from(start.is_face_up(*card))])
                };
                hands.insert(wanted.iter().map(real).sorted().collect());
            }
            for Passage { from, cards } in &self.ways_in[table] {
                let earlier = wanted.iter().map(|(card, part, later)| {
                    let (card, turn) = cards[*card as usize];
                    (card, *part, turn.map(|up| later[usize::from(up)]))
                });
                traced.insert((*from, earlier.sorted().collect()));
            }
            self.pay(at, 0, (wanted.len() + 4) * self.ways_in[table].len())?;
            next += 1;
        }
        Some(hands)
    }
}
