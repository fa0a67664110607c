//! The world that is picked: what it is, what it does to a battle, and the way into one.

use super::{map::portrait, skirmish::Skirmish};
use crate::hud::theme::{DANGER, TEXT};
use crate::hud::widgets::{caption, muted, prose, strong};
use crate::hud::{Desk, conditions, links};
use bevy_egui::egui::{Align, Color32, Layout, RichText, Ui, vec2};
use farside_campaign::nation::Nation;
use farside_campaign::space::{Body, Moment, World};
use farside_engine::RulesetId;
use farside_engine::figure::tidy;
use farside_engine::files::{Conditions, Options, Rulebook};

/// What conditions are worked out from.
pub type Terms = (RulesetId, Options);

#[derive(Default)]
pub struct WorldCard {
    game: RulesetId,
    skirmish: Skirmish,
    known: Option<(Terms, Result<Conditions, String>)>,
}

fn kind(world: World) -> String {
    match world.place().body() {
        _ if world.is_moon() => format!("Moon of {}", world.place()),
        Body::GasGiant => "Giant planet".into(),
        Body::Major => "Rocky planet".into(),
        Body::Minor => "Minor body".into(),
        Body::Swarm => "Asteroids".into(),
    }
}

impl WorldCard {
    /// `native` is the nation whose home it is.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        picked: &mut World,
        native: Option<(&Nation, Color32)>,
        now: Moment,
        desk: &mut Desk,
    ) {
        let (world, place) = (*picked, picked.place());
        ui.horizontal_top(|ui| {
            portrait(ui, world, vec2(140.0, 140.0));
            ui.add_space(4.0);
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 3.0;
                ui.label(strong(world.name(), if world.name().len() > 12 { 16.0 } else { 22.0 }));
                ui.label(muted(kind(world)));
                ui.label(muted(format!("{} AU from the Sun", tidy(place.position(now).length()))));
                let curb =
                    if place.curb() > 0.0 { format!("Curb: {} light-seconds", place.curb()) } else { "No curb".into() };
                ui.label(muted(curb)).on_hover_text("Ships are ten times slower inside a curb.");
                if let Some((nation, color)) = native {
                    ui.label(strong(nation.name(), 12.0).color(color)).on_hover_text(&nation.charter().blurb);
                }
            });
        });
        if place.worlds().count() > 1 {
            ui.horizontal_wrapped(|ui| {
                (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding) = (1.0, vec2(6.0, 2.0));
                place.worlds().for_each(|it| drop(ui.selectable_value(picked, it, RichText::new(it.name()).small())));
            });
        }
        ui.separator();
        ui.horizontal(|ui| {
            ui.label(caption("Conditions"));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                for game in RulesetId::ALL.into_iter().rev() {
                    let name = if game == RulesetId::Dropzone { "Dropzone".into() } else { game.to_string() };
                    ui.selectable_value(&mut self.game, game, RichText::new(name).small());
                }
            });
        });
        let house_rules = desk.atlas.house_rules.clone();
        let wanted = (self.game, Options { world: Some(world.conditions().into()), house_rules, ..Options::default() });
        self.known.take_if(|(from, _)| *from != wanted);
        let (terms, known) = self.known.get_or_insert_with(|| {
            let conditions = wanted.1.conditions(wanted.0).map_err(|problems| problems.to_string());
            (wanted, conditions)
        });
        match known {
            Ok(known) => in_force(ui, world, known, &desk.atlas.rules),
            Err(problems) => drop(ui.label(muted(&*problems).color(DANGER))),
        }
        self.skirmish.show(ui, world, terms, desk);
    }
}

fn in_force(ui: &mut Ui, world: World, Conditions { game, world: lender, rules, .. }: &Conditions, book: &Rulebook) {
    let borrowed = format!("It is fought on with the conditions of {}.", lender.name);
    ui.label(
        RichText::new(if world.conditions() == world.id() { &lender.blurb } else { &borrowed }).small().color(TEXT),
    );
    ui.label(muted(conditions::all_figures(lender)));
    let always: Vec<_> = rules.iter().map(|file| &file.rule).collect();
    let suggested = lender.suggested.iter().filter_map(|id| Some(&book.get(id)?.rule));
    let often = suggested.filter(|rule| rule.refusal_in(*game).is_none() && always.iter().all(|it| it.id != rule.id));
    let often: Vec<_> = often.collect();
    for (when, rules) in [("Always", always), ("Often", often)] {
        if rules.is_empty() {
            continue;
        }
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().interact_size.y = 18.0;
            ui.label(muted(when));
            for rule in rules {
                let chip = conditions::chip(ui, &rule.name, conditions::ink(rule));
                links::to_demo(chip.on_hover_text(prose(rule.summary_in(*game))), &rule.id);
            }
        });
    }
}
