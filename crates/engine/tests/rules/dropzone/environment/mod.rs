//! Each clause of the thirteen environment rules, and Steel Rift's hazards as Dropzone Commander reads them.

mod air;
mod chances;
mod conversion;
mod debris;
mod earthquakes;
mod fauna;
mod gravity;
mod jungle;
mod lava_world;
mod storms;
mod sub_zero;
mod subterranean;
mod tornadoes;
mod unstable;

use super::*;
use farside_engine::dice::Dice;
use farside_engine::game::{Event, Mark, Ruling, Status, Verb};
use farside_engine::geometry::Point;

const CENTRE: Point = Point::new(24.0, 24.0);

/// Those squads under a rule, with an enemy out of the way in the north-east corner.
fn under(rule: &str, squads: &[Squad]) -> Setup {
    city(squads, &[tank("Far").at(47.0, 6.0)]).rule(rule)
}

/// A tank that outlasts several hits. One of E10 damages it on 3+, and is a critical on 5+.
fn hulk(name: &str) -> Squad {
    tank(name).stat("dp", 9)
}

fn fast(name: &str) -> Squad {
    aircraft(name).text("move", "24-36")
}

fn hopper(name: &str) -> Squad {
    tank(name).text("type", "Walker").text("special", "Hop 18")
}

fn skimmer(name: &str, countermeasures: &str) -> Squad {
    tank(name).text("type", "Skimmer").text("cm", countermeasures)
}

/// Armour 15, a 6+ passive save and 27 DP.
fn behemoth(name: &str) -> Squad {
    stock(name, "tripod")
}

impl Squad {
    fn on(self, at: Point) -> Self {
        self.at(at.x, at.y)
    }
}

/// The first bearings that the tests' seed draws, as steps of an inch. Scripted dice do not disturb them.
fn bearings() -> [Point; 8] {
    let mut dice = Dice::new(SEED, &[]);
    [(); 8].map(|()| dice.bearing().direction())
}

/// "A", with one gun, that far south of "B", centre to centre.
fn firing(gun: &str, target: Squad, distance: f64) -> Setup {
    let gunner = tank("A").gun(&format!("-, 360, inf/inf, 1, {gun}")).at(24.0, 10.0 + distance);
    city(&[gunner], &[target.at(24.0, 10.0), tank("Far").at(47.0, 6.0)])
}

/// The number to hit, the Energy and the Armour when "A" fires on "B" and misses.
#[track_caller]
fn figures(setup: Setup) -> (u8, u8, u8) {
    let mut play = setup.begin(&[]);
    play.shoot("A", "B", &[1]);
    let (_, accuracy, energy, armour) = play.fired()[0];
    (accuracy.expect("a roll to hit"), energy, armour)
}

#[track_caller]
fn accuracy(setup: Setup) -> u8 {
    figures(setup).0
}

impl Play {
    /// Who or what took each batch of hits that came from no weapon, how many, and of what Energy.
    fn hits(&self) -> Vec<(&str, u8, u8)> {
        let hits = self.events().filter_map(|event| match event {
            Event::Fired { by: None, at, shots, energy, .. } => {
                let name = if let Mark::Model(unit, _) = at { self.game.table().name(*unit) } else { "piece" };
                Some((name, *shots, energy.count()))
            }
            _ => None,
        });
        hits.collect()
    }

    fn placed(&self) -> Vec<Point> {
        let place = |event: &Event| if let Event::HazardPlaced { at, .. } = event { Some(*at) } else { None };
        self.events().filter_map(place).collect()
    }

    #[track_caller]
    fn fly(&mut self, unit: &str, verb: Verb, (x, y): (f64, f64), faces: &[u8]) {
        self.order(self.to(unit, verb, x, y), faces);
    }
}
