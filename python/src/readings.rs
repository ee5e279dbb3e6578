//! A stage's properties on each frame, as numbers. NaN stands for none.

use camrig::{Bounds, Mat4, Vec2};

use crate::scalar::PyScalar;

pub trait Reading {
    fn record(&self, numbers: &mut Vec<f64>);
}

impl<S: PyScalar> Reading for S {
    fn record(&self, numbers: &mut Vec<f64>) {
        numbers.push(self.to_f64());
    }
}

macro_rules! primitive {
    ($($type:ty),+) => {$(
        impl Reading for $type {
            fn record(&self, numbers: &mut Vec<f64>) {
                numbers.push((*self).into());
            }
        }
    )+};
}

primitive!(bool, i32, u32);

impl<T: Reading> Reading for Option<T> {
    fn record(&self, numbers: &mut Vec<f64>) {
        match self {
            Some(value) => value.record(numbers),
            None => numbers.push(f64::NAN),
        }
    }
}

impl<S: PyScalar> Reading for Vec2<S> {
    fn record(&self, numbers: &mut Vec<f64>) {
        numbers.extend(self.to_array().map(S::to_f64));
    }
}

/// Row by row, as numpy indexes it.
impl Reading for Mat4 {
    fn record(&self, numbers: &mut Vec<f64>) {
        numbers.extend((0..16).map(|index| f64::from(self.columns[index % 4][index / 4])));
    }
}

/// In the order that [`Column::bounds`](crate::frames::Column::bounds) reads.
impl<S: PyScalar> Reading for Bounds<S> {
    fn record(&self, numbers: &mut Vec<f64>) {
        for room in [self.room, self.previous] {
            numbers.extend([room.x, room.y, room.width, room.height].map(S::to_f64));
        }
        self.progress.record(numbers);
    }
}
