//! The arguments of each call, made from the fuzzer's bytes.

use std::collections::BTreeMap;
use std::{ffi::c_void, ptr};

use camrig::{Fixed, Scalar, Sweep};

use crate::block::{Block, size_of_named};

/// One variable of each type, so that an input and an output of one type are the same memory.
pub type Variables = BTreeMap<(&'static str, usize), Block>;

pub struct Program<'a> {
    pub input: &'a [u8],
    pub is_fixed: bool,
    pub last_error: *mut u8,
    pub variables: Variables,
    /// What a variable holds before its first use.
    start: &'a Variables,
    temporaries: Vec<Block>,
    /// The length of the last array.
    count: usize,
    /// The plain variables in this call, and what they held before it.
    before: Vec<((&'static str, usize), Block)>,
}

#[repr(C)]
#[derive(Clone, Copy)]
struct Hit<S>(u32, S);

#[repr(C)]
struct Obstacles<S: Scalar> {
    shapes: *mut u8,
    shape_count: usize,
    sweep: Option<unsafe extern "C" fn(*mut c_void, *const Sweep<S>) -> Hit<S>>,
    user: *mut u8,
}

unsafe extern "C" fn answer<S: Scalar>(user: *mut c_void, _: *const Sweep<S>) -> Hit<S> {
    unsafe { user.cast::<Hit<S>>().read() }
}

impl<'a> Program<'a> {
    pub fn new(input: &'a [u8], start: &'a Variables) -> Self {
        let (variables, temporaries, before) = Default::default();
        let last_error = ptr::null_mut();
        Self { input, is_fixed: false, last_error, variables, start, temporaries, count: 0, before }
    }

    /// The next byte. Bytes below 200 make ordinary arguments, and the rest awkward ones.
    pub fn byte(&mut self) -> u8 {
        self.input.split_off_first().copied().unwrap_or(1)
    }

    fn raw(&mut self) -> u32 {
        u32::from_le_bytes([(); 4].map(|()| self.byte()))
    }

    pub fn whole(&mut self) -> i32 {
        match self.byte() {
            small @ ..200 => (small % 4).into(),
            ..230 => self.byte().into(),
            _ => self.raw() as i32,
        }
    }

    /// The bits of a number in the call's scalar.
    fn word(&mut self) -> u32 {
        match self.byte() {
            200.. => self.whole() as u32,
            eighths if self.is_fixed => Fixed::from_f64(f64::from(eighths) / 8.0).to_bits() as u32,
            eighths => (f32::from(eighths) / 8.0).to_bits(),
        }
    }

    /// # Safety
    /// `T` must hold only scalars.
    pub unsafe fn numbers<T>(&mut self) -> T {
        let words: Vec<_> = (0..size_of::<T>() / 4).map(|_| self.word()).collect();
        unsafe { words.as_ptr().cast::<T>().read() }
    }

    /// Now and then, NULL or a misaligned pointer in place of a good one.
    fn spoiled(&mut self, pointer: *mut u8, can_misalign: bool) -> *mut u8 {
        match self.byte() {
            255 => ptr::null_mut(),
            254 if can_misalign => pointer.wrapping_add(1),
            _ => pointer,
        }
    }

    fn temporary(&mut self, block: Block) -> *mut u8 {
        self.temporaries.push_mut(block).start
    }

    fn block(&mut self, key: (&'static str, usize)) -> &Block {
        let zeroed = || Block::zeroed(size_of_named(key.0) * key.1);
        self.variables
            .entry(key)
            .or_insert_with(|| self.start.get(&key).cloned().unwrap_or_else(zeroed))
    }

    /// Opaque storage, which C may zero but never edit.
    pub fn object(&mut self, name: &'static str) -> *mut u8 {
        let &Block { start, size } = self.block((name, 1));
        if self.byte() == 255 {
            unsafe { start.write_bytes(0, size) };
        }
        self.spoiled(start, true)
    }

    /// `count` plain values, with any bytes written over any of their fields.
    pub fn variable(&mut self, name: &'static str, count: usize) -> *mut u8 {
        let &Block { start, size } = self.block((name, count));
        let is_text = name == "CamrigMessage";
        let has_words = size.is_multiple_of(4) && !is_text;
        while has_words && name != "CamrigSetting" && self.byte() >= 200 {
            let place = usize::from(self.byte()) % (size / 4);
            unsafe { start.cast::<u32>().add(place).write(self.word()) };
        }
        if !is_text {
            self.before.retain(|(key, _)| *key != (name, count));
            self.before.push(((name, count), self.variables[&(name, count)].clone()));
        }
        self.spoiled(start, has_words)
    }

    /// An array, for `count` to give the length of.
    pub fn array(&mut self, name: &'static str) -> *mut u8 {
        let (count, size) = (self.whole().rem_euclid(40) as usize, size_of_named(name));
        let (array, first) =
            (self.temporary(Block::zeroed(count * size)), self.block((name, 1)).start);
        for index in 0..count {
            let item = array.wrapping_add(index * size);
            match size {
                1 => unsafe { item.write(self.byte()) },
                _ if name == "f64" => unsafe {
                    item.cast::<f64>().write(f32::from_bits(self.word()).into())
                },
                // Cameras hold enums, which numbers would seldom suit.
                _ if name.contains("Camera") => unsafe { item.copy_from(first, size) },
                _ => (0..size / 4)
                    .for_each(|at| unsafe { item.cast::<u32>().add(at).write(self.word()) }),
            }
        }
        self.count = if self.byte() == 255 { usize::MAX } else { count };
        self.spoiled(array, size > 1)
    }

    pub fn count(&self) -> usize {
        self.count
    }

    fn bytes(&mut self) -> &'a [u8] {
        let length = usize::from(self.byte() % 32).min(self.input.len());
        self.input.split_off(..length).unwrap_or_default()
    }

    /// Text with no NUL after it, or room for a whole preset.
    pub fn text(&mut self) -> *mut u8 {
        let text =
            if self.byte() < 128 { Block::of(self.bytes()) } else { Block::of(&[b' '; 2000]) };
        self.count = text.size;
        let text = self.temporary(text);
        self.spoiled(text, false)
    }

    /// Any C string, or the name of the last setting that was described.
    pub fn string(&mut self) -> *mut u8 {
        let text = match self.byte() % 2 {
            0 => Block::of(&[self.bytes(), b"\0"].concat()),
            _ => self.block(("CamrigSetting", 1)).clone(),
        };
        let text = self.temporary(text);
        self.spoiled(text, false)
    }

    pub fn obstacles<S: Scalar>(&mut self, shape: &'static str) -> *mut u8 {
        let hit = Block::of(&[self.whole() as u32, self.word()]);
        let obstacles = Block::of(&[Obstacles {
            shapes: self.object(shape),
            shape_count: (self.byte() % 2).into(),
            // Miri wants a callback to return the very type that the library keeps private.
            sweep: (self.byte() < 128 && !cfg!(miri)).then_some(answer::<S> as _),
            user: self.temporary(hit),
        }]);
        let obstacles = self.temporary(obstacles);
        self.spoiled(obstacles, true)
    }

    pub fn assign<T>(&mut self, name: &'static str, value: T) {
        assert_eq!(size_of::<T>(), size_of_named(name));
        self.variables.insert((name, 1), Block::of(&[value]));
    }

    /// Ends a call. One that was refused must have written no result.
    pub fn check(&mut self, error: *mut u8) {
        self.last_error = error;
        self.temporaries.clear();
        for (key, before) in self.before.drain(..).filter(|_| !error.is_null()) {
            assert!(!before.differs_from(&self.variables[&key]), "a refusal changed {}", key.0);
        }
    }
}
