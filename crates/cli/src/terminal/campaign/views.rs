//! A campaign as text.

use crate::{columns::aligned, terminal::Objection};
use farside_campaign::space::World;
use farside_campaign::state::{Embassy, Phase, Seat, Stance, State};
use farside_campaign::{Campaign, DOMINION, Odds, Order, money, turns_in_words};
use farside_engine::figure::Detail::Explained;

fn table(heading: &str, rows: impl Iterator<Item = Vec<String>>) -> String {
    let heading = heading.split(' ').map(String::from).collect();
    aligned(&std::iter::once(heading).chain(rows).collect::<Vec<_>>()).join("\n")
}

pub fn question(campaign: &Campaign) -> String {
    let (state, name) = (campaign.state(), campaign.due().map_or("", |seat| campaign.state().name(seat)));
    format!("[Turn {} of {}] {name}: {}", state.turn, state.turns, super::choices(&state.phase))
}

/// What a decision is taken from.
pub fn briefing(campaign: &Campaign, seat: Seat) -> String {
    let state = campaign.state();
    match state.phase {
        Phase::Standoff { site, sides, .. } => {
            let odds = state.odds(site, [seat, sides[usize::from(sides[0] == seat)]], Explained);
            let leaving = state.house.fleets.withdrawal_loses * 100.0;
            format!("\nFleets meet at {site}.\n{}\nWithdrawing loses {leaving:.0}%.", battle(state, &odds))
        }
        Phase::Invasion { landing, .. } => {
            let notices = campaign.skirmish().into_iter().flat_map(|session| &session.game().table().stage.notices);
            let notices: String = notices.map(|notice| format!("\n{notice}")).collect();
            format!("\n{} invades {}, in {}.{notices}", state.name(landing.seat), landing.world, state.game)
        }
        _ => format!("\n{}\n{}", status(campaign, seat), counsel(campaign, seat)),
    }
}

fn battle(state: &State, Odds { sides, strengths, need, losses }: &Odds) -> String {
    let side = |at: usize| {
        let name = sides[at].first().map_or("", |seat| state.name(*seat));
        format!("{name}: {:.0} ({})", strengths[at].value, strengths[at].working())
    };
    let [winning, beaten] = losses[0].map(|share| share * 100.0);
    format!(
        "{}\n{}\nYou win {need} times in 100, losing {winning:.0}% of your ships; beaten, {beaten:.0}%.",
        side(0),
        side(1)
    )
}

pub fn status(campaign: &Campaign, seat: Seat) -> String {
    let state = campaign.state();
    let (power, income, upkeep, standing) =
        (state.power(seat), state.income(seat, Explained), state.upkeep(seat), state.standing(seat));
    let envoy = match power.embassy {
        Some(Embassy::World { world, gifts }) => {
            format!("at {world}, which joins in {}", turns_in_words(state.turns_to_court(seat, world, gifts)))
        }
        Some(Embassy::Nation(host)) => format!("with {}", state.name(host)),
        None => "at home".into(),
    };
    let spies = power
        .plot
        .map_or("at home".into(), |plot| format!("to {} in turn {}", state.mission_in_words(plot.mission), plot.due));
    format!(
        "Funds {}, income {} ({}). Forces {:.0} of {:.0} support.\nDestiny {} of {}. Worlds {} of {DOMINION}. Envoy {envoy}. Spies {spies}.",
        power.funds.floor(),
        money(income.value),
        income.working(),
        upkeep.forces,
        upkeep.support,
        standing.destiny,
        standing.aim,
        state.bloc_worlds(seat),
    )
}

pub fn report(campaign: &Campaign, seat: Seat) -> String {
    let lines: Vec<&str> = campaign.report(seat).into_iter().map(|(_, news)| news.text.as_str()).collect();
    if lines.is_empty() { "There is no news.".into() } else { lines.join("\n") }
}

pub fn counsel(campaign: &Campaign, _: Seat) -> String {
    let each = campaign
        .counsel()
        .into_iter()
        .zip(1..)
        .map(|(advice, number)| format!("{number}. {}. {}", advice.title, advice.why));
    each.reduce(|all, next| format!("{all}\n{next}")).unwrap_or("Your council has no advice.".into())
}

