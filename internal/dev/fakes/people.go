package fakes

import (
	"slices"

	"pig/internal/history"
	"pig/internal/learn"
)

func (s services) Misses(player string) ([]learn.Miss, error) {
	return slices.Clone(s.Missed[history.PersonKey(player)]), nil
}

func (s services) Note(player string, miss learn.Miss) {
	key := history.PersonKey(player)
	s.Missed[key] = slices.DeleteFunc(s.Missed[key], func(old learn.Miss) bool { return old.Situation == miss.Situation })
	if !miss.Due.IsZero() {
		s.Missed[key] = append(s.Missed[key], miss)
	}
}

func (s services) Ratings(player string) ([]learn.Rating, error) {
	return slices.Clone(s.Rated[history.PersonKey(player)]), nil
}

func (s services) NoteRating(player string, rating learn.Rating) {
	key := history.PersonKey(player)
	s.Rated[key] = append(slices.DeleteFunc(s.Rated[key], func(old learn.Rating) bool { return old.Day.Equal(rating.Day) }), rating)
}

func (s services) Profiles() ([]history.Profile, error) { return slices.Clone(s.Known), nil }

func (s services) profileOf(name string) int {
	return slices.IndexFunc(s.Known, func(profile history.Profile) bool { return history.SamePerson(profile.Name, name) })
}

func (s services) SaveProfile(profile history.Profile) {
	if at := s.profileOf(profile.Name); at >= 0 {
		s.Known[at] = profile
	} else {
		s.Known = append(s.Known, profile)
	}
}

// Rename covers the profile and the Overview.
func (s services) Rename(from, to string) error {
	if s.RenameFault != nil {
		return s.RenameFault
	}
	if taken := s.profileOf(to); taken >= 0 && !history.SamePerson(from, to) {
		s.Known = slices.Delete(s.Known, taken, taken+1)
	}
	s.Known[s.profileOf(from)].Name = to
	for i, game := range s.World.Overview {
		if seat, found := history.Finder(from)(game.Players); found {
			s.World.Overview[i].Players = slices.Clone(game.Players)
			s.World.Overview[i].Players[seat].Name = to
		}
	}
	return nil
}

func (s services) Forget(name string) error {
	s.Known = slices.Delete(s.Known, s.profileOf(name), s.profileOf(name)+1)
	return nil
}
