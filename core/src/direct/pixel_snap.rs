//! Pixel art that neither blurs nor wobbles. Only the output is rounded, never a rig's state.

use macro_rules_attribute::apply;

use crate::Result;
use crate::constrain::Bounds;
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

/// A place along an axis in texels. The whole part is apart, since it may exceed Q16.16.
#[apply(value)]
#[derive(Default)]
struct Texels<S: Scalar> {
    whole: i32,
    fraction: S,
}

impl<S: Scalar> Texels<S> {
    #[inline]
    fn of(units: S, texels_per_unit: S) -> Self {
        let (whole, fraction) = units.split_product(texels_per_unit);
        Self { whole, fraction }
    }

    /// Halves go up, on both sides of zero.
    #[inline]
    fn rounded(self) -> i32 {
        self.whole.saturating_add((self.fraction >= S::ONE.half()).into())
    }

    #[inline]
    fn beyond(self, whole: i32) -> S {
        S::from_int(self.whole.saturating_sub(whole)) + self.fraction
    }
}

/// One axis of the last frame, toward the screen's right or bottom.
#[apply(value)]
#[derive(Default)]
struct Edge<S: Scalar> {
    /// Where the view's first texel would be with no snapping.
    exact: Texels<S>,
    scroll: i32,
    /// The followed sprite's texel in the view.
    offset: i32,
}

/// What depends on the scale and the viewport alone, which takes divisions.
#[apply(value)]
struct Grid<S: Scalar> {
    scale: Scale<S>,
    viewport: Vec2<S>,
    magnification: i32,
    /// In world units.
    half_view: Vec2<S>,
    /// In texels, rounded up.
    size: Cell,
}

/// Rounds a camera to whole texels at a whole-number scale. It is the last stage of a frame.
#[apply(value)]
pub struct PixelSnap<S: Scalar = f32> {
    texels_per_unit: S,
    units_per_texel: S,
    grid: Option<Grid<S>>,
    edges: Option<[Edge<S>; 2]>,
}

impl<S: Scalar> PixelSnap<S> {
    /// Starts with no last frame.
    pub fn new(settings: PixelSnapSettings<S>) -> Result<Self> {
        settings.validate()?;
        let PixelSnapSettings { texels_per_unit } = settings;
        Ok(Self {
            texels_per_unit,
            units_per_texel: S::ONE / texels_per_unit,
            grid: None,
            edges: None,
        })
    }

    /// The camera with its top left on a whole texel, and its scale raised to a whole number.
    ///
    /// Give the followed `sprite`, and it holds one pixel while the camera keeps pace with it.
    /// Give the `bounds`, and rounding never shows a texel outside them.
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
        let bounds = bounds.map(Bounds::checked).transpose()?;
        let grid = match self.grid {
            Some(grid) if (grid.scale, grid.viewport) == (camera.scale, viewport) => grid,
            _ => self.measure(camera.scale, viewport),
        };
        let pixels = self.texels_per_unit * S::from_int(grid.magnification);
        let mut snapped = Camera2d { scale: Scale { pixels, units: S::ONE }, ..*camera };
        let flipped =
            |vector: Vec2<S>| if camera.y_up { Vec2::new(vector.x, -vector.y) } else { vector };

