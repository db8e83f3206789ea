## A verdict's headline.

verdict-head-holds = Proved
verdict-head-rounds-down = Proved, if remainders are thrown away
verdict-head-good-bet = A good bet, proved
verdict-head-measured = Worked out exactly
verdict-head-fails = It goes wrong
verdict-head-short-odds = The odds fall short
verdict-head-too-big = Too big to prove
verdict-head-endless = Not proved: it may never end
verdict-head-stopped = Stopped before the proof was done
verdict-head-withdrawn = Not proved: the prover is at fault
verdict-head-estimated = Estimated, not proved

## Its summary.

verdict-covered = Every choice was covered.
verdict-holds = It always works.
verdict-rounds-down = It works only because remainders are thrown away: line { $line } takes { $dividend } ÷ { $divisor } to be { $quotient }.
verdict-good-bet = It is a bet that wins { $often }, which reaches the odds of { $odds }.
verdict-short-odds = It is a bet that wins { $often }, which is short of the odds of { $odds }.
verdict-never-works = It never works.
verdict-fails = It can go wrong: it works { $often }.
verdict-fails-guessing = It can go wrong: the best possible guesser is right { $often }.
verdict-fails-unfinished = It can go wrong. The search ended before finding out exactly how often.
verdict-fails-repeating = It can go wrong. The spectator repeats as often as they like, so it has no exact chance.
verdict-unreached = No run reaches the claim on line { $lines }, so that is not proved.
verdict-unknown =
    { $why ->
        [memory] Nothing is proved: the tables do not fit in memory; they multiply at line { $line }.
        [stopped] Nothing is proved: the work was stopped before its end, while busy with line { $line }.
        [endless] Nothing is proved: some run is still going round at line { $line }, and may never end.
       *[tables] Nothing is proved: there are too many tables to go through; they multiply at line { $line }.
    }
verdict-withdrawn = Nothing is proved. Sleightless checked its proof by playing the trick at random, and the two disagree. So its prover is at fault, and not your trick.

# $times is a number of tries, of which one goes the rare way.
verdict-often = { $percent } of the time
verdict-often-rarely =
    { $exact ->
        [yes] { $percent } of the time (1 time in { $times })
       *[no] { $percent } of the time (about 1 time in { $times })
    }
verdict-often-mostly =
    { $exact ->
        [yes] { $percent } of the time (all but 1 time in { $times })
       *[no] { $percent } of the time (all but about 1 time in { $times })
    }

## What to try.

verdict-try-ending = Make sure that the loop ends whatever is chosen, or write `repeat any` for "as often as they like".
verdict-try-shortcuts = Allow the prover its shortcuts: without them it goes through every run one by one.
verdict-try-riffle = After a riffle, take cards from the top a few at a time, and discard those that are done with.
verdict-try-rounds = Each round makes new tables: keep no count that only grows, and give a `reveal` its method with `by`.
verdict-try-choices = Offer fewer choices, or discard the cards that no longer matter.
verdict-try-reading = Read only what the trick needs of each card (its colour, say), read a hand as a set or a sum, and discard cards that are done with.
verdict-try-reporting = Add `--no-reduce` to the end of your `prove` command. That tries every case one by one, without the prover's shortcuts, and may be slow. Please send this trick's file to the makers of Sleightless.

## Random runs.

verdict-sampled =
    { $bet ->
        [yes] The bet was won in { $wins } of { $runs } random runs.
       *[no] It worked in { $wins } of { $runs } random runs.
    }
verdict-sampled-figures = The figures come from { $runs } random runs.
verdict-sampled-interval = With 99% confidence, its chance is between { $low } and { $high }.
verdict-sampled-repeating = The spectator repeats as often as they like, so there is no chance to estimate.
verdict-sampled-no-proof = A sample proves nothing.
verdict-sampled-confusion = Random runs show that you cannot always be sure of the secret.
verdict-sampled-failure = One of the random runs went wrong.
verdict-sampled-settled =
    { $count ->
        [one] In the one random run that was judged, only one secret fitted what you learn.
       *[other] In each of { $runs } random runs, only one secret fitted what you learn.
    }
verdict-sampled-unjudged = Random runs cannot show whether what you learn settles the secret.

## A counterexample.

verdict-guess-wrong = The best guess is wrong in this run.
verdict-look-alike = These two runs look the same to the performer, and their secrets differ.

## Before a show, a drill or a handout.

verdict-warn-fails = Do not count on this trick, as it is set up here.
verdict-warn-unproved = This trick has not been proved, and it may go wrong: a quick check could not cover every choice.
verdict-warn-unproved-bet = The odds of this bet have not been proved: a quick check could not cover every choice.
verdict-warn-unproved-figures = A quick check could not cover every choice, so these figures are not exact.
verdict-warn-endless = This trick has not been proved: one of its loops may never end.
verdict-warn-unjudged = This trick cannot be proved as it is written: { $cause }.

## What is measured.

verdict-mean-sampled = In the random runs, { $name } came to { $average } on average.
verdict-mean-whole = On average, { $name } comes to exactly { $mean }.
verdict-mean-fraction = On average, { $name } comes to { $average }: exactly { $mean }.
verdict-mean = On average, { $name } comes to { $average }.
verdict-stretch = { $first } to { $last }
# $name says what the chance is of. If it is $asked, it is a whole question.
verdict-chance =
    { $asked ->
        [yes] { $name } The chance is { $answer }.
       *[no] The chance of this is { $answer }: { $name }.
    }
verdict-ask-chance = What is the chance of this, and why? { $names }
verdict-chance-fraction = { $percent }, or exactly { $fraction }
verdict-chance-sampled = about { $percent }, going by random runs

## In a terminal.

verdict-badge =
    { $verdict ->
        [holds] ✓ holds
        [rounding] ✓ holds, if remainders are thrown away
        [measured] ✓ measured
        [fails] ✗ fails
        [estimated] ≈ estimated
       *[unknown] ? unknown
    }
verdict-interval = { $low } to { $high }
verdict-exact = Its exact chance is { $chance }.
verdict-claims =
    { $proved ->
        [yes] What was proved
       *[no] What is claimed
    }
verdict-choices =
    { $proved ->
        [yes] Whatever happens here
       *[no] The free choices
    }
verdict-learns = What the performer learns
verdict-how =
    { $bet ->
        [yes] How the bet can be lost
       *[no] How it goes wrong
    }
verdict-advice = What to try
verdict-one-run = In one run
verdict-other-run = In another
verdict-watch = To watch it:

## Many proofs, in a terminal.

verdict-column-trick = trick
verdict-column-verdict = verdict
verdict-column-chance = chance
verdict-average = average { $average }
verdict-a-bet = (a bet of { $odds })
verdict-not-run = - not run
verdict-key = ✓ holds   ✗ fails, and how often it works   ? unknown   - cannot be run
verdict-all-fail = It fails for every one of these.
verdict-none-proved = It is not proved for any of these.
verdict-all-hold = It holds for every one of these.
verdict-some-hold = It holds when { $parameter } is { $values }.
verdict-see-failure = To see one fail: { $command }
verdict-count =
    { $verdict ->
        [holds] { $count } proved
        [estimated] { $count } estimated
        [fails] { $count } failed
       *[unknown] { $count } unknown
    }
verdict-library =
    { $tricks ->
        [one] 1 trick: { $counts }.
       *[other] { $tricks } tricks: { $counts }.
    }
