use std::{fs, path::PathBuf};

use tabletop::{Flaw, GameName, Player, game_in, parse_ron, read_text, write_atomically};

/// An empty folder of this test's own.
fn folder(name: &str) -> PathBuf {
    let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("tabletop").join(name);
    fs::remove_dir_all(&folder).ok();
    fs::create_dir_all(&folder).unwrap();
    folder
}

#[test]
fn text_is_read_with_any_byte_order_mark() {
    let (path, marked) = (folder("marks").join("text"), "\u{feff}Señor");
    let wide = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    for bytes in ["Señor".into(), marked.into(), wide(u16::to_le_bytes), wide(u16::to_be_bytes)] {
        fs::write(&path, bytes).unwrap();
        assert_eq!(read_text(&path).unwrap(), "Señor");
    }
}

#[test]
fn a_file_over_four_megabytes_is_refused_by_name_and_left_alone() {
    let (path, limit) = (folder("large").join("huge.ron"), 4 << 20);
    fs::write(&path, vec![b' '; limit]).unwrap();
    assert_eq!(read_text(&path).unwrap().len(), limit);
    fs::write(&path, vec![b' '; limit + 1]).unwrap();
    let error = read_text(&path).unwrap_err();
    assert!(matches!(error.flaw, Flaw::TooLarge) && error.to_string().contains("huge.ron: it is over 4 MB"));
    assert_eq!(fs::read(&path).unwrap().len(), limit + 1);
}

#[test]
fn writing_makes_the_folder_and_leaves_only_the_new_file() {
    let saves = folder("write").join("saves");
    let path = saves.join("game.ron");
    assert!(matches!(read_text(&path).unwrap_err().flaw, Flaw::Io(_)));
    for text in ["the longer old text", "new"] {
        write_atomically(&path, text).unwrap();
    }
    assert!(matches!(write_atomically(&path.join("under a file"), "").unwrap_err().flaw, Flaw::Io(_)));
    assert_eq!((read_text(&path).unwrap().as_str(), fs::read_dir(&saves).unwrap().count()), ("new", 1));
}

#[test]
fn brackets_in_strings_and_comments_are_not_nesting() {
    let open = "(".repeat(50);
    let text = format!("// {open}\n/* {open} */ [\"\\\"{open}\"]");
    assert_eq!(parse_ron::<Vec<String>>(&text).unwrap(), [format!("\"{open}")]);
    assert!(matches!(parse_ron::<u8>(&format!("/* \" */ {open}")), Err(Flaw::TooDeep)));
}

#[test]
fn a_flood_of_values_is_refused_before_it_is_parsed() {
    let flood = parse_ron::<Vec<u8>>(&format!("[{}]", "1,".repeat(2_000_000)));
    assert!(matches!(flood, Err(Flaw::Damaged(why)) if why.contains("far more values")));
}

#[test]
fn the_game_is_found_wherever_the_header_is() {
    assert_eq!(game_in("(format: 1, game: Malpaso, rules: 1, seed: 2)").unwrap(), GameName::Malpaso);
    assert_eq!(game_in("// Mine\n(seed: (1, 2), rules: 1, game: Colt, format: 1)").unwrap(), GameName::Colt);
}

#[test]
fn the_game_is_found_in_a_record_that_is_flawed_further_on() {
    assert_eq!(game_in("(format: 1, game: Malpaso, rules: 1, seed: ?").unwrap(), GameName::Malpaso);
}

#[test]
fn a_newer_record_need_have_nothing_else_in_common_with_ours() {
    assert!(matches!(game_in("(game: Poker(5), rules: \"house\", format: 3)"), Err(Flaw::Newer)));
}

#[test]
fn a_result_is_not_a_record() {
    assert!(matches!(game_in(include_str!("../../../tests/fixtures/v1/result.ron")), Err(Flaw::NotARecord)));
}

#[test]
fn a_no_break_space_is_a_space_except_in_a_string() {
    let pasted = "[\u{a0}\"Belle\u{a0}Starr\",\u{202f}\"Doc\"]\u{a0}";
    assert_eq!(parse_ron::<Vec<String>>(pasted).unwrap(), ["Belle\u{a0}Starr", "Doc"]);
    assert_eq!(game_in("(\u{a0}format:\u{a0}1,\u{a0}game: Colt, rules: 1)").unwrap(), GameName::Colt);
}

