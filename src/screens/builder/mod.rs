//! The force builder. The unit that is being edited stands beside it, on the chosen world.

mod bench;
mod dialogs;
mod draft;
mod list;
mod portrait;
mod row;
mod squads;
mod trial;
mod walkers;

pub use bench::Bench;
pub use draft::Draft;

use super::{Setup, keeping, parts};
use crate::app::{Frame, Screen};
use crate::hud::theme::{self, DANGER};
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
use farside_engine::id::{Id, LONGEST_NAME};
use farside_engine::lists::{Design, Force, Muster};
use farside_engine::{RulesetId, for_game};
use std::path::PathBuf;
use trial::Trial;

const LIST_WIDTH: f32 = 316.0;
const EDITOR_WIDTH: f32 = 452.0;

pub fn plugin(app: &mut App) {
    for ruleset in RulesetId::ALL {
        for_game!(ruleset, C => app
            .init_resource::<Builder<C>>()
            // A table that was laid any later in the frame would be met by the last one's models.
            .add_systems(Update, attend::<C>.before(Frame::Decide))
            .add_systems(EguiPrimaryContextPass, show::<C>.run_if(|builder: Res<Builder<C>>| builder.showing)));
    }
}

/// Each game has its own, so a draft waits while the other game's is worked on.
#[derive(Resource)]
pub struct Builder<C: Bench> {
    showing: bool,
    draft: Draft<C>,
    selected: usize,
    /// The selection that was last brought into view.
    scrolled_to: Option<usize>,
    /// Names the world whose effects are shown.
    setting: Options,
    review: Review<C>,
    dialog: Option<Dialog<C>>,
    message: parts::Message,
    /// The unit that stands on the table, and on which world.
    posed: Option<(C::Design, Options)>,
}

/// What the engine makes of a force on a world.
struct Review<C: Bench> {
    of: Option<(Force<C::Design>, Options)>,
    muster: Muster<C::Profile>,
    /// For each unit that can be built.
    trials: Vec<Option<Trial>>,
    world: Option<Planet>,
    rules: Vec<Rule>,
}

impl<C: Bench> Default for Review<C> {
    fn default() -> Self {
        Self { of: None, muster: default(), trials: Vec::new(), world: None, rules: Vec::new() }
    }
}

fn draft_file<C: Bench>() -> PathBuf {
    folders::forces().join(C::DRAFT_FILE)
}

impl<C: Bench> FromWorld for Builder<C> {
    fn from_world(world: &mut World) -> Self {
        let catalog = C::of(world.resource::<Armory>());
        let recovered = Draft::kept_aside(&draft_file::<C>(), catalog).transpose();
        Self {
            showing: false,
            message: keeping::greeting(&recovered, "force"),
            draft: recovered.and_then(Result::ok).unwrap_or_else(|| Draft::blank(catalog)),
            selected: 0,
            scrolled_to: None,
            setting: default(),
            review: default(),
            dialog: None,
            posed: None,
        }
    }
}

impl<C: Bench> Builder<C> {
    /// Takes up another force, once the player has said what is to become of unsaved work.
    pub fn open(&mut self, draft: Draft<C>) {
        if self.draft.is_changed() {
            self.dialog = Some(Dialog::Discard(Box::new(draft)));
        } else {
            self.replace(draft);
        }
    }

    fn replace(&mut self, draft: Draft<C>) {
        (self.draft, self.selected, self.message, self.dialog, self.review) = (draft, 0, None, None, default());
    }

    /// At the end of the list, and selected.
    fn add(&mut self, design: C::Design) {
        self.selected = self.draft.force.units.len();
        self.draft.force.units.push(design);
    }

    fn save(&mut self, armory: &mut Armory) -> bool {
        let saved = self
            .draft
            .save(&folders::forces())
            .and_then(|message| self.draft.keep_aside(&draft_file::<C>()).map(|()| message));
        self.message = Some(saved.map_err(|problem| problem.to_string()));
        *armory = default();
        matches!(self.message, Some(Ok(_)))
    }

