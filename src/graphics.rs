//! Whether a window can open. Bevy panics if it cannot, so this is asked first.

use bevy::prelude::Resource;

#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Graphics {
    Hardware,
    Software,
}

impl Graphics {
    /// Otherwise the ground's shadows are baked, and each model has a blob.
    pub fn casts_shadows(self) -> bool {
        self == Self::Hardware
    }
}

/// The error says what is missing, and what to install.
pub fn probe() -> Result<Graphics, String> {
    #[cfg(all(unix, not(target_os = "macos")))]
    x11()?;
    driver()
}

/// A picture needs this, and no display.
pub fn driver() -> Result<Graphics, String> {
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
    let options =
        wgpu::RequestAdapterOptions { power_preference: wgpu::PowerPreference::HighPerformance, ..Default::default() };
    match bevy::tasks::block_on(instance.request_adapter(&options)) {
        Ok(adapter) if adapter.get_info().device_type == wgpu::DeviceType::Cpu => Ok(Graphics::Software),
        Ok(_) => Ok(Graphics::Hardware),
        Err(_) => Err("there is no graphics driver. Install your card's Vulkan driver, or one that needs no card \
                       (on Debian and Ubuntu, `mesa-vulkan-drivers`)."
            .into()),
    }
}

#[cfg(all(unix, not(target_os = "macos")))]
fn x11() -> Result<(), String> {
    let connection = x11rb::connect(None)
        .map_err(|error| format!("there is no display ({error}). The window needs X11 or XWayland."))?;
    // A server resets when its last client leaves, and meanwhile would turn the window away.
    std::mem::forget(connection);
    let libraries = x11_dl::xlib::Xlib::open().is_ok()
        && x11_dl::xlib_xcb::Xlib_xcb::open().is_ok()
        && x11_dl::xcursor::Xcursor::open().is_ok()
        && x11_dl::xinput2::XInput2::open().is_ok()
        && xkbcommon_dl::x11::xkbcommon_x11_option().is_some();
    libraries.then_some(()).ok_or_else(|| {
        "a library that the window needs is missing. On Debian and Ubuntu, install \
         `libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0`."
            .into()
    })
}