        let (corner, sprite) = (flipped(camera.center) - grid.half_view, sprite.map(flipped));
        let limits = bounds.map(|bounds| {
            let range = bounds.range(if camera.rotation_degrees == S::ZERO {
                grid.half_view
            } else {
                snapped.half_extent(viewport)
            });
            let (first, second) =
                (flipped(range.min) - grid.half_view, flipped(range.max) - grid.half_view);
            (first.zip(second, S::at_most), first.zip(second, S::at_least))
        });
        let edge = |index: usize, axis: fn(Vec2<S>) -> S| {
            let limits = limits.map(|(min, max)| (axis(min), axis(max)));
            self.snap(
                self.edges.as_ref().map(|edges| &edges[index]),
                axis(corner),
                sprite.map(axis),
                limits,
            )
        };
        self.edges = Some([edge(0, |vector| vector.x), edge(1, |vector| vector.y)]);
        snapped.center -= flipped(self.remainder() * self.units_per_texel);
        Ok(snapped)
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
        let ortho_size = flat.scale.to_units(viewport.y.half());
        Ok(Camera { position: position + shift, lens: Lens { ortho_size, ..lens }, ..*camera })
    }

    /// The texel on which to draw something at a world point. In a Y-up world, rows count down.
    pub fn texel(&self, point: Vec2<S>, y_up: bool) -> Result<Cell> {
        require_finite!(point);
        let [column, row] = [point.x, if y_up { -point.y } else { point.y }]
            .map(|units| Texels::of(units, self.texels_per_unit).rounded());
        Ok(Cell { column, row })
    }

    /// The texel at the view's top left. Draw a sprite at its `texel` less this.
    pub fn scroll(&self) -> Cell {
        let [across, down] = self.edges.unwrap_or_default();
        Cell { column: across.scroll, row: down.scroll }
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
        self.grid.map_or(Cell { column: 0, row: 0 }, |grid| grid.size)
    }

    /// How many pixels each texel covers.
    pub fn magnification(&self) -> i32 {
        self.grid.map_or(1, |grid| grid.magnification)
    }

    /// The texels right and down that rounding left out. Move an upscaled picture back by them,
    /// times the magnification, to scroll smoothly.
    #[inline]
    pub fn remainder(&self) -> Vec2<S> {
        self.edges.unwrap_or_default().map(|edge| edge.exact.beyond(edge.scroll)).into()
    }

    /// The settings in use.
    pub fn settings(&self) -> PixelSnapSettings<S> {
        PixelSnapSettings { texels_per_unit: self.texels_per_unit }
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
        self.edges = None;
    }

    #[cold]
    fn measure(&mut self, scale: Scale<S>, viewport: Vec2<S>) -> Grid<S> {
        // Up, so that the view shows no more than its bounds allowed; but not for a rounding error.
        let wanted = scale.to_pixels(S::ONE) / self.texels_per_unit - S::from_f64(0.002);
        let magnification = wanted.floor_div(S::ONE).clamp(0, 4095) + 1;
        let [column, row] = viewport
            .to_array()
            .map(|pixels| (-pixels).floor_div(S::from_int(magnification)).saturating_neg());
        let half_view = viewport.map(S::half) / (self.texels_per_unit * S::from_int(magnification));
        *self.grid.insert(Grid {
            scale,
            viewport,
            magnification,
            half_view,
            size: Cell { column, row },
        })
    }

    #[inline(never)]
    fn snap(
        &self,
        last: Option<&Edge<S>>,
        corner: S,
        sprite: Option<S>,
        limits: Option<(S, S)>,
    ) -> Edge<S> {
        let texels = |units| Texels::of(units, self.texels_per_unit);
        let exact = texels(corner);
        let mut edge = Edge { exact, scroll: exact.rounded(), offset: 0 };
        if let Some(sprite) = sprite {
            // Rounding the sprite and its offset apart keeps it on one pixel. The offset is slow to
            // change, so that one near a half does not flicker.
            let offset = texels(sprite - corner);
            let kept = last
                .map(|last| last.offset)
                .filter(|last| offset.beyond(*last).abs() < S::from_f64(0.625));
            edge.offset = kept.unwrap_or(offset.rounded());
            edge.scroll = texels(sprite).rounded().saturating_sub(edge.offset);
        }
        if let Some(last) = last {
            // The picture never moves against the camera, or while it is still.
            let moved = exact.beyond(last.exact.whole) - last.exact.fraction;
            if moved >= S::ZERO {
                edge.scroll = edge.scroll.max(last.scroll);
            }
            if moved <= S::ZERO {
                edge.scroll = edge.scroll.min(last.scroll);
            }
        }
        // Only a camera within a texel or two of a limit can be rounded over it.
        let is_near = |(min, max): &(S, S)| {
            (corner - *min).at_most(*max - corner).half() < self.units_per_texel
        };
        if let Some((min, max)) = limits.filter(is_near) {
            let slack = self.units_per_texel.scaled(S::from_f64(0.01));
            let (least, most) =
                (texels(slack - min).whole.saturating_neg(), texels(max + slack).whole);
            edge.scroll = edge.scroll.max(least).min(most.max(least));
        }
        edge
    }
}
