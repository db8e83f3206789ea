//! The step function: it runs the evaluator, and carries out each effect that that comes to.

use crate::language::{Act, CardId, Expr, Value};
use crate::machine::code::{Code, Effect, Instr};
use crate::machine::eval::{Eval, Scratch};
use crate::machine::lowering::work_out;
use crate::machine::outlook::{Ahead, Outlook, write_clue, write_word};
use crate::machine::plan::Plan;
use crate::machine::table::*;
use crate::plain;

pub(crate) const MENU_IS_A_HOLE: &str = "this menu is a hole; `invent` fills it";

/// What a lazy run did where a real one makes a choice.
#[derive(Clone, Debug)]
pub(crate) enum Entry {
    Made(Choice),
    /// The cards that were shuffled or picked, the new and old places of those that were singled out,
    /// and whether it matters which way each faces.
    Pooled(Cards, Vec<(usize, usize)>, bool),
    /// Whether each card that was settled fell from the left.
    Riffled(Vec<bool>),
}

/// The choice for a halted step, if one has been made.
pub(crate) type Chosen<'c> = Option<&'c [usize]>;

#[derive(Clone)]
pub(crate) struct Stepper<'a> {
    pub plan: &'a Plan,
    pub code: &'a Code,
    pub scratch: Scratch,
    /// What the performer has just learned, packed.
    pub clues: Vec<u8>,
    /// The cards that moves have moved, if anyone wants to know.
    pub moved: Option<Vec<CardId>>,
    /// Shuffles and riffles are left undecided until something reads them.
    pub lazy: Option<&'a Outlook>,
    /// What was chosen, from which a lazy run can be made concrete.
    pub journal: Option<Vec<Entry>>,
}

/// A stepper at a table, with the choice, if any, that has been made for the effect at hand.
pub(super) struct Dealer<'a, 'd> {
    pub stepper: &'d mut Stepper<'a>,
    pub table: &'d mut Table,
    pub choice: Chosen<'d>,
}

impl<'a> Stepper<'a> {
    pub(crate) fn new(plan: &'a Plan) -> Self {
        Self::running(plan, plan.stepwise())
    }

    pub(crate) fn running(plan: &'a Plan, code: &'a Code) -> Self {
        let (scratch, clues, moved, lazy, journal) = Default::default();
        Self { plan, code, scratch, clues, moved, lazy, journal }
    }

    #[inline(always)]
    fn eval<'e>(&'e mut self, table: &'e mut Table) -> Eval<'e> {
        let (memory, layout, piles) = (&mut table.memory, &table.layout, &self.plan.program.piles);
        Eval { memory, layout, piles, scratch: &mut self.scratch }
    }

    pub(crate) fn value(&mut self, table: &Table, expr: &Expr) -> Result<Value, Halt> {
        let cards = (&table.layout, self.plan.program.piles.as_slice());
        work_out(expr, &|slot| table.name(slot), cards, &mut self.scratch)
    }

    /// The value of `expr`, with faces in place of the very cards.
    pub(crate) fn faces(&mut self, table: &Table, expr: &Expr) -> Result<Value, Halt> {
        let value = self.value(table, expr)?;
        self.scratch.spend(value.bulk() / 4)?;
        table.faces(&value)
    }

    /// Pays for putting `value` into words. If the run cannot, its next step ends it.
    pub(crate) fn can_say(&mut self, value: &Value) -> bool {
        self.scratch.spend(value.bulk()).is_ok()
    }

    pub(super) fn record(&mut self, entry: impl FnOnce() -> Entry) {
        if let Some(journal) = &mut self.journal {
            journal.push(entry());
        }
    }

    /// Takes step `table.at` whole, in stepwise code. After a halt, it can be taken again.
    pub(crate) fn step(&mut self, table: &mut Table, choice: Chosen) -> Result<(), Halt> {
        self.scratch.spend(1)?;
        if !self.scratch.blind {
            self.scratch.counted.clear();
        }
        self.clues.clear();
        table.pc = self.code.entry(table.at) + 1;
        loop {
            match self.run(table, choice)? {
                Effect::Arrive | Effect::End => return Ok(()),
                Effect::Menu => return refuse(MENU_IS_A_HOLE),
                _ => {}
            }
        }
    }

    /// Runs on from `table.pc`, up to a step's start, a menu or the end, or until it is just past an
    /// effect from which the performer has learned something. The first effect may use `choice`.
    pub(crate) fn run(&mut self, table: &mut Table, mut choice: Chosen) -> Result<Effect, Halt> {
        let (code, mut pc) = (self.code, table.pc);
        let paused = loop {
            let effect = match self.eval(table).run(code, &mut pc) {
                Ok(pause @ (Effect::Arrive | Effect::Menu | Effect::End)) => break Ok(pause),
                Err(halt) => break Err(halt),
                Ok(effect) => effect,
            };
            (table.at, table.pc) = (code.step_of(pc), pc);
            let (told, mut dealer) = (self.clues.len(), Dealer { stepper: self, table, choice });
            if let Err(halt) = dealer.carry_out(effect, &code.instrs[pc]) {
                break Err(halt);
            }
            pc += 1;
            if effect != Effect::Faces {
                choice = None;
                if !self.scratch.counted.is_empty() && !self.scratch.blind {
                    for (pile, size) in self.scratch.counted.drain(..) {
                        write_clue(&mut self.clues, table, Some(pile), Word::count(size));
                    }
                }
            }
            if self.clues.len() > told {
                break Ok(effect);
            }
        };
        (table.at, table.pc) = (code.step_of(pc), pc);
        paused
    }
}

