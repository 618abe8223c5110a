package controller

import (
	"cmp"
	"errors"
	"slices"

	"pig/internal/words"
	"pig/model"
)

// Setup is the choices that make a new game. With only the first three it is the plain game for two.
type Setup struct {
	// Opponent is who has seat 1: the computer's strategy, or Friend.
	Opponent string
	Goal     int
	First    model.Seat

	Dice       model.Dice
	HeadStarts [model.MaxSeats]int
	// FirstSeat is the strategy of a computer in seat 0, and empty for a person.
	FirstSeat string
	// MoreSeats follow Opponent, and are as it is. The first empty one ends the table.
	MoreSeats [model.MaxSeats - model.MinSeats]string
}

// Rules are the rules that a game with this setup is played by.
func (s Setup) Rules() model.Rules {
	return model.Rules{Goal: s.Goal, Dice: s.Dice, HeadStarts: s.HeadStarts}.WithSeats(len(s.Seats()))
}

// Seats has a strategy, or Friend for a person, for each seat in order.
func (s Setup) Seats() []string {
	seats := []string{cmp.Or(s.FirstSeat, Friend), s.Opponent}
	for _, seat := range s.MoreSeats {
		if seat == "" {
			break
		}
		seats = append(seats, seat)
	}
	return seats
}

// WithSeats is this setup for other Seats: two to six of them.
func (s Setup) WithSeats(seats []string) Setup {
	var all [model.MaxSeats]string
	copy(all[:], seats)
	s.FirstSeat, s.Opponent = all[0], all[1]
	if s.FirstSeat == Friend {
		s.FirstSeat = ""
	}
	copy(s.MoreSeats[:], all[model.MinSeats:])
	return s
}

// Players are who would play, given the people's names by seat. An empty name stands for the default.
func (s Setup) Players(names [model.MaxSeats]string) []Player { return named(s.Seats(), names) }

// Check reports why there can be no such game, if there is a reason.
func (s Setup) Check() error {
	if s.Opponent == "" {
		return errors.New("the second seat is empty")
	}
	if countPeople(s.Seats()) == 0 {
		return words.New("window.new_game.only_computers")
	}
	_, err := model.Start(s.Rules(), s.First)
	return err
}

// withChanges takes what differs between before and after, or all of after if that would make no game.
func (s Setup) withChanges(before, after Setup) Setup {
	if !slices.Equal(before.Seats(), after.Seats()) {
		s = s.WithSeats(after.Seats())
	}
	takeChange(&s.Goal, before.Goal, after.Goal)
	takeChange(&s.First, before.First, after.First)
	takeChange(&s.Dice, before.Dice, after.Dice)
	takeChange(&s.HeadStarts, before.HeadStarts, after.HeadStarts)
	if s.Check() != nil {
		return after
	}
	return s
}

func takeChange[T comparable](value *T, before, after T) {
	if after != before {
		*value = after
	}
}

func seatsOf(players []Player) []string {
	seats := make([]string, len(players))
	for seat, player := range players {
		seats[seat] = cmp.Or(player.Strategy, Friend)
	}
	return seats
}

func countPeople(seats []string) (people int) {
	for _, seat := range seats {
		if seat == Friend {
			people++
		}
	}
	return people
}
