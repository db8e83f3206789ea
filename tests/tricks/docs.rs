//! Every example in the manual is run.

use sleightless::api::{self, Trick};

use crate::about;
use crate::language::check_case;

#[test]
fn tricks_in_the_docs_do_what_they_say() {
    let mut examples = 0;
    for page in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/docs")).unwrap() {
        let path = page.unwrap().path();
        let text = std::fs::read_to_string(&path).unwrap_or_default().replace("\r\n", "\n");
        for block in text.split("```trick\n").skip(1) {
            let (source, after) = block.split_once("```").unwrap();
            examples += 1;
            // A comment that readers do not see may follow the block, to say what it gives.
            match after
                .trim_start()
                .strip_prefix("<!--")
                .and_then(|comment| comment.split_once("-->"))
            {
                Some((expected, _)) if expected.contains("Error:") => {
                    let found =
                        api::check(&about(&Trick::from_source(source))).unwrap().diagnostics;
                    assert!(
                        found[0].message.contains(expected.replace("Error:", "").trim()),
                        "{path:?}: {}",
                        found[0].message
                    );
                }
                Some((expected, _)) => {
                    check_case(&path.to_string_lossy(), &format!("{source}# {}", expected.trim()))
                }
                None => assert!(
                    api::check(&about(&Trick::from_source(source))).unwrap().diagnostics.is_empty(),
                    "{path:?}: {source}"
                ),
            }
        }
    }
    assert!(examples > 5);
}
