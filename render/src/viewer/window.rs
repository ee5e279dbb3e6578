//! The interactive viewer: turns a window's events into input and frames.

use std::time::Instant;

use anyhow::{Context, Result};
use glam::Vec2;
use winit::dpi::LogicalSize;
use winit::event::{ElementState, KeyEvent, WindowEvent};
use winit::event_loop::ActiveEventLoop;
use winit::keyboard::{KeyCode, PhysicalKey};
use winit::window::Window;

use crate::cli::Options;
use crate::demos::{Caption, DEMOS};
use crate::files::Files;
use crate::gamepad::Gamepad;
use crate::input::Input;
use crate::mouse::Mouse;
use crate::pointer::Pointer;
use crate::presenter::Presenter;
use crate::stage::Stage;
use crate::ui::Interface;

/// In seconds. A longer stall, such as dragging the window, counts as this much.
const LONGEST_FRAME: f32 = 0.1;
const DEMO_KEYS: [KeyCode; 10] = {
    use KeyCode::*;
    [Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9, Digit0]
};

pub struct Viewer<'a> {
    options: &'a Options,
    stage: Stage,
    interface: Interface,
    egui: egui_winit::State,
    presenter: Presenter,
    input: Input,
    mouse: Mouse,
    pointer: Pointer,
    gamepad: Gamepad,
    title: String,
    occluded: bool,
    /// Absent while nothing is shown, so that the pause does not count as a frame's time.
    last_frame: Option<Instant>,
    /// Whether the last frame could be played.
    last_outcome: Result<()>,
    pub finished: bool,
}

impl<'a> Viewer<'a> {
    pub fn open(options: &'a Options, files: Files, event_loop: &ActiveEventLoop) -> Result<Self> {
        let [width, height] = options.size;
        let title = format!("camrig {}", files.demo.name);
        let attributes = Window::default_attributes()
            .with_title(&title)
            .with_inner_size(LogicalSize::new(width, height));
        let window = event_loop.create_window(attributes).context("cannot open a window")?;
        let presenter = Presenter::new(window, event_loop.owned_display_handle())?;
        let gpu = &presenter.gpu;
        let mut stage = gpu.guarded(|| Stage::new(options, files, gpu))?;
        stage.draft = gpu.adapter.get_info().device_type == wgpu::DeviceType::Cpu;
        stage.overlays = true;
        let interface = Interface::new(options, true);
        let (context, root) = (interface.context.clone(), egui::ViewportId::ROOT);
        let scale = presenter.window.scale_factor() as f32;
        let largest = gpu.device.limits().max_texture_dimension_2d as usize;
        presenter.window.request_redraw();
        Ok(Self {
            options,
            stage,
            interface,
            egui: egui_winit::State::new(
                context,
                root,
                event_loop,
                Some(scale),
                None,
                Some(largest),
            ),
            presenter,
            input: Input::default(),
            mouse: Mouse::default(),
            pointer: Pointer::default(),
            gamepad: Gamepad::default(),
            title,
            occluded: false,
            last_frame: None,
            last_outcome: Ok(()),
            finished: false,
        })
    }

    /// Saves what the command line asked for.
    pub fn close(mut self) -> Result<()> {
        self.stage.finish(self.options).and(self.last_outcome)
    }

    pub fn mouse_moved(&mut self, raw_pixels: Vec2) {
        self.input.look += self.mouse.look(raw_pixels);
    }

