//! Choosing what to draw with.

use std::sync::Arc;

use bevy::{
    prelude::*,
    render::{
        RenderPlugin,
        error_handler::RenderErrorHandler,
        renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper},
        settings::{RenderCreation, WgpuSettings},
    },
    tasks::block_on,
    winit::DisplayHandleWrapper,
};
use wgpu::{
    Adapter, Backends, DeviceDescriptor, DeviceType, Features, Instance, InstanceDescriptor, PowerPreference,
    RequestAdapterOptions,
};

/// Stands in for Bevy's `RenderPlugin`, whose OpenGL is never given the display and so cannot draw in a window.
pub struct Graphics;

impl Plugin for Graphics {
    fn build(&self, app: &mut App) {
        let allowed = Backends::from_env().unwrap_or(Backends::all());
        // Flat pictures need no more than a laptop's quiet adapter.
        let power_preference = PowerPreference::from_env().unwrap_or(PowerPreference::LowPower);
        let find = |backends: Backends| {
            let display = Box::new(app.world().resource::<DisplayHandleWrapper>().0.clone());
            let usual = InstanceDescriptor::new_with_display_handle(display);
            let instance = Instance::new(InstanceDescriptor { backends: backends & allowed, ..usual });
            let adapter = block_on(instance.request_adapter(&RequestAdapterOptions { power_preference, ..default() }));
            adapter.ok().map(|adapter| (instance, adapter))
        };
        let is_real = |(_, adapter): &(Instance, Adapter)| adapter.get_info().device_type != DeviceType::Cpu;
        // An old card that has only OpenGL is still far quicker than Vulkan on the processor.
        let fallback = match find(Backends::PRIMARY).map(|found| is_real(&found)) {
            Some(true) => None,
            Some(false) => find(Backends::GL).filter(is_real),
            None => find(Backends::GL),
        };
        let usual = WgpuSettings { backends: Some(allowed & Backends::PRIMARY), power_preference, ..default() };
        let render_creation = fallback.and_then(open).unwrap_or_else(|| usual.into());
        app.add_plugins(RenderPlugin { render_creation, ..default() })
            // Bevy would quit without a word to the player, or a report.
            .insert_resource(RenderErrorHandler(|error, _, _| {
                panic!("graphics: {:?} {}", error.ty, error.description)
            }));
    }
}

fn open((instance, adapter): (Instance, Adapter)) -> Option<RenderCreation> {
    let required_features = adapter.features() - Features::all_experimental_mask();
    let wanted = DeviceDescriptor { required_features, required_limits: adapter.limits(), ..default() };
    let (device, queue) = block_on(adapter.request_device(&wanted)).ok()?;
    Some(RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    ))
}
