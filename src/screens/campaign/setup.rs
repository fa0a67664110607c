//! Choosing the nations and the length of a campaign, or one that was saved.

use super::hand::{card, colors};
use crate::app::Screen;
use crate::hud::Desk;
use crate::hud::theme::{DANGER, GOOD, MUTED};
use crate::hud::widgets::{self, caption, muted, player_name, primary, secondary, sentence, strong};
use crate::play::draw_seed;
use crate::screens::{destiny, orrery::map::portrait, parts};
use bevy_egui::egui::{self, Color32, RichText, Ui, vec2};
use farside_campaign::house::House;
use farside_campaign::nation::{Nation, built_in_nations, load_nation};
use farside_campaign::state::MOST_NATIONS;
use farside_campaign::{Campaign, Setup};
use farside_engine::RulesetId;
use farside_engine::game::Player;
use std::path::PathBuf;

/// Who plays what at first: a middling nation, against two great powers and a small one.
const FIRST_CAST: [(&str, Role); 4] =
    [("saturn", Role::Human), ("earth", Role::Bot), ("mars", Role::Bot), ("belt", Role::Bot)];

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Human,
    Bot,
    Absent,
}

pub enum Choice {
    Open(Box<Campaign>),
    GoBack,
}

pub struct Form {
    nations: Vec<(Nation, Role)>,
    game: RulesetId,
    turns: u32,
    skill: Player,
    seed: String,
    saves: Vec<PathBuf>,
    /// Why a save, or a nation of the player's, does not open.
    trouble: Option<String>,
}

impl Default for Form {
    fn default() -> Self {
        let role = |nation: &Nation| {
            FIRST_CAST.iter().find(|(home, _)| *home == nation.home().id()).map_or(Role::Absent, |it| it.1)
        };
        let mut form = Self {
            nations: built_in_nations().iter().map(|(_, nation)| (nation.clone(), role(nation))).collect(),
            game: RulesetId::SteelRift,
            turns: House::built_in().lengths[1],
            skill: Player::Veteran,
            seed: draw_seed().to_string(),
            saves: Vec::new(),
            trouble: None,
        };
        form.look_again();
        form
    }
}

impl Form {
    /// At the player's own nations, which come first, and saves.
    pub fn look_again(&mut self) {
        let before: Vec<_> = self.nations.drain(..self.nations.len() - built_in_nations().len()).collect();
        (self.saves, self.trouble) = (super::folder().saves(), None);
        for path in farside_cli::folders::own_nations().iter().rev() {
            match load_nation(path) {
                Ok(nation) => {
                    let role =
                        before.iter().find(|(was, _)| was.name() == nation.name()).map_or(Role::Absent, |it| it.1);
                    self.nations.insert(0, (nation, role));
                }
                Err(problems) => {
                    self.trouble = problems.0.first().map(|first| format!("A nation is left out. {first}"))
                }
            }
        }
    }

    /// People come first in the order of play.
    fn setup(&self) -> Result<Setup, String> {
        let cast = |role| {
            self.nations.iter().filter(move |it| it.1 == role).map(move |it| (it.0.clone(), role == Role::Human))
        };
        let seed = self.seed.trim().parse().map_err(|_| "the seed must be a whole number")?;
        let setup = Setup {
            game: self.game,
            turns: self.turns,
            skill: self.skill,
            ..Setup::new(cast(Role::Human).chain(cast(Role::Bot)).collect(), seed)
        };
        setup.homes().map_err(|refusal| refusal.0)?;
        cast(Role::Human).next().map(|_| setup).ok_or("choose a nation to play".into())
    }

