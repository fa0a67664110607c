//! The left panel: every rule, by game and kind, and the way back.

use super::{Gallery, Page, Wanted};
use crate::app::Screen;
use crate::hud::Desk;
use crate::hud::theme::TEXT;
use crate::hud::widgets::{caption, secondary, strong};
use crate::play::Atlas;
use crate::screens::parts;
use bevy_egui::egui::{self, Align, Key, Layout, Modifiers, Ui, vec2};
use farside_engine::RulesetId;
use farside_engine::environment::Rule;

/// The rules of one kind, under one heading.
pub struct Shelf<'a> {
    pub heading: String,
    pub kind: String,
    pub rules: Vec<&'a Rule>,
}

/// The player's own come first. A rule that both games use is under the one that it was written for.
pub fn shelves(atlas: &Atlas) -> Vec<Shelf<'_>> {
    let mut rules: Vec<&Rule> = Vec::new();
    for game in RulesetId::ALL {
        rules.extend(atlas.rules.of_game(game).filter(|rule| rule.home() == game));
    }
    let place = |rule: &Rule| {
        let measure = rule.list.map(|list| list as usize).or(rule.band.as_ref().map(|band| band.of as usize));
        (atlas.file_of(&rule.id).is_none(), rule.home() as usize, measure.unwrap_or(usize::MAX))
    };
    let figure = |rule: &Rule| rule.band.as_ref().map_or(0.0, |band| band.typical());
    rules.sort_by(|a, b| place(a).cmp(&place(b)).then(figure(a).total_cmp(&figure(b))).then(a.name.cmp(&b.name)));
    let shelf = |rules: &[&'_ Rule]| {
        let (rule, game) = (rules[0], rules[0].home());
        let other = if game == RulesetId::Dropzone { "Events" } else { "Special conditions" };
        let heading = if place(rule).0 { game.to_string() } else { format!("Yours: {game}") };
        let band = || rule.band.as_ref().map_or(other.into(), |band| band.of.to_string());
        (heading, rule.list.map_or_else(band, |list| list.to_string()))
    };
    let runs = rules.chunk_by(|a, b| place(a) == place(b));
    runs.map(|run| (shelf(run), run.to_vec())).map(|((heading, kind), rules)| Shelf { heading, kind, rules }).collect()
}

pub fn show(ui: &mut Ui, gallery: &mut Gallery, desk: &mut Desk) {
    let pressed = |ui: &Ui, key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
    egui::Panel::bottom("way back").frame(egui::Frame::NONE).show_separator_line(false).show(ui, |ui| {
        let back = gallery.back.unwrap_or(Screen::Menu);
        let words = match back {
            Screen::Game => "Back to the game",
            Screen::Menu => "Back to the menu",
            _ => "Back",
        };
        ui.add_space(8.0);
        if ui.add_sized(vec2(ui.available_width(), 34.0), secondary(words)).clicked() || pressed(ui, Key::Escape) {
            desk.screen.set(back);
        }
    });
    ui.label(parts::title("Gallery"));
    let (shelves, open) = (shelves(&desk.atlas), gallery.open_rule().map(|demo| demo.id.clone()));
    let on_worlds = open.is_none() && gallery.wanted.is_none() && !matches!(gallery.page, Page::Failure(_));
    let worlds = egui::Button::new(super::worlds::WORDS.0).selected(on_worlds);
    if ui.add_sized(vec2(ui.available_width(), 28.0), worlds).clicked() {
        gallery.wanted = Some(Wanted::Worlds);
    }

    let reveal = open.is_some() && std::mem::take(&mut gallery.reveal);
    egui::ScrollArea::vertical().auto_shrink(false).animated(false).show(ui, |ui| {
        (ui.spacing_mut().item_spacing.y, ui.spacing_mut().button_padding.y) = (0.0, 2.0);
        ui.with_layout(Layout::top_down_justified(Align::Min), |ui| {
            for (index, shelf) in shelves.iter().enumerate() {
                if index == 0 || shelves[index - 1].heading != shelf.heading {
                    ui.add_space(if index == 0 { 4.0 } else { 14.0 });
                    ui.label(strong(&shelf.heading, 14.5).color(TEXT));
                }
                ui.add_space(6.0);
                ui.label(caption(&shelf.kind));
                for rule in &shelf.rules {
                    let lit = open.as_ref() == Some(&rule.id);
                    let line = ui.add(egui::Button::selectable(lit, &rule.name).truncate());
                    if lit && reveal {
                        line.scroll_to_me(Some(Align::Center));
                    }
                    if line.clicked() {
                        gallery.wanted = Some(Wanted::Named(rule.id.to_string()));
                    }
                }
            }
        });
    });

    let rules: Vec<&Rule> = shelves.iter().flat_map(|shelf| shelf.rules.iter().copied()).collect();
    let here = rules.iter().position(|rule| open.as_ref() == Some(&rule.id));
    for (key, by) in [(Key::ArrowDown, 1), (Key::ArrowUp, rules.len() - 1)] {
        if pressed(ui, key) {
            let next = rules[here.map_or(0, |here| (here + by) % rules.len())];
            (gallery.wanted, gallery.reveal) = (Some(Wanted::Named(next.id.to_string())), true);
        }
    }
}
