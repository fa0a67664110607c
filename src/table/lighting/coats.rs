//! The material in each of its finishes, kept lit for the table as it stands.

use super::light::Light;
use super::material::{Finish, TableMaterial};
use crate::app::Frame;
use crate::graphics::Graphics;
use crate::pacing::Pacing;
use crate::palette;
use crate::play::Play;
use crate::table::ground::Survey;
use crate::table::kit::Paint;
use crate::table::playback::NewStage;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::tasks::{AsyncComputeTaskPool, Task, futures::check_ready};
use farside_engine::game::{BySide, Side};

pub fn plugin(app: &mut App) {
    app.init_resource::<Coats>().add_systems(Update, light_the_stage.in_set(Frame::Stage).in_set(Lighting));
}

/// Whatever builds on a new stage runs after this.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Lighting;

/// The material in each finish, lit for the present world.
#[derive(Resource, Default)]
pub struct Coats {
    pub solid: Handle<TableMaterial>,
    pub model: Handle<TableMaterial>,
    pub silhouette: BySide<Handle<TableMaterial>>,
    /// For a unit that has activated.
    pub spent: Handle<TableMaterial>,
    pub glow: Handle<TableMaterial>,
    pub decal: Handle<TableMaterial>,
    pub mist: Handle<TableMaterial>,
    pub blast: Handle<TableMaterial>,
    pub veil: Handle<TableMaterial>,
    pub vapor: Handle<TableMaterial>,
    pub ghost: Handle<TableMaterial>,
    pub sky: Handle<TableMaterial>,
}

pub type Coat = fn(&Coats) -> &Handle<TableMaterial>;

/// What it takes to put a mesh in the scene.
#[derive(SystemParam)]
pub struct Workshop<'w> {
    pub meshes: ResMut<'w, Assets<Mesh>>,
    pub coats: Res<'w, Coats>,
}

impl Workshop<'_> {
    pub fn part(&mut self, mesh: Mesh, coat: Coat) -> (Mesh3d, MeshMaterial3d<TableMaterial>) {
        (Mesh3d(self.meshes.add(mesh)), MeshMaterial3d(coat(&self.coats).clone()))
    }
}

/// A coat with a picture laid over it, if there is one.
pub fn pictured(
    coat: &Handle<TableMaterial>,
    picture: &Option<Handle<Image>>,
    materials: &mut Assets<TableMaterial>,
) -> Handle<TableMaterial> {
    match materials.get(coat).filter(|_| picture.is_some()).cloned() {
        Some(plain) => materials.add(TableMaterial { picture: picture.clone(), ..plain }),
        None => coat.clone(),
    }
}

/// The map in use, with what it was baked from, and the one that is baking.
#[derive(Default)]
struct Oven {
    baked: Option<(Survey, Handle<Image>)>,
    baking: Option<(Survey, Task<Image>)>,
}

impl Oven {
    /// Unless it must `wait`, this gives nothing until the map has been baked off the main thread.
    fn map(&mut self, survey: Survey, wait: bool, images: &mut Assets<Image>) -> Option<Handle<Image>> {
        // Set-up lays the same ground again and again as its sliders move.
        if self.baked.as_ref().is_none_or(|(old, _)| *old != survey) {
            let image = match &mut self.baking {
                _ if wait => survey.bake(),
                Some((wanted, task)) if *wanted == survey => check_ready(task)?,
                _ => {
                    self.baking =
                        Some((survey.clone(), AsyncComputeTaskPool::get().spawn(async move { survey.bake() })));
                    return None;
                }
            };
            self.baked = Some((survey, images.add(image)));
        }
        self.baking = None;
        self.baked.as_ref().map(|(_, map)| map.clone())
    }
}

/// A new stage gets new coats. When its ground or its weather changes, those in use are lit again.
fn light_the_stage(
    (play, graphics, mut new_stage): (Res<Play>, Res<Graphics>, MessageReader<NewStage>),
    (mut coats, mut pacing): (ResMut<Coats>, ResMut<Pacing>),
    mut materials: ResMut<Assets<TableMaterial>>,
    mut images: ResMut<Assets<Image>>,
    mut lit: Local<(Light, usize)>,
    mut oven: Local<Oven>,
    windows: Query<(), With<Window>>,
) {
    let table = play.shown.table();
    let (light, changes, is_new) = (Light::of(table), table.board().revision(), new_stage.read().count() > 0);
    if is_new && play.retouched {
        lit.1 = usize::MAX;
        coats.set_changed();
    }
    let is_new = is_new && !play.retouched;
    if *lit == (light, changes) && !is_new {
        return;
    }
    pacing.keep_drawing();
    // A scene with no window is drawn only when asked, so it has no later frame to finish in.
    let Some(map) = oven.map(Survey::of(&table.stage), is_new || windows.is_empty(), &mut images) else { return };
    *lit = (light, changes);
    if !is_new {
        for (_, material) in materials.iter_mut() {
            material.light = light;
            if material.finish != Finish::Backdrop {
                material.map = map.clone();
            }
        }
        return;
    }
    let shadowed = graphics.casts_shadows();
    let mut coat = |finish, tint| {
        materials.add(TableMaterial { tint, shadowed, ..TableMaterial::new(finish, light, map.clone()) })
    };
    *coats = Coats {
        solid: coat(Finish::Solid, Vec4::ZERO),
        model: coat(Finish::Model, Vec4::ZERO),
        silhouette: BySide(Side::BOTH.map(|side| coat(Finish::Silhouette, Paint::of(palette::banner(side)).0))),
        spent: coat(Finish::Model, Vec4::new(0.035, 0.038, 0.045, 0.45)),
        glow: coat(Finish::Glow, Vec4::ZERO),
        decal: coat(Finish::Decal, Vec4::ZERO),
        mist: coat(Finish::Mist, Vec4::ZERO),
        blast: coat(Finish::Blast, Vec4::ZERO),
        veil: coat(Finish::Veil, Vec4::ZERO),
        vapor: coat(Finish::Vapor, Vec4::ZERO),
        sky: coat(Finish::Sky, Vec4::ZERO),
        ghost: coat(Finish::Ghost, Vec4::new(0.6, 0.9, 1.0, 0.22)),
    };
}
