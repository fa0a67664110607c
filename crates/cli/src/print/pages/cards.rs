//! A card for each unit, with the figures that it has on this world, and boxes to cross its damage off in.

use super::flow::{Flow, heading};
use crate::print::lettering::{Align, Style};
use crate::print::sheet::{AMBER, BLACK, GREY, Pen, RULE, Sheet, WASH, WHITE, disc, emblem, frame, oblong, side_ink};
use crate::wording::firepower;
use farside_engine::figure::{Figure, tidy};
use farside_engine::game::{Berth, Card, Game, Health, Side, Stage, Stat, Table, UnitId};
use farside_engine::geometry::Point;
use std::collections::BTreeSet;

const PADDING: f64 = 7.0;
const TEXT: Style = Style::new(7.5);
const FINE: Style = Style::new(6.8).ink(GREY);
const PIP: f64 = 8.6;
const PIPS_FROM: f64 = 66.0;
const STAR: &str = "*";

fn star(changed: bool) -> &'static str {
    if changed { STAR } else { "" }
}

fn names_a_rule(working: &str, stage: &Stage) -> bool {
    let mut words = working.split([' ', '(', ')', '.', ',']);
    words.any(|word| stage.rules.iter().any(|rule| rule.id.as_str() == word))
}

fn is_changed(figure: &Figure, stage: &Stage) -> bool {
    figure.terms.iter().skip(1).any(|term| names_a_rule(&term.why, stage))
}

fn banner(table: &Table, unit: UnitId, width: f64) -> Sheet {
    let (miniature, mut banner) = (table.miniature(unit), Sheet::new(width, 0.0));
    let (name, cost) = (Style::new(10.5).bold().ink(side_ink(miniature.side)), table.stage.ruleset.words().cost_short);
    let mut title = Sheet::new(width - 42.0, 0.0);
    title.write(0.0, &format!("{} {}", emblem(miniature.side), miniature.name), name);
    banner.text(width, 10.0, &format!("{} {cost}", tidy(miniature.cost())), TEXT.bold().aligned(Align::Right));
    banner.append(0.0, title);
    let carrier = table.carrier(unit).map(|carrier| format!("aboard {}", table.name(carrier)));
    let about: Vec<String> =
        [miniature.kind.clone()].into_iter().chain(miniature.group.clone()).chain(carrier).collect();
    banner.write(0.0, &about.join(" · "), TEXT.ink(GREY));
    banner
}

fn figures(stats: &[Stat], stage: &Stage, width: f64) -> Sheet {
    let mut sheet = Sheet::new(width, if stats.is_empty() { 0.0 } else { 25.0 });
    let pitch = (width + 3.0) / stats.len().max(4) as f64;
    for (index, Stat { name, figure, suffix }) in stats.iter().enumerate() {
        let (left, changed) = (pitch * index as f64, is_changed(figure, stage));
        let (middle, outline) = (left + (pitch - 3.0) / 2.0, oblong(frame(left, 0.0, pitch - 3.0, 25.0)));
        sheet.fill(outline.clone(), if changed { [255, 240, 204] } else { WASH });
        if changed {
            sheet.outline(outline, Pen::new(AMBER, 0.8));
        }
        sheet.text(middle, 8.2, name, FINE.aligned(Align::Centre));
        let value = format!("{figure}{suffix}{}", star(changed));
        sheet.text(middle, 20.5, &value, Style::new(11.0).bold().aligned(Align::Centre));
    }
    sheet
}

/// A square for each point of Armor, and a circle for each of Structure. What is lost is filled in.
fn pips(name: &str, full: Health, left: Health, width: f64) -> Sheet {
    let (mut sheet, mut at) = (Sheet::new(width, 0.0), Point::new(PIPS_FROM, 1.0));
    sheet.text(0.0, 7.0, &FINE.fit(name, PIPS_FROM - 3.0), FINE);
    for (square, full, left) in [(true, full.armor, left.armor), (false, full.structure, left.structure)] {
        for point in 0..full {
            if at.x + PIP > width + 2.0 {
                at = Point::new(PIPS_FROM, at.y + PIP);
            }
            let side = PIP - 1.8;
            let pip = if square {
                oblong(frame(at.x, at.y, side, side))
            } else {
                disc(at + Point::new(side, side) * 0.5, side / 2.0)
            };
            sheet.fill(pip.clone(), if point < full.saturating_sub(left) { GREY } else { WHITE });
            sheet.outline(pip, Pen::new(BLACK, 0.55));
            at.x += PIP;
        }
    }
    sheet.size.y = at.y + PIP;
    sheet
}

