use super::{Inches, Point, TOLERANCE};

/// A model's base, or a round template.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Circle {
    pub centre: Point,
    pub radius: f64,
}

impl Circle {
    pub fn new(centre: Point, radius: f64) -> Self {
        Self { centre, radius }
    }

    /// The distance between the nearest points of the two.
    pub fn gap(self, other: Self) -> Inches {
        Inches((self.centre.distance(other.centre).0 - self.radius - other.radius).max(0.0))
    }

    pub fn bounds(self) -> Bounds {
        let corner = Point::new(self.radius, self.radius);
        Bounds { least: self.centre - corner, most: self.centre + corner }
    }

    /// Touching is not overlapping.
    pub fn overlaps(self, other: Self) -> bool {
        self.centre.distance(other.centre).0 < self.radius + other.radius - TOLERANCE
    }
}

/// The lesser and the greater. `f64::min` and `max` are slower, for their care over NaN.
#[inline]
fn in_order(a: f64, b: f64) -> (f64, f64) {
    (if a < b { a } else { b }, if a > b { a } else { b })
}

/// A box along the table's axes, for ruling shapes out cheaply.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub least: Point,
    pub most: Point,
}

impl Bounds {
    pub fn around(a: Point, b: Point, margin: f64) -> Self {
        let ((west, east), (north, south)) = (in_order(a.x, b.x), in_order(a.y, b.y));
        Self { least: Point::new(west - margin, north - margin), most: Point::new(east + margin, south + margin) }
    }

    /// The part that lies on a table of that size.
    pub fn on_table(self, size: Point) -> Self {
        Self {
            least: Point::new(self.least.x.max(0.0), self.least.y.max(0.0)),
            most: Point::new(self.most.x.min(size.x), self.most.y.min(size.y)),
        }
    }

    /// Evenly spaced points, in reading order.
    pub fn grid(self, spacing: f64) -> impl Iterator<Item = Point> {
        let steps = move |least: f64, most: f64| {
            ((least / spacing).ceil() as i32..=(most / spacing) as i32).map(move |step| f64::from(step) * spacing)
        };
        steps(self.least.y, self.most.y)
            .flat_map(move |y| steps(self.least.x, self.most.x).map(move |x| Point::new(x, y)))
    }

    pub fn meets(&self, other: &Self) -> bool {
        (self.least.x <= other.most.x)
            & (other.least.x <= self.most.x)
            & (self.least.y <= other.most.y)
            & (other.least.y <= self.most.y)
    }
}

/// The ground that a piece of terrain covers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Footprint {
    Round(Circle),
    /// `axis` is the direction of the side that `half.x` measures.
    Oblong {
        centre: Point,
        half: Point,
        axis: Point,
    },
}

impl Footprint {
    pub fn centre(&self) -> Point {
        match *self {
            Self::Round(Circle { centre, .. }) | Self::Oblong { centre, .. } => centre,
        }
    }

    /// How far it stretches from its centre, either way along a direction.
    pub fn reach_along(&self, way: Point) -> f64 {
        match *self {
            Self::Round(circle) => circle.radius,
            Self::Oblong { half, axis, .. } => half.x * axis.dot(way).abs() + half.y * axis.right().dot(way).abs(),
        }
    }

    pub fn bounds(&self) -> Bounds {
        let extent = Point::new(self.reach_along(Point::new(1.0, 0.0)), self.reach_along(Point::new(0.0, 1.0)));
        Bounds { least: self.centre() - extent, most: self.centre() + extent }
    }

    fn local(&self, point: Point) -> Point {
        let offset = point - self.centre();
        match *self {
            Self::Round(_) => offset,
            Self::Oblong { axis, .. } => Point::new(offset.dot(axis), offset.dot(axis.right())),
        }
    }

    /// Zero for a point inside.
    pub fn distance_to(&self, point: Point) -> f64 {
        let local = self.local(point);
        match *self {
            Self::Round(circle) => (local.length() - circle.radius).max(0.0),
            Self::Oblong { half, .. } => {
                Point::new((local.x.abs() - half.x).max(0.0), (local.y.abs() - half.y).max(0.0)).length()
            }
        }
    }

    /// The point itself, if it is inside.
    pub fn nearest_to(&self, point: Point) -> Point {
        let local = self.local(point);
        match *self {
            Self::Round(Circle { centre, radius }) => centre + local.unit() * local.length().min(radius),
            Self::Oblong { centre, half, axis } => {
                centre + axis * local.x.clamp(-half.x, half.x) + axis.right() * local.y.clamp(-half.y, half.y)
            }
        }
    }

    /// Between the nearest points of the two.
    pub fn gap(&self, other: &Self) -> f64 {
        let outline = self.outline(16);
        let sides = outline.iter().zip(outline.iter().cycle().skip(1));
        sides.map(|(from, to)| other.distance_to_segment(*from, *to)).fold(self.distance_to(other.centre()), f64::min)
    }

    pub fn contains(&self, point: Point) -> bool {
        let local = self.local(point);
        match *self {
            Self::Round(circle) => local.length() <= circle.radius,
            Self::Oblong { half, .. } => local.x.abs() <= half.x && local.y.abs() <= half.y,
        }
    }

    /// The stretch of a segment that lies inside, as shares of its length.
    pub fn crossing(&self, from: Point, to: Point) -> Option<(f64, f64)> {
        let start = self.local(from);
        let along = self.local(to) - start;
        let (mut enter, mut leave) = (0.0_f64, 1.0_f64);
        match *self {
            Self::Round(circle) => {
                let (a, b) = (along.dot(along), start.dot(along));
                let c = start.dot(start) - circle.radius * circle.radius;
                if a == 0.0 {
                    return (c <= 0.0).then_some((enter, leave));
                }
                let discriminant = b * b - a * c;
                if discriminant < 0.0 {
                    return None;
                }
                let root = discriminant.sqrt();
                (enter, leave) = (enter.max((-b - root) / a), leave.min((-b + root) / a));
            }
            Self::Oblong { half, .. } => {
                for (start, along, half) in [(start.x, along.x, half.x), (start.y, along.y, half.y)] {
                    if along != 0.0 {
                        let (near, far) = in_order((-half - start) / along, (half - start) / along);
                        (enter, leave) = (in_order(enter, near).1, in_order(leave, far).0);
                    } else if start.abs() > half {
                        return None;
                    }
                }
            }
        }
        (enter < leave).then_some((enter, leave))
    }

    pub fn distance_to_segment(&self, from: Point, to: Point) -> f64 {
        match *self {
            Self::Round(circle) => (circle.centre.distance_to_segment(from, to) - circle.radius).max(0.0),
            Self::Oblong { .. } if self.crossing(from, to).is_some() => 0.0,
            Self::Oblong { centre, half, axis } => Self::corners(centre, half, axis)
                .into_iter()
                .map(|corner| corner.distance_to_segment(from, to))
                .fold(self.distance_to(from).min(self.distance_to(to)), f64::min),
        }
    }

    fn corners(centre: Point, half: Point, axis: Point) -> [Point; 4] {
        let (long, wide) = (axis * half.x, axis.right() * half.y);
        [centre - long - wide, centre + long - wide, centre + long + wide, centre - long + wide]
    }

    /// The boundary, clockwise, with a round shape given `sides` sides.
    pub fn outline(&self, sides: usize) -> Vec<Point> {
        match *self {
            Self::Round(Circle { centre, radius }) => {
                super::Bearing::default().round(sides).map(|out| centre + out * radius).collect()
            }
            Self::Oblong { centre, half, axis } => Self::corners(centre, half, axis).to_vec(),
        }
    }
}
