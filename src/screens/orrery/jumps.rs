//! The near stars' screen: fit out a jumpship, and see where it can go.

use super::map::{Hit, StarChart, StarScene, strength_color};
use crate::app::Screen;
use crate::hud::Desk;
use crate::hud::theme::{self, ACCENT, DANGER, TEXT};
use crate::hud::widgets::{self, caption, muted, sentence, strong};
use crate::screens::destiny::{self, spread, stepper};
use bevy::prelude::{ResMut, Resource, Result};
use bevy_egui::EguiContexts;
use bevy_egui::egui::{self, Align, Layout, RichText, Ui};
use farside_campaign::nation::{Category, FUELLING_POST_COST, Loadout, Ship};
use farside_campaign::space::{
    Drive, DriveClass, Pace, SETTLING_DAYS, Star, Voyage, Voyages, sleeper_days, span, strength_after, sublight_days,
};
use farside_engine::figure::{percent, tidy};
use farside_engine::lists::Load;

/// The same load, with another count of one thing.
type Restock = fn(Loadout, u16) -> Loadout;

#[derive(Resource)]
pub struct Planner {
    chart: StarChart,
    load: Loadout,
    ftl_rank: i32,
    from: Star,
    to: Star,
    posts: Vec<Star>,
}

impl Default for Planner {
    fn default() -> Self {
        let (load, chart) = (Loadout::empty(Ship::HeavyJumpship), StarChart::default());
        Self { chart, load, ftl_rank: 2, from: Star::SOL, to: Star::ALPHA_CENTAURI, posts: Vec::new() }
    }
}

pub fn show(mut contexts: EguiContexts, mut planner: ResMut<Planner>, mut desk: Desk) -> Result {
    let (ctx, planner) = (contexts.ctx_mut()?, &mut *planner);
    if !theme::ready(ctx) {
        return Ok(());
    }
    let mut root = widgets::root(ctx);
    destiny::bar(&mut root, Screen::Stars, &mut desk, |ui, _| {
        ui.label(muted("Click a star for the voyage there. Right-click one for a fuelling post."));
    });
    destiny::side_panel(&mut root, "jumpship", |ui| {
        planner.classes(ui);
        planner.outfit(ui);
        ui.separator();
        planner.voyage(ui);
    });
    let (drive, selected) = (planner.drive(), Some(planner.to));
    let scene = StarScene { drive, posts: &planner.posts, selected, ..planner.from.into() };
    let pointed = planner.chart.show(&mut root, &scene);
    if let Some(Hit::Body(star)) = pointed.clicked() {
        planner.to = star;
    }
    if let Some(Hit::Body(star)) = pointed.right_clicked() {
        planner.toggle_post(star);
    }
    Ok(())
}

/// The ordinary way to have a drive of that class.
fn fitted_with(class: DriveClass) -> Option<(Ship, i32)> {
    let ships = [Ship::HeavyJumpship, Ship::SystemControlShip, Ship::Scout];
    let mut fittings = ships.into_iter().flat_map(|ship| (1..=3).map(move |rank| (ship, rank)));
    fittings.find(|(ship, rank)| Loadout::empty(*ship).drive(*rank).is_ok_and(|drive| drive.class == class))
}

impl Planner {
    fn drive(&self) -> Option<Drive> {
        self.load.drive(self.ftl_rank).ok()
    }

    fn toggle_post(&mut self, star: Star) {
        match self.posts.iter().position(|post| *post == star) {
            Some(index) => drop(self.posts.remove(index)),
            None => self.posts.extend((star != Star::SOL).then_some(star)),
        }
    }

