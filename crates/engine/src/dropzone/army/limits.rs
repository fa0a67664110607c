//! The rules of list building. An army that breaks them can still be played.

use super::seating::capacity_for;
use super::transports::holds;
use super::{Army, Battlegroup, GameSize, GroupKind, Muster, Slot};
use crate::dropzone::Load;
use crate::dropzone::catalog::{Catalog, Category, UnitEntry};
use crate::environment::listed;

const MOST_SQUADS: usize = 6;

/// How one of an army's battlegroups stands against its limits.
#[derive(Clone, Debug, PartialEq)]
pub struct GroupTally {
    pub group: Battlegroup,
    /// By their places in the list, with their transports.
    pub squads: Vec<usize>,
    pub points: u32,
    pub most_points: Option<u32>,
    pub slots: Vec<Slot>,
}

fn span(least: usize, most: usize) -> String {
    if least == most { least.to_string() } else { format!("{least} to {most}") }
}

impl Catalog {
    /// The battlegroups that have a squad in them, in the order of their kinds.
    pub fn battlegroups(&self, army: &Army, muster: &Muster) -> Vec<GroupTally> {
        let members = army.units.iter().take(muster.units.len()).filter_map(|squad| {
            let entry = self.entry(squad)?;
            Some((squad.battlegroup(entry)?, entry.card.category))
        });
        let members: Vec<(Battlegroup, Category)> = members.collect();
        let mut groups: Vec<Battlegroup> = members.iter().map(|(group, _)| *group).collect();
        groups.sort();
        groups.dedup();
        let tally = |group: Battlegroup| {
            let name = Some(group.to_string());
            let own = muster.recruits().filter(|(_, recruit)| recruit.miniature.group == name);
            let squads: Vec<usize> = own.map(|(squad, _)| squad).collect();
            let filled = |slot: Slot| Slot {
                used: members.iter().filter(|member| **member == (group, slot.category)).count(),
                ..slot
            };
            GroupTally {
                group,
                points: squads.iter().map(|squad| muster.units[*squad].cost).sum(),
                most_points: GameSize::of(army.size).cap(group.kind).map(|share| u32::from(army.size) * share / 100),
                slots: group.kind.empty_slots().into_iter().map(filled).collect(),
                squads,
            }
        };
        groups.into_iter().map(tally).collect()
    }

    /// The army that a list is of: that of its first squad that has one.
    pub fn allegiance(&self, army: &Army) -> Option<&str> {
        army.units.iter().find_map(|squad| self.entry(squad)?.card.army.as_deref())
    }

    pub(super) fn check_limits(&self, army: &Army, muster: &mut Muster) {
        let (size, groups) = (GameSize::of(army.size), self.battlegroups(army, muster));
        let (whole, least) = (&mut muster.whole, size.least_points());
        whole.load("points", whole.cost.into(), army.size.into(), &format!("a game of {} points", army.size));
        whole.illegal_unless(army.size >= least, None, || format!("the smallest game is of {least} points"));
        for kind in GroupKind::ALL {
            let (count, allowed) = (groups.iter().filter(|tally| tally.group.kind == kind).count(), size.allows(kind));
            whole.illegal_unless(allowed.contains(&count), None, || {
                let (allowed, plural) = (span(*allowed.start(), *allowed.end()), if count == 1 { "" } else { "s" });
                format!("it has {count} {} battlegroup{plural}; a {size} has {allowed}", kind.name())
            });
        }
        groups.iter().for_each(|tally| check_group(tally, muster));
        for (index, squad) in army.units.iter().enumerate().take(muster.units.len()) {
            if let Some(entry) = self.entry(squad).filter(|_| !muster.units[index].recruits.is_empty()) {
                self.check_squad(army, (index, entry), muster);
            }
        }
    }

    fn check_squad(&self, army: &Army, (index, entry): (usize, &UnitEntry), muster: &mut Muster) {
        let (squad, name, category) = (&army.units[index], &entry.card.name, entry.card.category);
        let is_beacon = |entry: &UnitEntry| entry.profile.is_infantry() && entry.profile.lair().is_none();
        let has_infantry = army.units.iter().filter_map(|squad| self.entry(squad)).any(is_beacon);
        let half_full = category != Category::Auxiliary || is_half_full(entry, index, muster);
        let (unit, strength) = (&mut muster.units[index], squad.strength(entry));
        unit.illegal_unless(entry.squad_sizes.contains(&strength), None, || {
            format!("a {name} squad has {} models, not {strength}", entry.card.squad)
        });
        if let (Some(own), Some(first)) = (entry.card.army.as_deref(), self.allegiance(army)) {
            unit.illegal_unless(own == first, None, || format!("it is of the {own}, and the army is of the {first}"));
        }
        if let Some(group) = squad.battlegroup(entry) {
            unit.illegal_unless(group.kind.takes(category), None, || {
                let homes = GroupKind::ALL.into_iter().filter(|kind| kind.takes(category)).map(GroupKind::name);
                format!("{category} squads go in {}, not in {group}", listed(homes, "or"))
            });
        }
        unit.illegal_unless(squad.commander == 0 || category == Category::Command, None, || {
            "only a Command squad has a commander".into()
        });
        unit.illegal_unless(!squad.harness || has_infantry, None, || "a drop-harness needs infantry to call it".into());
        unit.illegal_unless(half_full, None, || "an auxiliary transport starts at least half full".into());
    }
}

/// A transport squad is half full when each of its models is.
fn is_half_full(entry: &UnitEntry, index: usize, muster: &Muster) -> bool {
    let loaded = |(_, aboard): &(usize, Vec<&Load>)| {
        let room = aboard.first().and_then(|first| capacity_for(&entry.profile, first));
        room.is_some_and(|room| 2 * aboard.iter().map(|load| usize::from(load.1)).sum::<usize>() >= room)
    };
    !entry.profile.is_transport() || holds(muster, index).iter().all(loaded)
}

/// A battlegroup's faults are laid at its first squad.
fn check_group(GroupTally { group, squads, points, most_points, slots }: &GroupTally, muster: &mut Muster) {
    let Some(first) = squads.first().map(|squad| &mut muster.units[*squad]) else { return };
    for Slot { category, used, least, most } in slots {
        first.illegal_unless((least..=most).contains(&used), None, || {
            let plural = if *used == 1 { "" } else { "s" };
            format!("{group} has {used} {category} squad{plural}; it takes {}", span(*least, *most))
        });
    }
    let count: usize = slots.iter().map(|slot| slot.used).sum();
    first.illegal_unless(count <= MOST_SQUADS, None, || {
        format!("{group} has {count} squads; a battlegroup has at most {MOST_SQUADS}")
    });
    if let Some(most) = most_points {
        first.illegal_unless(points <= most, None, || format!("{group} costs {points} points; it may cost {most}"));
    }
}
