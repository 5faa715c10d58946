browse-up = Up
browse-home = Home folder
browse-open = Open
browse-empty = Nothing of this kind is in this folder.
browse-missing = There is no { $path }.
browse-waiting = Choose in the system's dialog. It may be behind this window.
browse-here = Browse here instead
replace-title = Replace the file?
keep-both = Keep both
keep-both-help = “Keep both” saves yours beside it, as { $name }.
file-changed = { $path } has been changed by another program or window since you opened or saved it.
file-is-export = { $path } is a picture, worksheet or table for other programs. Open it with a viewer or a spreadsheet.
opening = Opening…
import-title = Import this file?
import-holds = { $path } holds { $contents }.
import-progress-help = It is added to your own progress, and nothing of yours is taken away.
import-settings-help = They take the place of your language, theme and text size.
import-rules-help = They are added to your own rules. One whose name is taken gets another.
import-confirm = Import
import-done = Imported.
earlier-work = Earlier work…
earlier-help = Sandboxes, tables and unsaved lessons are kept as they change. These are the ones that no window has open.
earlier-none = There are none yet.
earlier-sandbox = Sandbox: { $position }, { $n } { $n ->
    [one] move
   *[other] moves
  }
earlier-table = Table: { $game }
earlier-delete = Delete: { $what }
earlier-delete-confirm = Delete for good
earlier-taken = Another window has just opened it.
age-minutes = { $n } min ago
age-hours = { $n } h ago
age-days = { $n } days ago
work-not-kept = Your work is not being kept for the next start. Use “Save as” to put it somewhere else.
draft-back = Your unsaved lesson is back, under Teach.
saved-unchecked-move = Move { $n } could not be checked.
earlier-lesson = Lesson: { $title }
