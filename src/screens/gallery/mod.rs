//! The gallery: each rule shows what it does, with it and without it, side by side.

mod controls;
mod exhibit;
mod export;
mod formats;
mod framing;
mod handling;
mod list;
mod marks;
mod pair;
mod press;
mod spread;
mod still;
#[cfg(test)]
mod tests;
mod viewer;
mod worlds;

pub use export::export;
pub use press::check_path;
pub use still::photograph;

use crate::app::Screen;
use crate::graphics::Graphics;
use crate::hud::theme::{self, DANGER};
use crate::hud::{Desk, links, widgets};
use crate::pacing::Pacing;
use crate::play::FileChanged;
use crate::screens::parts;
use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};
use exhibit::{Exhibit, Subject};
use farside_engine::demo::Demo;

const LIST_WIDTH: f32 = 214.0;
/// What a first visit opens at.
const OPENER: &str = "low-gravity";

pub fn plugin(app: &mut App) {
    let open = in_state(Screen::Gallery);
    app.add_plugins(viewer::hurry_textures)
        .add_systems(OnEnter(Screen::Gallery), enter)
        .add_systems(OnExit(Screen::Gallery), leave)
        .add_systems(Update, (reread.run_if(on_message::<FileChanged>), roll).run_if(open.clone()))
        .add_systems(EguiPrimaryContextPass, (follow_link, show.run_if(open)).chain());
}

/// The game on the window's own table is never touched, so it is there to go back to.
#[derive(Default)]
pub struct Gallery {
    wanted: Option<Wanted>,
    /// The id or the path of the last demo that was asked for.
    name: Option<String>,
    /// It is kept for its tables, even while something else is shown.
    exhibit: Option<Exhibit>,
    page: Page,
    /// The list is to scroll to the demo that is open.
    reveal: bool,
    back: Option<Screen>,
    autoplay: bool,
}

enum Wanted {
    Named(String),
    Demo(Box<Demo>),
    Worlds,
}

#[derive(Default)]
enum Page {
    /// The first tables take a second to make, so the list is shown before that is begun.
    #[default]
    Opening,
    Exhibit,
    Worlds(Box<worlds::Worlds>),
    Failure(String),
}

impl Gallery {
    pub fn at(demo: Option<Box<Demo>>) -> Self {
        Self { wanted: demo.map(Wanted::Demo), ..default() }
    }

    fn open(&mut self, wanted: Wanted, house_rules: &[String], graphics: Graphics) {
        let rule = |demo| Subject::Rule { demo, variation: default() };
        let page = match wanted {
            Wanted::Named(name) => Demo::of(self.name.insert(name), house_rules)
                .and_then(|demo| self.exhibit(rule(Box::new(demo)), graphics)),
            Wanted::Demo(demo) => self.exhibit(rule(demo), graphics),
            Wanted::Worlds => worlds::Worlds::new().map(|worlds| Page::Worlds(Box::new(worlds))),
        };
        self.page = page.unwrap_or_else(|problems| Page::Failure(problems.to_string()));
    }

    fn exhibit(&mut self, subject: Subject, graphics: Graphics) -> Result<Page, farside_engine::files::Problems> {
        Exhibit::put(&mut self.exhibit, subject, graphics, self.autoplay).map(|()| Page::Exhibit)
    }

    /// The one whose line in the list is lit.
    fn open_rule(&self) -> Option<&Demo> {
        self.exhibit.as_ref().filter(|_| matches!(self.page, Page::Exhibit))?.demo()
    }
}

fn enter(mut gallery: NonSendMut<Gallery>) {
    if gallery.wanted.is_none() {
        gallery.wanted = Some(Wanted::Named(gallery.name.clone().unwrap_or(OPENER.into())));
    }
    gallery.reveal = true;
}

fn leave(mut gallery: NonSendMut<Gallery>) {
    (gallery.back, gallery.exhibit, gallery.page) = default();
}

fn reread(mut gallery: NonSendMut<Gallery>) {
    if gallery.open_rule().is_some() || matches!(gallery.page, Page::Failure(_)) {
        gallery.wanted = gallery.name.clone().map(Wanted::Named);
    }
}

fn roll(mut gallery: NonSendMut<Gallery>, time: Res<Time<Real>>, mut pacing: ResMut<Pacing>) {
    if let Gallery { exhibit: Some(exhibit), page: Page::Exhibit, .. } = &mut *gallery
        && exhibit.playing
    {
        exhibit.roll(time.delta_secs());
        pacing.keep_drawing();
    }
}

fn follow_link(
    mut contexts: EguiContexts,
    mut gallery: NonSendMut<Gallery>,
    mut desk: Desk,
    screen: Res<State<Screen>>,
) -> Result {
    let Some(rule) = links::take(contexts.ctx_mut()?) else { return Ok(()) };
    if *screen.get() != Screen::Gallery {
        // A rule that the game took from a file is shown as that file has it.
        let file = desk.play.shown.table().stage.rule_file(&rule).filter(|path| std::path::Path::new(path).exists());
        gallery.wanted = Some(Wanted::Named(file.map_or(rule.to_string(), Into::into)));
        gallery.back = Some(*screen.get());
        desk.screen.set(Screen::Gallery);
    } else {
        (gallery.wanted, gallery.reveal) = (Some(Wanted::Named(rule.to_string())), true);
    }
    desk.pacing.keep_drawing();
    Ok(())
}

fn show(
    mut contexts: EguiContexts,
    mut gallery: NonSendMut<Gallery>,
    mut desk: Desk,
    graphics: Res<Graphics>,
) -> Result {
    let (ctx, gallery) = (contexts.ctx_mut()?, &mut *gallery);
    if !theme::ready(ctx) {
        return Ok(());
    }
    gallery.autoplay = !desk.settings.settings().reduced_motion;
    if matches!(gallery.page, Page::Opening) {
        gallery.page = Page::Exhibit;
        desk.pacing.keep_drawing();
    } else if let Some(wanted) = gallery.wanted.take_if(|_| ctx.current_pass_index() == 0) {
        gallery.open(wanted, &desk.atlas.house_rules, *graphics);
        desk.pacing.keep_drawing();
    }
    let mut root = widgets::root(ctx);
    let frame = parts::frame(14, 10);
    let list = egui::Panel::left("demos").exact_size(LIST_WIDTH).resizable(false).frame(frame);
    list.show(&mut root, |ui| list::show(ui, gallery, &mut desk));
    egui::CentralPanel::default().frame(frame).show(&mut root, |ui| match (&mut gallery.page, &mut gallery.exhibit) {
        (Page::Exhibit, Some(exhibit)) => exhibit.show(ui, &mut desk, *graphics),
        (Page::Opening | Page::Exhibit, _) => _ = ui.centered_and_justified(|ui| ui.label("Setting the tables…")),
        (Page::Worlds(worlds), _) => {
            if let Some(jumps) = worlds.show(ui, &mut desk.pacing, *graphics) {
                let page = gallery.exhibit(Subject::Jumps(Box::new(jumps)), *graphics);
                gallery.page = page.unwrap_or_else(|problems| Page::Failure(problems.to_string()));
            }
        }
        (Page::Failure(why), _) => {
            ui.heading("This demo cannot be shown");
            ui.label(egui::RichText::new(&*why).color(DANGER));
        }
    });
    Ok(())
}
