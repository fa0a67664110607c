//! What to do now, in type that can be read from across a table.

use super::{Parlour, Step, asking};
use crate::hud::theme::{self, ACCENT, MUTED, RAISED, TEXT, color};
use crate::hud::widgets::{muted, paint_die, primary, prose, secondary, strong};
use crate::hud::{Desk, conditions};
use crate::palette::STRUCTURE;
use crate::screens::parts;
use bevy_egui::egui::{self, Sense, Stroke, Ui, vec2};
use farside_engine::companion::{Companion, Moment, Page};
use farside_engine::game::{Line, Tone};

pub fn show(ui: &mut Ui, Parlour { sitting, faces, .. }: &mut Parlour, desk: &mut Desk) -> Option<Step> {
    let (companion, page, mut step) = (sitting.companion(), sitting.companion().page(), None);
    ui.horizontal(|ui| {
        parts::to_the_menu(ui, "This game is saved after every step", desk);
        ui.add(egui::Label::new(strong(&page.table.stage.name, 14.0)).truncate());
    });
    ui.label(muted("Play with your own miniatures. Farside runs the world."));
    ui.horizontal(|ui| {
        for (own, name) in [(false, "Farside rolls"), (true, "We roll our own dice")] {
            let chosen = companion.own_dice() == own;
            if ui.add(egui::Button::new(name).selected(chosen)).clicked() && !chosen {
                step = Some(Step::OwnDice(own));
            }
        }
    });
    ui.separator();
    let foot = egui::Panel::bottom("onward").frame(egui::Frame::NONE).show(ui, |ui| {
        ui.add_space(6.0);
        let answer = page.query.as_ref().and_then(|query| asking::show(ui, query, faces));
        answer.or(steps(ui, companion, faces))
    });
    ui.label(strong(page.moment.to_string(), 24.0).color(ACCENT));
    let area = egui::ScrollArea::vertical().id_salt(page.moment.to_string()).auto_shrink(false);
    area.stick_to_bottom(page.query.is_some()).show(ui, |ui| notes(ui, page));
    step.or(foot.inner)
}

fn notes(ui: &mut Ui, page: &Page) {
    let mut silent = page.query.is_none();
    for (note, line) in page.notes.iter().filter_map(|note| Some((note, note.line.as_ref()?))) {
        let rule = note.record.rule.as_ref().and_then(|id| page.table.stage.rule(id));
        match line.tone {
            Tone::Detail => roll(ui, line),
            Tone::Harm => instruction(ui, line, color(STRUCTURE)),
            _ => instruction(ui, line, rule.map_or(TEXT, conditions::ink)),
        }
        silent = false;
    }
    if silent {
        ui.label(prose("The environment does nothing now.").size(15.0).color(MUTED));
    }
}

fn roll(ui: &mut Ui, line: &Line) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        ui.label(muted(&line.text));
        for die in &line.dice {
            let (place, _) = ui.allocate_exact_size(vec2(16.0, 16.0), Sense::hover());
            paint_die(ui.painter(), place, *die);
        }
    });
}

fn instruction(ui: &mut Ui, line: &Line, ink: egui::Color32) {
    let card =
        theme::panel().fill(RAISED).stroke(Stroke::NONE).corner_radius(4).inner_margin(egui::Margin::symmetric(10, 6));
    let card = card.show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 1.0;
        let (subject, rest) = line.text.split_once(": ").unwrap_or((&line.text, ""));
        ui.label(strong(subject, 14.0).color(ink));
        if !rest.is_empty() {
            ui.label(prose(crate::hud::widgets::sentence(rest)).size(14.5));
        }
    });
    let place = card.response.rect;
    ui.painter().vline(place.left() + 1.5, place.y_range(), Stroke::new(3.0, ink));
}

fn steps(ui: &mut Ui, companion: &Companion, faces: &mut Vec<u8>) -> Option<Step> {
    let onward = match companion.upcoming() {
        Some(Moment::End(round)) => format!("We have played round {round}"),
        Some(Moment::Start(round)) => format!("Begin round {round}"),
        Some(Moment::Setup) | None => "That was the last round".into(),
    };
    let row = ui.horizontal(|ui| {
        let back =
            ui.add_enabled(companion.can_go_back() || !faces.is_empty(), secondary("Back").min_size(vec2(64.0, 40.0)));
        let back = back.on_hover_text("Take the last step back. Farside's dice fall the same way again.");
        let possible = companion.upcoming().is_some() && companion.page().query.is_none();
        let onward = parts::wide(ui, possible, 40.0, primary(&onward)).clicked().then_some(Step::Onward);
        onward.or((back.clicked() && faces.pop().is_none()).then_some(Step::Back))
    });
    row.inner
}
