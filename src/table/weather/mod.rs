//! What the rules that hold in this round fill the air with. Each is one mesh of sprites, which the shader moves.

mod sprites;

use super::kit::{Kit, Paint};
use super::lighting::coats::{Lighting, Workshop};
use super::lighting::light::Light;
use super::lighting::material::{Finish, TableMaterial};
use super::playback::NewStage;
use super::setting::Setting;
use super::space::{hash, on_ground};
use crate::app::Frame;
use crate::play::Play;
use bevy::prelude::*;
use farside_engine::board::Ground;
use farside_engine::environment::{Band, Weather, WeatherKind};
use farside_engine::game::{Stage, Table};
use farside_engine::geometry::Point;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, fill_the_air.in_set(Frame::Stage).after(Lighting));
}

#[derive(Component)]
struct Layer;

/// A rule's weather, and the temperatures that it keeps to.
#[derive(Clone, PartialEq)]
pub struct Front {
    weather: Weather,
    band: Option<Band>,
}

pub fn fronts(table: &Table) -> Vec<Front> {
    let fronts = table
        .active_rules()
        .filter_map(|rule| Some(Front { weather: rule.weather?, band: rule.temperature_band().cloned() }));
    fronts.collect()
}

impl Front {
    /// Evenly scattered places, up to `count` on a table 36 across.
    pub fn places(&self, stage: &Stage, count: u32) -> impl Iterator<Item = Point> {
        let (size, salt) = (stage.board.size(), self.weather.kind as i32 * 1000);
        let count = f64::from(count * u32::from(self.weather.strength.min(3))) * (size.x * size.y / 1296.0).min(3.0);
        // The plastic number's sequence, which never bunches.
        let spread =
            |index: i32, step: f64, salt| (f64::from(index) * step + 0.04 * f64::from(hash(index, salt))).fract();
        let all = (salt..salt + count as i32).map(move |index| {
            Point::new(spread(index, 0.754_877_666, 1) * size.x, spread(index, 0.569_840_291, 2) * size.y)
        });
        let settles = matches!(self.weather.kind, WeatherKind::Frost | WeatherKind::Shimmer);
        all.filter(move |place| !settles || stage.board.surface(*place).ground != Ground::Empty)
            .filter(|place| self.band.as_ref().is_none_or(|band| band.includes(stage.temperature_at(*place).0)))
    }
}

fn fill_the_air(
    mut commands: Commands,
    (play, mut new_stage): (Res<Play>, MessageReader<NewStage>),
    old: Query<Entity, With<Layer>>,
    mut workshop: Workshop,
    mut materials: ResMut<Assets<TableMaterial>>,
    mut filled: Local<(Vec<Front>, usize)>,
) {
    let table = play.shown.table();
    let wanted = (fronts(table), table.board().revision());
    if new_stage.read().count() == 0 && *filled == wanted {
        return;
    }
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    // Several kinds at once share the air, so that together they are no busier than one and a half.
    let thinned = |count: u32| count.min((count * 3).div_ceil(2 * wanted.0.len() as u32));
    for front in &wanted.0 {
        let style = sprites::Style::of(front.weather, &table.stage.world, Setting::of(table).landscape);
        let paint = Paint::of(front.weather.color.0);
        let mesh = Kit::build(|kit| {
            for (index, place) in (0..).zip(front.places(&table.stage, thinned(style.count))) {
                let height = style.heights.0.lerp(style.heights.1, hash(index, 41));
                kit.at(on_ground(place, table.board()) + Vec3::Y * height, |kit| (style.draw)(kit, paint, index));
            }
        });
        let mut layer = commands.spawn((Layer, workshop.part(mesh, |coats| &coats.decal)));
        if let Some(drift) = style.drift {
            let material = TableMaterial { drift, ..TableMaterial::new(Finish::Sprite, Light::of(table), default()) };
            layer.insert(MeshMaterial3d(materials.add(material)));
        }
    }
    *filled = wanted;
}
