package controller

import "slices"

// watchers are the open screens that follow some news.
type watchers[News any] []*func(News)

func (w *watchers[News]) add(watcher func(News)) (stop func()) {
	*w = append(*w, &watcher)
	return func() { *w = slices.DeleteFunc(*w, func(other *func(News)) bool { return other == &watcher }) }
}

func (w *watchers[News]) publish(news News) {
	for _, watcher := range slices.Clone(*w) {
		(*watcher)(news)
	}
}
