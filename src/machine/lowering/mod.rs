//! From a program to register code.

mod abreast;
mod charts;
mod expressions;
mod fold;
mod lowerer;
mod notes;
mod steps;
mod working;

pub(crate) use {abreast::*, fold::fold, notes::notes_written_out, steps::*, working::*};
