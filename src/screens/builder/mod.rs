//! The force builder. The unit that is being edited stands beside it, on the chosen world.

mod dialogs;
mod draft;
mod hev;
mod list;
mod portrait;
mod support;
mod trial;

pub use draft::Draft;

use super::Setup;
use crate::app::Screen;
use crate::hud::theme::{self, DANGER, PANEL};
use crate::hud::widgets::{self, sentence};
use crate::hud::{Desk, orbit_by_drag};
use crate::play::Armory;
use crate::table::Framing;
use bevy::prelude::*;
use bevy_egui::egui::{self, RichText};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use dialogs::Dialog;
use farside_cli::folders;
use farside_engine::environment::{Rule, World as Planet};
use farside_engine::files::Options;
use farside_engine::lists::Design as _;
use farside_engine::steel_rift::{Design, Force, Muster};
use std::path::PathBuf;
use trial::Trial;

const LIST_WIDTH: f32 = 316.0;
const EDITOR_WIDTH: f32 = 452.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Builder>()
        .add_systems(OnEnter(Screen::Builder), enter)
        .add_systems(EguiPrimaryContextPass, show.run_if(in_state(Screen::Builder)));
}

#[derive(Resource)]
pub struct Builder {
    draft: Draft,
    selected: usize,
    /// Names the world whose effects are shown.
    setting: Options,
    review: Review,
    dialog: Option<Dialog>,
    /// What the last save or import had to say.
    message: Option<Result<String, String>>,
    /// The unit that stands on the table, and on which world.
    posed: Option<(Design, Options)>,
}

/// What the engine makes of a force on a world.
#[derive(Default)]
struct Review {
    of: Option<(Force, Options)>,
    muster: Muster,
    /// For each unit that can be built.
    trials: Vec<Option<Trial>>,
    world: Option<Planet>,
    rules: Vec<Rule>,
}

fn draft_file() -> PathBuf {
    folders::forces().join("unsaved.draft")
}

impl FromWorld for Builder {
    fn from_world(world: &mut World) -> Self {
        let catalog = &world.resource::<Armory>().catalog;
        let recovered = Draft::kept_aside(&draft_file(), catalog);
        Self {
            message: recovered.as_ref().map(|_| Ok("This is the force that you had not saved.".into())),
            draft: recovered.unwrap_or_else(|| Draft::blank(catalog)),
            selected: 0,
            setting: default(),
            review: default(),
            dialog: None,
            posed: None,
        }
    }
}

impl Builder {
    /// Takes up another force, once the player has said what is to become of unsaved work.
    pub fn open(&mut self, draft: Draft) {
        if self.draft.is_changed() {
            self.dialog = Some(Dialog::Discard(Box::new(draft)));
        } else {
            self.replace(draft);
        }
    }

    fn replace(&mut self, draft: Draft) {
        (self.draft, self.selected, self.message, self.dialog, self.review) = (draft, 0, None, None, default());
    }

    fn save(&mut self, armory: &mut Armory) -> bool {
        let saved = self
            .draft
            .save(&folders::forces())
            .and_then(|message| self.draft.keep_aside(&draft_file()).map(|()| message));
        self.message = Some(saved.map_err(|problem| problem.to_string()));
        *armory = default();
        matches!(self.message, Some(Ok(_)))
    }

    fn bring_up_to_date(&mut self, desk: &mut Desk) {
        let (Draft { force, catalog, .. }, world) = (&self.draft, &self.setting);
        self.selected = self.selected.min(force.units.len().saturating_sub(1));
        if self.review.of.as_ref().is_none_or(|of| (&of.0, &of.1) != (force, world)) {
            let conditions = world.conditions(farside_engine::RulesetId::SteelRift).ok();
            let rules: Vec<Rule> =
                conditions.iter().flat_map(|conditions| &conditions.rules).map(|file| file.rule.clone()).collect();
            self.review = Review {
                of: Some((force.clone(), world.clone())),
                muster: catalog.muster(force),
                trials: force.units.iter().map(|design| Trial::of(design, catalog, world, &rules)).collect(),
                world: conditions.map(|conditions| conditions.world),
                rules,
            };
            if let Err(problem) = self.draft.keep_aside(&draft_file()) {
                self.message = Some(Err(problem.to_string()));
            }
            desk.pacing.keep_drawing();
        }
        let pose = force.units.get(self.selected).cloned().map(|mut design| {
            design.name_mut().clear();
            (design, world.clone())
        });
        if let (true, Some(Some(Trial { game, .. }))) = (pose != self.posed, self.review.trials.get(self.selected)) {
            desk.lay(crate::play::Play::still(game.clone()));
            self.posed = pose;
        }
    }
}

