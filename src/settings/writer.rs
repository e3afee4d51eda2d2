//! Reading the settings at the start, and writing them whenever they change.

use bevy::{
    prelude::*,
    tasks::{IoTaskPool, Task, block_on},
};
use tabletop::FileError;
use wording::t;

use super::{folders::Folders, trouble::FileTrouble, values::Settings};
use crate::frame::{FrameOrder, tasks};

#[derive(Resource)]
pub struct SettingsWriter {
    /// As last written with success, so that a change which failed goes with the next.
    written: Settings,
    tried: Settings,
    /// One at a time, so that they land in order.
    writing: Option<Task<Result<(), FileError>>>,
    /// A full disk stays full, and one notice is enough.
    failing: bool,
}

impl SettingsWriter {
    pub fn is_working(&self) -> bool {
        tasks::is_running(&self.writing)
    }
}

pub fn plugin(app: &mut App) {
    let (settings, unread) = Settings::load(&app.world().resource::<Folders>().settings());
    app.add_message::<FileTrouble>()
        .insert_resource(SettingsWriter {
            written: settings.clone(),
            tried: settings.clone(),
            writing: None,
            failing: false,
        })
        .insert_resource(settings)
        .add_systems(Last, (write_changes, finish.run_if(on_message::<AppExit>)).chain().in_set(FrameOrder::Output));
    if let Some(error) = unread {
        app.world_mut().write_message(FileTrouble::new(t!("settings-unread"), &error));
    }
}

fn write_changes(
    mut writer: ResMut<SettingsWriter>,
    (settings, folders): (Res<Settings>, Res<Folders>),
    mut troubles: MessageWriter<FileTrouble>,
) {
    if let Some(result) = tasks::finished(&mut writer.writing) {
        if result.is_ok() {
            writer.written = writer.tried.clone();
        }
        let told = std::mem::replace(&mut writer.failing, result.is_err());
        troubles.write_batch(result.err().filter(|_| !told).map(|error| FileTrouble::new(t!("cannot-save"), &error)));
    }
    if writer.writing.is_none() && writer.tried != *settings {
        let (path, now) = (folders.settings(), settings.clone());
        let before = writer.written.clone();
        writer.tried = now.clone();
        writer.writing = Some(IoTaskPool::get().spawn(async move { now.save_changes(&before, &path) }));
    }
}

fn finish(mut writer: ResMut<SettingsWriter>, settings: Res<Settings>, folders: Res<Folders>) {
    if writer.writing.take().is_some_and(|writing| block_on(writing).is_ok()) {
        writer.written = writer.tried.clone();
    }
    if writer.written != *settings
        && let Err(error) = settings.save_changes(&writer.written, &folders.settings())
    {
        warn!("{error}");
    }
}
