//! Prints one line a round for each row: its name, our nanoseconds, and the peer's if it has one.

mod cull;
mod peer;
mod rigs;

use std::{hint::black_box, time::Instant};

const ROUNDS: usize = 31;

/// What changes from frame to frame.
pub struct Input {
    mouse: [f32; 2],
    target: [f32; 3],
    dt: f32,
}

fn inputs() -> Vec<Input> {
    let mut random = fastrand::Rng::with_seed(1);
    let mut jitter = |reach: f32| (random.f32() * 2.0 - 1.0) * reach;
    let input = |frame| {
        let (sin, cos) = (frame as f32 / 1024.0 * std::f32::consts::TAU).sin_cos();
        let mouse = [3.0 + jitter(20.0), jitter(8.0)];
        Input {
            mouse,
            target: [20.0 * sin, jitter(0.02), 20.0 * cos],
            dt: 1.0 / 60.0 + jitter(0.004),
        }
    };
    (0..1024).map(input).collect()
}

/// The nanoseconds of one frame, over this many passes through the inputs.
fn time<T>(inputs: &[Input], passes: usize, frame: &mut impl FnMut(&Input) -> T) -> f64 {
    let start = Instant::now();
    for _ in 0..passes {
        for input in inputs {
            // Through `black_box`, so that no setting is folded in as a constant.
            black_box(&black_box(&mut *frame)(input));
        }
    }
    start.elapsed().as_secs_f64() * 1e9 / (passes * inputs.len()) as f64
}

fn check_same_picture(inputs: &[Input]) {
    let (mut ours, mut peer) = (rigs::follow_view(), peer::follow());
    inputs.iter().for_each(|input| _ = (ours(input), peer(input)));
    let rest = Input { mouse: [0.0; 2], target: [1.0, 2.0, 3.0], dt: 100.0 };
    _ = (ours(&rest), peer(&rest));
    let (ours, (forward, inverse)) = (ours(&rest), peer(&rest));
    let glam = |matrix: camrig::Mat4| glam::Mat4::from_cols_array(&matrix.to_array());
    assert!(
        glam(ours.view_projection).abs_diff_eq(forward, 0.01),
        "the two show different pictures"
    );
    assert!(glam(ours.inverse_view_projection).abs_diff_eq(inverse, 0.05), "the inverses differ");
}

fn main() {
    let inputs = inputs();
    check_same_picture(&inputs);
    let (mut follow, mut peer) = (rigs::follow_view(), peer::follow());
    let mut cull = cull::Cull::new();
    for _ in 0..ROUNDS {
        println!("cull {} {}", cull.ours(), cull.peer());
        println!(
            "rust-frame {} {}",
            time(&inputs, 100, &mut follow),
            time(&inputs, 100, &mut peer)
        );
        println!("rust-follow {}", time(&inputs, 50, &mut rigs::follow()));
        println!("rust-follow-8-shapes {}", time(&inputs, 10, &mut rigs::follow_among_shapes()));
        println!("rust-orbit {}", time(&inputs, 50, &mut rigs::orbit()));
        println!("rust-tactics {}", time(&inputs, 50, &mut rigs::tactics()));
        println!("rust-camera-rect {}", time(&inputs, 50, &mut rigs::camera_rect()));
        println!("rust-scene {}", time(&inputs, 50, &mut rigs::scene()));
        println!("rust-first-person {}", time(&inputs, 10, &mut rigs::first_person()));
        println!("rust-lock-on {}", time(&inputs, 10, &mut rigs::lock_on()));
        println!("rust-group {}", time(&inputs, 10, &mut rigs::group()));
        println!("rust-aim {}", time(&inputs, 10, &mut rigs::aim()));
        println!("rust-rail {}", time(&inputs, 10, &mut rigs::rail()));
        println!("rust-directed {}", time(&inputs, 10, &mut rigs::directed(60.0)));
        println!("rust-directed-zooming {}", time(&inputs, 10, &mut rigs::directed(40.0)));
        println!("rust-displayed {}", time(&inputs, 10, &mut rigs::displayed()));
        println!("rust-platformer {}", time(&inputs, 10, &mut rigs::platformer()));
        println!("rust-map {}", time(&inputs, 10, &mut rigs::map()));
        println!("rust-split-screen {}", time(&inputs, 10, &mut rigs::split_screen()));
        println!("rust-follow2d {}", time(&inputs, 10, &mut rigs::follow2d()));
        for count in [2, 100, 10_000] {
            let frames = &inputs[..inputs.len().min(500_000 / count)];
            println!(
                "rust-multi-target-{count} {}",
                time(frames, 100 / count + 1, &mut rigs::multi_target(count))
            );
        }
    }
}
