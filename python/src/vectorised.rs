//! Loops over arrays, in the widest vector instructions that this processor has, and on its cores.
//!
//! Rust never fuses a multiply with an add, so the bits are the same at any width.

use std::sync::LazyLock;
use std::thread;

/// Fewer rows than this are done before a thread could start.
const ROWS_A_THREAD: usize = 1 << 17;
/// Few enough rows that they are still in the cache after they are checked.
pub const BLOCK: usize = 128;

/// Runs `work` on each block of rows and its answers. It must be `#[inline(always)]`.
#[inline(always)]
pub fn in_blocks<T: Sync, A: Send>(
    rows: &[T],
    answers: &mut [A],
    work: impl Fn(&[T], &mut [A]) -> camrig::Result + Sync,
) -> camrig::Result {
    // Memory has no bandwidth for more than a few.
    static CORES: LazyLock<usize> =
        LazyLock::new(|| thread::available_parallelism().map_or(1, |cores| cores.get().min(4)));
    let run = |(rows, answers): (&[T], &mut [A])| {
        vectorised(
            #[inline(always)]
            || {
                for (rows, answers) in rows.chunks(BLOCK).zip(answers.chunks_mut(BLOCK)) {
                    work(rows, answers)?;
                }
                Ok(())
            },
        )
    };
    let share = rows.len().div_ceil(*CORES).max(ROWS_A_THREAD);
    let mut parts = rows.chunks(share).zip(answers.chunks_mut(share));
    let Some(own) = parts.next() else { return Ok(()) };
    thread::scope(|scope| {
        let others: Vec<_> = parts.map(|part| scope.spawn(|| run(part))).collect();
        run(own).and(
            others.into_iter().try_for_each(|other| other.join().expect("the core never panics")),
        )
    })
}

/// Runs `work`, which must be `#[inline(always)]` to be compiled once for each width.
#[inline(always)]
pub fn vectorised<R>(work: impl FnOnce() -> R) -> R {
    #[cfg(target_arch = "x86_64")]
    {
        #[target_feature(enable = "avx512f,avx512vl,avx512bw,avx512dq")]
        fn avx512<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        #[target_feature(enable = "avx2")]
        fn avx2<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        if is_x86_feature_detected!("avx512f")
            && is_x86_feature_detected!("avx512vl")
            && is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512dq")
        {
            // SAFETY: the processor has these features.
            return unsafe { avx512(work) };
        }
        if is_x86_feature_detected!("avx2") {
            // SAFETY: the processor has this feature.
            return unsafe { avx2(work) };
        }
    }
    work()
}
