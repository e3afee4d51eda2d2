//! The shape of `src/`, read from its `use` lines.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use syn::{UseTree, visit, visit::Visit};

/// From the top down. A module imports only from the layers after its own.
const LAYERS: [&[&str]; 13] = [
    &["cli", "harness"],
    &["app"],
    &["menus"],
    &["colt"],
    &["malpaso"],
    &["table"],
    &["party"],
    &["ui"],
    &["timeline", "acting", "art", "sound"],
    &["input"],
    &["settings"],
    &["frame"],
    &["assets"],
];

/// The segments of a path after `crate`.
type Name = Vec<String>;

#[derive(Default)]
struct File {
    /// The module being read, which an inline `mod` makes longer.
    scope: Name,
    imports: Vec<Name>,
    /// Every name outside `use` lines and visibilities, those in macros too.
    words: BTreeSet<String>,
    imported_words: BTreeSet<String>,
}

impl File {
    fn import(&mut self, mut path: Name, tree: &UseTree) {
        match tree {
            UseTree::Path(step) => return self.import([path, vec![step.ident.to_string()]].concat(), &step.tree),
            UseTree::Group(group) => return group.items.iter().for_each(|tree| self.import(path.clone(), tree)),
            UseTree::Name(syn::UseName { ident }) | UseTree::Rename(syn::UseRename { ident, .. }) => {
                path.extend(Some(ident.to_string()).filter(|last| last != "self"))
            }
            UseTree::Glob(_) => path.push("*".to_owned()),
        }
        self.imported_words.extend(path.clone());
        match path.iter().take_while(|&segment| segment == "super").count() {
            0 if path[0] == "crate" => self.imports.push(path[1..].to_vec()),
            0 => {}
            ups => self.imports.push([&self.scope[..self.scope.len() - ups], &path[ups..]].concat()),
        }
    }
}

impl Visit<'_> for File {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.import(Vec::new(), &item.tree);
    }

    fn visit_item_mod(&mut self, item: &syn::ItemMod) {
        self.scope.push(item.ident.to_string());
        visit::visit_item_mod(self, item);
        self.scope.pop();
    }

    fn visit_vis_restricted(&mut self, _: &syn::VisRestricted) {}

    fn visit_ident(&mut self, ident: &syn::Ident) {
        self.words.insert(ident.to_string());
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        visit::visit_macro(self, call);
        let text = call.tokens.to_string().replace("(super)", "").replace("(crate)", "");
        let code = text.split('"').step_by(2).flat_map(|code| code.split(|c: char| !c.is_alphanumeric() && c != '_'));
        self.words.extend(code.map(str::to_owned));
    }
}

struct Sources(BTreeMap<Name, File>);

impl Sources {
    /// Each file is given by its path under `src/`.
    fn of(files: impl IntoIterator<Item = (String, String)>) -> Sources {
        let read = |(path, text): (String, String)| {
            let segments = path.trim_end_matches(".rs").split(['/', '\\']);
            let name: Name = segments.filter(|segment| !["mod", "lib"].contains(segment)).map(str::to_owned).collect();
            let mut file = File { scope: name.clone(), ..File::default() };
            file.visit_file(&syn::parse_file(&text).unwrap());
            (name, file)
        };
        Sources(files.into_iter().filter(|(path, _)| path != "main.rs").map(read).collect())
    }

