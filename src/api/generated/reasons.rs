//! Reasons and slips, which come from reduced walks, against runs with real cards.

use num_rational::BigRational;
use num_traits::One;

use super::agreement::programs;
use super::exhaustive::{self, Answer};
use super::programs::Writer;
use crate::api::{
    FactKind, SlipRunRequest, Tone, Trick, TrickRequest, Unwatched, slip_run, slips, why,
};

/// Whether the reference could go through every run of a text whose claims are the relations.
fn relations_hold(annotated: &str) -> bool {
    let answer = exhaustive::answer(&crate::language::compile(annotated).unwrap(), 20_000_000);
    assert!(
        !matches!(answer, Answer::Settled { fails: true, .. }),
        "a relation is false:\n{annotated}"
    );
    matches!(answer, Answer::Settled { .. })
}

/// How many places were checked.
fn paths_hold(source: &str) -> usize {
    let Ok(reasons) = why(&TrickRequest { trick: Trick::from_source(source) }, &Unwatched) else {
        return 0;
    };
    let proved =
        reasons.facts.iter().find(|fact| fact.kind == FactKind::Paths && fact.samples.is_none());
    let Some(paths) = proved else { return 0 };
    let mut checked = 0;
    for path in &reasons.paths {
        for (row, (strip, cell)) in
            paths.picture.iter().zip(&path.cells).filter_map(|(row, at)| Some((row, (*at)?)))
        {
            let tone =
                row.strips.get(strip).and_then(|strip| strip.cells.get(cell)).map(|cell| cell.tone);
            assert_eq!(tone, Some(Tone::Lit), "seed {} at {}:\n{source}", path.seed, row.label);
            checked += 1;
        }
    }
    checked
}

/// How many slips were replayed.
fn slips_replay(source: &str) -> usize {
    let trick = Trick::from_source(source);
    let Ok(found) = slips(&TrickRequest { trick: trick.clone() }, &Unwatched) else { return 0 };
    for slip in &found.slips {
        let parts = [&slip.harmless, &slip.noticed, &slip.wrong]
            .map(|part| part.parse::<BigRational>().unwrap());
        assert!(parts.iter().sum::<BigRational>().is_one(), "{}:\n{source}", slip.text);
    }
    let replayed = found.slips.iter().take(3).map(|slip| {
        let request = SlipRunRequest { trick: trick.clone(), slip: slip.id, noticed: false };
        let success =
            slip_run(&request, &Unwatched).map(|run| run.success).map_err(|error| error.message);
        assert_eq!(success, Ok(slip.harmless == "1"), "{}:\n{source}", slip.text);
    });
    replayed.count()
}

#[test]
fn real_cards_bear_out_every_reason_and_slip() {
    let checked = crate::threads::map((0..programs() / 4).collect(), |seed| {
        let source = Writer::trick(seed);
        (paths_hold(&source), slips_replay(&source))
    });
    let (places, slips) = checked.iter().fold((0, 0), |all, one| (all.0 + one.0, all.1 + one.1));
    assert!(places > 100 && slips > 100, "{places} places and {slips} slips");
}

#[test]
fn the_reference_bears_out_every_relation() {
    let checked = crate::threads::map((0..programs() / 10).collect(), |seed| {
        // A claim that is always true gives any steps an argument, about each card that is named.
        let source = format!(
            "piles deck = 1..7, pile\nspectator {{ note card = deck[{}] }}\n{}\n\
             note last = position(card, pile_with(card, [deck, pile]))\nexpect last > 0",
            1 + seed % 7,
            steps(seed)
        );
        [source, Writer::trick(seed)].map(|source| {
            let reasons = why(&TrickRequest { trick: Trick::from_source(source) }, &Unwatched);
            reasons.ok().and_then(|it| it.annotated).is_some_and(|text| relations_hold(&text))
        })
    });
    let argued = checked.iter().flatten().filter(|held| **held).count();
    assert!(argued > checked.len() / 5, "{argued} of {}", checked.len());
}

/// A few moves that go by two free choices, one of which is seldom anything but 1.
fn steps(seed: u64) -> String {
    const MOVES: [&str; 8] = [
        "cut a of deck",
        "cut b of deck",
        "reverse_top(deck, a)",
        "deal a from deck to pile; move all from pile to deck",
        "deal_and_drop(deck, a + b)",
        "repeat 2 { cut a of deck }",
        "turn deck",
        "in_faro(deck)",
    ];
    let mut luck = crate::chance::Luck::new(seed);
    let moves = Vec::from_iter((0..3).map(|_| MOVES[luck.below(MOVES.len())]));
    format!(
        "spectator {{\nchoose a in 1..3\nchoose b in 1..2 weights [999, 1]\n{}\n}}",
        moves.join("\n")
    )
}
