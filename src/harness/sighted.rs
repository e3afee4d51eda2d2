//! Playing with a renderer, to take photographs.

use std::path::Path;

use bevy::{
    camera::RenderTarget,
    prelude::*,
    render::{
        RenderPlugin,
        pipelined_rendering::PipelinedRenderingPlugin,
        render_resource::TextureFormat,
        view::screenshot::{Screenshot, ScreenshotCaptured},
    },
    window::ExitCondition,
    winit::WinitPlugin,
};

use super::stepping::Harness;
use crate::{
    app::{task_pools, window::painted_overlay},
    art::Sprites,
};

#[derive(Resource)]
struct Photograph(Image);

impl Harness {
    /// Renders into a picture, when asked for one.
    pub fn sighted(home: &Path, size: UVec2) -> Harness {
        let mut app = App::new();
        let plugins = DefaultPlugins
            .set(WindowPlugin { primary_window: None, exit_condition: ExitCondition::DontExit, ..default() })
            .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
            .set(task_pools())
            .disable::<WinitPlugin>()
            .disable::<PipelinedRenderingPlugin>()
            .disable::<bevy::log::LogPlugin>()
            .disable::<bevy::gilrs::GilrsPlugin>();
        app.add_plugins(plugins).add_plugins(painted_overlay);
        let picture = Image::new_target_texture(size.x, size.y, TextureFormat::Rgba8UnormSrgb, None);
        let target = app.world_mut().resource_mut::<Assets<Image>>().add(picture);
        let aim = RenderTarget::from(target.clone());
        app.add_systems(PostStartup, move |mut commands: Commands, camera: Single<Entity, With<Camera2d>>| {
            commands.entity(*camera).insert(aim.clone());
        });
        let mut harness = Harness::start(app, home, size, Some(target));
        harness.run_camera(false);
        harness
    }

    /// # Panics
    /// When blind.
    pub fn photograph(&mut self) -> image::RgbaImage {
        while !self.get::<Sprites>().is_ready() {
            self.step(0.0);
        }
        self.run_camera(true);
        self.step(0.0);
        let shot = Screenshot::image(self.target.clone().expect("a blind harness takes no photographs"));
        self.world().spawn(shot).observe(|shot: On<ScreenshotCaptured>, mut commands: Commands| {
            commands.insert_resource(Photograph(shot.image.clone()))
        });
        self.step(0.0);
        self.run_camera(false);
        loop {
            self.step(0.0);
            if let Some(Photograph(image)) = self.world().remove_resource() {
                return image.try_into_dynamic().expect("the target is plain RGBA").into_rgba8();
            }
        }
    }

    /// Software rendering is slow, so the camera runs only for a photograph.
    fn run_camera(&mut self, running: bool) {
        let world = self.world();
        world.query::<&mut Camera>().iter_mut(world).for_each(|mut camera| camera.is_active = running);
    }
}