#[test]
fn damage_is_told_without_naming_our_types() {
    for (text, cause) in [
        ("(name: \"Doc\")", "`sitter` is missing"),
        ("(sitter: Human, sitter: Human)", "`sitter` is given twice"),
        ("(sitter: Dog)", "`Dog` is not one of Human, Bot"),
        ("(sitter: Human name: \"\")", "expected a comma"),
        ("(sitter: Human, name: 3)", "expected text in quotes"),
        ("[]", "expected `(`"),
        ("Seat(sitter: Human)", "expected `(`"),
        ("(sitter: Human) 3", "there is more after the end"),
    ] {
        assert_eq!(parse_ron::<Player>(text).unwrap_err().to_string(), format!("it is damaged at line 1: {cause}"));
    }
    for (text, cause) in [("(1, 300)", "a number is out of range"), ("(1)", "a list has the wrong length")] {
        assert_eq!(parse_ron::<[u8; 2]>(text).unwrap_err().to_string(), format!("it is damaged at line 1: {cause}"));
    }
}

#[test]
fn a_folder_is_refused_whether_or_not_it_exists() {
    let folder = folder("folders");
    for path in [folder.clone(), folder.join("new/"), folder.join("new/."), folder.join("new/..")] {
        let error = write_atomically(&path, "text").unwrap_err().to_string();
        assert!(error.ends_with("it names a folder, not a file"), "{error}");
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[cfg(unix)]
mod unix {
    use std::os::unix::{
        fs::{FileTypeExt, PermissionsExt, symlink},
        net::UnixListener,
    };

    use super::*;

    #[test]
    fn writing_through_links_keeps_them_and_the_targets_mode() {
        let folder = folder("links");
        let [kept, link, outer] = ["kept.ron", "link.ron", "outer.ron"].map(|name| folder.join(name));
        fs::write(&kept, "old").unwrap();
        fs::set_permissions(&kept, fs::Permissions::from_mode(0o640)).unwrap();
        symlink("kept.ron", &link).unwrap();
        symlink(&link, &outer).unwrap();
        write_atomically(&outer, "new").unwrap();
        assert!(link.is_symlink() && outer.is_symlink());
        assert_eq!(read_text(&kept).unwrap(), "new");
        assert_eq!(fs::metadata(&kept).unwrap().permissions().mode() & 0o777, 0o640);
    }

    #[test]
    fn a_link_to_nothing_gets_its_file_and_a_circle_of_links_is_refused() {
        let folder = folder("loose-links");
        let [link, circle] = ["link.ron", "circle.ron"].map(|name| folder.join(name));
        symlink("later.ron", &link).unwrap();
        symlink("circle.ron", &circle).unwrap();
        write_atomically(&link, "new").unwrap();
        assert_eq!(read_text(&folder.join("later.ron")).unwrap(), "new");
        assert!(write_atomically(&circle, "new").is_err());
        assert!(link.is_symlink() && circle.is_symlink());
    }

    #[test]
    fn a_pipe_is_written_to_and_stays_a_pipe() {
        let pipe = folder("pipe").join("pipe");
        assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        let far_end = pipe.clone();
        let reader = std::thread::spawn(move || fs::read_to_string(far_end).unwrap());
        write_atomically(&pipe, "text").unwrap();
        assert!(fs::metadata(&pipe).unwrap().file_type().is_fifo());
        assert_eq!(reader.join().unwrap(), "text");
    }

    #[test]
    fn what_cannot_be_written_to_is_refused_and_left() {
        // A socket's path must be short, which the build folder's may not be.
        let folder = tempfile::tempdir().unwrap();
        let socket = folder.path().join("socket");
        let _listener = UnixListener::bind(&socket).unwrap();
        assert!(matches!(write_atomically(&socket, "text").unwrap_err().flaw, Flaw::Io(_)));
        assert!(fs::metadata(&socket).unwrap().file_type().is_socket());
    }
}