    /// `open` is the campaign that is being played, if there is one.
    pub fn show(&mut self, ctx: &egui::Context, open: Option<&Campaign>, desk: &mut Desk) -> Option<Choice> {
        let (mut root, mut choice) = (widgets::root(ctx), None);
        destiny::bar(&mut root, Screen::Campaign, desk, |_, _| {});
        destiny::side_panel(&mut root, "campaign", |ui| {
            choice = self.terms(ui);
            ui.add_space(10.0);
            choice = self.saved(ui, open).or(choice.take());
        });
        let paints = colors(self.nations.iter().map(|(nation, _)| nation.name()));
        let full = self.nations.iter().filter(|(_, role)| *role != Role::Absent).count() >= MOST_NATIONS;
        egui::CentralPanel::default().frame(destiny::frame().fill(Color32::from_rgb(11, 13, 19))).show(
            &mut root,
            |ui| {
                egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                    for (row, paints) in self.nations.chunks_mut(2).zip(paints.chunks(2)) {
                        ui.columns(2, |columns| {
                            for ((ui, (nation, role)), paint) in columns.iter_mut().zip(row).zip(paints) {
                                card(ui, |ui| entry(ui, nation, role, *paint, full));
                            }
                        });
                    }
                });
            },
        );
        choice
    }

    fn terms(&mut self, ui: &mut Ui) -> Option<Choice> {
        ui.label(strong("A new campaign", 20.0));
        ui.label(muted(
            "Two to six nations race for 26 worlds, by envoy and by invasion. A small nation has a small aim, so any can \
             win. For hot-seat, choose Play for several.",
        ));
        ui.spacing_mut().interact_size.y = 24.0;
        ui.label(caption("Invasions are played in"));
        ui.horizontal(|ui| RulesetId::ALL.map(|game| ui.selectable_value(&mut self.game, game, game.to_string())));
        ui.label(caption("Length"));
        ui.horizontal(|ui| {
            House::built_in().lengths.map(|turns| ui.selectable_value(&mut self.turns, turns, format!("{turns} turns")))
        });
        egui::Grid::new("terms").num_columns(2).show(ui, |ui| {
            ui.label("On the table, against");
            egui::ComboBox::from_id_salt("skill").selected_text(player_name(self.skill)).show_ui(ui, |ui| {
                for bot in Player::ALL.into_iter().filter(|player| *player != Player::Human) {
                    ui.selectable_value(&mut self.skill, bot, player_name(bot));
                }
            });
            ui.end_row();
            ui.label("Seed");
            ui.add(egui::TextEdit::singleline(&mut self.seed).desired_width(100.0));
            ui.end_row();
        });
        let setup = self.setup();
        ui.add_space(4.0);
        let begin = parts::wide(ui, setup.is_ok(), 40.0, primary("Begin the campaign"));
        match setup {
            Ok(setup) if begin.clicked() => match Campaign::new(&setup) {
                Ok(campaign) => return Some(Choice::Open(Box::new(campaign))),
                Err(refusal) => self.trouble = Some(format!("{}.", sentence(&refusal.0))),
            },
            Ok(_) => {}
            Err(why) => _ = ui.label(muted(format!("{}.", sentence(&why))).color(DANGER)),
        }
        None
    }

    fn saved(&mut self, ui: &mut Ui, open: Option<&Campaign>) -> Option<Choice> {
        let mut choice = None;
        let button =
            |ui: &mut Ui, text: &str| ui.add_sized([ui.available_width(), 32.0], secondary(text).truncate()).clicked();
        if open.is_some() || !self.saves.is_empty() {
            ui.label(caption("Or go on with one"));
        }
        if open.is_some_and(|open| button(ui, &format!("Back to turn {}", open.state().turn))) {
            choice = Some(Choice::GoBack);
        }
        let autosave = super::folder().autosave();
        for path in self.saves.iter().filter(|path| open.is_none() || **path != autosave) {
            let name = match path.file_stem().unwrap_or_default().to_string_lossy() {
                _ if *path == autosave => "Continue the last campaign".into(),
                stem if stem == "autosave-previous" => "The last campaign but one".into(),
                stem => stem,
            };
            if button(ui, &name) {
                match Campaign::load(path) {
                    Ok(campaign) => choice = Some(Choice::Open(Box::new(campaign))),
                    Err(problems) => self.trouble = Some(problems.to_string()),
                }
            }
        }
        self.trouble.iter().for_each(|trouble| _ = ui.label(muted(trouble).color(DANGER)));
        choice
    }
}

fn entry(ui: &mut Ui, nation: &Nation, role: &mut Role, paint: Color32, full: bool) {
    let (charter, absent) = (nation.charter(), *role == Role::Absent);
    ui.horizontal_top(|ui| {
        portrait(ui, nation.home().into(), vec2(84.0, 106.0));
        ui.add_space(2.0);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            ui.horizontal(|ui| {
                ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                    (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (1.0, 7.0);
                    ui.add_enabled_ui(!(absent && full), |ui| {
                        for (choice, name) in [(Role::Absent, "Out"), (Role::Bot, "Bot"), (Role::Human, "Play")] {
                            let lit = *role == choice && choice != Role::Absent;
                            if ui
                                .selectable_label(lit, name)
                                .on_disabled_hover_text("Six nations are the most.")
                                .clicked()
                            {
                                *role = choice;
                            }
                        }
                    });
                    ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                        ui.add(
                            egui::Label::new(strong(nation.name(), 15.0).color(if absent { MUTED } else { paint }))
                                .truncate(),
                        );
                    });
                });
            });
            let figures = format!(
                "{}, {}. Forces {}, construction {}.",
                nation.home().short_name(),
                charter.population.name(),
                nation.military_points(),
                nation.construction()
            );
            ui.label(RichText::new(figures).small());
            ui.label(muted(&charter.blurb));
            ui.horizontal_wrapped(|ui| {
                let house = House::built_in();
                let gifts = charter.advantages.iter().map(|it| (it.to_string(), house.help_for_advantage(it), GOOD));
                let flaws = nation.disadvantages().map(|it| (it.to_string(), house.help_for_disadvantage(it), DANGER));
                (ui.spacing_mut().item_spacing, ui.spacing_mut().interact_size.y) = (vec2(8.0, 0.0), 12.0);
                for (name, help, ink) in gifts.chain(flaws) {
                    let name = RichText::new(name).size(10.5).color(ink.lerp_to_gamma(MUTED, 0.35));
                    ui.add(egui::Label::new(name).extend()).on_hover_text(help);
                }
            });
        });
    });
}
