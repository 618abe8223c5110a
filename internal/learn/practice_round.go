package learn

import (
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"pig/internal/history"
	"pig/model"
)

// A round has Length questions. These are the most of each kind, and common positions fill it up.
const (
	RoundLength    = 10
	mostMisses     = 3
	whereQuestions = 2
)

// Round is one sitting's questions.
type Round struct {
	Questions []Question
	// Rating is the player's, and moves with each answer.
	Rating   Rating
	player   string
	notebook Notebook
	misses   map[model.Situation]Miss
	// ratingKnown is false if the stored one could not be read, which must then not be replaced.
	ratingKnown bool
}

// RoundRequest is what a round is made for.
type RoundRequest struct {
	// Player is the name whose games and misses count.
	Player string
	// History has everyone's games, and Notebook their misses and ratings.
	History  history.Reader
	Notebook Notebook
	// Rules give the goal and the variant of the common positions.
	Rules model.Rules
	// Focus narrows the round to one habit.
	Focus  Habit
	Now    time.Time
	Chance *rand.Rand
}

// NewRound waits for the disk and the solver. Whatever cannot be read, the round is whole: the error only says what it lacks.
func NewRound(request RoundRequest) (*Round, error) {
	r, misses, unread := ResumeRound(request.Player, request.Notebook, nil)
	p := picker{chance: request.Chance, focus: request.Focus, taken: map[model.Situation]bool{}}
	slices.SortStableFunc(misses, func(a, b Miss) int { return a.Due.Compare(b.Due) })
	for _, miss := range misses {
		if !miss.Due.After(request.Now) && len(p.questions) < mostMisses && p.fits(miss.Situation) {
			p.add(miss.Situation, Missed)
		}
		p.taken[miss.Situation] = true // the others wait for their day
	}
	own, err := ownErrors(request)
	p.addErrors(own, RoundLength-whereQuestions-2)
	p.addCommonAt(request.Rules.Goal, request.Rules.Variant, r.Rating)
	r.Questions = p.shuffled()
	return r, errors.Join(unread, err)
}

// ResumeRound is a round of questions that were picked earlier. It also gives the player's misses. The error is as for NewRound.
func ResumeRound(player string, notebook Notebook, questions []Question) (*Round, []Miss, error) {
	misses, unread := notebook.Misses(player)
	ratings, unrated := notebook.Ratings(player)
	r := &Round{
		Questions: questions, Rating: LatestRating(ratings), ratingKnown: unrated == nil,
		player: player, notebook: notebook, misses: map[model.Situation]Miss{},
	}
	for _, miss := range misses {
		r.misses[miss.Situation] = miss
	}
	return r, misses, errors.Join(unread, unrated)
}

// CommonRound is a round for nobody in particular, such as a class. It waits for the solver.
func CommonRound(variant model.Variant, chance *rand.Rand) []Question {
	p := picker{chance: chance, taken: map[model.Situation]bool{}}
	p.addCommonAt(model.DefaultGoal, variant, LatestRating(nil))
	return p.shuffled()
}

// QuestionsOn asks a game's errors, worst first, among near positions with the other answer.
func QuestionsOn(reviewed Review, seat model.Seat, chance *rand.Rand) []Question {
	p := picker{chance: chance, taken: map[model.Situation]bool{}}
	p.addErrors(errorsIn(reviewed, seat, NoHabit), RoundLength)
	return p.shuffled()
}

// Answered moves the rating, and notes a miss or puts off one that was answered rightly. It reports whether the question will come back.
func (r *Round) Answered(q Question, right bool, now time.Time) (comesBack bool) {
	r.Rating = r.Rating.after(q.Difficulty, right, now)
	if r.ratingKnown {
		r.notebook.NoteRating(r.player, r.Rating)
	}
	miss, missed := r.misses[q.Situation]
	if right && !missed {
		return false
	}
	miss.Situation = q.Situation
	miss = miss.after(right, now)
	r.notebook.Note(r.player, miss)
	return !miss.Due.IsZero()
}

// ownErrors draws on the latest games with an error and on some from any time, which keeps a long history quick.
func ownErrors(request RoundRequest) ([]model.Situation, error) {
	const latest, drawn = 3, 12
	games, err := request.History.Overview()
	var faulty []*history.Summary
	for game, seat := range soloGames(request.Player, games) {
		if game.Over && CostOf(game.Choices[seat], request.Focus) >= leastError {
			faulty = append(faulty, game)
		}
	}
	shuffle(request.Chance, faulty[min(latest, len(faulty)):])
	var situations []model.Situation
	for _, summary := range faulty[:min(latest+drawn, len(faulty))] {
		game, unread := request.History.Game(summary.Key)
		if unread != nil {
			continue // History says so when that game is opened
		}
		if reviewed, err := ReviewOf(game.Record); err == nil {
			seat, _ := game.Players.Solo()
			worst := errorsIn(reviewed, seat, request.Focus)
			situations = append(situations, worst[:min(3, len(worst))]...)
		}
	}
	shuffle(request.Chance, situations)
	return situations, err
}

func shuffle[T any](chance *rand.Rand, list []T) {
	chance.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
}
