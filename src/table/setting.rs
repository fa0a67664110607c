//! What the table is made of: its world's colours, as a rule's landscape changes them.

use super::kit::Paint;
use bevy::prelude::*;
use farside_engine::environment::{Color, Landscape, Relief, Scenic};
use farside_engine::game::Table;

#[derive(Clone, Debug, PartialEq)]
pub struct Setting {
    pub look: Scenic,
    pub landscape: Option<Landscape>,
    /// Plants grow in the open here.
    pub living: bool,
}

/// A landscape's ground, stain and rock; the troughs and crests below the table; and its sunlight, zenith and horizon.
/// The world keeps those that are left out.
fn colors(landscape: Landscape) -> (&'static [u32], Relief) {
    match landscape {
        Landscape::Jungle => (&[0x5c9040, 0x3a6c34, 0x66705a, 0x0a2c1e, 0x4c8c38, 0xfff0d4], Relief::Clouds),
        Landscape::Desert => (&[0xe0b878, 0xcc9a5c, 0xb87e4e, 0x9c6430, 0xecc888], Relief::Dunes),
        Landscape::Snow => (&[0xe4eaf2, 0xc0d0e6, 0x8c98a8, 0x6c88ac, 0xeef3fa], Relief::Ridges),
        Landscape::Volcanic => {
            (&[0x5c5252, 0x3c3438, 0x484044, 0x8c2a06, 0x100c10, 0xffe4cc, 0x30181c, 0xb84c28], Relief::Ice)
        }
        Landscape::Cavern => {
            (&[0x847874, 0x625c68, 0x847680, 0x040408, 0x26283e, 0xe4dce8, 0x020206, 0x10162a], Relief::Ridges)
        }
    }
}

impl Setting {
    pub fn of(table: &Table) -> Self {
        let world = &table.stage.world;
        let landscape = table.stage.rules.iter().find_map(|rule| rule.landscape);
        let temperate = world.is_temperate();
        let mut look = world.look.clone();
        if let Some(landscape) = landscape {
            // Most worlds are frozen or scorched, and each must still look like itself.
            let native = !temperate && matches!(landscape, Landscape::Snow | Landscape::Desert);
            let (colors, relief) = colors(landscape);
            let Scenic { ground, stain, rock, depths: (troughs, crests), zenith, horizon, sunlight, .. } = &mut look;
            let stain = stain.get_or_insert(*ground);
            let own = [ground, stain, rock, troughs, crests, sunlight, zenith, horizon];
            let shares: &[f32] = if native { &[0.22, 0.62, 0.2] } else { &[1.0; 8] };
            for ((Color(own), new), &share) in own.into_iter().zip(colors).zip(shares) {
                let [_, new @ ..] = new.to_be_bytes();
                *own = std::array::from_fn(|index| f32::from(own[index]).lerp(new[index].into(), share) as u8);
            }
            look.relief = if native { look.relief } else { relief };
            look.companion = look.companion.filter(|_| landscape != Landscape::Cavern);
        }
        Self { look, landscape, living: temperate || landscape == Some(Landscape::Jungle) }
    }

    pub fn is(&self, landscape: Landscape) -> bool {
        self.landscape == Some(landscape)
    }

    pub fn soil(&self) -> Paint {
        Paint::of(self.look.ground.0)
    }

    pub fn rock(&self) -> Paint {
        Paint::of(self.look.rock.0)
    }

    /// A paint on something that faces the sky, under the snow, sand, ash or moss that has settled on it.
    pub fn settled(&self, paint: Paint) -> Paint {
        let share = match self.landscape {
            Some(Landscape::Snow) => 0.7,
            Some(Landscape::Desert | Landscape::Volcanic) => 0.35,
            Some(Landscape::Jungle) => 0.25,
            Some(Landscape::Cavern) | None => 0.0,
        };
        paint.mix(self.look.stain.map_or(self.soil(), |stain| Paint::of(stain.0)), share)
    }
}
