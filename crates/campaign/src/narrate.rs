//! Each event in words, and who hears of it.

use crate::event::{Event, Means, Mood, News};
use crate::space::World;
use crate::state::{ArmyId, Embassy, Landing, Mission, Offer, Outcome, Seat, Site, Stance, State, Victory};
use farside_engine::environment::listed;

/// From the state before the event.
pub(crate) fn news(event: &Event, state: &State) -> Option<News> {
    let teller = Teller(state);
    teller.business(event).or_else(|| teller.statecraft(event)).or_else(|| teller.war(event))
}

/// An amount of money, to one place.
pub fn money(amount: f64) -> f64 {
    (amount * 10.0).round() / 10.0
}

fn told(text: String, about: impl IntoIterator<Item = (Seat, Mood)>) -> News {
    News { text, site: None, about: about.into_iter().collect(), public: false }
}

fn own(seat: Seat, text: String) -> News {
    told(text, [(seat, Mood::Routine)])
}

fn fortune(good: bool) -> Mood {
    if good { Mood::Good } else { Mood::Bad }
}

impl News {
    fn at(self, site: impl Into<Site>) -> Self {
        Self { site: Some(site.into()), ..self }
    }

    fn public(self) -> Self {
        Self { public: true, ..self }
    }
}

impl State {
    /// "steal from Mars".
    pub fn mission_in_words(&self, mission: Mission) -> String {
        match mission {
            Mission::Steal(victim) => format!("steal from {}", self.name(victim)),
            Mission::Sabotage(victim) => format!("sabotage the fleet of {}", self.name(victim)),
            Mission::Incite(world) => format!("raise a revolt on {world}"),
        }
    }

    pub fn verdict_in_words(&self, Outcome { winners, by }: &Outcome) -> String {
        let (names, s) = (listed(winners.iter().map(|seat| self.name(*seat)), "and"), ["s", ""][winners.len() / 2 % 2]);
        let worlds: usize = winners.iter().map(|seat| self.worlds_of(*seat).count()).sum();
        match (by, winners.first().map(|seat| self.standing(*seat))) {
            (Victory::Destiny, Some(first)) => {
                format!("{names} wins, with {} destiny against an aim of {}.", first.destiny, first.aim)
            }
            _ => format!("{names} win{s} by dominion, with {worlds} of the {} worlds.", World::COUNT),
        }
    }
}

struct Teller<'a>(&'a State);