    fn ours() -> Sources {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
        let (mut files, mut folders) = (Vec::new(), vec![root.clone()]);
        while let Some(folder) = folders.pop() {
            for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
                if path.is_dir() {
                    folders.push(path);
                } else if path.extension().is_some_and(|extension| extension == "rs") {
                    files.push((
                        path.strip_prefix(&root).unwrap().display().to_string(),
                        fs::read_to_string(path).unwrap(),
                    ));
                }
            }
        }
        assert!(files.len() > 100);
        Sources::of(files)
    }

    fn imports(&self) -> impl Iterator<Item = (&Name, &Name)> {
        self.0.iter().flat_map(|(name, file)| file.imports.iter().map(move |import| (name, import)))
    }

    fn upward_imports(&self) -> Vec<String> {
        let layer = |name: &Name| {
            let found = LAYERS.iter().position(|layer| layer.contains(&name[0].as_str()));
            found.unwrap_or_else(|| panic!("{} is in no layer", name[0]))
        };
        let upward = self.imports().filter(|(from, to)| from[0] != to[0] && layer(from) >= layer(to));
        upward.map(|(from, to)| format!("{} imports {}", from.join("::"), to.join("::"))).collect()
    }

    /// An import counts between the two neighbours, files or whole folders, that hold its ends.
    fn circles(&self) -> Vec<String> {
        let (mut edges, mut found) = (Vec::new(), Vec::new());
        for (from, to) in self.imports().filter(|(from, to)| !to.starts_with(from)) {
            let shared = from.iter().zip(to).take_while(|(one, other)| one == other).count();
            let line = format!("{} imports {}", from.join("::"), to.join("::"));
            match to.get(..=shared).filter(|&neighbour| self.0.contains_key(neighbour)) {
                Some(neighbour) => edges.push((&from[..=shared], neighbour, line)),
                // A folder's `mod.rs` depends on all that is in it.
                None => found.push(line),
            }
        }
        // What is left when no edge is a loose end lies on a circle, or between two.
        let mut count = usize::MAX;
        while std::mem::replace(&mut count, edges.len()) > edges.len() {
            let (starts, ends): (BTreeSet<_>, BTreeSet<_>) = edges.iter().map(|&(from, to, _)| (from, to)).unzip();
            edges.retain(|(from, to, _)| ends.contains(from) && starts.contains(to));
        }
        found.into_iter().chain(edges.into_iter().map(|(.., line)| line)).collect()
    }

    fn files_where(&self, test: impl Fn(&Name, &File) -> bool) -> Vec<String> {
        self.0.iter().filter(|(name, file)| test(name, file)).map(|(name, _)| name.join("::")).collect()
    }

    fn paths_outside_use_lines(&self) -> Vec<String> {
        self.files_where(|_, file| file.words.contains("crate") || file.words.contains("super"))
    }

    fn readers_of_the_record(&self) -> Vec<String> {
        self.files_where(|name, file| {
            let named = ["Record", "record"]
                .iter()
                .any(|&word| file.words.contains(word) || file.imported_words.contains(word));
            named && name.first().is_none_or(|layer| layer != "harness")
        })
    }
}

const NONE: [&str; 0] = [];

#[test]
fn layers_only_point_down_so_the_table_never_imports_the_menus() {
    assert_eq!(Sources::ours().upward_imports(), NONE);
}

#[test]
fn no_modules_import_one_another_in_a_circle() {
    let circles = Sources::ours().circles();
    assert!(circles.is_empty(), "{circles:#?}");
}

#[test]
fn every_import_is_in_a_use_line_where_these_tests_can_see_it() {
    assert_eq!(Sources::ours().paths_outside_use_lines(), NONE);
}

#[test]
fn no_screen_touches_the_record() {
    assert_eq!(Sources::ours().readers_of_the_record(), NONE);
}

#[test]
fn each_kind_of_fault_is_found() {
    let files = [
        ("lib.rs", "mod menus; mod table; mod ui;"),
        ("menus.rs", "use crate::ui::Canvas; fn peek() { println!(\"{:?}\", host.record()) }"),
        ("table/mod.rs", "mod log; mod seats; pub(crate) struct Shared;"),
        ("table/log.rs", "use super::{Shared, seats::Seats};"),
        ("table/seats.rs", "fn show() { use crate::{menus::Menu, table::log}; }"),
        ("ui.rs", "use tabletop::Record as Game; fn draw() { vec![crate::table::Shared]; }"),
    ];
    let sources = Sources::of(files.map(|(path, text)| (path.to_owned(), text.to_owned())));
    assert_eq!(sources.upward_imports(), ["table::seats imports menus::Menu"]);
    assert_eq!(
        sources.circles(),
        [
            "table::log imports table::Shared",
            "table::log imports table::seats::Seats",
            "table::seats imports table::log"
        ]
    );
    assert_eq!(sources.paths_outside_use_lines(), ["ui"]);
    assert_eq!(sources.readers_of_the_record(), ["menus", "ui"]);
}
