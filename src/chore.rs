//! Slow work on a thread of its own. The window sleeps until there is something new to show.

use crate::hud::Desk;
use bevy::winit::WinitUserEvent;
use std::sync::{Arc, Mutex};

/// It is not stopped by being dropped.
pub struct Chore<T>(Arc<Mutex<Option<T>>>);

impl<T: Send + 'static> Chore<T> {
    /// `work` may report as it goes. What it gives back is its last report.
    pub fn start(desk: &Desk, work: impl FnOnce(&dyn Fn(T)) -> T + Send + 'static) -> Self {
        let (latest, window) = (Arc::new(Mutex::new(None)), desk.event_loop.as_ref().map(|proxy| (***proxy).clone()));
        let chore = Self(latest.clone());
        std::thread::spawn(move || {
            let report = |news| {
                latest.lock().into_iter().zip([news]).for_each(|(mut latest, news)| *latest = Some(news));
                window.iter().for_each(|window| _ = window.send_event(WinitUserEvent::WakeUp));
            };
            report(work(&report));
        });
        chore
    }

    /// The latest report, if there has been one since this was last asked.
    pub fn news(&self, desk: &mut Desk) -> Option<T> {
        self.0.lock().ok()?.take().inspect(|_| desk.pacing.keep_drawing())
    }
}
