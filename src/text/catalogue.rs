//! The Fluent catalogues in `assets/text`.

use std::sync::LazyLock;

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};
use include_dir::{Dir, include_dir};

use super::{Lang, Msg};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/text");
static ENGLISH: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| load(Lang::En));
static CHINESE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| load(Lang::Zh));

fn sources(lang: Lang) -> impl Iterator<Item = &'static str> {
    FILES
        .get_dir(lang.code())
        .into_iter()
        .flat_map(Dir::files)
        .filter_map(|file| file.contents_utf8())
}

fn load(lang: Lang) -> FluentBundle<FluentResource> {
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

pub fn format(lang: Lang, key: &str, arguments: &[(&str, Msg)]) -> String {
    let bundle = if lang == Lang::En {
        &*ENGLISH
    } else {
        &*CHINESE
    };
    let pattern = bundle.get_message(key).and_then(|message| message.value());
    debug_assert!(pattern.is_some(), "no message {key}");
    let Some(pattern) = pattern else {
        return key.to_owned();
    };
    let mut values = FluentArgs::with_capacity(arguments.len());
    for (name, value) in arguments {
        match value {
            Msg::Count(count) => values.set(*name, *count),
            other => values.set(*name, other.say(lang)),
        }
    }
    let mut errors = Vec::new();
    let text = bundle
        .format_pattern(pattern, Some(&values), &mut errors)
        .into_owned();
    debug_assert!(errors.is_empty(), "{key}: {errors:?}");
    text
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};
    use std::path::Path;

    use super::*;
    use crate::text::fonts;

    /// Each key with the names of its arguments.
    fn entries(lang: Lang) -> BTreeMap<String, BTreeSet<String>> {
        let mut entries = BTreeMap::<String, BTreeSet<String>>::new();
        let mut key = String::new();
        for line in sources(lang).flat_map(str::lines) {
            if let Some((name, _)) = line
                .split_once(" = ")
                .filter(|_| !line.starts_with([' ', '#']))
            {
                key = name.to_owned();
                assert!(!entries.contains_key(&key), "{key} is defined twice");
            }
            let names = line
                .split("{ $")
                .skip(1)
                .filter_map(|rest| rest.split(' ').next());
            entries
                .entry(key.clone())
                .or_default()
                .extend(names.map(str::to_owned));
        }
        entries
    }

    fn code(folder: &Path) -> String {
        let paths = std::fs::read_dir(folder)
            .unwrap()
            .map(|entry| entry.unwrap().path());
        let read = |path: &Path| {
            if path.is_dir() {
                code(path)
            } else {
                std::fs::read_to_string(path).unwrap()
            }
        };
        paths
            .filter(|path| !path.ends_with("catalogue.rs"))
            .map(|path| read(&path))
            .collect()
    }

    #[test]
    fn both_languages_have_the_same_messages_and_arguments() {
        let (english, chinese) = (entries(Lang::En), entries(Lang::Zh));
        assert_eq!(english.len(), chinese.len());
        for (key, arguments) in &english {
            assert_eq!(Some(arguments), chinese.get(key), "{key}");
        }
    }

    #[test]
    fn the_code_uses_exactly_the_catalogue() {
        let code: String = code(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"))
            .split_whitespace()
            .collect();
        let used: BTreeSet<_> = code
            .split("msg!(\"")
            .skip(1)
            .filter_map(|rest| rest.split('"').next())
            .collect();
        let entries = entries(Lang::En);
        let defined: BTreeSet<_> = entries.keys().map(String::as_str).collect();
        let odd: Vec<_> = used.symmetric_difference(&defined).collect();
        assert!(odd.is_empty(), "missing or unused: {odd:?}");
    }

    #[test]
    fn every_message_parses_and_can_be_drawn() {
        for source in Lang::ALL.into_iter().flat_map(sources) {
            assert_eq!(
                FluentResource::try_new(source.to_owned())
                    .err()
                    .map(|(_, errors)| errors),
                None
            );
            assert_eq!(fonts::missing(source), "");
        }
    }
}
