//! The table of a struct's settings.

/// A struct with a `Row` for each field, which makes it `Default` and a `SettingsTable`. With
/// `as NAME`, the row is also a constant, for a form or a list of options to name.
///
/// The form with `impl` gives the rows of a struct that is declared elsewhere.
macro_rules! settings {
    ($(#[$about:meta])* pub struct $table:ident { $(
        $(#[$doc:meta])* $field:ident: $type:ty $(as $name:ident)? = $row:expr;
    )* }) => {
        $(#[$about])*
        pub struct $table { $($(#[$doc])* pub $field: $type,)* }

        settings! { impl $table { $($field: $type $(as $name)? = $row;)* } }
    };
    (impl $table:ident { $($field:ident: $type:ty $(as $name:ident)? = $row:expr;)* }) => {
        $($(pub const $name: $crate::settings::Setting<$type> = $row;)?)*

        impl Default for $table {
            fn default() -> Self {
                Self { $($field: $crate::settings::Row::<$type>::default_value(&$row),)* }
            }
        }

        impl $crate::settings::SettingsTable for $table {
            fn write(&self, fields: &mut $crate::keep::Fields) {
                $($crate::settings::Row::<$type>::write(&$row, &self.$field, fields);)*
            }

            fn read(fields: &$crate::keep::Fields) -> Result<Self, $crate::files::InputError> {
                Ok(Self { $($field: $crate::settings::Row::<$type>::read(&$row, fields)?,)* })
            }

            fn options() -> Vec<clap::Arg> {
                [$($crate::settings::Row::<$type>::options(&$row),)*].concat()
            }
        }
    };
}
