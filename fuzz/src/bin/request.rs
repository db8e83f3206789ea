//! A command's name, a space, and any bytes as its request.

#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};
use serde_json::Value;
use sleightless::api;
use sleightless_fuzz::{Dice, hand_back, impatient};

fuzz_target!(|bytes: &[u8]| {
    let end = bytes.iter().position(|byte| *byte == b' ').unwrap_or(bytes.len());
    let (name, request) = bytes.split_at(end);
    if let Err(error) = api::call(&String::from_utf8_lossy(name), request, &impatient()) {
        assert!(!error.message.is_empty());
    }
});

/// Changes one field, and keeps its type.
fn mutate(value: &mut Value, dice: &mut Dice) {
    match value {
        Value::Null => {}
        Value::Bool(truth) => *truth = !*truth,
        Value::Number(_) => {
            *value = match dice.roll(8) {
                0 => u64::MAX.into(),
                1..4 => dice.edge().into(),
                _ => dice.roll(60).into(),
            }
        }
        Value::String(text) if dice.roll(4) == 0 => {
            *text = format!("{}{}", text.trim_end_matches(char::is_numeric), dice.edge());
        }
        Value::String(text) => {
            let (size, most) = (text.len(), text.len() + 32);
            let mut bytes = text.clone().into_bytes();
            bytes.resize(most, 0);
            let size = fuzzer_mutate(&mut bytes, size, most);
            *text = String::from_utf8_lossy(&bytes[..size]).into_owned();
        }
        Value::Array(items) if items.is_empty() => {}
        Value::Array(items) => {
            let place = dice.roll(items.len());
            match dice.roll(4) {
                0 => items.push(items[place].clone()),
                1 => drop(items.remove(place)),
                _ => mutate(&mut items[place], dice),
            }
        }
        Value::Object(fields) => {
            let place = dice.roll(fields.len());
            if let Some(field) = fields.values_mut().nth(place) {
                mutate(field, dice);
            }
        }
    }
}

// Most mutants stay well-formed JSON, so that they get past the reader to the command.
fuzz_mutator!(|buffer: &mut [u8], size: usize, most: usize, seed: u32| {
    let (mut dice, text) = (Dice(seed), String::from_utf8_lossy(&buffer[..size]).into_owned());
    let (name, request) = text.split_once(' ').unwrap_or_default();
    match serde_json::from_str(request) {
        Ok(mut request) if dice.roll(5) > 0 => {
            mutate(&mut request, &mut dice);
            hand_back(&format!("{name} {request}"), buffer, most)
        }
        _ => fuzzer_mutate(buffer, size, most),
    }
});
