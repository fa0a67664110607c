//! Finds the patches near a place without looking at the rest.

use super::Patch;
use crate::geometry::{Bounds, Point};

/// The table is cut into this many bands each way.
const BANDS: usize = 32;

/// For each band and each side of a box, one bit for every patch that is not wholly beyond that side.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Index {
    bands_an_inch: Point,
    /// One for every 64 patches.
    blocks: Vec<[[u64; BANDS]; 4]>,
}

impl Index {
    pub fn of(patches: &[Patch], size: Point) -> Self {
        let bands_an_inch = Point::new(BANDS as f64 / size.x, BANDS as f64 / size.y);
        let mut index = Self { bands_an_inch, blocks: vec![[[0; BANDS]; 4]; patches.len().div_ceil(64)] };
        for (number, patch) in patches.iter().enumerate() {
            let [west, east, north, south] = index.bands(patch.bounds);
            let spans = [0..east + 1, west..BANDS, 0..south + 1, north..BANDS];
            for (side, span) in index.blocks[number / 64].iter_mut().zip(spans) {
                side[span].iter_mut().for_each(|bits| *bits |= 1 << (number % 64));
            }
        }
        index
    }

    fn bands(&self, Bounds { least, most }: Bounds) -> [usize; 4] {
        let Point { x, y } = self.bands_an_inch;
        [least.x * x, most.x * x, least.y * y, most.y * y].map(|band| (band as i32).clamp(0, BANDS as i32 - 1) as usize)
    }

    /// In order and with their indices, those whose bounds meet a box. `patches` may be only the first that it was made of.
    #[inline]
    pub fn meeting<'a>(&'a self, patches: &'a [Patch], bounds: Bounds) -> Meeting<'a> {
        Meeting { patches, bounds, blocks: &self.blocks, bands: self.bands(bounds), next_block: 0, bits: 0 }
    }
}

#[derive(Clone)]
pub(super) struct Meeting<'a> {
    patches: &'a [Patch],
    bounds: Bounds,
    blocks: &'a [[[u64; BANDS]; 4]],
    bands: [usize; 4],
    next_block: usize,
    bits: u64,
}

impl<'a> Iterator for Meeting<'a> {
    type Item = (usize, &'a Patch);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        loop {
            while self.bits == 0 {
                let block = self.blocks.get(self.next_block)?;
                self.bits = (0..4).fold(u64::MAX, |bits, side| bits & block[side][self.bands[side] % BANDS]);
                self.next_block += 1;
            }
            let index = (self.next_block - 1) * 64 + self.bits.trailing_zeros() as usize;
            self.bits &= self.bits - 1;
            let patch = self.patches.get(index)?;
            if patch.bounds.meets(&self.bounds) {
                return Some((index, patch));
            }
        }
    }
}