impl<'a, 'd> Dealer<'a, 'd> {
    #[inline(always)]
    pub(super) fn eval(&mut self) -> Eval<'_> {
        self.stepper.eval(self.table)
    }

    /// What the rest of the trick can use, if the run is lazy.
    #[inline]
    pub(super) fn lazy(&self) -> Option<&'a Ahead> {
        self.stepper.lazy.map(|outlook| outlook.ahead(self.table.at))
    }

    /// The choice made for `dilemma`, or else a halt that asks for one.
    pub(super) fn chosen(&mut self, dilemma: Dilemma) -> Result<&'d [usize], Halt> {
        let choice = self.choice.ok_or_else(|| Box::new(Stop::Ask(dilemma)))?;
        self.stepper.record(|| Entry::Made(Choice::from_slice(choice)));
        Ok(choice)
    }

    #[inline(always)]
    fn carry_out(&mut self, effect: Effect, instr: &Instr) -> Result<(), Halt> {
        let [a, b] = [0, 1].map(|arg| self.table.memory.get(instr.args[arg]));
        let Stepper { code, lazy, scratch: Scratch { listening, .. }, .. } = *self.stepper;
        let result = match effect {
            Effect::Move => return self.make_move(&code.moves[instr.jump as usize]),
            Effect::Choose => self.choose(a.of_sort(sort::LIST)?, b)?,
            Effect::Again => Word::truth(self.chosen(Dilemma::Again)?[0] == 1),
            Effect::Learn if lazy.is_some_and(|it| it.glances) => self.eval().faces(a).unwrap_or(a),
            Effect::Learn if a.is_plain() && !listening => a,
            Effect::Learn => {
                let faces = self.eval().faces(a)?;
                if listening {
                    let (clue, _) = self.as_seen(faces, true)?;
                    write_clue(&mut self.stepper.clues, self.table, None, clue);
                }
                faces
            }
            Effect::Faces => self.faces_by_class(a)?,
            Effect::Reveal if b == Word::NOTHING => return self.guess(a),
            Effect::Reveal if self.eval().equal(b, a, false)? => return Ok(()),
            // A false claim fails with no reason: the stage has better words for it.
            Effect::Reveal | Effect::Lose => return fail(String::new()),
            Effect::Drop => return halt(Stop::Dropped),
            Effect::Unheard => {
                return refuse(
                    "a round of this `repeat any` can pass with nothing told, so you cannot count the rounds; have the spectator `tell` something in every round, or in none",
                );
            }
            Effect::Counted | Effect::Arrive | Effect::Menu | Effect::End => return Ok(()),
        };
        self.table.memory.set(instr.to, result);
        Ok(())
    }

    fn choose(&mut self, options: Word, weighed: Word) -> Result<Word, Halt> {
        let (act, of) = (&self.stepper.plan.program.code[self.table.at].act, options.len());
        let dilemma = match act {
            Act::Choose { name, .. } if of == 0 => return fail(plain!("fault-no-options", name)),
            Act::Choose { leaning: Some(leaning), .. } => {
                let weights = leaning.weights().map(|_| weights(self.table, weighed, of));
                let weights = weights.transpose()?.unwrap_or_default();
                Dilemma::Leaning(of, leaning.with(|_| weights))
            }
            _ => Dilemma::One(of),
        };
        let chosen = self.chosen(if of == 1 { Dilemma::One(1) } else { dilemma })?;
        Ok(self.table.memory.items(options)[chosen[0]])
    }

    /// In order of class, so that a loop over them goes the same way whatever has been forgotten.
    fn faces_by_class(&mut self, list: Word) -> Result<Word, Halt> {
        let all_held = self.table.memory.items(list).iter().all(|item| item.sort() == sort::HELD);
        let Some(ahead) = self.lazy().filter(|_| all_held) else { return Ok(list) };
        let faces = self.eval().faces_in_any_order(list)?;
        let items = &mut self.table.memory.heap[faces.start()..];
        for face in items.iter_mut().filter(|face| face.sort() == sort::FACE) {
            *face = Word::face(ahead.classes.of(face.id()));
        }
        items.sort_unstable();
        Ok(faces)
    }

    /// A bare `reveal`.
    fn guess(&mut self, secret: Word) -> Result<(), Halt> {
        let secret = self.eval().faces(secret)?;
        let ((secret, stands_for), table) = (self.as_seen(secret, false)?, &mut *self.table);
        // A card that was never seen is as likely to be any other like it.
        let which = match self.choice {
            None if stands_for > 1 => return halt(Stop::Ask(Dilemma::One(stands_for))),
            choice => choice.map(|choice| Word::count(choice[0])),
        };
        if self.stepper.scratch.judging {
            table.secret.clear();
            table.heard_in_time = table.heard.len();
            for word in [secret].into_iter().chain(which) {
                write_word(&mut table.secret, &table.memory, word);
            }
        } else if self.stepper.scratch.listening {
            write_clue(&mut self.stepper.clues, table, None, secret);
        }
        Ok(())
    }
}

/// The numbers in `list`, one for each of so many options.
fn weights(table: &Table, list: Word, options: usize) -> Result<Box<[u32]>, Halt> {
    const MOST: i64 = 1_000_000_000;
    let list = table.memory.items(list.of_sort(sort::LIST)?);
    if list.iter().any(|weight| weight.is_masked()) {
        return halt(Stop::Misjudged(None));
    }
    if list.len() != options {
        return refuse(format!("give one weight for each option: {options}, not {}", list.len()));
    }
    let fits = |it: &Word| it.sort() == sort::NUMBER && (1..=MOST).contains(&it.which());
    if !list.iter().all(fits) || list.iter().map(|weight| weight.which()).sum::<i64>() > MOST {
        return refuse(
            "weights are 1 or more, and add up to at most 1,000,000,000; leave out an option that is never taken",
        );
    }
    Ok(list.iter().map(|weight| weight.id()).collect())
}
