home-continue = Continue
home-own-files = Your lessons and files
home-next = Up next
home-needed = Needed first
home-needs = Needs { $lessons }
home-needs-list = { $before }, { $last }
home-steps = { $total ->
        [one] { $total } step
       *[other] { $total } steps
    }
home-steps-done = { $done } of { $total } done
home-stars = Stars: { $stars } of { $total }.
recent-lesson = Lesson
recent-folder = Folder of lessons
recent-sandbox = Saved sandbox
recent-open = Open { $name } again
recent-forget = Take { $name } off the list
recent-forget-gone = Take it off the list
recent-gone = { $name } is no longer where it was. It may have been moved or deleted, or be on a disk that is not connected.