pub fn worlds(campaign: &Campaign, seat: Seat) -> String {
    let state = campaign.state();
    let row = |world: World| {
        let suitors = state.suitors(world).map(|(suitor, turns)| format!("{} in {turns}", state.name(suitor)));
        vec![
            world.id().into(),
            state.worth(world).to_string(),
            state.owner(world).map_or("-", |owner| state.name(owner)).into(),
            format!("{:.0}", state.militia(world, Some(seat), Explained).value),
            suitors.collect::<Vec<_>>().join(", "),
        ]
    };
    let worlds = farside_campaign::state::Site::places().flat_map(|site| site.worlds());
    table("world worth owner militia joins", worlds.map(row))
}

pub fn fleets(campaign: &Campaign, seat: Seat) -> String {
    let state = &campaign.state().seen_by(seat);
    let in_orbit = state.stations.iter().map(|station| (station.owner, station.site.id().into(), &station.forces));
    let under_way = state.convoys.iter().map(|convoy| {
        (convoy.owner, format!("to {}, for turn {}", convoy.to.id(), convoy.arrives + 1), &convoy.forces)
    });
    let mut fleets: Vec<(Seat, String, _)> = in_orbit.chain(under_way).collect();
    fleets.sort_by_key(|(owner, ..)| (*owner != seat, *owner));
    let row = |(owner, at, forces): (Seat, String, _)| {
        let strength = state.strength(owner, forces, &[], Explained).value;
        vec![state.name(owner).into(), at, format!("{strength:.0}"), forces.in_words()]
    };
    table("nation where strength forces", fleets.into_iter().map(row))
}

pub fn armies(campaign: &Campaign, seat: Seat) -> String {
    let each = campaign.state().armies(seat).map(|army| {
        let units = army.roster.units.iter().map(|unit| {
            let health =
                if unit.is_lost() { "lost".into() } else { format!("{}/{}", unit.health().0, unit.health().1) };
            vec![unit.name.clone(), unit.kind.clone(), health, unit.kills.to_string()]
        });
        format!("{}, at {:.0}%\n{}", army.name, army.roster.condition() * 100.0, table("unit kind health kills", units))
    });
    each.reduce(|all, next| format!("{all}\n\n{next}")).unwrap_or("You have no army.".into())
}

pub fn nations(campaign: &Campaign) -> String {
    let state = campaign.state();
    let rows = state.standings().into_iter().map(|standing| {
        let seat = standing.seat;
        let ties = state.rivals(seat).filter_map(|other| match state.tie(seat, other).stance {
            Stance::Peace => None,
            Stance::War => Some(format!("at war with {}", state.name(other))),
            Stance::Alliance => Some(format!("allied with {}", state.name(other))),
        });
        vec![
            state.name(seat).into(),
            format!("{} of {}", standing.destiny, standing.aim),
            standing.worlds.to_string(),
            format!("{:.0}", state.navy(seat).abs()),
            ties.collect::<Vec<_>>().join(", "),
        ]
    });
    table("nation destiny worlds fleets", rows)
}

pub fn preview(campaign: &Campaign, seat: Seat, order: &Order) -> Result<String, Objection> {
    let state = &campaign.state().seen_by(seat);
    let price = state.price(seat, order).map_err(|refusal| refusal.0)?;
    let mut lines = vec![format!("It costs {}.", money(price))];
    match *order {
        Order::Move { from, to, ref load } => {
            lines.extend(
                state
                    .passage(seat, from, to, load)
                    .map(|passage| format!("It takes {}.", turns_in_words(passage.turns))),
            );
            lines.extend(state.odds_on_arrival(seat, [from, to], load, Explained).map(|odds| battle(state, &odds)));
        }
        Order::Invade { army, world } => {
            lines.extend(state.army(army).map(|(_, army)| state.prospect(seat, army, world, Explained).in_words()))
        }
        Order::Spies(Some(mission)) => lines.extend(state.victim(seat, mission).map(|victim| {
            let chance = state.spying(seat, victim, mission, Explained);
            format!("The chance is up to {chance}% ({}).", chance.working())
        })),
        Order::Propose(to, pact) => {
            let welcome = state.welcome(farside_campaign::state::Offer { from: seat, to, pact }, Explained);
            lines.push(format!("A bot agrees at 0 or more. It stands at {welcome} ({}).", welcome.working()));
        }
        _ => {}
    }
    lines.extend(campaign.check(order).err().map(|refusal| format!("It would be refused: {refusal}.")));
    Ok(lines.join("\n"))
}
