//! Sharing work between cores.

/// How many threads a search uses.
pub(super) fn hands() -> usize {
    #[cfg(feature = "threads")]
    return rayon::current_num_threads();
    #[cfg(not(feature = "threads"))]
    1
}

/// The result of `work` on each of `items`, in order.
pub(super) fn share<Item: Sync, Done: Send>(
    items: &[Item],
    work: impl Fn(&Item) -> Done + Sync + Send,
) -> Vec<Done> {
    #[cfg(feature = "threads")]
    return rayon::iter::ParallelIterator::collect(rayon::iter::ParallelIterator::map(
        rayon::iter::IntoParallelIterator::into_par_iter(items),
        work,
    ));
    #[cfg(not(feature = "threads"))]
    items.iter().map(work).collect()
}
