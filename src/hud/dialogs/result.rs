use super::{Next, modal};
use crate::app::Screen;
use crate::hud::Desk;
use crate::hud::theme::{DANGER, MUTED};
use crate::hud::widgets::{self, caption, muted, primary, secondary, side_color, strong};
use bevy_egui::egui::{self, RichText, Ui};
use farside_engine::figure::tidy;
use farside_engine::game::{Berth, Event, Fate, Session, Side, UnitId, verdict};

/// Of a list of units, which then scrolls.
const TALLEST: f32 = 400.0;

pub fn show(ctx: &egui::Context, desk: &mut Desk) -> Next {
    let session = &desk.play.session;
    let table = session.game().table();
    let winner = table.outcome.and_then(|outcome| outcome.winner);
    let title = winner.map_or("A draw".into(), |side| format!("{} wins", table.stage.sides[side]));
    modal(ctx, &title, 560.0, |ui| {
        ui.label(RichText::new(verdict(table).unwrap_or_default()).color(MUTED));
        ui.separator();
        ui.columns(2, |columns| columns.iter_mut().zip(Side::BOTH).for_each(|(ui, side)| account(ui, session, side)));
        ui.separator();
        // An invasion is fought once.
        if desk.way_back.screen == Screen::Campaign {
            let buttons = [primary(desk.way_back.label), secondary("Look at the table")];
            let [back, look] = ui.horizontal(|ui| buttons.map(|button| ui.add(button).clicked())).inner;
            if back {
                desk.screen.set(Screen::Campaign);
            }
            return if back || look { Next::Close } else { Next::Stay };
        }
        let buttons = ui.horizontal(|ui| {
            let again = ui.add(primary("Play again"));
            let elsewhere = ui.add_enabled(session.origin.is_some(), secondary("Rematch on another world…"));
            [again, elsewhere, ui.add(secondary("Look at the table")), ui.add(secondary(desk.way_back.label))]
                .map(|button| button.clicked())
        });
        let mut leave_for = |screen| {
            desk.screen.set(screen);
            Next::Close
        };
        match buttons.inner {
            [true, ..] => Next::Begin(Box::new(session.again(crate::play::draw_seed()))),
            [_, true, ..] => leave_for(Screen::World),
            [_, _, true, _] => Next::Close,
            [.., true] => leave_for(desk.way_back.screen),
            _ => Next::Stay,
        }
    })
}

fn account(ui: &mut Ui, session: &Session, side: Side) {
    let table = session.game().table();
    ui.spacing_mut().item_spacing.y = 4.0;
    ui.horizontal(|ui| {
        widgets::emblem(ui, side);
        ui.label(strong(&table.stage.sides[side], 15.0).color(side_color(side)));
    });
    ui.horizontal(|ui| {
        ui.label(strong(table.score[side].to_string(), 38.0).color(side_color(side)));
        let points = if table.score[side] == 1 { "point" } else { "points" };
        let (destroyed, cost) = (tidy(table.cost_destroyed()[side]), table.stage.ruleset.words().cost_short);
        ui.label(muted(format!("{points}\n{destroyed} {cost} destroyed")));
    });
    ui.label(caption("Units"));
    egui::ScrollArea::vertical().id_salt(side).max_height(TALLEST).min_scrolled_height(TALLEST).show(ui, |ui| {
        for unit in table.force(side).filter(|unit| table.piece(*unit).berth != Berth::OffTable) {
            ui.horizontal_wrapped(|ui| {
                ui.label(strong(table.name(unit), 13.0));
                let ink = if table.piece(unit).alive() { MUTED } else { DANGER };
                ui.label(muted(fate(session, unit)).color(ink));
            });
        }
    });
}

fn fate(session: &Session, unit: UnitId) -> String {
    let table = session.game().table();
    if table.piece(unit).alive() {
        let health = widgets::health(table, unit).into_iter().filter(|(_, _, full, _)| *full > 0);
        return health.map(|(name, left, full, _)| format!("{name} {left}/{full}")).collect::<Vec<_>>().join(", ");
    }
    let endings = session.records().filter_map(|record| match record.event {
        Event::Destroyed { unit: lost, fate, .. } if lost == unit => Some((record, fate)),
        _ => None,
    });
    endings.last().map_or("lost before the game".into(), |(record, fate)| {
        match (fate, record.rule.as_ref().and_then(|id| table.stage.rule(id))) {
            (Fate::Fell, _) => format!("fell in round {}", record.round),
            (Fate::Trapped, _) => format!("lost with its carrier in round {}", record.round),
            (Fate::Removed, _) => format!("removed by the referee in round {}", record.round),
            (Fate::CrowdedOut, _) => "had no room to deploy".into(),
            (_, Some(rule)) => format!("lost to {} in round {}", rule.name.to_lowercase(), record.round),
            (_, None) => format!("destroyed in round {}", record.round),
        }
    })
}
