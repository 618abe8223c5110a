package class

import (
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"pig/internal/host/room"
)

// disk stands in for class.db.
type disk struct {
	mu      sync.Mutex
	classes map[string]Summary
	events  map[string][]Stored
	commits int
	full    atomic.Bool
	losses  atomic.Int64
}

func (d *disk) change(work func()) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.full.Load() {
		return errors.New("the disk is full")
	}
	work()
	return nil
}

func (d *disk) where(fits func(Summary) bool) (found []Summary, _ error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, c := range d.classes {
		if fits(c) {
			found = append(found, c)
		}
	}
	return found, nil
}

func (d *disk) Find(ids ...string) ([]Summary, error) {
	return d.where(func(c Summary) bool { return slices.Contains(ids, c.ID) })
}

func (d *disk) OpenedWith(key room.Hash) ([]Summary, error) {
	return d.where(func(c Summary) bool { return c.Key == key })
}

func (d *disk) All() ([]Summary, error) { return d.where(func(c Summary) bool { return !c.Deleted }) }
func (d *disk) Unsettled() ([]Summary, error) {
	return d.where(func(c Summary) bool { return !c.Settled })
}
func (d *disk) DeleteUnused(time.Time) error { return nil }
func (d *disk) Losses() int64                { return d.losses.Load() }

func (d *disk) Count(address string) (all, own int, _ error) {
	return len(must(d.All())), len(must(d.where(func(c Summary) bool { return c.Address == address }))), nil
}

func (d *disk) Events(id string) ([]Stored, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	return slices.Clone(d.events[id]), nil
}

func (d *disk) Save(c Summary, events []Stored) error {
	return d.change(func() {
		d.classes[c.ID] = c
		if len(events) > 0 {
			earlier := slices.DeleteFunc(d.events[c.ID], func(e Stored) bool { return e.Number >= events[0].Number })
			d.events[c.ID], d.commits = append(earlier, events...), d.commits+1
		}
	})
}

func (d *disk) Delete(id string) error {
	return d.change(func() {
		d.classes[id] = Summary{ID: id, Settled: true, Deleted: true}
		delete(d.events, id)
	})
}
