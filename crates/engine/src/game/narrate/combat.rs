//! Attacks, and the harm that they do.

use super::{Line, Narrator, Tone, plain, possessive};
use crate::RulesetId;
use crate::game::{Event, Fate, Health, Mark};

impl Narrator<'_> {
    pub(super) fn combat(&self, event: &Event) -> Option<Line> {
        let Self { table, stage, rule, rule_name, .. } = *self;
        Some(match *event {
            Event::Fired { by, at, ref weapon, shots, ref accuracy, ref energy, ref armour, .. } => {
                let target = match at {
                    Mark::Model(unit, model) => self.model_of(unit, model),
                    Mark::Scenery(piece) => self.piece_name(piece),
                };
                let what = if accuracy.is_some() { "shot" } else { "hit" };
                let text = format!(
                    "{weapon} on {target}: {shots} {what}{}, E{energy} against Armour {armour}",
                    if shots == 1 { "" } else { "s" }
                );
                let sums = accuracy.iter().map(|need| ("to hit", need)).chain([("Energy", energy), ("Armour", armour)]);
                let sums = sums
                    .filter(|(_, figure)| figure.terms.len() > 1)
                    .map(|(name, figure)| format!("{name}: {}", figure.working()));
                let text = by.map_or(text.clone(), |(unit, _)| format!("{} {text}", possessive(table.name(unit))));
                Line {
                    side: by.map(|(unit, _)| table.side(unit)),
                    working: sums.reduce(|a, b| a + "; " + &b),
                    ..plain(Tone::Order, text)
                }
            }
            Event::ZoneDamaged { unit, zone, left } => self.about(
                unit,
                Tone::Detail,
                format!("has {left} DP left in its {}", format!("{zone:?}").to_lowercase()),
            ),
            Event::SceneryWorn { piece, lost, wear } => {
                let left = table
                    .first_stage()
                    .board
                    .scenery()
                    .get(piece)
                    .map_or(0, |piece| piece.fabric.dp.saturating_sub(wear.lost));
                let loss = if lost > 0 { format!("loses {lost} DP, leaving {left}, and ") } else { String::new() };
                let tokens = format!("{} collateral token{}", wear.tokens, if wear.tokens == 1 { "" } else { "s" });
                plain(Tone::Detail, format!("T{} {loss}has {tokens}", &self.piece_name(piece)[1..]))
            }
            Event::Collapsed { piece, ref ruin } => plain(
                Tone::Harm,
                format!("T{} {}", &self.piece_name(piece)[1..], if ruin.rough { "collapses" } else { "is destroyed" }),
            ),
            Event::Spotted { unit, spotter } => {
                self.about(spotter, Tone::Detail, format!("spots for {}", table.name(unit)))
            }
            Event::MineAnswered { mine, .. } if rule.is_some() => {
                plain(Tone::Environment, format!("{rule_name} sets off the mine at {}", mine.at))
            }
            Event::MineAnswered { mine, fired } => {
                let (side, (tone, what)) =
                    (table.side(mine.owner), if fired { (Tone::Order, "sets off") } else { (Tone::Detail, "holds") });
                Line {
                    side: Some(side),
                    ..plain(tone, format!("{} {what} the mine at {}", stage.sides[side], mine.at))
                }
            }
            Event::MineAttacked { unit, mine, ref weapon, ref pool, .. } => Line {
                working: (pool.terms.len() > 1).then(|| format!("dice: {}", pool.working())),
                ..self.about(unit, Tone::Order, format!("fires its {weapon} at the mine at {}", mine.at))
            },
            Event::Mended { unit, model, health } => {
                self.about_model(unit, model, Tone::Detail, format!("now has {}", remains(health, stage.ruleset)))
            }
            Event::LockedOn { unit, target } => {
                self.about(unit, Tone::Order, format!("locks on to {}", table.name(target)))
            }
            Event::FireDeclared { unit, ref attack, .. } => {
                let mut targets = vec![table.name(attack.target)];
                for name in attack.targets().map(|other| table.name(other)) {
                    if !targets.contains(&name) {
                        targets.push(name);
                    }
                }
                self.about(unit, Tone::Order, format!("engages {}", targets.join(" and ")))
            }
            Event::FireAnswered { unit, attack: Some(ref attack) } if stage.ruleset == RulesetId::Dropzone => {
                self.about(unit, Tone::Order, format!("will fire on {} as it flies by", table.name(attack.target)))
            }
            Event::FireAnswered { unit, attack: Some(_) } => self.about(unit, Tone::Order, "will return fire".into()),
            Event::FireAnswered { unit, attack: None } => self.about(unit, Tone::Detail, "holds its fire".into()),
            Event::Attacked { attacker, target, ref weapon, ref pool, ref defence, ref range, .. } => {
                let dice = if pool.count() == 1 { "die" } else { "dice" };
                let text = format!("{weapon} on {}: {pool} {dice}, evaded on {defence}+", table.name(target));
                let sums =
                    [("dice", pool), ("defence", defence)].into_iter().filter(|(_, figure)| figure.terms.len() > 1);
                let working = sums
                    .map(|(name, figure)| format!("{name}: {}", figure.working()))
                    .chain(range.iter().map(|range| format!("range: {range} in = {}", range.working())))
                    .reduce(|a, b| a + "; " + &b);
                let line = match attacker {
                    Some(unit) => Line {
                        side: Some(table.side(unit)),
                        ..plain(Tone::Order, format!("{} {text}", possessive(table.name(unit))))
                    },
                    None => plain(Tone::Order, text),
                };
                Line { working, ..line }
            }
            Event::Damaged { unit, model, lost, left } => {
                let leaving = if left.structure > 0 {
                    format!(", leaving {}", remains(left, stage.ruleset))
                } else {
                    String::new()
                };
                self.about_model(unit, model, Tone::Harm, format!("loses {}{leaving}", loss(lost, stage.ruleset)))
            }
            Event::CriticalDamage { unit, ref effect } => {
                self.about(unit, Tone::Harm, format!("takes critical damage: {effect}"))
            }
            Event::Collided { unit, with } => self.about(
                unit,
                Tone::Harm,
                format!("crashes into {}", with.map_or("the terrain", |other| table.name(other))),
            ),
            Event::Destroyed { unit, model, fate } => {
                let text = match fate {
                    Fate::Fell => "falls over the edge and is destroyed",
                    Fate::Flung => "is flung away and destroyed",
                    Fate::CrowdedOut => "has no room to deploy, and is lost",
                    Fate::Trapped => "is lost with its carrier",
                    Fate::Removed | Fate::Absent => "is taken off the table",
                    Fate::Wrecked => "is destroyed",
                };
                self.about_model(unit, model, Tone::Harm, text.into())
            }
            _ => return None,
        })
    }
}

fn loss(lost: Health, ruleset: RulesetId) -> String {
    match lost {
        Health { armor, structure: 0 } => format!("{armor} Armor"),
        Health { armor: 0, structure } => format!("{structure} {}", ruleset.words().structure),
        Health { armor, structure } => format!("{armor} Armor and {structure} Structure"),
    }
}

fn remains(left: Health, ruleset: RulesetId) -> String {
    match ruleset {
        RulesetId::SteelRift => format!("{} Armor, {} Structure", left.armor, left.structure),
        RulesetId::Dropzone => format!("{} DP", left.structure),
    }
}
