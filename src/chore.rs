//! Slow work on a thread of its own. The window sleeps until there is something new to show.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;

/// Dropping it asks the work to stop. Work that never looks runs to its end.
pub struct Chore<T>(Arc<Progress<T>>);

/// The work's end of a [`Chore`].
pub struct Progress<T> {
    latest: Mutex<Option<thread::Result<T>>>,
    pub stop: Arc<AtomicBool>,
}

impl<T> Progress<T> {
    pub fn report(&self, news: T) {
        self.post(Ok(news));
    }

    fn post(&self, news: thread::Result<T>) {
        *self.latest.lock().unwrap_or_else(PoisonError::into_inner) = Some(news);
        crate::pacing::wake();
    }
}

impl<T: Send + 'static> Chore<T> {
    /// What `work` gives back is its last report.
    pub fn start(work: impl FnOnce(&Progress<T>) -> T + Send + 'static) -> Self {
        let progress = Arc::new(Progress { latest: Mutex::new(None), stop: Arc::default() });
        let chore = Self(progress.clone());
        thread::spawn(move || progress.post(catch_unwind(AssertUnwindSafe(|| work(&progress)))));
        chore
    }
}

impl<T> Chore<T> {
    /// The latest report, if there has been one since this was last asked. If the work has panicked so does this, or
    /// the window would wait for it for ever.
    pub fn news(&self) -> Option<T> {
        let news = self.0.latest.lock().unwrap_or_else(PoisonError::into_inner).take()?;
        Some(news.unwrap_or_else(|panic| resume_unwind(panic)))
    }

    /// For work that reports only once. The slot is then emptied.
    pub fn collect(slot: &mut Option<Self>) -> Option<T> {
        slot.as_ref()?.news().inspect(|_| *slot = None)
    }

    pub fn stop(&self) {
        self.0.stop.store(true, Ordering::Relaxed);
    }
}

impl<T> Drop for Chore<T> {
    fn drop(&mut self) {
        self.stop();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[should_panic = "out of order"]
    fn work_that_panics_is_not_waited_for() {
        let chore = Chore::<()>::start(|_| panic!("out of order"));
        while chore.news().is_none() {
            thread::yield_now();
        }
    }
}
