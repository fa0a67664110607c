//! Putting units into a blueprint, and taking things out of it.

use crate::files::force::{amended, with_players_own};
use crate::files::library::Namer;
use crate::files::{Blueprint, Enlisted, Options, Part, Party, Problem, Problems, Shelf, UnitCatalog};
use crate::for_game;
use crate::game::Side;
use crate::id::{Id, unused_name};
use std::borrow::Cow;

impl Blueprint {
    /// Gives back those that were there. A zone stays.
    pub fn remove(&mut self, parts: &[Part]) -> Vec<Part> {
        fn sift<T>(list: &mut Vec<T>, part: impl Fn(usize) -> Part, parts: &[Part], removed: &mut Vec<Part>) {
            let (mut own, before) = ((0..list.len()).map(&part), list.len());
            list.retain(|_| own.next().is_some_and(|part| !parts.contains(&part)));
            removed.extend((0..before).map(part).filter(|part| parts.contains(part)));
        }
        let mut removed = Vec::new();
        sift(&mut self.board.scenery, Part::Scenery, parts, &mut removed);
        sift(&mut self.areas, Part::Area, parts, &mut removed);
        sift(&mut self.objectives, Part::Objective, parts, &mut removed);
        for side in Side::BOTH {
            let units = &mut self.sides[side].units;
            sift(units, |index| Part::Unit(side, index), parts, &mut removed);
            let names: Vec<Id> = units.iter().map(|unit| Id::new(unit.name())).collect();
            for aboard in units.iter_mut().filter_map(Enlisted::aboard_mut).filter(|_| !removed.is_empty()) {
                aboard.take_if(|carrier| !names.contains(&Id::new(carrier)));
            }
        }
        removed
    }

    /// A force, as a side that lists its units and the catalogues that they need.
    pub fn muster(&self, force: &str, options: &Options) -> Result<(Party, Vec<String>), Problems> {
        let namer = Namer::File { folder: &self.folder, own: options.own_folder.as_deref() };
        let source = Shelf::Forces.open_for(namer, force, |cause| Problem::new(force, cause))?;
        for_game!(self.ruleset, C => {
            let own = amended(Cow::Borrowed(C::built_in()), &self.folder, &self.catalogs)?;
            let force = source.force(&*with_players_own(own, &options.catalogs)?)?.force;
            let paths = force.catalogs.iter().filter_map(|path| std::path::absolute(source.folder.join(path)).ok());
            Ok((Party::of_units(force.name, force.units), paths.map(|path| path.to_string_lossy().into()).collect()))
        })
    }

    /// Lists the units of a side that names a force, so that they can be placed and changed.
    pub fn spell_out(&mut self, side: Side, options: &Options) -> Result<(), Problems> {
        let Some(force) = &self.sides[side].force else { return Ok(()) };
        let (Party { name, units, .. }, catalogs) = self.muster(force, options)?;
        self.sides[side] = Party { name: self.sides[side].name.take().or(name), ..Party::default() };
        self.enlist(side, units, catalogs);
        Ok(())
    }

    /// Whatever has a name that is taken gets a number after it. A passenger whose transport is not among them walks.
    pub fn enlist(&mut self, side: Side, mut units: Vec<Enlisted>, catalogs: Vec<String>) {
        let mut taken: Vec<Id> =
            self.sides.0.iter().flat_map(|party| &party.units).map(|unit| Id::new(unit.name())).collect();
        let mut renamed = Vec::new();
        for unit in &mut units {
            let name = unused_name(unit.name(), &taken);
            taken.push(Id::new(&name));
            renamed.push((Id::new(&std::mem::replace(unit.name_mut(), name.clone())), name));
        }
        for aboard in units.iter_mut().filter_map(Enlisted::aboard_mut) {
            let carrier = aboard.as_deref().map(Id::new);
            *aboard = renamed.iter().find(|(old, _)| Some(old) == carrier.as_ref()).map(|(_, new)| new.clone());
        }
        self.sides[side].units.extend(units);
        let needed: Vec<String> = catalogs.into_iter().filter(|path| !self.catalogs.contains(path)).collect();
        self.catalogs.extend(needed);
    }
}
