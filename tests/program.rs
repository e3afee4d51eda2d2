//! The real program, as a process.

use std::{
    fs,
    process::{Command, Stdio},
};

use tempfile::TempDir;

fn program(home: &TempDir, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_colt-express"));
    command
        .args(arguments)
        .current_dir(home.path())
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    for name in ["HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"] {
        command.env(name, home.path());
    }
    command
}

#[track_caller]
fn assert_refuses(command: &mut Command, causes: &[&str]) {
    let output = command.output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(
        !output.status.success() && !message.contains("panicked") && causes.iter().all(|cause| message.contains(cause)),
        "{message}"
    );
}

#[test]
fn a_wrong_call_or_a_bad_file_gets_a_message_that_names_the_cause() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("list.ron"), "eggs, milk").unwrap();
    let tutorial = include_str!("../assets/missions/tutorial.ron");
    fs::write(home.path().join("heist.ron"), tutorial.replace("you: Doc", "you: Belle")).unwrap();
    let calls: [(&[&str], &[&str]); 15] = [
        (&["--seats", "phone"], &["2 to 6"]),
        (&["--seats", "fone,outlaw"], &["fone", "phone, remote"]),
        (&["--join", "howdy"], &["not an invitation"]),
        (&["--listen", "127.0.0.1"], &["127.0.0.1", "address"]),
        (&["--relay", "relay.example"], &["https://"]),
        (&["--mission", "heist.ron"], &["heist.ron", "line 6", "Belle is not in the start"]),
        (&["--mission", "doc-7"], &["doc-7", "doc-1 to doc-6"]),
        (&["--puzzle", "2027-02-30"], &["2027-02-30", "day"]),
        (&["--seats", "human,sheriff"], &["sheriff", "outlaw"]),
        (&["--seats", "human"], &["2 to 6"]),
        (&["--seats", "human,outlaw,outlaw", "--game", "malpaso"], &["3"]),
        (&["--speed", "3"], &["instant"]),
        (&["--load", "missing.ron"], &["missing.ron"]),
        (&["--replay", "list.ron"], &["list.ron", "not a game record"]),
        (&["--load", "list.ron", "--seats", "human,human"], &["cannot be used with"]),
    ];
    calls.into_iter().for_each(|(arguments, causes)| assert_refuses(&mut program(&home, arguments), causes));
    assert_eq!(fs::read_to_string(home.path().join("list.ron")).unwrap(), "eggs, milk");
}

#[cfg(target_os = "linux")]
mod under_xvfb {
    use std::{
        io::{BufRead, BufReader},
        os::unix::fs::PermissionsExt,
        process::Child,
        time::{Duration, Instant},
    };

    use super::*;

    mod distant_play;

    /// Ends its process, however the test ends.
    struct Running(Child);

    impl Drop for Running {
        fn drop(&mut self) {
            drop(self.0.kill().and_then(|()| self.0.wait()));
        }
    }

    /// Without `-noreset` it would turn the game away just after xdotool, its only client so far, had left.
    fn screen() -> (Running, String) {
        let server = Command::new("Xvfb")
            .args(["-noreset", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x720x24"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn();
        let mut server = Running(server.expect("Xvfb is installed, as scripts/test sees to"));
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        (server, format!(":{number}"))
    }

    impl Running {
        fn press_enter(&self, display: &str) {
            let pid = self.0.id().to_string();
            // With no window manager, nothing else gives the window the focus.
            let press = [
                "search",
                "--all",
                "--onlyvisible",
                "--pid",
                &pid,
                "--name",
                ".",
                "windowfocus",
                "key",
                "--window",
                "0",
                "Return",
            ];
            Command::new("xdotool")
                .args(press)
                .env("DISPLAY", display)
                .stderr(Stdio::null())
                .status()
                .expect("xdotool is installed");
            std::thread::sleep(Duration::from_millis(120));
        }
    }

    /// Presses Enter until the program ends, and returns its result line.
    fn press_enter_through(arguments: &[&str]) -> serde_json::Value {
        let (home, (_server, display)) = (tempfile::tempdir().unwrap(), screen());
        let mut game = Running(
            program(&home, arguments)
                .args(["--speed", "instant", "--quit-after-game"])
                .env("DISPLAY", &display)
                .stderr(Stdio::inherit())
                .spawn()
                .unwrap(),
        );
        let began = Instant::now();
        while game.0.try_wait().unwrap().is_none() {
            assert!(began.elapsed() < Duration::from_secs(900), "the game is stuck");
            game.press_enter(&display);
        }
        assert!(game.0.wait().unwrap().success());
        serde_json::from_reader(game.0.stdout.take().unwrap()).unwrap()
    }

    #[test]
    fn enter_alone_plays_from_first_launch_to_the_final_scores() {
        let result = press_enter_through(&[]);
        assert_eq!((&result["finished"], result["scores"].as_array().unwrap().len()), (&true.into(), 4));
    }

    #[test]
    fn enter_alone_finishes_a_duel() {
        let result = press_enter_through(&["--game", "malpaso", "--seats", "human,greenhorn", "--seed", "1"]);
        assert_eq!(result["scores"][result["winners"][0].as_u64().unwrap() as usize], 1);
    }

    #[test]
    fn with_no_vulkan_it_plays_through_opengl() {
        let (home, (_server, display)) = (tempfile::tempdir().unwrap(), screen());
        let mut game = program(&home, &["--seats", "outlaw,outlaw,outlaw", "--speed", "instant", "--quit-after-game"]);
        let output =
            game.env("DISPLAY", &display).env("VK_ICD_FILENAMES", home.path().join("none.json")).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        assert!(String::from_utf8_lossy(&output.stdout).contains("\"finished\":true"));
    }

    #[test]
    fn a_failure_is_shown_in_a_box_only_when_nobody_reads_what_is_printed() {
        let home = tempfile::tempdir().unwrap();
        let (zenity, shown) = (home.path().join("zenity"), home.path().join("shown"));
        fs::write(&zenity, "#!/bin/sh\necho \"$@\" > shown\n").unwrap();
        fs::set_permissions(&zenity, fs::Permissions::from_mode(0o755)).unwrap();
        let mut game = program(&home, &["--load", "missing.ron"]);
        assert_refuses(game.env("PATH", home.path()), &["missing.ron"]);
        assert!(!shown.exists());
        assert!(!game.stderr(Stdio::null()).status().unwrap().success());
        let shown = fs::read_to_string(shown).unwrap();
        assert!(shown.contains("--error") && shown.contains("missing.ron"), "{shown}");
    }

    #[test]
    fn no_display_or_no_driver_says_what_to_install() {
        let (home, (server, display)) = (tempfile::tempdir().unwrap(), screen());
        assert_refuses(&mut program(&home, &[]), &["no display", "apt-get install"]);
        assert_refuses(
            program(&home, &[])
                .env("DISPLAY", &display)
                .env("VK_ICD_FILENAMES", home.path().join("none.json"))
                .env("WGPU_BACKEND", "vulkan"),
            &["mesa-vulkan-drivers"],
        );
        drop(server);
        assert_refuses(program(&home, &[]).env("DISPLAY", &display), &["no display", "apt-get install"]);
    }
}
