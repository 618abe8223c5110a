package handin

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"pig/model"
)

// attempt is a table's row as a hand-in.
type attempt struct {
	HandIn
	// id is the pupil's address or number, and when the row's time or attempt number. Either may be empty.
	id, when string
}

// takeLatest keeps one attempt for each id.
func (r *reader) takeLatest(attempts []attempt) {
	var kept []attempt
	var strangers []HandIn
	placeOf := map[string]int{}
	for _, next := range attempts {
		i, again := placeOf[next.id]
		if !again || next.id == "" {
			placeOf[next.id], kept = len(kept), append(kept, next)
			continue
		}
		counts, other, why := next, kept[i], "this later row counts"
		if next.Rule == "" && other.Rule != "" {
			counts, other, why = other, next, "this row with a rule counts"
		} else if other.Rule != "" && isLater(other.when, next.when) {
			counts, other = other, next
		}
		kept[i] = counts
		if shareAWord(counts.Name, other.Name) {
			r.note(counts.Place, "%s handed in twice, so %s, and not %s", counts.id, why, other.Place)
			continue
		}
		other.Err = fmt.Errorf("%s is also on the later row of %s, which counts; if they are two pupils, empty one of those cells",
			excerpt(other.id), excerpt(counts.Name))
		strangers = append(strangers, other.HandIn)
	}
	for _, latest := range kept {
		r.HandIns = append(r.HandIns, latest.HandIn)
	}
	r.HandIns = append(r.HandIns, strangers...)
}

// shareAWord reports whether two names may be one pupil's, as Pink and "pink otter" are.
func shareAWord(a, b string) bool {
	return slices.ContainsFunc(strings.Fields(model.FoldName(a)), func(word string) bool {
		return slices.Contains(strings.Fields(model.FoldName(b)), word)
	})
}

// timeLayouts are those of forms' exports, without a zone.
var timeLayouts = []string{
	"2006/1/2 3:04:05 PM", "2006/1/2 15:04:05", "2006-01-02 15:04:05", "1/2/2006 15:04:05", "2/1/2006 15:04:05", "2.1.2006 15:04:05",
	"1/2/06 15:04:05", "2/1/06 15:04:05", "1/2/06 15:04", "2/1/06 15:04", "1/2/2006 15:04", "2/1/2006 15:04", "2.1.2006 15:04",
}

// isLater reports whether a is a higher attempt than b, or a later time however the day and month are read.
// So it is false wherever the order of the rows has to decide.
func isLater(a, b string) (later bool) {
	first, errA := strconv.Atoi(a)
	second, errB := strconv.Atoi(b)
	if errA == nil && errB == nil {
		return first > second
	}
	a, _, _ = strings.Cut(a, " GMT")
	b, _, _ = strings.Cut(b, " GMT")
	for _, layout := range timeLayouts {
		first, errA := time.Parse(layout, a)
		second, errB := time.Parse(layout, b)
		if errA != nil || errB != nil {
			continue
		}
		if !first.After(second) {
			return false
		}
		later = true
	}
	return later
}
