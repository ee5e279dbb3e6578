//! Pixel-art units that stand in a 3D world.

use anyhow::Result;
use camrig::{Camera, Space, SpriteFacing, sprite_facing, sprite_stretch};
use camrig_render::{Instance, Material, MeshId, Picture, Renderer, TextureId};
use glam::{Affine3A, Quat, vec3};

use super::battle::{FULL_HEALTH, Unit};
use crate::demos::props::placed;

type Drawing = [&'static [u8; 16]; 20];

/// Both drawings face right. Their mirror images are the other two.
const FRONT: Drawing = [
    b"    ###         ",
    b"   #ccC##       ",
    b"   #C#sss##   # ",
    b"   ##ssssss# #s#",
    b"   #Sssssss# #s#",
    b"   #SSsssss# #s#",
    b"   #SSf#ff## #s#",
    b"   #SSf#ff## #s#",
    b"   #SSfffff# #s#",
    b"    ##SFFF#  #s#",
    b"  ####cccc###ggg",
    b" #gggg#cccccf#b#",
    b" #gccg#cccc#### ",
    b" #gccg#cccc#    ",
    b" #gCCg#bgbb#    ",
    b"  #gg#CCccc#    ",
    b"   ##SS##ss#    ",
    b"    #SS##ss#    ",
    b"    #bbb#bbb#   ",
    b"    #########   ",
];
const BACK: Drawing = [
    b"     ###        ",
    b"    #ccc##      ",
    b"   ##cCsss#   # ",
    b"   #ccCssss# #s#",
    b"   #cCsssss# #s#",
    b"   #CSsssss# #s#",
    b"   #SSssssf# #s#",
    b"   #SSSsssf# #s#",
    b"   #SSSSSSF# #s#",
    b"    #######  #s#",
    b"  ##Ccccccc##ggg",
    b" #g#Cccccccsf#b#",
    b" #gCCcccccc#### ",
    b" #gCCcccccc#    ",
    b" ##CCCccccc#    ",
    b"  #CCCCCccc#    ",
    b"   #########    ",
    b"    #SS##ss#    ",
    b"    #bb##bbb#   ",
    b"    #########   ",
];
/// The renderer filters textures, so each texel is repeated to keep its edges hard.
const MAGNIFICATION: u32 = 8;
/// In cells: the drawing's height, and a texel's side.
const HEIGHT: f32 = 1.1;
const TEXEL: f32 = HEIGHT / 20.0;
/// The most tilt, in degrees, that a sprite is stretched for.
const STEEPEST: f32 = 75.0;

pub struct Sprites {
    /// For the enemy and then the player, the front and then the back.
    textures: [[TextureId; 2]; 2],
}

impl Sprites {
    pub fn new(renderer: &mut Renderer) -> Result<Self> {
        let mut team = |cloth| -> Result<_> {
            Ok([
                renderer.add_texture(&paint(&FRONT, cloth))?,
                renderer.add_texture(&paint(&BACK, cloth))?,
            ])
        };
        Ok(Self { textures: [team([0xE8382C, 0xA01F26])?, team([0x2F74F0, 0x1F449E])?] })
    }

    /// A unit's shadow, sprite and health bar, as this camera needs them.
    pub fn figure(&self, unit: &Unit, camera: &Camera) -> Result<Vec<Instance>> {
        let angles = camera.angles();
        let facing = [unit.facing.x as f32, 0.0, unit.facing.y as f32].into();
        let (drawing, mirror) =
            match sprite_facing(Space::default().angles_toward(facing)?.yaw, angles.yaw)? {
                SpriteFacing::FrontRight => (0, 1.0),
                SpriteFacing::FrontLeft => (0, -1.0),
                SpriteFacing::BackRight => (1, 1.0),
                SpriteFacing::BackLeft => (1, -1.0),
            };
        let stretch = vec3(1.0, sprite_stretch(angles.pitch.clamp(-STEEPEST, STEEPEST))?, 1.0);
        let turn = Quat::from_rotation_y(angles.yaw.to_radians());
        let upright = Affine3A::from_scale_rotation_translation(stretch, turn, unit.position);
        let card = |center: [f32; 3], [width, height]: [f32; 2], material| {
            let flat = placed(MeshId::QUAD, center.into(), vec3(width, height, 1.0), material);
            Instance { transform: upright * flat.transform, ..flat }
        };
        let ink = |color| Material { color, ..Material::sprite(TextureId::WHITE) };

        // Brightened, since tone mapping darkens what is not lit.
        let texture = self.textures[usize::from(unit.is_player)][drawing];
        let body = Material { texture, ..ink([1.7, 1.7, 1.7, 1.0]) };
        let shadow = ink([0.0, 0.0, 0.0, 0.35]);
        let mut parts = vec![
            placed(MeshId::SPHERE, unit.position.with_y(0.0), vec3(0.62, 0.06, 0.62), shadow),
            card([0.0, HEIGHT / 2.0, 0.05], [18.0 * TEXEL * mirror, 22.0 * TEXEL], body),
            card([0.0, HEIGHT + 0.12, 0.0], [0.72, 0.13], ink([0.01, 0.01, 0.02, 1.0])),
        ];
        parts.extend((0..unit.health).map(|pip| {
            let x = (pip as f32 - (FULL_HEALTH - 1) as f32 / 2.0) * 0.17;
            card([x, HEIGHT + 0.125, 0.01], [0.14, 0.075], ink([0.3, 2.2, 0.3, 1.0]))
        }));
        Ok(parts)
    }
}

/// `cloth` is the team's colour, lit and shaded, as 0xRRGGBB.
fn paint(drawing: &Drawing, cloth: [u32; 2]) -> Picture {
    // A clear texel all round keeps a mipmap from wrapping one edge onto the other.
    Picture::from_fn(18 * MAGNIFICATION, 22 * MAGNIFICATION, |x, y| {
        let [column, row] = [x, y].map(|at| (at / MAGNIFICATION).wrapping_sub(1) as usize);
        let rgb = match drawing.get(row).and_then(|row| row.get(column)).unwrap_or(&b' ') {
            b' ' => return [0; 4],
            b'c' => cloth[0],
            b'C' => cloth[1],
            b's' => 0xDDE4EE,
            b'S' => 0x8E9AB0,
            b'f' => 0xF2BC8E,
            b'F' => 0xC98A62,
            b'g' => 0xF0B62E,
            b'b' => 0x6B4226,
            _ => 0x1C1A2B,
        };
        (rgb << 8 | 0xFF).to_be_bytes()
    })
}
