//! The side panel: demos, scalar, presets and settings.

use std::path::Path;

use anyhow::{Result, ensure};
use camrig::preset::Preset;
use egui::{Color32, RichText, Ui};

use super::{ACCENT, fields};
use crate::demos::DEMOS;
use crate::stage::Stage;

/// In points.
const FOOTER_HEIGHT: f32 = 96.0;

pub struct Panel {
    preset_path: String,
    /// The outcome of the last thing that the player asked for.
    message: Result<String>,
    /// Why the settings on show are not the ones in use.
    refusal: Result<()>,
}

impl Panel {
    pub fn new(preset: Option<&Path>) -> Self {
        let preset_path = preset.map_or("camera.toml".into(), |path| path.display().to_string());
        Self { preset_path, message: Ok(String::new()), refusal: Ok(()) }
    }

    pub fn show(&mut self, ui: &mut Ui, stage: &mut Stage) {
        let footer = egui::Panel::bottom("help").resizable(false).exact_size(FOOTER_HEIGHT);
        footer.frame(egui::Frame::NONE).show(ui, |ui| self.footer(ui));
        ui.add_space(6.0);
        self.demos(ui, stage);
        ui.separator();
        ui.horizontal(|ui| {
            self.scalar(ui, stage);
            ui.separator();
            ui.checkbox(&mut stage.overlays, "Overlays");
            if stage.is_recording() {
                ui.colored_label(Color32::LIGHT_RED, "Recording");
            }
        });
        ui.horizontal(|ui| self.presets(ui, stage));
        ui.separator();
        egui::ScrollArea::vertical().id_salt(stage.entry.name).auto_shrink(false).show(ui, |ui| {
            let extras = stage.demo.panel(ui);
            part_tabs(ui, stage);
            let tuning = stage.tuning();
            let edited = fields::table(ui, tuning.name(), |visitor| tuning.edit(visitor));
            self.refusal = extras.and(edited);
        });
    }

    fn demos(&mut self, ui: &mut Ui, stage: &mut Stage) {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 1.0;
            for entry in DEMOS {
                if ui.selectable_label(entry.name == stage.entry.name, entry.name).clicked() {
                    self.message = stage.switch(entry).map(|()| String::new());
                }
            }
        });
        ui.add(egui::Label::new(RichText::new(stage.entry.summary).weak()).truncate());
    }

    fn scalar(&mut self, ui: &mut Ui, stage: &mut Stage) {
        for (is_fixed, name) in [(false, "f32"), (true, "Fixed point")] {
            if ui.selectable_label(stage.tuning().is_fixed() == is_fixed, name).clicked() {
                self.message = stage.set_fixed(is_fixed).map(|()| String::new());
            }
        }
    }

    fn presets(&mut self, ui: &mut Ui, stage: &mut Stage) {
        ui.add(egui::TextEdit::singleline(&mut self.preset_path).desired_width(160.0));
        let path = Path::new(self.preset_path.trim());
        if ui.button("Save").clicked() {
            self.message = save(&stage.tuning().preset(), path);
        }
        if ui.button("Load").clicked() {
            let loaded = Preset::load(path).map_err(Into::into).and_then(|it| stage.load(&it));
            self.message = loaded.map(|()| format!("Loaded {}", path.display()));
        }
        if ui.button("Reset").clicked() {
            self.message = stage.tuning().reset().map(|()| String::new());
        }
    }

    fn footer(&mut self, ui: &mut Ui) {
        ui.add_space(6.0);
        match (&self.refusal, &self.message) {
            (Err(error), _) => {
                ui.colored_label(Color32::LIGHT_RED, format!("Not applied: {error}"))
            }
            (_, Err(error)) => ui.colored_label(Color32::LIGHT_RED, format!("{error:#}")),
            (_, Ok(message)) if !message.is_empty() => {
                ui.colored_label(Color32::LIGHT_GREEN, message)
            }
            _ => ui.response(),
        };
        match fields::pointed_at(ui) {
            Some(info) => {
                ui.colored_label(ACCENT, fields::headline(&info));
                ui.label(fields::help(&info));
            }
            None => {
                _ = ui.weak(
                    "Point at a setting to read what it does. Drag a number, or click it to type.",
                )
            }
        }
    }
}

/// The choice among a demo's rigs and stages, if it has several.
fn part_tabs(ui: &mut Ui, stage: &mut Stage) {
    if stage.entry.parts.len() > 1 {
        ui.horizontal_wrapped(|ui| {
            for (index, name) in stage.entry.parts.iter().enumerate() {
                ui.selectable_value(&mut stage.part, index, *name);
            }
        });
        ui.separator();
    }
}

/// Saves, unless that would replace a file that is not this rig's preset.
fn save(preset: &Preset, path: &Path) -> Result<String> {
    if path.exists() {
        let held = Preset::load(path).ok();
        let is_same_rig = held.is_some_and(|it| it.rig().is_none() || it.rig() == preset.rig());
        let is_toml = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("toml"));
        let name = path.display();
        ensure!(is_same_rig && is_toml, "{name} is not this rig's preset: choose another name");
    }
    preset.save(path)?;
    Ok(format!("Saved {}", std::path::absolute(path)?.display()))
}
