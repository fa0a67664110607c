mod jumps;

use crate::{Console, columns::aligned, failure::Failure};
use farside_campaign::space::{Date, LIGHT_SECONDS_PER_AU, Pace, Place, Route, Star, Stretch, Way, World, span};
use farside_engine::files::Problem;
use farside_engine::id::suggestion;
use jumps::Jumpship;
use serde_json::{Value, json};

#[derive(clap::Args)]
pub struct Travel {
    /// A place, a moon or a star: see `farside list places` and `farside list stars`
    from: String,
    /// The same
    to: String,
    /// The day of leaving
    #[arg(long, value_name = "YYYY-MM-DD", default_value_t = Date::START)]
    date: Date,
    /// Sail at civilian speed, which is half the military
    #[arg(long)]
    civilian: bool,
    /// A place whose nation has NoMassShadow, so that it has no curb. Repeatable
    #[arg(long, value_name = "PLACE")]
    no_mass_shadow: Vec<Place>,
    #[command(flatten)]
    jumpship: Jumpship,
    /// Print an object
    #[arg(long)]
    json: bool,
}

/// What there is to say, for people and for scripts.
struct Report {
    lines: Vec<String>,
    json: Value,
}

/// A star, and a place there if it is ours.
fn end(name: &str) -> Result<(Star, Option<Place>), Problem> {
    match (name.parse(), name.parse().ok()) {
        (Ok(star), place) => Ok((star, place)),
        (_, Some(place)) => Ok((Star::SOL, Some(place))),
        _ => {
            let hint = suggestion(name, World::all().map(World::id).chain(Star::all().map(Star::id)));
            Err(Problem::new(name, format!("there is no place or star of this name{hint}")))
        }
    }
}

impl Travel {
    pub fn execute(self, console: &mut Console) -> Result<(), Failure> {
        let ((from_star, from), (to_star, to)) = (end(&self.from)?, end(&self.to)?);
        let pace = if self.civilian { Pace::Civilian } else { Pace::Military };
        let mut report = match from.zip(to) {
            Some((from, to)) => sailing(&Route::plan_without_curbs(from, to, self.date, pace, &self.no_mass_shadow)),
            None if from_star == to_star && from != to => {
                return Err(Problem::new("sol", "is the whole system; name a place in it, such as earth").into());
            }
            None => jumps::under_sail(from_star, to_star, pace),
        };
        if from_star != to_star {
            let Report { lines, json } = self.jumpship.report(from_star, to_star)?;
            report.lines.extend([String::new()].into_iter().chain(lines));
            report.json["voyages"] = json;
        } else if self.jumpship.is_given() {
            console.tell("Jumps are between stars only, and to Tyche, so this is sailed.");
        }
        console.print(if self.json { report.json.to_string() } else { report.lines.join("\n") });
        Ok(())
    }
}

fn sailing(route: &Route) -> Report {
    let Route { from, to, departs, pace, days, .. } = *route;
    let (arrives, au, stretches) =
        (route.arrives().date(), route.light_seconds() / LIGHT_SECONDS_PER_AU, route.stretches());
    let head = [
        format!("{from} to {to}: {} at {} speed", span(days), pace.name()),
        format!("Leaves {departs} and arrives {arrives}, after {au:.2} AU {}.", route.way()),
    ];
    let row = |Stretch { zone, light_seconds, days }: &Stretch| {
        let speed = format!("at {} an hour", pace.base_speed() * zone.speed());
        vec![
            format!("  {}", route.whereabouts(*zone)),
            format!("{light_seconds:>6.0} light-seconds"),
            speed,
            span(*days),
        ]
    };
    let stretch = |it: &Stretch| json!({ "where": route.whereabouts(it.zone), "light_seconds": it.light_seconds, "days": it.days });
    Report {
        lines: head.into_iter().chain(aligned(&stretches.iter().map(row).collect::<Vec<_>>())).collect(),
        json: json!({
            "from": from, "to": to, "days": days, "pace": pace.name(), "departs": departs, "arrives": arrives,
            "au": au, "round_the_sun": route.way() == Way::RoundTheSun,
            "stretches": stretches.iter().map(stretch).collect::<Value>(),
        }),
    }
}
