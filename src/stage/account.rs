//! What a proof covers, in plain words.

use itertools::Itertools;

use super::voice::{Voice, ends_a_pick, noun, pile_name, plain_name, secret_name, sentence};
use crate::engine::Plan;
use crate::language::{Act, Instruction, Move, Op, Operand, Patter, Role, Source, Value};

pub(crate) struct Account {
    pub claims: Vec<String>,
    pub choices: Vec<String>,
    pub learns: Vec<String>,
}

impl Account {
    pub(crate) fn of(plan: &Plan) -> Self {
        let mut know = |operand: &Operand| settled(plan, operand).cloned();
        let mut voice = Voice { plan, know: &mut know };
        let mut list = |describe: fn(&mut Voice, &Instruction) -> Vec<String>| {
            let all = plan.program.code.iter().flat_map(|step| describe(&mut voice, step));
            all.unique().take(40).map(|words| sentence(&words)).collect()
        };
        Self { claims: list(claim), choices: list(choice), learns: list(learned) }
    }
}

/// The value of a constant, or of a name that has the same value in every run.
fn settled<'a>(plan: &'a Plan, operand: &'a Operand) -> Option<&'a Value> {
    match operand.expr.op {
        Op::Var(slot) => Some(&plan.start.names[slot]).filter(|value| **value != Value::Nothing),
        _ => operand.expr.as_constant(),
    }
}

fn claim(voice: &mut Voice, step: &Instruction) -> Vec<String> {
    vec![match &step.act {
        Act::Expect { words: Some(words), .. } => voice.patter(words),
        Act::Expect { test, .. } => format!("`{}` is true", test.words),
        Act::Reveal(reveal) => {
            let secret =
                format!("{} (`{}`)", secret_name(voice.plan, &reveal.secret), reveal.secret.words);
            match reveal.method {
                Some(_) => format!("the performer's method names {secret}"),
                None => {
                    format!("what the performer learns is enough to look up {secret} in a crib")
                }
            }
        }
        _ => return Vec::new(),
    }]
}

fn choice(voice: &mut Voice, step: &Instruction) -> Vec<String> {
    let who = match step.role {
        Role::Performer => "the performer",
        Role::Spectator => "the spectator",
        Role::Assistant => "the assistant",
    };
    vec![match &step.act {
        Act::Choose { among, name, .. } => {
            format!("{who} chooses {} ({})", voice.options(among), plain_name(name))
        }
        Act::Again { .. } => {
            "the spectator repeats some steps any number of times, even none".into()
        }
        Act::Move(card_move) if ends_a_pick(card_move) => return Vec::new(),
        Act::Move(Move::Shuffle { pile, .. }) => {
            format!("{who} shuffles {} into any order", voice.says(pile))
        }
        Act::Move(Move::Pick { count, from, .. }) => {
            format!("{who} takes any {} from {}", voice.cards(count), voice.says(from))
        }
        Act::Move(Move::Riffle { left, right, .. }) => format!(
            "{who} riffles {} and {} together in any way",
            voice.says(left),
            voice.says(right)
        ),
        Act::Assume(test) => format!("only runs in which `{}` are counted", test.words),
        _ => return Vec::new(),
    }]
}

fn learned(voice: &mut Voice, step: &Instruction) -> Vec<String> {
    let (plan, mut learns) = (voice.plan, Vec::new());
    for operand in step.act.operands() {
        operand.expr.walk(&mut |part| match (
            &part.op,
            part.args.first().and_then(|pile| pile.as_constant()),
        ) {
            (Op::PileSize { seen: true }, Some(Value::Pile(pile))) => {
                learns.push(format!("counts the cards in {}", pile_name(plan, *pile)))
            }
            (Op::PileSize { seen: true }, _) => learns.push("counts the cards in a pile".into()),
            _ => {}
        });
    }
    if let Act::Learn(learn) = &step.act {
        let name = plain_name(&plan.program.names[learn.slot]);
        let fixed = |ask: &&Patter| ask.iter().all(|piece| settled(plan, piece).is_some());
        let asked = learn.ask.as_ref().filter(fixed).filter(|_| learn.source == Source::Told);
        let what = match (asked, learn.value.words.as_str()) {
            (Some(ask), _) => format!("the answer to \"{}\"", voice.patter(ask)),
            (None, "") => format!("the choice of {name}"),
            (None, words) => format!("{} (`{words}`)", noun(plan, &learn.value).unwrap_or(name)),
        };
        learns.extend(match learn.source {
            Source::Whim => None,
            Source::Again => Some("hears how often the spectator repeats".into()),
            Source::Told => Some(format!("is told {what}")),
            Source::Seen => Some(format!("sees {what}")),
        });
    }
    learns
}
