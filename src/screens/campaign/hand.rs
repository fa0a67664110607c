//! What every panel of a campaign is handed, and the small things that several of them draw.

use super::dispatch::Draft;
use crate::hud::theme::{self, DANGER, GOOD, LINE, MUTED, RAISED, color};
use crate::hud::widgets::{muted, sentence, strong};
use crate::hud::{SaveForm, theme::ACCENT};
use crate::palette;
use crate::screens::orrery::map::{StarChart, SystemMap};
use bevy_egui::egui::{self, Align, Button, Color32, Layout, Response, RichText, Sense, Ui, vec2};
use farside_campaign::nation::built_in_nations;
use farside_campaign::space::World;
use farside_campaign::state::{Seat, Site, State};
use farside_campaign::{Campaign, Order};
use farside_engine::figure::Figure;

/// What a click asks for. It is granted once every panel has been drawn.
pub enum Wish {
    Give(Order),
    FollowCounsel,
    Wait,
    Undo,
    Play,
    Delegate,
    TakeOver,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tab {
    Council,
    Orbit,
    Build,
    Forces,
    Rivals,
}

pub enum Dialog {
    Help,
    Save(SaveForm),
    /// It is to be confirmed.
    War(Seat),
}

/// How the window is arranged. None of it is part of the campaign.
pub struct View {
    pub tab: Tab,
    /// What is picked on the map. At a star, `world` is only the last world that was.
    pub site: Site,
    pub world: World,
    /// The fleet that was last clicked, which is the one offered for sending.
    pub source: Option<Site>,
    pub draft: Option<Draft>,
    /// The order under the pointer, for the map to show.
    pub hint: Option<Order>,
    pub among_stars: bool,
    pub system: SystemMap,
    pub stars: StarChart,
    pub dialog: Option<Dialog>,
    /// A battle, an invasion or the result has been put aside, for a look at the map.
    pub peeking: bool,
}

impl View {
    pub fn at(world: World) -> Self {
        Self {
            tab: Tab::Council,
            site: world.into(),
            world,
            source: None,
            draft: None,
            hint: None,
            among_stars: false,
            system: SystemMap::default(),
            stars: StarChart::default(),
            dialog: None,
            peeking: false,
        }
    }

    pub fn begin_turn(&mut self) {
        (self.tab, self.source, self.peeking, self.among_stars) = (Tab::Council, None, false, false);
    }

    pub fn look_at(&mut self, site: Site) {
        if let Some(place) = site.place().filter(|place| *place != self.world.place()) {
            self.world = place.into();
        }
        (self.site, self.tab, self.draft, self.among_stars) = (site, Tab::Orbit, None, site.place().is_none());
    }
}

pub struct Hand<'a> {
    pub campaign: &'a Campaign,
    /// As the person at the window knows it.
    pub state: &'a State,
    pub seat: Seat,
    pub colors: &'a [Color32],
    pub ready: bool,
    pub view: &'a mut View,
    pub wish: Option<Wish>,
}

impl Hand<'_> {
    pub fn color(&self, seat: Seat) -> Color32 {
        self.colors[seat.index()]
    }

    pub fn name(&self, seat: Seat, size: f32) -> RichText {
        strong(self.state.name(seat), size).color(self.color(seat))
    }

    /// A button that gives an order, or is greyed out and says why it cannot.
    pub fn offer(&mut self, ui: &mut Ui, button: Button, order: Order) -> Response {
        let refusal = self.campaign.check(&order).err();
        let mut response = ui.add_enabled(self.ready && refusal.is_none(), button);
        if let Some(refusal) = refusal {
            response = response.on_disabled_hover_text(format!("{}.", sentence(&refusal.0)));
        }
        if response.clicked() {
            self.wish = Some(Wish::Give(order));
        }
        response
    }

    /// A row for something to buy, with its price on the button.
    pub fn sale(&mut self, ui: &mut Ui, name: &str, note: &str, order: Order) {
        let price = self.state.price(self.seat, &order).map_or("–".into(), |price| format!("Pay {}", price.ceil()));
        headed(ui, strong(name, 13.0), note, |ui| {
            _ = self.offer(ui, Button::new(strong(price, 13.0)).min_size(vec2(68.0, 26.0)), order)
        });
    }
}

/// A nation that ships has its own colour, and any other takes one that is free.
pub fn colors<'a>(names: impl Iterator<Item = &'a str>) -> Vec<Color32> {
    let own: Vec<Option<usize>> =
        names.map(|name| built_in_nations().iter().position(|(_, it)| it.name() == name)).collect();
    let mut free = (0..).filter(|index| !own.contains(&Some(*index)));
    own.iter().map(|index| color(palette::nation(index.or_else(|| free.next()).unwrap_or(0)))).collect()
}

pub fn card<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> egui::InnerResponse<R> {
    let frame = egui::Frame::new().fill(theme::PANEL.lerp_to_gamma(RAISED, 0.45)).corner_radius(6).inner_margin(8);
    frame.show(ui, |ui| {
        ui.set_width(ui.available_width());
        contents(ui)
    })
}

/// A title over a note, with buttons to their right.
pub fn headed(ui: &mut Ui, title: RichText, note: &str, buttons: impl FnOnce(&mut Ui)) {
    ui.horizontal_top(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
            buttons(ui);
            ui.with_layout(Layout::top_down(Align::Min), |ui| {
                ui.spacing_mut().item_spacing.y = 1.0;
                ui.add(egui::Label::new(title).wrap());
                if !note.is_empty() {
                    ui.add(egui::Label::new(muted(note)).wrap());
                }
            });
        });
    });
}

/// A bar that is filled by a share.
pub fn meter(ui: &mut Ui, width: f32, share: f64, fill: Color32) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(width, 6.0), Sense::hover());
    ui.painter().rect_filled(rect, 2.0, LINE);
    ui.painter().rect_filled(rect.with_max_x(rect.left() + width * share.clamp(0.0, 1.0) as f32), 2.0, fill);
    response
}

/// Each term of a figure, on a line of its own.
pub fn working(ui: &mut Ui, figure: &Figure) {
    egui::Grid::new(ui.next_auto_id()).min_col_width(0.0).min_row_height(0.0).spacing([8.0, 2.0]).show(ui, |ui| {
        for (index, term) in figure.terms.iter().filter(|term| term.amount.abs() >= 0.05).enumerate() {
            let amount = farside_campaign::money(term.amount);
            ui.label(strong(if index == 0 { format!("{amount}") } else { format!("{amount:+}") }, 11.5));
            ui.label(RichText::new(&term.why).small().color(MUTED));
            ui.end_row();
        }
    });
}

pub fn chance_color(chance: f64) -> Color32 {
    match chance {
        0.65.. => GOOD,
        0.4.. => ACCENT,
        _ => DANGER,
    }
}

/// A world's worth, from one star to three.
pub fn stars(worth: u32) -> String {
    "★".repeat(worth as usize)
}
