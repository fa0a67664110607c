//! A button for each of the selected unit's orders.

use crate::bars::Roster;
use crate::hud::Desk;
use crate::hud::theme::{ACCENT, MUTED, PANEL, TEXT};
use crate::hud::widgets::warning;
use crate::hud::widgets::{self, muted, prose, sentence, strong};
use bevy_egui::egui::{self, Ui, vec2};
use farside_engine::game::{Action, Needs, Offer, Status, UnitId, Verb};

const MOST_IN_A_ROW: usize = 6;
pub fn show(ui: &mut Ui, unit: UnitId, desk: &mut Desk) {
    let verbs: Vec<(usize, Verb)> = (1..).zip(desk.play.shown.verbs(unit)).collect();
    let most = if Roster::of(desk.play.shown.table()).grouped { MOST_IN_A_ROW + 1 } else { MOST_IN_A_ROW };
    let across = verbs.len().div_ceil(verbs.len().div_ceil(most).max(1)).max(3);
    for row in verbs.chunks(across) {
        ui.columns(across, |columns| {
            columns
                .iter_mut()
                .zip(row)
                .for_each(|(ui, &(key, verb))| order_button(ui, Offer { unit, verb }, key, desk));
        });
    }
}

fn order_button(ui: &mut Ui, offer: Offer, key: usize, desk: &mut Desk) {
    let (game, Offer { unit, verb }) = (&desk.play.shown, offer);
    let refusal = game.may(unit, verb).err().map(|refusal| sentence(&refusal.explain(game.table())));
    let allowance = game.allowance(unit, verb).filter(|_| refusal.is_none() && verb.needs() == Needs::Place);
    let (idle, uses) = (refusal.is_none() && !desk.intent.usable.contains(&offer), game.uses(unit, verb));
    let label = match (&allowance, uses) {
        (Some(_), _) if verb == Verb::Move && game.table().piece(unit).has(Status::Landed) => "Take off".into(),
        (Some(limit), _) => format!("{verb} {}", widgets::length(limit.value)),
        (None, Some(uses)) => format!("{verb} ×{uses}"),
        (None, None) => verb.to_string(),
    };
    // An order that needs nothing picked cannot be armed, so it is only suggested.
    let (armed, plain) = (desk.intent.verb == Some(verb), verb.needs() == Needs::Nothing);
    let ink = match () {
        _ if armed && plain => PANEL,
        _ if refusal.is_some() => MUTED.gamma_multiply(0.5),
        _ if idle => MUTED,
        _ => TEXT,
    };
    ui.spacing_mut().button_padding.x = 0.0;
    let button = egui::Button::new(strong(label, 13.0).color(ink)).selected(armed).truncate();
    let button = if armed && plain { button.fill(ACCENT) } else { button };
    let response = ui.add_sized(vec2(ui.available_width(), 32.0), button).on_hover_ui(|ui| {
        ui.label(prose(crate::hud::input::shortcuts::Command::Order(key - 1).hint(verb.help())));
        allowance.iter().for_each(|limit| drop(ui.label(muted(format!("{limit} in = {}", limit.working())))));
        uses.iter().for_each(|uses| drop(ui.label(muted(format!("Uses left in this game: {uses}")))));
        let risks = plain.then(|| game.preview(&Action::plain(unit, verb), &desk.play.forecast).risks);
        risks.iter().for_each(|risks| widgets::risks(ui, risks));
        let lack = if verb != Verb::Strike {
            "There is nothing to pick for it from here."
        } else {
            "No designating unit has anything in sight for it."
        };
        refusal.or(idle.then(|| lack.into())).into_iter().for_each(|reason| drop(ui.label(warning(reason))));
    });
    desk.view.order_buttons.push((verb, response.rect));
    if response.clicked() {
        desk.intent.choose(unit, verb, &mut desk.play);
    }
}
