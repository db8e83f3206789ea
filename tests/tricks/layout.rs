//! The source keeps the order of folders in docs/architecture.md, and has no circle of imports.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// Each uses only those before it.
const FOLDERS: [&str; 16] = [
    "locale",
    "cards",
    "math",
    "words",
    "language",
    "machine",
    "search",
    "shortcuts",
    "audit",
    "questions",
    "stage",
    "reasons",
    "lessons",
    "invent",
    "class",
    "api",
];

/// A module's path from its crate's root, or a path as the source writes it.
type Route = Vec<String>;

/// Each file of a crate, and every path that it names.
struct Source(BTreeMap<Route, (String, Vec<Route>)>);

/// The paths in `code`, with `a::{b, c}` written out as two.
fn paths(code: &str) -> Vec<Route> {
    let code = code.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let lines = code.lines().map(|line| line.split("//").next().unwrap());
    let mut code = lines.collect::<Vec<_>>().join(" ").replace("pub(in crate::", "");
    for sign in ["::", "{", "}", "*"] {
        code = code.replace(sign, &format!(" {sign} "));
    }
    let is_gap = |letter: char| !letter.is_alphanumeric() && !"_:{}*".contains(letter);
    let (mut found, mut stems, mut path) = (Vec::new(), vec![Route::new()], Route::new());
    let mut joined = false;
    for token in code.split(is_gap).filter(|token| !token.is_empty()) {
        if token != "::" && !joined {
            found.extend((path.len() > 1).then(|| path.clone()));
            stems.truncate((stems.len() - usize::from(token == "}")).max(1));
            path = stems.last().unwrap().clone();
        }
        match token {
            "{" => stems.push(std::mem::take(&mut path)),
            "::" | "}" | "self" => {}
            word => path.push(word.into()),
        }
        path.truncate(if token == "}" { 0 } else { usize::MAX });
        joined = token == "::";
    }
    found
}

impl Source {
    fn read(&mut self, folder: &Path, module: &[String]) {
        for entry in folder.read_dir().unwrap() {
            let file = entry.unwrap().path();
            let name = file.file_stem().unwrap().to_str().unwrap();
            let is_root = ["mod", "lib", "main"].contains(&name);
            let route = [module, &[name.to_owned()][usize::from(is_root)..]].concat();
            if file.extension().is_some_and(|end| end == "rs") {
                let code = std::fs::read_to_string(&file).unwrap();
                self.0.insert(route, (code.clone(), paths(&code)));
            } else if file.is_dir() && name != "bin" {
                self.read(&file, &route);
            }
        }
    }

    /// The file that defines what `path` means in the file `from`, if it is in the crate.
    fn home(&self, from: &[String], path: &[String]) -> Option<Route> {
        let mut here = from.to_vec();
        for (depth, word) in path.iter().enumerate() {
            let child = [&here[..], std::slice::from_ref(word)].concat();
            match word.as_str() {
                "*" => {}
                "crate" => here.clear(),
                "super" => _ = here.pop(),
                _ if self.0.contains_key(&child) => here = child,
                _ if depth == 0 => return None,
                _ => return Some(self.source_of(&here, word).unwrap_or(here)),
            }
        }
        Some(here)
    }

    /// The file that defines what `module` calls `name`.
    fn source_of(&self, module: &[String], name: &str) -> Option<Route> {
        let (code, paths) = &self.0[module];
        let words = code.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
        let sorts = ["struct", "enum", "fn", "type", "const", "static", "trait"];
        if words
            .clone()
            .zip(words.skip(1))
            .any(|(sort, word)| sorts.contains(&sort) && word == name)
        {
            return Some(module.to_vec());
        }
        // Only a folder hands on the names of others.
        self.0.keys().find(|other| other.len() > module.len() && other.starts_with(module))?;
        let is_own = |path: &&Route| path[0] == "super" || path.get(1) == module.first();
        paths.iter().filter(|path| !is_own(path)).find_map(|path| match path.last()?.as_str() {
            "*" => self.source_of(&self.home(module, path)?, name),
            last => (last == name).then(|| self.home(module, path))?,
        })
    }

    /// Which files and folders use which of their neighbours, with one file that shows it.
    fn uses(root: &str) -> BTreeMap<(String, String), String> {
        let mut source = Self(BTreeMap::new());
        source.read(Path::new(root), &[]);
        let mut uses = BTreeMap::new();
        for (file, (_, paths)) in &source.0 {
            for home in paths.iter().filter_map(|path| source.home(file, path)) {
                let shared = file.iter().zip(&home).take_while(|(a, b)| a == b).count();
                let part = |route: &Route| match route.len() > shared {
                    true => route[..=shared].join("/"),
                    false => format!("{}/mod", route.join("/")),
                };
                if home != *file {
                    uses.insert((part(file), part(&home)), file.join("/"));
                }
            }
        }
        uses
    }
}

#[test]
fn each_folder_uses_only_those_above_it() {
    let (uses, rank) =
        (Source::uses("src"), |name: &str| FOLDERS.iter().position(|it| *it == name));
    assert!(uses.contains_key(&("search".into(), "machine".into())));
    for ((user, used), file) in &uses {
        // A thread is handed the language of the one that starts it.
        let is_handed = (&**user, &**used) == ("threads", "locale");
        assert!(user == "/mod" || is_handed || rank(used) <= rank(user), "{file} uses {used}");
    }
    let manual = std::fs::read_to_string("docs/architecture.md").unwrap();
    let rows = manual.lines().filter_map(|line| line.strip_prefix("| `src/")?.split('`').next());
    let listed: Vec<_> = rows.filter(|row| !row.contains(['/', '*'])).collect();
    assert_eq!(listed, FOLDERS);
    for entry in Path::new("src").read_dir().unwrap().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        assert!(!entry.path().is_dir() || name == "bin" || rank(&name).is_some(), "{name}");
    }
}

#[test]
fn imports_make_no_circle() {
    let mut circles = Vec::new();
    for root in ["src", "src/bin/sleightless"] {
        let uses = Source::uses(root);
        for ((user, used), file) in &uses {
            let (mut reached, mut open) = (BTreeSet::new(), vec![used]);
            while let Some(part) = open.pop() {
                let next = uses.keys().filter(|(from, to)| from == part && reached.insert(to));
                open.extend(next.map(|(_, to)| to));
            }
            circles.extend(reached.contains(user).then(|| format!("{root}: {file} uses {used}")));
        }
    }
    assert!(circles.is_empty(), "these imports are in circles:\n{}", circles.join("\n"));
}
