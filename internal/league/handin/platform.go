package handin

import (
	"strings"

	"pig/internal/textfile"
)

// owner is whose a file or a subfolder is, by its name.
type owner struct {
	// key is the same for all that one pupil handed in.
	key, name string
	platform  platform
	// attempt is the time of a Blackboard attempt, which sorts as text.
	attempt   string
	isReceipt bool
}

type platform int

const (
	noPlatform platform = iota
	moodle
	canvas
	blackboard
)

var (
	// NAME_ID_assignsubmission_KIND, and then perhaps the pupil's own name for the file.
	moodleName = textfile.Pattern(`^((.+?)_\d+)_assignsubmission`)
	// NAME_USER_FILE_ and the pupil's own name for the file, or NAME_USER_text.html. A late one has _LATE after the name, and a quiz's _question.
	canvasName = textfile.Pattern(`^(.+?)(?i:_late|\d*_question)?_(\d+)_(?:\d{3,}_.|(?:text|link)\.html$)`)
	// TASK_USER_attempt_TIME_ and the pupil's own name for the file. With .txt after the time, it is a receipt.
	blackboardName = textfile.Pattern(`^(.*_([^_]+))_\pL+_(\d{4}(?:-\d\d){5})(_.|\.txt$)`)
	// A receipt starts with "Name: NAME (USER)", in the course's language.
	receiptName = textfile.Pattern(`^[^:]+:\s*(.+?)\s*\([^()]*\)\s*$`)
)

func ownerOf(f file) owner {
	entry := f.path[0]
	if found := moodleName().FindStringSubmatch(entry); found != nil {
		return owner{key: found[1], name: found[2], platform: moodle}
	}
	if len(f.path) > 1 || f.open == nil {
		return owner{key: entry, name: entry}
	}
	if found := blackboardName().FindStringSubmatch(entry); found != nil {
		return owner{key: found[1], name: found[2], platform: blackboard, attempt: found[3], isReceipt: found[4] == ".txt"}
	}
	if found := canvasName().FindStringSubmatch(entry); found != nil {
		return owner{key: found[1] + "_" + found[2], name: found[1], platform: canvas}
	}
	return owner{key: entry, name: withoutExtension(entry)}
}

// nameInReceipt is empty if the receipt gives none.
func nameInReceipt(receipt string) string {
	first, _, _ := strings.Cut(receipt, "\n")
	if found := receiptName().FindStringSubmatch(first); found != nil {
		return found[1]
	}
	return ""
}

// nameInTitle is for Canvas's page of typed text, whose title is "TASK: NAME". It is empty for any other.
func nameInTitle(title string) string {
	if colon := strings.LastIndex(title, ": "); colon >= 0 {
		return title[colon+len(": "):]
	}
	return ""
}
