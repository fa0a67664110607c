//! Gives the window input, and reads its widgets back by their names.

use crate::app::{self, Opening, Screen};
use crate::graphics::Graphics;
use crate::offscreen::Offscreen;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy::window::{PrimaryWindow, WindowCloseRequested, WindowResized};
use bevy_egui::egui::{self, Event, Key, Modifiers, PointerButton, Pos2};
use bevy_egui::{EguiContext, EguiInput, EguiOutput, EguiPreUpdateSet};
use std::collections::HashMap;
use std::time::Duration;

const FRAME: Duration = Duration::from_millis(50);
/// A dialog is laid out in one frame, and can be clicked in the next.
const SETTLING_FRAMES: usize = 3;
/// For work on another thread. Only a window that has hung takes so many.
const MOST_FRAMES: usize = 20_000;

pub struct Driver {
    app: App,
    ctx: egui::Context,
    window: Entity,
}

/// One that is enabled, and is neither scrolled away nor behind a dialog.
#[derive(Clone, Debug)]
pub struct Widget {
    pub name: String,
    pub rect: egui::Rect,
}

#[derive(Resource, Default)]
struct Pending(Vec<Event>);

fn deliver(mut input: Single<&mut EguiInput>, mut pending: ResMut<Pending>) {
    input.events.append(&mut pending.0);
}