fn damage(table: &Table, unit: UnitId, card: &Card, width: f64) -> Sheet {
    let (miniature, mut sheet) = (table.miniature(unit), Sheet::new(width, 0.0));
    let dp = |structure| Health { armor: 0, structure };
    for gauge in &card.gauges {
        sheet.append(0.0, pips(&format!("{:?}", gauge.part), dp(gauge.full), dp(gauge.left), width));
    }
    if card.gauges.is_empty() && miniature.opening.berth != Berth::OffTable {
        for (number, (figurine, model)) in (1..).zip(miniature.figurines.iter().zip(&table.piece(unit).models)) {
            let name = match &miniature.figurines[..] {
                [_] => "Damage".into(),
                all if all.iter().all(|other| other.kind == figurine.kind) => format!("Model {number}"),
                _ => format!("{number}. {}", figurine.kind),
            };
            sheet.append(0.0, pips(&name, figurine.full, model.fate.map_or(model.health, |_| dp(0)), width));
        }
    }
    sheet
}

fn card(game: &Game, unit: UnitId, width: f64) -> Sheet {
    let (table, stage, card) = (game.table(), &game.table().stage, game.card(unit));
    let inner = width - 2.0 * PADDING;
    let mut face = banner(table, unit, inner);
    face.append(3.0, figures(&card.stats, stage, inner));
    face.append(4.0, damage(table, unit, &card, inner));
    let mut changes: Vec<(&str, &Figure)> = card.stats.iter().map(|stat| (stat.name, &stat.figure)).collect();
    face.size.y += 2.0;
    for weapon in &card.weapons {
        changes.extend(weapon.damage.iter().map(|dice| (weapon.name.as_str(), dice)));
        let dice = weapon.damage.as_ref().map(|dice| firepower(dice, stage.ruleset) + star(is_changed(dice, stage)));
        let traits = weapon.traits.iter().map(|(name, meaning)| name.clone() + star(names_a_rule(meaning, stage)));
        let uses = weapon.uses_left.filter(|_| table.round > 0).map(|uses| format!("uses left: {uses}"));
        let facts: Vec<String> = dice.into_iter().chain(traits).chain(uses).collect();
        face.rule(face.size.y, Pen::new(RULE, 0.3));
        face.size.y += 1.0;
        face.define(&weapon.name, &facts.join(", "), TEXT);
        face.size.y += 0.6;
    }
    face.rule(face.size.y, Pen::new(RULE, 0.3));
    face.size.y += 2.0;
    card.notes.iter().for_each(|(name, meaning)| face.define(name, meaning, FINE));
    for (name, figure) in changes.into_iter().filter(|(_, figure)| is_changed(figure, stage)) {
        face.write(0.0, &format!("{STAR} {name} {figure} = {}", figure.working()), FINE.ink(AMBER));
    }
    let mut sheet = Sheet::new(width, face.size.y + 2.0 * PADDING - 2.0);
    sheet.outline(oblong(frame(0.0, 0.0, width, sheet.size.y)), Pen::new(GREY, 0.6));
    sheet.fill(oblong(frame(0.0, 0.0, width, 2.4)), side_ink(table.side(unit)));
    sheet.place(PADDING, PADDING - 1.0, face);
    sheet
}

/// The traits that are words, and not figures that a card gives in full.
fn glossary(game: &Game, side: Side, width: f64) -> Vec<Sheet> {
    let weapons = game.table().force(side).flat_map(|unit| game.card(unit).weapons);
    let is_a_word = |name: &str| name.chars().take(2).all(char::is_alphabetic);
    let traits: BTreeSet<_> = weapons.flat_map(|weapon| weapon.traits).filter(|(name, _)| is_a_word(name)).collect();
    let entries = traits.iter().map(|(name, meaning)| {
        let mut entry = Sheet::new(width, 0.0);
        entry.define(name, meaning, FINE);
        entry
    });
    entries.collect()
}

pub fn add(game: &Game, flow: &mut Flow) {
    let (table, stage, width) = (game.table(), &game.table().stage, flow.column_width());
    let words = stage.ruleset.words();
    for side in Side::BOTH {
        let armored =
            table.force(side).any(|unit| table.miniature(unit).figurines.iter().any(|model| model.full.armor > 0));
        let about = format!(
            "{} {}, with the figures that hold on {}. A star marks one that the world has changed. {}Circles are {}. A weapon's dice are the whole {}'s.",
            tidy(table.force(side).map(|unit| table.miniature(unit).cost()).sum()),
            words.cost,
            stage.world.name,
            if armored { "Squares are Armor. " } else { "" },
            words.structure,
            words.squad
        );
        flow.turn();
        flow.add(heading(flow.room.x, &format!("{} {}", emblem(side), stage.sides[side]), 18.0, &about));
        flow.add_in_columns(table.force(side).map(|unit| card(game, unit, width)).collect(), 8.0);
        let traits = glossary(game, side, width);
        if !traits.is_empty() {
            flow.skip(14.0);
            flow.make_room(70.0);
            flow.add(heading(flow.room.x, "Weapon traits", 10.0, ""));
            flow.add_in_columns(traits, 2.0);
        }
    }
}
