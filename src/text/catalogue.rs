//! The Fluent catalogues in `assets/text`, which hold the words of every message.

use std::sync::LazyLock;

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};
use include_dir::{Dir, include_dir};

use super::{Lang, Msg};

/// All the messages of one language.
type Catalogue = FluentBundle<FluentResource>;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/text");
static ENGLISH: LazyLock<Catalogue> = LazyLock::new(|| load(Lang::En));
static CHINESE: LazyLock<Catalogue> = LazyLock::new(|| load(Lang::Zh));

/// The text of each file in the language's folder.
fn sources(lang: Lang) -> impl Iterator<Item = &'static str> {
    let folder = FILES.get_dir(lang.code());
    let files = folder.into_iter().flat_map(Dir::files);
    files.filter_map(|file| file.contents_utf8())
}

fn load(lang: Lang) -> Catalogue {
    let mut bundle = FluentBundle::new_concurrent(vec![lang.code().parse().unwrap_or_default()]);
    // Isolation marks serve right-to-left text, and would end up in JSON and on the clipboard.
    bundle.set_use_isolating(false);
    for source in sources(lang) {
        let resource =
            FluentResource::try_new(source.to_owned()).unwrap_or_else(|(partial, _)| partial);
        bundle.add_resource_overriding(resource);
    }
    bundle
}

/// The message `key` in `lang`. An unknown key panics in a debug build, and is otherwise shown in
/// place of its message.
pub fn format(lang: Lang, key: &str, arguments: &[(&str, Msg)]) -> String {
    let bundle = match lang {
        Lang::En => &*ENGLISH,
        Lang::Zh => &*CHINESE,
    };
    let pattern = bundle.get_message(key).and_then(|message| message.value());
    #[cfg(test)]
    assert!(pattern.is_some(), "no message {key}");
    let Some(pattern) = pattern else {
        return key.to_owned();
    };

    let mut values = FluentArgs::with_capacity(arguments.len());
    for (name, value) in arguments {
        match value {
            // Fluent needs the number itself to choose a plural form.
            Msg::Count(count) => values.set(*name, *count),
            other => values.set(*name, other.say(lang)),
        }
    }

    let mut errors = Vec::new();
    let text = bundle
        .format_pattern(pattern, Some(&values), &mut errors)
        .into_owned();
    #[cfg(test)]
    assert!(errors.is_empty(), "{key}: {errors:?}");
    text
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};
    use std::fs;
    use std::path::Path;

    use super::*;
    use crate::text::fonts;

    /// Each key with the names of its arguments.
    fn entries(lang: Lang) -> BTreeMap<String, BTreeSet<String>> {
        let mut entries = BTreeMap::<String, BTreeSet<String>>::new();
        let mut key = String::new();
        for line in sources(lang).flat_map(str::lines) {
            let may_define_key = !line.starts_with([' ', '#']);
            if may_define_key && let Some((name, _)) = line.split_once(" = ") {
                key = name.to_owned();
                assert!(!entries.contains_key(&key), "{key} is defined twice");
            }
            let arguments = entries.entry(key.clone()).or_default();
            arguments.extend(enclosed(line, "{ $", ' ').into_iter().map(str::to_owned));
        }
        entries
    }

    /// What stands between each `opening` and the next `closing`.
    fn enclosed<'a>(text: &'a str, opening: &str, closing: char) -> Vec<&'a str> {
        text.split(opening)
            .skip(1)
            .filter_map(|rest| rest.split(closing).next())
            .collect()
    }

    /// The text of all the files under `folder`, except this one.
    fn code_under(folder: &Path) -> String {
        let mut code = String::new();
        for entry in fs::read_dir(folder).unwrap() {
            let path = entry.unwrap().path();
            if path.is_dir() {
                code.push_str(&code_under(&path));
            } else if !path.ends_with("catalogue.rs") {
                code.push_str(&fs::read_to_string(&path).unwrap());
            }
        }
        code
    }

    #[test]
    fn both_languages_have_the_same_messages_and_arguments() {
        let english = entries(Lang::En);
        let chinese = entries(Lang::Zh);
        assert_eq!(english.len(), chinese.len());
        for (key, arguments) in &english {
            assert_eq!(Some(arguments), chinese.get(key), "{key}");
        }
    }

    #[test]
    fn the_code_uses_exactly_the_catalogue() {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
        // White space is dropped, since a key may stand on a line of its own.
        let code: String = code_under(&folder).split_whitespace().collect();
        let used: BTreeSet<_> = enclosed(&code, "msg!(\"", '"').into_iter().collect();
        let entries = entries(Lang::En);
        let defined: BTreeSet<_> = entries.keys().map(String::as_str).collect();
        let unmatched: Vec<_> = used.symmetric_difference(&defined).collect();
        assert!(unmatched.is_empty(), "missing or unused: {unmatched:?}");
    }

    #[test]
    fn every_message_parses_and_can_be_drawn() {
        for source in Lang::ALL.into_iter().flat_map(sources) {
            let parsed = FluentResource::try_new(source.to_owned());
            let errors = parsed.err().map(|(_, errors)| errors);
            assert_eq!(errors, None);
            assert_eq!(fonts::missing_characters(source), "");
        }
    }
}
