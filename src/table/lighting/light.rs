//! How a world's sun, its air and its weather light the table.

use crate::table::ground::map_height;
use crate::table::kit::Paint;
use crate::table::setting::Setting;
use crate::table::space::world;
use bevy::prelude::*;
use bevy::render::render_resource::ShaderType;
use farside_engine::RulesetId;
use farside_engine::environment::{Landscape, Sun, WeatherKind, World};
use farside_engine::game::{Stage, Table};

/// The inches that the picture of the depths covers, for a table 36 across. Beyond that it is mirrored.
const DEPTHS_SPREAD: f32 = 230.0;
/// More would hide the play.
const THICKEST_HAZE: f32 = 0.28;

#[derive(ShaderType, Clone, Copy, Debug, Default, PartialEq)]
pub struct Light {
    /// Towards it. w: how sharp the edge of the shade is.
    sun: Vec4,
    sunlight: Vec4,
    /// w: the extra light that models get.
    skylight: Vec4,
    bounce: Vec4,
    /// w: how much of it there is.
    haze: Vec4,
    troughs: Vec4,
    crests: Vec4,
    /// xy: from inches to the map's coordinates. z: the inches of a full channel. w: from inches to the depths'.
    map: Vec4,
}

/// What a world's air, and the weather in it, do to the view.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Air {
    /// From 0 under a black sky to 1 under a full one.
    pub sky: f32,
    /// Its alpha is how much of it there is.
    pub haze: Paint,
}

impl Air {
    pub fn of(table: &Table) -> Self {
        let (pressure_kpa, Setting { look, .. }) = (table.stage.world.pressure_kpa, Setting::of(table));
        let decades = (pressure_kpa.0 as f32 / 101.3).max(1e-9).log10();
        let own = Paint::of(look.horizon.0).times(0.7).alpha(0.3 * decades.clamp(0.0, 1.0).sqrt());
        let weathers = table.active_rules().filter_map(|rule| rule.weather);
        let haze = weathers.fold(own, |haze, weather| {
            let more = f32::from(weather.strength)
                * match weather.kind {
                    WeatherKind::Fog => 0.11,
                    WeatherKind::Dust => 0.1,
                    WeatherKind::Precipitation => 0.025,
                    _ => 0.0,
                };
            let total = haze.0.w + more;
            haze.mix(Paint::of(weather.color.0), more / total.max(1e-6)).alpha(total.min(THICKEST_HAZE))
        });
        Self { sky: (1.0 + (decades + 1.2) / 3.6).clamp(0.0, 1.0), haze }
    }

    /// How much of the haze reaches the sky. With no air, dust stays near the ground.
    pub fn aloft(self) -> f32 {
        self.haze.0.w * (self.sky * 2.0).min(1.0)
    }
}

/// Dropzone Commander goes by a world's sunlit temperature alone.
pub fn shade_is_a_rule(stage: &Stage) -> bool {
    stage.world.shade_c.is_some() && stage.ruleset == RulesetId::SteelRift
}

pub fn towards(sun: Sun) -> Vec3 {
    world(sun.bearing.direction() * sun.shadow_length(), 1.0).normalize()
}

/// How much larger than for a table 36 across its surroundings are drawn.
pub fn grandeur(table: &Table) -> f32 {
    (world(table.board().size(), 0.0).max_element() / 36.0).max(1.0)
}

impl Light {
    pub fn of(table: &Table) -> Self {
        let (World { sun, .. }, air, setting) = (&table.stage.world, Air::of(table), Setting::of(table));
        let look = &setting.look;
        let (sunlight, size) = (Paint::of(look.sunlight.0).0, table.board().size());
        let bounce = Paint::of(look.depths.1.0).mix(Paint::of([120, 120, 130]), 0.4).times(0.75).0;
        let (sharpness, sunlight, skylight, bounce) = if setting.is(Landscape::Cavern) {
            // Models get more light than the gloom would give them.
            (1.0, sunlight * 0.6, Paint::of([116, 118, 148]).alpha(0.3).0, bounce)
        } else if shade_is_a_rule(&table.stage) {
            // The shade is a rule, so it is cold and blue, and the sun warm.
            let cold = Vec4::new(0.13, 0.18, 0.36, 0.16);
            (5.0, sunlight * Vec4::new(1.3, 1.14, 0.76, 1.0), cold, cold.midpoint(bounce))
        } else {
            let daylight = Paint::of([156, 166, 194]).mix(Paint::of(look.zenith.0), 0.2);
            let skylight = Paint::of([116, 122, 140]).mix(daylight, air.sky);
            (1.0, sunlight * 1.06, skylight.alpha(0.06 * (1.0 - air.sky)).0, bounce)
        };
        let bounce = if setting.is(Landscape::Volcanic) { Paint::of([150, 84, 62]).0 } else { bounce };
        let sunk = |color: [u8; 3]| Paint::of(color).mix(air.haze, air.haze.0.w * 1.3).0;
        Self {
            sun: towards(*sun).extend(sharpness),
            sunlight,
            skylight,
            bounce,
            // It must not blur the edge of a shade that is a rule.
            haze: air.haze.alpha(air.haze.0.w * if shade_is_a_rule(&table.stage) { 0.45 } else { 1.0 }).0,
            troughs: sunk(look.depths.0.0),
            crests: sunk(look.depths.1.0),
            map: Vec4::new(
                1.0 / size.x as f32,
                1.0 / size.y as f32,
                map_height(table.board()),
                1.0 / DEPTHS_SPREAD / grandeur(table),
            ),
        }
    }
}
