//! The board editor. What an edit does is the engine's [`Draft`]; here are the panels, the pointer and the scene.
//!
//! A tab on the left is a [`Page`], a button on the bar opens a [`Dialog`], and whatever is drawn over the table is
//! called from [`show`]. [`Bench::trial`] is the board as a game, and keeps up with a drag.

mod audit;
mod bar;
mod bench;
mod copying;
mod dialogs;
mod fields;
mod filing;
mod handles;
mod inspector;
mod keys;
mod marks;
mod pages;
mod picking;
mod pointer;
mod problems;
mod starting;

use super::{Setup, parts};
use crate::app::Screen;
use crate::hud::sketch::Canvas;
use crate::hud::theme;
use crate::hud::{Desk, WayBack, widgets};
use crate::play::draw_seed;
use crate::table::{Framing, Loose};
use bench::Bench;
use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};
use dialogs::Dialog;
use farside_engine::editing::{Document, Draft, Item};
use farside_engine::files::{Options, Part};
use farside_engine::game::Session;
use filing::Filing;
use pages::Page;

/// Of each side panel. They are alike, so that the table is in the middle of the window.
const PANEL_WIDTH: f32 = 252.0;

pub fn plugin(app: &mut App) {
    app.add_plugins((filing::plugin, bench::plugin, audit::plugin))
        .add_systems(OnEnter(Screen::Editor), enter)
        .add_systems(OnExit(Screen::Editor), |mut loose: ResMut<Loose>| *loose = default())
        .add_systems(EguiPrimaryContextPass, show.run_if(in_state(Screen::Editor)));
}

#[derive(Resource)]
pub struct Editor {
    draft: Draft,
    filing: Filing,
    bench: Bench,
    auditor: audit::Auditor,
    generator: audit::Generator,
    page: Page,
    tools: pages::Tools,
    /// What a click on the table will set down.
    held: Option<Held>,
    /// It is kept from one board to the next.
    copied: Option<copying::Copied>,
    pointer: pointer::Pointer,
    dialog: Option<Dialog>,
    /// What has just happened, until the next change.
    news: Option<News>,
    /// The field that is being typed in. Leaving it ends a step of the history.
    typing: Option<egui::Id>,
    /// A drag is being timed.
    measuring: bool,
}

#[derive(Clone, PartialEq)]
enum Held {
    New(Item),
    Unit(Part),
}

struct News {
    text: String,
    bad: bool,
    revision: u64,
}

impl Editor {
    /// With no document, it asks what to start from.
    pub fn new(document: Option<Document>) -> Self {
        let dialog = document.is_none().then(|| Dialog::Start(default()));
        let document = document.unwrap_or_else(|| starting::Start::default().document());
        let bench = Bench::new(document.saved());
        Self {
            draft: Draft::new(document.saved().clone()),
            auditor: audit::Auditor::new(bench.trial.clone()),
            generator: audit::Generator::like(document.saved()),
            bench,
            filing: Filing::new(document),
            page: Page::Scenery,
            tools: default(),
            held: None,
            copied: None,
            pointer: default(),
            dialog,
            news: None,
            typing: None,
            measuring: false,
        }
    }

    fn tell(&mut self, text: impl ToString) {
        self.news = Some(News { text: text.to_string(), bad: false, revision: self.draft.revision() });
    }

    fn warn(&mut self, text: impl ToString) {
        self.news = Some(News { text: text.to_string(), bad: true, revision: self.draft.revision() });
    }

    fn turn_to(&mut self, page: Page) {
        (self.page, self.held) = (page, None);
        if page == Page::Ground {
            self.draft.selection.clear();
        } else if page == Page::Generate {
            self.generator.catch_up(self.draft.blueprint());
        }
    }

    /// For when something has been selected, which nothing can be while the ground is painted.
    fn leave_the_brush(&mut self) {
        self.turn_to(if self.page == Page::Ground { Page::Scenery } else { self.page });
    }

    fn print(&mut self, desk: &Desk) {
        let folder = self.filing.document.path.as_deref().and_then(std::path::Path::parent);
        match self.draft.blueprint().game(&options(desk)) {
            Ok(game) => self.dialog = Some(Dialog::Print(Box::new(super::printing::Printer::new(game, folder)))),
            Err(_) => self.warn("It cannot be printed until the problems on the right are mended."),
        }
    }

