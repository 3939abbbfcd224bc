//! The `named!` macro, which declares an enum whose values print and parse as fixed names. The library, the command
//! line and JSON all use those names.

macro_rules! named {
    ($(#[$attribute:meta])* $enum:ident { $($(#[$doc:meta])* $variant:ident = $name:literal,)+ }) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        #[allow(unreachable_pub, reason = "a few are not exported")]
        pub enum $enum {
            $($(#[$doc])* $variant,)+
        }

        #[allow(unreachable_pub, reason = "a few are not exported")]
        impl $enum {
            /// Every value, in the order of declaration.
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// The name by which it prints and parses.
            pub fn name(self) -> &'static str {
                [$($name),+][self as usize]
            }
        }

        impl std::fmt::Display for $enum {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(self.name())
            }
        }

        impl std::str::FromStr for $enum {
            type Err = $crate::grid::Error;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let found = Self::ALL.iter().copied().find(|it| it.name().eq_ignore_ascii_case(text));
                found.ok_or_else(|| Self::Err::expected(text, format!("one of: {}", [$($name),+].join(", "))))
            }
        }
    };
}
