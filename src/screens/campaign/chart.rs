//! The campaign on the orrery's two maps.

use super::hand::{Hand, stars};
use crate::hud::theme::{ACCENT, DANGER};
use crate::hud::widgets::{muted, sentence, strong};
use crate::screens::orrery::map::{Berth, FleetMark, Hit, Pointed, RouteMark, StarScene, SystemScene};
use bevy_egui::egui::Ui;
use farside_campaign::nation::Ship;
use farside_campaign::space::{Drive, Moment, Place, Star, World};
use farside_campaign::state::{Convoy, Embassy, Forces, Level, Mission, Seat, Site, State};
use farside_campaign::{Order, turns_in_words};
use farside_engine::figure::Detail::Bare;

/// A fleet's marker stands for this.
struct Sighting<'a> {
    owner: Seat,
    forces: &'a Forces,
    /// Where it is, or is bound.
    site: Site,
    convoy: Option<&'a Convoy>,
}

fn sightings(state: &State) -> impl Iterator<Item = Sighting<'_>> {
    let in_orbit =
        state.stations.iter().map(|at| Sighting { owner: at.owner, forces: &at.forces, site: at.site, convoy: None });
    in_orbit.chain(state.convoys.iter().map(|it| Sighting {
        owner: it.owner,
        forces: &it.forces,
        site: it.to,
        convoy: Some(it),
    }))
}

impl Sighting<'_> {
    fn mark<At>(&self, at: At, state: &State, hand: &Hand) -> FleetMark<At> {
        let strength = state.strength(self.owner, self.forces, &[], Bare).value;
        let armies = match self.forces.armies.len() {
            0 => String::new(),
            1 => "  ⚑".into(),
            count => format!("  ⚑{count}"),
        };
        let selected = self.owner == hand.seat && self.convoy.is_none() && hand.view.source == Some(self.site);
        FleetMark { at, color: hand.color(self.owner), label: format!("{strength:.0}{armies}"), selected }
    }

    fn berth(&self, state: &State) -> Option<Berth> {
        let to = self.site.place()?;
        let Some(convoy) = self.convoy else { return Some(Berth::At(to)) };
        // A beaten fleet leaves in the turn after the one in which it is sent.
        let from = convoy.from.place()?;
        let leaves = (convoy.arrives + 1).saturating_sub(state.sailing(self.owner, from, to).turns);
        Some(Berth::Sailing(state.route(from, to, state.date_of(leaves.clamp(convoy.departed, convoy.departed + 1)))))
    }
}

/// While a turn is `passing`, the map shows that state, that far through its days.
pub fn show(root: &mut Ui, hand: &mut Hand, passing: Option<&(State, f64)>) {
    let (state, share) = passing.map_or((hand.state, 0.0), |(state, share)| (state, *share));
    if hand.view.among_stars {
        return among_the_stars(root, hand, state);
    }
    let (seen, fleets): (Vec<_>, Vec<_>) = sightings(state)
        .filter_map(|fleet| Some((fleet.mark(fleet.berth(state)?, state, hand), fleet)))
        .map(|(mark, fleet)| (fleet, mark))
        .unzip();
    let owners: Vec<_> = World::all().filter_map(|world| Some((world, hand.color(state.owner(world)?)))).collect();
    let bare: Vec<Place> = Place::ALL.into_iter().filter(|place| !state.has_curb(*place)).collect();
    let routes: Vec<RouteMark> = hand.view.hint.iter().filter_map(|order| planned(hand, order)).collect();
    let hinted = hand.view.hint.as_ref().and_then(|order| match *order {
        Order::Invade { world, .. }
        | Order::Envoy(Some(Embassy::World { world, .. }))
        | Order::Spies(Some(Mission::Incite(world))) => Some(world),
        Order::Move { to, .. } if to != hand.view.site => to.place().map(World::from),
        _ => None,
    });
    let selected = hinted.or(hand.view.site.place().map(|_| hand.view.world));
    // Most voyages take a few days of the ten, so time starts slowly.
    let when = Moment::from(state.date()).plus(share * share * f64::from(state.house.turn_days));
    let scene = SystemScene {
        owners: &owners,
        fleets: &fleets,
        routes: &routes,
        selected,
        bare: &bare,
        ..SystemScene::on(when)
    };
    let pointed = hand.view.system.show(root, &scene);
    if let Some(Hit::Body(world)) = pointed.clicked() {
        hand.view.look_at(world.into());
        hand.view.world = world;
    }
    point(pointed, hand, state, &seen, |ui, hand, world| {
        ui.label(strong(format!("{} {}", world.name(), stars(state.worth(world))), 13.0));
        ui.label(state.owner(world).map_or(muted("Independent"), |owner| hand.name(owner, 11.5)));
        for (suitor, turns) in state.suitors(world) {
            ui.label(muted(format!("Joins {} in {}", state.name(suitor), turns_in_words(turns))));
        }
    });
}

