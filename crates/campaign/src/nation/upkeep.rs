/// How a nation's forces stand against its support, which they fill one for one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Upkeep {
    pub forces: f64,
    pub support: f64,
}

impl Upkeep {
    /// For all prices: 1 within support, 2 over it, 3 over twice it, and so on.
    pub fn price_factor(self) -> f64 {
        (self.forces / self.support.max(1.0)).ceil().max(1.0)
    }

    /// For military prices, which halve for a nation at war whose losses have left it under half its support.
    pub fn military_price_factor(self, bled_in_war: bool) -> f64 {
        if bled_in_war && self.forces < self.support / 2.0 { 0.5 } else { self.price_factor() }
    }
}
