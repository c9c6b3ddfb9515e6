//! What a table of settings asks of each of its rows.

use crate::files::InputError;
use crate::keep::Fields;
use clap::Arg;

/// A struct that `settings!` has declared.
pub trait SettingsTable: Default {
    fn write(&self, fields: &mut Fields);

    /// A setting that has no line takes its default, since earlier releases knew fewer.
    fn read(fields: &Fields) -> Result<Self, InputError>;

    fn options() -> Vec<Arg>;

    fn fields(&self) -> Fields {
        let mut fields = Fields::default();
        self.write(&mut fields);
        fields
    }
}

/// How a field of type `T` is kept. Most rows are a `Setting`, which is one line of a file.
pub trait Row<T> {
    fn default_value(&self) -> T;

    fn write(&self, value: &T, fields: &mut Fields);

    fn read(&self, fields: &Fields) -> Result<T, InputError>;

    fn options(&self) -> Vec<Arg> {
        Vec::new()
    }
}

/// The row of a field that is itself a table.
pub struct Nested;

impl<T: SettingsTable> Row<T> for Nested {
    fn default_value(&self) -> T {
        T::default()
    }

    fn write(&self, table: &T, fields: &mut Fields) {
        table.write(fields);
    }

    fn read(&self, fields: &Fields) -> Result<T, InputError> {
        T::read(fields)
    }

    fn options(&self) -> Vec<Arg> {
        T::options()
    }
}

/// Two rows for a pair, such as the players of Black and White.
impl<T, R: Row<T>> Row<[T; 2]> for [R; 2] {
    fn default_value(&self) -> [T; 2] {
        self.each_ref().map(Row::default_value)
    }

    fn write(&self, values: &[T; 2], fields: &mut Fields) {
        for (row, value) in self.iter().zip(values) {
            row.write(value, fields);
        }
    }

    fn read(&self, fields: &Fields) -> Result<[T; 2], InputError> {
        Ok([self[0].read(fields)?, self[1].read(fields)?])
    }

    fn options(&self) -> Vec<Arg> {
        self.iter().flat_map(Row::options).collect()
    }
}