fn planned(hand: &Hand, order: &Order) -> Option<RouteMark> {
    let Order::Move { from, to, ref load } = *order else { return None };
    let turns = hand.state.passage(hand.seat, from, to, load).ok()?.turns;
    let color = if hand.state.foes_at(hand.seat, to).next().is_some() { DANGER } else { ACCENT };
    Some(RouteMark {
        route: hand.state.route(from.place()?, to.place()?, hand.state.date()),
        color,
        label: turns_in_words(turns),
    })
}

fn among_the_stars(root: &mut Ui, hand: &mut Hand, state: &State) {
    let seen: Vec<_> = sightings(state).filter(|fleet| fleet.site.star() != Star::SOL).collect();
    let fleets: Vec<_> = seen.iter().map(|fleet| fleet.mark(fleet.site.star(), state, hand)).collect();
    let mut outposts = state.outposts.clone();
    outposts.sort_by_key(|outpost| std::cmp::Reverse(outpost.level));
    let owners: Vec<_> = outposts.iter().map(|outpost| (outpost.site.star(), hand.color(outpost.owner))).collect();
    let posts: Vec<Star> = state.fuelling_posts(hand.seat).collect();
    let drive = state.power(hand.seat).nation.drive(Ship::LightJumpship).map(|class| Drive { class, boosters: 1 });
    let origin = hand.view.source.map_or(Star::SOL, Site::star);
    let scene = StarScene {
        origin,
        drive,
        posts: &posts,
        owners: &owners,
        fleets: &fleets,
        selected: Some(hand.view.site.star()),
    };
    let pointed = hand.view.stars.show(root, &scene);
    if let Some(Hit::Body(star)) = pointed.clicked() {
        hand.view.look_at(Site::at(star).unwrap_or(state.capital(hand.seat).into()));
        hand.view.among_stars = true;
    }
    point(pointed, hand, state, &seen, |ui, hand, star| {
        ui.label(strong(star.name(), 13.0));
        for outpost in outposts.iter().filter(|outpost| outpost.site.star() == star) {
            let claim = if outpost.level > Level::Post { ", which claims it" } else { "" };
            ui.label(
                muted(format!("A {} of {}{claim}", outpost.level.name(), state.name(outpost.owner)))
                    .color(hand.color(outpost.owner)),
            );
        }
    });
}

/// Clicking a fleet of your own makes it the one to send. Whatever is pointed at gets a tooltip.
fn point<Body: Copy>(
    pointed: Pointed<Body>,
    hand: &mut Hand,
    state: &State,
    seen: &[Sighting],
    about: impl Fn(&mut Ui, &Hand, Body),
) {
    if let Some(Hit::Fleet(index)) = pointed.clicked() {
        let (fleet, among_stars) = (&seen[index], hand.view.among_stars);
        hand.view.look_at(fleet.site);
        hand.view.among_stars = among_stars;
        if fleet.owner == hand.seat && fleet.convoy.is_none() {
            hand.view.source = Some(fleet.site);
        }
    }
    let Some(hit) = pointed.hovered else { return };
    pointed.response.on_hover_ui_at_pointer(|ui| match hit {
        Hit::Body(body) => about(ui, hand, body),
        Hit::Fleet(index) => {
            let fleet = &seen[index];
            ui.label(hand.name(fleet.owner, 13.0));
            ui.label(format!("{}.", sentence(&fleet.forces.in_words())));
            if let Some(convoy) = fleet.convoy {
                ui.label(muted(format!(
                    "Reaches {} in {}.",
                    convoy.to,
                    turns_in_words(state.turns_until(convoy.arrives))
                )));
            } else if fleet.owner == hand.seat {
                ui.label(muted("Click it, and then where it should go."));
            }
        }
    });
}
