//! An audit that is under way off the main thread. Dropping it stops it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::JoinHandle;

pub struct Job<T> {
    thread: Option<JoinHandle<T>>,
    abandoned: Arc<AtomicBool>,
}

impl<T: Send + 'static> Job<T> {
    /// The work is given the flag that says when it is no longer wanted.
    pub fn start(work: impl FnOnce(Arc<AtomicBool>) -> T + Send + 'static) -> Self {
        let abandoned = Arc::new(AtomicBool::new(false));
        let flag = abandoned.clone();
        Self { thread: Some(std::thread::spawn(move || work(flag))), abandoned }
    }

    /// Empties the slot once its job is over.
    pub fn collect(slot: &mut Option<Self>) -> Option<T> {
        slot.take_if(|job| job.thread.as_ref().is_none_or(JoinHandle::is_finished))?.thread.take()?.join().ok()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.abandoned.store(true, Ordering::Relaxed);
    }
}
