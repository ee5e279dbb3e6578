//! Draws small scenes on every back end of this machine, and reads the pixels back.

mod meshes;
mod refusals;
mod shading;
mod shadows;
mod studio;
mod viewports;
