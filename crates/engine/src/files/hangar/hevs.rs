//! A list's HE-Vs, and the teams that they are in.

use super::ids::{ARMOR, CLASSES, LEGS, PLATINGS, UPGRADES, WEAPONS, in_words};
use super::json::{Node, Object};
use super::reader::Reader;
use crate::id::{Id, LONGEST_NAME, unused_name};
use crate::steel_rift::catalog::{Ability, WeaponEntry};
use crate::steel_rift::{Class, Design, Hev, Plating};

const NO_TEAM: &str = "TEAM_GENERAL";
const BENCH: &str = "TEAM_SHELF";
const NO_ARMOR: &str = "NO_ARMOR_UPGRADE";
const BIPED: &str = "MOBILITY_BI_PEDAL";
/// The Hangar gives every HE-V this as its auxiliary armour, which only counts in some teams.
const USUAL_AUXILIARY_ARMOR: &str = "CERAMIC_ARMOR_UPGRADE";
/// Leaves room for a number after a name that is taken.
const LONGEST_KEPT: usize = LONGEST_NAME - 2;

struct Team {
    id: String,
    members: Vec<i64>,
}

impl<'a> Reader<'a> {
    pub(super) fn hevs(&mut self, list: &mut Object<'a>) -> Vec<(Design, Node<'a>)> {
        let teams = self.teams(list);
        let mut section = self.section(list, "mech");
        let mut mechs = self.objects(&mut section, "mechs");
        self.finish(section);
        let given: Vec<String> = mechs.iter_mut().map(|mech| self.name(mech)).collect();
        let (mut hevs, mut named) = (Vec::new(), Vec::<(Option<i64>, String)>::new());
        for (index, mut mech) in mechs.into_iter().enumerate() {
            let (id, at) = (mech.take("id").and_then(Node::get), mech.node);
            let team = teams.iter().find(|team| id.is_some_and(|id| team.members.contains(&id)));
            let team = team.map_or(NO_TEAM, |team| &team.id);
            self.subject = format!("HE-V {}", index + 1);
            let class = self.required(&mut mech, "size_id").and_then(|node| self.one_of(node, &CLASSES));
            let class = class.unwrap_or_default();
            let wanted = if given[index].is_empty() { class.to_string() } else { given[index].clone() };
            if team == BENCH {
                self.leave_out(format!("the benched HE-V {wanted}"));
                continue;
            }
            let others = given.iter().filter(|other| Id::new(other) != Id::new(&given[index]));
            let taken: Vec<Id> = others.chain(named.iter().map(|(_, name)| name)).map(|name| Id::new(name)).collect();
            self.subject = unused_name(&wanted, &taken);
            named.push((id, self.subject.clone()));
            hevs.push((Design::Hev(self.hev(mech, class, team != NO_TEAM)), at));
        }
        for team in teams.iter().filter(|team| ![NO_TEAM, BENCH].contains(&team.id.as_str())) {
            let members = named.iter().filter(|(id, _)| id.is_some_and(|id| team.members.contains(&id)));
            let members: Vec<&str> = members.map(|(_, name)| name.as_str()).collect();
            if !members.is_empty() {
                let name = in_words(team.id.trim_start_matches("TEAM_"));
                self.leave_out(format!("the {name} team ({}) and its perks: {}", team.id, members.join(", ")));
            }
        }
        hevs
    }

    /// Empty if it has none.
    pub(super) fn name(&mut self, named: &mut Object<'a>) -> String {
        let name = named.take("name").and_then(|node| self.text(node)).unwrap_or_default();
        let name = name.replace(char::is_control, " ").trim().to_owned();
        if name.chars().count() <= LONGEST_KEPT {
            return name;
        }
        self.leave_out(format!("the end of the long name {name}"));
        name.chars().take(LONGEST_KEPT).collect::<String>().trim().into()
    }

