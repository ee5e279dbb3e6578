//! Settings by name, for presets and inspectors.

use super::{List, Optional, Space};
use crate::math::Scalar;

/// What a setting measures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    /// Units of a 3D world. The declared default is in metres.
    Length,
    /// Units of a 3D world per second. The declared default is in metres.
    Speed,
    /// Seconds.
    Seconds,
    /// Times a second.
    PerSecond,
    /// Degrees.
    Degrees,
    /// Degrees per second.
    DegreesPerSecond,
    /// Degrees per pixel.
    DegreesPerPixel,
    /// Pixels.
    Pixels,
    /// Units of a 2D world.
    WorldUnits,
    /// World units per pixel.
    UnitsPerPixel,
}

impl Unit {
    /// A short label to show beside a value.
    pub fn label(self) -> &'static str {
        match self {
            Self::Length | Self::WorldUnits => "units",
            Self::Speed => "units/s",
            Self::Seconds => "s",
            Self::PerSecond => "1/s",
            Self::Degrees => "deg",
            Self::DegreesPerSecond => "deg/s",
            Self::DegreesPerPixel => "deg/px",
            Self::Pixels => "px",
            Self::UnitsPerPixel => "units/px",
        }
    }

    // Always inlined, so that a literal folds and a fixed-point program links no float code.
    #[inline(always)]
    pub(crate) fn default_in<S: Scalar>(self, space: &Space<S>, literal: f64) -> S {
        let number = S::from_f64(literal);
        if matches!(self, Self::Length | Self::Speed) && space.units_per_meter != S::ONE {
            number * space.units_per_meter
        } else {
            number
        }
    }
}

/// What a setting's declaration says of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SettingInfo {
    /// Its field's name, which no other setting of the rig has.
    pub name: &'static str,
    /// Its doc comment.
    pub help: &'static str,
    /// What it measures, unless it is a pure number.
    pub unit: Option<Unit>,
    /// The least that each of its numbers may be.
    pub min: Option<f64>,
    /// The most that each of its numbers may be.
    pub max: Option<f64>,
}

/// A setting's value, lent to a visitor.
#[derive(Debug)]
pub enum Slot<'a, S: Scalar = f32> {
    /// On or off.
    Flag(&'a mut bool),
    /// A whole number.
    Count(&'a mut u32),
    /// A number.
    Number(&'a mut S),
    /// A number that may be unset.
    Optional(&'a mut Optional<S>),
    /// The parts of a vector or quaternion.
    Vector(&'a mut [S]),
    /// A list that may grow or shrink.
    List(&'a mut List<S>),
    /// One of an enum's variants.
    Choice {
        /// Its place in `names`. One past the end changes nothing.
        index: &'a mut usize,
        /// The variants, in snake case.
        names: &'static [&'static str],
    },
}
