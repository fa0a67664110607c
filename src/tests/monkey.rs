//! Random clicks, drags and keys, aimed at real widgets, on every screen. Nothing may panic, and the menu must always
//! be within reach. `MONKEY_SEED` picks other input, and `MONKEY_ROUNDS` gives more of it.

use super::driver::{Driver, Widget};
use super::in_a_scratch_home;
use crate::app::Screen;
use bevy_egui::egui::{Key, Modifiers, PointerButton, Pos2, Vec2};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

/// What is clicked in the menu to get to each. One that is not there, as when a campaign is open already, is passed over.
const TRIPS: [&[&str]; 17] = [
    &["Load…"],
    &["Settings"],
    &["World and conditions…"],
    &["Steel Rift", "Build your own…"],
    &["Dropzone Commander", "Build your own…"],
    &["Gallery"],
    &["Editor", "Not now", "Create"],
    &["Editor", "Not now", "Dropzone Commander", "Generate one"],
    &["Lab"],
    &["Companion", "Start the new one"],
    &["Solar Destiny", "I am ready", "New or load…", "Nation builder"],
    &["Solar Destiny", "I am ready", "New or load…", "Orrery"],
    &["Solar Destiny", "I am ready", "New or load…", "Near stars"],
    &["Solar Destiny", "Back to turn", "Begin the campaign"],
    &["Steel Rift", "Start the game"],
    &["Dropzone Commander", "Start the game"],
    &["New here?"],
];
/// In the order that they are tried.
const WAYS_OUT: [&str; 6] = ["Discard the", "I am ready", "⏴ Menu", "Main menu", "Back to the", "Back"];
/// No path can be made of these, so whatever is named with them stays in its folder.
const WORDS: [&str; 12] =
    ["", " ", "0", "7", "-3", "0.001", "1e308", "NaN", "99999999999999999999", "Ünï 火星", "\"(", "2 ft"];
/// The file dialog's.
const CANCEL: &str = "🚫 Cancel";
const SIZES: [[f32; 2]; 4] = [[1280.0, 720.0], [640.0, 360.0], [900.0, 1400.0], [3840.0, 2160.0]];

struct Monkey {
    driver: Driver,
    rng: Xoshiro256PlusPlus,
}

impl Monkey {
    fn pick<T: Clone>(&mut self, among: &[T]) -> T {
        among.choose(&mut self.rng).unwrap().clone()
    }

    fn within(&mut self, widget: &Widget) -> Pos2 {
        widget.rect.lerp_inside(Vec2::new(self.rng.random_range(0.1..0.9), self.rng.random_range(0.1..0.9)))
    }

    /// It never leaves the folder that the dialog opens at, so that nothing is written anywhere else.
    fn pick_a_file(&mut self) {
        let endings = [".ron", ".json", "Save", "Open", "Overwrite", "Cancel"];
        let mut widgets = self.driver.widgets();
        widgets.retain(|widget| endings.iter().any(|ending| widget.name.ends_with(ending)));
        let Some(widget) = widgets.choose(&mut self.rng) else { return self.driver.settle() };
        println!("file dialog: {}", widget.name);
        self.driver.click(widget.rect.center());
    }

