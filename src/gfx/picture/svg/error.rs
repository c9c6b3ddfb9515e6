//! Why a drawing is refused.

errors! {
    pub enum SvgError {
        "svg-too-large" => TooLarge,
        "svg-too-many-attributes" => TooManyAttributes { limit: usize },
        "svg-too-many-namespaces" => TooManyNamespaces { limit: usize },
        "svg-swelling-entity" => SwellingEntity,
        "svg-too-much-style" => TooMuchStyle,
        "svg-too-deep" => TooDeep { limit: usize },
        "svg-too-long" => TooLong { limit: u64 },
        "svg-swelling" => Swelling,
        "svg-too-many-pixels" => TooManyPixels,
        "svg-too-slow" => TooSlow,
        "svg-extreme" => Extreme,
    }
}
