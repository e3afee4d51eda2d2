//! How figures move.

use std::f32::consts::TAU;

use super::poses::*;
use crate::ease;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Clip {
    Run,
    Stride,
    Leap,
    Climb,
    /// At this many degrees above level. The shot comes at [`Clip::SHOT`].
    Fire(f32),
    /// Gun out at this angle, with one kick for each of this many shots.
    Volley(f32, u8),
    DryFire,
    Search,
    Hit,
    /// It lands at [`Clip::BLOW`].
    Punch,
    Whiff,
    Tumble,
    Stumble,
    Rob,
    EmptyHanded,
    Startle,
    HandsUp,
    Rage,
    Flourish,
    Vanish,
    Sneak,
    Cheer,
}

fn keys(t: f32, frames: &[(f32, Pose)]) -> Pose {
    let next = frames.iter().position(|&(at, _)| at > t).unwrap_or(frames.len() - 1).max(1);
    let ((from, before), (to, after)) = (frames[next - 1], frames[next]);
    before.mix(after, ease::smooth((t - from) / (to - from)))
}

fn aim(degrees: f32) -> Pose {
    Pose { front_arm: v(88.0 + degrees, 0.0), back_arm: v(-30.0, 40.0), head: degrees * 0.3, gun: true, ..BRACED }
}

fn kick(degrees: f32) -> Pose {
    Pose { front_arm: v(100.0 + degrees, 34.0), lean: -9.0, shift: v(-5.0, -3.0), coat: 12.0, ..aim(degrees) }
}

fn gait(seconds: f32, steps: f32, reach: f32) -> Pose {
    let phase = seconds * steps * TAU;
    let leg = |phase: f32| v(phase.sin() * reach + reach * 0.15, -reach * (0.25 + 1.3 * phase.cos().max(0.0)));
    let arm = |phase: f32| v(-phase.sin() * reach * 1.1, reach * 1.4);
    let opposite = phase + TAU / 2.0;
    let shift = v(0.0, phase.sin().abs() * reach * 0.09 - 1.0);
    Pose {
        front_leg: leg(phase),
        back_leg: leg(opposite),
        front_arm: arm(phase),
        back_arm: arm(opposite),
        lean: reach * 0.3,
        head: reach * 0.2,
        coat: -reach * 0.7,
        shift,
        ..STAND
    }
}

impl Clip {
    /// How far into their clips these moments come.
    pub const SHOT: f32 = 0.5;
    pub const BLOW: f32 = 0.5;

