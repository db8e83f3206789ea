//! The least top value.

use std::sync::Mutex;

use super::Question;
use super::crew::{Crew, lock};
use super::trail::{Goal, Trail};
use super::walker::{Walker, pigeonhole};
use crate::math::Take;
use crate::watch::Watch;

/// What is known of the least top value.
pub(crate) struct Smallest {
    /// The best packet found.
    pub packet: Option<Vec<u16>>,
    /// No packet has a top value below this.
    pub at_least: u32,
    /// Whether the search ran to its end.
    pub finished: bool,
}

/// The shortest shape so far. Ties go to the earlier opening, so that the answer does not depend
/// on which thread was quicker.
struct Record {
    span: i32,
    ticket: u32,
    shape: Option<Vec<i32>>,
}

impl Record {
    fn to_beat(&self, ticket: u32) -> i32 {
        self.span - i32::from(ticket >= self.ticket)
    }
}

struct Contender<'a> {
    ticket: u32,
    record: &'a Mutex<Record>,
    crew: &'a Crew<'a>,
    better: &'a (dyn Fn(&[i32]) + Sync),
}

impl Goal for Contender<'_> {
    fn found(&mut self, shape: &[i32], _: i32) -> i32 {
        let (mut record, span) = (lock(self.record), shape[shape.len() - 1]);
        if span <= record.to_beat(self.ticket) {
            if span < record.span {
                (self.better)(shape);
            }
            *record = Record { span, ticket: self.ticket, shape: Some(shape.to_vec()) };
        }
        record.to_beat(self.ticket)
    }

    fn pulse(&mut self, _: i32) -> i32 {
        let limit = lock(self.record).to_beat(self.ticket);
        self.crew.pulse(limit)
    }
}

/// The shortest shape of `size` cards from `first`, if any has a span of `limit` or less.
pub(super) fn shortest(
    walker: &Walker,
    size: usize,
    first: i32,
    limit: i32,
    crew: &Crew<'_>,
    better: &(dyn Fn(&[i32]) + Sync),
) -> Option<Vec<i32>> {
    let record = Mutex::new(Record { span: limit + 1, ticket: 0, shape: None });
    crew.share(
        size,
        || lock(&record).span,
        |opening| {
            let limit = lock(&record).to_beat(opening.ticket);
            let mut goal = Contender { ticket: opening.ticket, record: &record, crew, better };
            walker.walk(
                first,
                &mut Trail::new(size, limit, walker.slides(), opening.cards(), &mut goal),
            );
        },
    );
    lock(&record).shape.take()
}

/// Finds the packet of `size` cards with the least top value, telling `better` of each record.
pub(crate) fn smallest(
    Question { size, max, take }: Question,
    watch: &dyn Watch,
    better: &(dyn Fn(&[u16]) + Sync),
) -> Smallest {
    let (crew, floor) = (Crew::new(watch), pigeonhole(size, take));
    if floor > max.into() {
        return Smallest { packet: None, at_least: floor as u32, finished: true };
    }
    if take == Take::Any {
        return smallest_for_any(size, max.into(), &crew);
    }
    let values = |shape: &[i32]| shape.iter().map(|card| *card as u16 + 1).collect::<Vec<_>>();
    let (walker, limit) = (Walker::new(size, take, &crew), i32::from(max) - 1);
    let shape = shortest(&walker, size, 1, limit, &crew, &|shape| better(&values(shape)));
    let top = shape.as_ref().map_or(limit + 1, |shape| shape[size - 1]) + 1;
    let finished = !crew.stopped();
    Smallest {
        packet: shape.as_deref().map(values),
        at_least: if finished { top } else { floor } as u32,
        finished,
    }
}

/// These packets do not slide, so each top value is tried in turn, placing cards downwards. The
/// lowest cards are a good packet too, so the answers for fewer cards say how much room they need.
fn smallest_for_any(size: usize, max: i32, crew: &Crew<'_>) -> Smallest {
    let (mut spans, mut top, mut packet) = (vec![0], 0, None);
    for cards in 1..=size {
        let walker = Walker::Any { direction: -1, spans: spans.clone() };
        packet = None;
        while packet.is_none() && top < max && !crew.stopped() {
            top += 1;
            let shape = shortest(&walker, cards, top, top - 1, crew, &|_| {});
            packet =
                shape.map(|shape| shape.iter().rev().map(|card| (top - card) as u16).collect());
        }
        spans.push(top - 1);
    }
    let at_least = top.max(pigeonhole(size, Take::Any)) as u32;
    Smallest { finished: packet.is_some() || !crew.stopped(), packet, at_least }
}
