//! Rule and world files are read again when they are saved.

use crate::app::{Frame, Screen};
use crate::pacing::Pacing;
use crate::play::{Armory, Atlas, Play};
use bevy::prelude::*;
use farside_cli::folders;
use farside_engine::files::changed_rules;
use farside_engine::game::Ruling;
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, SystemTime};

const GLANCE: Duration = Duration::from_millis(700);

pub fn plugin(app: &mut App) {
    app.init_resource::<Watch>()
        .init_resource::<AlsoWatched>()
        .add_message::<FileChanged>()
        .add_systems(Startup, start_watching)
        .add_systems(
            Update,
            (announce, amend_the_game.run_if(on_message::<FileChanged>).run_if(in_state(Screen::Game)))
                .chain()
                .before(Frame::Decide),
        );
}

/// The [`Atlas`] already has the change.
#[derive(Message)]
pub struct FileChanged;

/// The paths of files that a screen wants to hear about.
#[derive(Resource, Default)]
pub struct AlsoWatched(pub Vec<String>);

#[derive(Resource, Default)]
struct Watch(Arc<Mutex<Files>>);

#[derive(Default)]
struct Files {
    /// Those of the table's rules. The player's folders are always watched.
    in_force: Vec<String>,
    changed: bool,
}

/// On a thread of its own, so that a still table draws no frame until a file has changed.
fn start_watching(watch: Res<Watch>) {
    let files = watch.0.clone();
    let stamp = |path: String| (std::fs::metadata(&path).and_then(|data| data.modified()).ok(), path);
    let own = || folders::house_rules().into_iter().chain(folders::own_worlds());
    let mut seen: BTreeMap<String, Option<SystemTime>> = own().map(stamp).map(|(time, path)| (path, time)).collect();
    std::thread::spawn(move || {
        loop {
            std::thread::sleep(GLANCE);
            let Ok(mut files) = files.lock() else { return };
            for (time, path) in files.in_force.iter().cloned().map(stamp) {
                seen.entry(path).or_insert(time);
            }
            for (time, path) in own().chain(seen.keys().cloned()).map(stamp).collect::<Vec<_>>() {
                if seen.insert(path, time) != Some(time) {
                    files.changed = true;
                    crate::pacing::wake();
                }
            }
        }
    });
}

fn announce(
    (watch, also): (Res<Watch>, Res<AlsoWatched>),
    play: Res<Play>,
    mut atlas: ResMut<Atlas>,
    mut changes: MessageWriter<FileChanged>,
    mut pacing: ResMut<Pacing>,
) {
    let Ok(mut files) = watch.0.try_lock() else { return pacing.keep_drawing() };
    files.in_force = play.shown.table().stage.rule_files.iter().map(|(_, path)| path).chain(&also.0).cloned().collect();
    if std::mem::take(&mut files.changed) {
        *atlas = default();
        changes.write(FileChanged);
        pacing.keep_drawing();
    }
}

fn amend_the_game(mut play: ResMut<Play>, atlas: Res<Atlas>, armory: Res<Armory>) {
    let changed = changed_rules(play.session.game(), &atlas.house_rules, &armory.catalogs);
    let amended = changed.map_err(|problems| problems.to_string()).and_then(|rules| {
        rules.into_iter().try_for_each(|rule| {
            let id = rule.id.clone();
            let ruled = play.rule(Ruling::Amend(Box::new(rule)));
            ruled.map_err(|refusal| format!("{id}: {}", refusal.explain(play.shown.table())))
        })
    });
    play.file_trouble = amended.err();
}
