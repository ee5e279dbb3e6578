//! All that egui draws over the scene: the panel, the controls and the overlays' words.

pub mod fields;
mod hud;
mod painter;
mod panel;

use camrig_render::Gpu;
use egui::{Color32, Pos2, RawInput, Rect};

use crate::cli::Options;
use crate::demos::Caption;
use crate::stage::Stage;
use painter::Painter;
use panel::Panel;

/// In points.
const PANEL_WIDTH: f32 = 350.0;
/// A narrower window has no room for the panel.
const LEAST_WIDTH: f32 = 560.0;
const ACCENT: Color32 = Color32::from_rgb(255, 184, 77);

pub struct Interface {
    pub context: egui::Context,
    /// Whether the panel and the controls are shown.
    pub shown: bool,
    pub has_gamepad: bool,
    panel: Panel,
    painter: Painter,
}

impl Interface {
    pub fn new(options: &Options, shown: bool) -> Self {
        let context = egui::Context::default();
        context.set_theme(egui::Theme::Dark);
        context.global_style_mut(|style| {
            let visuals = &mut style.visuals;
            visuals.panel_fill = Color32::from_rgb(24, 27, 33);
            visuals.widgets.noninteractive.fg_stroke.color = Color32::from_gray(205);
            visuals.widgets.inactive.fg_stroke.color = Color32::from_gray(225);
            visuals.widgets.inactive.weak_bg_fill = Color32::from_rgb(47, 52, 63);
            visuals.widgets.inactive.bg_fill = Color32::from_rgb(47, 52, 63);
            visuals.selection.bg_fill = Color32::from_rgb(22, 104, 130);
            visuals.selection.stroke.color = Color32::WHITE;
            visuals.weak_text_color = Some(Color32::from_gray(145));
            style.interaction.selectable_labels = false;
            style.spacing.scroll = egui::style::ScrollStyle::thin();
        });
        let panel = Panel::new(options.preset.as_deref());
        Self { context, shown, has_gamepad: false, panel, painter: Painter::default() }
    }

    /// The pixels that the panel leaves for the scene, at the left of a window.
    pub fn scene_size(&self, [width, height]: [u32; 2], pixels_per_point: f32) -> [u32; 2] {
        let has_panel = self.has_panel(width as f32 / pixels_per_point);
        [width - if has_panel { (PANEL_WIDTH * pixels_per_point) as u32 } else { 0 }, height]
    }

    fn has_panel(&self, width: f32) -> bool {
        self.shown && width >= LEAST_WIDTH
    }

    /// Handles `events`, and draws over the scene in `target`.
    pub fn draw(
        &mut self,
        events: RawInput,
        stage: &mut Stage,
        caption: &Caption,
        gpu: &Gpu,
        target: &wgpu::Texture,
    ) -> egui::PlatformOutput {
        let mut output = self.lay_out(events, stage, caption);
        self.painter.paint(&self.context, &mut output, gpu, target);
        output.platform_output
    }

    /// Draws with no window and no events.
    pub fn draw_still(
        &mut self,
        stage: &mut Stage,
        caption: &Caption,
        gpu: &Gpu,
        target: &wgpu::Texture,
    ) {
        let size = egui::vec2(target.width() as f32, target.height() as f32);
        let at = |seconds| RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, size)),
            time: Some(seconds),
            ..Default::default()
        };
        // egui takes a few frames to measure what it shows and fade it in.
        let mut output = self.lay_out(at(0.0), stage, caption);
        for second in 1..4 {
            output.append(self.lay_out(at(second.into()), stage, caption));
        }
        self.painter.paint(&self.context, &mut output, gpu, target);
    }

    fn lay_out(
        &mut self,
        events: RawInput,
        stage: &mut Stage,
        caption: &Caption,
    ) -> egui::FullOutput {
        self.context.clone().run_ui(events, |ui| {
            let has_panel = self.has_panel(ui.max_rect().width());
            if has_panel {
                // The scene does not reach under the panel, whose own edge is not opaque.
                let strip = ui.max_rect().with_min_x(ui.max_rect().right() - PANEL_WIDTH - 1.0);
                ui.painter().rect_filled(strip.expand(1.0), 0.0, ui.visuals().panel_fill);
                let panel = egui::Panel::right("panel").resizable(false).exact_size(PANEL_WIDTH);
                panel.show(ui, |ui| self.panel.show(ui, stage));
            }
            hud::caption(ui, caption, has_panel || stage.overlays);
            if has_panel {
                hud::controls(ui, stage.entry, self.has_gamepad);
            }
        })
    }
}
