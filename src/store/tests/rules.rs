//! No window overwrites another's rule.

use crate::store::{NamedRule, Rulebook, StoredFile};

#[test]
fn two_windows_that_edit_one_rule_keep_both_versions() {
    let home = tempfile::tempdir().unwrap();
    let mut first = StoredFile::<Rulebook>::open(home.path());
    let name = first.store_rule(None, "shared".into());
    let mut second = StoredFile::<Rulebook>::open(home.path());
    let seen = NamedRule {
        name,
        source: "shared".into(),
    };

    let first_name = first.store_rule(Some(seen.clone()), "first".into());
    let second_name = second.store_rule(Some(seen), "second".into());
    assert_eq!(first_name, "mine-1");
    assert_eq!(second_name, "mine-2");
    assert!(second.get().rules.values().eq(["first", "second"]));
}
