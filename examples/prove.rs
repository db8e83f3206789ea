//! Proves Little Fibs for each size of hand, and replays a failure.

use sleightless::api::{self, Error, ProveRequest, RunRequest, Trick, Unwatched};

fn main() -> Result<(), Error> {
    for take in 1..=5 {
        let mut request = ProveRequest::default();
        request.trick = Trick::built_in("little-fibs").with("take", take);
        let proof = api::prove(&request, &Unwatched)?;
        println!("Taking {take}: {}", proof.summary);

        if let Some(counterexample) = proof.counterexample {
            let mut replay = RunRequest::default();
            replay.trick = request.trick;
            replay.choices = counterexample.replay.into_iter().next();
            for step in api::run(&replay, &Unwatched)?.steps {
                println!("    {}", step.text);
            }
        }
    }
    Ok(())
}
