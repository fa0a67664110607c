//! One side of a demo, ready to be shown.

use super::facts::attempt;
use super::measure::{Measurement, of_records};
use super::outcome::{Contrast, differences};
use super::script::Performance;
use crate::game::{Concern, Event, Line, Record, Session, Status, Tone, narrate};

/// Records are counted from 0, as [`Session::records`] gives them. What comes with a count shows once that many
/// have been played, so that 0 is from the start.
#[derive(Clone, Debug)]
pub struct Take {
    pub label: String,
    /// It stops where the script does, with people to play both sides on from there.
    pub session: Session,
    pub measurements: Vec<Measurement>,
    /// What happens, with its dice and arithmetic, and any step that could not be taken.
    pub lines: Vec<(usize, Line)>,
    /// In one line, and as far as it can, what differs from the other side.
    pub outcome: String,
}

impl Take {
    pub(super) fn new(label: String, own: &Performance, other: Option<&Performance>) -> Self {
        let contrast = Contrast::of(differences(own, other), own);
        let mut measurements = [own.measurements.clone(), of_records(&own.session), contrast.labels(own)].concat();
        measurements.sort_by_key(|measurement| measurement.from);
        Self { label, session: own.session.clone(), measurements, lines: lines(own), outcome: contrast.sentence() }
    }
}

/// Who goes first, and who declines what, is staging.
fn is_staging(record: &Record) -> bool {
    matches!(
        record.event,
        Event::RolledOff { .. }
            | Event::Initiative { .. }
            | Event::GroupBegan { .. }
            | Event::Passed { .. }
            | Event::Ruled { .. }
            | Event::FireAnswered { attack: None, .. }
            | Event::Marked { status: Status::Designating, .. }
            | Event::RoundBegan { round: 1 }
    )
}

fn lines(performance: &Performance) -> Vec<(usize, Line)> {
    let session = &performance.session;
    let (mut game, table) = (session.game().restarted(), session.game().table());
    let said = |side, text| Line { tone: Tone::Environment, side, text, dice: Vec::new(), working: None };
    let barred =
        table.stage.notices.iter().filter(|notice| matches!(notice.about, Concern::Barred | Concern::Disabled));
    let mut lines: Vec<_> = barred.map(|notice| (0, said(notice.side, notice.text.clone()))).collect();
    for (index, record) in session.records().enumerate() {
        game.apply(record);
        lines.extend(narrate(record, game.table()).filter(|_| !is_staging(record)).map(|line| (index + 1, line)));
    }
    for balk in &performance.balks {
        let text = format!("{} {}: {}", table.name(balk.unit), attempt(balk.verb, false), balk.why);
        lines.push((balk.after, said(Some(table.side(balk.unit)), text)));
    }
    lines.sort_by_key(|(after, _)| *after);
    // A round in which nothing is shown needs no heading.
    while lines.last().is_some_and(|(_, line)| line.tone == Tone::Heading) && table.outcome.is_none() {
        lines.pop();
    }
    lines
}
