//! Every figure's every clip, checked and ready to sample.

use std::{path::Path, sync::OnceLock};

use serde::de::DeserializeOwned;

use super::{
    clip::{Clip, Motion},
    manner::Manner,
    source::{ActingFile, Repertoire, Timing},
};
use crate::assets;

static LIBRARY: OnceLock<Library> = OnceLock::new();

pub struct Library {
    pub timing: Timing,
    /// By [`Manner::index`], then by clip.
    motions: Vec<Vec<Motion>>,
}

/// The program's own, unless [`rehearse_from`] came first.
pub fn library() -> &'static Library {
    let embedded = |name: &str| {
        let bytes = assets::bytes(&format!("acting/{name}")).ok_or(format!("{name} is missing"))?;
        Ok(String::from_utf8_lossy(bytes).into_owned())
    };
    LIBRARY.get_or_init(|| Library::read(embedded).unwrap_or_else(|fault| panic!("assets/acting/{fault}")))
}

/// Acts from a folder like `assets/acting`, so that a change can be seen without compiling.
pub fn rehearse_from(folder: &Path) -> Result<(), String> {
    let library = Library::read(|name| tabletop::read_text(&folder.join(name)).map_err(|error| error.to_string()))?;
    LIBRARY.set(library).map_err(|_| "the acting has been read already".to_owned())
}

impl Library {
    /// `text` gives a file's text by its name. A fault names its file, and its line or clip.
    pub fn read(text: impl Fn(&str) -> Result<String, String>) -> Result<Library, String> {
        fn parse<T: DeserializeOwned>(name: &str, text: &impl Fn(&str) -> Result<String, String>) -> Result<T, String> {
            tabletop::parse_ron(&text(&format!("{name}.ron"))?).map_err(|flaw| format!("{name}.ron: {flaw}"))
        }
        let common: ActingFile = parse("common", &text)?;
        let figure = |who: Manner| {
            let own: ActingFile = parse(who.name(), &text)?;
            let repertoire = Repertoire([&own, &common]);
            let fault = |clip: &str, why: &str| format!("{}.ron or common.ron: the clip \"{clip}\": {why}", who.name());
            if let Some(odd) = repertoire.clip_names().find(|&name| Clip::ALL.iter().all(|clip| clip.name() != name)) {
                return Err(fault(odd, "nothing plays a clip of that name"));
            }
            Clip::ALL
                .iter()
                .map(|clip| repertoire.motion(clip.name()).map_err(|why| fault(clip.name(), &why)))
                .collect()
        };
        let timing: Timing = parse("timing", &text)?;
        let Timing { dull_tempo, hit_tempo, miss_tempo, slow_tempo, event_tempo, run_speed, walk_speed, .. } = timing;
        if ![dull_tempo, hit_tempo, miss_tempo, slow_tempo, event_tempo, run_speed, walk_speed]
            .iter()
            .all(|&rate| rate > 0.0)
        {
            return Err("timing.ron: every tempo and speed must be above 0".to_owned());
        }
        Ok(Library { timing, motions: Manner::all().map(figure).collect::<Result<_, _>>()? })
    }

    pub fn motion(&self, who: impl Into<Manner>, clip: Clip) -> &Motion {
        &self.motions[who.into().index()][clip as usize]
    }
}
