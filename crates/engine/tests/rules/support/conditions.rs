//! Setting a table's conditions, and reading what they have done.

use super::*;
use farside_engine::environment::{Celsius, Gravity, Pressure, Radiation};
use farside_engine::figure::Figure;
use farside_engine::game::Concern;
use std::sync::atomic::{AtomicUsize, Ordering};

/// The path of a new file with that text.
pub fn rule_file(text: &str) -> String {
    static WRITTEN: AtomicUsize = AtomicUsize::new(0);
    scratch(&format!("house/{}.ron", WRITTEN.fetch_add(1, Ordering::Relaxed)), text).display().to_string()
}

impl Setup {
    pub fn gravity(mut self, g: f64) -> Self {
        self.options.tweaks.gravity = Some(Gravity(g));
        self
    }

    pub fn pressure(mut self, kpa: f64) -> Self {
        self.options.tweaks.pressure = Some(Pressure(kpa));
        self
    }

    pub fn radiation(mut self, msv: f64) -> Self {
        self.options.tweaks.radiation = Some(Radiation(msv));
        self
    }

    pub fn temperature(mut self, celsius: f64) -> Self {
        self.options.tweaks.temperature = Some(Celsius(celsius));
        self
    }

    pub fn climate(mut self, climate: &str) -> Self {
        self.options.climate = Some(climate.into());
        self
    }

    /// One more of the scenario's own.
    pub fn field(mut self, field: &str) -> Self {
        self.fields += &format!("{field},");
        self
    }

    /// An area with a temperature of its own, as far as 18 south.
    pub fn northern_half(self, celsius: f64) -> Self {
        self.field(&format!("areas: [(name: \"North\", at: (18, 9), shape: Oblong(36, 18), temperature_c: {celsius})]"))
    }

    /// As if it were in the player's own folder.
    pub fn house_rule(mut self, path: &str) -> Self {
        self.options.house_rules.push(path.into());
        self
    }

    /// With a rule called `house` that has those fields.
    pub fn written(self, fields: &str) -> Self {
        self.rule(&rule_file(&format!("Rule(version: 1, id: \"house\", name: \"House\", {fields})")))
    }
}

/// "A", with one gun, and "B" at that distance. Both are Mediums.
pub fn at_range(gun: &str, gap: f64) -> Setup {
    duel(medium("A", 30.0, 58.0).weapons(&[gun]), medium("B", 30.0, 56.0 - gap)).sized(60, 60)
}

#[track_caller]
pub fn assert_reaches(gun: &str, range: f64, conditions: impl Fn(Setup) -> Setup) {
    let [within, beyond] = [range, range + 0.1].map(|gap| {
        let play = conditions(at_range(gun, gap)).start();
        play.refusal(play.against("A", Verb::Engage, "B"))
    });
    assert_eq!(within, "", "{gun} at {range}");
    assert_says(beyond, "out of range");
}

/// What set-up says on one concern, a notice to a line.
pub fn notices(game: &Game, about: Concern) -> String {
    let notices = game.table().stage.notices.iter().filter(|notice| notice.about == about);
    notices.map(|notice| format!("{notice}\n")).collect()
}

impl Play {
    /// Gives an order that is met with no Return Fire, and with a 6 on every die.
    #[track_caller]
    pub fn evaded(&mut self, action: Action) {
        self.unanswered(action, &mut Dice::new(SEED, &[6; 99]));
    }

    /// The rules that the latest order's events are put down to, in order.
    pub fn causes(&self) -> Vec<&str> {
        let mut rules: Vec<&str> = self.last.iter().filter_map(|record| Some(record.rule.as_ref()?.as_str())).collect();
        rules.dedup();
        rules
    }

    /// The pool, and the number that evades, of each of the latest order's attacks on a unit.
    pub fn attacks_on(&self, unit: &str) -> Vec<(u8, u8)> {
        let attacks = self.events().filter_map(|event| match event {
            Event::Attacked { target, pool, defence, .. } if *target == self.id(unit) => {
                Some((pool.count(), defence.count()))
            }
            _ => None,
        });
        attacks.collect()
    }

    pub fn warnings(&self, action: &Action) -> String {
        self.preview(action).risks.into_iter().map(|risk| risk.text + "\n").collect()
    }

    pub fn markers(&self) -> Vec<Point> {
        self.game.table().markers.iter().map(|marker| marker.at).collect()
    }

    /// The points of Armor and Structure that a unit is short of full.
    pub fn lost(&self, unit: &str) -> u32 {
        let figurines = &self.game.table().miniature(self.id(unit)).figurines;
        let left: u32 = self.models(unit).into_iter().map(|(armor, structure)| u32::from(armor + structure)).sum();
        figurines.iter().map(|figurine| figurine.full.total()).sum::<u32>() - left
    }

    pub fn badges(&self, unit: &str) -> Vec<String> {
        self.game.table().badges(self.id(unit)).into_iter().map(|badge| badge.name).collect()
    }

    #[track_caller]
    pub fn stat(&self, unit: &str, name: &str) -> Figure {
        self.game.card(self.id(unit)).stats.into_iter().find(|stat| stat.name == name).expect("that figure").figure
    }

    /// The Short that a unit's card gives one of its weapons.
    #[track_caller]
    pub fn range(&self, unit: &str, weapon: &str) -> Option<f64> {
        let line = self.game.card(self.id(unit)).weapons.into_iter().find(|line| line.name == weapon);
        let traits = line.expect("that weapon").traits;
        traits.iter().find_map(|(name, _)| name.strip_prefix("Short ")?.trim_end_matches(" here").parse().ok())
    }
}