    pub fn handle(&mut self, event: WindowEvent) -> Result<()> {
        let typing = self.interface.context.egui_wants_keyboard_input();
        if self.is_for_panel(&event, typing) {
            _ = self.egui.on_window_event(&self.presenter.window, &event);
        }
        if !self.mouse.is_captured() {
            let window_size = self.presenter.window.inner_size().into();
            let [scene_width, _] = self.scene_size(window_size);
            self.pointer.handle(&event, scene_width as f32, &mut self.input);
            if self.pointer.is_pressing() && self.stage.entry.captures_mouse {
                self.capture(true);
            }
        }
        match event {
            WindowEvent::RedrawRequested => {
                return self.presenter.gpu.clone().guarded(|| self.redraw());
            }
            WindowEvent::CloseRequested | WindowEvent::Destroyed => self.finished = true,
            // Synthetic presses are keys that were already down when the focus arrived.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                self.key(&event, typing)
            }
            WindowEvent::Focused(false) => self.let_go(),
            WindowEvent::Occluded(occluded) => self.occluded = occluded,
            _ => {}
        }
        // Any event may be the one that shows the window again.
        self.presenter.window.request_redraw();
        Ok(())
    }

    /// Keys go to the panel only while one of its fields is edited, and the mouse while it is free.
    fn is_for_panel(&self, event: &WindowEvent, typing: bool) -> bool {
        use WindowEvent::{CursorMoved, KeyboardInput, MouseInput, MouseWheel};
        match event {
            KeyboardInput { event, .. } => typing || event.state == ElementState::Released,
            MouseInput { state: ElementState::Released, .. } => true,
            CursorMoved { .. } | MouseInput { .. } | MouseWheel { .. } => !self.mouse.is_captured(),
            _ => true,
        }
    }

    fn key(&mut self, event: &KeyEvent, typing: bool) {
        let PhysicalKey::Code(key) = event.physical_key else { return };
        match (key, event.state) {
            (_, ElementState::Released) => _ = self.input.held.remove(&key),
            _ if event.repeat || typing => {}
            (KeyCode::Escape, _) if self.mouse.is_captured() => self.capture(false),
            (KeyCode::Escape, _) if egui::Popup::is_any_open(&self.interface.context) => {
                egui::Popup::close_all(&self.interface.context);
            }
            (KeyCode::Escape, _) => self.finished = true,
            _ => {
                self.input.held.insert(key);
                self.input.pressed.insert(key);
            }
        }
    }

    /// Forgets the keys, whose release will go to another window, and frees the mouse.
    fn let_go(&mut self) {
        self.input = Input::default();
        self.capture(false);
    }

    fn capture(&mut self, captured: bool) {
        let window = &self.presenter.window;
        self.mouse = if captured { Mouse::captured(window) } else { Mouse::freed(window) };
        self.pointer.release();
    }

    fn scene_size(&self, window_size: [u32; 2]) -> [u32; 2] {
        let scale = egui_winit::pixels_per_point(&self.interface.context, &self.presenter.window);
        self.interface.scene_size(window_size, scale)
    }

    /// The keys that work in every demo.
    fn shortcuts(&mut self) -> Result<()> {
        self.interface.shown ^= self.input.pressed(KeyCode::Tab);
        self.stage.overlays ^= self.input.pressed(KeyCode::KeyO);
        let by_number = DEMOS.iter().zip(DEMO_KEYS).find(|(_, key)| self.input.pressed(*key));
        let mut rest = DEMOS.iter().cycle().skip_while(|demo| demo.name != self.stage.entry.name);
        let next = rest.nth(1).filter(|_| self.input.pressed(KeyCode::KeyN));
        if let Some(entry) = by_number.map(|(demo, _)| demo).or(next) {
            self.stage.switch(entry)?;
            self.capture(false);
        }
        Ok(())
    }

    fn redraw(&mut self) -> Result<()> {
        let Some(size) = self.presenter.drawable_size().filter(|_| !self.occluded) else {
            self.last_frame = None;
            self.input.end_frame();
            return Ok(());
        };
        let window = self.presenter.window.clone();
        let Some(texture) = self.presenter.acquire(size)? else {
            self.last_frame = None;
            return Ok(());
        };

        // A pad's state reaches every program, whichever has the focus.
        self.interface.has_gamepad = window.has_focus() && self.gamepad.poll(&mut self.input);
        // Settings that a rig cannot play must not cost the player the window that can undo them.
        self.last_outcome = Ok(());
        let caption = self.play(&texture.texture, size).unwrap_or_else(|error| {
            let status = format!("Cannot play: {error:#}");
            self.last_outcome = Err(error);
            Caption { status, labels: Vec::new() }
        });
        self.input.end_frame();

        let (events, gpu) = (self.egui.take_egui_input(&window), &self.presenter.gpu);
        let output = self.interface.draw(events, &mut self.stage, &caption, gpu, &texture.texture);
        if !self.mouse.is_captured() {
            self.egui.handle_platform_output(&window, output);
        }
        self.presenter.present(texture);
        self.retitle();
        self.finished = self.options.frames.is_some_and(|limit| self.stage.frames >= limit);
        Ok(())
    }

    fn play(&mut self, target: &wgpu::Texture, window_size: [u32; 2]) -> Result<Caption> {
        self.shortcuts()?;
        let (now, size) = (Instant::now(), self.scene_size(window_size));
        let dt = self.last_frame.replace(now).map_or(0.0, |last| (now - last).as_secs_f32());
        self.stage.update(&self.input, dt.min(LONGEST_FRAME), size)?;
        self.stage.draw(target, size)
    }

    fn retitle(&mut self) {
        let scalar = if self.stage.tuning().is_fixed() { "fixed point" } else { "f32" };
        let escape = match (self.mouse.is_captured(), self.stage.entry.captures_mouse) {
            (true, _) => "Esc frees the mouse",
            (false, true) => "click to look around, Esc quits",
            (false, false) => "Esc quits",
        };
        let title = format!("camrig {} ({scalar}): {escape}", self.stage.entry.name);
        if title != self.title {
            self.presenter.window.set_title(&title);
            self.title = title;
        }
    }
}
