package learn

import (
	"math"

	"pig/ai/solver"
	"pig/internal/words"
	"pig/model"
)

// Cause is what did most to decide a game.
type Cause string

// The causes.
const (
	CauseUnfinished Cause = "unfinished"
	CauseDice       Cause = "dice"
	CauseChoices    Cause = "choices"
	CauseHeadStart  Cause = "head_start"
	CauseResigned   Cause = "resigned"
	CauseClaimed    Cause = "claimed"
	CauseAwarded    Cause = "awarded"
)

// swing splits the change in a player's chance, from the start of a game without
// head starts to the end of this one, into its three parts. They add up exactly.
// A game that was set up at some position counts from there.
type swing struct {
	dice, choices, headStart float64
	over, won                bool
	forfeit                  model.ForfeitReason
}

func swingOf(record model.Record, r Review, seat model.Seat) swing {
	s := swing{dice: r.Dice(seat), choices: r.Errors[seat.Other()] - r.Errors[seat], forfeit: record.Forfeit.Reason}
	if replay, err := record.Replay(); err == nil {
		winner, over := replay.Winner()
		s.over, s.won = over, over && winner == seat
	}
	level := record.Rules
	level.HeadStarts = [model.MaxSeats]int{}
	if table, err := solver.ForRules(level); err == nil && level != record.Rules && !record.SetUp {
		ahead, _ := model.Start(record.Rules, record.First) // the review has checked both
		even, _ := model.Start(level, record.First)
		s.headStart = table.Chance(ahead, seat) - table.Chance(even, seat)
	}
	return s
}

func (s swing) cause() Cause {
	towardsResult := 1.0
	if !s.won {
		towardsResult = -1
	}
	switch dice, choices, headStart := s.dice*towardsResult, s.choices*towardsResult, s.headStart*towardsResult; {
	case s.forfeit == model.Resigned:
		return CauseResigned
	case s.forfeit == model.Claimed:
		return CauseClaimed
	case s.forfeit == model.Awarded:
		return CauseAwarded
	case !s.over:
		return CauseUnfinished
	case headStart > max(dice, choices):
		return CauseHeadStart
	case choices > dice:
		return CauseChoices
	default:
		return CauseDice
	}
}

// verdicts are by cause, for the winner and then the loser: to the reader, and of someone else.
var verdicts = map[Cause][2][2]string{
	CauseDice:      {{"verdict.won_dice_you", "verdict.won_dice"}, {"verdict.lost_dice_you", "verdict.lost_dice"}},
	CauseChoices:   {{"verdict.won_choices_you", "verdict.won_choices"}, {"verdict.lost_choices_you", "verdict.lost_choices"}},
	CauseHeadStart: {{"verdict.won_head_start_you", "verdict.won_head_start"}, {"verdict.lost_head_start_you", "verdict.lost_head_start"}},
	CauseResigned:  {{"verdict.won_resigned_you", "verdict.won_resigned"}, {"verdict.lost_resigned_you", "verdict.lost_resigned"}},
	CauseClaimed:   {{"verdict.won_claimed_you", "verdict.won_claimed"}, {"verdict.lost_claimed_you", "verdict.lost_claimed"}},
	CauseAwarded:   {{"verdict.won_awarded_you", "verdict.won_awarded"}, {"verdict.lost_awarded_you", "verdict.lost_awarded"}},
}

func (s swing) verdict(player Subject) words.Message {
	if !s.over {
		return words.New("verdict.unfinished")
	}
	ids := verdicts[s.cause()][1]
	if s.won {
		ids = verdicts[s.cause()][0]
	}
	return player.say(ids[0], ids[1])
}

// diceFigure gives the dice's share of the three parts' sizes. Their own sum can
// pass 100%, as luck makes up for errors again and again; a share cannot.
// Where play did not reach the goal it decided nothing, so there is no share.
func (s swing) diceFigure(player Subject) words.Message {
	const nothing = 0.005
	if math.Abs(s.dice) < nothing {
		return words.New("report.dice_even")
	}
	if cutShort := !s.over || s.forfeit != ""; cutShort && s.dice > 0 {
		return player.say("report.dice_helped_you", "report.dice_helped")
	} else if cutShort {
		return player.say("report.dice_hurt_you", "report.dice_hurt")
	}
	share := words.With{"share": words.WholePercent(math.Abs(s.dice) / (math.Abs(s.dice) + math.Abs(s.choices) + math.Abs(s.headStart)))}
	if s.dice > 0 {
		return player.say("report.dice_for_you", "report.dice_for", share)
	}
	return player.say("report.dice_against_you", "report.dice_against", share)
}
