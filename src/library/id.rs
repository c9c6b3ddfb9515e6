//! The numbers of rows. A program makes them itself, so that it never waits to learn one.

use rand::TryRng;
use rand::rngs::SysRng;
use rusqlite::types::{Assign, FromSql, FromSqlResult, ToSql, ValueRef};
use std::fmt::{self, Display};
use std::num::ParseIntError;
use std::str::FromStr;
use std::sync::Mutex;

/// These low bits tell apart two programs that ask in the same microsecond.
const RANDOM_BITS: u32 = 10;
/// These low bits count the rows of one imported file.
const ROW_BITS: u32 = 24;

/// Later ones are larger, and imported ones are the smallest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id(i64);

impl Id {
    pub fn fresh() -> Self {
        static LAST: Mutex<i64> = Mutex::new(0);
        let random = SysRng.try_next_u32().unwrap_or_else(|_| std::process::id());
        let microseconds = jiff::Timestamp::now().as_microsecond();
        let by_clock = microseconds << RANDOM_BITS | i64::from(random % (1 << RANDOM_BITS));
        let mut last = LAST.lock().expect("nothing panics while it holds this");
        *last = by_clock.max(*last + 1);
        Self(*last)
    }

    /// The same each time, so that what is brought in twice is there once.
    pub fn of_import(source: &str, row: usize) -> Self {
        let mut checksum = flate2::Crc::new();
        checksum.update(source.as_bytes());
        Self((i64::from(checksum.sum()) << ROW_BITS) + row as i64)
    }
}

impl Display for Id {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}

impl FromStr for Id {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        text.parse().map(Self)
    }
}

impl ToSql for Id {
    fn to_sql(&self, place: Assign<'_>) -> rusqlite::Result<()> {
        self.0.to_sql(place)
    }
}

impl FromSql for Id {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        i64::column_result(value).map(Self)
    }
}
