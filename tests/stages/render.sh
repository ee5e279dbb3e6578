need_packages build-essential mesa-vulkan-drivers libvulkan1 libegl1 libegl-mesa0 libgl1-mesa-dri \
    xvfb xdotool libx11-xcb1 libxkbcommon-x11-0 libxcursor1 libxi6
cargo test -q --locked -p camrig-render
cargo test -q --locked -p camrig-level --all-features
