//! The interactive viewer: turns a window's events into input and frames.

use std::time::Instant;

use anyhow::{Context, Result};
use glam::Vec2;
use winit::application::ApplicationHandler;
use winit::dpi::LogicalSize;
use winit::event::{DeviceEvent, DeviceId, ElementState, KeyEvent, MouseButton, WindowEvent};
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::keyboard::{KeyCode, PhysicalKey};
use winit::window::{Window, WindowId};

use crate::cli::Options;
use crate::input::Input;
use crate::mouse::Mouse;
use crate::presenter::Presenter;
use crate::stage::{Stage, guarded};

/// In seconds. A longer stall, such as dragging the window, counts as this much.
const LONGEST_FRAME: f32 = 0.1;

pub fn play(options: &Options, event_loop: EventLoop<()>) -> Result<()> {
    let mut app = App { options, viewer: None, outcome: Ok(()) };
    event_loop.run_app(&mut app)?;
    app.outcome
}

struct App<'a> {
    options: &'a Options,
    viewer: Option<Viewer<'a>>,
    outcome: Result<()>,
}

impl App<'_> {
    fn fail(&mut self, event_loop: &ActiveEventLoop, error: anyhow::Error) {
        self.outcome = Err(error);
        event_loop.exit();
    }
}

impl ApplicationHandler for App<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.viewer.is_none() {
            match Viewer::open(self.options, event_loop) {
                Ok(viewer) => self.viewer = Some(viewer),
                Err(error) => self.fail(event_loop, error),
            }
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(viewer) = self.viewer.as_mut().filter(|_| !event_loop.exiting()) else { return };
        match viewer.handle(event) {
            Ok(()) if viewer.finished => event_loop.exit(),
            Ok(()) => {}
            Err(error) => self.fail(event_loop, error),
        }
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        // Raw movement does not stop at the screen's edge or change with its scale.
        if let (Some(viewer), DeviceEvent::MouseMotion { delta: (x, y) }) =
            (&mut self.viewer, event)
        {
            viewer.input.look += viewer.mouse.look(Vec2::new(x as f32, y as f32));
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // The driver must let go of the display while that is still open.
        self.viewer = None;
    }
}

struct Viewer<'a> {
    options: &'a Options,
    stage: Stage,
    presenter: Presenter,
    input: Input,
    mouse: Mouse,
    occluded: bool,
    /// Absent while nothing is shown, so that the pause does not count as a frame's time.
    last_frame: Option<Instant>,
    finished: bool,
}

impl<'a> Viewer<'a> {
    fn open(options: &'a Options, event_loop: &ActiveEventLoop) -> Result<Self> {
        let [width, height] = options.size;
        let attributes = Window::default_attributes()
            .with_title(title(options, false))
            .with_inner_size(LogicalSize::new(width, height));
        let window = event_loop.create_window(attributes).context("cannot open a window")?;
        let presenter = Presenter::new(window, event_loop.owned_display_handle())?;
        let gpu = &presenter.gpu;
        let mut stage = guarded(&gpu.device, || Stage::new(options, gpu))?;
        stage.draft = gpu.adapter.get_info().device_type == wgpu::DeviceType::Cpu;
        presenter.window.request_redraw();
        Ok(Self {
            options,
            stage,
            presenter,
            input: Input::default(),
            mouse: Mouse::default(),
            occluded: false,
            last_frame: None,
            finished: false,
        })
    }

    fn handle(&mut self, event: WindowEvent) -> Result<()> {
        match event {
            WindowEvent::RedrawRequested => {
                let device = self.presenter.gpu.device.clone();
                return guarded(&device, || self.redraw());
            }
            WindowEvent::CloseRequested | WindowEvent::Destroyed => self.finished = true,
            // Synthetic presses are keys that were already down when the focus arrived.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => self.key(&event),
            WindowEvent::MouseInput {
                state: ElementState::Pressed,
                button: MouseButton::Left,
                ..
            } => {
                self.capture(true);
            }
            WindowEvent::Focused(false) => self.let_go(),
            WindowEvent::Occluded(occluded) => self.occluded = occluded,
            _ => {}
        }
        // Any event may be the one that shows the window again.
        self.presenter.window.request_redraw();
        Ok(())
    }

    fn key(&mut self, event: &KeyEvent) {
        let PhysicalKey::Code(key) = event.physical_key else { return };
        match (key, event.state) {
            (_, ElementState::Released) => _ = self.input.held.remove(&key),
            _ if event.repeat => {}
            (KeyCode::Escape, _) if self.mouse.is_captured() => self.capture(false),
            (KeyCode::Escape, _) => self.finished = true,
            _ => _ = self.input.held.insert(key),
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
        window.set_title(&title(self.options, captured));
    }

    fn redraw(&mut self) -> Result<()> {
        let Some(size) = self.presenter.drawable_size().filter(|_| !self.occluded) else {
            (self.last_frame, self.input.look) = (None, Vec2::ZERO);
            return Ok(());
        };
        self.presenter.window.request_redraw();
        let Some(texture) = self.presenter.acquire(size)? else { return Ok(()) };

        let now = Instant::now();
        let dt = self.last_frame.replace(now).map_or(0.0, |last| (now - last).as_secs_f32());
        self.stage.update(&self.input, dt.min(LONGEST_FRAME), size)?;
        self.input.look = Vec2::ZERO;
        self.stage.draw(&texture.texture)?;
        self.presenter.present(texture);
        self.finished = self.options.frames.is_some_and(|limit| self.stage.frames >= limit);
        Ok(())
    }
}

fn title(options: &Options, captured: bool) -> String {
    let mouse = if captured { "Esc frees the mouse" } else { "click to look around, Esc quits" };
    format!("camrig {}: {}, {mouse}", options.demo.name, options.demo.controls)
}
