//! Capturing the mouse, so that it turns the camera without leaving the window.

use glam::Vec2;
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::{CursorGrabMode, Window};

#[derive(Default)]
pub struct Mouse {
    captured: bool,
    /// X11 reports each raw movement twice to a window that has grabbed the pointer.
    echoes: bool,
    awaited_echo: Option<Vec2>,
}

impl Mouse {
    pub fn captured(window: &Window) -> Self {
        // Each platform has one of the two modes. With neither, the pointer can leave the window.
        let grab = (window.set_cursor_grab(CursorGrabMode::Locked))
            .or_else(|_| window.set_cursor_grab(CursorGrabMode::Confined));
        window.set_cursor_visible(false);
        let handle = window.window_handle().map(|handle| handle.as_raw());
        let on_x11 = matches!(handle, Ok(RawWindowHandle::Xlib(_) | RawWindowHandle::Xcb(_)));
        Self { captured: true, echoes: on_x11 && grab.is_ok(), awaited_echo: None }
    }

    pub fn freed(window: &Window) -> Self {
        _ = window.set_cursor_grab(CursorGrabMode::None);
        window.set_cursor_visible(true);
        Self::default()
    }

    pub fn is_captured(&self) -> bool {
        self.captured
    }

    /// How much of a raw movement turns the camera.
    pub fn look(&mut self, movement: Vec2) -> Vec2 {
        if !self.captured || self.awaited_echo.take() == Some(movement) {
            return Vec2::ZERO;
        }
        self.awaited_echo = self.echoes.then_some(movement);
        movement
    }
}