    /// A button for each class, which fits out a ship that has it.
    fn classes(&mut self, ui: &mut Ui) {
        ui.label(caption("Class of drive"));
        let (current, width) = (self.drive(), (ui.available_width() - 4.0 * 4.0) / 5.0);
        ui.horizontal(|ui| {
            (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (4.0, 2.0);
            for class in DriveClass::ALL {
                let button = egui::Button::new(strong(class.to_string(), 16.0));
                let button = button.selected(current.is_some_and(|drive| drive.class == class));
                let shown = ui.add_sized([width, 32.0], button).on_hover_ui(|ui| {
                    let (range, reach) = (class.light_years(), self.reach(Drive { class, boosters: 0 }));
                    ui.label(format!("It jumps {range} light-years, and with no boosters reaches {reach}."));
                });
                if let Some((ship, rank)) = fitted_with(class).filter(|_| shown.clicked()) {
                    self.ftl_rank = rank;
                    self.change_ship(ship);
                }
            }
        });
    }

    /// "12 of the 25 places".
    fn reach(&self, drive: Drive) -> String {
        let voyages = Voyages::from(self.from, drive, &self.posts);
        let reached = Star::all().filter(|star| *star != self.from && voyages.to(*star).is_some()).count();
        format!("{reached} of the {} places", Star::COUNT - 1)
    }

    /// The load comes along if it fits.
    fn change_ship(&mut self, ship: Ship) {
        self.load = Some(Loadout { ship, ..self.load }).filter(Loadout::fits).unwrap_or(Loadout::empty(ship));
    }

    fn outfit(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            egui::ComboBox::from_id_salt("jumpship").width(164.0).selected_text(self.load.ship.name()).show_ui(
                ui,
                |ui| {
                    for ship in Ship::jumpships() {
                        if ui.selectable_label(ship == self.load.ship, ship.name()).clicked() {
                            self.change_ship(ship);
                        }
                    }
                },
            );
            let rank = egui::ComboBox::from_id_salt("ftl").width(ui.available_width());
            rank.selected_text(format!("FTL rank {}", self.ftl_rank)).show_ui(ui, |ui| {
                ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
                for rank in 1..=3 {
                    ui.selectable_value(&mut self.ftl_rank, rank, format!("{rank}: {}", Category::Ftl.gives(rank, 0)));
                }
            });
        });
        let boosters = format!("Boosters, at {} each", tidy(self.load.booster_price()));
        let rows: [(&str, &str, u16, Restock); 3] = [
            ("Cargo, in military points", "The forces that it carries.", self.load.cargo, |load, cargo| Loadout {
                cargo,
                ..load
            }),
            ("Tactical superweapons", "No other tier can be carried.", self.load.tacticals.into(), |load, count| {
                Loadout { tacticals: count as u8, ..load }
            }),
            (
                &boosters,
                "Each raises the class by one for one jump, which is drawn dashed. It costs a fifth of the ship and its cargo.",
                self.load.boosters.into(),
                |load, count| Loadout { boosters: count as u8, ..load },
            ),
        ];
        for (name, hint, count, with) in rows {
            ui.horizontal(|ui| {
                ui.label(name).on_hover_text(hint);
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    self.load = with(self.load, stepper(ui, count, with(self.load, count + 1).fits()));
                });
            });
        }
        widgets::gauge(
            ui,
            Load { what: "capacity", used: self.load.room_taken().into(), most: self.load.capacity().into() },
        );
        if let Some(drive) = self.drive() {
            ui.label(muted(format!("It jumps {} ly, and reaches {}.", drive.class.light_years(), self.reach(drive))));
        }
    }

    fn voyage(&mut self, ui: &mut Ui) {
        let (from, to) = (self.from, self.to);
        ui.label(strong(to.name(), 20.0));
        let distance = from.light_years_to(to);
        let away = if from == to { String::new() } else { format!(", {distance:.2} light-years from {from}") };
        ui.label(muted(sentence(to.kind()) + &away));
        ui.horizontal(|ui| {
            let mut has_post = self.posts.contains(&to);
            let name = format!("Fuelling post, costs {FUELLING_POST_COST}");
            if to != Star::SOL && widgets::checkbox(ui, &mut has_post, &name).changed() {
                self.toggle_post(to);
            }
            if from != to && ui.button("Start here").clicked() {
                self.from = to;
            }
        });
        if from == to {
            return drop(ui.label(muted("Voyages start here. Click another star.")));
        }
        match self.drive().and_then(|drive| Voyage::plan(from, to, drive, &self.posts)) {
            Some(voyage) => itinerary(ui, &voyage),
            None => {
                ui.label(strong("Out of reach", 16.0).color(DANGER));
                let serves =
                    |class: &DriveClass| Voyage::plan(from, to, Drive { class: *class, boosters: 0 }, &[]).is_some();
                let least = DriveClass::ALL.into_iter().find(serves);
                least.into_iter().for_each(|it| {
                    drop(ui.label(muted(format!("It takes class {it}, or boosters on the class below."))))
                });
            }
        }
        if distance > 1.0 {
            let (sailing, asleep) = (span(sublight_days(distance, Pace::Military)), span(sleeper_days(distance)));
            ui.label(muted(format!(
                "With no jump drive it is {sailing} at military speed, or {asleep} by sleeper ship."
            )));
        }
    }
}

fn itinerary(ui: &mut Ui, voyage: &Voyage) {
    let strength = |share: f64| RichText::new(percent(share)).color(strength_color(share));
    spread(ui, strong(voyage.to_string(), 16.0).color(ACCENT), muted("Combat value"));
    ui.scope(|ui| {
        (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (2.0, 14.0);
        for jump in &voyage.jumps {
            spread(ui, muted(jump.to_string()).color(TEXT), strength(strength_after(jump.dry_systems)).small());
        }
    });
    ui.label(muted(format!(
        "A drive settles for {SETTLING_DAYS} days between jumps. Combat value halves at each system after the first, until a post."
    )));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_class_has_a_ship_to_show_it() {
        assert!(DriveClass::ALL.into_iter().all(|class| fitted_with(class).is_some()));
    }
}
