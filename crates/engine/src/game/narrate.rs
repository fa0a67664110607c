//! Events and decisions in words, the same in the window and the terminal.

use super::{
    Berth, BySide, Event, Fate, Gait, Health, LinkKind, Mark, News, Record, Side, Status, Table, UnitId, Verb,
};
use crate::environment::{Marker, Rule};
use crate::figure::tidy;
use crate::geometry::Inches;
use crate::{RulesetId, board::Scenery};
use std::fmt;

/// A flight shorter than this only takes off or lands, which is said by itself.
const STILL: f64 = 0.05;

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub tone: Tone,
    /// Whose doing or lot it is.
    pub side: Option<Side>,
    pub text: String,
    pub dice: Vec<Die>,
    /// The arithmetic behind it.
    pub working: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Heading,
    Order,
    Detail,
    Harm,
    Environment,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Die {
    pub face: u8,
    /// None where there is no number to meet.
    pub passed: Option<bool>,
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.text)?;
        if !self.dice.is_empty() {
            write!(f, " [{}]", self.dice.iter().map(|die| die.face.to_string()).collect::<Vec<_>>().join(" "))?;
        }
        self.working.iter().try_for_each(|working| write!(f, " ({working})"))
    }
}

/// None for book-keeping that a reader does not need. The table is as it was after the event, or any time later.
pub fn narrate(record: &Record, table: &Table) -> Option<Line> {
    let stage = &table.stage;
    let rule = record.rule.as_ref().and_then(|id| stage.rule(id));
    let (marker, rule_name) = rule.map_or(("Hazard", "A rule"), |rule| (rule.agent(), &rule.name));
    let plain = |tone, text: String| Line { tone, side: None, text, dice: Vec::new(), working: None };
    let about = |unit: UnitId, tone, text: String| Line {
        side: Some(table.side(unit)),
        ..plain(tone, format!("{} {text}", table.name(unit)))
    };
    let model_of = |unit: UnitId, model: usize| match &table.miniature(unit).figurines[..] {
        [_] => table.name(unit).to_owned(),
        figurines => format!("{} {} {}", possessive(table.name(unit)), figurines[model].kind, model + 1),
    };
    let about_model = |unit: UnitId, model, tone, text: String| Line {
        side: Some(table.side(unit)),
        ..plain(tone, format!("{} {text}", model_of(unit, model)))
    };
    let piece_name =
        |piece: usize| table.first_stage().board.scenery().get(piece).map_or("the wreck".into(), Scenery::name);
    let (loss, remains) = (|lost| loss(lost, stage.ruleset), |left| remains(left, stage.ruleset));
    let shown = |dice: &[u8], need: Option<u8>| {
        dice.iter().map(|&face| Die { face, passed: need.map(|need| face >= need) }).collect()
    };
    Some(match record.event {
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
                Some(unit) => about(unit, Tone::Detail, text),
                None if rule.is_none() => plain(Tone::Detail, format!("Roll {purpose}{result}")),
                None => plain(Tone::Detail, format!("{marker} {text}")),
            };
            Line { dice: shown(dice, need), ..line }
        }
        Event::Initiative { dice, command, winner } => {
            let text = winner.map_or("The roll for initiative is tied".into(), |side| {
                format!("{} wins the initiative", stage.sides[side])
            });
            let working =
                (command != BySide::default()).then(|| format!("Command Values {} and {}", command.0[0], command.0[1]));
            Line { side: winner, dice: shown(&dice, None), working, ..plain(Tone::Order, text) }
        }
        Event::GroupBegan { unit } => {
            let (side, group) = (table.side(unit), table.miniature(unit).group.as_deref().unwrap_or("its auxiliaries"));
            Line { side: Some(side), ..plain(Tone::Order, format!("{} activates {group}", stage.sides[side])) }
        }
        Event::Passed { side } if stage.ruleset == RulesetId::Dropzone => {
            Line { side: Some(side), ..plain(Tone::Order, format!("{} hands over the first go", stage.sides[side])) }
        }
        Event::Garrisoned { unit, post } => {
            let place = post.wall.map_or("the centre".into(), |wall| format!("the {wall} wall"));
            about(unit, Tone::Order, format!("takes {place} of {}", piece_name(post.building)))
        }
        Event::Withdrew { unit, berth: Berth::Aboard(carrier), .. } => {
            about(unit, Tone::Order, format!("gets into {}", table.name(carrier)))
        }
        Event::Withdrew { unit, .. } => about(unit, Tone::Detail, "is In Readiness".into()),
        Event::Fired { by, at, ref weapon, shots, ref accuracy, ref energy, ref armour, .. } => {
            let target = match at {
                Mark::Model(unit, model) => model_of(unit, model),
                Mark::Scenery(piece) => piece_name(piece),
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
        Event::ZoneDamaged { unit, zone, left } => {
            about(unit, Tone::Detail, format!("has {left} DP left in its {}", format!("{zone:?}").to_lowercase()))
        }
        Event::SceneryWorn { piece, lost, wear } => {
            let left = table
                .first_stage()
                .board
                .scenery()
                .get(piece)
                .map_or(0, |piece| piece.fabric.dp.saturating_sub(wear.lost));
            let loss = if lost > 0 { format!("loses {lost} DP, leaving {left}, and ") } else { String::new() };
            let tokens = format!("{} collateral token{}", wear.tokens, if wear.tokens == 1 { "" } else { "s" });
            plain(Tone::Detail, format!("T{} {loss}has {tokens}", &piece_name(piece)[1..]))
        }
        Event::Collapsed { piece, ref ruin } => plain(
            Tone::Harm,
            format!("T{} {}", &piece_name(piece)[1..], if ruin.rough { "collapses" } else { "is destroyed" }),
        ),
        Event::Objective { objective, news } => {
            let name = &stage.objectives[objective].name;
            match news {
                News::Found(unit) => about(unit, Tone::Order, format!("finds {name}")),
                News::Taken(unit) => about(unit, Tone::Order, format!("takes {name}")),
                News::TakenHome(unit) => about(unit, Tone::Order, format!("brings {name} home")),
                News::Dropped(at) => plain(Tone::Order, format!("{name} lies unclaimed at {at}")),
                News::Destroyed => plain(Tone::Harm, format!("{name} is lost")),
            }
        }
        Event::Awarded { side, objective, points, ref why } => {
            let text = format!("{} scores {points} for {}: {why}", stage.sides[side], stage.objectives[objective].name);
            Line { side: Some(side), ..plain(Tone::Order, text) }
        }
        Event::BearingDrawn { bearing } => plain(Tone::Detail, format!("Random bearing: {bearing}")),
        Event::ActivationBegan { unit, overdrive: true, .. } => about(unit, Tone::Order, "goes into Overdrive".into()),
        Event::ActivationBegan { unit, staggered: true, .. } => about(
            unit,
            Tone::Order,
            format!(
                "activates Staggered: {}",
                if stage.ruleset == RulesetId::Dropzone { "one action" } else { "one order, and not Move" }
            ),
        ),
        Event::Moved { unit, gait, ref tracks, facing, length, ref limit } => {
            let to = tracks[0].end();
            let (tone, text) = match gait {
                Gait::Deploy => (Tone::Order, format!("deploys at {to}")),
                Gait::Walk => (Tone::Order, format!("moves {length} to {to}, facing {facing}")),
                Gait::Jump => (Tone::Order, format!("jumps {length} to {to}, facing {facing}")),
                Gait::Fly if length.0 < STILL && stage.ruleset == RulesetId::Dropzone => return None,
                Gait::Fly => (Tone::Order, format!("flies {length} to {to}")),
                Gait::Shoved => (Tone::Harm, format!("is shoved {length} to {to}")),
                Gait::Muster if stage.ruleset == RulesetId::Dropzone => {
                    (Tone::Order, format!("gets out, and goes to {to}"))
                }
                Gait::Muster => (Tone::Order, format!("musters at {to}")),
                Gait::Placed => (Tone::Detail, format!("is put at {to}")),
                Gait::Dragged => (Tone::Harm, format!("is dragged {length} to {to}")),
                Gait::Thrown => (Tone::Harm, format!("is thrown {length} to {to}")),
                Gait::Fled => (Tone::Harm, format!("scrambles out to {to}")),
                Gait::Dropped => (Tone::Order, format!("comes down at {to}")),
                Gait::Yield => (Tone::Detail, format!("gives way, to {to}")),
            };
            let modified = limit.as_ref().filter(|limit| limit.terms.len() > 1);
            Line {
                working: modified.map(|limit| format!("limit {limit} = {}", limit.working())),
                ..about(unit, tone, text)
            }
        }
        Event::Turned { unit, facing } => about(unit, Tone::Harm, format!("is turned to face {facing}")),
        Event::OrderTaken { unit, verb: Verb::Boost, .. } => about(unit, Tone::Order, "fires its Nitro Boost".into()),
        Event::OrderTaken { unit, verb: Verb::Plow, .. } => about(unit, Tone::Order, "plows through".into()),
        Event::OrderTaken { unit, verb: Verb::Dash, .. } => about(unit, Tone::Order, "dashes".into()),
        Event::Used { unit, verb: Verb::Vent, .. } => {
            about(unit, Tone::Order, "vents coolant, and is no longer Redlined".into())
        }
        Event::Restocked { unit, ref name, .. } => about(unit, Tone::Order, format!("gets back a use of its {name}")),
        Event::Commanded { unit, by } => about(by, Tone::Order, format!("commands {} to shift", table.name(unit))),
        Event::Spotted { unit, spotter } => about(spotter, Tone::Detail, format!("spots for {}", table.name(unit))),
        Event::Linked { link } => {
            about(link.to, Tone::Harm, format!("is {} by {}", link.kind.words().0, table.name(link.from)))
        }
        Event::Unlinked { link } if link.kind == LinkKind::Tether => {
            about(link.to, Tone::Detail, format!("is free of {} tether", possessive(table.name(link.from))))
        }
        Event::TokenPlaced { token } if token.granted => {
            plain(Tone::Detail, format!("The referee places the {} at {}", token.kind, token.at))
        }
        Event::TokenPlaced { token } => {
            about(token.owner, Tone::Order, format!("places a {} at {}", token.kind, token.at))
        }
        Event::TokenMoved { token, to } => {
            plain(Tone::Order, format!("The {} at {} moves to {to}", token.kind, token.at))
        }
        Event::TokenRemoved { token } => plain(Tone::Detail, format!("The {} at {} is gone", token.kind, token.at)),
        Event::MineAnswered { mine, .. } if rule.is_some() => {
            plain(Tone::Environment, format!("{rule_name} sets off the mine at {}", mine.at))
        }
        Event::MineAnswered { mine, fired } => {
            let (side, (tone, what)) =
                (table.side(mine.owner), if fired { (Tone::Order, "sets off") } else { (Tone::Detail, "holds") });
            Line { side: Some(side), ..plain(tone, format!("{} {what} the mine at {}", stage.sides[side], mine.at)) }
        }
        Event::MineAttacked { unit, mine, ref weapon, ref pool, .. } => Line {
            working: (pool.terms.len() > 1).then(|| format!("dice: {}", pool.working())),
            ..about(unit, Tone::Order, format!("fires its {weapon} at the mine at {}", mine.at))
        },
        Event::Mended { unit, model, health } => {
            about_model(unit, model, Tone::Detail, format!("now has {}", remains(health)))
        }
        Event::Ruled { ref text } => plain(Tone::Environment, format!("The referee {text}")),
        Event::Joined { ref recruits } => {
            let names: Vec<&str> = recruits.miniatures().map(|miniature| miniature.name.as_str()).collect();
            plain(Tone::Detail, format!("Joining the game: {}", names.join(", ")))
        }
        Event::RuleAdded { ref rule } => plain(Tone::Environment, format!("Now in force: {}", rule.name)),
        Event::LockedOn { unit, target } => about(unit, Tone::Order, format!("locks on to {}", table.name(target))),
        Event::FireDeclared { unit, ref attack, .. } => {
            let mut targets = vec![table.name(attack.target)];
            for name in attack.targets().map(|other| table.name(other)) {
                if !targets.contains(&name) {
                    targets.push(name);
                }
            }
            about(unit, Tone::Order, format!("engages {}", targets.join(" and ")))
        }
        Event::FireAnswered { unit, attack: Some(ref attack) } if stage.ruleset == RulesetId::Dropzone => {
            about(unit, Tone::Order, format!("will fire on {} as it flies by", table.name(attack.target)))
        }
        Event::FireAnswered { unit, attack: Some(ref attack) } if stage.ruleset == RulesetId::Dropzone => {
            about(unit, Tone::Order, format!("will fire on {} as it flies by", table.name(attack.target)))
        }
        Event::FireAnswered { unit, attack: Some(_) } => about(unit, Tone::Order, "will return fire".into()),
        Event::FireAnswered { unit, attack: None } => about(unit, Tone::Detail, "holds its fire".into()),
        Event::Attacked { attacker, target, ref weapon, ref pool, ref defence, ref range, .. } => {
            let dice = if pool.count() == 1 { "die" } else { "dice" };
            let text = format!("{weapon} on {}: {pool} {dice}, evaded on {defence}+", table.name(target));
            let sums = [("dice", pool), ("defence", defence)].into_iter().filter(|(_, figure)| figure.terms.len() > 1);
            let working = sums
                .chain(range.iter().map(|range| ("range", range)))
                .map(|(name, figure)| format!("{name}: {}", figure.working()))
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
            let leaving = if left.structure > 0 { format!(", leaving {}", remains(left)) } else { String::new() };
            about_model(unit, model, Tone::Harm, format!("loses {}{leaving}", loss(lost)))
        }
        Event::CriticalDamage { unit, ref effect } => {
            about(unit, Tone::Harm, format!("takes critical damage: {effect}"))
        }
        Event::Collided { unit, with } => {
            about(unit, Tone::Harm, format!("crashes into {}", with.map_or("the terrain", |other| table.name(other))))
        }
        Event::Marked { unit, status: Status::Landed } => about(unit, Tone::Order, "lands".into()),
        Event::Unmarked { unit, status: Status::Landed } => about(unit, Tone::Order, "takes off".into()),
        Event::Marked { unit, status } if status != Status::Activated => {
            about(unit, if status.is_harmful() { Tone::Harm } else { Tone::Detail }, format!("is {status}"))
        }
        Event::Destroyed { unit, model, fate } => {
            let text = match fate {
                Fate::Fell => "falls over the edge and is destroyed",
                Fate::Flung => "is flung away and destroyed",
                Fate::CrowdedOut => "has no room to deploy, and is lost",
                Fate::Trapped => "is lost with its carrier",
                Fate::Removed => "is taken off the table",
                Fate::Wrecked => "is destroyed",
            };
            about_model(unit, model, Tone::Harm, text.into())
        }
        Event::EdgeChosen { edge } => plain(Tone::Environment, format!("{} will come from the {edge}", rule_name)),
        Event::HazardPlaced { marker: id, at, heading } => {
            let placed = |rule: &Rule| {
                Some(rule.hazard.as_ref()?.whereabouts(&Marker::new(id, rule.id.clone(), at, heading), table.board()))
            };
            plain(
                Tone::Environment,
                format!("{marker} appears {}", rule.and_then(placed).unwrap_or(format!("at {at}"))),
            )
        }
        Event::HazardWidened { flanks: [left, right], .. } => {
            plain(Tone::Environment, format!("{marker} reaches {left} in to its left and {right} in to its right"))
        }
        Event::HazardMoved { at, .. } => plain(Tone::Environment, format!("{marker} moves to {at}")),
        Event::HazardResized { marker: id, .. } => {
            let resized = table.markers.iter().find(|marker| marker.id == id)?;
            let reach = Inches(rule?.hazard.as_ref()?.reach(resized, table.board()));
            plain(Tone::Environment, format!("{marker} now reaches {reach} from its middle"))
        }
        Event::HazardRemoved { .. } => plain(Tone::Environment, format!("{marker} is gone")),
        Event::HazardStruck { unit } => plain(Tone::Environment, format!("{marker} catches {}", table.name(unit))),
        Event::FlightTested { unit, model, need, passed } => {
            let (tone, lot) = if passed { (Tone::Detail, "stays up") } else { (Tone::Harm, "goes down") };
            about_model(unit, model, tone, format!("needed {need}, and {lot}"))
        }
        Event::TileDrawn { tile, among } => {
            plain(Tone::Detail, format!("{marker} draws place {} of {among}", tile.saturating_add(1)))
        }
        Event::Exposed { unit, temperature } => {
            let at = temperature.map_or(String::new(), |temperature| format!(" at {temperature}"));
            plain(Tone::Environment, format!("{rule_name} acts on {}{at}", table.name(unit)))
        }
        Event::GroundMet { unit, ground, ending } => {
            about(unit, Tone::Environment, format!("{} {ground}", if ending { "is on" } else { "crosses" }))
        }
        Event::GroundChanged { ref tiles, ground } => plain(
            Tone::Environment,
            format!("{rule_name}: the ground at {} becomes {ground}", tiles.get(tiles.len() / 2)?),
        ),
        Event::Shrugged { unit } => {
            about(unit, Tone::Environment, format!("ignores a point of Redline damage ({rule_name})"))
        }
        Event::Scored { side, objective, tons } => {
            let (name, objective) = (&stage.sides[side], &stage.objectives[objective].name);
            let text = format!("{name} scores {objective}, {} t to {} t", tidy(tons[side]), tidy(tons[side.other()]));
            Line { side: Some(side), ..plain(Tone::Order, text) }
        }
        Event::Rewound { orders } => plain(Tone::Heading, format!("Rewound past a roll; orders taken back: {orders}")),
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

/// "Anvil's", but "Scouts'".
pub fn possessive(name: &str) -> String {
    format!("{name}'{}", if name.ends_with(['s', 'S']) { "" } else { "s" })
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
