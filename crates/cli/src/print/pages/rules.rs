//! The card of the rules in force. Its type shrinks until it fits one page.

use super::flow::{Flow, even_depth, heading};
use crate::print::lettering::{Align, Style};
use crate::print::sheet::{AMBER, GREY, Pen, RULE, Sheet, WASH, emblem, frame, oblong, side_ink};
use crate::setting::in_figures;
use crate::wording::capitalized;
use farside_engine::game::{Side, Stage, Table};

/// In the order that they are tried: the size of the type, and whether each rule's steps are spelled out.
const ECONOMIES: [(f64, bool); 9] = [
    (10.0, true),
    (9.0, true),
    (8.0, true),
    (7.2, true),
    (6.5, true),
    (7.5, false),
    (6.5, false),
    (5.6, false),
    (4.8, false),
];
/// A longer game has no room for a box a round.
const MOST_ROUNDS: u8 = 9;

fn section(width: f64, size: f64, title: &str, text: &str, details: &[String]) -> Sheet {
    let (mut block, fine) = (Sheet::new(width, 0.0), Style::new(size * 0.9).ink(GREY));
    block.rule(0.0, Pen::new(RULE, 0.6));
    block.size.y += size * 0.4;
    block.write(0.0, title, Style::new(size * 1.15).bold().ink(AMBER));
    block.write(0.0, text, Style::new(size));
    for detail in details {
        block.size.y += size * 0.2;
        block.text(0.0, block.size.y + fine.size, "•", fine);
        block.write(size, detail, fine);
    }
    block
}

fn sections(stage: &Stage, width: f64, (size, in_full): (f64, bool)) -> Vec<Sheet> {
    let mission = &stage.mission;
    let mut sections = vec![section(width, size, &format!("Mission: {}", mission.name), &mission.text, &[])];
    sections.extend(stage.rules.iter().map(|rule| {
        let (summary, mut steps) = (rule.summary_in(stage.ruleset), rule.mechanics_in(stage.ruleset));
        steps.retain(|step| in_full && !summary.contains(step));
        section(width, size, &rule.name, &summary, &steps)
    }));
    if stage.rules.is_empty() {
        sections.push(section(width, size, "The environment", "No environment rule is in force.", &[]));
    }
    let notices: Vec<String> = stage.notices.iter().map(ToString::to_string).collect();
    for (index, some) in notices.chunks(8).enumerate() {
        sections.push(section(width, size, if index == 0 { "What it means for the forces" } else { "" }, "", some));
    }
    sections
}

/// A box for each side's score in each round.
fn score_sheet(stage: &Stage, width: f64) -> Sheet {
    let (row, names, rounds) = (24.0, 150.0, stage.mission.rounds);
    let (mut sheet, caption) = (Sheet::new(width, 14.0 + 2.0 * row), Style::new(7.0).bold());
    let columns = (1..=rounds).map(|round| format!("Round {round}")).chain(["Total".into()]);
    let pitch = (width - names) / f64::from(rounds + 1);
    sheet.text(0.0, 9.0, &capitalized(stage.ruleset.words().score), caption);
    for (column, name) in (0..).zip(columns) {
        let left = names + pitch * f64::from(column);
        sheet.text(left + pitch / 2.0, 9.0, &name, caption.aligned(Align::Centre));
        for top in [14.0, 14.0 + row] {
            sheet.tint(oblong(frame(left, top, pitch, row)), WASH, f64::from(u8::from(column == rounds)));
            sheet.outline(oblong(frame(left, top, pitch, row)), Pen::new(GREY, 0.5));
        }
    }
    for side in Side::BOTH {
        let style = Style::new(9.0).bold().ink(side_ink(side));
        let name = style.fit(&format!("{} {}", emblem(side), stage.sides[side]), names - 6.0);
        sheet.text(0.0, 29.0 + row * f64::from(side as u8), &name, style);
    }
    sheet
}

pub fn add(table: &Table, flow: &mut Flow) {
    let (stage, width) = (&table.stage, flow.room.x);
    let about = format!("{}. {}", in_figures(&stage.world), stage.world.blurb);
    flow.add(heading(width, "The rules in force", 18.0, &about));
    let set = |economy: (f64, bool)| (sections(stage, flow.column_width(), economy), economy.0);
    let fits = |(sections, gap): &(Vec<Sheet>, f64)| {
        even_depth(&sections.iter().map(|section| section.size.y).collect::<Vec<_>>(), *gap) <= flow.left()
    };
    let (sections, gap) =
        ECONOMIES.into_iter().map(set).find(fits).unwrap_or_else(|| set(ECONOMIES[ECONOMIES.len() - 1]));
    flow.add_in_columns(sections, gap);
    let scores = score_sheet(stage, width);
    if stage.mission.rounds <= MOST_ROUNDS && flow.left() > scores.size.y + 24.0 {
        flow.skip(22.0);
        flow.add(scores);
    }
}
