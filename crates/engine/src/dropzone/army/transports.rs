//! Putting a list's squads aboard its transports.

use super::seating::{capacity_for, seat};
use super::{Muster, Squad};
use crate::dropzone::catalog::{Catalog, Category, UnitEntry};
use crate::dropzone::{Load, Recruit};
use crate::environment::listed;
use crate::game::{Berth, DEEPEST_NESTING};
use crate::id::Id;
use crate::lists::{Design, transport_called};
use std::cmp::Reverse;

impl Catalog {
    /// A nameless squad of each auxiliary transport of its army that could carry a squad, with no model to spare.
    pub fn transports_for(&self, squad: &Squad) -> Vec<Squad> {
        let Some((cargo, size)) = self.entry(squad).and_then(|entry| Some((entry, entry.profile.size.as_ref()?)))
        else {
            return Vec::new();
        };
        let fewest = |carrier: &UnitEntry| {
            let fits = |models: &&u8| {
                let empty: Vec<_> = (0..usize::from(**models)).map(|model| (model, Vec::new())).collect();
                seat(&carrier.profile, &empty, size, squad.strength(cargo).into()).is_some()
            };
            let models = *carrier.squad_sizes.iter().find(fits)?;
            Some(Squad { models: Some(models), ..Squad::new("", carrier.card.id.as_str()) })
        };
        let own = self.open_to(cargo.card.army.as_deref().unwrap_or_default());
        own.filter(|unit| unit.card.category == Category::Auxiliary).filter_map(fewest).collect()
    }

    /// Whether one squad of a list could start in another, with the rest where they are.
    pub fn can_board(&self, squads: &[Squad], squad: usize, carrier: usize) -> bool {
        let faults_with = |aboard| {
            let mut squads = squads.to_vec();
            squads[squad].aboard = aboard;
            self.muster_designs(&squads).faults().count()
        };
        self.entry(&squads[carrier]).is_some_and(|entry| entry.profile.is_transport())
            && faults_with(Some(squads[carrier].name().into())) <= faults_with(None)
    }
}

fn recruit(muster: &Muster, squad: usize) -> Option<&Recruit> {
    muster.units[squad].recruits.first()
}

/// The size of each passenger in each model of a transport squad.
pub(super) fn holds(muster: &Muster, carrier: usize) -> Vec<(usize, Vec<&Load>)> {
    let (berth, models) = (Berth::Aboard(muster.first_of(carrier)), recruit(muster, carrier).map_or(0, strength));
    let cargo =
        || muster.recruits().map(|(_, cargo)| cargo).filter(move |cargo| cargo.miniature.opening.berth == berth);
    let riding_in = |model: usize| {
        let riders = cargo().flat_map(|cargo| {
            let seated = cargo.miniature.opening.models.iter().filter(move |rider| rider.seat == model);
            seated.filter_map(|_| cargo.profile.size.as_ref())
        });
        (model, riders.collect())
    };
    (0..models).map(riding_in).collect()
}

fn strength(recruit: &Recruit) -> usize {
    recruit.miniature.figurines.len()
}

/// Seats each squad that says it is aboard another, and gives each auxiliary transport its cargo's battlegroup.
pub(super) fn load(squads: &[Squad], muster: &mut Muster) {
    let named = |squad: usize| Some(transport_called(&Id::new(squads[squad].aboard.as_ref()?), squads));
    let depth = |squad: usize| {
        std::iter::successors(Some(squad), |inner| named(*inner)?.ok()).skip(1).take(DEEPEST_NESTING + 1).count()
    };
    let size = |squad: usize| Some(recruit(muster, squad)?.profile.size.as_ref()?.1);
    // A battlegroup passes from the innermost cargo outwards, and bulky squads need the first pick of the room.
    let mut order: Vec<usize> = (0..squads.len()).collect();
    order.sort_by_key(|squad| Reverse((depth(*squad), size(*squad))));
    for squad in order {
        let boarded = match named(squad) {
            None => continue,
            Some(Err(cause)) => Err(cause),
            Some(Ok(carrier)) => match squads[squad].at {
                Some(_) => Err("it has an `at` of its own".into()),
                None if depth(squad) > DEEPEST_NESTING => {
                    Err(format!("transports nest at most {DEEPEST_NESTING} deep, and never in a circle"))
                }
                None => board(muster, squad, carrier),
            }
            .map_err(|cause| format!("cannot be aboard {}: {cause}", squads[carrier].name())),
        };
        if let Err(cause) = boarded {
            muster.units[squad].broken(None, format!("it {cause}"));
        }
    }
}

fn board(muster: &mut Muster, squad: usize, carrier: usize) -> Result<(), String> {
    // A squad that could not be built has its own fault already.
    let (Some(cargo), Some(transport)) = (recruit(muster, squad), recruit(muster, carrier)) else { return Ok(()) };
    let seats = find_seats(cargo, transport, &holds(muster, carrier))?;
    let (group, headquarters) = (cargo.miniature.group.clone(), cargo.profile.headquarters);
    if let (Some(own), Some(other)) = (&group, &transport.miniature.group)
        && own != other
    {
        return Err(format!("a transport serves one battlegroup, and that is {other}, not {own}"));
    }
    let berth = Berth::Aboard(muster.first_of(carrier));
    let piece = &mut muster.units[squad].recruits[0].miniature.opening;
    piece.berth = berth;
    piece.models.iter_mut().zip(seats).for_each(|(model, seat)| model.seat = seat);
    if group.is_some() {
        let transport = &mut muster.units[carrier].recruits[0];
        (transport.miniature.group, transport.profile.headquarters) = (group, headquarters);
    }
    Ok(())
}

fn find_seats(cargo: &Recruit, transport: &Recruit, taken: &[(usize, Vec<&Load>)]) -> Result<Vec<usize>, String> {
    let Some(size) = &cargo.profile.size else { return Err(format!("no transport takes a {}", cargo.miniature.kind)) };
    let (profile, kind) = (&transport.profile, &transport.miniature.kind);
    match capacity_for(profile, size) {
        None if !profile.is_transport() => Err(format!("a {kind} is not a transport")),
        None => {
            let classes = listed(profile.capacity.iter().map(|hold| &hold.0), "or");
            Err(format!("its class is {}, and a {kind} takes {classes}", size.0))
        }
        Some(room) => seat(profile, taken, size, strength(cargo)).ok_or_else(|| {
            let (models, Load(class, each)) = (strength(cargo), size);
            format!("there is no room for {models} of {class} {each}, with {room} in each {kind}")
        }),
    }
}
