//! A study being played off the main thread, and what it has given so far.

use super::charts::Wins;
use crate::app::Screen;
use crate::chore::{Chore, Progress};
use crate::hud::{Desk, WayBack};
use crate::screens::dialogs::{Picked, Picker};
use bevy_egui::egui;
use farside_ai::lab::{Brief, Lab, Study, Verdict};
use farside_cli::{folders, lab};
use farside_engine::files::{Problem, Problems, make_folder};
use farside_engine::game::{Session, Stage};
use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

/// Each report costs the window a few frames, which are taken from the games.
const BETWEEN_REPORTS: Duration = Duration::from_millis(800);

#[derive(Default)]
pub struct Bench {
    pub result: Option<Arc<Digest>>,
    pub running: Option<Run>,
    /// Why the last thing that was asked for could not be done.
    pub trouble: Option<String>,
    /// Where the result was saved.
    pub saved: Option<PathBuf>,
    busy: Option<(Errand, Chore<Result<Done, Problems>>)>,
    picker: Option<Picker>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Errand {
    /// The game of that number is being played again, to be watched.
    Replay(u64),
    Open,
    Save,
}

enum Done {
    Replayed(Box<Session>),
    Opened(Box<Digest>),
    Saved(PathBuf),
}

/// A study, with all that would be too slow to work out from it in each frame.
pub struct Digest {
    pub study: Study,
    pub verdict: Verdict,
    pub wins: Wins,
    /// Each arm's, for the map. There are none if the scenario has changed since, or is gone.
    pub stages: Vec<Arc<Stage>>,
}

pub struct Run {
    /// Of each arm, once it is done.
    pub games: usize,
    /// Those that there were before it.
    pub earlier: usize,
    pub began: Instant,
    chore: Chore<Report>,
}

#[derive(Default)]
struct Report {
    digest: Option<Digest>,
    trouble: Option<String>,
    last: bool,
}

impl Run {
    pub fn cancel(&self) {
        self.chore.stop();
    }
}

impl Digest {
    fn of(study: Study, stages: Vec<Arc<Stage>>) -> Self {
        Self { verdict: study.verdict(), wins: Wins::of(&study), study, stages }
    }

    /// So that neither the next study nor closing the window loses it.
    fn autosave(&self) -> Result<(), Problem> {
        if self.study.games() == 0 {
            return Ok(());
        }
        make_folder(&folders::studies())?;
        lab::write(&self.study, &folders::studies().join("autosave.json"))
    }
}

impl Bench {
    pub fn errand(&self) -> Option<Errand> {
        self.busy.as_ref().map(|(errand, _)| *errand)
    }

    pub fn is_idle(&self) -> bool {
        self.running.is_none() && self.busy.is_none()
    }

    pub fn begin(&mut self, brief: Brief, numbers: Range<u64>, desk: &Desk) {
        self.play(None, numbers, desk, move |house_rules| Lab::new(&brief, house_rules));
    }

    /// As many games again, numbered on from the last.
    pub fn double(&mut self, desk: &Desk) {
        let Some(earlier) = self.result.clone() else { return };
        let first = earlier.study.numbers.last().map_or(0, |range| range.end);
        let numbers = first..first.saturating_add(earlier.study.games() as u64);
        self.play(Some(earlier.clone()), numbers, desk, move |house_rules| earlier.study.reopen(house_rules));
    }

