//! Round the model: the world that it stands on, and its card there.

use super::{Bench, Builder};
use crate::hud::card;
use crate::hud::theme::{ACCENT, DANGER};
use crate::hud::widgets::{muted, pinned, prose, strong, world_picker};
use crate::play::Atlas;
use bevy_egui::egui::{self, Align2};
use farside_engine::files::Options;
use farside_engine::game::UnitId;

const CARD_WIDTH: f32 = 232.0;

pub fn show<C: Bench>(ctx: &egui::Context, builder: &mut Builder<C>, atlas: &Atlas) {
    let (review, setting) = (&builder.review, &mut builder.setting);
    let trial = review.trials.get(builder.selected).and_then(Option::as_ref);
    pinned(ctx, "builder world", Align2::RIGHT_TOP, |ui| {
        ui.set_width(ctx.viewport_rect().width() - super::LIST_WIDTH - super::EDITOR_WIDTH - 42.0);
        ui.spacing_mut().interact_size.y = 24.0;
        ui.horizontal(|ui| {
            ui.label(strong("Show its figures on", 13.0));
            if let Some(world) = review.world.as_ref().and_then(|world| world_picker(ui, atlas, world, 150.0)) {
                let chosen =
                    Options { world: Some(world), house_rules: setting.house_rules.clone(), ..Options::default() };
                *setting = if chosen.conditions(C::RULESET).is_ok() { chosen } else { setting.clone() };
            }
        });
        ui.spacing_mut().interact_size.y = 14.0;
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 12.0;
            for rule in &review.rules {
                let name = egui::Label::new(strong(&rule.name, 11.5).color(ACCENT)).extend().sense(egui::Sense::CLICK);
                crate::hud::links::to_demo(ui.add(name).on_hover_text(prose(rule.summary())), &rule.id);
            }
            if review.rules.is_empty() {
                ui.label(muted("This world changes none of them."));
            }
        });
        let Some(trial) = trial else { return };
        let notices = trial.game.table().stage.notices.iter().filter(|notice| notice.side.is_some());
        let barred = trial.barred.iter().map(|rule| format!("✖ It cannot be fielded here: {rule}."));
        for warning in barred.chain(notices.map(|notice| format!("⚠ {notice}"))) {
            ui.label(prose(warning).small().color(DANGER));
        }
    });
    let Some(trial) = trial else { return };
    pinned(ctx, "builder card", Align2::RIGHT_BOTTOM, |ui| {
        ui.set_width(CARD_WIDTH);
        card::figures(ui, &trial.game, UnitId(0));
    });
}
