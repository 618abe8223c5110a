package store

import (
	"errors"
	"fmt"
	"sync"

	"pig/internal/sqlite"
)

// warnings tells the player of each kind of fault once.
type warnings struct {
	tell func(message string)
	told sync.Map
}

func (w *warnings) once(topic, message string) {
	if _, told := w.told.LoadOrStore(topic, true); !told && w.tell != nil {
		w.tell(message)
	}
}

func (w *warnings) setAside(path, aside string) {
	if aside != "" {
		w.once("set aside", fmt.Sprintf("Your saved games in %s were damaged. The file has been set aside as %s, and History starts afresh.", path, aside))
	}
}

func (w *warnings) fault(err error) {
	if fault, ok := errors.AsType[*sqlite.Fault](err); ok {
		w.setAside(fault.Path, fault.SetAside)
	}
	kind := sqlite.KindOf(err)
	outlook := "You can go on playing, and Pig will save as soon as it can."
	if kind == sqlite.Newer {
		outlook = "You can go on playing. Update Pig to see and save your games."
	}
	w.once(fmt.Sprint("fault ", kind), fmt.Sprintf("Games are not being saved: %v. %s", err, outlook))
}

func (w *warnings) illegal(err error) {
	w.once("illegal", fmt.Sprintf("A game could not be saved: %v.", err))
}
