//! A study being played off the main thread, and what it has given so far.

use crate::app::Screen;
use crate::chore::Chore;
use crate::hud::widgets::file_dialog;
use crate::hud::{Desk, WayBack};
use bevy_egui::egui;
use egui_file_dialog::{DialogState, FileDialog};
use farside_ai::lab::{Brief, Lab, Study, Verdict};
use farside_cli::{folders, lab};
use farside_engine::files::{Problem, Problems, make_folder};
use farside_engine::game::{Session, Stage};
use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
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
    pub replaying: Option<(u64, Chore<Result<Session, Problems>>)>,
    picker: Option<FileDialog>,
}

pub struct Digest {
    pub study: Study,
    pub verdict: Verdict,
    /// Each arm's, for the map. There are none if the scenario has changed since, or is gone.
    pub stages: Vec<Arc<Stage>>,
}

pub struct Run {
    /// Of each arm, once it is done.
    pub games: usize,
    /// Those that there were before it.
    pub earlier: usize,
    pub began: Instant,
    stop: Arc<AtomicBool>,
    chore: Chore<Report>,
}

enum Report {
    SoFar(Digest),
    Done(Result<Digest, Problems>),
}

impl Run {
    pub fn cancel(&self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}

impl Digest {
    fn of(study: Study, stages: Vec<Arc<Stage>>) -> Self {
        Self { verdict: study.verdict(), study, stages }
    }
}

impl Bench {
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
        let (stop, house_rules) = (Arc::new(AtomicBool::new(false)), desk.atlas.house_rules.clone());
        let (before, flag) = (earlier.as_ref().map_or(0, |digest| digest.study.games()), stop.clone());
        let games = before + (numbers.end - numbers.start) as usize;
        let work = move |report: &dyn Fn(Report)| {
            let (lab, mut reported) = (open(&house_rules)?, Instant::now());
            let digest = |study: Study| {
                let whole = earlier.iter().try_fold(study, |study, earlier| earlier.study.clone().merged(study));
                Ok(Digest::of(whole.map_err(|cause| Problem::new("The study", cause))?, lab.stages()))
            };
            let tell =
                |study: &Study| digest(study.clone()).into_iter().for_each(|digest| report(Report::SoFar(digest)));
            tell(lab.study());
            digest(lab.run(numbers, 0, &flag, |study| {
                if reported.elapsed() > BETWEEN_REPORTS {
                    tell(study);
                    reported = Instant::now();
                }
            })?)
        };
        let chore = Chore::start(desk, |report| Report::Done(work(report)));
        (self.running, self.trouble) = (Some(Run { games, earlier: before, began: Instant::now(), stop, chore }), None);
    }

    pub fn replay(&mut self, arm: usize, number: u64, desk: &Desk) {
        let (Some(digest), house_rules) = (self.result.clone(), desk.atlas.house_rules.clone()) else { return };
        let replay = move |_: &dyn Fn(_)| digest.study.replay(&digest.study.arms[arm], number, &house_rules);
        self.replaying = Some((number, Chore::start(desk, replay)));
    }

    pub fn browse(&mut self) {
        self.trouble = make_folder(&folders::studies()).err().map(|problem| problem.to_string());
        let picker = file_dialog("Open a study")
            .initial_directory(folders::studies())
            .add_file_filter_extensions("Studies", vec!["json"]);
        self.picker.insert(picker.default_file_filter("Studies")).pick_file();
    }

    /// To a new folder, so that no earlier study is ever replaced.
    pub fn save(&mut self) {
        let Some(digest) = &self.result else { return };
        let title = crate::play::SaveFolder::tidy(&digest.study.scenario);
        let mut folders = (1..).map(|count: u32| folders::studies().join(format!("{title} {count}")));
        let folder = folders.find(|folder| !folder.exists()).unwrap_or_default();
        self.trouble = lab::write(&digest.study, &folder).err().map(|problem| problem.to_string());
        self.saved = self.trouble.is_none().then_some(folder);
    }

    fn take_up(&mut self, digest: Result<Digest, Problems>) {
        match digest {
            Ok(digest) => (self.result, self.saved) = (Some(Arc::new(digest)), None),
            Err(problems) => self.trouble = Some(problems.to_string()),
        }
    }

    pub fn catch_up(&mut self, ctx: &egui::Context, desk: &mut Desk) {
        match self.running.as_ref().and_then(|run| run.chore.news(desk)) {
            Some(Report::SoFar(digest)) => self.take_up(Ok(digest)),
            Some(Report::Done(digest)) => {
                self.running = None;
                self.take_up(digest);
            }
            None => {}
        }
        if let Some(replayed) = self.replaying.as_ref().and_then(|(_, chore)| chore.news(desk)) {
            (self.replaying, self.trouble) = (None, replayed.as_ref().err().map(ToString::to_string));
            if let Ok(session) = replayed {
                desk.replay(session);
                *desk.way_back = WayBack { screen: Screen::Lab, label: "Back to the lab" };
            }
        }
        let picked = self.picker.as_mut().and_then(|picker| {
            picker.update(ctx);
            picker.take_picked()
        });
        self.picker
            .take_if(|picker| *picker.state() != DialogState::Open)
            .into_iter()
            .for_each(|_| desk.pacing.keep_drawing());
        if let Some(path) = picked {
            self.take_up(lab::read(&path).map(|study| {
                let stages = study.reopen(&desk.atlas.house_rules).map(|lab| lab.stages()).unwrap_or_default();
                Digest::of(study, stages)
            }));
        }
    }
}
