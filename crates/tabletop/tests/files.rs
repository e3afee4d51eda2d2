use std::{fs, path::PathBuf};

use tabletop::{Flaw, GameName, game_in, parse_ron, read_text, write_atomically};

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
