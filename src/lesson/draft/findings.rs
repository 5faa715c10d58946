//! What the checker finds, put at the field where it is mended and in the words of the form.

use crate::files::ron_reader::LocatedFault;
use crate::files::ron_tree::{RonPath, RonTree};
use crate::text::{Msg, msg};

/// A step that cannot be answered is a fault of the whole step. It is mended in the first of these
/// fields that the step has.
const LIKELY_CULPRITS: [&str; 3] = ["among", "answer", "position"];

/// Something that the checker says of one value.
#[derive(Clone, Debug)]
pub struct Finding {
    pub path: RonPath,
    pub cause: Msg,
    /// A warning leaves the lesson usable.
    pub is_fault: bool,
}

impl Finding {
    pub(super) fn of(tree: &RonTree, found: LocatedFault, is_fault: bool) -> Self {
        let mut path = tree.path_at(found.at);
        if let Some(step) = tree
            .root()
            .get(&path)
            .filter(|step| !step.name().is_empty())
            && let Some(culprit) = LIKELY_CULPRITS
                .iter()
                .find(|name| step.field(name).is_some())
        {
            path = path.field(culprit);
        }
        Self {
            cause: in_words_of_form(&found.cause, &path).unwrap_or(found.cause),
            path,
            is_fault,
        }
    }
}

/// For a message that names fields as a file does.
fn in_words_of_form(cause: &Msg, path: &RonPath) -> Option<Msg> {
    let Msg::Key(key, arguments) = cause else {
        return None;
    };
    let argument = |name| {
        let found = arguments.iter().find(|(known, _)| *known == name);
        found.map(|(_, value)| value.clone())
    };
    let is_item_of_sort = *path == path.parent().field("kinds")
        && path.parent().parent() == path.parent().parent().parent().field("items");
    Some(match *key {
        "lesson-count" if is_item_of_sort => msg!("finding-no-group"),
        "lesson-no-right-option" => msg!("finding-no-right-option"),
        "lesson-unwinnable" => msg!("finding-unwinnable"),
        "lesson-needs-position" => msg!("finding-needs-position"),
        "lesson-needless-again" => msg!("finding-needless-again"),
        "lesson-bad-duel" => msg!("finding-bad-duel"),
        "lesson-second-duel" => msg!("finding-second-duel"),
        "lesson-false-card" => msg!("finding-false-card"),
        "lesson-premise-order" => msg!("finding-premise-order"),
        "lesson-case-form" => msg!("finding-case-form"),
        "lesson-no-targets" => msg!("finding-no-targets"),
        "lesson-option-count" => msg!(
            "finding-option-count",
            least = argument("least")?,
            most = argument("most")?
        ),
        "lesson-cannot-judge" => msg!("finding-cannot-judge"),
        "lesson-options-unused" => msg!("finding-options-unused"),
        "lesson-guess-clue" => msg!("finding-guess-clue"),
        "lesson-guess-from" => msg!("finding-guess-from"),
        "lesson-false-answer" => msg!("finding-false-pattern", place = argument("place")?),
        _ => return None,
    })
}
