//! The demo that is open, and what the player has done to it.

use super::pair::Pair;
use super::spread::{self, Outlook};
use super::viewer::TICKS_A_SECOND;
use super::{controls, handling::Handling};
use crate::graphics::Graphics;
use crate::hud::Desk;
use bevy_egui::egui::{self, Ui};
use farside_engine::demo::{Demo, Take, Variation};
use farside_engine::environment::Measure;
use farside_engine::files::Problems;

/// After a slow frame the demo falls behind, and does not leap.
const LONGEST_FRAME: f32 = 0.15;

pub enum Subject {
    Rule {
        demo: Box<Demo>,
        variation: Variation,
    },
    /// The same jump on two worlds.
    Jumps(Box<[Take; 2]>),
}

pub struct Exhibit {
    pub subject: Subject,
    pub pair: Pair,
    pub playing: bool,
    /// Without it, a demo shows how it ends, and moves only when asked to.
    autoplay: bool,
    /// Why the two sides are alike, or why the last change could not be made.
    pub notice: Option<String>,
    /// The figure of the world that the slider moves.
    pub measure: Measure,
    pub outlook: Outlook,
    handling: Handling,
    /// The part of a tick that has passed.
    owed: f32,
}

impl Exhibit {
    /// Takes the place of the one in `slot`, and takes over its tables, which are slow to make.
    pub fn put(slot: &mut Option<Self>, subject: Subject, graphics: Graphics, autoplay: bool) -> Result<(), Problems> {
        let (takes, notice, slider) = match &subject {
            Subject::Jumps(takes) => ((**takes).clone(), None, None),
            Subject::Rule { demo, variation } => {
                let comparison = demo.run(variation)?;
                ([comparison.without, comparison.with], comparison.alike, demo.slider)
            }
        };
        let pair = match slot.take() {
            Some(Self { mut pair, .. }) => {
                pair.load(takes);
                pair
            }
            None => Pair::new(takes, graphics),
        };
        let (measure, (outlook, handling)) = (slider.unwrap_or(Measure::Gravity), Default::default());
        slot.insert(Self { subject, pair, playing: false, autoplay, notice, measure, outlook, handling, owed: 0.0 })
            .present();
        Ok(())
    }

    pub fn demo(&self) -> Option<&Demo> {
        if let Subject::Rule { demo, .. } = &self.subject { Some(demo) } else { None }
    }

    /// Runs the demo again with a change, and shows how it ends. One that cannot be made leaves all as it was.
    pub fn vary(&mut self, change: impl FnOnce(&mut Variation)) {
        let Subject::Rule { demo, variation } = &mut self.subject else { return };
        let mut wanted = variation.clone();
        change(&mut wanted);
        if wanted == *variation {
            return;
        }
        match demo.run(&wanted) {
            Ok(comparison) => {
                *variation = Variation { moved: comparison.moved, ..wanted };
                (self.notice, self.playing) = (comparison.alike, false);
                self.pair.load([comparison.without, comparison.with]);
            }
            Err(Problems(problems)) => {
                self.notice = problems.first().map(|problem| format!("That cannot be: {}.", problem.cause));
            }
        }
    }

    /// After it has been opened or changed.
    pub fn present(&mut self) {
        if self.autoplay { self.replay() } else { self.pause_at(u32::MAX) }
    }

    fn replay(&mut self) {
        self.pair.seek(0);
        self.playing = true;
    }

    pub fn toggle(&mut self) {
        if self.pair.is_over() { self.replay() } else { self.playing = !self.playing }
    }

    pub fn pause_at(&mut self, tick: u32) {
        self.pair.seek(tick);
        self.playing = false;
    }

    pub fn step(&mut self, forwards: bool) {
        self.pair.time();
        let (now, mut stops) = (self.pair.clock(), self.pair.stops().iter().copied());
        let stop = if forwards { stops.find(|stop| *stop > now) } else { stops.rfind(|stop| *stop < now) };
        self.pause_at(stop.unwrap_or(now));
    }

    pub fn roll(&mut self, seconds: f32) {
        self.owed += seconds.min(LONGEST_FRAME) * TICKS_A_SECOND as f32;
        self.pair.seek(self.pair.clock() + self.owed as u32);
        (self.owed, self.playing) = (self.owed.fract(), !self.pair.is_over());
    }

    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk, graphics: Graphics) {
        let foot = egui::Panel::bottom("controls").frame(egui::Frame::NONE).show_separator_line(false);
        foot.resizable(false).exact_size(controls::HEIGHT).show(ui, |ui| controls::show(ui, self, desk));
        let words = match &self.subject {
            Subject::Rule { demo, .. } => (demo.title.as_str(), demo.caption.as_str()),
            Subject::Jumps(_) => super::worlds::WORDS,
        };
        spread::heading(ui, words, &self.pair);
        let smooth = graphics == Graphics::Hardware || !(self.playing || ui.ctx().dragged_id().is_some());
        let (movable, handling, outlook) = (self.demo().is_some(), &mut self.handling, &mut self.outlook);
        spread::sides(ui, &mut self.pair, *outlook, smooth, |drawing| handling.handle(drawing, outlook, movable));
        if self.handling.is_holding() {
            self.pause_at(0);
        }
        if let Some((name, at)) = self.handling.dropped.take() {
            self.vary(|variation| {
                variation.moved.retain(|(other, _)| *other != name);
                variation.moved.push((name, at));
            });
            self.present();
        }
        // Timing it is too slow to follow a slider.
        if !ui.input(|input| input.pointer.any_down()) {
            self.pair.time();
        }
        if self.playing {
            desk.pacing.keep_drawing();
        }
    }
}
