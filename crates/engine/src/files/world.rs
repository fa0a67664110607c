//! World files.

use super::{Kind, Problem, Problems, Shelf, Source, write_value};
use crate::environment::World;
use crate::id::misnamed;
use crate::limits::{LONGEST_BLURB, MOST_CLIMATES, too_long, too_many};
use std::path::Path;

pub fn load_world(name: &str) -> Result<World, Problems> {
    Shelf::Worlds.open(name)?.world()
}

pub fn write_world(world: &World, path: &Path) -> Result<(), Problem> {
    write_value(Kind::World, world, path)
}

impl Source {
    pub fn world(&self) -> Result<World, Problems> {
        let world: World = self.parse()?;
        self.unless_flawed([
            ("id", misnamed(world.id.as_str())),
            ("name", misnamed(&world.name)),
            ("blurb", too_long(&world.blurb, LONGEST_BLURB)),
            ("climates", too_many("climates", world.climates.len(), MOST_CLIMATES)),
            ("climates", world.climates.iter().find_map(|climate| misnamed(climate.id.as_str()))),
            ("suggested", too_many("suggestions", world.suggested.len(), MOST_CLIMATES)),
            ("suggested", world.suggested.iter().find_map(|id| misnamed(id.as_str()))),
        ])?;
        Ok(world)
    }
}
