//! Zeckendorf's way of writing a number.

/// The one way to write `total` as a sum of Fibonacci numbers of which no two are neighbours,
/// smallest first.
///
/// ```
/// assert_eq!(sleightless::math::zeckendorf(12), [1, 3, 8]);
/// assert_eq!(sleightless::math::zeckendorf(13), [13]);
/// ```
pub fn zeckendorf(total: u32) -> Vec<u32> {
    let mut fibonacci: Vec<u32> = vec![1, 2];
    while let [.., before, last] = fibonacci[..]
        && let Some(next) = before.checked_add(last)
    {
        fibonacci.push(next);
    }
    let (mut terms, mut rest) = (Vec::new(), total);
    for term in fibonacci.into_iter().rev() {
        if term <= rest {
            terms.insert(0, term);
            rest -= term;
        }
    }
    terms
}
