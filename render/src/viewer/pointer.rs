//! The free pointer: tells clicks from drags, and the scene from the panel.

use glam::Vec2;
use winit::event::{ElementState, MouseButton, MouseScrollDelta, WindowEvent};

use crate::input::Input;

/// In pixels. A press that strays less is a click.
const CLICK_SLOP: f32 = 5.0;
/// How far a touchpad scrolls for one notch of a wheel.
const PIXELS_PER_NOTCH: f32 = 50.0;

#[derive(Default)]
pub struct Pointer {
    position: Option<Vec2>,
    /// A button that went down on the scene, and how far the pointer has gone since.
    press: Option<(MouseButton, f32)>,
}

impl Pointer {
    /// Adds an event to `input`. The scene reaches from the left edge to `scene_width` pixels.
    pub fn handle(&mut self, event: &WindowEvent, scene_width: f32, input: &mut Input) {
        let on_scene = |position: Option<Vec2>| position.filter(|at| at.x < scene_width);
        match *event {
            WindowEvent::CursorMoved { position, .. } => {
                let now = Vec2::new(position.x as f32, position.y as f32);
                let moved = now - self.position.replace(now).unwrap_or(now);
                if let Some((button, strayed)) = &mut self.press {
                    *strayed += moved.length();
                    input.drag = Some((*button, input.dragged(*button) + moved));
                }
            }
            WindowEvent::CursorLeft { .. } if self.press.is_none() => self.position = None,
            WindowEvent::MouseInput { state: ElementState::Pressed, button, .. } => {
                self.press = on_scene(self.position).map(|_| (button, 0.0));
            }
            WindowEvent::MouseInput { state: ElementState::Released, .. } => {
                let press = self.press.take();
                input.clicked |= matches!(press, Some((MouseButton::Left, ..CLICK_SLOP)));
            }
            WindowEvent::MouseWheel { delta, .. } if on_scene(self.position).is_some() => {
                input.wheel += match delta {
                    MouseScrollDelta::LineDelta(_, notches) => notches,
                    MouseScrollDelta::PixelDelta(pixels) => pixels.y as f32 / PIXELS_PER_NOTCH,
                };
            }
            // A resize moves the window under the pointer, which must not read as a drag.
            WindowEvent::Resized(_) => self.release(),
            _ => return,
        }
        input.pointer = on_scene(self.position);
        input.button = self.press.map(|(button, _)| button);
    }

    /// Whether a button that went down on the scene is still down.
    pub fn is_pressing(&self) -> bool {
        self.press.is_some()
    }

    /// Ends a press with no click.
    pub fn release(&mut self) {
        self.press = None;
    }
}
