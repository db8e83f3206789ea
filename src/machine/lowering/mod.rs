//! From a program to register code.

mod abreast;
mod expressions;
mod fold;
mod lowerer;
mod notes;
mod steps;
mod working;

pub(crate) use {abreast::two_walks, fold::fold, notes::notes_written_out, steps::*, working::*};
