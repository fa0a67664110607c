//! Sheets as the pages of a PDF, with the font inside it.

use super::lettering::{Align, INTER, INTER_SEMIBOLD, printable};
use super::sheet::{Mark, Pen, Rgb, Sheet};
use farside_engine::geometry::Point;
use krilla::geom::{Path, PathBuilder, Transform};
use krilla::paint::{Fill, FillRule, LineCap, LineJoin, Paint, Stroke, StrokeDash};
use krilla::text::{Font, TextDirection};
use krilla::{Document, color::rgb, metadata::Metadata, num::NormalizedF32, page::PageSettings, surface::Surface};

pub fn of(pages: &[Sheet], title: &str) -> Result<Vec<u8>, String> {
    let [regular, bold] = [INTER, INTER_SEMIBOLD].map(|bytes| Font::new(bytes.into(), 0));
    let fonts = <[Font; 2]>::from(regular.zip(bold).ok_or("the font does not open")?);
    let mut document = Document::new();
    document.set_metadata(Metadata::new().title(printable(title)).creator("Farside".into()));
    for sheet in pages {
        let size = PageSettings::from_wh(sheet.size.x as f32, sheet.size.y as f32).ok_or("a page has no size")?;
        let mut page = document.start_page_with(size);
        let mut surface = page.surface();
        sheet.marks.iter().for_each(|mark| draw(mark, &fonts, &mut surface));
    }
    document.finish().map_err(|error| format!("{error:?}"))
}

fn paint([red, green, blue]: Rgb) -> Paint {
    rgb::Color::new(red, green, blue).into()
}

/// None if there is nothing to it.
fn path(lines: &[Vec<Point>], closed: bool) -> Option<Path> {
    let mut path = PathBuilder::new();
    for (first, rest) in lines.iter().filter_map(|line| line.split_first()) {
        path.move_to(first.x as f32, first.y as f32);
        rest.iter().for_each(|point| path.line_to(point.x as f32, point.y as f32));
        if closed {
            path.close();
        }
    }
    path.finish()
}

fn take_brush(ink: Rgb, opacity: f64, surface: &mut Surface) {
    let opacity = NormalizedF32::new(opacity as f32).unwrap_or(NormalizedF32::ONE);
    surface.set_fill(Some(Fill { paint: paint(ink), opacity, rule: FillRule::EvenOdd }));
    surface.set_stroke(None);
}

fn take_pen(Pen { ink, width, dash }: Pen, surface: &mut Surface) {
    surface.set_fill(None);
    surface.set_stroke(Some(Stroke {
        paint: paint(ink),
        width: width as f32,
        line_cap: LineCap::Round,
        line_join: LineJoin::Round,
        dash: dash.map(|dash| StrokeDash { array: dash.map(|length| length as f32).into(), offset: 0.0 }),
        ..Stroke::default()
    }));
}

fn draw(mark: &Mark, fonts: &[Font; 2], surface: &mut Surface) {
    match mark {
        Mark::Fill { region, ink, opacity } => {
            take_brush(*ink, *opacity, surface);
            path(region, true).iter().for_each(|path| surface.draw_path(path));
        }
        Mark::Stroke { lines, closed, pen } => {
            take_pen(*pen, surface);
            path(lines, *closed).iter().for_each(|path| surface.draw_path(path));
        }
        Mark::Text { text, .. } if text.is_empty() => {}
        Mark::Text { at, text, style } => {
            let behind = match style.align {
                Align::Left => 0.0,
                Align::Centre => style.width(text) / 2.0,
                Align::Right => style.width(text),
            };
            let start = krilla::geom::Point::from_xy((at.x - behind) as f32, at.y as f32);
            take_brush(style.ink, 1.0, surface);
            let font = fonts[usize::from(style.bold)].clone();
            surface.draw_text(start, font, style.size as f32, text, false, TextDirection::Auto);
        }
        Mark::Moved { offset, scale, marks } => {
            let scale = *scale as f32;
            surface.push_transform(&Transform::from_row(scale, 0.0, 0.0, scale, offset.x as f32, offset.y as f32));
            marks.iter().for_each(|mark| draw(mark, fonts, surface));
            surface.pop();
        }
        Mark::Clipped { clip, marks } => {
            let Some(clip) = path(clip, true) else { return };
            surface.push_clip_path(&clip, &FillRule::EvenOdd);
            marks.iter().for_each(|mark| draw(mark, fonts, surface));
            surface.pop();
        }
    }
}