    /// `t` runs from 0 to 1 over the clip, and `seconds` from its start.
    pub fn pose(self, t: f32, seconds: f32) -> Pose {
        let holster = Pose { front_arm: v(-38.0, 62.0), gun: true, ..BRACED };
        let wave = |rate: f32| (seconds * rate * TAU).sin();
        match self {
            Clip::Run => gait(seconds, 2.8, 48.0),
            Clip::Stride => Pose { front_arm: v(30.0, 55.0), gun: true, ..gait(seconds, 1.7, 28.0) },
            Clip::Leap => {
                let flying = Pose {
                    front_leg: v(-48.0, -40.0),
                    back_leg: v(78.0, -35.0),
                    front_arm: v(-70.0, 20.0),
                    back_arm: v(125.0, 20.0),
                    lean: 14.0,
                    coat: -50.0,
                    hat: 4.0,
                    ..STAND
                };
                keys(t, &[(0.0, gait(0.1, 2.8, 48.0)), (0.3, flying), (0.7, flying), (1.0, CROUCH)])
            }
            Clip::Climb => {
                let reach = wave(3.2);
                let (arm, leg) = (
                    |side: f32| v(118.0 + 24.0 * side, 22.0 - 18.0 * side),
                    |side: f32| v(48.0 + 30.0 * side, -62.0 - 30.0 * side),
                );
                Pose {
                    front_arm: arm(reach),
                    back_arm: arm(-reach),
                    front_leg: leg(-reach),
                    back_leg: leg(reach),
                    head: 14.0,
                    shift: v(-6.0, 0.0),
                    ..STAND
                }
            }
            Clip::Fire(up) => keys(
                t,
                &[
                    (0.0, STAND),
                    (0.14, holster),
                    (0.32, aim(up)),
                    (Clip::SHOT, aim(up)),
                    (0.56, kick(up)),
                    (0.8, aim(up)),
                    (1.0, holster),
                ],
            ),
            Clip::Volley(up, shots) => aim(up).mix(kick(up), 1.0 - ease::smooth((t * f32::from(shots)).fract() * 1.4)),
            Clip::DryFire => {
                let peering = Pose { front_arm: v(62.0, 96.0), head: -12.0, lean: 5.0, gun: true, ..STAND };
                let click = Pose { front_arm: v(88.0, -9.0), ..aim(0.0) };
                let frames = [
                    (0.0, STAND),
                    (0.1, holster),
                    (0.2, aim(0.0)),
                    (0.3, aim(0.0)),
                    (0.33, click),
                    (0.4, aim(0.0)),
                    (0.43, click),
                    (0.5, aim(0.0)),
                    (0.64, peering),
                    (0.85, Pose { mood: Mood::Ouch, ..peering }),
                    (1.0, STAND),
                ];
                keys(t, &frames)
            }
            Clip::Search => keys(
                t,
                &[
                    (0.0, STAND),
                    (0.08, holster),
                    (0.18, aim(4.0)),
                    (0.34, aim(-6.0)),
                    (0.56, aim(5.0)),
                    (0.7, SHRUG),
                    (0.92, SHRUG),
                    (1.0, STAND),
                ],
            ),
            Clip::Hit => keys(
                t,
                &[
                    (0.0, Pose { hat: 4.0, ..HIT }),
                    (0.22, HIT),
                    (0.6, Pose { lean: 20.0, head: -12.0, front_arm: v(25.0, 95.0), mood: Mood::Ouch, ..BRACED }),
                    (0.85, Pose { mood: Mood::Ouch, ..STAND }),
                    (1.0, STAND),
                ],
            ),
            Clip::Punch => keys(
                t,
                &[
                    (0.0, STAND),
                    (0.3, FIST_BACK),
                    (0.42, FIST_BACK),
                    (Clip::BLOW, FIST_OUT),
                    (0.76, FIST_OUT),
                    (1.0, STAND),
                ],
            ),
            Clip::Whiff => {
                let flat = Pose {
                    spin: -76.0,
                    shift: v(26.0, -22.0),
                    lean: 0.0,
                    hat: 12.0,
                    mood: Mood::Ouch,
                    front_leg: v(-20.0, -70.0),
                    back_leg: v(0.0, -30.0),
                    ..FIST_OUT
                };
                keys(
                    t,
                    &[
                        (0.0, STAND),
                        (0.16, FIST_BACK),
                        (0.26, FIST_BACK),
                        (0.33, FIST_OUT),
                        (0.5, flat),
                        (0.72, Pose { hat: 0.0, ..flat }),
                        (0.88, CROUCH),
                        (1.0, STAND),
                    ],
                )
            }
            Clip::Tumble if t < 0.55 => {
                Pose { spin: 438.0 * t / 0.55, shift: SPRAWL.shift * (t / 0.55).powi(3), ..HIT }
            }
            Clip::Tumble => keys(
                t,
                &[
                    (0.55, SPRAWL),
                    (0.72, Pose { hat: 0.0, ..SPRAWL }),
                    (0.88, Pose { mood: Mood::Ouch, ..CROUCH }),
                    (1.0, STAND),
                ],
            ),
            Clip::Stumble => Pose {
                lean: 34.0,
                head: 26.0,
                front_arm: v(seconds * 1100.0 % 360.0, 10.0),
                back_arm: v((seconds * 1100.0 + 180.0) % 360.0, 10.0),
                hat: 9.0,
                mood: Mood::Ouch,
                ..gait(seconds, 3.6, 40.0)
            },
            Clip::Rob => {
                keys(t, &[(0.0, STAND), (0.22, GRAB), (0.38, GRAB), (0.56, ALOFT), (0.88, ALOFT), (1.0, STAND)])
            }
            Clip::EmptyHanded => {
                let (patting, palm) = (
                    Pose { front_arm: v(40.0, 8.0), ..GRAB },
                    Pose { front_arm: v(48.0, 52.0), head: -14.0, lean: 6.0, ..STAND },
                );
                keys(
                    t,
                    &[
                        (0.0, STAND),
                        (0.14, GRAB),
                        (0.24, patting),
                        (0.34, GRAB),
                        (0.48, palm),
                        (0.66, palm),
                        (0.78, SHRUG),
                        (0.93, SHRUG),
                        (1.0, STAND),
                    ],
                )
            }
            Clip::Startle => Pose {
                shift: v(-3.0, 12.0 * ease::hop(t * 1.6)),
                hat: 15.0 * ease::hop(t),
                lean: -12.0,
                front_arm: v(-120.0, -30.0),
                back_arm: v(125.0, 30.0),
                mood: Mood::Ouch,
                ..BRACED
            },
            Clip::HandsUp => Pose {
                front_arm: v(-122.0, -44.0 + 4.0 * wave(6.0)),
                back_arm: v(122.0, 44.0),
                head: -6.0,
                mood: Mood::Ouch,
                ..STAND
            },
            Clip::Rage => Pose {
                back_arm: v(120.0, 40.0 + 26.0 * wave(5.0)),
                back_leg: v(24.0 + 24.0 * wave(2.5), -30.0 - 28.0 * wave(2.5)),
                hat: 5.0 + 5.0 * wave(5.0),
                lean: 7.0,
                mood: Mood::Ouch,
                ..STAND
            },
            Clip::Flourish => keys(
                t,
                &[
                    (0.0, STAND),
                    (0.25, Pose { hat: 7.0, ..ALOFT }),
                    (0.8, Pose { hat: 7.0, lean: 9.0, ..ALOFT }),
                    (1.0, STAND),
                ],
            ),
            Clip::Vanish => Pose {
                opacity: 1.0 - 0.88 * ease::hold(t, 0.3),
                shift: v(0.0, 9.0 * ease::hop(t)),
                coat: 16.0 * wave(2.0),
                front_arm: v(60.0, 95.0),
                mood: Mood::Glad,
                ..STAND
            },
            Clip::Sneak => {
                Pose { back_arm: v(120.0, 95.0), front_arm: v(-30.0, 40.0), head: 22.0, mood: Mood::Glad, ..CROUCH }
            }
            Clip::Cheer => {
                let jump = ease::hop((seconds * 1.5).fract());
                let leg = v(30.0 * jump, -60.0 * jump);
                Pose {
                    front_arm: v(-118.0 - 14.0 * jump, -24.0),
                    back_arm: v(122.0 + 14.0 * jump, 20.0),
                    front_leg: leg,
                    back_leg: leg * 1.3,
                    shift: v(0.0, 12.0 * jump),
                    hat: 6.0 * jump,
                    head: 9.0,
                    mood: Mood::Glad,
                    ..STAND
                }
            }
        }
    }
}
