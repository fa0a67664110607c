//! The guided game's card, and the arrow that shows where to click.

use super::Desk;
use super::sketch::Canvas;
use super::theme::{self, ACCENT, GOOD, LINE, MARGIN, PANEL};
use super::widgets::{caption, primary, prose, secondary, strong};
use crate::app::Screen;
use crate::play::{Advice, Guide, Lesson, Pointing};
use crate::table::{heart, on_ground};
use bevy_egui::egui::{self, Align, Align2, Layout, Painter, Pos2, Sense, Shape, Stroke, Ui, vec2};
use farside_engine::geometry::Circle;

const WIDTH: f32 = super::corners::conditions::WIDTH;
/// Clear of the toolbar.
const TOP: f32 = 122.0;

pub fn begin(desk: &mut Desk) {
    desk.begin(Guide::session());
    desk.view.guide = Some(Guide::new());
}

/// How far from the left of the window its card reaches, where that must stay in view.
pub fn reach(ctx: &egui::Context, desk: &Desk) -> f32 {
    if desk.view.guide.is_some() && !theme::is_cramped(ctx) { WIDTH + 3.0 * MARGIN } else { 0.0 }
}

pub fn show(ctx: &egui::Context, canvas: &Canvas, desk: &mut Desk) {
    let Some(mut guide) = desk.view.guide.take() else { return };
    let was_reading = guide.is_reading();
    guide.update(&desk.play, &desk.intent);
    // With an order armed, pointing would preview that and not the place.
    if guide.is_reading() && !was_reading {
        desk.intent.verb = None;
    }
    guide.advice.iter().for_each(|advice| point(ctx, canvas, advice.pointing, desk));
    let area = egui::Area::new("guide".into()).fade_in(false);
    let area = match theme::is_cramped(ctx) {
        true => area.anchor(Align2::RIGHT_CENTER, vec2(-MARGIN, 0.0)),
        false => area.anchor(Align2::LEFT_TOP, vec2(MARGIN, TOP)),
    };
    let frame = theme::panel().stroke(Stroke::new(1.5, ACCENT));
    let stays = area.show(ctx, |ui| frame.show(ui, |ui| card(ui, &mut guide, desk)).inner).inner;
    if stays {
        desk.view.guide.get_or_insert(guide);
    }
}

/// False once the player has put it away.
fn card(ui: &mut Ui, guide: &mut Guide, desk: &mut Desk) -> bool {
    ui.set_width(WIDTH);
    let heading = ui.horizontal(|ui| {
        ui.label(caption("First game"));
        for lesson in Lesson::ALL {
            let (rect, dot) = ui.allocate_exact_size(vec2(9.0, 9.0), Sense::hover());
            ui.painter().circle_filled(rect.center(), 4.5, if guide.left.contains(&lesson) { LINE } else { GOOD });
            dot.on_hover_text(lesson.title());
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.small_button("Leave").on_hover_text("Put the guide away. The game goes on.").clicked()
        })
    });
    let over = desk.play.at_rest() && desk.play.session.to_play().is_none();
    match guide.advice.clone() {
        Some(Advice { lesson, why, what, .. }) => {
            ui.label(strong(lesson.title(), 16.0));
            ui.label(prose(why));
            ui.label(strong(what, 13.0).color(ACCENT));
            let reading = guide.is_reading();
            if ui.add(if reading { primary("Got it") } else { egui::Button::new("Skip this step").small() }).clicked() {
                guide.pass(lesson);
            }
        }
        None if guide.left.is_empty() || over => {
            let (title, text, next) = match (guide.left.is_empty(), over) {
                (true, false) => ("You know the basics", ENDING, "Play on"),
                (true, true) => ("You know the basics", ENDING, "Play it again"),
                (false, _) => ("The game is over", "It ended before the guide did.", "Play it again"),
            };
            ui.label(strong(title, 16.0));
            ui.label(text);
            let [go_on, menu] =
                ui.horizontal(|ui| [primary(next), secondary("Main menu")].map(|it| ui.add(it).clicked())).inner;
            if menu {
                desk.screen.set(Screen::Menu);
            } else if go_on && over {
                begin(desk);
            } else if go_on {
                return false;
            }
        }
        None if desk.play.review.is_some() || desk.play.refereeing => {
            ui.label("The guide goes on when the game does.");
        }
        None => {
            ui.label("Watch the table. Each order and each die goes into the log, and Space skips ahead.");
        }
    }
    !heading.inner.inner
}

const ENDING: &str = "Every other scenario is these steps, with more units and another world's rules. Point at anything \
                      to have it explained.";

pub fn point(ctx: &egui::Context, canvas: &Canvas, pointing: Pointing, desk: &Desk) {
    let table = desk.play.shown.table();
    match pointing {
        Pointing::Place(place) | Pointing::Sight(place) => {
            canvas.ring(Circle::new(place, 0.8), table, ACCENT);
            let tip = canvas.point(on_ground(place, table.board()));
            tip.into_iter().for_each(|tip| arrow(&canvas.painter, tip - vec2(0.0, 4.0), egui::Vec2::DOWN));
        }
        // From the side, since its tag is over it.
        Pointing::Unit(unit) => {
            let Some(middle) = heart(table, unit, table.leader(unit)) else { return };
            let reach = canvas.lens.pixels_per_inch(middle) * table.miniature(unit).radius.0 as f32 + 10.0;
            let tip = canvas.point(middle);
            tip.into_iter().for_each(|tip| arrow(&canvas.painter, tip - vec2(reach, 0.0), egui::Vec2::RIGHT));
        }
        Pointing::Order(verb) => {
            let Some((_, button)) = desk.view.order_buttons.iter().find(|(shown, _)| *shown == verb) else { return };
            let painter = ctx.layer_painter(egui::LayerId::new(egui::Order::Foreground, "guide's arrow".into()));
            if desk.view.dialog.is_none() {
                painter.rect_stroke(button.expand(2.0), 6.0, Stroke::new(2.0, ACCENT), egui::StrokeKind::Outside);
                arrow(&painter, button.center_top() - vec2(0.0, 4.0), egui::Vec2::DOWN);
            }
        }
        Pointing::Question => {}
    }
}

fn arrow(painter: &Painter, tip: Pos2, way: egui::Vec2) {
    let at = |back: f32, aside: f32| tip - way * back + way.rot90() * aside;
    for (grown, ink) in [(2.0, PANEL), (0.0, ACCENT)] {
        painter.line_segment([at(14.0, 0.0), at(34.0 + grown, 0.0)], Stroke::new(9.0 + 2.0 * grown, ink));
        let head =
            vec![at(-1.5 * grown, 0.0), at(17.0 + grown, -13.0 - 2.0 * grown), at(17.0 + grown, 13.0 + 2.0 * grown)];
        painter.add(Shape::convex_polygon(head, ink, Stroke::NONE));
    }
}
