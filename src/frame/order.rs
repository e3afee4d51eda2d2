use bevy::{
    ecs::schedule::{Schedule, ScheduleLabel, SingleThreadedExecutor},
    input::InputSystems,
    prelude::*,
};

/// A frame, in order. The overlay is drawn between `Animate` and `Output`, and turns intents into requests.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum FrameOrder {
    /// In `PreUpdate`: devices become intents.
    Input,
    /// In `PreUpdate`: requests for another screen, which take effect before `Update`.
    Screens,
    /// In `PreUpdate`: menus open and close, and with them the pause.
    Menus,
    /// What the host has to tell.
    News,
    /// Events are shown, and the next player is called.
    Playback,
    /// The entities are brought into line with what is shown.
    Scene,
    /// Planning, resolution and round events act on them.
    Direct,
    Animate,
    /// In `Last`: sound, settings and the window.
    Output,
}

pub fn plugin(app: &mut App) {
    use FrameOrder::*;
    app.configure_sets(PreUpdate, (Input, Screens, Menus).chain().after(InputSystems))
        .configure_sets(Update, (News, Playback, Scene, Direct, Animate).chain());
    let labels = [
        First.intern(),
        PreUpdate.intern(),
        StateTransition.intern(),
        Update.intern(),
        PostUpdate.intern(),
        Last.intern(),
    ];
    for label in labels {
        app.edit_schedule(label, on_one_thread);
    }
}

/// Our systems are small and run in a chain, so handing them between threads costs more than it saves.
pub fn on_one_thread(schedule: &mut Schedule) {
    schedule.set_executor(SingleThreadedExecutor::new());
}
