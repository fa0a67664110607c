//! What to start from: a bare table, open sky, a scenario or a file.

use super::audit::Generator;
use super::fields::{self, TableSize};
use super::filing::Errand;
use super::pages::Page;
use super::{Editor, Setup};
use crate::hud::theme::ACCENT;
use crate::hud::widgets::{self, caption, muted, primary, secondary};
use crate::hud::{Desk, Next, modal};
use bevy_egui::egui::{self, Ui, vec2};
use farside_engine::RulesetId;
use farside_engine::board::Ground;
use farside_engine::editing::{Brush, Document, Draft, Lift};
use farside_engine::files::{Blueprint, Layout, Rulebook, Shelf};
use farside_engine::geometry::{Inches, Point};

pub struct Start {
    ruleset: RulesetId,
    world: String,
    size: TableSize,
    open_sky: bool,
}

impl Default for Start {
    fn default() -> Self {
        let size = TableSize { size: Point::new(36.0, 36.0), tile: Inches(1.5) };
        Self { ruleset: RulesetId::SteelRift, world: "mars".into(), size, open_sky: false }
    }
}

enum Choice {
    Create,
    Generate,
    Open(String),
    Browse,
}

impl Start {
    pub fn document(&self) -> Document {
        let (tile, [columns, rows]) = self.size.tiles();
        let mut blueprint = Blueprint::new("New board", self.ruleset, Layout::new(tile, columns, rows));
        blueprint.world.clone_from(&self.world);
        if self.ruleset == RulesetId::SteelRift {
            blueprint.mission = "objectives".into();
        }
        let mut draft = Draft::new(blueprint);
        if let Some(Ok(book)) = self.open_sky.then(|| Rulebook::with(&[])) {
            let hole = Brush { ground: Some(Ground::Empty), lift: Lift::Keep };
            draft.paint(&draft.blueprint().board.cells().collect(), hole, &book);
        }
        Document::blank(draft.blueprint().clone())
    }

    /// Whether it stays open.
    pub fn show(&mut self, ctx: &egui::Context, editor: &mut Editor, setup: &mut Setup, desk: &mut Desk) -> bool {
        let mut choice = None;
        let next = modal(ctx, "Start a board", 620.0, |ui| {
            ui.spacing_mut().item_spacing.x = 28.0;
            ui.columns_const(|[new, old]| {
                new.spacing_mut().item_spacing.x = 6.0;
                choice = self.blank(new, desk).or(existing(old, setup));
            });
            if choice.is_some() { Next::Close } else { Next::Stay }
        });
        match choice {
            Some(Choice::Create) => {
                let next = Editor { page: Page::Ground, ..Editor::new(Some(self.document())) };
                editor.attempt(Errand::Open(Box::new(next)), setup, desk);
            }
            Some(Choice::Generate) => {
                let blank = self.document();
                let mut generator = Generator::like(blank.saved());
                match generator.make(None, blank.saved(), desk) {
                    Ok(blueprint) => {
                        let next =
                            Editor { generator, page: Page::Generate, ..Editor::new(Some(Document::blank(blueprint))) };
                        editor.attempt(Errand::Open(Box::new(next)), setup, desk);
                    }
                    Err(problems) => editor.warn(problems),
                }
            }
            Some(Choice::Open(name)) => editor.open(&name, setup, desk),
            Some(Choice::Browse) => editor.browse(),
            None => {}
        }
        matches!(next, Next::Stay)
    }

    fn blank(&mut self, ui: &mut Ui, desk: &Desk) -> Option<Choice> {
        ui.label(caption("From nothing"));
        fields::choose(ui, &mut self.ruleset, RulesetId::ALL.map(|game| (game, game.to_string())));
        let listed = desk.atlas.worlds.iter().find(|entry| entry.reference == self.world);
        if let Some(Ok(world)) = listed.map(|entry| &entry.world) {
            let picked = fields::row(ui, "World", |ui| widgets::world_picker(ui, &desk.atlas, world, 150.0));
            let opens =
                |name: &String| desk.atlas.worlds.iter().any(|entry| entry.reference == *name && entry.world.is_ok());
            self.world = picked.filter(opens).unwrap_or(self.world.clone());
        }
        self.size.show(ui);
        fields::choose(ui, &mut self.open_sky, [(false, "Solid ground"), (true, "Open sky, for platforms")]);
        ui.add_space(6.0);
        let half = vec2((ui.available_width() - ui.spacing().item_spacing.x) / 2.0, 34.0);
        let buttons = ui.horizontal(|ui| {
            let create = ui.add_sized(half, primary("Create")).clicked().then_some(Choice::Create);
            let generate =
                ui.add_sized(half, secondary("Generate one")).on_hover_text("A whole board that suits this world");
            create.or(generate.clicked().then_some(Choice::Generate))
        });
        buttons.inner
    }
}

fn existing(ui: &mut Ui, setup: &Setup) -> Option<Choice> {
    let mut choice = None;
    ui.label(caption("From a scenario"));
    ui.spacing_mut().scroll = egui::style::ScrollStyle::solid();
    egui::ScrollArea::vertical().max_height(236.0).min_scrolled_height(236.0).show(ui, |ui| {
        ui.spacing_mut().item_spacing = vec2(6.0, 1.0);
        let mut listed: Vec<_> = setup.scenarios.iter().map(|(name, game)| (name, &game.table().stage)).collect();
        listed.sort_by_key(|(name, _)| Shelf::Scenarios.built_in(name).is_some());
        let mut shelf = String::new();
        for (name, stage) in listed {
            let own = Shelf::Scenarios.built_in(name).map_or("Yours".into(), |_| stage.ruleset.to_string());
            if std::mem::replace(&mut shelf, own) != shelf {
                ui.label(muted(&shelf).color(ACCENT));
            }
            let entry = egui::Button::selectable(false, &stage.name).right_text("");
            let entry = ui.add_sized(vec2(ui.available_width(), 22.0), entry.truncate());
            if entry.on_hover_text(muted(format!("{}. {}", stage.world.name, stage.blurb))).clicked() {
                choice = Some(Choice::Open(name.clone()));
            }
        }
    });
    let browse = ui.add_sized(vec2(ui.available_width(), 34.0), secondary("Open a file…"));
    choice.or(browse.clicked().then_some(Choice::Browse))
}
