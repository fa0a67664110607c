//! Rounds, turns, dice, scoring and the referee.

use super::{Line, Narrator, Tone, plain, shown};
use crate::RulesetId;
use crate::figure::tidy;
use crate::game::{BySide, Event, News};

impl Narrator<'_> {
    pub(super) fn frame(&self, event: &Event) -> Option<Line> {
        let Self { table, stage, rule, marker, .. } = *self;
        Some(match *event {
            Event::RoundBegan { round } => plain(Tone::Heading, format!("Round {round}")),
            Event::RolledOff { ref purpose, dice } => {
                let text = match BySide(dice).leader() {
                    Some(side) => format!("{} wins the roll {purpose}", stage.sides[side]),
                    None => format!("The roll {purpose} is tied"),
                };
                Line { side: BySide(dice).leader(), dice: shown(&dice, None), ..plain(Tone::Order, text) }
            }
            Event::Rolled { unit, ref purpose, ref dice, need, total } => {
                let result = match (need, total) {
                    (Some(need), _) => {
                        format!(" on {need}+: {} of {}", dice.iter().filter(|face| **face >= need).count(), dice.len())
                    }
                    (None, Some(total)) => format!(": {total}"),
                    (None, None) => String::new(),
                };
                let text = format!("rolls {purpose}{result}");
                let line = match unit {
                    Some(unit) => self.about(unit, Tone::Detail, text),
                    None if rule.is_none() => plain(Tone::Detail, format!("Roll {purpose}{result}")),
                    None => plain(Tone::Detail, format!("{marker} {text}")),
                };
                Line { dice: shown(dice, need), ..line }
            }
            Event::Initiative { dice, command, winner } => {
                let text = winner.map_or("The roll for initiative is tied".into(), |side| {
                    format!("{} wins the initiative", stage.sides[side])
                });
                let working = (command != BySide::default())
                    .then(|| format!("Command Values {} and {}", command.0[0], command.0[1]));
                Line { side: winner, dice: shown(&dice, None), working, ..plain(Tone::Order, text) }
            }
            Event::GroupBegan { unit } => {
                let (side, group) =
                    (table.side(unit), table.miniature(unit).group.as_deref().unwrap_or("its auxiliaries"));
                Line { side: Some(side), ..plain(Tone::Order, format!("{} activates {group}", stage.sides[side])) }
            }
            Event::Passed { side } if stage.ruleset == RulesetId::Dropzone => Line {
                side: Some(side),
                ..plain(Tone::Order, format!("{} hands over the first go", stage.sides[side]))
            },
            Event::Objective { objective, news } => {
                let name = &stage.objectives[objective].name;
                match news {
                    News::Found(unit) => self.about(unit, Tone::Order, format!("finds {name}")),
                    News::Taken(unit) => self.about(unit, Tone::Order, format!("takes {name}")),
                    News::TakenHome(unit) => self.about(unit, Tone::Order, format!("brings {name} home")),
                    News::Dropped(at) => plain(Tone::Order, format!("{name} lies unclaimed at {at}")),
                    News::Destroyed => plain(Tone::Harm, format!("{name} is lost")),
                }
            }
            Event::Awarded { side, objective, points, ref why } => {
                let text =
                    format!("{} scores {points} for {}: {why}", stage.sides[side], stage.objectives[objective].name);
                Line { side: Some(side), ..plain(Tone::Order, text) }
            }
            Event::BearingDrawn { bearing } => plain(Tone::Detail, format!("Random bearing: {bearing}")),
            Event::ActivationBegan { unit, overdrive: true, .. } => {
                self.about(unit, Tone::Order, "goes into Overdrive".into())
            }
            Event::ActivationBegan { unit, staggered: true, .. } => self.about(
                unit,
                Tone::Order,
                format!(
                    "activates Staggered: {}",
                    if stage.ruleset == RulesetId::Dropzone { "one action" } else { "one order, and not Move" }
                ),
            ),
            Event::Ruled { ref text } => plain(Tone::Environment, format!("The referee {text}")),
            Event::Joined { ref recruits } => {
                let names: Vec<&str> = recruits.miniatures().map(|miniature| miniature.name.as_str()).collect();
                plain(Tone::Detail, format!("Joining the game: {}", names.join(", ")))
            }
            Event::Scored { side, objective, tons } => {
                let (name, objective) = (&stage.sides[side], &stage.objectives[objective].name);
                let text =
                    format!("{name} scores {objective}, {} t to {} t", tidy(tons[side]), tidy(tons[side.other()]));
                Line { side: Some(side), ..plain(Tone::Order, text) }
            }
            Event::Branched { orders } => {
                plain(Tone::Heading, format!("A new branch, with new dice; orders left behind: {orders}"))
            }
            Event::Rewound { orders } => {
                plain(Tone::Heading, format!("Rewound past a roll; orders taken back: {orders}"))
            }
            Event::GameOver { winner, score, .. } => {
                let side = winner.unwrap_or_default();
                let result = winner.map_or("A draw".into(), |side| format!("{} wins", stage.sides[side]));
                let how = match winner.filter(|side| table.wiped_out(side.other())) {
                    Some(_) => format!("{} has no units left", stage.sides[side.other()]),
                    None => format!("{} to {}", score[side], score[side.other()]),
                };
                plain(Tone::Heading, format!("{result}: {how}"))
            }
            _ => return None,
        })
    }
}
