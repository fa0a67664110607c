//! The Generate page. Each board that it makes takes the draft's place, as one step that can be undone.

use crate::hud::Desk;
use crate::hud::widgets::{self, length, muted, primary};
use crate::play::draw_seed;
use crate::screens::editor::{Editor, fields, options, pages::heading};
use bevy_egui::egui::{self, Ui};
use farside_engine::RulesetId;
use farside_engine::files::{Blueprint, Options, Problems};
use farside_engine::generate::{Brief, SIDES, Style};
use farside_engine::geometry::Point;
use std::path::Path;

/// Those that are drawn are easy to note down.
const SHORT_SEEDS: u64 = 100_000;

pub struct Generator {
    game: RulesetId,
    world: String,
    size: Point,
    style: Option<Style>,
    /// None until a board has been made.
    seed: Option<u64>,
    rolls_conditions: bool,
    keeps_sides: bool,
}

impl Generator {
    /// For another board of the same game, world and size.
    pub fn like(blueprint: &Blueprint) -> Self {
        let Blueprint { ruleset: game, world, board, .. } = blueprint.clone().moved_to(Path::new(""));
        let fitted = |side: f64| side.clamp(*SIDES.start(), *SIDES.end());
        let size = Point::new(fitted(board.size().x), fitted(board.size().y));
        Self { game, world, size, style: None, seed: None, rolls_conditions: true, keeps_sides: false }
    }

    /// Until it has made a board, it starts from the one that is being edited.
    pub fn catch_up(&mut self, blueprint: &Blueprint) {
        if self.seed.is_none() {
            *self = Self::like(blueprint);
        }
    }

    /// To take the place of an old one. With no seed, one is drawn.
    pub fn make(&mut self, seed: Option<u64>, old: &Blueprint, desk: &Desk) -> Result<Blueprint, Problems> {
        let seed = *self.seed.insert(seed.unwrap_or_else(|| draw_seed() % SHORT_SEEDS));
        let kept = Some(old.clone().moved_to(Path::new(""))).filter(|old| self.keeps_sides && old.ruleset == self.game);
        let mission = kept.as_ref().map(|old| old.mission.clone());
        let mut options = Options { world: Some(self.world.clone()), mission, ..options(desk) };
        if self.rolls_conditions {
            let rolled = desk.atlas.rules.roll(self.game, &options.conditions(self.game)?.world, seed);
            options.with.extend(rolled.iter().map(ToString::to_string));
        }
        let mut new = Brief { game: self.game, seed, size: self.size, style: self.style, options }.blueprint()?;
        if let Some(Blueprint { sides, catalogs, .. }) = kept {
            (new.sides, new.catalogs) = (sides, catalogs);
            new.sides.0.iter_mut().flat_map(|party| &mut party.units).for_each(|unit| unit.place(None));
        }
        Ok(new.moved_to(&old.folder))
    }
}

pub fn show(ui: &mut Ui, editor: &mut Editor, desk: &mut Desk) {
    let wanted = &mut editor.generator;
    let name = if wanted.seed.is_some() { "Generate another" } else { "Generate a board" };
    ui.add_space(4.0);
    let afresh = ui.add_sized([ui.available_width(), 34.0], primary(name)).clicked();
    ui.label(muted("Undo brings back the board before."));

    let mut changed =
        fields::choose(ui, &mut wanted.game, [(RulesetId::SteelRift, "Steel Rift"), (RulesetId::Dropzone, "Dropzone")]);
    let world = |name: &str| desk.atlas.worlds.iter().find(|entry| entry.reference == name)?.world.as_ref().ok();
    let current = world(&wanted.world).unwrap_or(&editor.bench.trial.game.table().stage.world);
    if let Some(picked) = fields::row(ui, "World", |ui| widgets::world_picker(ui, &desk.atlas, current, 150.0)) {
        (wanted.world, changed) = (picked, true);
    }
    heading(ui, "Style");
    let styles = Style::ALL.map(|style| (Some(style), style.to_string()));
    changed |= fields::choose(ui, &mut wanted.style, [(None, "Suit the world".to_owned())].into_iter().chain(styles));
    heading(ui, "Size");
    let usual = [(36.0, 36.0), (48.0, 48.0), (72.0, 48.0)];
    changed |= fields::choose(
        ui,
        &mut wanted.size,
        usual.map(|(x, y)| (Point::new(x, y), format!("{}×{}", length(x), length(y)))),
    );
    changed |= fields::row(ui, "West to east", |ui| fields::inches(ui, &mut wanted.size.x, SIDES));
    changed |= fields::row(ui, "North to south", |ui| fields::inches(ui, &mut wanted.size.y, SIDES));
    changed |= widgets::checkbox(ui, &mut wanted.rolls_conditions, "Roll for the world's hazards").changed();
    changed |= widgets::checkbox(ui, &mut wanted.keeps_sides, "Keep my forces and mission").changed();
    if let Some(seed) = &mut wanted.seed {
        let field = egui::DragValue::new(seed).update_while_editing(false);
        let field = fields::row(ui, "Seed", |ui| ui.add_sized([72.0, 22.0], field));
        changed |= field.on_hover_text("The same seed and choices give the same board").changed();
    }
    // Once there is a board, it follows the choices.
    let seed = wanted.seed;
    if afresh || (changed && seed.is_some()) {
        desk.rig.go_home();
        match wanted.make(seed.filter(|_| !afresh), editor.draft.blueprint(), desk) {
            Ok(blueprint) => editor.draft.replace("Generate", blueprint),
            Err(problems) => editor.warn(problems),
        }
    }
}
