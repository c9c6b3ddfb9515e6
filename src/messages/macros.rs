//! The short ways to name a message, an error and a choice.

/// The message of this key. A variable is given as `name = value`, or as a local of its name.
macro_rules! tr {
    ($key:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::messages::word($key, &[$((stringify!($name), &tr!(@ $name $(= $value)?))),*])
    };
    (@ $name:ident) => { $name };
    (@ $name:ident = $value:expr) => { $value };
}

/// An enum of causes, each worded by its key only when it is shown. The message's variables are
/// the variant's fields, and any that are given after the key.
macro_rules! errors {
    ($(#[$about:meta])* pub enum $name:ident { $(
        $key:literal $(($($variable:ident = $value:expr),*))? => $variant:ident
        $({ $($field:ident: $type:ty),* })?,
    )* }) => {
        $(#[$about])*
        #[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
        pub enum $name { $(
            #[error("{}", tr!($key $($(, $field)*)? $($(, $variable = $value)*)?))]
            $variant $({ $($field: $type),* })?,
        )* }
    };
}

/// An enum that is a `Choice`. Each variant has its word, and perhaps other words that are read.
macro_rules! choices {
    ($(#[$about:meta])* pub enum $name:ident: $key:literal { $(
        $(#[$doc:meta])* $variant:ident = $word:literal $(| $alias:literal)*,
    )* }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub enum $name { $($(#[$doc])* $variant,)* }

        impl $crate::messages::Choice for $name {
            const ALL: &[Self] = &[$(Self::$variant),*];
            const KEY: &str = $key;
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                out.pad([$($word),*][*self as usize])
            }
        }

        impl std::str::FromStr for $name {
            type Err = $crate::messages::BadValue;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                match text.to_lowercase().as_str() {
                    $($word $(| $alias)* => Ok(Self::$variant),)*
                    _ => {
                        let words = [$(concat!($word $(, " (", $alias, ")")*)),*];
                        Err(Self::Err::NotAmong { words: $crate::messages::one_of(words) })
                    }
                }
            }
        }
    };
}
