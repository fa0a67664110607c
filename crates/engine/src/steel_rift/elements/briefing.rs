//! What set-up says about each unit that the world dooms, and each piece of equipment that it disables.

use crate::environment::{Celsius, Equipment, Harm, Rule, listed};
use crate::game::{Concern, Notice, Rules, Source, UnitId};
use crate::steel_rift::SteelRift;
use crate::steel_rift::catalog::Trait;

impl SteelRift {
    pub(crate) fn briefing(&self) -> Vec<Notice> {
        let (table, stage) = (&self.table, &self.table.stage);
        let mut notices = Vec::new();
        for unit in table.units() {
            let about = |about, text| Notice { about, side: Some(table.side(unit)), text };
            notices.extend(self.wear(unit).map(|text| about(Concern::Doomed, text)));
            notices.extend(
                stage
                    .rules
                    .iter()
                    .filter_map(|rule| self.losses(unit, rule))
                    .map(|text| about(Concern::Disabled, text)),
            );
        }
        let caveats = stage
            .rules
            .iter()
            .filter_map(|rule| rule.caveat.as_ref())
            .filter(|(band, _)| band.holds_on(&stage.world, &stage.temperatures()));
        notices.extend(caveats.map(|(_, text)| Notice { about: Concern::Other, side: None, text: text.clone() }));
        notices
    }

    /// The points that a harm is sure to take from a unit.
    fn sure_damage(&self, unit: UnitId, harm: &Harm, temperature: Celsius) -> f64 {
        match harm {
            Harm::Damage(amount) | Harm::Structure(amount) => amount.of_pips(amount.dice().into()).floor(),
            Harm::Destroy | Harm::Fall => self.table.miniature(unit).figurines[0].full.total().into(),
            Harm::Save { on, otherwise }
                if self.need(unit, 0, on, Source { swath: None, temperature: Some(temperature) }) > 6 =>
            {
                otherwise.iter().map(|harm| self.sure_damage(unit, harm, temperature)).sum()
            }
            _ => 0.0,
        }
    }

    /// What a unit is sure to lose with each activation, even in the kindest part of the table.
    fn wear(&self, unit: UnitId) -> Option<String> {
        let (table, stage) = (&self.table, &self.table.stage);
        let tolls = stage.temperatures().into_iter().map(|temperature| {
            let each = table.exposures(unit, [temperature; 2]).map(|(rule, effects, felt)| {
                let everywhere = effects.iter().filter(|effect| effect.who.iter().all(|filter| filter.is_fixed()));
                let sure = everywhere.filter(|effect| table.matches(unit, rule, &effect.who));
                (rule, sure.map(|effect| self.sure_damage(unit, &effect.what, felt)).sum::<f64>())
            });
            each.filter(|(_, points)| *points > 0.0).collect::<Vec<_>>()
        });
        let tolls: Vec<Vec<(&Rule, f64)>> = tolls.collect();
        let least = tolls.iter().map(|toll| toll.iter().map(|(_, points)| points).sum::<f64>()).reduce(f64::min)?;
        if least == 0.0 || self.is_off_table(unit) {
            return None;
        }
        let mut rules: Vec<&str> = tolls.iter().flatten().map(|(rule, _)| rule.id.as_str()).collect();
        rules.sort_unstable();
        rules.dedup();
        let lasts = (f64::from(self.condition(unit).points()) / least).ceil();
        let fate = match lasts {
            _ if lasts > stage.mission.rounds.into() => String::new(),
            1.0 => "is doomed: it cannot outlast one activation, and ".into(),
            _ => format!("is doomed: it cannot outlast {lasts} activations, and "),
        };
        let (name, rules) = (table.name(unit), rules.join(", "));
        Some(format!("{name} {fate}takes at least {least} damage with each activation, wherever it is ({rules})."))
    }

    fn losses(&self, unit: UnitId, rule: &Rule) -> Option<String> {
        let (name, disables) = (self.table.name(unit), |equipment| rule.disables.contains(&equipment));
        if self.is_off_table(unit) {
            return disables(Equipment::Designators)
                .then(|| format!("{name} cannot be called, for want of a designator ({}).", rule.id));
        }
        let grants = self.grants(unit, |ability| ability.equipment().filter(|equipment| disables(*equipment)));
        let mut lost: Vec<String> = grants.map(|(grant, _)| format!("its {}", grant.name)).collect();
        let smart = self.arms(unit).filter(|(_, weapon)| weapon.is(Trait::Smart) && disables(Equipment::Smart));
        lost.extend(smart.map(|(_, weapon)| format!("Smart on its {}", weapon.name)));
        lost.dedup();
        (!lost.is_empty()).then(|| format!("{name} cannot use {} ({}).", listed(lost, "or"), rule.id))
    }
}
