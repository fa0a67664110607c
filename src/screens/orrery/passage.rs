//! The two places that are picked, and the route between them.

use crate::hud::theme::{ACCENT, TEXT};
use crate::hud::widgets::{caption, muted, secondary, sentence, strong};
use crate::screens::destiny::spread;
use bevy_egui::egui::{self, Align, Layout, RichText, Ui};
use farside_campaign::space::{Date, LIGHT_SECONDS_PER_AU, Pace, Place, Route, Stretch, World, span};

pub struct Passage {
    pub from: Place,
    /// Also the world whose card is shown.
    pub to: World,
    pace: Pace,
}

impl Default for Passage {
    fn default() -> Self {
        Self { from: Place::Earth, to: Place::Saturn.into(), pace: Pace::Military }
    }
}

fn picker(ui: &mut Ui, name: &str, current: Place) -> Option<Place> {
    let list = egui::ComboBox::from_id_salt(name).width(120.0).height(480.0).selected_text(current.short_name());
    let shown = list.show_ui(ui, |ui| {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        ui.spacing_mut().item_spacing.y = 1.0;
        Place::ALL.into_iter().filter(|place| ui.selectable_label(*place == current, place.name()).clicked()).min()
    });
    shown.inner.flatten()
}

impl Passage {
    pub fn route(&self, to: Place, departs: Date) -> Option<Route> {
        (self.from != to).then(|| Route::plan(self.from, to, departs, self.pace))
    }

    /// Gives back a route that the player sends a ship on.
    pub fn show(&mut self, ui: &mut Ui, today: Date) -> Option<Route> {
        ui.horizontal(|ui| {
            ui.label(caption("Route"));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                for pace in [Pace::Civilian, Pace::Military] {
                    let hint =
                        format!("{} light-seconds an hour, and ten times that outside every curb", pace.base_speed());
                    ui.selectable_value(&mut self.pace, pace, RichText::new(sentence(pace.name())).small())
                        .on_hover_text(hint);
                }
            });
        });
        ui.horizontal(|ui| {
            self.from = picker(ui, "from", self.from).unwrap_or(self.from);
            if ui.button("→").on_hover_text("Swap them").clicked() {
                (self.from, self.to) = (self.to.place(), self.from.into());
            }
            self.to = picker(ui, "to", self.to.place()).map_or(self.to, World::from);
        });
        let Some(route) = self.route(self.to.place(), today) else {
            ui.label(muted("Pick another place, on the map or here, to see the route to it."));
            return None;
        };
        let row = ui.horizontal(|ui| {
            ui.label(strong(span(route.days), 22.0).color(ACCENT));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| ui.add(secondary("Send a ship")).clicked()).inner
        });
        let (arrives, au) = (route.arrives().date().in_words(), route.light_seconds() / LIGHT_SECONDS_PER_AU);
        ui.label(muted(format!("{au:.1} AU {}, arriving {arrives}", route.way())));
        (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (2.0, 14.0);
        for Stretch { zone, light_seconds, days } in route.stretches() {
            let speed = self.pace.base_speed() * zone.speed();
            spread(ui, muted(sentence(&route.whereabouts(zone))), muted(span(days)).color(TEXT))
                .on_hover_text(format!("{light_seconds:.0} light-seconds, at {speed} an hour"));
        }
        row.inner.then_some(route)
    }
}
