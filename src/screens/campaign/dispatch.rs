//! Choosing what to send to the site that is picked, and seeing how it would fare.

use super::hand::{Hand, card, chance_color, working};
use crate::hud::theme::{ACCENT, DANGER, PANEL};
use crate::hud::widgets::{checkbox, muted, sentence, strong};
use crate::screens::destiny::stepper;
use bevy_egui::egui::{self, Align, Button, Layout, RichText, Ui, vec2};
use farside_campaign::space::span;
use farside_campaign::state::{Load, Ships, Site, State, Station};
use farside_campaign::{Order, money, turns_in_words};
use farside_engine::figure::{Detail, percent};

pub struct Draft {
    from: Site,
    /// Of the warships there.
    percent: u8,
    load: Load,
}

impl Draft {
    /// Within the system, all but the jumpships. Between stars, only those.
    fn usual(hand: &Hand, station: &Station, to: Site) -> Self {
        let (all, landing) = (station.forces.everything(), hand.state.landing_of(hand.seat));
        let jumping = station.site.place().zip(to.place()).is_none();
        let (percent, mut load) = match all.ships.warships() {
            _ if jumping && station.site.place().is_none() => (100, all),
            _ if jumping => {
                let hauler = all.ships.iter().find(|(ship, _)| State::is_hauler(*ship));
                (0, Load { ships: hauler.map(|(ship, _)| (ship, 1)).into_iter().collect(), ..Load::default() })
            }
            ships if ships.is_empty() => (100, all),
            ships => (100, Load { ships, ..all }),
        };
        load.armies.retain(|army| landing.is_none_or(|landing| landing.army != *army));
        Self { from: station.site, percent, load }
    }
}

pub fn show(ui: &mut Ui, hand: &mut Hand, to: Site) {
    let (state, seat) = (hand.state, hand.seat);
    let sources: Vec<&Station> =
        state.stations_of(seat).filter(|at| at.site != to && at.forces.is_spaceborne()).collect();
    if hand.view.source == Some(to) && state.station(seat, to).is_some() {
        card(ui, |ui| ui.label(strong("Now click where this fleet should go.", 13.0).color(ACCENT)));
        return;
    }
    let fitness = |at: &&&Station| {
        let can_go = state.passage(seat, at.site, to, &Draft::usual(hand, at, to).load).is_ok();
        (hand.view.source == Some(at.site), can_go, !at.forces.armies.is_empty(), at.forces.ships.points())
    };
    let drafted = sources.iter().find(|at| hand.view.draft.as_ref().is_some_and(|draft| draft.from == at.site));
    let Some(station) = drafted.or(sources.iter().max_by_key(fitness)) else { return };
    let mut draft =
        hand.view.draft.take().filter(|_| drafted.is_some()).unwrap_or_else(|| Draft::usual(hand, station, to));
    card(ui, |ui| {
        let mut from = draft.from;
        ui.spacing_mut().interact_size.y = 24.0;
        ui.horizontal(|ui| {
            ui.label(strong("Send forces here from", 13.0));
            egui::ComboBox::from_id_salt("source").selected_text(from.to_string()).show_ui(ui, |ui| {
                for at in &sources {
                    ui.selectable_value(&mut from, at.site, format!("{}: {}", at.site, at.forces.in_words()));
                }
            });
        });
        choose(ui, station, &mut draft);
        forecast(ui, hand, station, to, &draft.load);
        if let Some(other) = sources.iter().find(|at| at.site == from && from != draft.from) {
            (draft, hand.view.source) = (Draft::usual(hand, other, to), Some(from));
        }
    });
    hand.view.hint = Some(Order::Move { from: draft.from, to, load: draft.load.clone() });
    hand.view.draft = Some(draft);
}

fn toggle<T: PartialEq + Clone>(ui: &mut Ui, list: &mut Vec<T>, item: &T, text: &str) {
    let mut going = list.contains(item);
    if checkbox(ui, &mut going, text).changed() {
        list.retain(|other| other != item);
        list.extend(going.then(|| item.clone()));
    }
}

