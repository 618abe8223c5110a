package controller

import (
	"cmp"
	"slices"

	"pig/internal/desktop/settings"
	"pig/internal/history"
	"pig/model"
)

// People is who plays at this computer. A person is a name: games go to the one that they carry.
type People struct {
	*shared
	play        *Play
	preferences *Preferences
	profiles    []history.Profile
	// unread is set while the stored profiles cannot be read, and so must not be written over.
	unread bool
}

// Person is one to choose from.
type Person struct {
	history.Profile
	Games int
	// latestSolo is their latest game against the computer, if any.
	latestSolo *history.Summary
}

// Me is whose History, Progress, Practice, lessons and shelf are shown: the only
// person on the board, or with several whoever was last chosen to play alone.
func (p *People) Me() string {
	if seat, alone := p.play.opened.Players.SolePerson(); alone {
		return p.play.opened.Players[seat].Name
	}
	return cmp.Or(p.preferences.current.Me, model.UnnamedPerson)
}

// Profile is that of a name, if it has one.
func (p *People) Profile(name string) (profile history.Profile, found bool) {
	if at := p.indexOf(name); at >= 0 {
		return p.profiles[at], true
	}
	return history.Profile{Name: name}, false
}

func (p *People) indexOf(name string) int {
	return slices.IndexFunc(p.profiles, func(profile history.Profile) bool { return history.SamePerson(profile.Name, name) })
}

// spelling is a typed name as its person first wrote it.
func (p *People) spelling(name string) string {
	if history.IsUnnamed(name) {
		return name
	}
	profile, _ := p.Profile(name)
	return profile.Name
}

// FreePig is the first of those that the fewest people have.
func (p *People) FreePig() int {
	var owners [history.Pigs]int
	for _, profile := range p.profiles {
		owners[profile.Pig]++
	}
	return slices.Index(owners[:], slices.Min(owners[:]))
}

func (p *People) take(profiles []history.Profile, err error) {
	p.unread = err != nil // History says why, when it is opened
	if err == nil {
		p.profiles = profiles
	}
}

func (p *People) save(profile history.Profile) {
	if at := p.indexOf(profile.Name); at >= 0 {
		p.profiles[at] = profile
	} else {
		p.profiles = append(p.profiles, profile)
	}
	if !p.unread {
		p.services.Profiles.SaveProfile(profile)
	}
}

// enrol gives a pig to someone who is met for the first time.
func (p *People) enrol(name string) {
	if history.IsUnnamed(name) {
		name = model.UnnamedPerson
	}
	if p.indexOf(name) < 0 && !history.IsGuest(name) {
		p.save(history.Profile{Name: name, Pig: p.FreePig()})
	}
}

// Meeting is only for looking up the pigs that these players would have, once the new ones have sat down.
func (p *People) Meeting(players model.Players) *People {
	preview := &People{profiles: slices.Clone(p.profiles), unread: true}
	preview.enrolAll(players)
	return preview
}

func (p *People) enrolAll(players model.Players) {
	for _, player := range players {
		if !player.IsComputer() {
			p.enrol(player.Name)
		}
	}
}

// List reads everyone in the background, those who are only a name in a game too, and then calls done with them by name.
func (p *People) List(done func([]Person)) {
	p.background(func() func() {
		games, _ := p.services.History.Overview() // History says why, when it is opened
		names, played := peopleIn(games)
		profiles, err := p.services.Profiles.Profiles()
		return func() {
			p.take(profiles, err)
			for _, name := range slices.Backward(names) {
				p.enrol(name)
			}
			var people []Person
			for _, profile := range p.profiles {
				person := played[history.PersonKey(profile.Name)]
				person.Profile = profile
				if person.Games > 0 || !history.IsUnnamed(profile.Name) || history.IsUnnamed(p.Me()) {
					people = append(people, person)
				}
			}
			slices.SortFunc(people, func(a, b Person) int { return cmp.Compare(history.PersonKey(a.Name), history.PersonKey(b.Name)) })
			done(people)
		}
	})
}

// peopleIn gives the people's names, the latest to play first, and their games by history.PersonKey.
func peopleIn(games []history.Summary) (names []string, played map[string]Person) {
	played = map[string]Person{}
	keys := map[string]string{}
	for i := range games {
		_, alone := games[i].Players.SolePerson()
		for _, player := range games[i].Players {
			if player.IsComputer() {
				continue
			}
			if keys[player.Name] == "" {
				keys[player.Name], names = history.PersonKey(player.Name), append(names, player.Name)
			}
			person := played[keys[player.Name]]
			if alone && person.latestSolo == nil {
				person.latestSolo = new(games[i])
			}
			person.Games++
			played[keys[player.Name]] = person
		}
	}
	return names, played
}

// Choose makes a person Me. Unless a table is playing, the game on the board
// waits in History for its own player, and theirs goes on or else a new one starts.
func (p *People) Choose(person Person) {
	p.preferences.Change(func(s *settings.Settings) { s.Me = person.Name })
	board := p.play.opened
	seat, alone := board.Players.SolePerson()
	if !alone || history.SamePerson(board.Players[seat].Name, person.Name) {
		return
	}
	start, players := model.Record{Rules: board.Rules, First: seat}, slices.Clone(board.Players)
	players[seat].Name = person.Name
	if board.IsTrial() {
		match := p.preferences.current.Solo().Match(settings.Names{person.Name}, "")
		start, players = match.Record, match.Players
	}
	if person.latestSolo == nil || person.latestSolo.Over {
		p.play.startNext(start, players)
		return
	}
	p.play.Continue(person.latestSolo.Key, func(err error) {
		if err != nil { // another window has it
			p.play.startNext(start, players)
		}
	})
}

// Seat has a person take over a seat at the table on the board or, once its game is over, start the next there. Me stays.
func (p *People) Seat(seat model.Seat, person Person) {
	players := slices.Clone(p.play.opened.Players)
	if history.SamePerson(players[seat].Name, person.Name) {
		return
	}
	players[seat].Name = TableName(person.Name)
	if p.play.over() {
		p.play.playAgainWith(players)
	} else {
		p.play.reseat(players)
	}
	table := settings.SetupOf(p.play.opened.Match).Strategies()
	p.preferences.Change(func(s *settings.Settings) {
		if slices.Equal(s.Table().Strategies(), table) {
			s.Names[seat] = players[seat].Name
		}
	})
}

// TableName is what a person is called among other people, where nobody is "You".
func TableName(name string) string {
	if history.IsUnnamed(name) {
		return model.NumberedPerson + "1"
	}
	return name
}