    fn act(&mut self) {
        if self.driver.says(CANCEL) {
            return self.pick_a_file();
        }
        let mut widgets = self.driver.widgets();
        // Or it would seldom get far into a screen.
        if self.rng.random_bool(0.9) {
            widgets.retain(|widget| !WAYS_OUT[2..5].iter().any(|way| widget.name.starts_with(way)));
        }
        let Some(table) = widgets.iter().max_by_key(|widget| widget.rect.area() as u32).cloned() else {
            return self.driver.settle();
        };
        let widget = if self.rng.random_bool(0.25) { table.clone() } else { self.pick(&widgets) };
        let (at, command) = (self.within(&widget), Modifiers::COMMAND | Modifiers::CTRL);
        let held = self.pick(&[[Modifiers::NONE; 3], [Modifiers::NONE, Modifiers::SHIFT, command]].concat());
        let button = self.pick(
            &[[PointerButton::Primary; 8].as_slice(), &[PointerButton::Secondary, PointerButton::Middle]].concat(),
        );
        let (screen, name) = (self.driver.screen(), &widget.name);
        match self.rng.random_range(0..100) {
            0..50 if self.driver.is_typing() => {
                let word = self.pick(&WORDS);
                println!("{screen:?}: type {word:?}");
                self.driver.key(Key::A, command);
                self.driver.key(Key::Backspace, Modifiers::NONE);
                self.driver.write(word);
            }
            0..68 => {
                println!("{screen:?}: click {name:?} at {at:?} {button:?} {held:?}");
                self.driver.drag(&[at], button, held);
            }
            68..80 => {
                let to = if self.rng.random() { self.within(&table) } else { at + Vec2::new(-60.0, 25.0) };
                println!("{screen:?}: drag {name:?} from {at:?} to {to:?} {button:?} {held:?}");
                self.driver.drag(&[at, at.lerp(to, 0.5), to], button, held);
            }
            80..84 => {
                println!("{screen:?}: scroll {name:?} at {at:?}");
                let points = self.pick(&[-900.0, -200.0, 200.0, 900.0]);
                self.driver.scroll(at, points);
            }
            84..98 => {
                use Key::*;
                let plain =
                    [Enter, Escape, Space, Tab, Delete, ArrowUp, ArrowLeft, ArrowRight, OpenBracket, Num1, Num2, Num3];
                let letters = [A, C, D, G, I, J, K, L, M, N, O, R, S, T, V, Y, Z, F1, F2, F5];
                let key = self.pick(&[&plain[..], &letters].concat());
                let held = if self.rng.random_bool(0.4) { command } else { held };
                println!("{screen:?}: key {key:?} {held:?}");
                self.driver.key(key, held);
            }
            98 => {
                let size = self.pick(&SIZES);
                println!("{screen:?}: resize to {size:?}");
                self.driver.resize(size);
            }
            _ => {
                println!("{screen:?}: ask to close");
                self.driver.ask_to_close();
            }
        }
    }

    /// By what is on the screen and Esc alone.
    fn go_home(&mut self) {
        self.driver.resize(SIZES[0]);
        for _ in 0..30 {
            if self.driver.screen() == Screen::Menu && self.driver.find("Solar Destiny").is_some() {
                return;
            }
            let ways: &[&str] = if self.driver.says(CANCEL) { &["Cancel", CANCEL] } else { &WAYS_OUT };
            let way = ways.iter().find_map(|name| self.driver.find(name));
            println!("{:?}: leave by {way:?}", self.driver.screen());
            match way.filter(|_| self.rng.random_bool(0.8)) {
                Some(way) => self.driver.click(way.rect.center()),
                None => self.driver.key(Key::Escape, Modifiers::NONE),
            }
        }
        panic!("a dead end on {:?}, with {:?}", self.driver.screen(), self.driver.widgets());
    }

    fn travel(&mut self, trip: &[&str]) {
        for name in trip {
            // Enlarged panels scroll.
            if self.driver.find(name).is_none() && self.driver.screen() == Screen::Menu {
                let points =
                    if name.contains('…') || name.contains("Start") || *name == "Settings" { -900.0 } else { 900.0 };
                self.driver.scroll(Pos2::new(32.0, 200.0), points);
            }
            if let Some(widget) = self.driver.find(name) {
                self.driver.click(widget.rect.center());
            }
        }
        println!("== {trip:?} led to {:?}", self.driver.screen());
    }
}

#[test]
fn random_input_on_every_screen_never_panics_and_never_strands() {
    let figure = |name, usual| std::env::var(name).map_or(usual, |text| text.parse().unwrap());
    let (seed, rounds) = (figure("MONKEY_SEED", 1), figure("MONKEY_ROUNDS", 0));
    in_a_scratch_home(|| {
        let mut monkey = Monkey { driver: Driver::open(), rng: Xoshiro256PlusPlus::seed_from_u64(seed) };
        for round in 0..=rounds {
            let mut trips = TRIPS;
            trips.shuffle(&mut monkey.rng);
            for trip in trips {
                monkey.travel(trip);
                (0..if round == 0 { 20 } else { 120 }).for_each(|_| monkey.act());
                monkey.go_home();
            }
        }
        // Whatever it left unsaved must open in the next window.
        monkey.driver = Driver::open();
        let builders =
            TRIPS.into_iter().filter(|trip| trip.contains(&"Build your own…") || trip.contains(&"Nation builder"));
        for trip in builders.chain([&["Companion"][..]]) {
            monkey.travel(trip);
            assert!(!monkey.driver.says("no longer opens"), "{:?}", monkey.driver.words());
            monkey.go_home();
        }
    });
}
