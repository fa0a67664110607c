use jiff::{SignedDuration, civil};
use serde::{Deserialize, Serialize};
use std::{fmt, ops::Sub, str::FromStr};

const EPOCH: civil::Date = civil::date(2000, 1, 1);

/// A day of the Gregorian calendar, from year 1 to 9999. It is written as `3500-01-01`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Date(i32);

/// An instant, in days from the midnight that began 2000.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Moment(pub f64);

impl Date {
    /// 3500-01-01.
    pub const START: Self = Self(547_864);
    pub const FIRST: Self = Self(-730_119);
    pub const LAST: Self = Self(2_921_939);

    /// Stops at the ends of the calendar.
    pub fn plus(self, days: i32) -> Self {
        Self(self.0.saturating_add(days)).clamp(Self::FIRST, Self::LAST)
    }

    pub fn year(self) -> i16 {
        self.civil().year()
    }

    /// "1 Jan 3500".
    pub fn in_words(self) -> String {
        self.formatted("%-d %b %Y")
    }

    /// By one of `strftime`'s patterns.
    pub fn formatted(self, pattern: &str) -> String {
        self.civil().strftime(pattern).to_string()
    }

    /// The first day of a month, or the nearest that the calendar has.
    pub fn first_of(year: i16, month: i8) -> Self {
        Self::of(civil::date(year.clamp(1, 9999), month.clamp(1, 12), 1))
    }

    fn of(date: civil::Date) -> Self {
        Self((date.duration_since(EPOCH).as_hours() / 24) as i32)
    }

    fn civil(self) -> civil::Date {
        EPOCH.saturating_add(SignedDuration::from_hours(i64::from(self.0) * 24))
    }
}

impl Default for Date {
    fn default() -> Self {
        Self::START
    }
}

/// The days between two dates.
impl Sub for Date {
    type Output = i32;

    fn sub(self, earlier: Self) -> i32 {
        self.0 - earlier.0
    }
}

impl FromStr for Date {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let date = text.trim().parse::<civil::Date>().ok().filter(|date| date.year() >= 1);
        date.map(Self::of).ok_or_else(|| format!("`{text}` is not a day of the years 0001 to 9999, as YYYY-MM-DD"))
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.civil().fmt(f)
    }
}

impl TryFrom<String> for Date {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Date> for String {
    fn from(date: Date) -> Self {
        date.to_string()
    }
}

impl Moment {
    pub fn plus(self, days: f64) -> Self {
        Self(self.0 + days)
    }

    pub fn days_since(self, earlier: impl Into<Self>) -> f64 {
        self.0 - earlier.into().0
    }

    /// The day in which it falls.
    pub fn date(self) -> Date {
        Date(0).plus(self.0.floor() as i32)
    }

    /// Julian centuries from J2000, which was noon.
    pub(super) fn centuries(self) -> f64 {
        (self.0 - 0.5) / 36_525.0
    }
}

/// The midnight that begins it.
impl From<Date> for Moment {
    fn from(date: Date) -> Self {
        Self(date.0.into())
    }
}