fn choose(ui: &mut Ui, station: &Station, Draft { percent, load, .. }: &mut Draft) {
    let (forces, warships) = (&station.forces, station.forces.ships.warships());
    let mut jumpships: Ships = load.ships.jumpships();
    if !warships.is_empty() {
        ui.horizontal(|ui| {
            (ui.spacing_mut().slider_width, ui.visuals_mut().slider_trailing_fill) = (130.0, true);
            ui.add(egui::Slider::new(percent, 0..=100).show_value(false));
            ui.label(format!("{} of {} in warships", load.ships.warships().points(), warships.points()));
        });
    }
    for army in &forces.armies {
        toggle(ui, &mut load.armies, &army.id, &format!("{}, at {:.0}%", army.name, army.roster.condition() * 100.0));
    }
    for weapon in forces.superweapons.iter().filter(|weapon| !weapon.is_planetbound()) {
        toggle(ui, &mut load.superweapons, &weapon.name, &weapon.name);
    }
    let hulls = forces.ships.jumpships();
    if !hulls.is_empty() {
        let going: u32 = jumpships.iter().map(|(_, count)| u32::from(count)).sum();
        egui::CollapsingHeader::new(format!("Jumpships: {going} going")).id_salt("jumpships").show(ui, |ui| {
            for (ship, there) in hulls.iter() {
                ui.horizontal(|ui| {
                    jumpships.set(ship, stepper(ui, jumpships.count(ship), jumpships.count(ship) < there));
                    ui.label(muted(format!("{}, holds {}", ship.name(), ship.hold().map_or(0, |hold| hold.capacity))));
                });
            }
        });
    }
    load.ships = warships.share(f64::from(*percent) / 100.0).iter().chain(jumpships.iter()).collect();
}

fn forecast(ui: &mut Ui, hand: &mut Hand, station: &Station, to: Site, load: &Load) {
    let (state, seat, from) = (hand.state, hand.seat, station.site);
    let passage = match state.passage(seat, from, to, load) {
        Ok(passage) => passage,
        Err(refusal) => {
            ui.label(muted(format!("{}.", sentence(&refusal.0))).color(DANGER));
            return;
        }
    };
    if let Some(odds) = state.odds_on_arrival(seat, [from, to], load, Detail::Explained) {
        let [own, theirs] = [0, 1].map(|side| odds.strengths[side].value);
        let text = format!("Battle in orbit, {own:.0} against {theirs:.0}: {}", percent(odds.chance()));
        ui.label(RichText::new(text).color(chance_color(odds.chance()))).on_hover_ui(|ui| {
            ui.columns(2, |columns| columns.iter_mut().zip(&odds.strengths).for_each(|(ui, side)| working(ui, side)));
        });
    }
    let world = Some(hand.view.world).filter(|world| to == (*world).into() && state.owner(*world) != Some(seat));
    let going = station.forces.armies.iter().filter(|army| load.armies.contains(&army.id));
    let prospects = going.filter_map(|army| Some(state.prospect(seat, army, world?, Detail::Bare)));
    if let Some(best) = prospects.max_by(|one, other| one.attack.total_cmp(&other.attack)) {
        ui.label(RichText::new(format!("A landing, {}", best.in_words())).color(chance_color(best.chance)));
    }
    ui.horizontal(|ui| {
        let (verb, way) = match &passage.voyage {
            None => ("Sail", span(passage.days)),
            Some(_) if passage.fare > 0.0 => ("Jump", format!("boosters cost {}", money(passage.fare))),
            Some(_) => ("Jump", "by jump drive".into()),
        };
        ui.label(strong(turns_in_words(passage.turns), 13.0));
        ui.label(muted(way));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let button = Button::new(strong(verb, 13.5).color(PANEL)).fill(ACCENT).min_size(vec2(84.0, 28.0));
            if hand.offer(ui, button, Order::Move { from, to, load: load.clone() }).clicked() {
                hand.view.source = None;
            }
        });
    });
}
