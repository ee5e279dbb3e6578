//! Every question that a camera, a view or a canvas answers.

use crate::prelude::*;
use crate::subject;

/// The numbers in an answer, or none if the question was refused.
fn numbers<T: Parts>(answer: Result<T>) -> Vec<f64> {
    answer.map_or(Vec::new(), |answer| answer.parts())
}

fn number<S: Scalar>(answer: Result<S>) -> Vec<f64> {
    numbers(answer.map(S::to_f64))
}

fn floats<T: bytemuck::Pod>(answer: Result<T>) -> Vec<f64> {
    let widened =
        |answer| bytemuck::cast_slice::<T, f32>(&[answer]).iter().map(|&it| it.into()).collect();
    answer.map_or(Vec::new(), widened)
}

fn ask_a_view<S: Scalar>(view: &View<S>, dice: &mut Dice<S>) -> Vec<f64> {
    let Vec2 { x, y } = dice.pixel();
    match dice.below(9) {
        0 => numbers(view.project(dice.v3()).map(Option::unwrap_or_default)),
        1 => {
            numbers(view.ray(x, y).map(|ray| [ray.origin.parts(), ray.direction.parts()].concat()))
        }
        2 => numbers(view.unproject(x, y, dice.size())),
        3 => numbers(view.pick_ground(x, y, dice.number()).map(Option::unwrap_or_default)),
        4 => view.frustum_corners().iter().flat_map(Parts::parts).collect(),
        5 => floats(view.distance_at_depth(dice.share().to_f32())),
        6 => floats(Ok([view.view_matrix(), view.projection_matrix()])),
        7 => {
            let (frustum, BoundingBox { min, max }) = (view.frustum(), dice.block());
            _ = (frustum.sees_sphere(dice.v3(), dice.size()), frustum.sees_box(min, max));
            _ = view.pick_cell(x, y, dice.size(), dice.number());
            numbers(eye_from_view_matrix(&view.view_matrix()))
        }
        _ => floats(view.cascades(dice.v3(), &dice.settings()).and_then(|cascades| {
            _ = view.cascade_frustum(&cascades, dice.index());
            view.uniform_with(Some(&cascades), &dice.settings())
        })),
    }
}

fn ask_a_canvas<S: Scalar>(canvas: &Canvas<S>, dice: &mut Dice<S>) -> Vec<f64> {
    match dice.below(4) {
        0 => numbers(canvas.to_screen(dice.v2())),
        1 => numbers(canvas.to_world(dice.pixel())),
        2 => numbers(canvas.layer(dice.v2()).map(|layer| layer.matrix())),
        _ => canvas.visible_rect().parts(),
    }
}

fn ask_a_function<S: Scalar>(dice: &mut Dice<S>) -> Vec<f64> {
    let modes = [FitMode::Contain, FitMode::Cover, FitMode::WholeNumber, FitMode::Stretch];
    let (mode, layout) = (modes[dice.below(4) as usize], SplitLayout::Stacked);
    match dice.below(10) {
        0 => numbers(fit_rect(dice.rect(), dice.rect(), mode).map(|fit| {
            [fit.translation.parts(), fit.letterbox.parts(), fit.axis_scale.parts()].concat()
        })),
        1 => numbers(split_viewport(dice.rect(), dice.index(), dice.index(), layout)),
        2 => number(nearest_readable_yaw(dice.angle())),
        3 => number(sprite_facing(dice.angle(), dice.angle()).and(sprite_stretch(dice.angle()))),
        4 => number(pixels_per_texel(dice.size(), dice.size(), dice.size())),
        5 => number(crisp_view_height(dice.whole(), dice.size(), dice.size())),
        6 => number(nearest_crisp_view_height(dice.size(), dice.size(), dice.size())),
        7 => number(half_life_from_rate(dice.size())),
        8 => number(half_life_from_fraction(dice.share(), dice.dt())),
        _ => number(ease(dice.share(), dice.settings::<Blend<S>>().easing)),
    }
}

subject! {
    camera: Camera<S> = Ok(at_origin(Lens::default()));
    |camera, dice, dt| Ok((*camera, camera.lens.probe_radius().to_f64()));
    calls: Camera::new(dice.v3(), dice.rotation(), &dice.settings(), &dice.settings())
            .map(|fresh| *camera = fresh),
        camera.aimed_at(dice.v3(), dice.maybe(Dice::v3)).map(|aimed| *camera = aimed),
        dice.flat_camera().to_camera(dice.size()).map(|flat| *camera = flat),
        {
            let (spheres, boxes) = (dice.up_to(2, Dice::sphere), dice.up_to(1, Dice::block));
            camera.framed(&spheres, &boxes, dice.viewport(), &dice.settings()).map(|it| *camera = it)
        },
        {
            let [left, right, bottom, top] = [-dice.size(), dice.size(), -dice.size(), dice.size()];
            let (near, far, projection) = (dice.share(), dice.size(), camera.lens.projection);
            Lens::off_center(left, right, bottom, top, near, far, projection).map(|it| camera.lens = it)
        };
}

subject! {
    view: View<S> = at_origin(Lens::default()).view(n(1280.0), n(720.0));
    |view, dice, dt| Ok((*view, super::ask_a_view(view, dice)));
    calls: dice.view().map(|fresh| *view = fresh),
        view.set_camera(&dice.camera()),
        view.jittered(dice.v2()).map(|jittered| *view = jittered);
}

subject! {
    canvas: Camera2d<S> = Camera2d::new(Vec2::ZERO, S::ONE);
    |camera, dice, dt| {
        let size = dice.viewport();
        let canvas = camera.canvas_with(size.x, size.y, dice.maybe(Dice::pixel))?;
        Ok((canvas, super::ask_a_canvas(&canvas, dice)))
    };
    calls: Camera2d::from_pixels_per_unit(dice.v2(), dice.size()).map(|fresh| *camera = fresh),
        dice.bounds().confine(&dice.flat_camera(), dice.viewport()).map(|it| *camera = it),
        dice.bounds().guide(&dice.flat_camera(), dice.viewport()).map(|it| *camera = it);
}

subject! {
    functions: () = Ok(());
    |nothing, dice, dt| Ok(super::ask_a_function(dice));
}
