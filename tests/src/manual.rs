//! The README and the manual, whose examples are tests.

macro_rules! pages {
    ($($name:ident: $path:literal,)+) => {
        const PAGES: &[&str] = &[$(include_str!(concat!("../../", $path))),+];

        $(
            #[cfg(doctest)]
            #[doc = include_str!(concat!("../../", $path))]
            mod $name {}
        )+
    };
}

pages! {
    readme: "README.md",
    c: "docs/c.md",
    directing: "docs/directing.md",
    canvas: "docs/canvas.md",
    cpp: "docs/cpp.md",
    engines: "docs/engines.md",
    follow: "docs/follow.md",
    microcontrollers: "docs/microcontrollers.md",
    multi_target: "docs/multi-target.md",
    orbit: "docs/orbit.md",
    presets: "docs/presets.md",
    rigs: "docs/rigs.md",
    scalars: "docs/scalars.md",
    scene: "docs/scene.md",
    spaces: "docs/spaces.md",
    tactics: "docs/tactics.md",
    view: "docs/view.md",
}

/// Every fenced example in a language. rustdoc runs those in Rust, and pytest those in Python.
pub fn examples(language: &str) -> Vec<&'static str> {
    let blocks = PAGES.iter().flat_map(|page| page.split("```").skip(1).step_by(2));
    blocks.filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n')).collect()
}
