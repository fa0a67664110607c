//! Travel between stars.

use super::Report;
use crate::{columns::aligned, failure::Failure};
use farside_campaign::nation::{Loadout, Ship};
use farside_campaign::space::{Drive, DriveClass, Pace, Star, Voyage, sleeper_days, span, sublight_days};
use farside_engine::environment::listed;
use farside_engine::figure::{percent, tidy};
use farside_engine::files::Problem;
use serde_json::{Value, json};

#[derive(clap::Args)]
#[command(next_help_heading = "Jumps")]
pub struct Jumpship {
    /// Only this class of drive, from I to V
    #[arg(long, value_name = "CLASS", conflicts_with = "ship")]
    drive: Option<DriveClass>,
    /// Only this jumpship: scout, light-jumpship, heavy-jumpship or system-control-ship
    #[arg(long, value_parser = jumpship)]
    ship: Option<Ship>,
    /// The FTL rank of the nation that built it [default: 2]
    #[arg(long, value_name = "RANK", requires = "ship", value_parser = clap::value_parser!(i32).range(1..=3))]
    ftl: Option<i32>,
    /// The military points that it carries
    #[arg(long, value_name = "POINTS", requires = "ship", default_value_t = 0)]
    cargo: u16,
    /// The Tactical superweapons that it carries
    #[arg(long, value_name = "N", requires = "ship", default_value_t = 0)]
    tacticals: u8,
    /// The boosters that it carries
    #[arg(long, value_name = "N", default_value_t = 0)]
    boosters: u8,
    /// A star that has a fuelling post. Repeatable
    #[arg(long = "post", value_name = "STAR")]
    posts: Vec<Star>,
}

fn jumpship(word: &str) -> Result<Ship, String> {
    let named = Ship::jumpships().find(|ship| ship.id().eq_ignore_ascii_case(word));
    named.ok_or_else(|| format!("give {}", listed(Ship::jumpships().map(Ship::id), "or")))
}

pub(super) fn under_sail(from: Star, to: Star, pace: Pace) -> Report {
    let light_years = from.light_years_to(to);
    let (days, asleep) = (sublight_days(light_years, pace), sleeper_days(light_years));
    Report {
        lines: vec![
            format!("{from} to {to}: {light_years:.2} light-years"),
            format!(
                "With no jump drive, {} at {} speed, or {} by sleeper ship.",
                span(days),
                pace.name(),
                span(asleep)
            ),
        ],
        json: json!({
            "from": from, "to": to, "days": days, "pace": pace.name(), "light_years": light_years,
            "sleeper_days": asleep,
        }),
    }
}

impl Jumpship {
    pub(super) fn is_given(&self) -> bool {
        self.drive.is_some() || self.ship.is_some() || self.boosters > 0 || !self.posts.is_empty()
    }

    /// The best voyage for the drive that was asked for, or else for each class.
    pub(super) fn report(&self, from: Star, to: Star) -> Result<Report, Failure> {
        let Self { cargo, tacticals, boosters, .. } = *self;
        let load = self.ship.map(|ship| Loadout { ship, cargo, tacticals, boosters });
        let own = load.map(|load| load.drive(self.ftl.unwrap_or(2))).transpose();
        let own = own.map_err(|cause| Problem::new("--ship", cause))?.map(|drive| drive.class);
        let classes = own.or(self.drive).map_or(DriveClass::ALL.into(), |class| vec![class]);
        let plan = |class| (class, Voyage::plan(from, to, Drive { class, boosters: boosters.into() }, &self.posts));
        let voyages: Vec<_> = classes.into_iter().map(plan).collect();
        let mut lines =
            aligned(&voyages.iter().map(|(class, voyage)| row(*class, voyage.as_ref())).collect::<Vec<_>>());
        lines.extend(load.map(|load| {
            let (name, taken, price) = (load.ship.name(), load.room_taken(), tidy(load.booster_price()));
            format!("{name}: {taken} of {} capacity taken. A booster costs {price}.", load.capacity())
        }));
        let as_json = |(class, voyage): &(DriveClass, Option<Voyage>)| {
            let voyage = voyage.as_ref();
            json!({
                "class": class,
                "jumps": voyage.map(|it| &it.jumps),
                "days": voyage.map(Voyage::days),
                "boosters": voyage.map(Voyage::boosters),
                "strength": voyage.map(Voyage::strength),
                "booster_price": load.map(|load| load.booster_price()),
            })
        };
        Ok(Report { lines, json: voyages.iter().map(as_json).collect::<Value>() })
    }
}

fn row(class: DriveClass, voyage: Option<&Voyage>) -> Vec<String> {
    let drive = [format!("Class {class}"), format!("{} ly", class.light_years())];
    let rest = voyage.map_or(vec!["out of reach".into()], |voyage| {
        let stops: Vec<_> = voyage.jumps.iter().map(ToString::to_string).collect();
        vec![voyage.to_string(), format!("{} strength", percent(voyage.strength())), stops.join(", ")]
    });
    drive.into_iter().chain(rest).collect()
}
