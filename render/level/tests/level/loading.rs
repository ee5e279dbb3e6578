use camrig_level::Level;
use serde_json::json;

use crate::sample::{load, saved, square, wall, wall_glb};

const WALL_BOUNDS: Option<[[f32; 3]; 2]> = Some([[-4.0, -4.0, 3.0], [4.0, 4.0, 3.0]]);

#[test]
fn embedded_external_and_binary_buffers_give_the_same_wall() {
    let folder = tempfile::tempdir().unwrap();
    let (mut json, path) = (wall(), folder.path().join("wall.gltf"));
    json["buffers"][0]["uri"] = "my%20wall.bin".into();
    std::fs::write(folder.path().join("my wall.bin"), square()).unwrap();
    std::fs::write(&path, format!("\u{feff}{json}")).unwrap();

    for level in [load(&wall()), Level::load(path), Level::load(saved(wall_glb()))] {
        let level = level.unwrap();
        assert_eq!(level.collider.bounds(), WALL_BOUNDS);
        assert_eq!(level.collider.triangles().len(), 2);
        assert!(level.unsupported.is_empty());
    }
}

#[test]
fn a_parents_scale_moves_a_camera_and_leaves_its_lens() {
    let level = load(&wall()).unwrap();
    let (name, camera) = (&level.cameras[0].name, level.cameras[0].camera);
    assert_eq!((name.as_str(), camera.position.to_array()), ("Side", [2.0, 0.0, 1.0]));
    assert!((camera.forward().x + 1.0).abs() < 1e-6 && (camera.up().y - 1.0).abs() < 1e-6);
    assert!((camera.lens.fov_degrees - 28.64789).abs() < 1e-4);
    assert_eq!((camera.lens.near, camera.lens.far), (0.2, 50.0));
}

#[test]
fn strips_and_fans_keep_their_winding() {
    for (mode, expected) in [(5, [[0, 1, 2], [1, 3, 2]]), (6, [[0, 1, 2], [0, 2, 3]])] {
        let mut json = wall();
        json["meshes"][0]["primitives"] = json!([{"attributes": {"POSITION": 0}, "mode": mode}]);
        assert_eq!(load(&json).unwrap().primitives[0].triangles, expected);
    }
}

#[test]
fn a_primitive_keeps_only_its_own_part_of_shared_vertices() {
    let mut json = wall();
    // The second triangle alone, whose corners are 0, 2 and 3.
    (json["accessors"][1]["byteOffset"], json["accessors"][1]["count"]) = (6.into(), 3.into());
    let part = &load(&json).unwrap().primitives[0];
    assert_eq!(part.positions, [[-1.0, -1.0, 0.0], [1.0, 1.0, 0.0], [-1.0, 1.0, 0.0]]);
    assert_eq!(part.triangles, [[0, 1, 2]]);
}

#[test]
fn what_is_left_out_is_named() {
    let mut json = wall();
    json["animations"] = json!([{"channels": [], "samplers": []}]);
    json["extensionsRequired"] = json!(["KHR_lights_punctual"]);
    json["scenes"] = json!([{"nodes": [0]}, {"name": "Empty"}]);
    json["meshes"][0]["primitives"] = json!([
        {"attributes": {"POSITION": 0, "COLOR_0": 0, "_CUSTOM": 0}, "indices": 1},
        {"attributes": {"POSITION": 0}, "mode": 1},
    ]);
    let expected = [
        "animations",
        "points and lines",
        "scenes other than the default",
        "the extension KHR_lights_punctual",
        "vertex colours",
    ];
    assert_eq!(Vec::from_iter(load(&json).unwrap().unsupported), expected);
}

#[cfg(feature = "textures")]
#[test]
fn a_base_colour_texture_is_decoded_and_a_broken_one_is_named() {
    let texels = [[255, 0, 0, 255], [0, 0, 255, 128]];
    let mut png = std::io::Cursor::new(Vec::new());
    let picture = image::RgbaImage::from_raw(2, 1, texels.concat()).unwrap();
    picture.write_to(&mut png, image::ImageFormat::Png).unwrap();
    let with_image = |bytes: &[u8]| {
        let mut json = wall();
        json["images"] = json!([{"uri": crate::sample::data_uri(bytes)}]);
        json["textures"] = json!([{"source": 0}]);
        json["materials"] = json!([{"normalTexture": {"index": 0}, "pbrMetallicRoughness":
            {"baseColorFactor": [0.5, 0.25, 1, 1], "baseColorTexture": {"index": 0}, "metallicFactor": 0}}]);
        json["meshes"][0]["primitives"][0]["material"] = 0.into();
        Level::load_textured(saved(json.to_string()))
    };

    let level = with_image(png.get_ref()).unwrap();
    let material = level.materials[level.primitives[0].material];
    assert_eq!(material.color, [0.5, 0.25, 1.0, 1.0]);
    assert_eq!(level.textures[&material.texture.unwrap()].texels, texels);
    assert_eq!(Vec::from_iter(level.unsupported), ["normal maps"]);
    let reason = with_image(&png.get_ref()[..40]).unwrap_err().reason;
    assert!(reason.starts_with("images[0]: it is not a whole PNG"), "{reason}");
}
