package controller

import (
	"slices"

	"pig/internal/desktop/settings"
	"pig/internal/history"
	"pig/internal/words"
	"pig/model"
)

// freeName cleans a typed name, or says why its owner cannot have it. A new person has no name yet.
func (p *People) freeName(typed, owner string) (string, error) {
	name, err := model.CleanName(typed)
	switch other, taken := p.Namesake(owner, typed); {
	case err != nil:
		return "", err
	case owner != "" && history.SamePerson(name, owner):
		return name, nil
	case history.IsUnnamed(name) || history.IsGuest(name) || history.SamePerson(name, model.UnnamedComputer):
		return "", words.New("window.people.reserved", words.With{"name": name})
	case taken:
		return "", words.New("window.people.taken", words.With{"name": other})
	default:
		return name, nil
	}
}

// Add makes a new person, or says why the name will not do.
func (p *People) Add(typed string, pig int) (Person, error) {
	name, err := p.freeName(typed, "")
	person := Person{Profile: history.Profile{Name: name, Pig: pig}}
	if err == nil {
		p.save(person.Profile)
	}
	return person, err
}

// Change gives a person another pig and name, with all that is theirs, and then calls done. Someone who has no name need not type one.
func (p *People) Change(from, typed string, pig int, done func(error)) {
	profile, _ := p.Profile(from)
	to, err := profile.Name, error(nil)
	if typed != "" || !history.IsUnnamed(from) {
		to, err = p.freeName(typed, from)
	}
	if err != nil {
		done(err)
		return
	}
	profile.Pig = pig
	p.save(profile)
	p.view.ShowStatus()
	if to == profile.Name {
		done(nil)
		return
	}
	p.background(func() func() {
		err := p.services.Profiles.Rename(from, to)
		return func() {
			if err == nil {
				p.renamed(from, to)
			}
			done(err)
		}
	})
}

// Namesake is the other person who has a typed name already, if any.
func (p *People) Namesake(owner, typed string) (name string, found bool) {
	name, _ = model.CleanName(typed)
	profile, found := p.Profile(name)
	return profile.Name, found && !history.IsUnnamed(name) && !history.SamePerson(name, owner)
}

// Join gives all that is one person's to another, who keeps their pig, and then calls done. Two who have shared a game are refused.
func (p *People) Join(from, to string, done func(error)) {
	board := p.play.opened.Players
	p.background(func() func() {
		games, err := p.services.History.Overview()
		seatsFrom, seatsTo := history.Finder(from), history.Finder(to)
		seatsBoth := func(players model.Players) bool {
			_, one := seatsFrom(players)
			_, other := seatsTo(players)
			return one && other
		}
		if seatsBoth(board) || slices.ContainsFunc(games, func(game history.Summary) bool { return seatsBoth(game.Players) }) {
			err = words.New("window.people.played_together", words.With{"name": to})
		}
		if err == nil {
			err = p.services.Profiles.Rename(from, to)
		}
		return func() {
			if err == nil {
				left, _ := p.Profile(from)
				kept, _ := p.Profile(to)
				kept.Lessons |= left.Lessons
				p.drop(from)
				p.save(kept)
				p.renamed(from, to)
			}
			done(err)
		}
	})
}

func (p *People) drop(name string) {
	p.profiles = slices.DeleteFunc(p.profiles, func(profile history.Profile) bool { return history.SamePerson(profile.Name, name) })
}

func (p *People) renamed(from, to string) {
	if at := p.indexOf(from); at >= 0 {
		p.profiles[at].Name = to
	}
	p.preferences.Change(func(s *settings.Settings) { s.Rename(from, to) })
	players := slices.Clone(p.play.opened.Players)
	for seat, player := range players {
		if !player.IsComputer() && history.SamePerson(player.Name, from) {
			players[seat].Name = to
		}
	}
	p.play.reseat(players)
}

// CanRemove reports whether a person has no game, stored or on the board.
func (p *People) CanRemove(person Person) bool {
	_, seated := history.Finder(person.Name)(p.play.opened.Players)
	return person.Games == 0 && !seated
}

// Remove forgets someone whom CanRemove allows, and then calls done.
func (p *People) Remove(name string, done func(error)) {
	p.background(func() func() {
		err := p.services.Profiles.Forget(name)
		return func() {
			if err == nil {
				p.drop(name)
				p.preferences.Change(func(s *settings.Settings) { s.Rename(name, "") })
			}
			done(err)
		}
	})
}
