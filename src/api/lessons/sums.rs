//! Little Fibs: checking a packet, decoding a total, and the challenge.

use super::request::request;
use crate::api::Error;
pub use crate::lessons::sums::challenge::{SumsAttempt, SumsChallenge};
pub use crate::lessons::sums::check::{
    SumsCheck, SumsCollision, SumsHand, SumsRow, SumsShortcutError,
};
pub use crate::lessons::sums::decode::SumsDecode;
use crate::lessons::sums::packet::Packet;
pub use crate::lessons::sums::shortcut::{SumsStep, SumsWorking};
use crate::lessons::sums::{LITTLE_FIBS, challenge, check, decode};
use crate::math::Take;

request! {
    /// What [`sums_check`] needs.
    SumsCheckRequest {
        /// The cards or their values, as people type them. The default is Little Fibs.
        packet: String = LITTLE_FIBS.into(),
        /// How many are taken; two by default.
        take: Take = Take::default(),
        /// Whether a card may be taken more than once.
        repeats: bool = false,
    }
}

/// Tabulates a packet's totals, and says whether each one names its hand.
///
/// ```
/// use sleightless::api::{SumsCheckRequest, sums_check};
///
/// let mut request = SumsCheckRequest::default();
/// request.packet = "A 2 3 4".into();
/// assert_eq!(sums_check(&request)?.collisions[0].total, 5);
/// # Ok::<(), sleightless::api::Error>(())
/// ```
pub fn sums_check(request: &SumsCheckRequest) -> Result<SumsCheck, Error> {
    Ok(check::check(&Packet::read(&request.packet, request.take, request.repeats)?))
}

request! {
    /// What [`sums_decode`] needs.
    SumsDecodeRequest {
        /// The total that the spectator announces.
        total: u32 = 0,
        /// The cards or their values, as people type them. The default is Little Fibs.
        packet: String = LITTLE_FIBS.into(),
        /// How many were taken; two by default.
        take: Take = Take::default(),
        /// Whether a card may be taken more than once.
        repeats: bool = false,
    }
}

/// Finds every hand with a total, and shows the working.
pub fn sums_decode(request: &SumsDecodeRequest) -> Result<SumsDecode, Error> {
    Ok(decode::decode(
        &Packet::read(&request.packet, request.take, request.repeats)?,
        request.total,
    ))
}

request! {
    /// What [`sums_challenge`] needs.
    SumsChallengeRequest {
        /// The packets found so far, as the last response gave them. Any that is wrong is dropped.
        found: Vec<Vec<u16>> = Vec::new(),
        /// A packet to try, as people type it.
        packet: Option<String> = None,
        /// How many hints to give.
        hints: usize = 0,
    }
}

/// Marks a try at finding the other six-card packets from ace to king, and gives hints.
pub fn sums_challenge(request: &SumsChallengeRequest) -> Result<SumsChallenge, Error> {
    Ok(challenge::challenge(&request.found, request.packet.as_deref(), request.hints)?)
}
