package main

import (
	"fmt"
	"path"
	"sync"
)

// tally shows that the kills met real work.
type tally struct {
	kills, whileStarting int

	mu sync.Mutex
	// acknowledged goes by the last word of a route, with "class " before a class's.
	acknowledged map[string]int
	cutOff       int
}

// sentRecord stands in for a route.
const sentRecord = "record"

func (t *tally) acknowledge(route string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.acknowledged == nil {
		t.acknowledged = map[string]int{}
	}
	word := path.Base(route)
	if inClass, _ := path.Match("/api/classes/*/shared/*", route); inClass {
		word = "class " + word
	}
	t.acknowledged[word]++
}

func (t *tally) cut() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.cutOff++
}

func (t *tally) String() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	n, all := t.acknowledged, 0
	for _, count := range n {
		all += count
	}
	return fmt.Sprintf("%d kills, %d of them during the start, left %d changes unanswered. Of %d that were acknowledged, "+
		"%d were moves, %d new games, %d a class's throws, %d its holds, %d rounds of pairs, %d hand-ins, %d slips put right and %d records",
		t.kills, t.whileStarting, t.cutOff, all,
		n["roll"]+n["hold"], n["games"], n["class roll"], n["class hold"], n["pairs"]+n["round"], n["hand-in"],
		n["class undo"]+n["merge"]+n["restore"], n[sentRecord])
}
