//! The tour of the teacher's start page and of the editor.

use super::tour::Visitor;
use crate::app::shell::tests::teaching::new_wythoff_lesson;
use crate::lesson::course;
use crate::lesson::draft::schema;
use crate::text::msg;

pub fn editor(visitor: &mut Visitor) {
    visitor.look_behind(&msg!("teach"));
    visitor.look_behind(&msg!("draft-new"));
    visitor.driver.press(&msg!("teach-all-lessons"));
    new_wythoff_lesson(&mut visitor.driver);
    visitor.look("a lesson with a game");
    visitor.look_behind(&msg!("teach-more-fields"));
    for form in schema::step_forms() {
        visitor.look_behind(&msg!("teach-add-step"));
        visitor.look_behind(&form.label);
    }
    visitor.look_behind(&msg!("teach-fewer-fields"));
    visitor.look_behind(&msg!("teach-hide"));
    visitor.look_behind(&msg!("save"));
    visitor.look_behind(&msg!("teach-all-lessons"));

    let lesson = course()
        .iter()
        .find(|lesson| lesson.id == "class-wythoff")
        .unwrap();
    let title = lesson.title.plain(visitor.driver.app().cx.lang);
    visitor.look_behind(&msg!("teach-copy", title));
    for n in 1..=lesson.steps.len() {
        visitor.look_behind(&msg!("teach-step", n));
        for tab in [
            msg!("teach-try-out"),
            msg!("teach-set-up"),
            msg!("teach-preview"),
        ] {
            visitor.look_behind(&tab);
        }
    }
}