    fn teams(&mut self, list: &mut Object<'a>) -> Vec<Team> {
        let (mut section, mut teams) = (self.section(list, "team"), Vec::new());
        for mut team in self.objects(&mut section, "teams") {
            let id = self.required(&mut team, "id").and_then(|node| self.text(node)).unwrap_or_default();
            let mut members = Vec::new();
            for mut group in self.objects(&mut team, "groups") {
                for mut member in self.objects(&mut group, "mechs") {
                    members.extend(member.take("mech_id").and_then(Node::get::<i64>));
                    self.finish(member);
                }
                self.finish(group);
            }
            self.finish(team);
            teams.push(Team { id, members });
        }
        self.finish(section);
        teams
    }

    fn hev(&mut self, mut mech: Object<'a>, class: Class, in_team: bool) -> Hev {
        let mut plating =
            |key| mech.take(key).and_then(|node| self.one_of(node, &PLATINGS)).unwrap_or(Plating::Standard);
        let (armor, structure) = (plating("armor_mod_id"), plating("structure_mod_id"));
        let mut hev = Hev { name: self.subject.clone(), class, armor, structure, ..Hev::default() };
        let mut weapons = Vec::new();
        for mut weapon in self.objects(&mut mech, "weapons") {
            let id = self.required(&mut weapon, "weapon_id");
            let entry = id.and_then(|node| self.entry(node, &WEAPONS, &self.catalog.weapons));
            weapons.extend(entry.map(|entry| (weapon.take("id").and_then(Node::get), entry)));
            self.finish(weapon);
        }
        hev.weapons = weapons.iter().map(|(_, entry)| entry.id.clone()).collect();
        for upgrade in self.objects(&mut mech, "upgrades") {
            self.upgrade(upgrade, &weapons, &mut hev);
        }

        let (single, several) = (mech.take("armor_upgrade_id"), self.items(&mut mech, "armor_upgrade_ids"));
        let superseded = single.is_none() || (self.schema >= 4 && !several.is_empty());
        let packages = if superseded { several } else { Vec::from_iter(single) };
        let fittings = packages.into_iter().map(|node| (node, &ARMOR, NO_ARMOR));
        for (node, glossary, none) in fittings.chain(mech.take("mobility_id").map(|node| (node, &LEGS, BIPED))) {
            if node.get::<String>().as_deref() != Some(none) {
                hev.upgrades.extend(self.entry(node, glossary, &self.catalog.upgrades).map(|entry| entry.id.clone()));
            }
        }
        let auxiliary = mech.take("aux_armor_upgrade_id").and_then(|node| self.text(node));
        if let Some(id) = auxiliary.filter(|id| id != NO_ARMOR && (in_team || id != USUAL_AUXILIARY_ARMOR)) {
            self.leave_out(format!("the auxiliary armour of {} ({id}), which only a team grants", hev.name));
        }
        self.finish(mech);
        hev
    }

    /// `weapons` are the HE-V's, each with the number that a drone refers to it by.
    fn upgrade(&mut self, mut upgrade: Object<'a>, weapons: &[(Option<i64>, &WeaponEntry)], hev: &mut Hev) {
        let id = self.required(&mut upgrade, "upgrade_id");
        let Some(entry) = id.and_then(|node| self.entry(node, &UPGRADES, &self.catalog.upgrades)) else { return };
        hev.upgrades.push(entry.id.clone());
        let serves_a_gun = entry.abilities_on(hev.class).any(|ability| matches!(ability, Ability::Drone(_)));
        if let Some(target) = upgrade.take("drone_attachment_target_id").filter(|_| serves_a_gun) {
            let served = weapons.iter().find(|(number, _)| number.is_some() && *number == target.get());
            let possible = |weapon: &WeaponEntry| {
                weapon.melee[hev.class] == 0 && hev.drone_on.as_ref().is_none_or(|id| *id == weapon.id)
            };
            match served {
                Some((_, weapon)) if possible(weapon) => hev.drone_on = Some(weapon.id.clone()),
                _ => self.leave_out(format!(
                    "which weapon the {} of {} serves ({})",
                    entry.name,
                    hev.name,
                    served.map_or("one that it does not have", |(_, weapon)| &weapon.name)
                )),
            }
        }
        self.finish(upgrade);
    }
}
