//! The one declaration of a setting. The bindings' generator reads the same attributes.
//!
//! Each field has a doc comment and one of:
//! - `#[setting(default = 4.8, unit = Length, min = 0, max = 10)]`, all but `default` optional;
//! - `#[setting(nested)]`, for another settings struct, whose field names must not clash;
//! - `#[setting(space)]`, for the host's [`Space`](super::Space).
//!
//! `#[rules(method)]` on the struct names a method that checks what spans fields.

/// Declares a settings struct with its defaults and validation.
macro_rules! settings {
    (
        $(#[doc = $doc:literal])+
        $(#[rules($rules:ident)])?
        pub struct $name:ident<S: Scalar = f32> {$(
            $(#[doc = $help:literal])+
            #[setting($($spec:tt)+)]
            pub $field:ident: $type:ty,
        )+}
    ) => {
        value! {
            $(#[doc = $doc])+
            #[repr(C)]
            pub struct $name<S: Scalar = f32> {$(
                $(#[doc = $help])+
                #[doc = setting_doc!($($spec)+)]
                pub $field: $type,
            )+}
        }

        impl<S: Scalar> Default for $name<S> {
            #[inline(always)]
            fn default() -> Self {
                $crate::settings::Settings::for_space(&$crate::settings::Space::STANDARD)
            }
        }

        impl<S: Scalar> $crate::settings::Settings<S> for $name<S> {
            const NAME: &'static str = pastey::paste!(stringify!([<$name:snake>]));

            #[inline(always)]
            #[allow(unused_variables, reason = "only lengths depend on the space")]
            fn for_space(space: &$crate::settings::Space<S>) -> Self {
                Self { $($field: setting_default!(space, $($spec)+),)+ }
            }

            // Inlined, so that constant settings link neither checks nor messages.
            #[inline(always)]
            fn validate(&self) -> $crate::Result {
                $(setting_check!($field, &self.$field, $($spec)+);)+
                $(self.$rules()?;)?
                Ok(())
            }

            fn visit(&mut self, visitor: &mut dyn FnMut(&$crate::SettingInfo, $crate::Slot<'_, S>)) {
                $(setting_visit!($field, &mut self.$field, visitor, concat!($($help),+), $($spec)+);)+
            }
        }
    };
}

// The closures are always inlined, so that each literal folds and links no float code.
macro_rules! setting_default {
    ($space:ident, space) => {
        *$space
    };
    ($space:ident, nested) => {
        $crate::settings::Settings::for_space($space)
    };
    ($space:ident, default = $default:expr, unit = $unit:ident $($range:tt)*) => {
        $crate::settings::Field::<S>::from_literal(
            $default,
            #[inline(always)]
            |number| $crate::settings::Unit::$unit.default_in($space, number),
        )
    };
    ($space:ident, default = $default:expr $(, $($range:tt)*)?) => {
        $crate::settings::Field::<S>::from_literal(
            $default,
            #[inline(always)]
            |number| S::from_f64(number),
        )
    };
}

macro_rules! setting_check {
    ($field:ident, $value:expr, $inner:ident) => {
        $crate::settings::Settings::validate($value)?
    };
    (
        $field:ident, $value:expr, default = $default:expr $(, unit = $unit:ident)?
        $(, min = $min:literal)? $(, max = $max:literal)?
    ) => {
        require!(
            $crate::settings::Field::<S>::passes($value, |number| {
                // Two bounds rule out NaN and infinity too.
                let bounds: &[f64] = &[$($min as f64,)? $($max as f64)?];
                (bounds.len() == 2 || $crate::math::Numbers::all_finite(number))
                    $(&& number >= S::from_f64($min as f64))?
                    $(&& number <= S::from_f64($max as f64))?
            }),
            OutOfRange,
            stringify!($field),
            concat!("must be finite" $(, ", at least ", $min)? $(, ", at most ", $max)?)
        )
    };
}

macro_rules! setting_visit {
    ($field:ident, $value:expr, $visitor:ident, $help:expr, $inner:ident) => {
        $crate::settings::Settings::visit($value, $visitor)
    };
    (
        $field:ident, $value:expr, $visitor:ident, $help:expr, default = $default:expr
        $(, unit = $unit:ident)? $(, min = $min:literal)? $(, max = $max:literal)?
    ) => {{
        let info = $crate::SettingInfo {
            name: stringify!($field),
            help: $help.trim_ascii(),
            unit: None $(.or(Some($crate::Unit::$unit)))?,
            min: None $(.or(Some($min as f64)))?,
            max: None $(.or(Some($max as f64)))?,
        };
        $crate::settings::Field::<S>::lend($value, |slot| $visitor(&info, slot))
    }};
}

macro_rules! setting_doc {
    ($inner:ident) => {
        ""
    };
    (
        default = $default:expr $(, unit = $unit:ident)?
        $(, min = $min:literal)? $(, max = $max:literal)?
    ) => {
        concat!(
            "\n\nDefault: `", stringify!($default), "`."
            $(, " Unit: ", stringify!($unit), ".")?
            $(, " At least ", $min, ".")? $(, " At most ", $max, ".")?
        )
    };
}

/// Declares an enum that a setting may hold. Its first variant is its default.
macro_rules! choice {
    (
        $(#[doc = $doc:literal])+
        pub enum $name:ident {
            $(#[doc = $first_help:literal])+ $first:ident,
            $($(#[doc = $help:literal])+ $variant:ident,)+
        }
    ) => {
        value! {
            $(#[doc = $doc])+
            #[derive(Default, Eq)]
            #[repr(u32)]
            pub enum $name {
                $(#[doc = $first_help])+ #[default] $first,
                $($(#[doc = $help])+ $variant,)+
            }
        }

        plain_field!($name, |value, show| {
            let choices = [Self::$first, $(Self::$variant),+];
            let names = pastey::paste!(&[stringify!([<$first:snake>]), $(stringify!([<$variant:snake>])),+]);
            let mut index = *value as usize;
            show($crate::Slot::Choice { index: &mut index, names });
            *value = choices.get(index).copied().unwrap_or(*value);
        });
    };
}

/// Lets a type with no numbers in it be a setting.
macro_rules! plain_field {
    ($type:ty, |$value:ident, $show:ident| $lend:expr) => {
        impl<S: $crate::math::Scalar> $crate::settings::Field<S> for $type {
            type Literal = Self;

            fn from_literal(literal: Self, _: impl Fn(f64) -> S) -> Self {
                literal
            }

            fn passes(&self, _: impl Fn(S) -> bool) -> bool {
                true
            }

            fn lend(&mut self, $show: impl FnOnce($crate::Slot<'_, S>)) {
                let $value = self;
                $lend
            }
        }
    };
}
