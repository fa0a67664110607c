//! Times the planning of routes and voyages: `cargo run -p farside-campaign --example routes`.

use farside_campaign::space::{Date, Drive, DriveClass, Pace, Place, Route, Star, Voyages};
use std::{hint::black_box, time::Instant};

fn time(what: &str, count: usize, work: impl Fn(usize)) {
    let started = Instant::now();
    (0..count).for_each(work);
    println!("{what}: {:.1} microseconds", started.elapsed().as_secs_f64() * 1e6 / count as f64);
}

fn main() {
    time("a route", 200_000, |index| {
        let [from, to] = [index, index / Place::COUNT].map(|index| Place::ALL[index % Place::COUNT]);
        black_box(Route::plan(from, to, Date::START.plus(index as i32 / 100), Pace::Military));
    });
    time("every voyage from Sol", 5_000, |index| {
        let drive = Drive { class: DriveClass::ALL[index % 5], boosters: 1 };
        black_box(Voyages::from(Star::SOL, drive, &[Star::ALPHA_CENTAURI]));
    });
}