    /// The draft stays as it is, to come back to.
    fn play(&mut self, setup: &Setup, desk: &mut Desk) {
        match self.draft.blueprint().game(&options(desk)) {
            Ok(game) => {
                desk.begin(Session::new(game, draw_seed(), &[], setup.players));
                *desk.way_back = WayBack { screen: Screen::Editor, label: "Back to the editor" };
            }
            Err(_) => self.warn("It cannot be played until the problems on the right are mended."),
        }
    }
}

/// The player's own rules and catalogues.
fn options(desk: &Desk) -> Options {
    let (house_rules, catalogs) = (desk.atlas.house_rules.clone(), desk.armory.catalogs.clone());
    Options { house_rules, catalogs, own_folder: farside_cli::folders::own(), ..default() }
}

fn enter(mut editor: ResMut<Editor>, mut setup: ResMut<Setup>, mut desk: Desk) {
    setup.offer_own(&desk);
    *desk.way_back = default();
    editor.bench.spoil();
    editor.bench.lay(false, &mut desk);
    editor.look_for_unsaved_work();
    editor.look_at_the_file();
    desk.rig.set_framing(Framing::Plan);
}

fn show(
    mut contexts: EguiContexts,
    (mut editor, mut setup): (ResMut<Editor>, ResMut<Setup>),
    mut loose: ResMut<Loose>,
    mut desk: Desk,
) -> Result {
    let (ctx, editor, desk) = (contexts.ctx_mut()?, &mut *editor, &mut desk);
    if !theme::ready(ctx) {
        return Ok(());
    }
    let (screen, mut root, revision) = (ctx.viewport_rect(), widgets::root(ctx), editor.draft.revision());
    let frame = |y| parts::frame(12, y);
    egui::Panel::top("editor bar").frame(frame(6)).show(&mut root, |ui| bar::top(ui, editor, &mut setup, desk));
    egui::Panel::bottom("editor aids").frame(frame(5)).show(&mut root, |ui| bar::bottom(ui, editor, desk));
    let side = |panel: egui::Panel| panel.exact_size(PANEL_WIDTH).resizable(false).frame(frame(10));
    side(egui::Panel::left("editor pages")).show(&mut root, |ui| pages::show(ui, editor, &mut setup, desk));
    side(egui::Panel::right("editor inspector")).show(&mut root, |ui| {
        problems::show(ui, editor);
        egui::ScrollArea::vertical().show(ui, |ui| inspector::show(ui, editor));
    });

    let free = root.available_rect_before_wrap();
    let table = root.interact(free, "editor table".into(), egui::Sense::CLICK | egui::Sense::DRAG);
    let canvas =
        Canvas { painter: root.painter_at(free), lens: desk.rig.lens(Vec2::new(screen.width(), screen.height())) };
    if editor.auditor.is_peering() {
        audit::handle_eye(&table, &canvas, editor, desk);
    } else if editor.dialog.is_none() {
        keys::handle(ctx, editor, &setup, desk);
        pointer::handle(&table, &canvas, editor, desk);
    }
    if !editor.auditor.is_peering() {
        marks::draw(&canvas, editor);
    }
    audit::draw(&root, &canvas, editor);
    bar::news(ctx, editor, free);
    dialogs::show(ctx, editor, &mut setup, desk);

    let busy = editor.measuring || ctx.input(|input| input.pointer.primary_down());
    let typing = ctx.memory(|memory| memory.focused()).filter(|_| ctx.text_edit_focused());
    let left_a_field = std::mem::replace(&mut editor.typing, typing).is_some_and(|field| Some(field) != typing);
    if left_a_field || (!busy && typing.is_none()) {
        editor.draft.settle();
    }
    if !busy {
        editor.keep_unsaved_work();
    }
    editor.bench.follow(&editor.draft, busy, desk);
    audit::follow(editor, busy, desk);
    loose.set_if_neq(editor.loose());
    if revision != editor.draft.revision() {
        desk.pacing.keep_drawing();
    }
    Ok(())
}
