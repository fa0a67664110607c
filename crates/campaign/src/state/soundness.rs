//! Whether a state that was read from a file can be played without meeting a broken reference.

use super::{Embassy, FEWEST_NATIONS, MOST_NATIONS, Mission, Phase, Seat, State};
use crate::house::LONGEST_CAMPAIGN;
use crate::space::World;

/// No count or sum of a real campaign comes near it.
const LARGEST: u32 = 10_000_000;

impl State {
    pub(crate) fn check_soundness(&self) -> Result<(), String> {
        if let Some((field, cause)) = self.house.flaws().into_iter().next() {
            return Err(format!("its figure `{field}` {cause}"));
        }
        if let Some(flaw) = self.powers.iter().flat_map(|power| power.nation.flaws()).next() {
            return Err(format!("one of its nations is illegal: {}", flaw.cause));
        }
        let unless = |sound: bool, cause: &str| if sound { Ok(()) } else { Err(cause.to_owned()) };
        let nations = self.powers.len();
        unless((FEWEST_NATIONS..=MOST_NATIONS).contains(&nations), "it does not have two to six nations")?;
        unless((1..=self.turns).contains(&self.turn) && self.turns <= LONGEST_CAMPAIGN, "its turn is out of range")?;
        unless(self.holdings.len() == World::COUNT, "it does not have every world")?;
        let lists = self.powers.iter().flat_map(|power| [power.feelings.len(), power.may_offer_from.len()]);
        let mut lists = lists.chain(self.holdings.iter().map(|holding| holding.goodwill.len()));
        unless(lists.all(|length| length == nations), "a list does not have an entry for each nation")?;
        unless(self.seats_named().iter().all(|seat| seat.index() < nations), "it refers to a nation that it lacks")?;
        let in_range = |figure: &f64| figure.abs() <= f64::from(LARGEST);
        unless(self.figures().iter().all(in_range), "it has a figure that is out of range")?;
        let mut armies = self.seats().flat_map(|seat| self.forces_of(seat)).flat_map(|forces| &forces.armies);
        unless(armies.all(|army| army.roster.game() == self.game), "it has an army for the other game")?;
        let mut places: Vec<_> = self.stations.iter().map(|station| (station.owner, station.site)).collect();
        places.sort();
        places.dedup();
        unless(places.len() == self.stations.len(), "a nation has two fleets in one orbit")
    }

    fn seats_named(&self) -> Vec<Seat> {
        let mut seats = match &self.phase {
            Phase::Orders(seat) => vec![*seat],
            Phase::Standoff { sides, .. } => sides.to_vec(),
            Phase::Invasion { landing, .. } => vec![landing.seat],
            Phase::Over(outcome) => outcome.winners.clone(),
        };
        seats.extend(self.holdings.iter().filter_map(|holding| holding.owner));
        seats.extend(self.stations.iter().map(|station| station.owner));
        seats.extend(self.convoys.iter().map(|convoy| convoy.owner));
        seats.extend(self.outposts.iter().map(|outpost| outpost.owner));
        seats.extend(self.landings.iter().map(|landing| landing.seat));
        seats.extend(self.ties.iter().flat_map(|tie| tie.between));
        seats.extend(self.offers.iter().flat_map(|offer| [offer.from, offer.to]));
        for power in &self.powers {
            if let Some(Embassy::Nation(seat)) = power.embassy {
                seats.push(seat);
            }
            if let Some(Mission::Steal(seat) | Mission::Sabotage(seat)) = power.plot.map(|plot| plot.mission) {
                seats.push(seat);
            }
        }
        seats
    }

    fn figures(&self) -> Vec<f64> {
        let (mut figures, mut counts) = (Vec::new(), vec![self.serials]);
        for (seat, power) in self.seats().zip(&self.powers) {
            figures.extend([power.funds, power.infamy].iter().chain(&power.feelings));
            counts.extend([power.works, power.armies_raised, power.superweapons_built]);
            counts.extend(power.plot.map(|plot| plot.due));
            for army in self.forces_of(seat).flat_map(|forces| &forces.armies) {
                figures.extend([army.points, army.roster.cost()]);
                counts.push(army.victories);
            }
        }
        for holding in &self.holdings {
            // A share, so it is out of range past 1.
            figures.push(holding.militia * f64::from(LARGEST));
            figures.extend(&holding.goodwill);
        }
        counts.extend(self.ties.iter().map(|tie| tie.since).chain(self.stations.iter().map(|station| station.dry)));
        for convoy in &self.convoys {
            figures.push(convoy.fare);
            counts.extend([convoy.departed, convoy.arrives, convoy.dry[0], convoy.dry[1]]);
        }
        figures.extend(counts.into_iter().map(f64::from));
        figures
    }
}
