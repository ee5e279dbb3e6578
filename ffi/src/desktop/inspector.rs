//! Lists, gets and sets a rig's settings by name.

use core::ffi::c_char;
use std::string::{String, ToString};
use std::{format, vec};

use camrig::preset::{Entry, Preset};
use camrig::{Error, Result, Scalar, SettingInfo, Settings, Slot, refusal};

use super::types::CamrigSettingKind as Kind;
use super::{CamrigMessage, CamrigSetting, Explained, c_text, explain, rust_text};
use crate::error::{CamrigError, report};
use crate::pointers::{Checked, slice, usable, value};

const NO_SUCH_NAME: Error = refusal!(NotFound, "name", "is not one of these settings");
const UNSUITABLE: Error =
    refusal!(OutOfRange, "value", "is not of the kind that the setting takes");

pub unsafe fn at<S: Scalar, T: Settings<S> + Checked>(
    settings: *const T,
    index: usize,
    out: *mut CamrigSetting,
) -> *const CamrigError {
    let past_the_end = refusal!(NotFound, "index", "is past the last setting");
    report(|| unsafe { find(settings, &|place, _| place == index, past_the_end, out) })
}

pub unsafe fn get<S: Scalar, T: Settings<S> + Checked>(
    settings: *const T,
    name: *const c_char,
    out: *mut CamrigSetting,
) -> *const CamrigError {
    report(|| unsafe {
        let name = rust_text(name, bad_pointer!("name"))?;
        find(settings, &|_, key| key == name, NO_SUCH_NAME, out)
    })
}

pub unsafe fn set<S: Scalar, T: Settings<S> + Checked>(
    settings: *mut T,
    name: *const c_char,
    values: *const f64,
    count: usize,
    message: *mut CamrigMessage,
) -> *const CamrigError {
    unsafe {
        explain(message, || {
            let values = slice(values, count, bad_pointer!("values"))?;
            edit(settings, name, &|slot| entry_for(slot, values))
        })
    }
}

pub unsafe fn set_text<S: Scalar, T: Settings<S> + Checked>(
    settings: *mut T,
    name: *const c_char,
    text: *const c_char,
    message: *mut CamrigMessage,
) -> *const CamrigError {
    unsafe {
        explain(message, || {
            let entry = parse(rust_text(text, bad_pointer!("text"))?);
            edit(settings, name, &|_| entry.clone())
        })
    }
}

unsafe fn find<S: Scalar, T: Settings<S> + Checked>(
    settings: *const T,
    is_wanted: &dyn Fn(usize, &str) -> bool,
    missing: Error,
    out: *mut CamrigSetting,
) -> Result {
    let mut copy = *unsafe { value(settings, bad_pointer!("settings")) }?;
    usable(out, bad_pointer!("out"))?;
    let (mut place, mut found) = (0, None);
    copy.visit(&mut |info, slot| {
        if is_wanted(place, info.name) {
            found = Some(describe(info, slot));
        }
        place += 1;
    });
    unsafe { out.write(found.ok_or(missing)?) };
    Ok(())
}

fn describe<S: Scalar>(info: &SettingInfo, slot: Slot<'_, S>) -> CamrigSetting {
    let (kind, names, chosen): (_, &[&str], _) = match &slot {
        Slot::Flag(_) => (Kind::Flag, &[], 0),
        Slot::Count(_) => (Kind::Count, &[], 0),
        Slot::Number(_) => (Kind::Number, &[], 0),
        Slot::Optional(_) => (Kind::Optional, &[], 0),
        Slot::Vector(_) => (Kind::Vector, &[], 0),
        Slot::List(_) => (Kind::List, &[], 0),
        Slot::Choice { index, names } => (Kind::Choice, names, **index),
    };
    let values = match Entry::of(slot) {
        Entry::Flag(flag) => vec![flag.into()],
        Entry::Number(number) => vec![number],
        Entry::Numbers(numbers) => numbers,
        Entry::Word(_) => vec![chosen as f64],
        Entry::Unset => vec![],
    };
    CamrigSetting {
        name: c_text(info.name),
        help: c_text(info.help),
        unit: c_text(info.unit.map_or("", |unit| unit.label())),
        kind,
        count: values.len() as u32,
        values: core::array::from_fn(|index| values.get(index).copied().unwrap_or_default()),
        min: info.min.unwrap_or(f64::NEG_INFINITY),
        max: info.max.unwrap_or(f64::INFINITY),
        choice_count: names.len().min(32) as u32,
        choices: core::array::from_fn(|index| c_text(names.get(index).unwrap_or(&""))),
    }
}

/// The reverse of `describe`. What does not suit the slot is left for `Entry::write` to refuse.
fn entry_for<S: Scalar>(slot: &Slot<'_, S>, values: &[f64]) -> Entry {
    match (slot, values) {
        (Slot::Flag(_), &[value @ (0.0 | 1.0)]) => Entry::Flag(value == 1.0),
        (Slot::Optional(_), []) => Entry::Unset,
        (Slot::Choice { names, .. }, &[value]) => {
            let name = names.get(value as usize).filter(|_| value >= 0.0 && value.fract() == 0.0);
            name.map_or(Entry::Number(value), |name| Entry::Word(name.to_string()))
        }
        (Slot::List(_), _) | (_, [] | [_, _, ..]) => Entry::Numbers(values.into()),
        (_, &[value]) => Entry::Number(value),
    }
}

/// One value as a preset would have it, or else as a word.
fn parse(text: String) -> Entry {
    let read = |value: String| match Preset::parse(format!("value = {value}"), "").ok()?.entries() {
        [(_, entry)] => Some(entry.clone()),
        _ => None,
    };
    read(text.clone()).or_else(|| read(format!("'{text}'"))).unwrap_or(Entry::Word(text))
}

/// Changes one setting of a copy, and keeps the copy if it is valid.
unsafe fn edit<S: Scalar, T: Settings<S> + Checked>(
    settings: *mut T,
    name: *const c_char,
    entry: &dyn Fn(&Slot<'_, S>) -> Entry,
) -> core::result::Result<(), Explained> {
    let mut copy = *unsafe { value(settings, bad_pointer!("settings")) }?;
    let name = unsafe { rust_text(name, bad_pointer!("name")) }?;
    let mut outcome = None;
    copy.visit(&mut |info, slot| {
        if info.name == name {
            let entry = entry(&slot);
            let unsuitable =
                |it| Explained(UNSUITABLE, format!("{name} must be {it}, not {entry}"));
            outcome = Some(entry.write(info, slot).map_err(unsuitable));
        }
    });
    outcome.ok_or_else(|| unknown::<S, T>(&name))??;
    copy.validate()?;
    unsafe { settings.write(copy) };
    Ok(())
}

/// A preset's words for an unknown key, which offer the nearest one.
fn unknown<S: Scalar, T: Settings<S>>(name: &str) -> Explained {
    let mut preset = Preset::of(&T::default());
    preset.set(name, Entry::Unset);
    let words = preset.settings::<S, T>().err().map(|why| why.to_string()).unwrap_or_default();
    Explained(NO_SUCH_NAME, words.trim_start_matches("preset: ").into())
}