impl Teller<'_> {
    fn army(&self, id: ArmyId) -> &str {
        self.0.army(id).map_or("army", |(_, army)| &army.name)
    }

    fn business(&self, event: &Event) -> Option<News> {
        let (state, name) = (self.0, |seat: Seat| self.0.name(seat));
        Some(match *event {
            Event::Earned { seat, amount } => own(seat, format!("{} earns {}.", name(seat), money(amount))),
            Event::TreasureFound { seat, amount } => {
                told(format!("{} digs up a treasure worth {amount}.", name(seat)), [(seat, Mood::Good)])
            }
            Event::Built { seat, site, ref forces, price } => {
                own(seat, format!("{} builds {} at {site}, for {}.", name(seat), forces.in_words(), money(price)))
                    .at(site)
            }
            Event::WorksBuilt { seat, price } => {
                own(seat, format!("{} builds works, for {}.", name(seat), money(price)))
            }
            Event::Refitted { seat, army, price } => {
                own(seat, format!("{} refits the {}, for {}.", name(seat), self.army(army), money(price)))
            }
            Event::OutpostBuilt { seat, site, level, .. } => {
                own(seat, format!("{} builds a {} at {site}.", name(seat), level.name())).at(site).public()
            }
            Event::OutpostRaided { seat, site, by, left } => {
                let left = left.map_or("nothing".into(), |level| format!("a {}", level.name()));
                let text = format!("{} raids the outpost of {} at {site}, and leaves {left}.", name(by), name(seat));
                told(text, [(seat, Mood::Bad), (by, Mood::Good)]).at(site).public()
            }
            Event::Departed { seat, from, to, ref load, turns: [_, arrives], .. } => {
                let forces = state.station(seat, from)?.forces.part(load).in_words();
                own(
                    seat,
                    format!("{} sends {forces} from {from} to {to}, to be there for turn {}.", name(seat), arrives + 1),
                )
            }
            Event::Recalled { convoy } => {
                let convoy = state.convoy(convoy)?;
                own(
                    convoy.owner,
                    format!("{} keeps {} at {}.", name(convoy.owner), convoy.forces.in_words(), convoy.from),
                )
            }
            Event::Arrived { convoy } => {
                let convoy = state.convoy(convoy)?;
                let (seat, site, armed) = (convoy.owner, convoy.to, !convoy.forces.armies.is_empty());
                let hosts = state.rivals(seat).filter(|host| state.holds_ground(*host, site));
                let hosts =
                    hosts.filter(|host| state.at_war(seat, *host) || (armed && state.ally(seat) != Some(*host)));
                let about = hosts.map(|host| (host, if state.at_war(seat, host) { Mood::Bad } else { Mood::Plain }));
                let text = format!("{} reaches {site} with {}.", name(seat), convoy.forces.in_words());
                told(text, about.chain([(seat, Mood::Plain)])).at(site)
            }
            _ => return None,
        })
    }

    fn statecraft(&self, event: &Event) -> Option<News> {
        let (state, name) = (self.0, |seat: Seat| self.0.name(seat));
        Some(match *event {
            Event::EnvoySent { seat, embassy } => own(
                seat,
                match embassy {
                    Some(Embassy::World { world, gifts }) => {
                        format!("{} sends its envoy to {world}{}.", name(seat), if gifts { ", with gifts" } else { "" })
                    }
                    Some(Embassy::Nation(host)) => format!("{} sends its envoy to {}.", name(seat), name(host)),
                    None => format!("{} calls its envoy home.", name(seat)),
                },
            ),
            Event::Proposed { offer: Offer { from, to, pact } } => {
                told(format!("{} offers {} {pact}.", name(from), name(to)), [(from, Mood::Routine), (to, Mood::Plain)])
            }
            Event::Answered { offer: Offer { from, to, pact }, accepted: false } => told(
                format!("{} refuses {pact} with {}.", name(to), name(from)),
                [(from, Mood::Bad), (to, Mood::Routine)],
            ),
            Event::StanceChanged { between: [one, other], stance } => {
                let (first, second) = (name(one), name(other));
                let (text, mood) = match (state.tie(one, other).stance, stance) {
                    (_, Stance::War) => (format!("{first} goes to war with {second}."), Mood::Bad),
                    (_, Stance::Alliance) => (format!("{first} and {second} are allies."), Mood::Good),
                    (Stance::Alliance, _) => (format!("{first} leaves its alliance with {second}."), Mood::Bad),
                    _ => (format!("{first} and {second} make peace."), Mood::Good),
                };
                told(text, [(one, if mood == Mood::Bad { Mood::Plain } else { mood }), (other, mood)]).public()
            }
            Event::PlotLaid { seat, plot } => own(
                seat,
                match plot {
                    Some(plot) => format!("{} sets its spies to {}.", name(seat), state.mission_in_words(plot.mission)),
                    None => format!("{} keeps its spies at home.", name(seat)),
                },
            ),
            Event::PlotTried { seat, victim, mission, need, roll } => {
                let (deed, dice) =
                    (state.mission_in_words(mission), format!("(rolled {roll}, needing {need} or less)"));
                if roll <= need {
                    told(format!("Spies of {} {deed} {dice}.", name(seat)), [(seat, Mood::Good), (victim, Mood::Bad)])
                } else {
                    let text = format!("Spies of {} are caught trying to {deed} {dice}.", name(seat));
                    told(text, [(seat, Mood::Bad), (victim, Mood::Good)])
                }
            }
            Event::Robbed { seat, by, amount } => told(
                format!("{} takes {} from {}.", name(by), money(amount), name(seat)),
                [(seat, Mood::Bad), (by, Mood::Good)],
            ),
            Event::ChangedHands { world, to, how, .. } => {
                let (loser, taker) = (state.owner(world), to.map_or("", name));
                let from = loser.map_or(String::new(), |loser| format!(" from {}", name(loser)));
                let text = match how {
                    Means::Treaty => format!("{world} joins {taker} by treaty."),
                    Means::Conquest => format!("{taker} takes {world}{from}."),
                    Means::Surrender => format!("{taker} takes {world}{from} without a fight."),
                    Means::Revolt => format!("{world} breaks away{from}."),
                };
                let losers = loser.into_iter().chain(state.suitors(world).map(|(suitor, _)| suitor));
                let about = to.map(|to| (to, Mood::Good)).into_iter().chain(losers.map(|loser| (loser, Mood::Bad)));
                told(text, about).at(world).public()
            }
            Event::Fell { seat } => {
                told(format!("{} has lost its last world, and falls.", name(seat)), [(seat, Mood::Bad)]).public()
            }
            Event::Ended { ref outcome } => {
                told(state.verdict_in_words(outcome), outcome.winners.iter().map(|seat| (*seat, Mood::Good))).public()
            }
            _ => return None,
        })
    }

    fn war(&self, event: &Event) -> Option<News> {
        let (state, name) = (self.0, |seat: Seat| self.0.name(seat));
        let both = |Landing { seat, world, .. }: Landing, own: Mood, other: Mood| {
            [(seat, own)].into_iter().chain(state.owner(world).map(|owner| (owner, other)))
        };
        Some(match *event {
            Event::Withdrew { seat, site, before } => {
                let text = format!("{} gives up the orbit of {site} to {}.", name(seat), name(before));
                told(text, [(seat, Mood::Bad), (before, Mood::Good)]).at(site)
            }
            Event::Fought { site, sides, strengths, need, roll } => {
                let [winner, loser] = if roll <= need { [0, 1] } else { [1, 0] };
                let (chance, roll) = if winner == 0 { (need, roll) } else { (100 - need.min(100), 101 - roll) };
                let text = format!(
                    "{} beats the fleet of {} at {site}, {:.0} against {:.0} (rolled {roll}, needing {chance} or less).",
                    name(sides[winner]),
                    name(sides[loser]),
                    strengths[winner],
                    strengths[loser],
                );
                told(text, [(sides[winner], Mood::Good), (sides[loser], Mood::Bad)]).at(site).public()
            }
            Event::SuperweaponTested { seat, name: ref weapon, need, roll } => {
                let fate = if roll <= need { "survives the defeat" } else { "is destroyed" };
                told(
                    format!("{weapon} {fate} (rolled {roll}, needing {need} or less)."),
                    [(seat, fortune(roll <= need))],
                )
            }
            Event::Lost { seat, site, ref load } => {
                let lost = state.station(seat, site)?.forces.part(load).in_words();
                let foes = state.foes_at(seat, site).map(|foe| (foe.owner, Mood::Good));
                told(format!("{} loses {lost} at {site}.", name(seat)), foes.chain([(seat, Mood::Bad)])).at(site)
            }
            Event::LandingOrdered { landing: Landing { seat, army, world } } => {
                own(seat, format!("{} orders the {} to land on {world}.", name(seat), self.army(army))).at(world)
            }
            Event::LandingCalledOff { landing: Landing { seat, world, .. }, ref why } => match why {
                Some(why) => told(format!("The landing on {world} is off: {why}."), [(seat, Mood::Bad)]).at(world),
                None => own(seat, format!("{} calls off the landing on {world}.", name(seat))),
            },
            Event::Landed { landing: landing @ Landing { seat, army, world }, .. } => {
                let text = format!("{} lands the {} on {world}.", name(seat), self.army(army));
                told(text, both(landing, Mood::Routine, Mood::Routine)).at(world)
            }
            Event::SkirmishEnded { landing: landing @ Landing { seat, world, .. }, won, score: [first, second] } => {
                let fate = if won { "wins the battle for" } else { "is thrown back from" };
                let text = format!("{} {fate} {world}, {first} to {second}.", name(seat));
                News { public: !won, ..told(text, both(landing, fortune(won), fortune(!won))).at(world) }
            }
            Event::ArmyFought { army, ref tolls, .. } => {
                let (station, army) = state.army(army)?;
                let mut after = army.roster.clone();
                after.suffer(tolls);
                let fallen =
                    after.units.iter().zip(&army.roster.units).filter(|(now, was)| now.is_lost() && !was.is_lost());
                let fallen = listed(fallen.map(|(unit, _)| &unit.name), "and");
                let kills = match tolls.iter().map(|toll| toll.kills).sum() {
                    1_u32 => "1 kill".into(),
                    kills => format!("{kills} kills"),
                };
                let text = format!(
                    "The {} makes {kills}, loses {}, and is at {:.0}% strength.",
                    army.name,
                    if fallen.is_empty() { "no unit" } else { &fallen },
                    after.condition() * 100.0,
                );
                told(text, [(station.owner, Mood::Plain)]).at(station.site)
            }
            _ => return None,
        })
    }
}
