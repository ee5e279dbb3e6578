//! Writes what a rig is given, frame by frame, as a run in CSV.

use std::fs::File;
use std::io::{self, BufWriter, Seek, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

/// One frame's columns, less the time. A demo gives the same ones on every frame.
#[derive(Default)]
pub struct Row(Vec<(String, f32)>);

impl Row {
    /// Adds the column `group_part` for each of `parts`, which spaces separate.
    pub fn with(mut self, group: &str, parts: &str, values: impl AsRef<[f32]>) -> Self {
        let names = parts.split(' ').map(|part| format!("{group}_{part}"));
        // Adding 0 turns -0 into 0.
        self.0.extend(names.zip(values.as_ref().iter().map(|value| value + 0.0)));
        self
    }

    /// Adds a column that stands alone. A flag is 0 or 1.
    pub fn with_single(mut self, name: &str, value: impl Into<f32>) -> Self {
        self.0.push((name.into(), value.into() + 0.0));
        self
    }

    /// As ` name=value` for each column.
    pub fn traced(&self) -> String {
        self.0.iter().map(|(name, value)| format!(" {name}={value}")).collect()
    }
}

/// The file appears, whole, when the recording is finished.
pub struct Recorder {
    path: PathBuf,
    /// It has no name, so that a viewer that is killed leaves nothing behind.
    rows: BufWriter<File>,
    /// In seconds. Absent before the first row.
    time: Option<f64>,
}

impl Recorder {
    pub fn start(path: &Path) -> Result<Self> {
        let path = std::path::absolute(path)?;
        let rows = tempfile::tempfile_in(path.parent().unwrap_or(&path));
        Ok(Self { rows: BufWriter::new(rows.with_context(|| failure(&path))?), path, time: None })
    }

    pub fn record(&mut self, dt: f32, Row(columns): &Row) -> Result<()> {
        let mut text = String::new();
        if self.time.is_none() {
            let names: String = columns.iter().map(|(name, _)| format!(",{name}")).collect();
            text = format!("# camrig run 1\ntime,dt{names}\n");
        }
        let time = self.time.insert(self.time.unwrap_or(0.0) + f64::from(dt));
        let values: String = columns.iter().map(|(_, value)| format!(",{value}")).collect();
        writeln!(self.rows, "{text}{time:.6},{dt}{values}").with_context(|| failure(&self.path))
    }

    /// Saves the run, unless it has no frames.
    pub fn finish(self) -> Result<()> {
        let Self { path, rows, time: Some(_) } = self else { return Ok(()) };
        let save = || -> io::Result<File> {
            let mut rows = rows.into_inner()?;
            rows.rewind()?;
            // Opened as an ordinary file, since a temporary one would be its owner's alone.
            let mut draft = tempfile::Builder::new()
                .make_in(path.parent().unwrap_or(&path), |draft| File::create_new(draft))?;
            io::copy(&mut rows, &mut draft)?;
            draft.as_file().sync_all()?;
            Ok(draft.persist(&path)?)
        };
        save().with_context(|| failure(&path))?;
        crate::say(format_args!("Recorded {}", path.display()));
        Ok(())
    }
}

fn failure(path: &Path) -> String {
    format!("cannot write {}", path.display())
}
