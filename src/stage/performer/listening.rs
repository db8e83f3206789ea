//! What the performer takes in, and what they name in the end.

use itertools::Itertools;

use super::{Break, Heard, Performer};
use crate::engine::{Clue, Stop};
use crate::language::{Learn, Op, Reveal, Source, Type, Value};
use crate::stage::answers::Wanted;
use crate::stage::audience::Audience;
use crate::stage::voice::{AGAIN, pile_name, plain_name, secret_name, spoken};
use crate::stage::{Action, Upset};
use crate::words::count;

const MOST_OPTIONS: usize = 12;

impl Performer<'_> {
    fn possible(&mut self, pile: Option<usize>) -> Result<Option<Vec<Value>>, Break> {
        match self.belief.possible(self.table.at, pile) {
            Some(none) if none.is_empty() => {
                Err(Break::Stuck("every run has gone wrong by now".into()))
            }
            possible => Ok(possible),
        }
    }

    fn ask(
        &mut self,
        action: Action,
        pile: Option<usize>,
        mut heard: Heard,
    ) -> Result<Value, Break> {
        let (plan, at) = (self.plan, self.table.at);
        heard.value = match self.audience.recall(at, pile) {
            Some(value) => value,
            None => self
                .audience
                .answer(plan, &heard.wanted, heard.possible.as_deref(), heard.otherwise.clone())
                .map_err(Break::Waiting)?,
        };
        let value = heard.value.clone();
        self.belief.learn(&Clue { at, pile, value: value.clone() });
        self.line(action, heard.wanted.answered(plan, &value));
        self.heard.push(heard);
        Ok(value)
    }

    fn about(&self, name: String, wanted: Wanted, possible: Option<Vec<Value>>) -> Heard {
        Heard {
            line: self.lines.len(),
            name,
            wanted,
            value: Value::Nothing,
            possible,
            otherwise: None,
        }
    }

    /// A size is asked for only if it could be more than one thing.
    pub(super) fn count(&mut self, pile: usize) -> Result<usize, Break> {
        if let Some(size) = self.sizes.of(pile) {
            return Ok(size);
        }
        let size = match self.possible(Some(pile))? {
            Some(only) if only.len() == 1 => {
                self.belief.learn(&Clue {
                    at: self.table.at,
                    pile: Some(pile),
                    value: only[0].clone(),
                });
                only[0].clone()
            }
            possible => {
                let name = pile_name(self.plan, pile);
                let wanted = Wanted::new(format!("How many cards are in {name}?"), Type::Number);
                self.ask(
                    Action::See,
                    Some(pile),
                    self.about(format!("the size of {name}"), wanted, possible),
                )?
            }
        };
        let size = if let Value::Number(size) = size { usize::try_from(size).ok() } else { None };
        let size = size.filter(|size| *size <= self.plan.cards.len());
        let size = size.ok_or_else(|| {
            Break::Stuck(format!("there are {} in all", count(self.plan.cards.len(), "card")))
        })?;
        self.sizes.set(pile, size);
        Ok(size)
    }

    /// The `Learn` that follows tells the belief.
    pub(super) fn whim(&mut self, slot: usize, options: &Value) -> Result<(), Break> {
        let choice = match &mut self.audience {
            Audience::Person { luck, .. } => {
                options.items().get(luck.below(options.items().len())).cloned()
            }
            played => played.recall(self.table.at + 1, None),
        };
        self.table.names[slot] =
            choice.ok_or(Break::Stuck("there is nothing to choose from".into()))?;
        Ok(())
    }

    /// How many items an answer has, by the tables that fit or else by the pile that it lists.
    fn items(&mut self, learn: &Learn, possible: Option<&[Value]>) -> Option<usize> {
        learn.value.kind.item()?;
        if let Some(possible) = possible {
            return possible.iter().map(|value| value.items().len()).all_equal_value().ok();
        }
        let expr = &learn.value.expr;
        let distinct = expr.op == Op::Set && self.plan.cards.iter().all_unique();
        let list = if expr.op == Op::Sorted || distinct { &expr.args[0] } else { expr };
        match (&list.op, list.args.first()?.as_constant()) {
            (Op::Cards { .. }, Some(Value::Pile(pile))) => self.sizes.of(*pile),
            _ => None,
        }
    }

    pub(super) fn listen(&mut self, learn: &Learn) -> Result<(), Break> {
        let value = if learn.source == Source::Whim {
            let value = self.work_out(&learn.value)?;
            self.belief.learn(&Clue { at: self.table.at, pile: None, value: value.clone() });
            value
        } else {
            self.question(learn)?
        };
        learn
            .held
            .into_iter()
            .chain([learn.slot])
            .for_each(|slot| self.table.names[slot] = value.clone());
        Ok(())
    }

    fn question(&mut self, learn: &Learn) -> Result<Value, Break> {
        let (name, offered) =
            (plain_name(&self.plan.program.names[learn.slot]), self.offered.take());
        let prompt = self.patter(learn.ask.as_ref()).unwrap_or(match (learn.source, &offered) {
            (Source::Again, _) => AGAIN.into(),
            (_, Some((_, options))) => format!("Choose {options} ({name}). What is it?"),
            (Source::Told, None) => format!("Tell me the {name} (`{}`).", learn.value.words),
            _ => format!("Look at the cards, and tell me the {name} (`{}`).", learn.value.words),
        });
        let offered =
            offered.and_then(|(options, _)| options).map(|options| options.items().to_vec());
        let possible = self
            .possible(None)?
            .or(offered.as_ref().map(|options| options.iter().sorted().dedup().cloned().collect()));
        let mut wanted = Wanted::of(prompt, &learn.value);
        wanted.items = self.items(learn, possible.as_deref());
        let named = possible.clone().filter(|_| matches!(wanted.kind, Type::Pile | Type::Text));
        if let Some(options) = offered
            .or(named)
            .filter(|options| options.len() <= MOST_OPTIONS && wanted.kind != Type::cards())
        {
            wanted.options = options;
        }
        let heard = Heard {
            otherwise: self.patter(learn.otherwise.as_ref()),
            ..self.about(name, wanted, possible)
        };
        self.ask(if learn.source == Source::Seen { Action::See } else { Action::Tell }, None, heard)
    }

    /// `named` is what the method gave. With none, the tables that fit must agree.
    pub(super) fn reveal(&mut self, reveal: &Reveal, named: Option<Value>) -> Result<(), Break> {
        let fitting = match named {
            Some(named) => vec![named],
            None => self.possible(None)?.ok_or_else(|| {
                let reason = "there are too many tables to perform this by its crib; give it a method, with `reveal ... by ...`";
                Break::Upset(Upset::halted(Stop::Refuse(reason.into()), self.table.at))
            })?,
        };
        self.table.names[reveal.it] = fitting[0].clone();
        let prompt = match secret_name(self.plan, &reveal.secret).as_str() {
            "the place" => "At which place is the card? The top, or the left, is 1.".into(),
            "the secret" => format!("What is `{}`?", reveal.secret.words),
            name => format!("Name {name}."),
        };
        let because = self.patter(reveal.because.as_ref()).filter(|_| fitting.len() == 1);
        self.set_task(
            Wanted::of(prompt, &reveal.secret),
            fitting.clone(),
            because,
            reveal.method.as_ref(),
        );
        if let [named] = fitting.as_slice() {
            let text = self
                .patter(reveal.saying.as_ref())
                .unwrap_or(format!("It is {}.", spoken(self.plan, named)));
            self.line(Action::Reveal, text);
            self.revealed.push(named.clone());
        } else {
            let mut secrets = fitting.iter().take(6).map(|secret| spoken(self.plan, secret));
            let more = if fitting.len() > 6 {
                format!("; or {} more", fitting.len() - 6)
            } else {
                String::new()
            };
            self.unsettled = Some(format!(
                "That does not settle it. It could be {}{more}.",
                secrets.join("; or ")
            ));
        }
        Ok(())
    }
}
