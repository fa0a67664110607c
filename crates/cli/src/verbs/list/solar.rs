//! Solar Destiny's nations, places and stars.

use super::{Entry, Listing, summed_up, with_own};
use crate::{Console, folders::Own};
use farside_campaign::nation::{Nation, load_nation};
use farside_campaign::space::{Date, DriveClass, Place, Star, World};
use farside_engine::environment::listed;
use farside_engine::files::{Problems, Shelf};
use serde_json::{Value, json};

fn entry(id: &str, name: &str, summary: String, figures: Value) -> Entry {
    Entry { id: id.into(), name: name.into(), summary, ruleset: None, figures }
}

pub fn nations(console: &mut Console) -> Result<Listing, Problems> {
    let nations = with_own(Shelf::Nations, console.own.nations(), Own::nation, load_nation, console)?;
    let entry = |(id, nation): (String, Nation)| {
        let charter = nation.charter();
        let summary = format!("{}, {}. {}", charter.population.name(), charter.home, charter.blurb);
        entry(&id, nation.name(), summary, json!({ "home": charter.home, "population": charter.population }))
    };
    Ok(summed_up(nations.into_iter().map(entry).collect(), None))
}

pub fn places() -> Listing {
    let entry = |place: Place| {
        let (au, moons) = (place.position(Date::START).length(), listed(place.worlds().skip(1), "and"));
        let curb = match place.curb() {
            0.0 => "no curb".into(),
            curb => format!("a curb of {curb} light-seconds"),
        };
        let moons = if moons.is_empty() { moons } else { format!(". It holds {moons}") };
        let figures = json!({ "au": au, "curb": place.curb(), "worlds": place.worlds().collect::<Vec<World>>() });
        entry(place.id(), place.name(), format!("{au:.1} AU out as 3500 begins, with {curb}{moons}"), figures)
    };
    summed_up(Place::ALL.map(entry).into(), None)
}

pub fn stars() -> Listing {
    let entry = |star: Star| {
        let (distance, class) = (Star::SOL.light_years_to(star), DriveClass::needed(Star::SOL, star));
        let reach = class.map_or("no single jump".into(), |class| format!("one jump for class {class}"));
        let summary = format!("{}, {distance:.2} light-years from Sol: {reach}", star.kind());
        entry(star.id(), star.name(), summary, json!({ "light_years": distance, "class": class }))
    };
    summed_up(Star::all().skip(1).map(entry).collect(), None)
}
