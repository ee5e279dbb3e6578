//! An editor for any settings, made from their declaration alone.

use camrig::{List, SettingInfo, Slot, Unit};
use egui::{DragValue, Id, Ui};

use crate::twin::Visitor;

/// In points.
const NAME_WIDTH: f32 = 128.0;

/// A row for each setting that `visit` shows to its visitor.
pub fn table<T>(ui: &mut Ui, name: &str, visit: impl FnOnce(Visitor<'_>) -> T) -> T {
    let rows = |ui: &mut Ui| {
        visit(&mut |info, slot| {
            let row = ui.push_id(info.name, |ui| ui.horizontal_top(|ui| row(ui, info, slot)));
            if ui.rect_contains_pointer(row.response.rect.with_max_x(ui.max_rect().right())) {
                ui.data_mut(|data| data.insert_temp(Id::NULL, *info));
            }
        })
    };
    ui.push_id(name, rows).inner
}

/// The setting that the pointer was last over.
pub fn pointed_at(ui: &Ui) -> Option<SettingInfo> {
    ui.data(|data| data.get_temp(Id::NULL))
}

/// A setting's name, unit and range.
pub fn headline(info: &SettingInfo) -> String {
    let range = match (info.min, info.max) {
        (Some(min), Some(max)) => Some(format!("{min} to {max}")),
        (Some(min), None) => Some(format!("at least {min}")),
        (None, Some(max)) => Some(format!("at most {max}")),
        (None, None) => None,
    };
    let parts = [Some(info.name), info.unit.map(Unit::label), range.as_deref()];
    parts.into_iter().flatten().collect::<Vec<_>>().join("  ·  ")
}

/// A doc comment as one paragraph of plain text.
pub fn help(info: &SettingInfo) -> String {
    info.help.replace('`', "").split_whitespace().collect::<Vec<_>>().join(" ")
}

fn row(ui: &mut Ui, info: &SettingInfo, slot: Slot<'_>) {
    let cell = egui::vec2(NAME_WIDTH, ui.spacing().interact_size.y);
    ui.allocate_ui_with_layout(cell, egui::Layout::left_to_right(egui::Align::Center), |ui| {
        ui.set_min_size(cell);
        ui.add(egui::Label::new(info.name).truncate());
    });
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        editor(ui, info, slot);
        if let Some(unit) = info.unit {
            ui.add(egui::Label::new(egui::RichText::new(unit.label()).weak()).extend());
        }
    });
}

fn editor(ui: &mut Ui, info: &SettingInfo, slot: Slot<'_>) {
    match slot {
        Slot::Flag(flag) => _ = ui.checkbox(flag, ()),
        Slot::Count(count) => _ = ui.add(ranged(DragValue::new(count), info).speed(0.05)),
        Slot::Number(value) => number(ui, info, value),
        Slot::Optional(optional) => {
            let label = if optional.is_set { "" } else { "unset" };
            if ui.checkbox(&mut optional.is_set, label).changed() {
                optional.value = optional.value.max(info.min.unwrap_or(f64::MIN) as f32);
            }
            if optional.is_set {
                number(ui, info, &mut optional.value);
            }
        }
        Slot::Vector(parts) => parts.iter_mut().for_each(|part| number(ui, info, part)),
        Slot::List(list) => growing_list(ui, info, list),
        Slot::Choice { index, names } => {
            egui::ComboBox::from_id_salt("choice")
                .show_index(ui, index, names.len(), |at| names[at]);
        }
    }
}

fn growing_list(ui: &mut Ui, info: &SettingInfo, list: &mut List) {
    let mut values = list.as_slice().to_vec();
    values.iter_mut().for_each(|value| number(ui, info, value));
    if ui.add_enabled(values.len() < list.values.len(), egui::Button::new("+")).clicked() {
        values.push(values.last().map_or(1.0, |last| last * 2.0));
    }
    if ui.add_enabled(!values.is_empty(), egui::Button::new("-")).clicked() {
        values.pop();
    }
    if values != list.as_slice() {
        *list = List::new(&values);
    }
}

fn number(ui: &mut Ui, info: &SettingInfo, value: &mut f32) {
    // What one point of dragging adds near zero. Large values move in proportion.
    let finest = match info.unit {
        Some(Unit::Degrees | Unit::DegreesPerSecond | Unit::Pixels | Unit::WorldUnits) => 0.2,
        Some(Unit::Length | Unit::Speed) => 0.01,
        _ => 0.002,
    };
    let speed = (value.abs() * 0.004).max(finest);
    let shortest = |value: f64, _| ((value * 1e4).round() / 1e4).to_string();
    ui.add(ranged(DragValue::new(value), info).speed(speed).custom_formatter(shortest));
}

fn ranged<'a>(field: DragValue<'a>, info: &SettingInfo) -> DragValue<'a> {
    let range = info.min.unwrap_or(f64::NEG_INFINITY)..=info.max.unwrap_or(f64::INFINITY);
    field.range(range).clamp_existing_to_range(false).update_while_editing(false)
}
