//! One value of a preset, between TOML and a setting.

use std::prelude::rust_2024::*;
use std::{fmt, format};

use toml::Value;

use crate::math::Scalar;
use crate::settings::{List, Optional, SettingInfo, Slot};

/// TOML has no null.
const UNSET: &str = "unset";

/// A setting's value, apart from any scalar.
#[derive(Clone, Debug, PartialEq)]
pub enum Entry {
    /// `true` or `false`.
    Flag(bool),
    /// A number, whole or not.
    Number(f64),
    /// A vector or a list.
    Numbers(Vec<f64>),
    /// An enum's variant, in snake case.
    Word(String),
    /// An optional number that is not set.
    Unset,
}

impl Entry {
    /// The value in a slot. Each number is the shortest decimal that names it.
    pub fn of<S: Scalar>(slot: Slot<'_, S>) -> Self {
        let number = |value: &S| {
            let short = value.to_string().parse().ok();
            short.filter(|short| S::from_f64(*short) == *value).unwrap_or(value.to_f64())
        };
        match slot {
            Slot::Flag(flag) => Self::Flag(*flag),
            Slot::Count(count) => Self::Number((*count).into()),
            Slot::Number(value) => Self::Number(number(value)),
            Slot::Optional(value) => {
                value.get().map_or(Self::Unset, |value| Self::Number(number(&value)))
            }
            Slot::Vector(parts) => Self::Numbers(parts.iter().map(number).collect()),
            Slot::List(list) => Self::Numbers(list.as_slice().iter().map(number).collect()),
            Slot::Choice { index, names } => {
                Self::Word(names.get(*index).copied().unwrap_or_default().into())
            }
        }
    }

    /// Puts the value in a slot, or says what the slot takes.
    pub fn write<S: Scalar>(&self, info: &SettingInfo, slot: Slot<'_, S>) -> Result<(), String> {
        let number = |value: &f64| {
            // Fixed point would saturate, and turn NaN into 0.
            let fits = value.abs() <= S::LIMIT.to_f64();
            fits.then(|| S::from_f64(*value))
                .ok_or_else(|| format!("finite and within {:.0} of zero", S::LIMIT.to_f64()))
        };
        let numbers = |values: &[f64]| values.iter().map(number).collect::<Result<Vec<_>, _>>();
        match (slot, self) {
            (Slot::Flag(flag), Self::Flag(value)) => *flag = *value,
            (Slot::Flag(_), _) => return Err("true or false".into()),
            (Slot::Count(count), Self::Number(value)) if f64::from(*value as u32) == *value => {
                *count = *value as u32
            }
            (Slot::Count(_), _) => return Err("a whole number that is not negative".into()),
            (Slot::Number(held), Self::Number(value)) => *held = number(value)?,
            (Slot::Number(_), _) => return Err("a number".into()),
            (Slot::Optional(held), Self::Number(value)) => *held = Optional::some(number(value)?),
            (Slot::Optional(held), Self::Unset) => *held = Optional::NONE,
            (Slot::Optional(_), _) => return Err(format!("a number or {UNSET:?}")),
            (Slot::Vector(parts), Self::Numbers(values)) if values.len() == parts.len() => {
                parts.copy_from_slice(&numbers(values)?);
            }
            // One size or speed may serve for both axes, where one position may not.
            (Slot::Vector(parts @ [_, _]), Self::Number(value))
                if info.min.is_some_and(|min| min >= 0.0) =>
            {
                parts.fill(number(value)?);
            }
            (Slot::Vector(parts), _) => return Err(format!("a list of {} numbers", parts.len())),
            (Slot::List(list), Self::Numbers(values)) => *list = List::new(&numbers(values)?),
            (Slot::List(_), _) => return Err("a list of numbers".into()),
            (Slot::Choice { index, names }, _) => {
                let chosen =
                    names.iter().position(|name| matches!(self, Self::Word(word) if word == name));
                *index = chosen.ok_or_else(|| format!("one of {names:?}"))?;
            }
        }
        Ok(())
    }

    pub(super) fn read(value: Value) -> Result<Self, &'static str> {
        let number =
            |value: &Value| value.as_float().or(value.as_integer().map(|whole| whole as f64));
        match value {
            Value::Boolean(flag) => Ok(Self::Flag(flag)),
            Value::String(word) => match word.trim().to_lowercase().replace(['-', ' '], "_") {
                word if word == UNSET => Ok(Self::Unset),
                word => Ok(Self::Word(word)),
            },
            Value::Array(items) => items
                .iter()
                .map(number)
                .collect::<Option<_>>()
                .map(Self::Numbers)
                .ok_or("must hold only numbers"),
            Value::Table(_) => Err("is a table, and a preset has none: write its keys at the top"),
            other => {
                number(&other).map(Self::Number).ok_or("is a date or time, which no setting takes")
            }
        }
    }

    pub(super) fn to_toml(&self) -> Value {
        let number = |value: &f64| {
            let whole = *value as i64;
            if whole as f64 == *value { Value::from(whole) } else { Value::from(*value) }
        };
        match self {
            Self::Flag(flag) => Value::from(*flag),
            Self::Number(value) => number(value),
            Self::Numbers(values) => Value::Array(values.iter().map(number).collect()),
            Self::Word(word) => Value::from(word.as_str()),
            Self::Unset => Value::from(UNSET),
        }
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_toml().fmt(f)
    }
}
