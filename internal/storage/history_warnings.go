package storage

import (
	"cmp"
	"errors"
	"log/slog"
	"sync"

	"pig/internal/storage/sqlite"
	"pig/internal/words"
)

// warnings tells the player of each kind of fault once, and writes it to the log.
type warnings struct {
	show  func(words.Message)
	log   *slog.Logger
	shown sync.Map // by id
}

func (w *warnings) once(id string, with words.With) {
	if _, shown := w.shown.LoadOrStore(id, true); shown {
		return
	}
	w.log.Warn(id, "values", with)
	if w.show != nil {
		w.show(words.New(id, with))
	}
}

func (w *warnings) rescued(rescue sqlite.Rescue) {
	switch games := rescue.Rows["games"]; {
	case rescue.SetAside == "":
	case rescue.Whole:
		w.once("saves.repaired", words.With{"aside": rescue.SetAside})
	case games > 0:
		w.once("saves.rescued", words.With{"aside": rescue.SetAside, "count": games})
	default:
		w.once("saves.not_rescued", words.With{"aside": rescue.SetAside})
	}
}

func (w *warnings) deleted(path string) { w.once("saves.deleted", words.With{"path": path}) }

var faultMessages = map[sqlite.Kind]string{
	sqlite.Damaged: "saves.damaged", sqlite.Newer: "saves.newer", sqlite.Full: "saves.full",
	sqlite.ReadOnly: "saves.read_only", sqlite.Busy: "saves.busy",
}

func (w *warnings) fault(err error) {
	fault, ok := errors.AsType[*sqlite.Fault](err)
	if !ok {
		fault = &sqlite.Fault{Cause: err}
	}
	with := words.With{"path": fault.Path, "cause": cmp.Or(fault.Cause, err).Error()}
	w.once(cmp.Or(faultMessages[fault.Kind], "saves.unusable"), with)
}

func (w *warnings) illegal(err error) { w.once("saves.illegal", words.With{"cause": err.Error()}) }

func (w *warnings) leftOut(damaged []error) {
	for _, err := range damaged {
		w.log.Warn("a game is damaged", "cause", err)
	}
	if len(damaged) > 0 {
		w.once("saves.games_left_out", words.With{"count": len(damaged)})
	}
}

func (w *warnings) notResumed(err error) {
	w.log.Warn("a game is damaged", "cause", err)
	w.once("saves.not_resumed", nil)
}
