//! A rig's settings as TOML.
//!
//! ```
//! use camrig::{FollowSettings, preset::Preset};
//!
//! let preset = Preset::parse("rig = 'follow'\narm_length = 3", "close.toml")?;
//! let settings: FollowSettings = preset.settings()?;
//! assert_eq!(settings.arm_length, 3.0);
//! # Ok::<(), camrig::preset::PresetError>(())
//! ```

mod entry;

use std::io::{self, Read, Write};
use std::prelude::rust_2024::*;
use std::{fmt, format, fs, path::Path};

pub use entry::Entry;

use super::{Settings, Space};
use crate::math::Scalar;

/// The newest format that this version reads, and the one that it writes.
const FORMAT: i64 = 1;
/// A thousand times a full preset.
const MAX_BYTES: usize = 1 << 20;

/// Why a preset could not be read or written. The message names the file, and any key at fault.
#[derive(Debug)]
pub struct PresetError {
    message: String,
    /// Set if the file system refused, and not the text.
    pub io_kind: Option<io::ErrorKind>,
}

impl PresetError {
    fn new(source: &str, cause: impl fmt::Display) -> Self {
        // A cause may quote a line or a key of any length.
        let cause = cause.to_string();
        let lines: Vec<_> = cause.lines().map(shortened).collect();
        Self { message: format!("{source}: {}", lines.join("\n")), io_kind: None }
    }

    fn io(path: &Path, error: io::Error) -> Self {
        Self { io_kind: Some(error.kind()), ..Self::new(&path.display().to_string(), error) }
    }
}

/// A line with no more than its first and last 150 bytes.
fn shortened(line: &str) -> String {
    let (head, tail) =
        (line.floor_char_boundary(150), line.ceil_char_boundary(line.len().saturating_sub(150)));
    if head < tail { format!("{} ... {}", &line[..head], &line[tail..]) } else { line.into() }
}

impl fmt::Display for PresetError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl core::error::Error for PresetError {}

/// The keys of a preset, not yet rounded to either scalar. It displays as TOML.
#[derive(Clone, Debug, PartialEq)]
pub struct Preset {
    /// What errors call it.
    source: String,
    rig: Option<String>,
    entries: Vec<(String, Entry)>,
}

/// The name by which a preset asks for these settings, such as `multi_target`.
pub fn rig_name<S: Scalar, T: Settings<S>>() -> &'static str {
    T::NAME.trim_end_matches("_settings")
}

impl Preset {
    /// A preset with every one of these settings.
    pub fn of<S: Scalar, T: Settings<S>>(settings: &T) -> Self {
        let mut entries = Vec::new();
        { *settings }.visit(&mut |info, slot| entries.push((info.name.into(), Entry::of(slot))));
        Self { source: "preset".into(), rig: Some(rig_name::<S, T>().into()), entries }
    }