impl Driver {
    /// At the menu.
    pub fn open() -> Self {
        let mut window = Entity::PLACEHOLDER;
        let mut app = Offscreen::new(|app| {
            window = app.world_mut().spawn((app::window(), PrimaryWindow)).id();
            app::furnish(app, Graphics::Software, Opening::Menu);
            let deliver = deliver.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass);
            app.init_resource::<Pending>().add_systems(PreUpdate, deliver);
            app::run_on_one_thread(app);
        })
        .app;
        app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
        let world = app.world_mut();
        let ctx = world.query::<&mut EguiContext>().single_mut(world).unwrap().get_mut().clone();
        ctx.enable_accesskit();
        let mut driver = Self { app, ctx, window };
        driver.settle();
        driver.settle();
        driver
    }

    pub fn world(&self) -> &World {
        self.app.world()
    }

    pub fn screen(&self) -> Screen {
        *self.world().resource::<State<Screen>>().get()
    }

    fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        self.app.world_mut().resource_mut::<Pending>().0.extend(events);
        self.app.update();
    }

    pub fn settle(&mut self) {
        (0..SETTLING_FRAMES).for_each(|_| self.app.update());
    }

    pub fn wait_until(&mut self, what: &str, done: impl Fn(&Self) -> bool) {
        for _ in 0..MOST_FRAMES {
            if done(self) {
                return;
            }
            std::thread::sleep(Duration::from_millis(2));
            self.app.update();
        }
        panic!("waited in vain for {what}, among {:?}", self.words());
    }

    fn names(&self) -> HashMap<egui::accesskit::NodeId, String> {
        let mut outputs = self.world().try_query::<&EguiOutput>().unwrap();
        let tree = &outputs.single(self.world()).unwrap().platform_output.accesskit_update;
        let nodes = tree.iter().flat_map(|tree| &tree.nodes);
        nodes.filter_map(|(id, node)| Some((*id, node.label().or(node.value())?.to_owned()))).collect()
    }

    /// Those of every label and widget, whether or not it can be clicked.
    pub fn words(&self) -> Vec<String> {
        self.names().into_values().collect()
    }

    pub fn says(&self, words: &str) -> bool {
        self.words().iter().any(|text| text.contains(words))
    }

    pub fn widgets(&self) -> Vec<Widget> {
        let (names, live) = (self.names(), self.ctx.interactive_rects_last_pass());
        let all: Vec<egui::WidgetRect> = self.ctx.viewport(|viewport| {
            viewport.prev_pass.widgets.layers().flat_map(|(_, widgets)| widgets).copied().collect()
        });
        let usable = all.into_iter().filter(|widget| {
            let is_on_top = |layer| layer == widget.layer_id;
            widget.enabled
                && widget.sense.interactive()
                && live.contains(&widget.interact_rect)
                && self.ctx.viewport_rect().contains(widget.interact_rect.center())
                && self.ctx.layer_id_at(widget.interact_rect.center()).is_none_or(is_on_top)
        });
        let name = |id: egui::Id| names.get(&id.accesskit_id()).cloned().unwrap_or_default();
        let mut widgets: Vec<_> = usable.map(|it| Widget { name: name(it.id), rect: it.interact_rect }).collect();
        widgets.sort_by_key(|widget| (widget.rect.top() as i32, widget.rect.left() as i32));
        widgets
    }

    /// The first whose name begins so.
    pub fn find(&self, name: &str) -> Option<Widget> {
        self.widgets().into_iter().find(|widget| widget.name.starts_with(name))
    }

    /// Clicks each in turn, once it is there.
    pub fn press(&mut self, names: &[&str]) {
        for name in names {
            self.wait_until(name, |driver| driver.find(name).is_some());
            self.click(self.find(name).unwrap().rect.center());
        }
    }

    pub fn click(&mut self, at: Pos2) {
        self.drag(&[at], PointerButton::Primary, Modifiers::NONE);
    }

    /// A path of one point is a click.
    pub fn drag(&mut self, path: &[Pos2], button: PointerButton, modifiers: Modifiers) {
        let press = |pos, pressed| Event::PointerButton { pos, button, pressed, modifiers };
        self.send([Event::ModifiersChanged(modifiers), Event::PointerMoved(path[0])]);
        self.send([Event::ModifiersChanged(modifiers), press(path[0], true)]);
        path[1..].iter().for_each(|at| self.send([Event::ModifiersChanged(modifiers), Event::PointerMoved(*at)]));
        self.send([Event::ModifiersChanged(modifiers), press(path[path.len() - 1], false)]);
        self.send([Event::ModifiersChanged(Modifiers::NONE)]);
        self.settle();
    }

    pub fn scroll(&mut self, at: Pos2, points: f32) {
        let (unit, phase, delta) = (egui::MouseWheelUnit::Point, egui::TouchPhase::Move, egui::vec2(0.0, points));
        self.send([Event::PointerMoved(at)]);
        self.send([Event::MouseWheel { unit, delta, phase, modifiers: Modifiers::NONE }]);
        self.settle();
    }

    pub fn key(&mut self, key: Key, modifiers: Modifiers) {
        let stroke = |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
        self.send([Event::ModifiersChanged(modifiers), stroke(true), stroke(false)]);
        self.send([Event::ModifiersChanged(Modifiers::NONE)]);
        self.settle();
    }

    pub fn is_typing(&self) -> bool {
        self.ctx.text_edit_focused()
    }

    pub fn write(&mut self, text: &str) {
        self.send([Event::Text(text.into())]);
        self.settle();
    }

    pub fn resize(&mut self, [width, height]: [f32; 2]) {
        let (world, window) = (self.app.world_mut(), self.window);
        world.get_mut::<Window>(window).unwrap().resolution.set(width, height);
        world.write_message(WindowResized { window, width, height });
        self.settle();
        self.settle();
    }

    pub fn drop_file(&mut self, name: &str, text: &str) {
        std::fs::write(name, text).unwrap();
        let (window, path_buf) = (self.window, std::path::absolute(name).unwrap());
        self.app.world_mut().write_message(FileDragAndDrop::DroppedFile { window, path_buf });
        self.settle();
    }

    /// Whether it would have closed.
    pub fn ask_to_close(&mut self) -> bool {
        self.app.world_mut().resource_mut::<Messages<AppExit>>().clear();
        self.app.world_mut().write_message(WindowCloseRequested { window: self.window });
        self.app.update();
        let closed = self.app.should_exit().is_some();
        self.settle();
        closed
    }
}
