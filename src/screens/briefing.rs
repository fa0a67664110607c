//! What the world means for the forces, before play: who is barred or doomed, and what does not work.

use super::Setup;
use crate::hud::theme::{ACCENT, DANGER, MUTED};
use crate::hud::widgets::{self, side_color, strong};
use bevy_egui::egui::{self, RichText, Ui};
use farside_engine::game::{Concern, Notice, Side};

pub fn has_news(setup: &Setup) -> bool {
    setup.failure.is_some() || !setup.game.table().stage.notices.is_empty()
}

pub fn show(ui: &mut Ui, setup: &mut Setup, tallest: f32) {
    let stage = setup.game.table().stage.clone();
    ui.spacing_mut().item_spacing.y = 3.0;
    ui.spacing_mut().interact_size.y = 22.0;
    egui::ScrollArea::vertical().max_height(tallest).min_scrolled_height(tallest).show(ui, |ui| {
        if let Some(failure) = &setup.failure {
            return drop(ui.label(RichText::new(format!("⚠ {failure}")).color(DANGER)));
        }
        let about = |side| stage.notices.iter().filter(move |notice| notice.side == side);
        about(None).for_each(|notice| line(ui, notice));
        for side in Side::BOTH.into_iter().filter(|side| about(Some(*side)).next().is_some()) {
            ui.horizontal(|ui| {
                widgets::emblem(ui, side);
                ui.label(strong(&stage.sides[side], 13.0).color(side_color(side)));
                if let Some(force) = &setup.substitutes[side] {
                    let button = ui.button(format!(
                        "Field {}, {} {}, instead",
                        force.name,
                        force.size,
                        stage.ruleset.words().cost_short
                    ));
                    if button.on_hover_text("This world bars and dooms none of it").clicked() {
                        setup.options.forces[side] = Some(force.id.into());
                    }
                }
            });
            let mut notices: Vec<&Notice> = about(Some(side)).collect();
            notices.sort_by_key(|notice| notice.about);
            notices.into_iter().for_each(|notice| line(ui, notice));
        }
    });
}

fn line(ui: &mut Ui, notice: &Notice) {
    let (sign, ink) = match notice.about {
        Concern::Barred => ("✖ ", DANGER),
        Concern::Doomed => ("⚠ ", DANGER),
        Concern::Disabled => ("⚠ ", ACCENT),
        Concern::Other => ("", MUTED),
    };
    ui.label(crate::hud::widgets::prose(format!("{sign}{notice}")).small().color(ink));
}