    /// Reads a file of at most 1 MiB.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, PresetError> {
        let (path, mut bytes) = (path.as_ref(), Vec::new());
        let read = fs::File::open(path)
            .and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes));
        read.map_err(|error| PresetError::io(path, error))?;
        Self::parse(bytes, &path.display().to_string())
    }

    /// Reads at most 1 MiB of UTF-8 text. Errors begin with `source`.
    pub fn parse(text: impl AsRef<[u8]>, source: &str) -> Result<Self, PresetError> {
        let fail = |cause: &dyn fmt::Display| PresetError::new(source, cause);
        if text.as_ref().len() > MAX_BYTES {
            return Err(fail(&"is over 1 MiB, which is too large for a preset"));
        }
        let text = str::from_utf8(text.as_ref())
            .map_err(|_| fail(&"is not UTF-8 text: save it as UTF-8"))?;
        let mut table: toml::Table = text.parse().map_err(|error| fail(&error))?;

        match table.remove("format") {
            None | Some(toml::Value::Integer(FORMAT)) => {}
            Some(other) => {
                return Err(fail(&format!(
                    "format is {other}, and this camrig reads only the number {FORMAT}"
                )));
            }
        }
        let entry =
            |key: &str, value| Entry::read(value).map_err(|rule| fail(&format!("{key} {rule}")));
        let rig = match table.remove("rig").map(|rig| entry("rig", rig)).transpose()? {
            None => None,
            Some(Entry::Word(rig)) => Some(rig),
            Some(other) => {
                return Err(fail(&format!("rig must be a name such as \"follow\", not {other}")));
            }
        };
        let entries =
            table.into_iter().map(|(key, value)| entry(&key, value).map(|entry| (key, entry)));
        Ok(Self { source: source.into(), rig, entries: entries.collect::<Result<_, _>>()? })
    }

    /// Replaces a file all at once, so that a failure leaves the old one whole.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), PresetError> {
        let path = path.as_ref();
        // Through a symbolic link, not over it.
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.into());
        if target.exists() && !target.is_file() {
            return Err(PresetError::io(
                path,
                io::Error::other("is a folder or a device, not a file"),
            ));
        }
        let written = atomic_write_file::AtomicWriteFile::open(target).and_then(|mut file| {
            file.write_all(self.to_string().as_bytes())?;
            file.commit()
        });
        written.map_err(|error| PresetError::io(path, error))
    }

    /// The rig that it is for, if it says.
    pub fn rig(&self) -> Option<&str> {
        self.rig.as_deref()
    }

    /// Its settings' keys and values.
    pub fn entries(&self) -> &[(String, Entry)] {
        &self.entries
    }

    /// Adds or replaces one key. It is checked by [`settings`](Self::settings).
    pub fn set(&mut self, key: &str, entry: Entry) {
        match self.entries.iter_mut().find(|(held, _)| held == key) {
            Some((_, held)) => *held = entry,
            None => self.entries.push((key.into(), entry)),
        }
    }

    /// The checked settings. Missing keys take the defaults of the preset's own space.
    pub fn settings<S: Scalar, T: Settings<S>>(&self) -> Result<T, PresetError> {
        let wanted = rig_name::<S, T>();
        if let Some(rig) = self.rig().filter(|rig| *rig != wanted) {
            return Err(PresetError::new(
                &self.source,
                format!("rig is \"{rig}\", where \"{wanted}\" is needed"),
            ));
        }
        let keys = Self::of(&T::default()).entries;
        if let Some((unknown, _)) =
            self.entries.iter().find(|(key, _)| keys.iter().all(|(known, _)| known != key))
        {
            let likeness = |key: &str| strsim::jaro_winkler(key, &unknown.to_lowercase());
            let names = keys.iter().map(|(key, _)| key.as_str());
            let nearest =
                names.max_by(|a, b| likeness(a).total_cmp(&likeness(b))).unwrap_or_default();
            let cause = format!("{wanted} has no setting {unknown:?}; the nearest is {nearest}");
            return Err(PresetError::new(&self.source, cause));
        }
        self.fill(T::for_space(&self.fill(Space::default())?))
    }

    fn fill<S: Scalar, T: Settings<S>>(&self, mut settings: T) -> Result<T, PresetError> {
        let mut fault = None;
        settings.visit(&mut |info, slot| {
            if let Some((key, entry)) = self.entries.iter().find(|(key, _)| key == info.name)
                && let Err(expected) = entry.write(info, slot)
            {
                fault.get_or_insert(format!("{key} must be {expected}, not {entry}"));
            }
        });
        let fault = fault.or_else(|| settings.validate().err().map(|error| error.to_string()));
        fault.map_or(Ok(settings), |fault| Err(PresetError::new(&self.source, fault)))
    }
}

impl fmt::Display for Preset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut table = toml::Table::new();
        table.insert("format".into(), FORMAT.into());
        table.extend(self.rig().map(|rig| ("rig".into(), rig.into())));
        table.extend(self.entries.iter().map(|(key, entry)| (key.clone(), entry.to_toml())));
        table.fmt(f)
    }
}
