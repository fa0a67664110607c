//! The player's own sculpts and mat: read off the main thread, and kept for as long as the table names them.

mod carving;
mod fitting;
mod glb;
mod pictures;
mod shell;
mod stl;
#[cfg(test)]
mod tests;

pub use fitting::{Fit, Piece};

use super::playback::NewStage;
use crate::app::Frame;
use crate::graphics::Graphics;
use crate::pacing::Pacing;
use crate::play::Play;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use carving::Carving;
use farside_engine::game::{Medium, OwnFile, Sculpt};
use std::sync::Mutex;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::SystemTime;

/// Different files in one game.
const MOST_FILES: usize = 64;

pub fn plugin(app: &mut App) {
    app.init_resource::<Cabinet>().add_systems(
        Update,
        (send_for.run_if(on_message::<NewStage>), take_in, report.run_if(resource_changed::<Cabinet>))
            .chain()
            .in_set(Frame::Stage)
            .in_set(Stocking),
    );
}

/// Whatever shows the player's own things runs after this, and again whenever the [`Cabinet`] changes.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stocking;

/// A file, as it was when it was sent for.
#[derive(Clone, PartialEq)]
struct Order {
    file: OwnFile,
    medium: Medium,
    modified: Option<SystemTime>,
    graphics: Graphics,
}

/// A mat is a carving with one picture and no shells.
type Delivery = (Order, Result<Carving<Image>, String>);
type Stock = Option<Result<Carving<Handle<Image>>, String>>;

#[derive(Resource, Default)]
pub struct Cabinet {
    /// None while it is being read.
    shelves: HashMap<(Medium, OwnFile), (Order, Stock)>,
    post: Option<(Sender<Order>, Mutex<Receiver<Delivery>>)>,
}

impl Cabinet {
    fn get(&self, medium: Medium, file: &OwnFile) -> Option<&Carving<Handle<Image>>> {
        self.shelves.get(&(medium, file.clone()))?.1.as_ref()?.as_ref().ok()
    }

    /// None until it has been read, and if it cannot be.
    pub fn pieces(&self, sculpt: &Sculpt, fit: Fit) -> Option<Vec<Piece>> {
        Some(fitting::fit(self.get(Medium::Sculpt, &sculpt.file)?, sculpt, fit))
    }

    pub fn mat(&self, file: &OwnFile) -> Option<Handle<Image>> {
        self.get(Medium::Picture, file)?.pictures.first().cloned()
    }

    pub fn awaited(&self) -> impl Iterator<Item = &OwnFile> {
        self.shelves.values().filter(|(_, stock)| stock.is_none()).map(|(order, _)| &order.file)
    }

    /// A sentence for each file that cannot be used.
    pub fn troubles(&self) -> Vec<String> {
        let failed = self.shelves.values().filter_map(|(order, stock)| Some((order, stock.as_ref()?.as_ref().err()?)));
        let mut troubles: Vec<_> = failed.map(|(order, cause)| order.file.excuse(order.medium, cause)).collect();
        troubles.sort();
        troubles
    }
}

impl Order {
    fn fill(&self) -> Result<Carving<Image>, String> {
        let read = || match self.medium {
            Medium::Sculpt => Carving::read(&self.file, self.graphics),
            Medium::Picture => pictures::decode(&self.file.read(Medium::Picture)?, pictures::MAT)
                .map(|picture| Carving { shells: Vec::new(), pictures: vec![picture] }),
        };
        // The readers of these formats trust some of the figures in a file.
        std::panic::catch_unwind(read).unwrap_or_else(|_| Err("is damaged".into()))
    }
}

/// Why a file cannot be drawn, for `farside check`.
pub fn inspect(file: &OwnFile, medium: Medium) -> Result<(), String> {
    Order { file: file.clone(), medium, modified: None, graphics: Graphics::Software }.fill().map(drop)
}

/// One thread reads the files in turn, so that only one is ever in memory whole.
fn open_post(wake: impl Fn() + Send + 'static) -> (Sender<Order>, Mutex<Receiver<Delivery>>) {
    let ((orders, inbox), (outbox, deliveries)) = (channel::<Order>(), channel());
    std::thread::spawn(move || {
        inbox.iter().try_for_each(|order| outbox.send((order.clone(), order.fill())).ok().map(|()| wake()))
    });
    (orders, Mutex::new(deliveries))
}

/// A file that has not changed is not read again.
fn send_for(
    mut cabinet: ResMut<Cabinet>,
    (play, graphics): (Res<Play>, Res<Graphics>),
    window: Option<Res<EventLoopProxyWrapper>>,
) {
    let Cabinet { shelves, post } = &mut *cabinet;
    let mut old = std::mem::take(shelves);
    let mut files = play.shown.table().stage.own_files();
    // So that one great sculpt does not keep all the rest waiting.
    files.sort_by_cached_key(|(medium, file)| file.check(*medium).map_or(0, |facts| facts.len()));
    for (count, (medium, file)) in files.into_iter().enumerate() {
        let checked = if count < MOST_FILES {
            file.check(medium)
        } else {
            Err(format!("is past the limit of {MOST_FILES} files"))
        };
        let modified = checked.as_ref().ok().and_then(|facts| facts.modified().ok());
        let (key, order) =
            ((medium, file.clone()), Order { file: file.clone(), medium, modified, graphics: *graphics });
        let stock = match (checked, old.remove(&key)) {
            (Err(cause), _) => Some(Err(cause)),
            (_, Some((earlier, stock))) if earlier == order => stock,
            _ => {
                let proxy = window.as_ref().map(|proxy| (**proxy).clone());
                let wake = move || proxy.iter().for_each(|proxy| _ = proxy.send_event(WinitUserEvent::WakeUp));
                _ = post.get_or_insert_with(|| open_post(wake)).0.send(order.clone());
                None
            }
        };
        shelves.insert(key, (order, stock));
    }
}

fn take_in(
    mut cabinet: ResMut<Cabinet>,
    (mut images, mut pacing): (ResMut<Assets<Image>>, ResMut<Pacing>),
    windows: Query<(), With<Window>>,
) {
    while cabinet.awaited().next().is_some() {
        let Some(Ok(post)) = cabinet.post.as_ref().map(|(_, post)| post.lock()) else { return };
        // A scene with no window is drawn only when asked, so it has no later frame to finish in.
        let Some((order, carving)) = (if windows.is_empty() { post.recv().ok() } else { post.try_recv().ok() }) else {
            return;
        };
        drop(post);
        if let Some((_, stock)) = cabinet.shelves.values_mut().find(|(wanted, _)| *wanted == order) {
            *stock = Some(carving.map(|Carving { shells, pictures }| Carving {
                shells,
                pictures: pictures.into_iter().map(|picture| images.add(picture)).collect(),
            }));
            pacing.keep_drawing();
        }
    }
}

/// With no window there is no panel to say it.
fn report(cabinet: Res<Cabinet>, windows: Query<(), With<Window>>) {
    cabinet.troubles().iter().filter(|_| windows.is_empty()).for_each(|trouble| eprintln!("farside: {trouble}"));
}
