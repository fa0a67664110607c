//! A sheet as SVG. Its words stay text, which the library escapes.

use super::lettering::{Align, printable};
use super::sheet::{Mark, Rgb, Sheet};
use farside_engine::environment::Color;
use farside_engine::figure::tidy;
use farside_engine::geometry::Point;
use svg::node::element::{ClipPath, Group, Path, Rectangle, Text, Title, path::Data};
use svg::{Document, Node};

/// Pixels to a point, at which the smallest figures can be read on a screen.
const MAGNIFICATION: f64 = 2.0;

pub fn of(sheet: &Sheet, title: &str) -> String {
    let Point { x: width, y: height } = sheet.size;
    let document = Document::new()
        .set("viewBox", (0.0, 0.0, tidy(width), tidy(height)))
        .set("width", (width * MAGNIFICATION).round())
        .set("height", (height * MAGNIFICATION).round())
        .set("font-family", "Inter, Helvetica, Arial, sans-serif")
        .set("stroke-linecap", "round")
        .set("stroke-linejoin", "round")
        .add(Title::new(printable(title)))
        .add(Rectangle::new().set("width", "100%").set("height", "100%").set("fill", "white"))
        .add(group(&sheet.marks, &mut 0));
    format!("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n{document}\n")
}

fn hex(ink: Rgb) -> String {
    Color(ink).into()
}

fn path(lines: &[Vec<Point>], closed: bool) -> Path {
    let place = |point: &Point| (tidy(point.x), tidy(point.y));
    let data = lines.iter().filter_map(|line| line.split_first()).fold(Data::new(), |data, (first, rest)| {
        let data = rest.iter().fold(data.move_to(place(first)), |data, point| data.line_to(place(point)));
        if closed { data.close() } else { data }
    });
    Path::new().set("d", data)
}

fn group(marks: &[Mark], clips: &mut u32) -> Group {
    marks.iter().fold(Group::new(), |group, mark| group.add(node(mark, clips)))
}

fn node(mark: &Mark, clips: &mut u32) -> Box<dyn Node> {
    match mark {
        Mark::Fill { region, ink, opacity } => {
            path(region, true).set("fill", hex(*ink)).set("fill-rule", "evenodd").set("opacity", *opacity).into()
        }
        Mark::Stroke { lines, closed, pen } => {
            let path = path(lines, *closed).set("fill", "none").set("stroke", hex(pen.ink));
            let dashes = pen.dash.map_or("none".into(), |[dash, gap]| format!("{dash} {gap}"));
            path.set("stroke-width", pen.width).set("stroke-dasharray", dashes).into()
        }
        Mark::Text { at, text, style } => {
            let anchor = match style.align {
                Align::Left => "start",
                Align::Centre => "middle",
                Align::Right => "end",
            };
            let text = Text::new(text).set("x", tidy(at.x)).set("y", tidy(at.y)).set("text-anchor", anchor);
            let weight = if style.bold { 600 } else { 400 };
            text.set("font-size", style.size).set("font-weight", weight).set("fill", hex(style.ink)).into()
        }
        Mark::Moved { offset, scale, marks } => {
            let transform = format!("translate({} {}) scale({scale})", tidy(offset.x), tidy(offset.y));
            group(marks, clips).set("transform", transform).into()
        }
        Mark::Clipped { clip, marks } => {
            *clips += 1;
            let name = format!("clip{clips}");
            let clip = ClipPath::new().set("id", name.as_str()).add(path(clip, true).set("clip-rule", "evenodd"));
            Group::new().add(clip).add(group(marks, clips).set("clip-path", format!("url(#{name})"))).into()
        }
    }
}
