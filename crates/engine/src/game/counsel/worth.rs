//! A figure for each motive.

use super::Motive;
use std::ops::{Add, AddAssign, Index, IndexMut, Mul, Sub};

const LANES: usize = 8;
const SLOTS: usize = Motive::ALL.len().next_multiple_of(LANES);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Worth([f32; SLOTS]);

impl Worth {
    pub const NOTHING: Self = Self([0.0; SLOTS]);

    /// The weights that count each plain motive once, and no other.
    pub fn face_values() -> Self {
        Self(std::array::from_fn(|slot| Motive::ALL.get(slot).is_some_and(|motive| motive.is_plain()).into()))
    }

    pub fn of(motive: Motive, amount: f64) -> Self {
        Self::NOTHING.and(motive, amount)
    }

    #[inline]
    pub fn and(mut self, motive: Motive, amount: f64) -> Self {
        self.note(motive, amount);
        self
    }

    #[inline]
    pub fn note(&mut self, motive: Motive, amount: f64) {
        self[motive] += amount as f32;
    }

    /// In the order of [`Motive::ALL`].
    pub fn figures(&self) -> &[f32] {
        &self.0[..Motive::ALL.len()]
    }

    pub fn plain(&self) -> f64 {
        Motive::ALL.iter().filter(|motive| motive.is_plain()).map(|motive| f64::from(self[*motive])).sum()
    }

    /// Each figure times its own weight.
    pub fn scaled(mut self, weights: &Self) -> Self {
        (0..SLOTS).for_each(|slot| self.0[slot] *= weights.0[slot]);
        self
    }

    /// The sum is taken in lanes, which is quick, and the same on every platform.
    #[inline]
    pub fn weighed(&self, weights: &Self) -> f64 {
        let mut sums = [0.0; LANES];
        for (figures, weights) in self.0.as_chunks::<LANES>().0.iter().zip(weights.0.as_chunks::<LANES>().0) {
            (0..LANES).for_each(|lane| sums[lane] += figures[lane] * weights[lane]);
        }
        sums.into_iter().sum::<f32>().into()
    }
}

impl Index<Motive> for Worth {
    type Output = f32;

    #[inline]
    fn index(&self, motive: Motive) -> &f32 {
        &self.0[motive as usize]
    }
}

impl IndexMut<Motive> for Worth {
    #[inline]
    fn index_mut(&mut self, motive: Motive) -> &mut f32 {
        &mut self.0[motive as usize]
    }
}

impl AddAssign for Worth {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        (0..SLOTS).for_each(|slot| self.0[slot] += other.0[slot]);
    }
}

impl Add for Worth {
    type Output = Self;

    #[inline]
    fn add(mut self, other: Self) -> Self {
        self += other;
        self
    }
}

impl Sub for Worth {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self + other * -1.0
    }
}

impl Mul<f64> for Worth {
    type Output = Self;

    #[inline]
    fn mul(mut self, factor: f64) -> Self {
        self.0.iter_mut().for_each(|figure| *figure *= factor as f32);
        self
    }
}

impl std::iter::Sum for Worth {
    fn sum<I: Iterator<Item = Self>>(worths: I) -> Self {
        worths.fold(Self::NOTHING, Add::add)
    }
}
