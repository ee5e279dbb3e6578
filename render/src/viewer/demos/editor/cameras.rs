//! The scene's own cameras, and the panel's list of them.

use anyhow::{Context, Result};
use camrig::{Camera, Lens, Projection, Scene, Settings, Space, Transform};
use glam::{Quat, Vec3, vec3};

use crate::cast::point;
use crate::demos::world::World;
use crate::ui::fields;

/// The most cameras that a level may have.
const CAPACITY: usize = 1024;

pub struct SceneCamera {
    pub name: String,
    pub node: u32,
    pub enabled: bool,
    /// As the panel shows it, which may break a rule.
    lens: Lens,
}

pub struct Cameras {
    scene: Box<Scene<f32, { CAPACITY + 2 }>>,
    pub all: Vec<SceneCamera>,
    /// An index into `all`.
    pub selected: usize,
    /// The node that moves with the character.
    mount: u32,
}

impl Cameras {
    /// A level's own cameras, or the courtyard's, and last a child of the character.
    pub fn new(world: &World) -> Result<Self> {
        let mut scene = Box::new(Scene::new(&Space::default())?);
        let mount = scene.add(None, &Transform::default())?;
        let mut cameras = Self { scene, all: Vec::new(), selected: 0, mount };
        let aimed = |eye, target, lens| Camera::look_at(point(eye), point(target), &lens);
        let long = Lens { fov_degrees: 42.0, ..Lens::default() };
        if let World::Imported(level) = world {
            for own in &level.cameras {
                let added = cameras.add(&own.name, None, &own.camera);
                added.with_context(|| format!("the editor shows up to {CAPACITY} cameras"))?;
            }
        } else {
            let flat =
                Lens { projection: Projection::Orthographic, ortho_size: 1.2, far: 100.0, ..long };
            cameras.add("Gate", None, &aimed(vec3(6.0, 3.0, 3.5), vec3(-1.0, 1.4, -5.5), long)?)?;
            cameras.add(
                "Orthographic",
                None,
                &aimed(vec3(6.0, 5.0, -4.5), vec3(-2.4, 1.0, -1.6), flat)?,
            )?;
        }
        let behind = aimed(vec3(0.5, 2.1, 2.8), Vec3::Y * 1.4, Lens::default())?;
        cameras.add("On the robot", Some(mount), &behind)?;
        Ok(cameras)
    }

    fn add(&mut self, name: &str, parent: Option<u32>, camera: &Camera) -> Result<()> {
        let Camera { position, rotation, lens, .. } = *camera;
        let node =
            self.scene.add(parent, &Transform { position, rotation, ..Default::default() })?;
        self.scene.set_camera(node, &lens)?;
        self.all.push(SceneCamera { name: name.into(), node, enabled: true, lens });
        Ok(())
    }

    /// Moves the character's node, and hands the scene which cameras are enabled.
    pub fn update(&mut self, feet: Vec3, facing: Quat) -> Result<()> {
        let (position, rotation) =
            (point(feet), camrig::Quat::new(facing.x, facing.y, facing.z, facing.w));
        self.scene
            .set_transform(self.mount, &Transform { position, rotation, ..Default::default() })?;
        Ok(self.all.iter().try_for_each(|it| self.scene.set_enabled(it.node, it.enabled))?)
    }

    pub fn camera(&self, index: usize) -> Result<Camera> {
        Ok(self.scene.camera(self.all[index].node)?)
    }

    /// The index of the camera that the Game view shows.
    pub fn active(&self) -> Option<usize> {
        let node = self.scene.active_node()?;
        self.all.iter().position(|camera| camera.node == node)
    }

    pub fn panel(&mut self, ui: &mut egui::Ui) -> Result<()> {
        let active = self.active();
        for (index, camera) in self.all.iter_mut().enumerate() {
            ui.horizontal(|ui| {
                ui.checkbox(&mut camera.enabled, ()).on_hover_text("Enabled");
                ui.selectable_value(&mut self.selected, index, &camera.name);
                if active == Some(index) {
                    ui.weak("active");
                }
            });
        }
        let SceneCamera { node, lens, .. } = &mut self.all[self.selected];
        ui.collapsing("The selected camera's lens", |ui| {
            fields::table(ui, "lens", |it| lens.visit(it))
        });
        Ok(self.scene.set_camera(*node, lens)?)
    }
}
