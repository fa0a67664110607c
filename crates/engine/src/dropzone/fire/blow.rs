//! The dice of one attack on one model or piece, from the roll to hit to the last save.

use crate::dice::{Luck, Test};
use crate::game::chance_of;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Hits {
    /// So many dice, each of which hits on a number. From the second number it is a critical with no damage roll.
    Rolled {
        shots: u8,
        on: u8,
        destroys_on: Option<u8>,
    },
    Sure(u8),
    D3,
    D6,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Blow {
    pub hits: Hits,
    pub energy: u8,
    pub armour: u8,
    /// The Energy that each hit given up adds to another.
    pub focus: u8,
    /// A 6 always damages.
    pub penetrative: bool,
    pub criticals: bool,
    /// What a hit that damages does.
    pub devastator: u8,
    /// A critical adds a collateral token, and no damage.
    pub on_scenery: bool,
    /// Each die that damages is rolled again.
    pub hampered: bool,
    pub passive: Option<u8>,
    pub dodge: Option<u8>,
    /// It falls on the whole squad, whose most hurt model loses DP first.
    pub pooled: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Wounds {
    pub hits: u8,
    /// How many of them damaged.
    pub telling: u8,
    pub damage: u8,
    pub tokens: u8,
}

impl Blow {
    pub fn new(hits: Hits, energy: u8, armour: u8) -> Self {
        Self {
            hits,
            energy,
            armour,
            focus: 0,
            penetrative: false,
            criticals: true,
            devastator: 1,
            on_scenery: false,
            hampered: false,
            passive: None,
            dodge: None,
            pooled: false,
        }
    }

    /// The numbers that damage and that are a critical, with that much more Energy. A 7 is never.
    pub fn needs(&self, extra: u8) -> (u8, u8) {
        let need = |armour: u8| armour.saturating_sub(self.energy.saturating_add(extra)).clamp(2, 7);
        let critical = if self.criticals { need(self.armour.saturating_add(2)) } else { 7 };
        (need(self.armour).min(if self.penetrative { 6 } else { 7 }), critical)
    }

    fn critical_damage(&self) -> u8 {
        self.devastator.saturating_mul(if self.on_scenery || !self.criticals { 1 } else { 2 })
    }

    /// What one hit does on average before saves, counting no more than `most` from it.
    fn mean_of_a_hit(&self, extra: u8, most: u8) -> f64 {
        let ((damage_on, critical_on), usual) = (self.needs(extra), f64::from(self.devastator.min(most)));
        let mean = chance_of(damage_on) * usual
            + chance_of(critical_on) * (f64::from(self.critical_damage().min(most)) - usual);
        mean * if self.hampered { chance_of(damage_on) } else { 1.0 }
    }

    /// House rule: Focus is used in the way that does most. Gives groups of hits, each with the Energy that it gains.
    fn focused(&self, hits: u8) -> [(u8, u8); 2] {
        let keeping = |kept: u8| {
            let (each, over) = ((hits - kept) / kept, (hits - kept) % kept);
            [(over, (each + 1).saturating_mul(self.focus)), (kept - over, each.saturating_mul(self.focus))]
        };
        let ways = (1..=hits).filter(|_| self.focus > 0).map(keeping);
        let best = ways.max_by(|a, b| self.mean_of_groups(*a, u8::MAX).total_cmp(&self.mean_of_groups(*b, u8::MAX)));
        best.unwrap_or([(0, 0), (hits, 0)])
    }

    fn mean_of_groups(&self, groups: [(u8, u8); 2], most: u8) -> f64 {
        groups.into_iter().map(|(hits, extra)| f64::from(hits) * self.mean_of_a_hit(extra, most)).sum()
    }

    /// The damage to expect, counting no more than `most` from one hit. It is for choosing between shots.
    pub fn mean(&self, most: u8) -> f64 {
        let before_saves = match self.hits {
            Hits::Rolled { shots, on, .. } if self.focus > 0 => {
                let chances = (0..).zip(Test::new("", shots, on).chances());
                chances.map(|(hits, chance)| chance * self.mean_of_groups(self.focused(hits), most)).sum()
            }
            Hits::Rolled { shots, on, destroys_on } => {
                let sure = destroys_on.map_or(0.0, |need| chance_of(need.max(on)));
                let each = (chance_of(on) - sure) * self.mean_of_a_hit(0, most)
                    + sure * f64::from(self.critical_damage().min(most));
                f64::from(shots) * each
            }
            Hits::Sure(hits) => self.mean_of_groups(self.focused(hits), most),
            Hits::D3 => 2.0 * self.mean_of_a_hit(0, most),
            Hits::D6 => 3.5 * self.mean_of_a_hit(0, most),
        };
        [self.passive, self.dodge].into_iter().flatten().fold(before_saves, |mean, need| mean * (1.0 - chance_of(need)))
    }

    /// All but the target's saves.
    pub fn strike(&self, luck: &mut impl Luck) -> Wounds {
        let (hits, destroyers) = match self.hits {
            Hits::Rolled { shots, on, destroys_on } => {
                luck.graded(Test::new("to hit", shots, on), destroys_on.unwrap_or(7))
            }
            Hits::Sure(hits) => (hits, 0),
            Hits::D3 => (luck.d6("a D3 for hits").div_ceil(2), 0),
            Hits::D6 => (luck.d6("for hits"), 0),
        };
        let (mut telling, mut criticals) = (destroyers, destroyers);
        for (mut dice, extra) in self.focused(hits - destroyers) {
            let (damage_on, critical_on) = self.needs(extra);
            if damage_on > 6 {
                continue;
            }
            let mut purpose = "to damage";
            if self.hampered {
                (dice, purpose) = (luck.test(Test::new(purpose, dice, damage_on)), "again, for storming a building");
            }
            let (passes, high) = luck.graded(Test::new(purpose, dice, damage_on), critical_on);
            (telling, criticals) = (telling + passes, criticals + high);
        }
        let damage = (telling - criticals).saturating_mul(self.devastator);
        let damage = damage.saturating_add(criticals.saturating_mul(self.critical_damage()));
        Wounds { hits, telling, damage, tokens: if self.on_scenery { criticals } else { 0 } }
    }

    /// The damage that is left after the target's saves.
    pub fn unsaved(&self, damage: u8, luck: &mut impl Luck) -> u8 {
        let saves = [("its passive save", self.passive), ("to dodge", self.dodge)];
        saves.into_iter().fold(damage, |left, (purpose, need)| {
            left - need.map_or(0, |need| luck.test(Test::new(purpose, left, need)))
        })
    }
}
