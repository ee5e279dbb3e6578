//! Pixel art that neither blurs nor wobbles. Only the output is rounded, never a rig's state.

use macro_rules_attribute::apply;

use super::texels::{Strip, Texels};
use crate::Result;
use crate::constrain::{Along, Bounds};
use crate::math::{Numbers, Scalar, Vec2};
use crate::settings::Settings;
use crate::view::{Camera, Camera2d, Cell, Lens, Scale, check_viewport};

/// The tuning of a [`PixelSnap`].
#[apply(settings)]
pub struct PixelSnapSettings<S: Scalar = f32> {
    /// How many of the art's texels make one world unit.
    #[setting(default = 1.0, min = 0.01, max = 1024)]
    pub texels_per_unit: S,
}

/// Rounds a camera to whole texels at a whole-number scale. It is the last stage of a frame.
#[apply(value)]
pub struct PixelSnap<S: Scalar = f32> {
    across: Strip<S>,
    down: Strip<S>,
    /// The scale and the viewport that were last measured, which takes divisions.
    measured: (Scale<S>, Vec2<S>),
    magnification: i32,
    pixels_per_unit: S,
}

impl<S: Scalar> PixelSnap<S> {
    /// Starts with no last frame.
    #[inline(always)]
    pub fn new(settings: PixelSnapSettings<S>) -> Result<Self> {
        settings.validate()?;
        let strip = Strip::new(settings.texels_per_unit);
        // No viewport is empty, so the first update measures.
        let measured = (Scale::ONE_TO_ONE, Vec2::ZERO);
        Ok(Self { across: strip, down: strip, measured, magnification: 1, pixels_per_unit: S::ONE })
    }

    /// The camera with its top left on a whole texel, and its scale raised to a whole number.
    ///
    /// Give the followed `sprite`, and it holds one pixel while the camera keeps pace with it.
    /// Give the `bounds`, and the view is confined to them, rounding and all.
    #[inline]
    pub fn update(
        &mut self,
        camera: &Camera2d<S>,
        viewport: Vec2<S>,
        sprite: Option<Vec2<S>>,
        bounds: Option<&Bounds<S>>,
    ) -> Result<Camera2d<S>> {
        check_viewport(viewport.x, viewport.y)?;
        camera.check()?;
        if let Some(sprite) = sprite {
            require_finite!(sprite);
        }
        bounds.map_or(Ok(()), Bounds::check)?;
        if self.measured != (camera.scale, viewport) {
            self.measure(camera.scale, viewport);
        }
        let mut reach = Vec2::new(self.across.half_view, self.down.half_view);
        if camera.rotation_degrees != S::ZERO {
            core::hint::cold_path();
            reach = camera.turned_extent(reach);
        }
        let (across, down) =
            (Bounds::range(bounds, Along::X, reach.x), Bounds::range(bounds, Along::Y, reach.y));
        let x = self.across.snap(camera.center.x, sprite.map(|it| it.x), across, false);
        let y = self.down.snap(camera.center.y, sprite.map(|it| it.y), down, camera.y_up);
        let scale = Scale { pixels: self.pixels_per_unit, units: S::ONE };
        Ok(Camera2d { center: Vec2::new(x, y), scale, ..*camera })
    }

    /// `update` for an orthographic 3D camera: it snaps along the camera's own axes.
    pub fn update_3d(&mut self, camera: &Camera<S>, viewport: Vec2<S>) -> Result<Camera<S>> {
        let Camera { position, rotation, lens, space, .. } = camera.checked()?;
        require!(
            !lens.is_perspective(),
            Conflict,
            "camera",
            "must be orthographic to snap to texels"
        );
        let axes = space.camera_axes(rotation);
        let center = Vec2::new(position.along(axes.x), position.along(axes.y));
        let scale = Scale { pixels: viewport.y.half(), units: lens.ortho_size };
        let flat = self.update(&Camera2d::upright(center, scale, true), viewport, None, None)?;
        let shift =
            axes.x.scaled(flat.center.x - center.x) + axes.y.scaled(flat.center.y - center.y);
        let ortho_size = Lens::limited_size(flat.scale.to_units(viewport.y.half()));
        Ok(Camera { position: position + shift, lens: Lens { ortho_size, ..lens }, ..*camera })
    }

    /// The texel on which to draw something at a world point. In a Y-up world, rows count down.
    pub fn texel(&self, point: Vec2<S>, y_up: bool) -> Result<Cell> {
        require_finite!(point);
        let [column, row] = [point.x, if y_up { -point.y } else { point.y }]
            .map(|units| Texels::of(units, self.across.texels_per_unit).rounded());
        Ok(Cell { column, row })
    }

    /// The texel at the view's top left. Draw a sprite at its `texel` less this.
    pub fn scroll(&self) -> Cell {
        Cell { column: self.across.scroll, row: self.down.scroll }
    }

    /// `scroll` for a layer that moves at this share of the camera's pace, from -8 to 8.
    pub fn layer_scroll(&self, scroll: Vec2<S>) -> Result<Cell> {
        require!(
            scroll.all_within(S::from_int(-8), S::from_int(8)),
            OutOfRange,
            "scroll",
            "must be from -8 to 8"
        );
        // In 256s and the rest, so that a scroll beyond Q16.16 still fits.
        let scaled = |whole: i32, share: S| {
            let high = Texels::of(S::from_int(whole >> 8), share * S::from_int(256));
            high.whole.saturating_add(
                Texels::of(high.fraction + S::from_int(whole & 255) * share, S::ONE).rounded(),
            )
        };
        let Cell { column, row } = self.scroll();
        Ok(Cell { column: scaled(column, scroll.x), row: scaled(row, scroll.y) })
    }

    /// How many texels the view covers, across and down. With `scroll`, it is the visible rectangle.
    pub fn size(&self) -> Cell {
        Cell { column: self.across.size, row: self.down.size }
    }

    /// How many pixels each texel covers.
    pub fn magnification(&self) -> i32 {
        self.magnification
    }

    /// The texels right and down that rounding left out. Move an upscaled picture back by them,
    /// times the magnification, to scroll smoothly.
    #[inline]
    pub fn remainder(&self) -> Vec2<S> {
        Vec2::new(self.across.remainder, self.down.remainder)
    }

    /// The settings in use.
    pub fn settings(&self) -> PixelSnapSettings<S> {
        PixelSnapSettings { texels_per_unit: self.across.texels_per_unit }
    }

    /// Changes the settings. Another size of texel drops the last frame.
    pub fn set_settings(&mut self, settings: PixelSnapSettings<S>) -> Result {
        if settings != self.settings() {
            *self = Self::new(settings)?;
        }
        Ok(())
    }

    /// Drops the last frame. Call it after a cut, a warp or a rebase.
    pub fn cut(&mut self) {
        (self.across.has_history, self.down.has_history) = (false, false);
    }

    #[cold]
    fn measure(&mut self, scale: Scale<S>, viewport: Vec2<S>) {
        // Up, so that the view shows no more than its bounds allowed; but not for a rounding error.
        let wanted = scale.pixels / scale.units / self.across.texels_per_unit - S::from_f64(0.002);
        let magnification = Texels::of(wanted, S::ONE).whole.clamp(0, 4095) + 1;
        let factor = S::from_int(magnification);
        self.across.measure(viewport.x, factor);
        self.down.measure(viewport.y, factor);
        self.pixels_per_unit = self.across.texels_per_unit * factor;
        (self.measured, self.magnification) = ((scale, viewport), magnification);
    }
}
