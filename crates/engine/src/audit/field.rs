//! A value for each cell of a grid that covers the table exactly.

use crate::geometry::{Bounds, Point};

#[derive(Clone, Debug, PartialEq)]
pub struct Field<T> {
    pub columns: usize,
    /// The sides of one cell, which is as near to square as the table allows.
    pub cell: Point,
    /// In reading order. Each holds for the middle of its cell.
    pub values: Vec<Option<T>>,
}

impl<T> Field<T> {
    /// With nothing in it, and cells about `pitch` across.
    pub(super) fn new(size: Point, pitch: f64) -> Self {
        let [columns, rows] = [size.x, size.y].map(|side| (side / pitch).round().max(1.0));
        let values = std::iter::repeat_with(|| None).take((columns * rows) as usize).collect();
        Self { columns: columns as usize, cell: Point::new(size.x / columns, size.y / rows), values }
    }

    pub(super) fn of(size: Point, pitch: f64, value: impl FnMut(Point) -> Option<T>) -> Self {
        let empty = Self::new(size, pitch);
        Self { values: empty.places().map(value).collect(), ..empty }
    }

    pub fn rows(&self) -> usize {
        self.values.len() / self.columns
    }

    pub fn place(&self, index: usize) -> Point {
        Point::new(
            ((index % self.columns) as f64 + 0.5) * self.cell.x,
            ((index / self.columns) as f64 + 0.5) * self.cell.y,
        )
    }

    pub fn places(&self) -> impl Iterator<Item = Point> {
        (0..self.values.len()).map(|index| self.place(index))
    }

    /// Each cell that has a value.
    pub fn entries(&self) -> impl Iterator<Item = (Point, &T)> {
        self.places().zip(&self.values).filter_map(|(place, value)| Some((place, value.as_ref()?)))
    }

    pub fn index_at(&self, at: Point) -> usize {
        let column = ((at.x / self.cell.x) as usize).min(self.columns - 1);
        ((at.y / self.cell.y) as usize).min(self.rows() - 1) * self.columns + column
    }

    pub fn at(&self, point: Point) -> Option<&T> {
        self.values[self.index_at(point)].as_ref()
    }

    /// Every cell that a box reaches into.
    pub(super) fn within(&self, bounds: Bounds) -> impl Iterator<Item = usize> + use<T> {
        let (first, last, columns) = (self.index_at(bounds.least), self.index_at(bounds.most), self.columns);
        (first / columns..=last / columns)
            .flat_map(move |row| (first % columns..=last % columns).map(move |column| row * columns + column))
    }

    /// Those that share a side with a cell.
    pub fn beside(&self, index: usize) -> impl Iterator<Item = usize> + use<T> {
        let (column, columns) = (index % self.columns, self.columns);
        let south = Some(index + columns).filter(|south| *south < self.values.len());
        let (west, east) = ((column > 0).then(|| index - 1), (column + 1 < columns).then_some(index + 1));
        [index.checked_sub(columns), west, east, south].into_iter().flatten()
    }

    pub fn map<U>(&self, mut change: impl FnMut(&T) -> Option<U>) -> Field<U> {
        let values = self.values.iter().map(|value| change(value.as_ref()?)).collect();
        Field { columns: self.columns, cell: self.cell, values }
    }

    /// The mean of a figure over the cells that have a value and are wanted. With none, it is 0.
    pub fn mean(&self, wanted: impl Fn(Point) -> bool, figure: impl Fn(&T) -> f64) -> f64 {
        let cells = self.entries().filter(|(place, _)| wanted(*place));
        let (sum, count) = cells.fold((0.0, 0.0), |(sum, count), (_, value)| (sum + figure(value), count + 1.0));
        sum / f64::max(count, 1.0)
    }
}