fn enter(mut builder: ResMut<Builder>, setup: Res<Setup>, mut desk: Desk) {
    let Options { climate, tweaks, house_rules, .. } = setup.options.clone();
    let setting = Options { world: setup.world_reference(&desk.atlas), climate, tweaks, house_rules, ..default() };
    (builder.setting, builder.posed) =
        (if setting.conditions(farside_engine::RulesetId::SteelRift).is_ok() { setting } else { default() }, None);
    builder.bring_up_to_date(&mut desk);
    desk.rig.set_framing(Framing::Portrait);
}

fn show(mut contexts: EguiContexts, mut builder: ResMut<Builder>, mut setup: ResMut<Setup>, mut desk: Desk) -> Result {
    let (ctx, builder) = (contexts.ctx_mut()?, &mut *builder);
    if !theme::ready(ctx) {
        return Ok(());
    }
    builder.bring_up_to_date(&mut desk);
    let mut root = widgets::root(ctx);
    let frame = egui::Frame::new().fill(PANEL).inner_margin(egui::Margin::symmetric(16, 14));
    let panel = |name: &str, width| egui::Panel::left(name.to_owned()).exact_size(width).resizable(false).frame(frame);
    portrait::show(ctx, builder, &desk.atlas);
    panel("force", LIST_WIDTH).show(&mut root, |ui| list::show(ui, builder, &mut setup, &mut desk));
    panel("unit", EDITOR_WIDTH)
        .show(&mut root, |ui| egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| editor(ui, builder)));
    let table = root.interact(root.available_rect_before_wrap(), "portrait".into(), egui::Sense::DRAG);
    orbit_by_drag(&table, &mut desk);
    dialogs::show(ctx, builder, &mut desk.armory);
    builder.bring_up_to_date(&mut desk);
    Ok(())
}

fn editor(ui: &mut egui::Ui, builder: &mut Builder) {
    let (index, draft) = (builder.selected, &mut builder.draft);
    let (others, copy_name) = (draft.force.units.clone(), draft.fresh_name());
    let (Some(design), Some(appraisal)) = (draft.force.units.get_mut(index), builder.review.muster.units.get(index))
    else {
        ui.label(widgets::muted("Add an HE-V or a support asset to begin."));
        return;
    };
    let [copy, remove] = ui
        .horizontal(|ui| {
            let name = egui::TextEdit::singleline(design.name_mut())
                .font(theme::bold(17.0))
                .char_limit(farside_engine::id::LONGEST_NAME);
            ui.add(name.desired_width(262.0).margin(5));
            ["Duplicate", "Remove"].map(|label| ui.button(label).clicked())
        })
        .inner;
    match design {
        Design::Hev(design) => hev::edit(ui, design, appraisal, &draft.catalog),
        Design::Support(design) => support::edit(ui, design, appraisal, &others, &draft.catalog),
    }
    for fault in &appraisal.faults {
        ui.label(RichText::new(format!("⚠ {}.", sentence(&fault.cause))).color(DANGER));
    }

    let (was, now) = (others[index].name(), (!remove).then(|| design.name().to_owned()));
    if copy {
        let mut twin = design.clone();
        *twin.name_mut() = copy_name;
        draft.force.units.insert(index + 1, twin);
        builder.selected += 1;
    } else if remove {
        draft.force.units.remove(index);
    }
    // Passengers follow their transport's name.
    for design in &mut draft.force.units {
        if let Design::Support(cargo) = design
            && cargo.aboard.as_deref() == Some(was)
        {
            cargo.aboard = now.clone();
        }
    }
}