    fn play(
        &mut self,
        earlier: Option<Arc<Digest>>,
        numbers: Range<u64>,
        desk: &Desk,
        open: impl FnOnce(&[String]) -> Result<Lab, Problems> + Send + 'static,
    ) {
        let house_rules = desk.atlas.house_rules.clone();
        let before = earlier.as_ref().map_or(0, |digest| digest.study.games());
        let games = before + (numbers.end - numbers.start) as usize;
        let work = move |progress: &Progress<Report>| -> Result<Digest, Problems> {
            let (lab, mut reported) = (open(&house_rules)?, Instant::now());
            let digest = |study: Study| {
                let whole = earlier.iter().try_fold(study, |study, earlier| earlier.study.clone().merged(study));
                Ok(Digest::of(whole.map_err(|cause| Problem::new("The study", cause))?, lab.stages()))
            };
            let tell =
                |study: &Study| progress.report(Report { digest: digest(study.clone()).ok(), ..Report::default() });
            tell(lab.study());
            digest(lab.run(numbers, 0, &progress.stop, |study| {
                if reported.elapsed() > BETWEEN_REPORTS {
                    tell(study);
                    reported = Instant::now();
                }
            })?)
        };
        let chore = Chore::start(|progress| match work(progress) {
            Ok(digest) => {
                let trouble = digest.autosave().err().map(|problem| format!("The autosave failed. {problem}"));
                Report { digest: Some(digest), trouble, last: true }
            }
            Err(problems) => Report { digest: None, trouble: Some(problems.to_string()), last: true },
        });
        (self.running, self.trouble) = (Some(Run { games, earlier: before, began: Instant::now(), chore }), None);
    }

    fn set_about(&mut self, errand: Errand, work: impl FnOnce() -> Result<Done, Problems> + Send + 'static) {
        (self.busy, self.trouble) = (Some((errand, Chore::start(|_| work()))), None);
    }

    pub fn replay(&mut self, arm: usize, number: u64, desk: &Desk) {
        let (Some(digest), house_rules) = (self.result.clone(), desk.atlas.house_rules.clone()) else { return };
        self.set_about(Errand::Replay(number), move || {
            Ok(Done::Replayed(Box::new(digest.study.replay(&digest.study.arms[arm], number, &house_rules)?)))
        });
    }

    pub fn browse(&mut self) {
        self.picker = Some(Picker::to_open("Open a study", &folders::studies(), "Studies", "json"));
    }

    fn open(&mut self, path: PathBuf, desk: &Desk) {
        let house_rules = desk.atlas.house_rules.clone();
        self.set_about(Errand::Open, move || {
            let study = lab::read(&path)?;
            let stages = study.reopen(&house_rules).map(|lab| lab.stages()).unwrap_or_default();
            Ok(Done::Opened(Box::new(Digest::of(study, stages))))
        });
    }

    /// To a new folder, so that no earlier study is ever replaced.
    pub fn save(&mut self) {
        let Some(digest) = self.result.clone() else { return };
        let title = crate::play::SaveFolder::tidy(&digest.study.scenario);
        let mut folders = (1..).map(|count: u32| folders::studies().join(format!("{title} {count}")));
        let folder = folders.find(|folder| !folder.exists()).unwrap_or_default();
        self.set_about(Errand::Save, move || Ok(lab::write(&digest.study, &folder).map(|()| Done::Saved(folder))?));
    }

    fn take_up(&mut self, digest: Digest) {
        (self.result, self.saved) = (Some(Arc::new(digest)), None);
    }

    pub fn catch_up(&mut self, ctx: &egui::Context, desk: &mut Desk) {
        if let Some(Report { digest, trouble, last }) = self.running.as_ref().and_then(|run| run.chore.news()) {
            digest.into_iter().for_each(|digest| self.take_up(digest));
            self.trouble = trouble.or(self.trouble.take());
            self.running.take_if(|_| last);
        }
        match self.busy.as_ref().and_then(|(_, chore)| chore.news()).inspect(|_| self.busy = None) {
            Some(Ok(Done::Replayed(session))) => {
                desk.replay(*session);
                *desk.way_back = WayBack { screen: Screen::Lab, label: "Back to the lab" };
            }
            Some(Ok(Done::Opened(digest))) => self.take_up(*digest),
            Some(Ok(Done::Saved(folder))) => self.saved = Some(folder),
            Some(Err(problems)) => self.trouble = Some(problems.to_string()),
            None => {}
        }
        let Some(mut picker) = self.picker.take() else { return };
        match picker.show(ctx) {
            Picked::NotYet => self.picker = Some(picker),
            Picked::File(Ok(path)) => self.open(path, desk),
            Picked::File(Err(_)) | Picked::Cancelled => {}
        }
    }
}
