//! The top right corner: the world, the rules in force on it, and what they mean where the pointer is.

use crate::hud::dialogs::Dialog;
use crate::hud::theme::{ACCENT, DANGER, MUTED, TEXT, color};
use crate::hud::widgets::warning;
use crate::hud::widgets::{caption, muted, post_in_words, prose, sentence, side_color, strong};
use crate::hud::{Desk, RuleSheet};
use bevy_egui::egui::{self, Align2, Color32, Response, RichText, Ui, vec2};
use farside_engine::board::{Fabric, Ground};
use farside_engine::environment::{Rule, World};
use farside_engine::game::Table;
use farside_engine::geometry::Circle;

pub const WIDTH: f32 = 232.0;

pub(super) fn show(ctx: &egui::Context, desk: &mut Desk) {
    let stage = desk.play.shown.table().stage.clone();
    super::drawer(ctx, "conditions", Align2::RIGHT_TOP, |ui| {
        ui.set_width(WIDTH);
        ui.spacing_mut().interact_size.y = 16.0;
        ui.horizontal_wrapped(|ui| {
            ui.label(strong(&stage.world.name, 15.0));
            let figures = format!("{} · {}", stage.world.gravity, temperatures(&stage.world));
            ui.label(muted(figures)).on_hover_text(all_figures(&stage.world));
        });
        ui.horizontal_wrapped(|ui| {
            chip(ui, &stage.mission.name, ACCENT).on_hover_text(prose(&stage.mission.text));
            if let Some(rule) = rule_chips(ui, desk.play.shown.table()) {
                desk.view.dialog = Some(Dialog::Rule(Box::new(RuleSheet::new(&rule))));
            }
            if !stage.notices.is_empty() {
                chip(ui, "⚠ Notices", DANGER)
                    .on_hover_ui(|ui| stage.notices.iter().for_each(|notice| drop(ui.label(prose(&notice.text)))));
            }
        });
        if let Some(trouble) = &desk.play.file_trouble {
            let text = warning(format!("The rule stays as it was. {trouble}")).small();
            let shown = ui.add(egui::Label::new(text).sense(egui::Sense::CLICK));
            desk.play.file_trouble.take_if(|_| shown.on_hover_text("Click to dismiss").clicked());
        }
        scenery(ui, desk);
        under_the_pointer(ui, desk);
    });
}

fn temperatures(world: &World) -> String {
    world.shade_c.map_or(world.temperature_c.to_string(), |shade| format!("{} / {shade}", world.temperature_c.0))
}

pub fn all_figures(world: &World) -> String {
    let shade = world.shade_c.map_or(String::new(), |shade| format!(" in the sun, {shade} in shade"));
    format!("{} · {} · {} · {}{shade}", world.gravity, world.pressure_kpa, world.radiation_msv, world.temperature_c)
}

/// A hazard has its markers' colour.
pub fn ink(rule: &Rule) -> Color32 {
    rule.hazard.as_ref().map_or(TEXT, |hazard| color(hazard.look.color().0).lerp_to_gamma(Color32::WHITE, 0.2))
}

pub fn chip(ui: &mut Ui, name: &str, ink: Color32) -> Response {
    ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
    ui.spacing_mut().button_padding = vec2(6.0, 2.0);
    ui.add(egui::Button::new(RichText::new(name).small().color(ink)).wrap_mode(egui::TextWrapMode::Extend))
}

/// Gives back the one that was clicked.
pub fn rule_chips(ui: &mut Ui, table: &Table) -> Option<Rule> {
    let clicked = table.stage.rules.iter().filter(|rule| {
        let (name, ink) = match rule.from_round {
            _ if rule.holds_in(table.round) => (rule.name.clone(), ink(rule)),
            Some(round) if round > table.round => (format!("{}, from round {round}", rule.name), MUTED),
            _ => (format!("{}, over", rule.name), MUTED),
        };
        let shown = chip(ui, &name, ink).on_hover_ui(|ui| {
            ui.label(prose(rule.summary_in(table.stage.ruleset)));
            ui.label(muted("Click to read it in full, watch its demo, or change it."));
        });
        shown.clicked()
    });
    clicked.reduce(|first, _| first).cloned()
}

/// The piece that is pointed at, if it can be harmed or held.
fn scenery(ui: &mut Ui, desk: &Desk) {
    let table = desk.play.shown.table();
    let Some(index) = crate::hud::sketch::places::pointed_scenery(desk) else { return };
    let (piece, wear) = (&table.board().scenery()[index], table.wear[index]);
    let Fabric { armour, dp, garrison, flammable, soft_cover, body_cover, .. } = piece.fabric;
    ui.separator();
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.label(caption(&format!("{}, {} high", piece.look.name(), piece.height)));
    let mut say = |text: String, ink| drop(ui.label(RichText::new(text).small().color(ink)));
    if dp > 0 {
        say(format!("Armour {armour}, {} of {dp} DP", dp.saturating_sub(wear.lost)), TEXT);
    }
    let traits = [
        (garrison, "infantry can enter"),
        (soft_cover, "soft cover"),
        (body_cover, "body cover"),
        (flammable, "flammable"),
    ];
    let traits: Vec<&str> = traits.into_iter().filter_map(|(holds, name)| holds.then_some(name)).collect();
    if !traits.is_empty() {
        say(sentence(&traits.join(", ")), MUTED);
    }
    if wear.tokens > 0 {
        say(format!("Collateral tokens: {}", wear.tokens), DANGER);
    }
    for (unit, post) in table.garrison(index).filter_map(|unit| Some((unit, table.piece(unit).post?))) {
        say(format!("{}, at {}", table.name(unit), post_in_words(post)), side_color(table.side(unit)));
    }
}

/// A unit is judged by its bases, and a bare place as a point.
fn under_the_pointer(ui: &mut Ui, desk: &Desk) {
    let (table, pointer) = (desk.play.shown.table(), desk.intent.pointer);
    // A move's own preview says all this, for its destination.
    if desk.intent.proposal.as_ref().is_some_and(|proposal| proposal.preview.travel.is_some()) {
        return;
    }
    let (title, bases): (_, Vec<Circle>) = match (pointer.unit, pointer.ground) {
        (Some(unit), _) => (table.name(unit), table.bases(unit).map(|(_, base)| base).collect()),
        (None, ground) => ("Here", ground.map(|at| Circle::new(at, 0.0)).into_iter().collect()),
    };
    let Some(at) = bases.first().map(|base| base.centre).filter(|at| table.board().holds(Circle::new(*at, 0.0))) else {
        return;
    };
    let ground = Some(table.board().surface(at).ground).filter(|ground| Ground::SPECIAL.contains(ground));
    let place = table.stage.warmth(at).into_iter().chain(ground.map(|ground| sentence(&ground.to_string())));
    let chances = desk.play.forecast.prospects.iter().filter(|_| desk.play.forecast_shown).filter_map(|prospect| {
        let (rule, chance) = (table.stage.rules.get(prospect.rule)?, prospect.chance(&bases));
        (chance > 0.0)
            .then(|| (format!("{}: {} before the next round", rule.agent(), prospect.likelihood(chance)), ink(rule)))
    });
    let lines: Vec<_> = place.map(|text| (text, TEXT)).chain(chances).collect();
    if !lines.is_empty() {
        ui.separator();
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.label(caption(title));
        lines.into_iter().for_each(|(text, ink)| drop(ui.label(RichText::new(text).small().color(ink))));
    }
}