    fn bring_up_to_date(&mut self, desk: &mut Desk) {
        let (Draft { force, catalog, .. }, world) = (&self.draft, &self.setting);
        self.selected = self.selected.min(force.units.len().saturating_sub(1));
        if self.review.of.as_ref().is_none_or(|of| (&of.0, &of.1) != (force, world)) {
            let conditions = world.conditions(C::RULESET).ok();
            let rules: Vec<Rule> =
                conditions.iter().flat_map(|conditions| &conditions.rules).map(|file| file.rule.clone()).collect();
            // Each trial sets up a game, so a design that has not changed keeps its own.
            let Review { of: earlier, trials, .. } = std::mem::take(&mut self.review);
            let designs =
                earlier.into_iter().filter(|(_, options)| options == world).flat_map(|(force, _)| force.units);
            let mut known: Vec<_> = designs.zip(trials).collect();
            let trial = |design: &C::Design| match known.iter().position(|(other, _)| other == design) {
                Some(index) => known.swap_remove(index).1,
                None => Trial::of(design, catalog, world, &rules),
            };
            self.review = Review {
                of: Some((force.clone(), world.clone())),
                muster: catalog.appraise_force(force),
                trials: force.units.iter().map(trial).collect(),
                world: conditions.map(|conditions| conditions.world),
                rules,
            };
            if let Err(problem) = self.draft.keep_aside(&draft_file::<C>()) {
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

/// Takes the table when the screen is entered, or its game is switched to.
fn attend<C: Bench>(mut builder: ResMut<Builder<C>>, screen: Res<State<Screen>>, setup: Res<Setup>, mut desk: Desk) {
    let wanted = *screen.get() == Screen::Builder && setup.ruleset() == C::RULESET;
    if std::mem::replace(&mut builder.showing, wanted) || !wanted {
        return;
    }
    let Options { climate, tweaks, house_rules, mut with, mut without, .. } = setup.options.clone();
    let is_listed = |name: &String| desk.atlas.rules.get(&Id::new(name)).is_some_and(|file| file.rule.list.is_some());
    with.retain(is_listed);
    without.retain(is_listed);
    let world = setup.world_reference(&desk.atlas);
    let setting = Options { world, climate, tweaks, house_rules, with, without, ..default() };
    (builder.setting, builder.posed) = (if setting.conditions(C::RULESET).is_ok() { setting } else { default() }, None);
    builder.bring_up_to_date(&mut desk);
    desk.rig.set_framing(Framing::Portrait);
}

fn show<C: Bench>(
    mut contexts: EguiContexts,
    mut builder: ResMut<Builder<C>>,
    mut setup: ResMut<Setup>,
    mut desk: Desk,
) -> Result {
    let (ctx, builder) = (contexts.ctx_mut()?, &mut *builder);
    if !theme::ready(ctx) {
        return Ok(());
    }
    builder.bring_up_to_date(&mut desk);
    let mut root = widgets::root(ctx);
    let frame = parts::frame(16, 14);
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

fn editor<C: Bench>(ui: &mut egui::Ui, builder: &mut Builder<C>) {
    let (index, draft, muster) = (builder.selected, &mut builder.draft, &builder.review.muster);
    // The list may have been added to since it was appraised.
    let Some(design) = draft.force.units.get_mut(index).filter(|_| index < muster.units.len()) else {
        ui.label(widgets::muted(C::INVITATION));
        return;
    };
    let was = design.name().to_owned();
    let [copy, remove] = ui
        .horizontal(|ui| {
            let name = egui::TextEdit::singleline(design.name_mut()).font(theme::bold(17.0)).char_limit(LONGEST_NAME);
            ui.add(name.desired_width(262.0).margin(5));
            ["Duplicate", "Remove"].map(|label| ui.button(label).clicked())
        })
        .inner;
    ui.horizontal(|ui| {
        ui.set_min_height(24.0);
        ui.label("Your own sculpt").on_hover_text("It changes only how the unit looks.");
        crate::hud::own::sculpt_field(ui, design.sculpt_mut(), None);
    });
    let now = (!remove).then(|| design.name().to_owned());
    C::edit(ui, draft, index, muster);
    for fault in &muster.units[index].faults {
        ui.label(RichText::new(format!("⚠ {}.", sentence(&fault.cause))).color(DANGER));
    }

    if copy {
        let mut twin = draft.force.units[index].clone();
        *twin.name_mut() = draft.fresh_name();
        twin.aboard_mut().and_then(Option::take);
        draft.force.units.insert(index + 1, twin);
        builder.selected += 1;
    } else if remove {
        draft.force.units.remove(index);
    }
    // Passengers follow their transport's name.
    if now.as_ref() != Some(&was) {
        let berths = draft.force.units.iter_mut().filter_map(Design::aboard_mut);
        berths
            .filter(|aboard| aboard.as_deref().map(Id::new) == Some(Id::new(&was)))
            .for_each(|aboard| *aboard = now.clone());
    }
}
