//! The event loop: opens the window, hands it its events, and ends the run.

use anyhow::Result;
use glam::Vec2;
use winit::application::ApplicationHandler;
use winit::event::{DeviceEvent, DeviceId, WindowEvent};
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::window::WindowId;

use crate::cli::Options;
use crate::files::Files;
use crate::window::Viewer;

pub fn play(options: &Options, files: Files, event_loop: EventLoop<()>) -> Result<()> {
    let mut app = App { options, files: Some(files), viewer: None, outcome: Ok(()) };
    event_loop.run_app(&mut app)?;
    app.outcome
}

struct App<'a> {
    options: &'a Options,
    /// Until the window opens.
    files: Option<Files>,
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
        if let Some(files) = self.files.take() {
            match Viewer::open(self.options, files, event_loop) {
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
            viewer.mouse_moved(Vec2::new(x as f32, y as f32));
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // The driver must let go of the display while that is still open.
        if let Some(saved) = self.viewer.take().map(Viewer::close)
            && self.outcome.is_ok()
        {
            self.outcome = saved;
        }
    }
}
